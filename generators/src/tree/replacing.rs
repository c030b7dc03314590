//! A generator with one of its levels replaced.

use std::{fmt, ops::Deref};

use burgage_core::{Child, GenerateError, Generator, Node, Output, StandIn, mix};

type Generate<G> = dyn Fn(&G, &Node, &mut Output) -> Result<(), GenerateError> + Send + Sync;
type Draw<G> = dyn Fn(&G, &Node, &mut StandIn) + Send + Sync;

/// A generator whose nodes of one kind are made by a function of one's own.
///
/// All else is the inner generator's: its other nodes, its seed, its version and, through
/// [`Deref`], its queries.
///
/// ```
/// # use burgage_core::{glam::DVec2, *};
/// # use burgage_generators::{City, Replacing, node_kind};
/// // Blocks without their buildings.
/// let city = Replacing::new(City::new(7), node_kind::BLOCK, |city, node, out| {
///     city.generate(node, out)?;
///     out.retain_children(|child| child.kind() != node_kind::BUILDING);
///     Ok(())
/// })
/// .with_version(1);
/// assert_eq!(city.street_near(DVec2::ZERO), City::new(7).street_near(DVec2::ZERO));
/// ```
pub struct Replacing<G> {
    inner: G,
    kind: String,
    generate: Box<Generate<G>>,
    draw: Box<Draw<G>>,
    version: Option<u64>,
}

impl<G: Generator> Replacing<G> {
    /// The function is given the inner generator too, so that it can add to what that makes.
    pub fn new(
        inner: G,
        kind: &str,
        generate: impl Fn(&G, &Node, &mut Output) -> Result<(), GenerateError> + Send + Sync + 'static,
    ) -> Self {
        let (generate, draw) = (Box::new(generate), Box::new(G::stand_in));
        Self { inner, kind: kind.into(), generate, draw, version: None }
    }

    /// Draws those nodes' stand-ins too. Without this they look as they did from afar.
    #[must_use]
    pub fn with_stand_in(
        self,
        draw: impl Fn(&G, &Node, &mut StandIn) + Send + Sync + 'static,
    ) -> Self {
        Self { draw: Box::new(draw), ..self }
    }

    /// Mixes a number into the inner generator's [`version`](Generator::version). Change it
    /// with the function, and saves keep the buildings that were edited before.
    #[must_use]
    pub fn with_version(self, version: u64) -> Self {
        Self { version: Some(version), ..self }
    }
}

impl<G: Generator> Generator for Replacing<G> {
    fn root(&self) -> Child {
        self.inner.root()
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        if node.kind() == self.kind {
            (self.generate)(&self.inner, node, out)
        } else {
            self.inner.generate(node, out)
        }
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        if node.kind() == self.kind {
            (self.draw)(&self.inner, node, out)
        } else {
            self.inner.stand_in(node, out)
        }
    }

    fn seed(&self) -> u64 {
        self.inner.seed()
    }

    fn version(&self) -> u64 {
        self.version.into_iter().fold(self.inner.version(), mix)
    }
}

impl<G> Deref for Replacing<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.inner
    }
}

impl<G: fmt::Debug> fmt::Debug for Replacing<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Replacing({} in {:?})", self.kind, self.inner)
    }
}
