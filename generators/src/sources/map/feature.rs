//! What a map shows, in metres, with its tags already understood.

use std::{collections::BTreeSet, sync::Arc};

use glam::{DVec2, DVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::sheet::{MARGIN, SheetKey, area_of, key_at, keys_in};
use crate::{
    kinds::StreetKind,
    plan::way::{Paving, Structure, Traffic},
    polygon::{self, Polygon, Rect, Segment},
    sources::footprints::mapped::Record,
};

/// Water takes its level from rivers within this distance.
const RIVER_REACH: f64 = 300.0;

#[derive(Clone, Serialize, Deserialize)]
pub enum Feature {
    Way(Course),
    Building(Box<Record>),
    Area(Area),
    River(River),
    Mark(Mark),
}

/// A road, a path or a track.
#[derive(Clone, Serialize, Deserialize)]
pub struct Course {
    /// Unlike any other's.
    pub key: u64,
    pub name: Option<Arc<str>>,
    /// Courses meet where they have a node of the same number.
    pub nodes: Vec<(u64, DVec2)>,
    pub kind: StreetKind,
    pub traffic: Traffic,
    pub paving: Paving,
    pub structure: Structure,
    /// Of two that cross, the greater is above.
    pub layer: i8,
    pub width: f64,
    pub grade: f64,
    /// Those that are marked.
    pub lanes: u8,
    /// If it runs one way: 0 as it is drawn, and 1 against that.
    pub one_way: Option<u8>,
    /// Whether it has a pavement on its right and on its left, if the map says.
    pub pavements: [Option<bool>; 2],
    /// Whether it runs through buildings.
    pub is_passage: bool,
}

impl Course {
    pub(super) fn legs(&self) -> impl Iterator<Item = Segment> {
        let legs = self.nodes.windows(2).map(|pair| Segment::new(pair[0].1, pair[1].1));
        legs.filter(|leg| leg.from != leg.to)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Area {
    pub region: Polygon,
    pub ground: Ground,
    /// The square metres of the whole, of which this may be a piece. Smaller ones lie on top.
    pub size: f64,
    /// Of water.
    pub level: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ground {
    // What a quarter is used for.
    Homes,
    Trade,
    Works,
    Farmyard,
    Railway,
    /// Round close-set buildings.
    Paved,
    // Cover.
    Wood,
    Scrub,
    Meadow,
    Park,
    Lawn,
    Field,
    Pitch,
    Court,
    Parking,
    Square,
    Sand,
    Rock,
    // Water.
    Stream,
    River,
    Lake,
    Pool,
    Sea,
    /// Over water.
    Pier,
}

impl Ground {
    pub fn is_water(self) -> bool {
        (Self::Stream..=Self::Sea).contains(&self)
    }
}

/// A centre line on the surface of the water.
#[derive(Clone, Serialize, Deserialize)]
pub struct River {
    pub points: Vec<DVec3>,
    pub width: f64,
}

/// Something at a point, or a short stretch of a line.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    pub kind: MarkKind,
    pub place: DVec2,
    /// From one end of a stretch to the other. For a point it is zero.
    pub run: DVec2,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkKind {
    Tree,
    Conifer,
    Lamp,
    Bench,
    Bin,
    Bollard,
    Fountain,
    Statue,
    Shelter,
    Car,
    Wall,
    Hedge,
    Fence,
    Zebra,
    Signal,
    Entrance,
    MainEntrance,
    Shop,
    Cafe,
    Restaurant,
    /// Its name is a street and a number.
    Address,
}

impl Feature {
    /// Gives it to each sheet that must know of it. Areas and rivers are cut to the sheet.
    pub fn deal(self, to: &mut dyn FnMut(SheetKey, &Self)) {
        match &self {
            Self::Mark(mark) => to(key_at(mark.place), &self),
            // A passage may leave a piece of it in a region that has nothing else.
            Self::Building(record) => keys_in(record.extent()).for_each(|key| to(key, &self)),
            Self::Way(course) => {
                let legs = course.nodes.windows(2).map(|pair| [pair[0].1, pair[1].1]);
                sheets_along(legs, 0.0).into_iter().for_each(|key| to(key, &self));
            }
            Self::River(River { points, width }) => {
                let legs = points.windows(2).map(|pair| [pair[0].xz(), pair[1].xz()]);
                for key in sheets_along(legs, RIVER_REACH) {
                    let is_far = |at: &DVec3| area_of(key).distance(at.xz()) > RIVER_REACH;
                    for run in points.split(is_far).filter(|run| run.len() > 1) {
                        to(key, &Self::River(River { points: run.into(), width: *width }));
                    }
                }
            }
            Self::Area(area) => {
                let extent = Rect::of_points(area.region.outline.iter().copied()).grown(MARGIN);
                halve(area, &area.region, [extent.min, extent.max].map(key_at), to);
            }
        }
    }
}

fn sheets_along(legs: impl Iterator<Item = [DVec2; 2]>, reach: f64) -> BTreeSet<SheetKey> {
    let pieces = legs.flat_map(|[a, b]| {
        let count = (a.distance(b) / 256.0).ceil().max(1.0);
        (0..count as u32).map(move |n| [n, n + 1].map(|n| a.lerp(b, f64::from(n) / count)))
    });
    pieces.flat_map(|ends| keys_in(Rect::of_points(ends).grown(reach))).collect()
}

/// Halving keeps the cost near linear, however many sheets a forest covers.
fn halve(
    whole: &Area,
    region: &Polygon,
    [first, last]: [SheetKey; 2],
    to: &mut dyn FnMut(SheetKey, &Feature),
) {
    let frame = Rect::new(area_of(first).min, area_of(last).max).grown(MARGIN);
    let pieces = match region.outline.iter().all(|&corner| frame.owns(corner)) {
        true => vec![region.clone()],
        false => polygon::intersection(region, &[frame.corners().into()]),
    };
    let axis = usize::from(last[1] - first[1] > last[0] - first[0]);
    let (mut below, mut above) = (last, first);
    below[axis] = (first[axis] + last[axis]).div_euclid(2);
    above[axis] = below[axis] + 1;
    for region in pieces {
        if first == last {
            to(first, &Feature::Area(Area { region, ..*whole }));
        } else {
            [[first, below], [above, last]]
                .into_iter()
                .for_each(|it| halve(whole, &region, it, to));
        }
    }
}
