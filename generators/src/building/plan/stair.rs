use burgage_core::Frame;
use glam::{DVec2, DVec3};

use super::walk::Passage;
use crate::{
    kinds::StairKind,
    polygon::{Axes, Rect, Ring, raised},
};

/// No step is higher than this.
const MAX_RISER: f64 = 0.19;
/// The depth of a step.
const GOING: f64 = 0.26;
/// The rise of a ramp in each metre.
const RAMP: f64 = 0.18;
/// The space between two flights, in which the railing stands.
const GAP: f64 = 0.1;
/// The width of the way past a straight flight, and the depth of the floor at its head.
const PASSAGE: f64 = 1.15;
/// Half the angle of a spiral's turn that is level with the floor, in radians.
const PLATFORM: f64 = 0.44;

/// The sizes of a stair that can climb every storey of a building.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StairSize {
    pub(crate) kind: StairKind,
    /// The hole in each floor: across, and away from the landing.
    pub(crate) hole: DVec2,
    /// From the landing's edge to the walls round the stair, passages included.
    pub(crate) block: DVec2,
}

impl StairSize {
    pub(crate) fn new(kind: StairKind, flight_width: f64, tallest_storey: f64) -> Self {
        let risers = risers(tallest_storey) as f64;
        let hole = match kind {
            StairKind::Straight => DVec2::new(flight_width + GAP, (risers - 1.0) * GOING),
            StairKind::DogLeg => {
                DVec2::new(2.0 * flight_width + GAP, (risers / 2.0 - 1.0) * GOING + flight_width)
            }
            StairKind::Ramp => DVec2::new(flight_width + GAP, tallest_storey / RAMP),
            StairKind::Spiral => DVec2::splat((risers * 0.135).max(2.16)),
        };
        Self { kind, hole, block: if kind == StairKind::Straight { hole + PASSAGE } else { hole } }
    }

    /// A dog-leg or a spiral between two walls, unless they are too near or too far apart.
    pub(crate) fn as_wide_as(kind: StairKind, width: f64, tallest_storey: f64) -> Option<Self> {
        let size = Self::new(kind, (width - GAP) / 2.0, tallest_storey);
        let hole = if kind == StairKind::Spiral { DVec2::splat(width) } else { size.hole };
        ((1.9..3.7).contains(&width) && size.hole.x < width + 1e-9).then_some(Self {
            kind,
            hole,
            block: hole,
        })
    }
}

/// Where a stair rises through all floors. Its own coordinates begin at a corner on the landing's
/// edge, with `u` along that edge and `v` away from the landing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Well {
    pub(crate) size: StairSize,
    pub(crate) axes: Axes,
    /// Its origin, measured along the axes.
    pub(crate) corner: DVec2,
}

impl Well {
    pub(crate) fn hole(&self) -> Rect {
        Rect { axes: self.axes, min: self.corner, max: self.corner + self.size.hole }
    }

    /// Its own frame, within the plan's.
    pub(crate) fn frame(&self) -> Frame {
        Frame::at(raised(self.point(DVec2::ZERO), 0.0)).with_yaw(self.axes.yaw())
    }

    fn point(&self, own: DVec2) -> DVec2 {
        self.axes.point(self.corner.x + own.x, self.corner.y + own.y)
    }

    /// Where a spiral's radius at an angle from the landing meets the walls.
    fn rim(&self, angle: f64) -> DVec2 {
        let ray = ray(angle);
        self.size.hole / 2.0 * (1.0 + ray / ray.abs().max_element())
    }

    fn sector(&self, start: f64, end: f64) -> Ring {
        let corners = (0..5).map(|k| (0.25 + 0.5 * f64::from(k)) * std::f64::consts::PI);
        let between = corners.filter(|&angle| start + 0.01 < angle && angle < end - 0.01);
        let rim = [start].into_iter().chain(between).chain([end]).map(|angle| self.rim(angle));
        [self.size.hole / 2.0].into_iter().chain(rim).collect()
    }
}

/// The way up from one floor to the next.
#[derive(Clone, Debug)]
pub struct Stair {
    pub(crate) well: Well,
    pub(crate) floor: usize,
    pub(crate) is_below: bool,
    pub(crate) level: f64,
    pub(crate) rise: f64,
    pub(crate) rooms: (usize, usize),
    pub(crate) is_last: bool,
}

