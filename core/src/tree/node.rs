use std::{any::Any, borrow::Cow, fmt, sync::Arc};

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
}

impl Child {
    /// A node of a kind, such as `building`. The bounds must hold all that it and its descendants
    /// will ever make, and should be tight, since they set how near an observer must come.
    pub fn new(kind: impl Into<Cow<'static, str>>, bounds: Bounds) -> Self {
        Self { kind: kind.into(), bounds, data: None, begins_structure: false, size: None }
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
