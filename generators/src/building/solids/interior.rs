use burgage_core::{Edit, Material, Motion, Prop, Rng, Shape, mix};

use super::{OVERSHOOT, core, prism};
use crate::{
    building::{
        facade::dresser::{Fabric, frame_at},
        outside::shell::HALF_WALL,
        plan::{
            Plan,
            lift::lift_doorway,
            parts::{Door, DoorKind},
            room::Room,
        },
    },
    kinds::BuildingKind,
    models::{self, DoorLeaf},
    polygon::{self, Segment},
};

/// The thickness of the paint that makes a floor or a ceiling.
pub(crate) const FINISH: f64 = 0.02;
const LIFT_DOOR_HEIGHT: f64 = 2.1;

/// One floor's rooms, inner doors and stairs.
pub(crate) fn floor(plan: &Plan, index: usize, streamed: bool, parts: &mut Fabric) {
    let (shell, floor) = (plan.building().shell(), &plan.floors()[index]);
    let (style, frame, level) = (&shell.brief.style.buildings, shell.frame, floor.level);
    if streamed {
        let inside = core(shell, &shell.tiers[shell.tier_of(index)], index..index + 1);
        parts.edits.extend(inside.map(|shape| Edit::paint(shape, style.ceiling.0.indoors())));
    }

    // Doorways come first, so that the rooms' own finishes win where the cuts overshoot.
    let mut doorway = |span: Segment, height: f64, lining: Material| {
        let ring = span.swept(-HALF_WALL - OVERSHOOT, HALF_WALL + OVERSHOOT);
        let shape = prism(&ring, level, level + height).within(frame);
        parts.edits.push(Edit::cut_lined(shape, lining.indoors()));
    };
    let doors = plan.doors()[floor.doors()].iter().filter(|door| door.from.is_some());
    doors.clone().for_each(|door| doorway(door.span, door.height, style.doorway.0));
    for lift in plan.lifts() {
        doorway(lift_doorway(lift.shaft), LIFT_DOOR_HEIGHT, Material::METAL);
    }
    parts.props.extend(doors.filter_map(|door| leaf(plan, door)).map(Prop::indoors));

    for room in &plan.rooms()[floor.rooms()] {
        let (walls, flooring) = finishes(plan, room);
        let space = prism(room.outline(), level, level + room.height());
        parts.edits.push(Edit::cut_lined(space.within(frame), walls));
        // Round a stair's hole the walls go on down, and rounding must not let the flooring stripe them.
        let short = room.space.well.and_then(|_| polygon::inset_mitred(room.outline(), 0.002));
        let floor = prism(short.as_deref().unwrap_or(room.outline()), level - FINISH, level);
        parts.edits.push(Edit::paint(floor.within(frame), flooring));
    }
    let ceiling = level + plan.rooms()[floor.rooms.start].height();
    for region in shell.tiers[shell.tier_of(index)].inside(shell.wall_thickness / 2.0) {
        let skin = Shape::prism_with_holes(region.outline, region.holes, ceiling, ceiling + FINISH);
        parts.edits.push(Edit::paint(skin.within(frame), style.ceiling.0.indoors()));
    }
    for stair in plan.stairs().iter().filter(|stair| stair.floor == index) {
        super::stairs::stair(plan, stair, finishes(plan, &plan.rooms()[stair.rooms.0]), parts);
    }
}

/// A room's walls and floor. The rooms of one home agree, and homes differ.
fn finishes(plan: &Plan, room: &Room) -> (Material, Material) {
    let brief = &plan.building().shell().brief;
    let (style, rules) = (&brief.style.buildings, brief.style.buildings.room(room.kind()));
    let home = room.unit().map_or(0, |unit| mix(room.floor as u64, unit as u64));
    let mut rng = Rng::new(mix(brief.seed, home));
    let floor = rng.pick(&rules.floors).map_or(Material::CONCRETE, |material| material.0);
    let walls = if rules.walls.is_empty() { &style.walls } else { &rules.walls };
    let wall =
        rng.fork(room.kind() as u64).pick(walls).map_or(Material::PLASTER, |material| material.0);
    (wall.indoors(), floor.indoors())
}

/// The leaf that fills a doorway, shut.
pub(super) fn leaf(plan: &Plan, door: &Door) -> Option<Prop> {
    use BuildingKind::{House, Terrace, Warehouse};
    let shell = plan.building().shell();
    let model = match (door.kind, shell.brief.kind) {
        (DoorKind::Entrance | DoorKind::Shop, Warehouse) => DoorLeaf::Steel,
        (DoorKind::Entrance, House | Terrace) | (DoorKind::Flat, _) => DoorLeaf::Front,
        (DoorKind::Entrance | DoorKind::Shop, _) => DoorLeaf::Glazed,
        _ => DoorLeaf::Room,
    };
    let swing = Motion::Hinged(door.swing()? as f32);
    let along = (door.latch() - door.hinge()).normalize();
    let frame = frame_at(shell.frame, door.hinge(), shell.levels[door.floor], along);
    let leaf = models::door_leaf(model, door.width(), door.height, frame).with_motion(swing);
    Some(if door.kind == DoorKind::Room { leaf } else { leaf.with_tint(shell.look.paint) })
}
