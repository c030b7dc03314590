use crate::Gpu;

/// How much work goes into a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quality {
    /// For software adapters: two shadow cascades that are kept between frames, and no ambient
    /// occlusion or anti-aliasing.
    Low,
    /// For integrated GPUs: three cascades, 4× anti-aliasing, and ambient occlusion at half size.
    Medium,
    /// Four cascades, 4× anti-aliasing, and ambient occlusion at full size.
    High,
}

/// What a [`Quality`] stands for.
#[derive(Debug)]
pub(crate) struct Settings {
    pub samples: u32,
    pub anisotropy: u16,
    /// Sheen, mottled ground, blended mip-maps, softer shadows and finer clouds.
    pub fine_shading: bool,
    /// The radius of each shadow cascade, in metres.
    pub cascades: &'static [f64],
    pub shadow_side: u32,
    /// Whether cascades are kept between frames, which leaves moving things without shadows.
    pub keeps_shadows: bool,
    /// How many times smaller than the picture ambient occlusion is worked out, if at all.
    pub occlusion_divisor: Option<u32>,
    pub room_lamps: usize,
    /// The side of the map of street light, in texels.
    pub lamp_map_side: u32,
    /// A prop whose radius would cover fewer pixels than this is skipped.
    pub least_prop_pixels: f32,
}

impl Quality {
    /// The preset that suits an adapter.
    pub fn for_gpu(gpu: &Gpu) -> Self {
        match gpu.device().adapter_info().device_type {
            wgpu::DeviceType::Cpu => Self::Low,
            wgpu::DeviceType::DiscreteGpu => Self::High,
            _ => Self::Medium,
        }
    }

    pub(crate) fn settings(self) -> &'static Settings {
        match self {
            Self::Low => &Settings {
                samples: 1,
                anisotropy: 1,
                fine_shading: false,
                cascades: &[32.0, 200.0],
                shadow_side: 1024,
                keeps_shadows: true,
                occlusion_divisor: None,
                room_lamps: 4,
                lamp_map_side: 256,
                least_prop_pixels: 3.0,
            },
            Self::Medium => &Settings {
                samples: 4,
                anisotropy: 4,
                fine_shading: true,
                cascades: &[16.0, 72.0, 400.0],
                shadow_side: 2048,
                keeps_shadows: false,
                occlusion_divisor: Some(2),
                room_lamps: 12,
                lamp_map_side: 512,
                least_prop_pixels: 2.0,
            },
            Self::High => &Settings {
                samples: 4,
                anisotropy: 16,
                fine_shading: true,
                cascades: &[12.0, 48.0, 220.0, 900.0],
                shadow_side: 2048,
                keeps_shadows: false,
                occlusion_divisor: Some(1),
                room_lamps: 16,
                lamp_map_side: 1024,
                least_prop_pixels: 1.25,
            },
        }
    }
}
