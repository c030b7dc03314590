use burgage_core::Frame;
use glam::Mat4;

use crate::{
    Camera, Origin, RenderError, Sky, error::check_setting, origin::eye_from_origin,
    passes::Targets, rooms::Eye,
};

/// One way of looking at a renderer's scene. Keep it between frames: it holds the depth buffer and
/// the shadows.
pub struct View {
    camera: Camera,
    sky: Sky,
    origin: Origin,
    viewport: Option<[u32; 4]>,
    occlusion_culling: bool,
    pub(crate) eye: Eye,
    pub(crate) targets: Option<Targets>,
}

impl View {
    /// A view that fills its target, under the default sky.
    pub fn new(camera: Camera) -> Self {
        let (sky, origin, eye) = Default::default();
        Self { camera, sky, origin, viewport: None, occlusion_culling: true, eye, targets: None }
    }

    /// Moves the camera.
    pub fn set_camera(&mut self, camera: Camera) {
        self.camera = camera;
    }

    /// Sets the time of day and the weather.
    pub fn set_sky(&mut self, sky: Sky) {
        self.sky = sky;
    }

    /// Sets how the origin follows the camera.
    pub fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    /// Draws into `[x, y, width, height]` of the target alone, in pixels from its top left corner,
    /// and leaves the rest as it is. `None` fills it.
    pub fn set_viewport(&mut self, viewport: Option<[u32; 4]>) {
        self.viewport = viewport;
    }

    /// Whether to skip what is hidden behind walls, as is the default. It is judged on a coarse
    /// grid, so a thing that shows only through a slit under 1/250 of the picture wide may be missed.
    pub fn set_occlusion_culling(&mut self, on: bool) {
        self.occlusion_culling = on;
    }

    /// Multiplies all light by a factor from 0.01 to 100, where 1 suits the outdoors. With `None`,
    /// as at first, the eye adapts to the room that it is in, by the [sky's clock](Sky::with_seconds).
    pub fn set_exposure(&mut self, exposure: Option<f64>) {
        self.eye.fixed = exposure;
    }

    /// Its camera.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Its sky.
    pub fn sky(&self) -> &Sky {
        &self.sky
    }

    /// Where its origin now lies in the world.
    pub fn origin(&self) -> Frame {
        self.origin.frame(&self.camera)
    }

    /// Projects points of the [`origin`](Self::origin)'s frame into a picture of `size`. Depth is
    /// reversed: 1 is 5 cm from the eye and 0 is infinitely far.
    pub fn clip_from_origin(&self, size: [u32; 2]) -> Mat4 {
        let to_eye = eye_from_origin(self.origin(), self.camera.eye());
        (self.camera.clip_from_eye(size) * to_eye).as_mat4()
    }

    pub(crate) fn culls_hidden(&self) -> bool {
        self.occlusion_culling
    }

    /// The part of a target that it fills.
    pub(crate) fn area(&self, [width, height]: [u32; 2]) -> Result<[u32; 4], RenderError> {
        let area @ [x, y, w, h] = self.viewport.unwrap_or([0, 0, width, height]);
        if x.saturating_add(w) > width || y.saturating_add(h) > height {
            return Err(RenderError::Target("the viewport reaches outside it"));
        }
        Ok(area)
    }

    /// Whether its camera, sky, origin and exposure are in range. Drawing checks this too.
    pub fn check(&self) -> Result<(), RenderError> {
        check_setting("the exposure", self.eye.fixed.unwrap_or(1.0), 0.01..=100.0, "0.01 to 100")?;
        self.camera.check().and(self.sky.check()).and(self.origin.check())
    }
}
