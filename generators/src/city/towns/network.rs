//! A town's streets as a graph.

use std::collections::BTreeMap;

use glam::DVec2;
use smallvec::SmallVec;

use super::{Block, StreetKind};
use crate::city::{
    plane::{Rect, nearest_on, sides},
    style::StreetsStyle,
};

/// Corners nearer than this are one junction.
const SAME_PLACE: f64 = 0.01;
/// From the kerb of a cross street to the middle of a crossing, which clears the rounded corner.
const CROSSING_SETBACK: f64 = 5.0;

/// Junctions and the streets between them, relative to the town's centre.
pub(in crate::city) struct Network {
    pub junctions: Vec<Junction>,
    pub segments: Vec<Segment>,
    /// The segments round each block.
    pub around: Vec<SmallVec<[usize; 8]>>,
}

pub(in crate::city) struct Junction {
    pub place: DVec2,
    pub segments: SmallVec<[usize; 4]>,
}

/// A street from one junction to the next.
pub(in crate::city) struct Segment {
    pub junctions: [usize; 2],
    pub ends: [DVec2; 2],
    pub kind: StreetKind,
    /// The block on the side of `perp()`, and the one opposite.
    pub blocks: [usize; 2],
    /// How far from each end people cross, clear of the junction.
    pub setbacks: [f64; 2],
}

impl Segment {
    pub fn length(&self) -> f64 {
        self.ends[0].distance(self.ends[1])
    }

    pub fn direction(&self) -> DVec2 {
        (self.ends[1] - self.ends[0]).normalize()
    }

    /// The distances along it of its two crossings, unless it is too short to have any.
    pub fn crossings(&self) -> Option<[f64; 2]> {
        let (first, last) = (self.setbacks[0], self.length() - self.setbacks[1]);
        (last - first > 6.0).then_some([first, last])
    }

    /// The point so far along it and so far aside, towards its first block.
    pub fn point(&self, along: f64, aside: f64) -> DVec2 {
        self.ends[0] + self.direction().rotate(DVec2::new(along, aside))
    }

    pub fn other_end(&self, junction: usize) -> usize {
        self.junctions[usize::from(self.junctions[0] == junction)]
    }
}

impl Network {
    pub(super) fn new(blocks: &[Block], widths: &StreetsStyle) -> Self {
        let places =
            Places::new(blocks.iter().flat_map(|block| block.cell.corners.iter().copied()));
        let junction = |&place| Junction { place, segments: SmallVec::new() };
        let mut network = Self {
            junctions: places.all.iter().map(junction).collect(),
            segments: Vec::new(),
            around: vec![SmallVec::new(); blocks.len()],
        };
        for (index, block) in blocks.iter().enumerate() {
            for ((a, b), kind) in sides(&block.cell.corners).zip(&block.cell.streets) {
                let Some(kind) = *kind else { continue };
                for pair in places.along(a, b).windows(2) {
                    network.border(index, [pair[0], pair[1]], kind);
                }
            }
        }
        for index in 0..network.segments.len() {
            network.segments[index].setbacks =
                [0, 1].map(|end| network.setback(index, end, widths));
        }
        network
    }

    /// Notes that a block lies along a segment, which its neighbour may already have made.
    fn border(&mut self, block: usize, junctions: [usize; 2], kind: StreetKind) {
        let mut known = self.junctions[junctions[0]].segments.iter().copied();
        let twin = known.find(|&i| self.segments[i].other_end(junctions[0]) == junctions[1]);
        let index = twin.unwrap_or(self.segments.len());
        self.around[block].push(index);
        if twin.is_some() {
            self.segments[index].blocks[1] = block;
            return;
        }
        junctions.iter().for_each(|&end| self.junctions[end].segments.push(index));
        let ends = junctions.map(|end| self.junctions[end].place);
        self.segments.push(Segment {
            junctions,
            ends,
            kind,
            blocks: [block; 2],
            setbacks: [0.0; 2],
        });
    }

    fn setback(&self, index: usize, end: usize, widths: &StreetsStyle) -> f64 {
        let own = &self.segments[index];
        let junction = &self.junctions[own.junctions[end]];
        let away = |segment: &Segment| {
            let far = self.junctions[segment.other_end(own.junctions[end])].place;
            (far - junction.place).normalize()
        };
        let half = |segment: &Segment| widths.of(segment.kind).carriageway / 2.0;
        let others = junction.segments.iter().filter(|&&i| i != index).map(|&i| &self.segments[i]);
        let corner = |other: &Segment| {
            let (cos, sin) = (away(own).dot(away(other)), away(own).perp_dot(away(other)).abs());
            if cos < -0.85 {
                0.0
            } else {
                (half(other) + half(own) * cos) / sin.max(0.4) + 3.0 * cos.max(0.0)
            }
        };
        // A street that ends at the town's edge may meet it at a slant.
        others.map(corner).reduce(f64::max).unwrap_or(2.0 * half(own)) + CROSSING_SETBACK
    }

    /// The segment nearest to a point among those that `wanted` accepts, and the place on it.
    pub fn nearest(
        &self,
        point: DVec2,
        wanted: impl Fn(&Segment) -> bool,
    ) -> Option<(usize, DVec2)> {
        let segments = self.segments.iter().enumerate().filter(|(_, segment)| wanted(segment));
        segments
            .map(|(i, segment)| (i, nearest_on(segment.ends[0], segment.ends[1], point)))
            .min_by(|a, b| a.1.distance_squared(point).total_cmp(&b.1.distance_squared(point)))
    }
}

/// Distinct points, in square buckets.
struct Places {
    all: Vec<DVec2>,
    buckets: BTreeMap<[i32; 2], SmallVec<[usize; 6]>>,
}

impl Places {
    fn new(points: impl Iterator<Item = DVec2>) -> Self {
        let mut places = Self { all: Vec::new(), buckets: BTreeMap::new() };
        for point in points {
            if places.along(point, point).is_empty() {
                places.buckets.entry(bucket(point)).or_default().push(places.all.len());
                places.all.push(point);
            }
        }
        places
    }

    /// The places on the line from `a` to `b`, in order.
    fn along(&self, a: DVec2, b: DVec2) -> SmallVec<[usize; 6]> {
        let area = Rect::of_points([a, b]).grown(SAME_PLACE);
        let (low, high) = (bucket(area.min), bucket(area.max));
        let buckets =
            (low[0]..=high[0]).flat_map(|x| self.buckets.range([x, low[1]]..=[x, high[1]]));
        let mut found: SmallVec<[usize; 6]> = buckets
            .flat_map(|(_, places)| places.iter().copied())
            .filter(|&i| nearest_on(a, b, self.all[i]).distance(self.all[i]) < SAME_PLACE)
            .collect();
        found.sort_by(|&i, &j| {
            self.all[i].distance_squared(a).total_cmp(&self.all[j].distance_squared(a))
        });
        found
    }
}

fn bucket(point: DVec2) -> [i32; 2] {
    (point / 128.0).floor().as_ivec2().to_array()
}
