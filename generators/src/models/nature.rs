//! Trees, plants and stones.

use std::sync::LazyLock;

use burgage_core::{Finish, Material, Model};
use glam::{DVec3, dvec3};
use serde::Deserialize;

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
};

catalogue! {
    "bush" 30.0 => bush;
    "hedge" 120.0 => hedge;
    "rock" 1500.0 => rock;
    "pebble" 5.0 => pebble;
    "grass-tuft" 0.1 => grass_tuft;
    "flowers" 0.3 => flowers;
    "hay-bale" 300.0 => hay_bale;
    "oak" 6000.0 => oak;
    "lime" 4000.0 => lime;
    "birch" 1200.0 => birch;
    "poplar" 3500.0 => poplar;
    "pine" 2500.0 => pine;
    "spruce" 2500.0 => spruce;
    "cherry" 600.0 => cherry;
}

/// A species of tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TreeKind {
    /// Broad, 11 m high.
    Oak,
    /// A street tree, 8 m high.
    Lime,
    /// Slender and pale, 10 m high.
    Birch,
    /// A column, 15 m high.
    Poplar,
    /// A flat crown on a bare trunk, 13 m high.
    Pine,
    /// A cone, 13 m high.
    Spruce,
    /// In blossom, 5 m high.
    Cherry,
}

struct Species {
    name: &'static str,
    bark: u32,
    leaves: u32,
    trunk_radius: f64,
    /// The heights between which there are leaves.
    crown: [f64; 2],
    crown_radius: f64,
}

#[rustfmt::skip]
const SPECIES: [Species; 7] = [
    Species { name: "oak", bark: 0x5e4a38, leaves: 0x4f7d38, trunk_radius: 0.42, crown: [3.0, 11.0], crown_radius: 4.8 },
    Species { name: "lime", bark: 0x665442, leaves: 0x6c9a40, trunk_radius: 0.2, crown: [2.7, 8.0], crown_radius: 2.5 },
    Species { name: "birch", bark: 0xdedad0, leaves: 0x90b04c, trunk_radius: 0.16, crown: [3.0, 10.0], crown_radius: 2.2 },
    Species { name: "poplar", bark: 0x70624e, leaves: 0x5f8e40, trunk_radius: 0.28, crown: [2.2, 15.0], crown_radius: 1.8 },
    Species { name: "pine", bark: 0x86583c, leaves: 0x3f6a42, trunk_radius: 0.27, crown: [8.0, 13.0], crown_radius: 3.5 },
    Species { name: "spruce", bark: 0x54402f, leaves: 0x2f5a3c, trunk_radius: 0.28, crown: [2.0, 13.0], crown_radius: 3.0 },
    Species { name: "cherry", bark: 0x54403a, leaves: 0xe8b4c0, trunk_radius: 0.15, crown: [2.0, 5.2], crown_radius: 2.3 },
];

/// Trunks go this far below their origin, so that they meet sloping ground.
const ROOT_DEPTH: f64 = 0.6;

/// A tree of under 200 triangles, whose trunk is solid.
pub fn tree(kind: TreeKind) -> &'static Model {
    static TREES: LazyLock<[&Model; 7]> = LazyLock::new(|| {
        SPECIES.map(|species| super::named(species.name).expect("it is in the catalogue"))
    });
    TREES[kind as usize]
}

/// The likeness of a [`tree`] in at most 23 triangles, with no collider.
pub fn far_tree(kind: TreeKind) -> &'static Model {
    static TREES: LazyLock<[Model; 7]> = LazyLock::new(|| {
        std::array::from_fn(|i| Kit::make(SPECIES[i].name, 0, |kit| draw_far_tree(kit, i)))
    });
    &TREES[kind as usize]
}

fn draw_far_tree(kit: &mut Kit, index: usize) {
    let species @ &Species { crown: [low, high], crown_radius: radius, .. } = &SPECIES[index];
    let trunk = [(species.trunk_radius * 1.6, -ROOT_DEPTH), (0.0, high * 0.9)];
    kit.lathe((0.0, 0.0), &trunk, 3, paint(species.bark));
    let green = leaves(species.leaves);
    if index == TreeKind::Spruce as usize {
        kit.lathe((0.0, 0.0), &[(0.0, low), (radius, low), (0.0, high)], 6, green);
    } else {
        let radii = dvec3(radius, (high - low) * 0.53, radius);
        kit.blob(DVec3::Y * (low + high) / 2.0, radii, &mut kit.rng(index as u64), green);
    }
}

