use std::{collections::BTreeMap, sync::Arc};

use glam::DVec3;
use rustc_hash::FxHashMap;

use crate::{
    Address, Batch, BatchError, Bounds, Debris, Edit, EditIndex, ExactEdit, LoadError, Prop,
    PropId, Region, RegionKey, Serial, ShapeError, Snapshot, Step, TransactionId, check_position,
    collapse::aftermath, in_parallel,
};

/// The most steps that one batch may have.
pub const MAX_BATCH_STEPS: usize = 1_000_000;

/// The most chunks that one edit may touch: a cube of a kilometre. All the edits of a batch may
/// touch 16 times as many, counting repeats, in a quarter as many regions.
pub const MAX_BATCH_CHUNKS: u64 = crate::MAX_EDIT_CHUNKS;

/// So many steps are checked before their size is, so that a batch past a limit is refused soon.
const STEPS_AT_ONCE: usize = 1 << 15;
const STEPS_PER_JOB: usize = 32;

/// What a transaction does besides editing solids. Each holds all that is needed to replay it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Sets the prop with this id.
    PutProp(Prop),
    /// Removes a prop. The box is where the generator puts it, and empty for a placed one.
    RemoveProp(PropId, Bounds),
    /// Removes a generated node, which has these bounds.
    RemoveNode(Address, Bounds),
    /// Takes an earlier transaction out of effect.
    Revert(TransactionId),
}

/// A batch that has passed every check, sorted by region. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Transaction(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    serial: Serial,
    label: String,
    regions: Vec<Region>,
    actions: Vec<(u32, Action)>,
}

impl Transaction {
    /// A transaction from what [`regions`](Self::regions) and [`actions`](Self::actions) gave.
    #[doc(hidden)]
    pub fn from_parts(label: String, regions: Vec<Region>, actions: Vec<(u32, Action)>) -> Self {
        Self(Arc::new(Shared { serial: Serial::next(), label, regions, actions }))
    }

    /// A transaction from what [`edits`](Self::edits) and [`actions`](Self::actions) gave. The edits
    /// are checked again.
    #[doc(hidden)]
    pub fn from_edits(
        label: String,
        edits: Vec<(u32, Edit)>,
        actions: Vec<(u32, Action)>,
    ) -> Result<Self, BatchError> {
        let mut sorter = RegionSorter::default();
        for (step, edit) in edits {
            sorter.push(step as usize, Checked::new(&edit))?;
        }
        Ok(Self::from_parts(label, sorter.finish(), actions))
    }

    pub(crate) fn check(
        batch: &Batch,
        world: &Snapshot,
        threads: usize,
    ) -> Result<Self, BatchError> {
        let asked = Self::of_steps(batch, world, threads)?;
        let aftermath = aftermath(batch, &asked, world).map_err(BatchError::Collapse)?;
        if aftermath.is_empty() {
            return Ok(asked);
        }
        let mut whole = batch.clone();
        whole.extend(aftermath);
        Self::of_steps(&whole, world, threads)
    }

    fn of_steps(batch: &Batch, world: &Snapshot, threads: usize) -> Result<Self, BatchError> {
        if batch.steps().len() > MAX_BATCH_STEPS {
            return Err(BatchError::TooLong(batch.steps().len()));
        }
        let mut sorter = RegionSorter::default();
        let mut props = PropResolver { world, changed: FxHashMap::default(), actions: Vec::new() };
        let mut checked =
            batch.steps().chunks(STEPS_AT_ONCE).flat_map(|steps| Checked::all(steps, threads));
        for (number, step) in batch.steps().iter().enumerate() {
            match step {
                Step::Edit(_) => {
                    sorter.push(number, checked.next().expect("there is one for each edit"))?
                }
                Step::PlaceProp(prop) => props.put(number, prop.clone())?,
                Step::MoveProp(id, to) => {
                    let prop = props.take(number, id)?;
                    props.put(number, prop.with_frame(*to))?;
                }
                Step::RemoveProp(id) => props.remove(number, id)?,
                Step::RemoveNode(address) => {
                    let node =
                        world.node(address).map_err(|error| BatchError::NoNode(number, error))?;
                    props
                        .actions
                        .push((number as u32, Action::RemoveNode(address.clone(), node.bounds())));
                }
            }
        }
        Ok(Self::from_parts(batch.label().into(), sorter.finish(), props.actions))
    }

    /// The name that its batch was given.
    pub fn label(&self) -> &str {
        &self.0.label
    }

    /// Its edits, by the regions that they touch.
    #[doc(hidden)]
    pub fn regions(&self) -> &[Region] {
        &self.0.regions
    }

    /// Its edits in order, each once, with its step's number. This loads every region.
    pub fn edits(&self) -> Result<Vec<(u32, &Edit)>, LoadError> {
        let mut edits = BTreeMap::new();
        for region in self.regions() {
            edits.extend(region.edits()?);
        }
        Ok(edits.into_iter().collect())
    }

    /// What else it does, each with its step's number.
    #[doc(hidden)]
    pub fn actions(&self) -> &[(u32, Action)] {
        &self.0.actions
    }

    /// Boxes that together hold all that it changes.
    pub fn extent(&self) -> impl Iterator<Item = Bounds> {
        let actions = self.actions().iter().map(|(_, action)| match action {
            Action::PutProp(prop) => prop.reach(),
            Action::RemoveProp(_, bounds) | Action::RemoveNode(_, bounds) => *bounds,
            Action::Revert(_) => Bounds::EMPTY,
        });
        self.regions().iter().map(Region::bounds).chain(actions).filter(|bounds| !bounds.is_empty())
    }

