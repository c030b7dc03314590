use std::{
    collections::{BTreeMap, BTreeSet},
    hash::BuildHasherDefault,
};

use rpds::{HashTrieMapSync, RedBlackTreeMapSync, RedBlackTreeSetSync, VectorSync};
use rustc_hash::FxHasher;

use crate::{
    Action, Address, Bounds, ChunkPos, LoadError, Motion, Op, Prop, PropId, Region, RegionKey,
    Transaction, TransactionId, mix,
};

/// A step's place among all that are in effect: its transaction's id, then its own number.
type Order = (TransactionId, u32);

/// The transactions in effect, indexed by place. Clones share all that they have in common, so one
/// more transaction costs the same however many there are.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overlay {
    /// Each with a hash of itself and all before it.
    history: VectorSync<(u64, TransactionId, Transaction)>,
    places: HashTrieMapSync<RegionKey, Place, BuildHasherDefault<FxHasher>>,
    actions: Actions,
}

/// What users did besides editing solids.
#[derive(Clone, Debug, Default)]
struct Actions {
    /// Every prop that a user has touched, as it now is.
    props: RedBlackTreeMapSync<PropId, Option<(Order, Prop)>>,
    debris: RedBlackTreeSetSync<PropId>,
    /// The nodes that were removed, with their bounds.
    removed: RedBlackTreeMapSync<Address, Bounds>,
}

/// All that users did in one region.
#[derive(Clone, Debug)]
struct Place {
    /// The box round the edits, and the generated props that were taken away.
    edited: Bounds,
    /// The box round the solids and props that were added.
    added: Bounds,
    layers: VectorSync<Layer>,
    props: RedBlackTreeSetSync<PropId>,
}

