use burgage_core::{Frame, Motion, Piece, Prop};
use burgage_generators::Plan;
use glam::DVec3;

use crate::{Extras, GlbNode};

/// A building's pieces as one glTF node, whose props say which room holds them.
pub fn building_node<'a>(name: &str, id: &str, plan: &Plan, pieces: &'a [Piece]) -> GlbNode<'a> {
    let building = plan.building();
    let pivot = building.bounds().centre().round().with_y(building.ground());
    let mut node = GlbNode::new(name, pivot)
        .with_extra("kind", "building")
        .with_extra("id", id)
        .with_extra("use", building.kind().name())
        .with_extra("type", building.type_name())
        .with_extra("floors", building.floors());
    for piece in pieces {
        node.add_mesh(piece.origin(), piece.mesh());
        piece.props().iter().for_each(|prop| node.add_prop(prop, place_in(plan, prop)));
    }
    node
}

fn place_in(plan: &Plan, prop: &Prop) -> Extras {
    // A door belongs to the room that it opens into.
    let swing = if let Motion::Hinged(degrees) = prop.motion() { f64::from(*degrees) } else { 0.0 };
    let middle = prop.model().bounds().centre() * prop.scale();
    let middle = prop.frame().to_world(Frame::at(DVec3::ZERO).with_yaw(swing).to_world(middle));
    let Some(room) = plan.room_at(middle) else { return Extras::new() };
    let entries = [
        ("room", room.index().into()),
        ("room_kind", room.kind().name().into()),
        ("floor", room.floor().into()),
    ];
    entries.into_iter().map(|(key, value)| (key.into(), value)).collect()
}
