use std::fmt;
use std::sync::Arc;

use glam::DVec3;

use super::grid::{CHUNK_UNITS, GridBox};
use super::patch::{Patch, PatchBuilder};
use super::resolve::resolve;
use super::scene::Scene;
use crate::{ChunkPos, ExactEdit, Material, Op};

/// How far past its borders a chunk is evaluated, in grid units, to learn where its neighbours'
/// faces meet them.
const MARGIN: i64 = 2;

/// A chunk may always gather this many edges of amendments before it is evaluated afresh.
const SPARE_EDGES: usize = 2048;

/// Where solid meets air in one chunk: what both meshers start from. Clones share their data.
///
/// Its triangles depend on the solid alone, not on the edits that led to it.
#[derive(Clone)]
pub struct Surface {
    chunk: ChunkPos,
    edits: Arc<[ExactEdit]>,
    /// The whole chunk as it once was, and then amendments to add to that. Empty if nothing is solid.
    patches: Vec<Arc<Patch>>,
}

impl Surface {
    /// The chunk that it lies in.
    pub fn chunk(&self) -> ChunkPos {
        self.chunk
    }

    /// The edits that it was evaluated from.
    #[doc(hidden)]
    pub fn edits(&self) -> &[ExactEdit] {
        &self.edits
    }

    /// Whether solid meets air nowhere in the chunk.
    pub fn is_empty(&self) -> bool {
        match &self.patches[..] {
            [whole] => whole.faces.iter().all(|face| face.neighbour != 0),
            _ => crate::graphics_mesh(self).is_empty(),
        }
    }

    /// Roughly the memory that it takes, apart from the planes of its edits.
    pub fn bytes(&self) -> usize {
        let patch_bytes = |patch: &Patch| {
            size_of_val(&*patch.edges) + size_of_val(&*patch.lines) + size_of_val(&*patch.faces)
        };
        size_of_val(&*self.edits) + self.patches().map(patch_bytes).sum::<usize>()
    }

    /// The way that boards and tiles run on a floor. Indoors that is along the frame of the first
    /// edit to lay the material, so that they lie square to the walls of a turned building.
    pub(crate) fn grain(&self, material: Material) -> DVec3 {
        let lays = |edit: &&ExactEdit| matches!(edit.op(), Op::Add(laid) | Op::Paint(laid) | Op::Cut(Some(laid)) if laid == material);
        let first = material.is_indoors().then(|| self.edits.iter().find(lays)).flatten();
        first.map_or(DVec3::X, |edit| {
            edit.placement().rotation().x_axis.with_y(0.0).normalize_or(DVec3::X)
        })
    }

    pub(crate) fn patches(&self) -> impl Iterator<Item = &Patch> + Clone {
        self.patches.iter().map(|patch| &**patch)
    }
}

/// Applies edits in order to empty space, and finds the surface within one chunk.
///
/// Give it every edit that [touches](ExactEdit::touches) the chunk; others are ignored. The meshes
/// of neighbouring chunks then join without a crack or a T-junction.
pub fn evaluate(chunk: ChunkPos, edits: &[ExactEdit]) -> Surface {
    let space = GridBox::of_chunk(chunk);
    let may_be_solid = edits.iter().any(|edit| edit.may_fill(space));
    let whole = may_be_solid.then(|| Arc::new(patch_within(space, space.grown(MARGIN), edits)));
    Surface { chunk, edits: edits.into(), patches: whole.into_iter().collect() }
}

/// Gives the same meshes as [`evaluate`], but works only round the edits that differ from those of
/// `earlier`. An edit counts as unchanged if it is a clone of the one before.
pub fn reevaluate(earlier: &Surface, edits: &[ExactEdit]) -> Surface {
    let (chunk, mut patches) = (GridBox::of_chunk(earlier.chunk), earlier.patches.clone());
    let Some((whole, amendments)) = earlier.patches.split_first() else {
        return evaluate(earlier.chunk, edits);
    };
    if let Some(changed) = changed_space(&earlier.edits, edits, chunk) {
        let space = changed.grown(MARGIN).intersection(chunk.grown(MARGIN));
        let share = (space.size() / CHUNK_UNITS as f64).element_product();
        let amended: usize = amendments.iter().map(|patch| 16 + patch.edges.len()).sum();
        if share > 0.125 || amended > SPARE_EDGES + whole.edges.len() / 2 {
            return evaluate(earlier.chunk, edits);
        }
        let mut undone = patch_within(chunk, space, &earlier.edits);
        for edge in &mut undone.edges {
            (edge.from, edge.to) = (edge.to, edge.from);
        }
        patches.extend([undone, patch_within(chunk, space, edits)].map(Arc::new));
    }
    Surface { chunk: earlier.chunk, edits: edits.into(), patches }
}

fn patch_within(chunk: GridBox, space: GridBox, edits: &[ExactEdit]) -> Patch {
    let scene = Scene::new(chunk, space, edits);
    let mut patch = PatchBuilder::new(scene.borders, scene.members.len());
    resolve(&scene, &mut patch);
    patch.finish()
}

/// A box round the edits that touch the chunk and come between the two lists' common start and end.
fn changed_space(before: &[ExactEdit], after: &[ExactEdit], chunk: GridBox) -> Option<GridBox> {
    let same = |(a, b): &(&ExactEdit, &ExactEdit)| a.is_same(b);
    let start = before.iter().zip(after).take_while(same).count();
    let (before, after) = (&before[start..], &after[start..]);
    let end = before.iter().rev().zip(after.iter().rev()).take_while(same).count();
    let changed = before[..before.len() - end].iter().chain(&after[..after.len() - end]);
    changed.map(ExactEdit::grid_bounds).filter(|b| b.touches(chunk)).reduce(GridBox::union)
}

impl fmt::Debug for Surface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Surface")
            .field("chunk", &self.chunk)
            .field("edits", &self.edits.len())
            .finish_non_exhaustive()
    }
}
