//! Triangulates a face from its outline, with holes, by sweeping a line across it.
//!
//! Triangulators for general use drop vertices that lie in line, which would open T-junctions
//! again. This one keeps every vertex, and the rim of its triangles is the outline that it was
//! given even where rounding has made that cross itself. So a mesh is always closed.

use glam::{DVec3, I64Vec2};

use super::outlines::Segment;
use crate::solid::MeshPoint;

/// A corner of the outline, and the segment that leaves it. Corners are numbered in sweep order.
#[derive(Clone, Copy)]
struct Corner {
    /// Its place in the sweep, and that of the segment's other end.
    key: u64,
    next_key: u64,
    point: MeshPoint,
    vertex: u32,
    next: u32,
    previous: u32,
    /// The strip that its segment bounds.
    strip: u32,
}

const NONE: u32 = u32::MAX;

/// How far rounding can move a corner from a segment, in mesh steps.
const ROUNDING: f64 = 2.0;

const BELOW: usize = 0;
const ABOVE: usize = 1;

/// A corner that still lacks triangles, linked to those below and above it on its strip's front.
#[derive(Clone, Copy)]
struct Link {
    corner: u32,
    beside: [u32; 2],
}

/// A part of the face that the sweep line is crossing. Pairs are for below and above.
#[derive(Clone, Copy)]
struct Strip {
    segments: [u32; 2],
    /// The ends of its front.
    ends: [u32; 2],
    /// The link of the front that was swept last.
    newest: u32,
}

/// Keeps its buffers from face to face.
#[derive(Default)]
pub(super) struct Triangulator {
    corners: Vec<Corner>,
    links: Vec<Link>,
    strips: Vec<Strip>,
    open_strips: Vec<u32>,
    pub vertices: Vec<MeshPoint>,
    pub triangles: Vec<[u32; 3]>,
}

impl Triangulator {
    /// Fills `vertices` and `triangles`. The order of the segments makes no difference.
    pub fn triangulate(&mut self, normal: DVec3, outline: &[Segment]) {
        self.load(normal, outline);
        self.link_corners();
        self.triangles.clear();
        self.links.clear();
        self.strips.clear();
        self.open_strips.clear();
        for corner in 0..self.corners.len() as u32 {
            self.sweep(corner);
        }
    }

    fn load(&mut self, normal: DVec3, outline: &[Segment]) {
        let w = normal.abs().max_position();
        let (u, v) = ((w + 1) % 3, (w + 2) % 3);
        let (u, v) = if normal[w] > 0.0 { (u, v) } else { (v, u) };
        // Points that share u and v differ by a few steps at most in w.
        let key = |p: MeshPoint| (p[u] as u64) << 39 | (p[v] as u64) << 14 | p[w] as u64 & 0x3fff;
        self.corners.clear();
        self.corners.extend(outline.iter().map(|&[from, to]| Corner {
            key: key(from),
            next_key: key(to),
            point: from,
            vertex: NONE,
            next: NONE,
            previous: NONE,
            strip: NONE,
        }));
        self.corners.sort_unstable_by_key(|corner| (corner.key, corner.next_key));
        if self.corners.windows(2).any(|pair| pair[0].key == pair[1].key) {
            self.cancel_opposites();
        }
        self.vertices.clear();
        for together in self.corners.chunk_by_mut(|a, b| a.key == b.key) {
            together.iter_mut().for_each(|corner| corner.vertex = self.vertices.len() as u32);
            self.vertices.push(together[0].point);
        }
    }

    /// Removes the two sides of any part that rounding has left with no width.
    fn cancel_opposites(&mut self) {
        let mut kept = vec![true; self.corners.len()];
        for (index, corner) in self.corners.iter().enumerate() {
            let opposite = (corner.next_key, corner.key);
            let first = self.corners.partition_point(|c| (c.key, c.next_key) < opposite);
            let alike =
                self.corners[first..].iter().take_while(|c| (c.key, c.next_key) == opposite);
            if let Some(other) = (first..first + alike.count()).find(|&i| kept[i] && kept[index]) {
                (kept[index], kept[other]) = (false, false);
            }
        }
        let mut kept = kept.into_iter();
        self.corners.retain(|_| kept.next() == Some(true));
    }

