//! The part of a mesh that lies in a box.

use std::borrow::Cow;

use burgage_core::{Bounds, Frame, Material, Mesh, MeshBuilder};
use glam::{DVec2, DVec3, Vec2, Vec3};

/// A corner this many metres from a side of the box lies in it.
const FLUSH: f64 = 1e-3;

#[derive(Clone, Copy)]
struct Corner {
    point: DVec3,
    /// The same, in the box's frame.
    local: DVec3,
    normal: DVec3,
    uv: DVec2,
    material: Material,
    /// Its number in the whole mesh, unless the clipping made it.
    number: Option<usize>,
}

/// What of a mesh lies in a box in a frame. Boxes that share a side part a mesh with no gap between
/// them, and what lies in that side goes to the box that has it as a least one.
pub(crate) fn clipped(mesh: &Mesh, origin: DVec3, frame: Frame, local: Bounds) -> Cow<'_, Mesh> {
    let (unturn, shift) = (frame.rotation().conjugate(), origin - frame.origin());
    let in_frame = |point: DVec3| unturn * (point + shift);
    let reach = Bounds::of_points(mesh.bounds().corners().map(in_frame));
    if local.grown(-FLUSH).encloses(reach) {
        return Cow::Borrowed(mesh);
    } else if !local.grown(FLUSH).touches(reach) {
        return Cow::Owned(Mesh::default());
    }
    let corner = |number: usize| {
        let [point, normal] =
            [mesh.positions(), mesh.normals()].map(|all| Vec3::from(all[number]).as_dvec3());
        let (uv, material) = (Vec2::from(mesh.uvs()[number]).as_dvec2(), mesh.materials()[number]);
        Corner { point, local: in_frame(point), normal, uv, material, number: Some(number) }
    };
    let corners = Vec::from_iter((0..mesh.positions().len()).map(corner));
    let (mut part, mut numbers) = (MeshBuilder::default(), vec![None; corners.len()]);
    let mut ring = Vec::new();
    for triangle in mesh.indices().as_chunks::<3>().0 {
        ring.clear();
        ring.extend(triangle.map(|number| corners[number as usize]));
        for axis in [1, 0, 2] {
            keep_behind(&mut ring, true, |corner| local.min[axis] - corner.local[axis]);
            keep_behind(&mut ring, false, |corner| corner.local[axis] - local.max[axis]);
        }
        let ring = Vec::from_iter(ring.iter().map(|it| {
            let mut add = || part.vertex(it.point, it.normal, it.uv, it.material);
            match it.number {
                Some(number) => *numbers[number].get_or_insert_with(add),
                None => add(),
            }
        }));
        (2..ring.len()).for_each(|last| part.triangle([ring[0], ring[last - 1], ring[last]]));
    }
    Cow::Owned(part.build())
}

fn keep_behind(ring: &mut Vec<Corner>, keeps_flush: bool, beyond: impl Fn(&Corner) -> f64) {
    let is_out = ring.iter().any(|corner| beyond(corner) > FLUSH);
    if !ring.iter().any(|corner| beyond(corner) < -FLUSH) && (is_out || !keeps_flush) {
        return ring.clear();
    } else if !is_out {
        return;
    }
    let whole = std::mem::take(ring);
    for (from, to) in whole.iter().zip(whole.iter().cycle().skip(1)) {
        ring.extend((beyond(from) <= FLUSH).then_some(*from));
        // From the lower end, so that both triangles of an edge get the same point.
        let (a, b) =
            if from.point.to_array() < to.point.to_array() { (from, to) } else { (to, from) };
        if beyond(a).min(beyond(b)) < -FLUSH && beyond(a).max(beyond(b)) > FLUSH {
            let share = beyond(a) / (beyond(a) - beyond(b));
            let (point, local) = (a.point.lerp(b.point, share), a.local.lerp(b.local, share));
            ring.push(Corner { point, local, uv: a.uv.lerp(b.uv, share), number: None, ..*a });
        }
    }
}
