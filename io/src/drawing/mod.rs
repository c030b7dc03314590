//! Floor plans as SVG.

mod fabric;
mod label;
mod margin;
mod sheet;
mod symbol;

use burgage_core::{Bounds, Frame, Prop};
use burgage_generators::{Floor, Outdoor, Plan, Room, RoomKind};
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::input::excerpt;
use margin::Margins;
use sheet::{Sheet, UNITS, escaped, on_sheet, rings};

/// A plan is cut this many metres above the floor, and shows what is below.
const CUT_HEIGHT: f64 = 1.2;
/// Props lower than this, in metres, are rugs, over which a label may stand.
const FLAT: f64 = 0.1;
/// The height of rooms' names on paper, in millimetres.
const LABEL_HEIGHT: f64 = 2.8;

/// Draws one of [`Plan::floors`] as SVG, if there is such a floor.
///
/// It shows walls, door swings, windows, stairs, lifts, furniture, and each room's name and area,
/// in named layers. The front is at the bottom, and it prints at 1:100, or at 1:50 if it is small.
pub fn floor_plan_svg(plan: &Plan, floor: usize, title: &str) -> Option<String> {
    Some(svg(plan, plan.floors().get(floor)?, title))
}

/// Draws [`Plan::basement`] as [`floor_plan_svg`] draws a floor, if there is one.
pub fn basement_plan_svg(plan: &Plan, title: &str) -> Option<String> {
    Some(svg(plan, plan.basement()?, title))
}

fn svg(plan: &Plan, floor: &Floor, title: &str) -> String {
    let outdoors = outdoors_of(plan, floor).flat_map(Outdoor::outline);
    let margins =
        Margins::round(extent(&Vec::from_iter(floor.outline().iter().chain(outdoors).copied())));
    let (min, max) = margins.paper;
    let (DVec2 { x, y }, size) = (on_sheet(max), max - min);
    let ([width, height], [across, down]) =
        ((size / margins.millimetre).to_array(), (size * UNITS).to_array());
    let storey = match floor.storey() {
        ..0 => "Basement".into(),
        0 => "Ground floor".into(),
        number => format!("Floor {number}"),
    };
    let title = format!("{storey} · {}", excerpt(title));

    let mut sheet = Sheet::default();
    sheet.add(format_args!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width:.1}mm" height="{height:.1}mm" viewBox="{x:.1} {y:.1} {across:.1} {down:.1}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" fill="#222" fill-rule="evenodd" stroke-linejoin="round">"##
    ));
    sheet.add(format_args!("<title>{}</title>", escaped(&title)));
    sheet.path(rings(&[[min, min.with_x(max.x), max, min.with_y(max.y)]]), r#"fill="white""#);
    draw_floor(&mut sheet, plan, floor, margins.millimetre);

    let area: f64 = plan.rooms()[floor.rooms()].iter().map(Room::area).sum();
    let (kind, level, scale) =
        (plan.building().type_name(), floor.level(), margins.millimetre * 1e3);
    let subtitle = format!("{kind} · level {level:+.2} m · {area:.0} m² of rooms · 1:{scale:.0}");
    let north = (plan.frame().rotation().conjugate() * DVec3::NEG_Z).xz();
    sheet.layer("margin", r##"stroke="#222""##, |sheet| {
        margins.draw(sheet, &title, &subtitle, north)
    });
    sheet.add("</svg>");
    sheet.0
}

fn outdoors_of<'a>(plan: &'a Plan, floor: &Floor) -> impl Iterator<Item = &'a Outdoor> + use<'a> {
    let storey = floor.storey();
    plan.outdoors().iter().filter(move |outdoor| outdoor.door().storey() == storey)
}

