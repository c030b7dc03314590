//! Crates, balls, loose props and debris.
//!
//! A body's state is plain data, copied out of Rapier after each tick. Freezing, fingerprints and
//! saves work on that alone.

mod debris;
mod dynamics;
mod looks;
mod seams;

use burgage_core::{
    Bounds, Fingerprint, Frame, Prop, PropId, check_position,
    glam::{DQuat, DVec3},
};
use debris::Wreck;
pub(crate) use dynamics::{Dynamics, Pusher, PusherId};
use rapier3d::prelude::{Pose, SharedShape};
use serde::{Deserialize, Serialize};

use crate::{
    SimulationError, Walker, WalkerId,
    error::{check_range, check_speed},
    freezing::Placed,
    solid_box::{SolidBox, rest_pose},
    walker::Obstacles,
    words::{Reader, Writer},
};

/// In kg/m³: a wooden crate with little in it.
const DENSITY: f64 = 100.0;
/// A body reads the colliders within this many metres of where it can get to.
const MARGIN: f64 = 0.1;
const MASS_RANGE: (f64, f64) = (1e-3, 1e6);
/// In radians a second.
const MAX_SPIN: f64 = 1000.0;

/// Names a body in its simulation. Ids are never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BodyId(pub(crate) u64);

/// A rigid body, placed by its centre.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    is_ball: bool,
    half: DVec3,
    mass: f64,
    pose: Pose,
    velocity: DVec3,
    spin: DVec3,
    asleep: bool,
    /// A hash of the colliders round it when it last ran, to wake it if they have changed.
    surroundings: u64,
    prop: Option<Loosened>,
    /// The walker whom it passes through until it is clear of them.
    thrower: Option<WalkerId>,
    /// Where it was a tick ago.
    before: Pose,
    /// The shape of debris, which comes from the world.
    #[serde(skip)]
    wreck: Option<Wreck>,
}

/// The loose prop that a body moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Loosened {
    id: PropId,
    /// The prop's origin in the body's frame.
    origin: DVec3,
    /// Where the body began, and where the world still has the prop.
    home: DVec3,
}

impl Body {
    /// The greatest speed of a body, in metres a second.
    pub const MAX_SPEED: f64 = 60.0;

    /// A crate with sides from 0.01 to 16 m.
    pub fn cuboid(centre: DVec3, size: DVec3) -> Self {
        let pose = Pose::from_translation(centre);
        Self {
            is_ball: false,
            half: size / 2.0,
            mass: (DENSITY * size.element_product()).clamp(MASS_RANGE.0, MASS_RANGE.1),
            pose,
            velocity: DVec3::ZERO,
            spin: DVec3::ZERO,
            asleep: false,
            surroundings: 0,
            prop: None,
            thrower: None,
            before: pose,
            wreck: None,
        }
    }

    /// A ball with a radius from 0.005 to 8 m.
    pub fn ball(centre: DVec3, radius: f64) -> Self {
        Self { is_ball: true, ..Self::cuboid(centre, DVec3::splat(2.0 * radius)) }
    }

    /// Sets its mass, in kilograms, from a gram to 1,000 tonnes.
    #[must_use]
    pub fn with_mass(self, mass: f64) -> Self {
        Self { mass, ..self }
    }

    /// Sets its velocity, in metres a second.
    #[must_use]
    pub fn with_velocity(self, velocity: DVec3) -> Self {
        Self { velocity, ..self }
    }

    /// Sets its angular velocity, in radians a second.
    #[must_use]
    pub fn with_spin(self, spin: DVec3) -> Self {
        Self { spin, ..self }
    }

    /// Turns it, by a unit quaternion.
    #[must_use]
    pub fn with_rotation(self, rotation: DQuat) -> Self {
        let pose = Pose::from_parts(self.position(), rotation);
        Self { pose, before: pose, ..self }
    }

    /// Where its centre is.
    pub fn position(&self) -> DVec3 {
        self.pose.translation
    }

    /// How it is turned.
    pub fn rotation(&self) -> DQuat {
        self.pose.rotation
    }

    /// Its velocity, in metres a second.
    pub fn velocity(&self) -> DVec3 {
        self.velocity
    }

    /// Its mass, in kilograms.
    pub fn mass(&self) -> f64 {
        self.mass
    }

    /// Whether it has come to rest.
    pub fn is_asleep(&self) -> bool {
        self.asleep
    }

    /// The loose prop or the debris that it moves, if it came from one.
    pub fn prop_id(&self) -> Option<&PropId> {
        self.prop.as_ref().map(|prop| &prop.id)
    }

    /// The point at which to look for its prop in the world's colliders.
    pub(crate) fn home(&self) -> Option<Bounds> {
        self.prop.as_ref().filter(|_| !self.is_debris()).map(|prop| Bounds::around(prop.home, 0.0))
    }

    /// One box round a loose prop's colliders.
    pub(crate) fn of_prop(prop: &Prop, mass: f64) -> Self {
        let SolidBox { pose, half } = SolidBox::round(prop, rest_pose(prop));
        let origin = pose.inverse_transform_point(prop.position());
        let body = Self::cuboid(pose.translation, half * 2.0).with_rotation(pose.rotation);
        Self {
            prop: Some(Loosened { id: prop.id().clone(), origin, home: pose.translation }),
            mass,
            ..body
        }
    }

    pub(crate) fn thrown_by(self, walker: WalkerId) -> Self {
        Self { thrower: Some(walker), ..self }
    }

