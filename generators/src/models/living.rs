//! Furniture for sitting and dining.

use glam::{DVec3, dvec3};

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
    parts::*,
};

catalogue! {
    "sofa" 45.0 => |kit| seating(kit, 3, 0.56, 0.86);
    "armchair" 22.0 => |kit| seating(kit, 1, 0.52, 0.86);
    "coffee-table" 12.0 => |kit| table(kit, [0.5, 0.44, 0.27], "low-table");
    "television" 35.0 => television;
    "dining-table" 32.0 => |kit| table(kit, [0.75, 0.75, 0.43], "table");
    "small-table" 12.0 => |kit| table(kit, [0.38, 0.75, 0.38], "table");
    "chair" 5.0 => chair;
    "piano" 220.0 => piano;
    "pot-plant" 12.0 => pot_plant;
    "picture" 2.0 => picture;
    "clock" 0.8 => clock;
    "coat-stand" 8.0 => coat_stand;
    "loveseat" ("sofa") 34.0 => |kit| seating(kit, 2, 0.56, 0.86);
    "long-sofa" ("sofa") 60.0 => |kit| seating(kit, 4, 0.52, 0.8);
    "wing-chair" ("armchair") 26.0 => |kit| seating(kit, 1, 0.48, 1.15);
    "footstool" 5.0 => |kit| {
        kit.legs(about(0.2), 0.15, about(0.17), 0.04, kit.choose(&TIMBERS));
        kit.cushion(about(0.24), [0.15, 0.4], about(0.2), kit.choose(&UPHOLSTERY));
        kit.solid();
    };
    "beanbag" 4.0 => |kit| {
        kit.ball([0.0, 0.24, 0.0], [0.42, 0.28, 0.42], kit.choose(&ACCENTS));
        kit.collider(about(0.38), [0.0, 0.5], about(0.38));
    };
    "side-table" 5.0 => |kit| table(kit, [0.22, 0.55, 0.22], "bedside");
    "console-table" 10.0 => |kit| table(kit, [0.5, 0.8, 0.16], "shelf");
    "fireplace" 180.0 => |kit| {
        kit.block(about(0.62), [0.0, 1.05], [-0.16, 0.1], burgage_core::Material::STONE);
        kit.block(about(0.7), [1.05, 1.11], about(0.16), kit.choose(&TIMBERS));
        kit.panel(about(0.36), [0.04, 0.72], 0.103, BLACK);
        let flame = [(-0.22, 0.08), (0.22, 0.08), (0.02, 0.44)];
        kit.polygon(&flame.map(|(x, y)| dvec3(x, y, 0.106)), glow(0xe88428));
        kit.block(about(0.56), [1.11, 2.1], [-0.16, -0.04], burgage_core::Material::STONE);
        kit.surface("shelf", about(0.7), 1.11, [-0.04, 0.16]);
        kit.solid();
    };
    "aquarium" 120.0 => |kit| {
        cabinet(kit, [about(0.45), [0.0, 0.7], about(0.18)], Fronts::Doors(2, 1), [BLACK; 2]);
        kit.post(about(0.44), [0.7, 1.12], about(0.17), glow(0x2c7c94));
        kit.block(about(0.45), [1.12, 1.17], about(0.18), BLACK);
        for (x, y) in [(-0.25, 0.98), (0.1, 0.86), (0.22, 1.02)] {
            kit.panel([x, x + 0.07], [y, y + 0.03], 0.173, glow(0xe88428));
        }
        kit.solid();
    };
    "palm" ("pot-plant") 18.0 => |kit| {
        vessel(kit, [0.14, 0.19], [0.0, 0.38], [WICKER, WALNUT]);
        kit.bar([0.0, 0.3, 0.0], [0.0, 1.1, 0.0], 0.02, WALNUT);
        for out in (0..7).map(|i| crate::polygon::unit_at(f64::from(i) * 0.9)) {
            let at = |along: f64, y: f64, aside: f64| crate::polygon::raised(out * along + out.perp() * aside, y);
            let leaf = [at(0.0, 1.05, 0.0), at(0.15, 1.35, -0.07), at(0.3, 1.65, 0.0), at(0.15, 1.35, 0.07)];
            kit.sheet(&leaf, leaves(0x3f7a3c));
        }
        kit.solid();
    };
    "guitar" 3.0 => |kit| {
        for (y, radius) in [(0.2, 0.19), (0.42, 0.14)] {
            kit.wheel(dvec3(0.0, y, -0.05), dvec3(0.0, y, 0.04 + y / 100.0), radius, OAK);
        }
        kit.disc(dvec3(0.0, 0.36, 0.048), DVec3::Z, 0.045, BLACK);
        kit.block(about(0.025), [0.42, 1.0], [0.02, 0.05], WALNUT);
        kit.collider(about(0.19), [0.0, 1.0], about(0.06));
    };
    "umbrella-stand" 3.0 => |kit| {
        vessel(kit, [0.11; 2], [0.0, 0.5], [IRON, BLACK]);
        kit.bar([0.0, 0.3, 0.0], [0.05, 0.88, 0.02], 0.02, kit.bright(1));
        kit.solid();
    };
    "waste-bin" 1.0 => |kit| {
        vessel(kit, [0.1, 0.13], [0.0, 0.32], [kit.choose(&[STEEL, WICKER, DARK]), DARK]);
        kit.solid();
    };
}

