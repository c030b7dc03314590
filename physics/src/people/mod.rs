//! Pedestrians. They follow given lines and need no colliders.

mod detours;
mod figure;
mod order;
mod person;
mod throng;
mod ways;

use std::sync::Arc;

use burgage_core::{CellPoint, WORLD_LIMIT};
use detours::Detours;
pub(crate) use figure::add_ellipsoid;
pub use order::Order;
pub use person::Person;
use serde::{Deserialize, Serialize};
use throng::Throng;
pub use ways::{Way, Ways};

use crate::{
    Thing,
    freezing::{Cells, Population, grid},
    seeding::{Seed, Seeding},
    solid_box::SolidBox,
};

/// Everyone who has been seeded so far.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Crowd {
    #[serde(skip)]
    pub ways: Option<Arc<dyn Ways>>,
    pub people: Population<Seed, Person>,
    seeding: Seeding<Way>,
    #[serde(skip)]
    detours: Detours,
}

impl Crowd {
    /// Moves an island's people in turn, clear of each other and of all else that moves.
    pub fn step(&mut self, island: usize, seconds: f64, solids: &[(Thing, SolidBox)]) {
        let Some(ways) = self.ways.as_deref() else { return };
        let people = &mut self.people.running[island];
        let mut throng = Throng::new(people.values(), solids);
        for (number, person) in people.values_mut().enumerate() {
            person.step(seconds, ways, &throng.round(number));
            throng.follow(number, person);
        }
    }

    /// Works out ahead who will be seeded round some cells, and says whether theirs are known.
    pub fn prepare(&mut self, cells: &Cells) -> bool {
        let ways = self.ways.clone();
        ways.is_none_or(|ways| self.seeding.prepare(cells, move |at| ways.ways(at, grid().size())))
    }

    /// Seeds each square in which a cell runs for the first time.
    pub fn populate(&mut self, island: usize, cells: &Cells) {
        let Some(ways) = &self.ways else { return };
        for (square, all) in self.seeding.take_new(cells, |corner| ways.ways(corner, grid().size()))
        {
            let home = CellPoint::at_origin(grid(), square);
            let all = all.into_iter();
            for (index, way) in
                (0..).zip(all.filter(|way| way.length > 0.0 && way.length < WORLD_LIMIT))
            {
                self.people.insert(
                    island,
                    (square.x, square.z, index),
                    Person::new(home, way),
                    cells,
                );
            }
        }
    }
}
