use burgage_core::{Edit, Material, Motion, Prop, Rng, Shape};

use super::{OVERSHOOT, attic_core, core, prism};
use crate::{
    building::{
        facade::dresser::{Fabric, frame_at},
        outside::{
            attic::Attic,
            shell::{HALF_WALL, PIT},
        },
        plan::{
            Plan,
            lift::lift_doorway,
            parts::{Door, DoorKind},
            room::Room,
        },
    },
    kinds::{BuildingKind, WindowKind},
    models::{self, DoorLeaf},
    polygon::{self, Polygon, Segment, convex, raised},
};

/// The thickness of the paint that makes a floor or a ceiling.
pub(crate) const FINISH: f64 = 0.02;
const LIFT_DOOR_HEIGHT: f64 = 2.1;

/// The rooms, inner doors and stairs of one of the [storeys](Plan::storeys).
pub(crate) fn floor(plan: &Plan, index: usize, streamed: bool, parts: &mut Fabric) {
    let (shell, floor) = (plan.building().shell(), plan.storey(index));
    let (style, frame, level) = (&shell.brief.style.buildings, shell.frame, floor.level);
    let (tier, attic) = match usize::try_from(floor.storey) {
        Ok(index) => (&shell.tiers[shell.tier_of(index)], shell.attic_on(index)),
        Err(_) => (&shell.tiers[0], None),
    };
    if floor.storey < 0 {
        // Until somebody is near, nothing is built below the ground.
        let (outline, holes) = (floor.outline().to_vec(), floor.holes().to_vec());
        let mass = Shape::prism_with_holes(outline, holes, -PIT, 0.0);
        parts.edits.push(Edit::add(mass.within(frame), Material::CONCRETE));
    } else if streamed {
        let inside =
            core(shell, tier, index..index + 1).chain(attic.and_then(|_| attic_core(shell)));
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
    for lift in plan.lifts().iter().filter(|_| floor.storey >= 0) {
        doorway(lift_doorway(lift.shaft), LIFT_DOOR_HEIGHT, Material::METAL);
    }
    parts.props.extend(doors.filter_map(|door| leaf(plan, door)).map(Prop::indoors));

    for room in &plan.rooms()[floor.rooms()] {
        let (walls, flooring) = finishes(plan, room);
        let spaces = match attic {
            Some(attic) => under_slopes(attic, room),
            None => vec![prism(room.outline(), level, level + room.height())],
        };
        parts.edits.extend(spaces.into_iter().map(|it| Edit::cut_lined(it.within(frame), walls)));
        let dormers =
            plan.windows()[floor.windows()].iter().filter(|it| it.kind == WindowKind::Dormer);
        for window in dormers.filter(|it| it.room == Some(room.index)) {
            // It is wider than the window's own cut, so that its cheeks are plastered.
            let span = window.span.centred(window.span.length() + OVERSHOOT);
            let alcove = span.swept(window.thickness, window.depth + OVERSHOOT);
            parts.edits.push(Edit::cut_lined(
                prism(&alcove, level, level + window.head + 0.01).within(frame),
                walls,
            ));
            parts
                .edits
                .push(Edit::paint(prism(&alcove, level - FINISH, level).within(frame), flooring));
        }
        // Round a stair's hole the walls go on down, and rounding must not let the flooring stripe them.
        let short = room.space.well.and_then(|_| polygon::inset_mitred(room.outline(), 0.002));
        let floor = prism(short.as_deref().unwrap_or(room.outline()), level - FINISH, level);
        parts.edits.push(Edit::paint(floor.within(frame), flooring));
    }
    let room_height = plan.rooms()[floor.rooms.start].height();
    let ceiling = level + room_height;
    for mut region in tier.inside(shell.wall_thickness / 2.0) {
        if let Some(level_part) = attic.map(|attic| attic.higher_than(room_height)) {
            let Some(outline) = convex::clip_all(&region.outline, &level_part) else { continue };
            region.outline = outline.to_vec();
        }
        let skin = Shape::prism_with_holes(region.outline, region.holes, ceiling, ceiling + FINISH);
        parts.edits.push(Edit::paint(skin.within(frame), style.ceiling.0.indoors()));
    }
    for stair in plan.stairs().iter().filter(|stair| stair.storey() == floor.storey) {
        super::stairs::stair(plan, stair, finishes(plan, &plan.rooms()[stair.rooms.0]), parts);
    }
}

/// An attic room as convex pieces, which overlap a little so that rounding leaves no fin between them.
fn under_slopes(attic: &Attic, room: &Room) -> Vec<Shape> {
    let (cells, level_part) =
        (convex::cells(&Polygon::new(room.outline().into(), [])), attic.higher_than(room.height()));
    let hull = |cell: &convex::Convex| {
        let cell = if cells.len() > 1 { polygon::outset(cell, |_| 0.002) } else { cell.to_vec() };
        let flat = convex::clip_all(&cell, &level_part).unwrap_or_default();
        let floor = cell.iter().map(|&at| raised(at, room.level));
        let ceiling =
            cell.iter().chain(&flat).map(|&at| raised(at, room.level + attic.ceiling(at)));
        Shape::hull(Vec::from_iter(floor.chain(ceiling)))
    };
    cells.iter().map(hull).collect()
}

/// A room's walls and floor. The rooms of one home agree, and homes differ.
fn finishes(plan: &Plan, room: &Room) -> (Material, Material) {
    let brief = &plan.building().shell().brief;
    let (style, rules) = (&brief.style.buildings, &room.space.rules);
    let mut rng = Rng::new(if room.unit().is_some() { room.home } else { brief.seed });
    let floor = rng.pick(&rules.floors).map_or(Material::CONCRETE, |material| material.0);
    let walls = if rules.walls.is_empty() { &style.walls } else { &rules.walls };
    let wall =
        rng.fork(room.kind() as u64).pick(walls).map_or(Material::PLASTER, |material| material.0);
    (wall.indoors(), floor.indoors())
}

/// The leaf that fills a doorway, shut.
pub(super) fn leaf(plan: &Plan, door: &Door) -> Option<Prop> {
    use BuildingKind::{Church, Garage, House, Terrace, Warehouse};
    let shell = plan.building().shell();
    let model = match (door.kind, shell.brief.kind) {
        (DoorKind::Gate, _) => DoorLeaf::Gate,
        (DoorKind::Entrance | DoorKind::Back, House | Terrace | Church) | (DoorKind::Flat, _) => {
            DoorLeaf::Front
        }
        (DoorKind::Entrance | DoorKind::Shop, Warehouse | Garage) | (DoorKind::Back, _) => {
            DoorLeaf::Steel
        }
        (DoorKind::Entrance | DoorKind::Shop, _) => DoorLeaf::Glazed,
        _ => DoorLeaf::Room,
    };
    let swing = Motion::Hinged(door.swing()? as f32);
    let along = (door.latch() - door.hinge()).normalize();
    let frame = frame_at(shell.frame, door.hinge(), plan.rooms()[door.to].level, along);
    let leaf = models::door_leaf(model, door.width(), door.height, frame).with_motion(swing);
    Some(if door.kind == DoorKind::Room { leaf } else { leaf.with_tint(shell.look.paint) })
}
