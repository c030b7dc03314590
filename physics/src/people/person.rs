use burgage_core::{
    CellPoint, Fingerprint, Rng,
    glam::{DVec2, DVec3, Vec3Swizzles},
};
use serde::{Deserialize, Serialize};

use super::{Order, Way, Ways, detours::Errand, throng::Neighbours};
use crate::{freezing::Placed, solid_box::SolidBox, words::point_words};

/// In metres a second.
const PACE: (f64, f64) = (1.05, 1.65);
/// Seconds spent at the end of a way.
const VISIT: (f64, f64) = (4.0, 25.0);
const PAUSE: (f64, f64) = (0.5, 3.0);
/// A pedestrian faces along the chord of this many metres of the way, and so rounds corners.
const TURNING: f64 = 1.0;
/// Seconds that it takes to fall into a standing pose, or out of it.
const SETTLING: f64 = 0.4;
/// They step up to this many metres aside of their way, at these speeds out and back.
const ASIDE: f64 = 0.55;
const SIDESTEP: (f64, f64) = (0.8, 0.25);
/// They keep to it for this many metres from an end that is indoors.
const DOORWAY: f64 = 2.0;
/// After this many seconds with no way on, they turn round.
const PATIENCE: f64 = 2.0;

/// A pedestrian.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Person {
    pub(super) home: CellPoint,
    pub(super) way: Way,
    pub(super) errand: Errand,
    place: CellPoint,
    pub(super) along: f64,
    /// How far they are to the right of their way, as it runs from its first point.
    aside: f64,
    /// Negative on the way back.
    pub(super) speed: f64,
    /// Seconds left to stay at an end, and those for which they have been held up.
    staying: f64,
    held_up: f64,
    rng: Rng,
    /// Its seconds count down.
    order: Order,
    memory: f64,
    /// From 0 in mid-stride to 1 at rest, and the way that they last faced at rest.
    pub(super) stillness: f64,
    gaze: Option<DVec2>,
    /// How far along they were a tick ago, and how far aside.
    pub(super) before: f64,
    aside_before: f64,
}

