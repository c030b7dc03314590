//! What a pedestrian looks like: a few rigid parts, each an instanced prop.

use std::{
    f64::consts::{PI, TAU},
    sync::LazyLock,
};

use burgage_core::{
    Finish, Frame, Material, MeshBuilder, Model, Prop, Rng,
    glam::{DQuat, DVec2, DVec3},
};

use super::Person;

/// Heights of joints on a figure 1.75 m tall, in metres.
const HIP: f64 = 0.92;
const THIGH: f64 = 0.43;
const SHOULDER: f64 = 1.42;
/// Metres covered by a step of each foot.
const STRIDE: f64 = 1.45;
/// How far a thigh swings each way, in radians.
const SWING: f64 = 0.4;

const COATS: [u32; 12] = [
    0x2f4a6d, 0x8c2f2b, 0xd9d4c7, 0x3d5c45, 0xc79a3b, 0x33353a, 0x7a5a8c, 0xb5653a, 0x5f8fa8,
    0x9a9c9e, 0xc46a7c, 0x6b5138,
];
const TROUSERS: [u32; 6] = [0x27324a, 0x232326, 0x4a5f80, 0x5b5348, 0xa89a7c, 0x45484d];
const SKINS: [u32; 5] = [0xf0c9ab, 0xdfae88, 0xbd8660, 0x8d5b3d, 0x5f3d2b];
const HAIRS: [u32; 6] = [0x1d1815, 0x3b2a1e, 0x6b4527, 0xb8935a, 0x9c9a96, 0x8a4222];

/// White, so that a prop's tint is its colour.
const CLOTH: Material = Material::new(Finish::PLAIN, 0xff_ffff);

/// Adds an upright surface of revolution, from `(height, radius)` pairs going up, squashed by `radii`.
fn add_turned(
    mesh: &mut MeshBuilder,
    centre: DVec3,
    radii: DVec3,
    profile: &[(f64, f64)],
    sides: u32,
    material: Material,
) {
    let mut rings = Vec::new();
    for (index, &(height, radius)) in profile.iter().enumerate() {
        let (below, above) =
            (profile[index.saturating_sub(1)], profile[(index + 1).min(profile.len() - 1)]);
        let ring = (0..sides).map(|side| {
            let (sin, cos) = (TAU * f64::from(side) / f64::from(sides)).sin_cos();
            let out = DVec3::new(sin, 0.0, cos);
            let normal =
                ((out * (above.0 - below.0)).with_y(below.1 - above.1) / radii).normalize();
            mesh.vertex(
                centre + (out * radius).with_y(height) * radii,
                normal,
                DVec2::ZERO,
                material,
            )
        });
        rings.push(ring.collect::<Vec<_>>());
    }
    for pair in rings.windows(2) {
        for (side, next) in (0..sides as usize).map(|side| (side, (side + 1) % sides as usize)) {
            mesh.triangle([pair[0][side], pair[0][next], pair[1][next]]);
            mesh.triangle([pair[0][side], pair[1][next], pair[1][side]]);
        }
    }
}

pub(crate) fn add_ellipsoid(
    mesh: &mut MeshBuilder,
    centre: DVec3,
    radii: DVec3,
    sides: u32,
    material: Material,
) {
    let bands = sides / 2 + 1;
    let latitudes = (0..=bands).map(|band| (PI * f64::from(band) / f64::from(bands)).sin_cos());
    let profile: Vec<_> = latitudes.map(|(sin, cos)| (-cos, sin)).collect();
    add_turned(mesh, centre, radii, &profile, sides, material);
}

struct Parts {
    torso: Model,
    head: Model,
    hair: Model,
    arm: Model,
    hand: Model,
    thigh: Model,
    shin: Model,
}

