//! The parts that many models share. Each takes its size, and its form from the kit's taste.

use burgage_core::{Material, Rng};
use glam::{DVec3, dvec3};

use super::{
    kit::{Kit, Span, about},
    palette::*,
};

/// The thickness of a cabinet's sides and fronts.
const BOARD: f64 = 0.018;

/// What closes a cabinet.
#[derive(Clone, Copy)]
pub enum Fronts {
    /// In columns and rows.
    Doors(u8, u8),
    Drawers(u8, u8),
}

/// One of some equal parts of a span.
pub fn part(all: Span, i: u8, count: u8) -> Span {
    [i, i + 1].map(|i| all[0] + (all[1] - all[0]) * f64::from(i) / f64::from(count))
}

pub fn inset(span: Span, by: f64) -> Span {
    [span[0] + by, span[1] - by]
}

pub fn middle(span: Span) -> f64 {
    span[0].midpoint(span[1])
}

fn back(span: Span) -> Span {
    [span[1], span[0]]
}

/// A hollow box whose doors or drawers open towards +Z. Its handles stand 2 cm proud.
pub fn cabinet(kit: &mut Kit, [x, y, z]: [Span; 3], fronts: Fronts, [body, front]: [Material; 2]) {
    let (z, face) = ([z[0], z[1] - BOARD], [z[1] - BOARD, z[1]]);
    let lining = paint(0xcfc8b8);
    for (side, facing) in [(x[1], z), (x[0], back(z))] {
        kit.flank(side, y, facing, body);
        kit.flank(side, y, back(facing), lining);
    }
    kit.lid(x, y[1], z, body);
    kit.lid(back(x), y[0], z, body);
    kit.panel(back(x), y, z[0], body);
    kit.panel(x, y, z[0] + BOARD, lining);
    kit.lid(x, y[0] + BOARD, z, lining);
    let (Fronts::Doors(columns, rows) | Fronts::Drawers(columns, rows)) = fronts;
    if matches!(fronts, Fronts::Doors(..)) {
        let shelves = (((y[1] - y[0]) / 0.4) as u8).max(rows);
        (1..shelves).for_each(|i| kit.plank(x, part(y, i, shelves)[0], z, lining));
    }
    for (column, row) in (0..columns).flat_map(|c| (0..rows).map(move |r| (c, r))) {
        let [x, y] = [part(x, column, columns), part(y, row, rows)].map(|it| inset(it, 0.003));
        let grip = [face[1], face[1] + 0.02];
        if matches!(fronts, Fronts::Drawers(..)) {
            kit.sliding(DVec3::Z, 0.7 * (z[1] - z[0]), |kit| {
                kit.block(x, y, face, front);
                let level = [middle(y), middle(y) + 0.015];
                kit.post([middle(x) - 0.05, middle(x) + 0.05], level, grip, IRON);
                tray(kit, inset(x, 0.01), inset(y, 0.02), z, lining);
            });
            continue;
        }
        // Doors in pairs meet at their handles.
        let (hinge, handle, swing) =
            if column % 2 == 0 { (x[0], x[1] - 0.05, -100.0) } else { (x[1], x[0] + 0.035, 100.0) };
        let level = 1.05f64.max(y[0] + 0.1).min(y[1] - 0.1);
        kit.hinged(dvec3(hinge, 0.0, face[1]), DVec3::Y, swing, |kit| {
            kit.block(x, y, face, front);
            kit.post([handle, handle + 0.015], [level - 0.05, level + 0.05], grip, IRON);
        });
    }
}

/// An open box, seen from within and without.
pub fn tray(kit: &mut Kit, x: Span, y: Span, z: Span, material: Material) {
    kit.lid(x, y[0] + 0.004, z, material);
    for side in x {
        let corners = [(0, 0), (1, 0), (1, 1), (0, 1)];
        kit.sheet(&corners.map(|(k, j)| dvec3(side, y[j], z[k])), material);
    }
    kit.panel(x, y, z[0] + BOARD + 0.002, material);
}

