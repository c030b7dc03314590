use std::fmt;
use std::sync::Arc;

use glam::DVec3;

use super::brush::Brush;
use super::form_brushes::{Brushes, brushes_of};
use super::grid::{CHUNK_UNITS, GridBox, snap};
use super::placement::Placement;
use super::query::Point;
use crate::{Bounds, ChunkPos, Edit, Material, Op, ShapeError};

/// An [`Edit`] that has been checked and turned into integer planes. Clones share them.
#[derive(Clone)]
pub struct ExactEdit {
    solid: Arc<Solid>,
    op: Op,
    mask: Option<Material>,
}

struct Solid {
    bounds: GridBox,
    placement: Placement,
    /// No two overlap.
    brushes: Brushes,
}

impl ExactEdit {
    /// Checks an edit, and rounds its points and its frame's origin to 0.25 mm.
    pub fn new(edit: &Edit) -> Result<Self, ShapeError> {
        let (placement, brushes) = brushes_of(edit.shape())?;
        Ok(Self { mask: edit.mask(), ..Self::of_brushes(edit.op(), placement, brushes) })
    }

    pub(super) fn of_brushes(op: Op, placement: Placement, brushes: Brushes) -> Self {
        let bounds = brushes.iter().fold(GridBox::EMPTY, |all, brush| all.union(brush.bounds));
        Self { solid: Arc::new(Solid { bounds, placement, brushes }), op, mask: None }
    }

    /// What it does.
    pub fn op(&self) -> Op {
        self.op
    }

    /// The only material that it acts on, if it has a mask.
    pub fn mask(&self) -> Option<Material> {
        self.mask
    }

    /// A box round it in the world.
    pub fn bounds(&self) -> Bounds {
        self.solid.bounds.in_metres()
    }

    /// Whether a point is in its shape, by the rule of [`material_at`](crate::material_at).
    pub fn contains(&self, point: DVec3) -> bool {
        Point::new(point).is_some_and(|point| point.is_within(self))
    }

    /// Roughly the memory that it shares with its clones.
    pub fn bytes(&self) -> usize {
        let brush_bytes = |brush: &Brush| size_of::<Brush>() + size_of_val(&*brush.sides);
        size_of::<Solid>() + self.brushes().iter().map(brush_bytes).sum::<usize>()
    }

    /// An unlined cut of the same shape, with the same mask.
    #[must_use]
    pub fn as_cut(&self) -> Self {
        Self { op: Op::Cut(None), ..self.clone() }
    }

    /// Whether it may affect a chunk. Touching the border is enough, since it can hide or bare a
    /// face there.
    pub fn touches(&self, chunk: ChunkPos) -> bool {
        self.may_touch(GridBox::of_chunk(chunk))
    }

    /// False only if it shares no point with a box.
    pub(crate) fn reaches(&self, bounds: Bounds) -> bool {
        let own = self.bounds();
        let near = own.grown(1.0).intersection(bounds);
        own.touches(bounds) && self.may_touch(GridBox { min: snap(near.min), max: snap(near.max) })
    }

