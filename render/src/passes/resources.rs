//! Shorthand for the wgpu objects that every pass makes.

use burgage_core::internal::linear_from_srgb;
use glam::Vec3;

use crate::Gpu;

pub(super) const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// Describes a texture to draw into, with one layer, level and sample.
pub(crate) fn attachment(
    label: &str,
    format: wgpu::TextureFormat,
    [width, height]: [u32; 2],
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'_> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: usage | wgpu::TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    }
}

/// A texture that one pass draws and a later one reads.
pub(super) fn intermediate(
    gpu: &Gpu,
    label: &str,
    format: wgpu::TextureFormat,
    size: [u32; 2],
) -> wgpu::TextureView {
    let descriptor = attachment(label, format, size, wgpu::TextureUsages::TEXTURE_BINDING);
    gpu.device().create_texture(&descriptor).create_view(&Default::default())
}

/// One layer of a texture, at its full size.
pub(super) fn layer_of(texture: &wgpu::Texture, layer: u32) -> wgpu::TextureView {
    texture.create_view(&wgpu::TextureViewDescriptor {
        dimension: Some(wgpu::TextureViewDimension::D2),
        mip_level_count: Some(1),
        base_array_layer: layer,
        array_layer_count: Some(1),
        ..Default::default()
    })
}

pub(super) fn texture_bytes(view: &wgpu::TextureView) -> u64 {
    let texture = view.texture();
    let level = |mip| texture.size().mip_level_size(mip, texture.dimension());
    let levels = (0..texture.mip_level_count()).map(level);
    let bytes: u64 = levels.map(|size| texture.format().theoretical_memory_footprint(size)).sum();
    bytes * u64::from(texture.sample_count())
}

pub(super) fn uniform<T>(gpu: &Gpu) -> wgpu::Buffer {
    buffer(gpu, size_of::<T>() as u64, wgpu::BufferUsages::UNIFORM)
}

fn buffer(gpu: &Gpu, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    gpu.device().create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size,
        usage,
        mapped_at_creation: false,
    })
}

/// Binds resources in order from 0.
pub(super) fn bind<const N: usize>(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    resources: [wgpu::BindingResource<'_>; N],
) -> wgpu::BindGroup {
    let entries: Vec<_> = (0..)
        .zip(resources)
        .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
        .collect();
    gpu.device().create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &entries,
    })
}

/// A buffer that is filled anew for each frame, and grows as far as the device allows.
pub(super) struct Stream(pub wgpu::Buffer);

impl Stream {
    pub fn new(gpu: &Gpu, usage: wgpu::BufferUsages) -> Self {
        Self(buffer(gpu, 4096, usage))
    }

    /// Returns how many of the items it had room for.
    pub fn fill<T: bytemuck::Pod>(&mut self, gpu: &Gpu, items: &[T]) -> u32 {
        let limit = gpu.device().limits().max_buffer_size;
        let items = &items[..items.len().min((limit / size_of::<T>() as u64) as usize)];
        let bytes = size_of_val(items) as u64;
        if bytes > self.0.size() {
            self.0 = buffer(gpu, bytes.next_power_of_two().min(limit), self.0.usage());
        }
        if bytes > 0 {
            gpu.queue().write_buffer(&self.0, 0, bytemuck::cast_slice(items));
        }
        items.len() as u32
    }
}

/// A colour attachment that starts black.
pub(super) fn cleared(view: &wgpu::TextureView) -> wgpu::RenderPassColorAttachment<'_> {
    let ops = wgpu::Operations {
        load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT),
        store: wgpu::StoreOp::Store,
    };
    wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

/// Begins a pass. Its depth buffer, if any, starts infinitely far.
pub(super) fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    label: &str,
    colour: Option<wgpu::RenderPassColorAttachment<'_>>,
    depth: Option<&wgpu::TextureView>,
) -> wgpu::RenderPass<'a> {
    let store = if colour.is_some() { wgpu::StoreOp::Discard } else { wgpu::StoreOp::Store };
    let colours: Vec<_> = colour.into_iter().map(Some).collect();
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: Some(label),
        color_attachments: &colours,
        depth_stencil_attachment: depth.map(|view| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(0.0), store }),
            stencil_ops: None,
        }),
        ..Default::default()
    })
}

/// The light of an sRGB colour, `0xRRGGBB`.
pub(crate) fn linear(colour: u32) -> Vec3 {
    let [_, channels @ ..] = colour.to_be_bytes();
    channels.map(linear_from_srgb).into()
}
