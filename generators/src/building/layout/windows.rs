//! Puts windows in the middle of each bay, as far as the rooms behind allow.

use super::floor::Draft;
use crate::{
    building::{
        outside::{
            attic,
            look::WindowSite,
            shell::Shell,
            walls::{Wall, gaps},
        },
        plan::parts::{Door, Window},
    },
    kinds::{RoomKind, WindowKind},
    polygon::{self, Axes, Segment},
    rules::rooms::Daylight,
};

const NARROWEST: f64 = 0.55;
/// The wall that is left between a window and a partition, and between a window and a door.
const BESIDE_PARTITION: f64 = 0.12;
const BESIDE_DOOR: f64 = 0.3;
/// A room may lie this far behind the inner face of a wall and still have a window in it.
const DEEPEST_REVEAL: f64 = 0.6;
const DEEPEST_DORMER: f64 = 3.0;
/// A dormer's window: its width, its sill and its head.
const DORMER: [f64; 3] = [1.0, attic::EAVES + 0.12, 2.02];

/// A stretch of outer wall that a room could have windows in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    pub(super) wall: usize,
    /// From the start of the wall.
    start: f64,
    end: f64,
    depth: f64,
}

/// Where a room lies behind a free wall, clear of the doors to the street.
pub(super) fn outlooks(
    shell: &Shell,
    floor: usize,
    room: &Draft,
    rooms: &[Draft],
    street_doors: &[Door],
) -> Vec<Outlook> {
    let (walls, thickness) = (&shell.tiers[shell.tier_of(floor)].walls, shell.wall_thickness);
    let deepest = |wall: &Wall| match is_under_slope(shell, floor, wall) {
        true if room.cell.well().is_some() => 0.0,
        true => DEEPEST_DORMER,
        false => thickness + DEEPEST_REVEAL,
    };
    // The roof round a tower hides all but its outer wall.
    let is_hidden = |wall: &Wall| {
        let ridge = shell.lower_roof.as_ref().map_or(0.0, |roof| shell.levels[1] + roof.height());
        floor > 0
            && shell.levels[floor] + 1.0 < ridge
            && shell.tiers[0].region.contains(wall.face.middle() - wall.face.inward() * 0.5)
    };
    let (mut outlooks, reach) =
        (Vec::new(), room.cell.bounds.grown(walls.iter().map(deepest).fold(0.0, f64::max)));
    let is_near = |wall: &Wall| {
        !wall.is_party
            && !is_hidden(wall)
            && Axes::XZ.bounds(&[wall.face.from, wall.face.to]).touches(reach)
    };
    for (index, wall) in walls.iter().enumerate().filter(|(_, wall)| is_near(wall)) {
        let (axes, length) = (Axes::along(wall.face), wall.face.length());
        let measure =
            |span: Segment| [span.from, span.to].map(|end| axes.measure(end - wall.face.from));
        let doors = street_doors.iter().map(|door| measure(door.span));
        let doors = doors.filter(|[a, b]| a.y.abs().max(b.y.abs()) < thickness);
        let doors: Vec<_> = doors.map(|[a, b]| (a.x - BESIDE_DOOR, b.x + BESIDE_DOOR)).collect();
        for [a, b] in polygon::edges(&room.outline).map(measure) {
            let depth = a.y.max(b.y);
            if a.y.min(b.y) < 0.0 || depth > deepest(wall) || b.x - a.x < NARROWEST {
                continue;
            }
            let reveal = wall.face.part(a.x + 0.05, b.x - 0.05).swept(0.0, depth);
            let hides = |other: &Draft| {
                !std::ptr::eq(other, room)
                    && other.cell.bounds.touches(reach)
                    && polygon::overlaps(&other.outline, &reveal)
            };
            if depth > thickness + 0.01
                && (depth - a.y.min(b.y) > 0.3 * (b.x - a.x) || rooms.iter().any(hides))
            {
                continue;
            }
            let beyond = [
                (0.0, a.x.max(0.0) + BESIDE_PARTITION),
                (b.x.min(length) - BESIDE_PARTITION, length),
            ];
            let open = gaps(length, [&doors[..], &beyond].concat(), NARROWEST).into_iter();
            outlooks.extend(open.map(|(start, end)| Outlook { wall: index, start, end, depth }));
        }
    }
    outlooks
}

fn is_under_slope(shell: &Shell, floor: usize, wall: &Wall) -> bool {
    shell.attic_on(floor).is_some_and(|attic| attic.slopes_from(wall.face.inward()))
}

