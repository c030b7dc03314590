use burgage_core::glam::DVec2;
use serde::{Deserialize, Serialize};

/// What a pedestrian does until [`Ways::steer`](crate::Ways::steer) is next asked about them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Order {
    pub(super) seconds: f64,
    /// What their own pace is multiplied by.
    pub(super) haste: f64,
    pub(super) turns_round: bool,
    pub(super) facing: Option<DVec2>,
    pub(super) memory: Option<f64>,
}

impl Order {
    /// Walk on along their way, for 0.1 to 600 seconds.
    pub fn walk(seconds: f64) -> Self {
        let seconds = within(seconds, 0.1, 600.0);
        Self { seconds, haste: 1.0, turns_round: false, facing: None, memory: None }
    }

    /// Stand still, for 0.1 to 600 seconds.
    pub fn stand(seconds: f64) -> Self {
        Self::walk(seconds).with_haste(0.0)
    }

    /// Multiplies their pace, by 0 to 3.
    pub fn with_haste(self, haste: f64) -> Self {
        Self { haste: within(haste, 0.0, 3.0), ..self }
    }

    /// Has them head back the way they came.
    pub fn turning_round(self) -> Self {
        Self { turns_round: true, ..self }
    }

    /// Has them face along an `(x, z)` direction while they stand.
    pub fn facing(self, direction: DVec2) -> Self {
        Self { facing: direction.try_normalize(), ..self }
    }

    /// Sets their [`memory`](crate::Person::memory).
    pub fn remembering(self, memory: f64) -> Self {
        Self { memory: Some(memory), ..self }
    }
}

fn within(value: f64, least: f64, most: f64) -> f64 {
    if value.is_nan() { least } else { value.clamp(least, most) }
}
