//! Walks between addresses.

use burgage_core::{Address, Node, NodeError, Snapshot};
use glam::{DVec3, Vec3Swizzles};

use super::walk::WalkError;
use crate::{
    building::{
        outside::brief::Building,
        plan::{
            Plan,
            parts::Note,
            room::Room,
            stored::KeptBuilding,
            walk::{Interior, Place},
        },
    },
    kinds::node_kind,
    tree::city::City,
};

/// A walk, found from plans alone. It knows nothing of users' edits.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    points: Vec<DVec3>,
}

/// Why there is no [`Route`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RouteError {
    /// An address leads nowhere.
    #[error(transparent)]
    Address(#[from] NodeError),
    /// An end is in a building that has no way in.
    #[error("building {0} is solid, and has no door")]
    Solid(Address),
    /// The streets do not join the ends.
    #[error(transparent)]
    Walk(#[from] WalkError),
}

impl Route {
    /// Its points, on the floor or the ground, joined by straight lines.
    pub fn points(&self) -> &[DVec3] {
        &self.points
    }

    /// Its length.
    pub fn metres(&self) -> f64 {
        // A sum of nothing is -0.0.
        self.points.windows(2).fold(0.0, |metres, leg| metres + leg[0].distance(leg[1]))
    }
}

/// Where a route begins or ends.
#[doc(hidden)]
pub enum Destination {
    /// As in [`City::route`].
    Address(Address),
    /// It stands for the nearest pavement.
    Point(DVec3),
}

/// One end of a route.
enum End {
    Room { building: Address, plan: Inside, room: usize },
    Outside(DVec3),
}

enum Inside {
    Planned(Plan),
    Kept(Box<KeptBuilding>),
}

impl Inside {
    fn route(&self, from: Place, to: usize) -> Vec<DVec3> {
        match self {
            Self::Planned(plan) => plan.route_from(from, to),
            Self::Kept(building) => building.walk(from, to).unwrap_or_default(),
        }
    }
}

impl City {
    /// A walk between two addresses: through doors, down stairs, and along pavements and roads.
    ///
    /// A building stands for the room behind its entrance, a floor for its landing, and any other
    /// node that is no room for the pavement nearest to its middle.
    pub fn route(&self, from: &Address, to: &Address) -> Result<Route, RouteError> {
        self.route_in(&Snapshot::new(self.clone()), from, to)
    }

    /// The same in a world that was made from this city, such as a save's, whose kept buildings
    /// have addresses too.
    pub fn route_in(
        &self,
        world: &Snapshot,
        from: &Address,
        to: &Address,
    ) -> Result<Route, RouteError> {
        self.route_between(
            world,
            &Destination::Address(from.clone()),
            &Destination::Address(to.clone()),
        )
    }

    #[doc(hidden)]
    pub fn route_between(
        &self,
        world: &Snapshot,
        from: &Destination,
        to: &Destination,
    ) -> Result<Route, RouteError> {
        let end = |end: &Destination| match end {
            Destination::Address(address) => End::at(world, address),
            Destination::Point(point) => Ok(End::Outside(*point)),
        };
        let (from, to) = (end(from)?, end(to)?);
        if let (End::Room { building, plan, room }, End::Room { building: other, room: goal, .. }) =
            (&from, &to)
            && building == other
        {
            return Ok(Route { points: plan.route(Some(*room), *goal) });
        }
        let [(leaving, start), (entering, end)] = [from, to].map(|end| {
            let (inside, street) = end.way_in();
            let outside = if inside.is_empty() { Vec::new() } else { self.way_out(street) };
            let pavement = outside.last().copied().unwrap_or(street);
            (Vec::from_iter(outside.into_iter().rev().chain(inside)), pavement)
        });
        let between = self.walking_route(start.xz(), end.xz())?;
        let mut points: Vec<_> = leaving.into_iter().rev().chain(between).chain(entering).collect();
        points.dedup_by(|a, b| a.distance(*b) < 1e-3);
        Ok(Route { points })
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

impl End {
    fn at(world: &Snapshot, address: &Address) -> Result<Self, RouteError> {
        let node = world.node(address)?;
        if let Some(room) = address.parent().filter(|_| node.kind() == node_kind::CONTENTS) {
            return Self::at(world, &room);
        }
        let ancestors = std::iter::successors(Some(node.clone()), |node| {
            world.node(&node.address().parent()?).ok()
        });
        let planned = |node: Node| {
            let plan = node.data::<Building>()?.plan_among(&world.children(&node).ok()?).ok()?;
            Some((node.address().clone(), plan))
        };
        // A room is two levels below its building.
        let Some((building, plan)) = ancestors.clone().take(3).find_map(planned) else {
            let kept = ancestors.take(3).find_map(|it| Self::kept(world, &it, address));
            return Ok(kept.unwrap_or(Self::Outside(node.bounds().centre())));
        };
        let floor = address.steps().get(building.depth()).map_or(0, |&floor| floor as usize);
        if plan.notes().contains(&Note::Scripted) && floor >= plan.floors().len() {
            return Ok(Self::Outside(node.bounds().centre()));
        }
        let room = node.data::<Room>().map(Room::index).or_else(|| landing(&plan, floor));
        let room = room.ok_or_else(|| RouteError::Solid(building.clone()))?;
        Ok(Self::Room { building, plan: Inside::Planned(plan), room })
    }

    /// An address within a node, if that is a building that a save keeps.
    fn kept(world: &Snapshot, node: &Node, address: &Address) -> Option<Self> {
        let kept = KeptBuilding::of(world, node)?;
        let room = match address.steps()[node.address().depth()..] {
            [floor, room] => kept.rooms_on(floor as usize).nth(room as usize)?,
            [floor] => kept.landing(floor as usize)?,
            _ => kept.landing(0)?,
        };
        Some(Self::Room { building: node.address().clone(), plan: Inside::Kept(kept.into()), room })
    }

    /// The points from the street to it, and where they begin.
    fn way_in(&self) -> (Vec<DVec3>, DVec3) {
        match self {
            Self::Room { plan, room, .. } => {
                let points = plan.route(None, *room);
                let street = points.first().copied().unwrap_or_default();
                (points, street)
            }
            Self::Outside(point) => (Vec::new(), *point),
        }
    }
}

/// The way from the street to what an address stands for in a route. It is empty out of doors.
#[doc(hidden)]
pub fn way_in(world: &Snapshot, address: &Address) -> Result<Vec<DVec3>, RouteError> {
    Ok(End::at(world, address)?.way_in().0)
}

/// The room, floor or building whose walls are round a point, or else the smallest node that holds it.
///
/// Bounds are boxes along the world's axes, so those of a turned building overlap its neighbours'.
pub fn place_at(world: &Snapshot, point: DVec3) -> Result<Option<Node>, burgage_core::QueryError> {
    let nodes = world.nodes_at(point)?;
    let is_within =
        |outline: &[glam::DVec2], local: DVec3| crate::polygon::contains(outline, local.xz());
    let walled = |node: &&Node| {
        node.data::<Building>().map(|building| is_within(building.footprint().outline(), point))
    };
    let beside: Vec<_> =
        nodes.iter().filter(|node| walled(node) == Some(false)).map(Node::address).collect();
    let holds = |node: &&Node| {
        !beside.iter().any(|building| building.contains(node.address()))
            && node
                .data::<Room>()
                .is_none_or(|room| is_within(room.outline(), room.frame().to_local(point)))
    };
    // The land and what stands on it overlap, and of those the town is what people name.
    let order = |node: &&Node| {
        (
            [node_kind::BLOCK, node_kind::BUILDING, node_kind::FLOOR, node_kind::ROOM]
                .iter()
                .position(|kind| *kind == node.kind()),
            node.address().depth(),
        )
    };
    Ok(nodes.iter().filter(holds).max_by_key(order).cloned())
}
