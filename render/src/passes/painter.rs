use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{
    geometry::Geometry,
    globals::Globals,
    lamps::{LAMP_MAP_TEXEL, dark_walls, room_lamps, street_lamps},
    marks::Marks,
    pipelines::{Finishing, PassVariant},
    resources::{Stream, begin_pass, bind, cleared, layer_of},
    targets::{Kit, Shape, Targets},
};
use crate::{
    FrameStats, Gpu, Overlay, View,
    origin::eye_from_origin,
    quality::Settings,
    scene::{Placed, Scene, Skins},
    sky::Lighting,
    visibility::{Batch, Occlusion, Sight, gather_visible},
};

/// What a frame shows.
pub(crate) struct Subject<'a> {
    pub scene: &'a Scene,
    pub loose: &'a [Placed],
    pub overlay: &'a Overlay,
}

/// What has been decided and uploaded for a frame.
struct Plan {
    variant: PassVariant,
    visible: Vec<Batch>,
    /// The cascades to draw, by level.
    shadows: Vec<(usize, Vec<Batch>)>,
    /// How many lamps go on the map of street light, if they are lit.
    street_lamps: Option<u32>,
    mark_vertices: u32,
    first_disc: u32,
}

impl Plan {
    /// The opaque batches, and the rest.
    fn split(&self) -> (&[Batch], &[Batch]) {
        self.visible.split_at(self.visible.partition_point(|batch| batch.shading.is_opaque()))
    }
}

/// Turns a scene and a view into commands for the GPU.
pub(crate) struct Painter {
    kit: Arc<Kit>,
    finishing: FxHashMap<PassVariant, Finishing>,
    geometry: Geometry,
    occlusion: Occlusion,
    lamps: Stream,
    marks: Stream,
}

impl Painter {
    pub fn new(gpu: &Gpu, settings: &'static Settings) -> Self {
        Self {
            kit: Arc::new(Kit::new(gpu, settings, &Skins::default())),
            finishing: FxHashMap::default(),
            geometry: Geometry::new(gpu),
            occlusion: Occlusion::default(),
            lamps: Stream::new(gpu, wgpu::BufferUsages::VERTEX),
            marks: Stream::new(gpu, wgpu::BufferUsages::VERTEX),
        }
    }

    /// Draws into an area of the target that is not empty.
    pub fn paint(
        &mut self,
        subject: &Subject<'_>,
        view: &mut View,
        target: &wgpu::Texture,
        area: [u32; 4],
        stats: &mut FrameStats,
    ) {
        let skins = subject.scene.skins();
        if skins.revision() != self.kit.skins_revision {
            self.kit = Arc::new(Kit::new(&self.kit.gpu, self.kit.settings, skins));
            self.finishing.clear();
        }
        let (kit, size, format) = (self.kit.clone(), [area[2], area[3]], target.format());
        let shape = Shape { size, format, inset: size != [target.width(), target.height()] };
        let mut targets = Targets::renewed(view.targets.take(), &kit, shape);
        // A software adapter runs both sides of every branch, so it gets shaders of its own by day.
        let variant = (format, !kit.gpu.is_software() || view.sky().lighting().lamps > 0.0);
        self.finishing
            .entry(variant)
            .or_insert_with(|| Finishing::new(&kit.gpu, kit.settings, &kit.layout, variant));
        let plan = self.plan(subject, view, size, variant, &mut targets, stats);

        let mut encoder = kit.gpu.device().create_command_encoder(&Default::default());
        let pool = subject.scene.pool();
        for (level, batches) in &plan.shadows {
            targets.shadows.cascades[*level].pass.draw(
                &mut encoder,
                &self.geometry,
                pool,
                batches,
                stats,
            );
        }
        if let Some(count) = plan.street_lamps {
            self.draw_street_light(&mut encoder, count, stats);
        }
        if let Some(occlusion) = &targets.occlusion {
            occlusion.prepass.aim(&kit.gpu, view.clip_from_origin(size));
            occlusion.prepass.draw(&mut encoder, &self.geometry, pool, plan.split().0, stats);
            occlusion.filter(&kit.gpu, &mut encoder, view.camera().half_extent(size), stats);
        }
        let target = layer_of(target, 0);
        self.draw_picture(
            &mut encoder,
            subject.scene,
            &plan,
            &targets,
            targets.inset.as_ref().unwrap_or(&target),
            stats,
        );
        if let Some(inset) = &targets.inset {
            self.copy_inset(&mut encoder, inset, &target, area, variant);
            stats.draw_calls += 1;
        }
        kit.gpu.queue().submit([encoder.finish()]);

        let streams = self.geometry.bytes() + self.lamps.0.size() + self.marks.0.size();
        stats.gpu_bytes += kit.bytes() + targets.bytes() + streams;
        view.targets = Some(targets);
    }

