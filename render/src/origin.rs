use burgage_core::Frame;
use glam::{DMat4, DVec3};

use crate::{Camera, RenderError, error::check_setting};

/// How a view's origin follows its camera. What reaches the GPU is `f32` and relative to it.
///
/// The picture is the same with each. The choice matters to what you draw beside the renderer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Origin {
    /// The least corner of the cell that holds the camera. Cells have this side, 1 to 1,024 m.
    Cells(f64),
    /// The camera's position, with the world's axes.
    Continuous,
    /// The camera's position and axes.
    Turning,
}

impl Default for Origin {
    /// Cells of 64 m. Chunks are then a whole number of metres away, which `f32` holds exactly, so
    /// neighbours round the vertices that they share alike.
    fn default() -> Self {
        Self::Cells(64.0)
    }
}

impl Origin {
    pub(crate) fn check(self) -> Result<(), RenderError> {
        match self {
            Self::Cells(side) => {
                check_setting("the origin's cell", side, 1.0..=1024.0, "1 to 1024 m")
            }
            Self::Continuous | Self::Turning => Ok(()),
        }
    }

    pub(crate) fn frame(self, camera: &Camera) -> Frame {
        match self {
            Self::Cells(side) => Frame::at((camera.eye() / side).floor() * side),
            Self::Continuous => Frame::at(camera.eye()),
            Self::Turning => Frame::at(camera.eye()).with_tilt(camera.rotation()),
        }
    }
}

/// Takes points from an origin's frame to points relative to the eye, along the world's axes.
pub(crate) fn eye_from_origin(origin: Frame, eye: DVec3) -> DMat4 {
    DMat4::from_rotation_translation(origin.rotation(), origin.origin() - eye)
}
