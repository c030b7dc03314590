//! The world's solid as convex lumps, worked out for a chunk when it is first asked for.

use std::collections::{BTreeMap, btree_map::Entry};

use glam::DVec3;
use rstar::{
    AABB, RTree,
    primitives::{GeomWithData, Rectangle},
};

use crate::{
    Bounds, ChunkPos, ExactEdit, QueryError, Snapshot, Source, Structure,
    solid::{Lump, lumps},
};

/// A chunk, and a place in its list of lumps.
pub(super) type LumpId = (ChunkPos, usize);

/// What is known of whether a lump stays up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Unknown,
    Held,
    /// It belongs to the loose part with this number.
    Loose(usize),
    /// It is loose, and too small to be more than a rounding error.
    Dust,
}

pub(super) struct Known {
    pub lump: Lump,
    /// Its place among its chunk's structures.
    pub structure: usize,
    pub fate: Fate,
}

pub(super) struct Chunk {
    /// Each with its edits in the chunk.
    pub structures: Vec<(Structure, Vec<ExactEdit>)>,
    lumps: Vec<Known>,
    index: RTree<GeomWithData<Rectangle<[f64; 3]>, usize>>,
}

pub(super) struct Solid {
    pub world: Snapshot,
    chunks: BTreeMap<ChunkPos, Chunk>,
}

impl Solid {
    pub fn new(world: Snapshot) -> Self {
        Self { world, chunks: BTreeMap::new() }
    }

    /// The lumps whose boxes touch a box that is given relative to a chunk's origin, in order.
    pub fn near(&mut self, home: ChunkPos, bounds: Bounds) -> Result<Vec<LumpId>, QueryError> {
        let mut found = Vec::new();
        for step in ChunkPos::covering(bounds) {
            let chunk = ChunkPos::new(home.x + step.x, home.y + step.y, home.z + step.z);
            let Bounds { min, max } = bounds.moved(-step.origin());
            let envelope = AABB::from_corners(min.into(), max.into());
            let near = self.load(chunk)?.index.locate_in_envelope_intersecting(envelope);
            found.extend(near.map(|entry| (chunk, entry.data)));
        }
        found.sort_unstable();
        Ok(found)
    }

    /// A chunk that has been loaded.
    pub fn chunk(&self, chunk: ChunkPos) -> &Chunk {
        &self.chunks[&chunk]
    }

    pub fn get(&self, (chunk, index): LumpId) -> &Known {
        &self.chunk(chunk).lumps[index]
    }

    pub fn structure_of(&self, id: LumpId) -> &Structure {
        &self.chunk(id.0).structures[self.get(id).structure].0
    }

    /// Whether two lumps are of different buildings.
    pub fn are_neighbours(&self, one: LumpId, other: LumpId) -> bool {
        let building = |id| self.structure_of(id).root().filter(|it| it.kind() == "building");
        building(one).zip(building(other)).is_some_and(|(a, b)| a.address() != b.address())
    }

    pub fn seal(&mut self, (chunk, index): LumpId, fate: Fate) {
        self.chunks.entry(chunk).and_modify(|chunk| chunk.lumps[index].fate = fate);
    }

    /// A lump's box, relative to a chunk's origin.
    pub fn bounds_from(&self, home: ChunkPos, id: LumpId) -> Bounds {
        self.get(id).lump.shape.bounds().moved(shift(home, id.0))
    }

    fn load(&mut self, chunk: ChunkPos) -> Result<&Chunk, QueryError> {
        let vacant = match self.chunks.entry(chunk) {
            Entry::Occupied(known) => return Ok(known.into_mut()),
            Entry::Vacant(vacant) => vacant,
        };
        let (mut structures, mut all) = (Vec::new(), Vec::new());
        for structure in self.world.find(&|bounds| bounds.touches(chunk.bounds()))?.structures {
            let edits = structure.recipe(chunk, true, self.world.overlay())?.edits;
            let known = |lump| Known { lump, structure: structures.len(), fate: Fate::Unknown };
            all.extend(lumps(chunk, &edits).into_iter().map(known));
            structures.push((structure, edits));
        }
        let entries = all.iter().enumerate().map(|(index, known)| {
            let Bounds { min, max } = known.lump.shape.bounds();
            GeomWithData::new(Rectangle::from_corners(min.into(), max.into()), index)
        });
        let index = RTree::bulk_load(entries.collect());
        Ok(vacant.insert(Chunk { structures, lumps: all, index }))
    }
}

/// What takes points that are relative to `chunk` to being relative to `home`.
pub(super) fn shift(home: ChunkPos, chunk: ChunkPos) -> DVec3 {
    chunk.origin() - home.origin()
}
