//! What stands in hospitals and halls for sport.

use glam::{DVec3, dvec3};

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
    parts::*,
};

const SCRUBS: burgage_core::Material = cloth(0x6ca8a4);

catalogue! {
    "hospital-bed" ("single-bed") 120.0 => |kit| {
        castors(kit, 0.4, 0.5, 0.9);
        kit.cushion(about(0.44), [0.5, 0.68], about(1.0), LINEN);
        kit.extrude(about(0.42), &[(-0.98, 0.66), (-0.3, 0.66), (-0.98, 0.98)], LINEN);
        kit.cushion(about(0.45), [0.55, 0.72], [-0.2, 0.98], SCRUBS);
        kit.pair([0.46, 0.48], [0.7, 0.9], [-0.6, 0.2], STEEL);
        [-1.05, 1.01].into_iter().for_each(|z| kit.block(about(0.45), [0.45, 1.0], [z, z + 0.04], WHITE));
        kit.solid();
    };
    "drip-stand" 5.0 => |kit| {
        stand(kit, (0.0, 0.0), 0.2, 1.8, STEEL);
        kit.block(about(0.14), [1.78, 1.8], about(0.008), STEEL);
        kit.cushion([0.06, 0.17], [1.54, 1.77], about(0.02), MIRROR);
        kit.solid();
    };
    "patient-monitor" 20.0 => |kit| {
        stand(kit, (0.0, 0.0), 0.22, 0.95, WHITE);
        screen(kit, about(0.19), [0.95, 1.24], about(0.07), 0x10281c);
        [1.06, 1.14].into_iter().for_each(|y| kit.panel(about(0.15), [y, y + 0.012], 0.076, glow(0x40e080)));
        kit.solid();
    };
    "examination-couch" 60.0 => |kit| {
        kit.legs(about(0.88), 0.62, about(0.28), 0.04, STEEL);
        kit.cushion(about(0.93), [0.62, 0.74], about(0.32), SCRUBS);
        kit.lid(about(0.85), 0.743, about(0.22), WHITE);
        kit.cushion([-0.9, -0.6], [0.74, 0.84], about(0.22), LINEN);
        kit.solid();
    };
    "operating-table" 250.0 => |kit| {
        kit.taper((about(0.5), 0.0, about(0.28)), (about(0.18), 0.78, about(0.15)), STEEL);
        kit.cushion(about(1.0), [0.78, 0.9], about(0.3), SCRUBS);
        stand(kit, (-1.15, 0.0), 0.25, 2.05, WHITE);
        kit.bar([-1.15, 2.05, 0.0], [-0.2, 2.1, 0.0], 0.03, WHITE);
        kit.lathe((-0.2, 0.0), &[(0.0, 1.9), (0.32, 1.9)], 8, LAMP);
        kit.lathe((-0.2, 0.0), &[(0.32, 1.9), (0.0, 2.1)], 8, WHITE);
        kit.solid();
    };
    "scanner" 1800.0 => |kit| {
        kit.block(about(0.8), [0.0, 0.4], [-1.2, -0.5], WHITE);
        kit.wheel(dvec3(0.0, 1.0, -1.2), dvec3(0.0, 1.0, -0.5), 0.95, WHITE);
        kit.disc(dvec3(0.0, 1.0, -0.495), DVec3::Z, 0.5, SCRUBS);
        kit.disc(dvec3(0.0, 1.0, -0.49), DVec3::Z, 0.38, DARK);
        kit.block(about(0.25), [0.0, 0.72], [-0.3, 0.9], WHITE);
        kit.cushion(about(0.27), [0.72, 0.82], [-0.5, 1.2], SCRUBS);
        kit.solid();
    };
    "wheelchair" 16.0 => |kit| {
        for x in [-0.3, 0.28] {
            kit.wheel(dvec3(x, 0.29, -0.1), dvec3(x + 0.02, 0.29, -0.1), 0.3, GREY);
            kit.bar([x * 0.8, 0.5, 0.2], [x * 0.8, 0.03, 0.38], 0.015, STEEL);
        }
        kit.block(about(0.24), [0.47, 0.51], [-0.2, 0.22], BLACK);
        kit.block(about(0.24), [0.51, 0.92], [-0.24, -0.2], BLACK);
        kit.solid();
    };
    "trolley" 14.0 => |kit| {
        castors(kit, 0.33, 0.85, 0.21);
        [0.3, 0.82].into_iter().for_each(|y| kit.block(about(0.33), [y, y + 0.03], about(0.21), STEEL));
        kit.surface("clinic", about(0.33), 0.85, about(0.21));
        kit.solid();
    };
    "privacy-screen" 10.0 => |kit| {
        castors(kit, 0.7, 1.7, 0.04);
        (0..3).for_each(|i| kit.block(inset(part(about(0.68), i, 3), 0.01), [0.3, 1.68], about(0.01), SCRUBS));
        kit.solid();
    };
    "medicine-cabinet" 45.0 => |kit| {
        cabinet(kit, [about(0.45), [0.0, 0.9], about(0.2)], Fronts::Drawers(1, 4), [WHITE; 2]);
        cabinet(kit, [about(0.45), [1.3, 1.9], [-0.2, 0.1]], Fronts::Doors(2, 1), [WHITE, MIRROR]);
        kit.block(about(0.45), [0.9, 1.3], [-0.2, -0.18], WHITE);
        kit.shelf("clinic", about(0.45), [0.9, 1.3], about(0.18));
        kit.solid();
    };
    "waiting-seats" ("bench") 40.0 => |kit| {
        kit.block(about(1.0), [0.34, 0.4], about(0.04), STEEL);
        kit.pair([0.8, 0.85], [0.0, 0.34], about(0.24), STEEL);
        for x in (0..4).map(|i| inset(part(about(1.05), i, 4), 0.025)) {
            kit.block(x, [0.4, 0.45], [-0.2, 0.25], kit.bright(1));
            kit.block(x, [0.48, 0.85], [-0.26, -0.22], kit.bright(1));
        }
        kit.solid();
    };
    "basketball-hoop" 150.0 => |kit| {
        kit.cushion(about(0.35), [0.0, 0.5], [-0.7, 0.1], paint(0x34609c));
        kit.bar([0.0, 0.4, -0.4], [0.0, 3.2, 0.2], 0.07, WHITE);
        kit.block(about(0.8), [2.9, 3.85], [0.2, 0.24], WHITE);
        kit.panel(about(0.3), [3.05, 3.5], 0.243, paint(0xc84830));
        kit.lathe((0.0, 0.47), &[(0.12, 2.7), (0.23, 3.05), (0.12, 2.7)], 8, paint(0xe07c28));
        kit.collider(about(0.35), [0.0, 2.0], [-0.7, 0.1]);
    };
    "goal" 40.0 => |kit| {
        kit.pair([1.45, 1.53], [0.0, 2.0], [0.37, 0.45], WHITE);
        kit.block(about(1.53), [2.0, 2.08], [0.37, 0.45], WHITE);
        for x in (0..=12).map(|i| part(about(1.48), i, 12)[0]) {
            kit.bar([x, 0.01, -0.45], [x, 2.0, 0.38], 0.01, LINEN);
        }
        kit.solid();
    };
    "court-lines" 1.0 => |kit| {
        let mut line = |x, z| kit.lid(x, 0.006, z, WHITE);
        for side in [-1.0, 1.0] {
            line([side * 9.0 - 0.04, side * 9.0 + 0.04], about(4.5));
            line([side * 3.0 - 0.04, side * 3.0 + 0.04], about(4.5));
            line(about(9.04), [side * 4.54 - 0.04, side * 4.54 + 0.04]);
        }
        line(about(0.04), about(4.5));
    };
    "treadmill" 80.0 => |kit| {
        kit.block(about(0.38), [0.0, 0.16], about(0.85), GREY);
        kit.lid(about(0.28), 0.163, [-0.65, 0.82], BLACK);
        kit.pair([0.33, 0.38], [0.16, 1.05], [-0.8, -0.72], GREY);
        screen(kit, about(0.38), [1.0, 1.24], [-0.82, -0.7], 0x5c88b0);
        kit.solid();
    };
    "weight-bench" 90.0 => weight_bench;
}

fn weight_bench(kit: &mut Kit) {
    kit.legs(about(0.14), 0.38, about(0.55), 0.04, IRON);
    kit.cushion(about(0.16), [0.38, 0.46], about(0.6), paint(0xa83030));
    kit.pair([0.45, 0.5], [0.0, 1.0], [-0.5, -0.45], IRON);
    kit.bar([-0.85, 1.0, -0.44], [0.85, 1.0, -0.44], 0.016, STEEL);
    for x in [-0.72, 0.64] {
        kit.wheel(dvec3(x, 1.0, -0.44), dvec3(x + 0.08, 1.0, -0.44), 0.21, BLACK);
    }
    kit.solid();
}
