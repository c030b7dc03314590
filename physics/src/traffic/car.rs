use burgage_core::{
    Fingerprint, Frame, Prop, Rng,
    glam::{DMat3, DQuat, DVec3},
};
use rapier3d::prelude::Pose;
use serde::{Deserialize, Serialize};

use super::{Roads, course::Course};
use crate::{freezing::Placed, solid_box::SolidBox};

/// A car of the traffic, or one that a walker drives or has left.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Car {
    seed: u64,
    pub(crate) half: DVec3,
    /// On the ground, under its middle.
    pub(crate) position: DVec3,
    /// The unit direction in which it points.
    pub(crate) nose: DVec3,
    pub(crate) speed: f64,
    /// Its position and nose a tick ago.
    pub(crate) before: (DVec3, DVec3),
    /// It has none once a walker has taken it.
    pub(super) course: Option<Course>,
    /// Seconds for which it has stood.
    pub(super) waited: f64,
    pub(super) rng: Rng,
}

impl Car {
    pub(super) fn new(seed: u64, course: Course, roads: &dyn Roads) -> Self {
        let look = roads.vehicle(seed);
        let half = (look.model().bounds().size() * look.scale() / 2.0).max(DVec3::splat(0.4));
        let (before @ (position, nose), rng) = (course.pose(), Rng::new(seed));
        Self {
            seed,
            half,
            position,
            nose,
            speed: 0.0,
            before,
            course: Some(course),
            waited: 0.0,
            rng,
        }
    }

    /// The seed that picks its looks.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The point on the ground under its middle.
    pub fn position(&self) -> DVec3 {
        self.position
    }

    /// The unit direction in which it points.
    pub fn heading(&self) -> DVec3 {
        self.nose
    }

    /// In metres a second, and negative in reverse.
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// The same car at rest, with nowhere to go.
    pub(crate) fn parked(self) -> Self {
        Self { course: None, speed: 0.0, before: (self.position, self.nose), ..self }
    }

    pub(crate) fn solid(&self) -> SolidBox {
        let pose = Pose::from_parts(self.position, turned(self.nose));
        SolidBox { pose: pose.prepend_translation(DVec3::Y * self.half.y), half: self.half }
    }

    /// What to draw `blend` of the way through the last tick.
    pub(crate) fn look(&self, roads: &dyn Roads, blend: f64) -> Prop {
        let position = self.before.0 + (self.position - self.before.0) * blend;
        let nose = self.before.1.lerp(self.nose, blend).normalize_or(self.nose);
        roads.vehicle(self.seed).with_frame(Frame::at(position).with_tilt(turned(nose)))
    }
}

/// What takes +Z to a direction, and leaves X level.
fn turned(nose: DVec3) -> DQuat {
    let across = DVec3::Y.cross(nose).normalize_or(DVec3::X);
    DQuat::from_mat3(&DMat3::from_cols(across, nose.cross(across), nose)).normalize()
}

impl Placed for Car {
    fn place(&self) -> DVec3 {
        self.position
    }

    fn fingerprint(&self) -> Fingerprint {
        let numbers = [self.position, self.nose].into_iter().flat_map(|it| it.to_array());
        let numbers = numbers.chain([self.speed, self.waited]).map(f64::to_bits);
        Fingerprint::of_words(numbers.chain([self.rng.clone().bits()]))
    }
}
