//! How ways draw the natural ground to their own height.

use glam::{DVec2, DVec3, FloatExt, Vec3Swizzles};

use super::{
    road::{Stretch, Support},
    way::{Structure, Traffic, Way},
};
use crate::{
    land::cover::Spot,
    polygon::{Rect, Segment},
};

/// How far from its edge a street shapes the ground, and a road, in metres.
pub(crate) const STREET_SWAY: f64 = 70.0;
const ROAD_SWAY: f64 = 44.0;
/// The same for the close-set ways of a map, and for a shore.
const SHORT_SWAY: f64 = 14.0;
/// A sweeping way's surface draws others to it this far beyond its edge, if it is this near in height.
const BLEND_REACH: f64 = 2.5;
const BLEND_GAP: f64 = 1.6;
/// Verges are found by squares of about this side, up to so many in a row.
const CELL: f64 = 24.0;
const MOST_CELLS: usize = 64;
/// The ground keeps this far below the surface of a road's bridge.
const UNDER_DECK: f64 = 0.6;

/// The strip that a way or a stretch of road takes, with the height of the ground at its edge.
#[derive(Clone, Copy)]
pub(crate) struct Verge {
    line: Segment,
    /// Its run over the square of its length.
    per_run: DVec2,
    half_width: f64,
    /// The shares of its length between which it slopes, and the heights there.
    ramp: [f64; 2],
    heights: [f64; 2],
    sway: f64,
    /// The many short stretches of a road count for less each.
    weight: f64,
    is_bridge: bool,
    /// How strongly its surface draws those that it meets, and how far that lies below `heights`.
    pull: f64,
    sunk: f64,
    /// All that it shapes.
    pub reach: Rect,
}

fn per_run(line: Segment) -> DVec2 {
    (line.to - line.from) / line.from.distance_squared(line.to).max(1e-12)
}

impl Verge {
    /// How far along it is nearest to a point, from 0 to 1, and the square of the distance there.
    #[inline]
    fn nearest(&self, point: DVec2) -> (f64, f64) {
        let off = point - self.line.from;
        let share = off.dot(self.per_run).clamp(0.0, 1.0);
        (share, off.distance_squared((self.line.to - self.line.from) * share))
    }

    /// Of a way with kerbs of some height, whose town has its centre at `centre`.
    pub fn of_way(way: &Way, kerb: f64, centre: DVec2) -> Option<Self> {
        let (line, half_width) = (way.line().moved(centre), way.section.half());
        let (is_bridge, sweeps) = (way.structure == Structure::Bridge, way.sweep.is_some());
        let sway = if sweeps { SHORT_SWAY } else { STREET_SWAY };
        let sunk = if sweeps && is_bridge { -UNDER_DECK } else { kerb };
        (way.structure != Structure::Tunnel).then(|| Self {
            line,
            per_run: per_run(line),
            half_width,
            ramp: way.ramp().map_or([0.0, 1.0], |ramp| ramp.map(|along| along / way.length())),
            heights: way.heights.map(|height| height + sunk),
            sway,
            weight: 1.0,
            is_bridge,
            pull: match way.traffic {
                _ if !sweeps || way.structure == Structure::Steps => 0.0,
                Traffic::Foot => 1.0,
                Traffic::Road | Traffic::Rail => 2.0 * way.section.carriageway,
            },
            sunk,
            reach: line.bounds().grown(half_width + sway),
        })
    }

    /// Of the top of a bank.
    pub fn of_shore([from, to]: [DVec3; 2]) -> Self {
        let line = Segment::new(from.xz(), to.xz());
        Self {
            line,
            per_run: per_run(line),
            half_width: 0.0,
            ramp: [0.0, 1.0],
            heights: [from.y, to.y],
            sway: 2.0 * SHORT_SWAY,
            weight: 0.1,
            is_bridge: false,
            pull: 0.0,
            sunk: 0.0,
            reach: line.bounds().grown(2.0 * SHORT_SWAY),
        }
    }

    pub fn of_stretch(stretch: &Stretch) -> Self {
        let (line, half_width) = (stretch.line(), stretch.section.half());
        let is_bridge = stretch.support != Support::Ground;
        Self {
            line,
            per_run: per_run(line),
            half_width,
            ramp: [0.0, 1.0],
            heights: stretch.ends.map(|end| end.y - if is_bridge { UNDER_DECK } else { 0.0 }),
            sway: ROAD_SWAY,
            weight: 0.12,
            is_bridge,
            pull: 0.0,
            sunk: 0.0,
            reach: line.bounds().grown(half_width + ROAD_SWAY),
        }
    }
}

/// The verges that shape an area, found by place.
#[derive(Clone, Default)]
pub(crate) struct Verges {
    list: Vec<Verge>,
    /// The least corner of the cells, how many there are to a metre, and how many in a row.
    corner: DVec2,
    per_metre: f64,
    row: usize,
    /// Those of a cell lie in `numbers` from its start to the next one's. One more has them all.
    starts: Vec<u32>,
    numbers: Vec<u32>,
}

