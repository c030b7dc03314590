use std::{any::Any, fmt, sync::Arc};

use crate::{ChunkPos, Fingerprint, Prop};

/// All that bodies can hit in one chunk. It depends on the seed and the edit log alone, never on
/// what else is loaded. Clones are cheap.
#[derive(Clone)]
pub struct Colliders {
    geometry: Arc<Geometry>,
    revision: u64,
    prepared: Option<Arc<dyn Any + Send + Sync>>,
}

struct Geometry {
    chunk: ChunkPos,
    positions: Vec<[f32; 3]>,
    triangles: Vec<[u32; 3]>,
    props: Vec<Prop>,
}

impl Colliders {
    /// Colliders of one's own, with positions relative to the chunk's origin.
    pub fn new(
        chunk: ChunkPos,
        positions: Vec<[f32; 3]>,
        triangles: Vec<[u32; 3]>,
        props: Vec<Prop>,
    ) -> Self {
        Self {
            geometry: Arc::new(Geometry { chunk, positions, triangles, props }),
            revision: 0,
            prepared: None,
        }
    }

    pub(crate) fn finished(
        self,
        revision: u64,
        prepared: Option<Arc<dyn Any + Send + Sync>>,
    ) -> Self {
        Self { revision, prepared, ..self }
    }

    /// The chunk that they belong to.
    pub fn chunk(&self) -> ChunkPos {
        self.geometry.chunk
    }

    /// The vertices of solids and terrain, relative to the chunk's origin.
    pub fn positions(&self) -> &[[f32; 3]] {
        &self.geometry.positions
    }

    /// The triangles, anticlockwise from outside. There may be none.
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.geometry.triangles
    }

    /// The props with colliders that can reach into the chunk. One prop can be in several chunks.
    pub fn props(&self) -> &[Prop] {
        &self.geometry.props
    }

    /// The revision of the edit log that they were made from.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What the world's physics mesher made of them, if that is a `T`.
    pub fn prepared<T: Any>(&self) -> Option<&T> {
        self.prepared.as_deref()?.downcast_ref()
    }

    /// The memory that the arrays take.
    pub fn bytes(&self) -> usize {
        size_of_val(self.positions()) + size_of_val(self.triangles()) + size_of_val(self.props())
    }

    /// A hash of the chunk, its triangles and its props.
    pub fn fingerprint(&self) -> Fingerprint {
        let ChunkPos { x, y, z } = self.chunk();
        let vertices = self.positions().as_flattened().iter().map(|v| v.to_bits());
        let words = vertices.chain(self.triangles().as_flattened().iter().copied()).map(u64::from);
        let mesh =
            Fingerprint::of_words([x, y, z].map(i64::cast_unsigned).into_iter().chain(words));
        self.props().iter().fold(mesh, |all, prop| all.then(prop.fingerprint()))
    }
}

impl fmt::Debug for Colliders {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (triangles, props) = (self.triangles().len(), self.props().len());
        write!(f, "Colliders({:?}, {triangles} triangles, {props} props)", self.chunk())
    }
}
