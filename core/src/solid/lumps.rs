//! The solid that edits leave in a chunk, as convex lumps that do not overlap.

use glam::DVec3;

use super::{
    convex::{Convex, HalfSpace},
    grid::{GridBox, UNITS_PER_METRE},
};
use crate::{Bounds, CHUNK_SIZE, ChunkPos, ExactEdit, Material, Op};

/// A convex piece of solid, relative to its chunk's origin.
#[derive(Clone, Debug)]
pub(crate) struct Lump {
    pub shape: Convex,
    pub material: Material,
}

impl ExactEdit {
    /// The bounds and sides of each convex part that may touch a chunk, relative to its origin.
    pub(crate) fn parts_in(&self, chunk: ChunkPos) -> Vec<(Bounds, Vec<HalfSpace>)> {
        let space = GridBox::of_chunk(chunk);
        let near = self.brushes().iter().filter(|brush| brush.may_touch(space));
        let parts = near.map(|brush| {
            let sides = brush.sides.iter().map(|side| {
                let (normal, length) = side.normal.as_dvec3().normalize_and_length();
                let offset = side.value_at(space.min) as f64 / length / UNITS_PER_METRE;
                HalfSpace { normal, offset }
            });
            (brush.bounds.moved(-space.min).in_metres(), sides.collect())
        });
        parts.collect()
    }
}

/// Applies edits in order to empty space. Paint counts only where a mask may depend on it.
pub(crate) fn lumps(chunk: ChunkPos, edits: &[ExactEdit]) -> Vec<Lump> {
    let has_masks = edits.iter().any(|edit| edit.mask().is_some());
    let space = Convex::of_bounds(Bounds::new(DVec3::ZERO, DVec3::splat(CHUNK_SIZE)));
    let mut lumps = Vec::<Lump>::new();
    for edit in edits.iter().filter(|edit| has_masks || !matches!(edit.op(), Op::Paint(_))) {
        for (bounds, sides) in edit.parts_in(chunk) {
            let (inner, mut pieces) = (bounds.grown(-1e-7), Vec::new());
            lumps.retain(|Lump { shape, material }| {
                let acts =
                    shape.bounds().touches(inner) && edit.mask().is_none_or(|it| it == *material);
                let Some((inside, rest)) = acts.then(|| shape.parted(&sides)).flatten() else {
                    return true;
                };
                pieces.extend(rest.into_iter().map(|shape| Lump { shape, material: *material }));
                match (edit.op(), edit.mask()) {
                    (Op::Paint(material), _) | (Op::Add(material), Some(_)) => {
                        pieces.push(Lump { shape: inside, material });
                    }
                    _ => {}
                }
                false
            });
            lumps.append(&mut pieces);
            if let (Op::Add(material), None) = (edit.op(), edit.mask()) {
                lumps.extend(space.within(sides.into_iter()).map(|shape| Lump { shape, material }));
            }
        }
    }
    lumps
}
