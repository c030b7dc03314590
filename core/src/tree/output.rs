use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::{
    Address, Bounds, Child, Edit, Generator, HeightField, MeshBuilder, Node, Piece, Prop, PropId,
    Role, content::Terrain,
};

/// How far past its node's bounds a thing may reach, for the sake of rounding.
const TOLERANCE: f64 = 0.01;

/// The same for a prop's origin, which may be sunk in the ground or set in a wall.
const PROP_TOLERANCE: f64 = 0.5;

/// Subdivision that never ends is stopped here.
const MAX_DEPTH: usize = 96;

/// A node that could not be subdivided. It keeps its stand-in, and the rest of the world carries on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind} {address}: {message}")]
pub struct NodeError {
    address: Address,
    kind: String,
    message: String,
}

impl NodeError {
    pub(crate) fn new(node: &Node, message: impl ToString) -> Self {
        Self {
            address: node.address().clone(),
            kind: node.kind().into(),
            message: message.to_string(),
        }
    }

    /// The node that failed.
    pub fn address(&self) -> &Address {
        &self.address
    }

    /// What went wrong.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// What a node is subdivided into. All of it is in world coordinates and within the node's bounds.
#[derive(Debug)]
pub struct Output {
    pub(crate) node: Node,
    pub(crate) children: Vec<Node>,
    pub(crate) edits: Vec<Edit>,
    pub(crate) props: Vec<Prop>,
    props_emitted: u32,
    pub(crate) terrain: Option<Terrain>,
    height_field: Option<HeightField>,
    pub(crate) mesh: MeshBuilder,
}

impl Output {
    /// Subdivides one node on this thread. A generator's panic becomes an error.
    pub fn of(generator: &dyn Generator, node: &Node) -> Result<Self, NodeError> {
        let mut out = Self {
            node: node.clone(),
            children: Vec::new(),
            edits: Vec::new(),
            props: Vec::new(),
            props_emitted: 0,
            terrain: None,
            height_field: None,
            mesh: MeshBuilder::new(node.bounds().centre().round()),
        };
        guarded(node, || generator.generate(node, &mut out))?
            .map_err(|error| NodeError::new(node, error))?;
        out.check().map_err(|message| NodeError::new(node, message))?;
        Ok(out)
    }

    /// Adds a child, whose address ends in its place in this sequence.
    pub fn child(&mut self, child: Child) {
        self.children.push(self.node.adopt(self.children.len() as u32, child));
    }

    /// Adds an edit to the node's structure. Edits apply in order, after those of its ancestors.
    pub fn edit(&mut self, edit: Edit) {
        self.edits.push(edit);
    }

    /// Adds a prop, whose id is the node's address and its place in this sequence.
    pub fn prop(&mut self, prop: Prop) {
        let id = PropId::Generated(self.node.address().clone(), self.props_emitted);
        self.props_emitted += 1;
        self.props.push(prop.with_id(id));
    }

    /// Sets the node's tile of ground, which can be stood on and dug.
    pub fn terrain(&mut self, field: HeightField) {
        (self.terrain, self.height_field) = (Some((&field).into()), Some(field));
    }

    /// As [`terrain`](Self::terrain), for a tile that is no grid. One with no triangles is none.
    #[doc(hidden)]
    pub fn set_ground(&mut self, terrain: Terrain) {
        self.terrain = Some(terrain).filter(|terrain| !terrain.triangles().is_empty());
        self.height_field = None;
    }

    /// The tile of ground, however it was set.
    #[doc(hidden)]
    pub fn ground(&self) -> Option<&Terrain> {
        self.terrain.as_ref()
    }

    /// Triangles that are only drawn, such as water. Nothing collides with them or cuts them.
    pub fn mesh(&mut self) -> &mut MeshBuilder {
        &mut self.mesh
    }

    /// Drops the children so far that `keep` refuses. Those after them move up, and so get other
    /// addresses and seeds.
    pub fn retain_children(&mut self, keep: impl FnMut(&Node) -> bool) {
        let kept: Vec<_> = self.children.drain(..).filter(keep).collect();
        kept.iter().for_each(|node| self.child(node.as_child()));
    }

    /// The edits so far, for a generator that wraps another to change.
    pub fn edits_mut(&mut self) -> &mut Vec<Edit> {
        &mut self.edits
    }

    /// The props so far, for a generator that wraps another to change. Removing one leaves the
    /// others their ids.
    pub fn props_mut(&mut self) -> &mut Vec<Prop> {
        &mut self.props
    }

    /// The children so far.
    pub fn children(&self) -> &[Node] {
        &self.children
    }

    /// The edits so far.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// The props so far.
    pub fn props(&self) -> &[Prop] {
        &self.props
    }

    /// The tile of ground, if one was set and it is a grid. Ground with streets on it is not.
    pub fn height_field(&self) -> Option<&HeightField> {
        self.height_field.as_ref()
    }

    fn check(&self) -> Result<(), String> {
        if self.node.address().depth() >= MAX_DEPTH && !self.children.is_empty() {
            return Err(format!(
                "it has children below level {MAX_DEPTH}; does the subdivision ever end?"
            ));
        }
        self.check_within("child", TOLERANCE, self.children.iter().map(Node::bounds))?;
        self.check_within("edit", TOLERANCE, self.edits.iter().map(|edit| edit.shape().bounds()))?;
        self.check_within(
            "prop",
            PROP_TOLERANCE,
            self.props.iter().map(|prop| Bounds::around(prop.position(), 0.0)),
        )?;
        self.check_within("height field", TOLERANCE, self.terrain.iter().map(Terrain::bounds))
    }

    fn check_within(
        &self,
        what: &str,
        tolerance: f64,
        boxes: impl Iterator<Item = Bounds>,
    ) -> Result<(), String> {
        let own = self.node.bounds();
        match boxes.enumerate().find(|(_, b)| b.is_empty() || !own.grown(tolerance).encloses(*b)) {
            Some((index, Bounds { min, max })) => Err(format!(
                "{what} {index} ({min:.3} to {max:.3}) is not within the node's bounds ({:.3} to {:.3})",
                own.min, own.max
            )),
            None => Ok(()),
        }
    }
}

/// The cheap likeness of a node, in world coordinates.
#[derive(Debug)]
pub struct StandIn {
    mesh: MeshBuilder,
    props: Vec<Prop>,
}

impl StandIn {
    /// Draws one node's stand-in on this thread. A generator's panic becomes an error.
    pub fn of(generator: &dyn Generator, node: &Node) -> Result<Piece, NodeError> {
        let origin = node.bounds().centre().round();
        let mut out = Self { mesh: MeshBuilder::new(origin), props: Vec::new() };
        guarded(node, || generator.stand_in(node, &mut out))?;
        Ok(Piece::of_node(Role::StandIn, Some(node.clone()), origin, out.mesh.build(), out.props))
    }

    /// Its triangles.
    pub fn mesh(&mut self) -> &mut MeshBuilder {
        &mut self.mesh
    }

    /// Adds a prop that is only drawn.
    pub fn prop(&mut self, prop: Prop) {
        self.props.push(prop);
    }
}

/// Runs work for a node, and turns a panic into that node's error.
pub(crate) fn guarded<T>(node: &Node, work: impl FnOnce() -> T) -> Result<T, NodeError> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        NodeError::new(node, format!("panicked: {}", text.unwrap_or("no message")))
    })
}
