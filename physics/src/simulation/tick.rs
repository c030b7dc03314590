use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use burgage_core::{Bounds, CellPos, Motion, Prop, glam::DVec3};
use rapier3d::prelude::{Pose, SharedShape};

use super::Simulation;
use crate::{
    Body, BodyId, ColliderSource, Surroundings, Walker,
    bodies::{Pusher, PusherId},
    entity::region_of,
    freezing::{Turnover, cells_to_run},
    solid_box::SolidBox,
    walker::{CLEARANCE, Obstacles},
};

/// The most time that one call to `advance` makes up, in seconds.
const LONGEST_ADVANCE: f64 = 0.25;
/// How hard a walker leans on a body, in newtons.
const SHOVING_FORCE: f64 = 500.0;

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
    /// Every edit committed before this call takes effect on this tick.
    pub fn step(&mut self, source: &mut impl ColliderSource) -> Step {
        self.owed = None;
        let players: Vec<_> = self.walkers.values().map(Walker::position).collect();
        let cells = cells_to_run(&self.running_cells, &players, self.thaw_radius);
        #[cfg(test)]
        let cells = self.loading.spoil(cells, self);
        if !self.load(&self.regions(&cells), source) {
            self.stats.waits += 1;
            self.carry_observers(source);
            return Step::Waiting;
        }
        self.freeze_and_thaw(cells);
        self.drop_lost_props();
        let touched = self.regions_in_motion();
        self.fixtures.step(self.seconds);
        self.move_walkers();
        self.move_bodies();
        self.move_the_rest();
        self.loosen_props(&touched);
        self.tick += 1;
        self.carry_observers(source);
        Step::Ran
    }

    /// Runs the ticks that fall in `elapsed` of real time, and keeps the remainder for drawing
    /// between ticks. Time spent waiting, or past a quarter of a second, is not made up.
    pub fn advance(&mut self, source: &mut impl ColliderSource, elapsed: Duration) -> Step {
        let mut owed =
            self.owed.unwrap_or(1.0) + elapsed.as_secs_f64().min(LONGEST_ADVANCE) / self.seconds;
        while owed >= 1.0 {
            if self.step(source) == Step::Waiting {
                return Step::Waiting;
            }
            owed -= 1.0;
        }
        self.owed = Some(owed);
        Step::Ran
    }

    /// Every space whose colliders a tick reads if these cells run.
    fn regions(&self, cells: &BTreeSet<CellPos>) -> Vec<Bounds> {
        let walkers = self.walkers.values().filter_map(|walker| walker.region(self.seconds));
        let bodies = self.bodies.within(cells).map(|body| body.region(self.seconds));
        let entities = self.entities.within(cells).filter_map(|entity| region_of(entity.as_ref()));
        let homes = self.bodies.within(cells).filter_map(Body::home);
        walkers.chain(bodies).chain(entities).chain(homes).collect()
    }

    fn regions_in_motion(&self) -> Vec<Bounds> {
        let walkers = self.walkers.values().filter_map(|walker| walker.region(self.seconds));
        let awake = self.bodies.running.values().filter(|body| !body.is_asleep());
        walkers.chain(awake.map(|body| body.region(self.seconds))).collect()
    }

    fn freeze_and_thaw(&mut self, cells: BTreeSet<CellPos>) {
        let (bodies, people) = (self.bodies.settle(&cells), self.crowd.people.settle(&cells));
        let Turnover { froze, thawed } = self.entities.settle(&cells);
        self.stats.frozen += (bodies.froze.len() + people.froze.len() + froze.len()) as u64;
        self.stats.thawed += (bodies.thawed.len() + people.thawed.len() + thawed.len()) as u64;
        for id in froze {
            self.entities.get_mut(id).into_iter().for_each(|entity| entity.freeze());
        }
        for id in thawed {
            self.entities.get_mut(id).into_iter().for_each(|entity| entity.thaw());
        }
        self.crowd.populate(&cells);
        self.running_cells = cells;
    }

    fn move_walkers(&mut self) {
        let movable = |walker: &Walker| {
            walker.region(self.seconds).map(|region| self.scenery.movable_within(region))
        };
        let near: Vec<Option<Vec<&Prop>>> = self.walkers.values().map(movable).collect();
        for ((&id, walker), near) in self.walkers.iter_mut().zip(&near) {
            (walker.last_eye, walker.lift_stop) = (walker.eye(), None);
            let Some(near) = near else {
                walker.glide(self.seconds);
                walker.actions.clear();
                continue;
            };
            near.iter().for_each(|prop| self.fixtures.notice(prop));
            self.fixtures.carry(walker, near);
            self.fixtures.serve_doors(walker, near);
            walker.actions.clear();
            let mut obstacles =
                Obstacles::gather(&self.scenery, walker.feet(), walker.travel(self.seconds));
            self.fixtures.add_obstacles(walker, near, &mut obstacles);
            for (&body_id, body) in &mut self.bodies.running {
                if !body.is_leaving(id, walker.position()) {
                    body.add_to(&mut obstacles, body_id);
                }
            }
            let bumped: BTreeMap<_, _> =
                walker.step(&obstacles, self.seconds).into_iter().collect();
            for (id, way) in bumped {
                if let Some(body) = self.bodies.running.get_mut(&id) {
                    body.shove(
                        way,
                        walker.controls.velocity.dot(way),
                        SHOVING_FORCE * self.seconds,
                    );
                }
            }
        }
        let solid = self
            .walkers
            .values()
            .zip(&near)
            .filter_map(|(walker, near)| Some((walker, near.as_deref()?)));
        self.fixtures.call_lifts(solid);
    }

    fn move_bodies(&mut self) {
        let mut pushers = BTreeMap::new();
        for body in self.bodies.running.values() {
            let region = body.region(self.seconds);
            for prop in self.scenery.movable_within(region) {
                let id = PusherId::Fixture(prop.id().clone());
                if !matches!(prop.motion(), Motion::Loose(_))
                    && !pushers.contains_key(&id)
                    && let Some(shape) = SolidBox::compound(SolidBox::all_of(prop, Pose::IDENTITY))
                {
                    pushers.insert(id, Pusher { pose: self.fixtures.travel(prop).pose(), shape });
                }
            }
            for (&id, walker) in &self.walkers {
                if walker.region(self.seconds).is_some_and(|near| near.touches(region)) {
                    pushers.entry(PusherId::Walker(id)).or_insert_with(|| capsule(walker));
                }
            }
        }
        self.dynamics.step(&mut self.bodies.running, pushers, &self.scenery);
    }

    fn move_the_rest(&mut self) {
        self.crowd.step(self.seconds);
        for entity in self.entities.running.values_mut() {
            let region = region_of(entity.as_ref());
            entity.step(&Surroundings { scenery: &self.scenery, region, seconds: self.seconds });
        }
    }

    /// Removes the bodies whose props an edit has taken away, or moved.
    fn drop_lost_props(&mut self) {
        self.bodies.running.retain(|_, body| {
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
        for prop in regions.iter().flat_map(|&region| self.scenery.movable_within(region)) {
            if let Motion::Loose(mass) = *prop.motion()
                && !self.loosened.contains_key(prop.id())
                && let Ok(body) = Body::of_prop(prop, mass.into()).checked()
            {
                self.next_id += 1;
                self.loosened.insert(prop.id().clone(), BodyId(self.next_id));
                self.bodies.running.insert(BodyId(self.next_id), body);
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
