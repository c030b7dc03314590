//! A roof on posts.

use burgage_core::{Bounds, Edit, Material, MeshBuilder, Shape};
use glam::DVec2;

use crate::{
    building::outside::shell::Shell,
    kinds::BuildingKind,
    polygon::{self, Polygon, raised},
};

/// The depth of the roof, in metres.
pub(crate) const THICKNESS: f64 = 0.3;
const POST_HALF_WIDTH: f64 = 0.1;
/// The metres from the roof's edge to a post's middle.
const OVERHANG: f64 = 0.3;
/// The least and the most metres from post to post. Corners of a curve are closer than the least.
const SPANS: (f64, f64) = (1.5, 8.0);
/// Posts keep this many metres from other buildings, whose doors they would block.
const CLEARANCE: f64 = 1.2;

pub(crate) fn edits(shell: &Shell) -> impl Iterator<Item = Edit> {
    let Polygon { outline, holes } = Polygon::clone(&shell.tiers[0].region);
    let roof = Shape::prism_with_holes(outline, holes, underside(shell), shell.height);
    stilts(shell).chain([Edit::add(roof, Material::CONCRETE).within(shell.frame)])
}

/// The posts of a canopy, or of a building that begins above the ground.
pub(crate) fn stilts(shell: &Shell) -> impl Iterator<Item = Edit> {
    let shapes = posts(shell).map(|post| Shape::cuboid(post.min, post.max));
    shapes.map(|shape| Edit::add(shape, Material::METAL).within(shell.frame))
}

pub(super) fn draw_posts(shell: &Shell, mesh: &mut MeshBuilder) {
    posts(shell).for_each(|post| mesh.cuboid(shell.frame, post, Material::METAL));
}

/// Draws its likeness from afar.
pub(crate) fn draw(shell: &Shell, mesh: &mut MeshBuilder) {
    let (region, bottom, top) = (&shell.tiers[0].region, underside(shell), shell.height);
    let world = |(point, y)| shell.frame.to_world(raised(point, y));
    for [a, b, c] in polygon::triangulate(region) {
        mesh.polygon(&[(c, top), (b, top), (a, top)].map(world), Material::CONCRETE);
        mesh.polygon(&[(a, bottom), (b, bottom), (c, bottom)].map(world), Material::CONCRETE);
    }
    for edge in region.rings().flat_map(|ring| polygon::edges(ring)) {
        let corners = [(edge.to, bottom), (edge.from, bottom), (edge.from, top), (edge.to, top)];
        mesh.polygon(&corners.map(world), Material::CONCRETE);
    }
    draw_posts(shell, mesh);
}

fn underside(shell: &Shell) -> f64 {
    (shell.height - THICKNESS).max(shell.height / 2.0)
}

fn posts(shell: &Shell) -> impl Iterator<Item = Bounds> {
    let is_clear = |at: &DVec2| {
        let blocks = |ring: &Vec<_>| {
            polygon::contains(ring, *at) || polygon::distance_to_edge(ring, *at) < CLEARANCE
        };
        !shell.neighbours.iter().any(blocks)
    };
    let is_canopy = shell.brief.kind == BuildingKind::Canopy;
    let (half, top) =
        if is_canopy { (POST_HALF_WIDTH, underside(shell)) } else { (2.0 * POST_HALF_WIDTH, 0.05) };
    let has_posts = is_canopy || shell.lift() > 0.0;
    let inner = if has_posts { shell.tiers[0].inside(OVERHANG) } else { Vec::new() };
    let spots = inner.iter().flat_map(|region| polygon::edges(&region.outline)).flat_map(|edge| {
        let spans = (edge.length() / SPANS.1).ceil();
        (0..spans as u32).map(move |span| edge.at(edge.length() * f64::from(span) / spans))
    });
    let mut spots = Vec::from_iter(spots.filter(is_clear));
    spots.dedup_by(|next, last| next.distance(*last) < SPANS.0);
    let foot = 0.0 - shell.lift();
    spots.into_iter().map(move |at| Bounds::new(raised(at - half, foot), raised(at + half, top)))
}
