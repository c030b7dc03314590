use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use burgage_core::{Address, Bounds, ChunkPos, Node, NodeError, PropId, QueryError, Snapshot};
use glam::{DVec3, I64Vec2};
use quick_cache::sync::Cache;

use super::{Destination, WalkError, ends::End, graph::Graph, house::House, tile::Tile};
use crate::tree::city::City;

/// If the plans know no way to a point, the solid within this many metres of it is searched.
const AROUND_POINTS: f64 = 10.0;

/// A walk on foot.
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
    /// Edits or locked doors part the ends, or one of them is nowhere that a walker can get to.
    #[error("there is no way on foot from {from:.1} to {to:.1}")]
    #[non_exhaustive]
    NoWay {
        /// Where the route would begin.
        from: DVec3,
        /// Where it would end.
        to: DVec3,
    },
    /// A point is not in the world, or a part of the world on the way could not be made.
    #[error(transparent)]
    Query(#[from] QueryError),
}

impl Route {
    /// Its points, on the floor or the ground, joined by straight lines.
    pub fn points(&self) -> &[DVec3] {
        &self.points
    }

    /// Its length.
    pub fn metres(&self) -> f64 {
        length(&self.points)
    }
}

pub(super) fn length(points: &[DVec3]) -> f64 {
    // A sum of nothing is -0.0.
    points.windows(2).fold(0.0, |metres, leg| metres + leg[0].distance(leg[1]))
}

/// Finds routes through an edited world: through new holes, over new bridges, and round pits, new
/// walls and locked doors.
///
/// It remembers what it has worked out round each edit until that place is edited again, so keep
/// one for each world. Clones share that memory, and can go to other threads.
///
/// ```
/// # use burgage_core::{glam::*, *};
/// # use burgage_generators::Router;
/// let mut world = World::builder(EmptyWorld).build()?;
/// world.edit(|batch| {
///     batch.add(Shape::cuboid(dvec3(0.0, -1.0, 0.0), dvec3(10.0, 0.0, 10.0)), Material::STONE);
///     batch.add(Shape::cuboid(dvec3(5.0, 0.0, 0.0), dvec3(5.2, 2.0, 8.0)), Material::BRICK);
/// })?;
/// let route = Router::default().route(&world.snapshot(), dvec3(1.0, 0.0, 1.0), dvec3(9.0, 0.0, 1.0))?;
/// assert!(route.metres() > 16.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Router {
    pub(super) city: Option<City>,
    pub(super) locked: Vec<PropId>,
    pub(super) memory: Arc<Memory>,
}

/// What has been worked out. A number in a key is the version of the edits that it was made under.
pub(super) struct Memory {
    pub triangles: Cache<(ChunkPos, u64), Arc<Vec<[DVec3; 3]>>>,
    pub tiles: Cache<(I64Vec2, u64), Arc<Tile>>,
    pub crossings: Cache<u64, Option<Arc<[DVec3]>>>,
    pub edited_buildings: Cache<(I64Vec2, u64), Arc<[Node]>>,
    pub houses: Cache<Address, Option<Arc<House>>>,
    /// The middle of each tile, on the ground, unless that is in a building.
    pub grounds: Cache<I64Vec2, Option<DVec3>>,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            triangles: Cache::new(128),
            tiles: Cache::new(4096),
            crossings: Cache::new(4096),
            edited_buildings: Cache::new(1024),
            houses: Cache::new(512),
            grounds: Cache::new(16_384),
        }
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router").field("city", &self.city).finish_non_exhaustive()
    }
}

impl Router {
    /// One for worlds that were made from a city. The default one knows no streets, and finds its
    /// way through buildings and over what users have built.
    pub fn new(city: City) -> Self {
        Self { city: Some(city), ..Self::default() }
    }

    /// One for walks that need no world, and so remember nothing.
    pub(super) fn without_memory(city: City) -> Self {
        static UNUSED: LazyLock<Arc<Memory>> = LazyLock::new(Arc::default);
        Self { city: Some(city), locked: Vec::new(), memory: UNUSED.clone() }
    }

    /// The same router, for which these doors are locked.
    #[must_use]
    pub fn with_locked<'a>(&self, doors: impl IntoIterator<Item = &'a PropId>) -> Self {
        Self { locked: doors.into_iter().cloned().collect(), ..self.clone() }
    }

    /// A short walk between two points or addresses.
    pub fn route(
        &self,
        world: &Snapshot,
        from: impl Into<Destination>,
        to: impl Into<Destination>,
    ) -> Result<Route, RouteError> {
        let ends = [End::at(self, world, &from.into())?, End::at(self, world, &to.into())?];
        let points = ends.iter().filter(|end| matches!(end, End::Point(_)));
        let around =
            Vec::from_iter(points.map(|end| Bounds::around(end.position(), AROUND_POINTS)));
        let mut points = Graph::new(self, Some(world), &ends, &[])?.search()?;
        if points.is_none() && !around.is_empty() {
            points = Graph::new(self, Some(world), &ends, &around)?.search()?;
        }
        let [from, to] = ends.each_ref().map(End::position);
        let is_untouched =
            world.log().position() == 0 && self.locked.is_empty() && around.is_empty();
        match (points, &self.city) {
            (Some(points), _) => Ok(Route { points }),
            (None, Some(city)) if is_untouched => Err(city.no_way(from).into()),
            (None, _) => Err(RouteError::NoWay { from, to }),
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

    /// The same in a world that was made from this city, such as a save's, with its edits and its
    /// kept buildings. For many routes, keep a [`Router`].
    pub fn route_in(
        &self,
        world: &Snapshot,
        from: &Address,
        to: &Address,
    ) -> Result<Route, RouteError> {
        Router::new(self.clone()).route(world, from.clone(), to.clone())
    }
}
