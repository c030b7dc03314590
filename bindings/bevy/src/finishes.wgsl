#import bevy_pbr::{
    forward_io::{FragmentOutput, VertexOutput},
    mesh_functions::get_tag,
    pbr_fragment::pbr_input_from_standard_material,
    pbr_functions::{alpha_discard, apply_pbr_lighting, main_pass_post_lighting_processing},
}

struct Finishes {
    rows: array<vec4f, 48>,
    night: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(100) var patterns: texture_2d_array<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(101) var tiling: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(102) var<uniform> finishes: Finishes;

// Natures below this are walls with windows drawn on.
const WINDOW = 3.0;
const LAMP = 4.0;
const GLOW = 5.0;
// What makes each pattern average 1.
const GAIN = 1.25;
const LIT_WINDOWS = 0.42;

@fragment
fn fragment(in: VertexOutput, @builtin(front_facing) is_front: bool) -> FragmentOutput {
    var pbr = pbr_input_from_standard_material(in, is_front);
    let layer = i32(in.uv_b.x + 0.5);
    let row = finishes.rows[layer];
    let texel = textureSample(patterns, tiling, in.uv * row.x, layer);
    let tint = pow(unpack4x8unorm(get_tag(in.instance_index)).bgr, vec3f(2.2));
    let colour = pbr.material.base_color.rgb * tint;

    // A drawn pane keeps its own colour, and some are lit at night.
    let pane = select(select(0.0, 1.0 - texel.a, row.w > 0.0 && row.w < WINDOW), 1.0, row.w == WINDOW);
    let albedo = mix(colour * GAIN, select(vec3f(1.0), colour, row.w == WINDOW), pane) * texel.rgb;
    let luck = fract(sin(dot(floor(in.uv) % 97.0, vec2f(12.9898, 78.233))) * 4375.85);
    let lit = vec3f(1.0, 0.62, 0.25) * pane * finishes.night * step(luck, LIT_WINDOWS);
    let shine = select(select(0.0, max(finishes.night, in.uv_b.y), row.w == LAMP), 1.0, row.w == GLOW);

    pbr.material.base_color = alpha_discard(pbr.material, vec4f(min(albedo, vec3f(1.0)), pbr.material.base_color.a));
    pbr.material.perceptual_roughness = mix(row.y, 0.25, pane);
    pbr.material.metallic = row.z;
    // With an alpha of 0, it is as bright under any exposure.
    pbr.material.emissive = vec4f(lit + colour * shine, 0.0);

    var out: FragmentOutput;
    out.color = main_pass_post_lighting_processing(pbr, apply_pbr_lighting(pbr));
    return out;
}
