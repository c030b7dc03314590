use std::{
    collections::{BTreeMap, btree_map::Entry},
    sync::Mutex,
    time::Duration,
};

use burgage_core::{Bounds, Motion, Prop, Snapshot, glam::DVec3};
use rapier3d::prelude::{Pose, SharedShape};

use super::Simulation;
use crate::{
    Body, ColliderSource, SimulationError, Surroundings, Thing, Walker, WalkerId,
    bodies::{Pusher, PusherId},
    entity::region_of,
    freezing::{Cells, Turnover, cells_to_run},
    solid_box::{SolidBox, rest_pose},
    walker::{CLEARANCE, Obstacles},
};

/// The most time that one call to `advance` makes up, in seconds.
const LONGEST_ADVANCE: f64 = 0.25;
/// How hard a walker leans on a body, in newtons.
const SHOVING_FORCE: f64 = 500.0;
/// A car that a walker drives sweeps lighter bodies aside, in kilograms.
const LIGHT: f64 = 500.0;

/// What came of asking for a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// It ran.
    Ran,
    /// Nothing changed, because colliders that it needs have not come. They have been asked for.
    Waiting,
}

impl Simulation {
    /// Runs one tick if all the colliders that it needs are here. It never blocks.
    ///
    /// Every edit committed before this call takes effect on this tick. With
    /// [islands](Self::with_islands) it runs those that are farthest behind, and gives
    /// [`Step::Waiting`] unless all of them ran.
    pub fn step(&mut self, source: &mut impl ColliderSource) -> Step {
        self.regroup();
        let behind = self.islands.iter().map(|island| island.tick).min();
        let due = (0..self.islands.len()).filter(|&it| Some(self.islands[it].tick) == behind);
        self.step_some(&Vec::from_iter(due), source)
    }

    /// Runs one tick of a walker's [island](Self::with_islands) alone. It also waits while an island
    /// that is behind could have come near, so step that one too.
    pub fn step_island(
        &mut self,
        walker: WalkerId,
        source: &mut impl ColliderSource,
    ) -> Result<Step, SimulationError> {
        self.regroup();
        let island = self.walkers.island_of(walker).ok_or(SimulationError::Unknown("walker"))?;
        Ok(self.step_some(&[island], source))
    }

    /// Runs the ticks that fall in `elapsed` of real time, and keeps the remainder for drawing
    /// between ticks. Time spent waiting, or past a quarter of a second, is not made up.
    pub fn advance(&mut self, source: &mut impl ColliderSource, elapsed: Duration) -> Step {
        let mut owed =
            self.owed.unwrap_or(1.0) + elapsed.as_secs_f64().min(LONGEST_ADVANCE) / self.seconds;
        let mut outcome = Step::Ran;
        while owed >= 1.0 {
            // An island that has waited loses those ticks, as a frozen cell does.
            let tick = self.tick();
            self.islands.iter_mut().for_each(|island| island.tick = tick);
            outcome = self.step(source);
            if self.tick() == tick {
                return Step::Waiting;
            }
            owed -= 1.0;
        }
        self.owed = Some(owed);
        outcome
    }

    fn step_some(&mut self, islands: &[usize], source: &mut impl ColliderSource) -> Step {
        self.owed = None;
        let world = source.snapshot();
        world.iter().for_each(|world| self.follow_debris(world));
        let mut waits = false;
        for &island in islands {
            let last = &self.islands[island].cells;
            let cells = cells_to_run(last, &self.keepers(island), self.thaw_radius);
            #[cfg(test)]
            let cells = self.loading.spoil(cells, self);
            // Seeding a whole new place within a tick would hold up the other islands.
            let is_seeded =
                !self.has_islands || self.crowd.prepare(&cells) & self.traffic.prepare(&cells);
            let is_ready = is_seeded
                & self.load(island, &self.regions(island, &cells), source)
                & world.as_ref().is_none_or(|world| self.crowd.has_detours(island, &cells, world))
                & !self.is_too_far_ahead(island);
            self.islands[island].is_waiting = !is_ready;
            waits |= !is_ready;
            if is_ready {
                self.run(island, cells, world.as_ref());
            }
        }
        self.stats.waits += u64::from(waits);
        self.carry_observers(source);
        if waits { Step::Waiting } else { Step::Ran }
    }

    fn run(&mut self, island: usize, cells: Cells, world: Option<&Snapshot>) {
        self.freeze_and_thaw(island, cells, world);
        self.drop_lost_props(island);
        let touched = self.regions_in_motion(island);
        let is_home = self.is_home(&self.keepers(island));
        self.fixtures.step(self.seconds, is_home);
        self.move_walkers(island);
        self.change_cars(island);
        self.move_bodies(island);
        self.move_people_and_cars(island, world);
        self.move_entities(island);
        self.loosen_props(&touched);
        self.islands[island].tick += 1;
    }

