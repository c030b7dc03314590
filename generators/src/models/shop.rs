//! Fittings for shops and cafés.

use super::{
    catalogue::catalogue,
    kit::{Kit, Span, about},
    palette::*,
    parts::*,
};

catalogue! {
    "shop-shelves" 110.0 => shop_shelves;
    "gondola" 140.0 => gondola;
    "checkout" 70.0 => checkout;
    "produce-stand" 60.0 => produce_stand;
    "clothes-rail" 20.0 => clothes_rail;
    "bar" 130.0 => bar;
    "stool" 6.0 => stool;
    "cafe-table" 14.0 => cafe_table;
    "vending-machine" 250.0 => vending_machine;
    "chiller" 220.0 => |kit| {
        kit.block(about(0.6), [0.0, 1.95], [-0.35, -0.25], WHITE);
        kit.block(about(0.6), [0.0, 0.35], [-0.25, 0.35], DARK);
        kit.block(about(0.6), [1.8, 1.95], [-0.25, 0.35], glow(0x88c0dc));
        stocked(kit, &[0.4, 0.85, 1.3], [-0.25, 0.25], 3);
        kit.solid();
    };
    "freezer-island" 180.0 => |kit| {
        kit.block(about(0.9), [0.0, 0.62], about(0.42), WHITE);
        stock(kit, about(0.85), 0.6, about(0.36), [0.2, 0.35], &mut kit.rng(0));
        kit.post(about(0.89), [0.62, 0.9], about(0.41), CLEAR_GLASS);
        kit.solid();
    };
    "shopping-trolley" 18.0 => |kit| {
        castors(kit, 0.2, 0.5, 0.33);
        kit.taper((about(0.2), 0.5, about(0.35)), (about(0.27), 0.92, about(0.43)), STEEL);
        kit.lid(about(0.25), 0.922, about(0.41), DARK);
        kit.bar([-0.27, 1.0, 0.47], [0.27, 1.0, 0.47], 0.018, paint(0xc0392f));
        kit.solid();
    };
    "conveyor-checkout" ("checkout") 160.0 => |kit| {
        kit.block(about(0.35), [0.0, 0.85], about(1.3), paint(0xb8383a));
        kit.lid(about(0.28), 0.853, [-0.2, 1.25], BLACK);
        kit.lid(about(0.32), 0.853, [-1.25, -0.3], STEEL);
        screen(kit, [0.05, 0.33], [0.95, 1.2], [-0.3, -0.26], 0x58c890);
        kit.surface("larder", about(0.28), 0.853, [0.3, 0.7]);
        kit.solid();
    };
    "mannequin" 9.0 => |kit| {
        kit.drum((0.0, 0.0), 0.26, [0.0, 0.03], STEEL);
        figure(kit, 0.03, [cloth(0x34424f), cloth(kit.bright(0).colour()), WHITE]);
        kit.solid();
    };
    "bread-rack" 40.0 => |kit| shelves(kit, [0.55, 1.6, 0.2], 4, "bakery");
    "flower-stand" 30.0 => |kit| shelves(kit, [0.55, 1.2, 0.18], 2, "flowers");
    "barber-chair" 60.0 => |kit| {
        kit.lathe((0.0, 0.0), &[(0.3, 0.0), (0.06, 0.08), (0.06, 0.45)], 8, STEEL);
        kit.cushion(about(0.27), [0.45, 0.58], about(0.27), paint(0x8c2028));
        kit.cushion(about(0.25), [0.58, 1.15], [-0.32, -0.2], paint(0x8c2028));
        kit.pair([0.27, 0.33], [0.68, 0.74], [-0.25, 0.2], BLACK);
        kit.solid();
    };
    "pub-counter" ("bar") 260.0 => |kit| {
        kit.block(about(1.45), [0.0, 1.03], [-0.28, 0.18], WALNUT);
        kit.block(about(1.5), [1.03, 1.08], about(0.3), OAK);
        kit.bar([-1.45, 0.2, 0.27], [1.45, 0.2, 0.27], 0.022, BRASS);
        for x in [-0.45, -0.15, 0.15, 0.45] {
            kit.bar([x, 1.08, -0.2], [x, 1.33, -0.2], 0.022, BRASS);
            kit.bar([x, 1.33, -0.2], [x, 1.5, -0.23], 0.016, BLACK);
        }
        kit.surface("drinks", about(1.45), 1.08, [0.0, 0.28]);
        kit.solid();
    };
    "bottle-shelves" ("shop-shelves") 50.0 => |kit| shelves(kit, [0.6, 1.9, 0.14], 4, "bottles");
    "pub-table" ("cafe-table") 20.0 => |kit| table(kit, [0.4, 0.74, 0.35], "drinks");
    "pool-table" 280.0 => |kit| {
        kit.legs(about(0.95), 0.6, about(0.48), 0.14, WALNUT);
        kit.block(about(1.08), [0.6, 0.8], about(0.6), WALNUT);
        kit.lid(about(0.98), 0.803, about(0.5), cloth(0x287a48));
        for (i, x, z) in [(4, -0.5, 0.0), (0, 0.3, 0.1), (2, 0.55, -0.2), (1, 0.6, 0.25)] {
            kit.ball([x, 0.83, z], [0.03; 3], paint(BRIGHTS[i]));
        }
        kit.solid();
    };
    "cask" ("barrel") 70.0 => |kit| {
        kit.lathe((0.0, 0.0), &[(0.24, 0.0), (0.3, 0.25), (0.3, 0.55), (0.24, 0.8), (0.0, 0.78)], 10, OAK);
        [0.25, 0.51].into_iter().for_each(|y| kit.lathe((0.0, 0.0), &[(0.305, y), (0.305, y + 0.04)], 10, IRON));
        kit.solid();
    };
}