/// A cabinet on a plinth, in the kit's timber, with a top for things to stand on.
pub fn chest(kit: &mut Kit, [half, height, depth]: [f64; 3], fronts: Fronts, top: &'static str) {
    let timber = kit.choose(&TIMBERS);
    let front = kit.choose(&[timber, timber, timber, WHITE]);
    let (x, z) = (about(half - 0.015), [-depth, depth - 0.02]);
    match kit.choose(&[true, false]) {
        true => kit.post(inset(x, 0.02), [0.0, 0.1], inset(z, 0.03), DARK),
        false => kit.legs(inset(x, 0.02), 0.1, inset(z, 0.02), 0.04, timber),
    }
    cabinet(kit, [x, [0.1, height - 0.025], z], fronts, [timber, front]);
    kit.block(about(half), [height - 0.025, height], about(depth), timber);
    kit.surface(top, about(half), height, about(depth));
    kit.solid();
}

/// A top on legs, on trestles or on a steel frame.
pub fn table(kit: &mut Kit, [half, height, depth]: [f64; 3], top: &'static str) {
    let (timber, under) = (kit.choose(&TIMBERS), height - 0.04);
    let (x, z) = (about(half - 0.04), about(depth - 0.04));
    kit.block(about(half), [under, height], about(depth), timber);
    match kit.choose(&[0, 1, 2]) {
        0 => kit.legs(x, under, z, 0.055, timber),
        1 => kit.legs(x, under, z, 0.025, IRON),
        _ => {
            kit.legs(x, under, z, 0.045, WHITE);
            kit.post(inset(x, 0.01), [under - 0.07, under], inset(z, 0.01), WHITE);
        }
    }
    kit.surface(top, about(half), height, about(depth));
    kit.collider(about(half), [0.0, height], about(depth));
}

/// Upholstered seats in a row. Taste decides their feet, arms and cushions.
pub fn seating(kit: &mut Kit, seats: u8, seat_width: f64, height: f64) {
    let (cover, half) = (kit.choose(&UPHOLSTERY), f64::from(seats) * seat_width / 2.0);
    let (foot, arms, is_framed) = kit.choose(&[
        (0.1, 0.62, false),
        (0.18, 0.56, true),
        (0.03, 0.72, false),
        (0.14, 0.52, false),
    ]);
    let timber = kit.choose(&TIMBERS);
    kit.legs(about(half + 0.12), foot, about(0.38), 0.05, timber);
    kit.block(about(half), [foot, 0.3], [-0.25, 0.4], cover);
    kit.cushion(about(half), [foot, height - 0.08], [-0.43, -0.25], cover);
    for x in [[half, half + 0.16], [-half - 0.16, -half]] {
        if is_framed {
            kit.block(x, [arms - 0.04, arms], about(0.43), timber);
            kit.block(inset(x, 0.05), [foot, arms - 0.04], about(0.38), timber);
        } else {
            kit.cushion(x, [foot, arms], about(0.43), cover);
        }
    }
    let cushions = kit.choose(&[seats, seats, 1]);
    for i in 0..cushions {
        kit.cushion(part(about(half), i, cushions), [0.3, 0.47], [-0.25, 0.43], cover);
    }
    for x in (0..seats).map(|i| inset(part(about(half), i, seats), 0.01)) {
        kit.cushion(x, [0.44, height], [-0.3, -0.12], cover);
    }
    kit.surface("seat", about(half), 0.47, [-0.12, 0.14]);
    kit.solid();
}

/// Open shelves between two sides, for things to stand on.
pub fn shelves(kit: &mut Kit, [half, height, depth]: [f64; 3], count: u8, on: &'static str) {
    let timber = kit.choose(&TIMBERS);
    let x = about(half - 0.03);
    kit.pair([x[1], half], [0.0, height], about(depth), timber);
    kit.block(x, [0.0, height], [-depth, 0.02 - depth], timber);
    for shelf in 0..=count {
        let y = part([0.08, height], shelf, count);
        kit.plank(x, y[0], [0.02 - depth, depth], timber);
        if shelf < count {
            kit.shelf(on, x, [y[0], y[1] - 0.03], [0.02 - depth, depth]);
        }
    }
    kit.solid();
}

