//! What a point is in.

use burgage_core::{Node, Snapshot};
use glam::{DVec3, Vec3Swizzles};

use crate::{
    building::{outside::brief::Building, plan::room::Room},
    kinds::node_kind,
};

/// The room, floor or building whose walls are round a point, or else the smallest node that holds it.
///
/// Bounds are boxes along the world's axes, so those of a turned building overlap its neighbours'.
pub fn place_at(world: &Snapshot, point: DVec3) -> Result<Option<Node>, burgage_core::QueryError> {
    let nodes = world.nodes_at(point)?;
    let is_within =
        |outline: &[glam::DVec2], local: DVec3| crate::polygon::contains(outline, local.xz());
    let walled = |node: &&Node| {
        node.data::<Building>().map(|building| is_within(building.footprint().outline(), point))
    };
    let beside: Vec<_> =
        nodes.iter().filter(|node| walled(node) == Some(false)).map(Node::address).collect();
    let holds = |node: &&Node| {
        !beside.iter().any(|building| building.contains(node.address()))
            && node
                .data::<Room>()
                .is_none_or(|room| is_within(room.outline(), room.frame().to_local(point)))
    };
    // The land and what stands on it overlap, and of those the town is what people name.
    let order = |node: &&Node| {
        (
            [node_kind::BLOCK, node_kind::BUILDING, node_kind::FLOOR, node_kind::ROOM]
                .iter()
                .position(|kind| *kind == node.kind()),
            node.address().depth(),
        )
    };
    Ok(nodes.iter().filter(holds).max_by_key(order).cloned())
}
