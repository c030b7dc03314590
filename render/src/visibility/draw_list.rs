use std::ops::Range;

use burgage_core::Frame;
use glam::{DVec3, Mat3};
use wgpu::util::DrawIndexedIndirectArgs;

use super::Sieve;
use crate::scene::{Part, Placed, Scene, Shading};

const WHITE: u32 = 0xff_ffff;
const INDOORS: u32 = 1 << 31;
/// A prop that is sifted needs a draw of its own, which costs as much as this many triangles.
const LEAST_SIFTED_PROP: usize = 48;
/// A prop looks small from this many times its radius.
const SMALL_FROM: f32 = 6.0;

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
    /// Whether its indices are the list's, and not the page's.
    pub is_sifted: bool,
    pub commands: Range<u32>,
}

/// How a prop is drawn.
#[derive(Clone, Copy)]
struct Guise(usize);

impl Guise {
    fn new(indoors: bool, is_bare: bool, is_small: bool) -> Self {
        Self(usize::from(indoors) | usize::from(is_bare) << 1 | usize::from(is_small) << 2)
    }

    /// The parts of a model that it shows, each with its shading.
    fn parts(self, scene: &Scene, model: u32) -> impl Iterator<Item = (&Part, Shading)> + Clone {
        let [indoors, is_bare, is_small] = [1, 2, 4].map(|bit| self.0 & bit != 0);
        let parts =
            scene.model(model).iter().filter(move |it| !is_bare || it.shading != Shading::Leaves);
        parts.map(move |part| (part, part.shading.on_prop(indoors, is_small)))
    }
}

/// A command, and what decides its batch.
type Draw = (Shading, u32, bool, DrawIndexedIndirectArgs);

/// The instances and draw commands of all the passes of one frame.
#[derive(Default)]
pub(crate) struct DrawList {
    pub instances: Vec<Instance>,
    pub commands: Vec<DrawIndexedIndirectArgs>,
    /// What passed the sieves, and how many triangles did not.
    pub indices: Vec<u16>,
    pub sifted_out: u64,
    eye: DVec3,
    origin: DVec3,
    /// From the world's axes to the origin's, if they differ.
    turn: Option<Mat3>,
    /// What one buffer can hold. Anything further is left out.
    most_instances: usize,
    pass: Vec<Draw>,
    /// Further off than this, in metres, props go without their leaves.
    pub leaf_distance: f32,
    /// Further off than this, a prop that looks small is lit at its vertices.
    pub small_distance: f32,
    /// Whether furniture may be too, since no room has a light of its own.
    pub is_plain_indoors: bool,
    /// The pass's props, at eight times their model's slot, plus the bits of their [`Guise`].
    buckets: Vec<Vec<Instance>>,
    filled: Vec<usize>,
}

impl DrawList {
    pub fn begin(&mut self, origin: Frame, eye: DVec3, buffer_limit: u64) {
        self.indices.clear();
        (self.eye, self.sifted_out) = (eye, 0);
        self.instances.clear();
        self.commands.clear();
        self.origin = origin.origin();
        let turn = Mat3::from_quat(origin.rotation().conjugate().as_quat());
        self.turn = (turn != Mat3::IDENTITY).then_some(turn);
        self.most_instances = (buffer_limit / size_of::<Instance>() as u64) as usize;
    }

    /// Adds one part of the piece at `origin`.
    pub fn add_part(
        &mut self,
        part: &Part,
        origin: DVec3,
        highlight: u32,
        sieve: Option<&mut Sieve<'_>>,
    ) {
        let first = self.instances.len();
        self.instances.push(self.instance(origin, Mat3::IDENTITY, WHITE, highlight));
        let kept = sieve.and_then(|sieve| self.sift(sieve, part, Mat3::IDENTITY, origin));
        self.add_command(part, part.shading, first, kept);
    }

