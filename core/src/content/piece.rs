use std::sync::Arc;

use glam::DVec3;

use crate::{Bounds, Child, ChunkPos, Fingerprint, Mesh, Node, Prop, Serial};

/// Tells one [`Piece`] from all others in this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId(Serial);

/// What a piece stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The cheap likeness of a node that is not subdivided.
    StandIn,
    /// The props and loose meshes of a subdivided node.
    Scenery,
    /// A tile of ground, without the columns of chunks that edits have turned into solids.
    Terrain,
    /// One chunk of a structure's solid.
    Solid(ChunkPos),
}

/// Something to draw: a mesh and props that appear and vanish together. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Piece(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    id: PieceId,
    role: Role,
    node: Option<Node>,
    origin: DVec3,
    bounds: Bounds,
    mesh: Mesh,
    props: Vec<Prop>,
    /// Those that it furnishes, if it has no node.
    rooms: Box<[Node]>,
}

impl Piece {
    /// Scenery of one's own, to draw beside the world's. The mesh is relative to `origin`.
    pub fn new(origin: DVec3, mesh: Mesh, props: Vec<Prop>) -> Self {
        Self::of_node(Role::Scenery, None, origin, mesh, props)
    }

    /// The props of some rooms that are in no tree.
    #[doc(hidden)]
    pub fn furnishing(origin: DVec3, props: Vec<Prop>, rooms: impl Iterator<Item = Child>) -> Self {
        let mut piece = Self::new(origin, Mesh::default(), props);
        Arc::get_mut(&mut piece.0).expect("it is new").rooms = rooms.map(Node::apart).collect();
        piece
    }

    /// The rooms that it furnishes.
    #[doc(hidden)]
    pub fn rooms(&self) -> &[Node] {
        match &self.0.node {
            Some(node) if node.kind() == "room" => std::slice::from_ref(node),
            _ => &self.0.rooms,
        }
    }

    pub(crate) fn of_node(
        role: Role,
        node: Option<Node>,
        origin: DVec3,
        mut mesh: Mesh,
        mut props: Vec<Prop>,
    ) -> Self {
        mesh.shrink_to_fit();
        props.shrink_to_fit();
        let id = PieceId(Serial::next());
        let bounds =
            props.iter().fold(mesh.bounds().moved(origin), |all, prop| all.union(prop.reach()));
        Self(Arc::new(Shared {
            id,
            role,
            node,
            origin,
            bounds,
            mesh,
            props,
            rooms: Box::default(),
        }))
    }

    /// The id under which it is later hidden.
    pub fn id(&self) -> PieceId {
        self.0.id
    }

    /// What it stands for.
    pub fn role(&self) -> Role {
        self.0.role
    }

    /// The node that made it; for a solid, the node that began the structure. What users add has none.
    pub fn node(&self) -> Option<&Node> {
        self.0.node.as_ref()
    }

    /// The point in the world to which the mesh is relative.
    pub fn origin(&self) -> DVec3 {
        self.0.origin
    }

    /// A box in the world round the mesh and everywhere that the props can reach.
    pub fn bounds(&self) -> Bounds {
        self.0.bounds
    }

    /// Its triangles, which may be none.
    pub fn mesh(&self) -> &Mesh {
        &self.0.mesh
    }

    /// Its props, placed in the world.
    pub fn props(&self) -> &[Prop] {
        &self.0.props
    }

    /// How many triangles it draws, with each prop counted in full.
    pub fn triangle_count(&self) -> usize {
        let props = self.props().iter().map(|prop| prop.model().mesh());
        props.chain([self.mesh()]).map(Mesh::triangle_count).sum()
    }

    /// Whether there is nothing to draw.
    pub fn is_empty(&self) -> bool {
        self.mesh().is_empty() && self.props().is_empty()
    }

    /// The memory that it takes, without the models, which are shared.
    pub fn bytes(&self) -> usize {
        size_of::<Shared>() + self.mesh().bytes() + size_of_val(self.props())
    }

    /// A hash of what it shows and where.
    pub fn fingerprint(&self) -> Fingerprint {
        let mesh = Fingerprint::of_words(self.origin().to_array().map(f64::to_bits))
            .then(self.mesh().fingerprint());
        self.props().iter().fold(mesh, |all, prop| all.then(prop.fingerprint()))
    }
}