    /// Every space whose colliders an island's tick reads if these cells run.
    fn regions(&self, island: usize, cells: &Cells) -> Vec<Bounds> {
        let walkers =
            self.walkers.running[island].values().filter_map(|it| it.region(self.seconds));
        let bodies = self.bodies.within(island, cells).map(|(_, body)| body.region(self.seconds));
        let entities =
            self.entities.within(island, cells).filter_map(|(_, it)| region_of(it.as_ref()));
        let homes = self.bodies.within(island, cells).filter_map(|(_, body)| body.home());
        walkers.chain(bodies).chain(entities).chain(homes).collect()
    }

    fn regions_in_motion(&self, island: usize) -> Vec<Bounds> {
        let walkers =
            self.walkers.running[island].values().filter_map(|it| it.region(self.seconds));
        let awake = self.bodies.running[island].values().filter(|body| !body.is_asleep());
        walkers.chain(awake.map(|body| body.region(self.seconds))).collect()
    }

    fn freeze_and_thaw(&mut self, island: usize, cells: Cells, world: Option<&Snapshot>) {
        let bodies = self.bodies.settle(island, &cells);
        let people = self.crowd.people.settle(island, &cells);
        let cars = self.traffic.cars.settle(island, &cells);
        let Turnover { froze, thawed } = self.entities.settle(island, &cells);
        self.stats.frozen +=
            (bodies.froze.len() + people.froze.len() + cars.froze.len() + froze.len()) as u64;
        self.stats.thawed +=
            (bodies.thawed.len() + people.thawed.len() + cars.thawed.len() + thawed.len()) as u64;
        for id in froze {
            self.entities.get_mut(id).into_iter().for_each(|entity| entity.freeze());
        }
        for id in thawed {
            self.entities.get_mut(id).into_iter().for_each(|entity| entity.thaw());
        }
        self.crowd.populate(island, &cells);
        self.traffic.populate(island, &cells, world);
        self.islands[island].cells = cells;
    }

    /// The boxes of an island's cars, driven or not, and of its entities.
    pub(super) fn vehicles_and_entities(&self, island: usize) -> Vec<(Thing, SolidBox)> {
        let driven = self.walkers.running[island].values().filter_map(Walker::car);
        let cars = self.traffic.cars.running[island].values().chain(driven);
        let mut solids = Vec::from_iter(cars.map(|car| (Thing::Car(car.seed()), car.solid())));
        for (&id, entity) in &self.entities.running[island] {
            for prop in entity.props(1.0).iter().filter(|prop| prop.bounds().centre().is_finite()) {
                solids.extend(
                    SolidBox::all_of(prop, rest_pose(prop)).map(|it| (Thing::Entity(id), it)),
                );
            }
        }
        solids
    }

    /// The same, with its walkers on foot and its bodies.
    fn solids(&self, island: usize) -> Vec<(Thing, SolidBox)> {
        let mut solids = self.vehicles_and_entities(island);
        let on_foot = self.walkers.running[island].iter().filter(|(_, it)| it.is_in_the_way());
        solids.extend(on_foot.map(|(&id, walker)| (Thing::Walker(id), walker.solid())));
        solids.extend(
            self.bodies.running[island].iter().map(|(&id, it)| (Thing::Body(id), it.solid())),
        );
        solids
    }

    pub(super) fn pedestrians(&self, island: usize) -> impl Iterator<Item = (Thing, SolidBox)> {
        let outdoors = self.crowd.people.running[island].values().filter(|it| !it.is_indoors());
        outdoors.map(|person| (Thing::Person(person.seed()), person.solid()))
    }

    fn move_walkers(&mut self, island: usize) {
        let solids = self.vehicles_and_entities(island);
        let is_driven = self.walkers.running[island].values().any(|walker| walker.car.is_some());
        let people = Vec::from_iter(self.pedestrians(island).take_while(|_| is_driven));
        let (walkers, bodies) =
            (&mut self.walkers.running[island], &mut self.bodies.running[island]);
        let movable = |walker: &Walker| {
            walker.region(self.seconds).map(|region| self.scenery.movable_within(region))
        };
        let near: Vec<Option<Vec<&Prop>>> = walkers.values().map(movable).collect();
        for ((&id, walker), near) in walkers.iter_mut().zip(&near) {
            (walker.last_eye, walker.lift_stop) = (walker.eye(), None);
            let Some(near) = near else {
                walker.glide(self.seconds);
                continue;
            };
            near.iter().for_each(|prop| self.fixtures.notice(prop));
            self.fixtures.carry(walker, near);
            self.fixtures.serve_doors(walker, Some(id), near);
            let mut obstacles =
                Obstacles::gather(&self.scenery, walker.feet(), walker.travel(self.seconds));
            self.fixtures.add_obstacles(walker, near, &mut obstacles);
            let own = walker.car().map(|car| Thing::Car(car.seed()));
            let others = solids.iter().chain(people.iter().take_while(|_| own.is_some()));
            others.filter(|it| Some(it.0) != own).for_each(|it| obstacles.add_box(it.1, None));
            for (&body_id, body) in bodies.iter_mut() {
                if !body.is_leaving(id, walker.position()) && (own.is_none() || body.mass() > LIGHT)
                {
                    body.add_to(&mut obstacles, body_id);
                }
            }
            let bumped: BTreeMap<_, _> =
                walker.step(&obstacles, self.seconds).into_iter().collect();
            for (id, way) in bumped {
                if let Some(body) = bodies.get_mut(&id) {
                    body.shove(
                        way,
                        walker.controls.velocity.dot(way),
                        SHOVING_FORCE * self.seconds,
                    );
                }
            }
        }
        let solid = walkers
            .values()
            .zip(&near)
            .filter_map(|(walker, near)| Some((walker, near.as_deref()?)));
        self.fixtures.call_lifts(solid);
    }

