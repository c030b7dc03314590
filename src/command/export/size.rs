//! Guesses the size of a file before it is made.

use burgage::{
    Bounds, Piece, QueryError, Realised, Snapshot,
    glam::{DVec2, Vec3Swizzles},
};

use super::area::Area;
use crate::command::Failure;

/// Up to this radius the densest city fits in one file.
const SAFE_RADIUS: f64 = 220.0;
/// A file that is estimated at more bytes than this may pass glTF's 4 GB.
const MOST_ESTIMATED: f64 = 3.5e9;
const SAMPLES: u32 = 64;
/// What a vertex, an index and an average prop take in a binary glTF file.
const VERTEX_BYTES: usize = 40;
const INDEX_BYTES: usize = 2;
const PROP_BYTES: usize = 900;

/// Refuses an area that one file may not hold. It makes what lies over a few evenly spread points,
/// and spreads each part over its own bounds.
pub fn check(world: &Snapshot, area: Area, threads: usize) -> Result<(), Failure> {
    if area.radius <= SAFE_RADIUS {
        return Ok(());
    }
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
    match densities / f64::from(SAMPLES) * std::f64::consts::PI * area.radius * area.radius {
        bytes if bytes > MOST_ESTIMATED => Err(Failure::new(format!(
            "the file would take about {:.0} GB, and glTF holds at most 4; add --tile 500, or give a smaller --radius",
            bytes / 1e9
        ))),
        _ => Ok(()),
    }
}

fn bytes_of(piece: &Piece) -> usize {
    let mesh = piece.mesh();
    mesh.positions().len() * VERTEX_BYTES
        + mesh.indices().len() * INDEX_BYTES
        + piece.props().len() * PROP_BYTES
}
