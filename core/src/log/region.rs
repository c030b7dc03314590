use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use glam::DVec3;

use crate::{
    Bounds, CHUNK_SIZE, ChunkPos, Edit, EditIndex, ExactEdit, GenerateError, LoadError, Op,
};

const CHUNKS_A_SIDE: i64 = 4;

/// The indices of a 64 m cube. Users' edits are stored, loaded and ranked by these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RegionKey(pub [i64; 3]);

impl RegionKey {
    pub(crate) fn of(chunk: ChunkPos) -> Self {
        Self([chunk.x, chunk.y, chunk.z].map(|index| index.div_euclid(CHUNKS_A_SIDE)))
    }

    pub(crate) fn containing(point: DVec3) -> Self {
        Self::of(ChunkPos::containing(point))
    }

    /// The regions that `bounds` covers, unless there are more than `limit`.
    pub(crate) fn covering(bounds: Bounds, limit: f64) -> Option<impl Iterator<Item = Self>> {
        let count =
            (bounds.size() / (CHUNK_SIZE * CHUNKS_A_SIDE as f64) + 1.0).ceil().element_product();
        let shrunk =
            Bounds::new(bounds.min / CHUNKS_A_SIDE as f64, bounds.max / CHUNKS_A_SIDE as f64);
        (count <= limit).then(|| ChunkPos::covering(shrunk).map(|at| Self([at.x, at.y, at.z])))
    }

    /// The regions that a box covers. An empty one covers none.
    pub(crate) fn all_in(bounds: Bounds) -> impl Iterator<Item = Self> {
        let covering = (!bounds.is_empty()).then(|| Self::covering(bounds, f64::INFINITY));
        covering.flatten().into_iter().flatten()
    }

    /// The space that it covers.
    pub fn bounds(self) -> Bounds {
        let side = CHUNK_SIZE * CHUNKS_A_SIDE as f64;
        let min = DVec3::from(self.0.map(|index| index as f64)) * side;
        Bounds::new(min, min + side)
    }
}

type Loader = dyn Fn() -> Result<Vec<(u32, Edit)>, GenerateError> + Send + Sync;

/// The edits of one transaction that touch one region. An edit that crosses a border is in both.
pub struct Region {
    key: RegionKey,
    bounds: Bounds,
    adds: bool,
    loader: Option<Box<Loader>>,
    loaded: OnceLock<Result<Loaded, LoadError>>,
}

struct Loaded {
    edits: Vec<(u32, Arc<Edit>)>,
    index: EditIndex,
}

impl Region {
    /// A region whose edits are fetched when they are first needed. The other arguments are what
    /// the methods of the same names gave when it was stored.
    pub fn stored(
        key: RegionKey,
        bounds: Bounds,
        adds: bool,
        load: impl Fn() -> Result<Vec<(u32, Edit)>, GenerateError> + Send + Sync + 'static,
    ) -> Self {
        Self { key, bounds, adds, loader: Some(Box::new(load)), loaded: OnceLock::new() }
    }

    pub(super) fn new(key: RegionKey, edits: Vec<(u32, Arc<Edit>)>, exact: Vec<ExactEdit>) -> Self {
        let all = exact.iter().fold(Bounds::EMPTY, |all, edit| all.union(EditIndex::reach(edit)));
        let adds = exact.iter().any(|edit| matches!(edit.op(), Op::Add(_)));
        let loaded = Loaded { edits, index: EditIndex::within(exact, key.bounds()) };
        Self {
            key,
            bounds: all.intersection(key.bounds()),
            adds,
            loader: None,
            loaded: Ok(loaded).into(),
        }
    }

    /// Which region it is.
    pub fn key(&self) -> RegionKey {
        self.key
    }

    /// The part of the region that its edits reach.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Whether any of its edits is an add.
    pub fn adds(&self) -> bool {
        self.adds
    }

    /// Whether its edits are in memory.
    pub fn is_loaded(&self) -> bool {
        self.loaded.get().is_some()
    }

    /// Its edits in order, each with its step's number in the batch. This loads them.
    pub fn edits(&self) -> Result<impl ExactSizeIterator<Item = (u32, &Edit)>, LoadError> {
        Ok(self.load()?.edits.iter().map(|(step, edit)| (*step, &**edit)))
    }

    pub(crate) fn index(&self) -> Result<&EditIndex, LoadError> {
        Ok(&self.load()?.index)
    }

    /// The edits that touch a chunk, each with its step's number.
    pub(crate) fn edits_in(
        &self,
        chunk: ChunkPos,
    ) -> Result<impl Iterator<Item = (u32, &ExactEdit)>, LoadError> {
        let Loaded { edits, index } = self.load()?;
        Ok(index.numbered(chunk).map(|(number, exact)| (edits[number].0, exact)))
    }

    fn load(&self) -> Result<&Loaded, LoadError> {
        let fetch = || -> Result<Loaded, GenerateError> {
            let edits = self.loader.as_ref().map_or_else(|| Ok(Vec::new()), |load| load())?;
            let exact =
                edits.iter().map(|(_, edit)| ExactEdit::new(edit)).collect::<Result<_, _>>()?;
            let edits = edits.into_iter().map(|(step, edit)| (step, Arc::new(edit))).collect();
            Ok(Loaded { edits, index: EditIndex::within(exact, self.key.bounds()) })
        };
        let loaded =
            self.loaded.get_or_init(|| fetch().map_err(|error| LoadError(error.to_string())));
        loaded.as_ref().map_err(Clone::clone)
    }
}

impl fmt::Debug for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.key.fmt(f)
    }
}
