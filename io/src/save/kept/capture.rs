use burgage_core::{Bounds, Edit, Generator, Node, Op, Output, StandIn, internal::Terrain};
use burgage_generators::Building;
use glam::DVec3;

use super::record::{Content, Ground, Likeness, Summary, packed};
use crate::{
    building_json,
    save::{Save, error::Fault, rows::Rows},
};

/// What a user stands on a structure, within this many metres, touches it.
const CONTACT: f64 = 0.05;

/// Adds the nodes of every structure that the boxes touch and that the file does not yet hold.
///
/// A node that fails to generate shows nothing that could have been edited, and is passed over.
pub(in crate::save) fn add_touched_structures(
    save: &Save,
    extent: Vec<Bounds>,
    rows: &mut Rows,
) -> Result<(), Fault> {
    let (generator, addresses) = (&*save.generator, save.addresses);
    let query = "SELECT 1 FROM nodes WHERE slot = ? AND address = ?";
    let mut is_stored = save.connection.as_ref().map(|file| file.prepare(query)).transpose()?;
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
                add_node(save, &node, out, place == 0, rows)?;
            }
        }
    }
    Ok(())
}

fn begins_structure(node: &Node, out: &Output, inherits: bool) -> bool {
    node.begins_structure() || out.ground().is_some() || (!inherits && !out.edits().is_empty())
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
    solids.chain(out.ground().map(Terrain::bounds))
}

fn add_node(
    save: &Save,
    node: &Node,
    mut out: Output,
    is_root: bool,
    rows: &mut Rows,
) -> Result<(), Fault> {
    let takes_space = things_in(&out).next().is_some();
    let summary = Summary {
        kind: node.kind().into(),
        bounds: node.bounds(),
        begins_structure: is_root,
        takes_space,
    };
    // The stand-in of ground, or of a block with its buildings, would show what is not kept.
    let stands_alone =
        is_root && out.ground().is_none() && !out.children().iter().any(Node::begins_structure);
    let stand_in = stands_alone.then(|| StandIn::of(&*save.generator, node).ok()).flatten();
    let stand_in: Likeness =
        stand_in.map(|piece| (piece.origin(), piece.mesh().clone())).unwrap_or_default();
    let (address, loose) = (node.address().to_string(), std::mem::take(out.mesh()));
    let plan = node.data::<Building>().and_then(|building| building.plan().ok());
    let content = Content {
        edits: out.edits().into(),
        props: out.props().into(),
        ground: Ground::of(&out),
        mesh: (loose.origin(), loose.build()),
        plan: plan.map(|plan| building_json("", &address, &plan, DVec3::ZERO)),
    };
    let (stand_in, content) = (packed(&rows.record(&stand_in))?, packed(&rows.record(&content))?);
    let (slot, summary) = (save.addresses.slot, rows.record(&summary));
    let row = [slot.into(), address.into(), summary.into(), stand_in.into(), content.into()];
    rows.add("INSERT OR IGNORE INTO nodes VALUES (?, ?, ?, ?, ?)", row);
    Ok(())
}
