//! Fittings for shops and cafés.

use glam::dvec3;

use super::{
    kit::{Kit, Span, about},
    palette::*,
    storage::stock,
};

fn stocked(kit: &mut Kit, levels: &[f64], z: Span, salt: u64) {
    let mut rng = kit.rng(salt);
    for &y in levels {
        kit.block(about(0.6), [y - 0.04, y], z, WHITE);
        stock(kit, about(0.58), y, [z[0] + 0.03, z[1] - 0.03], [0.18, 0.34], &mut rng);
    }
}

pub fn shelves(kit: &mut Kit) {
    kit.block(about(0.6), [0.0, 1.95], [-0.22, -0.18], kit.choose(&CUPBOARDS));
    kit.post(about(0.6), [0.0, 0.14], [-0.18, 0.18], DARK);
    stocked(kit, &[0.18, 0.62, 1.06, 1.5], [-0.18, 0.22], 0);
    kit.solid();
}

/// Shelves that are filled from both sides.
pub fn gondola(kit: &mut Kit) {
    kit.block(about(0.6), [0.0, 1.4], about(0.02), kit.choose(&CUPBOARDS));
    kit.post(about(0.59), [0.0, 0.14], about(0.34), DARK);
    stocked(kit, &[0.18, 0.62, 1.06], [0.02, 0.38], 1);
    stocked(kit, &[0.18, 0.62, 1.06], [-0.38, -0.02], 2);
    kit.solid();
}

pub fn checkout(kit: &mut Kit) {
    kit.block(about(0.8), [0.0, 0.88], about(0.28), paint(0x4a6078));
    kit.block(about(0.84), [0.88, 0.92], about(0.32), OAK);
    kit.taper(([0.25, 0.65], 0.92, about(0.18)), ([0.27, 0.63], 1.04, [0.0, 0.16]), DARK);
    kit.block([0.33, 0.57], [1.04, 1.2], [0.06, 0.09], BLACK);
    kit.panel([0.36, 0.54], [1.1, 1.17], 0.094, glow(0x58c890));
    kit.solid();
}

/// A row of trays, heaped with fruit, on a top at `y`.
pub fn produce(kit: &mut Kit, trays: u8, half: f64, y: f64, z: Span) {
    let width = 2.0 * half / f64::from(trays);
    for (tray, colour) in (0..trays).zip([0xd8483c, 0x78a844, 0xe89830, 0xe8cc48]) {
        let left = f64::from(tray) * width - half;
        let x = [left + 0.02, left + width - 0.02];
        kit.post(x, [y, y + 0.1], z, CARDBOARD);
        let inset = |s: Span| [s[0] + 0.12, s[1] - 0.12];
        kit.taper((x, y + 0.1, z), (inset(x), y + 0.19, inset(z)), paint(colour));
    }
}

pub fn produce_stand(kit: &mut Kit) {
    kit.block(about(0.65), [0.0, 0.7], about(0.35), OAK);
    produce(kit, 3, 0.63, 0.7, about(0.32));
    kit.solid();
}

pub fn clothes_rail(kit: &mut Kit) {
    kit.pair([0.6, 0.63], [0.0, 0.04], about(0.25), STEEL);
    kit.pair([0.6, 0.63], [0.04, 1.5], about(0.015), STEEL);
    kit.block(about(0.6), [1.47, 1.5], about(0.015), STEEL);
    for (i, colour) in (0..).zip(BRIGHTS) {
        let (x, hem) = (f64::from(i) * 0.135 - 0.51, 0.5 + f64::from(i % 3) * 0.12);
        let coat = [(-0.24, hem), (0.24, hem), (0.21, 1.35), (0.0, 1.47), (-0.21, 1.35)];
        kit.extrude([x, x + 0.07], &coat, cloth(colour));
    }
    kit.solid();
}

pub fn bar(kit: &mut Kit) {
    kit.block(about(1.15), [0.0, 1.0], [-0.28, 0.18], WALNUT);
    kit.block(about(1.2), [1.0, 1.05], about(0.3), DARK);
    kit.block([-1.05, -0.5], [1.05, 1.42], [-0.25, 0.1], STEEL);
    kit.panel([-1.0, -0.55], [1.08, 1.25], 0.104, BLACK);
    for (x, colour) in [(0.6, 0x3f6a42), (0.75, 0x8a3c34), (0.9, 0xc89c48)] {
        let bottle = [(0.04, 1.05), (0.04, 1.22), (0.012, 1.28), (0.01, 1.36)];
        kit.lathe((x, -0.15), &bottle, 5, paint(colour));
    }
    kit.solid();
}

pub fn stool(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.18, 0.0), (0.025, 0.04), (0.025, 0.64), (0.17, 0.66)], 6, STEEL);
    kit.drum((0.0, 0.0), 0.18, [0.66, 0.73], UPHOLSTERY[2]);
    kit.solid();
}

pub fn cafe_table(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.22, 0.0), (0.03, 0.05), (0.03, 0.69), (0.34, 0.71)], 6, IRON);
    kit.drum((0.0, 0.0), 0.36, [0.71, 0.74], WHITE);
    kit.rod(dvec3(0.12, 0.74, 0.1), dvec3(0.12, 0.81, 0.1), [0.03, 0.04], 5, paint(0xb8483c));
    kit.solid();
}

pub fn vending_machine(kit: &mut Kit) {
    kit.block(about(0.42), [0.0, 1.78], about(0.33), paint(0xb8383a));
    kit.panel([-0.36, 0.16], [0.55, 1.68], 0.334, glow(0xb8ccd4));
    for (i, colour) in (0..12).zip(BRIGHTS.into_iter().cycle()) {
        let (x, y) = (f64::from(i % 3) * 0.16 - 0.31, f64::from(i / 3) * 0.27 + 0.6);
        kit.panel([x, x + 0.1], [y, y + 0.18], 0.338, paint(colour));
    }
    kit.panel([-0.36, 0.16], [0.2, 0.4], 0.334, BLACK);
    kit.panel([0.23, 0.36], [1.0, 1.4], 0.334, DARK);
    kit.solid();
}
