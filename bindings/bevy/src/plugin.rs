use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{
    asset::AssetEventSystems, camera::visibility::VisibilitySystems, prelude::*,
    transform::TransformSystems,
};
use burgage::{City, CityWays, Router, WorldBuilder, glam, physics::Simulation};

use crate::{Origin, lamps, looks, motion, observers, origin, props::Props, streaming};

/// The running world and its simulation. What is done to them shows in the entities.
#[derive(Resource)]
pub struct Burgage {
    /// For edits, undo, rays and snapshots. The plugin takes its changes, so do not update it.
    pub world: burgage::World,
    /// For routes, over the world's snapshot.
    pub router: Router,
    pub(crate) simulation: Mutex<Simulation>,
    pub(crate) has_backlog: bool,
}

impl Burgage {
    /// For doors, lamps, bodies and live queries. The plugin advances it. It is behind a lock, so
    /// drop one guard before taking the next.
    pub fn simulation(&self) -> MutexGuard<'_, Simulation> {
        self.simulation.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn parts(&mut self) -> (&mut burgage::World, &mut Simulation) {
        (&mut self.world, self.simulation.get_mut().unwrap_or_else(PoisonError::into_inner))
    }

    /// Whether all that the observers wanted in the last frame has its entities.
    pub fn is_settled(&self) -> bool {
        self.world.is_idle() && !self.has_backlog
    }
}

/// The plugin's systems. They run in `PostUpdate`, before Bevy takes note of new meshes and transforms.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct BurgageSystems;

/// Grows a world round each [`CityObserver`](crate::CityObserver).
pub struct BurgagePlugin {
    builder: Mutex<Option<WorldBuilder>>,
    city: Option<City>,
    origin: glam::DVec3,
    budget: Option<Duration>,
}

impl BurgagePlugin {
    /// A city with its people and its traffic.
    pub fn city(city: City) -> Self {
        Self { city: Some(city.clone()), ..Self::new(burgage::World::builder(city)) }
    }

    /// Any world, with nobody in it.
    pub fn new(world: WorldBuilder) -> Self {
        Self {
            builder: Mutex::new(Some(world)),
            city: None,
            origin: glam::DVec3::ZERO,
            budget: None,
        }
    }

    /// Sets the point of the world at which Bevy's zero begins.
    #[must_use]
    pub fn with_origin(self, origin: glam::DVec3) -> Self {
        Self { origin, ..self }
    }

    /// Sets how long a frame may spend on making meshes and entities, in place of a fifth of the
    /// last frame's time. A frame stops after the piece that reaches the budget.
    #[must_use]
    pub fn with_budget(self, budget: Duration) -> Self {
        Self { budget: Some(budget), ..self }
    }
}

impl Plugin for BurgagePlugin {
    fn build(&self, app: &mut App) {
        let builder =
            self.builder.lock().ok().and_then(|mut it| it.take()).expect("a plugin is built once");
        let world = builder
            .physics_mesher(Simulation::mesher)
            .build()
            .expect("the world's threads can be started");
        let (mut simulation, mut router) = (Simulation::new(), Router::default());
        if let Some(ways) = self.city.clone().map(CityWays::new) {
            router = ways.router().clone();
            simulation = simulation.with_people(ways.clone()).with_traffic(ways);
        }
        looks::register(app);
        let systems = (
            observers::follow,
            streaming::stream,
            observers::walk,
            origin::float,
            motion::pose,
            lamps::light,
            looks::darken,
        );
        app.insert_resource(Burgage {
            world,
            simulation: simulation.into(),
            router,
            has_backlog: false,
        })
        .insert_resource(Origin(self.origin))
        .insert_resource(streaming::Stage::new(self.budget))
        .init_resource::<Props>()
        .configure_sets(
            PostUpdate,
            BurgageSystems
                .before(AssetEventSystems)
                .before(TransformSystems::Propagate)
                .before(VisibilitySystems::VisibilityPropagate),
        )
        .add_systems(PostUpdate, systems.chain().in_set(BurgageSystems));
    }

    fn cleanup(&self, app: &mut App) {
        looks::sharpen(app.world_mut());
    }
}
