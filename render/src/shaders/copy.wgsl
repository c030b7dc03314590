@group(0) @binding(0) var source: texture_2d<f32>;

@fragment
fn copy(point: ScreenPoint) -> @location(0) vec4f {
    let uv = point.place * vec2f(0.5, -0.5) + 0.5;
    return textureLoad(source, vec2u(uv * vec2f(textureDimensions(source))), 0);
}
