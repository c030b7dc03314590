//! Lets a style's scripts and models into a built-in generator.

use std::sync::Arc;

use burgage_core::{
    Bounds, CHUNK_SIZE, EditBuffer, GenerateError, Node, Output, StandIn, graphics_mesh,
};
use glam::DVec2;

use super::{
    node::ScriptedNode,
    workshop::{Made, Workshop},
};
use crate::{
    building::outside::brief::Building,
    kinds::node_kind,
    style::{Style, error::StyleError},
};

/// A stand-in is drawn from the script's own solids, unless they span more chunks than this.
const STAND_IN_CHUNKS: f64 = 512.0;

/// A generator whose nodes a style's scripts can take over.
pub(crate) trait Host {
    fn style(&self) -> &Arc<Style>;

    fn generate_built_in(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError>;

    fn draw_built_in(&self, node: &Node, out: &mut StandIn);

    /// A node's outline, if it has a better one than its bounds, and the height of the ground there.
    fn ground(&self, node: &Node) -> (Option<Vec<DVec2>>, f64) {
        let _ = node;
        (None, 0.0)
    }
}

pub(crate) fn generate_styled(
    host: &dyn Host,
    node: &Node,
    out: &mut Output,
) -> Result<(), GenerateError> {
    match run(host, node)? {
        Some(made) => {
            if let Some(without) = &made.built_in_without {
                host.generate_built_in(node, out)?;
                out.retain_children(|child| !without.iter().any(|kind| kind == child.kind()));
            }
            made.edits.into_iter().for_each(|edit| out.edit(edit));
            made.props.into_iter().for_each(|prop| out.prop(prop));
            made.children.into_iter().for_each(|child| out.child(child));
        }
        None if node.data::<ScriptedNode>().is_some() => {
            return Err(
                format!("no script of the style makes nodes of kind `{}`", node.kind()).into()
            );
        }
        None => host.generate_built_in(node, out)?,
    }
    host.style().models.apply(out.props_mut());
    Ok(())
}

pub(crate) fn draw_styled(host: &dyn Host, node: &Node, out: &mut StandIn) {
    // What is inside a building has no stand-in. A script's error is reported when the node opens.
    let is_inside = matches!(node.kind(), node_kind::FLOOR | node_kind::ROOM | node_kind::CONTENTS);
    let Some(made) = (!is_inside).then(|| run(host, node).ok()?).flatten() else {
        return host.draw_built_in(node, out);
    };
    if made.built_in_without.as_ref().is_some_and(Vec::is_empty) {
        host.draw_built_in(node, out);
    }
    made.buildings.iter().for_each(|building| building.massing(out.mesh(), true));
    let all = made.edits.iter().fold(Bounds::EMPTY, |all, edit| all.union(edit.shape().bounds()));
    let mut solid = EditBuffer::new();
    if (all.size() / CHUNK_SIZE + 1.0).element_product() <= STAND_IN_CHUNKS
        && made.edits.iter().all(|edit| solid.push(edit).is_ok())
    {
        for (chunk, mesh) in solid.flush_with(1, graphics_mesh) {
            out.mesh().append(&mesh, chunk.origin());
        }
    }
}

/// Whether a script makes a node without what would have been there.
pub(crate) fn is_replaced(host: &dyn Host, node: &Node) -> bool {
    matches!(run(host, node), Ok(Some(Made { built_in_without: None, .. })))
}

/// What the first script that takes a node makes of it.
fn run(host: &dyn Host, node: &Node) -> Result<Option<Made>, StyleError> {
    if node.data::<Building>().is_some_and(|building| building.is_never_scripted) {
        return Ok(None);
    }
    for script in host.style().scripts.iter().filter(|script| script.is_drawn_for(node)) {
        let site = ScriptedNode::of(node, host.style(), || host.ground(node));
        let workshop = || Workshop::new(node, site.clone());
        if script.suits(&workshop())? {
            let workshop = workshop();
            drop(script.call("generate", workshop.clone())?);
            return Ok(Some(workshop.take()));
        }
    }
    Ok(None)
}
