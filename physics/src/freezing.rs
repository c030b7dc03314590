//! Which cells run, and the things that wait in those that do not.

use std::collections::{BTreeMap, BTreeSet};

use burgage_core::{Bounds, CellPos, Fingerprint, Grid, glam::DVec3};
use serde::{Deserialize, Serialize};

/// The side of a cell, in metres.
pub(crate) const CELL_SIZE: f64 = 32.0;
/// A cell freezes this many metres farther out than it thaws, so that pacing does neither.
pub(crate) const HYSTERESIS: f64 = 16.0;

pub(crate) type Cells = BTreeSet<CellPos>;

/// The cells by which things freeze.
pub(crate) fn grid() -> Grid {
    Grid::new(CELL_SIZE).expect("the size is in range")
}

/// The cells that run on the next tick, given those that ran on the last and where the players are.
pub(crate) fn cells_to_run(running: &Cells, players: &[DVec3], radius: f64) -> Cells {
    let kept = |cell: &CellPos| {
        players.iter().any(|&player| grid().bounds(*cell).distance(player) <= radius + HYSTERESIS)
    };
    let near = players.iter().flat_map(|&player| grid().within(player, radius).unwrap_or_default());
    running.iter().copied().filter(kept).chain(near).collect()
}

/// Whether a point is in one of some cells.
pub(crate) fn is_in(point: DVec3, cells: &Cells) -> bool {
    grid().cell(point).is_ok_and(|cell| cells.contains(&cell))
}

/// Something that can freeze.
pub(crate) trait Placed {
    fn place(&self) -> DVec3;
    fn fingerprint(&self) -> Fingerprint;
}

/// Things of one kind, each either running on an island or frozen in its cell.
#[derive(Serialize, Deserialize)]
pub(crate) struct Population<Id: Ord, T> {
    /// By island.
    pub running: Vec<BTreeMap<Id, T>>,
    frozen: BTreeMap<CellPos, BTreeMap<Id, T>>,
    frozen_in: BTreeMap<Id, CellPos>,
}

/// The things that froze and thawed on one tick, each in ascending order.
pub(crate) struct Turnover<Id> {
    pub froze: Vec<Id>,
    pub thawed: Vec<Id>,
}

impl<Id: Ord, T> Default for Population<Id, T> {
    fn default() -> Self {
        Self { running: vec![BTreeMap::new()], frozen: BTreeMap::new(), frozen_in: BTreeMap::new() }
    }
}

impl<Id: Ord + Copy, T> Population<Id, T> {
    pub fn get(&self, id: Id) -> Option<&T> {
        let running = self.running.iter().find_map(|island| island.get(&id));
        running.or_else(|| self.frozen.get(self.frozen_in.get(&id)?)?.get(&id))
    }

    /// A frozen thing that is moved through this stays filed in its old cell.
    pub fn get_mut(&mut self, id: Id) -> Option<&mut T> {
        let running = self.running.iter_mut().find_map(|island| island.get_mut(&id));
        running.or_else(|| self.frozen.get_mut(self.frozen_in.get(&id)?)?.get_mut(&id))
    }

    /// The island on which a thing runs.
    pub fn island_of(&self, id: Id) -> Option<usize> {
        self.running.iter().position(|island| island.contains_key(&id))
    }

    pub fn is_frozen(&self, id: Id) -> bool {
        self.frozen_in.contains_key(&id)
    }

    pub fn remove(&mut self, id: Id) -> Option<T> {
        let Some(cell) = self.frozen_in.remove(&id) else {
            return self.running.iter_mut().find_map(|island| island.remove(&id));
        };
        let thing = self.frozen.get_mut(&cell)?.remove(&id);
        if self.frozen[&cell].is_empty() {
            self.frozen.remove(&cell);
        }
        thing
    }

    /// The running things, island by island.
    pub fn all_running(&self) -> impl Iterator<Item = (Id, &T)> {
        self.running.iter().flatten().map(|(&id, thing)| (id, thing))
    }

    /// The running things and then the frozen ones.
    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> {
        self.all_running().chain(self.frozen.values().flatten().map(|(&id, thing)| (id, thing)))
    }

