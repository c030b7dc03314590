// Where less than this of a texel is leaf, one sees through. Far sprays would wither at a half.
const LEAF_COVER = 0.4;

struct Instance {
    @location(4) x: vec4f,
    @location(5) y: vec4f,
    @location(6) z: vec4f,
    // The tint, with luck in bits 24 to 30 and bit 31 set indoors; then the highlight.
    @location(7) colours: vec2u,
}

// A point of a mesh, in the frame of the view's origin.
fn placed(instance: Instance, point: vec3f) -> vec4f {
    // The move comes last, so that chunks round a vertex that they share alike.
    let turned = point * mat3x3f(instance.x.xyz, instance.y.xyz, instance.z.xyz);
    return vec4f(turned + vec3f(instance.x.w, instance.y.w, instance.z.w), 1.0);
}
