struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec3<f32>,
}

// Locations 3 to 6 are the columns of the instance's matrix from the mesh to the screen.
@vertex
fn vertex(
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) material: u32,
    @location(3) x: vec4<f32>,
    @location(4) y: vec4<f32>,
    @location(5) z: vec4<f32>,
    @location(6) w: vec4<f32>,
    @location(7) sun_and_tint: vec4<f32>,
) -> Surface {
    // A material's low 24 bits are its sRGB colour, and so are a tint's.
    let colour = unpack4x8unorm(material).bgr * unpack4x8unorm(u32(sun_and_tint.w)).bgr;
    let light = 0.8 + 0.25 * dot(normal, sun_and_tint.xyz);
    return Surface(mat4x4(x, y, z, w) * vec4(position, 1.0), colour * light);
}

@fragment
fn fragment(surface: Surface) -> @location(0) vec4<f32> {
    return vec4(surface.colour, 1.0);
}
