//! The simulation, and what users put in it.

mod drawing;
mod edits;
mod islands;
mod loading;
mod motoring;
mod observers;
mod query;
mod state;
mod switches;
mod tick;

use std::{any::Any, collections::BTreeMap, sync::Arc};

use burgage_core::{
    Change, Colliders, Fingerprint, ObserverId, PropId, check_position, glam::DVec3,
};
pub use drawing::CellState;
use islands::Island;
use loading::Loading;
pub use observers::Carrier;
use query::FarChunks;
pub use query::{Contact, Probe, Query, Thing};
pub use tick::Step;

use crate::{
    Action, Body, BodyId, Car, ChunkShape, Controls, Entity, EntityId, Person, Roads,
    SimulationError, Walker, WalkerId, Ways,
    error::{check_range, check_speed},
    fixtures::Fixtures,
    freezing::Population,
    people::Crowd,
    scenery::Scenery,
    traffic::Traffic,
};

/// Walkers, bodies, doors, lifts, people and cars, stepped at a fixed rate.
///
/// Its state is a function of the world, the edits and the calls made before each tick. How fast
/// colliders arrive changes only how long a tick waits. [Islands](Self::with_islands) that are
/// let run apart give that up: a call or an edit lands on the tick that each has reached.
pub struct Simulation {
    /// The length of a tick.
    seconds: f64,
    thaw_radius: f64,
    /// Without it there is always one island.
    has_islands: bool,
    next_id: u64,
    islands: Vec<Island>,
    /// None of them ever freezes.
    walkers: Population<WalkerId, Walker>,
    bodies: Population<BodyId, Body>,
    /// The loose props and the debris that have become bodies.
    loosened: BTreeMap<PropId, BodyId>,
    fixtures: Fixtures,
    crowd: Crowd,
    traffic: Traffic,
    entities: Population<EntityId, Box<dyn Entity>>,
    // What follows depends on the machine, and is no part of the state.
    scenery: Scenery,
    far_chunks: FarChunks,
    loading: Loading,
    /// The version of the log whose debris has bodies.
    debris_of: Option<u64>,
    observers: BTreeMap<ObserverId, Carrier>,
    /// The part of a tick by which [`advance`](Self::advance) is ahead of the state, if it is used.
    owed: Option<f64>,
    stats: SimulationStats,
}

/// Counts since a simulation began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SimulationStats {
    /// The calls to step that had to wait for colliders.
    pub waits: u64,
    /// How often a body, person or entity has frozen.
    pub frozen: u64,
    /// How often one has thawed.
    pub thawed: u64,
}

impl Default for Simulation {
    fn default() -> Self {
        Self::new()
    }
}

impl Simulation {
    /// An empty simulation of 60 ticks a second, which runs within 96 m of each walker.
    pub fn new() -> Self {
        let seconds = 1.0 / 60.0;
        Self {
            seconds,
            thaw_radius: 96.0,
            has_islands: false,
            next_id: 0,
            islands: vec![Island::new(0, seconds)],
            walkers: Population::default(),
            bodies: Population::default(),
            loosened: BTreeMap::new(),
            fixtures: Fixtures::default(),
            crowd: Crowd::default(),
            entities: Population::default(),
            traffic: Traffic::default(),
            scenery: Scenery::default(),
            far_chunks: FarChunks::default(),
            debris_of: None,
            loading: Loading::default(),
            observers: BTreeMap::new(),
            owed: None,
            stats: SimulationStats::default(),
        }
    }

    /// Sets the ticks in a second, from 20 to 1,000.
    pub fn with_rate(mut self, ticks_a_second: f64) -> Result<Self, SimulationError> {
        self.seconds = 1.0 / check_range("tick rate", ticks_a_second, 20.0, 1000.0)?;
        self.reset_dynamics();
        Ok(self)
    }

    /// Sets how near a walker a cell must come to run, from 8 to 512 m. It freezes 16 m farther out.
    pub fn with_thaw_radius(self, metres: f64) -> Result<Self, SimulationError> {
        Ok(Self { thaw_radius: check_range("thaw radius", metres, 8.0, 512.0)?, ..self })
    }

    /// Fills the places that walkers come near with pedestrians.
    #[must_use]
    pub fn with_people(mut self, ways: impl Ways) -> Self {
        self.set_people(ways);
        self
    }

