//! Trees. A crown is a few solid clumps, which do for the distance, in a cloud of sprays of leaves.

use std::{f64::consts::TAU, sync::LazyLock};

use burgage_core::{Finish, Material, Model, Rng};
use glam::{DVec2, DVec3, dvec3};
use serde::Deserialize;

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::leaves,
};
use crate::polygon::unit_at;

catalogue! {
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
    /// The radius of a clump.
    clump: f64,
    /// How much narrower the crown is at its top than at its foot, from −1 to 1.
    taper: f64,
}

#[rustfmt::skip]
const SPECIES: [Species; 7] = [
    Species { name: "oak", bark: 0x574a3c, leaves: 0x506a32, trunk_radius: 0.42, crown: [3.0, 11.0], crown_radius: 4.8, clump: 2.1, taper: 0.0 },
    Species { name: "lime", bark: 0x5c5144, leaves: 0x66803a, trunk_radius: 0.2, crown: [2.7, 8.0], crown_radius: 2.5, clump: 1.25, taper: 0.35 },
    Species { name: "birch", bark: 0xdedad0, leaves: 0x82944a, trunk_radius: 0.16, crown: [3.0, 10.0], crown_radius: 2.2, clump: 1.1, taper: 0.3 },
    Species { name: "poplar", bark: 0x6a6150, leaves: 0x5a7640, trunk_radius: 0.28, crown: [2.2, 15.0], crown_radius: 1.8, clump: 1.4, taper: 0.5 },
    Species { name: "pine", bark: 0x80583e, leaves: 0x46603e, trunk_radius: 0.27, crown: [8.0, 13.0], crown_radius: 3.5, clump: 1.5, taper: -0.2 },
    Species { name: "spruce", bark: 0x4e4034, leaves: 0x385238, trunk_radius: 0.28, crown: [2.0, 13.0], crown_radius: 3.0, clump: 0.0, taper: 1.0 },
    Species { name: "cherry", bark: 0x4e3e38, leaves: 0xe6bcc4, trunk_radius: 0.15, crown: [2.0, 5.2], crown_radius: 2.3, clump: 0.95, taper: -0.3 },
];

/// Trunks go this far below their origin, so that they meet sloping ground.
const ROOT_DEPTH: f64 = 0.6;
const GOLDEN_ANGLE: f64 = 2.4;
/// The solid heart of a clump has this share of its radius, and of its brightness.
const HEART: f64 = 0.7;
const HEART_SHADE: f64 = 0.86;

/// A tree of under 900 triangles, whose trunk is solid.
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
    kit.lathe((0.0, 0.0), &trunk, 3, Material::new(Finish::BARK, species.bark));
    let green = leaves(shade(species.leaves, HEART_SHADE));
    if index == TreeKind::Spruce as usize {
        kit.lathe((0.0, 0.0), &[(0.0, low), (radius * 0.85, low), (0.0, high)], 6, green);
    } else {
        let (middle, radii) =
            (DVec3::Y * (low + high) / 2.0, dvec3(radius, (high - low) * 0.53, radius));
        kit.soft_blob(middle, radii, middle, &mut kit.rng(index as u64), green);
    }
}

/// Leaves in the making. All are shaded as if they faced away from its middle.
pub(super) struct Crown {
    middle: DVec3,
    sprays: Finish,
    colour: u32,
    rng: Rng,
}

impl Crown {
    pub fn new(middle: DVec3, sprays: Finish, colour: u32, rng: Rng) -> Self {
        Self { middle, sprays, colour, rng }
    }

    pub fn clump(&mut self, kit: &mut Kit, centre: DVec3, radii: DVec3, sprays: usize) {
        let (heart, within) =
            (leaves(shade(self.colour, HEART_SHADE)), centre.midpoint(self.middle));
        kit.soft_blob(centre, radii * HEART, within, &mut self.rng, heart);
        let phase = self.rng.range(0.0, TAU);
        for number in 0..sprays {
            let out = on_spiral(number, sprays, phase);
            let wobble = DVec3::from([(); 3].map(|()| self.rng.range(-0.75, 0.75)));
            let (across, up) = (out + wobble).normalize_or(out).any_orthonormal_pair();
            let place = centre + out * radii * 0.66;
            self.spray(kit, place, [across, up].map(|side| side * radii * 0.68), within);
        }
    }

    fn spray(&mut self, kit: &mut Kit, centre: DVec3, half_sides: [DVec3; 2], within: DVec3) {
        let colour = shade(self.colour, [0.92, 1.0, 1.08][self.rng.below(3)]);
        kit.card(centre, half_sides, within, Material::new(self.sprays, colour));
    }
}

