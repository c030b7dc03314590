//! Furniture for offices and schools. One sits on the +Z side of a desk.

use glam::{DVec3, dvec3};

use super::{
    kit::{Kit, about},
    palette::*,
    storage::fronts,
};

pub fn desk(kit: &mut Kit) {
    kit.block(about(0.65), [0.71, 0.75], about(0.33), OAK);
    kit.block([-0.63, -0.6], [0.0, 0.71], about(0.3), WHITE);
    kit.block([0.28, 0.63], [0.0, 0.71], about(0.3), WHITE);
    fronts(kit, [0.29, 0.62], [0.06, 0.7], 0.3, [1, 3], WHITE);
    kit.solid();
}

pub fn computer(kit: &mut Kit) {
    kit.taper((about(0.1), 0.0, [-0.2, -0.08]), (about(0.02), 0.12, [-0.17, -0.15]), DARK);
    kit.block(about(0.27), [0.11, 0.43], [-0.15, -0.13], BLACK);
    kit.panel(about(0.255), [0.125, 0.415], -0.126, glow(0x5c88b0));
    kit.block(about(0.2), [0.0, 0.015], [0.06, 0.2], DARK);
}

pub fn office_chair(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.28, 0.0), (0.03, 0.1), (0.03, 0.42)], 5, BLACK);
    kit.cushion(about(0.23), [0.42, 0.5], about(0.23), cloth(0x34424f));
    kit.post(about(0.03), [0.42, 0.6], [-0.26, -0.23], BLACK);
    kit.cushion(about(0.21), [0.58, 1.02], [-0.27, -0.19], cloth(0x34424f));
    kit.solid();
}

pub fn meeting_table(kit: &mut Kit) {
    kit.block(about(1.2), [0.7, 0.75], about(0.55), WALNUT);
    kit.pair([0.7, 0.78], [0.0, 0.7], about(0.3), STEEL);
    for x in [-0.85, 0.0, 0.6] {
        kit.lid([x, x + 0.21], 0.754, [0.15, 0.44], WHITE);
    }
    kit.solid();
}

/// Visitors come to its +Z side.
pub fn reception_desk(kit: &mut Kit) {
    kit.block(about(1.1), [0.0, 1.05], [0.15, 0.33], WALNUT);
    kit.block(about(1.15), [1.05, 1.1], [0.08, 0.38], WHITE);
    kit.block(about(1.1), [0.71, 0.75], [-0.38, 0.15], WHITE);
    kit.pair([1.05, 1.1], [0.0, 0.71], [-0.38, 0.15], WALNUT);
    kit.panel(about(1.1), [0.75, 0.8], 0.334, BRASS);
    kit.lathe((0.7, 0.24), &[(0.05, 1.1), (0.035, 1.14), (0.0, 1.16)], 6, BRASS);
    kit.solid();
}

fn board(kit: &mut Kit, half: f64, [frame, face, writing]: [burgage_core::Material; 3]) {
    kit.block(about(half), [0.95, 2.05], about(0.015), frame);
    kit.panel(about(half - 0.03), [0.98, 2.02], 0.019, face);
    for (y, share) in [(1.82, 0.9), (1.66, 1.3), (1.5, 0.6), (1.34, 1.0)] {
        kit.panel([0.2 - half, 0.2 - half + half * share], [y, y + 0.025], 0.023, writing);
    }
}

pub fn whiteboard(kit: &mut Kit) {
    board(kit, 0.8, [STEEL, paint(0xfcfcfc), paint(0x3c6a9c)]);
}

pub fn blackboard(kit: &mut Kit) {
    board(kit, 1.3, [OAK, paint(0x2c483c), WHITE]);
}

pub fn copier(kit: &mut Kit) {
    kit.block(about(0.3), [0.0, 0.75], about(0.28), WHITE);
    fronts(kit, about(0.28), [0.06, 0.6], 0.28, [1, 3], paint(0xd8d8d4));
    kit.post([-0.2, 0.3], [0.75, 0.88], [-0.28, 0.2], DARK);
    kit.cushion(about(0.3), [0.88, 1.05], about(0.28), WHITE);
    kit.panel([0.05, 0.25], [0.92, 0.99], 0.284, glow(0x5c88b0));
    kit.solid();
}

pub fn water_cooler(kit: &mut Kit) {
    kit.block(about(0.16), [0.0, 0.9], about(0.16), WHITE);
    kit.panel(about(0.09), [0.58, 0.78], 0.164, DARK);
    let bottle = [(0.04, 0.9), (0.14, 0.97), (0.14, 1.22), (0.0, 1.24)];
    kit.lathe((0.0, 0.0), &bottle, 8, paint(0x78b4dc));
    kit.solid();
}

pub fn school_desk(kit: &mut Kit) {
    kit.block(about(0.6), [0.69, 0.72], about(0.25), OAK);
    kit.legs(about(0.57), 0.69, about(0.22), 0.03, metal(0x3c6a9c));
    kit.lid([-0.42, -0.14], 0.724, [-0.05, 0.15], WHITE);
    kit.solid();
}

pub fn laboratory_bench(kit: &mut Kit) {
    kit.block(about(0.85), [0.0, 0.86], about(0.3), WHITE);
    kit.block(about(0.9), [0.86, 0.9], about(0.35), DARK);
    fronts(kit, about(0.83), [0.08, 0.84], 0.3, [4, 1], OAK);
    for (x, colour) in [(-0.5, 0x58b890), (-0.3, 0xd87c3c), (0.45, 0x78b4dc)] {
        let flask = [(0.07, 0.9), (0.018, 1.03), (0.018, 1.1), (0.0, 1.1)];
        kit.lathe((x, -0.1), &flask, 5, paint(colour));
    }
    kit.solid();
}

pub fn wall_bars(kit: &mut Kit) {
    kit.pair([0.42, 0.46], [0.0, 2.3], about(0.07), OAK);
    for y in (1..=11).map(|rung| f64::from(rung) * 0.2) {
        kit.rod(dvec3(-0.42, y, 0.03), dvec3(0.42, y, 0.03), [0.02; 2], 4, OAK);
    }
    kit.solid();
}

pub fn vaulting_horse(kit: &mut Kit) {
    kit.taper((about(0.7), 0.0, about(0.35)), (about(0.65), 0.9, about(0.2)), OAK);
    kit.cushion(about(0.67), [0.9, 1.05], about(0.22), paint(0x8a5234));
    kit.blob(dvec3(0.9, 0.11, 0.1), DVec3::splat(0.13), &mut kit.rng(0), paint(0xd87c3c));
    kit.solid();
}
