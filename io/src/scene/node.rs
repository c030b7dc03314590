use std::borrow::Cow;

use burgage_core::{Hull, Light, Mesh, MeshBuilder, Motion, Piece, Prop};
use glam::DVec3;

/// What a file says of a node beside its shape.
pub type Extras = serde_json::Map<String, serde_json::Value>;

/// Another name for a [`SceneNode`].
pub type GlbNode<'a> = SceneNode<'a>;

/// A named part of a scene, such as a building or a floor, in world coordinates.
#[derive(Clone, Debug)]
#[must_use]
pub struct SceneNode<'a> {
    pub(crate) name: String,
    pub(crate) origin: DVec3,
    pub(crate) extras: Extras,
    pub(crate) meshes: Vec<(DVec3, Cow<'a, Mesh>)>,
    pub(crate) hulls: Vec<Hull>,
    pub(crate) props: Vec<(&'a Prop, Extras)>,
    /// Props that have no nodes of their own.
    pub(crate) merged: Vec<&'a Prop>,
    pub(crate) children: Vec<Self>,
    /// What is written under other top nodes, and bears or blocks what is in this one.
    pub(crate) neighbours: Vec<Self>,
}

impl<'a> SceneNode<'a> {
    /// An empty node, whose pivot in the world is `origin`.
    pub fn new(name: impl Into<String>, origin: DVec3) -> Self {
        let (extras, meshes, hulls, props, merged, children, neighbours) = Default::default();
        Self {
            name: name.into(),
            origin,
            extras,
            meshes,
            hulls,
            props,
            merged,
            children,
            neighbours,
        }
    }

    /// Adds an entry to its `extras`.
    pub fn with_extra(mut self, key: &str, value: impl Into<serde_json::Value>) -> Self {
        self.extras.insert(key.into(), value.into());
        self
    }

    /// Adds a mesh whose positions are relative to `origin`. Meshes near each other are joined.
    pub fn add_mesh(&mut self, origin: DVec3, mesh: &'a Mesh) {
        self.meshes.extend((!mesh.is_empty()).then_some((origin, Cow::Borrowed(mesh))));
    }

    /// Adds fixed colliders, for the formats that have physics.
    pub fn add_hulls(&mut self, hulls: impl IntoIterator<Item = Hull>) {
        self.hulls.extend(hulls);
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

    /// Adds a node under it, unless that is empty.
    pub fn add_child(&mut self, child: Self) {
        self.children.extend((!child.is_empty()).then_some(child));
    }

    /// Whether it has nothing to show.
    pub fn is_empty(&self) -> bool {
        self.meshes.is_empty()
            && self.hulls.is_empty()
            && self.props.is_empty()
            && self.merged.is_empty()
            && self.children.is_empty()
    }

    /// Itself and all below it, each before its children.
    pub(crate) fn nodes(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children.iter().flat_map(Self::nodes)).collect()
    }

    /// Some props as one mesh, relative to its pivot.
    pub(crate) fn mesh_of(&self, props: &[&Prop]) -> Mesh {
        let mut mesh = MeshBuilder::new(self.origin);
        props.iter().for_each(|prop| mesh.append_prop(prop));
        mesh.build()
    }

    /// Its lamps, merged or not, each with its light in the world.
    pub(crate) fn lamps(&self) -> impl Iterator<Item = (&Prop, Light)> {
        let props = self.props.iter().map(|(prop, _)| *prop).chain(self.merged.iter().copied());
        props.filter_map(|prop| {
            let mut light = prop.model().light()?;
            light.position = prop.frame().to_world(light.position * prop.scale());
            Some((prop, light))
        })
    }
}

/// What every file says of a prop.
pub(crate) fn extras_of(prop: &Prop) -> Extras {
    let (kind, motion) = match prop.motion() {
        Motion::Hinged(degrees) => ("door", Some(("opens_by", (*degrees).into()))),
        Motion::Lift(stops) => ("lift", Some(("stops", stops.to_vec().into()))),
        Motion::Loose(kilograms) => ("body", Some(("kilograms", (*kilograms).into()))),
        Motion::Debris(debris) => ("body", Some(("kilograms", debris.kilograms().into()))),
        _ => ("prop", None),
    };
    let own = [
        ("kind", kind.into()),
        ("model", prop.model().name().into()),
        ("id", prop.id().to_string().into()),
    ];
    own.into_iter().chain(motion).map(|(key, value)| (key.into(), value)).collect()
}
