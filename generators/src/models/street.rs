//! What stands in streets, squares and gardens.

use burgage_core::Material;
use glam::{DVec3, dvec3};

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
    shop,
};

catalogue! {
    "bench" 35.0 => bench;
    "litter-bin" 20.0 => litter_bin;
    "bollard" 30.0 => bollard;
    "fence" 20.0 => fence;
    "garden-wall" 900.0 => garden_wall;
    "rails" 240.0 => rails;
    "track" 900.0 => track;
    "fountain" 9000.0 => fountain;
    "statue" 2500.0 => statue;
    "bus-shelter" 450.0 => bus_shelter;
    "market-stall" 120.0 => market_stall;
}

fn bench(kit: &mut Kit) {
    let slats = wood(0x9a6c42);
    for z in [-0.18, 0.04] {
        kit.block(about(0.9), [0.42, 0.47], [z, z + 0.19], slats);
    }
    for y in [0.56, 0.73] {
        kit.block(about(0.9), [y, y + 0.13], [-0.24, -0.2], slats);
    }
    kit.pair([0.7, 0.75], [0.0, 0.42], [-0.24, 0.2], IRON);
    kit.pair([0.7, 0.75], [0.0, 0.84], [-0.28, -0.24], IRON);
    kit.solid();
}

fn litter_bin(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.19, 0.0), (0.24, 0.85), (0.19, 0.87)], 8, metal(0x35503f));
    kit.lathe((0.0, 0.0), &[(0.19, 0.87), (0.0, 0.7)], 8, BLACK);
    kit.solid();
}

fn bollard(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.08, -0.1), (0.065, 0.78), (0.09, 0.84), (0.0, 0.93)], 6, IRON);
    kit.solid();
}

/// Two metres of picket fence, centred and along X.
fn fence(kit: &mut Kit) {
    for y in [0.25, 0.68] {
        kit.panel(about(1.0), [y, y + 0.07], -0.01, WHITE);
        kit.panel([1.0, -1.0], [y, y + 0.07], -0.01, WHITE);
    }
    for x in (0..8).map(|i| f64::from(i) * 0.25 - 0.875) {
        let corners = [(-0.06, -0.1), (0.06, -0.1), (0.06, 0.95), (-0.06, 0.95)];
        kit.sheet(&corners.map(|(dx, y)| dvec3(x + dx, y, 0.01)), WHITE);
    }
    kit.block([-1.0, -0.91], [0.0, 1.05], about(0.045), WHITE);
    kit.solid();
}

/// Two metres of wall, centred and along X.
fn garden_wall(kit: &mut Kit) {
    kit.block(about(1.0), [-0.4, 1.2], about(0.16), Material::STONE);
    kit.block(about(1.0), [1.2, 1.28], about(0.2), Material::CONCRETE);
    kit.solid();
}

/// Four metres of standard gauge, centred and along Z.
fn rails(kit: &mut Kit) {
    kit.pair([0.717, 0.787], [0.0, 0.14], about(2.0), metal(0x6c625c));
}

fn track(kit: &mut Kit) {
    rails(kit);
    for z in (0..6).map(|i| (f64::from(i) - 2.5) * 4.0 / 6.0) {
        kit.lid(about(1.25), 0.04, [z - 0.13, z + 0.13], wood(0x4a3c30));
    }
}

