//! Props as a simulator takes them: rigid parts with colliders, masses and joints.

use std::{collections::BTreeMap, sync::Arc};

use burgage_core::{
    Bounds, Fingerprint, Frame, Hull, JointKind, Mesh, MeshBuilder, Model, Motion, Prop,
};
use glam::DVec3;

use super::{Extras, SceneNode, boxes::boxes_of, extras_of, settling::settle};

/// The kilograms of a square metre of a door or a drawer's front.
const BOARD_MASS: f64 = 10.0;
const LIFT_MASS: f64 = 400.0;
/// What moves keeps this many metres from what it is fitted into, or it would jam.
pub(super) const PLAY: f64 = 0.004;
/// A door's leaf keeps this far from its jambs, its floor and its lintel.
const DOOR_PLAY: DVec3 = DVec3::new(0.025, 0.015, 0.0);
/// A lift's floor is thinned by this much, to clear its pit.
const LIFT_PLAY: f64 = 0.03;
/// What is lower is a rug, and is driven over.
const FLAT: f64 = 0.03;

/// The rigid parts of a model: what has no joint, and then each joint's.
pub(crate) struct Rig(Vec<(Mesh, Vec<Bounds>)>);

#[derive(Clone, Copy)]
pub(crate) enum Mobility {
    Fixed,
    Free,
    /// In the prop's frame. The range is in degrees or metres, and zero is shut.
    Jointed {
        kind: JointKind,
        pivot: DVec3,
        axis: DVec3,
        range: [f64; 2],
    },
}

/// One rigid part of a prop, in the prop's frame.
pub(crate) struct Part {
    pub boxes: Vec<Bounds>,
    pub kilograms: f64,
    pub mobility: Mobility,
}

pub(crate) struct Body<'a> {
    pub prop: &'a Prop,
    pub extras: Extras,
    rig: Arc<Rig>,
    /// Further parts hang from the first, which is then fixed.
    pub parts: Vec<Part>,
    /// The colliders of debris, in the prop's frame.
    pub hulls: Vec<Hull>,
}

/// A node as a simulator takes it.
pub(crate) struct Rigged<'a> {
    pub node: &'a SceneNode<'a>,
    /// Those of its solid and of its merged props.
    pub hulls: Vec<Hull>,
    pub bodies: Vec<Body<'a>>,
}

/// Remembers each model's parts.
#[derive(Default)]
pub(crate) struct Rigger(BTreeMap<Fingerprint, Arc<Rig>>);

impl Rig {
    fn of(model: &Model) -> Self {
        // What has no mass is a part of a building, such as a window, and stays shut.
        let joints = if model.kilograms().is_some() && model.skins().is_empty() {
            model.joints()
        } else {
            &[]
        };
        let owner = |at: usize| joints.iter().position(|joint| joint.triangles().contains(&at));
        let owners = Vec::from_iter((0..model.mesh().triangle_count()).map(owner));
        let (mut meshes, mut first) = (vec![MeshBuilder::default(); joints.len() + 1], 0);
        for run in owners.chunk_by(|a, b| a == b) {
            let mesh = &mut meshes[run[0].map_or(0, |joint| joint + 1)];
            mesh.append_part(model.mesh(), first..first + run.len(), Frame::WORLD);
            first += run.len();
        }
        let parts = meshes.into_iter().map(MeshBuilder::build).enumerate().map(|(part, mesh)| {
            let given =
                (part == 0 && !model.colliders().is_empty()).then(|| model.colliders().into());
            let boxes = match model.kilograms() {
                None => given,
                Some(_) => {
                    boxes_of(&mesh).or(given).or((!mesh.is_empty()).then(|| vec![mesh.bounds()]))
                }
            };
            (mesh, boxes.unwrap_or_default())
        });
        Self(parts.collect())
    }
}

impl Rigger {
    /// A node and all below it, each before its children. Unless things are to stay `fixed`, those
    /// that are light, stand on something and touch nothing else are free.
    pub fn rig<'a>(&mut self, top: &'a SceneNode<'a>, fixed: bool) -> Vec<Rigged<'a>> {
        let mut nodes = Vec::from_iter(top.nodes().into_iter().map(|node| self.rigged(node)));
        settle(&mut nodes, self.neighbours_of(top), fixed);
        nodes
    }

    /// The colliders of a node's neighbours.
    pub fn neighbours_of(&mut self, top: &SceneNode<'_>) -> Vec<Hull> {
        let mut all = Vec::new();
        for Rigged { hulls, bodies, .. } in top.neighbours.iter().map(|node| self.rigged(node)) {
            all.extend(hulls.into_iter().chain(bodies.iter().flat_map(Body::colliders)));
        }
        all
    }

    fn rigged<'a>(&mut self, node: &'a SceneNode<'a>) -> Rigged<'a> {
        let mut hulls = node.hulls.clone();
        let solid = node.merged.iter().filter(|prop| !prop.model().colliders().is_empty());
        solid.for_each(|prop| hulls.extend(self.body(prop, &Extras::new()).colliders()));
        let bodies = node.props.iter().map(|(prop, extras)| self.body(prop, extras));
        Rigged { node, hulls, bodies: bodies.collect() }
    }

