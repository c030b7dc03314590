// How far towards the sun, beyond a cascade's radius, things cast shadows into it.
const SHADOW_REACH = 1000.0;

// What a surface needs to be lit, gathered at its vertices. In a fragment shader, Mesa's software
// adapter takes some 25 instructions to read each number of `globals`.
struct Lit {
    // Along the light's axes: from the middle of the first cascade, and the normal.
    point: vec3f,
    normal: vec3f,
    // The middle of the second cascade, from that of the first.
    second: vec3f,
    air: f32,
}

// Whether a point, along the light's axes, is well within a cascade.
fn within(point: vec3f, cascade: vec4f) -> bool {
    let off = abs(point - cascade.xyz);
    return max(max(off.x, off.y), off.z * 0.5) < cascade.w * 0.96;
}

fn cascade_at(level: i32) -> vec4f {
    return globals.cascades[level] - vec4f(globals.cascades[0].xyz, 0.0);
}

// How much of the sun reaches a point by the first `levels` cascades, or `beyond` outside them.
fn sunlit(surface: Lit, levels: i32, beyond: f32) -> f32 {
    let point = surface.point;
    var level = 0;
    var cascade = vec4f(0.0, 0.0, 0.0, FIRST_RADIUS);
    if levels > 1 && !within(point, cascade) {
        level = 1;
        cascade = vec4f(surface.second, SECOND_RADIUS);
    }
    if CASCADES > 2 && levels > 2 && !within(point, cascade) {
        level = 2;
        cascade = cascade_at(2);
    }
    if CASCADES > 3 && levels > 3 && !within(point, cascade) {
        level = 3;
        cascade = cascade_at(3);
    }
    // Looking up a little way off the surface keeps it from shadowing itself.
    let texel = cascade.w * (2.0 / SHADOW_SIDE);
    let off = point + surface.normal * (texel * 1.2) - cascade.xyz;
    let across = off.xy / cascade.w;
    let uv = across * vec2f(0.5, -0.5) + 0.5;
    let depth = 0.5 + (off.z + texel * 0.5) * 0.5 / (cascade.w + SHADOW_REACH);
    var lit: f32;
    if SOFT_SHADOWS {
        let step = vec3f(0.55, -0.55, 0.0) / SHADOW_SIDE;
        lit = 0.25 * (textureSampleCompareLevel(shadows, comparing, uv + step.xx, level, depth)
            + textureSampleCompareLevel(shadows, comparing, uv + step.xy, level, depth)
            + textureSampleCompareLevel(shadows, comparing, uv + step.yx, level, depth)
            + textureSampleCompareLevel(shadows, comparing, uv + step.yy, level, depth));
    } else {
        lit = textureSampleCompareLevel(shadows, comparing, uv, level, depth);
    }
    let edge = saturate(max(abs(across.x), abs(across.y)) * 6.0 - 5.0);
    let outside = max(select(0.0, edge, level == levels - 1), f32(depth < 0.0));
    return mix(lit, beyond, max(outside, 1.0 - surface.air));
}

// How much of the surrounding light reaches a pixel.
fn openness(pixel: vec2f) -> f32 {
    if !OCCLUDED {
        return 0.92;
    }
    return textureSampleLevel(occlusion, clamped, pixel * globals.pixel, 0.0).r;
}

fn sky_light(normal: vec3f) -> vec3f {
    // Walls that face different ways differ even in shade, or corners would vanish.
    let side = 1.0 + 0.13 * dot(normal.xz, globals.source.xz) + 0.06 * normal.x;
    return mix(globals.mood.from_ground, globals.mood.from_sky, normal.y * 0.4 + 0.6) * side;
}

fn street_light(place: vec3f, normal: vec3f, night: f32) -> vec3f {
    if !LAMPS_LIT {
        return vec3f(0.0);
    }
    // A wall takes the light of the ground before it, so it is brighter facing a lamp.
    let uv = (place.xz + normal.xz * 2.0) * globals.per_lamp_map + 0.5;
    let pools = textureSampleLevel(lamp_map, clamped, uv, 0.0);
    let below = pools.a / (pools.r + 1e-4) - place.y;
    let height = smoothstep(-4.0, 2.5, below) * saturate(3.0 - below * 0.15);
    return pools.rgb * (height * (0.62 + 0.38 * normal.y) * night * 1.5);
}
