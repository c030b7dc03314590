//! Cars. They follow given lanes and need no colliders.
//!
//! Each looks along its own course for whatever is in the way, and brakes for it. A turn at a
//! junction is taken only with leave, which is given when no turn that crosses it has any.

mod car;
mod course;
mod line;
mod roads;

use std::sync::Arc;

use burgage_core::{Bounds, Rng, Snapshot, glam::DVec3, mix};
pub use car::Car;
use course::{Course, Leg, Map};
pub use roads::{Lane, Roads};
use serde::{Deserialize, Serialize};

use crate::{
    Thing,
    freezing::{Cells, Population, grid},
    seeding::{Seed, Seeding},
    solid_box::SolidBox,
};

/// In m/s².
const ACCELERATION: f64 = 2.0;
const BRAKING: f64 = 3.5;
/// Metres that a car leaves before its nose, and beside it.
const GAP: f64 = 1.5;
const BERTH: f64 = 0.15;
/// It stops this many metres before the end of its course, to have room to turn.
const ROOM_TO_TURN: f64 = 6.5;
/// Turns that come within this many metres of each other cross.
const CROSSING: f64 = 3.0;
/// After this many seconds at a junction, a car goes before those with the right of way.
const COURTESY: f64 = 6.0;
/// After this many seconds behind anything but people, it turns back.
const PATIENCE: f64 = 15.0;
/// No car is seeded within this many metres of another.
const SEEDED_APART: f64 = 8.0;

/// Every car that has been seeded so far.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Traffic {
    #[serde(skip)]
    pub roads: Option<Arc<dyn Roads>>,
    pub cars: Population<Seed, Car>,
    seeding: Seeding<Lane>,
}

impl Traffic {
    /// Works out ahead the lanes round some cells, and says whether theirs are known.
    pub fn prepare(&mut self, cells: &Cells) -> bool {
        let roads = self.roads.clone();
        roads.is_none_or(|roads| {
            self.seeding.prepare(cells, move |at| roads.lanes(at, grid().size()))
        })
    }

    /// Seeds each square in which a cell runs for the first time.
    pub fn populate(&mut self, island: usize, cells: &Cells, world: Option<&Snapshot>) {
        let Some(roads) = self.roads.as_deref() else { return };
        for (square, lanes) in self.seeding.take_new(cells, |at| roads.lanes(at, grid().size())) {
            let mut index = 0;
            for lane in lanes.into_iter().filter(Lane::is_sound) {
                // Every square draws the same places along a lane, and keeps its own.
                let ends = lane.junctions().into_iter().flat_map(|it| it.to_array());
                let mut rng = Rng::new(ends.map(f64::to_bits).fold(0, mix));
                let mut along = rng.range(0.0, lane.spacing);
                while along < lane.line.length() {
                    let (point, seed) = (lane.line.at(along).0, rng.bits());
                    let is_own = grid().cell(point.with_y(0.0)) == Ok(square);
                    let is_apart =
                        |(_, car): (_, &Car)| car.position.distance(point) > SEEDED_APART;
                    if is_own
                        && self.cars.near(island, Bounds::around(point, SEEDED_APART)).all(is_apart)
                        && let Some(course) = Course::new(&lane, along, Map { roads, world, cells })
                    {
                        let car = Car::new(seed, course, roads);
                        self.cars.insert(island, (square.x, square.z, index), car, cells);
                        index += 1;
                    }
                    along += lane.spacing * rng.range(0.3, 1.7);
                }
            }
        }
    }

    /// Moves an island's cars. `solids` are all that moves there, the cars included.
    pub fn step(
        &mut self,
        island: usize,
        seconds: f64,
        cells: &Cells,
        world: Option<&Snapshot>,
        solids: &[(Thing, SolidBox)],
    ) {
        let Some(roads) = self.roads.as_deref() else { return };
        let (map, cars) = (Map { roads, world, cells }, &mut self.cars.running[island]);
        for Car { course, rng, .. } in cars.values_mut() {
            course.iter_mut().for_each(|course| course.extend(map, rng));
        }
        // The turns that have leave, each with its car's seed.
        let mut taken = Vec::from_iter(cars.values().flat_map(|car| {
            let legs = car.course.iter().flat_map(Course::legs).filter(|(_, leg)| leg.has_leave);
            legs.map(|(_, leg)| (car.seed(), leg.clone()))
        }));
        let mut cars = Vec::from_iter(cars.values_mut());
        cars.sort_by_key(|car| std::cmp::Reverse(car.precedence()));
        for car in cars {
            car.step(seconds, map, solids, &mut taken);
        }
    }
}

impl Car {
    /// The next turn that needs leave, and how far ahead it begins.
    fn next_turn(&self) -> Option<(f64, &Leg)> {
        self.course.as_ref()?.legs().find(|(_, leg)| leg.needs_leave && !leg.has_leave)
    }

    /// Those with more ask for leave first.
    fn precedence(&self) -> (bool, u8, u64) {
        let rank = self.next_turn().map_or(0, |(_, turn)| turn.lane.rank);
        (self.waited > COURTESY, rank, self.waited.to_bits())
    }

