//! Solids as few convex hulls, which is what other physics engines take.

use glam::{DMat3, DQuat, DVec3, I64Vec3};
use rustc_hash::FxHashMap;

use super::{Convex, HalfSpace, lumps};
use crate::{Bounds, ChunkPos, ExactEdit, Frame};

/// Corners and planes that are this many metres apart count as the same.
const SLACK: f64 = 1e-3;
/// A hull that is thinner than this is an error of rounding, and engines would refuse it.
const THINNEST: f64 = 2e-3;

/// A convex solid in the world, for an engine that takes no concave mesh.
#[derive(Clone, Debug)]
pub struct Hull {
    origin: DVec3,
    shape: Convex,
}

impl Hull {
    /// A box in a frame.
    pub fn cuboid(frame: Frame, local: Bounds) -> Self {
        let shape = Convex::of_bounds(local).placed(frame.rotation(), DVec3::ZERO);
        Self { origin: frame.origin(), shape }
    }

    /// The hull of a few points that are relative to an origin, unless it is flat. The time grows
    /// with the fourth power of their number.
    #[doc(hidden)]
    pub fn round(origin: DVec3, points: &[DVec3]) -> Option<Self> {
        let mut sides = Vec::new();
        for (third, &c) in points.iter().enumerate() {
            for (second, &b) in points[..third].iter().enumerate() {
                let normals = points[..second].iter().map(|&a| (b - a).cross(c - a));
                for normal in normals.filter_map(DVec3::try_normalize).flat_map(|it| [it, -it]) {
                    let side = HalfSpace { normal, offset: -normal.dot(c) };
                    sides.extend(points.iter().all(|&at| side.distance(at) < 1e-6).then_some(side));
                }
            }
        }
        let space = Convex::of_bounds(Bounds::of_points(points.iter().copied()));
        Self::unless_thin(origin, space.within(sides.into_iter())?)
    }

    /// The solid that edits leave in some chunks.
    pub(crate) fn of_chunks<'a>(
        chunks: impl IntoIterator<Item = (ChunkPos, &'a [ExactEdit])>,
    ) -> Vec<Self> {
        let (mut home, mut shapes) = (None, Vec::new());
        for (chunk, edits) in chunks {
            let shift = chunk.origin() - *home.get_or_insert(chunk.origin());
            let lumps = lumps(chunk, edits).into_iter();
            shapes.extend(lumps.map(|lump| lump.shape.placed(DQuat::IDENTITY, shift)));
        }
        while join_pairs(&mut shapes) {}
        let hull = |shape| Self::unless_thin(home.unwrap_or_default(), shape);
        shapes.into_iter().filter_map(hull).collect()
    }

    fn unless_thin(origin: DVec3, shape: Convex) -> Option<Self> {
        let is_thick = shape.sides().all(|side| shape.range(side)[0] < -THINNEST);
        is_thick.then_some(Self { origin, shape })
    }

    /// The box round it.
    pub fn bounds(&self) -> Bounds {
        self.shape.bounds().moved(self.origin)
    }

    /// In cubic metres.
    pub fn volume(&self) -> f64 {
        self.shape.volume()
    }

    /// Its corners relative to a point, and its triangles, anticlockwise from outside.
    pub fn mesh(&self, origin: DVec3) -> (Vec<DVec3>, Vec<[u32; 3]>) {
        let (corners, mut triangles) = (self.shape.corners(), Vec::new());
        let number = |at: &DVec3| corners.iter().position(|it| it.distance(*at) < 2e-6);
        for polygon in self.shape.polygons() {
            let mut ring = Vec::from_iter(polygon.iter().filter_map(number).map(|it| it as u32));
            ring.dedup();
            triangles.extend(ring[1..].windows(2).map(|pair| [ring[0], pair[0], pair[1]]));
        }
        (corners.iter().map(|corner| corner + (self.origin - origin)).collect(), triangles)
    }

