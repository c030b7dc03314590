//! A building as routes see it, whether it is planned or kept in a save.

use std::sync::Arc;

use burgage_core::{Address, Frame, Node, Snapshot};
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::Router;
use crate::{
    building::{
        outside::brief::Building,
        plan::{
            Plan,
            stored::KeptBuilding,
            walk::{Interior, Passage},
        },
    },
    polygon::{self, Rect, Segment, raised},
};

/// A floor is taken to lie up to this many metres below a point, or this many above it.
pub(super) const BELOW: f64 = 2.2;
pub(super) const ABOVE: f64 = 0.5;
/// How far a spot in a room keeps from its walls and furniture.
const CLEARANCE: f64 = 0.33;

pub(super) enum Inside {
    Planned(Plan),
    Kept(Box<KeptBuilding>),
}

pub(super) struct House {
    pub address: Address,
    pub inside: Inside,
    frame: Frame,
    /// With their lines in the world.
    pub passages: Vec<Passage>,
    /// The area of the world that each room lies in, and its level there.
    rooms: Vec<(Rect, f64)>,
}

impl Router {
    /// The building of a node, if it is one that has a plan.
    pub(super) fn house(&self, world: &Snapshot, node: &Node) -> Option<Arc<House>> {
        let make = || {
            let planned =
                |building: &Building| building.plan_among(&world.children(node).ok()?).ok();
            let inside = match node.data() {
                Some(building) => Inside::Planned(planned(building)?),
                None => Inside::Kept(KeptBuilding::of(world, node)?.into()),
            };
            Some(Arc::new(House::new(node.address().clone(), inside)))
        };
        self.memory.houses.get_or_insert_with(node.address(), || Ok::<_, ()>(make())).ok()?
    }
}

impl House {
    fn new(address: Address, inside: Inside) -> Self {
        let frame = if let Inside::Planned(plan) = &inside { plan.frame() } else { Frame::WORLD };
        let mut house = Self { address, inside, frame, passages: Vec::new(), rooms: Vec::new() };
        house.passages = house.interior().passages();
        house
            .passages
            .iter_mut()
            .flat_map(|it| &mut it.line)
            .for_each(|at| *at = frame.to_world(*at));
        let floors = (0..).map_while(|room| house.interior().floor_of(room));
        house.rooms = Vec::from_iter(floors.map(|(outline, level)| {
            let corners = outline.iter().map(|&corner| frame.to_world(raised(corner, level)).xz());
            (Rect::of_points(corners), frame.origin().y + level)
        }));
        house
    }

    pub fn interior(&self) -> &dyn Interior {
        match &self.inside {
            Inside::Planned(plan) => plan,
            Inside::Kept(kept) => &**kept,
        }
    }

    /// Where routes to a room end.
    pub fn standing_point(&self, room: usize) -> Option<DVec3> {
        let interior = self.interior();
        Some(self.frame.to_world(interior.spot(room, &interior.passages())?))
    }

    /// The way from the street into a room, whatever the edits.
    pub fn way_in(&self, room: usize) -> Vec<DVec3> {
        self.interior()
            .walk(None, room)
            .into_iter()
            .flatten()
            .map(|at| self.frame.to_world(at))
            .collect()
    }

    /// The room that a point is in, and the place on its floor under that.
    pub fn room_under(&self, point: DVec3) -> Option<(usize, DVec3)> {
        let is_over = |&(room, &(_, level)): &(usize, &(Rect, f64))| {
            (-ABOVE..BELOW).contains(&(point.y - level)) && self.holds(room, point.xz())
        };
        let (room, (_, level)) = self.rooms.iter().enumerate().find(is_over)?;
        Some((room, point.with_y(*level)))
    }

    fn local(&self, point: DVec2) -> DVec2 {
        self.frame.to_local(raised(point, 0.0)).xz()
    }

    fn holds(&self, room: usize, point: DVec2) -> bool {
        let floor = self.interior().floor_of(room);
        floor.is_some_and(|(outline, _)| polygon::contains(outline, self.local(point)))
    }

    /// For each room in an area and between two heights, its free places that lie farthest each way.
    pub fn spots_in(&self, area: Rect, [low, high]: [f64; 2]) -> Vec<(usize, DVec3)> {
        let mut spots = Vec::new();
        for (room, &(extent, level)) in self.rooms.iter().enumerate() {
            let is_near = extent.touches(area) && (low..=high).contains(&level);
            let Some(obstacles) = is_near.then(|| self.interior().obstacles(room)).flatten() else {
                continue;
            };
            let is_free = |&point: &DVec2| {
                let here = Segment::new(self.local(point), self.local(point));
                self.holds(room, point)
                    && obstacles.is_clear(here, CLEARANCE)
                    && obstacles.is_outside(here.from)
            };
            let free = Vec::from_iter(area.divided(8).map(Rect::centre).filter(is_free));
            let mut farthest = Vec::from_iter(
                [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].into_iter().filter_map(|way| {
                    free.iter()
                        .copied()
                        .max_by(|a, b| (a - b).dot(way + way.perp() * 0.01).total_cmp(&0.0))
                }),
            );
            farthest.dedup();
            spots.extend(farthest.into_iter().map(|point| (room, raised(point, level))));
        }
        spots
    }

    /// The turns of a way between two places on a room's floor, round its corners and furniture.
    pub fn across(&self, room: usize, from: DVec3, to: DVec3) -> Option<Vec<DVec3>> {
        let turns = self.interior().across(room, [from, to].map(|end| self.local(end.xz())))?;
        Some(
            turns
                .into_iter()
                .map(|turn| self.frame.to_world(raised(turn, 0.0)).with_y(to.y))
                .collect(),
        )
    }
}
