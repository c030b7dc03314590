//! Finds holes, from nothing but the pieces that the world has handed over.

use std::collections::{BTreeSet, HashMap};

use burgage::{
    Address, Change, Node, PieceId, Role,
    glam::{DVec2, Vec3Swizzles},
};

/// The view is sampled on this many rings, of this many points each.
const RINGS: u32 = 12;
const SPOKES: u32 = 24;

/// A square of a grid whose squares are 2^level metres wide.
type Square = (u32, i64, i64);

#[derive(Default)]
pub struct Coverage {
    /// The ground under each mesh, and the node if it is a stand-in.
    pieces: HashMap<PieceId, (Option<[DVec2; 2]>, Option<Node>)>,
    /// Each mesh is listed in the grid of its own size, so in four squares at most.
    squares: HashMap<Square, Vec<(PieceId, [DVec2; 2])>>,
    levels: BTreeSet<u32>,
    /// Turns the sample points, so that over a tour they sweep all of the view.
    turn: f64,
}

impl Coverage {
    /// Follows one update, and says whether a stand-in went with nothing to replace it.
    pub fn apply(&mut self, changes: &[Change]) -> bool {
        let (mut gone, mut come) = (Vec::new(), BTreeSet::new());
        for change in changes {
            match change {
                Change::Show(piece) => {
                    let mesh = piece.mesh().bounds().moved(piece.origin());
                    let ground = (!mesh.is_empty()).then(|| [mesh.min.xz(), mesh.max.xz()]);
                    for (area, square) in ground
                        .into_iter()
                        .flat_map(|area| squares_of(area).map(move |square| (area, square)))
                    {
                        self.levels.insert(square.0);
                        self.squares.entry(square).or_default().push((piece.id(), area));
                    }
                    come.extend(piece.node().map(|node| node.address().clone()));
                    let stands_for = piece.node().filter(|_| piece.role() == Role::StandIn);
                    self.pieces.insert(piece.id(), (ground, stands_for.cloned()));
                }
                Change::Hide(id) => {
                    let Some((ground, stands_for)) = self.pieces.remove(id) else { continue };
                    for square in ground.into_iter().flat_map(squares_of) {
                        let listed = self.squares.entry(square).or_default();
                        listed.retain(|(each, _)| each != id);
                        if listed.is_empty() {
                            self.squares.remove(&square);
                        }
                    }
                    gone.extend(
                        stands_for.filter(|_| ground.is_some()).map(|node| node.address().clone()),
                    );
                }
                _ => {}
            }
        }
        // A stand-in that leaves with its whole neighbourhood, as the tree collapses, is judged by `covers`.
        let closed: BTreeSet<_> = changes
            .iter()
            .filter_map(|change| match change {
                Change::Closed(node) => Some(node.address()),
                _ => None,
            })
            .collect();
        let replaced = |address: &Address| {
            come.range(address.clone()..).next().is_some_and(|below| address.contains(below))
        };
        gone.iter().any(|address| {
            !replaced(address) && address.parent().is_none_or(|parent| !closed.contains(&parent))
        })
    }

    /// Whether there is something to draw at every sample of the ground within `radius`.
    pub fn covers(&mut self, centre: DVec2, radius: f64) -> bool {
        self.turn = (self.turn + 0.618_034) % 1.0;
        (0..RINGS * SPOKES).all(|sample| {
            let (ring, spoke) =
                (f64::from(sample / SPOKES) + self.turn, f64::from(sample % SPOKES) + self.turn);
            let direction = DVec2::from_angle(spoke / f64::from(SPOKES) * std::f64::consts::TAU);
            self.has_piece_at(centre + direction * radius * (ring / f64::from(RINGS)).powi(2))
        })
    }

    fn has_piece_at(&self, point: DVec2) -> bool {
        self.levels.iter().rev().any(|&level| {
            let mut listed = self.squares.get(&square_at(level, point)).into_iter().flatten();
            listed.any(|(_, [min, max])| min.cmple(point).all() && point.cmple(*max).all())
        })
    }
}

fn square_at(level: u32, point: DVec2) -> Square {
    let index = (point / f64::from(level).exp2()).floor().as_i64vec2();
    (level, index.x, index.y)
}

fn squares_of([min, max]: [DVec2; 2]) -> impl Iterator<Item = Square> {
    let level = (max - min).max_element().max(16.0).log2().ceil() as u32;
    let ((_, x0, z0), (_, x1, z1)) = (square_at(level, min), square_at(level, max));
    (x0..=x1).flat_map(move |x| (z0..=z1).map(move |z| (level, x, z)))
}

#[cfg(test)]
mod tests {
    use burgage::{Bounds, Frame, Material, MeshBuilder, Piece, glam::dvec3};

    use super::*;

    fn slab(x: f64) -> Piece {
        let mut mesh = MeshBuilder::default();
        mesh.cuboid(
            Frame::WORLD,
            Bounds::new(dvec3(x, -1.0, -100.0), dvec3(x + 100.0, 0.0, 100.0)),
            Material::GRASS,
        );
        Piece::new(dvec3(0.0, 0.0, 0.0), mesh.build(), Vec::new())
    }

    #[test]
    fn ground_with_no_piece_is_a_hole() {
        let (mut coverage, west, east) = (Coverage::default(), slab(-100.0), slab(0.0));
        coverage.apply(&[Change::Show(west.clone()), Change::Show(east)]);
        assert!(coverage.covers(DVec2::ZERO, 99.0) && !coverage.covers(DVec2::ZERO, 200.0));
        coverage.apply(&[Change::Hide(west.id())]);
        assert!(!coverage.covers(DVec2::ZERO, 99.0));
    }
}
