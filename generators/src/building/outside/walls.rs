//! The outer walls, and what lies beyond each.

use burgage_core::Frame;
use glam::{DVec2, DVec3, Vec3Swizzles};
use smallvec::{SmallVec, smallvec};

use super::brief::Brief;
use crate::polygon::{self, Axes, Polygon, Ring, Segment};

/// A neighbour nearer than this makes a wall blind.
const TOUCHING: f64 = 0.45;
/// Vertices this near the line through their neighbours are survey noise.
const STRAIGHT: f64 = 0.02;
/// A free stretch between party walls must be this long to count.
const SHORTEST_FREE: f64 = 1.0;
/// Open ground at these distances suggests a street rather than a yard.
const VIEWS: [f64; 3] = [2.0, 4.0, 7.0];

/// A straight stretch of outer wall that is all blind or all free.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wall {
    /// The outer face, with the building on its inward side.
    pub(crate) face: Segment,
    pub(crate) is_party: bool,
    pub(crate) faces_street: bool,
    pub(crate) faces_courtyard: bool,
    /// How many equal bays it is divided into. Windows are centred in them.
    pub(crate) bays: usize,
}

impl Wall {
    pub(crate) fn bay_width(&self) -> f64 {
        self.face.length() / self.bays as f64
    }
}

/// A footprint and its surroundings, in the frame of its front wall.
pub(crate) struct Exposure {
    pub(crate) frame: Frame,
    pub(crate) region: Polygon,
    pub(crate) neighbours: Vec<Ring>,
    pub(crate) yards: Vec<Ring>,
    party: Vec<Segment>,
    streets: Vec<Segment>,
}

impl Exposure {
    pub(crate) fn of(brief: &Brief) -> Self {
        let footprint = &brief.footprint;
        let (outline, anchor) = (footprint.outline(), footprint.outline()[0]);
        let near = |ring: &[DVec2]| ring.iter().map(|&point| point - anchor).collect::<Ring>();
        let edges: Vec<Segment> = polygon::edges(&near(outline)).collect();
        let chosen =
            |indices: &[usize]| indices.iter().filter_map(|&i| edges.get(i).copied()).collect();
        let holes = footprint.holes().iter().map(|hole| straightened(near(hole)));
        let mut site = Self {
            frame: Frame::WORLD,
            region: Polygon::new(straightened(near(outline)), holes),
            neighbours: footprint.neighbours.iter().map(|ring| near(ring)).collect(),
            yards: footprint.yards.iter().map(|ring| near(ring)).collect(),
            party: chosen(&footprint.party_walls),
            streets: chosen(&footprint.street_edges),
        };
        let front = site.front();
        if site.streets.is_empty() {
            let faces_front = |edge: &Segment| edge.direction().dot(front.direction()) > 0.8;
            let edges = polygon::edges(&site.region.outline).filter(faces_front);
            let open: Vec<_> =
                edges.filter(|&edge| edge == front || site.view(edge) == VIEWS.len()).collect();
            site.streets = open;
        }
        let (origin, axes) = (anchor + front.from, Axes::along(front));
        let ground = if brief.ground.is_finite() { brief.ground } else { 0.0 };
        let foot = ground + brief.particulars.min_height;
        site.frame = Frame::at(DVec3::new(origin.x, foot, origin.y)).with_yaw(axes.yaw());
        // Whole millimetres make the square corners of a turned footprint exactly square.
        site.map(|point| (axes.measure(point - front.from) * 1e3).round() / 1e3 + 0.0);
        site
    }

    /// Points of the world, in its frame.
    pub(crate) fn local(&self, points: &[DVec2]) -> Ring {
        let local = |&point: &DVec2| self.frame.to_local(polygon::raised(point, 0.0)).xz();
        points.iter().map(|point| (local(point) * 1e3).round() / 1e3).collect()
    }

    /// The walls round the footprint, or round a part of it.
    pub(crate) fn walls(&self, region: &Polygon, bay_width: f64) -> Vec<Wall> {
        let mut walls = Vec::new();
        for (ring, points) in region.rings().enumerate() {
            for edge in polygon::edges(points) {
                walls.extend(self.parts(edge).into_iter().map(|(face, is_party)| Wall {
                    face,
                    is_party,
                    faces_street: !is_party && ring == 0 && self.faces_street(face),
                    faces_courtyard: ring > 0,
                    bays: ((face.length() / bay_width).round() as usize).max(1),
                }));
            }
        }
        walls
    }

