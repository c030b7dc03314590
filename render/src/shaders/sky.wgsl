fn eighth_power(x: f32) -> f32 {
    let fourth = x * x * (x * x);
    return fourth * fourth;
}

// The colours of the air, with the way to the sun in their fourth numbers.
struct Air {
    zenith: vec4f,
    horizon: vec4f,
    glow: vec4f,
}

fn air() -> Air {
    let sun = globals.source;
    return Air(vec4f(globals.mood.zenith, sun.x), vec4f(globals.mood.horizon, sun.y), vec4f(globals.mood.glow, sun.z));
}

// The sky without its clouds, sun or stars. Fog has this colour too, so the land has no edge.
fn clear_sky(air: Air, ray: vec3f) -> vec3f {
    let low = 1.0 - max(ray.y, 0.0);
    let haze = low * low * (low * low) * low;
    let wide = eighth_power(dot(ray, vec3f(air.zenith.w, air.horizon.w, air.glow.w)) * 0.5 + 0.5);
    let close = eighth_power(wide * wide * wide);
    let glow = air.glow.rgb * (wide * (0.08 + 0.6 * haze) + close * vec3f(0.6, 1.1, 1.3));
    return mix(air.zenith.rgb, air.horizon.rgb, haze) + glow;
}

// How much of a thing is hidden at a share of the view's distance.
fn fog(share: f32) -> f32 {
    let haze = share * (0.08 + 0.72 * share / (share * share + 0.7));
    return mix(haze, 1.0, smoothstep(0.6, 0.98, share));
}

// The colour of the cloud along a ray, and how much it hides.
fn cloud(ray: vec3f) -> vec4f {
    const CELLS = 256;
    let at = ray.xz * (1.7 / (max(ray.y, 0.0) + 0.16)) + vec2f(globals.cloud_drift * f32(CELLS), 7.3);
    let shape = noise(at, CELLS) * 0.56 + noise(at * 2.0 + 31.7, CELLS * 2) * 0.27;
    var detail = noise(at * 5.0 + 11.3, CELLS) * 0.17;
    if FINE {
        detail = detail * 0.65 + noise(at * 11.0, CELLS) * 0.04 + noise(at * 23.0, CELLS) * 0.02;
    }
    let depth = shape + detail - mix(0.8, 0.25, globals.cloud);
    let underside = globals.mood.cloud * 0.42 + globals.mood.zenith * 0.34;
    let colour = mix(globals.mood.cloud, underside, smoothstep(0.04, 0.3, depth));
    return vec4f(colour, smoothstep(0.0, 0.11, depth) * smoothstep(0.02, 0.22, ray.y) * 0.94);
}

fn stars(ray: vec3f) -> f32 {
    let at = ray.xz * (170.0 / (1.0 + abs(ray.y)));
    let luck = hash(vec2i(floor(at)));
    let off = fract(at) - 0.25 - 0.5 * fract(luck * vec2f(917.0, 5303.0));
    let rank = saturate(luck * 14.0 - 13.0);
    return rank * rank * rank * saturate(1.0 - 26.0 * dot(off, off)) * saturate(ray.y * 4.0);
}

@fragment
fn sky(point: ScreenPoint) -> @location(0) vec4f {
    let ray = normalize(globals.rays * vec3f(point.place, 1.0));
    let off = ray - globals.source;
    let disc = saturate((0.00025 - dot(off, off)) * 9000.0) * saturate(ray.y * 60.0);
    let clear = clear_sky(air(), ray) + globals.mood.direct * (disc * 40.0) + select(0.0, stars(ray) * globals.stars * 0.6, LAMPS_LIT);
    let cover = cloud(ray);
    var colour = tone_mapped(mix(clear, cover.rgb, cover.a) * globals.exposure);
    if FINE && ENCODE_SRGB {
        // Half a level of noise hides the bands in a slow gradient.
        colour += (hash(vec2i(point.pixel.xy)) - 0.5) / 255.0;
    }
    return vec4f(colour * globals.air, 1.0);
}
