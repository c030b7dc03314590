use std::{fmt, sync::Arc};

use glam::DVec3;

use crate::{Bounds, Fingerprint, Mesh};

/// A mesh that is built once and placed many times, as [`Prop`](crate::Prop)s. Clones are cheap.
#[derive(Clone)]
pub struct Model(Arc<Shared>);

struct Shared {
    parts: ModelBuilder,
    bounds: Bounds,
    id: Fingerprint,
}

/// The parts of a [`Model`].
#[derive(Clone, Debug)]
#[must_use]
pub struct ModelBuilder {
    name: String,
    mesh: Mesh,
    colliders: Vec<Bounds>,
    light: Option<Light>,
}

/// A lamp within a model.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Light {
    /// Where it shines from, in the model's frame.
    pub position: DVec3,
    /// Its sRGB colour, as `0xRRGGBB`.
    pub colour: u32,
    /// How far it reaches, in metres.
    pub range: f64,
}

impl ModelBuilder {
    /// Adds a box that bodies cannot pass through. A model with none is only drawn.
    pub fn collider(mut self, local: Bounds) -> Self {
        self.colliders.push(local);
        self
    }

    /// Makes it a lamp.
    pub fn light(mut self, position: DVec3, colour: u32, range: f64) -> Self {
        self.light = Some(Light { position, colour, range });
        self
    }

    /// The finished model.
    pub fn build(self) -> Model {
        let boxes = self.colliders.iter().flat_map(|b| [b.min, b.max]).flat_map(|p| p.to_array());
        let id = Fingerprint::of_bytes(self.name.as_bytes())
            .then(self.mesh.fingerprint())
            .then(Fingerprint::of_words(boxes.map(f64::to_bits)));
        let bounds = self.colliders.iter().fold(self.mesh.bounds(), |all, &one| all.union(one));
        Model(Arc::new(Shared { parts: self, bounds, id }))
    }
}

impl Model {
    /// Begins a model. By custom it stands on its origin and faces +Z.
    pub fn builder(name: impl Into<String>, mesh: Mesh) -> ModelBuilder {
        ModelBuilder { name: name.into(), mesh, colliders: Vec::new(), light: None }
    }

    /// What it is, such as `armchair`. Variants may share a name.
    pub fn name(&self) -> &str {
        &self.0.parts.name
    }

    /// A hash of its content, by which to cache what is made from it.
    pub fn id(&self) -> Fingerprint {
        self.0.id
    }

    /// Its triangles.
    pub fn mesh(&self) -> &Mesh {
        &self.0.parts.mesh
    }

    /// The boxes that bodies cannot pass through, in its own frame.
    pub fn colliders(&self) -> &[Bounds] {
        &self.0.parts.colliders
    }

    /// Its lamp, if it has one.
    pub fn light(&self) -> Option<Light> {
        self.0.parts.light
    }

    /// The box round its mesh and colliders, in its own frame.
    pub fn bounds(&self) -> Bounds {
        self.0.bounds
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Model({} {})", self.name(), self.id())
    }
}
