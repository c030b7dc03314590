use std::collections::BTreeSet;

use burgage_core::Rng;
use glam::{DVec2, dvec2};

use super::*;
use crate::{
    RoomKind, Style,
    polygon::{Axes, Ring, Segment, contains, distance_to_edge, edges, inset_mitred, overlaps},
};

const WALKER_RADIUS: f64 = 0.3;
const CELL: f64 = 0.08;

/// A rectangle, an L, or a leaning quadrilateral, turned at random, with doors and windows.
fn random_room(seed: u64) -> RoomToFurnish {
    let mut rng = Rng::new(seed);
    let largest = if rng.chance(0.3) { 10.0 } else { 5.0 };
    let (w, d) = (rng.range(2.0, largest), rng.range(1.6, largest));
    let outline = match rng.below(4) {
        0 if w.min(d) > 3.2 => {
            let (x, z) = (rng.range(1.5, w - 1.0), rng.range(1.5, d - 1.0));
            vec![(0.0, 0.0), (w, 0.0), (w, z), (x, z), (x, d), (0.0, d)]
        }
        1 => vec![(0.0, 0.0), (w + rng.range(0.0, 3.0), 0.0), (w, d + rng.unit()), (0.4, d)],
        _ => vec![(0.0, 0.0), (w, 0.0), (w, d), (0.0, d)],
    };
    let angle = rng.range(0.0, 6.0);
    let turn = dvec2(libm::cos(angle), libm::sin(angle));
    let outline: Ring = outline.into_iter().map(|p| turn.rotate(p.into())).collect();
    let kinds = &Style::standard().buildings.rooms;
    let rules = kinds.values().nth(seed as usize % kinds.len()).unwrap();
    let mut room = RoomToFurnish::new(rules.clone(), &outline, 2.7);
    for (i, wall) in edges(&outline).enumerate().filter(|(_, wall)| wall.length() > 1.3) {
        let start = rng.range(0.15, wall.length() - 1.05);
        let opening = wall.part(start, start + 0.9).moved(wall.inward() * -0.05);
        let opening = if rng.chance(0.5) { opening.reversed() } else { opening };
        if i == 0 || rng.chance(0.3) {
            room.doors.push(Doorway { span: opening, swings_in: rng.chance(0.5), casing: None });
        } else if rng.chance(0.5) {
            room.windows.push(window(opening));
        }
    }
    room
}

fn window(span: Segment) -> Opening {
    Opening { span, sill: 0.9, head: 2.2, is_in_alcove: false }
}

fn furnished(room: &RoomToFurnish, seed: u64) -> Vec<Furnishing> {
    furnish(room, &Style::standard().furnishing, Household::new(seed), Rng::new(seed)).pieces
}

/// The segment, turned if need be to have the room on its inward side.
fn facing_in(room: &RoomToFurnish, opening: Segment) -> Segment {
    let is_in = contains(&room.outline, opening.middle() + opening.inward() * 0.3);
    if is_in { opening } else { opening.reversed() }
}

/// A grid of the places where a walker fits, each numbered by the connected area that it is in.
struct Areas {
    corner: DVec2,
    width: usize,
    cells: Vec<Option<usize>>,
}

impl Areas {
    fn of(room: &RoomToFurnish, pieces: &[Furnishing]) -> Self {
        let standing = pieces.iter().filter(|piece| piece.stands_on_floor());
        let mut obstacles: Vec<Ring> = standing.map(|piece| piece.footprint().to_vec()).collect();
        for door in room.doors.iter().filter(|door| door.swings_in).map(|door| door.span) {
            obstacles
                .push(vec![door.from, door.from + facing_in(room, door).inward() * door.length()]);
        }
        let bounds = Axes::XZ.bounds(&room.outline);
        let [width, depth] = (bounds.size() / CELL).ceil().as_usizevec2().to_array();
        let at = |i: usize| bounds.min + dvec2((i % width) as f64, (i / width) as f64) * CELL;
        let reaches: Vec<_> =
            obstacles.iter().map(|o| Axes::XZ.bounds(o).grown(WALKER_RADIUS)).collect();
        let fits = |p: DVec2| {
            let mut near =
                obstacles.iter().zip(&reaches).filter(|(_, r)| p.clamp(r.min, r.max) == p);
            contains(&room.outline, p)
                && distance_to_edge(&room.outline, p) >= WALKER_RADIUS
                && near.all(|(o, _)| !contains(o, p) && distance_to_edge(o, p) >= WALKER_RADIUS)
        };
        let mut open: Vec<bool> = (0..width * depth).map(|i| fits(at(i))).collect();
        let mut cells = vec![None; open.len()];
        for first in 0..open.len() {
            let mut stack = vec![first];
            while let Some(i) = stack.pop() {
                if std::mem::take(&mut open[i]) {
                    cells[i] = Some(first);
                    stack.extend(
                        [1, width - 1, width, width + 1].iter().flat_map(|k| [i - k, i + k]),
                    );
                }
            }
        }
        Self { corner: bounds.min, width, cells }
    }

