use burgage_core::check_position;
use glam::{DMat4, DQuat, DVec2, DVec3, DVec4};

use crate::{RenderError, error::check_setting};

/// Nothing nearer than this is drawn, in metres. Depth is reversed and has no far plane.
pub(crate) const NEAR: f64 = 0.05;

/// Where one looks from, and how. Unturned, it looks along −Z with +Y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    eye: DVec3,
    rotation: DQuat,
    field_of_view: f64,
    view_distance: f64,
}

impl Camera {
    /// A camera at `eye`, with a field of view of 60° and a view distance of 3 km.
    pub fn new(eye: DVec3, rotation: DQuat) -> Self {
        Self { eye, rotation: rotation.normalize(), field_of_view: 60.0, view_distance: 3000.0 }
    }

    /// An upright camera, turned `yaw` degrees right-handed about +Y and `pitch` degrees upwards.
    pub fn turned(eye: DVec3, yaw: f64, pitch: f64) -> Self {
        let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
        Self::new(eye, DQuat::from_rotation_y(yaw) * DQuat::from_rotation_x(pitch))
    }

    /// An upright camera that looks at `target`, which must differ from `eye`.
    pub fn looking_at(eye: DVec3, target: DVec3) -> Self {
        let ahead = (target - eye).normalize();
        let yaw = f64::atan2(0.0 - ahead.x, 0.0 - ahead.z);
        Self::turned(eye, yaw.to_degrees(), ahead.y.clamp(-1.0, 1.0).asin().to_degrees())
    }

    /// Sets the angle from the top of the picture to the bottom, from 1 to 170 degrees.
    #[must_use]
    pub fn with_field_of_view(self, degrees: f64) -> Self {
        Self { field_of_view: degrees, ..self }
    }

    /// Sets where the fog hides everything, in metres. Give the observer's view distance.
    #[must_use]
    pub fn with_view_distance(self, metres: f64) -> Self {
        Self { view_distance: metres, ..self }
    }

    /// Where it is.
    pub fn eye(&self) -> DVec3 {
        self.eye
    }

    /// How it is turned.
    pub fn rotation(&self) -> DQuat {
        self.rotation
    }

    /// The unit vector along which it looks.
    pub fn forward(&self) -> DVec3 {
        self.rotation * DVec3::NEG_Z
    }

    /// The angle from the top of the picture to the bottom, in degrees.
    pub fn field_of_view(&self) -> f64 {
        self.field_of_view
    }

    /// Where the fog hides everything, in metres.
    pub fn view_distance(&self) -> f64 {
        self.view_distance
    }

    /// The unit vector through a point of a picture of `size`, in pixels from its top left corner.
    pub fn ray(&self, pixel: DVec2, size: [u32; 2]) -> DVec3 {
        let slope = (pixel / extent(size) * 2.0 - 1.0) * self.half_extent(size);
        self.rotation * DVec3::new(slope.x, -slope.y, -1.0).normalize()
    }

    /// The inverse of [`ray`](Self::ray): where a point lands, unless it is behind the camera.
    pub fn project(&self, point: DVec3, size: [u32; 2]) -> Option<DVec2> {
        let clip = self.clip_from_eye(size) * (point - self.eye).extend(1.0);
        (clip.w > 0.0).then(|| (DVec2::new(clip.x, -clip.y) / clip.w + 1.0) * 0.5 * extent(size))
    }

    /// Half the width and height of the picture, one metre ahead.
    pub(crate) fn half_extent(&self, size: [u32; 2]) -> DVec2 {
        extent(size) / extent(size).y * (self.field_of_view.to_radians() / 2.0).tan()
    }

    /// Projects points that are relative to the eye, along the world's axes.
    pub(crate) fn clip_from_eye(&self, size: [u32; 2]) -> DMat4 {
        let zoom = self.half_extent(size).recip();
        let lens =
            DMat4::from_cols(DVec4::X * zoom.x, DVec4::Y * zoom.y, -DVec4::W, DVec4::Z * NEAR);
        lens * DMat4::from_quat(self.rotation.conjugate())
    }

    pub(crate) fn check(&self) -> Result<(), RenderError> {
        check_position(self.eye)?;
        if !self.rotation.is_finite() {
            return Err(RenderError::NoDirection);
        }
        check_setting("the field of view", self.field_of_view, 1.0..=170.0, "1 to 170 degrees")?;
        check_setting("the view distance", self.view_distance, 1.0..=1e12, "1 to 1e12 m")
    }
}

/// A side of no pixels counts as one, so that a shrunken window never gives NaN.
fn extent(size: [u32; 2]) -> DVec2 {
    DVec2::from(size.map(|side| f64::from(side.max(1))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_target_lands_in_the_middle_and_rays_come_back_to_their_pixels() {
        let eye = DVec3::new(1e9, 30.0, -1e9);
        for offset in [DVec3::new(3.0, -2.0, 5.0), DVec3::NEG_Y, DVec3::Y, DVec3::NEG_X] {
            let camera = Camera::looking_at(eye, eye + offset);
            let middle = camera.project(eye + offset, [640, 360]).unwrap();
            assert!(middle.distance(DVec2::new(320.0, 180.0)) < 1e-3, "{offset}: {middle}");
            let pixel = DVec2::new(17.0, 300.0);
            let back = camera.project(eye + camera.ray(pixel, [640, 360]) * 50.0, [640, 360]);
            assert!(back.unwrap().distance(pixel) < 1e-3);
            assert_eq!(camera.project(eye - offset, [640, 360]), None);
        }
    }

    #[test]
    fn a_picture_with_no_area_has_a_finite_projection() {
        for size in [[1280, 0], [0, 0], [0, 720], [1, 1]] {
            assert!(Camera::turned(DVec3::ZERO, 10.0, 5.0).clip_from_eye(size).is_finite());
        }
    }
}
