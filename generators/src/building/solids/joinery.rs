//! Skirting and door casings.

use burgage_core::Prop;
use glam::dvec3;

use crate::{
    building::{facade::dresser::frame_at, outside::walls::gaps, plan::room::Room},
    kinds::RoomKind,
    models::Joinery,
    polygon::{self, Segment},
};

/// Rooms whose walls are tiled or bare, or have a stair against them, have no skirting.
pub(crate) fn joinery(room: &Room) -> Vec<Prop> {
    let (rules, ways) = (&room.space.rules, &room.space.to_furnish.doors);
    let fix = |part: Joinery, span: Segment, width: f64, height: f64| {
        let frame = frame_at(room.frame, span.middle(), room.level, span.direction());
        Prop::new(part.model(), frame).with_scale(dvec3(width, height, 1.0)).indoors()
    };
    let has_skirting = rules.walls.is_empty() && room.kind() != RoomKind::Stairs;
    let mut props = Vec::new();
    for wall in polygon::edges(room.outline()) {
        let along = |point| wall.nearest_share(point) * wall.length();
        let mut taken = Vec::new();
        for way in ways.iter().filter(|way| wall.distance(way.span.middle()) < 0.02) {
            let (a, b) = (along(way.span.from), along(way.span.to));
            let (from, to, [width, height]) = (a.min(b), a.max(b), Joinery::DOORWAY);
            let margin = way.casing.map_or(0.0, |_| Joinery::CASING * (to - from) / width);
            let casing =
                |top| fix(Joinery::Casing, wall.part(from, to), (to - from) / width, top / height);
            props.extend(way.casing.map(casing));
            taken.push((from - margin, to + margin));
        }
        let alcoves = room.space.to_furnish.windows.iter();
        let alcoves =
            alcoves.filter(|it| it.is_in_alcove && wall.distance(it.span.middle()) < 0.05);
        taken.extend(alcoves.map(|it| (along(it.span.from), along(it.span.to))));
        for (from, to) in gaps(wall.length(), taken, 0.08).into_iter().filter(|_| has_skirting) {
            props.push(fix(Joinery::Skirting, wall.part(from, to), to - from, 1.0));
        }
    }
    props
}
