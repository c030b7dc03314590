use glam::DVec3;

use crate::{Bounds, WorldError, check_position};

/// Within this many metres of an observer everything is subdivided, whatever its rank.
pub const FINAL_RADIUS: f64 = 10.0;

/// Past this, one observer would open millions of nodes.
const MAX_DETAIL: f64 = 64.0;

slotmap::new_key_type! {
    /// Names an observer in its world. The id of a removed one stays invalid.
    pub struct ObserverId;
}

/// A point round which the world grows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Observer {
    position: DVec3,
    detail: f64,
    view_distance: f64,
    graphics: bool,
    physics: bool,
}

impl Observer {
    /// An observer that wants graphics and physics, at a detail of 8, with no limit to its view.
    pub const fn at(position: DVec3) -> Self {
        Self { position, detail: 8.0, view_distance: f64::INFINITY, graphics: true, physics: true }
    }

    /// One that wants colliders alone, as a server's do. Nothing is subdivided but what those need.
    pub const fn for_physics(position: DVec3) -> Self {
        Self::at(position).with_graphics(false).with_view_distance(FINAL_RADIUS)
    }

    /// Sets the rank under which nodes are subdivided, above 0 and at most 64. At 8, a building of
    /// 20 m opens at 160 m.
    pub const fn with_detail(self, detail: f64) -> Self {
        Self { detail, ..self }
    }

    /// Leaves nodes beyond this distance unsubdivided, whatever their rank.
    pub const fn with_view_distance(self, view_distance: f64) -> Self {
        Self { view_distance, ..self }
    }

    /// Sets whether it wants pieces to draw.
    pub const fn with_graphics(self, graphics: bool) -> Self {
        Self { graphics, ..self }
    }

    /// Sets whether it wants the colliders of the chunks within [`FINAL_RADIUS`].
    pub const fn with_physics(self, physics: bool) -> Self {
        Self { physics, ..self }
    }

    /// The same observer somewhere else.
    pub const fn with_position(self, position: DVec3) -> Self {
        Self { position, ..self }
    }

    /// Where it is.
    pub const fn position(&self) -> DVec3 {
        self.position
    }

    /// The rank under which it wants nodes subdivided.
    pub const fn detail(&self) -> f64 {
        self.detail
    }

    /// The distance beyond which it wants nothing subdivided.
    pub const fn view_distance(&self) -> f64 {
        self.view_distance
    }

    /// Whether it wants pieces to draw.
    pub const fn wants_graphics(&self) -> bool {
        self.graphics
    }

    /// Whether it wants colliders.
    pub const fn wants_physics(&self) -> bool {
        self.physics
    }

    /// The distance to the nearest point of `bounds`, divided by the cube root of their volume.
    pub fn rank(&self, bounds: Bounds) -> f64 {
        bounds.distance(self.position) / bounds.scale()
    }

    pub(super) fn check(self) -> Result<Self, WorldError> {
        check_position(self.position)?;
        if !(self.detail > 0.0 && self.detail <= MAX_DETAIL) {
            return Err(WorldError::Setting(format!(
                "detail is {}; it must be above 0 and at most {MAX_DETAIL}",
                self.detail
            )));
        }
        if self.view_distance.is_nan() || self.view_distance < FINAL_RADIUS {
            return Err(WorldError::Setting(format!(
                "the view distance is {}; it must be at least {FINAL_RADIUS} m",
                self.view_distance
            )));
        }
        Ok(self)
    }
}
