//! What follows from a batch's edits: solid that no longer joins the land falls, and cuts leave rubble.
//!
//! All of it becomes further steps of the batch, so that saves, replays and undo need know nothing
//! of it: cuts that take the loose parts out of the solid, and props that stand for them.

mod clearing;
mod debris;
mod rubble;
mod search;
mod solid;

use crate::{Batch, Bounds, Edit, PropId, QueryError, Rng, Snapshot, Step, Transaction, mix};
use solid::Solid;

/// How far from a batch's edits a collapse looks for the land, in metres. Solid that goes on past
/// that counts as held.
pub const COLLAPSE_REACH: f64 = 256.0;

/// The steps that follow from a batch, whose own steps make the transaction `asked`.
pub(crate) fn aftermath(
    batch: &Batch,
    asked: &Transaction,
    before: &Snapshot,
) -> Result<Vec<Step>, QueryError> {
    let mut steps = Vec::new();
    if !batch.collapses && !batch.leaves_rubble {
        return Ok(steps);
    }
    let extent = asked.extent().fold(Bounds::EMPTY, |all, one| all.union(one));
    let seed =
        extent.min.to_array().map(f64::to_bits).into_iter().fold(before.log().last_id(), mix);
    let mut ids = (0..).map(|number| PropId::Debris(seed.wrapping_add(number)));
    if batch.collapses {
        let mut log = before.log().clone();
        log.commit(asked.clone());
        let mut solid = Solid::new(before.with_log(log));
        let parts = search::loose_parts(&mut solid, asked)?;
        let mut cuts = Vec::new();
        for part in &parts {
            cuts.extend(clearing::shapes_round(&mut solid, part)?.into_iter().map(Edit::cut));
        }
        let props = debris::fall(&mut solid, &parts, &cuts, &mut ids)?;
        steps.extend(cuts.into_iter().map(Step::Edit).chain(props));
    }
    if batch.leaves_rubble {
        let lumps = rubble::rubble(&mut Solid::new(before.clone()), asked, Rng::new(seed))?;
        steps.extend(lumps.into_iter().zip(ids).map(|(it, id)| Step::PlaceProp(it.with_id(id))));
    }
    Ok(steps)
}
