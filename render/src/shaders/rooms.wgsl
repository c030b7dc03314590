// What windows and lamps light. Places are relative to the eye.

// A surface belongs to a room from this many metres outside it, as the reveal of a window does.
const THRESHOLD = 0.4;
// The map of furniture reaches this far each way, and this far up.
const FURNITURE_REACH = 12.0;
const FURNITURE_HEIGHT = 2.8;

struct Room {
    // Of its floor and its ceiling.
    heights: vec2f,
    // Where its own begin and end in each list.
    walls: vec2u,
    windows: vec2u,
    lamps: vec2u,
    bounced: vec3f,
    // How much its own light counts, against that of no room.
    share: f32,
    // What stands for the lamps that are left out, from `lamp_reach` on.
    from_far_lamps: vec3f,
    lamp_reach: f32,
    floor_colour: vec3f,
    // How far its lamps are turned up.
    glow: f32,
}

// The fourth numbers of the first three are the light that comes from below the horizon.
struct Window {
    centre: vec4f,
    half_across: vec4f,
    half_up: vec4f,
    from_above: vec4f,
}

struct RoomLamp {
    place: vec3f,
    range: f32,
    light: vec3f,
}

struct RoomLights {
    count: vec4u,
    // The first is for all that is in no room.
    rooms: array<Room, 24>,
    // The x and z of each end.
    walls: array<vec4f, 192>,
    windows: array<Window, 64>,
    lamps: array<RoomLamp, 96>,
}

struct Whereabouts {
    room: u32,
    // Less than 1 in a corner, which bounced light reaches less.
    open: f32,
}

// How much a plane at some distance shuts off from a surface, given how far that turns away from it.
fn shut_off(distance: f32, turn: f32) -> f32 {
    let near = 1.0 / (1.0 + distance * 1.6);
    return 1.0 - 0.36 * near * near * saturate(turn);
}

fn whereabouts(place: vec3f, normal: vec3f) -> Whereabouts {
    var found = Whereabouts(0u, 1.0);
    var least = THRESHOLD;
    for (var room = 1u; room < indoors.count.x; room++) {
        let clear = (indoors.rooms[room].heights - place.y) * vec2f(-1.0, 1.0);
        let off_level = -min(clear.x, clear.y);
        let walls = indoors.rooms[room].walls;
        var open = shut_off(abs(clear.x), 1.0 - normal.y) * shut_off(abs(clear.y), 1.0 + normal.y);
        var inside = false;
        var nearest = 1e6;
        for (var i = walls.x; i < select(0u, walls.y, off_level < least); i++) {
            let a = indoors.walls[i].xy - place.xz;
            let run = indoors.walls[i].zw - indoors.walls[i].xy;
            let per_metre = inverseSqrt(dot(run, run));
            let distance = length(a + run * saturate(-dot(a, run) * per_metre * per_metre));
            let is_before = a.x * run.y > a.y * run.x;
            inside = inside != ((a.y > 0.0) != (a.y + run.y > 0.0) && is_before == (run.y > 0.0));
            nearest = min(nearest, distance);
            let turn = 1.0 - (normal.z * run.x - normal.x * run.y) * per_metre;
            let before = (a.x * run.y - a.y * run.x) * per_metre / (distance + 1e-4);
            open *= shut_off(distance, turn * saturate(before));
        }
        let outside = max(select(nearest, 0.0, inside), off_level);
        if outside < least {
            least = outside;
            found = Whereabouts(room, open);
        }
    }
    return found;
}

// One edge's part of Lambert's formula for the light of a polygon, from unit vectors to its ends.
fn edge_light(a: vec3f, b: vec3f) -> vec3f {
    // Within a hundredth, this is their angle over its sine, up to angles that seldom arise.
    let cosine = dot(a, b);
    return cross(b, a) * (inverseSqrt(1.0001 + cosine) * (1.5708 - 0.1566 * cosine) / TURN);
}