    fn at(&self, point: DVec2) -> Option<usize> {
        let cell = ((point - self.corner) / CELL).round().as_usizevec2();
        self.cells[cell.y * self.width + cell.x]
    }
}

#[test]
fn a_walker_gets_from_door_to_door_and_to_most_of_the_floor() {
    let mut checked = 0;
    for seed in 0..1500 {
        let room = random_room(seed);
        let inside = |&Doorway { span: door, .. }: &Doorway| {
            door.middle() + facing_in(&room, door).inward() * 0.43
        };
        let at_doors = |areas: &Areas| -> BTreeSet<_> {
            room.doors.iter().map(|door| areas.at(inside(door))).collect()
        };
        // Open doors alone can block a small room, which is not the furniture's doing.
        let unfurnished = Areas::of(&room, &[]);
        let empty = at_doors(&unfurnished);
        if empty.len() > 1 || empty.contains(&None) {
            continue;
        }
        let areas = Areas::of(&room, &furnished(&room, seed));
        let found = at_doors(&areas);
        assert!(found.len() == 1 && !found.contains(&None), "seed {seed}: {found:?}");
        let reached = areas.cells.iter().filter(|cell| found.contains(cell)).count();
        let free = areas.cells.iter().flatten().count();
        let was_whole = unfurnished.cells.iter().flatten().collect::<BTreeSet<_>>().len() == 1;
        // What is not reached lies in the notches of a group, such as between chairs.
        assert!(!was_whole || reached * 10 >= free * 6, "seed {seed}: {reached} of {free}");
        checked += 1;
    }
    assert!(checked > 1200, "{checked}");
}

#[test]
fn nothing_stands_in_a_wall_a_doorway_or_something_else_or_tall_before_a_window() {
    let mut names = BTreeSet::new();
    for seed in 0..3000 {
        let room = random_room(seed);
        let pieces = furnished(&room, seed);
        let plan = |piece: &Furnishing| inset_mitred(&piece.footprint(), 0.005).unwrap();
        assert!(pieces.iter().any(|piece| piece.model().light().is_some()), "seed {seed} is dark");
        for (i, piece) in pieces.iter().enumerate() {
            let (own, name) = (plan(piece), piece.name());
            let top = piece.position().y + piece.model().bounds().max.y;
            assert!(top < room.ceiling + 1e-6, "seed {seed}: {name}");
            assert!(own.iter().all(|&p| contains(&room.outline, p)), "seed {seed}: {name}");
            names.insert(name.to_owned());
            if piece.model().light().is_some() {
                continue;
            }
            for &Doorway { span: door, swings_in, .. } in &room.doors {
                let way = facing_in(&room, door).swept(0.0, if swings_in { 0.95 } else { 0.8 });
                assert!(!overlaps(&own, &way), "seed {seed}: {name} is in a doorway");
            }
            for &Opening { span: window, .. } in room.windows.iter().filter(|_| top > 1.25) {
                let view = facing_in(&room, window).swept(0.0, 0.5);
                assert!(!overlaps(&own, &view), "seed {seed}: {name} is before a window");
            }
            let is_solid =
                |piece: &&Furnishing| piece.stands_on_floor() && piece.name() != "cubicle";
            for other in pieces[..i].iter().filter(is_solid).filter(|_| is_solid(&piece)) {
                assert!(!overlaps(&own, &plan(other)), "seed {seed}: {name} in {}", other.name());
            }
        }
    }
    assert!(names.len() >= 150, "{names:?}");
}