/// One of so many points that are spread evenly over the unit sphere, from the bottom up.
fn on_spiral(number: usize, count: usize, phase: f64) -> DVec3 {
    let y = (2 * number + 1) as f64 / count as f64 - 1.0;
    let DVec2 { x, y: z } = unit_at(phase + number as f64 * GOLDEN_ANGLE) * (1.0 - y * y).sqrt();
    dvec3(x, y, z)
}

pub(super) fn shade(colour: u32, factor: f64) -> u32 {
    u32::from_be_bytes(colour.to_be_bytes().map(|channel| (f64::from(channel) * factor) as u8))
}

fn trunk(kit: &mut Kit, species: &Species, top: f64) -> Material {
    let (radius, bark) = (species.trunk_radius, Material::new(Finish::BARK, species.bark));
    let profile = [(radius * 1.6, -ROOT_DEPTH), (radius, 0.6), (radius * 0.4, top)];
    kit.lathe((0.0, 0.0), &profile, 7, bark);
    kit.collider(about(radius), [0.0, species.crown[0]], about(radius));
    bark
}

/// Clumps wind up round the trunk, the lower ones on boughs.
fn clumped(kit: &mut Kit, kind: TreeKind, sprays: Finish) {
    const CLUMPS: usize = 11;
    let species @ &Species { crown: [low, high], crown_radius, clump, .. } =
        &SPECIES[kind as usize];
    let (middle, half) = (DVec3::Y * (low + high) / 2.0, (high - low) / 2.0);
    let bark = trunk(kit, species, middle.y + half * 0.5);
    let mut crown = Crown::new(middle, sprays, species.leaves, kit.rng(kind as u64));
    let radii = dvec3(clump, clump * (half / crown_radius).sqrt(), clump);
    let room = dvec3(crown_radius, half, crown_radius) - radii * 0.9;
    for number in 0..CLUMPS {
        let out = on_spiral(number, CLUMPS, 0.0);
        let spread = (1.0 - species.taper * out.y) * crown.rng.range(0.85, 1.05);
        let centre = middle + out * room * dvec3(spread, 1.0, spread);
        let size = crown.rng.range(0.85, 1.1);
        crown.clump(kit, centre, radii * size, 11);
        if number < 5 {
            let fork = DVec3::Y * (low * 0.8).max(centre.y - crown_radius);
            kit.rod(fork, centre, [0.5, 0.2].map(|share| share * species.trunk_radius), 4, bark);
        }
    }
}

fn oak(kit: &mut Kit) {
    clumped(kit, TreeKind::Oak, Finish::LEAVES);
}

fn lime(kit: &mut Kit) {
    clumped(kit, TreeKind::Lime, Finish::LEAVES);
}

fn birch(kit: &mut Kit) {
    clumped(kit, TreeKind::Birch, Finish::LEAVES);
}

fn poplar(kit: &mut Kit) {
    clumped(kit, TreeKind::Poplar, Finish::LEAVES);
}

fn pine(kit: &mut Kit) {
    clumped(kit, TreeKind::Pine, Finish::NEEDLES);
}

fn cherry(kit: &mut Kit) {
    clumped(kit, TreeKind::Cherry, Finish::LEAVES);
}

/// Branches droop over a dark cone.
fn spruce(kit: &mut Kit) {
    const BRANCHES: usize = 110;
    let species @ &Species { crown: [low, high], crown_radius, .. } =
        &SPECIES[TreeKind::Spruce as usize];
    trunk(kit, species, low + 1.0);
    let cone = [(0.0, low + 1.0), (crown_radius * 0.62, low + 0.4), (0.0, high)];
    kit.lathe((0.0, 0.0), &cone, 7, leaves(shade(species.leaves, HEART_SHADE)));
    let mut crown = Crown::new(DVec3::ZERO, Finish::NEEDLES, species.leaves, kit.rng(5));
    for number in 0..BRANCHES {
        // The lower ones have more room to fill.
        let size = ((number + 1) as f64 / BRANCHES as f64).sqrt() - 0.06;
        let DVec2 { x, y: z } = unit_at(number as f64 * GOLDEN_ANGLE);
        let root = DVec3::Y * (high - (high - low - 1.4) * size);
        let way = dvec3(x, -crown.rng.range(0.4, 0.75), z) * (0.2 + crown_radius * size * 0.44);
        let aside = dvec3(-z, crown.rng.range(-0.4, 0.4), x) * (0.25 + 0.75 * size);
        crown.spray(kit, root + way, [aside, way], root - DVec3::Y * 2.5);
    }
}
