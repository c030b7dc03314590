//! Who is near whom, for one tick.

use burgage_core::{
    CellPoint,
    glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles},
};
use rustc_hash::FxHashMap;

use super::Person;
use crate::{Thing, solid_box::SolidBox};

/// People heed what is within this many metres, and on their own level.
pub(super) const HEED: f64 = 2.0;
const LEVEL: f64 = 1.2;
/// They keep this many metres from the middle of another, and this many from anything else.
const APART: f64 = 0.5;
const CLEAR: f64 = 0.22;

pub(super) struct Throng<'a> {
    places: Vec<(CellPoint, bool)>,
    /// People by their numbers, in squares that are `HEED` wide.
    squares: FxHashMap<I64Vec2, Vec<usize>>,
    solids: &'a [(Thing, SolidBox)],
}

/// What is near one pedestrian, relative to where they stand.
#[derive(Default)]
pub(super) struct Neighbours {
    people: Vec<DVec2>,
    solids: Vec<SolidBox>,
}

fn square_of(place: CellPoint) -> I64Vec2 {
    (place.position().xz() / HEED).floor().as_i64vec2()
}

impl<'a> Throng<'a> {
    pub fn new<'p>(
        people: impl Iterator<Item = &'p Person>,
        solids: &'a [(Thing, SolidBox)],
    ) -> Self {
        let places = Vec::from_iter(people.map(|person| (person.position(), !person.is_indoors())));
        let mut squares = FxHashMap::<_, Vec<_>>::default();
        for (number, (place, _)) in places.iter().enumerate() {
            squares.entry(square_of(*place)).or_default().push(number);
        }
        Self { places, squares, solids }
    }

    /// Notes that someone has taken their step.
    pub fn follow(&mut self, number: usize, person: &Person) {
        self.places[number] = (person.position(), !person.is_indoors());
    }

    pub fn round(&self, number: usize) -> Neighbours {
        let own = self.places[number].0;
        let squares = (0..9).map(|at| square_of(own) + I64Vec2::new(at % 3 - 1, at / 3 - 1));
        let others = squares.filter_map(|square| self.squares.get(&square)).flatten();
        let others = others.filter(|&&other| other != number && self.places[other].1);
        let ways = others.map(|&other| {
            let (place, _) = self.places[other];
            own.to(place.moved(-place.local()).position()) + place.local()
        });
        let is_near = |way: &DVec3| way.y.abs() < LEVEL && way.xz().length() < HEED;
        let solids = self.solids.iter().filter_map(|&(_, mut solid)| {
            solid.pose.translation = own.to(solid.pose.translation);
            let is_near = solid.pose.translation.length() < solid.half.length() + 2.0 * HEED;
            (is_near && solid.bounds().distance(DVec3::Y * 0.5) < HEED).then_some(solid)
        });
        let solids =
            solids.filter(|it| it.bounds().max.y > 0.2 && it.bounds().min.y < 1.7).collect();
        Neighbours { people: ways.filter(is_near).map(|way| way.xz()).collect(), solids }
    }
}

impl Neighbours {
    /// The way from a point to each, and how far from it one keeps.
    fn seen_from(&self, point: DVec2) -> impl Iterator<Item = (DVec2, f64)> {
        let people = self.people.iter().map(move |&place| (place - point, APART));
        let at = point.extend(0.5).xzy();
        people.chain(self.solids.iter().map(move |solid| (solid.level_way_from(at).xz(), CLEAR)))
    }

    /// Whether there is room to appear.
    pub fn leave_room(&self) -> bool {
        self.seen_from(DVec2::ZERO).all(|(way, gap)| way.length() >= gap)
    }

    /// Whether a step keeps clear of all, or at least goes no nearer.
    pub fn allow(&self, step: DVec2) -> bool {
        let mut both = self.seen_from(DVec2::ZERO).zip(self.seen_from(step));
        both.all(|((now, gap), (then, _))| then.length() >= gap.min(now.length()))
    }

    /// The side to which to give way to the nearest thing ahead, if there is one: 1 is the right.
    pub fn dodge(&self, ahead: DVec2) -> Option<f64> {
        let relative = self
            .seen_from(DVec2::ZERO)
            .map(|(way, gap)| (ahead.dot(way), ahead.perp_dot(way), gap));
        let in_the_way =
            relative.filter(|&(along, aside, gap)| along > -0.3 && aside.abs() < gap + 0.1);
        let (_, aside, _) = in_the_way.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(if aside > 0.05 { -1.0 } else { 1.0 })
    }
}