    /// What it broke off, as props whose motion is [`Debris`](crate::Motion::Debris).
    pub fn debris(&self) -> impl Iterator<Item = (&Prop, &Debris)> {
        self.actions().iter().filter_map(|(_, action)| match action {
            Action::PutProp(prop) => Some((prop, prop.debris()?)),
            _ => None,
        })
    }

    /// The transactions that it takes out of effect.
    pub(crate) fn reverted(&self) -> impl Iterator<Item = TransactionId> {
        self.actions().iter().filter_map(|(_, action)| match action {
            Action::Revert(id) => Some(*id),
            _ => None,
        })
    }

    pub(crate) fn serial(&self) -> Serial {
        self.0.serial
    }
}

/// An edit, and its exact form unless that is refused.
struct Checked(Arc<Edit>, Result<ExactEdit, ShapeError>);

impl Checked {
    fn new(edit: &Edit) -> Self {
        Self(Arc::new(edit.clone()), ExactEdit::new(edit))
    }

    /// Those of the steps that are edits, in order.
    fn all(steps: &[Step], threads: usize) -> impl Iterator<Item = Self> + use<> {
        let edit =
            |step: &Step| if let Step::Edit(edit) = step { Some(Self::new(edit)) } else { None };
        let jobs: Vec<_> = steps.chunks(STEPS_PER_JOB).collect();
        let threads = if jobs.len() > 4 { threads } else { 1 };
        in_parallel(&jobs, threads, |steps| Vec::from_iter(steps.iter().filter_map(edit)))
            .into_iter()
            .flatten()
    }
}

/// Deals edits out to the regions that they touch.
#[derive(Default)]
struct RegionSorter {
    regions: BTreeMap<RegionKey, RegionEdits>,
    chunks: u64,
}

type RegionEdits = (Vec<(u32, Arc<Edit>)>, Vec<ExactEdit>);

impl RegionSorter {
    fn push(&mut self, step: usize, Checked(edit, exact): Checked) -> Result<(), BatchError> {
        let exact = exact.map_err(|error| BatchError::Shape(step, error))?;
        let chunks = exact.chunk_bound();
        self.chunks = self.chunks.saturating_add(chunks);
        if chunks > MAX_BATCH_CHUNKS || self.chunks > 16 * MAX_BATCH_CHUNKS {
            return Err(BatchError::TooLarge(step));
        }
        let mut deal = |key| {
            let (edits, exacts) = self.regions.entry(key).or_default();
            if edits.last().is_none_or(|(last, _)| *last as usize != step) {
                edits.push((step as u32, edit.clone()));
                exacts.push(exact.clone());
            }
        };
        match RegionKey::covering(EditIndex::reach(&exact), 8.0) {
            Some(few) => few.for_each(&mut deal),
            None => exact.chunks().map(RegionKey::of).for_each(&mut deal),
        }
        if self.regions.len() as u64 > MAX_BATCH_CHUNKS / 4 {
            return Err(BatchError::TooLarge(step));
        }
        Ok(())
    }

    fn finish(self) -> Vec<Region> {
        self.regions
            .into_iter()
            .map(|(key, (edits, exact))| Region::new(key, edits, exact))
            .collect()
    }
}

/// Turns steps that name props by id into actions that stand alone.
struct PropResolver<'a> {
    world: &'a Snapshot,
    changed: FxHashMap<PropId, Option<Prop>>,
    actions: Vec<(u32, Action)>,
}

impl PropResolver<'_> {
    fn put(&mut self, step: usize, prop: Prop) -> Result<(), BatchError> {
        let bad = |what: String| Err(BatchError::BadProp(step, what));
        if let Err(error) = check_position(prop.position()) {
            return bad(error.to_string());
        }
        if !prop.rotation().is_normalized() {
            return bad("rotation is not a unit quaternion".into());
        }
        if !(prop.scale().is_finite() && prop.scale().cmpgt(DVec3::ZERO).all()) {
            return bad(format!("scale {} is not above zero", prop.scale()));
        }
        if !prop.reach().size().cmple(DVec3::splat(MAX_PROP_SIZE)).all() {
            return bad(format!("size is over {MAX_PROP_SIZE} m"));
        }
        self.changed.insert(prop.id().clone(), Some(prop.clone()));
        self.actions.push((step as u32, Action::PutProp(prop)));
        Ok(())
    }

    /// Debris takes what it carries with it.
    fn remove(&mut self, step: usize, id: &PropId) -> Result<(), BatchError> {
        let prop = self.take(step, id)?;
        let riders = prop.debris().into_iter().flat_map(Debris::riders);
        riders.for_each(|(rider, _)| drop(self.take(step, rider)));
        Ok(())
    }

    fn take(&mut self, step: usize, id: &PropId) -> Result<Prop, BatchError> {
        let generated = self.world.generated_prop(id);
        let current = self.changed.insert(id.clone(), None).unwrap_or_else(|| self.world.prop(id));
        let home = generated.map_or(Bounds::EMPTY, |prop| prop.reach());
        self.actions.push((step as u32, Action::RemoveProp(id.clone(), home)));
        current.ok_or_else(|| BatchError::NoProp(step, id.clone()))
    }
}

const MAX_PROP_SIZE: f64 = 1000.0;
