//! A face's outline laid flat, as linked corners in the order of a sweep.

use glam::{DVec3, I64Vec2};

use super::lines::Segment;
use crate::solid::grid::MeshPoint;

/// How far rounding can move a vertex from a segment, in mesh steps.
pub(super) const ROUNDING: f64 = 2.0;

const NONE: u32 = u32::MAX;

/// A mesh point seen along an axis, ordered by u and then v. The low bits tell apart the points
/// that differ by a few steps along that axis alone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Flat(u64);

impl Flat {
    /// Looks along the axis nearest to a normal, from the side that it points to.
    pub fn projection(normal: DVec3) -> impl Fn(MeshPoint) -> Self + Copy {
        let w = normal.abs().max_position();
        let (u, v) = ((w + 1) % 3, (w + 2) % 3);
        let (u, v) = if normal[w] > 0.0 { (u, v) } else { (v, u) };
        let mut weights = [1; 3];
        (weights[u], weights[v]) = (1 << 39, 1 << 14);
        let mut masks = MeshPoint::splat(-1);
        masks[w] = (1 << 14) - 1;
        move |point| {
            let [x, y, z] = (point & masks).to_array().map(|value| value as u64);
            Self(x * weights[0] + y * weights[1] + z * weights[2])
        }
    }

    pub fn uv(self) -> I64Vec2 {
        I64Vec2::new((self.0 >> 39) as i64, (self.0 >> 14 & 0x1ff_ffff) as i64)
    }
}

/// 1 if three points run anticlockwise, −1 if clockwise, and 0 if rounding could hide which.
#[inline]
pub(super) fn bend([a, b, c]: [Flat; 3]) -> i8 {
    let [a, b, c] = [a.uv(), b.uv(), c.uv()];
    let area = (b - a).perp_dot(c - a);
    let doubt = (a.max(b).max(c) - a.min(b).min(c)).element_sum();
    i8::from(area > doubt) - i8::from(area < -doubt)
}

/// A corner of the outline, and the segment that leaves it.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub at: Flat,
    pub to: Flat,
    pub vertex: u32,
    pub next: u32,
    pub previous: u32,
}

impl Corner {
    fn is_beside(&self, point: Flat) -> bool {
        self.at.uv().chebyshev_distance(point.uv()) <= 1
    }

    /// About how far a point is on the face's side of the segment, in mesh steps.
    pub fn depth_of(&self, point: Flat) -> f64 {
        let along = self.to.uv() - self.at.uv();
        along.perp_dot(point.uv() - self.at.uv()) as f64 / along.abs().max_element().max(1) as f64
    }
}

#[derive(Default)]
pub(super) struct Corners(pub Vec<Corner>);

impl Corners {
    /// Takes in an outline, and lists its distinct points in `vertices`.
    pub fn load(&mut self, normal: DVec3, outline: &[Segment], vertices: &mut Vec<MeshPoint>) {
        let flat = Flat::projection(normal);
        self.0.clear();
        self.0.extend((0..).zip(outline).map(|(vertex, &[from, to])| Corner {
            at: flat(from),
            to: flat(to),
            vertex,
            next: NONE,
            previous: NONE,
        }));
        self.0.sort_unstable_by_key(|corner| corner.at);
        for together in self.0.chunk_by_mut(|a, b| a.at == b.at) {
            vertices.push(outline[together[0].vertex as usize][0]);
            together.iter_mut().for_each(|corner| corner.vertex = vertices.len() as u32 - 1);
        }
        if vertices.len() < self.0.len() {
            self.cancel_opposites();
        }
        self.link();
    }

