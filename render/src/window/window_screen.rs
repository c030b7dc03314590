use std::thread::{self, JoinHandle};

use wgpu::CurrentSurfaceTexture as Current;

use crate::{
    Gpu, RenderError, Screen, ScreenFault,
    gpu::{instance, request_adapter},
};

/// The wgpu surface of a window.
pub struct WindowScreen {
    instance: wgpu::Instance,
    window: Box<dyn Fn() -> wgpu::SurfaceTarget<'static>>,
    /// `None` only if making it again has failed.
    surface: Option<wgpu::Surface<'static>>,
    format: wgpu::TextureFormat,
    /// A software adapter draws a frame while it is presented. That is done aside, so that the
    /// caller can meanwhile get on with the next, as it would with a GPU.
    presenting: Option<JoinHandle<()>>,
}

impl Drop for WindowScreen {
    fn drop(&mut self) {
        self.wait();
    }
}

impl WindowScreen {
    /// Makes a surface for a window, such as winit's in an `Arc`, and opens a device that can draw on it.
    pub fn open(
        window: impl Into<wgpu::SurfaceTarget<'static>> + Clone + 'static,
    ) -> Result<(Self, Gpu), RenderError> {
        let mut screen = Self {
            instance: instance(),
            window: Box::new(move || window.clone().into()),
            surface: None,
            format: wgpu::TextureFormat::Bgra8Unorm,
            presenting: None,
        };
        let gpu = screen.reopen()?;
        Ok((screen, gpu))
    }

    /// Makes the surface again and opens a new device for it, in place of one that was lost.
    pub fn reopen(&mut self) -> Result<Gpu, RenderError> {
        self.recreate()?;
        let adapter = request_adapter(&self.instance, self.surface.as_ref())?;
        let formats = self.surface()?.get_capabilities(&adapter).formats;
        // The shaders encode sRGB themselves, which lets them dither, and suits egui.
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let format = formats.iter().find(|format| plain.contains(format)).or(formats.first());
        self.format = *format.ok_or_else(|| RenderError::Window("it offers no format".into()))?;
        Gpu::open(&adapter)
    }

    /// The format of its frames.
    pub fn format(&self) -> wgpu::TextureFormat {
        self.format
    }

    fn wait(&mut self) {
        drop(self.presenting.take().map(JoinHandle::join));
    }

    fn surface(&self) -> Result<&wgpu::Surface<'static>, RenderError> {
        self.surface.as_ref().ok_or_else(|| RenderError::Window("its surface is lost".into()))
    }
}

impl Screen for WindowScreen {
    type Frame = wgpu::SurfaceTexture;

    fn configure(&mut self, gpu: &Gpu, [width, height]: [u32; 2]) -> Result<(), RenderError> {
        self.wait();
        let configuration = wgpu::SurfaceConfiguration {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            format: self.format,
            color_space: Default::default(),
            width,
            height,
            present_mode: wgpu::PresentMode::AutoVsync,
            desired_maximum_frame_latency: 2,
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            view_formats: Vec::new(),
        };
        self.surface()?.configure(gpu.device(), &configuration);
        gpu.check()
    }

    fn recreate(&mut self) -> Result<(), RenderError> {
        self.wait();
        // A window can have only one surface at a time.
        self.surface = None;
        let surface = self.instance.create_surface((self.window)());
        self.surface = Some(surface.map_err(|error| RenderError::Window(error.to_string()))?);
        Ok(())
    }

    fn acquire(&mut self) -> Result<Self::Frame, ScreenFault> {
        self.wait();
        match self.surface.as_ref().ok_or(ScreenFault::Lost)?.get_current_texture() {
            Current::Success(frame) | Current::Suboptimal(frame) => Ok(frame),
            Current::Timeout | Current::Occluded => Err(ScreenFault::Timeout),
            Current::Outdated | Current::Validation => Err(ScreenFault::Outdated),
            Current::Lost => Err(ScreenFault::Lost),
        }
    }

    fn texture(frame: &Self::Frame) -> &wgpu::Texture {
        &frame.texture
    }

    fn present(&mut self, gpu: &Gpu, frame: Self::Frame) {
        let queue = gpu.queue().clone();
        match gpu.is_software() {
            true => self.presenting = Some(thread::spawn(move || queue.present(frame))),
            false => queue.present(frame),
        }
    }
}
