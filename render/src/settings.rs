use crate::Gpu;

/// How much work goes into a frame, or into one [`Setting`] of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quality {
    /// For software adapters.
    Low,
    /// For integrated GPUs.
    Medium,
    /// For discrete GPUs.
    High,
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
}

/// A part of the picture that can have a [`Quality`] of its own. Each says what low, medium and
/// high give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// Anti-aliasing: none, and 4 samples twice.
    Edges,
    /// The sun's shadows: two cascades that are kept between frames, three, and four.
    Shadows,
    /// Ambient occlusion: under furniture alone, and also everywhere at half and at full size.
    Occlusion,
    /// Plain textures, and twice relief, gloss and weathering, ever sharper at a slant.
    Surfaces,
    /// Water mirrors the sky alone, and also its banks at a third and at half size.
    Reflections,
    /// How many rooms have their own light at once, and how far off street lamps do.
    Lights,
    /// How small a prop is still drawn and shaded in full, and how far off trees have leaves.
    Props,
}

impl Setting {
    /// Every setting.
    pub const ALL: &[Self] = &[
        Self::Edges,
        Self::Shadows,
        Self::Occlusion,
        Self::Surfaces,
        Self::Reflections,
        Self::Lights,
        Self::Props,
    ];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["edges", "shadows", "occlusion", "surfaces", "reflections", "lights", "props"]
            [self as usize]
    }
}

/// What the quality of each setting stands for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    pub samples: u32,
    pub anisotropy: u16,
    /// Relief, gloss, weathering, blended mip-maps and finer clouds.
    pub fine_shading: bool,
    /// The radius of each shadow cascade, in metres.
    pub cascades: &'static [f64],
    pub shadow_side: u32,
    /// Whether cascades are kept between frames, which leaves moving things without shadows.
    pub keeps_shadows: bool,
    /// How many times smaller than the picture these two are worked out, if at all.
    pub occlusion_divisor: Option<u32>,
    pub mirror_divisor: Option<u32>,
    pub rooms: usize,
    /// Rooms have their own light while the eye is within this many metres of one.
    pub room_reach: f32,
    /// The side of the map of street light, in texels.
    pub lamp_map_side: u32,
    /// A prop whose radius would cover fewer pixels than this is skipped.
    pub least_prop_pixels: f32,
    /// Sprays of leaves are gone by this many metres.
    pub leaf_distance: f32,
    /// From this many metres, props that look small are lit at their vertices.
    pub small_distance: f32,
}

/// A quality for each of [`Setting::ALL`].
pub(crate) type Qualities = [Quality; Setting::ALL.len()];

impl Tuning {
    pub fn new(qualities: Qualities) -> Self {
        let [edges, shadows, occlusion, surfaces, reflections, lights, props] =
            qualities.map(|quality| quality as usize);
        Self {
            samples: [1, 4, 4][edges],
            anisotropy: [1, 4, 16][surfaces],
            fine_shading: surfaces > 0,
            cascades: [&[32.0, 200.0][..], &[16.0, 72.0, 400.0], &[12.0, 48.0, 220.0, 900.0]]
                [shadows],
            shadow_side: [1024, 2048, 2048][shadows],
            keeps_shadows: shadows == 0,
            occlusion_divisor: [None, Some(2), Some(1)][occlusion],
            mirror_divisor: [None, Some(3), Some(2)][reflections],
            rooms: [5, 14, 23][lights],
            room_reach: [1.2, 100.0, 100.0][lights],
            lamp_map_side: [256, 512, 1024][lights],
            least_prop_pixels: [3.0, 2.0, 1.25][props],
            leaf_distance: [60.0, 160.0, 320.0][props],
            small_distance: [10.0, f32::INFINITY, f32::INFINITY][props],
        }
    }
}