    fn plan(
        &mut self,
        subject: &Subject<'_>,
        view: &View,
        size: [u32; 2],
        variant: PassVariant,
        targets: &mut Targets,
        stats: &mut FrameStats,
    ) -> Plan {
        let Kit { gpu, settings, .. } = &*self.kit;
        let (camera, lighting) = (view.camera(), view.sky().lighting());
        let pixel = 2.0 * camera.half_extent(size).y as f32 / size[1] as f32;
        let sight = Sight {
            eye: camera.eye(),
            clip_from_eye: camera.clip_from_eye(size),
            size,
            view_distance: if lighting.has_air {
                camera.view_distance() as f32
            } else {
                f32::INFINITY
            },
            least_prop: settings.least_prop_pixels * pixel,
            samples: settings.samples,
            culls_hidden: view.culls_hidden(),
            sifts: view.culls_hidden() && subject.scene.pool().is_software(),
        };
        let list = &mut self.geometry.list;
        list.begin(view.origin(), camera.eye(), gpu.device().limits().max_buffer_size);
        let visible = gather_visible(subject, &sight, &mut self.occlusion, list, stats);
        let mut shadows = Vec::new();
        if lighting.has_air {
            let to_eye = eye_from_origin(view.origin(), camera.eye());
            for (level, casters) in targets.shadows.plan(camera, lighting.source, subject.scene) {
                targets.shadows.cascades[level]
                    .pass
                    .aim(gpu, (casters.clip_from_eye * to_eye).as_mat4());
                shadows.push((
                    level,
                    casters.gather(subject, &sight, &visible, &self.occlusion, list),
                ));
            }
        }
        self.geometry.upload(gpu);

        let marks = Marks::new(subject, camera, size, &lighting);
        let mark_vertices = self.marks.fill(gpu, &marks.vertices);
        let street_lamps = self.upload_lights(subject.scene, view, size, &lighting, targets);
        Plan {
            variant,
            visible: visible.batches,
            shadows,
            street_lamps,
            mark_vertices,
            first_disc: marks.first_disc.min(mark_vertices),
        }
    }

    fn upload_lights(
        &mut self,
        scene: &Scene,
        view: &View,
        size: [u32; 2],
        lighting: &Lighting,
        targets: &Targets,
    ) -> Option<u32> {
        let Kit { gpu, settings, .. } = &*self.kit;
        let (eye, reach) =
            (view.camera().eye(), settings.lamp_map_side as f32 * LAMP_MAP_TEXEL / 2.0);
        let indoors = room_lamps(scene, eye, settings.room_lamps);
        let globals = Globals::new(
            view,
            size,
            lighting,
            &targets.shadows,
            &indoors,
            &dark_walls(scene, eye),
            reach,
        );
        gpu.queue().write_buffer(&self.kit.globals, 0, bytemuck::bytes_of(&globals));
        (lighting.lamps > 0.0).then(|| self.lamps.fill(gpu, &street_lamps(scene, eye, reach)))
    }

    fn draw_street_light(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        lamps: u32,
        stats: &mut FrameStats,
    ) {
        let mut pass = begin_pass(encoder, "street light", Some(cleared(&self.kit.lamp_map)), None);
        pass.set_pipeline(&self.kit.preparation.street_light);
        pass.set_vertex_buffer(0, self.lamps.0.slice(..));
        pass.draw(0..6, 0..lamps);
        stats.draw_calls += 1;
    }

    fn draw_picture(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        scene: &Scene,
        plan: &Plan,
        targets: &Targets,
        output: &wgpu::TextureView,
        stats: &mut FrameStats,
    ) {
        let pipelines = &self.finishing[&plan.variant];
        let mut colour = cleared(output);
        if let Some(samples) = &targets.multisampled {
            (colour.view, colour.resolve_target) = (samples, Some(output));
            colour.ops.store = wgpu::StoreOp::Discard;
        }
        let mut pass = begin_pass(encoder, "picture", Some(colour), Some(&targets.depth));
        pass.set_bind_group(0, &targets.bindings, &[]);
        let mut surfaces = |pass: &mut wgpu::RenderPass<'_>, batches: &[Batch]| {
            for batch in batches {
                pass.set_pipeline(&pipelines.surfaces[batch.shading as usize]);
                stats.triangles += self.geometry.draw(pass, scene.pool(), batch, stats);
            }
        };
        let (opaque, glass) = plan.split();
        surfaces(&mut pass, opaque);
        pass.set_pipeline(&pipelines.sky);
        pass.draw(0..3, 0..1);
        surfaces(&mut pass, glass);
        stats.draw_calls += 1;

        for (pipeline, count) in
            [(&pipelines.hidden_marks, plan.first_disc), (&pipelines.marks, plan.mark_vertices)]
        {
            if count > 0 {
                pass.set_pipeline(pipeline);
                pass.set_vertex_buffer(0, self.marks.0.slice(..));
                pass.draw(0..count, 0..1);
                stats.draw_calls += 1;
                stats.triangles += u64::from(count / 3);
            }
        }
    }

    fn copy_inset(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        inset: &wgpu::TextureView,
        target: &wgpu::TextureView,
        area: [u32; 4],
        variant: PassVariant,
    ) {
        let pipeline = &self.finishing[&variant].copy;
        let source = [wgpu::BindingResource::TextureView(inset)];
        let bindings = bind(&self.kit.gpu, &pipeline.get_bind_group_layout(0), source);
        let mut colour = cleared(target);
        colour.ops.load = wgpu::LoadOp::Load;
        let mut pass = begin_pass(encoder, "inset", Some(colour), None);
        let [x, y, width, height] = area.map(|pixels| pixels as f32);
        pass.set_viewport(x, y, width, height, 0.0, 1.0);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &bindings, &[]);
        pass.draw(0..3, 0..1);
    }
}
