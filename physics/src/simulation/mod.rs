//! The simulation, and what users put in it.

mod drawing;
mod loading;
mod observers;
mod state;
mod tick;

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
};

use burgage_core::{CellPos, Change, Colliders, ObserverId, PropId, check_position, glam::DVec3};
pub use drawing::CellState;
use loading::Loading;
pub use observers::Carrier;
pub use tick::Step;

use crate::{
    Action, Body, BodyId, ChunkShape, Controls, Entity, EntityId, Person, SimulationError, Walker,
    WalkerId, Ways,
    bodies::Dynamics,
    error::{check_range, check_speed},
    fixtures::Fixtures,
    freezing::Population,
    people::Crowd,
    scenery::Scenery,
};

/// Walkers, bodies, doors, lifts and people, stepped at a fixed rate.
///
/// Its state is a function of the world, the edits and the calls made before each tick. How fast
/// colliders arrive changes only how long a tick waits.
pub struct Simulation {
    /// The length of a tick.
    seconds: f64,
    thaw_radius: f64,
    tick: u64,
    next_id: u64,
    running_cells: BTreeSet<CellPos>,
    walkers: BTreeMap<WalkerId, Walker>,
    bodies: Population<BodyId, Body>,
    /// The loose props that have become bodies.
    loosened: BTreeMap<PropId, BodyId>,
    fixtures: Fixtures,
    crowd: Crowd,
    entities: Population<EntityId, Box<dyn Entity>>,
    dynamics: Dynamics,
    // What follows depends on the machine, and is no part of the state.
    scenery: Scenery,
    loading: Loading,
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
            tick: 0,
            next_id: 0,
            running_cells: BTreeSet::new(),
            walkers: BTreeMap::new(),
            bodies: Population::default(),
            loosened: BTreeMap::new(),
            fixtures: Fixtures::default(),
            crowd: Crowd::default(),
            entities: Population::default(),
            dynamics: Dynamics::new(seconds),
            scenery: Scenery::default(),
            loading: Loading::default(),
            observers: BTreeMap::new(),
            owed: None,
            stats: SimulationStats::default(),
        }
    }

    /// Sets the ticks in a second, from 20 to 1,000.
    pub fn with_rate(self, ticks_a_second: f64) -> Result<Self, SimulationError> {
        let seconds = 1.0 / check_range("tick rate", ticks_a_second, 20.0, 1000.0)?;
        Ok(Self { seconds, dynamics: Dynamics::new(seconds), ..self })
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
        self.crowd.ways = Some(Box::new(ways));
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

    /// How many ticks have run.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// What it has done so far.
    pub fn stats(&self) -> SimulationStats {
        self.stats
    }

    fn new_id(&mut self) -> u64 {
        self.next_id += 1;
        self.next_id
    }

    /// Adds a walker with its feet at a point, which should be at most 0.4 m under the ground.
    pub fn add_walker(&mut self, feet: DVec3) -> Result<WalkerId, SimulationError> {
        let walker = Walker::at(feet)?;
        let id = WalkerId(self.new_id());
        self.walkers.insert(id, walker);
        self.loading.foresee_now();
        Ok(id)
    }

    /// Removes a walker, and says whether it was there.
    pub fn remove_walker(&mut self, id: WalkerId) -> bool {
        self.walkers.remove(&id).is_some()
    }

    /// A walker, unless it was removed.
    pub fn walker(&self, id: WalkerId) -> Option<&Walker> {
        self.walkers.get(&id)
    }

    fn walker_mut(&mut self, id: WalkerId) -> Result<&mut Walker, SimulationError> {
        self.walkers.get_mut(&id).ok_or(SimulationError::Unknown("walker"))
    }

    /// Sets what a walker tries to do from the next tick on.
    pub fn control(&mut self, id: WalkerId, controls: Controls) -> Result<(), SimulationError> {
        check_speed("speed of a walker", controls.velocity, Controls::MAX_SPEED)?;
        self.walker_mut(id)?.controls = controls;
        Ok(())
    }

    /// Has a walker do something on the next tick.
    pub fn act(&mut self, id: WalkerId, action: Action) -> Result<(), SimulationError> {
        self.walker_mut(id)?.actions.push(action);
        Ok(())
    }

    /// Puts a walker's feet at a point, at rest. No tick runs until the colliders there have come.
    pub fn teleport(&mut self, id: WalkerId, feet: DVec3) -> Result<(), SimulationError> {
        let (mut moved, walker) = (Walker::at(feet)?, self.walker_mut(id)?);
        moved.controls = walker.controls;
        *walker = moved;
        self.loading.foresee_now();
        Ok(())
    }

    /// Adds a body. One that is far from every walker freezes on the next tick.
    pub fn add_body(&mut self, body: Body) -> Result<BodyId, SimulationError> {
        let body = body.checked()?;
        let id = BodyId(self.new_id());
        self.bodies.running.insert(id, body);
        self.loading.foresee_now();
        Ok(id)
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
        self.crowd.people.running.values()
    }

    /// Adds an entity of one's own. One that is far from every walker freezes on the next tick.
    pub fn add_entity(&mut self, entity: impl Entity) -> Result<EntityId, SimulationError> {
        check_position(entity.position())?;
        let id = EntityId(self.new_id());
        self.entities.running.insert(id, Box::new(entity));
        self.loading.foresee_now();
        Ok(id)
    }

    /// An entity, frozen or not, if it is there and is a `T`.
    pub fn entity<T: Entity>(&self, id: EntityId) -> Option<&T> {
        (self.entities.get(id)?.as_ref() as &dyn Any).downcast_ref()
    }

    /// An entity to change, if it is there, is a `T` and is not frozen.
    pub fn entity_mut<T: Entity>(&mut self, id: EntityId) -> Option<&mut T> {
        (self.entities.running.get_mut(&id)?.as_mut() as &mut dyn Any).downcast_mut()
    }

    /// Removes an entity, and returns it if it was there.
    pub fn remove_entity(&mut self, id: EntityId) -> Option<Box<dyn Entity>> {
        self.entities.remove(id)
    }
}
