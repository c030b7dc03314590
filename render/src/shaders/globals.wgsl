// The quality's settings.
override FINE: bool;
override SOFT_SHADOWS: bool;
override OCCLUDED: bool;
override MIRRORS: bool;
override LEAF_DISTANCE: f32;
// False by day, so that nothing is spent on lamps and lit windows.
override LAMPS_LIT: bool;
override OWN_ANISOTROPY: bool;
override CASCADES: i32;
override FIRST_RADIUS: f32;
override SECOND_RADIUS: f32;
override SHADOW_SIDE: f32;
// Whether the target's format leaves sRGB to us.
override ENCODE_SRGB: bool;
override TEXTURE_GAIN: f32;

// Ripples and mottled ground repeat over this many metres.
const PATTERN_PERIOD = 512.0;
const TURN = 6.2831853;

struct Mood {
    direct: vec3f,
    from_sky: vec3f,
    from_ground: vec3f,
    zenith: vec3f,
    horizon: vec3f,
    glow: vec3f,
    cloud: vec3f,
}

// Places are relative to the eye, along the world's axes, unless they say otherwise.
struct Globals {
    clip_from_origin: mat4x4f,
    // Multiplies a row vector, as does `light_axes`.
    eye_from_origin: mat3x4f,
    // The ray through a point of the picture, from (x, y, 1).
    rays: mat3x3f,
    light_axes: mat3x3f,
    // Each one's middle along the light's axes, and its radius.
    cascades: array<vec4f, 4>,
    mood: Mood,
    // Towards the sun or the moon.
    source: vec3f,
    // How far lamps and windows are lit.
    night: f32,
    // Where the eye is in the patterns that repeat.
    phase: vec3f,
    stars: f32,
    // The size of a pixel in a picture of side 1.
    pixel: vec2f,
    per_view_distance: f32,
    // From metres to coordinates on the map of street light.
    per_lamp_map: f32,
    cloud: f32,
    // Two clocks that each run from 0 to 1.
    cloud_drift: f32,
    ripple_turn: f32,
    // 0 in space.
    air: f32,
    // The middle of the floor of the map of furniture, and how much that counts.
    furniture: vec4f,
    // How many cascades let the sun into rooms.
    room_levels: i32,
    exposure: f32,
    // The height of the water that the mirror is true for.
    mirror_level: f32,
    // Tiles per unit of texture coordinate, roughness, metalness and nature.
    finishes: array<vec4f, 48>,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var finishes: texture_2d_array<f32>;
@group(0) @binding(2) var tiling: sampler;
@group(0) @binding(3) var shadows: texture_depth_2d_array;
@group(0) @binding(4) var comparing: sampler_comparison;
@group(0) @binding(5) var occlusion: texture_2d<f32>;
@group(0) @binding(6) var lamp_map: texture_2d<f32>;
@group(0) @binding(7) var clamped: sampler;
@group(0) @binding(8) var reliefs: texture_2d_array<f32>;
@group(0) @binding(9) var<uniform> indoors: RoomLights;
@group(0) @binding(10) var furniture: texture_depth_2d;
@group(0) @binding(11) var mirror: texture_2d<f32>;

// A cubic that is close to the sRGB curve.
fn linear(srgb: vec3f) -> vec3f {
    return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
}

// Light from 0 to 1, as the target wants it. Square roots are far cheaper than a power.
fn encoded(light: vec3f) -> vec3f {
    if !ENCODE_SRGB {
        return light;
    }
    let root = sqrt(light);
    let fourth = sqrt(root);
    let curve = 0.662003 * root + 0.684122 * fourth - 0.323584 * sqrt(fourth) - 0.022541 * light;
    return select(curve, light * 12.92, light < vec3f(0.0031308));
}

// Leaves colours as they are up to a knee, and above it eases them towards white.
fn tone_mapped(light: vec3f) -> vec3f {
    const KNEE = 0.6;
    const ROOM = 1.0 - KNEE;
    let peak = max(max(light.r, light.g), max(light.b, KNEE));
    let eased = 1.0 - ROOM * ROOM / (peak - KNEE + ROOM);
    let kept = 1.0 / (0.15 * (peak - eased) + 1.0);
    return encoded(max(mix(vec3f(eased), light * (eased / peak), kept), vec3f(0.0)));
}

// From 0 to 1.
fn hash(cell: vec2i) -> f32 {
    var bits = u32(cell.x) * 0x8da6b343u + u32(cell.y) * 0xd8163841u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    return f32(i32(bits >> 8u)) / 16777216.0;
}

// From 0 to 1. It repeats after `period` cells, a power of two.
fn noise(at: vec2f, period: i32) -> f32 {
    let low = vec2i(floor(at)) & vec2i(period - 1);
    let high = (low + 1) & vec2i(period - 1);
    let t = smoothstep(vec2f(0.0), vec2f(1.0), fract(at));
    let near = mix(hash(low), hash(vec2i(high.x, low.y)), t.x);
    return mix(near, mix(hash(vec2i(low.x, high.y)), hash(high), t.x), t.y);
}