fn plain_room(kind: RoomKind, width: f64, depth: f64) -> RoomToFurnish {
    let outline = [dvec2(0.0, 0.0), dvec2(width, 0.0), dvec2(width, depth), dvec2(0.0, depth)];
    let mut room =
        RoomToFurnish::new(Style::standard().buildings.rooms[kind.name()].clone(), &outline, 2.7);
    let span = Segment::new(dvec2(0.15, 0.0), dvec2(1.0, 0.0));
    room.doors.push(Doorway { span, swings_in: true, casing: None });
    let span = Segment::new(dvec2(width / 2.0 - 0.6, depth), dvec2(width / 2.0 + 0.6, depth));
    room.windows.push(window(span));
    room
}

#[test]
fn ordinary_rooms_get_what_they_are_for() {
    let rooms: [(_, _, _, &[&str]); 7] = [
        (RoomKind::Bedroom, 3.4, 3.8, &["double-bed", "bedside-table", "wardrobe"]),
        (RoomKind::Kitchen, 2.6, 3.6, &["kitchen-sink", "cooker", "fridge"]),
        (RoomKind::Bathroom, 2.2, 2.6, &["toilet", "washbasin"]),
        (RoomKind::Toilet, 1.3, 2.0, &["toilet"]),
        (RoomKind::LivingRoom, 4.0, 5.0, &["sofa", "television"]),
        (RoomKind::Classroom, 7.0, 8.0, &["blackboard", "school-desk", "chair"]),
        (RoomKind::Shop, 6.0, 9.0, &["checkout", "shop-shelves"]),
    ];
    for (kind, width, depth, needed) in rooms {
        for seed in 0..20 {
            let pieces = furnished(&plain_room(kind, width, depth), seed);
            for name in needed {
                assert!(pieces.iter().any(|p| p.family() == *name), "{kind} {seed} has no {name}");
            }
        }
    }
}

#[test]
fn sofas_face_televisions_and_beds_have_their_heads_to_a_wall() {
    let find =
        |pieces: &[Furnishing], name| pieces.iter().find(|p| p.family() == name).unwrap().clone();
    let back = |piece: &Furnishing| Segment::new(piece.footprint()[0], piece.footprint()[1]);
    for seed in 0..20 {
        let pieces = furnished(&plain_room(RoomKind::LivingRoom, 4.0, 5.0), seed);
        let [sofa, screen] = ["sofa", "television"].map(|name| back(&find(&pieces, name)));
        let sight = (screen.middle() - sofa.middle()).normalize();
        assert!(sight.dot(sofa.inward()) > 0.85 && sight.dot(screen.inward()) < -0.85, "{seed}");

        let room = plain_room(RoomKind::Bedroom, 3.4, 3.8);
        let head = back(&find(&furnished(&room, seed), "double-bed")).middle();
        assert!(distance_to_edge(&room.outline, head) < 0.03, "{seed}");
    }
}

#[test]
fn a_stair_is_given_a_wide_berth_and_a_hall_a_bounded_number_of_things() {
    let mut room = plain_room(RoomKind::Warehouse, 200.0, 120.0);
    let stair = [dvec2(50.0, 40.0), dvec2(60.0, 40.0), dvec2(60.0, 55.0), dvec2(50.0, 55.0)];
    room.kept_clear.push(stair.to_vec());
    room.ceiling = 7.0;
    let (pieces, berth) = (furnished(&room, 1), inset_mitred(&stair, -0.6).unwrap());
    assert!((100..500).contains(&pieces.len()), "{}", pieces.len());
    assert!(pieces.iter().all(|p| !p.stands_on_floor() || !overlaps(&p.footprint(), &berth)));
}

#[test]
fn every_kind_of_room_has_rules_and_a_misspelt_piece_is_named() {
    let standard = Style::standard();
    assert!(standard.room_types().all(|kind| standard.furnishing.rooms.contains_key(kind)));
    let text = "groups = {}\nthings = {}\nrooms.hall = { lamp = 'ceiling-lamp', rules = [{ put = ['sofaa'] }] }";
    let (key, allowed) =
        toml::from_str::<FurnishingStyle>(text).unwrap().link(&[].into()).unwrap_err();
    assert_eq!(key, "furnishing.rooms.hall.rules[0].put");
    assert!(allowed.contains("`sofa`"), "{allowed}");
}
