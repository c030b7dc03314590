//! Lamps. Those for ceilings hang from their origin.

use glam::{DVec3, dvec3};

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
};

catalogue! {
    "ceiling-lamp" 1.0 => ceiling_lamp;
    "strip-light" 3.0 => strip_light;
    "high-bay-lamp" 5.0 => high_bay_lamp;
    "wall-lamp" 1.0 => wall_lamp;
    "floor-lamp" 5.0 => floor_lamp;
    "street-lamp" 120.0 => street_lamp;
    "lantern" 80.0 => lantern;
    "traffic-light" 60.0 => traffic_light;
    "pendant-lamp" ("ceiling-lamp") 1.5 => |kit| {
        kit.bar([0.0, -0.14, 0.0], [0.0, 0.0, 0.0], 0.008, DARK);
        kit.lathe((0.0, 0.0), &[(0.22, -0.33), (0.1, -0.14), (0.0, -0.14)], 8, kit.choose(&DRAPES));
        kit.lathe((0.0, 0.0), &[(0.0, -0.36), (0.22, -0.33)], 8, LAMP);
        kit.light(dvec3(0.0, -0.6, 0.0), WARM_LIGHT, 6.0);
    };
    "chandelier" ("ceiling-lamp") 25.0 => |kit| {
        kit.bar([0.0, -0.4, 0.0], [0.0, 0.0, 0.0], 0.015, BRASS);
        for out in (0..6).map(|i| crate::polygon::unit_at(f64::from(i) * 1.047) * 0.45) {
            kit.bar([0.0, -0.4, 0.0], [out.x, -0.33, out.y], 0.012, BRASS);
            kit.lathe((out.x, out.y), &[(0.0, -0.35), (0.05, -0.28), (0.0, -0.17)], 4, LAMP);
        }
        kit.light(dvec3(0.0, -0.9, 0.0), WARM_LIGHT, 10.0);
    };
}

fn ceiling_lamp(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.0, -0.13), (0.14, -0.11), (0.21, -0.04)], 8, LAMP);
    kit.lathe((0.0, 0.0), &[(0.21, -0.04), (0.23, 0.0)], 8, STEEL);
    kit.light(dvec3(0.0, -0.5, 0.0), WARM_LIGHT, 6.0);
}

fn strip_light(kit: &mut Kit) {
    kit.post(about(0.6), [-0.06, 0.0], about(0.15), WHITE);
    kit.lid([0.6, -0.6], -0.06, about(0.15), LAMP.with_colour(0xf6f8ff));
    kit.light(dvec3(0.0, -0.5, 0.0), 0xfff6e8, 7.0);
}

fn high_bay_lamp(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.3, -0.4), (0.08, -0.18), (0.02, 0.0)], 8, STEEL);
    kit.lathe((0.0, 0.0), &[(0.0, -0.42), (0.3, -0.4)], 8, LAMP);
    kit.light(dvec3(0.0, -0.9, 0.0), 0xfff6e8, 13.0);
}

/// It is fixed above a doorway.
fn wall_lamp(kit: &mut Kit) {
    kit.block(about(0.15), [2.2, 2.3], about(0.04), LAMP);
    kit.light(dvec3(0.0, 2.15, 0.4), WARM_LIGHT, 6.0);
}

fn floor_lamp(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.15, 0.0), (0.015, 0.04), (0.015, 1.3)], 6, IRON);
    kit.lathe((0.0, 0.0), &[(0.0, 1.3), (0.2, 1.3), (0.13, 1.6), (0.0, 1.6)], 8, LAMP);
    kit.solid();
}

/// A 7 m lamp whose arm reaches towards +Z.
fn street_lamp(kit: &mut Kit) {
    let grey = metal(0x565e64);
    kit.lathe((0.0, 0.0), &[(0.11, -0.2), (0.1, 1.0), (0.065, 1.1), (0.05, 6.5)], 5, grey);
    kit.rod(dvec3(0.0, 6.45, 0.0), dvec3(0.0, 6.95, 1.1), [0.05, 0.04], 4, grey);
    kit.taper((about(0.17), 6.9, [1.0, 1.8]), (about(0.1), 7.04, [1.05, 1.7]), grey);
    kit.block(about(0.15), [6.84, 6.9], [1.03, 1.77], LAMP);
    kit.collider(about(0.1), [0.0, 6.5], about(0.1));
    kit.light(dvec3(0.0, 6.5, 1.4), 0xffdca8, 18.0);
}

fn lantern(kit: &mut Kit) {
    let post = [(0.14, -0.2), (0.11, 0.7), (0.05, 0.85), (0.04, 2.8), (0.13, 2.92)];
    kit.lathe((0.0, 0.0), &post, 6, IRON);
    kit.lathe((0.0, 0.0), &[(0.14, 2.92), (0.24, 3.36)], 4, LAMP);
    kit.lathe((0.0, 0.0), &[(0.0, 3.36), (0.31, 3.36), (0.06, 3.54), (0.0, 3.7)], 4, IRON);
    kit.collider(about(0.1), [0.0, 2.9], about(0.1));
    kit.light(dvec3(0.0, 3.1, 0.0), 0xffd090, 12.0);
}

fn traffic_light(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.06, -0.2), (0.05, 2.4)], 5, GREY);
    kit.block(about(0.15), [2.35, 3.2], about(0.11), BLACK);
    for (y, lens) in [(3.04, paint(0x5a2420)), (2.78, paint(0x5e4a1c)), (2.52, glow(0x40e080))] {
        kit.disc(dvec3(0.0, y, 0.115), DVec3::Z, 0.095, lens);
    }
    kit.collider(about(0.06), [0.0, 3.2], about(0.06));
}