impl Stair {
    /// The one that a report describes, unless no stair is like that.
    pub(crate) fn in_hole(
        kind: StairKind,
        [first, second, third, _]: [DVec2; 4],
        [level, top]: [f64; 2],
        rooms: (usize, usize),
    ) -> Option<Self> {
        let axes = Axes { u: (second - first).try_normalize()? };
        let (corner, hole) = (axes.measure(first), axes.measure(third - first));
        let well = Well { size: StairSize { kind, hole, block: hole }, axes, corner };
        // Reports round to millimetres, which must not add a pair of steps.
        let rise = Some(top - level - 1e-3).filter(|rise| (1.0..100.0).contains(rise))?;
        Some(Self { well, floor: 0, is_below: false, level, rise, rooms, is_last: false })
    }

    pub(crate) fn passage(&self) -> Passage {
        Passage { from: Some(self.rooms.0), to: self.rooms.1, line: self.walking_line() }
    }

    /// Its shape.
    pub fn kind(&self) -> StairKind {
        self.well.size.kind
    }

    /// The floor at its foot.
    pub fn floor(&self) -> usize {
        self.floor
    }

    /// The same as its floor, but −1 for the stair from a basement.
    pub fn storey(&self) -> i32 {
        self.floor as i32 - i32::from(self.is_below)
    }

    /// The rooms at its foot and its head.
    pub fn rooms(&self) -> (usize, usize) {
        self.rooms
    }

    /// The height of each step, which is 0 on a ramp.
    pub fn riser(&self) -> f64 {
        if self.kind() == StairKind::Ramp { 0.0 } else { self.rise / risers(self.rise) as f64 }
    }

    /// The hole in the floor above.
    pub fn outline(&self) -> [DVec2; 4] {
        self.well.hole().corners()
    }

    /// The outline and the level of each step and landing, in climbing order. A ramp is given as steps.
    pub fn treads(&self) -> Vec<(Vec<DVec2>, f64)> {
        let in_plan = |ring: Ring| ring.into_iter().map(|own| self.well.point(own)).collect();
        self.own_treads().into_iter().map(|(ring, level)| (in_plan(ring), level)).collect()
    }

    /// The line that one walks, from the floor before its foot to the floor past its head.
    pub fn walking_line(&self) -> Vec<DVec3> {
        const CLEAR: f64 = 0.55;
        let (hole, run) = (self.well.size.hole, self.run());
        let middle = self.flight_width() / 2.0;
        let line = match self.kind() {
            StairKind::Ramp => {
                let ends = [(-CLEAR, 0.0), (0.0, 0.0), (run, 1.0), (run + CLEAR, 1.0)];
                ends.map(|(v, share)| (middle, v, share)).into()
            }
            StairKind::Straight => {
                vec![(middle, -CLEAR, 0.0), (middle, run, 1.0), (middle, run + CLEAR, 1.0)]
            }
            StairKind::DogLeg => vec![
                (middle, -CLEAR, 0.0),
                (middle, run, 0.5),
                (middle, run + middle, 0.5),
                (hole.x - middle, run + middle, 0.5),
                (hole.x - middle, run + GOING, 0.5),
                (hole.x - middle, 0.0, 1.0),
                (hole.x - middle, -CLEAR, 1.0),
            ],
            StairKind::Spiral => {
                let count = risers(self.rise);
                let on_tread = |step: usize| {
                    let angle = self.turn(step as f64 - 0.5).clamp(0.0, std::f64::consts::TAU);
                    let at = hole / 2.0 + ray(angle) * (hole.x / 2.0 - 0.42);
                    (at.x, at.y, step as f64 / count as f64)
                };
                let [foot, head] = [0.0, 1.0].map(|share| (hole.x / 2.0, -CLEAR, share));
                [foot].into_iter().chain((0..=count).map(on_tread)).chain([head]).collect()
            }
        };
        line.into_iter().map(|point| self.in_plan(point)).collect()
    }