fn draw_floor(sheet: &mut Sheet, plan: &Plan, floor: &Floor, millimetre: f64) {
    const FINE: &str = r##"stroke="#222" stroke-width="1.2""##;
    let rooms = &plan.rooms()[floor.rooms()];
    let props = furniture_below_cut(rooms);
    let is_top = floor.storey() + 1 == plan.floors().len() as i32;
    let stairs = || {
        plan.stairs().iter().filter(|stair| stair.storey() + i32::from(is_top) == floor.storey())
    };
    let garden_doors = outdoors_of(plan, floor).map(Outdoor::door);
    let doors = Vec::from_iter(plan.doors()[floor.doors()].iter().chain(garden_doors));

    sheet.layer("rooms", "", |sheet| {
        // This shows in the doorways.
        let slab: Vec<_> =
            floor.holes().iter().map(Vec::as_slice).chain([floor.outline()]).collect();
        sheet.path(rings(&slab), wash(RoomKind::Hall));
        for outdoor in outdoors_of(plan, floor) {
            sheet.path(rings(&[outdoor.outline()]), r##"fill="#e9f0e2" stroke="#777""##);
        }
        rooms.iter().for_each(|room| sheet.path(rings(&[room.outline()]), wash(room.kind())));
    });
    sheet.layer("furniture", r##"stroke="#777" stroke-width="0.8""##, |sheet| {
        symbol::draw_props(sheet, &props)
    });
    sheet.layer("stairs", FINE, |sheet| {
        stairs().for_each(|stair| fabric::draw_stair(sheet, stair, floor));
        plan.lifts()
            .iter()
            .filter(|_| floor.storey() >= 0)
            .for_each(|lift| fabric::draw_lift(sheet, lift));
    });
    sheet.layer("walls", "", |sheet| fabric::draw_walls(sheet, plan, floor));
    sheet.layer("windows", FINE, |sheet| {
        plan.windows()[floor.windows()]
            .iter()
            .for_each(|window| fabric::draw_window(sheet, window));
    });
    sheet
        .layer("doors", FINE, |sheet| doors.iter().for_each(|door| fabric::draw_door(sheet, door)));

    let round =
        |ring: &[DVec2]| Bounds::of_points(ring.iter().map(|at| DVec3::new(at.x, 0.0, at.y)));
    let swings = doors.iter().filter(|door| door.swing().is_some());
    let swings =
        swings.map(|door| round(&[door.hinge(), door.latch() + door.inward() * door.width()]));
    let standing = props.iter().map(Prop::bounds).filter(|bounds| bounds.max.y > FLAT);
    let obstacles: Vec<_> =
        standing.chain(swings).chain(stairs().map(|stair| round(&stair.outline()))).collect();
    sheet.layer("names", r#"stroke="white" stroke-width="4" paint-order="stroke""#, |sheet| {
        let height = LABEL_HEIGHT * millimetre.max(0.08);
        rooms.iter().for_each(|room| label::draw_label(sheet, room, &obstacles, height));
    });
}

/// In the plan's frame with the floor at y = 0, lowest first.
fn furniture_below_cut(rooms: &[Room]) -> Vec<Prop> {
    let placed =
        rooms.iter().flat_map(Room::furniture).map(|furnishing| furnishing.prop(Frame::WORLD));
    let mut props: Vec<_> = placed.filter(|prop| prop.bounds().min.y < CUT_HEIGHT).collect();
    // Chairs rise above the tables that they are pushed under, so middles order them better than tops.
    props.sort_by(|a, b| a.bounds().centre().y.total_cmp(&b.bounds().centre().y));
    props
}

fn wash(kind: RoomKind) -> &'static str {
    match kind {
        RoomKind::Hall | RoomKind::Corridor | RoomKind::Stairs | RoomKind::Lobby => {
            r##"fill="#efefec""##
        }
        RoomKind::Bathroom | RoomKind::Toilet | RoomKind::Laundry => r##"fill="#e8f1f5""##,
        _ => r##"fill="#fdf9f0""##,
    }
}

/// The least and greatest coordinates of a ring.
fn extent(ring: &[DVec2]) -> (DVec2, DVec2) {
    ring.iter()
        .fold((DVec2::INFINITY, DVec2::NEG_INFINITY), |(min, max), &at| (min.min(at), max.max(at)))
}