    /// Changes who steers the pedestrians, and who seeds new ones. Those there are keep their state.
    pub fn set_people(&mut self, ways: impl Ways) {
        self.crowd.ways = Some(Arc::new(ways));
    }

    /// Fills the roads that walkers come near with cars.
    #[must_use]
    pub fn with_traffic(mut self, roads: impl Roads) -> Self {
        self.set_traffic(roads);
        self
    }

    /// Changes the roads. The cars that there are keep their state.
    pub fn set_traffic(&mut self, roads: impl Roads) {
        self.traffic.roads = Some(Arc::new(roads));
    }

    /// The hook for a world's `physics_mesher`, which builds search trees on that thread. Without
    /// it, [`apply`](Self::apply) builds them on the caller's.
    pub fn mesher(colliders: &Colliders) -> ChunkShape {
        ChunkShape::new(colliders)
    }

    /// Takes in one of a world's changes. Those that are not about colliders are ignored.
    pub fn apply(&mut self, change: &Change) {
        self.scenery.apply(change);
    }

    /// How many ticks have run: with [islands](Self::with_islands), on the one that is farthest on.
    pub fn tick(&self) -> u64 {
        self.islands.iter().map(|island| island.tick).max().unwrap_or(0)
    }

    /// What it has done so far.
    pub fn stats(&self) -> SimulationStats {
        self.stats
    }

    /// The island nearest to a new body or entity, and an id for it.
    fn admit(&mut self, position: DVec3) -> (usize, u64) {
        let island = self.island_near(position);
        self.islands[island].foresee_now();
        if !self.has_islands {
            self.next_id += 1;
            return (island, self.next_id);
        }
        // A count would depend on which island ran first.
        let Island { tick, admitted, .. } = &mut self.islands[island];
        *admitted += 1;
        let words = position.to_array().map(f64::to_bits).into_iter().chain([*tick, *admitted]);
        (island, Fingerprint::of_words(words).to_bits())
    }

    /// Adds a walker with its feet at a point, which should be at most 0.4 m under the ground.
    pub fn add_walker(&mut self, feet: DVec3) -> Result<WalkerId, SimulationError> {
        let walker = Walker::at(feet)?;
        let island = self.island_near(feet);
        self.next_id += 1;
        self.walkers.running[island].insert(WalkerId(self.next_id), walker);
        self.islands[island].foresee_now();
        Ok(WalkerId(self.next_id))
    }

    /// Removes a walker, and says whether it was there.
    pub fn remove_walker(&mut self, id: WalkerId) -> bool {
        self.walkers.remove(id).is_some()
    }

    /// A walker, unless it was removed.
    pub fn walker(&self, id: WalkerId) -> Option<&Walker> {
        self.walkers.get(id)
    }

    /// Every walker.
    pub fn walkers(&self) -> impl Iterator<Item = (WalkerId, &Walker)> {
        self.walkers.iter()
    }

    fn walker_mut(&mut self, id: WalkerId) -> Result<&mut Walker, SimulationError> {
        self.walkers.get_mut(id).ok_or(SimulationError::Unknown("walker"))
    }

    /// Sets what a walker tries to do from the next tick on.
    pub fn control(&mut self, id: WalkerId, controls: Controls) -> Result<(), SimulationError> {
        let controls = controls.checked()?;
        self.walker_mut(id)?.controls = controls;
        Ok(())
    }

    /// Has a walker do something on the next tick.
    pub fn act(&mut self, id: WalkerId, action: Action) -> Result<(), SimulationError> {
        self.walker_mut(id)?.actions.push(action);
        Ok(())
    }

    /// Puts a walker's feet at a point, at rest and on foot. No tick runs until the colliders
    /// there have come.
    pub fn teleport(&mut self, id: WalkerId, feet: DVec3) -> Result<(), SimulationError> {
        let (mut moved, walker) = (Walker::at(feet)?, self.walker_mut(id)?);
        moved.controls = walker.controls;
        let car = std::mem::replace(walker, moved).car;
        let island = self.walkers.island_of(id).unwrap_or(0);
        car.into_iter().for_each(|car| self.park(island, car));
        self.islands[island].foresee_now();
        Ok(())
    }

