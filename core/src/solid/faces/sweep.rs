//! Triangulates linked corners by sweeping a line across them.
//!
//! Which strip a corner belongs to is known from its links. Geometry decides only which triangles
//! to cut and where a hole begins, so a wrong guess can turn a triangle over but not leave a gap.

use super::corners::{Corner, Flat, ROUNDING, bend};

const BELOW: usize = 0;
const ABOVE: usize = 1;

/// Rounding cannot turn a segment this many mesh steps long by enough to matter.
const STRAIGHT_LENGTH: i64 = 4096;

/// A corner that still lacks triangles, linked to those below and above it on its strip's front.
#[derive(Clone, Copy)]
struct Link {
    at: Flat,
    vertex: u32,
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

#[derive(Default)]
pub(super) struct Sweep {
    links: Vec<Link>,
    strips: Vec<Strip>,
    open_strips: Vec<u32>,
    /// The strip that each segment bounds.
    strip_of: Vec<u32>,
    triangles: Vec<[u32; 3]>,
    is_sound: bool,
}

impl Sweep {
    /// Appends triangles, and tells whether they all face the right way.
    pub fn run(&mut self, corners: &[Corner], triangles: &mut Vec<[u32; 3]>) -> bool {
        self.links.clear();
        self.strips.clear();
        self.strip_of.resize(corners.len(), 0);
        self.is_sound = true;
        std::mem::swap(&mut self.triangles, triangles);
        (0..corners.len() as u32).for_each(|number| self.pass(corners, number));
        std::mem::swap(&mut self.triangles, triangles);
        self.is_sound
    }

    /// A segment that runs with the sweep has the face above it.
    fn pass(&mut self, corners: &[Corner], number: u32) {
        let corner = &corners[number as usize];
        let Corner { next, previous, .. } = *corner;
        let (arriving, leaving) =
            (self.strip_of[previous as usize], self.strip_of[number as usize]);
        match (previous < number, next < number) {
            (true, false) => {
                self.advance(arriving, BELOW, corner);
                self.bound(arriving, BELOW, number);
            }
            (false, true) => {
                self.advance(leaving, ABOVE, corner);
                self.bound(leaving, ABOVE, previous);
            }
            (false, false) => match self.strip_split_by(corners, corner) {
                Some(strip) => self.split(strip, number, corner),
                None => {
                    let link =
                        self.link(Link { at: corner.at, vertex: corner.vertex, beside: [0; 2] });
                    self.open(Strip {
                        segments: [number, previous],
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
    #[inline(always)]
    fn advance(&mut self, strip: u32, side: usize, corner: &Corner) {
        let Strip { ends, newest, .. } = self.strips[strip as usize];
        let (mut link, mut is_seen) = (ends[side], true);
        while link != ends[1 - side] {
            let near = self.links[link as usize];
            let far = self.links[near.beside[1 - side] as usize];
            let (second, third) = if side == BELOW { (far, near) } else { (near, far) };
            let bend = bend([corner.at, second.at, third.at]);
            // A corner sees the front as far as its newest link. Past that, a triangle with next to
            // no area goes too, or it could hide the front beyond it.
            is_seen &= link != newest;
            if !is_seen && (bend < 0 || (bend == 0 && is_straight([corner.at, near.at, far.at]))) {
                break;
            }
            self.is_sound &= bend >= 0;
            let [a, b, c] = [corner.vertex, second.vertex, third.vertex];
            if a != b && b != c && c != a {
                self.triangles.push([a, b, c]);
            }
            link = near.beside[1 - side];
        }
        let new = self.link(Link { at: corner.at, vertex: corner.vertex, beside: [link; 2] });
        self.links[link as usize].beside[side] = new;
        let strip = &mut self.strips[strip as usize];
        (strip.ends[side], strip.newest) = (new, new);
    }

    /// Parts a strip at the first corner of a hole or a notch.
    fn split(&mut self, lower: u32, number: u32, corner: &Corner) {
        let Strip { segments, ends, newest } = self.strips[lower as usize];
        let shared = self.links[newest as usize];
        let twin = self.link(shared);
        let top = if newest == ends[ABOVE] { twin } else { ends[ABOVE] };
        if top != twin {
            self.links[shared.beside[ABOVE] as usize].beside[BELOW] = twin;
        }
        let upper = self.open(Strip {
            segments: [number, segments[ABOVE]],
            ends: [twin, top],
            newest: twin,
        });
        self.strips[lower as usize].ends[ABOVE] = newest;
        self.bound(lower, ABOVE, corner.previous);
        self.advance(lower, ABOVE, corner);
        self.advance(upper, BELOW, corner);
    }

    /// Joins two strips at the last corner of a hole or a notch.
    fn join(&mut self, lower: u32, upper: u32, corner: &Corner) {
        self.advance(lower, ABOVE, corner);
        self.advance(upper, BELOW, corner);
        let Strip { segments, ends, .. } = self.strips[upper as usize];
        let seam = self.strips[lower as usize].newest;
        let above = self.links[ends[BELOW] as usize].beside[ABOVE];
        self.links[seam as usize].beside[ABOVE] = above;
        self.links[above as usize].beside[BELOW] = seam;
        self.strips[lower as usize].ends[ABOVE] = ends[ABOVE];
        self.bound(lower, ABOVE, segments[ABOVE]);
        self.open_strips.retain(|&open| open != upper);
    }

    /// The strip that a corner lies in, if its two segments, both ahead, go round a hole.
    fn strip_split_by(&self, corners: &[Corner], corner: &Corner) -> Option<u32> {
        let bend = bend([corner.at, corner.to, corners[corner.previous as usize].at]);
        if bend > 0 {
            return None;
        }
        let depths = self.open_strips.iter().filter_map(|&strip| {
            let [below, above] = self.strips[strip as usize].segments.map(|s| &corners[s as usize]);
            // A strip that opened at this very vertex lies in another of its wedges.
            let is_older = [below.at, above.to] != [corner.at; 2];
            is_older.then(|| (below.depth_of(corner.at).min(above.depth_of(corner.at)), strip))
        });
        let (depth, strip) = depths.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (bend < 0 || depth > ROUNDING).then_some(strip)
    }

    fn link(&mut self, link: Link) -> u32 {
        self.links.push(link);
        self.links.len() as u32 - 1
    }

    fn open(&mut self, strip: Strip) -> u32 {
        let number = self.strips.len() as u32;
        self.strips.push(strip);
        self.open_strips.push(number);
        for segment in strip.segments {
            self.strip_of[segment as usize] = number;
        }
        number
    }

    fn bound(&mut self, strip: u32, side: usize, segment: u32) {
        self.strips[strip as usize].segments[side] = segment;
        self.strip_of[segment as usize] = strip;
    }
}

/// Whether the middle of three points, nearly in line, is only a vertex along a straight edge.
fn is_straight(points: [Flat; 3]) -> bool {
    let [a, b, c] = points.map(Flat::uv);
    let (first, second) = (b - a, c - b);
    let is_long = first.length_squared().min(second.length_squared()) > STRAIGHT_LENGTH.pow(2);
    first.dot(second) > 0 && (is_long || first.perp_dot(second) == 0)
}
