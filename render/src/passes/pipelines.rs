use burgage_core::Texture;
use wgpu::{
    BindingType, BlendState, CompareFunction, Face, RenderPipeline, SamplerBindingType,
    TextureFormat, TextureSampleType, TextureViewDimension,
};

use super::{lamps::StreetLamp, marks::MarkVertex, resources::DEPTH_FORMAT};
use crate::{
    Gpu,
    scene::{Shading, Vertex},
    settings::Tuning,
    visibility::Instance,
};

macro_rules! shader {
    ($gpu:expr, $($name:literal),*) => {
        $gpu.device().create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(concat!($($name, " "),*)),
            source: wgpu::ShaderSource::Wgsl(
                concat!($(include_str!(concat!("../shaders/", $name, ".wgsl"))),*).into(),
            ),
        })
    };
}

pub(super) const OCCLUSION_FORMAT: TextureFormat = TextureFormat::R8Unorm;
pub(super) const LAMP_MAP_FORMAT: TextureFormat = TextureFormat::Rgba16Float;

const MESH: &[Option<wgpu::VertexBufferLayout<'static>>] =
    &[Some(Vertex::LAYOUT), Some(Instance::LAYOUT)];

/// Adds light, ever less as the target nears white.
const BRIGHTEN: BlendState = BlendState {
    color: wgpu::BlendComponent {
        dst_factor: wgpu::BlendFactor::OneMinusSrc,
        ..wgpu::BlendComponent::REPLACE
    },
    alpha: wgpu::BlendComponent::OVER,
};

/// What differs between pipelines.
#[derive(Clone, Default)]
struct Recipe<'a> {
    vertex: &'a str,
    buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    fragment: Option<(&'a str, TextureFormat)>,
    /// A fragment shader that draws nothing, and only discards.
    cutter: Option<&'a str>,
    blend: Option<BlendState>,
    cull: Option<Face>,
    /// The test, and whether to write.
    depth: Option<(CompareFunction, bool)>,
    slope_bias: f32,
    samples: Option<u32>,
    layout: Option<&'a wgpu::PipelineLayout>,
    constants: &'a [(&'a str, f64)],
}

