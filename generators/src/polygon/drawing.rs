//! Puts things from the ground plan into the world.

use burgage_core::{Frame, Material, MeshBuilder};
use glam::{DQuat, DVec2, DVec3, Vec3Swizzles};

use super::raised;

/// The frame at a point whose +Z looks along `direction`.
pub(crate) fn facing(position: DVec3, direction: DVec2) -> Frame {
    Frame::at(position).with_yaw(libm::atan2(direction.x, direction.y).to_degrees())
}

/// The frame at a point whose +Z looks up or down along `run`.
pub(crate) fn climbing(position: DVec3, run: DVec3) -> Frame {
    let ahead = DVec3::new(0.0, run.y, run.xz().length()).normalize();
    facing(position, run.xz()).with_tilt(DQuat::from_rotation_arc(DVec3::Z, ahead))
}

/// Draws a convex outline, given relative to `origin`, as a level face that looks up.
pub(crate) fn draw_level(mesh: &mut MeshBuilder, origin: DVec3, outline: &[DVec2], of: Material) {
    let corners: smallvec::SmallVec<[DVec3; 16]> =
        outline.iter().rev().map(|&p| origin + raised(p, 0.0)).collect();
    mesh.polygon(&corners, of);
}
