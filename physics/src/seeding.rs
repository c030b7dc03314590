//! Gives each square of the map its people, or its lanes, when a cell of it first runs.

use std::{
    collections::{BTreeMap, BTreeSet},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, OnceLock},
};

use burgage_core::{
    CellPos,
    glam::{DVec2, Vec3Swizzles},
};
use serde::{Deserialize, Serialize};

use crate::freezing::{Cells, grid};

/// A square of the map, and a place in the list of what it was seeded with.
pub(crate) type Seed = (i64, i64, u32);

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Seeding<T> {
    seeded: BTreeSet<(i64, i64)>,
    /// What other threads have been asked to work out ahead. It is no part of the state.
    #[serde(skip)]
    ahead: BTreeMap<(i64, i64), Arc<OnceLock<Vec<T>>>>,
}

impl<T> Default for Seeding<T> {
    fn default() -> Self {
        Self { seeded: BTreeSet::new(), ahead: BTreeMap::new() }
    }
}

fn corner_of((x, z): (i64, i64)) -> DVec2 {
    grid().origin(CellPos::new(x, 0, z)).xz()
}

impl<T: Clone + Send + Sync + 'static> Seeding<T> {
    /// Has another thread fill the squares of some cells and those beside them, and says whether
    /// the former are done.
    pub fn prepare(
        &mut self,
        cells: &Cells,
        fill: impl Fn(DVec2) -> Vec<T> + Send + 'static,
    ) -> bool {
        let own = BTreeSet::from_iter(cells.iter().map(|cell| (cell.x, cell.z)));
        let beside =
            own.iter().flat_map(|(x, z)| (0..9).map(move |at| (x + at % 3 - 1, z + at / 3 - 1)));
        let mut lacking = Vec::new();
        for square in own.iter().copied().chain(beside).filter(|it| !self.seeded.contains(it)) {
            self.ahead.entry(square).or_insert_with(|| {
                lacking.push((square, Arc::default()));
                Arc::clone(&lacking[lacking.len() - 1].1)
            });
        }
        if !lacking.is_empty() {
            std::thread::spawn(move || {
                for (square, answer) in lacking {
                    let filled = catch_unwind(AssertUnwindSafe(|| fill(corner_of(square))));
                    answer.get_or_init(|| filled.unwrap_or_default());
                }
            });
        }
        own.iter().filter_map(|square| self.ahead.get(square)).all(|answer| answer.get().is_some())
    }

    /// The squares in which one of some cells runs for the first time, each as its cell at Y = 0
    /// and with what fills it.
    pub fn take_new(
        &mut self,
        cells: &Cells,
        fill: impl Fn(DVec2) -> Vec<T>,
    ) -> Vec<(CellPos, Vec<T>)> {
        let new = cells.iter().map(|cell| (cell.x, cell.z)).filter(|&it| self.seeded.insert(it));
        let filled = new.map(|square| {
            let ready = self.ahead.remove(&square).and_then(|answer| answer.get().cloned());
            (CellPos::new(square.0, 0, square.1), ready.unwrap_or_else(|| fill(corner_of(square))))
        });
        filled.collect()
    }
}
