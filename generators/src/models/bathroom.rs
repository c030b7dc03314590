//! Sanitary ware.

use burgage_core::{Finish, Material};
use glam::dvec3;

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    kitchen::tap,
    palette::*,
    parts::*,
};

const CHINA: Material = paint(0xfafaf8);
const SHADED_CHINA: Material = paint(0xd0dce0);

catalogue! {
    "toilet" 30.0 => toilet;
    "washbasin" 22.0 => washbasin;
    "mirror" 4.0 => mirror;
    "bath" 45.0 => |kit| bath(kit, 0.85);
    "shower" 55.0 => shower;
    "towel-rail" 2.0 => towel_rail;
    "cubicle" 40.0 => cubicle;
    "hand-basin" ("washbasin") 8.0 => |kit| {
        kit.taper((about(0.1), 0.7, [-0.12, 0.04]), (about(0.19), 0.85, about(0.12)), CHINA);
        kit.lid(about(0.15), 0.853, [-0.05, 0.09], SHADED_CHINA);
        kit.bar([0.0, 0.0, -0.08], [0.0, 0.7, -0.08], 0.02, STEEL);
        tap(kit, dvec3(0.0, 0.85, -0.09), 0.1);
        kit.solid();
    };
    "vanity-unit" ("washbasin") 40.0 => |kit| {
        chest(kit, [0.42, 0.82, 0.2], Fronts::Doors(2, 1), "");
        kit.block([-0.38, 0.08], [0.82, 0.9], [-0.12, 0.18], CHINA);
        kit.lid([-0.34, 0.04], 0.903, [-0.08, 0.14], SHADED_CHINA);
        tap(kit, dvec3(-0.15, 0.82, -0.16), 0.2);
        kit.surface("toiletries", [0.1, 0.42], 0.82, about(0.18));
    };
    // It is a drain in the floor and a head on the wall, so it takes no room.
    "wet-shower" ("shower") 4.0 => |kit| {
        kit.block(about(0.2), [0.0, 0.004], [-0.02, 0.04], STEEL);
        kit.bar([0.0, 1.0, -0.03], [0.0, 2.05, -0.03], 0.012, STEEL);
        kit.block(about(0.12), [1.0, 1.05], [-0.04, 0.0], STEEL);
        kit.block(about(0.08), [2.02, 2.05], [-0.04, 0.06], STEEL);
    };
    "short-bath" ("bath") 38.0 => |kit| bath(kit, 0.7);
    "urinal" 20.0 => |kit| {
        kit.taper((about(0.1), 0.5, [-0.15, 0.02]), (about(0.19), 0.72, about(0.15)), CHINA);
        kit.cushion(about(0.19), [0.72, 1.15], [-0.15, -0.06], CHINA);
        kit.collider(about(0.19), [0.0, 1.15], about(0.15));
    };
}

fn toilet(kit: &mut Kit) {
    let bowl = [(0.14, 0.0), (0.13, 0.2), (0.21, 0.4), (0.21, 0.44), (0.13, 0.44)];
    kit.lathe((0.0, 0.1), &bowl, 8, CHINA);
    kit.lathe((0.0, 0.1), &[(0.13, 0.44), (0.0, 0.3)], 8, SHADED_CHINA);
    kit.block(about(0.12), [0.0, 0.42], [-0.28, -0.02], CHINA);
    kit.cushion(about(0.2), [0.42, 0.82], [-0.3, -0.12], CHINA);
    kit.lid(about(0.03), 0.824, [-0.23, -0.19], STEEL);
    kit.surface("cistern", [0.03, 0.19], 0.82, [-0.28, -0.14]);
    kit.solid();
}

fn washbasin(kit: &mut Kit) {
    kit.lathe((0.0, -0.06), &[(0.11, 0.0), (0.08, 0.7)], 6, CHINA);
    kit.taper((about(0.14), 0.66, [-0.2, 0.08]), (about(0.27), 0.79, about(0.2)), CHINA);
    kit.block(about(0.27), [0.79, 0.85], about(0.2), CHINA);
    kit.lid(about(0.21), 0.854, [-0.1, 0.16], SHADED_CHINA);
    tap(kit, dvec3(0.0, 0.85, -0.15), 0.12);
    for x in [[-0.27, -0.04], [0.04, 0.27]] {
        kit.surface("basin", x, 0.85, [-0.2, -0.11]);
    }
    kit.solid();
}

fn mirror(kit: &mut Kit) {
    kit.block(about(0.26), [1.15, 1.85], about(0.01), WHITE);
    kit.panel(about(0.235), [1.175, 1.825], 0.014, MIRROR);
}

fn bath(kit: &mut Kit, half: f64) {
    let within = about(half - 0.09);
    kit.pair([within[1], half], [0.0, 0.56], about(0.36), CHINA);
    for z in [-0.36, 0.29] {
        kit.block(within, [0.0, 0.56], [z, z + 0.07], CHINA);
    }
    kit.lid(within, 0.42, about(0.29), paint(0xb4d8e4));
    tap(kit, dvec3(-0.5, 0.56, -0.32), 0.14);
    kit.surface("bath", [-0.3, half], 0.56, [-0.36, -0.28]);
    kit.solid();
}

fn shower(kit: &mut Kit) {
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

fn towel_rail(kit: &mut Kit) {
    kit.block(about(0.3), [1.3, 1.32], about(0.025), STEEL);
    kit.block([-0.25, -0.02], [0.8, 1.33], [-0.01, 0.035], kit.choose(&UPHOLSTERY));
    kit.block([0.02, 0.25], [0.92, 1.33], [-0.01, 0.035], LINEN);
}

/// The screens round a toilet, open at the front.
fn cubicle(kit: &mut Kit) {
    for x in [[-0.5, -0.47], [0.47, 0.5]] {
        kit.block(x, [0.0, 1.95], about(0.6), paint(0x6a94a4));
        kit.collider(x, [0.0, 1.95], about(0.6));
    }
    kit.block(about(0.47), [1.9, 1.95], [0.57, 0.6], STEEL);
}
