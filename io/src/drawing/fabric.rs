//! Walls, doors, windows, stairs and lifts.

use burgage_generators::{
    Door, DoorKind, Floor, Lift, Plan, Stair, StairKind, Window, WindowKind,
    polygon::{Polygon, Segment, difference, positive},
};
use glam::{DVec2, Vec3Swizzles};

use super::{
    CUT_HEIGHT,
    sheet::{Sheet, UNITS, line, on_sheet, rings},
};

/// Openings reach this many metres past their walls, to leave no hairline.
const OVERSHOOT: f64 = 0.02;
/// The depth through which a lift's doorway is cut, which passes any partition.
const LIFT_DOORWAY_DEPTH: f64 = 0.3;
const LEAF_THICKNESS: f64 = 0.04;

/// The rectangle of a width about a centre line.
fn band([from, to]: [DVec2; 2], width: f64) -> Vec<DVec2> {
    Segment::new(from, to).band(width).into()
}

/// Walls are what rooms, shafts and openings leave of the floor.
pub(super) fn draw_walls(sheet: &mut Sheet, plan: &Plan, floor: &Floor) {
    let rooms = plan.rooms()[floor.rooms()].iter().map(|room| room.outline().into());
    let doors = plan.doors()[floor.doors()]
        .iter()
        .map(|door| ([door.hinge(), door.latch()], door.thickness()));
    let windows =
        plan.windows()[floor.windows()].iter().map(|window| (window.ends(), window.thickness()));
    let dormers =
        plan.windows()[floor.windows()].iter().filter(|it| it.kind() == WindowKind::Dormer);
    let alcoves = dormers.filter_map(|window| {
        let ([from, to], room) = (window.ends(), &plan.rooms()[window.room()?]);
        let inward = (to - from).normalize().perp();
        let depths = room.outline().iter().map(|corner| (corner - from).dot(inward));
        let depth = inward * (depths.reduce(f64::min)? + OVERSHOOT);
        Some(vec![from, to, to + depth, from + depth])
    });
    let lifts = plan.lifts().iter().filter(|_| floor.storey() >= 0);
    let lift_doors = lifts.clone().map(|lift| (lift.doorway(), LIFT_DOORWAY_DEPTH));
    let openings = doors
        .chain(windows)
        .chain(lift_doors)
        .map(|(ends, depth)| band(ends, depth + 2.0 * OVERSHOOT));
    let shafts = lifts.map(|lift| lift.outline().into());
    let voids: Vec<_> = rooms.chain(openings).chain(shafts).chain(alcoves).map(positive).collect();
    let walls = difference(&Polygon::new(floor.outline().into(), floor.holes().to_vec()), &voids);
    sheet.path(rings(walls.iter().flat_map(Polygon::rings)), "");
}

pub(super) fn draw_window(sheet: &mut Sheet, window: &Window) {
    sheet.path(rings([band(window.ends(), window.thickness())]), r#"fill="white""#);
    sheet.path(rings([band(window.ends(), 0.06)]), r##"fill="#bfe0f2""##);
}

/// The leaf stands open, with the arc that its edge sweeps.
pub(super) fn draw_door(sheet: &mut Sheet, door: &Door) {
    let inward = door.inward();
    if door.swing().is_some() {
        let [hinge, latch] =
            [door.hinge(), door.latch()].map(|end| end + inward * door.thickness() / 2.0);
        let (along, tip) = ((latch - hinge) / door.width(), hinge + inward * door.width());
        let (DVec2 { x, y }, radius) = (on_sheet(tip), door.width() * UNITS);
        let clockwise = u8::from(along.perp_dot(inward) > 0.0);
        let arc =
            format!("{}A{radius:.1} {radius:.1} 0 0 {clockwise} {x:.1} {y:.1}", line(&[latch]));
        sheet.path(arc, r#"fill="none" stroke-width="0.7""#);
        let leaf = [hinge, tip].map(|end| end + along * LEAF_THICKNESS / 2.0);
        sheet.path(rings([band(leaf, LEAF_THICKNESS)]), r#"fill="white""#);
    }
    if door.rooms().0.is_none() && door.kind() != DoorKind::Garden {
        let outside =
            door.hinge().midpoint(door.latch()) - inward * (door.thickness() / 2.0 + 0.15);
        sheet.arrow(&[outside - inward * 0.6, outside], 0.35);
    }
}

/// Treads above the cut are dashed, and the arrow climbs. From the floor at its head, all is seen.
pub(super) fn draw_stair(sheet: &mut Sheet, stair: &Stair, floor: &Floor) {
    for (tread, level) in stair.treads() {
        let above = level > floor.level() + CUT_HEIGHT;
        let style = if above {
            r#"fill="none" stroke-dasharray="6 4" stroke-width="0.8""#
        } else {
            r#"fill="white""#
        };
        sheet.path(rings([tread]), style);
    }
    for railing in stair.railings() {
        sheet.path(line(&railing.map(|end| end.xz())), r#"stroke-width="3""#);
    }
    let way: Vec<_> = stair.walking_line().iter().map(|point| point.xz()).collect();
    // The walking line begins and ends on the floor, and the arrow keeps to the steps.
    let first = if stair.kind() == StairKind::Spiral { 2 } else { 0 };
    sheet.arrow(way.get(first..way.len() - 1 - first / 2).unwrap_or_default(), 0.2);
}

pub(super) fn draw_lift(sheet: &mut Sheet, lift: &Lift) {
    let shaft = lift.outline();
    let [a, b, c, d] = shaft.map(|corner| corner.lerp(shaft[0].midpoint(shaft[2]), 0.12));
    sheet.path(
        format_args!("{}{}{}", rings([[a, b, c, d]]), line(&[a, c]), line(&[b, d])),
        r#"fill="none""#,
    );
}
