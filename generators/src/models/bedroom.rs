//! Beds and what stands by them. A bed's head is towards −Z.

use glam::DVec3;

use super::{
    kit::{Kit, about},
    palette::*,
};

/// A made mattress whose underside is at `y`.
fn bedding(kit: &mut Kit, half: f64, y: f64) {
    kit.cushion(about(half - 0.03), [y, y + 0.2], [-0.95, 0.94], LINEN);
    kit.cushion(about(half - 0.01), [y, y + 0.25], [-0.42, 0.96], kit.choose(&UPHOLSTERY));
    kit.cushion(about(half - 0.004), [y + 0.04, y + 0.265], [-0.46, -0.22], LINEN);
    let pillows: &[f64] = if half > 0.6 { &[-0.38, 0.38] } else { &[0.0] };
    for x in pillows {
        kit.cushion([x - 0.3, x + 0.3], [y + 0.19, y + 0.31], [-0.92, -0.54], LINEN);
    }
}

fn bed(kit: &mut Kit, half: f64) {
    let timber = kit.choose(&TIMBERS);
    kit.legs(about(half - 0.02), 0.14, about(0.98), 0.06, timber);
    kit.block(about(half), [0.14, 0.32], [-0.95, 1.0], timber);
    kit.block(about(half), [0.14, 0.98], [-1.0, -0.95], timber);
    bedding(kit, half, 0.32);
    kit.cushion(about(half), [0.36, 0.585], [0.4, 0.8], kit.choose(&ACCENTS));
    kit.collider(about(half), [0.0, 0.58], about(1.0));
}

pub fn double_bed(kit: &mut Kit) {
    bed(kit, 0.78);
}

pub fn single_bed(kit: &mut Kit) {
    bed(kit, 0.46);
}

pub fn bunk_bed(kit: &mut Kit) {
    kit.legs(about(0.48), 1.7, about(1.0), 0.06, OAK);
    for y in [0.3, 1.3] {
        kit.block(about(0.46), [y - 0.1, y], about(0.98), OAK);
        bedding(kit, 0.45, y);
    }
    kit.pair([0.42, 0.48], [1.7, 1.75], about(1.0), OAK);
    for y in [0.6, 0.9] {
        kit.block(about(0.42), [y, y + 0.05], [0.95, 0.99], OAK);
    }
    kit.solid();
}

pub fn cot(kit: &mut Kit) {
    kit.pair([0.6, 0.64], [0.0, 0.92], about(0.34), WHITE);
    kit.block(about(0.6), [0.3, 0.46], about(0.3), cloth(0xbcd4e0));
    for z in [-0.33, 0.3] {
        kit.block(about(0.6), [0.84, 0.88], [z, z + 0.03], WHITE);
        for x in (0..7).map(|i| f64::from(i) * 0.15 - 0.46) {
            kit.post([x, x + 0.02], [0.3, 0.84], [z, z + 0.03], WHITE);
        }
    }
    kit.solid();
}

pub fn bedside_table(kit: &mut Kit) {
    kit.block(about(0.2), [0.0, 0.5], about(0.18), kit.choose(&TIMBERS));
    kit.panel(about(0.17), [0.32, 0.46], 0.184, WHITE);
    kit.lathe((0.0, -0.03), &[(0.06, 0.5), (0.015, 0.66)], 5, BRASS);
    kit.lathe((0.0, -0.03), &[(0.0, 0.66), (0.11, 0.66), (0.07, 0.82), (0.0, 0.82)], 6, LAMP);
    kit.solid();
}

pub fn toy_box(kit: &mut Kit) {
    kit.block(about(0.35), [0.0, 0.45], about(0.2), paint(0x4c8cc0));
    kit.lid(about(0.32), 0.454, about(0.17), DARK);
    kit.blob(DVec3::new(-0.15, 0.5, 0.0), DVec3::splat(0.13), &mut kit.rng(0), paint(0xd84c3c));
    kit.block([0.05, 0.2], [0.45, 0.6], [-0.1, 0.05], paint(0xf0c040));
    kit.solid();
}
