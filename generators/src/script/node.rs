use std::sync::Arc;

use burgage_core::{Bounds, Frame, Node};
use glam::{DVec2, DVec3, Vec3Swizzles};
use rhai::Dynamic;

use super::buildings::FloorOf;
use crate::{
    building::{outside::brief::Building, plan::room::Room},
    style::Style,
};

/// What a script is told of its node. It works in `frame`, so it is the same at any distance.
#[derive(Clone)]
pub(crate) struct ScriptedNode {
    pub(crate) style: Arc<Style>,
    pub(super) frame: Frame,
    pub(super) outline: Vec<DVec2>,
    /// How far the node's bounds reach above the frame's origin.
    pub(super) height: f64,
    /// The kind of a building or a room.
    pub(super) purpose: String,
    /// What a script that made the node handed down.
    pub(super) data: Dynamic,
    /// How many scripts in turn have subdivided down to it.
    pub(super) depth: u32,
}

impl ScriptedNode {
    /// The site of a node. `ground` gives the outline and level of any that is no part of a building.
    pub(super) fn of(
        node: &Node,
        style: &Arc<Style>,
        ground: impl FnOnce() -> (Option<Vec<DVec2>>, f64),
    ) -> Self {
        let bounds = node.bounds();
        let site = |frame: Frame, outline, purpose| {
            let height = bounds.max.y - frame.origin().y;
            Self {
                style: style.clone(),
                frame,
                outline,
                height,
                purpose,
                data: Dynamic::UNIT,
                depth: 0,
            }
        };
        let local = |frame: Frame, ring: &[DVec2]| {
            ring.iter().map(|at| frame.to_local(DVec3::new(at.x, 0.0, at.y)).xz()).collect()
        };
        // The origin is at the least corner of the box round the outline, along the building's axes.
        let indoors = |plan: Frame, ring: &[DVec2], level: f64, purpose| {
            let corner = ring.iter().copied().fold(DVec2::INFINITY, DVec2::min);
            let frame = Frame::at(DVec3::new(corner.x, level, corner.y)).within(plan);
            site(frame, ring.iter().map(|at| at - corner).collect(), purpose)
        };
        if let Some(own) = node.data::<Self>() {
            own.clone()
        } else if let Some(building) = node.data::<Building>() {
            let frame = building.frame();
            site(frame, local(frame, building.footprint().outline()), building.kind().name().into())
        } else if let Some(room) = node.data::<Room>() {
            indoors(room.frame(), room.outline(), room.level(), room.kind().to_string())
        } else if let Some(FloorOf(plan, index)) = node.data() {
            let floor = plan.storey(*index);
            indoors(
                plan.frame(),
                floor.outline(),
                floor.level(),
                plan.building().kind().name().into(),
            )
        } else {
            let (outline, level) = ground();
            let outline = outline.unwrap_or_else(|| floor_of(bounds));
            let middle = bounds.centre().round();
            let frame = Frame::at(middle.with_y(level.clamp(bounds.min.y, bounds.max.y)));
            site(frame, local(frame, &outline), String::new())
        }
    }
}

/// The corners of a box's floor.
pub(super) fn floor_of(bounds: Bounds) -> Vec<DVec2> {
    [0, 1, 5, 4].map(|corner| bounds.corners()[corner].xz()).into()
}
