// Props that look small are lit at their vertices. Their triangles are slivers, of which a software
// adapter would shade many pixels for each that it keeps.

struct Blended {
    @builtin(position) pixel: vec4f,
    @location(0) colour: vec4f,
}

// As a fragment shader would get it.
fn on_screen(surface: Surface) -> Surface {
    var seen = surface;
    let at = surface.pixel.xy / surface.pixel.w * vec2f(0.5, -0.5) + 0.5;
    seen.pixel = vec4f(at / globals.pixel, 0.0, 1.0);
    return seen;
}

@vertex
fn place_small(vertex: Vertex, instance: Instance) -> Blended {
    let surface = surface_at(vertex, instance);
    let outdoors = lit_outdoors(on_screen(surface), surface.colour, vec4f(surface.normal, surface.finish.y));
    // Indoors, it has no sun.
    let light = select(surface.colour * even_light(surface, surface.normal), surface.colour * 1.6, surface.finish.w >= LAMP);
    return Blended(surface.pixel, select(outdoors, finished(light, surface), surface.marks.z != 0));
}

@vertex
fn place_small_glass(vertex: Vertex, instance: Instance) -> Blended {
    let surface = surface_at(vertex, instance);
    return Blended(surface.pixel, lit_glass(surface));
}

@fragment
fn blended(point: Blended) -> @location(0) vec4f {
    return point.colour;
}