/// A row of books or goods on a shelf at `y`, of widths within `widths`.
pub fn stock(kit: &mut Kit, x: Span, y: f64, z: Span, widths: Span, rng: &mut Rng) {
    let mut left = x[0];
    while left + widths[0] < x[1] {
        let right = (left + rng.range(widths[0], widths[1])).min(x[1]);
        let colour = paint(BRIGHTS[rng.below(BRIGHTS.len())]);
        if rng.chance(0.88) {
            let (x, top) = ([left, right - 0.01], y + rng.range(0.17, 0.28));
            kit.post(x, [y, top], z, colour);
            kit.lid(x, top, z, colour);
        }
        left = right;
    }
}

/// A lit display in a dark case, facing +Z.
pub fn screen(kit: &mut Kit, x: Span, y: Span, z: Span, colour: u32) {
    kit.block(x, y, z, BLACK);
    kit.panel(inset(x, 0.015), inset(y, 0.015), z[1] + 0.003, glow(colour));
}

/// A pole on a round foot.
pub fn stand(kit: &mut Kit, at: (f64, f64), radius: f64, height: f64, material: Material) {
    let thin = (radius / 9.0).max(0.008);
    kit.lathe(at, &[(radius, 0.0), (thin, radius / 4.0), (thin, height)], 6, material);
}

pub fn bottle(kit: &mut Kit, at: (f64, f64), radius: f64, [foot, top]: Span, material: Material) {
    let level = |share: f64| foot + (top - foot) * share;
    let neck = radius * 0.36;
    let profile = [(radius, foot), (radius, level(0.62)), (neck, level(0.78)), (neck, top)];
    kit.lathe(at, &[&profile[..], &[(0.0, top)]].concat(), 6, material);
}

/// A cup, a pot or a bowl, with its radii at the foot and the rim, and what shows in it.
pub fn vessel(kit: &mut Kit, radii: Span, y: Span, [outside, inside]: [Material; 2]) {
    kit.lathe((0.0, 0.0), &[(radii[0], y[0]), (radii[1], y[1])], 8, outside);
    kit.lathe((0.0, 0.0), &[(radii[1], y[1]), (0.0, middle([middle(y), y[1]]))], 8, inside);
}

/// A box with a label on its front.
pub fn packet(kit: &mut Kit, [half, height, depth]: [f64; 3], material: Material) {
    kit.block(about(half), [0.0, height], about(depth), material);
    kit.panel(about(half * 0.7), [height * 0.35, height * 0.7], depth + 0.002, WHITE);
}

/// A frame to hang on a wall, with a ground of some colour. What is on that goes beyond z = 0.02.
pub fn framed(kit: &mut Kit, half: f64, y: Span, [frame, ground]: [Material; 2]) {
    kit.block(about(half), y, about(0.015), frame);
    kit.panel(about(half - 0.035), inset(y, 0.035), 0.018, ground);
}

/// Four small wheels, and legs from them up to a height.
pub fn castors(kit: &mut Kit, half: f64, top: f64, depth: f64) {
    kit.legs(about(half), top, about(depth), 0.03, STEEL);
    kit.legs(about(half + 0.012), 0.08, about(depth + 0.012), 0.054, BLACK);
}

/// A person's shape, 1.75 m tall, on a foot at `y`.
pub fn figure(kit: &mut Kit, y: f64, [legs, body, head]: [Material; 3]) {
    for side in [-1.0, 1.0] {
        kit.rod(dvec3(side * 0.1, y, 0.0), dvec3(side * 0.09, y + 0.9, 0.0), [0.06, 0.09], 5, legs);
        kit.bar([side * 0.22, y + 1.43, 0.0], [side * 0.27, y + 0.82, 0.04], 0.045, body);
    }
    kit.taper((about(0.17), y + 0.86, about(0.1)), (about(0.22), y + 1.47, about(0.11)), body);
    kit.ball([0.0, y + 1.61, 0.0], [0.1, 0.14, 0.11], head);
}
