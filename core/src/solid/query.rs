//! Points and rays against a list of edits, with no chunk or mesh.

use std::ops::Range;

use glam::{DVec3, I64Vec3};

use super::brush::Brush;
use super::contents::{BACK, Contents, FRONT};
use super::grid::{GridBox, UNITS_PER_METRE, snap};
use super::plane::Plane;
use crate::{ExactEdit, Material, Op, check_position};

/// Faces closer than this along a ray count as one, in metres.
const SAME_DISTANCE: f64 = 1e-8;

/// Where a ray enters a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SolidHit {
    /// How far along the ray, in lengths of its direction.
    pub distance: f64,
    /// The face's unit normal, towards the air.
    pub normal: DVec3,
    /// The material that the face shows.
    pub material: Material,
    /// The index of the edit that made the face: the add behind it, or the cut that bared it.
    pub edit: usize,
}

/// What the edits leave at a point. A point on a face counts as lying just beyond it along +X, or
/// failing that +Y or +Z, so there is no gap between flush shapes.
pub fn material_at(edits: &[ExactEdit], point: DVec3) -> Option<Material> {
    let point = Point::new(point)?;
    let mut contents = Contents::default();
    for edit in edits.iter().filter(|edit| point.is_within(edit)) {
        contents.apply(edit.op(), edit.mask(), BACK);
    }
    contents.behind()
}

/// The first place within `range` where a ray passes from air into solid. A ray that starts in
/// solid hits nothing until it has left it.
pub fn cast_ray(
    edits: &[ExactEdit],
    origin: DVec3,
    direction: DVec3,
    range: Range<f64>,
) -> Option<SolidHit> {
    let (start, along) = (Point::new(origin)?, direction.try_normalize()?);
    let length = direction.length();
    let range = range.start * length..range.end * length;
    let mut passages = Vec::new();
    for (index, edit) in edits.iter().enumerate() {
        for brush in edit.brushes() {
            passages.extend(passage(brush, index, &start, along, &range));
        }
    }
    let mut crossings: Vec<Crossing> = passages.iter().flat_map(|p| [p.entry, p.exit]).collect();
    crossings.retain(|crossing| range.contains(&crossing.distance));
    crossings.sort_by(|a, b| a.distance.total_cmp(&b.distance));
    crossings.into_iter().find_map(|Crossing { distance, normal }| {
        let (mut contents, mut edit) = (Contents::default(), 0);
        for passage in &passages {
            let covers = |at: f64| (passage.entry.distance..passage.exit.distance).contains(&at);
            let sides = (u8::from(covers(distance + SAME_DISTANCE)) * BACK)
                | (u8::from(covers(distance - SAME_DISTANCE)) * FRONT);
            let was_hit = matches!(contents.surface(), Some((BACK, _)));
            contents.apply(edits[passage.edit].op(), edits[passage.edit].mask(), sides);
            let refills = sides == BACK && matches!(edits[passage.edit].op(), Op::Add(_));
            if !was_hit || (refills && edits[passage.edit].mask().is_none()) {
                edit = passage.edit;
            }
        }
        let Some((BACK, material)) = contents.surface() else { return None };
        Some(SolidHit { distance: distance / length, normal: normal.normalize(), material, edit })
    })
}

/// A point as a grid point and a remainder, so that planes lose nothing far from the origin.
pub(super) struct Point {
    whole: I64Vec3,
    rest: DVec3,
}

impl Point {
    pub fn new(metres: DVec3) -> Option<Self> {
        let base = check_position(metres).ok()?.round();
        let fraction = snap(metres - base);
        let rest = (metres - base) * UNITS_PER_METRE - fraction.as_dvec3();
        Some(Self { whole: snap(base) + fraction, rest })
    }

    pub fn is_within(&self, edit: &ExactEdit) -> bool {
        let around = GridBox { min: self.whole, max: self.whole }.grown(1);
        edit.brushes().iter().any(|brush| {
            brush.bounds.touches(around) && brush.sides.iter().all(|side| self.is_inside(side))
        })
    }

    fn value(&self, side: &Plane) -> f64 {
        side.value_at(self.whole) as f64 + side.normal.as_dvec3().dot(self.rest)
    }

    fn is_inside(&self, side: &Plane) -> bool {
        let value = self.value(side);
        value < 0.0 || (value == 0.0 && side.faces_backwards())
    }
}

/// Where a ray goes through a plane, in metres, and the plane's normal against the ray.
#[derive(Clone, Copy)]
struct Crossing {
    distance: f64,
    normal: DVec3,
}

/// A ray's way through one brush.
struct Passage {
    entry: Crossing,
    exit: Crossing,
    edit: usize,
}

fn passage(
    brush: &Brush,
    edit: usize,
    start: &Point,
    along: DVec3,
    range: &Range<f64>,
) -> Option<Passage> {
    let bounds = brush.bounds.grown(1).moved(-start.whole).in_metres();
    let (to_min, to_max) = (bounds.min / along, bounds.max / along);
    if to_min.min(to_max).max_element().max(range.start)
        > to_min.max(to_max).min_element().min(range.end)
    {
        return None;
    }
    let mut entry = Crossing { distance: f64::NEG_INFINITY, normal: -along };
    let mut exit = Crossing { distance: f64::INFINITY, normal: -along };
    for side in &brush.sides {
        let normal = side.normal.as_dvec3();
        let climb = normal.dot(along) * UNITS_PER_METRE;
        let distance = -start.value(side) / climb;
        if climb < 0.0 && distance > entry.distance {
            entry = Crossing { distance, normal };
        } else if climb > 0.0 && distance < exit.distance {
            exit = Crossing { distance, normal: -normal };
        } else if climb == 0.0 && !start.is_inside(side) {
            return None;
        }
    }
    (entry.distance < exit.distance).then_some(Passage { entry, exit, edit })
}
