use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Action, Address, Bounds, ChunkPos, LoadError, Op, Prop, PropId, Region, RegionKey, Transaction,
    TransactionId,
};

/// A step's place among all that are in effect: its transaction's, then its own.
type Order = (u32, u32);

/// The transactions in effect, indexed by place.
#[derive(Debug, Default)]
pub(crate) struct Overlay {
    transactions: Vec<(TransactionId, Transaction)>,
    places: FxHashMap<RegionKey, Place>,
    /// Every prop that a user has touched, as it now is.
    props: BTreeMap<PropId, Option<(Order, Prop)>>,
    removed: BTreeSet<Address>,
    /// Where generated nodes and props were taken from.
    vacated: Vec<Bounds>,
}

/// All that users did in one region.
#[derive(Debug)]
struct Place {
    edited: Bounds,
    /// The box round the solids and props that were added.
    added: Bounds,
    /// The transaction's place in the overlay, and the region's in the transaction.
    regions: Vec<(u32, u32)>,
    props: Vec<PropId>,
}

impl Default for Place {
    fn default() -> Self {
        Self { edited: Bounds::EMPTY, added: Bounds::EMPTY, regions: Vec::new(), props: Vec::new() }
    }
}

/// One transaction's edits in one region.
pub(crate) struct Layer<'a> {
    order: u32,
    pub id: TransactionId,
    pub transaction: &'a Transaction,
    pub region: &'a Region,
}

impl Overlay {
    pub fn new(transactions: Vec<(TransactionId, Transaction)>) -> Self {
        let mut overlay = Self::default();
        for (order, (_, transaction)) in (0..).zip(&transactions) {
            for (index, region) in (0..).zip(transaction.regions()) {
                let place = overlay.places.entry(region.key()).or_default();
                place.edited = place.edited.union(region.bounds());
                if region.adds() {
                    place.added = place.added.union(region.bounds());
                }
                place.regions.push((order, index));
            }
            for (step, action) in transaction.actions() {
                overlay.act((order, *step), action);
            }
        }
        for (_, prop) in overlay.props.values().flatten() {
            let place = overlay.places.entry(RegionKey::containing(prop.position())).or_default();
            place.added = place.added.union(prop.reach());
            place.props.push(prop.id().clone());
        }
        Self { transactions, ..overlay }
    }

    fn act(&mut self, order: Order, action: &Action) {
        match action {
            Action::PutProp(prop) => {
                drop(self.props.insert(prop.id().clone(), Some((order, prop.clone()))))
            }
            Action::RemoveProp(id, home) => {
                if self.props.insert(id.clone(), None).is_none() && !home.is_empty() {
                    self.vacated.push(*home);
                }
            }
            Action::RemoveNode(address, bounds) => {
                self.removed.insert(address.clone());
                self.vacated.push(*bounds);
            }
            Action::Revert(_) => {}
        }
    }

    /// The edits in a region, oldest transaction first.
    pub fn layers(&self, key: RegionKey) -> impl Iterator<Item = Layer<'_>> {
        self.places.get(&key).into_iter().flat_map(|place| &place.regions).map(|&(order, index)| {
            let (id, transaction) = &self.transactions[order as usize];
            Layer { order, id: *id, transaction, region: &transaction.regions()[index as usize] }
        })
    }

    /// The edits that may touch a chunk, oldest transaction first.
    pub fn layers_at(&self, chunk: ChunkPos) -> impl Iterator<Item = Layer<'_>> {
        self.layers(RegionKey::of(chunk))
            .filter(move |layer| layer.region.bounds().touches(chunk.bounds()))
    }

    /// The parts of `bounds` in which users changed what was generated.
    pub fn changes_in(&self, bounds: Bounds) -> impl Iterator<Item = Bounds> {
        let near = RegionKey::covering(bounds, self.places.len() as f64);
        let all = near.is_none().then(|| self.places.values());
        let places = near
            .into_iter()
            .flatten()
            .filter_map(|key| self.places.get(&key))
            .chain(all.into_iter().flatten());
        let changes = places.map(|place| place.edited).chain(self.vacated.iter().copied());
        changes.map(move |change| change.intersection(bounds)).filter(|overlap| !overlap.is_empty())
    }

    /// The regions in which users added solids or props, with the box round what they added.
    pub fn sites(&self) -> impl Iterator<Item = (RegionKey, Bounds)> {
        self.places
            .iter()
            .map(|(key, place)| (*key, place.added))
            .filter(|(_, added)| !added.is_empty())
    }

    /// Whether users removed this very node. Its descendants are then never reached.
    pub fn removes(&self, address: &Address) -> bool {
        self.removed.contains(address)
    }

    /// What users made of a prop, if they touched it.
    pub fn prop(&self, id: &PropId) -> Option<Option<&Prop>> {
        Some(self.props.get(id)?.as_ref().map(|(_, prop)| prop))
    }

    /// Whether a generated prop still stands where it was generated.
    pub fn spares(&self, prop: &Prop) -> Result<bool, LoadError> {
        Ok(!self.props.contains_key(prop.id()) && !self.swallows(prop, None)?)
    }

    /// The props that users put in a region and did not cut away afterwards.
    pub fn placed(&self, key: RegionKey) -> Result<Vec<Prop>, LoadError> {
        let ids = self.places.get(&key).into_iter().flat_map(|place| &place.props);
        let mut standing = Vec::new();
        for (order, prop) in ids.filter_map(|id| self.props[id].as_ref()) {
            if !self.swallows(prop, Some(*order))? {
                standing.push(prop.clone());
            }
        }
        Ok(standing)
    }

    fn swallows(&self, prop: &Prop, placed: Option<Order>) -> Result<bool, LoadError> {
        if self.places.is_empty() {
            return Ok(false);
        }
        let middle = prop.bounds().centre();
        let chunk = ChunkPos::containing(middle);
        for layer in self.layers_at(chunk).filter(|layer| layer.region.bounds().contains(middle)) {
            let mut later = layer
                .region
                .edits_in(chunk)?
                .filter(|(step, _)| Some((layer.order, *step)) > placed);
            if later.any(|(_, edit)| {
                matches!(edit.op(), Op::Cut(_)) && edit.mask().is_none() && edit.contains(middle)
            }) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Boxes outside of which the world is the same under both overlays.
    pub fn differences(&self, other: &Self) -> Vec<Bounds> {
        let mut boxes = Vec::new();
        for (one, another) in [(self, other), (other, self)] {
            let shared: FxHashSet<_> =
                another.transactions.iter().map(|(_, each)| each.serial()).collect();
            let own = one.transactions.iter().filter(|(_, each)| !shared.contains(&each.serial()));
            boxes.extend(own.flat_map(|(_, each)| each.extent()));
            let props = one.props.values().flatten().map(|(_, prop)| prop);
            boxes.extend(
                props.filter(|prop| another.prop(prop.id()) != Some(Some(prop))).map(Prop::reach),
            );
        }
        boxes
    }

    /// The nodes that one overlay removes and the other does not.
    pub fn removal_differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Address> {
        self.removed.symmetric_difference(&other.removed)
    }
}
