use std::{any::Any, borrow::Cow, fmt, sync::Arc};

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::{Address, Bounds, Generator, Rng, mix};

/// What a parent says of a node: its kind, its bounds, and what it hands down.
#[derive(Clone)]
#[must_use]
pub struct Child {
    kind: Cow<'static, str>,
    bounds: Bounds,
    data: Option<Arc<dyn Any + Send + Sync>>,
    begins_structure: bool,
    size: Option<f64>,
    outline: Option<Arc<[DVec2]>>,
}

impl Child {
    /// A node of a kind, such as `building`. The bounds must hold all that it and its descendants
    /// will ever make, and should be tight, since they set how near an observer must come.
    pub fn new(kind: impl Into<Cow<'static, str>>, bounds: Bounds) -> Self {
        let (data, size, outline) = Default::default();
        Self { kind: kind.into(), bounds, data, begins_structure: false, size, outline }
    }

    /// Hands a value down, to be read with [`Node::data`].
    pub fn with_data(self, data: impl Any + Send + Sync) -> Self {
        Self { data: Some(Arc::new(data)), ..self }
    }

    /// Makes the node begin a solid of its own, to which its descendants add.
    ///
    /// Otherwise its edits join the structure of its nearest ancestor that has one, and begin one
    /// only if there is none. Structures should keep to separate volumes.
    pub fn structure(self) -> Self {
        Self { begins_structure: true, ..self }
    }

    /// Has it ranked as a cube of this side, where much of its bounds is rock or air over a slope.
    #[doc(hidden)]
    pub fn with_size(self, metres: f64) -> Self {
        Self { size: Some(metres), ..self }
    }

    /// Says where its walls are, as `(x, z)` points in the world. A room needs this if it does not
    /// fill its bounds, so that queries and light switches can tell it from its neighbours.
    pub fn with_outline(self, outline: impl IntoIterator<Item = DVec2>) -> Self {
        Self { outline: Some(outline.into_iter().collect()), ..self }
    }

    /// The bounds that it was given.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }
}

/// A place in the tree: a region, a block, a building, a room. Clones are cheap.
#[derive(Clone)]
pub struct Node(Arc<Shared>);

struct Shared {
    child: Child,
    address: Address,
    seed: u64,
}

impl Node {
    /// The node at the top of a generator's tree.
    pub fn root(generator: &dyn Generator) -> Self {
        Self(Arc::new(Shared {
            child: generator.root(),
            address: Address::root(),
            seed: generator.seed(),
        }))
    }

    /// A node that is in no generator's tree.
    pub(crate) fn apart(child: Child) -> Self {
        Self(Arc::new(Shared { child, address: Address::root(), seed: 0 }))
    }

    pub(crate) fn adopt(&self, index: u32, child: Child) -> Self {
        let (address, seed) = (self.address().child(index), mix(self.seed(), index.into()));
        Self(Arc::new(Shared { child, address, seed }))
    }

    pub(crate) fn as_child(&self) -> Child {
        self.0.child.clone()
    }

    /// What it is, such as `building` or `room`.
    pub fn kind(&self) -> &str {
        &self.0.child.kind
    }

    /// A box that holds all it will ever make.
    pub fn bounds(&self) -> Bounds {
        self.0.child.bounds
    }

    /// The `(x, z)` points that it was given as its outline, or else the corners of its bounds.
    pub fn outline(&self) -> Cow<'_, [DVec2]> {
        let corners = || [0, 1, 5, 4].map(|at| self.bounds().corners()[at].xz()).to_vec().into();
        self.0.child.outline.as_deref().map_or_else(corners, Cow::Borrowed)
    }

    /// Whether a point is within its bounds and its outline.
    pub fn holds(&self, point: DVec3) -> bool {
        let outline = self.outline();
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        let crosses = |&(&a, &b): &(&DVec2, &DVec2)| {
            let [a, b] = [a, b].map(|end| end - point.xz());
            (a.y > 0.0) != (b.y > 0.0) && (a.perp_dot(b) > 0.0) == (b.y > 0.0)
        };
        self.bounds().contains(point) && sides.filter(crosses).count() % 2 == 1
    }

    /// What distance is divided by to give its rank.
    #[doc(hidden)]
    pub fn size(&self) -> f64 {
        self.0.child.size.unwrap_or_else(|| self.bounds().scale())
    }

    /// Its path from the root.
    pub fn address(&self) -> &Address {
        &self.0.address
    }

    /// A hash of the world's seed and its address.
    pub fn seed(&self) -> u64 {
        self.0.seed
    }

    /// Random numbers from its seed.
    pub fn rng(&self) -> Rng {
        Rng::new(self.seed())
    }

    /// What its parent handed down, if that is a `T`.
    pub fn data<T: Any>(&self) -> Option<&T> {
        self.0.child.data.as_deref()?.downcast_ref()
    }

    /// Whether it was made with [`Child::structure`].
    pub fn begins_structure(&self) -> bool {
        self.0.child.begins_structure
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.address())
    }
}
