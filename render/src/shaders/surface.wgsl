// The natures of finishes that need more than a texture.
const ROOF = -4.0;
const WALL = -3.0;
const ROAD = -2.0;
const PAVED = -1.0;
const GROUND = 1.0;
const FOLIAGE = 2.0;
const PANE = 3.0;
const LAMP = 4.0;
const GLOW = 5.0;
const HAZE = 6.0;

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
    // The finish's index, a random number, whether it is indoors, and the layer of its relief.
    @location(5) @interpolate(flat) marks: vec4i,
    // The rest is from `globals`, for the reason that `Lit` gives.
    @location(6) point_and_per_view: vec4f,
    @location(7) normal_and_facing: vec4f,
    @location(8) sky_light_and_exposure: vec4f,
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

fn towards_sun(surface: Surface) -> vec3f {
    return vec3f(surface.zenith.w, surface.horizon.w, surface.glow.w);
}

fn night_at(surface: Surface) -> f32 {
    return select(0.0, surface.direct_and_night.w, LAMPS_LIT);
}

fn unpacked(colour: u32) -> vec3f {
    return linear(unpack4x8unorm(colour).bgr);
}

@vertex
fn place_surface(vertex: Vertex, instance: Instance) -> Surface {
    return surface_at(vertex, instance);
}

fn surface_at(vertex: Vertex, instance: Instance) -> Surface {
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
        vec4i(i32(finish), luck, i32((vertex.material | tint) >> 31u), i32(select(0u, finish, finish < textureNumLayers(reliefs)))),
        vec4f(place * globals.light_axes - globals.cascades[0].xyz, globals.per_view_distance),
        vec4f(normal * globals.light_axes, dot(normal, globals.source)),
        vec4f(sky_light(normal), globals.exposure),
        vec4f(cascade_at(1).xyz, globals.air),
        vec4f(globals.mood.direct, globals.night),
        air().zenith,
        air().horizon,
        air().glow,
    );
}

// Adds the fog, and maps light to the target's colours.
fn finished(light: vec3f, surface: Surface) -> vec4f {
    let distance = length(surface.place);
    let haze = sky_from(surface, surface.place / distance);
    let hidden = fog(distance * surface.point_and_per_view.w) * surface.second_and_air.w;
    return vec4f(tone_mapped(mix(light, haze, hidden) * surface.sky_light_and_exposure.w), 1.0);
}

// How much a shiny surface mirrors, from face on to edge on.
fn fresnel(face_on: f32, ray: vec3f, normal: vec3f) -> f32 {
    let slant = 1.0 - abs(dot(ray, normal));
    return mix(face_on, 1.0, slant * slant * (slant * slant) * slant);
}

// How much of the light from a unit direction is thrown back along a ray.
fn glint(towards: vec3f, ray: vec3f, normal: vec3f, roughness: f32) -> f32 {
    let width = roughness * roughness * (roughness * roughness) + 0.0004;
    let facing = saturate(dot(normal, normalize(towards - ray)));
    let spread = facing * facing * (width - 1.0) + 1.0;
    return 0.25 * width / (spread * spread);
}