struct Light {
    diffuse: vec3f,
    glossy: vec3f,
    // Towards most of it, as long as it is bright.
    heading: vec3f,
    // How much there is, whichever way the surface faces.
    near: f32,
}

fn add_window(light: ptr<function, Light>, window: Window, place: vec3f, grain: vec4f, ray: vec3f) {
    let centre = window.centre.xyz - place;
    let across = window.half_across.xyz;
    let up = window.half_up.xyz;
    let inward = cross(across, up);
    let a = normalize(centre - across - up);
    let b = normalize(centre + across - up);
    let c = normalize(centre + across + up);
    let d = normalize(centre - across + up);
    let sum = edge_light(a, b) + edge_light(b, c) + edge_light(c, d) + edge_light(d, a);
    let size = length(sum) + 1e-6;
    // Some of a large window shows to a surface that faces a little away from it.
    let seen = max((size * size + dot(sum, grain.xyz)) / (size + 1.0), 0.0) * f32(dot(centre, inward) < 0.0);
    let from_below = vec3f(window.centre.w, window.half_across.w, window.half_up.w);
    let outdoors = mix(from_below, window.from_above.rgb, smoothstep(-0.25, 0.3, sum.y / size));
    (*light).diffuse += outdoors * seen;
    (*light).heading += sum * outdoors.g;
    (*light).near += size * window.from_above.g * 0.8;
    if FINE {
        // Where the mirrored ray meets its plane, blurred by the roughness and the way there.
        let bounce = reflect(ray, grain.xyz);
        let reach = dot(centre, inward) / min(dot(bounce, inward), -1e-4);
        let hit = bounce * reach - centre;
        let half = vec2f(length(across), length(up));
        let off = abs(vec2f(dot(hit, across), dot(hit, up))) / half;
        let blur = 0.02 + reach * grain.w * grain.w * vec2f(0.9, 1.8);
        let within = smoothstep(-blur, blur, half - off) - smoothstep(-blur, blur, -half - off);
        (*light).glossy += outdoors * (within.x * within.y * f32(reach > 0.0));
    }
}

fn add_lamp(light: ptr<function, Light>, lamp: RoomLamp, place: vec3f, grain: vec4f, ray: vec3f) {
    let squared = dot(lamp.place - place, lamp.place - place) + 0.01;
    let towards = (lamp.place - place) * inverseSqrt(squared);
    // A shade sends more of it down than up.
    let beam = 0.4 + 0.75 * smoothstep(-0.3, 0.55, towards.y);
    let falling = lamp.light * (beam / (squared + 0.8) * saturate(2.0 - squared / (2.0 * lamp.range * lamp.range)));
    let facing = dot(towards, grain.xyz);
    (*light).diffuse += falling * saturate(facing * 0.92 + 0.08);
    (*light).heading += towards * falling.g;
    (*light).near += falling.g;
    if FINE {
        (*light).glossy += falling * (saturate(facing) * glint(towards, ray, grain.xyz, max(grain.w, 0.3)));
    }
}

// How much of the light from above the furniture lets by. Its shadows lean away from `heading`.
fn under_furniture(place: vec3f, normal: vec3f, heading: vec3f) -> f32 {
    let lean = heading.xz * (0.16 * inverseSqrt(dot(heading, heading) + 1e-8));
    let at = place - globals.furniture.xyz;
    let aside = at.xz + normal.xz * 0.34 + lean * saturate(normal.y);
    let depth = (at.y + 0.13) / FURNITURE_HEIGHT;
    let taps = select(3, 12, OCCLUDED);
    var open = 0.0;
    var arm = vec2f(select(0.17, 0.34, OCCLUDED), 0.0);
    for (var tap = 0; tap < taps; tap++) {
        let uv = (aside + arm * sqrt((f32(tap) + 0.5) / f32(taps))) * (0.5 / FURNITURE_REACH) + 0.5;
        open += textureSampleCompareLevel(furniture, comparing, uv, depth);
        // The golden angle.
        arm = mat2x2f(-0.7374, 0.6755, -0.6755, -0.7374) * arm;
    }
    let counts = globals.furniture.w * saturate(3.0 - 3.0 * length(at.xz) / FURNITURE_REACH) * f32(at.y > -0.1);
    return 1.0 - 0.7 * counts * (1.0 - open / f32(taps));
}