/// The windows of a room: at least one, if it has any outlook.
pub(super) fn of_room(shell: &Shell, floor: usize, index: usize, room: &Draft) -> Vec<Window> {
    let walls = &shell.tiers[shell.tier_of(floor)].walls;
    let mut windows = Vec::new();
    for &outlook in room.outlooks.iter().filter(|_| room.rules().daylight != Daylight::Never) {
        if is_under_slope(shell, floor, &walls[outlook.wall]) {
            let is_wanted =
                room.rules().wants_light() || room.rules().wet && room.outlooks.len() == 1;
            windows.extend(is_wanted.then(|| dormer(shell, floor, outlook)));
            continue;
        }
        let bay_width = walls[outlook.wall].bay_width();
        let holds = |bay: &usize| {
            let middle = (*bay as f64 + 0.5) * bay_width;
            (outlook.start - 0.18..outlook.end + 0.18).contains(&middle)
        };
        let mut free = outlook;
        for bay in (0..walls[outlook.wall].bays).filter(holds) {
            if free.end - free.start >= NARROWEST {
                let window = window(shell, floor, free, bay, room.family());
                free.start = window.span.to.distance(walls[outlook.wall].face.from) + 0.1;
                windows.push(window);
            }
        }
    }
    let widest =
        room.outlooks.iter().max_by(|a, b| (a.end - a.start).total_cmp(&(b.end - b.start)));
    let wants_light = room.rules().wants_light();
    if let Some(&outlook) = widest.filter(|_| windows.is_empty() && wants_light) {
        let bay = ((outlook.start + outlook.end) / 2.0 / walls[outlook.wall].bay_width()) as usize;
        windows.push(window(shell, floor, outlook, bay, room.family()));
    }
    windows.iter_mut().for_each(|window| window.room = Some(index));
    windows
}

/// One in the middle of an outlook, with room for its cheeks.
fn dormer(shell: &Shell, floor: usize, outlook: Outlook) -> Window {
    let (wall, [width, sill, head]) = (shell.tiers[0].walls[outlook.wall].face, DORMER);
    let span = wall.part(outlook.start, outlook.end);
    Window {
        kind: WindowKind::Dormer,
        floor,
        room: None,
        wall: outlook.wall,
        span: span.centred(width.min(span.length() - 0.1)),
        thickness: shell.wall_thickness,
        depth: outlook.depth,
        sill,
        head,
    }
}

/// The windows of a floor that has no rooms.
pub(crate) fn blank_windows(shell: &Shell, floor: usize) -> Vec<Window> {
    let walls = shell.tiers[shell.tier_of(floor)].walls.iter().enumerate();
    let is_glazed =
        |wall: &Wall| !wall.is_party && wall.face.length() > 2.0 && shell.storey(floor) > 2.5;
    let of_wall = |(index, wall): (usize, &Wall)| {
        let outlook = Outlook {
            wall: index,
            start: 0.5,
            end: wall.face.length() - 0.5,
            depth: shell.wall_thickness,
        };
        (0..wall.bays).map(move |bay| window(shell, floor, outlook, bay, None))
    };
    walls.filter(|(_, wall)| is_glazed(wall)).flat_map(of_wall).collect()
}

/// The window of a bay, moved or narrowed to fit an outlook.
fn window(
    shell: &Shell,
    floor: usize,
    outlook: Outlook,
    bay: usize,
    room: Option<RoomKind>,
) -> Window {
    let wall = &shell.tiers[shell.tier_of(floor)].walls[outlook.wall];
    let shape = shell.look.window(&WindowSite {
        wall,
        bay,
        floor,
        ceiling: shell.ceiling(floor),
        is_in_attic: shell.attic_on(floor).is_some(),
        room,
    });
    let (middle, half) = ((bay as f64 + 0.5) * wall.bay_width(), shape.width.max(NARROWEST) / 2.0);
    let (mut start, mut end) =
        ((middle - half).max(outlook.start), (middle + half).min(outlook.end));
    // A broad window is cropped, and an ordinary one moved over, as far as there is room.
    let width = (2.0 * half).min(1.4).min(outlook.end - outlook.start);
    if end - start < width {
        start = (middle - width / 2.0).min(outlook.end - width).max(outlook.start);
        end = start + width;
    }
    Window {
        kind: shape.kind,
        floor,
        room: None,
        wall: outlook.wall,
        span: wall.face.part(start, end),
        thickness: shell.wall_thickness,
        depth: outlook.depth,
        sill: shape.sill,
        head: shell.attic_on(floor).map_or(shape.head, |_| shape.head.min(DORMER[2])),
    }
}
