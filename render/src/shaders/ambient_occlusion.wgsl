@group(0) @binding(0) var depths: texture_depth_2d;
// Half the picture's width and height one metre ahead, and the distance of the near plane.
@group(0) @binding(1) var<uniform> lens: vec4f;
@group(0) @binding(2) var noisy: texture_2d<f32>;

const TAPS = 10;
const GOLDEN_ANGLE = 2.3999632;

fn on_picture(pixel: vec2i) -> vec2i {
    return clamp(pixel, vec2i(0), vec2i(textureDimensions(depths)) - 1);
}

fn nearness(pixel: vec2i) -> f32 {
    return max(textureLoad(depths, pixel, 0), 1e-9);
}

// What a pixel shows, in the camera's frame with y down and z ahead.
fn point_at(wanted: vec2i) -> vec3f {
    let pixel = on_picture(wanted);
    let place = (vec2f(pixel) + 0.5) / vec2f(textureDimensions(depths)) * 2.0 - 1.0;
    return vec3f(place * lens.xy, 1.0) * (lens.z / nearness(pixel));
}

// One pixel along the surface, on whichever side does not cross an edge.
fn tangent(pixel: vec2i, here: vec3f, step: vec2i) -> vec3f {
    let ahead = point_at(pixel + step) - here;
    let behind = here - point_at(pixel - step);
    let no_room_behind = any(pixel - step < vec2i(0));
    let room_ahead = dot(ahead, ahead) > 0.0;
    return select(behind, ahead, no_room_behind || (room_ahead && abs(ahead.z) < abs(behind.z)));
}

@fragment
fn occlusion(point: ScreenPoint) -> @location(0) vec4f {
    let pixel = vec2i(point.pixel.xy);
    let here = point_at(pixel);
    let across = cross(tangent(pixel, here, vec2i(0, 1)), tangent(pixel, here, vec2i(1, 0)));
    let normal = across * inverseSqrt(dot(across, across) + 1e-30);

    // The radius grows with distance: furniture shades a room, and houses shade a street.
    let pixels_per_metre = f32(textureDimensions(depths).y) / (2.0 * lens.y * here.z);
    let radius = min(0.55 + here.z * 0.035, here.z * 0.3);
    // Each pixel of a 4 x 4 tile turns the spiral differently, and the blur spans one tile.
    let tile = f32(((pixel.x & 3) * 4 + (pixel.y & 3)) * 7 & 15) / 16.0;
    var shut = 0.0;
    for (var tap = 0; tap < TAPS; tap++) {
        let angle = f32(tap) * GOLDEN_ANGLE + tile * 6.2831853;
        let reach = (f32(tap) + 0.3 + fract(tile * 4.0)) / f32(TAPS) * radius * pixels_per_metre;
        let offset = vec2i(round(vec2f(cos(angle), sin(angle)) * max(reach, 1.5)));
        let towards = point_at(pixel + offset) - here;
        let squared = dot(towards, towards) + 1e-6;
        let rise = dot(towards, normal) * inverseSqrt(squared);
        shut += saturate(rise - 0.12) * saturate(1.5 - 0.6 * squared / (radius * radius));
    }
    return vec4f(saturate(1.0 - 2.3 * shut / f32(TAPS)));
}

@fragment
fn blur(point: ScreenPoint) -> @location(0) vec4f {
    let pixel = vec2i(point.pixel.xy);
    let here = lens.z / nearness(pixel);
    var sum = vec2f(0.0);
    for (var tap = 0; tap < 16; tap++) {
        let other = on_picture(pixel + vec2i(tap & 3, tap >> 2u) - 2);
        let weight = saturate(1.5 - 20.0 * abs(lens.z / nearness(other) - here) / here);
        sum += vec2f(textureLoad(noisy, other, 0).r, 1.0) * weight;
    }
    return vec4f(sum.x / sum.y);
}
