//! Sanitary ware.

use burgage_core::{Finish, Material};
use glam::dvec3;

use super::{
    kit::{Kit, about},
    kitchen::tap,
    palette::*,
};

const CHINA: Material = paint(0xfafaf8);
const SHADED_CHINA: Material = paint(0xd0dce0);

pub fn toilet(kit: &mut Kit) {
    let bowl = [(0.14, 0.0), (0.13, 0.2), (0.21, 0.4), (0.21, 0.44), (0.13, 0.44)];
    kit.lathe((0.0, 0.1), &bowl, 8, CHINA);
    kit.lathe((0.0, 0.1), &[(0.13, 0.44), (0.0, 0.3)], 8, SHADED_CHINA);
    kit.block(about(0.12), [0.0, 0.42], [-0.28, -0.02], CHINA);
    kit.cushion(about(0.2), [0.42, 0.82], [-0.3, -0.12], CHINA);
    kit.lid(about(0.03), 0.824, [-0.23, -0.19], STEEL);
    kit.solid();
}

pub fn washbasin(kit: &mut Kit) {
    kit.lathe((0.0, -0.06), &[(0.11, 0.0), (0.08, 0.7)], 6, CHINA);
    kit.taper((about(0.14), 0.66, [-0.2, 0.08]), (about(0.27), 0.79, about(0.2)), CHINA);
    kit.block(about(0.27), [0.79, 0.85], about(0.2), CHINA);
    kit.lid(about(0.21), 0.854, [-0.1, 0.16], SHADED_CHINA);
    tap(kit, dvec3(0.0, 0.85, -0.15), 0.12);
    kit.solid();
}

pub fn mirror(kit: &mut Kit) {
    kit.block(about(0.26), [1.15, 1.85], about(0.01), WHITE);
    kit.panel(about(0.235), [1.175, 1.825], 0.014, MIRROR);
}

pub fn bath(kit: &mut Kit) {
    kit.pair([0.76, 0.85], [0.0, 0.56], about(0.36), CHINA);
    for z in [-0.36, 0.29] {
        kit.block(about(0.76), [0.0, 0.56], [z, z + 0.07], CHINA);
    }
    kit.lid(about(0.76), 0.42, about(0.29), paint(0xb4d8e4));
    tap(kit, dvec3(-0.5, 0.56, -0.32), 0.14);
    kit.solid();
}

pub fn shower(kit: &mut Kit) {
    kit.block(about(0.42), [0.0, 0.07], about(0.42), CHINA);
    kit.block(about(0.42), [0.07, 2.05], [-0.42, -0.41], Material::new(Finish::CERAMIC, 0x8cb8c4));
    for x in [-0.41, 0.41] {
        let pane = [(-0.41, 0.07), (0.41, 0.07), (0.41, 1.95), (-0.41, 1.95)];
        kit.sheet(&pane.map(|(z, y)| dvec3(x, y, z)), CLEAR_GLASS);
        kit.post([x - 0.01, x + 0.01], [0.07, 1.95], [0.4, 0.42], STEEL);
    }
    tap(kit, dvec3(0.0, 1.0, -0.39), 1.02);
    kit.lathe((0.0, -0.22), &[(0.0, 1.95), (0.1, 1.95), (0.0, 2.0)], 6, STEEL);
    kit.solid();
}

pub fn towel_rail(kit: &mut Kit) {
    kit.block(about(0.3), [1.3, 1.32], about(0.025), STEEL);
    kit.block([-0.25, -0.02], [0.8, 1.33], [-0.01, 0.035], UPHOLSTERY[0]);
    kit.block([0.02, 0.25], [0.92, 1.33], [-0.01, 0.035], LINEN);
}

/// The screens round a toilet, open at the front.
pub fn cubicle(kit: &mut Kit) {
    for x in [[-0.5, -0.47], [0.47, 0.5]] {
        kit.block(x, [0.0, 1.95], about(0.6), paint(0x6a94a4));
        kit.collider(x, [0.0, 1.95], about(0.6));
    }
    kit.block(about(0.47), [1.9, 1.95], [0.57, 0.6], STEEL);
}
