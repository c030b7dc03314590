use burgage_core::{Address, PropId, internal::Action};

/// Translates between addresses in the running world and in the file, where each begins with the
/// slot of the generator that it belongs to.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::save) struct Addresses {
    /// The running generator's slot.
    pub slot: u32,
    /// The child of the root that holds other generators' nodes, if the save has known others.
    pub branch: Option<u32>,
}

pub(super) fn address_of<'a>(steps: impl IntoIterator<Item = &'a u32>) -> Address {
    steps.into_iter().fold(Address::root(), |parent, &step| parent.child(step))
}

impl Addresses {
    /// The slot of a node's generator, and the address that it had there.
    pub fn as_generated(self, live: &Address) -> (u32, Address) {
        match live.steps() {
            [first, slot, steps @ ..] if Some(*first) == self.branch => (*slot, address_of(steps)),
            _ => (self.slot, live.clone()),
        }
    }

    pub fn stored(self, action: &Action) -> Action {
        readdressed(action, |live| {
            let (slot, address) = self.as_generated(live);
            address_of([&slot].into_iter().chain(address.steps()))
        })
    }

    pub fn loaded(self, action: &Action) -> Action {
        readdressed(action, |stored| match stored.steps() {
            [slot, steps @ ..] if *slot == self.slot => address_of(steps),
            steps => address_of(self.branch.iter().chain(steps)),
        })
    }
}

fn readdressed(action: &Action, change: impl Fn(&Address) -> Address) -> Action {
    let id = |id: &PropId| match id {
        PropId::Generated(address, index) => PropId::Generated(change(address), *index),
        placed => placed.clone(),
    };
    match action {
        Action::PutProp(prop) => Action::PutProp(prop.clone().with_id(id(prop.id()))),
        Action::RemoveProp(prop, home) => Action::RemoveProp(id(prop), *home),
        Action::RemoveNode(address, bounds) => Action::RemoveNode(change(address), *bounds),
        other => other.clone(),
    }
}