    pub fn frozen_cells(&self) -> impl Iterator<Item = (CellPos, impl Iterator<Item = &T>)> {
        self.frozen.iter().map(|(&cell, things)| (cell, things.values()))
    }

    /// The same population of other things.
    pub fn try_map<U, E>(
        &self,
        mut change: impl FnMut(Id, &T) -> Result<U, E>,
    ) -> Result<Population<Id, U>, E> {
        let mut each = |things: &BTreeMap<Id, T>| {
            things.iter().map(|(&id, thing)| Ok((id, change(id, thing)?))).collect::<Result<_, E>>()
        };
        let running = self.running.iter().map(&mut each).collect::<Result<_, E>>()?;
        let frozen = self.frozen.iter().map(|(&cell, things)| Ok((cell, each(things)?)));
        let frozen = frozen.collect::<Result<_, E>>()?;
        Ok(Population { running, frozen, frozen_in: self.frozen_in.clone() })
    }
}

impl<Id: Ord + Copy, T: Placed> Population<Id, T> {
    /// Adds a thing to an island, or freezes it at once unless it is in one of its cells.
    pub fn insert(&mut self, island: usize, id: Id, thing: T, cells: &Cells) {
        match grid().cell(thing.place()) {
            Ok(cell) if !cells.contains(&cell) => {
                self.frozen_in.insert(id, cell);
                self.frozen.entry(cell).or_default().insert(id, thing);
            }
            _ => drop(self.running[island].insert(id, thing)),
        }
    }

    /// What would run on an island if these were its cells.
    pub fn within<'a>(
        &'a self,
        island: usize,
        cells: &'a Cells,
    ) -> impl Iterator<Item = (Id, &'a T)> {
        let staying = self.running[island].iter().filter(|(_, thing)| is_in(thing.place(), cells));
        let thawing = cells.iter().filter_map(|cell| self.frozen.get(cell)).flatten();
        staying.chain(thawing).map(|(&id, thing)| (id, thing))
    }

    /// What runs on an island, and what is frozen in the cells that a box covers.
    pub fn near(&self, island: usize, bounds: Bounds) -> impl Iterator<Item = (Id, &T)> {
        let cells =
            grid().within(bounds.centre(), bounds.size().length() / 2.0).unwrap_or_default();
        let frozen = cells.into_iter().filter_map(|cell| self.frozen.get(&cell)).flatten();
        self.running[island].iter().chain(frozen).map(|(&id, thing)| (id, thing))
    }

    /// Freezes and thaws to suit an island's cells. What has left the world is removed.
    pub fn settle(&mut self, island: usize, cells: &Cells) -> Turnover<Id> {
        let running = &mut self.running[island];
        running.retain(|_, thing| grid().cell(thing.place()).is_ok());
        let leaving = Vec::from_iter(running.extract_if(.., |_, it| !is_in(it.place(), cells)));
        let froze = leaving.iter().map(|&(id, _)| id).collect();
        leaving.into_iter().for_each(|(id, thing)| self.insert(island, id, thing, cells));
        let mut thawed = Vec::new();
        for (id, thing) in cells.iter().filter_map(|cell| self.frozen.remove(cell)).flatten() {
            self.frozen_in.remove(&id);
            self.running[island].insert(id, thing);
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

/// What becomes of a [`Population`] when islands join and part.
pub(crate) trait Regroup {
    /// Moves all that runs on one island to an earlier one. Later islands move up.
    fn merge(&mut self, into: usize, from: usize);
    /// Moves what runs in some places of an island to a new, last one.
    fn split(&mut self, island: usize, leaves: &dyn Fn(DVec3) -> bool);
}

impl<Id: Ord, T: Placed> Regroup for Population<Id, T> {
    fn merge(&mut self, into: usize, from: usize) {
        let mut joining = self.running.remove(from);
        self.running[into].append(&mut joining);
    }

    fn split(&mut self, island: usize, leaves: &dyn Fn(DVec3) -> bool) {
        let leaving =
            self.running[island].extract_if(.., |_, thing| leaves(thing.place())).collect();
        self.running.push(leaving);
    }
}
