//! Small things for eating, cooking and washing.

use glam::{DVec3, dvec3};

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
    parts::*,
};

catalogue! {
    "plate" 0.5 => |kit| plate(kit, 0.11, 0.02);
    "plate-stack" 2.5 => |kit| plate(kit, 0.11, 0.08);
    "bowl" 0.4 => |kit| vessel(kit, [0.04, 0.08], [0.0, 0.07], [kit.choose(&CUPBOARDS), WHITE]);
    "fruit-bowl" 1.5 => |kit| {
        vessel(kit, [0.06, 0.13], [0.0, 0.07], [OAK; 2]);
        for (x, z, colour) in [(-0.05, 0.0, 0xe08a30), (0.04, 0.04, 0xc0392f), (0.03, -0.05, 0x8cb040)] {
            kit.ball([x, 0.085, z], [0.042; 3], paint(colour));
        }
    };
    "mug" 0.3 => |kit| {
        vessel(kit, [0.04; 2], [0.0, 0.095], [kit.bright(1), WALNUT]);
        kit.block([0.035, 0.065], [0.025, 0.075], about(0.006), kit.bright(1));
    };
    "cup-and-saucer" 0.3 => |kit| {
        plate(kit, 0.07, 0.01);
        vessel(kit, [0.025, 0.042], [0.01, 0.065], [WHITE, WALNUT]);
    };
    "teapot" 0.9 => |kit| {
        let (china, body) = (kit.choose(&CUPBOARDS), [(0.05, 0.0), (0.08, 0.06), (0.04, 0.12), (0.0, 0.14)]);
        kit.lathe((0.0, 0.0), &body, 7, china);
        kit.bar([0.06, 0.05, 0.0], [0.125, 0.12, 0.0], 0.012, china);
        kit.block([-0.115, -0.06], [0.04, 0.1], about(0.006), china);
    };
    "tumbler" 0.2 => |kit| vessel(kit, [0.028, 0.035], [0.0, 0.11], [MIRROR; 2]);
    "wine-glass" 0.2 => |kit| {
        stand(kit, (0.0, 0.0), 0.035, 0.09, MIRROR);
        vessel(kit, [0.015, 0.04], [0.09, 0.18], [MIRROR, paint(0x701c30)]);
    };
    "beer-glass" 0.8 => |kit| vessel(kit, [0.03, 0.042], [0.0, 0.16], [paint(0xd89c30), WHITE]);
    "wine-bottle" 1.2 => |kit| {
        bottle(kit, (0.0, 0.0), 0.038, [0.0, 0.3], metal(kit.choose(&[0x2c4a2c, 0x5a2024, 0xa88c3c])));
        kit.lathe((0.0, 0.0), &[(0.04, 0.05), (0.04, 0.14)], 6, LINEN);
    };
    "jug" 0.8 => |kit| {
        vessel(kit, [0.06, 0.045], [0.0, 0.19], [kit.choose(&CUPBOARDS), WHITE]);
        kit.block([0.045, 0.095], [0.05, 0.16], about(0.007), kit.choose(&CUPBOARDS));
    };
    "jars" 1.2 => |kit| {
        for (x, top, colour) in [(-0.085, 0.17, 0xe0cc90), (0.0, 0.13, 0xa03030), (0.085, 0.1, 0x7a5a34)] {
            kit.lathe((x, 0.0), &[(0.04, 0.0), (0.04, top)], 6, paint(colour));
            kit.lathe((x, 0.0), &[(0.04, top), (0.04, top + 0.015), (0.0, top + 0.015)], 6, STEEL);
        }
    };
    "tins" 1.3 => |kit| {
        for (i, x, y) in [(0, -0.04, 0.0), (3, 0.04, 0.0), (2, 0.0, 0.1)] {
            kit.lathe((x, 0.0), &[(0.038, y), (0.038, y + 0.1)], 6, kit.bright(i));
            kit.lathe((x, 0.0), &[(0.038, y + 0.1), (0.0, y + 0.1)], 6, STEEL);
        }
    };
    "cereal-box" 0.5 => |kit| packet(kit, [0.09, 0.27, 0.03], kit.bright(2));
    "loaf" 0.8 => |kit| kit.cushion(about(0.13), [0.0, 0.1], about(0.06), paint(0xb87c40));
    "cake" 1.2 => |kit| {
        plate(kit, 0.13, 0.015);
        kit.drum((0.0, 0.0), 0.1, [0.015, 0.1], paint(kit.choose(&[0x5a3424, 0xf0dcd8])));
        kit.drum((0.0, 0.0), 0.02, [0.1, 0.12], paint(0xc0283c));
    };
    "chopping-board" 0.9 => |kit| {
        kit.block(about(0.15), [0.0, 0.02], about(0.1), OAK);
        kit.block([-0.12, 0.04], [0.02, 0.023], [0.03, 0.06], STEEL);
        kit.block([0.04, 0.13], [0.02, 0.034], [0.03, 0.05], BLACK);
    };
    "knife-block" 1.5 => |kit| {
        kit.extrude(about(0.045), &[(-0.07, 0.0), (0.07, 0.0), (0.07, 0.1), (-0.02, 0.19)], OAK);
        [-0.025, 0.0, 0.025].into_iter().for_each(|x| kit.bar([x, 0.14, 0.02], [x, 0.23, 0.08], 0.009, BLACK));
    };
    "saucepan" 1.2 => |kit| pan(kit, 0.09, 0.11, STEEL);
    "frying-pan" 1.1 => |kit| pan(kit, 0.115, 0.04, DARK);
    "toaster" 1.6 => |kit| {
        kit.cushion(about(0.12), [0.0, 0.18], about(0.08), STEEL);
        kit.lid(about(0.07), 0.182, about(0.025), BLACK);
    };
    "coffee-maker" 3.0 => |kit| {
        kit.block(about(0.08), [0.0, 0.3], [-0.1, -0.03], BLACK);
        kit.block(about(0.08), [0.21, 0.3], [-0.03, 0.1], BLACK);
        kit.drum((0.0, 0.04), 0.06, [0.0, 0.15], metal(0x5a4034));
    };
    "blender" 2.5 => |kit| {
        kit.taper((about(0.07), 0.0, about(0.07)), (about(0.05), 0.12, about(0.05)), WHITE);
        vessel(kit, [0.04, 0.065], [0.12, 0.34], [MIRROR, BLACK]);
    };
    "dish-rack" 2.0 => |kit| {
        kit.block(about(0.15), [0.0, 0.04], about(0.11), STEEL);
        for x in [-0.1, -0.04, 0.02, 0.08] {
            kit.wheel(dvec3(x, 0.12, 0.0), dvec3(x + 0.01, 0.12, 0.0), 0.1, WHITE);
        }
    };
    "soap" 0.3 => |kit| {
        bottle(kit, (0.0, 0.0), 0.028, [0.0, 0.13], kit.bright(4));
        kit.block(about(0.006), [0.13, 0.14], [-0.01, 0.028], STEEL);
    };
    "toothbrushes" 0.2 => |kit| {
        vessel(kit, [0.025, 0.03], [0.0, 0.09], [WHITE, GREY]);
        for (i, x) in [(0, -0.022), (1, 0.022)] {
            kit.bar([0.0, 0.04, 0.0], [x, 0.19, 0.0], 0.006, kit.bright(i));
        }
    };
    "shampoo" 0.4 => |kit| {
        packet(kit, [0.03, 0.16, 0.018], kit.bright(5));
        kit.block(about(0.016), [0.16, 0.19], about(0.012), WHITE);
    };
    "towels" 1.0 => |kit| {
        kit.cushion(about(0.11), [0.0, 0.05], about(0.075), kit.choose(&UPHOLSTERY));
        kit.cushion(about(0.105), [0.05, 0.1], about(0.07), LINEN);
    };
    "toilet-roll" 0.1 => |kit| {
        kit.drum((0.0, 0.0), 0.052, [0.0, 0.1], WHITE);
        kit.disc(DVec3::Y * 0.102, DVec3::Y, 0.02, CARDBOARD);
    };
    "rubber-duck" 0.05 => |kit| {
        kit.ball([0.0, 0.022, 0.0], [0.04, 0.025, 0.028], paint(0xf4cc28));
        kit.ball([0.02, 0.055, 0.0], [0.02; 3], paint(0xf4cc28));
        kit.block([0.035, 0.052], [0.048, 0.056], about(0.008), paint(0xe06c20));
    };
    "detergent" 2.0 => |kit| {
        packet(kit, [0.07, 0.2, 0.04], paint(kit.choose(&[0x3c7cc4, 0xe07c28, 0x48a868])));
        kit.drum((0.03, 0.0), 0.025, [0.2, 0.25], WHITE);
    };
}

fn plate(kit: &mut Kit, radius: f64, top: f64) {
    vessel(kit, [radius * 0.8, radius], [0.0, top], [WHITE, paint(0xfcfcfa)]);
}

fn pan(kit: &mut Kit, radius: f64, top: f64, material: burgage_core::Material) {
    vessel(kit, [radius * 0.9, radius], [0.0, top], [material, DARK]);
    kit.block(about(0.012), [top - 0.02, top], [radius * 0.9, radius + 0.13], BLACK);
}
