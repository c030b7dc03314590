use std::sync::Arc;

use wgpu::BindingResource::{Sampler, TextureView};

use super::{
    ambient_occlusion::AmbientOcclusion,
    globals::Globals,
    pipelines::{LAMP_MAP_FORMAT, OCCLUSION_FORMAT, Preparation, picture_bindings},
    resources::{DEPTH_FORMAT, attachment, bind, intermediate, texture_bytes, uniform},
    shadows::Shadows,
    textures::upload_finishes,
};
use crate::{Gpu, quality::Settings, scene::Skins};

/// What all views share, for one device and one quality.
pub(super) struct Kit {
    pub gpu: Gpu,
    pub settings: &'static Settings,
    pub preparation: Preparation,
    pub layout: wgpu::BindGroupLayout,
    pub globals: wgpu::Buffer,
    pub lamp_map: wgpu::TextureView,
    finishes: wgpu::TextureView,
    /// Of the skins among those.
    pub skins_revision: u64,
    tiling: wgpu::Sampler,
    comparing: wgpu::Sampler,
    clamped: wgpu::Sampler,
}

impl Kit {
    pub fn new(gpu: &Gpu, settings: &'static Settings, skins: &Skins) -> Self {
        let smooth = wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        };
        let tiling = wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mipmap_filter: if settings.fine_shading {
                wgpu::MipmapFilterMode::Linear
            } else {
                wgpu::MipmapFilterMode::Nearest
            },
            // Mesa's software filter can take minutes over ground that is seen edge on, so there the
            // shader takes a few taps of its own.
            anisotropy_clamp: if gpu.is_software() { 1 } else { settings.anisotropy },
            ..smooth.clone()
        };
        let comparing = wgpu::SamplerDescriptor {
            compare: Some(wgpu::CompareFunction::GreaterEqual),
            ..smooth.clone()
        };
        Self {
            gpu: gpu.clone(),
            settings,
            preparation: Preparation::new(gpu),
            layout: picture_bindings(gpu),
            globals: uniform::<Globals>(gpu),
            lamp_map: intermediate(
                gpu,
                "street light",
                LAMP_MAP_FORMAT,
                [settings.lamp_map_side; 2],
            ),
            finishes: upload_finishes(gpu, skins),
            skins_revision: skins.revision(),
            tiling: gpu.device().create_sampler(&tiling),
            comparing: gpu.device().create_sampler(&comparing),
            clamped: gpu.device().create_sampler(&smooth),
        }
    }

    pub fn bytes(&self) -> u64 {
        texture_bytes(&self.lamp_map) + texture_bytes(&self.finishes)
    }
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
            None => {
                Self::new(kit, shape, Shadows::new(&kit.gpu, kit.settings, &kit.preparation.shadow))
            }
        }
    }

    fn new(kit: &Arc<Kit>, shape: Shape, shadows: Shadows) -> Self {
        let Kit { gpu, settings, .. } = &**kit;
        let sampled = |label, format| {
            let mut descriptor =
                attachment(label, format, shape.size, wgpu::TextureUsages::empty());
            descriptor.sample_count = settings.samples;
            gpu.device().create_texture(&descriptor).create_view(&Default::default())
        };
        let occlusion = settings.occlusion_divisor.map(|divisor| {
            AmbientOcclusion::new(
                gpu,
                &kit.preparation,
                shape.size.map(|side| side.div_ceil(divisor)),
            )
        });
        let unused = || intermediate(gpu, "no occlusion", OCCLUSION_FORMAT, [1, 1]);
        let occluded =
            occlusion.as_ref().map_or_else(unused, |occlusion| occlusion.result().clone());
        let resources = [
            kit.globals.as_entire_binding(),
            TextureView(&kit.finishes),
            Sampler(&kit.tiling),
            TextureView(&shadows.array),
            Sampler(&kit.comparing),
            TextureView(&occluded),
            TextureView(&kit.lamp_map),
            Sampler(&kit.clamped),
        ];
        Self {
            bindings: bind(gpu, &kit.layout, resources),
            depth: sampled("depth", DEPTH_FORMAT),
            multisampled: (settings.samples > 1).then(|| sampled("samples", shape.format)),
            inset: shape.inset.then(|| intermediate(gpu, "inset", shape.format, shape.size)),
            kit: kit.clone(),
            shape,
            shadows,
            occlusion,
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        let textures = [&self.depth, &self.shadows.array]
            .into_iter()
            .chain(&self.multisampled)
            .chain(&self.inset);
        textures.map(texture_bytes).sum::<u64>()
            + self.occlusion.as_ref().map_or(0, AmbientOcclusion::bytes)
    }
}