    /// The foot line of each railing beside it and round its hole.
    pub fn railings(&self) -> Vec<[DVec3; 2]> {
        let (hole, run) = (self.well.size.hole, self.run());
        let (side, step) = (self.flight_width() + GAP / 2.0, self.riser() / self.rise);
        let (mut rails, guard) = match self.kind() {
            StairKind::Straight => {
                let (slope, edge) = ((side, 0.0, step), (side, 0.0, 1.0));
                (vec![[slope, (side, run, 1.0)], [edge, (side, run, 1.0)]], [(0.0, 0.0, 1.0), edge])
            }
            StairKind::Ramp => {
                let sides = |u| [[(u, 0.0, 0.0), (u, run, 1.0)], [(u, 0.0, 1.0), (u, run, 1.0)]];
                (
                    [sides(0.04), sides(hole.x - 0.04)].concat(),
                    [(0.0, 0.0, 1.0), (hole.x, 0.0, 1.0)],
                )
            }
            StairKind::DogLeg => {
                let (up, back) = (side - 0.02, side + 0.02);
                let first = [(up, 0.0, step), (up, run, 0.5)];
                let second = [(back, run, 0.5 + step), (back, 0.0, 1.0)];
                (vec![first, second], [(0.0, 0.0, 1.0), (side, 0.0, 1.0)])
            }
            StairKind::Spiral => {
                let count = risers(self.rise);
                let on_rim = |k: usize| {
                    let at = hole / 2.0 + ray(self.turn(k as f64)) * (hole.x / 2.0 - 0.03);
                    (at.x, at.y, (k + 1) as f64 * step)
                };
                let mut rails: Vec<_> =
                    (2..count - 3).map(|k| [on_rim(k), on_rim(k + 1)]).collect();
                let edge = (self.well.rim(PLATFORM).x, 0.0, 1.0);
                if self.is_last {
                    rails.push([edge, (hole.x, 0.0, 1.0)]);
                }
                (rails, [(hole.x / 2.0, hole.y / 2.0, 1.0), edge])
            }
        };
        rails.extend(self.is_last.then_some(guard));
        rails.into_iter().map(|ends| ends.map(|point| self.in_plan(point))).collect()
    }

    /// The treads in the well's own coordinates.
    pub(crate) fn own_treads(&self) -> Vec<(Ring, f64)> {
        let (count, hole) = (risers(self.rise), self.well.size.hole);
        let (width, run) = (self.flight_width(), self.run());
        let rect = |u: [f64; 2], v: [f64; 2]| {
            let (min, max) = (DVec2::new(u[0], v[0]), DVec2::new(u[1], v[1]));
            Rect::new(min, max).corners().to_vec()
        };
        let goings = |first: usize, going: f64| [first, first + 1].map(|k| k as f64 * going);
        let tread = |step: usize| match self.kind() {
            StairKind::Straight | StairKind::Ramp => {
                rect([0.0, hole.x], goings(step - 1, run / (count - 1) as f64))
            }
            StairKind::DogLeg => match step.cmp(&(count / 2)) {
                std::cmp::Ordering::Less => rect([0.0, width + GAP / 2.0], goings(step - 1, GOING)),
                std::cmp::Ordering::Equal => rect([0.0, hole.x], [run, hole.y]),
                std::cmp::Ordering::Greater => {
                    rect([width + GAP / 2.0, hole.x], goings(count - 1 - step, GOING))
                }
            },
            StairKind::Spiral if step == count => self.well.sector(-PLATFORM, PLATFORM),
            StairKind::Spiral => {
                self.well.sector(self.turn(step as f64 - 1.0), self.turn(step as f64))
            }
        };
        let last = if self.kind() == StairKind::Spiral { count } else { count - 1 };
        (1..=last)
            .map(|step| (tread(step), self.level + self.rise / count as f64 * step as f64))
            .collect()
    }

    fn flight_width(&self) -> f64 {
        let flights = if self.kind() == StairKind::DogLeg { 2.0 } else { 1.0 };
        (self.well.size.hole.x - GAP) / flights
    }

    /// The length of one flight.
    fn run(&self) -> f64 {
        match self.kind() {
            StairKind::DogLeg => (risers(self.rise) / 2 - 1) as f64 * GOING,
            _ => self.well.size.hole.y,
        }
    }

    /// The angle of a spiral after some treads.
    fn turn(&self, treads: f64) -> f64 {
        let sweep = std::f64::consts::TAU - 2.0 * PLATFORM;
        PLATFORM + sweep * treads / (risers(self.rise) - 1) as f64
    }

    fn in_plan(&self, (u, v, share): (f64, f64, f64)) -> DVec3 {
        raised(self.well.point(DVec2::new(u, v)), self.level + self.rise * share)
    }
}

/// An even number, so that a dog-leg's flights match.
fn risers(rise: f64) -> usize {
    2 * (rise / (2.0 * MAX_RISER) - 1e-9).ceil() as usize
}

/// The direction from a spiral's post, at an angle from the landing.
fn ray(angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    DVec2::new(sin, -cos)
}
