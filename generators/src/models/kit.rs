//! The few shapes that every model is put together from.

use std::f64::consts::TAU;

use burgage_core::{Bounds, Material, MeshBuilder, Model, Rng};
use glam::{DVec2, DVec3, dvec3};

use crate::polygon::unit_at;

/// From the least to the greatest value along one axis, in metres.
pub(super) type Span = [f64; 2];

/// The span that reaches equally far to both sides of zero.
pub(super) const fn about(half: f64) -> Span {
    [-half, half]
}

/// A model in the making.
#[derive(Default)]
pub(super) struct Kit {
    mesh: MeshBuilder,
    colliders: Vec<Bounds>,
    light: Option<(DVec3, u32, f64)>,
    variant: usize,
    solid: bool,
}

impl Kit {
    /// Makes one variant of a model.
    pub fn make(name: &str, variant: usize, draw: impl FnOnce(&mut Self)) -> Model {
        let mut kit = Self { variant, ..Self::default() };
        draw(&mut kit);
        let mesh = kit.mesh.build();
        kit.colliders.extend(kit.solid.then(|| mesh.bounds()));
        let model = kit.colliders.iter().fold(Model::builder(name, mesh), |m, &c| m.collider(c));
        match kit.light {
            Some((position, colour, range)) => model.light(position, colour, range).build(),
            None => model.build(),
        }
    }

