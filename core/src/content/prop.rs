use std::{fmt, sync::Arc};

use glam::{DQuat, DVec3, Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::{Address, Bounds, Debris, Fingerprint, Frame, Model};

/// Names one prop for good, whether or not it is loaded.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PropId {
    /// The prop that a node emitted in this place of its sequence.
    Generated(Address, u32),
    /// A prop that a user placed under a number of their choice.
    Placed(u64),
    /// A part that broke off, or a prop that fell with one.
    Debris(u64),
}

impl fmt::Display for PropId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Generated(address, index) => write!(f, "{address}#{index}"),
            Self::Placed(number) => write!(f, "#{number}"),
            Self::Debris(number) => write!(f, "debris#{number:x}"),
        }
    }
}

/// How a prop can move.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Motion {
    /// It stays where it is.
    #[default]
    Fixed,
    /// A door leaf, placed shut. It opens by this many degrees, right-handed about its own Y axis.
    Hinged(f32),
    /// A lift's car. It stops at these heights above its position, lowest first.
    Lift(Arc<[f32]>),
    /// A body of this many kilograms.
    Loose(f32),
    /// Solid that broke off, placed where it did so. A simulation lets it fall, and alone knows
    /// where it is; the world's rays, cuts and colliders pass it by.
    Debris(Arc<Debris>),
    /// It moves with the [`Debris`] that lists it, and is passed by in the same way.
    Carried,
}

/// A [`Model`] in a place. Props are drawn instanced and stay out of the solids.
#[derive(Clone, Debug, PartialEq)]
pub struct Prop {
    id: PropId,
    model: Model,
    position: DVec3,
    rotation: [f32; 4],
    scale: Vec3,
    tint: u32,
    indoors: bool,
    motion: Motion,
}

impl Prop {
    /// A model in a frame. It gets its id when it is emitted or placed.
    pub fn new(model: &Model, frame: Frame) -> Self {
        Self {
            id: PropId::Placed(0),
            model: model.clone(),
            position: frame.origin(),
            rotation: frame.rotation().as_quat().to_array(),
            scale: Vec3::ONE,
            tint: 0xff_ffff,
            indoors: false,
            motion: Motion::Fixed,
        }
    }

    /// Stretches the model along its own axes, by factors above zero.
    #[must_use]
    pub fn with_scale(self, scale: DVec3) -> Self {
        Self { scale: scale.as_vec3(), ..self }
    }

    /// Multiplies the model's colours by an sRGB colour, `0xRRGGBB`.
    #[must_use]
    pub fn with_tint(self, tint: u32) -> Self {
        Self { tint, ..self }
    }

    /// Lets it move.
    #[must_use]
    pub fn with_motion(self, motion: Motion) -> Self {
        Self { motion, ..self }
    }

    /// The same prop in another frame.
    #[must_use]
    pub fn with_frame(self, frame: Frame) -> Self {
        Self { position: frame.origin(), rotation: frame.rotation().as_quat().to_array(), ..self }
    }

    /// Another model in the same place.
    #[must_use]
    pub fn with_model(self, model: &Model) -> Self {
        Self { model: model.clone(), ..self }
    }

    /// The same prop under another id.
    #[must_use]
    pub fn with_id(self, id: PropId) -> Self {
        Self { id, ..self }
    }

    /// Lights it as the inside of a room.
    #[must_use]
    pub fn indoors(self) -> Self {
        Self { indoors: true, ..self }
    }

    /// Its lasting name.
    pub fn id(&self) -> &PropId {
        &self.id
    }

    /// What it looks like.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Where the model's origin lies in the world.
    pub fn position(&self) -> DVec3 {
        self.position
    }

    /// How the model is turned.
    pub fn rotation(&self) -> DQuat {
        Quat::from_array(self.rotation).as_dquat()
    }

    /// Its position and rotation together.
    pub fn frame(&self) -> Frame {
        Frame::at(self.position).with_tilt(self.rotation())
    }

    /// How the model is stretched, before it is turned.
    pub fn scale(&self) -> DVec3 {
        self.scale.as_dvec3()
    }

    /// What the model's colours are multiplied by.
    pub fn tint(&self) -> u32 {
        self.tint
    }

    /// Whether it is lit as the inside of a room.
    pub fn is_indoors(&self) -> bool {
        self.indoors
    }

    /// How it can move.
    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    /// What it is made of and carries, if it is debris.
    pub fn debris(&self) -> Option<&Debris> {
        if let Motion::Debris(debris) = &self.motion { Some(debris) } else { None }
    }

    /// Whether it is debris or is carried by some, and so is no longer where it was placed.
    pub fn has_fallen(&self) -> bool {
        matches!(self.motion, Motion::Debris(_) | Motion::Carried)
    }

    /// Whether it has colliders where it was placed.
    pub(crate) fn is_in_the_way(&self) -> bool {
        !self.model.colliders().is_empty() && !self.has_fallen()
    }

    /// A box round it in the world, at rest.
    pub fn bounds(&self) -> Bounds {
        let local = self.model.bounds();
        if local.is_empty() {
            return Bounds::around(self.position, 0.0);
        }
        let axes = glam::DMat3::from_quat(self.rotation());
        let centre = self.position + axes * (local.centre() * self.scale());
        let half = axes.abs() * (local.size() * self.scale() * 0.5);
        Bounds::new(centre - half, centre + half)
    }

    /// A box round everywhere that its hinge or lift can take it.
    pub fn reach(&self) -> Bounds {
        let rest = self.bounds();
        match &self.motion {
            Motion::Hinged(_) => rest.grown(rest.size().with_y(0.0).length()),
            Motion::Lift(stops) => stops
                .iter()
                .fold(rest, |all, &stop| all.union(rest.moved(DVec3::Y * f64::from(stop)))),
            _ => rest,
        }
    }

    /// A hash of its model and placing.
    pub fn fingerprint(&self) -> Fingerprint {
        let pose = self.rotation.into_iter().chain(self.scale.to_array()).map(f32::to_bits);
        let words = pose
            .chain([self.tint])
            .map(u64::from)
            .chain(self.position.to_array().map(f64::to_bits));
        self.model.id().then(Fingerprint::of_words(words))
    }
}