impl Default for Place {
    fn default() -> Self {
        let (layers, props) = Default::default();
        Self { edited: Bounds::EMPTY, added: Bounds::EMPTY, layers, props }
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

/// Where a transaction that only one of two overlays has makes them differ.
pub(crate) struct Difference {
    pub id: TransactionId,
    pub boxes: Vec<Bounds>,
    pub regions: BTreeSet<RegionKey>,
    pub has_actions: bool,
}

impl Overlay {
    /// Takes in a later transaction, which must revert nothing that it holds.
    pub fn add(&mut self, id: TransactionId, transaction: &Transaction) {
        let hash = mix(mix(self.version(), id.0), transaction.serial().0);
        self.history.push_back_mut((hash, id, transaction.clone()));
        for (number, region) in transaction.regions().iter().enumerate() {
            let place = self.place_mut(region.key());
            place.edited = place.edited.union(region.bounds());
            if region.adds() {
                place.added = place.added.union(region.bounds());
            }
            let layer = Layer { id, transaction: transaction.clone(), region: number };
            place.layers.push_back_mut(layer);
        }
        for (step, action) in transaction.actions() {
            match action {
                Action::PutProp(prop) => self.put_prop((id, *step), prop),
                Action::RemoveProp(id, home) => self.remove_prop(id, *home),
                Action::RemoveNode(address, bounds) => {
                    self.actions.removed.insert_mut(address.clone(), *bounds);
                }
                Action::Revert(_) => {}
            }
        }
    }

    fn put_prop(&mut self, order: Order, prop: &Prop) {
        self.remove_prop(prop.id(), Bounds::EMPTY);
        self.actions.props.insert_mut(prop.id().clone(), Some((order, prop.clone())));
        if matches!(prop.motion(), Motion::Debris(_)) {
            self.actions.debris.insert_mut(prop.id().clone());
        }
        let place = self.place_mut(RegionKey::containing(prop.position()));
        place.added = place.added.union(prop.reach());
        place.props.insert_mut(prop.id().clone());
    }

    fn remove_prop(&mut self, id: &PropId, home: Bounds) {
        if let Some(position) = self.prop(id).flatten().map(Prop::position) {
            self.place_mut(RegionKey::containing(position)).props.remove_mut(id);
        }
        self.actions.props.insert_mut(id.clone(), None);
        self.actions.debris.remove_mut(id);
        for key in RegionKey::all_in(home) {
            let place = self.place_mut(key);
            place.edited = place.edited.union(home.intersection(key.bounds()));
        }
    }

    fn place_mut(&mut self, key: RegionKey) -> &mut Place {
        if !self.places.contains_key(&key) {
            self.places.insert_mut(key, Place::default());
        }
        self.places.get_mut(&key).expect("it has just been put in")
    }

    /// Equal for overlays of the same transactions, within one process.
    pub fn version(&self) -> u64 {
        self.history.last().map_or(0, |(hash, ..)| *hash)
    }

    /// Changes with every commit, undo and revert, and is the same in any process. It is 0 at first.
    pub fn mark(&self) -> u64 {
        self.history.last().map_or(0, |(_, id, _)| mix(id.0, self.history.len() as u64))
    }

    /// The edits in a region, oldest transaction first.
    pub fn layers(&self, key: RegionKey) -> impl Iterator<Item = &Layer> {
        self.places.get(&key).into_iter().flat_map(|place| &place.layers)
    }

    /// The edits that may touch a chunk, oldest transaction first.
    pub fn layers_at(&self, chunk: ChunkPos) -> impl Iterator<Item = &Layer> {
        self.layers(RegionKey::of(chunk))
            .filter(move |layer| layer.region().bounds().touches(chunk.bounds()))
    }

    /// The regions in which users did anything, of those that a box covers, and perhaps others.
    pub fn regions_in(&self, bounds: Bounds) -> impl Iterator<Item = RegionKey> {
        self.places_in(bounds).map(|(key, _)| *key)
    }

    fn places_in(&self, bounds: Bounds) -> impl Iterator<Item = (&RegionKey, &Place)> {
        let near = RegionKey::covering(bounds, self.places.size() as f64);
        let all = near.is_none().then(|| self.places.iter());
        let near = near.into_iter().flatten().filter_map(|key| self.places.get_key_value(&key));
        near.chain(all.into_iter().flatten())
    }

    /// The parts of `bounds` in which users changed what was generated.
    pub fn changes_in(&self, bounds: Bounds) -> impl Iterator<Item = Bounds> {
        let changes = self.places_in(bounds).map(|(_, place)| place.edited).chain(self.vacated());
        changes.map(move |change| change.intersection(bounds)).filter(|overlap| !overlap.is_empty())
    }

    /// The bounds of the nodes that users removed.
    pub fn vacated(&self) -> impl Iterator<Item = Bounds> {
        self.actions.removed.values().copied()
    }

    /// The regions in which users added solids or props, with the box round what they added.
    pub fn additions(&self) -> impl Iterator<Item = (RegionKey, Bounds)> {
        self.places
            .iter()
            .map(|(key, place)| (*key, place.added))
            .filter(|(_, added)| !added.is_empty())
    }

    /// The box round what users added in a region, if they added anything.
    pub fn addition(&self, key: RegionKey) -> Option<Bounds> {
        self.places.get(&key).map(|place| place.added).filter(|added| !added.is_empty())
    }

    /// Whether users removed this very node. Its descendants are then never reached.
    pub fn removes(&self, address: &Address) -> bool {
        self.actions.removed.contains_key(address)
    }

    /// What users made of a prop, if they touched it.
    pub fn prop(&self, id: &PropId) -> Option<Option<&Prop>> {
        Some(self.actions.props.get(id)?.as_ref().map(|(_, prop)| prop))
    }

    /// The props that are [`Motion::Debris`], in order of id.
    pub fn debris(&self) -> impl Iterator<Item = &Prop> {
        self.actions.debris.iter().filter_map(|id| self.prop(id).flatten())
    }

    /// Whether a generated prop still stands where it was generated.
    pub fn spares(&self, prop: &Prop) -> Result<bool, LoadError> {
        Ok(!self.actions.props.contains_key(prop.id()) && !self.swallows(prop, None)?)
    }

    /// The props that users put in a region and did not cut away afterwards.
    pub fn placed(&self, key: RegionKey) -> Result<Vec<Prop>, LoadError> {
        let ids = self.places.get(&key).into_iter().flat_map(|place| &place.props);
        let mut standing = Vec::new();
        for (order, prop) in ids.filter_map(|id| self.actions.props.get(id)?.as_ref()) {
            if prop.has_fallen() || !self.swallows(prop, Some(*order))? {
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

    /// The transactions that only one of two overlays has. Elsewhere the world is the same.
    pub fn differences(&self, other: &Self) -> Vec<Difference> {
        let mut shared = self.history.len().min(other.history.len());
        while shared > 0 && self.history[shared - 1].0 != other.history[shared - 1].0 {
            shared -= 1;
        }
        let mut apart = BTreeMap::new();
        for history in [&self.history, &other.history] {
            for (_, id, transaction) in (shared..history.len()).map(|index| &history[index]) {
                if apart.remove(&(*id, transaction.serial())).is_none() {
                    apart.insert((*id, transaction.serial()), transaction);
                }
            }
        }
        let difference = |((id, _), transaction): (_, &Transaction)| {
            let mut boxes = Vec::from_iter(transaction.extent());
            let mut regions = BTreeSet::from_iter(transaction.regions().iter().map(Region::key));
            for (_, action) in transaction.actions() {
                let id = match action {
                    Action::PutProp(prop) => prop.id(),
                    Action::RemoveProp(id, home) => {
                        regions.extend(RegionKey::all_in(*home));
                        id
                    }
                    _ => continue,
                };
                for prop in [self, other].into_iter().filter_map(|it| it.prop(id).flatten()) {
                    boxes.push(prop.reach());
                    regions.insert(RegionKey::containing(prop.position()));
                }
            }
            Difference { id, boxes, regions, has_actions: !transaction.actions().is_empty() }
        };
        apart.into_iter().map(difference).collect()
    }

    /// Puts some regions back as an earlier overlay has them, and perhaps all the actions too.
    pub fn hold_back(&mut self, earlier: &Self, regions: &BTreeSet<RegionKey>, actions: bool) {
        for key in regions {
            match earlier.places.get(key) {
                Some(place) => self.places.insert_mut(*key, place.clone()),
                None => _ = self.places.remove_mut(key),
            }
        }
        if actions {
            self.actions = earlier.actions.clone();
        }
    }

    /// The nodes that one overlay removes and the other does not.
    pub fn removal_differences(&self, other: &Self) -> Vec<Address> {
        let only = |one: &Self, other: &Self| {
            Vec::from_iter(one.actions.removed.keys().filter(|it| !other.removes(it)).cloned())
        };
        [only(self, other), only(other, self)].concat()
    }
}
