use burgage_core::{Fingerprint, Model};
use rustc_hash::FxHashMap;
use slab::Slab;

use super::{Part, Pool, Skins};

struct Entry {
    id: Fingerprint,
    parts: Vec<Part>,
    skins: Vec<Fingerprint>,
    users: usize,
}

/// The models of all props, each uploaded once and freed with its last user.
#[derive(Default)]
pub(crate) struct Models {
    entries: Slab<Entry>,
    slots: FxHashMap<Fingerprint, u32>,
    pub skins: Skins,
}

impl Models {
    /// Counts one more user of a model, and returns its slot.
    pub fn acquire(&mut self, model: &Model, pool: &mut Pool) -> u32 {
        let slot = *self.slots.entry(model.id()).or_insert_with(|| {
            let worn = model.skins().iter().filter_map(|it| Some((it, self.skins.acquire(it)?)));
            let worn = Vec::from_iter(worn);
            let parts = Part::upload(model.mesh(), &worn, pool);
            let skins = worn.iter().map(|(skin, _)| skin.id()).collect();
            self.entries.insert(Entry { id: model.id(), parts, skins, users: 0 }) as u32
        });
        self.entries[slot as usize].users += 1;
        slot
    }

    pub fn release(&mut self, slot: u32, pool: &mut Pool) {
        let entry = &mut self.entries[slot as usize];
        entry.users -= 1;
        if entry.users == 0 {
            entry.parts.drain(..).for_each(|part| pool.free(part.place));
            entry.skins.drain(..).for_each(|skin| self.skins.release(skin));
            self.slots.remove(&entry.id);
            self.entries.remove(slot as usize);
        }
    }

    pub fn parts(&self, slot: u32) -> &[Part] {
        &self.entries[slot as usize].parts
    }
}
