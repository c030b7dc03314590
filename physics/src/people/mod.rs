//! Pedestrians. They follow given lines and need no colliders, so they never hold a tick up.

mod figure;
mod order;
mod ways;

use std::collections::BTreeSet;

use burgage_core::{
    CellPoint, CellPos, Fingerprint, Rng, WORLD_LIMIT,
    glam::{DVec2, DVec3, Vec3Swizzles},
};
pub(crate) use figure::add_ellipsoid;
pub use order::Order;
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
/// Seconds that it takes to fall into a standing pose, or out of it.
const SETTLING: f64 = 0.4;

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
    /// Its seconds count down.
    order: Order,
    memory: f64,
    /// From 0 in mid-stride to 1 at rest, and the way that they last faced at rest.
    stillness: f64,
    gaze: Option<DVec2>,
    /// How far along they were a tick ago.
    before: f64,
}

impl Person {
    fn new(home: CellPoint, way: Way) -> Self {
        let mut rng = Rng::new(way.seed);
        let along = rng.range(0.0, way.length);
        let speed = rng.range(PACE.0, PACE.1) * if rng.chance(0.5) { 1.0 } else { -1.0 };
        let place = home.moved(way.point(along));
        // A square's people are not all asked about on one tick.
        let order = Order::walk(rng.range(0.1, 1.1));
        let (staying, memory, stillness, gaze) = (0.0, 0.0, 0.0, None);
        Self {
            home,
            way,
            place,
            along,
            speed,
            staying,
            rng,
            order,
            memory,
            stillness,
            gaze,
            before: along,
        }
    }

    /// The seed of their [`Way`].
    pub fn seed(&self) -> u64 {
        self.way.seed
    }

    /// The number that an [`Order`] last had them remember, or 0.
    pub fn memory(&self) -> f64 {
        self.memory
    }

    /// Whether an [`Order`] has them stand still.
    pub fn is_standing(&self) -> bool {
        self.order.haste == 0.0
    }

    /// Where their feet are, as a cell and an offset that rounds alike anywhere in the world.
    pub fn position(&self) -> CellPoint {
        self.place
    }

    /// Whether they have gone in at a door and are out of sight.
    pub fn is_indoors(&self) -> bool {
        self.staying > 0.0 && self.way.indoors[usize::from(self.along > 0.0)]
    }

    fn obey(&mut self, order: Order) {
        self.order = order;
        self.memory = order.memory.unwrap_or(self.memory);
        if order.turns_round {
            self.speed = -self.speed;
        }
        if self.is_standing() {
            self.gaze = order.facing;
        }
    }

    fn step(&mut self, seconds: f64, ways: &dyn Ways) {
        self.before = self.along;
        if self.staying > 0.0 {
            self.staying -= seconds;
            if self.staying <= 0.0 {
                self.speed = self.speed.copysign(if self.along > 0.0 { -1.0 } else { 1.0 });
            }
            return;
        }
        if self.order.seconds <= 0.0 {
            let rng = Rng::new(self.rng.bits());
            self.obey(ways.steer(self, rng).unwrap_or(Order::walk(1.0)));
        }
        self.order.seconds -= seconds;
        let settling = if self.is_standing() { seconds } else { -seconds } / SETTLING;
        self.stillness = (self.stillness + settling).clamp(0.0, 1.0);
        if self.is_standing() {
            return;
        }
        let stride = self.speed * self.order.haste * seconds;
        self.along = (self.along + stride).clamp(0.0, self.way.length);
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
        let ahead = (chord.xz() * self.speed).normalize_or(DVec2::Y);
        let turn = self.gaze.map_or(0.0, |gaze| ahead.angle_to(gaze)) * self.stillness;
        (self.home.position() + self.way.point(along), (ahead.x.atan2(ahead.y) - turn).to_degrees())
    }
}

impl Placed for Person {
    fn place(&self) -> DVec3 {
        self.place.position()
    }

    fn fingerprint(&self) -> Fingerprint {
        let numbers = [
            self.along,
            self.speed,
            self.staying,
            self.order.seconds,
            self.order.haste,
            self.memory,
        ]
        .map(f64::to_bits);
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
    pub fn step(&mut self, seconds: f64) {
        let Some(ways) = self.ways.as_deref() else { return };
        self.people.running.values_mut().for_each(|person| person.step(seconds, ways));
    }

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