/// Limbs hang from their joints at the origin; the rest stand on the figure's.
static PARTS: LazyLock<Parts> = LazyLock::new(|| {
    let part = |name: &str, draw: &dyn Fn(&mut MeshBuilder)| {
        let mut mesh = MeshBuilder::new(DVec3::ZERO);
        draw(&mut mesh);
        Model::builder(format!("person's {name}"), mesh.build()).build()
    };
    let limb = |mesh: &mut MeshBuilder, profile: &[(f64, f64)]| {
        add_turned(mesh, DVec3::ZERO, DVec3::ONE, profile, 6, CLOTH);
    };
    let blob = |mesh: &mut MeshBuilder, centre: [f64; 3], radii: [f64; 3], sides| {
        add_ellipsoid(mesh, centre.into(), radii.into(), sides, CLOTH);
    };
    Parts {
        torso: part("torso", &|mesh| {
            let profile = [
                (0.86, 0.0),
                (0.86, 0.205),
                (1.1, 0.17),
                (1.34, 0.195),
                (1.44, 0.215),
                (1.5, 0.07),
                (1.5, 0.0),
            ];
            add_turned(mesh, DVec3::ZERO, DVec3::new(1.0, 1.0, 0.64), &profile, 8, CLOTH);
        }),
        head: part("head", &|mesh| {
            limb(mesh, &[(1.47, 0.05), (1.58, 0.045)]);
            blob(mesh, [0.0, 1.63, 0.012], [0.08, 0.11, 0.095], 8);
            blob(mesh, [0.0, 1.612, 0.1], [0.014, 0.024, 0.018], 4);
            for side in [-0.031, 0.031] {
                let eye = DVec3::new(side, 1.638, 0.09);
                add_ellipsoid(mesh, eye, DVec3::splat(0.011), 4, CLOTH.with_colour(0x30_2c2c));
            }
        }),
        hair: part("hair", &|mesh| blob(mesh, [0.0, 1.67, -0.012], [0.093, 0.098, 0.108], 8)),
        arm: part("arm", &|mesh| {
            limb(mesh, &[(-0.54, 0.0), (-0.54, 0.036), (-0.05, 0.056), (0.01, 0.042), (0.025, 0.0)])
        }),
        hand: part("hand", &|mesh| blob(mesh, [0.0, -0.59, 0.0], [0.025, 0.07, 0.04], 4)),
        thigh: part("thigh", &|mesh| {
            limb(mesh, &[(-THIGH - 0.04, 0.0), (-THIGH, 0.064), (-0.12, 0.085), (0.0, 0.07)])
        }),
        shin: part("shin", &|mesh| {
            limb(mesh, &[(-0.43, 0.046), (0.0, 0.064), (0.04, 0.0)]);
            let (centre, radii) = (DVec3::new(0.0, -0.45, 0.05), DVec3::new(0.055, 0.045, 0.135));
            add_ellipsoid(mesh, centre, radii, 6, CLOTH.with_colour(0x40_3a38));
        }),
    }
});

impl Person {
    /// Adds their parts as they are `blend` of the way through the last tick.
    pub(crate) fn draw(&self, blend: f64, out: &mut Vec<Prop>) {
        if self.is_indoors() {
            return;
        }
        let mut rng = Rng::new(self.way.seed).fork(1);
        let [coat, trousers, skin, hair] = [&COATS[..], &TROUSERS, &SKINS, &HAIRS]
            .map(|colours| colours[rng.below(colours.len())]);
        let size = rng.range(0.9, 1.06);
        let along = self.before + (self.along - self.before) * blend;
        let phase = along * self.speed.signum() * TAU / (STRIDE * size);
        // The swing dies away at the ends, so that they stand with their feet together.
        let vigour = (along.min(self.way.length - along) / 0.4).min(1.0 - self.stillness);
        let (feet, yaw) = self.stance(along, blend);
        let dip = HIP * (1.0 - (SWING * vigour * phase.sin()).cos()) / 2.0;
        let figure = Frame::at(feet - DVec3::Y * dip).with_yaw(yaw);
        let mut add = |model: &Model, joint: DVec3, backwards: f64, tint: u32| {
            let frame = Frame::at(joint * size).with_tilt(DQuat::from_rotation_x(backwards));
            out.push(
                Prop::new(model, frame.within(figure))
                    .with_scale(DVec3::splat(size))
                    .with_tint(tint),
            );
        };
        for (model, tint) in [(&PARTS.torso, coat), (&PARTS.head, skin), (&PARTS.hair, hair)] {
            add(model, DVec3::ZERO, 0.0, tint);
        }
        for side in [-1.0, 1.0] {
            let swing = side * SWING * vigour * phase.sin();
            // A knee bends while its leg comes forward.
            let bend = vigour * 0.9 * (-side * (phase - 0.4).cos()).max(0.0).powi(2);
            let (hip, shoulder) =
                (DVec3::new(side * 0.085, HIP, 0.0), DVec3::new(side * 0.205, SHOULDER, 0.0));
            let thigh = swing - bend * 0.3;
            add(&PARTS.thigh, hip, thigh, trousers);
            add(
                &PARTS.shin,
                hip + DQuat::from_rotation_x(thigh) * DVec3::NEG_Y * THIGH,
                thigh + bend,
                trousers,
            );
            add(&PARTS.arm, shoulder, -swing * 0.8, coat);
            add(&PARTS.hand, shoulder, -swing * 0.8, skin);
        }
    }
}
