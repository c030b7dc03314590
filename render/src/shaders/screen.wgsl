struct ScreenPoint {
    @builtin(position) pixel: vec4f,
    // From -1 to 1, with y up.
    @location(0) place: vec2f,
}

// One triangle over the whole target, infinitely far away.
@vertex
fn whole_screen(@builtin(vertex_index) corner: u32) -> ScreenPoint {
    let place = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 4.0 - 1.0;
    return ScreenPoint(vec4f(place, 0.0, 1.0), place);
}
