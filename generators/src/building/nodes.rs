//! Buildings in the tree: a building opens into floors, and a floor into rooms.

use burgage_core::{Child, GenerateError, Node, Output};

use super::{
    Building, Plan, Room,
    shell::bounds_of,
    solids::{self, Parts},
};

/// What a building hands down to a floor.
struct FloorOf(Plan, usize);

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
