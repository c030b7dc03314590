//! Walks between addresses.

use burgage_core::{Address, Node, NodeError, Snapshot};
use glam::{DVec3, Vec3Swizzles};

use crate::{Building, City, Note, Plan, Room, WalkError};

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
        self.points.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
    }
}

/// One end of a route.
enum End {
    Room { building: Address, plan: Plan, room: usize },
    Outside(DVec3),
}

impl City {
    /// A walk between two addresses: through doors, down stairs, and along pavements and roads.
    ///
    /// A building stands for the room behind its entrance, a floor for its landing, and any other
    /// node that is no room for the pavement nearest to its middle.
    pub fn route(&self, from: &Address, to: &Address) -> Result<Route, RouteError> {
        let world = Snapshot::new(self.clone());
        let (from, to) = (End::at(&world, from)?, End::at(&world, to)?);
        if let (End::Room { building, plan, room }, End::Room { building: other, room: goal, .. }) =
            (&from, &to)
            && building == other
        {
            return Ok(Route { points: plan.route_between(*room, *goal) });
        }
        let ((leaving, start), (entering, end)) = (from.way_in(), to.way_in());
        let outside = self.walking_route(start.xz(), end.xz())?;
        let mut points: Vec<_> = leaving.into_iter().rev().chain(outside).chain(entering).collect();
        points.dedup();
        Ok(Route { points })
    }
}

impl End {
    fn at(world: &Snapshot, address: &Address) -> Result<Self, RouteError> {
        let node = world.node(address)?;
        let ancestors = std::iter::successors(Some(node.clone()), |node| {
            world.node(&node.address().parent()?).ok()
        });
        let planned = |node: Node| {
            let plan = node.data::<Building>()?.plan_among(&world.children(&node).ok()?).ok()?;
            Some((node.address().clone(), plan))
        };
        // A room is two levels below its building.
        let Some((building, plan)) = ancestors.take(3).find_map(planned) else {
            return Ok(Self::Outside(node.bounds().centre()));
        };
        if plan.notes().contains(&Note::Scripted) {
            return Ok(Self::Outside(node.bounds().centre()));
        }
        let floor = address.steps().get(building.depth()).map_or(0, |&floor| floor as usize);
        let landing = || {
            plan.stairs()
                .iter()
                .find(|stair| stair.floor() + 1 == floor)
                .map(|stair| stair.rooms().1)
        };
        let room = node
            .data::<Room>()
            .map(Room::index)
            .or_else(landing)
            .or_else(|| Some(plan.entrance()?.rooms().1));
        let room = room.ok_or_else(|| RouteError::Solid(building.clone()))?;
        Ok(Self::Room { building, plan, room })
    }

    /// The points from the street to it, and where they begin.
    fn way_in(&self) -> (Vec<DVec3>, DVec3) {
        match self {
            Self::Room { plan, room, .. } => {
                let points = plan.route(*room);
                let street = points.first().copied().unwrap_or(plan.frame().origin());
                (points, street)
            }
            Self::Outside(point) => (Vec::new(), *point),
        }
    }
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
            ["block", "building", "floor", "room"].iter().position(|kind| *kind == node.kind()),
            node.address().depth(),
        )
    };
    Ok(nodes.iter().filter(holds).max_by_key(order).cloned())
}
