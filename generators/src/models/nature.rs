//! Plants and stones.

use burgage_core::{Finish, Material};
use glam::{DVec3, dvec3};

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
    trees::{Crown, shade},
};

catalogue! {
    "bush" 30.0 => bush;
    "hedge" 120.0 => hedge;
    "rock" 1500.0 => rock;
    "pebble" 5.0 => pebble;
    "grass-tuft" 0.1 => grass_tuft;
    "flowers" 0.3 => flowers;
    "hay-bale" 300.0 => hay_bale;
}

fn bush(kit: &mut Kit) {
    let mut crown = Crown::new(DVec3::Y * 0.2, Finish::LEAVES, 0x4a6a34, kit.rng(1));
    crown.clump(kit, dvec3(0.0, 0.45, 0.0), DVec3::splat(0.8), 9);
    crown.clump(kit, dvec3(0.55, 0.25, 0.3), DVec3::splat(0.6), 5);
}

/// Two metres of hedge, centred and along X.
fn hedge(kit: &mut Kit) {
    let profile =
        [(-0.35, -0.2), (0.35, -0.2), (0.38, 1.0), (0.24, 1.2), (-0.24, 1.2), (-0.38, 1.0)];
    kit.extrude(about(1.0), &profile, leaves(0x456234));
    kit.solid();
}

fn rock(kit: &mut Kit) {
    let mut rng = kit.rng(2);
    kit.blob(dvec3(0.0, 0.25, 0.0), dvec3(1.1, 0.85, 0.85), &mut rng, Material::ROCK);
    let paler = Material::ROCK.with_colour(0x96928a);
    kit.blob(dvec3(0.7, 0.05, 0.45), dvec3(0.55, 0.45, 0.5), &mut rng, paler);
    kit.collider(about(0.75), [0.0, 0.85], about(0.6));
}

fn pebble(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.1, -0.02), (0.07, 0.04), (0.0, 0.06)], 4, Material::ROCK);
}

/// Blades that lean out from the origin. Returns their tips.
fn blades(kit: &mut Kit, count: usize, height: f64) -> Vec<DVec3> {
    let mut rng = kit.rng(3);
    let blade = |i: usize| {
        let (sin, cos) = libm::sincos(i as f64 * 2.4);
        let (out, side) = (dvec3(cos, 0.0, sin), dvec3(-sin, 0.0, cos) * 0.025);
        let tip = out * rng.range(0.1, 0.22) + DVec3::Y * height * rng.range(0.65, 1.0);
        let foot = out * 0.05 - DVec3::Y * 0.03;
        let green = Material::new(Finish::GRASS, shade(0x748f48, rng.range(0.9, 1.15)));
        kit.sheet(&[foot - side, foot + side, tip], green);
        tip
    };
    (0..count).map(blade).collect()
}

fn grass_tuft(kit: &mut Kit) {
    blades(kit, 5, 0.32);
}

fn flowers(kit: &mut Kit) {
    for (tip, colour) in blades(kit, 3, 0.4).into_iter().zip([0xf4f0e4, 0xf0c83c, 0xd8584c]) {
        let head = [(0.0, tip.y - 0.04), (0.045, tip.y), (0.0, tip.y + 0.015)];
        kit.lathe((tip.x, tip.z), &head, 4, paint(colour));
    }
}

fn hay_bale(kit: &mut Kit) {
    kit.wheel(dvec3(-0.6, 0.62, 0.0), dvec3(0.6, 0.62, 0.0), 0.72, cloth(0xd4b45c));
    kit.solid();
}