    /// The frame at its middle and half its size, if it is a box to within two millimetres.
    pub fn as_cuboid(&self) -> Option<(Frame, DVec3)> {
        let x = self.shape.widest_side(|_| true)?;
        let y = self.shape.widest_side(|normal| normal.dot(x).abs() < 1e-2)?;
        let y = y.reject_from(x).normalize();
        let axes = DMat3::from_cols(x, y, x.cross(y));
        let corners = self.shape.polygons().flatten();
        let local = Bounds::of_points(corners.map(|&corner| axes.transpose() * corner));
        let fills = local.corners().iter().all(|&at| self.shape.clearance(axes * at) < THINNEST);
        let frame = Frame::at(self.origin + axes * local.centre());
        fills.then(|| (frame.with_tilt(DQuat::from_mat3(&axes)), local.size() / 2.0))
    }

    /// What of it lies in a box in a frame, if that is more than a sliver.
    pub fn within(&self, frame: Frame, local: Bounds) -> Option<Self> {
        let sides = HalfSpace::of_box(frame.with_origin(frame.origin() - self.origin), local);
        Self::unless_thin(self.origin, self.shape.within(sides.into_iter())?)
    }

    /// Whether a point is in it.
    pub fn contains(&self, point: DVec3) -> bool {
        self.shape.clearance(point - self.origin) <= 0.0
    }

    /// Whether it reaches more than some metres into another.
    #[doc(hidden)]
    pub fn enters(&self, other: &Self, metres: f64) -> bool {
        let shift = other.origin - self.origin;
        self.shape.within(other.shape.sides().map(|it| it.moved(shift).grown(-metres))).is_some()
    }

    /// Whether none of its sides parts it from a box.
    #[doc(hidden)]
    pub fn may_touch(&self, bounds: Bounds) -> bool {
        let (centre, half) = (bounds.centre() - self.origin, bounds.size() / 2.0);
        self.bounds().touches(bounds)
            && self.shape.sides().all(|side| side.distance(centre) < side.normal.abs().dot(half))
    }
}

/// Joins the shapes that share a whole face and are convex together, and says whether any did.
fn join_pairs(shapes: &mut Vec<Convex>) -> bool {
    let mut faces = FxHashMap::<I64Vec3, (usize, usize)>::default();
    let (mut is_gone, mut joined) = (vec![false; shapes.len()], Vec::new());
    for (number, shape) in shapes.iter().enumerate() {
        for (face, polygon) in shape.polygons().enumerate() {
            // Off the round numbers where things are built.
            let middle = Bounds::of_points(polygon.iter().copied()).centre() * 128.0 + 0.37;
            if let Some((other, its)) = faces.insert(middle.floor().as_i64vec3(), (number, face))
                && other != number
                && !is_gone[other]
                && let Some(both) = union([(shape, face), (&shapes[other], its)])
            {
                (is_gone[number], is_gone[other]) = (true, true);
                joined.push(both);
                break;
            }
        }
    }
    let (has_joined, mut is_gone) = (!joined.is_empty(), is_gone.into_iter());
    shapes.retain(|_| is_gone.next() == Some(false));
    shapes.append(&mut joined);
    has_joined
}

/// Two shapes as one, each given with the face where they meet.
fn union(pair: [(&Convex, usize); 2]) -> Option<Convex> {
    let [(a, i), (b, j)] = pair;
    let (front, back) = (a.sides().nth(i)?, b.sides().nth(j)?);
    let others = pair.into_iter().flat_map(|(shape, shared)| {
        shape.sides().enumerate().filter(move |(face, _)| *face != shared).map(|(_, side)| side)
    });
    let holds_both = |side| a.range(side)[1].max(b.range(side)[1]) < SLACK;
    let meet = front.normal.dot(back.normal) < -0.9999 && b.range(front)[0].abs() < SLACK;
    let space = (meet && others.clone().all(holds_both)).then(|| a.bounds().union(b.bounds()))?;
    Convex::of_bounds(space).within(others)
}