    /// How far its middle can go along a course before it meets something, and what that is.
    fn obstacle(
        &self,
        course: &Course,
        reach: f64,
        solids: &[(Thing, SolidBox)],
    ) -> Option<(f64, Thing)> {
        let is_near = |(thing, solid): &&(Thing, SolidBox)| {
            let way = solid.pose.translation - self.position;
            // Two that froze at one place thaw there, and then one must go first.
            let is_in_it = matches!(thing, Thing::Car(seed) if *seed >= self.seed())
                && way.length() < self.half.z;
            *thing != Thing::Car(self.seed())
                && !is_in_it
                && way.length() < reach + self.half.z + solid.half.length() + 2.0
        };
        let near = Vec::from_iter(solids.iter().filter(is_near));
        (0..(2.0 * reach) as u32).map(|step| f64::from(step) / 2.0).find_map(|gone| {
            // The disc that its nose would then fill.
            let nose =
                course.point(gone + self.half.z - self.half.x + 0.5) + DVec3::Y * self.half.y;
            let meets = |(thing, solid): &&&(Thing, SolidBox)| {
                let way = solid.pose.translation - nose;
                let is_soft = matches!(thing, Thing::Person(_) | Thing::Walker(_));
                way.y.abs() < self.half.y + solid.half.y + 0.3
                    && way.length() < solid.half.length() + self.half.length()
                    && solid.level_way_from(nose).length()
                        < self.half.x + if is_soft { 2.0 * BERTH } else { BERTH }
            };
            near.iter().find(meets).map(|(thing, _)| (gone, *thing))
        })
    }

    fn step(
        &mut self,
        seconds: f64,
        map: Map,
        solids: &[(Thing, SolidBox)],
        taken: &mut Vec<(u64, Leg)>,
    ) {
        self.before = (self.position, self.nose);
        let Some(course) = &self.course else { return };
        let stopping = self.speed * self.speed / (2.0 * BRAKING) + self.speed + 3.0 * GAP;
        let end = course.end(map.cells) - ROOM_TO_TURN;
        let turn = self.next_turn().map(|(start, turn)| (start - self.half.z, turn.clone()));
        let turn = turn.filter(|(line, _)| *line < stopping + GAP && *line < end);
        let beyond =
            |(line, turn): &(f64, Leg)| line + turn.line.length() + 2.0 * self.half.z + GAP;
        let obstacle =
            self.obstacle(course, turn.as_ref().map_or(0.0, beyond).max(stopping), solids);

        // Slow down for bends, and stop short of whatever is ahead.
        let bends = course.legs().filter(|(start, leg)| start + leg.line.length() > 0.0);
        let mut wanted = bends
            .map(|(start, leg)| (leg.speed * leg.speed + 2.0 * BRAKING * start.max(0.0)).sqrt())
            .fold(f64::INFINITY, f64::min);
        let mut room = obstacle.map_or(end, |(gap, _)| end.min(gap - GAP));

        // A turn is begun only if no other car is in it or just past it, so that none stops there.
        let mut has_leave = false;
        if let Some(next @ (line, turn)) = &turn {
            let is_jammed = obstacle.is_some_and(|(gap, thing)| {
                gap < beyond(next) && (gap < *line || !matches!(thing, Thing::Person(_)))
            });
            has_leave = !is_jammed && !crosses(self.seed(), turn, taken);
            if has_leave || (!is_jammed && self.waited > COURTESY) {
                // One that has waited long keeps later cars from crossing its way meanwhile.
                taken.push((self.seed(), turn.clone()));
            }
            room = if has_leave { room } else { room.min(*line) };
        }
        wanted = wanted.min((2.0 * BRAKING * (room - 0.1).max(0.0)).sqrt());
        self.speed = wanted.min(self.speed + ACCELERATION * seconds);
        self.waited = if self.speed < 0.1 { self.waited + seconds } else { 0.0 };

        let waits_for_people = matches!(obstacle, Some((_, Thing::Person(_) | Thing::Walker(_))));
        let gives_up = end < 1.0 || (self.waited > PATIENCE && !waits_for_people);
        // It looks for a chance to turn twice a second.
        if gives_up && self.waited > 0.0 && self.waited % 0.5 < seconds {
            let back = course.turned_back(map);
            let turn = back.legs().nth(1).map(|(_, turn)| turn.clone()).expect("it has three legs");
            let is_free = self.obstacle(&back, turn.line.length() + GAP, solids).is_none();
            if is_free && !crosses(self.seed(), &turn, taken) && !self.is_approached(&turn, solids)
            {
                taken.push((self.seed(), turn));
                (self.course, self.waited) = (Some(back), 0.0);
                return;
            }
        }
        if let Some(course) = &mut self.course {
            if has_leave {
                course.give_leave();
            }
            course.advance(self.speed * seconds);
            (self.position, self.nose) = course.pose();
        }
    }

    /// Whether a car is coming along the lane that a turn joins, too near to be cut in on.
    fn is_approached(&self, turn: &Leg, solids: &[(Thing, SolidBox)]) -> bool {
        let (joins, on) = turn.line.at(turn.line.length());
        let mut cars =
            solids.iter().filter(|(it, _)| matches!(it, Thing::Car(seed) if *seed != self.seed()));
        cars.any(|(_, car)| {
            let way = (joins - car.pose.translation).with_y(0.0);
            (car.pose.rotation * DVec3::Z).dot(on) > 0.5
                && way.dot(on) > -3.0
                && way.length() < 10.0
        })
    }
}

/// Whether a turn crosses another car's. One that begins at the same place only follows it.
fn crosses(own: u64, turn: &Leg, taken: &[(u64, Leg)]) -> bool {
    let (points, near) = (turn.line.points(), turn.line.bounds().grown(CROSSING));
    taken.iter().filter(|(car, _)| *car != own).any(|(_, other)| {
        let others = other.line.points();
        let is_close =
            |at: &DVec3| near.contains(*at) && points.iter().any(|it| it.distance(*at) < CROSSING);
        others.first() != points.first() && others.iter().any(is_close)
    })
}
