use std::sync::Arc;

use burgage_core::Node;
use rustc_hash::FxHashMap;

use super::{
    geometry::Geometry,
    globals::Globals,
    lamps::{LAMP_MAP_TEXEL, street_lamps},
    marks::Marks,
    mirror::{MIRROR_FORMAT, Mirror, Reflection},
    overhead::Furniture,
    pipelines::{Finishing, PassVariant},
    resources::{Stream, begin_pass, bind, cleared, layer_of},
    targets::{Kit, Shape, Targets},
};
use crate::{
    FrameStats, Gpu, Overlay, View,
    origin::eye_from_origin,
    rooms::{Indoors, Surveys, nearness},
    scene::{Placed, Scene, Shading, Skins},
    settings::Tuning,
    visibility::{Batch, Extent, Occlusion, Sight, Volume, gather_visible},
};

/// What a frame shows.
pub(crate) struct Subject<'a> {
    pub scene: &'a Scene,
    pub loose: &'a [Placed],
    pub overlay: &'a Overlay,
    /// Whether it stands alone, so that nothing can be left for later frames.
    pub is_still: bool,
}

/// What has been decided and uploaded for a frame.
struct Plan {
    variant: PassVariant,
    visible: Vec<Batch>,
    /// The cascades to draw, by level.
    shadows: Vec<(usize, Vec<Batch>)>,
    /// Whether no room has a light of its own.
    is_plain_indoors: bool,
    furniture: Option<Furniture>,
    reflection: Option<Reflection>,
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
    surveys: Surveys,
    lamps: Stream,
    marks: Stream,
}

