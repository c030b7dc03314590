use std::collections::BTreeMap;

use burgage_core::{Bounds, Fingerprint, MeshBuilder, Model, Prop};
use glam::{DVec3, Vec2, Vec3};
use parking_lot::Mutex;

/// Users' models, by the names that they stand for.
#[derive(Debug, Default)]
pub(crate) struct Replacements {
    models: BTreeMap<String, Model>,
    /// Each fitted to a built-in model, by that one's id.
    fitted: Mutex<BTreeMap<Fingerprint, Model>>,
}

impl PartialEq for Replacements {
    fn eq(&self, other: &Self) -> bool {
        self.models == other.models
    }
}

impl Replacements {
    pub fn new(models: BTreeMap<String, Model>) -> Self {
        Self { models, fitted: Mutex::default() }
    }

    pub fn ids(&self) -> impl Iterator<Item = Fingerprint> {
        self.models.values().map(Model::id)
    }

    /// The user's model of this name at its own size, or else the built-in one.
    pub fn named(&self, name: &str) -> Option<&Model> {
        self.models.get(name).or_else(|| crate::models::named(name))
    }

    /// Puts the user's models in place of the built-in ones of the same names.
    pub fn apply(&self, props: &mut [Prop]) {
        for prop in props.iter_mut().filter(|_| !self.models.is_empty()) {
            let original = prop.model();
            if let Some(own) = self.models.get(original.name()).filter(|own| *own != original) {
                let fitted = self
                    .fitted
                    .lock()
                    .entry(original.id())
                    .or_insert_with(|| fit(own, original))
                    .clone();
                *prop = prop.clone().with_model(&fitted);
            }
        }
    }
}

/// Scales a model evenly into another's box and gives it the other's colliders and lamp, so that
/// whatever was true of the ways round the other stays true.
fn fit(own: &Model, original: &Model) -> Model {
    let (from, to) = (own.mesh().bounds(), original.mesh().bounds());
    let scale =
        (to.size().max(DVec3::splat(0.01)) / from.size().max(DVec3::splat(1e-9))).min_element();
    let foot = |bounds: Bounds| bounds.centre().with_y(bounds.min.y);
    let (source, mut mesh) = (own.mesh(), MeshBuilder::default());
    for (index, &position) in source.positions().iter().enumerate() {
        let point = foot(to) + (Vec3::from(position).as_dvec3() - foot(from)) * scale;
        let (normal, uv) = (Vec3::from(source.normals()[index]), Vec2::from(source.uvs()[index]));
        mesh.vertex(point, normal.as_dvec3(), uv.as_dvec2(), source.materials()[index]);
    }
    source.indices().as_chunks().0.iter().for_each(|&corners| mesh.triangle(corners));
    let mut model = Model::builder(original.name(), mesh.build());
    if let Some(light) = original.light() {
        model = model.light(light.position, light.colour, light.range);
    }
    original.colliders().iter().fold(model, |model, &collider| model.collider(collider)).build()
}
