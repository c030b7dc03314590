//! The engine's own device and pipeline.

use std::{collections::HashMap, error::Error};

use burgage::{
    Fingerprint, Mesh, Piece, PieceId,
    glam::{DMat4, DQuat, DVec3, DVec4},
    render::wgpu::{self, util::DeviceExt},
};

pub const SIZE: [u32; 2] = [640, 360];
const COLOUR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
const SUN: DVec3 = DVec3::new(0.48, 0.64, 0.6);

/// Positions, normals, materials and indices.
#[derive(Clone)]
struct Buffers([wgpu::Buffer; 4]);

/// A mesh in a place.
struct Instance {
    buffers: Buffers,
    position: DVec3,
    rotation: DQuat,
    scale: DVec3,
    tint: u32,
}

pub struct Graphics {
    device: wgpu::Device,
    queue: wgpu::Queue,
    pieces: HashMap<PieceId, Vec<Instance>>,
    /// All the props of a model share its buffers.
    models: HashMap<Fingerprint, Buffers>,
}

impl Graphics {
    pub fn new() -> Result<Self, Box<dyn Error>> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        Ok(Self { device, queue, pieces: HashMap::new(), models: HashMap::new() })
    }

    pub fn show(&mut self, piece: &Piece) {
        let mut instances = Vec::new();
        if !piece.mesh().is_empty() {
            let (buffers, position) = (upload(&self.device, piece.mesh()), piece.origin());
            instances.push(Instance {
                buffers,
                position,
                rotation: DQuat::IDENTITY,
                scale: DVec3::ONE,
                tint: 0xffffff,
            });
        }
        for prop in piece.props().iter().filter(|prop| !prop.model().mesh().is_empty()) {
            let model = self.models.entry(prop.model().id());
            instances.push(Instance {
                buffers: model.or_insert_with(|| upload(&self.device, prop.model().mesh())).clone(),
                position: prop.position(),
                rotation: prop.rotation(),
                scale: prop.scale(),
                tint: prop.tint(),
            });
        }
        self.pieces.insert(piece.id(), instances);
    }

    pub fn hide(&mut self, id: PieceId) {
        self.pieces.remove(&id);
    }

    /// The rows of a picture, as red, green, blue and alpha.
    pub fn draw(&self, eye: DVec3, ahead: DVec3) -> Result<Vec<u8>, Box<dyn Error>> {
        let instances: Vec<_> = self.pieces.values().flatten().collect();
        let placings = instances.iter().flat_map(|instance| instance.placing(eye, ahead));
        let placings = buffer(&self.device, placings.map(f32::to_bits));
        let (colour, depth) = (self.target(COLOUR), self.target(DEPTH));
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = begin_pass(&mut encoder, &colour, &depth);
        pass.set_pipeline(&self.pipeline());
        pass.set_vertex_buffer(3, placings.slice(..));
        for (number, instance) in (0..).zip(instances) {
            let [attributes @ .., indices] = &instance.buffers.0;
            (0..)
                .zip(attributes)
                .for_each(|(slot, buffer)| pass.set_vertex_buffer(slot, buffer.slice(..)));
            pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
            pass.draw_indexed(0..(indices.size() / 4) as u32, 0, number..number + 1);
        }
        drop(pass);
        self.queue.submit([encoder.finish()]);
        let gpu = burgage::render::Gpu::from_device(self.device.clone(), self.queue.clone());
        Ok(burgage::render::Picture::read(&gpu, &colour)?.bytes().to_vec())
    }

    fn target(&self, format: wgpu::TextureFormat) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: SIZE[0], height: SIZE[1], depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
        })
    }

    fn pipeline(&self) -> wgpu::RenderPipeline {
        use wgpu::{VertexStepMode as Step, vertex_attr_array as attributes};
        let module = &self.device.create_shader_module(wgpu::include_wgsl!("shader.wgsl"));
        let layouts: [(u64, Step, &[_]); 4] = [
            (12, Step::Vertex, &attributes![0 => Float32x3]),
            (12, Step::Vertex, &attributes![1 => Float32x3]),
            (4, Step::Vertex, &attributes![2 => Uint32]),
            (
                80,
                Step::Instance,
                &attributes![3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4],
            ),
        ];
        let buffers = &layouts.map(|(array_stride, step_mode, attributes)| {
            Some(wgpu::VertexBufferLayout { array_stride, step_mode, attributes })
        });
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers,
            },
            primitive: wgpu::PrimitiveState {
                cull_mode: Some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Greater),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(COLOUR.into())],
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}

impl Instance {
    /// What the shader takes for an instance. The eye is subtracted in `f64` before anything is
    /// narrowed, which is all that drawing far from the origin needs.
    fn placing(&self, eye: DVec3, ahead: DVec3) -> impl Iterator<Item = f32> + use<> {
        let (back, aspect) = (-ahead.normalize(), f64::from(SIZE[0]) / f64::from(SIZE[1]));
        let right = DVec3::Y.cross(back).normalize();
        // Depth is reversed, from 1 at 0.1 m to 0 infinitely far.
        let rows = [
            right.extend(0.0) * 1.7 / aspect,
            back.cross(right).extend(0.0) * 1.7,
            DVec4::W * 0.1,
            -back.extend(0.0),
        ];
        let clip_from_eye = DMat4::from_cols(rows[0], rows[1], rows[2], rows[3]).transpose();
        let placed =
            DMat4::from_scale_rotation_translation(self.scale, self.rotation, self.position - eye);
        let sun_and_tint = (self.rotation.inverse() * SUN).extend(self.tint.into()).to_array();
        (clip_from_eye * placed)
            .to_cols_array()
            .into_iter()
            .chain(sun_and_tint)
            .map(|number| number as f32)
    }
}

fn upload(device: &wgpu::Device, mesh: &Mesh) -> Buffers {
    let vectors = |all: &[[f32; 3]]| buffer(device, all.as_flattened().iter().map(|v| v.to_bits()));
    Buffers([
        vectors(mesh.positions()),
        vectors(mesh.normals()),
        buffer(device, mesh.materials().iter().map(|material| material.to_bits())),
        buffer(device, mesh.indices().iter().copied()),
    ])
}

fn buffer(device: &wgpu::Device, words: impl Iterator<Item = u32>) -> wgpu::Buffer {
    device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
        label: None,
        contents: &words.flat_map(u32::to_ne_bytes).collect::<Vec<_>>(),
        usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::INDEX,
    })
}

fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    colour: &wgpu::Texture,
    depth: &wgpu::Texture,
) -> wgpu::RenderPass<'a> {
    let sky = wgpu::Color { r: 0.62, g: 0.76, b: 0.9, a: 1.0 };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &colour.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load: wgpu::LoadOp::Clear(sky), store: wgpu::StoreOp::Store },
        })],
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: &depth.create_view(&Default::default()),
            depth_ops: Some(wgpu::Operations {
                load: wgpu::LoadOp::Clear(0.0),
                store: wgpu::StoreOp::Discard,
            }),
            stencil_ops: None,
        }),
        ..Default::default()
    })
}
