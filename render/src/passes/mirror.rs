use glam::{DMat4, DVec3, DVec4, Vec3A};

use super::{
    globals::Globals,
    resources::{DEPTH_FORMAT, intermediate, texture_bytes, uniform},
    targets::{Inputs, Kit},
};
use crate::{
    passes::Subject,
    scene::{Placed, Shading},
    visibility::{Batch, DrawList, Extent, Occlusion, Sight, Volume},
};

pub(super) const MIRROR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;
/// What is further from the water than this, in metres, is not mirrored.
const REACH: f32 = 700.0;
/// A prop must look this many times larger to be mirrored than to be drawn.
const PROP_FACTOR: f32 = 5.0;
/// A point of water stands for all within this share of its distance.
const PATCH: f32 = 0.15;

/// The world upside down in the nearest water. It is drawn flipped, so that triangles keep their fronts.
pub(super) struct Mirror {
    pub picture: wgpu::TextureView,
    pub depth: wgpu::TextureView,
    pub globals: wgpu::Buffer,
    pub bindings: wgpu::BindGroup,
}

/// What it holds in one frame.
pub(super) struct Reflection {
    /// The water's height, from the eye.
    pub level: f64,
    pub clip_from_eye: DMat4,
    pub batches: Vec<Batch>,
}

impl Mirror {
    pub fn new(kit: &Kit, size: [u32; 2], inputs: Inputs<'_>) -> Self {
        let globals = uniform::<Globals>(&kit.gpu);
        Self {
            picture: intermediate(&kit.gpu, "mirror", MIRROR_FORMAT, size),
            depth: intermediate(&kit.gpu, "mirror depth", DEPTH_FORMAT, size),
            bindings: kit.bind(&globals, inputs),
            globals,
        }
    }

    pub fn bytes(&self) -> u64 {
        texture_bytes(&self.picture) + texture_bytes(&self.depth)
    }
}

impl Reflection {
    /// None if no water is in sight.
    pub fn gather(
        subject: &Subject<'_>,
        sight: &Sight,
        walls: &Occlusion,
        list: &mut DrawList,
    ) -> Option<Self> {
        let (scene, in_view) = (subject.scene, Volume::new(&sight.clip_from_eye));
        let waters = scene.shown().flat_map(|shown| {
            let offset = (shown.piece.origin() - sight.eye).as_vec3();
            shown.waters.iter().map(move |&point| (point + offset).to_vec3a())
        });
        let waters = waters.filter(|&point| {
            let radius = 4.0 + point.length() * PATCH;
            let patch = Extent { centre: point, half: Vec3A::new(radius, 0.1, radius) };
            point.y < 0.0 && in_view.touches(patch) && !walls.hides(patch)
        });
        let nearest = waters.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
        let (level, reach) =
            (f64::from(nearest.y), (2.0 * nearest.length() + REACH).min(sight.view_distance));

        let upturned = DMat4::from_translation(DVec3::Y * 2.0 * level)
            * DMat4::from_scale(DVec3::new(1.0, -1.0, 1.0));
        let [x, y, w] = [0, 1, 3].map(|row| (sight.clip_from_eye * upturned).row(row));
        // Depth is 1 at the water and falls with height, so what is under the water is clipped.
        let depth = w - DVec4::new(0.0, 1.0, 0.0, -level) * 0.05;
        let clip_from_eye = DMat4::from_cols(x, -y, depth, w).transpose();

        let volume = Volume::new(&clip_from_eye);
        let shows = |extent: Extent| volume.touches(extent) && extent.distance() < reach;
        let is_mirrored = |shading: Shading| shading < Shading::Water && shading != Shading::Indoor;
        let is_large = |prop: &&Placed| {
            let centre = (prop.centre - sight.eye).as_vec3a();
            !prop.indoors
                && prop.radius >= centre.length() * sight.least_prop * PROP_FACTOR
                && volume.touches_ball(centre, prop.radius)
        };
        for shown in scene.shown().filter(|shown| shows(Extent::relative(&shown.bounds, sight.eye)))
        {
            for part in shown.parts.iter().filter(|part| is_mirrored(part.shading)) {
                list.add_part(part, shown.piece.origin(), shown.highlight, None);
            }
            shown
                .props
                .iter()
                .filter(is_large)
                .for_each(|it| list.add_prop(it, scene, shown.highlight, None));
        }
        subject.loose.iter().filter(is_large).for_each(|prop| list.add_prop(prop, scene, 0, None));
        let batches = list.end_pass(scene, |shading| is_mirrored(shading).then_some(shading));
        Some(Self { level, clip_from_eye, batches })
    }
}