// What stands for a room's own light, where it has none.
fn even_light(surface: Surface, normal: vec3f) -> vec3f {
    let light = mix(vec3f(0.36, 0.35, 0.34), vec3f(0.3, 0.25, 0.19), night_at(surface));
    return light * ((1.0 + dot(normal, vec3f(0.15, 0.1, 0.08))) / surface.sky_light_and_exposure.w);
}

fn lit_evenly(surface: Surface, albedo: vec3f) -> vec4f {
    let sun = saturate(surface.normal_and_facing.w) * sunlit(lit_of(surface), globals.room_levels, 0.0);
    let light = albedo * (even_light(surface, surface.normal) * openness(surface.pixel.xy) + direct(surface) * sun);
    return finished(select(light, surface.colour * 1.6, surface.finish.w >= LAMP), surface);
}

// The same as `indoor` while no room has its own light, at a fraction of the cost.
@fragment
fn plain_indoor(surface: Surface) -> @location(0) vec4f {
    return lit_evenly(surface, surface.colour * pattern(surface).rgb);
}

@fragment
fn indoor(surface: Surface) -> @location(0) vec4f {
    let plane = normalize(surface.normal);
    let grain = relief(surface, plane);
    let ray = normalize(surface.place);
    let place = surface.place + plane * 0.03;
    let found = whereabouts(place, plane);
    let room = indoors.rooms[found.room];

    var light = Light();
    for (var i = room.windows.x; i < room.windows.y; i++) {
        add_window(&light, indoors.windows[i], place, grain, ray);
    }
    for (var i = room.lamps.x; i < room.lamps.y; i++) {
        add_lamp(&light, indoors.lamps[i], place, grain, ray);
    }
    // Beside a window or a lamp it is eased off, as the eye would.
    let falling = light.diffuse / (1.0 + 0.7 * light.diffuse.g);
    let far_lamps = room.from_far_lamps * smoothstep(0.6, 1.0, length(place) / (room.lamp_reach + 1e-3));
    // More is bounced where more comes in, and what comes from below has the floor's colour.
    let near_source = 0.5 + 0.52 * sqrt(light.near / (room.bounced.g + 0.01));
    let tint = mix(vec3f(1.0), room.floor_colour, 0.07 - 0.07 * plane.y) * (1.0 + dot(plane, vec3f(0.05, -0.08, 0.03)));
    let bounced = (room.bounced * min(near_source, 2.0) * tint + far_lamps + 0.004) * found.open;

    let elsewhere = even_light(surface, plane) + select(vec3f(0.0), falling, found.room == 0u);
    let open = openness(surface.pixel.xy);
    let shade = under_furniture(place, plane, light.heading);
    let around = mix(elsewhere * open, falling * mix(open, 1.0, 0.4) + bounced * open, room.share) * shade;

    let sun = saturate(surface.normal_and_facing.w) * sunlit(lit_of(surface), globals.room_levels, 0.0);
    var colour = surface.colour * pattern(surface).rgb * (around + direct(surface) * sun);
    if FINE {
        let strength = mix(vec3f(0.04), surface.colour, surface.finish.z);
        let sheen = strength + fresnel(0.0, ray, grain.xyz) * (1.0 - grain.w) * (1.0 - grain.w);
        colour += sheen * (light.glossy * room.share * shade * shade + bounced * (1.0 - grain.w));
        colour += direct(surface) * strength * (sun * glint(towards_sun(surface), ray, grain.xyz, grain.w));
    }
    let glow = select(select(0.0, mix(1.0, room.glow, room.share), surface.finish.w == LAMP), 1.0, surface.finish.w == GLOW);
    return finished(mix(colour, surface.colour * 1.6, glow), surface);
}
