use crate::{Gpu, RenderError};

/// Why a [`Screen`] has no frame to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScreenFault {
    /// None came in time, or the window is covered. A later try may work.
    Timeout,
    /// It must be configured again.
    Outdated,
    /// It must be made again.
    Lost,
}

/// Something that hands out textures and shows them, as a window's surface does.
pub trait Screen {
    /// A texture that is on its way to being shown.
    type Frame;

    /// Readies it for frames of a size, neither side of which is zero.
    fn configure(&mut self, gpu: &Gpu, size: [u32; 2]) -> Result<(), RenderError>;

    /// Makes it again after it was lost. It is configured next.
    fn recreate(&mut self) -> Result<(), RenderError>;

    /// The next frame to draw.
    fn acquire(&mut self) -> Result<Self::Frame, ScreenFault>;

    /// What to draw a frame into.
    fn texture(frame: &Self::Frame) -> &wgpu::Texture;

    /// Shows a frame that has been drawn.
    fn present(&mut self, gpu: &Gpu, frame: Self::Frame);
}

/// Keeps a [`Screen`] working through resizes, minimising, timeouts and lost surfaces.
pub struct Presenter<S> {
    screen: S,
    size: [u32; 2],
    configured: bool,
}

impl<S: Screen> Presenter<S> {
    /// A presenter for a screen of this size in pixels.
    pub fn new(screen: S, size: [u32; 2]) -> Self {
        Self { screen, size, configured: false }
    }

    /// Notes a new size, which may be zero. The next frame has it, up to the device's limit.
    pub fn resize(&mut self, size: [u32; 2]) {
        self.configured &= size == self.size;
        self.size = size;
    }

    /// The screen.
    pub fn screen(&self) -> &S {
        &self.screen
    }

    /// The screen, to change or replace. It is configured again before the next frame.
    pub fn screen_mut(&mut self) -> &mut S {
        self.configured = false;
        &mut self.screen
    }

    /// Has `draw` fill the next frame, and shows it. Gives `None`, without calling `draw`, while
    /// there is no frame to be had: try again later.
    ///
    /// After [`RenderError::DeviceLost`], open another device, as [`WindowScreen::reopen`] does,
    /// and [move the renderer](crate::Renderer::move_to) to it.
    ///
    /// [`WindowScreen::reopen`]: crate::WindowScreen::reopen
    pub fn frame<T>(
        &mut self,
        gpu: &Gpu,
        draw: impl FnOnce(&wgpu::Texture) -> Result<T, RenderError>,
    ) -> Result<Option<T>, RenderError> {
        gpu.check()?;
        let Some(frame) = self.acquire(gpu)? else { return Ok(None) };
        let drawn = gpu.catch_loss(|| draw(S::texture(&frame)))??;
        self.screen.present(gpu, frame);
        Ok(Some(drawn))
    }

    /// Tries twice, so that a screen that only needed mending does not miss a frame.
    fn acquire(&mut self, gpu: &Gpu) -> Result<Option<S::Frame>, RenderError> {
        if self.size.contains(&0) {
            return Ok(None);
        }
        for _ in 0..2 {
            if !self.configured {
                let limit = gpu.device().limits().max_texture_dimension_2d;
                self.screen.configure(gpu, self.size.map(|side| side.min(limit)))?;
                self.configured = true;
            }
            match self.screen.acquire() {
                Ok(frame) => return Ok(Some(frame)),
                Err(ScreenFault::Timeout) => break,
                Err(ScreenFault::Outdated) => self.configured = false,
                Err(ScreenFault::Lost) => {
                    self.configured = false;
                    gpu.check()?;
                    self.screen.recreate()?;
                }
            }
        }
        gpu.check().map(|()| None)
    }
}
