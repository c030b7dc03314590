//! Makes doors of the windows that give on balconies, roof terraces and courtyards.

use super::floor::Draft;
use crate::{
    building::{
        outside::shell::{HALF_WALL, Shell},
        plan::{
            outdoor::{Outdoor, OutdoorKind},
            parts::{Door, DoorKind, Window},
        },
    },
    kinds::WindowKind,
    polygon::{self, Ring, Segment},
    style::facades::Balcony,
};

/// A wider window has a fixed pane beside a leaf of this width.
const LEAF: [f64; 2] = [0.9, 1.35];
const NARROWEST_LEAF: f64 = 0.82;
/// In a private room of fewer square metres, a second door would leave no place for a bed.
const SMALLEST_ROOM: f64 = 10.0;
const HEAD: f64 = 2.1;
/// A terrace's deck is this far above its floor, and a courtyard's paving above the ground.
pub(crate) const DECK: f64 = 0.06;
/// The least depth of a terrace, within its parapet.
const SHALLOWEST: f64 = 0.9;
const PARAPET: f64 = 0.35;

/// Their levels are from the floor. The windows that they take reach down to it.
pub(super) fn open(
    shell: &Shell,
    floor: usize,
    rooms: &[Draft],
    windows: &mut [Window],
) -> Vec<Outdoor> {
    let (index, mut found) = (shell.tier_of(floor), Vec::<Outdoor>::new());
    let (tier, mut order) = (&shell.tiers[index], Vec::from_iter(0..windows.len()));
    // A space that many rooms look on is entered from the most public of them.
    order.sort_by_key(|&at| {
        windows[at].room.map(|room| &rooms[room]).map(|room| {
            (room.rules().private, !room.cell.is_circulation(), -(room.cell.area() as i64))
        })
    });
    for at in order {
        let window = &windows[at];
        let wall = &tier.walls[window.wall];
        let (kind, level, outline) = match window.kind {
            _ if floor == 0 && wall.faces_courtyard => {
                (OutdoorKind::Courtyard, DECK - shell.levels[0], courtyard(shell, wall.face))
            }
            _ if index > 0 && floor == tier.floors.start && shell.lower_roof.is_none() => {
                (OutdoorKind::Terrace, DECK, terrace(shell, index, wall.face))
            }
            WindowKind::French => (OutdoorKind::Balcony, 0.0, balcony(shell, window)),
            _ => continue,
        };
        let is_new = |outline: &Ring| found.iter().all(|other| other.outline != *outline);
        let Some((outline, door)) = outline.filter(is_new).zip(door_in(window, rooms)) else {
            continue;
        };
        let head = window.head.max(HEAD);
        windows[at] = Window { kind: WindowKind::French, sill: 0.0, head, ..*window };
        found.push(Outdoor { kind, level, outline, door: Door { height: head, ..door } });
    }
    found
}

fn door_in(window: &Window, rooms: &[Draft]) -> Option<Door> {
    let (to, width) = (window.room?, window.span.length());
    let leaf = window.span.part(0.0, if width > LEAF[1] { LEAF[0] } else { width });
    let behind = |depth: f64| leaf.moved(leaf.inward() * depth);
    let fits = width >= NARROWEST_LEAF
        && window.depth < window.thickness + 0.01
        && window.sill < 1.3
        && rooms[to].height > HEAD + 0.05
        && !rooms[to].rules().wet
        && (!rooms[to].rules().private || rooms[to].cell.area() > SMALLEST_ROOM)
        && rooms[to].is_clear_beside(behind(window.thickness - HALF_WALL));
    fits.then(|| Door {
        kind: DoorKind::Garden,
        floor: 0,
        is_below: false,
        span: behind(window.thickness / 2.0),
        hinged_at_start: true,
        thickness: window.thickness,
        height: HEAD,
        from: None,
        to,
    })
}

/// It begins with its edge along the wall.
fn balcony(shell: &Shell, window: &Window) -> Option<Ring> {
    let depth = if shell.look.balcony == Balcony::Iron { 0.85 } else { 1.25 };
    let (tier, face) = (shell.tier_of(window.floor), window.span);
    let wall = &shell.tiers[tier].walls[window.wall];
    let to_corner =
        wall.face.from.distance(face.middle()).min(wall.face.to.distance(face.middle()));
    let width = (face.length() + 0.9).min(wall.bay_width() - 0.45).min(2.0 * to_corner);
    let width = width.max(face.length() + 0.1);
    let is_open = tier > 0 || shell.is_open(face.centred(width + 1.0), depth + 1.5);
    is_open.then(|| face.centred(width).reversed().swept(0.0, depth).into())
}

/// The strip before a wall, out to the parapet.
fn terrace(shell: &Shell, tier: usize, wall: Segment) -> Option<Ring> {
    let (below, wall) = (&shell.tiers[tier - 1].region, wall.part(0.3, wall.length() - 0.3));
    let reach = |share: f64| {
        let from = wall.from.lerp(wall.to, share) + wall.inward() * 0.01;
        let hits = below.rings().filter_map(|ring| polygon::cast(ring, from, -wall.inward()));
        hits.map(|(_, at)| at.distance(from)).fold(12.0, f64::min)
    };
    let depth =
        [0.0, 0.25, 0.5, 0.75, 1.0].map(reach).into_iter().fold(f64::MAX, f64::min) - PARAPET;
    (depth > SHALLOWEST).then(|| wall.reversed().swept(0.0, depth).into())
}

/// The hole that a wall faces, unless it is a light well or other buildings stand in it.
fn courtyard(shell: &Shell, wall: Segment) -> Option<Ring> {
    let mut holes = shell.tiers[0].region.holes.iter();
    let hole = holes.find(|hole| polygon::distance_to_edge(hole, wall.middle()) < 0.01)?;
    let hole = polygon::positive(hole.clone());
    let is_free = shell.neighbours.iter().all(|it| !polygon::contains(&hole, polygon::middle(it)));
    (is_free && super::cell::width(&hole) > 1.5).then_some(hole)
}