    /// Every chunk that it [`touches`](Self::touches), once each. Look at
    /// [`chunk_bound`](Self::chunk_bound) first if the shape came from a user.
    pub fn chunks(&self) -> impl Iterator<Item = ChunkPos> + '_ {
        self.chunks_within(self.solid.bounds)
    }

    /// The least and greatest of the chunks that both its bounds and `space` touch.
    pub(super) fn chunk_range_within(&self, space: GridBox) -> Option<(ChunkPos, ChunkPos)> {
        // Each is rounded out to chunks first: the two may touch one chunk and not each other.
        let [own, other] = [self.solid.bounds, space].map(|bounds| {
            let (low, high) = bounds.chunk_range();
            GridBox::of_chunks(low, high).grown(-1)
        });
        own.touches(other).then(|| own.intersection(other).chunk_range())
    }

    /// Its chunks that a box touches too.
    pub(super) fn chunks_within(&self, space: GridBox) -> impl Iterator<Item = ChunkPos> + '_ {
        let mut blocks = smallvec::SmallVec::<[_; 4]>::new();
        blocks.extend(self.chunk_range_within(space));
        std::iter::from_fn(move || {
            loop {
                let (low, high) = blocks.pop()?;
                if !self.may_touch(GridBox::of_chunks(low, high)) {
                    continue;
                }
                if low == high {
                    return Some(low);
                }
                blocks.extend(halves(low, high));
            }
        })
    }

    /// A number that the count of its [`chunks`](Self::chunks) does not exceed, found at once.
    pub fn chunk_bound(&self) -> u64 {
        let (low, high) = self.solid.bounds.chunk_range();
        let in_bounds = [high.x - low.x, high.y - low.y, high.z - low.z].map(|n| n as u64 + 1);
        let in_bounds: u64 = in_bounds.iter().product();
        // A chunk that touches a brush's own box lies in that box grown by the chunk's width.
        let rotation = self.solid.placement.rotation().transpose().abs();
        let margins = rotation * DVec3::splat(2.01);
        let along_brushes = self.brushes().iter().map(|brush| {
            (brush.local.size() / CHUNK_UNITS as f64 + margins).element_product() as u64
        });
        in_bounds.min(along_brushes.sum())
    }

    /// Whether it can leave solid inside a chunk, and not only on its border.
    pub(super) fn may_fill(&self, chunk: GridBox) -> bool {
        matches!(self.op, Op::Add(_)) && self.mask.is_none() && self.solid.bounds.overlaps(chunk)
    }

    /// Whether the two are clones.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.solid, &other.solid) && self.acts_like(other)
    }

    /// Whether the two do the same within their shapes.
    pub(super) fn acts_like(&self, other: &Self) -> bool {
        (self.op, self.mask) == (other.op, other.mask)
    }

    /// Whether it could be the next dab of a stroke: it does the same, in nearly the same place.
    pub(super) fn continues(&self, last: &Self) -> bool {
        let (own, other) = (self.solid.bounds, last.solid.bounds);
        let shift = (own.min - other.min).abs().max((own.max - other.max).abs());
        self.acts_like(last) && (4 * shift).cmplt(own.max - own.min).all()
    }

    /// Whether what was there before it makes no difference inside it.
    pub(super) fn overrides(&self) -> bool {
        self.mask.is_none() && !matches!(self.op, Op::Paint(_))
    }

    pub(super) fn is_masked_cut(&self) -> bool {
        matches!(self.op, Op::Cut(_)) && self.mask.is_some()
    }

    pub(super) fn brushes(&self) -> &[Brush] {
        &self.solid.brushes
    }

    pub(super) fn placement(&self) -> &Placement {
        &self.solid.placement
    }

    pub(super) fn grid_bounds(&self) -> GridBox {
        self.solid.bounds
    }

    fn may_touch(&self, space: GridBox) -> bool {
        let Solid { bounds, placement, brushes } = &*self.solid;
        if space.surrounds(*bounds) || !bounds.touches(space) {
            return space.surrounds(*bounds);
        }
        let local = placement.local_bounds(space);
        brushes.iter().any(|brush| brush.local.touches(local) && brush.may_touch(space))
    }
}

/// Splits a block of chunks across its longest side, the greater half first.
fn halves(low: ChunkPos, high: ChunkPos) -> [(ChunkPos, ChunkPos); 2] {
    let (x, y, z) = (high.x - low.x, high.y - low.y, high.z - low.z);
    let (mut end, mut start) = (high, low);
    if x >= y.max(z) {
        (end.x, start.x) = (low.x + x / 2, low.x + x / 2 + 1);
    } else if y >= z {
        (end.y, start.y) = (low.y + y / 2, low.y + y / 2 + 1);
    } else {
        (end.z, start.z) = (low.z + z / 2, low.z + z / 2 + 1);
    }
    [(start, high), (low, end)]
}

impl fmt::Debug for ExactEdit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExactEdit")
            .field("op", &self.op)
            .field("mask", &self.mask)
            .field("bounds", &self.bounds())
            .finish_non_exhaustive()
    }
}