fn stocked(kit: &mut Kit, levels: &[f64], z: Span, salt: u64) {
    let mut rng = kit.rng(salt);
    for &y in levels {
        kit.block(about(0.6), [y - 0.04, y], z, WHITE);
        stock(kit, about(0.58), y, [z[0] + 0.03, z[1] - 0.03], [0.18, 0.34], &mut rng);
    }
}

fn shop_shelves(kit: &mut Kit) {
    kit.block(about(0.6), [0.0, 1.95], [-0.22, -0.18], kit.choose(&CUPBOARDS));
    kit.post(about(0.6), [0.0, 0.14], [-0.18, 0.18], DARK);
    stocked(kit, &[0.18, 0.62, 1.06, 1.5], [-0.18, 0.22], 0);
    kit.solid();
}

/// Shelves that are filled from both sides.
fn gondola(kit: &mut Kit) {
    kit.block(about(0.6), [0.0, 1.4], about(0.02), kit.choose(&CUPBOARDS));
    kit.post(about(0.59), [0.0, 0.14], about(0.34), DARK);
    stocked(kit, &[0.18, 0.62, 1.06], [0.02, 0.38], 1);
    stocked(kit, &[0.18, 0.62, 1.06], [-0.38, -0.02], 2);
    kit.solid();
}

fn checkout(kit: &mut Kit) {
    kit.block(about(0.8), [0.0, 0.88], about(0.28), paint(0x4a6078));
    kit.block(about(0.84), [0.88, 0.92], about(0.32), OAK);
    kit.taper(([0.25, 0.65], 0.92, about(0.18)), ([0.27, 0.63], 1.04, [0.0, 0.16]), DARK);
    kit.block([0.33, 0.57], [1.04, 1.2], [0.06, 0.09], BLACK);
    kit.panel([0.36, 0.54], [1.1, 1.17], 0.094, glow(0x58c890));
    kit.solid();
}

