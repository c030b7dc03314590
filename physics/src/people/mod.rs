//! Pedestrians. They follow given lines and need no colliders, so they never hold a tick up.

mod figure;
mod ways;

use std::collections::BTreeSet;

use burgage_core::{
    CellPoint, CellPos, Fingerprint, Rng, WORLD_LIMIT,
    glam::{DVec3, Vec3Swizzles},
};
pub(crate) use figure::add_ellipsoid;
pub use ways::{Way, Ways};

use crate::{
    freezing::{Placed, Population, grid},
    words::point_words,
};

/// In metres a second.
const PACE: (f64, f64) = (1.05, 1.65);
/// Seconds spent at the end of a way.
const VISIT: (f64, f64) = (4.0, 25.0);
const PAUSE: (f64, f64) = (0.5, 3.0);
/// A pedestrian faces along the chord of this many metres of the way, and so rounds corners.
const TURNING: f64 = 1.0;

/// The square that a pedestrian belongs to, and their place in its list.
pub(crate) type PersonId = (i64, i64, u32);

/// A pedestrian.
#[derive(Clone, Debug)]
pub struct Person {
    home: CellPoint,
    way: Way,
    place: CellPoint,
    along: f64,
    /// Negative on the way back.
    speed: f64,
    /// Seconds left to stay at an end.
    staying: f64,
    rng: Rng,
    /// How far along they were a tick ago.
    before: f64,
}

impl Person {
    fn new(home: CellPoint, way: Way) -> Self {
        let mut rng = Rng::new(way.seed);
        let along = rng.range(0.0, way.length);
        let speed = rng.range(PACE.0, PACE.1) * if rng.chance(0.5) { 1.0 } else { -1.0 };
        let place = home.moved(way.point(along));
        Self { home, way, place, along, speed, staying: 0.0, rng, before: along }
    }

    /// Where their feet are, as a cell and an offset that rounds alike anywhere in the world.
    pub fn position(&self) -> CellPoint {
        self.place
    }

    /// Whether they have gone in at a door and are out of sight.
    pub fn is_indoors(&self) -> bool {
        self.staying > 0.0 && self.way.indoors[usize::from(self.along > 0.0)]
    }

    pub(crate) fn step(&mut self, seconds: f64) {
        self.before = self.along;
        if self.staying > 0.0 {
            self.staying -= seconds;
            if self.staying <= 0.0 {
                self.speed = -self.speed;
            }
            return;
        }
        self.along = (self.along + self.speed * seconds).clamp(0.0, self.way.length);
        self.place = self.home.moved(self.way.point(self.along));
        if self.along == 0.0 || self.along == self.way.length {
            let indoors = self.way.indoors[usize::from(self.along > 0.0)];
            let (least, most) = if indoors { VISIT } else { PAUSE };
            self.staying = self.rng.range(least, most);
        }
    }

    /// How far they are from an indoor end of their way, if it has one.
    pub(crate) fn distance_from_indoors(&self) -> Option<f64> {
        let ends = [self.along, self.way.length - self.along].into_iter().zip(self.way.indoors);
        ends.filter_map(|(distance, indoors)| indoors.then_some(distance)).min_by(f64::total_cmp)
    }

    /// Their feet and the yaw in degrees that turns +Z the way they face, at a distance along.
    fn stance(&self, along: f64) -> (DVec3, f64) {
        let chord = self.way.point(along + TURNING / 2.0) - self.way.point(along - TURNING / 2.0);
        let facing = chord * self.speed;
        (self.home.position() + self.way.point(along), facing.x.atan2(facing.z).to_degrees())
    }
}

impl Placed for Person {
    fn place(&self) -> DVec3 {
        self.place.position()
    }

    fn fingerprint(&self) -> Fingerprint {
        let numbers = [self.along, self.speed, self.staying].map(f64::to_bits);
        Fingerprint::of_words(
            point_words(self.place).chain(numbers).chain([self.rng.clone().bits()]),
        )
    }
}

/// Everyone who has been seeded so far.
#[derive(Default)]
pub(crate) struct Crowd {
    pub ways: Option<Box<dyn Ways>>,
    pub people: Population<PersonId, Person>,
    seeded: BTreeSet<(i64, i64)>,
}

impl Crowd {
    /// Seeds each square in which a cell runs for the first time.
    pub fn populate(&mut self, cells: &BTreeSet<CellPos>) {
        let Some(ways) = &self.ways else { return };
        for &CellPos { x, z, .. } in
            cells.iter().filter(|cell| self.seeded.insert((cell.x, cell.z)))
        {
            let home = CellPoint::at_origin(grid(), CellPos::new(x, 0, z));
            let all = ways.ways(home.position().xz(), grid().size()).into_iter();
            for (index, way) in
                (0..).zip(all.filter(|way| way.length > 0.0 && way.length < WORLD_LIMIT))
            {
                self.people.insert((x, z, index), Person::new(home, way), cells);
            }
        }
    }
}
