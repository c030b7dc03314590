use burgage_core::{Fingerprint, Model};
use rustc_hash::FxHashMap;

use super::{Part, Pool};

#[derive(Default)]
struct Entry {
    id: Fingerprint,
    parts: Vec<Part>,
    users: usize,
}

/// The models of all props, each uploaded once and freed with its last user.
#[derive(Default)]
pub(crate) struct Models {
    entries: Vec<Entry>,
    slots: FxHashMap<Fingerprint, u32>,
    vacant: Vec<u32>,
}

impl Models {
    /// Counts one more user of a model, and returns its slot.
    pub fn acquire(&mut self, model: &Model, pool: &mut Pool) -> u32 {
        let slot = *self.slots.entry(model.id()).or_insert_with(|| {
            let slot = self.vacant.pop().unwrap_or_else(|| {
                self.entries.push(Entry::default());
                self.entries.len() as u32 - 1
            });
            let parts = Part::upload(model.mesh(), pool);
            self.entries[slot as usize] = Entry { id: model.id(), parts, users: 0 };
            slot
        });
        self.entries[slot as usize].users += 1;
        slot
    }

    pub fn release(&mut self, slot: u32, pool: &mut Pool) {
        let entry = &mut self.entries[slot as usize];
        entry.users -= 1;
        if entry.users == 0 {
            entry.parts.drain(..).for_each(|part| pool.free(part.place));
            self.slots.remove(&entry.id);
            self.vacant.push(slot);
        }
    }

    pub fn parts(&self, slot: u32) -> &[Part] {
        &self.entries[slot as usize].parts
    }
}
