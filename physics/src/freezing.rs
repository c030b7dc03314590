//! Which cells run, and the things that wait in those that do not.

use std::collections::{BTreeMap, BTreeSet};

use burgage_core::{CellPos, Fingerprint, Grid, glam::DVec3};

/// The side of a cell, in metres.
const CELL_SIZE: f64 = 32.0;
/// A cell freezes this many metres farther out than it thaws, so that pacing does neither.
const HYSTERESIS: f64 = 16.0;

/// The cells by which things freeze.
pub(crate) fn grid() -> Grid {
    Grid::new(CELL_SIZE).expect("the size is in range")
}

/// The cells that run on the next tick, given those that ran on the last and where the players are.
pub(crate) fn cells_to_run(
    running: &BTreeSet<CellPos>,
    players: &[DVec3],
    radius: f64,
) -> BTreeSet<CellPos> {
    let kept = |cell: &CellPos| {
        players.iter().any(|&player| grid().bounds(*cell).distance(player) <= radius + HYSTERESIS)
    };
    let near = players.iter().flat_map(|&player| grid().within(player, radius).unwrap_or_default());
    running.iter().copied().filter(kept).chain(near).collect()
}

/// Something that can freeze.
pub(crate) trait Placed {
    fn place(&self) -> DVec3;
    fn fingerprint(&self) -> Fingerprint;
}

/// Things of one kind, each either running or frozen in its cell.
pub(crate) struct Population<Id, T> {
    pub running: BTreeMap<Id, T>,
    frozen: BTreeMap<CellPos, BTreeMap<Id, T>>,
    frozen_in: BTreeMap<Id, CellPos>,
}

/// The things that froze and thawed on one tick, each in ascending order.
pub(crate) struct Turnover<Id> {
    pub froze: Vec<Id>,
    pub thawed: Vec<Id>,
}

impl<Id, T> Default for Population<Id, T> {
    fn default() -> Self {
        Self { running: BTreeMap::new(), frozen: BTreeMap::new(), frozen_in: BTreeMap::new() }
    }
}

impl<Id: Ord + Copy, T: Placed> Population<Id, T> {
    pub fn get(&self, id: Id) -> Option<&T> {
        self.running.get(&id).or_else(|| self.frozen.get(self.frozen_in.get(&id)?)?.get(&id))
    }

    /// A frozen thing that is moved through this stays filed in its old cell.
    pub fn get_mut(&mut self, id: Id) -> Option<&mut T> {
        self.running
            .get_mut(&id)
            .or_else(|| self.frozen.get_mut(self.frozen_in.get(&id)?)?.get_mut(&id))
    }

    pub fn is_frozen(&self, id: Id) -> bool {
        self.frozen_in.contains_key(&id)
    }

    pub fn remove(&mut self, id: Id) -> Option<T> {
        let Some(cell) = self.frozen_in.remove(&id) else { return self.running.remove(&id) };
        let thing = self.frozen.get_mut(&cell)?.remove(&id);
        if self.frozen[&cell].is_empty() {
            self.frozen.remove(&cell);
        }
        thing
    }

    /// Adds a thing, which is frozen at once unless its cell runs.
    pub fn insert(&mut self, id: Id, thing: T, cells: &BTreeSet<CellPos>) {
        match grid().cell(thing.place()) {
            Ok(cell) if !cells.contains(&cell) => {
                self.frozen_in.insert(id, cell);
                self.frozen.entry(cell).or_default().insert(id, thing);
            }
            _ => drop(self.running.insert(id, thing)),
        }
    }

    /// The running things and then the frozen ones.
    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> {
        self.running.iter().chain(self.frozen.values().flatten()).map(|(&id, thing)| (id, thing))
    }

    pub fn frozen_cells(&self) -> impl Iterator<Item = (CellPos, impl Iterator<Item = &T>)> {
        self.frozen.iter().map(|(&cell, things)| (cell, things.values()))
    }

    /// What would run if these were the running cells.
    pub fn within<'a>(&'a self, cells: &'a BTreeSet<CellPos>) -> impl Iterator<Item = &'a T> {
        let staying = self.running.values().filter(|thing| is_in(*thing, cells));
        staying
            .chain(cells.iter().filter_map(|cell| self.frozen.get(cell)).flat_map(BTreeMap::values))
    }

    /// Freezes and thaws to suit the running cells. What has left the world is removed.
    pub fn settle(&mut self, cells: &BTreeSet<CellPos>) -> Turnover<Id> {
        self.running.retain(|_, thing| grid().cell(thing.place()).is_ok());
        let leaving: Vec<_> =
            self.running.extract_if(.., |_, thing| !is_in(thing, cells)).collect();
        let froze = leaving.iter().map(|&(id, _)| id).collect();
        leaving.into_iter().for_each(|(id, thing)| self.insert(id, thing, cells));
        let mut thawed = Vec::new();
        for (id, thing) in cells.iter().filter_map(|cell| self.frozen.remove(cell)).flatten() {
            self.frozen_in.remove(&id);
            self.running.insert(id, thing);
            thawed.push(id);
        }
        thawed.sort_unstable();
        Turnover { froze, thawed }
    }

    /// A hash of every thing, its id and whether it is frozen.
    pub fn fingerprint(&self, id_hash: impl Fn(Id) -> u64) -> Fingerprint {
        let label = |id| Fingerprint::of_words([id_hash(id), self.is_frozen(id).into()]);
        self.iter().map(|(id, thing)| label(id).then(thing.fingerprint())).sum()
    }
}

fn is_in(thing: &impl Placed, cells: &BTreeSet<CellPos>) -> bool {
    grid().cell(thing.place()).is_ok_and(|cell| cells.contains(&cell))
}
