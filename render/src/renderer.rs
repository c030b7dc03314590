use burgage_core::{Change, Frame, Piece, PieceId, Prop, PropId};

use crate::{
    FrameStats, Gpu, Overlay, Picture, Quality, RenderError, Setting, View,
    passes::{Painter, Subject, attachment},
    scene::Scene,
    settings::{Qualities, Tuning},
};

const DEFAULT_UPLOAD_BUDGET: u64 = 4 << 20;

/// Holds what a world has shown, and draws views of it.
///
/// All that is shown and hidden between two draws takes effect in one frame, once its meshes are
/// uploaded. So a swap is never split, however small the upload budget.
pub struct Renderer {
    gpu: Gpu,
    quality: Quality,
    settings: Qualities,
    scene: Scene,
    painter: Painter,
    upload_budget: u64,
}

impl Renderer {
    /// A renderer with nothing to show.
    pub fn new(gpu: &Gpu, quality: Quality) -> Self {
        Self {
            gpu: gpu.clone(),
            quality,
            settings: [quality; _],
            scene: Scene::new(gpu),
            painter: Painter::new(gpu, Tuning::new([quality; _])),
            upload_budget: DEFAULT_UPLOAD_BUDGET,
        }
    }

    /// The device that it draws with.
    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Its preset.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Changes the preset, and so every [`Setting`]. Meshes stay where they are.
    pub fn set_quality(&mut self, quality: Quality) {
        self.quality = quality;
        self.tune([quality; _]);
    }

    /// The quality of one setting.
    pub fn setting(&self, setting: Setting) -> Quality {
        self.settings[setting as usize]
    }

    /// Changes one setting, and leaves the others as they are.
    pub fn set(&mut self, setting: Setting, quality: Quality) {
        let mut settings = self.settings;
        settings[setting as usize] = quality;
        self.tune(settings);
    }

    fn tune(&mut self, settings: Qualities) {
        if std::mem::replace(&mut self.settings, settings) != settings {
            self.painter = Painter::new(&self.gpu, Tuning::new(settings));
        }
    }

    /// Sets how many bytes of meshes a draw may upload: 4 MiB by default. A draw stops after the
    /// piece that reaches the budget, so it always makes headway.
    pub fn set_upload_budget(&mut self, bytes: u64) {
        self.upload_budget = bytes;
    }

    /// Moves everything to another device, as after [`RenderError::DeviceLost`]. Views follow.
    pub fn move_to(&mut self, gpu: &Gpu) {
        self.gpu = gpu.clone();
        self.scene = self.scene.copy_on(gpu);
        self.painter = Painter::new(gpu, Tuning::new(self.settings));
    }

    /// Follows one change of the world. Those that are not about drawing are ignored.
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Show(piece) => self.show(piece),
            Change::Hide(id) => self.hide(*id),
            _ => {}
        }
    }

    /// Starts drawing a piece. Showing it again does nothing.
    pub fn show(&mut self, piece: &Piece) {
        self.scene.show(piece);
    }

    /// Stops drawing a piece. Hiding one that is not shown does nothing.
    pub fn hide(&mut self, id: PieceId) {
        self.scene.hide(id);
    }

    /// Uploads all that waits, whatever the budget.
    pub fn flush(&mut self) {
        self.scene.upload(u64::MAX);
    }

    /// Draws a door, a lift, a loose body or debris in another frame, now and whenever it is shown again.
    /// Props whose motion is [`Fixed`](burgage_core::Motion::Fixed) do not move.
    pub fn move_prop(&mut self, id: &PropId, frame: Frame) {
        self.scene.pose(id, Some(frame));
    }

    /// Forgets a [`move_prop`](Self::move_prop), so that the prop is drawn where it was placed.
    pub fn rest_prop(&mut self, id: &PropId) {
        self.scene.pose(id, None);
    }

    /// Says which lamps are switched off, in place of those before. A room whose lamps are all off
    /// has only its daylight.
    pub fn set_lights_off<'a>(&mut self, lamps: impl IntoIterator<Item = &'a PropId>) {
        self.scene.dark = lamps.into_iter().cloned().collect();
    }

    /// Washes each piece that is now shown in a colour of your choice, `0xRRGGBB`, or in none.
    pub fn highlight(&mut self, colour: impl FnMut(&Piece) -> Option<u32>) {
        self.scene.highlight(colour);
    }

    /// Draws a view into a texture and submits the work, without waiting for it.
    ///
    /// The target is any single-sampled colour attachment that can be blended, and gets sRGB
    /// colours whether or not its format says so. `loose` props are drawn in this frame alone.
    pub fn draw(
        &mut self,
        view: &mut View,
        target: &wgpu::Texture,
        loose: &[Prop],
        overlay: &Overlay,
    ) -> Result<FrameStats, RenderError> {
        self.paint(view, target, (loose, overlay), false)
    }

    fn paint(
        &mut self,
        view: &mut View,
        target: &wgpu::Texture,
        (loose, overlay): (&[Prop], &Overlay),
        is_still: bool,
    ) -> Result<FrameStats, RenderError> {
        self.gpu.check().and(view.check()).and(self.check_target(target))?;
        let area @ [_, _, width, height] = view.area([target.width(), target.height()])?;
        self.scene.upload(self.upload_budget);
        let loose = self.scene.place_loose(loose);
        let mut stats = self.scene.take_stats();
        if width > 0 && height > 0 {
            let subject = Subject { scene: &self.scene, loose: &loose, overlay, is_still };
            self.painter.paint(&subject, view, target, area, &mut stats);
            self.scene.swung.clear();
        }
        self.gpu.check().map(|()| stats)
    }

    /// Uploads all that waits, draws a view with fresh light and an adapted eye, and waits for the pixels.
    pub fn picture(
        &mut self,
        view: &mut View,
        size: [u32; 2],
        loose: &[Prop],
        overlay: &Overlay,
    ) -> Result<Picture, RenderError> {
        self.check_size(size)?;
        self.flush();
        if let Some(targets) = &mut view.targets {
            targets.shadows.expire();
        }
        let usage = wgpu::TextureUsages::COPY_SRC;
        let texture =
            self.gpu.device().create_texture(&attachment("picture", Picture::FORMAT, size, usage));
        let stats = self.paint(view, &texture, (loose, overlay), true)?;
        Ok(Picture::read(&self.gpu, &texture)?.with_stats(stats))
    }

    /// Whether a [`picture`](Self::picture) can have this size.
    pub fn check_size(&self, [width, height]: [u32; 2]) -> Result<(), RenderError> {
        let limit = self.gpu.device().limits().max_texture_dimension_2d.min(Picture::LONGEST_SIDE);
        if [width, height].iter().all(|side| (1..=limit).contains(side)) {
            return Ok(());
        }
        Err(RenderError::Size { width, height, limit })
    }

    fn check_target(&self, target: &wgpu::Texture) -> Result<(), RenderError> {
        use wgpu::TextureFormatFeatureFlags as Can;
        let can = target.format().guaranteed_format_features(self.gpu.device().features()).flags;
        let fault = if !target.usage().contains(wgpu::TextureUsages::RENDER_ATTACHMENT) {
            "it lacks the usage RENDER_ATTACHMENT"
        } else if target.sample_count() != 1 || target.dimension() != wgpu::TextureDimension::D2 {
            "it is not a flat texture with one sample"
        } else if !can.contains(Can::BLENDABLE | Can::MULTISAMPLE_X4 | Can::MULTISAMPLE_RESOLVE) {
            "its format cannot be blended and resolved"
        } else {
            return Ok(());
        };
        Err(RenderError::Target(fault))
    }
}