impl Verges {
    pub fn new(all: impl Iterator<Item = Verge>, area: Rect) -> Self {
        let list = Vec::from_iter(all.filter(|verge| verge.reach.touches(area)));
        let side = area.size().max_element();
        let row = ((side / CELL) as usize + 1).min(MOST_CELLS).min(list.len() / 2 + 1);
        let (cell, mut entries) = ((side + 1.0) / row as f64, Vec::with_capacity(8 * list.len()));
        for (number, verge) in (0..).zip(&list) {
            let index =
                |at: DVec2| ((at - area.min) / cell).as_usizevec2().min([row - 1; 2].into());
            let [low, high] = [verge.reach.min, verge.reach.max].map(index);
            let most = verge.half_width + verge.sway + 0.71 * cell;
            for (x, z) in (low.y..=high.y).flat_map(|z| (low.x..=high.x).map(move |x| (x, z))) {
                let middle = area.min + (DVec2::new(x as f64, z as f64) + 0.5) * cell;
                if verge.nearest(middle).1 < most * most {
                    entries.push(((z * row + x) as u32, number));
                }
            }
            entries.push(((row * row) as u32, number));
        }
        // A counting sort, which leaves each cell's in order.
        let (mut starts, mut numbers) = (vec![0; row * row + 2], vec![0; entries.len()]);
        entries.iter().for_each(|&(cell, _)| starts[cell as usize] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        for &(cell, number) in entries.iter().rev() {
            starts[cell as usize] -= 1;
            numbers[starts[cell as usize] as usize] = number;
        }
        Self { list, corner: area.min, per_metre: cell.recip(), row, starts, numbers }
    }

    pub fn narrowed(&self, area: Rect) -> Self {
        Self::new(self.list.iter().copied(), area)
    }

    fn over(&self, point: DVec2) -> impl Iterator<Item = &Verge> {
        let at = (point - self.corner) * self.per_metre;
        let is_on = at.min_element() >= 0.0 && at.max_element() < self.row as f64;
        let cell = if is_on { at.y as usize * self.row + at.x as usize } else { self.row.pow(2) };
        let own = self.starts.get(cell..cell + 2).map_or(0..0, |it| it[0] as usize..it[1] as usize);
        self.numbers[own].iter().map(|&number| &self.list[number as usize])
    }

    /// The height of the carriageway at a point of a sweeping way, whose `own` slope gives about
    /// that. Ways that overlap get the same answer, so there is no step between them.
    pub fn surface(&self, point: DVec2, own: f64) -> f64 {
        let (mut lift, mut weights) = (0.0, 1e-9);
        for verge in self.over(point).filter(|verge| verge.pull > 0.0) {
            let nearness = 1.0 - verge.line.distance(point) / (verge.half_width + BLEND_REACH);
            if nearness <= 0.0 {
                continue;
            }
            // Its slope carries on past its ends, as its neighbours' does.
            let (run, [first, last]) = (verge.line.to - verge.line.from, verge.ramp);
            let share = run.dot(point - verge.line.from) / run.length_squared();
            let spare = (BLEND_REACH / run.length()).min(1.0);
            let share = share.clamp(
                if first == 0.0 { -spare } else { first },
                if last == 1.0 { 1.0 + spare } else { last },
            );
            let height =
                f64::lerp(verge.heights[0], verge.heights[1], (share - first) / (last - first));
            let above = height - verge.sunk - own;
            if above.abs() < BLEND_GAP {
                let weight = verge.pull * (nearness * nearness) * (nearness * nearness);
                (lift, weights) = (lift + weight * above, weights + weight);
            }
        }
        own + lift / weights
    }

    /// The natural ground at a point, blended with the heights of the verges near it. At the edge of
    /// one it is that one's height. Water is left as it is, so that banks meet it as walls.
    pub fn graded(&self, natural: Spot, point: DVec2, water_table: f64) -> Spot {
        let (mut lift, mut weights, mut from_road) = (0.0, 1.0, f64::MAX);
        let mut ceiling = f64::MAX;
        for verge in self.over(point) {
            let ((share, squared), most) = (verge.nearest(point), verge.half_width + verge.sway);
            if squared >= most * most {
                continue;
            }
            let distance = squared.sqrt() - verge.half_width;
            let climbed =
                ((share - verge.ramp[0]) / (verge.ramp[1] - verge.ramp[0])).clamp(0.0, 1.0);
            let level = f64::lerp(verge.heights[0], verge.heights[1], climbed);
            let above = level - natural.height;
            if verge.is_bridge && distance < 0.5 {
                ceiling = ceiling.min(level);
            }
            from_road = from_road.min(distance);
            // A bridge only cuts down what would come through its deck.
            if !verge.is_bridge || above < 0.0 {
                let nearness = (verge.sway - distance) / distance.max(0.02);
                let weight = verge.weight * nearness * nearness;
                (lift, weights) = (lift + weight * above, weights + weight);
            }
        }
        let dryness = (natural.height - water_table).smoothstep(-0.5, 2.0);
        Spot {
            height: ceiling.min(natural.height + dryness * lift / weights),
            from_road,
            ..natural
        }
    }
}