fn trunk(kit: &mut Kit, species: &Species, top: f64) {
    let radius = species.trunk_radius;
    let profile = [(radius * 1.5, -ROOT_DEPTH), (radius, 0.7), (radius * 0.55, top)];
    kit.lathe((0.0, 0.0), &profile, 5, paint(species.bark));
    kit.collider(about(radius), [0.0, species.crown[0]], about(radius));
}

/// A trunk, and clumps of leaves that wind up round a larger one in the middle.
fn broadleaf(kit: &mut Kit, kind: TreeKind) {
    const CLUMPS: usize = 6;
    const GOLDEN_ANGLE: f64 = 2.4;
    let species @ &Species { crown: [low, high], crown_radius, .. } = &SPECIES[kind as usize];
    let (mut rng, depth) = (kit.rng(kind as u64), high - low);
    trunk(kit, species, low + depth * 0.5);
    let radii = dvec3(crown_radius, depth / 2.0, crown_radius);
    kit.blob(DVec3::Y * (low + depth * 0.62), radii * 0.78, &mut rng, leaves(species.leaves));
    for i in 0..CLUMPS {
        let (sin, cos) = libm::sincos(i as f64 * GOLDEN_ANGLE);
        let height = low + depth * (0.24 + 0.055 * i as f64);
        let centre = dvec3(cos * crown_radius * 0.52, height, sin * crown_radius * 0.52);
        let green = leaves(shade(species.leaves, rng.range(0.86, 1.1)));
        kit.blob(centre, radii * rng.range(0.48, 0.58), &mut rng, green);
        if i < 3 {
            let bough = [species.trunk_radius * 0.55, species.trunk_radius * 0.25];
            kit.rod(DVec3::Y * low * 0.85, centre, bough, 3, paint(species.bark));
        }
    }
}

fn shade(colour: u32, factor: f64) -> u32 {
    u32::from_be_bytes(colour.to_be_bytes().map(|channel| (f64::from(channel) * factor) as u8))
}

fn oak(kit: &mut Kit) {
    broadleaf(kit, TreeKind::Oak);
}

fn lime(kit: &mut Kit) {
    broadleaf(kit, TreeKind::Lime);
}

fn birch(kit: &mut Kit) {
    broadleaf(kit, TreeKind::Birch);
}

fn poplar(kit: &mut Kit) {
    broadleaf(kit, TreeKind::Poplar);
}

fn pine(kit: &mut Kit) {
    broadleaf(kit, TreeKind::Pine);
}

fn cherry(kit: &mut Kit) {
    broadleaf(kit, TreeKind::Cherry);
}

fn spruce(kit: &mut Kit) {
    let species @ &Species { crown: [low, high], .. } = &SPECIES[TreeKind::Spruce as usize];
    trunk(kit, species, low + 1.0);
    for tier in [0.0, 1.0, 2.0, 3.0, 4.0] {
        let skirt = low + (high - low) * tier * 0.175;
        let radius = species.crown_radius * (1.0 - tier * 0.17);
        let profile = [(0.0, skirt + 0.5), (radius, skirt), (0.0, (skirt + 4.2).min(high))];
        let green = leaves(shade(species.leaves, 0.92 + tier * 0.05));
        kit.lathe((0.0, 0.0), &profile, 7 - tier as usize % 2, green);
    }
}

fn bush(kit: &mut Kit) {
    let mut rng = kit.rng(1);
    kit.blob(dvec3(0.0, 0.45, 0.0), dvec3(0.8, 0.8, 0.8), &mut rng, leaves(0x4f803c));
    kit.blob(dvec3(0.55, 0.25, 0.3), dvec3(0.6, 0.55, 0.6), &mut rng, leaves(0x629244));
}

/// Two metres of hedge, centred and along X.
fn hedge(kit: &mut Kit) {
    let profile =
        [(-0.35, -0.2), (0.35, -0.2), (0.38, 1.0), (0.24, 1.2), (-0.24, 1.2), (-0.38, 1.0)];
    kit.extrude(about(1.0), &profile, leaves(0x467438));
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
        let green = Material::new(Finish::GRASS, shade(0x7aa24c, rng.range(0.9, 1.15)));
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
