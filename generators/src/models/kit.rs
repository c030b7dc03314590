//! The few shapes that every model is put together from.

use std::{cell::Cell, f64::consts::TAU};

use burgage_core::{Bounds, Frame, Joint, Material, MeshBuilder, Model, ModelBuilder, Rng};
use glam::{DVec2, DVec3, dvec3};
use smallvec::SmallVec;

use super::{
    TASTES,
    palette::{BRIGHTS, paint},
};
use crate::polygon::unit_at;

/// How many variants there are of what is only coloured or scattered by taste.
const FEW: usize = 4;

/// From the least to the greatest value along one axis, in metres.
pub(super) type Span = [f64; 2];

/// The span that reaches equally far to both sides of zero.
pub(super) const fn about(half: f64) -> Span {
    [-half, half]
}

/// A level place on a model, on which small things may stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Top {
    /// What it is used for, by which a style chooses the things.
    pub purpose: &'static str,
    /// The space that they may take.
    pub space: Bounds,
}

#[derive(Debug)]
pub(crate) struct Made {
    pub model: Model,
    pub tops: Vec<Top>,
    /// Tastes that are this far apart draw it alike.
    pub period: usize,
}

thread_local! {
    /// Hundreds of small meshes grow in this, and not each in memory of its own.
    static SCRATCH: Cell<MeshBuilder> = Cell::default();
}

/// A model in the making.
#[derive(Default)]
pub(super) struct Kit {
    mesh: MeshBuilder,
    colliders: Vec<Bounds>,
    joints: Vec<Joint>,
    tops: Vec<Top>,
    light: Option<(DVec3, u32, f64)>,
    taste: usize,
    period: Cell<usize>,
    solid: bool,
}

impl Kit {
    /// Makes a model in one taste.
    pub fn make(name: &str, taste: usize, draw: impl FnOnce(&mut Self)) -> Model {
        Self::draw(taste, draw).finish(name, None).model
    }

    pub fn draw(taste: usize, draw: impl FnOnce(&mut Self)) -> Self {
        let mut kit = Self { taste, period: 1.into(), mesh: SCRATCH.take(), ..Self::default() };
        draw(&mut kit);
        kit
    }

    pub fn finish(mut self, name: &str, kilograms: Option<f64>) -> Made {
        let mesh = self.mesh.take();
        SCRATCH.set(self.mesh);
        self.colliders.extend(self.solid.then(|| mesh.bounds()));
        let mut model = Model::builder(name, mesh);
        model = self.colliders.into_iter().fold(model, ModelBuilder::collider);
        model = self.joints.into_iter().fold(model, ModelBuilder::joint);
        model = kilograms.into_iter().fold(model, ModelBuilder::kilograms);
        if let Some((position, colour, range)) = self.light {
            model = model.light(position, colour, range);
        }
        Made { model: model.build(), tops: self.tops, period: self.period.get() }
    }

    /// Notes a choice among so many.
    fn vary(&self, choices: usize) {
        let mut multiples = (self.period.get()..TASTES).step_by(self.period.get());
        let period = multiples.find(|it| it.is_multiple_of(choices) && TASTES.is_multiple_of(*it));
        self.period.set(period.unwrap_or(TASTES));
    }

    /// The choice that belongs to this taste.
    pub fn choose<T: Copy>(&self, choices: &[T]) -> T {
        self.vary(choices.len());
        choices[self.taste % choices.len()]
    }

    /// One of the bright colours. Different numbers give different ones.
    pub fn bright(&self, number: usize) -> Material {
        self.vary(FEW);
        paint(BRIGHTS[(self.taste % FEW * 2 + number) % BRIGHTS.len()])
    }

    /// Random numbers that belong to this taste.
    pub fn rng(&self, salt: u64) -> Rng {
        self.vary(FEW);
        Rng::new((self.taste % FEW) as u64).fork(salt)
    }

    /// Draws a part that turns about a line, right-handed, by up to some degrees.
    pub fn hinged(&mut self, pivot: DVec3, axis: DVec3, by: f64, draw: impl FnOnce(&mut Self)) {
        let first = self.mesh.triangle_count();
        draw(self);
        self.joints.push(Joint::hinge(first..self.mesh.triangle_count(), pivot, axis, by));
    }

    /// Draws a part that runs along a direction, by up to some metres.
    pub fn sliding(&mut self, axis: DVec3, by: f64, draw: impl FnOnce(&mut Self)) {
        let first = self.mesh.triangle_count();
        draw(self);
        self.joints.push(Joint::slide(first..self.mesh.triangle_count(), axis, by));
    }