    fn move_bodies(&mut self, island: usize) {
        let (mut pushers, solids) = (BTreeMap::new(), self.vehicles_and_entities(island));
        let bodies = &mut self.bodies.running[island];
        for (centre, radius, speed) in std::mem::take(&mut self.islands[island].blasts) {
            bodies.values_mut().for_each(|body| body.blast(centre, radius, speed));
        }
        for body in bodies.values() {
            let region = body.region(self.seconds);
            // A building that falls would stand on a door or a car as on a rock.
            if body.mass() > 100.0 * LIGHT {
                continue;
            }
            for prop in self.scenery.movable_within(region) {
                if !matches!(prop.motion(), Motion::Loose(_))
                    && let Entry::Vacant(entry) =
                        pushers.entry(PusherId::Fixture(prop.id().clone()))
                    && let Some(shape) = SolidBox::compound(SolidBox::all_of(prop, Pose::IDENTITY))
                {
                    entry.insert(Pusher { pose: self.fixtures.travel(prop).pose(), shape });
                }
            }
            for (&id, walker) in self.walkers.running[island].iter().filter(|it| it.1.car.is_none())
            {
                if walker.region(self.seconds).is_some_and(|near| near.touches(region)) {
                    pushers.entry(PusherId::Walker(id)).or_insert_with(|| capsule(walker));
                }
            }
            for (number, (thing, solid)) in
                solids.chunk_by(|a, b| a.0 == b.0).flat_map(|it| it.iter().enumerate())
            {
                if solid.bounds().touches(region) {
                    let pusher = || Pusher { pose: solid.pose, shape: solid.shape() };
                    pushers.entry(PusherId::Other(*thing, number)).or_insert_with(pusher);
                }
            }
        }
        self.islands[island].dynamics.step(bodies, pushers, &self.scenery);
    }

    fn move_people_and_cars(&mut self, island: usize, world: Option<&Snapshot>) {
        let mut solids = self.solids(island);
        world.into_iter().for_each(|world| self.crowd.heed_edits(island, self.seconds, world));
        self.crowd.step(island, self.seconds, &solids);
        solids.extend(self.pedestrians(island));
        self.traffic.step(island, self.seconds, &self.islands[island].cells, world, &solids);
    }

    fn move_entities(&mut self, island: usize) {
        if self.entities.running[island].is_empty() {
            return;
        }
        let (solids, walked) = (&self.solids(island), Mutex::default());
        let Self { scenery, fixtures, seconds, .. } = self;
        for (&own, entity) in &mut self.entities.running[island] {
            let (region, seconds, walked) = (region_of(entity.as_ref()), *seconds, &walked);
            entity.step(&Surroundings { scenery, region, seconds, own, fixtures, solids, walked });
        }
        for mut walker in walked.into_inner().unwrap_or_default() {
            let near = walker.region(*seconds).map(|region| scenery.movable_within(region));
            fixtures.serve_doors(&mut walker, None, &near.unwrap_or_default());
        }
    }

    /// Removes the bodies whose props an edit has taken away, or moved.
    fn drop_lost_props(&mut self, island: usize) {
        self.bodies.running[island].retain(|_, body| {
            let Some((id, home)) = body.prop_id().zip(body.home()) else { return true };
            let is_there = self.scenery.movable_within(home).iter().any(|prop| prop.id() == id);
            if !is_there {
                self.loosened.remove(id);
            }
            is_there
        });
    }

    /// Turns loose props into bodies as something comes near. They run from the next tick.
    fn loosen_props(&mut self, regions: &[Bounds]) {
        let near = regions.iter().flat_map(|&region| self.scenery.movable_within(region));
        let loose = near.filter_map(|prop| match *prop.motion() {
            Motion::Loose(mass) if !self.loosened.contains_key(prop.id()) => {
                Some((prop.id().clone(), Body::of_prop(prop, mass.into())))
            }
            _ => None,
        });
        for (id, body) in Vec::from_iter(loose) {
            if !self.loosened.contains_key(&id) {
                drop(self.add_body(body));
            }
        }
    }
}

/// What bodies bounce off. It is thinner than the walker, who pushes by force and not by overlap.
fn capsule(walker: &Walker) -> Pusher {
    let half_height = (Walker::HEIGHT - CLEARANCE) / 2.0;
    let pose = Pose::from_translation(walker.position() + DVec3::Y * (CLEARANCE + half_height));
    Pusher {
        pose,
        shape: SharedShape::capsule_y(half_height - Walker::RADIUS, Walker::RADIUS - 0.05),
    }
}
