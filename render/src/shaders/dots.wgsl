// Stars and haze: squares that face the camera, spread from one point by their texture coordinates.

struct Dot {
    @builtin(position) pixel: vec4f,
    @location(0) offset: vec2f,
    @location(1) @interpolate(flat) colour: vec3f,
}

@vertex
fn place_dot(vertex: Vertex, instance: Instance) -> Dot {
    let clip = globals.clip_from_origin * placed(instance, vertex.position);
    let pixel_at_a_metre = 2.0 * length(globals.rays[1]) * globals.pixel.y;
    let radius = abs(vertex.uv.x) / (max(clip.w, 1e-3) * pixel_at_a_metre);
    let haze = globals.finishes[(vertex.material >> 24u) & 127u].w == HAZE;

    // A dot under a pixel would twinkle, so it keeps its size and loses its light.
    let drawn = clamp(radius, 1.4, select(6.0, 60.0, haze));
    let dimmed = min(radius * radius / (drawn * drawn), 1.0);
    let light = unpacked(vertex.material) * unpacked(instance.colours.x);
    // Haze thins as it nears, or a disc would be blank white from within.
    let thinned = min(7.0 / radius, 1.0) * (1.0 - smoothstep(20.0, 60.0, radius));
    let faint = encoded(light) * (0.07 * dimmed * thinned);
    let colour = select(encoded(light * dimmed), faint, haze);

    // One too dim to change a pixel gets no area.
    let offset = sign(vertex.uv) * f32(max(colour.r, colour.b) + colour.g > 0.004);
    let spread = offset * drawn * 2.0 * globals.pixel * clip.w;
    return Dot(vec4f(clip.xy + spread, clip.zw), offset, colour);
}

@fragment
fn round_dot(point: Dot) -> @location(0) vec4f {
    let soft = saturate(1.0 - dot(point.offset, point.offset));
    return vec4f(point.colour * (soft * soft), 0.0);
}
