//! Small things that stand on furniture in living rooms, bedrooms and places of work.

use glam::DVec3;

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
    parts::*,
};

catalogue! {
    "book" 0.4 => |kit| book(kit, 0.0, 0);
    "book-pile" 1.4 => |kit| (0..3).for_each(|i| book(kit, f64::from(i) * 0.035, i));
    "book-row" 4.5 => |kit| upright(kit, &[0.21, 0.24, 0.19, 0.25, 0.22, 0.22, 0.18], 0.04);
    "binders" 4.0 => |kit| upright(kit, &[0.3; 4], 0.065);
    "magazine" 0.2 => |kit| {
        kit.block(about(0.1), [0.0, 0.008], about(0.14), kit.bright(0));
        kit.lid(about(0.08), 0.01, [-0.12, -0.07], WHITE);
    };
    "newspaper" 0.2 => |kit| {
        kit.block(about(0.16), [0.0, 0.01], about(0.11), paint(0xdedad0));
        kit.lid(about(0.13), 0.012, [-0.09, -0.06], BLACK);
        kit.lid([-0.13, -0.02], 0.012, [-0.04, 0.08], GREY);
    };
    "notebook" 0.2 => |kit| {
        kit.block(about(0.1), [0.0, 0.01], about(0.07), WHITE);
        kit.bar([0.02, 0.015, -0.05], [0.08, 0.015, 0.06], 0.005, BLACK);
    };
    "paper-tray" 0.8 => |kit| {
        kit.block(about(0.12), [0.0, 0.05], about(0.16), DARK);
        kit.block(about(0.105), [0.05, 0.06], about(0.148), WHITE);
    };
    "pen-pot" 0.2 => |kit| {
        vessel(kit, [0.035; 2], [0.0, 0.1], [DARK, BLACK]);
        for (i, x) in [(0, -0.025), (1, 0.0), (2, 0.025)] {
            kit.bar([0.0, 0.05, 0.0], [x, 0.17, x / 2.0], 0.005, kit.bright(i));
        }
    };
    "laptop" 1.4 => |kit| {
        kit.block(about(0.16), [0.0, 0.014], about(0.11), STEEL);
        kit.lid(about(0.14), 0.016, [-0.08, 0.03], DARK);
        screen(kit, about(0.16), [0.014, 0.22], [-0.12, -0.11], 0x5c88b0);
    };
    "mobile-phone" 0.2 => |kit| {
        kit.block(about(0.036), [0.0, 0.008], about(0.075), BLACK);
        kit.lid(about(0.031), 0.01, about(0.066), glow(0x3c5878));
    };
    "telephone" 0.8 => |kit| {
        kit.taper((about(0.09), 0.0, about(0.1)), (about(0.08), 0.06, [-0.09, 0.02]), DARK);
        kit.cushion(about(0.11), [0.06, 0.1], [-0.08, -0.03], BLACK);
    };
    "remote-control" 0.1 => |kit| {
        kit.block(about(0.022), [0.0, 0.018], about(0.085), BLACK);
        kit.lid(about(0.014), 0.02, [-0.07, 0.02], GREY);
    };
    "desk-lamp" 1.2 => |kit| {
        stand(kit, (0.0, -0.04), 0.07, 0.3, DARK);
        kit.bar([0.0, 0.3, -0.04], [0.0, 0.39, 0.06], 0.008, DARK);
        kit.lathe((0.0, 0.07), &[(0.0, 0.31), (0.06, 0.31), (0.015, 0.4)], 6, kit.bright(0));
    };
    "table-lamp" 1.5 => |kit| {
        bottle(kit, (0.0, 0.0), 0.055, [0.0, 0.19], kit.choose(&[BRASS, WHITE, DARK]));
        kit.lathe((0.0, 0.0), &[(0.0, 0.18), (0.1, 0.18), (0.065, 0.34), (0.0, 0.34)], 6, LAMP);
    };
    "alarm-clock" 0.3 => |kit| screen(kit, about(0.05), [0.0, 0.06], about(0.025), 0xc84830);
    "photo-frame" 0.3 => |kit| {
        kit.block(about(0.07), [0.0, 0.18], about(0.012), kit.choose(&[STEEL, WALNUT]));
        kit.panel(about(0.055), [0.02, 0.16], 0.014, paint(0xb8d4e4));
        kit.disc(DVec3::new(0.0, 0.11, 0.016), DVec3::Z, 0.022, paint(0xd8a888));
        kit.panel(about(0.035), [0.02, 0.085], 0.016, kit.bright(0));
    };
    "vase" 0.9 => vase;
    "bouquet" 1.3 => |kit| {
        vase(kit);
        kit.ball([0.0, 0.29, 0.0], [0.09, 0.07, 0.09], leaves(0x4f8a44));
        let petals = paint(kit.choose(&[0xd8485c, 0xf0d048, 0xf4f0e8]));
        kit.ball([0.0, 0.35, 0.0], [0.085, 0.05, 0.085], petals);
    };
    "small-plant" 1.0 => |kit| {
        vessel(kit, [0.04, 0.06], [0.0, 0.1], [kit.choose(&[CLAY, WHITE]), WALNUT]);
        kit.ball([0.0, 0.17, 0.0], [0.085; 3], leaves(0x589448));
    };
    "cactus" 0.6 => |kit| {
        vessel(kit, [0.035, 0.045], [0.0, 0.07], [CLAY, WALNUT]);
        kit.ball([0.0, 0.14, 0.0], [0.03, 0.1, 0.03], paint(0x5a8a54));
        kit.bar([0.0, 0.12, 0.0], [0.055, 0.18, 0.0], 0.014, paint(0x5a8a54));
    };
    "candle" 0.3 => |kit| {
        stand(kit, (0.0, 0.0), 0.04, 0.1, BRASS);
        kit.lathe((0.0, 0.0), &[(0.012, 0.1), (0.012, 0.24), (0.0, 0.25)], 4, WHITE);
    };
    "globe" 1.2 => |kit| {
        stand(kit, (0.0, 0.0), 0.06, 0.08, BRASS);
        kit.ball([0.0, 0.17, 0.0], [0.1; 3], paint(0x4c84b4));
        kit.ball([0.02, 0.19, 0.035], [0.065; 3], paint(0x7ca458));
    };
    "trophy" 0.8 => |kit| {
        kit.block(about(0.04), [0.0, 0.04], about(0.04), BLACK);
        stand(kit, (0.0, 0.0), 0.03, 0.11, BRASS);
        vessel(kit, [0.01, 0.06], [0.11, 0.21], [BRASS; 2]);
    };
    "radio" 1.5 => |kit| {
        kit.block(about(0.12), [0.0, 0.14], about(0.05), kit.choose(&TIMBERS));
        kit.panel([-0.1, 0.03], [0.02, 0.12], 0.052, LINEN);
        kit.disc(DVec3::new(0.075, 0.07, 0.052), DVec3::Z, 0.025, DARK);
    };
    "speaker" 3.0 => |kit| {
        kit.block(about(0.07), [0.0, 0.24], about(0.08), BLACK);
        for (y, radius) in [(0.08, 0.055), (0.19, 0.025)] {
            kit.disc(DVec3::new(0.0, y, 0.082), DVec3::Z, radius, GREY);
        }
    };
    "record-player" 5.0 => |kit| {
        kit.block(about(0.19), [0.0, 0.07], about(0.15), WALNUT);
        kit.drum((-0.03, 0.0), 0.135, [0.07, 0.08], BLACK);
        kit.bar([0.16, 0.09, -0.11], [0.07, 0.09, 0.07], 0.005, STEEL);
    };
    "figurine" 0.5 => |kit| {
        let china = kit.choose(&[WHITE, BRASS]);
        kit.lathe((0.0, 0.0), &[(0.04, 0.0), (0.015, 0.09), (0.03, 0.13), (0.0, 0.15)], 5, china);
        kit.ball([0.0, 0.16, 0.0], [0.02; 3], china);
    };
    "jewellery-box" 0.6 => |kit| {
        kit.block(about(0.08), [0.0, 0.05], about(0.055), WALNUT);
        kit.hinged(DVec3::new(0.0, 0.05, -0.055), DVec3::X, -95.0, |kit| {
            kit.cushion(about(0.08), [0.05, 0.08], about(0.055), kit.choose(&ACCENTS));
        });
    };
    "basket" 0.5 => |kit| vessel(kit, [0.09, 0.12], [0.0, 0.14], [WICKER, LINEN]);
    "tissues" 0.2 => |kit| {
        kit.block(about(0.1), [0.0, 0.07], about(0.055), kit.bright(3));
        kit.extrude(about(0.04), &[(-0.01, 0.07), (0.01, 0.07), (0.0, 0.13)], WHITE);
    };
    "cushion" 0.5 => |kit| {
        let pillow = [(0.0, 0.0), (0.11, 0.0), (0.0, 0.32), (-0.09, 0.3)];
        kit.extrude(about(0.18), &pillow, kit.choose(&ACCENTS));
    };
    "folded-clothes" 1.0 => |kit| {
        for i in 0..3 {
            let colour = cloth(kit.bright(i.into()).colour());
            kit.cushion(about(0.13), part([0.0, 0.12], i, 3), about(0.11), colour);
        }
    };
    "shoes" 0.8 => |kit| {
        for x in [[-0.1, -0.01], [0.01, 0.1]] {
            let side = [(-0.12, 0.0), (0.13, 0.0), (0.11, 0.04), (-0.03, 0.09), (-0.12, 0.09)];
            kit.extrude(x, &side, kit.choose(&[BLACK, WALNUT, WHITE]));
        }
    };
    "handbag" 1.0 => |kit| {
        kit.taper((about(0.15), 0.0, about(0.06)), (about(0.12), 0.19, about(0.02)), kit.bright(5));
        [-0.08, 0.08].into_iter().for_each(|x| kit.bar([x, 0.19, 0.0], [0.0, 0.29, 0.0], 0.007, BLACK));
    };
    "teddy-bear" 0.3 => |kit| {
        let fur = cloth(0xb08850);
        kit.ball([0.0, 0.075, 0.0], [0.075, 0.085, 0.06], fur);
        kit.ball([0.0, 0.19, 0.0], [0.06; 3], fur);
        kit.pair([0.03, 0.06], [0.22, 0.26], about(0.01), fur);
        kit.pair([0.03, 0.075], [0.0, 0.045], [0.02, 0.11], fur);
    };
    "toy-blocks" 0.3 => |kit| {
        for (i, x, y) in [(0, -0.07, 0.0), (1, 0.01, 0.0), (2, -0.03, 0.06)] {
            kit.block([x, x + 0.06], [y, y + 0.06], about(0.03), kit.bright(i));
        }
    };
    "toy-car" 0.2 => |kit| {
        kit.block(about(0.09), [0.015, 0.05], about(0.04), kit.bright(0));
        kit.block([-0.05, 0.03], [0.05, 0.08], about(0.035), MIRROR);
        kit.legs(about(0.07), 0.03, about(0.046), 0.03, BLACK);
    };
    "ball" 0.4 => |kit| kit.ball([0.0, 0.085, 0.0], [0.09; 3], kit.bright(6));
    "toolbox" 6.0 => |kit| {
        kit.cushion(about(0.2), [0.0, 0.17], about(0.1), paint(0xc0392f));
        kit.block(about(0.07), [0.17, 0.2], about(0.01), BLACK);
    };
    "hammer" 0.6 => |kit| {
        kit.block(about(0.14), [0.0, 0.022], about(0.012), OAK);
        kit.block([0.11, 0.145], [0.0, 0.028], about(0.055), IRON);
    };
    "paint-tin" 3.0 => |kit| {
        kit.drum((0.0, 0.0), 0.08, [0.0, 0.17], STEEL);
        kit.lathe((0.0, 0.0), &[(0.082, 0.03), (0.082, 0.13)], 8, kit.bright(1));
    };
    "carton" 4.0 => |kit| packet(kit, [0.17, 0.26, 0.14], CARDBOARD);
    "storage-box" 3.0 => |kit| {
        packet(kit, [0.14, 0.17, 0.12], kit.choose(&CUPBOARDS));
        kit.block(about(0.148), [0.17, 0.2], about(0.128), GREY);
    };
    "flask" 0.3 => |kit| {
        let profile = [(0.06, 0.0), (0.016, 0.12), (0.016, 0.18), (0.0, 0.18)];
        kit.lathe((0.0, 0.0), &profile, 6, paint(kit.choose(&[0x58b890, 0xd87c3c, 0x78b4dc])));
    };
    "microscope" 3.0 => |kit| {
        kit.block(about(0.07), [0.0, 0.03], about(0.09), WHITE);
        kit.block(about(0.02), [0.03, 0.24], [-0.09, -0.04], WHITE);
        kit.block(about(0.055), [0.09, 0.1], [-0.04, 0.07], BLACK);
        kit.bar([0.0, 0.13, 0.02], [0.0, 0.33, -0.06], 0.02, BLACK);
    };
    "medicine" 0.2 => |kit| {
        kit.block([-0.08, 0.02], [0.0, 0.07], about(0.025), WHITE);
        kit.panel([-0.08, 0.02], [0.02, 0.04], 0.027, paint(0x3c9a6c));
        bottle(kit, (0.055, 0.0), 0.024, [0.0, 0.1], paint(0x8a5424));
    };
}

/// One that lies flat at `y`.
fn book(kit: &mut Kit, y: f64, number: u8) {
    let (half, cover) = (0.085 - 0.008 * f64::from(number), kit.bright(number.into()));
    kit.block(about(half), [y, y + 0.035], about(half + 0.03), cover);
    kit.panel(about(half - 0.005), [y + 0.005, y + 0.03], half + 0.031, WHITE);
}

/// Books of these heights, with their spines to the front.
fn upright(kit: &mut Kit, heights: &[f64], width: f64) {
    let count = heights.len() as u8;
    for (i, &top) in (0..).zip(heights) {
        let x = inset(part(about(width * f64::from(count) / 2.0), i, count), 0.001);
        kit.block(x, [0.0, top], about(0.1), kit.bright(usize::from(i) * 3));
        kit.panel(inset(x, 0.008), [top * 0.65, top * 0.8], 0.102, LINEN);
    }
}

fn vase(kit: &mut Kit) {
    let belly = kit.choose(&[0.07, 0.12, 0.16]);
    let profile = [(0.04, 0.0), (0.075, belly), (0.03, 0.2), (0.04, 0.24), (0.0, 0.2)];
    kit.lathe((0.0, 0.0), &profile, 6, kit.bright(2));
}
