//! Guesses the size of a file before it is made.

use burgage::{
    Bounds, Piece, QueryError, Realised, Snapshot,
    glam::{DVec2, Vec3Swizzles},
};

use super::area::Area;

const SAMPLES: u32 = 64;
/// What a vertex, an index and a prop take in a binary glTF file.
const VERTEX_BYTES: usize = 40;
const INDEX_BYTES: usize = 2;
const PROP_BYTES: usize = 300;

/// Makes what lies over a few evenly spread points, each part spread over its own bounds.
pub fn estimate_bytes(world: &Snapshot, area: Area, threads: usize) -> Result<f64, QueryError> {
    let sunflower = (0..SAMPLES).map(f64::from).map(|index| {
        let reach = area.radius * ((index + 0.5) / f64::from(SAMPLES)).sqrt();
        area.centre + DVec2::from_angle(index * 2.399_963) * reach
    });
    let points: Vec<_> = sunflower.collect();
    let hits = |bounds: Bounds| {
        let is_under = |point: &&DVec2| {
            bounds.min.xz().cmple(**point).all() && point.cmplt(bounds.max.xz()).all()
        };
        points.iter().filter(is_under).count()
    };
    let mut densities = 0.0;
    world.realise(
        |bounds| hits(bounds) > 0,
        threads,
        |part: Realised| {
            if let Some(bounds) = part.node().map(|node| node.bounds()) {
                let bytes: usize = part.pieces().iter().map(bytes_of).sum();
                densities += (bytes * hits(bounds)) as f64 / bounds.size().xz().element_product();
            }
            Ok::<_, QueryError>(())
        },
    )?;
    Ok(densities / f64::from(SAMPLES) * std::f64::consts::PI * area.radius * area.radius)
}

fn bytes_of(piece: &Piece) -> usize {
    let mesh = piece.mesh();
    mesh.positions().len() * VERTEX_BYTES
        + mesh.indices().len() * INDEX_BYTES
        + piece.props().len() * PROP_BYTES
}
