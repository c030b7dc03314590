@group(0) @binding(0) var<uniform> clip_from_origin: mat4x4f;

@vertex
fn depth_only(@location(0) position: vec3f, instance: Instance) -> @builtin(position) vec4f {
    return clip_from_origin * placed(instance, position);
}

@group(0) @binding(1) var reliefs: texture_2d_array<f32>;
@group(0) @binding(2) var tiling: sampler;

struct Spray {
    @builtin(position) pixel: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) finish: u32,
}

@vertex
fn place_leaves(
    @location(0) position: vec3f,
    @location(2) uv: vec2f,
    @location(3) material: u32,
    instance: Instance,
) -> Spray {
    return Spray(clip_from_origin * placed(instance, position), uv, (material >> 24u) & 127u);
}

@fragment
fn cut_leaves(spray: Spray) {
    if textureSample(reliefs, tiling, spray.uv, spray.finish).a < LEAF_COVER {
        discard;
    }
}
