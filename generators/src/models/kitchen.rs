//! Kitchen units, all 0.6 m square so that they make a run.

use glam::{DVec3, dvec3};

use super::{
    kit::{Kit, about},
    palette::*,
    storage::fronts,
};

const HALF: f64 = 0.3;
const WORKTOP: f64 = 0.9;
/// Fronts stand back from the worktop's edge.
const FRONT: f64 = 0.27;

fn unit(kit: &mut Kit, grid: [u8; 2]) {
    let colour = kit.choose(&CUPBOARDS);
    kit.post(about(HALF), [0.0, 0.1], [-HALF, 0.22], DARK);
    kit.post(about(HALF), [0.1, 0.86], [-HALF, FRONT], colour);
    kit.block(about(HALF), [0.86, WORKTOP], about(HALF), kit.choose(&[DARK, OAK, WHITE]));
    fronts(kit, about(HALF), [0.1, 0.86], FRONT, grid, colour);
    kit.collider(about(HALF), [0.0, WORKTOP], about(HALF));
}

pub fn counter(kit: &mut Kit) {
    unit(kit, [1, 3]);
}

pub fn sink(kit: &mut Kit) {
    unit(kit, [2, 1]);
    kit.block(about(0.25), [WORKTOP, 0.908], [-0.2, 0.23], STEEL);
    kit.lid(about(0.21), 0.912, [-0.14, 0.19], metal(0x6a7078));
    tap(kit, dvec3(0.0, WORKTOP, -0.23), 0.22);
}

/// A tap whose spout reaches towards +Z.
pub fn tap(kit: &mut Kit, foot: DVec3, height: f64) {
    let top = foot + DVec3::Y * height;
    kit.rod(foot, top, [0.018; 2], 4, STEEL);
    kit.rod(top - dvec3(0.0, 0.01, 0.015), top + dvec3(0.0, -0.03, 0.15), [0.016; 2], 4, STEEL);
}

pub fn cooker(kit: &mut Kit) {
    kit.block(about(HALF), [0.0, WORKTOP], [-HALF, 0.28], STEEL);
    kit.lid(about(0.28), 0.904, [-0.27, 0.26], BLACK);
    for (x, z) in [(-0.14, -0.13), (0.14, -0.13), (-0.14, 0.12), (0.14, 0.12)] {
        kit.disc(dvec3(x, 0.908, z), DVec3::Y, 0.09, GREY);
    }
    kit.panel(about(0.25), [0.2, 0.62], 0.284, BLACK);
    kit.block(about(0.24), [0.66, 0.68], [0.28, HALF], DARK);
    for x in [-0.2, -0.08, 0.04, 0.16] {
        kit.panel([x, x + 0.04], [0.78, 0.82], 0.284, BLACK);
    }
    kit.solid();
}

pub fn hood(kit: &mut Kit) {
    kit.block(about(HALF), [1.55, 1.6], [-HALF, 0.15], STEEL);
    kit.taper((about(HALF), 1.6, [-HALF, 0.15]), (about(0.12), 1.78, [-HALF, -0.08]), STEEL);
    kit.block(about(0.12), [1.78, 2.15], [-HALF, -0.08], STEEL);
}

pub fn wall_cupboard(kit: &mut Kit) {
    let colour = kit.choose(&CUPBOARDS);
    kit.block(about(HALF), [1.45, 2.15], [-HALF, 0.03], colour);
    fronts(kit, about(HALF), [1.45, 2.15], 0.03, [2, 1], colour);
    let tiles = burgage_core::Material::new(burgage_core::Finish::CERAMIC, 0xe4e8e4);
    kit.panel(about(HALF), [WORKTOP, 1.45], 0.004 - HALF, tiles);
}

pub fn fridge(kit: &mut Kit) {
    kit.block(about(HALF), [0.0, 1.78], [-HALF, FRONT], WHITE);
    fronts(kit, about(0.29), [0.06, 0.68], FRONT, [1, 1], WHITE);
    fronts(kit, about(0.29), [0.68, 1.77], FRONT, [1, 1], WHITE);
    kit.collider(about(HALF), [0.0, 1.78], about(HALF));
}

pub fn washing_machine(kit: &mut Kit) {
    kit.block(about(0.295), [0.0, 0.85], [-HALF, 0.28], WHITE);
    kit.disc(dvec3(0.0, 0.42, 0.285), DVec3::Z, 0.21, STEEL);
    kit.disc(dvec3(0.0, 0.42, 0.29), DVec3::Z, 0.16, metal(0x26323e));
    kit.panel([0.0, 0.25], [0.73, 0.8], 0.285, DARK);
    kit.collider(about(HALF), [0.0, 0.85], about(HALF));
}

pub fn kettle(kit: &mut Kit) {
    let red = paint(0xc0453a);
    kit.lathe((0.0, 0.0), &[(0.085, 0.0), (0.06, 0.18), (0.0, 0.21)], 6, red);
    kit.rod(dvec3(0.05, 0.1, 0.0), dvec3(0.13, 0.18, 0.0), [0.025, 0.012], 4, red);
    kit.block([-0.12, -0.06], [0.05, 0.18], about(0.01), BLACK);
}

pub fn microwave(kit: &mut Kit) {
    kit.block(about(0.23), [0.0, 0.27], about(0.17), WHITE);
    kit.panel([-0.2, 0.1], [0.04, 0.23], 0.174, BLACK);
    kit.panel([0.13, 0.2], [0.17, 0.22], 0.174, glow(0x58c890));
}
