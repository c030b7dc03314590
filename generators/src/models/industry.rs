//! What stands in warehouses, workshops and plant rooms.

use burgage_core::{Finish, Material};
use glam::{DVec3, dvec3};

use super::{
    kit::{Kit, about},
    palette::*,
};

pub fn pallet_rack(kit: &mut Kit) {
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

pub fn pallet(kit: &mut Kit) {
    kit.pair([0.5, 0.6], [0.0, 0.1], about(0.4), OAK);
    kit.block(about(0.6), [0.1, 0.14], about(0.4), OAK);
    kit.pair([0.01, 0.56], [0.14, 0.6], about(0.37), CARDBOARD);
    kit.block([-0.4, 0.25], [0.6, 1.0], about(0.3), paint(0xcaa878));
    kit.solid();
}

pub fn wooden_crate(kit: &mut Kit) {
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

pub fn barrel(kit: &mut Kit) {
    kit.drum((0.0, 0.0), 0.28, [0.0, 0.88], metal(0x34609c));
    for y in [0.28, 0.58] {
        kit.lathe((0.0, 0.0), &[(0.28, y - 0.02), (0.3, y), (0.28, y + 0.02)], 12, DARK);
    }
    kit.solid();
}

pub fn workbench(kit: &mut Kit) {
    kit.legs(about(0.78), 0.83, about(0.3), 0.07, IRON);
    kit.block(about(0.82), [0.83, 0.9], about(0.33), OAK);
    kit.block(about(0.76), [0.42, 0.45], about(0.28), OAK);
    kit.cushion([-0.6, -0.15], [0.9, 1.1], [-0.2, 0.02], paint(0xc0392f));
    kit.block([0.5, 0.66], [0.9, 1.04], [0.1, 0.32], metal(0x4a6a8c));
    kit.solid();
}

pub fn boiler(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.36, 0.0), (0.36, 1.5), (0.22, 1.68), (0.0, 1.72)], 10, STEEL);
    for (x, pipe) in [(-0.14, 0xb8483c), (0.14, 0x3c6a9c)] {
        kit.rod(dvec3(x, 1.6, 0.0), dvec3(x, 2.05, 0.0), [0.04; 2], 5, paint(pipe));
        kit.rod(dvec3(x, 2.03, 0.03), dvec3(x, 2.03, -0.36), [0.04; 2], 5, paint(pipe));
    }
    kit.block(about(0.12), [0.9, 1.2], [0.3, 0.39], DARK);
    kit.disc(dvec3(0.0, 1.08, 0.394), DVec3::Z, 0.07, WHITE);
    kit.solid();
}

pub fn server_rack(kit: &mut Kit) {
    kit.block(about(0.3), [0.0, 0.9], about(0.4), BLACK);
    kit.block(about(0.3), [0.9, 1.95], about(0.4), BLACK);
    for y in (0..8).map(|unit| 0.15 + f64::from(unit) * 0.22) {
        kit.panel(about(0.26), [y, y + 0.17], 0.404, DARK);
        kit.panel([0.14, 0.22], [y + 0.07, y + 0.09], 0.408, glow(0x40e080));
    }
    kit.solid();
}

/// A pale 6 m freight container along Z, for tinting.
pub fn container(kit: &mut Kit) {
    kit.block(about(1.2), [0.0, 2.55], about(3.0), Material::new(Finish::CLADDING, 0xe0e0e0));
    kit.legs(about(1.22), 2.55, about(3.02), 0.15, GREY);
    for x in [-0.7, -0.2, 0.2, 0.7] {
        kit.panel([x - 0.02, x + 0.02], [0.1, 2.45], 3.01, DARK);
    }
    kit.solid();
}