    fn body<'a>(&mut self, prop: &'a Prop, more: &Extras) -> Body<'a> {
        let (model, scale, mut extras) = (prop.model(), prop.scale(), extras_of(prop));
        extras.extend(more.clone());
        let rig = self.0.entry(model.id()).or_insert_with(|| Arc::new(Rig::of(model))).clone();
        let mut parts = Vec::from_iter(rig.0.iter().map(|(_, boxes)| {
            let boxes = boxes.iter().map(|it| Bounds::new(it.min * scale, it.max * scale));
            let boxes = boxes.filter(|it| it.size().min_element() > 0.0).collect();
            Part { boxes, kilograms: model.kilograms().unwrap_or(1.0), mobility: Mobility::Fixed }
        }));
        let travel = |kind, pivot, axis, limit: f64| Mobility::Jointed {
            kind,
            pivot,
            axis,
            range: [limit.min(0.0), limit.max(0.0)],
        };
        for (part, joint) in parts.iter_mut().skip(1).zip(model.joints()) {
            let stretch = if joint.kind() == JointKind::Slide {
                (joint.axis() * scale).length()
            } else {
                1.0
            };
            let mobility =
                travel(joint.kind(), joint.pivot() * scale, joint.axis(), joint.limit() * stretch);
            part.fit(mobility, DVec3::splat(PLAY));
        }
        let fronts = parts[1..].iter().map(|part| part.kilograms).sum::<f64>();
        let (main, mut hulls) = (&mut parts[0], Vec::new());
        main.kilograms -= fronts.min(main.kilograms / 2.0);
        match prop.motion() {
            &Motion::Hinged(degrees) => {
                // On its face, so that the open leaf lies beside its jamb and not in it.
                let hinge =
                    DVec3::Z * (main.bounds().size().z / 2.0 + PLAY).copysign(-f64::from(degrees));
                main.fit(travel(JointKind::Hinge, hinge, DVec3::Y, degrees.into()), DOOR_PLAY);
            }
            Motion::Lift(stops) => {
                let [low, high] =
                    [stops.first(), stops.last()].map(|it| it.map_or(0.0, |&it| f64::from(it)));
                let (kind, range) = (JointKind::Slide, [low.min(0.0), high.max(0.0)]);
                main.fit(
                    Mobility::Jointed { kind, pivot: DVec3::ZERO, axis: DVec3::Y, range },
                    DVec3::ZERO,
                );
                main.boxes
                    .iter_mut()
                    .filter(|it| it.min.y < -2.0 * LIFT_PLAY)
                    .for_each(|it| it.min.y += LIFT_PLAY);
                main.kilograms = LIFT_MASS;
            }
            &Motion::Loose(kilograms) => main.kilograms = kilograms.into(),
            Motion::Debris(debris) => {
                let corners =
                    |hull: &Vec<glam::Vec3>| Vec::from_iter(hull.iter().map(|it| it.as_dvec3()));
                hulls.extend(
                    debris.hulls().iter().filter_map(|it| Hull::round(DVec3::ZERO, &corners(it))),
                );
                (main.boxes, main.kilograms) = (Vec::new(), debris.kilograms());
            }
            _ if model.bounds().max.y < FLAT && model.bounds().size().x > 0.5 => main.boxes.clear(),
            _ => {}
        }
        // A part that hangs from one that moves would need a tree of joints.
        if !matches!(parts[0].mobility, Mobility::Fixed) {
            parts.iter_mut().skip(1).for_each(|part| part.mobility = Mobility::Fixed);
        }
        Body { prop, extras, rig, parts, hulls }
    }
}

impl Part {
    /// Gives it a joint, and some play on each side. With nothing to collide or no way to go, it stays.
    fn fit(&mut self, mobility: Mobility, play: DVec3) {
        if self.boxes.is_empty()
            || matches!(mobility, Mobility::Jointed { range, .. } if range[0] == range[1])
        {
            return;
        }
        let size = self.bounds().size();
        self.kilograms = (BOARD_MASS * size.element_product() / size.min_element()).max(0.2);
        self.mobility = mobility;
        for bounds in &mut self.boxes {
            let play = play.min(bounds.size() / 4.0);
            *bounds = Bounds::new(bounds.min + play, bounds.max - play);
        }
    }

    pub fn bounds(&self) -> Bounds {
        self.boxes.iter().fold(Bounds::EMPTY, |all, &one| all.union(one))
    }
}

impl Body<'_> {
    pub fn mesh(&self, part: usize) -> &Mesh {
        &self.rig.0[part].0
    }

    /// The boxes of all its parts, shut, in the world.
    pub fn colliders(&self) -> impl Iterator<Item = Hull> {
        self.parts
            .iter()
            .flat_map(|part| &part.boxes)
            .map(|&it| Hull::cuboid(self.prop.frame(), it))
    }
}
