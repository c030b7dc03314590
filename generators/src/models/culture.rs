//! What stands in museums, theatres and churches.

use burgage_core::Material;
use glam::dvec3;

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
    parts::*,
};

const MARBLE: Material = paint(0xe8e4da);
const VELVET: Material = cloth(0x8c2028);
const BONE: Material = paint(0xd8c8a0);

catalogue! {
    "display-case" 90.0 => |kit| {
        kit.block(about(0.6), [0.0, 0.85], about(0.32), DARK);
        kit.post(about(0.59), [0.85, 1.24], about(0.31), CLEAR_GLASS);
        kit.lid(about(0.59), 1.24, about(0.31), CLEAR_GLASS);
        kit.shelf("exhibit", about(0.56), [0.85, 1.22], about(0.2));
        kit.solid();
    };
    "bust" 120.0 => |kit| {
        plinth(kit, 0.2, 1.1);
        kit.taper((about(0.1), 1.1, about(0.07)), (about(0.22), 1.36, about(0.1)), MARBLE);
        kit.ball([0.0, 1.49, 0.0], [0.105, 0.15, 0.12], MARBLE);
    };
    "amphora" 70.0 => |kit| {
        plinth(kit, 0.3, 0.5);
        let body = [(0.1, 0.5), (0.06, 0.56), (0.27, 1.0), (0.09, 1.2), (0.13, 1.35), (0.0, 1.3)];
        kit.lathe((0.0, 0.0), &body, 8, CLAY);
        kit.pair([0.1, 0.22], [1.1, 1.28], about(0.015), BLACK);
    };
    "sculpture" 400.0 => |kit| {
        plinth(kit, 0.36, 0.35);
        figure(kit, 0.35, [MARBLE; 3]);
    };
    "suit-of-armour" 45.0 => |kit| {
        plinth(kit, 0.36, 0.1);
        figure(kit, 0.1, [STEEL; 3]);
        kit.panel(about(0.07), [1.7, 1.72], 0.115, BLACK);
        kit.bar([0.31, 0.1, 0.1], [0.31, 2.1, 0.1], 0.015, WALNUT);
    };
    "dinosaur" 600.0 => dinosaur;
    "rope-barrier" 18.0 => |kit| {
        for x in [-0.7, 0.7] {
            stand(kit, (x, 0.0), 0.15, 0.95, BRASS);
            kit.bar([x, 0.9, 0.0], [0.0, 0.68, 0.0], 0.018, VELVET);
        }
        kit.solid();
    };
    "stage" 1500.0 => |kit| {
        kit.block(about(3.6), [0.0, 0.8], about(1.5), WALNUT);
        kit.pair([2.7, 3.6], [0.8, 3.9], [1.2, 1.45], VELVET);
        kit.block(about(3.6), [3.9, 4.6], [1.2, 1.48], VELVET);
        kit.block(about(3.6), [3.85, 3.92], [1.19, 1.5], BRASS);
        kit.pair([3.5, 3.6], [0.8, 4.6], [-1.5, 1.2], BLACK);
        kit.panel(about(3.5), [0.8, 4.6], -1.45, glow(0x486c9c));
        for (x, y, z) in [(-1.2, 2.6, -1.4), (1.4, 2.0, -1.35)] {
            let hill = [(x - 2.0, 0.8), (x + 2.0, 0.8), (x, y)];
            kit.polygon(&hill.map(|(x, y)| dvec3(x, y, z)), leaves(0x3f7a3c));
        }
        kit.solid();
    };
    "theatre-seats" 80.0 => |kit| {
        for x in (0..4).map(|i| inset(part(about(1.1), i, 4), 0.03)) {
            kit.cushion(x, [0.3, 0.45], [-0.18, 0.26], VELVET);
            kit.cushion(x, [0.3, 0.95], [-0.28, -0.16], VELVET);
        }
        for x in (0..=4).map(|i| part(about(1.1), i, 4)[0]) {
            kit.block([x - 0.025, x + 0.025], [0.0, 0.62], [-0.26, 0.2], BLACK);
        }
        kit.solid();
    };
    "cinema-screen" 80.0 => |kit| {
        screen(kit, about(3.0), [1.3, 4.0], about(0.04), 0xb8ccdc);
        kit.panel(about(2.98), [1.32, 2.2], 0.046, glow(0x5c7c54));
        kit.pair([3.0, 3.4], [0.0, 4.2], about(0.08), VELVET);
        kit.solid();
    };
    "make-up-table" ("dressing-table") 30.0 => |kit| {
        table(kit, [0.55, 0.75, 0.24], "toiletries");
        kit.block(about(0.45), [0.75, 1.6], [-0.24, -0.22], LAMP);
        kit.panel(about(0.38), [0.82, 1.53], -0.217, MIRROR);
    };
    "lectern" 20.0 => |kit| {
        kit.taper((about(0.25), 0.0, about(0.2)), (about(0.1), 1.05, about(0.08)), WALNUT);
        kit.extrude(about(0.3), &[(-0.2, 1.05), (0.2, 1.05), (0.2, 1.22), (-0.2, 1.08)], WALNUT);
        kit.solid();
    };
    "grand-piano" ("piano") 320.0 => |kit| {
        kit.legs(about(0.55), 0.62, [-0.5, 0.6], 0.09, BLACK);
        kit.block(about(0.72), [0.62, 0.95], [-0.1, 0.65], BLACK);
        kit.block([-0.72, 0.25], [0.62, 0.95], [-0.9, -0.1], BLACK);
        kit.block(about(0.7), [0.62, 0.73], [0.65, 0.85], WHITE);
        let lid = [(-0.72, 0.96, -0.9), (-0.72, 0.96, 0.5), (0.55, 1.6, 0.5), (0.2, 1.42, -0.9)];
        kit.sheet(&lid.map(|(x, y, z)| dvec3(x, y, z)), BLACK);
        kit.solid();
    };
    "pew" 60.0 => |kit| {
        let dark = wood(0x6a4528);
        kit.block(about(1.1), [0.4, 0.45], [-0.2, 0.22], dark);
        kit.block(about(1.1), [0.45, 0.9], [-0.25, -0.2], dark);
        kit.pair([1.1, 1.16], [0.0, 0.96], [-0.26, 0.24], dark);
        kit.solid();
    };
    "altar" 900.0 => |kit| {
        kit.block(about(0.85), [0.0, 0.92], about(0.36), Material::STONE);
        kit.block(about(0.95), [0.92, 1.0], about(0.42), WHITE);
        kit.block(about(0.03), [1.0, 2.0], [-0.3, -0.26], BRASS);
        kit.block(about(0.28), [1.66, 1.72], [-0.3, -0.26], BRASS);
        [-0.6, 0.6].into_iter().for_each(|x| kit.drum((x, -0.2), 0.035, [1.0, 1.4], WHITE));
        kit.solid();
    };
    "font" 300.0 => |kit| {
        kit.lathe((0.0, 0.0), &[(0.35, 0.0), (0.15, 0.2), (0.15, 0.65)], 8, Material::STONE);
        vessel(kit, [0.15, 0.42], [0.65, 1.0], [Material::STONE, MIRROR]);
        kit.solid();
    };
    "organ" 900.0 => |kit| {
        kit.block(about(1.2), [0.0, 1.5], [-0.4, 0.15], WALNUT);
        kit.block(about(0.6), [0.72, 0.8], [0.15, 0.4], WHITE);
        for i in -5..=5 {
            let x = f64::from(i) * 0.21;
            kit.lathe((x, -0.1), &[(0.02, 1.5), (0.085, 1.7), (0.085, 3.6 - x.abs()), (0.0, 3.6 - x.abs())], 5, STEEL);
        }
        kit.solid();
    };
    "bell" 700.0 => |kit| {
        kit.pair([0.6, 0.72], [0.0, 1.7], about(0.1), OAK);
        kit.pair([0.6, 0.72], [0.0, 0.12], about(0.5), OAK);
        kit.block(about(0.6), [1.5, 1.68], about(0.09), OAK);
        let bronze = [(0.0, 1.1), (0.5, 0.6), (0.33, 0.85), (0.27, 1.35), (0.0, 1.5)];
        kit.lathe((0.0, 0.0), &bronze, 10, metal(0x9a7c40));
        kit.solid();
    };
}

