use glam::{DQuat, DVec3};

/// A place and a turn: tilt first, then yaw about +Y, then the move to the origin.
///
/// Yaw is kept apart from other rotations because solids turn by it exactly: shapes that share a
/// face in one frame still share it in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    origin: DVec3,
    yaw: f64,
    tilt: DQuat,
}

impl Default for Frame {
    fn default() -> Self {
        Self::WORLD
    }
}

impl Frame {
    /// Neither moved nor turned.
    pub const WORLD: Self = Self::at(DVec3::ZERO);

    /// An unturned frame at `origin`.
    pub const fn at(origin: DVec3) -> Self {
        Self { origin, yaw: 0.0, tilt: DQuat::IDENTITY }
    }

    /// Sets the turn about +Y, in degrees, right-handed: 90 takes +X to −Z.
    #[must_use]
    pub const fn with_yaw(self, degrees: f64) -> Self {
        Self { yaw: degrees, ..self }
    }

    /// Sets a rotation of any kind, which is applied before the yaw.
    #[must_use]
    pub const fn with_tilt(self, tilt: DQuat) -> Self {
        Self { tilt, ..self }
    }

    /// Sets the origin.
    #[must_use]
    pub const fn with_origin(self, origin: DVec3) -> Self {
        Self { origin, ..self }
    }

    /// Where the frame's zero lies.
    pub const fn origin(&self) -> DVec3 {
        self.origin
    }

    /// The turn about +Y, in degrees.
    pub const fn yaw(&self) -> f64 {
        self.yaw
    }

    /// The rotation that is applied before the yaw.
    pub const fn tilt(&self) -> DQuat {
        self.tilt
    }

    /// Tilt and yaw as one rotation.
    pub fn rotation(&self) -> DQuat {
        if self.yaw == 0.0 {
            return self.tilt;
        }
        let (sin, cos) = libm::sincos(self.yaw.to_radians() / 2.0);
        DQuat::from_xyzw(0.0, sin, 0.0, cos) * self.tilt
    }

    /// A point of this frame, in the frame round it.
    pub fn to_world(&self, local: DVec3) -> DVec3 {
        self.origin + self.rotation() * local
    }

    /// The inverse of [`to_world`](Self::to_world).
    pub fn to_local(&self, world: DVec3) -> DVec3 {
        self.rotation().conjugate() * (world - self.origin)
    }

    /// This frame, read as relative to `outer`.
    #[must_use]
    pub fn within(&self, outer: Self) -> Self {
        let origin = outer.to_world(self.origin);
        if outer.tilt == DQuat::IDENTITY {
            Self { origin, yaw: outer.yaw + self.yaw, tilt: self.tilt }
        } else {
            Self { origin, yaw: outer.yaw, tilt: outer.tilt * self.rotation() }
        }
    }
}
