// The natures of finishes that need more than a texture.
const PAVED = -1.0;
const GROUND = 1.0;
const FOLIAGE = 2.0;
const PANE = 3.0;
const LAMP = 4.0;
const GLOW = 5.0;
const HAZE = 6.0;

// The share of windows that are lit at night.
const LIT_WINDOWS = 0.42;

struct Vertex {
    @location(0) position: vec3f,
    // With the polygon's luck.
    @location(1) normal: vec4f,
    @location(2) uv: vec2f,
    @location(3) material: u32,
}

struct Surface {
    @builtin(position) pixel: vec4f,
    // Relative to the eye, along the world's axes.
    @location(0) place: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) colour: vec3f,
    // The finish's row of `globals.finishes`.
    @location(4) @interpolate(flat) finish: vec4f,
    // The finish's index, a random number, and whether it is indoors.
    @location(5) @interpolate(flat) marks: vec3i,
    // The rest is from `globals`, for the reason that `Lit` gives.
    @location(6) point_and_per_view: vec4f,
    @location(7) normal_and_facing: vec4f,
    @location(8) sky_light: vec3f,
    @location(9) @interpolate(flat) second_and_air: vec4f,
    @location(10) @interpolate(flat) direct_and_night: vec4f,
    @location(11) @interpolate(flat) zenith: vec4f,
    @location(12) @interpolate(flat) horizon: vec4f,
    @location(13) @interpolate(flat) glow: vec4f,
}

fn lit_of(surface: Surface) -> Lit {
    let turned = surface.normal_and_facing;
    let second = surface.second_and_air;
    return Lit(surface.point_and_per_view.xyz, turned.xyz, second.xyz, second.w);
}

fn sky_from(surface: Surface, ray: vec3f) -> vec3f {
    return clear_sky(Air(surface.zenith, surface.horizon, surface.glow), ray);
}

fn direct(surface: Surface) -> vec3f {
    return surface.direct_and_night.xyz;
}

fn night_at(surface: Surface) -> f32 {
    return select(0.0, surface.direct_and_night.w, LAMPS_LIT);
}

fn unpacked(colour: u32) -> vec3f {
    return linear(unpack4x8unorm(colour).bgr);
}

@vertex
fn place_surface(vertex: Vertex, instance: Instance) -> Surface {
    let point = placed(instance, vertex.position);
    // The axes are at right angles, so dividing by their squares undoes any stretch of the normal.
    let axes = mat3x3f(instance.x.xyz, instance.y.xyz, instance.z.xyz);
    let squares = axes[0] * axes[0] + axes[1] * axes[1] + axes[2] * axes[2];
    let normal = normalize(vec4f(vertex.normal.xyz / squares * axes, 0.0) * globals.eye_from_origin);
    let place = point * globals.eye_from_origin;

    let tint = instance.colours.x;
    let highlight = instance.colours.y;
    let own = unpacked(vertex.material) * unpacked(tint);
    let finish = (vertex.material >> 24u) & 127u;
    // All the panes of a prop are one window.
    let prop_luck = i32((tint >> 24u) & 127u);
    let luck = select(i32(vertex.normal.w * 127.5), prop_luck, prop_luck != 0);
    return Surface(
        globals.clip_from_origin * point,
        place,
        normal,
        vertex.uv,
        mix(own, unpacked(highlight), f32(highlight >> 24u) / 255.0),
        // Skins have the layers after the finishes, and the last row.
        globals.finishes[min(finish, 47u)],
        vec3i(i32(finish), luck, i32((vertex.material | tint) >> 31u)),
        vec4f(place * globals.light_axes - globals.cascades[0].xyz, globals.per_view_distance),
        vec4f(normal * globals.light_axes, dot(normal, globals.source)),
        sky_light(normal),
        vec4f(cascade_at(1).xyz, globals.air),
        vec4f(globals.mood.direct, globals.night),
        air().zenith,
        air().horizon,
        air().glow,
    );
}

// The finish's pattern, which averages 1, and its mask.
fn pattern(surface: Surface) -> vec4f {
    let uv = surface.uv * surface.finish.x;
    var texel = vec4f(0.0);
    if OWN_ANISOTROPY {
        // Four taps along the longer side of the pixel's footprint.
        let x = dpdx(uv);
        let y = dpdy(uv);
        let longer = select(y, x, dot(x, x) > dot(y, y));
        let width = max(min(length(x), length(y)), length(longer) * 0.25);
        let level = log2(width * f32(textureDimensions(finishes).x) + 1e-6);
        for (var tap = -0.375; tap < 0.5; tap += 0.25) {
            texel += 0.25 * textureSampleLevel(finishes, tiling, uv + longer * tap, surface.marks.x, level);
        }
    } else {
        texel = textureSample(finishes, tiling, uv, surface.marks.x);
    }
    return vec4f(linear(texel.rgb) * TEXTURE_GAIN, texel.a);
}