    /// Whether it is still on its way out of the walker who threw it.
    pub(crate) fn is_leaving(&mut self, walker: WalkerId, feet: DVec3) -> bool {
        let spine = Bounds::new(feet, feet + DVec3::Y * Walker::HEIGHT);
        let clear = spine.distance(self.position()) > Walker::RADIUS + self.half.length();
        self.thrower.take_if(|thrower| *thrower == walker && clear);
        self.thrower == Some(walker)
    }

    pub(crate) fn checked(self) -> Result<Self, SimulationError> {
        check_position(self.position())?;
        let (longest, heaviest) =
            if self.is_debris() { debris::LIMITS } else { (16.0, MASS_RANGE.1) };
        for side in (self.half * 2.0).to_array() {
            check_range("size of a body", side, 0.01, longest)?;
        }
        check_range("mass of a body", self.mass, MASS_RANGE.0, heaviest)?;
        check_range("length of a rotation", self.rotation().length(), 0.999, 1.001)?;
        check_speed("speed of a body", self.velocity, Self::MAX_SPEED)?;
        check_speed("spin of a body", self.spin, MAX_SPIN)?;
        Ok(self)
    }

    /// The space whose colliders its next tick reads. Its velocity does not count, since a blow
    /// during the tick can change that.
    pub(crate) fn region(&self, seconds: f64) -> Bounds {
        let margin = MARGIN + Self::MAX_SPEED * seconds;
        match self.is_debris() {
            true => self.solid().bounds().grown(margin),
            false => Bounds::around(self.position(), self.half.length() + margin),
        }
    }

    /// The turned box round it.
    pub(crate) fn solid(&self) -> SolidBox {
        SolidBox { pose: self.pose, half: self.half }
    }

    pub(crate) fn shape(&self) -> SharedShape {
        match &self.wreck {
            Some(wreck) => wreck.shape.clone(),
            None if self.is_ball => SharedShape::ball(self.half.x),
            None => self.solid().shape(),
        }
    }

    /// Throws it away from a blast, at up to `speed`. What is over two tonnes moves less.
    pub(crate) fn blast(&mut self, centre: DVec3, radius: f64, speed: f64) {
        let (away, distance) = (self.position() - centre).normalize_and_length();
        if distance < radius {
            let way = (away + DVec3::Y * 0.6).normalize_or(DVec3::Y);
            self.push(way * speed * (1.0 - distance / radius) * self.mass.min(2000.0));
        }
    }

    /// Gives it a blow, in newton seconds.
    pub(crate) fn push(&mut self, impulse: DVec3) {
        self.velocity = (self.velocity + impulse / self.mass).clamp_length_max(Self::MAX_SPEED);
        self.asleep = false;
    }

    /// Speeds it up towards `speed` along a direction, by at most an impulse.
    pub(crate) fn shove(&mut self, direction: DVec3, speed: f64, impulse: f64) {
        let lacking = (speed - self.velocity.dot(direction)) * self.mass;
        if lacking > 0.0 {
            self.push(direction * lacking.min(impulse));
        }
    }

    pub(crate) fn add_to(&self, obstacles: &mut Obstacles, id: BodyId) {
        match &self.wreck {
            Some(wreck) => obstacles.add_hulls(&wreck.shape, self.pose, id),
            None if self.is_ball => obstacles.add_ball(self.position(), self.half.x, id),
            None => obstacles.add_box(self.solid(), Some(id)),
        }
    }

    /// Where to draw it, or its prop, `blend` of the way through the last tick.
    pub(crate) fn frame(&self, blend: f64) -> Frame {
        let rotation = self.before.rotation.lerp(self.rotation(), blend);
        let origin = self.prop.as_ref().map_or(DVec3::ZERO, |prop| rotation * prop.origin);
        let moved = self.position() - self.before.translation;
        Frame::at(self.position() + (origin - moved * (1.0 - blend))).with_tilt(rotation)
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        out.pose(self.pose);
        [self.half, self.velocity, self.spin]
            .iter()
            .for_each(|vector| out.numbers(&vector.to_array()));
        out.numbers(&[self.mass]);
        out.word(self.surroundings);
        [self.is_ball, self.asleep, self.prop.is_some()]
            .into_iter()
            .for_each(|flag| out.word(flag));
        if let Some(Loosened { id, origin, home }) = &self.prop {
            out.prop_id(id);
            out.numbers(&origin.to_array());
            out.numbers(&home.to_array());
        }
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, SimulationError> {
        let pose = input.pose()?;
        let (half, velocity, spin) = (input.vector()?, input.vector()?, input.vector()?);
        let (mass, surroundings) = (input.number()?, input.word()?);
        let (is_ball, asleep) = (input.flag()?, input.flag()?);
        let prop = if input.flag()? {
            let (id, origin) = (input.prop_id()?, input.vector()?);
            Some(Loosened { id, origin, home: check_position(input.vector()?)? })
        } else {
            None
        };
        Self {
            is_ball,
            half,
            mass,
            pose,
            velocity,
            spin,
            asleep,
            surroundings,
            prop,
            thrower: None,
            before: pose,
            wreck: None,
        }
        .checked()
    }
}

impl Placed for Body {
    fn place(&self) -> DVec3 {
        self.position()
    }

    fn fingerprint(&self) -> Fingerprint {
        let mut words = Writer::default();
        self.write(&mut words);
        Fingerprint::of_words(words.0)
    }
}