impl Painter {
    pub fn new(gpu: &Gpu, tuning: Tuning) -> Self {
        Self {
            kit: Arc::new(Kit::new(gpu, tuning, &Skins::default())),
            finishing: FxHashMap::default(),
            geometry: Geometry::new(gpu),
            occlusion: Occlusion::default(),
            surveys: Surveys::default(),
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
            self.kit = Arc::new(Kit::new(&self.kit.gpu, self.kit.tuning, skins));
            self.finishing.clear();
        }
        let (kit, size, format) = (self.kit.clone(), [area[2], area[3]], target.format());
        let shape = Shape { size, format, inset: size != [target.width(), target.height()] };
        let mut targets = Targets::renewed(view.targets.take(), &kit, shape);
        // A software adapter runs both sides of every branch, so it gets shaders of its own by day.
        let lamps_lit = !kit.gpu.is_software() || view.sky().lighting().lamps > 0.0;
        let variant = PassVariant { format, lamps_lit, is_mirror: false };
        self.prepare(variant);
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
        if let Some(furniture) = &plan.furniture {
            targets.overhead.pass.draw(
                &mut encoder,
                &self.geometry,
                pool,
                &furniture.batches,
                stats,
            );
        }
        if let Some(count) = plan.street_lamps {
            self.draw_street_light(&mut encoder, count, stats);
        }
        if let Some((mirror, reflection)) = targets.mirror.as_ref().zip(plan.reflection.as_ref()) {
            self.draw_mirror(&mut encoder, subject.scene, (mirror, reflection), variant, stats);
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
        view: &mut View,
        size: [u32; 2],
        variant: PassVariant,
        targets: &mut Targets,
        stats: &mut FrameStats,
    ) -> Plan {
        let Kit { gpu, tuning, .. } = &*self.kit;
        let (camera, lighting) = (&view.camera().clone(), view.sky().lighting());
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
            least_prop: tuning.least_prop_pixels * pixel,
            samples: tuning.samples,
            culls_hidden: view.culls_hidden(),
            sifts: view.culls_hidden() && subject.scene.pool().is_software(),
        };
        let list = &mut self.geometry.list;
        list.begin(view.origin(), camera.eye(), gpu.device().limits().max_buffer_size);
        (list.leaf_distance, list.small_distance) = (tuning.leaf_distance, tuning.small_distance);
        let nearness = nearness(subject.scene, sight.eye, tuning.room_reach);
        list.is_plain_indoors = nearness <= 0.0;
        let visible = gather_visible(subject, &sight, &mut self.occlusion, list, stats);
        let mut shadows = Vec::new();
        let to_eye = eye_from_origin(view.origin(), camera.eye());
        if lighting.has_air {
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
        let in_view = Volume::new(&sight.clip_from_eye);
        let sees = |room: &Node| {
            let extent = Extent::relative(&room.bounds().grown(0.1), sight.eye);
            in_view.touches(extent) && !self.occlusion.hides(extent)
        };
        self.surveys.renew(subject, sight.eye, lighting.source, nearness, sees);
        let indoors = Indoors::new(
            (&self.surveys, subject.scene),
            sight.eye,
            &lighting,
            (tuning.rooms, nearness),
            sees,
        );
        gpu.queue().write_buffer(&self.kit.rooms, 0, bytemuck::bytes_of(&*indoors.lights));
        let furniture =
            indoors.nearest_floor.and_then(|it| Furniture::gather(subject, sight.eye, it, list));
        if let Some(furniture) = &furniture {
            targets.overhead.pass.aim(gpu, (furniture.clip_from_eye() * to_eye).as_mat4());
        }
        let reflection = targets
            .mirror
            .as_ref()
            .and_then(|_| Reflection::gather(subject, &sight, &self.occlusion, list));
        self.geometry.upload(gpu);

        let exposure = view.eye.adapt(indoors.around_eye, lighting.seconds, subject.is_still);
        let (passes, reach) = (
            (furniture.as_ref(), reflection.as_ref()),
            tuning.lamp_map_side as f32 * LAMP_MAP_TEXEL / 2.0,
        );
        let globals =
            Globals::new(view, size, &lighting, &targets.shadows, passes, exposure, reach);
        gpu.queue().write_buffer(&self.kit.globals, 0, bytemuck::bytes_of(&globals));
        if let Some((mirror, reflection)) = targets.mirror.as_ref().zip(reflection.as_ref()) {
            let globals = globals.mirrored((reflection.clip_from_eye * to_eye).as_mat4());
            gpu.queue().write_buffer(&mirror.globals, 0, bytemuck::bytes_of(&globals));
        }

        let marks = Marks::new(subject, camera, size, &lighting);
        let mark_vertices = self.marks.fill(gpu, &marks.vertices);
        let street_lamps = (lighting.lamps > 0.0)
            .then(|| self.lamps.fill(gpu, &street_lamps(subject.scene, sight.eye, reach)));
        Plan {
            variant,
            visible: visible.batches,
            shadows,
            is_plain_indoors: indoors.is_plain(),
            furniture,
            reflection,
            street_lamps,
            mark_vertices,
            first_disc: marks.first_disc.min(mark_vertices),
        }
    }

    fn prepare(&mut self, variant: PassVariant) {
        let Kit { gpu, tuning, layout, .. } = &*self.kit;
        self.finishing
            .entry(variant)
            .or_insert_with(|| Finishing::new(gpu, tuning, layout, variant));
    }

    fn draw_mirror(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        scene: &Scene,
        (mirror, reflection): (&Mirror, &Reflection),
        variant: PassVariant,
        stats: &mut FrameStats,
    ) {
        let variant = PassVariant { format: MIRROR_FORMAT, is_mirror: true, ..variant };
        self.prepare(variant);
        let pipelines = &self.finishing[&variant];
        let mut pass =
            begin_pass(encoder, "mirror", Some(cleared(&mirror.picture)), Some(&mirror.depth));
        pass.set_bind_group(0, &mirror.bindings, &[]);
        for batch in &reflection.batches {
            pass.set_pipeline(&pipelines.surfaces[batch.shading as usize]);
            stats.depth_triangles += self.geometry.draw(&mut pass, scene.pool(), batch, stats);
        }
        pass.set_pipeline(&pipelines.sky);
        pass.draw(0..3, 0..1);
        stats.draw_calls += 1;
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
                pass.set_pipeline(match batch.shading {
                    Shading::Indoor if plan.is_plain_indoors => &pipelines.plain_indoors,
                    shading => &pipelines.surfaces[shading as usize],
                });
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
