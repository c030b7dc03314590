//! Buildings in the tree: a building opens into floors, and a floor into rooms.

use std::sync::Arc;

use burgage_core::{Child, GenerateError, Generator, Node, Output, Prop, StandIn};

use super::{
    hosting::{Host, draw_styled, generate_styled, is_replaced},
    node::ScriptedNode,
};
use crate::{
    building::{
        facade::dresser::Fabric,
        outside::{
            brief::{Building, BuildingError},
            shell::{SLAB, bounds_of},
        },
        plan::{Plan, room::Room},
        solids::{self, interior::FINISH, joinery::joinery},
    },
    kinds::node_kind,
    models::Joinery,
    style::Style,
};

/// What a building hands down to a floor.
pub(crate) struct FloorOf(pub Plan, pub usize);

/// What a room hands down to its small things.
struct ContentsOf(Room);

/// Small things are ranked as a cube of this side, so that they open only for somebody near.
const SMALL_THINGS: f64 = 1.0;

/// Subdivides the node of a [`Building::child`], or a `floor` or `room` below it.
///
/// A building emits its complete outside, a floor its rooms, doors and stairs, a room its
/// furniture, and the room's `contents` its small things. The data of a room's node is its [`Room`]. The scripts and models of the building's
/// style apply, so pass on the children that scripts make too, whatever their kind.
pub fn generate_building_node(node: &Node, out: &mut Output) -> Result<(), GenerateError> {
    let style = (node.data().map(Building::style))
        .or_else(|| node.data().map(|FloorOf(plan, _)| plan.building().style()))
        .or_else(|| node.data().map(|room: &Room| &room.space.style))
        .or_else(|| node.data().map(|ContentsOf(room)| &room.space.style))
        .or_else(|| node.data().map(|site: &ScriptedNode| &site.style));
    generate_styled(style.ok_or_else(|| no_part(node))?, node, out)
}

fn no_part(node: &Node) -> GenerateError {
    format!("a node of kind `{}` is no part of a building", node.kind()).into()
}

fn generate_unscripted(node: &Node, out: &mut Output) -> Result<(), GenerateError> {
    let mut parts = Fabric::default();
    if let Some(building) = node.data::<Building>() {
        let plan = building.plan()?;
        solids::outside(&plan, true, &mut parts);
        for (i, floor) in plan.storeys().enumerate() {
            let (bottom, top) = (
                floor.level() - if floor.storey() < 0 { SLAB } else { 3.0 * FINISH },
                floor.level() + floor.height(),
            );
            let bounds = bounds_of(plan.frame(), floor.outline(), bottom, top);
            out.child(Child::new(node_kind::FLOOR, bounds).with_data(FloorOf(plan.clone(), i)));
        }
    } else if let Some(FloorOf(plan, floor)) = node.data() {
        solids::interior::floor(plan, *floor, true, &mut parts);
        for room in &plan.rooms()[plan.storey(*floor).rooms()] {
            out.child(room.child().with_data(room.on_floor(node, props_in)));
        }
    } else if let Some(room) = node.data::<Room>() {
        parts.props.extend(room.props_of(room.planned_large()));
        let contents = Child::new(node_kind::CONTENTS, node.bounds()).with_size(SMALL_THINGS);
        out.child(contents.with_data(ContentsOf(room.clone())));
    } else if let Some(ContentsOf(room)) = node.data() {
        parts.props.extend(room.props_of(&room.planned_details()).chain(joinery(room)));
    } else {
        return Err(no_part(node));
    }
    parts.edits.into_iter().for_each(|edit| out.edit(edit));
    parts.props.into_iter().for_each(|prop| out.prop(prop));
    Ok(())
}

impl Building {
    /// Its plan as it turned out in a tree, given nodes among which are its node's children. Rooms
    /// have the furniture that scripts gave them. There are no rooms if a script made the building,
    /// and none from a floor that a script made upwards.
    pub fn plan_among(&self, nodes: &[Node]) -> Result<Plan, BuildingError> {
        let floors = nodes.iter().filter_map(|node| Some((node, node.data::<FloorOf>()?)));
        let mut floors =
            floors.filter(|(_, floor)| floor.0.building().seed() == self.seed()).peekable();
        let Some(&(_, FloorOf(plan, _))) = floors.peek() else {
            let plan = self.plan()?;
            return Ok(if plan.floors().is_empty() { plan } else { plan.scripted_from(0) });
        };
        if !self.style().scripts_interiors() {
            return Ok(plan.clone());
        }
        let replaced = floors.clone().filter(|(node, _)| is_replaced(self.style(), node));
        let lowest = replaced.map(|(_, floor)| floor.1).min();
        let plan = plan.on_floors(&floors.map(|(node, floor)| (floor.1, node)).collect(), props_in);
        Ok(lowest.map_or(plan.clone(), |floor| plan.scripted_from(floor)))
    }
}

/// The props that a room of a floor's node ends up with, those of scripted children included.
fn props_in(floor: &Node, room: usize) -> Vec<Prop> {
    let Some(FloorOf(plan, _)) = floor.data() else { return Vec::new() };
    let open = |node: &Node| Output::of(plan.building(), node).ok();
    let mut nodes = open(floor).map(|out| out.children().to_vec()).unwrap_or_default();
    nodes.retain(|node| node.data().map(Room::index) == Some(room));
    let mut props = Vec::new();
    while let Some(node) = nodes.pop() {
        let Some(out) = open(&node) else { continue };
        props.extend(out.props().iter().filter(|prop| !Joinery::is(prop.model())).cloned());
        nodes.extend(out.children().iter().rev().cloned());
    }
    props
}

/// A world of one building, to which its style's scripts apply.
impl Generator for Building {
    fn root(&self) -> Child {
        self.child()
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        generate_styled(self.style(), node, out)
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        draw_styled(self.style(), node, out);
    }

    fn seed(&self) -> u64 {
        self.brief.seed
    }

    fn version(&self) -> u64 {
        self.brief.style.version()
    }
}

/// A style is all that a building's nodes need of their generator.
impl Host for Arc<Style> {
    fn style(&self) -> &Arc<Style> {
        self
    }

    fn generate_built_in(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        generate_unscripted(node, out)
    }

    fn draw_built_in(&self, node: &Node, out: &mut StandIn) {
        if let Some(building) = node.data::<Building>() {
            building.massing(out.mesh(), false);
        }
    }
}
