use wgpu::{
    BindingResource::{Sampler, TextureView},
    util::DrawIndexedIndirectArgs,
};

use super::{
    pipelines::DepthPipelines,
    resources::{Stream, begin_pass, bind, uniform},
    targets::Kit,
};
use crate::{
    FrameStats, Gpu,
    scene::{Pool, Shading},
    visibility::{Batch, DrawList},
};

/// A frame's draw list, and its copy on the GPU.
pub(super) struct Geometry {
    pub list: DrawList,
    instances: Stream,
    indices: Stream,
    /// `None` on a device that cannot multi-draw instances.
    commands: Option<Stream>,
}

impl Geometry {
    pub fn new(gpu: &Gpu) -> Self {
        let indirect = gpu.device().features().contains(Gpu::HELPFUL_FEATURES);
        Self {
            list: DrawList::default(),
            instances: Stream::new(gpu, wgpu::BufferUsages::VERTEX),
            indices: Stream::new(gpu, wgpu::BufferUsages::INDEX),
            commands: indirect.then(|| Stream::new(gpu, wgpu::BufferUsages::INDIRECT)),
        }
    }

    pub fn upload(&mut self, gpu: &Gpu) {
        self.instances.fill(gpu, &self.list.instances);
        // Buffers are written in whole words.
        self.list.indices.resize(self.list.indices.len().next_multiple_of(2), 0);
        self.indices.fill(gpu, &self.list.indices);
        if let Some(commands) = &mut self.commands {
            commands.fill(gpu, &self.list.commands);
        }
    }

    pub fn bytes(&self) -> u64 {
        self.instances.0.size()
            + self.indices.0.size()
            + self.commands.as_ref().map_or(0, |commands| commands.0.size())
    }

    /// Draws a batch with the pass's pipeline, and returns how many triangles that was.
    pub fn draw(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        pool: &Pool,
        batch: &Batch,
        stats: &mut FrameStats,
    ) -> u64 {
        let meshes = pool.buffer(batch.page).slice(..);
        pass.set_vertex_buffer(0, meshes);
        pass.set_vertex_buffer(1, self.instances.0.slice(..));
        let indices = if batch.is_sifted { self.indices.0.slice(..) } else { meshes };
        pass.set_index_buffer(indices, wgpu::IndexFormat::Uint16);
        let commands = self.list.commands_of(batch);
        stats.batches += commands.len() as u32;
        if let Some(Stream(buffer)) = &self.commands {
            let offset =
                u64::from(batch.commands.start) * size_of::<DrawIndexedIndirectArgs>() as u64;
            pass.multi_draw_indexed_indirect(buffer, offset, commands.len() as u32);
            stats.draw_calls += 1;
        } else {
            for command in commands {
                let indices = command.first_index..command.first_index + command.index_count;
                let instances =
                    command.first_instance..command.first_instance + command.instance_count;
                pass.draw_indexed(indices, command.base_vertex, instances);
            }
            stats.draw_calls += commands.len() as u32;
        }
        commands.iter().map(|c| u64::from(c.index_count / 3) * u64::from(c.instance_count)).sum()
    }
}

/// A depth texture, and the projection with which it is drawn.
pub(super) struct DepthPass {
    pub depth: wgpu::TextureView,
    pipelines: DepthPipelines,
    projection: wgpu::Buffer,
    bindings: wgpu::BindGroup,
}

impl DepthPass {
    pub fn new(kit: &Kit, pipelines: &DepthPipelines, depth: wgpu::TextureView) -> Self {
        let projection = uniform::<[f32; 16]>(&kit.gpu);
        let resources =
            [projection.as_entire_binding(), TextureView(&kit.reliefs), Sampler(&kit.tiling)];
        let bindings = bind(&kit.gpu, &pipelines[0].get_bind_group_layout(0), resources);
        Self { depth, pipelines: pipelines.clone(), projection, bindings }
    }

    pub fn aim(&self, gpu: &Gpu, clip_from_origin: glam::Mat4) {
        gpu.queue().write_buffer(
            &self.projection,
            0,
            bytemuck::bytes_of(&clip_from_origin.to_cols_array()),
        );
    }

    pub fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        geometry: &Geometry,
        pool: &Pool,
        batches: &[Batch],
        stats: &mut FrameStats,
    ) {
        let mut pass = begin_pass(encoder, "depth", None, Some(&self.depth));
        pass.set_bind_group(0, &self.bindings, &[]);
        for batch in batches {
            pass.set_pipeline(&self.pipelines[usize::from(batch.shading == Shading::Leaves)]);
            stats.depth_triangles += geometry.draw(&mut pass, pool, batch, stats);
        }
    }
}
