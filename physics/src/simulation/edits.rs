//! What edits do to bodies, and what bodies do to edits.

use burgage_core::{Batch, Edit, Op, PropId, Snapshot, Step, glam::DVec3, internal::ExactEdit};

use super::Simulation;
use crate::Body;

impl Simulation {
    /// Makes a batch's cuts find loose props and debris where they are now. The world alone knows
    /// only where each was placed.
    ///
    /// It puts steps in front that move or remove those that a cut would find in either place, so
    /// the batch does the same when it is replayed.
    #[must_use]
    pub fn follow_props(&self, batch: Batch) -> Batch {
        let is_cut = |edit: &&Edit| matches!(edit.op(), Op::Cut(_)) && edit.mask().is_none();
        let edits = batch.steps().iter().filter_map(|step| match step {
            Step::Edit(edit) => Some(edit),
            _ => None,
        });
        let cuts = Vec::from_iter(edits.filter(is_cut).map(|cut| (cut.shape().bounds(), cut)));
        let swallows = |point: DVec3| {
            let mut near = cuts.iter().filter(|(bounds, _)| bounds.contains(point));
            near.any(|(_, cut)| ExactEdit::new(cut).is_ok_and(|cut| cut.contains(point)))
        };
        let steps = self.bodies().filter_map(|(_, body)| {
            let (id, is_hit) = (body.prop_id()?.clone(), swallows(body.position()));
            match body.home() {
                None => is_hit.then_some(Step::RemoveProp(id)),
                Some(home) => {
                    (is_hit != swallows(home.centre())).then(|| Step::MoveProp(id, body.frame(1.0)))
                }
            }
        });
        let steps = Vec::from_iter(steps);
        batch.after(steps)
    }

    /// Gives new debris its bodies, and takes away those of debris that is gone.
    pub(super) fn follow_debris(&mut self, world: &Snapshot) {
        if self.debris_of.replace(world.log_version()) == Some(world.log_version()) {
            return;
        }
        let is_gone =
            |id: &PropId, _: &mut _| matches!(id, PropId::Debris(_)) && world.prop(id).is_none();
        for (_, body) in self.loosened.extract_if(.., is_gone) {
            self.bodies.remove(body);
        }
        for prop in world.debris() {
            match self.loosened.get(prop.id()) {
                Some(&id) => self.bodies.get_mut(id).into_iter().for_each(|it| it.take_shape(prop)),
                None => Body::of_debris(prop).into_iter().for_each(|it| drop(self.add_body(it))),
            }
        }
    }
}
