//! Finds a few shapes that hold all of a loose part, and none of the solid that stays.

use glam::DVec3;

use super::solid::{Fate, LumpId, Solid, shift};
use crate::{Bounds, Form, Frame, QueryError, Shape, solid::HalfSpace};

/// Shapes reach this many metres past the part, so that rounding to the grid leaves no skin of it.
const MARGIN: f64 = 1e-3;

/// They may take this much off the building next door, which a party wall touches all over.
const GRAZE: f64 = 3e-3;

/// Boxes round halves, quarters and so on of the part, and the hulls of lumps that no box clears.
pub(super) fn shapes_round(solid: &mut Solid, part: &[LumpId]) -> Result<Vec<Shape>, QueryError> {
    // Boxes are turned as its largest wall is, so one holds the whole of a turned building.
    let home = part[0].0;
    let walls = part.iter().filter_map(|&id| solid.get(id).lump.shape.widest_wall());
    let wall = walls.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or(DVec3::Z);
    let frame = Frame::WORLD.with_yaw(libm::atan2(wall.x, wall.z).to_degrees());
    let corners = |solid: &Solid, id: LumpId| {
        solid.get(id).lump.shape.corners().into_iter().map(move |at| at + shift(home, id.0))
    };
    let unturn = frame.rotation().conjugate();
    let boxed = |&id: &LumpId| (id, Bounds::of_points(corners(solid, id).map(|at| unturn * at)));
    let mut lumps = Vec::from_iter(part.iter().map(boxed));

    let (mut shapes, mut groups) = (Vec::new(), vec![&mut lumps[..]]);
    while let Some(group) = groups.pop() {
        let local = group.iter().fold(Bounds::EMPTY, |all, it| all.union(it.1)).grown(MARGIN);
        if is_clear(solid, part[0], frame, local)? {
            shapes.push(Shape::from(Form::Cuboid(local)).within(frame.with_origin(home.origin())));
        } else if let [(id, _)] = *group {
            let swollen =
                corners(solid, id).flat_map(|at| Bounds::around(at, MARGIN / 2.0).corners());
            shapes.push(Shape::hull(Vec::from_iter(swollen)).at(home.origin()));
        } else {
            let axis =
                Bounds::of_points(group.iter().map(|it| it.1.centre())).size().max_position();
            group.sort_by(|a, b| a.1.centre()[axis].total_cmp(&b.1.centre()[axis]));
            let halves: [_; 2] = group.split_at_mut(group.len() / 2).into();
            groups.extend(halves);
        }
    }
    Ok(shapes)
}

/// Whether a box, in a frame that is relative to a loose lump's chunk, is clear of all that stays.
fn is_clear(
    solid: &mut Solid,
    of: LumpId,
    frame: Frame,
    local: Bounds,
) -> Result<bool, QueryError> {
    // The box is rounded to the grid too, which may swell it.
    let (home, sides) = (of.0, HalfSpace::of_box(frame, local.grown(MARGIN / 2.0)));
    let reach = Bounds::of_points(local.corners().map(|corner| frame.to_world(corner)));
    Ok(solid.near(home, reach.grown(MARGIN))?.into_iter().all(|id| {
        let graze = if solid.are_neighbours(of, id) { GRAZE } else { 0.0 };
        let sides = sides.iter().map(|side| side.moved(shift(id.0, home)).grown(-graze));
        let known = solid.get(id);
        matches!(known.fate, Fate::Loose(_) | Fate::Dust)
            || known.lump.shape.within(sides).is_none()
    }))
}
