// What the sky lights.

// The share of windows that are lit at night.
const LIT_WINDOWS = 0.42;

// What a mirror outdoors shows: sky above, and a dim street below.
fn mirrored(surface: Surface, ray: vec3f) -> vec3f {
    return mix(globals.mood.from_ground * 0.45, sky_from(surface, ray), smoothstep(-0.2, 0.12, ray.y));
}

fn outdoor_light(surface: Surface, normal: vec3f, sun: f32) -> vec3f {
    let open = openness(surface.pixel.xy);
    // Relief shows in the shade too, by how it leans to the sky.
    let sky = surface.sky_light_and_exposure.rgb * (1.0 + 0.55 * (normal.y - surface.normal.y));
    let around = sky + street_light(surface.place, normal, night_at(surface));
    return around * open + direct(surface) * (sun * (0.7 + 0.3 * open));
}

@fragment
fn outdoor(surface: Surface) -> @location(0) vec4f {
    let plane = normalize(surface.normal);
    let albedo = surface.colour * pattern(surface).rgb * weathering(surface, plane);
    return lit_outdoors(surface, albedo, relief(surface, plane));
}

fn lit_outdoors(surface: Surface, albedo: vec3f, grain: vec4f) -> vec4f {
    let normal = grain.xyz;
    let nature = surface.finish.w;
    let facing = saturate(dot(normal, towards_sun(surface))) * saturate(surface.normal_and_facing.w * 8.0);
    // Light wraps round a crown of leaves, and some comes through it.
    let leafy = select(0.0, 0.18, nature == FOLIAGE);
    let sun = mix(facing, 1.0, leafy) * mix(sunlit(lit_of(surface), CASCADES, 1.0), 1.0, leafy);
    var light = albedo * outdoor_light(surface, normal, sun);
    if FINE {
        let ray = normalize(surface.place);
        let strength = mix(vec3f(0.04), surface.colour, surface.finish.z);
        let gloss = (1.0 - grain.w) * (1.0 - grain.w) * openness(surface.pixel.xy);
        light += direct(surface) * strength * (sun * glint(towards_sun(surface), ray, normal, grain.w));
        light += mirrored(surface, reflect(ray, normal)) * (strength + fresnel(0.0, ray, normal)) * gloss;
    }
    // Far pavements have no lamps loaded, so they are given pools of light such as lamps would cast.
    let from_lamp = fract((surface.place.xz + globals.phase.xz) * (20.0 / PATTERN_PERIOD)) - 0.5;
    let pool = saturate(1.0 - 4.0 * dot(from_lamp, from_lamp));
    let unloaded = select(0.0, smoothstep(110.0, 260.0, length(surface.place)), nature == PAVED);
    light += albedo * vec3f(0.62, 0.36, 0.13) * (unloaded * night_at(surface) * (0.14 + 1.1 * pool * pool));
    light += surface.colour * select(0.0, 2.5 * night_at(surface), nature == LAMP);
    return finished(select(light, surface.colour * 1.6, nature == GLOW), surface);
}

@fragment
fn leaves(surface: Surface) -> @location(0) vec4f {
    let cover = textureSample(reliefs, tiling, surface.uv, surface.marks.w).a;
    let albedo = surface.colour * linear(textureSample(finishes, tiling, surface.uv, surface.marks.x).rgb) * TEXTURE_GAIN;
    let distance = length(surface.place);
    let facing = saturate(surface.normal_and_facing.w * 0.65 + 0.35);
    let sun = mix(sunlit(lit_of(surface), CASCADES, 1.0), 1.0, 0.15);
    // Against the sun, a leaf glows yellow.
    let behind = saturate(dot(surface.place, towards_sun(surface)) / distance);
    let through = direct(surface) * vec3f(1.0, 1.0, 0.45) * (sun * behind * behind * 0.7);
    let light = albedo * (outdoor_light(surface, surface.normal, sun * facing) + through);
    // They wither away before they are left out.
    if cover < LEAF_COVER + saturate(distance / LEAF_DISTANCE * 4.0 - 3.0) * (1.0 - LEAF_COVER) {
        discard;
    }
    return finished(light, surface);
}

// The light from a window at night, for a random number from 0 to 1.
fn window_light(luck: f32) -> vec3f {
    let colour = mix(vec3f(1.05, 0.55, 0.16), vec3f(1.0, 0.78, 0.44), fract(luck * 37.0));
    return colour * select(0.0, 0.45 + 0.7 * fract(luck * 91.0), luck < LIT_WINDOWS);
}

// A pane from outside, with no room to be seen behind it. Real and drawn windows both end as this.
fn far_pane(surface: Surface, normal: vec3f, luck: f32, lit: vec3f) -> vec3f {
    let ray = normalize(surface.place);
    let room = globals.mood.from_sky * (0.04 + 0.08 * fract(luck * 13.0)) + lit * night_at(surface);
    return mix(room, mirrored(surface, reflect(ray, normal)), 0.8 * fresnel(0.17, ray, normal));
}

@fragment
fn glazed(surface: Surface) -> @location(0) vec4f {
    let normal = normalize(surface.normal);
    let texel = pattern(surface);
    let whole = surface.finish.w == PANE;
    let wall = select(texel.a, 0.0, whole);
    let cell = select(vec2i(floor(surface.uv)), vec2i(0), whole);
    let luck = hash(cell + vec2i(surface.marks.y * 64, 0));
    // Windows that are smaller than a pixel take the mean, or they would sparkle.
    let span = fwidth(surface.uv);
    let blur = select(saturate(max(span.x, span.y) * 2.0 - 0.8), 0.0, whole);
    let lit = mix(window_light(luck), vec3f(0.68, 0.44, 0.2) * LIT_WINDOWS, blur);
    let pane = far_pane(surface, normal, mix(luck, 0.5, step(0.5, blur)), lit);

    let sun = saturate(surface.normal_and_facing.w) * sunlit(lit_of(surface), CASCADES, 1.0);
    // Where the mask is blurred, so are the panes' own texels into the wall's.
    let albedo = surface.colour * mix(vec3f(1.0), texel.rgb, step(0.99, wall)) * weathering(surface, normal);
    return finished(mix(pane, albedo * outdoor_light(surface, normal, sun), wall), surface);
}

@fragment
fn glass(surface: Surface) -> @location(0) vec4f {
    return lit_glass(surface);
}

fn lit_glass(surface: Surface) -> vec4f {
    let normal = normalize(surface.normal);
    let distance = length(surface.place);
    let luck = hash(vec2i(surface.marks.y * 64, 0));
    let sheer = fresnel(0.06, surface.place / distance, normal);

    // From outside, a window closes over with distance, before the room behind it is let go. One
    // that is dark at night closes sooner, since every room is lit.
    let closed_at = select(45.0, mix(45.0, 16.0, night_at(surface)), luck >= LIT_WINDOWS);
    let closing = smoothstep(0.15, 1.0, distance / closed_at);
    let least = mix(0.5, 0.12, night_at(surface)) * saturate(0.3 + distance * 0.2);
    let outside = mix(max(sheer, least), 1.0, closing);
    let pane = far_pane(surface, normal, luck, window_light(luck));

    let clear = surface.marks.z != 0;
    let light = select(pane, surface.colour * surface.sky_light_and_exposure.rgb * 0.7, clear);
    return finished(light, surface) * select(outside, 0.06 + sheer * 0.5, clear);
}