fn chair(kit: &mut Kit) {
    let timber = kit.choose(&TIMBERS);
    kit.legs(about(0.2), 0.43, about(0.2), 0.035, timber);
    kit.block(about(0.21), [0.43, 0.47], about(0.21), kit.choose(&UPHOLSTERY));
    for x in [-0.2, 0.165] {
        kit.post([x, x + 0.035], [0.47, 0.68], [-0.2, -0.165], timber);
    }
    kit.block(about(0.21), [0.68, 0.88], [-0.205, -0.16], timber);
    kit.solid();
}

fn television(kit: &mut Kit) {
    chest(kit, [0.7, 0.48, 0.2], Fronts::Drawers(3, 1), "");
    kit.block(about(0.15), [0.48, 0.56], about(0.04), DARK);
    kit.block(about(0.62), [0.56, 1.28], about(0.02), BLACK);
    kit.panel(about(0.6), [0.58, 1.26], 0.024, metal(0x26323e));
    kit.solid();
}

fn piano(kit: &mut Kit) {
    kit.block(about(0.72), [0.0, 1.2], [-0.3, 0.05], BLACK);
    kit.block(about(0.72), [0.62, 0.72], [0.05, 0.3], BLACK);
    kit.pair([0.64, 0.7], [0.0, 0.62], [0.22, 0.28], BLACK);
    kit.lid(about(0.65), 0.724, [0.1, 0.28], WHITE);
    for key in (0..21).filter(|key| ![2, 6].contains(&(key % 7))) {
        let x = f64::from(key) * 0.06 - 0.6;
        kit.lid([x, x + 0.03], 0.728, [0.1, 0.21], BLACK);
    }
    kit.panel(about(0.18), [0.82, 1.06], 0.055, WHITE);
    kit.surface("shelf", about(0.7), 1.2, [-0.3, 0.05]);
    kit.solid();
}

fn pot_plant(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.13, 0.0), (0.18, 0.36), (0.0, 0.33)], 7, paint(0xb8684a));
    kit.lathe((0.0, 0.0), &[(0.02, 0.33), (0.015, 0.8)], 3, WALNUT);
    let mut rng = burgage_core::Rng::new(0);
    kit.blob(dvec3(0.02, 0.72, 0.0), DVec3::splat(0.23), &mut rng, leaves(0x3f7a3c));
    kit.blob(dvec3(-0.03, 1.0, 0.02), DVec3::splat(0.18), &mut rng, leaves(0x589448));
    kit.solid();
}

fn picture(kit: &mut Kit) {
    kit.block(about(0.42), [1.3, 1.9], about(0.015), kit.choose(&[WALNUT, BRASS, BLACK]));
    let [sky, far, near] = kit.choose(&[
        [0xb8d4e4, 0x6a8ca8, 0x6f9a54],
        [0xf0d8a8, 0xd0885c, 0x7a5460],
        [0xe8e4d8, 0xe0b04c, 0x34506a],
    ]);
    kit.panel(about(0.38), [1.34, 1.86], 0.018, paint(sky));
    for (peak, z, colour) in [((-0.14, 1.74), 0.021, far), ((0.22, 1.56), 0.024, near)] {
        let hill = [(-0.38, 1.34), (0.38, 1.34), peak];
        kit.polygon(&hill.map(|(x, y)| dvec3(x, y, z)), paint(colour));
    }
}

fn clock(kit: &mut Kit) {
    kit.wheel(dvec3(0.0, 1.95, -0.02), dvec3(0.0, 1.95, 0.015), 0.17, DARK);
    kit.disc(dvec3(0.0, 1.95, 0.018), DVec3::Z, 0.15, WHITE);
    kit.panel(about(0.007), [1.95, 2.07], 0.021, BLACK);
    kit.panel([0.007, 0.09], [1.943, 1.957], 0.021, BLACK);
}

fn coat_stand(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.19, 0.0), (0.02, 0.06), (0.02, 1.75), (0.0, 1.78)], 6, WALNUT);
    for (x, colour) in [(-0.09, 0x8a4a3c), (0.09, 0x3f5a6e)] {
        kit.lathe(
            (x, 0.0),
            &[(0.0, 0.75), (0.12, 0.75), (0.1, 1.5), (0.0, 1.65)],
            5,
            cloth(colour),
        );
    }
    kit.solid();
}
