use glam::{DMat3, DMat4, DVec3};

use super::{
    geometry::DepthPass,
    resources::{DEPTH_FORMAT, attachment, layer_of},
    targets::Kit,
};
use crate::{
    Camera,
    scene::Scene,
    settings::Tuning,
    visibility::{Casters, Extent, Volume},
};

pub(super) const MOST_CASCADES: usize = 4;
/// How far towards the sun, beyond a cascade's own radius, things cast shadows into it. The shaders
/// have the same figure.
const REACH: f64 = 1000.0;
/// Rooms are lit by the sun within cascades of up to this radius. Coarser texels leak through walls.
const ROOM_RADIUS: f64 = 50.0;
/// A cascade that is redrawn in every frame lies this many radii ahead of the camera.
const LEAD: f64 = 0.7;
/// A kept cascade is due when the camera has moved this many radii, and useless after this many.
const SLACK: f64 = 0.3;
const OUTRUN: f64 = 0.6;
/// Kept cascades follow the sun in steps of this angle, in radians.
const SUN_STEP: f64 = 0.01;
/// A change of the scene shows in kept cascades after this many frames, times 1, 8, … by level.
const PATIENCE: u32 = 12;

pub(super) struct Cascade {
    pub pass: DepthPass,
    radius: f64,
    /// Its middle in the world, which only ever moves by whole texels. Shadows therefore stay still
    /// as the camera moves, and know nothing of any origin.
    centre: Option<DVec3>,
    /// The scene's revision when it was drawn, unless it must be drawn again.
    revision: Option<u64>,
    age: u32,
}

/// Cascaded shadow maps of the sun or the moon, for one view.
pub(crate) struct Shadows {
    pub(super) array: wgpu::TextureView,
    pub(super) cascades: Vec<Cascade>,
    tuning: Tuning,
    towards_light: DVec3,
}

impl Shadows {
    pub(super) fn new(kit: &Kit) -> Self {
        let (gpu, tuning) = (&kit.gpu, kit.tuning);
        let (size, usage) = ([tuning.shadow_side; 2], wgpu::TextureUsages::TEXTURE_BINDING);
        let mut descriptor = attachment("shadows", DEPTH_FORMAT, size, usage);
        descriptor.size.depth_or_array_layers = tuning.cascades.len() as u32;
        let texture = gpu.device().create_texture(&descriptor);
        let cascade = |(layer, &radius)| {
            let pass = DepthPass::new(kit, &kit.preparation.shadow, layer_of(&texture, layer));
            Cascade { pass, radius, centre: None, revision: None, age: 0 }
        };
        let cascades = (0..).zip(tuning.cascades).map(cascade).collect();
        Self {
            array: texture.create_view(&Default::default()),
            cascades,
            tuning,
            towards_light: DVec3::Y,
        }
    }

    /// Has every cascade drawn again in the next frame.
    pub fn expire(&mut self) {
        self.cascades.iter_mut().for_each(|cascade| cascade.revision = None);
    }

    /// Moves the cascades that are to be drawn in this frame, and says what each must hold.
    pub(super) fn plan(
        &mut self,
        camera: &Camera,
        towards_light: DVec3,
        scene: &Scene,
    ) -> Vec<(usize, Casters)> {
        let kept = self.tuning.keeps_shadows;
        if !kept || self.towards_light.distance(towards_light) > SUN_STEP {
            self.expire();
        }
        if self.cascades.iter().all(|cascade| cascade.revision.is_none()) {
            self.towards_light = towards_light;
        }
        let mut due = Vec::new();
        for level in 0..self.cascades.len() {
            self.cascades[level].age = self.cascades[level].age.saturating_add(1);
            if self.is_due(level, camera.eye(), scene, due.is_empty()) {
                let lead = if kept { 0.0 } else { LEAD * self.cascades[level].radius };
                self.move_to(level, camera.eye() + camera.forward() * lead);
                (self.cascades[level].revision, self.cascades[level].age) =
                    (Some(scene.revision()), 0);
                due.push((level, self.casters(level, camera.eye())));
            }
        }
        due
    }

    /// Unless it cannot wait, a cascade is drawn only in a frame that is `free` of others.
    fn is_due(&self, level: usize, eye: DVec3, scene: &Scene, free: bool) -> bool {
        let cascade = &self.cascades[level];
        let (Some(centre), Some(revision)) = (cascade.centre, cascade.revision) else {
            return true;
        };
        let moved = centre.distance(eye) / cascade.radius;
        let changed = || {
            let volume = Volume::new(&self.casters(level, eye).clip_from_eye);
            scene.changed_since(revision, |bounds| volume.touches(Extent::relative(bounds, eye)))
        };
        moved > OUTRUN
            || free && (moved > SLACK || cascade.age >= PATIENCE << (3 * level) && changed())
    }

    fn move_to(&mut self, level: usize, wanted: DVec3) {
        let (axes, texel) = (self.axes(), self.texel(level));
        let cascade = &mut self.cascades[level];
        let from = cascade.centre.unwrap_or(wanted);
        cascade.centre =
            Some(from + axes.transpose() * ((axes * (wanted - from) / texel).round() * texel));
    }

    fn casters(&self, level: usize, eye: DVec3) -> Casters {
        let radius = self.cascades[level].radius;
        let scale = DVec3::new(1.0 / radius, 1.0 / radius, 0.5 / (radius + REACH));
        Casters {
            clip_from_eye: DMat4::from_translation(
                DVec3::Z * 0.5 - self.middle(level, eye) * scale,
            ) * DMat4::from_mat3(DMat3::from_diagonal(scale) * self.axes()),
            towards_light: self.towards_light,
            radius: radius as f32,
            texel: self.texel(level) as f32,
            rooms: radius <= ROOM_RADIUS,
            fleeting: !self.tuning.keeps_shadows,
        }
    }

    /// Takes the world's axes to the light's: two across it, and one towards it.
    pub(super) fn axes(&self) -> DMat3 {
        let across = DVec3::Y.cross(self.towards_light).normalize_or(DVec3::X);
        DMat3::from_cols(across, self.towards_light.cross(across), self.towards_light).transpose()
    }

    /// Each cascade's middle, relative to the eye along the light's axes, and its radius.
    pub(super) fn placings(&self, eye: DVec3) -> [[f32; 4]; MOST_CASCADES] {
        std::array::from_fn(|level| {
            let level = level.min(self.cascades.len() - 1);
            self.middle(level, eye).extend(self.cascades[level].radius).as_vec4().into()
        })
    }

    /// How many cascades let the sun into rooms.
    pub(super) fn room_levels(&self) -> usize {
        self.cascades.iter().filter(|cascade| cascade.radius <= ROOM_RADIUS).count()
    }

    fn middle(&self, level: usize, eye: DVec3) -> DVec3 {
        self.axes() * (self.cascades[level].centre.unwrap_or(eye) - eye)
    }

    fn texel(&self, level: usize) -> f64 {
        2.0 * self.cascades[level].radius / f64::from(self.tuning.shadow_side)
    }
}
