use glam::DVec2;
use wgpu::BindingResource::TextureView;

use super::{
    geometry::DepthPass,
    pipelines::OCCLUSION_FORMAT,
    resources::{DEPTH_FORMAT, begin_pass, bind, cleared, intermediate, texture_bytes, uniform},
    targets::Kit,
};
use crate::{FrameStats, Gpu, camera::NEAR};

/// Works out, from a depth pass of its own, how much of the sky each pixel is shut off from.
pub(super) struct AmbientOcclusion {
    pub prepass: DepthPass,
    lens: wgpu::Buffer,
    /// The noisy estimate, then its blur.
    steps: [(wgpu::RenderPipeline, wgpu::BindGroup, wgpu::TextureView); 2],
}

impl AmbientOcclusion {
    pub fn new(kit: &Kit, size: [u32; 2]) -> Self {
        let (gpu, pipelines) = (&kit.gpu, &kit.preparation);
        let depth = intermediate(gpu, "occlusion depth", DEPTH_FORMAT, size);
        let [noisy, smooth] = ["noisy occlusion", "occlusion"]
            .map(|label| intermediate(gpu, label, OCCLUSION_FORMAT, size));
        let lens = uniform::<[f32; 4]>(gpu);
        let (estimate, blur) = (pipelines.occlusion.clone(), pipelines.blur.clone());
        let to_estimate = bind(
            gpu,
            &estimate.get_bind_group_layout(0),
            [TextureView(&depth), lens.as_entire_binding()],
        );
        let inputs = [TextureView(&depth), lens.as_entire_binding(), TextureView(&noisy)];
        let to_blur = bind(gpu, &blur.get_bind_group_layout(0), inputs);
        Self {
            prepass: DepthPass::new(kit, &pipelines.depth, depth),
            lens,
            steps: [(estimate, to_estimate, noisy), (blur, to_blur, smooth)],
        }
    }

    pub fn result(&self) -> &wgpu::TextureView {
        &self.steps[1].2
    }

    pub fn bytes(&self) -> u64 {
        texture_bytes(&self.prepass.depth) + 2 * texture_bytes(self.result())
    }

    /// Follows the prepass. `half_extent` is the camera's.
    pub fn filter(
        &self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        half_extent: DVec2,
        stats: &mut FrameStats,
    ) {
        let lens = [half_extent.x, half_extent.y, NEAR, 0.0].map(|value| value as f32);
        gpu.queue().write_buffer(&self.lens, 0, bytemuck::bytes_of(&lens));
        for (pipeline, bindings, output) in &self.steps {
            let mut pass = begin_pass(encoder, "ambient occlusion", Some(cleared(output)), None);
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, bindings, &[]);
            pass.draw(0..3, 0..1);
            stats.draw_calls += 1;
        }
    }
}