    /// Joins each segment to the next. Where the outline touches itself, that is the one which
    /// keeps to the same wedge of the face.
    fn link_corners(&mut self) {
        for index in 0..self.corners.len() {
            let Corner { key, next_key, .. } = self.corners[index];
            let mut next = self.corners.partition_point(|corner| corner.key < next_key);
            if self.corners.get(next + 1).is_some_and(|corner| corner.key == next_key) {
                let back = flat(key) - flat(next_key);
                let turn =
                    |&i: &usize| clockwise(back, flat(self.corners[i].next_key) - flat(next_key));
                next = (next..self.corners.len())
                    .take_while(|&i| self.corners[i].key == next_key)
                    .filter(|&i| self.corners[i].previous == NONE)
                    .min_by(|a, b| turn(a).total_cmp(&turn(b)))
                    .unwrap_or(next);
            }
            self.corners[index].next = next as u32;
            self.corners[next].previous = index as u32;
        }
    }

    /// A segment that runs with the sweep has the face above it.
    fn sweep(&mut self, corner: u32) {
        let Corner { next, previous, strip: leaving, .. } = self.corners[corner as usize];
        let arriving = self.corners[previous as usize].strip;
        match (previous < corner, next < corner) {
            (true, false) => {
                self.advance(arriving, BELOW, corner);
                self.bound(arriving, BELOW, corner);
            }
            (false, true) => {
                self.advance(leaving, ABOVE, corner);
                self.bound(leaving, ABOVE, previous);
            }
            (false, false) => match self.strip_split_by(corner) {
                Some(strip) => self.split(strip, corner),
                None => {
                    let link = self.link(corner, [NONE; 2]);
                    self.open(Strip {
                        segments: [corner, previous],
                        ends: [link; 2],
                        newest: link,
                    });
                }
            },
            (true, true) if arriving == leaving => {
                let strip = &mut self.strips[arriving as usize];
                strip.newest = strip.ends[ABOVE];
                self.advance(arriving, BELOW, corner);
                self.open_strips.retain(|&open| open != arriving);
            }
            (true, true) => self.join(leaving, arriving, corner),
        }
    }

    /// Makes a corner one end of a strip's front, with triangles to all of the front that it sees.
    fn advance(&mut self, strip: u32, side: usize, corner: u32) {
        let Strip { ends, newest, .. } = self.strips[strip as usize];
        let (mut link, mut is_seen) = (ends[side], true);
        while link != ends[1 - side] {
            // A corner sees the front as far as its newest link, whatever rounding suggests.
            is_seen &= link != newest;
            let further = self.links[link as usize].beside[1 - side];
            let [near, far] = [link, further].map(|link| self.links[link as usize].corner);
            let triangle = if side == BELOW { [corner, far, near] } else { [far, corner, near] };
            if !is_seen && self.bend(triangle) <= 0 {
                break;
            }
            let [a, b, c] = triangle.map(|corner| self.corners[corner as usize].vertex);
            if a != b && b != c && c != a {
                self.triangles.push([a, b, c]);
            }
            link = further;
        }
        let new = self.link(corner, [link; 2]);
        self.links[link as usize].beside[side] = new;
        let strip = &mut self.strips[strip as usize];
        (strip.ends[side], strip.newest) = (new, new);
    }

    /// Parts a strip at the first corner of a hole or a notch.
    fn split(&mut self, lower: u32, corner: u32) {
        let Strip { segments, ends, newest } = self.strips[lower as usize];
        let shared = self.links[newest as usize];
        let twin = self.link(shared.corner, shared.beside);
        let top = if newest == ends[ABOVE] { twin } else { ends[ABOVE] };
        if top != twin {
            self.links[shared.beside[ABOVE] as usize].beside[BELOW] = twin;
        }
        let upper = self.open(Strip {
            segments: [corner, segments[ABOVE]],
            ends: [twin, top],
            newest: twin,
        });
        self.strips[lower as usize].ends[ABOVE] = newest;
        self.bound(lower, ABOVE, self.corners[corner as usize].previous);
        self.advance(lower, ABOVE, corner);
        self.advance(upper, BELOW, corner);
    }

