struct Mark {
    @builtin(position) pixel: vec4f,
    @location(0) colour: vec4f,
    @location(1) offset: vec2f,
}

@vertex
fn place_mark(@location(0) clip: vec4f, @location(1) colour: vec4f, @location(2) offset: vec2f) -> Mark {
    return Mark(clip, vec4f(encoded(colour.rgb), colour.a), offset);
}

fn premultiplied(point: Mark) -> vec4f {
    let glows = point.colour.a < 0.0;
    let soft = saturate(1.0 - select(dot(point.offset, point.offset), length(point.offset), glows));
    let opacity = abs(point.colour.a) * soft * soft;
    return vec4f(point.colour.rgb, f32(!glows)) * opacity;
}

@fragment
fn mark(point: Mark) -> @location(0) vec4f {
    return premultiplied(point);
}

@fragment
fn hidden_mark(point: Mark) -> @location(0) vec4f {
    return premultiplied(point) * 0.25;
}
