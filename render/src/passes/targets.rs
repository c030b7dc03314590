use std::sync::Arc;

use wgpu::BindingResource::{Sampler, TextureView};

use super::{
    ambient_occlusion::AmbientOcclusion,
    globals::Globals,
    mirror::Mirror,
    overhead::Overhead,
    pipelines::{LAMP_MAP_FORMAT, OCCLUSION_FORMAT, Preparation, picture_bindings},
    resources::{DEPTH_FORMAT, attachment, bind, intermediate, texture_bytes, uniform},
    shadows::Shadows,
    textures::{upload_finishes, upload_reliefs},
};
use crate::{Gpu, rooms::RoomLights, scene::Skins, settings::Tuning};

/// What all views share, for one device and one quality.
pub(super) struct Kit {
    pub gpu: Gpu,
    pub tuning: Tuning,
    pub preparation: Preparation,
    pub layout: wgpu::BindGroupLayout,
    pub globals: wgpu::Buffer,
    pub rooms: wgpu::Buffer,
    pub lamp_map: wgpu::TextureView,
    finishes: wgpu::TextureView,
    /// Of the skins among those.
    pub skins_revision: u64,
    pub reliefs: wgpu::TextureView,
    /// Stands for a picture that a pass has no use for.
    blank: wgpu::TextureView,
    pub tiling: wgpu::Sampler,
    comparing: wgpu::Sampler,
    clamped: wgpu::Sampler,
}

impl Kit {
    pub fn new(gpu: &Gpu, tuning: Tuning, skins: &Skins) -> Self {
        let smooth = wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        };
        let tiling = wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mipmap_filter: if tuning.fine_shading {
                wgpu::MipmapFilterMode::Linear
            } else {
                wgpu::MipmapFilterMode::Nearest
            },
            // Mesa's software filter can take minutes over ground that is seen edge on, so there the
            // shader takes a few taps of its own.
            anisotropy_clamp: if gpu.is_software() { 1 } else { tuning.anisotropy },
            ..smooth.clone()
        };
        let comparing = wgpu::SamplerDescriptor {
            compare: Some(wgpu::CompareFunction::GreaterEqual),
            ..smooth.clone()
        };
        Self {
            gpu: gpu.clone(),
            tuning,
            preparation: Preparation::new(gpu),
            layout: picture_bindings(gpu),
            globals: uniform::<Globals>(gpu),
            rooms: uniform::<RoomLights>(gpu),
            reliefs: upload_reliefs(gpu),
            blank: intermediate(gpu, "blank", OCCLUSION_FORMAT, [1, 1]),
            lamp_map: intermediate(gpu, "street light", LAMP_MAP_FORMAT, [tuning.lamp_map_side; 2]),
            finishes: upload_finishes(gpu, skins),
            skins_revision: skins.revision(),
            tiling: gpu.device().create_sampler(&tiling),
            comparing: gpu.device().create_sampler(&comparing),
            clamped: gpu.device().create_sampler(&smooth),
        }
    }

    /// What `globals.wgsl` binds.
    pub fn bind(&self, globals: &wgpu::Buffer, inputs: Inputs<'_>) -> wgpu::BindGroup {
        let resources = [
            globals.as_entire_binding(),
            TextureView(&self.finishes),
            Sampler(&self.tiling),
            TextureView(inputs.shadows),
            Sampler(&self.comparing),
            TextureView(inputs.occlusion.unwrap_or(&self.blank)),
            TextureView(&self.lamp_map),
            Sampler(&self.clamped),
            TextureView(&self.reliefs),
            self.rooms.as_entire_binding(),
            TextureView(inputs.furniture),
            TextureView(inputs.mirror.unwrap_or(&self.blank)),
        ];
        bind(&self.gpu, &self.layout, resources)
    }

    pub fn bytes(&self) -> u64 {
        [&self.lamp_map, &self.finishes, &self.reliefs].map(texture_bytes).iter().sum()
    }
}

/// What earlier passes of a view have drawn.
#[derive(Clone, Copy)]
pub(super) struct Inputs<'a> {
    shadows: &'a wgpu::TextureView,
    furniture: &'a wgpu::TextureView,
    occlusion: Option<&'a wgpu::TextureView>,
    mirror: Option<&'a wgpu::TextureView>,
}

/// What a view's textures depend on, besides its kit.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shape {
    pub size: [u32; 2],
    pub format: wgpu::TextureFormat,
    /// Whether it fills only a part of its target.
    pub inset: bool,
}

/// The textures that one view draws into.
pub(crate) struct Targets {
    kit: Arc<Kit>,
    shape: Shape,
    pub shadows: Shadows,
    pub(super) occlusion: Option<AmbientOcclusion>,
    pub(super) overhead: Overhead,
    pub(super) mirror: Option<Mirror>,
    pub(super) depth: wgpu::TextureView,
    pub(super) multisampled: Option<wgpu::TextureView>,
    /// The finished picture of an inset view, since a resolve cannot fill part of a texture.
    pub(super) inset: Option<wgpu::TextureView>,
    pub(super) bindings: wgpu::BindGroup,
}

impl Targets {
    /// Keeps as much of `old` as still fits.
    pub(super) fn renewed(old: Option<Self>, kit: &Arc<Kit>, shape: Shape) -> Self {
        match old.filter(|old| Arc::ptr_eq(&old.kit, kit)) {
            Some(old) if old.shape == shape => old,
            Some(old) => Self::new(kit, shape, old.shadows),
            None => Self::new(kit, shape, Shadows::new(kit)),
        }
    }

    fn new(kit: &Arc<Kit>, shape: Shape, shadows: Shadows) -> Self {
        let Kit { gpu, tuning, .. } = &**kit;
        let sampled = |label, format| {
            let mut descriptor =
                attachment(label, format, shape.size, wgpu::TextureUsages::empty());
            descriptor.sample_count = tuning.samples;
            gpu.device().create_texture(&descriptor).create_view(&Default::default())
        };
        let smaller = |divisor| shape.size.map(|side| side.div_ceil(divisor));
        let occlusion = tuning.occlusion_divisor.map(|it| AmbientOcclusion::new(kit, smaller(it)));
        let overhead = Overhead::new(kit);
        let inputs = Inputs {
            shadows: &shadows.array,
            furniture: &overhead.pass.depth,
            occlusion: None,
            mirror: None,
        };
        let mirror = tuning.mirror_divisor.map(|it| Mirror::new(kit, smaller(it), inputs));
        let inputs = Inputs {
            occlusion: occlusion.as_ref().map(AmbientOcclusion::result),
            mirror: mirror.as_ref().map(|mirror| &mirror.picture),
            ..inputs
        };
        Self {
            bindings: kit.bind(&kit.globals, inputs),
            depth: sampled("depth", DEPTH_FORMAT),
            multisampled: (tuning.samples > 1).then(|| sampled("samples", shape.format)),
            inset: shape.inset.then(|| intermediate(gpu, "inset", shape.format, shape.size)),
            kit: kit.clone(),
            shape,
            shadows,
            occlusion,
            overhead,
            mirror,
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        let textures = [&self.depth, &self.shadows.array, &self.overhead.pass.depth]
            .into_iter()
            .chain(&self.multisampled)
            .chain(&self.inset);
        textures.map(texture_bytes).sum::<u64>()
            + self.occlusion.as_ref().map_or(0, AmbientOcclusion::bytes)
            + self.mirror.as_ref().map_or(0, Mirror::bytes)
    }
}
