//! What stands in warehouses, factories, barns, workshops and plant rooms.

use burgage_core::{Finish, Material};
use glam::{DVec3, dvec3};

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
};

const MACHINE: Material = paint(0x5a7a6c);
const STRAW: Material = Material::new(Finish::GRASS, 0xd0b460);

catalogue! {
    "pallet-rack" 1200.0 => pallet_rack;
    "pallet" 250.0 => pallet;
    "crate" 25.0 => wooden_crate;
    "barrel" 180.0 => barrel;
    "workbench" 60.0 => workbench;
    "boiler" 150.0 => boiler;
    "server-rack" 300.0 => server_rack;
    "container" 2300.0 => container;
    "lathe" 900.0 => |kit| {
        kit.pair([0.5, 0.95], [0.0, 0.8], about(0.28), MACHINE);
        kit.block(about(1.0), [0.8, 0.95], about(0.25), IRON);
        kit.block([-1.0, -0.5], [0.95, 1.35], about(0.28), MACHINE);
        kit.block([0.6, 0.85], [0.95, 1.22], about(0.12), MACHINE);
        kit.wheel(dvec3(-0.5, 1.15, 0.0), dvec3(-0.38, 1.15, 0.0), 0.16, STEEL);
        kit.bar([-0.4, 1.15, 0.0], [0.6, 1.15, 0.0], 0.04, STEEL);
        kit.solid();
    };
    "press" 4000.0 => |kit| {
        kit.block(about(0.8), [0.0, 0.8], about(0.55), MACHINE);
        kit.pair([0.6, 0.8], [0.8, 2.2], about(0.3), MACHINE);
        kit.block(about(0.85), [2.2, 2.9], about(0.5), MACHINE);
        kit.block(about(0.45), [1.35, 1.6], about(0.35), paint(0xe8b824));
        kit.drum((0.0, 0.0), 0.14, [1.6, 2.2], STEEL);
        kit.solid();
    };
    "conveyor" 300.0 => |kit| {
        kit.legs(about(1.7), 0.75, about(0.33), 0.06, paint(0x34609c));
        kit.block(about(2.0), [0.72, 0.85], about(0.35), STEEL);
        kit.lid(about(2.0), 0.853, about(0.29), BLACK);
        for x in [-1.6, -0.4, 0.9] {
            kit.block([x, x + 0.4], [0.853, 1.12], about(0.18), CARDBOARD);
        }
        kit.solid();
    };
    "robot-arm" 600.0 => |kit| {
        let orange = paint(0xe87820);
        kit.drum((0.0, -0.2), 0.36, [0.0, 0.45], DARK);
        let joints = [[0.0, 0.45, -0.2], [0.0, 1.5, -0.45], [0.0, 1.65, 0.4], [0.0, 1.25, 0.55]];
        for (pair, radius) in joints.windows(2).zip([0.16, 0.11, 0.06]) {
            kit.bar(pair[0], pair[1], radius, orange);
            kit.ball(pair[1], [radius * 1.3; 3], DARK);
        }
        kit.solid();
    };
    "vat" 800.0 => |kit| {
        kit.legs(about(0.55), 0.6, about(0.55), 0.07, IRON);
        kit.lathe((0.0, 0.0), &[(0.0, 0.25), (0.75, 0.6), (0.75, 2.3), (0.0, 2.6)], 12, STEEL);
        kit.solid();
    };
    "bale-stack" 220.0 => |kit| {
        for (x, y) in [(-0.92, 0.0), (0.02, 0.0), (-0.92, 0.4), (0.02, 0.4), (-0.45, 0.8)] {
            kit.cushion([x, x + 0.9], [y, y + 0.4], about(0.45), STRAW);
        }
        kit.solid();
    };
    "stall" 150.0 => |kit| {
        for x in [[-1.1, -1.04], [1.04, 1.1]] {
            kit.block(x, [0.0, 1.24], about(1.2), wood(0x8a6844));
        }
        kit.lid(about(1.04), 0.02, about(1.15), STRAW);
        kit.block(about(0.7), [0.5, 0.85], [-1.2, -0.8], wood(0x8a6844));
        [0.5, 1.0].into_iter().for_each(|y| kit.block(about(1.04), [y, y + 0.12], [1.15, 1.2], OAK));
        kit.solid();
    };
    "wheelbarrow" 15.0 => |kit| {
        kit.taper((about(0.18), 0.3, [-0.2, 0.3]), (about(0.32), 0.58, [-0.35, 0.55]), MACHINE);
        kit.lid(about(0.29), 0.583, [-0.32, 0.52], DARK);
        kit.wheel(dvec3(-0.04, 0.18, 0.5), dvec3(0.04, 0.18, 0.5), 0.19, BLACK);
        for x in [-0.25, 0.25] {
            kit.bar([x / 4.0, 0.2, 0.5], [x, 0.55, -0.75], 0.018, OAK);
            kit.bar([x * 0.8, 0.4, -0.3], [x, 0.0, -0.33], 0.015, IRON);
        }
        kit.solid();
    };
}

