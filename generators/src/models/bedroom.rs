//! Beds and what stands by them. A bed's head is towards −Z.

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
    parts::*,
};

catalogue! {
    "double-bed" 75.0 => double_bed;
    "single-bed" 42.0 => single_bed;
    "bunk-bed" 70.0 => bunk_bed;
    "cot" 20.0 => cot;
    "bedside-table" 10.0 => |kit| chest(kit, [0.2, 0.5, 0.18], Fronts::Drawers(1, 2), "bedside");
    "toy-box" 8.0 => toy_box;
    "king-bed" ("double-bed") 90.0 => |kit| bed(kit, 0.92);
    "dressing-table" 22.0 => |kit| {
        table(kit, [0.45, 0.74, 0.21], "dresser");
        kit.block(about(0.24), [0.74, 1.24], [-0.21, -0.195], kit.choose(&TIMBERS));
        kit.panel(about(0.21), [0.78, 1.21], -0.192, MIRROR);
    };
    "laundry-basket" 3.0 => |kit| {
        vessel(kit, [0.16, 0.19], [0.0, 0.55], [WICKER, LINEN]);
        kit.solid();
    };
    "rocking-horse" 6.0 => |kit| {
        kit.block(about(0.4), [0.0, 0.04], about(0.14), paint(0xb8483c));
        kit.legs(about(0.26), 0.35, about(0.1), 0.04, WHITE);
        kit.cushion(about(0.27), [0.33, 0.52], about(0.1), WHITE);
        kit.bar([0.2, 0.45, 0.0], [0.3, 0.72, 0.0], 0.06, WHITE);
        kit.block([0.24, 0.44], [0.66, 0.77], about(0.05), WHITE);
        kit.solid();
    };
    "dolls-house" 7.0 => |kit| {
        kit.block(about(0.32), [0.0, 0.5], about(0.16), paint(0xf0d8c8));
        kit.extrude(about(0.35), &[(-0.19, 0.5), (0.19, 0.5), (0.0, 0.7)], paint(0xb8483c));
        for (x, y) in [-0.25, -0.05, 0.15].into_iter().flat_map(|x| [(x, 0.08), (x, 0.3)]) {
            kit.panel([x, x + 0.1], [y, y + 0.13], 0.163, DARK);
        }
        kit.solid();
    };
    "slide" 25.0 => |kit| {
        kit.legs(about(0.25), 1.2, [-1.0, -0.5], 0.05, paint(0x3c6a9c));
        kit.block(about(0.25), [0.75, 0.8], [-1.0, -0.5], paint(0xe0b04c));
        kit.extrude(about(0.22), &[(-0.5, 0.72), (0.9, 0.0), (1.0, 0.04), (-0.5, 0.8)], paint(0xd84c3c));
        kit.solid();
    };
}

/// A made mattress whose underside is at `y`.
fn bedding(kit: &mut Kit, half: f64, y: f64) {
    kit.cushion(about(half - 0.03), [y, y + 0.2], [-0.95, 0.94], LINEN);
    kit.cushion(about(half - 0.01), [y, y + 0.25], [-0.42, 0.96], kit.choose(&UPHOLSTERY));
    kit.cushion(about(half - 0.004), [y + 0.04, y + 0.265], [-0.46, -0.22], LINEN);
    let pillows: &[f64] = if half > 0.6 { &[-0.38, 0.38] } else { &[0.0] };
    for x in pillows {
        kit.cushion([x - 0.3, x + 0.3], [y + 0.19, y + 0.31], [-0.92, -0.54], LINEN);
    }
}

fn bed(kit: &mut Kit, half: f64) {
    let timber = kit.choose(&TIMBERS);
    kit.legs(about(half - 0.02), 0.14, about(0.98), 0.06, timber);
    kit.block(about(half), [0.14, 0.32], [-0.95, 1.0], timber);
    match kit.choose(&[0, 1, 2]) {
        0 => kit.block(about(half), [0.14, 0.98], [-1.0, -0.95], timber),
        1 => kit.cushion(about(half), [0.14, 0.98], [-1.0, -0.92], kit.choose(&DRAPES)),
        _ => {
            kit.pair([half - 0.05, half], [0.14, 0.98], [-1.0, -0.95], timber);
            for y in [0.62, 0.76, 0.9] {
                kit.block(about(half - 0.05), [y, y + 0.06], [-0.99, -0.96], timber);
            }
        }
    }
    kit.surface("bed", about(half - 0.1), 0.57, [-0.15, 0.3]);
    bedding(kit, half, 0.32);
    kit.cushion(about(half), [0.36, 0.585], [0.4, 0.8], kit.choose(&ACCENTS));
    kit.collider(about(half), [0.0, 0.58], about(1.0));
}

fn double_bed(kit: &mut Kit) {
    bed(kit, 0.78);
}

fn single_bed(kit: &mut Kit) {
    bed(kit, 0.46);
}

fn bunk_bed(kit: &mut Kit) {
    kit.legs(about(0.48), 1.7, about(1.0), 0.06, OAK);
    for y in [0.3, 1.3] {
        kit.block(about(0.46), [y - 0.1, y], about(0.98), OAK);
        bedding(kit, 0.45, y);
    }
    kit.pair([0.42, 0.48], [1.7, 1.75], about(1.0), OAK);
    for y in [0.6, 0.9] {
        kit.block(about(0.42), [y, y + 0.05], [0.95, 0.99], OAK);
    }
    kit.solid();
}

fn cot(kit: &mut Kit) {
    kit.pair([0.6, 0.64], [0.0, 0.92], about(0.34), WHITE);
    kit.block(about(0.6), [0.3, 0.46], about(0.3), cloth(0xbcd4e0));
    for z in [-0.33, 0.3] {
        kit.block(about(0.6), [0.84, 0.88], [z, z + 0.03], WHITE);
        for x in (0..7).map(|i| f64::from(i) * 0.15 - 0.46) {
            kit.post([x, x + 0.02], [0.3, 0.84], [z, z + 0.03], WHITE);
        }
    }
    kit.solid();
}

fn toy_box(kit: &mut Kit) {
    kit.block(about(0.35), [0.0, 0.45], about(0.2), paint(0x4c8cc0));
    kit.lid(about(0.32), 0.454, about(0.17), DARK);
    kit.ball([-0.15, 0.5, 0.0], [0.13; 3], paint(0xd84c3c));
    kit.block([0.05, 0.2], [0.45, 0.6], [-0.1, 0.05], paint(0xf0c040));
    kit.solid();
}