    /// The choice that belongs to this variant.
    pub fn choose<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.variant % choices.len()]
    }

    /// Random numbers that belong to this variant.
    pub fn rng(&self, salt: u64) -> Rng {
        Rng::new(self.variant as u64).fork(salt)
    }

    /// Makes the box round the whole mesh a collider.
    pub fn solid(&mut self) {
        self.solid = true;
    }

    pub fn collider(&mut self, x: Span, y: Span, z: Span) {
        self.colliders.push(Bounds::new(dvec3(x[0], y[0], z[0]), dvec3(x[1], y[1], z[1])));
    }

    pub fn light(&mut self, position: DVec3, colour: u32, range: f64) {
        self.light = Some((position, colour, range));
    }

    pub fn polygon(&mut self, corners: &[DVec3], material: Material) {
        self.mesh.polygon(corners, material);
    }

    /// A polygon that is seen from both sides.
    pub fn sheet(&mut self, corners: &[DVec3], material: Material) {
        self.polygon(corners, material);
        self.polygon(&corners.iter().rev().copied().collect::<Vec<_>>(), material);
    }

    /// A rectangle that faces +Z, or −Z if `x` runs backwards.
    pub fn panel(&mut self, x: Span, y: Span, z: f64, material: Material) {
        let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(i, j)| dvec3(x[i], y[j], z));
        self.polygon(&corners, material);
    }

    /// A rectangle that faces +X, or −X if `z` runs backwards.
    pub fn flank(&mut self, x: f64, y: Span, z: Span, material: Material) {
        let corners = [(1, 0), (0, 0), (0, 1), (1, 1)].map(|(k, j)| dvec3(x, y[j], z[k]));
        self.polygon(&corners, material);
    }

    /// A rectangle that faces up, or down if `x` runs backwards.
    pub fn lid(&mut self, x: Span, y: f64, z: Span, material: Material) {
        let corners = [(0, 1), (1, 1), (1, 0), (0, 0)].map(|(i, k)| dvec3(x[i], y, z[k]));
        self.polygon(&corners, material);
    }

    /// The four sides of a box.
    pub fn post(&mut self, x: Span, y: Span, z: Span, material: Material) {
        self.panel(x, y, z[1], material);
        self.panel([x[1], x[0]], y, z[0], material);
        self.flank(x[1], y, z, material);
        self.flank(x[0], y, [z[1], z[0]], material);
    }

    /// A box. One that stands on the ground has no underside.
    pub fn block(&mut self, x: Span, y: Span, z: Span, material: Material) {
        self.post(x, y, z, material);
        self.lid(x, y[1], z, material);
        if y[0] != 0.0 {
            self.lid([x[1], x[0]], y[0], z, material);
        }
    }

    /// A box and its mirror image across x = 0.
    pub fn pair(&mut self, x: Span, y: Span, z: Span, material: Material) {
        self.block(x, y, z, material);
        self.block([-x[1], -x[0]], y, z, material);
    }

    /// Four legs, just inside the corners of a rectangle.
    pub fn legs(&mut self, x: Span, top: f64, z: Span, thickness: f64, material: Material) {
        for x in [x[0], x[1] - thickness] {
            for z in [z[0], z[1] - thickness] {
                self.post([x, x + thickness], [0.0, top], [z, z + thickness], material);
            }
        }
    }

    /// A box whose top edges are rounded off.
    pub fn cushion(&mut self, x: Span, y: Span, z: Span, material: Material) {
        let bevel = ((y[1] - y[0]) * 0.4).min(0.045);
        self.post(x, [y[0], y[1] - bevel], z, material);
        let inset = |s: Span| [s[0] + bevel, s[1] - bevel];
        self.taper((x, y[1] - bevel, z), (inset(x), y[1], inset(z)), material);
    }

    /// The sides and top of a solid between two level rectangles, each `(x, y, z)`.
    pub fn taper(&mut self, low: (Span, f64, Span), high: (Span, f64, Span), material: Material) {
        let ring = |(x, y, z): (Span, f64, Span)| {
            [(0, 1), (1, 1), (1, 0), (0, 0)].map(|(i, k)| dvec3(x[i], y, z[k]))
        };
        self.band(&ring(low), &ring(high), material);
        self.polygon(&ring(high), material);
    }

    /// A convex `(z, y)` profile, anticlockwise with z to the right, drawn out along x.
    pub fn extrude(&mut self, x: Span, profile: &[(f64, f64)], material: Material) {
        let [near, mut far] =
            x.map(|x| profile.iter().map(|&(z, y)| dvec3(x, y, z)).collect::<Vec<_>>());
        self.band(&far, &near, material);
        self.polygon(&near, material);
        far.reverse();
        self.polygon(&far, material);
    }

    /// A `(radius, y)` profile turned about an upright axis. It faces out where it climbs.
    pub fn lathe(&mut self, at: (f64, f64), profile: &[(f64, f64)], sides: usize, m: Material) {
        let rings: Vec<Vec<DVec3>> = profile
            .iter()
            .map(|&(radius, y)| {
                circle(sides).map(|p| dvec3(at.0 + p.x * radius, y, at.1 - p.y * radius)).collect()
            })
            .collect();
        for pair in rings.windows(2) {
            self.band(&pair[0], &pair[1], m);
        }
    }

    /// An upright cylinder with a top.
    pub fn drum(&mut self, at: (f64, f64), radius: f64, y: Span, material: Material) {
        let sides = if radius > 0.25 { 12 } else { 8 };
        self.lathe(at, &[(radius, y[0]), (radius, y[1]), (0.0, y[1])], sides, material);
    }

    /// An open-ended bar between two points, with a radius at each.
    pub fn rod(&mut self, from: DVec3, to: DVec3, radii: Span, sides: usize, material: Material) {
        let ring = ring_about(to - from, sides);
        let [low, high] = [(from, radii[0]), (to, radii[1])]
            .map(|(end, radius)| ring.iter().map(|&p| end + p * radius).collect::<Vec<_>>());
        self.band(&low, &high, material);
    }

    /// A flat disc that faces along `normal`.
    pub fn disc(&mut self, centre: DVec3, normal: DVec3, radius: f64, material: Material) {
        let ring: Vec<_> = ring_about(normal, 10).iter().map(|&p| centre + p * radius).collect();
        self.polygon(&ring, material);
    }

    /// A cylinder in any direction, closed at both ends.
    pub fn wheel(&mut self, from: DVec3, to: DVec3, radius: f64, material: Material) {
        let ring = ring_about(to - from, 10);
        let [mut low, high] =
            [from, to].map(|end| ring.iter().map(|&p| end + p * radius).collect::<Vec<_>>());
        self.band(&low, &high, material);
        low.reverse();
        self.polygon(&low, material);
        self.polygon(&high, material);
    }

    /// An uneven ball of twenty faces.
    pub fn blob(&mut self, centre: DVec3, radii: DVec3, rng: &mut Rng, material: Material) {
        let (phase, rim, rise) = (rng.range(0.0, TAU), 0.8f64.sqrt(), 0.2f64.sqrt());
        let mut place = |unit: DVec3| centre + unit * radii * rng.range(0.88, 1.08);
        let (top, bottom) = (place(DVec3::Y * 0.92), place(DVec3::NEG_Y * 0.92));
        // The ten corners of the waist zigzag between its upper and its lower ring.
        let waist: [DVec3; 10] = std::array::from_fn(|i| {
            let (sin, cos) = libm::sincos(phase + i as f64 * TAU / 10.0);
            place(dvec3(cos * rim, if i % 2 == 0 { rise } else { -rise }, -sin * rim))
        });
        for i in (0..10).step_by(2) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|k| waist[(i + k) % 10]);
            for face in [[a, c, top], [a, b, c], [b, d, c], [b, bottom, d]] {
                self.polygon(&face, material);
            }
        }
    }

    /// Joins two rings, which run anticlockwise seen from the `high` end.
    fn band(&mut self, low: &[DVec3], high: &[DVec3], material: Material) {
        for i in 0..low.len() {
            let next = (i + 1) % low.len();
            let mut corners = vec![low[i], low[next], high[next], high[i]];
            corners.dedup();
            self.polygon(&corners, material);
        }
    }
}

fn circle(sides: usize) -> impl Iterator<Item = DVec2> {
    (0..sides).map(move |i| unit_at((i as f64 + 0.5) * TAU / sides as f64))
}

/// A unit circle, anticlockwise seen from the tip of `axis`.
fn ring_about(axis: DVec3, sides: usize) -> Vec<DVec3> {
    let axis = axis.normalize();
    let across = axis.cross(DVec3::Y).try_normalize().unwrap_or(DVec3::X);
    circle(sides).map(|p| across * p.x + axis.cross(across) * p.y).collect()
}
