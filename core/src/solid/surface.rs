use std::fmt;
use std::sync::Arc;

use glam::DVec3;

use super::change::{Change, Exposed};
use super::faces::Faces;
use super::grid::{CHUNK_UNITS, GridBox};
use super::resolve::{Share, Wanted, resolve};
use super::scene::Scene;
use crate::{ChunkPos, ExactEdit, Hull, Material, Op, in_parallel};

/// How far past its borders a chunk is evaluated, in grid units, to learn where its neighbours'
/// faces meet them.
const MARGIN: i64 = 2;

/// A change whose box is more than this share of its chunk is not worked out apart.
const LARGE_SHARE: f64 = 0.125;

/// A chunk has a thread for this many sides of its brushes. Each lists all the brushes for itself, so
/// more than a few gain nothing.
const SIDES_A_THREAD: usize = 10_000;
const MOST_THREADS: usize = 4;

/// Where solid meets air in one chunk: what both meshers start from. Clones share their data.
///
/// Its triangles depend on the solid alone, not on the edits that led to it.
#[derive(Clone)]
pub struct Surface {
    chunk: ChunkPos,
    edits: Arc<[ExactEdit]>,
    /// None if nothing is solid.
    faces: Option<Arc<Faces>>,
    /// Whether no edit has changed its place in the list since a face recorded it as a maker.
    knows_makers: bool,
}

impl Surface {
    /// The chunk that it lies in.
    pub fn chunk(&self) -> ChunkPos {
        self.chunk
    }

    /// Whether solid meets air nowhere in the chunk.
    pub fn is_empty(&self) -> bool {
        self.faces().is_none_or(|faces| faces.triangle_count() == 0)
    }

    /// Roughly the memory that it takes, apart from the planes of its edits.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.edits) + self.faces().map_or(0, Faces::bytes)
    }

    /// The solid of some chunks as convex hulls, which do not overlap.
    pub fn hulls<'a>(surfaces: impl IntoIterator<Item = &'a Self>) -> Vec<Hull> {
        Hull::of_chunks(surfaces.into_iter().map(|surface| (surface.chunk, &*surface.edits)))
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

    pub(super) fn is_made_of(&self, edits: &[ExactEdit]) -> bool {
        self.edits.len() == edits.len() && self.edits.iter().zip(edits).all(|(a, b)| a.is_same(b))
    }

    /// Its faces, unless no edit can leave solid in the chunk.
    pub(crate) fn faces(&self) -> Option<&Faces> {
        self.faces.as_deref()
    }
}

/// Applies edits in order to empty space, and finds the surface within one chunk.
///
/// Give it every edit that [touches](ExactEdit::touches) the chunk; others are ignored. The meshes
/// of neighbouring chunks then join without a crack or a T-junction.
pub fn evaluate(chunk: ChunkPos, edits: &[ExactEdit]) -> Surface {
    evaluate_on(chunk, edits, 1)
}

/// The same, on up to `threads` threads if there is enough to do.
pub(super) fn evaluate_on(chunk: ChunkPos, edits: &[ExactEdit], threads: usize) -> Surface {
    let space = GridBox::of_chunk(chunk);
    let faces = edits.iter().any(|edit| edit.may_fill(space)).then(|| {
        let sides = edits.iter().flat_map(ExactEdit::brushes).map(|brush| brush.sides.len());
        let of = if threads > 1 {
            (sides.sum::<usize>() / SIDES_A_THREAD).clamp(1, threads.min(MOST_THREADS))
        } else {
            1
        };
        let patches = in_parallel(&Vec::from_iter(0..of), of, |&number| {
            let scene = Scene::new(space, space.grown(MARGIN), edits, None);
            resolve(scene, &Wanted { share: Share { number, of }, ..Wanted::default() })
        });
        Arc::new(Faces::default().amended(&patches))
    });
    Surface { chunk, edits: edits.into(), faces, knows_makers: true }
}

/// Gives the same meshes as [`evaluate`], but works only round the edits that differ from those of
/// `earlier`. An edit counts as unchanged if it is a clone of the one before.
pub fn reevaluate(earlier: &Surface, edits: &[ExactEdit]) -> Surface {
    let chunk = GridBox::of_chunk(earlier.chunk);
    let Some(faces) = earlier.faces() else { return evaluate(earlier.chunk, edits) };
    let change = Change::between(&earlier.edits, edits, chunk);
    let [old, new] = change.places.clone();
    let is_at_end = old.end == earlier.edits.len();
    let knows_makers = earlier.knows_makers && (is_at_end || old.len() == new.len());
    let mut surface = Surface { edits: edits.into(), knows_makers, ..earlier.clone() };
    let Some(bounds) = change.bounds else { return surface };
    let space = bounds.grown(MARGIN).intersection(chunk.grown(MARGIN));
    if (space.size() / CHUNK_UNITS as f64).element_product() > LARGE_SHARE {
        return evaluate(earlier.chunk, edits);
    }
    // A later edit lays bare only its own faces, unless a mask lets a cut follow another's.
    let only_hides = is_at_end && old.is_empty() && !edits.iter().any(ExactEdit::is_masked_cut);
    let exposed =
        only_hides.then(|| change.exposed((faces, knows_makers), [chunk, space], old.end));
    // Inside one brush that fills or empties, no other's face is left.
    let none = Exposed::default();
    let hides_all = only_hides && change.only_brush.is_some_and(ExactEdit::overrides);
    let still_exposed = if hides_all { Some(&none) } else { exposed.as_ref() };
    // Take away what was there, and add what is there now.
    let within = |edits| Scene::new(chunk, space, edits, change.only_brush);
    let share = Share::default();
    let undone =
        resolve(within(&earlier.edits), &Wanted { changed: old, exposed: exposed.as_ref(), share });
    let done = resolve(within(edits), &Wanted { changed: new, exposed: still_exposed, share });
    surface.faces = Some(Arc::new(faces.amended(&[undone.reversed(), done])));
    surface
}

impl fmt::Debug for Surface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Surface")
            .field("chunk", &self.chunk)
            .field("edits", &self.edits.len())
            .finish_non_exhaustive()
    }
}
