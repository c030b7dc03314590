//! Cupboards and shelves.

use burgage_core::{Material, Rng};

use super::{
    kit::{Kit, Span, about},
    palette::*,
};

/// Doors or drawers in a grid of `[columns, rows]`, each with a handle, on a face at `z`.
pub fn fronts(kit: &mut Kit, x: Span, y: Span, z: f64, grid: [u8; 2], material: Material) {
    const GAP: f64 = 0.006;
    let part = |all: Span, i: u8, count: u8| {
        let size = (all[1] - all[0]) / f64::from(count);
        [all[0] + size * f64::from(i) + GAP, all[0] + size * f64::from(i + 1) - GAP]
    };
    kit.panel(x, y, z + 0.003, DARK);
    for (column, row) in (0..grid[0]).flat_map(|c| (0..grid[1]).map(move |r| (c, r))) {
        let (x, y) = (part(x, column, grid[0]), part(y, row, grid[1]));
        kit.panel(x, y, z + 0.007, material);
        let (middle, level) = ((x[0] + x[1]) / 2.0, (y[0] + y[1]) / 2.0);
        if y[1] - y[0] > x[1] - x[0] {
            let edge = if column % 2 == 0 { x[1] - 0.05 } else { x[0] + 0.03 };
            kit.panel([edge, edge + 0.02], [level - 0.07, level + 0.07], z + 0.011, IRON);
        } else {
            kit.panel([middle - 0.06, middle + 0.06], [level, level + 0.02], z + 0.011, IRON);
        }
    }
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

pub fn wardrobe(kit: &mut Kit) {
    let timber = kit.choose(&TIMBERS);
    kit.block(about(0.58), [0.0, 0.45], [-0.29, 0.27], timber);
    kit.block(about(0.58), [0.45, 1.95], [-0.29, 0.27], timber);
    kit.block(about(0.6), [1.95, 2.0], about(0.29), timber);
    fronts(kit, about(0.55), [0.45, 1.92], 0.27, [2, 1], timber);
    fronts(kit, about(0.55), [0.08, 0.44], 0.27, [1, 1], timber);
    kit.solid();
}

pub fn chest_of_drawers(kit: &mut Kit) {
    let timber = kit.choose(&TIMBERS);
    kit.block(about(0.43), [0.0, 0.84], [-0.22, 0.2], timber);
    kit.block(about(0.45), [0.84, 0.87], about(0.22), timber);
    fronts(kit, about(0.4), [0.08, 0.82], 0.2, [1, 3], timber);
    kit.solid();
}

pub fn sideboard(kit: &mut Kit) {
    let timber = kit.choose(&TIMBERS);
    kit.legs(about(0.66), 0.16, about(0.17), 0.04, timber);
    kit.block(about(0.7), [0.16, 0.78], [-0.2, 0.19], timber);
    fronts(kit, about(0.67), [0.19, 0.75], 0.19, [3, 1], kit.choose(&CUPBOARDS));
    let vase = [(0.05, 0.78), (0.09, 0.9), (0.03, 1.02), (0.0, 1.02)];
    kit.lathe((0.4, 0.0), &vase, 6, paint(kit.choose(&BRIGHTS)));
    kit.solid();
}

/// A shelf of books as spines and tops. They stand close, and the case hides the rest.
fn books(kit: &mut Kit, y: f64, rng: &mut Rng) {
    let mut left = -0.42;
    while left < 0.34 {
        let x = [left, (left + rng.range(0.08, 0.2)).min(0.42)];
        let (top, colour) = (y + rng.range(0.2, 0.27), paint(BRIGHTS[rng.below(BRIGHTS.len())]));
        kit.panel(x, [y, top], 0.12, colour);
        kit.lid(x, top, [-0.14, 0.12], colour);
        left = x[1];
    }
}

pub fn bookcase(kit: &mut Kit) {
    let (timber, mut rng) = (kit.choose(&TIMBERS), kit.rng(0));
    kit.pair([0.42, 0.45], [0.0, 1.85], about(0.16), timber);
    kit.block(about(0.42), [0.0, 1.85], [-0.16, -0.14], timber);
    for shelf in 0..6 {
        let y = 0.05 + f64::from(shelf) * 0.354;
        // The sides and the back hide the other faces of a shelf.
        kit.panel(about(0.42), [y, y + 0.03], 0.16, timber);
        kit.lid(about(0.42), y + 0.03, [-0.14, 0.16], timber);
        kit.lid([0.42, -0.42], y, [-0.14, 0.16], timber);
        if shelf < 5 {
            books(kit, y + 0.03, &mut rng);
        }
    }
    kit.solid();
}

pub fn shelving(kit: &mut Kit) {
    let mut rng = kit.rng(1);
    kit.legs(about(0.5), 1.8, about(0.22), 0.03, STEEL);
    for y in [0.12, 0.67, 1.22, 1.77] {
        kit.block(about(0.495), [y, y + 0.03], about(0.215), GREY);
        if y < 1.5 {
            let (left, top) = (rng.range(-0.45, -0.1), y + rng.range(0.22, 0.42));
            let x = [left, left + rng.range(0.35, 0.55)];
            kit.post(x, [y + 0.03, top], about(0.17), CARDBOARD);
            kit.lid(x, top, about(0.17), CARDBOARD);
        }
    }
    kit.solid();
}

pub fn filing_cabinet(kit: &mut Kit) {
    kit.block(about(0.24), [0.0, 1.2], about(0.28), GREY);
    fronts(kit, about(0.22), [0.06, 1.18], 0.28, [1, 4], paint(0xb4b8bc));
    kit.solid();
}

pub fn lockers(kit: &mut Kit) {
    kit.block(about(0.6), [0.0, 1.75], about(0.22), GREY);
    fronts(kit, about(0.58), [0.08, 1.72], 0.22, [4, 2], paint(0x4a7ca4));
    kit.solid();
}

pub fn letterboxes(kit: &mut Kit) {
    kit.block(about(0.5), [1.0, 1.6], about(0.05), STEEL);
    fronts(kit, about(0.48), [1.02, 1.58], 0.05, [3, 3], BRASS);
}

pub fn boxes(kit: &mut Kit) {
    kit.block([-0.4, 0.1], [0.0, 0.45], about(0.25), CARDBOARD);
    kit.block([0.12, 0.42], [0.0, 0.5], [-0.22, 0.18], paint(0xb08a5c));
    kit.block([-0.33, 0.04], [0.45, 0.75], [-0.2, 0.15], paint(0xcaa878));
    kit.panel([-0.18, -0.12], [0.25, 0.45], 0.254, paint(0xe0d0b0));
    kit.solid();
}