fn pallet_rack(kit: &mut Kit) {
    let mut rng = kit.rng(0);
    kit.legs(about(1.35), 3.3, about(0.5), 0.08, metal(0x34609c));
    for y in [0.15, 1.3, 2.45] {
        kit.block(about(1.33), [y - 0.1, y], about(0.48), metal(0xe07c28));
        for x in [-1.2, 0.08] {
            let load = [CARDBOARD, paint(0xd8dce0), paint(0xa88458)][rng.below(3)];
            let x = [x, x + rng.range(0.7, 1.12)];
            kit.block(x, [y, y + rng.range(0.45, 0.85)], about(0.42), load);
        }
    }
    kit.solid();
}

fn pallet(kit: &mut Kit) {
    kit.pair([0.5, 0.6], [0.0, 0.1], about(0.4), OAK);
    kit.block(about(0.6), [0.1, 0.14], about(0.4), OAK);
    kit.pair([0.01, 0.56], [0.14, 0.6], about(0.37), CARDBOARD);
    kit.block([-0.4, 0.25], [0.6, 1.0], about(0.3), paint(0xcaa878));
    kit.solid();
}

fn wooden_crate(kit: &mut Kit) {
    let batten = wood(0x96703f);
    kit.block(about(0.28), [0.02, 0.58], about(0.28), OAK);
    kit.legs(about(0.295), 0.55, about(0.295), 0.07, batten);
    for y in [[0.001, 0.07], [0.53, 0.6]] {
        kit.pair([0.23, 0.3], y, about(0.3), batten);
        for z in [[-0.3, -0.23], [0.23, 0.3]] {
            kit.block(about(0.23), y, z, batten);
        }
    }
    kit.collider(about(0.3), [0.0, 0.6], about(0.3));
}

fn barrel(kit: &mut Kit) {
    kit.drum((0.0, 0.0), 0.28, [0.0, 0.88], metal(0x34609c));
    for y in [0.28, 0.58] {
        kit.lathe((0.0, 0.0), &[(0.28, y - 0.02), (0.3, y), (0.28, y + 0.02)], 12, DARK);
    }
    kit.solid();
}

fn workbench(kit: &mut Kit) {
    kit.legs(about(0.78), 0.83, about(0.3), 0.07, IRON);
    kit.block(about(0.82), [0.83, 0.9], about(0.33), OAK);
    kit.block(about(0.76), [0.42, 0.45], about(0.28), OAK);
    kit.surface("tools", [-0.8, 0.45], 0.9, about(0.3));
    kit.block([0.5, 0.66], [0.9, 1.04], [0.1, 0.32], metal(0x4a6a8c));
    kit.solid();
}

fn boiler(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.36, 0.0), (0.36, 1.5), (0.22, 1.68), (0.0, 1.72)], 10, STEEL);
    for (x, pipe) in [(-0.14, 0xb8483c), (0.14, 0x3c6a9c)] {
        kit.rod(dvec3(x, 1.6, 0.0), dvec3(x, 2.05, 0.0), [0.04; 2], 5, paint(pipe));
        kit.rod(dvec3(x, 2.03, 0.03), dvec3(x, 2.03, -0.36), [0.04; 2], 5, paint(pipe));
    }
    kit.block(about(0.12), [0.9, 1.2], [0.3, 0.39], DARK);
    kit.disc(dvec3(0.0, 1.08, 0.394), DVec3::Z, 0.07, WHITE);
    kit.solid();
}

fn server_rack(kit: &mut Kit) {
    kit.block(about(0.3), [0.0, 0.9], about(0.4), BLACK);
    kit.block(about(0.3), [0.9, 1.95], about(0.4), BLACK);
    for y in (0..8).map(|unit| 0.15 + f64::from(unit) * 0.22) {
        kit.panel(about(0.26), [y, y + 0.17], 0.404, DARK);
        kit.panel([0.14, 0.22], [y + 0.07, y + 0.09], 0.408, glow(0x40e080));
    }
    kit.solid();
}

/// A pale 6 m freight container along Z, for tinting.
fn container(kit: &mut Kit) {
    kit.block(about(1.2), [0.0, 2.55], about(3.0), Material::new(Finish::CLADDING, 0xe0e0e0));
    kit.legs(about(1.22), 2.55, about(3.02), 0.15, GREY);
    for x in [-0.7, -0.2, 0.2, 0.7] {
        kit.panel([x - 0.02, x + 0.02], [0.1, 2.45], 3.01, DARK);
    }
    kit.solid();
}