    /// Adds a body. One that is far from every walker freezes on the next tick.
    pub fn add_body(&mut self, body: Body) -> Result<BodyId, SimulationError> {
        let body = body.checked()?;
        let (island, id) = self.admit(body.position());
        self.loosened.extend(body.prop_id().map(|prop| (prop.clone(), BodyId(id))));
        self.bodies.running[island].insert(BodyId(id), body);
        Ok(BodyId(id))
    }

    /// Throws a half-metre crate from in front of a walker's face, at a velocity of its own.
    pub fn throw_crate(
        &mut self,
        id: WalkerId,
        velocity: DVec3,
    ) -> Result<BodyId, SimulationError> {
        const SIDE: f64 = 0.5;
        let walker = self.walker_mut(id)?;
        // It starts within the walker's width, which is known to be free, and leaves it unhindered.
        let centre = walker.position() + DVec3::Y * (Walker::EYE_HEIGHT - SIDE * 0.7);
        let velocity =
            check_speed("speed of a throw", velocity, Body::MAX_SPEED)? + walker.velocity();
        let body = Body::cuboid(centre, DVec3::splat(SIDE))
            .with_velocity(velocity.clamp_length_max(Body::MAX_SPEED));
        self.add_body(
            body.with_spin(DVec3::Y.cross(velocity).normalize_or_zero() * 2.0).thrown_by(id),
        )
    }

    /// Gives a body a blow, in newton seconds. A frozen one moves when it thaws.
    pub fn push_body(&mut self, id: BodyId, impulse: DVec3) -> Result<(), SimulationError> {
        let impulse = check_speed("impulse", impulse, 1e9)?;
        self.bodies.get_mut(id).ok_or(SimulationError::Unknown("body"))?.push(impulse);
        Ok(())
    }

    /// Throws the bodies within a radius of a point away from it on the next tick, at up to `speed`
    /// metres a second. Debris that has just been committed counts.
    pub fn blast(&mut self, centre: DVec3, radius: f64, speed: f64) -> Result<(), SimulationError> {
        let island = self.island_near(check_position(centre)?);
        let radius = check_range("radius of a blast", radius, 0.0, 1000.0)?;
        let speed = check_range("speed of a blast", speed, 0.0, Body::MAX_SPEED)?;
        self.islands[island].blasts.push((centre, radius, speed));
        Ok(())
    }

    /// Removes a body, and returns it if it was there.
    pub fn remove_body(&mut self, id: BodyId) -> Option<Body> {
        self.bodies.remove(id)
    }

    /// A body, frozen or not, unless it was removed or has left the world.
    pub fn body(&self, id: BodyId) -> Option<&Body> {
        self.bodies.get(id)
    }

    /// Every body, frozen or not.
    pub fn bodies(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        self.bodies.iter()
    }

    /// Whether a body is frozen.
    pub fn is_frozen(&self, id: BodyId) -> bool {
        self.bodies.is_frozen(id)
    }

    /// The pedestrians who are not frozen, in a lasting order.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.crowd.people.all_running().map(|(_, person)| person)
    }

    /// The cars that are not frozen, but for those that walkers are driving.
    pub fn cars(&self) -> impl Iterator<Item = &Car> {
        self.traffic.cars.all_running().map(|(_, car)| car)
    }

    /// Adds an entity of one's own. One that is far from every walker freezes on the next tick.
    pub fn add_entity(&mut self, entity: impl Entity) -> Result<EntityId, SimulationError> {
        let (island, id) = self.admit(check_position(entity.position())?);
        self.entities.running[island].insert(EntityId(id), Box::new(entity));
        Ok(EntityId(id))
    }

    /// An entity, frozen or not, if it is there and is a `T`.
    pub fn entity<T: Entity>(&self, id: EntityId) -> Option<&T> {
        (self.entities.get(id)?.as_ref() as &dyn Any).downcast_ref()
    }

    /// An entity to change, if it is there, is a `T` and is not frozen.
    pub fn entity_mut<T: Entity>(&mut self, id: EntityId) -> Option<&mut T> {
        self.entities.island_of(id)?;
        (self.entities.get_mut(id)?.as_mut() as &mut dyn Any).downcast_mut()
    }

    /// Removes an entity, and returns it if it was there.
    pub fn remove_entity(&mut self, id: EntityId) -> Option<Box<dyn Entity>> {
        self.entities.remove(id)
    }
}