    /// Leads each segment through the vertices that rounding may have put on its wrong side, so
    /// that the outline touches itself there and does not cross. The slivers between the old
    /// segments and the new go to `slivers`.
    pub fn untangle(
        &mut self,
        normal: DVec3,
        vertices: &mut Vec<MeshPoint>,
        slivers: &mut Vec<[u32; 3]>,
    ) {
        let old = std::mem::take(&mut self.0);
        let landmarks = landmarks(&old, Flat::projection(normal), vertices);
        let landmark_of = |corner: &Corner| landmarks.iter().find(|mark| mark.is_beside(corner.at));
        for segment in &old {
            let (end, along) = (old[segment.next as usize], segment.to.uv() - segment.at.uv());
            let progress = |corner: &Corner| (corner.at.uv() - segment.at.uv()).dot(along);
            let (first, last) = (landmark_of(segment), landmark_of(&end));
            let is_on_the_way = |mark: &&Corner| {
                (1..along.length_squared()).contains(&progress(mark))
                    && segment.depth_of(mark.at).abs() <= ROUNDING
                    && [first, last].iter().flatten().all(|end| end.vertex != mark.vertex)
            };
            let mut between: Vec<&Corner> = landmarks.iter().filter(is_on_the_way).collect();
            between.sort_by_key(|mark| progress(mark));
            let mut stops: Vec<&Corner> = first.into_iter().chain(between).chain(last).collect();
            stops.retain(|stop| stop.vertex != segment.vertex && stop.vertex != end.vertex);
            stops.dedup_by_key(|stop| stop.vertex);
            let mut from = segment;
            for stop in stops {
                slivers.push([from.vertex, end.vertex, stop.vertex]);
                self.0.push(Corner { to: stop.at, ..*from });
                from = stop;
            }
            self.0.push(Corner { to: end.at, ..*from });
        }
        self.0.iter_mut().for_each(|corner| corner.previous = NONE);
        self.cancel_opposites();
        self.link();
    }

    /// Removes the two sides of any part that rounding has left with no width.
    fn cancel_opposites(&mut self) {
        self.0.sort_unstable_by_key(|corner| (corner.at, corner.to));
        let mut kept = vec![true; self.0.len()];
        for (index, corner) in self.0.iter().enumerate() {
            let opposite = (corner.to, corner.at);
            let first = self.0.partition_point(|c| (c.at, c.to) < opposite);
            let count = self.0[first..].iter().take_while(|c| (c.at, c.to) == opposite).count();
            if let Some(other) = (first..first + count).find(|&other| kept[other] && kept[index]) {
                (kept[index], kept[other]) = (false, false);
            }
        }
        let mut kept = kept.into_iter();
        self.0.retain(|_| kept.next() == Some(true));
    }

    /// Joins each segment to the next. Where the outline touches itself, that is the one which
    /// keeps to the same wedge of the face.
    fn link(&mut self) {
        let corners = &mut self.0[..];
        for index in 0..corners.len() {
            let Corner { at, to, .. } = corners[index];
            let mut next = corners.partition_point(|corner| corner.at < to);
            if corners.get(next + 1).is_some_and(|corner| corner.at == to) {
                let turn = |&i: &usize| clockwise(at.uv() - to.uv(), corners[i].to.uv() - to.uv());
                next = (next..corners.len())
                    .take_while(|&i| corners[i].at == to)
                    .filter(|&i| corners[i].previous == NONE)
                    .min_by(|a, b| turn(a).total_cmp(&turn(b)))
                    .unwrap_or(next);
            }
            corners[index].next = next as u32;
            corners[next].previous = index as u32;
        }
    }
}

/// One of each cluster of corners, and a new vertex wherever segments cross far from any. Three
/// wedges that meet in a point do that: their sides pair up into three straight edges.
fn landmarks(
    corners: &[Corner],
    flat: impl Fn(MeshPoint) -> Flat,
    vertices: &mut Vec<MeshPoint>,
) -> Vec<Corner> {
    let mut all: Vec<Corner> = Vec::new();
    for corner in corners {
        if !all.iter().any(|known| known.is_beside(corner.at)) {
            all.push(*corner);
        }
    }
    for (index, a) in corners.iter().enumerate() {
        for b in &corners[..index] {
            let depths = [b.depth_of(a.at), b.depth_of(a.to)];
            if depths[0] * depths[1] >= 0.0 || a.depth_of(b.at) * a.depth_of(b.to) >= 0.0 {
                continue;
            }
            let [from, to] =
                [a, &corners[a.next as usize]].map(|end| vertices[end.vertex as usize].as_dvec3());
            let point = from.lerp(to, depths[0] / (depths[0] - depths[1])).round().as_ivec3();
            let at = flat(point);
            if !all.iter().any(|known| known.is_beside(at)) {
                all.push(Corner { at, vertex: vertices.len() as u32, ..*a });
                vertices.push(point);
            }
        }
    }
    all
}

/// A number that grows with the clockwise angle from one direction to another.
fn clockwise(from: I64Vec2, to: I64Vec2) -> f64 {
    let (cos, sin) = (from.dot(to) as f64, to.perp_dot(from) as f64);
    let slope = cos / (cos.abs() + sin.abs()).max(1.0);
    if sin >= 0.0 { 1.0 - slope } else { 3.0 + slope }
}
