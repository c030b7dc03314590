// The slope of one train of waves. Whole numbers of them fit the period and the clock.
fn ripple(at: vec2f, waves: vec2f, beats: f32) -> vec2f {
    return normalize(waves) * cos(fract(dot(at, waves) + beats * globals.ripple_turn) * TURN);
}

@fragment
fn water(surface: Surface) -> @location(0) vec4f {
    let ray = normalize(surface.place);
    let even = (surface.place.xz + globals.phase.xz) / PATTERN_PERIOD;
    let at = even + noise(even * 128.0, 128) * 0.003;
    let slope = ripple(at, vec2f(131.0, 47.0), 17.0) + ripple(at, vec2f(-83.0, 211.0), 23.0)
        + ripple(at, vec2f(397.0, -263.0), 31.0) + ripple(at, vec2f(-521.0, -347.0), 37.0);
    // Far ripples are smaller than a pixel.
    let height = 0.02 / (1.0 + length(fwidth(surface.place.xz)) * 3.0);
    let normal = normalize(surface.normal + vec3f(slope.x, 0.0, slope.y) * height);
    let sun = sunlit(lit_of(surface), CASCADES, 1.0);
    let body = surface.colour * outdoor_light(surface, normal, sun * saturate(globals.source.y)) * vec3f(0.5, 0.45, 0.3);
    let bounce = reflect(ray, normal);
    var above = sky_from(surface, vec3f(bounce.x, abs(bounce.y), bounce.z));
    if MIRRORS {
        // Ripples draw a reflection out up and down, far more than sideways.
        let uv = surface.pixel.xy * globals.pixel + slope * height * vec2f(0.12, 0.4);
        let banks = textureSampleLevel(mirror, clamped, vec2f(uv.x, 1.0 - uv.y), 0.0).rgb;
        above = mix(banks, above, saturate(abs(surface.place.y - globals.mirror_level) - 0.75));
    }
    let sparkle = direct(surface) * (sun * 0.03 * glint(globals.source, ray, normal, 0.16));
    return finished(mix(body, above, fresnel(0.24, ray, normal) * 0.85) + sparkle, surface);
}
