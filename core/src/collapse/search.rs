//! Finds the solid that no longer joins the land.
//!
//! A flood begins at each lump that an edit touches, and goes lowest first. It stops at the land,
//! so a hole in a wall costs one way down, and only a part that falls is searched whole.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
};

use super::{
    COLLAPSE_REACH,
    solid::{Fate, LumpId, Solid, shift},
};
use crate::{
    Action, Bounds, CHUNK_SIZE, ChunkPos, Op, QueryError, Source, Transaction,
    solid::{Convex, HalfSpace},
};

/// Faces of one exact solid touch when they are this many metres apart.
const CONTACT: f64 = 2e-6;
/// The same for two structures, whose frames round apart by up to a step of the grid.
const CONTACT_APART: f64 = 3e-4;
/// A contact must be this many times as wide as that, so that an edge or a corner holds nothing.
const LEAST_WIDTH: f64 = 8.0;
/// An edit disturbs the lumps within this many metres of it.
const DISTURBED: f64 = 1e-3;
/// In cubic metres.
const DUST: f64 = 1e-7;

/// The lumps of each loose part.
pub(super) fn loose_parts(
    solid: &mut Solid,
    asked: &Transaction,
) -> Result<Vec<Vec<LumpId>>, QueryError> {
    let mut parts = Vec::new();
    for seed in disturbed(solid, asked)? {
        if solid.get(seed).fate != Fate::Unknown {
            continue;
        }
        let (reached, is_held) = flood(solid, seed, asked)?;
        let volume = || reached.iter().map(|&id| solid.get(id).lump.shape.volume()).sum::<f64>();
        let fate = match is_held {
            true => Fate::Held,
            false if volume() < DUST => Fate::Dust,
            false => Fate::Loose(parts.len()),
        };
        reached.iter().for_each(|&id| solid.seal(id, fate));
        parts.extend(matches!(fate, Fate::Loose(_)).then(|| Vec::from_iter(reached)));
    }
    Ok(parts)
}

/// The lumps that touch an add, a cut or a removed node.
fn disturbed(solid: &mut Solid, asked: &Transaction) -> Result<BTreeSet<LumpId>, QueryError> {
    let mut seeds = BTreeSet::new();
    let mut touch = |solid: &mut Solid, chunk, bounds: Bounds, sides: &[HalfSpace]| {
        let inside = Bounds::around(glam::DVec3::splat(CHUNK_SIZE / 2.0), CHUNK_SIZE / 2.0 - 1e-6);
        let grown = sides.iter().map(|side| side.grown(DISTURBED));
        let near = solid.near(chunk, bounds.grown(DISTURBED).intersection(inside))?.into_iter();
        seeds.extend(near.filter(|&id| solid.get(id).lump.shape.within(grown.clone()).is_some()));
        Ok::<_, QueryError>(())
    };
    for region in asked.regions() {
        let index = region.index()?;
        for chunk in BTreeSet::from_iter(index.chunks()) {
            for edit in index.edits_in(chunk).filter(|edit| !matches!(edit.op(), Op::Paint(_))) {
                let corners = chunk.bounds().moved(-chunk.origin()).corners();
                let empties = matches!(edit.op(), Op::Cut(_)) && edit.mask().is_none();
                for (bounds, sides) in edit.parts_in(chunk) {
                    let holds =
                        |side: &HalfSpace| corners.iter().all(|&at| side.distance(at) <= 0.0);
                    // A chunk that is cut away whole need not be generated.
                    if !(empties && sides.iter().all(holds)) {
                        touch(solid, chunk, bounds, &sides)?;
                    }
                }
            }
        }
    }
    for (_, action) in asked.actions() {
        if let Action::RemoveNode(_, bounds) = action
            && bounds.size().max_element() < COLLAPSE_REACH
        {
            for chunk in ChunkPos::covering(bounds.grown(DISTURBED)) {
                touch(solid, chunk, bounds.moved(-chunk.origin()), &[])?;
            }
        }
    }
    Ok(seeds)
}

/// The lumps that are found to join a seed, and whether they are held. If not, they are all.
fn flood(
    solid: &mut Solid,
    seed: LumpId,
    asked: &Transaction,
) -> Result<(BTreeSet<LumpId>, bool), QueryError> {
    let (mut reached, mut frontier) =
        (BTreeSet::from([seed]), BinaryHeap::from([(Reverse(0), seed)]));
    let mut in_reach = BTreeSet::from([seed.0]);
    while let Some((_, id)) = frontier.pop() {
        let is_near = |edits: Bounds| edits.grown(COLLAPSE_REACH).encloses(id.0.bounds());
        let is_far = in_reach.insert(id.0) && !asked.extent().any(is_near);
        if is_far || solid.get(id).fate == Fate::Held || is_land(solid, id) {
            return Ok((reached, true));
        }
        for next in solid.near(id.0, solid.bounds_from(id.0, id).grown(CONTACT_APART))? {
            if !reached.contains(&next) && joins(solid, id, next) {
                let millimetres = (solid.bounds_from(seed.0, next).min.y * 1e3) as i64;
                let is_held = solid.get(next).fate == Fate::Held;
                reached.insert(next);
                frontier.push((Reverse(if is_held { i64::MIN } else { millimetres }), next));
            }
        }
    }
    Ok((reached, false))
}

/// The land is ground with no edit under it. Where there is no ground, it is what reaches Y ≤ 0.
fn is_land(solid: &Solid, id: LumpId) -> bool {
    let bounds = solid.get(id).lump.shape.bounds().moved(id.0.origin());
    let Some(terrain) = solid.structure_of(id).terrain() else {
        let mut structures = solid.chunk(id.0).structures.iter();
        return bounds.min.y <= CONTACT && structures.all(|(it, _)| it.terrain().is_none());
    };
    let bottom = terrain.underside().bottom;
    let under = Bounds::new(bounds.min.with_y(bottom), bounds.max);
    bounds.min.y <= bottom + DISTURBED || solid.world.overlay().changes_in(under).next().is_none()
}

/// Whether two lumps share a face, or overlap. A party wall is two walls, and joins nothing.
fn joins(solid: &Solid, one: LumpId, other: LumpId) -> bool {
    if solid.are_neighbours(one, other) {
        return false;
    }
    let [a, b] = [one, other].map(|id| solid.structure_of(id).root().map(|node| node.address()));
    let gap = if a == b { CONTACT } else { CONTACT_APART };
    let sides = solid.get(other).lump.shape.sides();
    let sides = sides.map(|side| side.moved(shift(one.0, other.0)).grown(gap));
    let is_wide =
        |shared: Convex| shared.area() / 2.0 > LEAST_WIDTH * gap * shared.bounds().size().length();
    solid.get(one).lump.shape.within(sides).is_some_and(is_wide)
}
