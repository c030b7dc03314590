//! Furniture for sitting and dining.

use glam::{DVec3, dvec3};

use super::{
    kit::{Kit, about},
    palette::*,
};

fn seating(kit: &mut Kit, seats: u8, seat_width: f64) {
    let (cover, half) = (kit.choose(&UPHOLSTERY), f64::from(seats) * seat_width / 2.0);
    kit.legs(about(half + 0.12), 0.1, about(0.38), 0.05, WALNUT);
    kit.block(about(half), [0.1, 0.3], [-0.25, 0.4], cover);
    kit.cushion(about(half), [0.1, 0.78], [-0.43, -0.25], cover);
    for x in [half, -half - 0.16] {
        kit.cushion([x, x + 0.16], [0.1, 0.62], about(0.43), cover);
    }
    for x in (0..seats).map(|i| f64::from(i) * seat_width - half) {
        kit.cushion([x, x + seat_width], [0.3, 0.47], [-0.25, 0.43], cover);
        kit.cushion([x + 0.01, x + seat_width - 0.01], [0.44, 0.86], [-0.3, -0.12], cover);
    }
    kit.solid();
}

pub fn sofa(kit: &mut Kit) {
    seating(kit, 3, 0.56);
    for x in [[-0.8, -0.45], [0.45, 0.8]] {
        let pillow = [(-0.06, 0.47), (0.06, 0.47), (-0.04, 0.78), (-0.13, 0.76)];
        kit.extrude(x, &pillow, kit.choose(&ACCENTS));
    }
}

pub fn armchair(kit: &mut Kit) {
    seating(kit, 1, 0.52);
}

fn table(kit: &mut Kit, half_length: f64, half_width: f64, height: f64) {
    let timber = kit.choose(&TIMBERS);
    kit.block(about(half_length), [height - 0.05, height], about(half_width), timber);
    kit.legs(about(half_length - 0.04), height - 0.05, about(half_width - 0.04), 0.055, timber);
    kit.collider(about(half_length), [0.0, height], about(half_width));
}

pub fn coffee_table(kit: &mut Kit) {
    table(kit, 0.5, 0.27, 0.44);
    kit.block([-0.3, -0.05], [0.44, 0.47], [-0.1, 0.08], paint(kit.choose(&BRIGHTS)));
}

pub fn dining_table(kit: &mut Kit) {
    table(kit, 0.75, 0.43, 0.75);
    kit.lathe((0.0, 0.0), &[(0.07, 0.75), (0.16, 0.82), (0.0, 0.79)], 8, WHITE);
    kit.lathe((0.0, 0.0), &[(0.11, 0.8), (0.07, 0.87), (0.0, 0.88)], 5, paint(0xe08a30));
}

pub fn small_table(kit: &mut Kit) {
    table(kit, 0.38, 0.38, 0.75);
    kit.lathe((0.0, 0.0), &[(0.05, 0.75), (0.06, 0.83), (0.02, 0.92), (0.0, 0.92)], 5, WHITE);
}

pub fn chair(kit: &mut Kit) {
    let timber = kit.choose(&TIMBERS);
    kit.legs(about(0.2), 0.43, about(0.2), 0.035, timber);
    kit.block(about(0.21), [0.43, 0.47], about(0.21), kit.choose(&UPHOLSTERY));
    for x in [-0.2, 0.165] {
        kit.post([x, x + 0.035], [0.47, 0.68], [-0.2, -0.165], timber);
    }
    kit.block(about(0.21), [0.68, 0.88], [-0.205, -0.16], timber);
    kit.solid();
}

pub fn television(kit: &mut Kit) {
    kit.legs(about(0.66), 0.12, about(0.16), 0.04, IRON);
    kit.block(about(0.7), [0.12, 0.48], about(0.2), OAK);
    kit.panel(about(0.25), [0.17, 0.43], 0.204, DARK);
    kit.block(about(0.15), [0.48, 0.56], about(0.04), DARK);
    kit.block(about(0.62), [0.56, 1.28], about(0.02), BLACK);
    kit.panel(about(0.6), [0.58, 1.26], 0.024, metal(0x26323e));
    kit.solid();
}

pub fn rug(kit: &mut Kit) {
    kit.lid(about(0.95), 0.008, about(0.55), kit.choose(&ACCENTS));
    kit.lid(about(0.83), 0.014, about(0.43), cloth(0xd8d0c0));
}

pub fn piano(kit: &mut Kit) {
    kit.block(about(0.72), [0.0, 1.2], [-0.3, 0.05], BLACK);
    kit.block(about(0.72), [0.62, 0.72], [0.05, 0.3], BLACK);
    kit.pair([0.64, 0.7], [0.0, 0.62], [0.22, 0.28], BLACK);
    kit.lid(about(0.65), 0.724, [0.1, 0.28], WHITE);
    for key in (0..21).filter(|key| ![2, 6].contains(&(key % 7))) {
        let x = f64::from(key) * 0.06 - 0.6;
        kit.lid([x, x + 0.03], 0.728, [0.1, 0.21], BLACK);
    }
    kit.panel(about(0.18), [0.82, 1.06], 0.055, WHITE);
    kit.solid();
}

pub fn pot_plant(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.13, 0.0), (0.18, 0.36), (0.0, 0.33)], 7, paint(0xb8684a));
    kit.lathe((0.0, 0.0), &[(0.02, 0.33), (0.015, 0.8)], 3, WALNUT);
    let mut rng = kit.rng(0);
    kit.blob(dvec3(0.02, 0.72, 0.0), DVec3::splat(0.23), &mut rng, leaves(0x3f7a3c));
    kit.blob(dvec3(-0.03, 1.0, 0.02), DVec3::splat(0.18), &mut rng, leaves(0x589448));
    kit.solid();
}

pub fn picture(kit: &mut Kit) {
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

pub fn clock(kit: &mut Kit) {
    kit.wheel(dvec3(0.0, 1.95, -0.02), dvec3(0.0, 1.95, 0.015), 0.17, DARK);
    kit.disc(dvec3(0.0, 1.95, 0.018), DVec3::Z, 0.15, WHITE);
    kit.panel(about(0.007), [1.95, 2.07], 0.021, BLACK);
    kit.panel([0.007, 0.09], [1.943, 1.957], 0.021, BLACK);
}

pub fn coat_stand(kit: &mut Kit) {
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

pub fn pew(kit: &mut Kit) {
    let dark = wood(0x6a4528);
    kit.block(about(1.1), [0.4, 0.45], [-0.2, 0.22], dark);
    kit.block(about(1.1), [0.45, 0.9], [-0.25, -0.2], dark);
    kit.pair([1.1, 1.16], [0.0, 0.96], [-0.26, 0.24], dark);
    kit.solid();
}

pub fn altar(kit: &mut Kit) {
    let gold = metal(0xc8a040);
    kit.block(about(0.85), [0.0, 0.92], about(0.36), burgage_core::Material::STONE);
    kit.block(about(0.95), [0.92, 1.0], about(0.42), WHITE);
    kit.block(about(0.03), [1.0, 2.0], [-0.3, -0.26], gold);
    kit.block(about(0.28), [1.66, 1.72], [-0.3, -0.26], gold);
    [-0.6, 0.6].into_iter().for_each(|x| kit.drum((x, -0.2), 0.035, [1.0, 1.4], WHITE));
    kit.solid();
}