fn plinth(kit: &mut Kit, half: f64, top: f64) {
    kit.block(about(half), [0.0, top], about(half), GREY);
    kit.solid();
}

fn dinosaur(kit: &mut Kit) {
    kit.block(about(2.2), [0.0, 0.2], about(0.6), DARK);
    let spine = [(-2.15, 1.0), (-1.1, 1.45), (-0.2, 1.7), (0.8, 1.75), (1.3, 2.25)];
    for pair in spine.windows(2) {
        kit.bar([pair[0].0, pair[0].1, 0.0], [pair[1].0, pair[1].1, 0.0], 0.06, BONE);
    }
    kit.block([1.25, 1.95], [2.15, 2.42], about(0.13), BONE);
    kit.block([1.3, 1.85], [1.98, 2.05], about(0.1), BONE);
    for side in [-1.0, 1.0] {
        let leg = [[-0.3, 1.65, side * 0.1], [0.05, 1.0, side * 0.35], [-0.25, 0.2, side * 0.35]];
        leg.windows(2).for_each(|pair| kit.bar(pair[0], pair[1], 0.07, BONE));
        for x in [0.0, 0.2, 0.4, 0.6, 0.8] {
            kit.bar([x, 1.72, 0.0], [x, 1.45, side * 0.33], 0.025, BONE);
            kit.bar([x, 1.45, side * 0.33], [x, 1.05, side * 0.12], 0.025, BONE);
        }
    }
    kit.solid();
}