    /// Draws a part with no joints or colliders in another frame. Its tops are moved, but not turned.
    pub fn placed(&mut self, frame: Frame, draw: impl FnOnce(&mut Self)) {
        let Self { mesh, tops, period, .. } = Self::draw(self.taste, draw);
        let (mesh, origin) = (mesh.build(), frame.origin());
        self.vary(period.get());
        self.mesh.append_part(&mesh, 0..mesh.triangle_count(), frame);
        self.tops.extend(tops.iter().map(|top| Top { space: top.space.moved(origin), ..*top }));
    }

    /// Declares a top with nothing over it. One with no purpose stays bare.
    pub fn surface(&mut self, purpose: &'static str, x: Span, y: f64, z: Span) {
        self.shelf(purpose, x, [y, y + 0.45], z);
    }

    /// Declares a top at `y[0]`, with room up to `y[1]`.
    pub fn shelf(&mut self, purpose: &'static str, x: Span, y: Span, z: Span) {
        let space = Bounds::new(dvec3(x[0], y[0], z[0]), dvec3(x[1], y[1], z[1]));
        self.tops.extend((!purpose.is_empty()).then_some(Top { purpose, space }));
    }

    /// A shelf whose top is at `y`, and whose ends and back are hidden.
    pub fn plank(&mut self, x: Span, y: f64, z: Span, material: Material) {
        self.lid(x, y, z, material);
        self.panel(x, [y - 0.025, y], z[1], material);
        self.lid([x[1], x[0]], y - 0.025, z, material);
    }

    /// A thin rod.
    pub fn bar(&mut self, from: [f64; 3], to: [f64; 3], radius: f64, material: Material) {
        self.rod(from.into(), to.into(), [radius; 2], 4, material);
    }

    /// A [`blob`](Self::blob) that is the same in every taste.
    pub fn ball(&mut self, centre: [f64; 3], radii: [f64; 3], material: Material) {
        self.blob(centre.into(), radii.into(), &mut Rng::new(0), material);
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
        let corners = blob_corners(centre, radii, rng);
        blob_faces().for_each(|face| self.polygon(&face.map(|at| corners[at]), material));
    }

    /// The same, shaded as if it faced away from a point `within`.
    pub fn soft_blob(
        &mut self,
        centre: DVec3,
        radii: DVec3,
        within: DVec3,
        rng: &mut Rng,
        m: Material,
    ) {
        let corners = blob_corners(centre, radii, rng).map(|at| {
            let uv = DVec2::new(at.x + 0.6 * at.z, at.y + 0.4 * (at.z - at.x));
            self.mesh.vertex(at, (at - within).normalize_or(DVec3::Y), uv, m)
        });
        blob_faces().for_each(|face| self.mesh.triangle(face.map(|at| corners[at])));
    }

    /// One tile of a finish, seen from both sides and shaded as a [`soft_blob`](Self::soft_blob) is.
    pub fn card(&mut self, centre: DVec3, [across, up]: [DVec3; 2], within: DVec3, m: Material) {
        let [a, b, c, d] = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].map(|uv| {
            let at = centre + across * (2.0 * uv.x - 1.0) + up * (2.0 * uv.y - 1.0);
            self.mesh.vertex(at, (at - within).normalize_or(DVec3::Y), uv, m)
        });
        [[a, b, c], [a, c, d], [c, b, a], [d, c, a]]
            .into_iter()
            .for_each(|it| self.mesh.triangle(it));
    }

    /// Joins two rings, which run anticlockwise seen from the `high` end.
    fn band(&mut self, low: &[DVec3], high: &[DVec3], material: Material) {
        for i in 0..low.len() {
            let next = (i + 1) % low.len();
            let mut corners = SmallVec::from([low[i], low[next], high[next], high[i]]);
            corners.dedup();
            self.polygon(&corners, material);
        }
    }
}

/// The top, the bottom, and a waist that zigzags between an upper and a lower ring.
fn blob_corners(centre: DVec3, radii: DVec3, rng: &mut Rng) -> [DVec3; 12] {
    let (phase, rim, rise) = (rng.range(0.0, TAU), 0.8f64.sqrt(), 0.2f64.sqrt());
    let unit = |number: usize| match number {
        0 => DVec3::Y * 0.92,
        1 => DVec3::NEG_Y * 0.92,
        _ => {
            let (sin, cos) = libm::sincos(phase + (number - 2) as f64 * TAU / 10.0);
            dvec3(cos * rim, if number.is_multiple_of(2) { rise } else { -rise }, -sin * rim)
        }
    };
    std::array::from_fn(|number| centre + unit(number) * radii * rng.range(0.88, 1.08))
}

fn blob_faces() -> impl Iterator<Item = [usize; 3]> {
    (0..10).step_by(2).flat_map(|i| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|k| 2 + (i + k) % 10);
        [[a, c, 0], [a, b, c], [b, d, c], [b, 1, d]]
    })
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
