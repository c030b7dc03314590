//! Where a building's rooms are in the world, from its plan or from the report that a save kept.

use std::collections::BTreeMap;

use burgage_core::{Bounds, Frame};
use burgage_generators::{Plan, polygon};
use glam::{DVec2, DVec3, Vec3Swizzles};
use serde::Deserialize;

/// Further than any building reaches, in metres.
const FAR: f64 = 1e4;
/// A room on its own takes in this many metres of the walls and the floor round it.
const WALL: f64 = 0.33;

#[derive(Deserialize)]
pub(crate) struct Layout {
    pub rooms: Vec<Room>,
}

#[derive(Deserialize)]
pub(crate) struct Room {
    pub kind: String,
    pub floor: usize,
    /// Format 1 has none, and no basements.
    storey: Option<i32>,
    level: f64,
    height: f64,
    outline: Vec<DVec2>,
}

/// A floor with the slab under it and without its ceiling, or what is over the highest.
pub(crate) struct Band {
    /// None for the roof.
    pub storey: Option<i32>,
    pub level: f64,
    pub frame: Frame,
    pub local: Bounds,
}

impl Room {
    pub fn storey(&self) -> i32 {
        self.storey.unwrap_or(self.floor as i32)
    }

    /// Its walls and its floor, in a box that is turned as it is.
    pub fn band(&self) -> Band {
        let (corner, along) = (self.outline[0], self.outline[1] - self.outline[0]);
        let frame = Frame::at(corner.extend(0.0).xzy())
            .with_yaw(libm::atan2(along.x, along.y).to_degrees());
        let corners = self.outline.iter().map(|at| frame.to_local(at.extend(self.level).xzy()));
        let Bounds { min, max } = Bounds::of_points(corners).grown(WALL);
        let local = Bounds::new(min.with_y(self.level - 0.1), max.with_y(self.level + self.height));
        Band { storey: Some(self.storey()), level: self.level, frame, local }
    }
}

impl Band {
    pub fn holds(&self, point: DVec3) -> bool {
        self.local.contains(self.frame.to_local(point))
    }
}

impl Layout {
    pub fn of(plan: &Plan) -> Self {
        let frame = plan.frame();
        let rooms = plan.rooms().iter().map(|room| Room {
            kind: room.kind().name().into(),
            floor: room.floor(),
            storey: Some(room.storey()),
            level: frame.origin().y + room.level(),
            height: room.height(),
            outline: room
                .outline()
                .iter()
                .map(|at| frame.to_world(at.extend(0.0).xzy()).xz())
                .collect(),
        });
        Self { rooms: rooms.collect() }
    }

    /// The number of the room that holds a point.
    pub fn room_at(&self, point: DVec3) -> Option<usize> {
        self.rooms.iter().position(|room| {
            (-0.05..room.height + 0.05).contains(&(point.y - room.level))
                && polygon::contains(&room.outline, point.xz())
        })
    }

    /// From the lowest up. Together they fill all space round a point.
    pub fn bands(&self, middle: DVec3) -> Vec<Band> {
        let mut storeys = BTreeMap::new();
        for room in &self.rooms {
            let (_, ceiling) = storeys.entry(room.storey()).or_insert((room.level, f64::MIN));
            *ceiling = ceiling.max(room.level + room.height);
        }
        let (mut bands, mut bottom) = (Vec::new(), middle.y - FAR);
        let floors =
            storeys.into_iter().map(|(storey, (level, top))| (Some(storey), Some(level), top));
        for (storey, level, top) in floors.chain([(None, None, middle.y + FAR)]) {
            let local = Bounds::new(DVec3::new(-FAR, bottom, -FAR), DVec3::new(FAR, top, FAR));
            bands.push(Band {
                storey,
                level: level.unwrap_or(bottom),
                frame: Frame::at(middle.with_y(0.0)),
                local,
            });
            bottom = top;
        }
        bands
    }
}
