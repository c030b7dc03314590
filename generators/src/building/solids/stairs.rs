use burgage_core::{Edit, Material, Motion, Prop, Shape};
use glam::DVec2;

use super::{OVERSHOOT, prism};
use crate::{
    building::{
        facade::dresser::{Fabric, frame_at},
        outside::shell::SLAB,
        plan::{Plan, lift::Lift, stair::Stair},
    },
    kinds::StairKind,
    models,
    polygon::raised,
};

/// Each step reaches this far down the one before it.
const LAP: f64 = 0.05;
/// Half the side of the post in a spiral.
const POST: f64 = 0.1;
/// The depth of the pit beneath a lift's lowest stop.
const PIT: f64 = 0.1;
/// The gap between a lift's car and its shaft.
const RUNNING_GAP: f64 = 0.03;

/// A stair's hole in the ceiling, its steps and its railings.
pub(super) fn stair(
    plan: &Plan,
    stair: &Stair,
    (walls, steps): (Material, Material),
    parts: &mut Fabric,
) {
    let (frame, size) = (stair.well.frame().within(plan.frame()), stair.well.size.hole);
    let top = stair.level + stair.rise;
    let hole = Shape::cuboid(raised(DVec2::ZERO, top - SLAB - OVERSHOOT), raised(size, top));
    parts.edits.push(Edit::cut_lined(hole.within(frame), walls));

    let into_walls = |point: DVec2| {
        let (low, high) = (point.cmplt(DVec2::splat(1e-9)), point.cmpgt(size - 1e-9));
        DVec2::select(low, point - OVERSHOOT, DVec2::select(high, point + OVERSHOOT, point))
    };
    let is_ramp = stair.kind() == StairKind::Ramp;
    if is_ramp {
        let section =
            [(0.0, stair.level), (size.y + OVERSHOOT, top)].map(|(v, y)| [(v, y), (v, y - SLAB)]);
        let corners = section.as_flattened().iter().flat_map(|&(v, y)| {
            [-OVERSHOOT, size.x + OVERSHOOT]
                .map(|u| raised(DVec2::new(u, v), y.max(stair.level - LAP)))
        });
        parts.edits.push(Edit::add(Shape::hull(Vec::from_iter(corners)).within(frame), steps));
    }
    for (ring, level) in stair.own_treads().into_iter().filter(|_| !is_ramp) {
        let ring: Vec<_> = ring.into_iter().map(into_walls).collect();
        let tread = prism(&ring, (level - stair.riser() - LAP).max(stair.level), level);
        parts.edits.push(Edit::add(tread.within(frame), steps));
    }
    if stair.kind() == StairKind::Spiral {
        let post =
            Shape::cuboid(raised(size / 2.0 - POST, stair.level), raised(size / 2.0 + POST, top));
        parts.edits.push(Edit::add(post.within(frame), walls));
    }
    let railings = stair.railings().into_iter();
    let railings = railings.flat_map(|[from, to]| models::railing(from, to, plan.frame()));
    parts.props.extend(railings.map(Prop::indoors));
}

/// A lift's shaft and its car, which waits at the ground floor.
pub(super) fn lift(plan: &Plan, lift: &Lift, parts: &mut Fabric) {
    let (floors, frame) = (plan.floors(), plan.frame());
    let (lowest, highest) = (&floors[0], &floors[floors.len() - 1]);
    let shaft = prism(&lift.outline(), lowest.level - PIT, highest.level + highest.height - 0.05);
    parts.edits.push(Edit::cut_lined(shaft.within(frame), Material::CONCRETE.indoors()));

    let size = lift.shaft.size() - 2.0 * RUNNING_GAP;
    let place = frame_at(frame, lift.shaft.centre(), lowest.level, -lift.shaft.axes.u);
    let stops = floors.iter().map(|floor| (floor.level - lowest.level) as f32).collect();
    parts
        .props
        .push(models::lift_car(size.x, size.y, place).with_motion(Motion::Lift(stops)).indoors());
}
