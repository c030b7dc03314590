use burgage_core::{Finish, Material, MeshBuilder, Rng};
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{Galaxy, Star, cell::Octant};

/// The dot of a star as bright as the Sun has this radius, in diameters of the galaxy. It grows
/// with the root of luminosity, so that the light that reaches the eye is in proportion.
const SUN_DOT: f64 = 5e-7;

const HAZE_DOTS: usize = 30_000;
/// In diameters of the galaxy.
const HAZE_RADIUS: f64 = 0.008;

pub(super) fn draw_stars(galaxy: &Galaxy, cell: &Octant, mesh: &mut MeshBuilder) {
    for star in cell.star_ids(galaxy).map(|id| Star::new(galaxy, cell, id)) {
        let radius = SUN_DOT * galaxy.width() * star.luminosity().sqrt();
        dot(
            mesh,
            star.position(),
            radius,
            Material::new(Finish::named("star").unwrap_or(Finish::GLOW), star.colour()),
        );
    }
}

/// The light of all the stars that are too dim to be drawn one by one.
pub(super) fn draw_haze(galaxy: &Galaxy, mesh: &mut MeshBuilder) {
    let mut rng = Rng::new(galaxy.seed).fork(1);
    for _ in 0..HAZE_DOTS {
        let place = galaxy.density.sample_glow(&mut rng);
        // Old yellow stars fill the bulge; young blue ones and pink nebulae line the arms.
        let colour = match place.length() {
            radius if radius < rng.range(0.03, 0.14) => 0xffd9a0,
            _ if rng.chance(0.06 * galaxy.density.arm(place.xz())) => 0xff8fb8,
            _ => 0x9db8ff,
        };
        let radius = HAZE_RADIUS * galaxy.width() * rng.range(0.5, 1.5);
        dot(
            mesh,
            place * galaxy.width(),
            radius,
            Material::new(Finish::named("haze").unwrap_or(Finish::GLOW), colour),
        );
    }
}

/// Four vertices at one place, which a renderer spreads by their texture coordinates.
fn dot(mesh: &mut MeshBuilder, place: DVec3, radius: f64, material: Material) {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let [a, b, c, d] =
        corners.map(|corner| mesh.vertex(place, DVec3::Y, DVec2::from(corner) * radius, material));
    mesh.triangle([a, b, c]);
    mesh.triangle([a, c, d]);
}
