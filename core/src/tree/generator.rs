use std::sync::Arc;

use glam::DVec3;

use crate::{Bounds, Child, Node, Output, StandIn, WORLD_LIMIT};

/// Any error that a generator cares to give. It fails that node alone.
pub type GenerateError = Box<dyn std::error::Error + Send + Sync>;

/// Makes a world, one node at a time.
///
/// Every method must be a pure function of `self` and the node: they are called on any thread, in
/// any order, and again when an observer comes back. To replace one level of a world, wrap its
/// generator, answer for that [`Node::kind`] and pass the rest on.
pub trait Generator: Send + Sync + 'static {
    /// The node that holds everything.
    fn root(&self) -> Child;

    /// Subdivides a node into children, edits and props.
    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError>;

    /// Draws what shows until the node is subdivided. It is called for every child that
    /// [`generate`](Self::generate) emits, so it should be cheap. By default nothing shows.
    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        let _ = (node, out);
    }

    /// The seed from which every node's is hashed.
    fn seed(&self) -> u64 {
        0
    }

    /// Changes whenever the same seed would give different content. A save compares it to know
    /// when to use the structures that it stored.
    fn version(&self) -> u64 {
        0
    }

    /// One of the children that [`generate`](Self::generate) would emit, if that is much cheaper.
    #[doc(hidden)]
    fn child_alone(&self, node: &Node, index: usize) -> Option<Child> {
        let _ = (node, index);
        None
    }

    /// The generator for a save that began in format 1, if its ground would otherwise have moved.
    #[doc(hidden)]
    fn as_in_format_1(&self) -> Option<Arc<dyn Generator>> {
        None
    }
}

impl<G: Generator + ?Sized> Generator for Arc<G> {
    fn root(&self) -> Child {
        G::root(self)
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        G::generate(self, node, out)
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        G::stand_in(self, node, out);
    }

    fn seed(&self) -> u64 {
        G::seed(self)
    }

    fn version(&self) -> u64 {
        G::version(self)
    }

    fn child_alone(&self, node: &Node, index: usize) -> Option<Child> {
        G::child_alone(self, node, index)
    }

    fn as_in_format_1(&self) -> Option<Arc<dyn Generator>> {
        G::as_in_format_1(self)
    }
}

/// A world with nothing in it but what users add.
#[derive(Clone, Copy, Debug, Default)]
pub struct EmptyWorld;

impl Generator for EmptyWorld {
    fn root(&self) -> Child {
        Child::new("world", Bounds::around(DVec3::ZERO, WORLD_LIMIT))
    }

    fn generate(&self, _: &Node, _: &mut Output) -> Result<(), GenerateError> {
        Ok(())
    }
}
