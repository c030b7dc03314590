use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::{
    Bounds, ChunkPos, EditIndex, ExactEdit, Generator, LoadError, MAX_EDIT_CHUNKS, Mesh, Node,
    NodeError, Output, Overlay, Piece, Role, Serial, Terrain, guarded, terrain_edits,
};

/// What one node was subdivided into, ready for chunks to be made from.
pub(crate) struct Content {
    pub serial: Serial,
    pub node: Node,
    pub children: Vec<Node>,
    pub edits: EditIndex,
    pub terrain: Option<Terrain>,
    /// Its loose mesh and props, before users' edits.
    pub scenery: Piece,
    /// The terrain of the chunks that have been dug. Keeping the very same edits lets the next dig
    /// redo only the faces near it.
    dug: Mutex<FxHashMap<ChunkPos, Vec<ExactEdit>>>,
}

impl Content {
    /// Subdivides a node, into nothing if users removed it.
    pub fn generate(
        generator: &dyn Generator,
        node: &Node,
        overlay: &Overlay,
    ) -> Result<Self, NodeError> {
        if overlay.removes(node.address()) {
            return Ok(Self::empty(node));
        }
        let Output { children, edits, props, terrain, mesh, .. } = Output::of(generator, node)?;
        let exact = |(index, edit)| match ExactEdit::new(edit) {
            Ok(exact) if exact.chunk_bound() <= MAX_EDIT_CHUNKS => Some(Ok(exact)),
            Ok(_) => Some(Err(NodeError::new(
                node,
                format!("edit {index} touches over {MAX_EDIT_CHUNKS} chunks"),
            ))),
            // A sliver that is thinner than the grid has no volume, and is no reason to lose a building.
            Err(error) if error.is_too_thin() => None,
            Err(error) => Some(Err(NodeError::new(node, format!("edit {index}: {error}")))),
        };
        let edits = guarded(node, || {
            edits.iter().enumerate().filter_map(exact).collect::<Result<_, _>>()
        })??;
        Ok(Self {
            serial: Serial::next(),
            dug: Mutex::default(),
            node: node.clone(),
            children,
            edits: EditIndex::touching(edits, Self::reach(node)),
            terrain,
            scenery: Piece::of_node(
                Role::Scenery,
                Some(node.clone()),
                mesh.origin(),
                mesh.build(),
                props,
            ),
        })
    }

    pub fn empty(node: &Node) -> Self {
        let origin = node.bounds().centre();
        Self {
            serial: Serial::next(),
            dug: Mutex::default(),
            node: node.clone(),
            children: Vec::new(),
            edits: EditIndex::default(),
            terrain: None,
            scenery: Piece::of_node(
                Role::Scenery,
                Some(node.clone()),
                origin,
                Mesh::default(),
                Vec::new(),
            ),
        }
    }

    /// A node counts for exactly those chunks that this box touches.
    pub fn reach(node: &Node) -> Bounds {
        // A child may pass its parent's bounds by a centimetre, and an edit its node's.
        node.bounds().grown(0.03)
    }

    /// Its terrain in one chunk, as edits.
    pub fn terrain_in(&self, chunk: ChunkPos) -> Vec<ExactEdit> {
        let Some(terrain) = &self.terrain else { return Vec::new() };
        let known = self.dug.lock().get(&chunk).cloned();
        // Other chunks need not wait while this one's are made.
        known.unwrap_or_else(|| {
            let edits = terrain_edits(terrain, chunk);
            self.dug.lock().entry(chunk).or_insert(edits).clone()
        })
    }

    /// Frees what [`terrain_in`](Self::terrain_in) kept.
    pub fn forget_terrain(&self, chunk: ChunkPos) {
        self.dug.lock().remove(&chunk);
    }

    pub fn has_solids(&self) -> bool {
        self.terrain.is_some() || !self.edits.edits().is_empty()
    }

    /// Whether the node begins a structure, given whether an ancestor offers it one to join.
    pub fn begins_structure(&self, inherits: bool) -> bool {
        self.node.begins_structure() || self.terrain.is_some() || (!inherits && self.has_solids())
    }

    /// Its scenery without the props that users moved, removed or cut away.
    pub fn scenery_under(&self, overlay: &Overlay) -> Result<Piece, LoadError> {
        let whole = &self.scenery;
        if whole.props().is_empty() || overlay.changes_in(whole.bounds()).next().is_none() {
            return Ok(whole.clone());
        }
        let mut props = Vec::new();
        for prop in whole.props() {
            if overlay.spares(prop)? {
                props.push(prop.clone());
            }
        }
        if props.len() == whole.props().len() {
            return Ok(whole.clone());
        }
        Ok(Piece::of_node(
            Role::Scenery,
            Some(self.node.clone()),
            whole.origin(),
            whole.mesh().clone(),
            props,
        ))
    }

    pub fn bytes(&self) -> usize {
        let terrain = self.terrain.as_ref().map_or(0, Terrain::bytes);
        size_of::<Self>() + self.edits.bytes() + terrain + self.scenery.bytes()
    }
}
