//! What the ends of a route stand for.

use std::sync::Arc;

use burgage_core::{Address, Node, QueryError, Snapshot, check_position};
use glam::DVec3;

use super::{
    RouteError, Router,
    house::{House, Inside},
};
use crate::{
    building::plan::{Plan, parts::Note, room::Room},
    kinds::node_kind,
};

/// Where a route begins or ends. A point and an address each convert into one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Destination {
    /// A room. A building stands for the room behind its entrance, a floor for its landing, and any
    /// other node for the pavement nearest to its middle.
    Address(Address),
    /// The floor under a point, from its feet to its eye. Out of doors and away from edits, it is
    /// the ground there, at any height.
    Point(DVec3),
    /// The pavement nearest to a point.
    Pavement(DVec3),
}

impl From<Address> for Destination {
    fn from(address: Address) -> Self {
        Self::Address(address)
    }
}

impl From<DVec3> for Destination {
    fn from(point: DVec3) -> Self {
        Self::Point(point)
    }
}

pub(super) enum End {
    Room(Arc<House>, usize, DVec3),
    Point(DVec3),
    Pavement(DVec3),
}

impl End {
    pub fn at(router: &Router, world: &Snapshot, end: &Destination) -> Result<Self, RouteError> {
        let checked = |point| check_position(point).map_err(QueryError::from);
        match end {
            Destination::Address(address) => Self::at_address(router, world, address),
            Destination::Point(point) => Ok(Self::Point(checked(*point)?)),
            Destination::Pavement(point) => Ok(Self::Pavement(checked(*point)?)),
        }
    }

    pub fn position(&self) -> DVec3 {
        let (Self::Room(.., point) | Self::Point(point) | Self::Pavement(point)) = self;
        *point
    }

    fn at_address(
        router: &Router,
        world: &Snapshot,
        address: &Address,
    ) -> Result<Self, RouteError> {
        let node = world.node(address)?;
        if let Some(room) = address.parent().filter(|_| node.kind() == node_kind::CONTENTS) {
            return Self::at_address(router, world, &room);
        }
        let outside = Self::Pavement(node.bounds().centre());
        let parent = |node: &Node| world.node(&node.address().parent()?).ok();
        // A room is two levels below its building.
        let mut ancestors = std::iter::successors(Some(node.clone()), parent).take(3);
        let house = ancestors.find_map(|node| router.house(world, &node));
        let is_removed = std::iter::successors(Some(address.clone()), Address::parent)
            .any(|it| world.removes(&it));
        let Some(house) = house.filter(|_| !is_removed) else { return Ok(outside) };
        let below = &address.steps()[house.address.depth()..];
        let floor = below.first().map_or(0, |&floor| floor as usize);
        let room = match (&house.inside, below) {
            (Inside::Kept(kept), [_, room]) => kept.rooms_on(floor).nth(*room as usize),
            (Inside::Kept(kept), _) => kept.landing(floor),
            (Inside::Planned(plan), _)
                if plan.notes().contains(&Note::Scripted) && floor >= plan.floors().len() =>
            {
                None
            }
            (Inside::Planned(plan), _) => {
                let room = node.data::<Room>().map(Room::index).or_else(|| landing(plan, floor));
                Some(room.ok_or_else(|| RouteError::Solid(house.address.clone()))?)
            }
        };
        let spot = room.and_then(|room| Some((room, house.standing_point(room)?)));
        Ok(spot.map_or(outside, |(room, point)| Self::Room(house, room, point)))
    }
}

/// The room in which one arrives on a floor.
fn landing(plan: &Plan, floor: usize) -> Option<usize> {
    let stair = plan.stairs().iter().find(|stair| stair.storey() + 1 == floor as i32 && floor > 0);
    let below =
        plan.stairs().iter().find(|stair| stair.storey() < 0 && floor == plan.floors().len());
    below
        .map(|stair| stair.rooms().0)
        .or(stair.map(|stair| stair.rooms().1))
        .or_else(|| Some(plan.entrance()?.rooms().1))
}

/// The way from the street to what an address stands for in a route, whatever the edits. It is
/// empty out of doors.
#[doc(hidden)]
pub fn way_in(world: &Snapshot, address: &Address) -> Result<Vec<DVec3>, RouteError> {
    Ok(match End::at_address(&Router::default(), world, address)? {
        End::Room(house, room, _) => house.way_in(room),
        _ => Vec::new(),
    })
}
