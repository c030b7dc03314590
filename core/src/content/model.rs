use std::{fmt, ops::Range, sync::Arc};

use glam::DVec3;

use crate::{Bounds, Fingerprint, Frame, Joint, Mesh, MeshBuilder, Skin};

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
    kilograms: Option<f64>,
    joints: Vec<Joint>,
    skins: Vec<Skin>,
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

    /// Gives it a mass.
    pub fn kilograms(self, kilograms: f64) -> Self {
        Self { kilograms: Some(kilograms), ..self }
    }

    /// Lets a part of it open. A joint whose triangles the mesh lacks is left out.
    pub fn joint(mut self, joint: Joint) -> Self {
        self.joints.extend(self.has(joint.triangles()).then_some(joint));
        self
    }

    /// Puts a picture on a part of it. A skin whose triangles the mesh lacks is left out.
    pub fn skin(mut self, skin: Skin) -> Self {
        self.skins.extend(self.has(skin.triangles()).then_some(skin));
        self
    }

    fn has(&self, triangles: Range<usize>) -> bool {
        !triangles.is_empty() && triangles.end <= self.mesh.triangle_count()
    }

    /// The finished model.
    pub fn build(self) -> Model {
        let boxes = self.colliders.iter().flat_map(|b| [b.min, b.max]).flat_map(|p| p.to_array());
        let id = Fingerprint::of_bytes(self.name.as_bytes())
            .then(self.mesh.fingerprint())
            .then(Fingerprint::of_words(boxes.map(f64::to_bits)));
        let ends = |range: Range<usize>| [range.start as u64, range.end as u64];
        let joints = self.joints.iter().map(|joint| {
            let numbers = [joint.pivot(), joint.axis() * joint.limit()].map(|it| it.to_array());
            let numbers = numbers.into_iter().flatten().map(f64::to_bits);
            Fingerprint::of_words(numbers.chain(ends(joint.triangles())))
        });
        let skins = self.skins.iter().map(|skin| {
            let uvs = self.mesh.uvs().as_flattened().iter().map(|uv| u64::from(uv.to_bits()));
            skin.id().then(Fingerprint::of_words(uvs.chain(ends(skin.triangles()))))
        });
        let mass = self.kilograms.map(|kilograms| Fingerprint::of_words([kilograms.to_bits()]));
        let id = joints.chain(skins).chain(mass).fold(id, Fingerprint::then);
        let bounds = self.colliders.iter().fold(self.mesh.bounds(), |all, &one| all.union(one));
        Model(Arc::new(Shared { parts: self, bounds, id }))
    }
}

impl Model {
    /// Begins a model. By custom it stands on its origin and faces +Z.
    pub fn builder(name: impl Into<String>, mesh: Mesh) -> ModelBuilder {
        let (colliders, light, kilograms, joints, skins) = Default::default();
        ModelBuilder { name: name.into(), mesh, colliders, light, kilograms, joints, skins }
    }

    /// Its mass, if it has been given one.
    pub fn kilograms(&self) -> Option<f64> {
        self.0.parts.kilograms
    }

    /// Its parts that open.
    pub fn joints(&self) -> &[Joint] {
        &self.0.parts.joints
    }

    /// Its pictures.
    pub fn skins(&self) -> &[Skin] {
        &self.0.parts.skins
    }

    /// Its likeness with each joint open by a share from 0 to 1, given the joint's number. That
    /// has the same name and colliders, and no joints.
    #[must_use]
    pub fn opened(&self, share: impl Fn(usize) -> f64) -> Self {
        let (mut mesh, whole) = (MeshBuilder::default(), self.mesh());
        let joint_of = |at: usize| self.joints().iter().position(|it| it.triangles().contains(&at));
        let joints = Vec::from_iter((0..whole.triangle_count()).map(joint_of));
        for run in joints.chunk_by(|a, b| a == b) {
            let frame = run[0].map_or(Frame::WORLD, |at| self.joints()[at].frame(share(at)));
            let first = mesh.triangle_count();
            mesh.append_part(whole, first..first + run.len(), frame);
        }
        ModelBuilder { mesh: mesh.build(), joints: Vec::new(), ..self.0.parts.clone() }.build()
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
