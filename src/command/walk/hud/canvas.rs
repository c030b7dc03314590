//! Joins egui to the window and the device.

use std::sync::Arc;

use burgage::render::{Gpu, wgpu};
use egui::{ClippedPrimitive, Context, OutputCommand, ViewportId};
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};
use winit::{event::WindowEvent, window::Window};

use super::theme;

/// The HUD shrinks to fit a window of fewer points than this.
const ROOMY: egui::Vec2 = egui::vec2(900.0, 520.0);
const LEAST_ZOOM: f32 = 0.6;

pub struct Canvas {
    window: Arc<Window>,
    gpu: Gpu,
    input: egui_winit::State,
    /// egui's own link to the desktop's clipboard would bring in a library of image formats.
    clipboard: Option<arboard::Clipboard>,
    renderer: Renderer,
    shapes: Vec<ClippedPrimitive>,
    /// Textures that the last layout had done with.
    spent: Vec<egui::TextureId>,
}

impl Canvas {
    pub fn new(window: Arc<Window>, gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let context = Context::default();
        theme::apply(&context);
        let (scale, side) =
            (window.scale_factor() as f32, gpu.device().limits().max_texture_dimension_2d);
        Self {
            input: egui_winit::State::new(
                context,
                ViewportId::ROOT,
                &window,
                Some(scale),
                None,
                Some(side as usize),
            ),
            renderer: Renderer::new(gpu.device(), format, RendererOptions::default()),
            clipboard: arboard::Clipboard::new().ok(),
            shapes: Vec::new(),
            spent: Vec::new(),
            gpu: gpu.clone(),
            window,
        }
    }

    pub fn context(&self) -> &Context {
        self.input.egui_ctx()
    }

    /// Gives egui what is on the desktop's clipboard, for it to paste.
    pub fn read_clipboard(&mut self) {
        if let Some(Ok(text)) = self.clipboard.as_mut().map(arboard::Clipboard::get_text) {
            self.input.set_clipboard_text(text.trim().into());
        }
    }

    pub fn take_event(&mut self, event: &WindowEvent) {
        // The app has already decided whose the event is, and redraws all the time.
        let _ = self.input.on_window_event(&self.window, event);
    }

    pub fn lay_out(&mut self, mut contents: impl FnMut(&Context)) {
        self.spent.drain(..).for_each(|id| self.renderer.free_texture(&id));
        let size = self.window.inner_size().to_logical::<f32>(self.window.scale_factor());
        let fit = (egui::vec2(size.width, size.height) / ROOMY).min_elem();
        self.context().set_zoom_factor(fit.clamp(LEAST_ZOOM, 1.0));
        let input = self.input.take_egui_input(&self.window);
        let mut output = self.context().run_ui(input, |ui| contents(ui.ctx()));
        for command in &output.platform_output.commands {
            if let (OutputCommand::CopyText(text), Some(clipboard)) = (command, &mut self.clipboard)
            {
                _ = clipboard.set_text(text);
            }
        }
        self.input.handle_platform_output(&self.window, output.platform_output);
        for (id, deltas) in output.textures_delta.set.drain() {
            for delta in deltas {
                self.renderer.update_texture(self.gpu.device(), self.gpu.queue(), id, &delta);
            }
        }
        self.spent.extend(output.textures_delta.free.drain());
        self.shapes = self.context().tessellate(output.shapes, output.pixels_per_point);
    }

    pub fn paint(&mut self, target: &wgpu::Texture) {
        let (device, queue) = (self.gpu.device(), self.gpu.queue());
        let screen = ScreenDescriptor {
            size_in_pixels: [target.width(), target.height()],
            pixels_per_point: self.context().pixels_per_point(),
        };
        let mut encoder = device.create_command_encoder(&Default::default());
        let uploads =
            self.renderer.update_buffers(device, queue, &mut encoder, &self.shapes, &screen);
        let attachment = wgpu::RenderPassColorAttachment {
            view: &target.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
        };
        let pass = wgpu::RenderPassDescriptor {
            label: Some("hud"),
            color_attachments: &[Some(attachment)],
            ..Default::default()
        };
        self.renderer.render(
            &mut encoder.begin_render_pass(&pass).forget_lifetime(),
            &self.shapes,
            &screen,
        );
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
    }
}
