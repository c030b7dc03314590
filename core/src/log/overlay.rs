use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Action, Address, Bounds, ChunkPos, LoadError, Op, Prop, PropId, Region, RegionKey, Transaction,
    TransactionId,
};

/// A step's place among all that are in effect: its transaction's id, then its own number.
type Order = (TransactionId, u32);

/// The transactions in effect, indexed by place. A clone shares each place until it changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overlay {
    places: FxHashMap<RegionKey, Arc<Place>>,
    actions: Arc<Actions>,
}

/// What users did besides editing solids.
#[derive(Debug, Default)]
struct Actions {
    transactions: Vec<Transaction>,
    /// Every prop that a user has touched, as it now is.
    props: BTreeMap<PropId, Option<(Order, Prop)>>,
    removed: BTreeSet<Address>,
    /// Where generated nodes and props were taken from.
    vacated: Vec<Bounds>,
}

/// All that users did in one region.
#[derive(Clone, Debug)]
struct Place {
    edited: Bounds,
    /// The box round the solids and props that were added.
    added: Bounds,
    layers: Vec<Layer>,
    props: Vec<PropId>,
}

impl Default for Place {
    fn default() -> Self {
        Self { edited: Bounds::EMPTY, added: Bounds::EMPTY, layers: Vec::new(), props: Vec::new() }
    }
}

/// One transaction's edits in one region.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub id: TransactionId,
    pub transaction: Transaction,
    region: usize,
}

impl Layer {
    pub fn region(&self) -> &Region {
        &self.transaction.regions()[self.region]
    }
}

impl Actions {
    fn add(&mut self, order: Order, action: &Action) {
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
}

impl Overlay {
    pub fn new(transactions: &[(TransactionId, Transaction)]) -> Self {
        let (mut overlay, mut actions) = (Self::default(), Actions::default());
        for (id, transaction) in transactions {
            overlay.add_edits(*id, transaction);
            for (step, action) in transaction.actions() {
                actions.add((*id, *step), action);
            }
            actions
                .transactions
                .extend((!transaction.actions().is_empty()).then(|| transaction.clone()));
        }
        for (_, prop) in actions.props.values().flatten() {
            let place = overlay.place_mut(RegionKey::containing(prop.position()));
            place.added = place.added.union(prop.reach());
            place.props.push(prop.id().clone());
        }
        Self { actions: Arc::new(actions), ..overlay }
    }

    /// Takes in the edits of a later transaction, but not its actions.
    pub fn add_edits(&mut self, id: TransactionId, transaction: &Transaction) {
        for (number, region) in transaction.regions().iter().enumerate() {
            let place = self.place_mut(region.key());
            place.edited = place.edited.union(region.bounds());
            if region.adds() {
                place.added = place.added.union(region.bounds());
            }
            place.layers.push(Layer { id, transaction: transaction.clone(), region: number });
        }
    }

    fn place_mut(&mut self, key: RegionKey) -> &mut Place {
        Arc::make_mut(self.places.entry(key).or_default())
    }

    /// The edits in a region, oldest transaction first.
    pub fn layers(&self, key: RegionKey) -> &[Layer] {
        self.places.get(&key).map_or(&[], |place| &place.layers)
    }

    /// The edits that may touch a chunk, oldest transaction first.
    pub fn layers_at(&self, chunk: ChunkPos) -> impl Iterator<Item = &Layer> {
        self.layers(RegionKey::of(chunk))
            .iter()
            .filter(move |layer| layer.region().bounds().touches(chunk.bounds()))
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
        let changes = places.map(|place| place.edited).chain(self.actions.vacated.iter().copied());
        changes.map(move |change| change.intersection(bounds)).filter(|overlap| !overlap.is_empty())
    }

    /// The regions in which users added solids or props, with the box round what they added.
    pub fn additions(&self) -> impl Iterator<Item = (RegionKey, Bounds)> {
        self.places
            .iter()
            .map(|(key, place)| (*key, place.added))
            .filter(|(_, added)| !added.is_empty())
    }

    /// Whether users removed this very node. Its descendants are then never reached.
    pub fn removes(&self, address: &Address) -> bool {
        self.actions.removed.contains(address)
    }

    /// What users made of a prop, if they touched it.
    pub fn prop(&self, id: &PropId) -> Option<Option<&Prop>> {
        Some(self.actions.props.get(id)?.as_ref().map(|(_, prop)| prop))
    }

    /// Whether a generated prop still stands where it was generated.
    pub fn spares(&self, prop: &Prop) -> Result<bool, LoadError> {
        Ok(!self.actions.props.contains_key(prop.id()) && !self.swallows(prop, None)?)
    }

    /// The props that users put in a region and did not cut away afterwards.
    pub fn placed(&self, key: RegionKey) -> Result<Vec<Prop>, LoadError> {
        let ids = self.places.get(&key).into_iter().flat_map(|place| &place.props);
        let mut standing = Vec::new();
        for (order, prop) in ids.filter_map(|id| self.actions.props[id].as_ref()) {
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
        for layer in self.layers_at(chunk).filter(|layer| layer.region().bounds().contains(middle))
        {
            let mut later = layer
                .region()
                .edits_in(chunk)?
                .filter(|(step, _)| Some((layer.id, *step)) > placed);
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
            for (key, place) in &one.places {
                let others = another.layers(*key);
                if !std::ptr::eq(&place.layers[..], others) {
                    let is_same = |(a, b): &(&Layer, &Layer)| {
                        a.transaction.serial() == b.transaction.serial()
                    };
                    let shared = place.layers.iter().zip(others).take_while(is_same).count();
                    boxes
                        .extend(place.layers[shared..].iter().map(|layer| layer.region().bounds()));
                }
            }
            if Arc::ptr_eq(&one.actions, &another.actions) {
                continue;
            }
            let shared =
                FxHashSet::from_iter(another.actions.transactions.iter().map(Transaction::serial));
            let own =
                one.actions.transactions.iter().filter(|each| !shared.contains(&each.serial()));
            boxes.extend(own.flat_map(Transaction::extent));
            let props = one.actions.props.values().flatten().map(|(_, prop)| prop);
            boxes.extend(
                props.filter(|prop| another.prop(prop.id()) != Some(Some(prop))).map(Prop::reach),
            );
        }
        boxes
    }

    /// The nodes that one overlay removes and the other does not.
    pub fn removal_differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Address> {
        self.actions.removed.symmetric_difference(&other.actions.removed)
    }
}