impl Recipe<'_> {
    fn build(self, gpu: &Gpu, module: &wgpu::ShaderModule) -> RenderPipeline {
        let options =
            wgpu::PipelineCompilationOptions { constants: self.constants, ..Default::default() };
        let targets = [self
            .fragment
            .map(|(_, format)| wgpu::ColorTargetState { blend: self.blend, ..format.into() })];
        gpu.device().create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(self.fragment.map_or(self.vertex, |(entry, _)| entry)),
            layout: self.layout,
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(self.vertex),
                compilation_options: options.clone(),
                buffers: self.buffers,
            },
            primitive: wgpu::PrimitiveState { cull_mode: self.cull, ..Default::default() },
            depth_stencil: self.depth.map(|(compare, write)| wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(write),
                depth_compare: Some(compare),
                stencil: Default::default(),
                bias: wgpu::DepthBiasState { slope_scale: self.slope_bias, ..Default::default() },
            }),
            multisample: wgpu::MultisampleState {
                count: self.samples.unwrap_or(1),
                ..Default::default()
            },
            fragment: self.fragment.map(|(entry, _)| entry).or(self.cutter).map(|entry| {
                wgpu::FragmentState {
                    module,
                    entry_point: Some(entry),
                    compilation_options: options,
                    targets: &targets[..usize::from(self.fragment.is_some())],
                }
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// For what is solid, and for leaves.
pub(super) type DepthPipelines = [RenderPipeline; 2];

/// The pipelines of the passes before the picture.
pub(super) struct Preparation {
    pub shadow: DepthPipelines,
    pub depth: DepthPipelines,
    pub occlusion: RenderPipeline,
    pub blur: RenderPipeline,
    pub street_light: RenderPipeline,
}

impl Preparation {
    pub fn new(gpu: &Gpu) -> Self {
        let depth_shader = shader!(gpu, "instance", "depth");
        let layout = pipeline_layout(gpu, &bindings(gpu, [UNIFORM, COLOUR_LAYERS, FILTERING]));
        let both = |solid: Recipe<'_>| {
            let leaves = Recipe {
                vertex: "place_leaves",
                cutter: Some("cut_leaves"),
                cull: Some(Face::Back),
                ..solid.clone()
            };
            [solid, leaves].map(|recipe| recipe.build(gpu, &depth_shader))
        };
        let depth = Recipe {
            vertex: "depth_only",
            layout: Some(&layout),
            buffers: MESH,
            depth: Some((CompareFunction::Greater, true)),
            ..Recipe::default()
        };
        let occlusion_shader = shader!(gpu, "screen", "ambient_occlusion");
        let filter = |entry| {
            Recipe {
                vertex: "whole_screen",
                fragment: Some((entry, OCCLUSION_FORMAT)),
                ..Recipe::default()
            }
            .build(gpu, &occlusion_shader)
        };
        let add = wgpu::BlendComponent {
            dst_factor: wgpu::BlendFactor::One,
            ..wgpu::BlendComponent::REPLACE
        };
        let street_light = Recipe {
            vertex: "lamp_square",
            buffers: &[Some(StreetLamp::LAYOUT)],
            fragment: Some(("lamp_pool", LAMP_MAP_FORMAT)),
            blend: Some(BlendState { color: add, alpha: add }),
            ..Recipe::default()
        };
        Self {
            shadow: both(Recipe { slope_bias: -1.5, ..depth.clone() }),
            depth: both(Recipe { cull: Some(Face::Back), ..depth }),
            occlusion: filter("occlusion"),
            blur: filter("blur"),
            street_light: street_light.build(gpu, &shader!(gpu, "street_light")),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct PassVariant {
    pub format: TextureFormat,
    /// Whether lamps may be lit.
    pub lamps_lit: bool,
    /// A mirror is drawn plainly.
    pub is_mirror: bool,
}

/// The pipelines that draw the picture in one variant.
pub(super) struct Finishing {
    /// In the order of [`Shading`].
    pub surfaces: [RenderPipeline; Shading::ALL.len()],
    pub plain_indoors: RenderPipeline,
    pub sky: RenderPipeline,
    pub marks: RenderPipeline,
    pub hidden_marks: RenderPipeline,
    pub copy: RenderPipeline,
}

impl Finishing {
    pub fn new(
        gpu: &Gpu,
        tuning: &Tuning,
        bindings: &wgpu::BindGroupLayout,
        PassVariant { format, lamps_lit, is_mirror }: PassVariant,
    ) -> Self {
        let module = shader!(
            gpu, "screen", "instance", "globals", "sky", "light", "surface", "grain", "outdoor",
            "rooms", "water", "small", "dots", "marks"
        );
        let layout = pipeline_layout(gpu, bindings);
        let constants = [
            ("FINE", f64::from(tuning.fine_shading && !is_mirror)),
            ("SOFT_SHADOWS", f64::from(!tuning.keeps_shadows && !is_mirror)),
            ("MIRRORS", f64::from(tuning.mirror_divisor.is_some())),
            ("LEAF_DISTANCE", f64::from(tuning.leaf_distance)),
            ("OCCLUDED", f64::from(tuning.occlusion_divisor.is_some() && !is_mirror)),
            ("LAMPS_LIT", f64::from(lamps_lit)),
            ("OWN_ANISOTROPY", f64::from(gpu.is_software() && tuning.anisotropy > 1 && !is_mirror)),
            ("CASCADES", tuning.cascades.len() as f64),
            ("FIRST_RADIUS", tuning.cascades[0]),
            ("SECOND_RADIUS", tuning.cascades[1]),
            ("SHADOW_SIDE", f64::from(tuning.shadow_side)),
            ("ENCODE_SRGB", f64::from(!format.is_srgb())),
            ("TEXTURE_GAIN", f64::from(Texture::GAIN)),
        ];
        let recipe = |vertex, entry, compare| Recipe {
            vertex,
            fragment: Some((entry, format)),
            depth: Some((compare, false)),
            samples: (!is_mirror).then_some(tuning.samples),
            layout: Some(&layout),
            constants: &constants,
            ..Recipe::default()
        };
        let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let solid = |entry| Recipe {
            buffers: MESH,
            cull: Some(Face::Back),
            depth: Some((CompareFunction::Greater, true)),
            ..recipe("place_surface", entry, CompareFunction::Greater)
        };
        let sheer = |vertex, entry| Recipe {
            buffers: MESH,
            ..recipe(vertex, entry, CompareFunction::Greater)
        };
        let surface = |shading| match shading {
            Shading::Glazed => solid("glazed"),
            Shading::Outdoor => solid("outdoor"),
            Shading::Indoor => solid("indoor"),
            Shading::Small => Recipe { vertex: "place_small", ..solid("blended") },
            Shading::SmallGlass => {
                Recipe { blend, cull: Some(Face::Back), ..sheer("place_small_glass", "blended") }
            }
            Shading::Leaves => solid("leaves"),
            Shading::Water => solid("water"),
            Shading::Glass => {
                Recipe { blend, cull: Some(Face::Back), ..sheer("place_surface", "glass") }
            }
            Shading::Dots => Recipe { blend: Some(BRIGHTEN), ..sheer("place_dot", "round_dot") },
        };
        let marks = |entry, compare| {
            Recipe {
                buffers: &[Some(MarkVertex::LAYOUT)],
                blend,
                ..recipe("place_mark", entry, compare)
            }
            .build(gpu, &module)
        };
        let copy = Recipe {
            vertex: "whole_screen",
            fragment: Some(("copy", format)),
            ..Recipe::default()
        };
        Self {
            surfaces: Shading::ALL.map(|shading| surface(shading).build(gpu, &module)),
            plain_indoors: solid("plain_indoor").build(gpu, &module),
            sky: recipe("whole_screen", "sky", CompareFunction::GreaterEqual).build(gpu, &module),
            marks: marks("mark", CompareFunction::GreaterEqual),
            hidden_marks: marks("hidden_mark", CompareFunction::Less),
            copy: copy.build(gpu, &shader!(gpu, "screen", "copy")),
        }
    }
}

const fn texture(
    sample_type: TextureSampleType,
    view_dimension: TextureViewDimension,
) -> BindingType {
    BindingType::Texture { sample_type, view_dimension, multisampled: false }
}

const UNIFORM: BindingType = BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};
const COLOUR: BindingType =
    texture(TextureSampleType::Float { filterable: true }, TextureViewDimension::D2);
const COLOUR_LAYERS: BindingType =
    texture(TextureSampleType::Float { filterable: true }, TextureViewDimension::D2Array);
const FILTERING: BindingType = BindingType::Sampler(SamplerBindingType::Filtering);

/// The layout of what `globals.wgsl` binds.
pub(super) fn picture_bindings(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let [depth_layers, depth] = [TextureViewDimension::D2Array, TextureViewDimension::D2]
        .map(|it| texture(TextureSampleType::Depth, it));
    let comparing = BindingType::Sampler(SamplerBindingType::Comparison);
    let types = [
        UNIFORM,
        COLOUR_LAYERS,
        FILTERING,
        depth_layers,
        comparing,
        COLOUR,
        COLOUR,
        FILTERING,
        COLOUR_LAYERS,
        UNIFORM,
        depth,
        COLOUR,
    ];
    bindings(gpu, types)
}

fn pipeline_layout(gpu: &Gpu, bindings: &wgpu::BindGroupLayout) -> wgpu::PipelineLayout {
    gpu.device().create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        bind_group_layouts: &[Some(bindings)],
        ..Default::default()
    })
}

fn bindings<const N: usize>(gpu: &Gpu, types: [BindingType; N]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries: Vec<_> = (0..)
        .zip(types)
        .map(|(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
        .collect();
    gpu.device().create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}