    fn map(&mut self, to: impl Fn(DVec2) -> DVec2) {
        let rings = std::iter::once(&mut self.region.outline).chain(&mut self.region.holes);
        for point in rings.chain(&mut self.neighbours).chain(&mut self.yards).flatten() {
            *point = to(*point);
        }
        for edge in self.party.iter_mut().chain(&mut self.streets) {
            *edge = Segment::new(to(edge.from), to(edge.to));
        }
    }

    /// The edge that best serves as the front: on a street, long, free and with a view.
    fn front(&self) -> Segment {
        let merit = |edge: Segment| {
            let free = self.parts(edge).into_iter().filter(|(_, is_party)| !is_party);
            let free: f64 = free.map(|(face, _)| face.length()).sum();
            (free + 0.01 * edge.length()) * (1 << self.view(edge)) as f64
        };
        let edges = polygon::edges(&self.region.outline);
        let on_street = edges.clone().filter(|&edge| self.faces_street(edge));
        let best = |a: &(f64, Segment), b: &(f64, Segment)| a.0.total_cmp(&b.0);
        let front = on_street.map(|edge| (merit(edge), edge)).max_by(best);
        front
            .or_else(|| edges.map(|edge| (merit(edge), edge)).max_by(best))
            .expect("a footprint has edges")
            .1
    }

    /// How many of [`VIEWS`] are open before an edge.
    fn view(&self, edge: Segment) -> usize {
        let (middle, inward) = (edge.middle(), edge.inward());
        let is_open = |metres: &f64| {
            let mut rings = self.neighbours.iter().chain([&self.region.outline]);
            !rings.any(|ring| polygon::contains(ring, middle - inward * *metres))
        };
        VIEWS.into_iter().take_while(is_open).count()
    }

    fn faces_street(&self, face: Segment) -> bool {
        self.streets.iter().any(|&street| runs_along(street, face).is_some())
    }

    /// An edge in stretches, each with whether it is a party wall.
    fn parts(&self, edge: Segment) -> SmallVec<[(Segment, bool); 3]> {
        let outside = edge.moved(-edge.inward() * TOUCHING);
        let touched =
            self.neighbours.iter().flat_map(|ring| polygon::stretches_inside(ring, outside));
        let declared = self.party.iter().filter_map(|&party| runs_along(party, edge));
        let free = gaps(edge.length(), touched.chain(declared).collect(), SHORTEST_FREE);
        let (mut parts, mut reached) = (SmallVec::new(), 0.0);
        for (start, end) in free.into_iter().chain([(edge.length(), edge.length())]) {
            for (start, end, is_party) in [(reached, start, true), (start, end, false)] {
                if end - start > polygon::EPSILON {
                    parts.push((edge.part(start, end), is_party));
                }
            }
            reached = end;
        }
        parts
    }
}

/// What some stretches leave of a length. Gaps beside a stretch must be at least `shortest`.
pub(crate) fn gaps(
    length: f64,
    mut taken: Vec<(f64, f64)>,
    shortest: f64,
) -> SmallVec<[(f64, f64); 3]> {
    if taken.is_empty() {
        return smallvec![(0.0, length)];
    }
    taken.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut gaps, mut reached) = (SmallVec::new(), 0.0f64);
    for (start, end) in taken.into_iter().chain([(length, length)]) {
        if start.min(length) - reached >= shortest {
            gaps.push((reached, start.min(length)));
        }
        reached = reached.max(end);
    }
    gaps
}

/// The stretch of `edge` that a given edge lies along, allowing for straightening.
fn runs_along(given: Segment, edge: Segment) -> Option<(f64, f64)> {
    let axes = Axes::along(edge);
    let [a, b] = [given.from, given.to].map(|point| axes.measure(point - edge.from));
    let (start, end) = (a.x.min(b.x).max(0.0), a.x.max(b.x).min(edge.length()));
    (a.y.abs().max(b.y.abs()) < 0.1 && end - start > 0.11).then_some((start, end))
}

fn straightened(ring: Ring) -> Ring {
    let mut simple = ring.clone();
    polygon::simplify(&mut simple, STRAIGHT);
    let is_sound = || simple.len() >= 3 && !polygon::rings_cross(&simple, &simple);
    if simple.len() < ring.len() && is_sound() { simple } else { ring }
}
