//! Buildings in the tree: a building opens into floors, and a floor into rooms.

use std::sync::Arc;

use burgage_core::{Child, GenerateError, Generator, Node, Output, StandIn};

use super::{
    Building, BuildingError, Plan, Room,
    shell::bounds_of,
    solids::{self, Parts},
};
use crate::{Host, Style, draw_styled, generate_styled};

/// What a building hands down to a floor.
pub(crate) struct FloorOf(pub Plan, pub usize);

/// Subdivides the node of a [`Building::child`], or a `floor` or `room` below it.
///
/// A building emits its complete outside, a floor its rooms, doors and stairs, and a room its
/// furniture. The data of a room's node is its [`Room`].
pub fn generate_building_node(node: &Node, out: &mut Output) -> Result<(), GenerateError> {
    let mut parts = Parts::default();
    if let Some(building) = node.data::<Building>() {
        let plan = building.plan()?;
        solids::outside(&plan, true, &mut parts);
        for (i, floor) in plan.floors().iter().enumerate() {
            let (bottom, top) = (floor.level() - solids::FINISH, floor.level() + floor.height());
            let bounds = bounds_of(plan.frame(), floor.outline(), bottom, top);
            out.child(Child::new("floor", bounds).with_data(FloorOf(plan.clone(), i)));
        }
    } else if let Some(FloorOf(plan, floor)) = node.data() {
        solids::floor(plan, *floor, true, &mut parts);
        for room in &plan.rooms()[plan.floors()[*floor].rooms()] {
            let (bottom, top) = (room.level(), room.level() + room.height());
            let bounds = bounds_of(plan.frame(), room.outline(), bottom, top);
            out.child(Child::new("room", bounds).with_data(room.clone()));
        }
    } else if let Some(room) = node.data::<Room>() {
        parts.props.extend(room.props());
    } else {
        return Err(format!("a node of kind `{}` is no part of a building", node.kind()).into());
    }
    parts.edits.into_iter().for_each(|edit| out.edit(edit));
    parts.props.into_iter().for_each(|prop| out.prop(prop));
    Ok(())
}

impl Building {
    /// Its plan as it turned out in a tree, given nodes among which are its node's children. That
    /// is the plan that they carry, or one with no rooms if a script made the building instead.
    pub fn plan_among(&self, nodes: &[Node]) -> Result<Plan, BuildingError> {
        let mut carried = nodes.iter().filter_map(Node::data).map(|FloorOf(plan, _)| plan);
        if let Some(plan) = carried.find(|plan| plan.building().seed() == self.seed()) {
            return Ok(plan.clone());
        }
        let plan = self.plan()?;
        Ok(if plan.floors().is_empty() { plan } else { Plan::scripted(self.clone()) })
    }
}

/// A world of one building, to which its style's scripts apply.
impl Generator for Building {
    fn root(&self) -> Child {
        self.child()
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        generate_styled(self, node, out)
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        draw_styled(self, node, out);
    }

    fn seed(&self) -> u64 {
        self.brief.seed
    }

    fn version(&self) -> u64 {
        self.brief.style.version()
    }
}

impl Host for Building {
    fn style(&self) -> &Arc<Style> {
        &self.brief.style
    }

    fn generate_built_in(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        generate_building_node(node, out)
    }

    fn draw_built_in(&self, node: &Node, out: &mut StandIn) {
        if let Some(building) = node.data::<Self>() {
            building.massing(out.mesh(), false);
        }
    }
}
