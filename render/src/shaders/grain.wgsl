// What a surface is like close up: its pattern, its relief, and what the weather has done to it.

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

// The normal that the relief gives, and the roughness. The way that u and v run is read from the
// pixels beside this one, so meshes need no tangents.
fn relief(surface: Surface, normal: vec3f) -> vec4f {
    if !FINE {
        return vec4f(normal, surface.finish.y);
    }
    let texel = textureSample(reliefs, tiling, surface.uv * surface.finish.x, surface.marks.w);
    let x = cross(dpdy(surface.place), normal);
    let y = cross(normal, dpdx(surface.place));
    let u = x * dpdx(surface.uv.x) + y * dpdy(surface.uv.x);
    let v = x * dpdx(surface.uv.y) + y * dpdy(surface.uv.y);
    let lean = (texel.xy - 128.0 / 255.0) * 2.0 * sign(dot(x, dpdx(surface.place)));
    let off = u * (lean.x * inverseSqrt(dot(u, u) + 1e-36)) + v * (lean.y * inverseSqrt(dot(v, v) + 1e-36));
    return vec4f(normalize(normal + off), texel.b);
}

// What stains a surface outdoors, as a factor of about 1. It is fixed to the world, so a stand-in
// has the stains of what replaces it.
fn weathering(surface: Surface, normal: vec3f) -> vec3f {
    if !FINE {
        return vec3f(1.0);
    }
    let nature = surface.finish.w;
    let at = (surface.place + globals.phase) / PATTERN_PERIOD;
    let is_upright = abs(normal.y) < 0.3;
    // A wall's stains run down it.
    let along = select(at.x, at.z, abs(normal.x) > abs(normal.z));
    let broad = noise(select(at.xz * 16.0, vec2f(along, at.y) * 64.0, is_upright), 16) - 0.5;
    let blotch = noise(select(at.xz * 128.0, vec2f(along * 256.0, at.y * 128.0), is_upright), 128) - 0.5;
    let small = noise(select(at.xz * 512.0, vec2f(along * 2048.0, at.y * 128.0), is_upright), 128) - 0.5;
    let sharp = saturate(1.6 - length(fwidth(surface.place)) * 4.0);

    let streaks = saturate(0.35 + 1.3 * (broad + blotch)) * (0.5 + small * sharp * 1.2);
    let wall = 1.07 + blotch * 0.08 - streaks * vec3f(0.34, 0.37, 0.41);
    let lichen = smoothstep(0.05, 0.45, blotch + 0.6 * small * sharp - 0.2 * normal.z);
    let roof = 1.05 + broad * 0.2 - lichen * vec3f(0.34, 0.17, 0.26);
    let worn = vec3f(1.0 + broad * 0.16 + blotch * 0.2 + small * sharp * 0.12);
    let ground = 1.0 + vec3f(0.5, 0.32, 0.2) * (broad * 0.55 + blotch * 0.45 + small * sharp * 0.3);

    var stain = select(vec3f(1.0), worn, nature < 0.0);
    stain = select(stain, wall, nature == WALL && is_upright);
    stain = select(stain, roof, nature == ROOF);
    return select(stain, ground, nature == GROUND || nature == FOLIAGE);
}