impl Person {
    pub(super) fn new(home: CellPoint, way: Way) -> Self {
        let mut rng = Rng::new(way.seed);
        let along = rng.range(0.0, way.length);
        let speed = rng.range(PACE.0, PACE.1) * if rng.chance(0.5) { 1.0 } else { -1.0 };
        // A square's people are not all asked about on one tick.
        let order = Order::walk(rng.range(0.1, 1.1));
        let (aside, staying, held_up, memory, stillness, gaze, aside_before) = Default::default();
        Self {
            home,
            place: home.moved(way.point(along)),
            errand: Errand::along(&way),
            way,
            along,
            aside,
            speed,
            staying,
            held_up,
            rng,
            order,
            memory,
            stillness,
            gaze,
            before: along,
            aside_before,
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

    /// The upright box round them.
    pub(crate) fn solid(&self) -> SolidBox {
        SolidBox::upright(self.place.position(), 0.22, 1.75)
    }

    /// Puts them on another way, this far along it.
    pub(super) fn take_way(&mut self, way: Way, along: f64) {
        (self.way, self.along, self.before) = (way, along, along);
        self.place = self.home.moved(self.point(along, self.aside));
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

    pub(super) fn step(&mut self, seconds: f64, ways: &dyn Ways, neighbours: &Neighbours) {
        (self.before, self.aside_before) = (self.along, self.aside);
        if self.staying > 0.0 {
            if self.staying > seconds || !self.is_indoors() || neighbours.leave_room() {
                self.staying -= seconds;
            }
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
        let stands = self.is_standing() || self.errand.is_in_doubt();
        let settling =
            if stands || self.held_up > SETTLING { seconds } else { -seconds } / SETTLING;
        self.stillness = (self.stillness + settling).clamp(0.0, 1.0);
        if stands {
            return;
        }
        self.stride(seconds, neighbours);
        if self.held_up == 0.0 && (self.along == 0.0 || self.along == self.way.length) {
            let indoors = self.way.indoors[usize::from(self.along > 0.0)];
            let (least, most) = if indoors { VISIT } else { PAUSE };
            self.staying = self.rng.range(least, most);
        }
    }

    /// Goes on and gives way, or does whichever of the two there is room for.
    fn stride(&mut self, seconds: f64, neighbours: &Neighbours) {
        let sense = self.speed.signum();
        let on = (self.along + self.speed * self.order.haste * seconds).clamp(0.0, self.way.length);
        let from_door = self.distance_from_indoors().map_or(ASIDE, |left| (left - DOORWAY) * 0.4);
        let most = from_door.clamp(0.0, ASIDE);
        let over = match neighbours.dodge(self.direction(self.along) * sense) {
            Some(side) => self.aside + side * sense * SIDESTEP.0 * seconds,
            None => (self.aside.abs() - SIDESTEP.1 * seconds).max(0.0).copysign(self.aside),
        };
        let (here, over) = (self.point(self.along, self.aside), over.clamp(-most, most));
        let mut steps = [(on, over), (on, self.aside), (self.along, over)].into_iter();
        let step =
            steps.find(|&(along, aside)| neighbours.allow((self.point(along, aside) - here).xz()));
        (self.along, self.aside) = step.unwrap_or((self.along, self.aside));
        self.place = self.home.moved(self.point(self.along, self.aside));
        self.held_up = if self.along == on { 0.0 } else { self.held_up + seconds };
        // Of two who block each other, the quicker gives up first.
        if self.held_up * self.speed.abs() > PATIENCE * PACE.0 {
            (self.speed, self.held_up) = (-self.speed, seconds);
        }
    }

    /// How far they are from an indoor end of their way, if it has one.
    pub(crate) fn distance_from_indoors(&self) -> Option<f64> {
        let ends = [self.along, self.way.length - self.along].into_iter().zip(self.way.indoors);
        ends.filter_map(|(distance, indoors)| indoors.then_some(distance)).min_by(f64::total_cmp)
    }

    /// The way that their way runs, at a distance along it.
    fn direction(&self, along: f64) -> DVec2 {
        let chord = self.way.point(along + TURNING / 2.0) - self.way.point(along - TURNING / 2.0);
        chord.xz().normalize_or(DVec2::Y)
    }

    /// A point beside their way, relative to their home.
    fn point(&self, along: f64, aside: f64) -> DVec3 {
        let offset = if aside == 0.0 { DVec2::ZERO } else { self.direction(along).perp() * aside };
        self.way.point(along) + offset.extend(0.0).xzy()
    }

    /// Their feet and the yaw in degrees that turns +Z the way they face, at a distance along and
    /// `blend` of the way through the last tick.
    pub(super) fn stance(&self, along: f64, blend: f64) -> (DVec3, f64) {
        let ahead = self.direction(along) * self.speed.signum();
        let gaze = self.gaze.filter(|_| self.held_up == 0.0);
        let turn = gaze.map_or(0.0, |gaze| ahead.angle_to(gaze)) * self.stillness;
        let feet = self.point(along, self.aside_before + (self.aside - self.aside_before) * blend);
        (self.home.position() + feet, (ahead.x.atan2(ahead.y) - turn).to_degrees())
    }
}

impl Placed for Person {
    fn place(&self) -> DVec3 {
        self.place.position()
    }

    fn fingerprint(&self) -> Fingerprint {
        let Order { seconds, haste, .. } = self.order;
        let numbers =
            [self.along, self.speed, self.staying, self.held_up, seconds, haste, self.memory];
        let words = point_words(self.place).chain(numbers.map(f64::to_bits));
        Fingerprint::of_words(words.chain([self.rng.clone().bits()]))
    }
}
