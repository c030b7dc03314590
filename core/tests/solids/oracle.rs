//! What a list of edits leaves at a point, straight from their definitions, in floating point.

use burgage_core::glam::{DVec2, DVec3, Vec3Swizzles};
use burgage_core::*;

pub fn material(edits: &[Edit], point: DVec3) -> Option<Material> {
    edits.iter().fold(None, |now, edit| after(edit, point, now))
}

/// What shows on the face between a point in the air and one in the solid.
pub fn shown(edits: &[Edit], air: DVec3, solid: DVec3) -> Option<Material> {
    let (mut outer, mut inner, mut shown) = (None, None, None);
    for edit in edits {
        let (new_outer, new_inner) = (after(edit, air, outer), after(edit, solid, inner));
        match edit.op() {
            Op::Cut(lining) if outer.is_some() && new_outer.is_none() => {
                shown = lining.or(new_inner)
            }
            Op::Add(_) | Op::Paint(_) if acts(edit, solid, inner) => shown = new_inner,
            _ => {}
        }
        (outer, inner) = (new_outer, new_inner);
    }
    shown
}

fn acts(edit: &Edit, point: DVec3, now: Option<Material>) -> bool {
    edit.mask().is_none_or(|mask| now == Some(mask)) && contains(edit.shape(), point)
}

fn after(edit: &Edit, point: DVec3, now: Option<Material>) -> Option<Material> {
    match edit.op() {
        _ if !acts(edit, point, now) => now,
        Op::Add(material) => Some(material),
        Op::Paint(material) => now.and(Some(material)),
        _ => None,
    }
}

fn contains(shape: &Shape, world: DVec3) -> bool {
    let point = shape.frame().to_local(world);
    match shape.form() {
        Form::Cuboid(bounds) => bounds.contains(point),
        Form::Prism { outline, holes, bottom, top } => {
            (*bottom..*top).contains(&point.y)
                && encloses(outline, point.xz())
                && !holes.iter().any(|hole| encloses(hole, point.xz()))
        }
        Form::Hull(points) => in_some_tetrahedron(points, point),
        other => unimplemented!("the facets of {other:?} are not defined"),
    }
}

fn encloses(ring: &[DVec2], point: DVec2) -> bool {
    let sides = ring.iter().zip(ring.iter().cycle().skip(1));
    let crossed = sides.filter(|(a, b)| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    });
    crossed.count() % 2 == 1
}

/// A hull is the union of the tetrahedra between its first point and any three others.
fn in_some_tetrahedron(points: &[DVec3], point: DVec3) -> bool {
    let arms: Vec<DVec3> = points[1..].iter().map(|p| p - points[0]).collect();
    let mut triples =
        (0..arms.len()).flat_map(|i| (0..i).flat_map(move |j| (0..j).map(move |k| [i, j, k])));
    triples.any(|[i, j, k]| {
        let matrix = glam::DMat3::from_cols(arms[i], arms[j], arms[k]);
        matrix.determinant().abs() > 1e-9 && {
            let weights = matrix.inverse() * (point - points[0]);
            weights.min_element() >= 0.0 && weights.element_sum() <= 1.0
        }
    })
}
