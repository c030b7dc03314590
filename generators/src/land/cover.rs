use burgage_core::{Material, mix};
use glam::{DVec2, FloatExt};

use super::{
    noise::{Noise, floor, hash},
    relief::WATER_LEVEL,
};
use crate::{polygon::unit_at, style::city::LandStyle};

const FIELD_SIZE: DVec2 = DVec2::new(210.0, 130.0);
const HEDGEROW_WIDTH: f64 = 3.0;
const BEACH_TOP: f64 = WATER_LEVEL + 0.6;

/// What is known of the land at one point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub height: f64,
    /// Metres outside the nearest town: negative within it, and huge far from any.
    pub from_town: f64,
    /// Metres from the edge of the nearest road or street, and huge far from any.
    pub from_road: f64,
}

/// What grows or lies on the land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cover {
    /// Beach, or the bed of a river or lake.
    Shore,
    /// A town, or the edge of a road: nothing is strewn here.
    Cleared,
    /// Paving or water.
    Bare,
    Meadow,
    /// Lawns, with a tree here and there.
    Garden,
    /// A field, with a number that picks its crop.
    Field(u16),
    Hedgerow,
    Wood,
}

/// Divides the land into fields, meadows and woods.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Countryside {
    seed: u64,
    turn: DVec2,
    warp: [Noise; 2],
    woods: [Noise; 2],
    mottle: Noise,
    wood_threshold: f64,
    farmed: f64,
}

impl Countryside {
    pub fn new(seed: u64, style: &LandStyle) -> Self {
        let noise = |salt, wavelength| Noise::new(seed, salt, wavelength);
        Self {
            seed: mix(seed, 20),
            turn: unit_at(0.5),
            warp: [noise(21, 1300.0), noise(22, 1100.0)],
            woods: [noise(23, 900.0), noise(24, 210.0)],
            mottle: noise(25, 45.0),
            wood_threshold: if style.woods > 0.0 { 0.55 - 1.1 * style.woods } else { f64::MAX },
            farmed: style.fields,
        }
    }

    pub fn cover(&self, point: DVec2, spot: Spot) -> Cover {
        if (spot.from_town < 4.0 || spot.from_road < 2.5) && spot.height > BEACH_TOP {
            return Cover::Cleared;
        }
        if spot.height <= BEACH_TOP {
            return Cover::Shore;
        }
        if spot.from_town < 16.0 || spot.from_road < 7.0 {
            return Cover::Meadow;
        }
        let (field, from_border) = self.field(point);
        let share = |shift: u32| ((field >> shift) & 0xff) as f64 / 255.0;
        // Each field leans its own way, so that woods often end at a field's border.
        let wooded = self.woods[0].at(point)
            + 0.25 * self.woods[1].at(point)
            + 0.3 * (share(56) - 0.5)
            + 0.25 * spot.height.smoothstep(25.0, 110.0)
            - 0.08;
        if wooded > self.wood_threshold {
            Cover::Wood
        } else if spot.height < 3.0 || share(48) >= self.farmed {
            Cover::Meadow
        } else if from_border < HEDGEROW_WIDTH {
            Cover::Hedgerow
        } else {
            Cover::Field((field >> 32) as u16)
        }
    }

    pub fn material(&self, point: DVec2, spot: Spot, style: &LandStyle) -> Material {
        let material = match self.cover(point, spot) {
            Cover::Shore | Cover::Bare => return style.shore.0,
            Cover::Cleared if spot.from_town < 4.0 => return style.meadow.0,
            Cover::Cleared | Cover::Meadow | Cover::Garden | Cover::Hedgerow => style.meadow.0,
            Cover::Field(crop) => style.crops[usize::from(crop) % style.crops.len()].0,
            Cover::Wood => style.woodland.0,
        };
        let light = 1.0 + 0.13 * self.mottle.at(point);
        let [_, red, green, blue] =
            material.colour().to_be_bytes().map(|c| (f64::from(c) * light) as u8);
        material.with_colour(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The hash of the field that holds a point, and the distance to its border. Fields lie in
    /// bent rows, each row with its own length of field.
    fn field(&self, point: DVec2) -> (u64, f64) {
        let bend = DVec2::new(self.warp[0].at(point), self.warp[1].at(point)) * 330.0;
        let place = (self.turn.rotate(point) + bend) / FIELD_SIZE;
        let row = floor(place.y);
        let stretch = 0.7 + (hash(self.seed, i64::MIN, row) >> 56) as f64 / 256.0;
        let along = place.x * stretch + 0.37 * (row & 7) as f64;
        let column = floor(along);
        let within = DVec2::new(along - column as f64, place.y - row as f64);
        let from_border = within.min(1.0 - within) * FIELD_SIZE / DVec2::new(stretch, 1.0);
        (hash(self.seed, column, row), from_border.min_element())
    }
}