/// A row of trays, heaped with fruit, on a top at `y`.
pub fn produce(kit: &mut Kit, trays: u8, half: f64, y: f64, z: Span) {
    let width = 2.0 * half / f64::from(trays);
    for (tray, colour) in (0..trays).zip([0xd8483c, 0x78a844, 0xe89830, 0xe8cc48]) {
        let left = f64::from(tray) * width - half;
        let x = [left + 0.02, left + width - 0.02];
        kit.post(x, [y, y + 0.1], z, CARDBOARD);
        let inset = |s: Span| [s[0] + 0.12, s[1] - 0.12];
        kit.taper((x, y + 0.1, z), (inset(x), y + 0.19, inset(z)), paint(colour));
    }
}

fn produce_stand(kit: &mut Kit) {
    kit.block(about(0.65), [0.0, 0.7], about(0.35), OAK);
    produce(kit, 3, 0.63, 0.7, about(0.32));
    kit.solid();
}

fn clothes_rail(kit: &mut Kit) {
    kit.pair([0.6, 0.63], [0.0, 0.04], about(0.25), STEEL);
    kit.pair([0.6, 0.63], [0.04, 1.5], about(0.015), STEEL);
    kit.block(about(0.6), [1.47, 1.5], about(0.015), STEEL);
    for (i, colour) in (0..).zip(BRIGHTS) {
        let (x, hem) = (f64::from(i) * 0.135 - 0.51, 0.5 + f64::from(i % 3) * 0.12);
        let coat = [(-0.24, hem), (0.24, hem), (0.21, 1.35), (0.0, 1.47), (-0.21, 1.35)];
        kit.extrude([x, x + 0.07], &coat, cloth(colour));
    }
    kit.solid();
}

fn bar(kit: &mut Kit) {
    kit.block(about(1.15), [0.0, 1.0], [-0.28, 0.18], WALNUT);
    kit.block(about(1.2), [1.0, 1.05], about(0.3), DARK);
    kit.block([-1.05, -0.5], [1.05, 1.42], [-0.25, 0.1], STEEL);
    kit.panel([-1.0, -0.55], [1.08, 1.25], 0.104, BLACK);
    for (x, colour) in [(0.6, 0x3f6a42), (0.75, 0x8a3c34), (0.9, 0xc89c48)] {
        let bottle = [(0.04, 1.05), (0.04, 1.22), (0.012, 1.28), (0.01, 1.36)];
        kit.lathe((x, -0.15), &bottle, 5, paint(colour));
    }
    kit.solid();
}

fn stool(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.18, 0.0), (0.025, 0.04), (0.025, 0.64), (0.17, 0.66)], 6, STEEL);
    kit.drum((0.0, 0.0), 0.18, [0.66, 0.73], UPHOLSTERY[2]);
    kit.solid();
}

fn cafe_table(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.22, 0.0), (0.03, 0.05), (0.03, 0.69), (0.34, 0.71)], 6, IRON);
    kit.drum((0.0, 0.0), 0.36, [0.71, 0.74], WHITE);
    kit.surface("cafe", about(0.26), 0.74, about(0.2));
    kit.solid();
}

fn vending_machine(kit: &mut Kit) {
    kit.block(about(0.42), [0.0, 1.78], about(0.33), paint(0xb8383a));
    kit.panel([-0.36, 0.16], [0.55, 1.68], 0.334, glow(0xb8ccd4));
    for (i, colour) in (0..12).zip(BRIGHTS.into_iter().cycle()) {
        let (x, y) = (f64::from(i % 3) * 0.16 - 0.31, f64::from(i / 3) * 0.27 + 0.6);
        kit.panel([x, x + 0.1], [y, y + 0.18], 0.338, paint(colour));
    }
    kit.panel([-0.36, 0.16], [0.2, 0.4], 0.334, BLACK);
    kit.panel([0.23, 0.36], [1.0, 1.4], 0.334, DARK);
    kit.solid();
}
