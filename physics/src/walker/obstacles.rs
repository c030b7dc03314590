use burgage_core::{
    Bounds, CellPoint,
    glam::{DVec2, DVec3, Vec3Swizzles},
};
use rapier3d::{
    parry::query::{PointQuery, details::closest_points_segment_segment_with_locations_nD},
    prelude::{Aabb, Pose, Segment, SharedShape, Triangle},
};

use super::Walker;
use crate::{BodyId, scenery::Scenery, solid_box::SolidBox};

/// The capsule floats this far above the feet, so that steps pass under it.
pub(crate) const CLEARANCE: f64 = 0.32;
/// The ground is felt for this far round the feet. More would lift the head into the ceiling of a
/// stair, and less would catch the capsule on the narrow treads of a spiral one.
const FOOT_RADIUS: f64 = 0.15;
/// The cosine of the steepest slope that can be stood on, 50°.
const WALKABLE: f64 = 0.642;

/// What a walker can hit in one tick, relative to where its feet began, so that the arithmetic is
/// the same anywhere in the world.
pub(crate) struct Obstacles {
    feet: CellPoint,
    bounds: Bounds,
    faces: Vec<Face>,
    balls: Vec<(DVec3, f64, BodyId)>,
}

struct Face {
    corners: [DVec3; 3],
    normal: DVec3,
    bounds: Bounds,
    body: Option<BodyId>,
}

/// An overlap of the capsule with something.
#[derive(Clone, Copy)]
pub(super) struct Overlap {
    /// The way out.
    pub normal: DVec3,
    pub depth: f64,
    pub body: Option<BodyId>,
}

impl Obstacles {
    /// The fixed things that a walker could touch by moving `travel`.
    pub fn gather(scenery: &Scenery, feet: CellPoint, travel: f64) -> Self {
        let reach = travel + 2.0 * Walker::RADIUS;
        let bounds = Bounds::new(DVec3::ZERO, DVec3::Y * Walker::HEIGHT).grown(reach);
        let mut obstacles = Self { feet, bounds, faces: Vec::new(), balls: Vec::new() };
        for (chunk, shape) in scenery.within(bounds.moved(feet.position())) {
            let shift = feet.to(chunk.origin());
            shape.triangles_near(bounds.moved(-shift), |corners| {
                obstacles.add_face(corners.map(|corner| corner + shift), None);
            });
        }
        obstacles
    }

    /// Adds a box that is given in the world.
    pub fn add_box(&mut self, mut solid: SolidBox, body: Option<BodyId>) {
        solid.pose.translation = self.feet.to(solid.pose.translation);
        if solid.bounds().touches(self.bounds) {
            solid.triangles().for_each(|corners| self.add_face(corners, body));
        }
    }

    /// Adds the convex pieces of a body's shape that are near.
    pub fn add_hulls(&mut self, shape: &SharedShape, mut pose: Pose, body: BodyId) {
        pose.translation = self.feet.to(pose.translation);
        let near = Aabb::new(self.bounds.min, self.bounds.max).transform_by(&pose.inverse());
        let pieces = shape.as_compound().into_iter().flat_map(|compound| {
            compound.bvh().intersect_aabb(&near).map(|index| &compound.shapes()[index as usize].1)
        });
        for hull in pieces.chain([shape]).filter_map(|piece| piece.as_convex_polyhedron()) {
            let (points, triangles) = hull.to_trimesh();
            for triangle in triangles {
                self.add_face(triangle.map(|corner| pose * points[corner as usize]), Some(body));
            }
        }
    }

    /// Adds a ball that is given in the world.
    pub fn add_ball(&mut self, centre: DVec3, radius: f64, body: BodyId) {
        let centre = self.feet.to(centre);
        if self.bounds.distance(centre) < radius {
            self.balls.push((centre, radius, body));
        }
    }

    fn add_face(&mut self, corners: [DVec3; 3], body: Option<BodyId>) {
        let [a, b, c] = corners;
        if let Some(normal) = (b - a).cross(c - a).try_normalize() {
            self.faces.push(Face { corners, normal, bounds: Bounds::of_points(corners), body });
        }
    }