fn fountain(kit: &mut Kit) {
    let (stone, centre, spray) = (Material::STONE, (0.0, 0.0), paint(0xd4eaf2));
    kit.lathe(centre, &[(3.0, -0.2), (3.0, 0.6), (2.65, 0.6), (2.65, 0.3)], 12, stone);
    kit.lathe(centre, &[(2.65, 0.42), (0.0, 0.42)], 12, Material::WATER);
    let bowl =
        [(0.6, 0.3), (0.3, 0.9), (0.3, 1.4), (1.3, 1.8), (1.3, 1.9), (1.15, 1.9), (1.1, 1.8)];
    kit.lathe(centre, &bowl, 8, stone);
    kit.lathe(centre, &[(1.15, 1.85), (0.0, 1.85)], 8, Material::WATER);
    kit.lathe(centre, &[(0.22, 1.8), (0.14, 2.5), (0.55, 2.75), (0.0, 2.8)], 8, stone);
    kit.lathe(centre, &[(0.03, 2.8), (0.11, 3.4), (0.0, 3.55)], 5, spray);
    for out in [DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z] {
        let arc = [(1.18, 1.9), (1.55, 1.55), (1.8, 0.4)].map(|(r, y)| out * r + DVec3::Y * y);
        kit.rod(arc[0], arc[1], [0.03, 0.04], 3, spray);
        kit.rod(arc[1], arc[2], [0.04, 0.06], 3, spray);
    }
    for (x, z) in [(2.85, 0.9), (2.1, 2.1), (0.9, 2.85)] {
        kit.collider(about(x), [0.0, 0.6], about(z));
    }
    kit.collider(about(0.4), [0.6, 2.8], about(0.4));
}

fn statue(kit: &mut Kit) {
    let bronze = metal(0x5a8a78);
    for (half, y) in [(1.1, [0.0, 0.35]), (0.65, [0.35, 2.1]), (0.8, [2.1, 2.3])] {
        kit.block(about(half), y, about(half), Material::STONE);
        kit.collider(about(half), y, about(half));
    }
    kit.panel(about(0.35), [1.1, 1.6], 0.655, BRASS);
    let robe = [(0.48, 2.3), (0.28, 3.5), (0.4, 4.15), (0.1, 4.35)];
    kit.lathe((0.0, 0.0), &robe, 6, bronze);
    kit.blob(dvec3(0.0, 4.52, 0.02), dvec3(0.19, 0.23, 0.2), &mut kit.rng(0), bronze);
    kit.rod(dvec3(0.3, 4.1, 0.0), dvec3(0.6, 4.8, 0.5), [0.13, 0.05], 4, bronze);
    kit.rod(dvec3(-0.33, 4.1, 0.0), dvec3(-0.48, 3.3, 0.15), [0.13, 0.06], 4, bronze);
}

/// A glass shelter, open towards +Z.
fn bus_shelter(kit: &mut Kit) {
    kit.legs(about(1.7), 2.3, about(0.65), 0.07, IRON);
    kit.block(about(1.85), [2.3, 2.4], [-0.75, 0.85], DARK);
    let pane = [(-1.63, 0.15), (1.63, 0.15), (1.63, 2.2), (-1.63, 2.2)];
    kit.sheet(&pane.map(|(x, y)| dvec3(x, y, -0.61)), CLEAR_GLASS);
    kit.block([1.64, 1.69], [0.3, 2.1], about(0.58), LAMP.with_colour(0xc8dcec));
    kit.block(about(1.1), [0.43, 0.48], [-0.55, -0.2], OAK);
    kit.pair([0.85, 0.9], [0.0, 0.43], [-0.5, -0.25], IRON);
    kit.collider(about(1.7), [0.0, 2.3], [-0.65, -0.2]);
    kit.collider([1.63, 1.7], [0.0, 2.3], about(0.65));
}

fn market_stall(kit: &mut Kit) {
    kit.legs(about(1.4), 2.15, about(0.8), 0.06, WALNUT);
    kit.block(about(1.3), [0.0, 0.8], [0.0, 0.75], OAK);
    shop::produce(kit, 4, 1.25, 0.8, [0.05, 0.7]);
    for i in 0..7 {
        let x = [i, i + 1].map(|i| f64::from(i) * 3.0 / 7.0 - 1.5);
        let stripe = if i % 2 == 0 { cloth(0xc0453a) } else { LINEN };
        for pair in [(-1.0, 2.05), (0.0, 2.6), (1.0, 2.05), (1.0, 1.9)].windows(2) {
            let corners = [(0, 0), (0, 1), (1, 1), (1, 0)];
            kit.sheet(&corners.map(|(i, j)| dvec3(x[i], pair[j].1, pair[j].0)), stripe);
        }
    }
    kit.collider(about(1.4), [0.0, 1.0], about(0.8));
}
