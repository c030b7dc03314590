use burgage_core::{Mesh, Piece, Prop};
use glam::DVec3;

/// What `extras` say of a node.
pub type Extras = serde_json::Map<String, serde_json::Value>;

/// A named part of a glTF scene, such as a building, in world coordinates.
#[derive(Clone, Debug)]
#[must_use]
pub struct GlbNode<'a> {
    pub(super) name: String,
    pub(super) origin: DVec3,
    pub(super) extras: Extras,
    pub(super) meshes: Vec<(DVec3, &'a Mesh)>,
    pub(super) props: Vec<(&'a Prop, Extras)>,
}

impl<'a> GlbNode<'a> {
    /// An empty node, whose pivot in the world is `origin`.
    pub fn new(name: impl Into<String>, origin: DVec3) -> Self {
        Self {
            name: name.into(),
            origin,
            extras: Extras::new(),
            meshes: Vec::new(),
            props: Vec::new(),
        }
    }

    /// Adds an entry to its `extras`.
    pub fn with_extra(mut self, key: &str, value: impl Into<serde_json::Value>) -> Self {
        self.extras.insert(key.into(), value.into());
        self
    }

    /// Adds a mesh whose positions are relative to `origin`. Meshes near each other are joined.
    pub fn add_mesh(&mut self, origin: DVec3, mesh: &'a Mesh) {
        if !mesh.is_empty() {
            self.meshes.push((origin, mesh));
        }
    }

    /// Adds a prop as a child node, with more `extras` than its own kind, model and id.
    pub fn add_prop(&mut self, prop: &'a Prop, extras: Extras) {
        self.props.push((prop, extras));
    }

    /// Adds a piece's mesh and props.
    pub fn add_piece(&mut self, piece: &'a Piece) {
        self.add_mesh(piece.origin(), piece.mesh());
        self.props.extend(piece.props().iter().map(|prop| (prop, Extras::new())));
    }

    /// Whether it has nothing to show.
    pub fn is_empty(&self) -> bool {
        self.meshes.is_empty() && self.props.is_empty()
    }
}