    /// The highest ground under the feet at `place` that lies between two heights.
    pub(super) fn ground(&self, place: DVec2, lowest: f64, highest: f64) -> Option<f64> {
        const D: f64 = std::f64::consts::FRAC_1_SQRT_2;
        const FEELERS: [[f64; 2]; 9] = [
            [0., 0.],
            [1., 0.],
            [D, D],
            [0., 1.],
            [-D, D],
            [-1., 0.],
            [-D, -D],
            [0., -1.],
            [D, -D],
        ];
        let column = Bounds::new(
            (place - FOOT_RADIUS).extend(lowest).xzy(),
            (place + FOOT_RADIUS).extend(highest).xzy(),
        );
        let floors =
            self.faces.iter().filter(|f| f.normal.y >= WALKABLE && f.bounds.touches(column));
        let heights = floors.flat_map(|face| {
            let feelers = FEELERS.into_iter().map(|way| place + DVec2::from(way) * FOOT_RADIUS);
            // On a slope the feet rest at the middle, not at the uphill feeler.
            let over = feelers.filter(|&feeler| face.spans(feeler));
            over.map(|feeler| face.height(feeler).min(face.height(place)))
        });
        heights.filter(|height| (lowest..=highest).contains(height)).max_by(f64::total_cmp)
    }

    /// Whether a walker could stand with its feet at a point.
    pub fn leave_room(&self, feet: DVec3) -> bool {
        self.deepest(feet).is_none()
    }

    /// The deepest overlap of the capsule that stands at `feet`.
    pub(super) fn deepest(&self, feet: DVec3) -> Option<Overlap> {
        let spine = Segment::new(
            feet + DVec3::Y * (CLEARANCE + Walker::RADIUS),
            feet + DVec3::Y * (Walker::HEIGHT - Walker::RADIUS),
        );
        let near = Bounds::new(spine.a, spine.b).grown(Walker::RADIUS);
        let faces = self.faces.iter().filter(|face| face.bounds.touches(near));
        let balls = self.balls.iter().map(|&(centre, radius, body)| {
            let way = centre.clamp(spine.a, spine.b) - centre;
            let depth = Walker::RADIUS + radius - way.length();
            Overlap { normal: way.normalize_or(DVec3::X), depth, body: Some(body) }
        });
        let all = faces.filter_map(|face| face.overlap(&spine)).chain(balls);
        all.filter(|overlap| overlap.depth > 1e-7).max_by(|a, b| a.depth.total_cmp(&b.depth))
    }
}

impl Face {
    /// Whether it lies over or under a place, give or take the rounding of its corners.
    fn spans(&self, place: DVec2) -> bool {
        let [a, b, c] = self.corners.map(|corner| corner.xz() - place);
        let sides = [a.perp_dot(b), b.perp_dot(c), c.perp_dot(a)];
        sides.iter().all(|side| side * self.normal.y.signum() <= 1e-9)
    }

    fn height(&self, place: DVec2) -> f64 {
        self.corners[0].y - self.normal.xz().dot(place - self.corners[0].xz()) / self.normal.y
    }

    fn overlap(&self, spine: &Segment) -> Option<Overlap> {
        let [a, b, c] = self.corners;
        let [low, high] = [spine.a, spine.b].map(|end| self.normal.dot(end - a));
        if low.min(high) >= Walker::RADIUS || low.max(high) <= -Walker::RADIUS {
            return None;
        }
        if low * high < 0.0 && self.spans(spine.a.xz()) {
            // A step up has put the head through a ceiling.
            let (sticking_out, side) =
                if low.abs() < high.abs() { (low, high) } else { (high, low) };
            let depth = Walker::RADIUS + sticking_out.abs();
            return Some(Overlap { normal: self.normal * side.signum(), depth, body: self.body });
        }
        // The nearest points are at an end of the spine or on an edge of the face.
        let triangle = Triangle::new(a, b, c);
        let ends =
            [spine.a, spine.b].map(|end| end - triangle.project_local_point(end, true).point);
        let edges = triangle.edges().map(|edge| {
            let (on_spine, on_edge) = closest_points_segment_segment_with_locations_nD(
                (&spine.a, &spine.b),
                (&edge.a, &edge.b),
            );
            spine.point_at(&on_spine) - edge.point_at(&on_edge)
        });
        let nearer = |a: &DVec3, b: &DVec3| a.length_squared().total_cmp(&b.length_squared());
        let way = ends.into_iter().chain(edges).min_by(nearer)?;
        let depth = Walker::RADIUS - way.length();
        Some(Overlap { normal: way.normalize_or(self.normal), depth, body: self.body })
    }
}