    pub fn add_prop(
        &mut self,
        prop: &Placed,
        scene: &Scene,
        highlight: u32,
        sieve: Option<&mut Sieve<'_>>,
    ) {
        let tint = prop.tint | u32::from(prop.luck) << 24 | if prop.indoors { INDOORS } else { 0 };
        let instance = self.instance(prop.position, prop.axes, tint, highlight);
        let distance = prop.centre.distance(self.eye) as f32;
        let is_small = distance > self.small_distance.max(SMALL_FROM * prop.radius)
            && !prop.has_skins
            && (self.is_plain_indoors || !prop.indoors);
        let guise = Guise::new(prop.indoors, distance > self.leaf_distance + prop.radius, is_small);
        let parts = guise.parts(scene, prop.model);
        let triangles =
            || parts.clone().map(|(part, _)| part.place.indices.len() / 3).sum::<usize>();
        if let Some(sieve) = sieve.filter(|_| triangles() >= LEAST_SIFTED_PROP) {
            let first = self.instances.len();
            self.instances.push(instance);
            for (part, shading) in parts {
                let kept = self.sift(sieve, part, prop.axes, prop.position);
                self.add_command(part, shading, first, kept);
            }
            return;
        }
        let bucket = prop.model as usize * 8 + guise.0;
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
            for (part, shading) in Guise(bucket % 8).parts(scene, bucket as u32 / 8) {
                self.add_command(part, shading, first, None);
            }
        }
        self.pass.retain_mut(|(own, ..)| shading(*own).map(|drawn| *own = drawn).is_some());
        self.pass.sort_by_key(|&(shading, page, is_sifted, _)| (shading, page, is_sifted));
        self.pass.truncate(self.most_instances.saturating_sub(self.commands.len()));
        let batch = |run: &[Draw]| {
            let (first, (shading, page, is_sifted, _)) = (self.commands.len() as u32, run[0]);
            self.commands.extend(run.iter().map(|&(.., command)| command));
            Batch { shading, page, is_sifted, commands: first..self.commands.len() as u32 }
        };
        let batches =
            self.pass.chunk_by(|a, b| (a.0, a.1, a.2) == (b.0, b.1, b.2)).map(batch).collect();
        self.pass.clear();
        batches
    }

    pub fn commands_of(&self, batch: &Batch) -> &[DrawIndexedIndirectArgs] {
        &self.commands[batch.commands.start as usize..batch.commands.end as usize]
    }

    /// Where the indices of a part's triangles that pass a sieve lie, unless it cannot be sifted.
    fn sift(
        &mut self,
        sieve: &mut Sieve<'_>,
        part: &Part,
        axes: Mat3,
        position: DVec3,
    ) -> Option<Range<u32>> {
        let (first, most) = (self.indices.len(), self.most_instances * size_of::<Instance>() / 2);
        let mesh = part.skeleton.as_ref().filter(|mesh| first + mesh.indices.len() < most)?;
        sieve.sift(mesh, axes, (position - self.eye).as_vec3a(), &mut self.indices);
        self.sifted_out += (first + mesh.indices.len() - self.indices.len()) as u64 / 3;
        Some(first as u32..self.indices.len() as u32)
    }

    /// Draws a part, or what was kept of it, for each instance from `first` on.
    fn add_command(
        &mut self,
        part: &Part,
        shading: Shading,
        first: usize,
        kept: Option<Range<u32>>,
    ) {
        self.instances.truncate(self.most_instances);
        let indices = kept.as_ref().unwrap_or(&part.place.indices);
        if first < self.instances.len() && !indices.is_empty() {
            let command = DrawIndexedIndirectArgs {
                index_count: indices.len() as u32,
                instance_count: (self.instances.len() - first) as u32,
                first_index: indices.start,
                base_vertex: part.place.base_vertex(),
                first_instance: first as u32,
            };
            self.pass.push((shading, part.place.page, kept.is_some(), command));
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