    /// Joins two strips at the last corner of a hole or a notch.
    fn join(&mut self, lower: u32, upper: u32, corner: u32) {
        self.advance(lower, ABOVE, corner);
        self.advance(upper, BELOW, corner);
        let Strip { segments, ends, .. } = self.strips[upper as usize];
        let (seam, above) =
            (self.strips[lower as usize].newest, self.links[ends[BELOW] as usize].beside[ABOVE]);
        self.links[seam as usize].beside[ABOVE] = above;
        self.links[above as usize].beside[BELOW] = seam;
        self.strips[lower as usize].ends[ABOVE] = ends[ABOVE];
        self.bound(lower, ABOVE, segments[ABOVE]);
        self.open_strips.retain(|&open| open != upper);
    }

    /// The strip that a corner lies in, if its two segments, both ahead, go round a hole.
    fn strip_split_by(&self, corner: u32) -> Option<u32> {
        let Corner { next, previous, .. } = self.corners[corner as usize];
        let bend = self.bend([corner, next, previous]);
        if bend > 0 {
            return None;
        }
        let depth = |strip: u32| {
            let [below, above] =
                self.strips[strip as usize].segments.map(|s| self.left_of(s, corner));
            below.min(above)
        };
        let deepest = self.open_strips.iter().map(|&strip| (depth(strip), strip));
        let (depth, strip) = deepest.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (bend < 0 || depth > ROUNDING).then_some(strip)
    }

    /// About how far a corner is on the face's side of a segment, in mesh steps.
    fn left_of(&self, segment: u32, corner: u32) -> f64 {
        let Corner { key, next_key, .. } = self.corners[segment as usize];
        let along = flat(next_key) - flat(key);
        let area = along.perp_dot(flat(self.corners[corner as usize].key) - flat(key));
        area as f64 / along.abs().max_element().max(1) as f64
    }

    /// 1 if three corners run anticlockwise, −1 if clockwise, and 0 if rounding could hide which.
    fn bend(&self, corners: [u32; 3]) -> i64 {
        let [a, b, c] = corners.map(|corner| flat(self.corners[corner as usize].key));
        let area = (b - a).perp_dot(c - a);
        let doubt = (a.max(b).max(c) - a.min(b).min(c)).element_sum();
        i64::from(area > doubt) - i64::from(area < -doubt)
    }

    fn link(&mut self, corner: u32, beside: [u32; 2]) -> u32 {
        self.links.push(Link { corner, beside });
        self.links.len() as u32 - 1
    }

    fn open(&mut self, strip: Strip) -> u32 {
        let number = self.strips.len() as u32;
        self.strips.push(strip);
        self.open_strips.push(number);
        for segment in strip.segments {
            self.corners[segment as usize].strip = number;
        }
        number
    }

    fn bound(&mut self, strip: u32, side: usize, segment: u32) {
        self.strips[strip as usize].segments[side] = segment;
        self.corners[segment as usize].strip = strip;
    }
}

/// The u and v in a corner's key.
fn flat(key: u64) -> I64Vec2 {
    I64Vec2::new((key >> 39) as i64, (key >> 14 & 0x1ff_ffff) as i64)
}

/// A number that grows with the clockwise angle from one direction to another.
fn clockwise(from: I64Vec2, to: I64Vec2) -> f64 {
    let (cos, sin) = (from.dot(to) as f64, to.perp_dot(from) as f64);
    let slope = cos / (cos.abs() + sin.abs()).max(1.0);
    if sin >= 0.0 { 1.0 - slope } else { 3.0 + slope }
}
