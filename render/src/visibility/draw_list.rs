use std::ops::Range;

use burgage_core::Frame;
use glam::{DVec3, Mat3};
use wgpu::util::DrawIndexedIndirectArgs;

use crate::scene::{Part, Placed, Scene, Shading};

const WHITE: u32 = 0xff_ffff;
const INDOORS: u32 = 1 << 31;

/// A piece or a prop, placed relative to the view's origin.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Instance {
    rows: [[f32; 4]; 3],
    /// A colour, seven bits of luck, and whether it is indoors.
    tint: u32,
    highlight: u32,
}

impl Instance {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Uint32x2],
    };
}

/// Draws that share a shader and a buffer, and so can be one call.
pub(crate) struct Batch {
    pub shading: Shading,
    pub page: u32,
    pub commands: Range<u32>,
}

/// The instances and draw commands of all the passes of one frame.
#[derive(Default)]
pub(crate) struct DrawList {
    pub instances: Vec<Instance>,
    pub commands: Vec<DrawIndexedIndirectArgs>,
    origin: DVec3,
    /// From the world's axes to the origin's, if they differ.
    turn: Option<Mat3>,
    /// What one buffer can hold. Anything further is left out.
    most_instances: usize,
    pass: Vec<(Shading, u32, DrawIndexedIndirectArgs)>,
    /// The pass's props, at twice their model's slot and one more if indoors.
    buckets: Vec<Vec<Instance>>,
    filled: Vec<usize>,
}

impl DrawList {
    pub fn begin(&mut self, origin: Frame, buffer_limit: u64) {
        self.instances.clear();
        self.commands.clear();
        self.origin = origin.origin();
        let turn = Mat3::from_quat(origin.rotation().conjugate().as_quat());
        self.turn = (turn != Mat3::IDENTITY).then_some(turn);
        self.most_instances = (buffer_limit / size_of::<Instance>() as u64) as usize;
    }

    /// Adds one part of the piece at `origin`.
    pub fn add_part(&mut self, part: &Part, origin: DVec3, highlight: u32) {
        let first = self.instances.len();
        self.instances.push(self.instance(origin, Mat3::IDENTITY, WHITE, highlight));
        self.add_command(part, part.shading, first);
    }

    pub fn add_prop(&mut self, prop: &Placed, highlight: u32) {
        let tint = prop.tint | u32::from(prop.luck) << 24 | if prop.indoors { INDOORS } else { 0 };
        let instance = self.instance(prop.position, prop.axes, tint, highlight);
        let bucket = prop.model as usize * 2 + usize::from(prop.indoors);
        if bucket >= self.buckets.len() {
            self.buckets.resize_with(bucket + 1, Vec::new);
        }
        if self.buckets[bucket].is_empty() {
            self.filled.push(bucket);
        }
        self.buckets[bucket].push(instance);
    }

    /// Ends a pass, and returns its batches in drawing order. Within one, things keep the order in
    /// which they were added. `shading` says how each kind of part is drawn, if at all.
    pub fn end_pass(
        &mut self,
        scene: &Scene,
        shading: impl Fn(Shading) -> Option<Shading>,
    ) -> Vec<Batch> {
        for bucket in std::mem::take(&mut self.filled) {
            let first = self.instances.len();
            self.instances.append(&mut self.buckets[bucket]);
            for part in scene.model(bucket as u32 / 2) {
                let indoors = bucket % 2 == 1;
                self.add_command(
                    part,
                    if indoors { part.shading.indoors() } else { part.shading },
                    first,
                );
            }
        }
        self.pass.retain_mut(|(own, ..)| shading(*own).map(|drawn| *own = drawn).is_some());
        self.pass.sort_by_key(|&(shading, page, _)| (shading, page));
        self.pass.truncate(self.most_instances.saturating_sub(self.commands.len()));
        let batch = |run: &[(Shading, u32, DrawIndexedIndirectArgs)]| {
            let first = self.commands.len() as u32;
            self.commands.extend(run.iter().map(|&(_, _, command)| command));
            Batch { shading: run[0].0, page: run[0].1, commands: first..self.commands.len() as u32 }
        };
        let batches = self.pass.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).map(batch).collect();
        self.pass.clear();
        batches
    }

    pub fn commands_of(&self, batch: &Batch) -> &[DrawIndexedIndirectArgs] {
        &self.commands[batch.commands.start as usize..batch.commands.end as usize]
    }

    /// Draws a part for each instance from `first` on.
    fn add_command(&mut self, part: &Part, shading: Shading, first: usize) {
        self.instances.truncate(self.most_instances);
        if first < self.instances.len() {
            let command = DrawIndexedIndirectArgs {
                index_count: part.place.indices.len() as u32,
                instance_count: (self.instances.len() - first) as u32,
                first_index: part.place.indices.start,
                base_vertex: part.place.base_vertex(),
                first_instance: first as u32,
            };
            self.pass.push((shading, part.place.page, command));
        }
    }

    fn instance(&self, position: DVec3, axes: Mat3, tint: u32, highlight: u32) -> Instance {
        let offset = (position - self.origin).as_vec3();
        let (axes, offset) = self.turn.map_or((axes, offset), |turn| (turn * axes, turn * offset));
        let Mat3 { x_axis: x, y_axis: y, z_axis: z } = axes;
        let rows =
            [[x.x, y.x, z.x, offset.x], [x.y, y.y, z.y, offset.y], [x.z, y.z, z.z, offset.z]];
        Instance { rows, tint, highlight }
    }
}
