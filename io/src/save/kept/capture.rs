use burgage_core::{Bounds, Edit, Generator, HeightField, Node, Op, Output, StandIn};
use burgage_generators::Building;
use glam::DVec3;
use rusqlite::Connection;

use super::{
    Addresses,
    record::{Content, Likeness, Summary, packed},
};
use crate::{
    building_json,
    codec::{Encoder, Models},
    save::error::Fault,
};

/// What a user stands on a structure, within this many metres, touches it.
const CONTACT: f64 = 0.05;

/// One row of `nodes`.
pub(in crate::save) struct NodeRow {
    pub address: String,
    pub summary: Vec<u8>,
    pub stand_in: Vec<u8>,
    pub content: Vec<u8>,
}

/// The nodes of every structure that the boxes touch and that the file does not yet hold.
///
/// A node that fails to generate shows nothing that could have been edited, and is passed over.
pub(in crate::save) fn touched_structures(
    generator: &dyn Generator,
    addresses: Addresses,
    file: Option<&Connection>,
    extent: Vec<Bounds>,
    models: &mut Models,
) -> Result<Vec<NodeRow>, Fault> {
    let query = "SELECT 1 FROM nodes WHERE slot = ? AND address = ?";
    let mut is_stored = file.map(|connection| connection.prepare(query)).transpose()?;
    let mut rows = Vec::new();
    let mut stack = vec![(Node::root(generator), false, extent)];
    while let Some((node, inherits, mut extent)) = stack.pop() {
        extent.retain(|part| part.grown(CONTACT).touches(node.bounds()));
        let is_kept = addresses.branch.is_some_and(|branch| node.address().steps() == [branch]);
        if extent.is_empty() || is_kept {
            continue;
        }
        let Ok(out) = Output::of(generator, &node) else { continue };
        let begins = begins_structure(&node, &out, inherits);
        stack.extend(
            out.children().iter().map(|child| (child.clone(), inherits || begins, extent.clone())),
        );
        let key = (addresses.slot, node.address().to_string());
        if !begins || is_stored.as_mut().map_or(Ok(false), |query| query.exists(key))? {
            continue;
        }
        let members = members_of(generator, node, out);
        if members
            .iter()
            .flat_map(|(_, out)| things_in(out))
            .any(|thing| extent.iter().any(|part| part.grown(CONTACT).touches(thing)))
        {
            for (place, (node, out)) in members.into_iter().enumerate() {
                rows.push(row_of(generator, &node, out, place == 0, models)?);
            }
        }
    }
    Ok(rows)
}

fn begins_structure(node: &Node, out: &Output, inherits: bool) -> bool {
    node.begins_structure()
        || out.height_field().is_some()
        || (!inherits && !out.edits().is_empty())
}

/// The node that begins a structure, and then the descendants that add to it.
fn members_of(generator: &dyn Generator, root: Node, out: Output) -> Vec<(Node, Output)> {
    let (mut members, mut next) = (vec![(root, out)], 0);
    while let Some((_, out)) = members.get(next) {
        let children = out.children().iter().filter(|child| !child.begins_structure());
        let generated =
            children.filter_map(|child| Some((child.clone(), Output::of(generator, child).ok()?)));
        let joining: Vec<_> =
            generated.filter(|(child, out)| !begins_structure(child, out, true)).collect();
        members.extend(joining);
        next += 1;
    }
    members
}

pub(super) fn is_add(edit: &Edit) -> bool {
    matches!(edit.op(), Op::Add(_))
}

fn things_in(out: &Output) -> impl Iterator<Item = Bounds> {
    let solids = out.edits().iter().filter(|edit| is_add(edit)).map(|edit| edit.shape().bounds());
    solids.chain(out.height_field().map(HeightField::bounds))
}

fn row_of(
    generator: &dyn Generator,
    node: &Node,
    mut out: Output,
    is_root: bool,
    models: &mut Models,
) -> Result<NodeRow, Fault> {
    let takes_space = things_in(&out).next().is_some();
    let summary = Summary {
        kind: node.kind().into(),
        bounds: node.bounds(),
        begins_structure: is_root,
        takes_space,
    };
    // The stand-in of ground, or of a block with its buildings, would show what is not kept.
    let stands_alone = is_root
        && out.height_field().is_none()
        && !out.children().iter().any(Node::begins_structure);
    let stand_in = stands_alone.then(|| StandIn::of(generator, node).ok()).flatten();
    let stand_in: Likeness =
        stand_in.map(|piece| (piece.origin(), piece.mesh().clone())).unwrap_or_default();
    let (address, loose) = (node.address().to_string(), std::mem::take(out.mesh()));
    let plan = node.data::<Building>().and_then(|building| building.plan().ok());
    let content = Content {
        edits: out.edits().into(),
        props: out.props().into(),
        terrain: out.height_field().cloned(),
        mesh: (loose.origin(), loose.build()),
        plan: plan.map(|plan| building_json("", &address, &plan, DVec3::ZERO)),
    };
    Ok(NodeRow {
        address,
        summary: Encoder::record(models, |out| _ = out.put(&summary)),
        stand_in: packed(&Encoder::record(models, |out| _ = out.put(&stand_in)))?,
        content: packed(&Encoder::record(models, |out| _ = out.put(&content)))?,
    })
}
