// Adds up the pools of light under street lamps, as seen from above.

struct Pool {
    @builtin(position) pixel: vec4f,
    // From the lamp, in ranges.
    @location(0) offset: vec2f,
    // Its colour, and its height weighted by its red, from which surfaces get the mean height.
    @location(1) light: vec4f,
}

@vertex
fn lamp_square(
    @builtin(vertex_index) corner: u32,
    @location(0) place: vec4f,
    @location(1) colour: vec3f,
) -> Pool {
    let offset = vec2f(f32((0x16u >> corner) & 1u), f32((0x34u >> corner) & 1u)) * 2.0 - 1.0;
    let at = place.xz + offset * place.w;
    let weight = max(colour.r, 0.02);
    return Pool(vec4f(at.x, -at.y, 0.0, 1.0), offset, vec4f(weight, colour.gb, place.y * weight));
}

@fragment
fn lamp_pool(pool: Pool) -> @location(0) vec4f {
    let squared = dot(pool.offset, pool.offset);
    let edge = saturate(1.0 - squared);
    return pool.light * (edge * edge / (1.0 + 9.0 * squared));
}