// Adds the fog, and maps light to the target's colours.
fn finished(light: vec3f, surface: Surface) -> vec4f {
    let distance = length(surface.place);
    let haze = sky_from(surface, surface.place / distance);
    let hidden = fog(distance * surface.point_and_per_view.w) * surface.second_and_air.w;
    return vec4f(tone_mapped(mix(light, haze, hidden)), 1.0);
}

// How much a shiny surface mirrors, from face on to edge on.
fn fresnel(face_on: f32, ray: vec3f, normal: vec3f) -> f32 {
    let slant = 1.0 - abs(dot(ray, normal));
    return mix(face_on, 1.0, slant * slant * (slant * slant) * slant);
}

// What a mirror outdoors shows: sky above, and a dim street below.
fn mirrored(surface: Surface, ray: vec3f) -> vec3f {
    return mix(globals.mood.from_ground * 0.45, sky_from(surface, ray), smoothstep(-0.2, 0.12, ray.y));
}

fn glint(ray: vec3f, normal: vec3f, roughness: f32) -> f32 {
    let width = roughness * roughness * (roughness * roughness) + 0.0004;
    let facing = saturate(dot(normal, normalize(globals.source - ray)));
    let spread = facing * facing * (width - 1.0) + 1.0;
    return 0.25 * width / (spread * spread);
}

// The glint of the sun on a smooth finish.
fn sheen(surface: Surface, normal: vec3f) -> vec3f {
    let strength = mix(vec3f(0.04), surface.colour, surface.finish.z);
    return strength * glint(normalize(surface.place), normal, surface.finish.y);
}

fn outdoor_light(surface: Surface, normal: vec3f, sun: f32) -> vec3f {
    let open = openness(surface.pixel.xy);
    let around = surface.sky_light + street_light(surface.place, normal, night_at(surface));
    return around * open + direct(surface) * (sun * (0.7 + 0.3 * open));
}

@fragment
fn outdoor(surface: Surface) -> @location(0) vec4f {
    let normal = normalize(surface.normal);
    let nature = surface.finish.w;
    var albedo = surface.colour * pattern(surface).rgb;
    if FINE {
        let at = (surface.place.xz + globals.phase.xz) / PATTERN_PERIOD;
        let patches = noise(at * 16.0, 16) * 0.55 + noise(at * 128.0, 128) * 0.45 - 0.5;
        albedo *= 1.0 + vec3f(0.5, 0.32, 0.2) * select(0.0, patches, nature == GROUND);
    }
    // Light wraps round a crown of leaves, and some comes through it.
    let leafy = select(0.0, 0.25, nature == FOLIAGE);
    let facing = saturate(mix(surface.normal_and_facing.w, 1.0, leafy));
    let sun = facing * mix(sunlit(lit_of(surface), CASCADES, 1.0), 1.0, leafy);
    var light = albedo * outdoor_light(surface, normal, sun);
    if FINE {
        light += direct(surface) * sun * sheen(surface, normal);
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
fn indoor(surface: Surface) -> @location(0) vec4f {
    let normal = normalize(surface.normal);
    let open = mix(openness(surface.pixel.xy), 1.0, 0.15);
    let sun = saturate(surface.normal_and_facing.w) * sunlit(lit_of(surface), globals.room_levels, 0.0);
    let night = night_at(surface);
    // With its lamps off, a room has only what the windows let in.
    let unlit = is_unlit(surface.place + normal * 0.04);
    let fill = room_light(normal, night);
    let lamps = fill + room_lamps(surface.place, normal, night);
    let around = select(lamps, fill * mix(vec3f(0.7), vec3f(0.03, 0.045, 0.09), night), unlit) * open;
    var light = surface.colour * pattern(surface).rgb * (around + direct(surface) * sun);
    if FINE {
        light += direct(surface) * sun * sheen(surface, normal);
    }
    return finished(select(light, surface.colour * 1.6, surface.finish.w >= select(LAMP, GLOW, unlit)), surface);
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
    let albedo = surface.colour * mix(vec3f(1.0), texel.rgb, step(0.99, wall));
    return finished(mix(pane, albedo * outdoor_light(surface, normal, sun), wall), surface);
}

@fragment
fn glass(surface: Surface) -> @location(0) vec4f {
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
    let light = select(pane, surface.colour * surface.sky_light * 1.4, clear);
    return finished(light, surface) * select(outside, 0.06 + sheer * 0.5, clear);
}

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
    let height = 0.03 / (1.0 + length(fwidth(surface.place.xz)) * 3.0);
    let normal = normalize(surface.normal + vec3f(slope.x, 0.0, slope.y) * height);
    let sun = sunlit(lit_of(surface), CASCADES, 1.0);
    let body = surface.colour * outdoor_light(surface, normal, sun * saturate(globals.source.y)) * 0.7;
    let bounce = reflect(ray, normal);
    let sky = sky_from(surface, vec3f(bounce.x, abs(bounce.y), bounce.z));
    let sparkle = direct(surface) * (sun * 0.03 * glint(ray, normal, 0.16));
    return finished(mix(body, sky, fresnel(0.05, ray, normal) * 0.8) + sparkle, surface);
}
