@group(0) @binding(0) var<uniform> clip_from_origin: mat4x4f;

@vertex
fn depth_only(@location(0) position: vec3f, instance: Instance) -> @builtin(position) vec4f {
    return clip_from_origin * placed(instance, position);
}
