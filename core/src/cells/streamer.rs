use std::collections::{BTreeMap, BTreeSet};

use glam::DVec3;

use super::{CellError, CellPos, Grid, grid::check_length};
use crate::check_position;

/// The most places along a watcher's way that a look-ahead tries.
const MAX_LOOK_AHEAD_STEPS: f64 = 64.0;

/// Content of one's own that is loaded a cell at a time, driven by a [`CellStreamer`].
pub trait CellStore {
    /// Whether the cell's content has arrived.
    fn is_loaded(&self, cell: CellPos) -> bool;

    /// Asks for a cell, without blocking; lower priorities are wanted sooner. It is asked again,
    /// with a fresh priority, on each update until it is loaded.
    fn load(&mut self, cell: CellPos, priority: f64);

    /// Lets go of a cell that was wanted, whether or not it has arrived.
    fn unload(&mut self, cell: CellPos);
}

/// Where an observer is, and how it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Watcher {
    position: DVec3,
    velocity: DVec3,
}

impl Watcher {
    /// One that stands still.
    pub const fn at(position: DVec3) -> Self {
        Self { position, velocity: DVec3::ZERO }
    }

    /// Sets its velocity, in metres a second, for the look-ahead.
    #[must_use]
    pub const fn with_velocity(self, velocity: DVec3) -> Self {
        Self { velocity, ..self }
    }
}

/// Keeps the cells round some observers loaded in a [`CellStore`].
#[derive(Clone, Debug)]
pub struct CellStreamer {
    grid: Grid,
    load_radius: f64,
    unload_radius: f64,
    look_ahead: f64,
    wanted: BTreeSet<CellPos>,
}

impl CellStreamer {
    /// Cells load within `load_radius` of an observer and stay until past `unload_radius` of all,
    /// so that pacing over a border loads nothing twice.
    pub fn new(grid: Grid, load_radius: f64, unload_radius: f64) -> Result<Self, CellError> {
        check_length("load radius", load_radius, 0.0)?;
        check_length("unload radius", unload_radius, load_radius)?;
        Ok(Self { grid, load_radius, unload_radius, look_ahead: 0.0, wanted: BTreeSet::new() })
    }

    /// Also loads round where each observer's velocity takes it within this many seconds.
    pub fn with_look_ahead(self, seconds: f64) -> Result<Self, CellError> {
        Ok(Self { look_ahead: check_length("look-ahead", seconds, 0.0)?, ..self })
    }

    /// The cells that it has asked for and not let go, in ascending order.
    pub fn wanted(&self) -> impl Iterator<Item = CellPos> {
        self.wanted.iter().copied()
    }

    /// Unloads what is far from everyone, then asks for what is missing, nearest first. A cell's
    /// priority is its distance, along an observer's way if it is ahead. An error changes nothing.
    pub fn update(
        &mut self,
        store: &mut impl CellStore,
        watchers: impl IntoIterator<Item = impl Into<Watcher>>,
    ) -> Result<(), CellError> {
        let mut places = Vec::new();
        for watcher in watchers {
            places.extend(self.places_ahead(watcher.into())?);
        }
        let mut near = BTreeMap::new();
        for &(place, travelled) in &places {
            for cell in self.grid.within(place, self.load_radius)? {
                let priority = travelled + self.grid.bounds(cell).distance(place);
                let least = near.entry(cell).or_insert(priority);
                *least = least.min(priority);
            }
        }
        self.wanted.retain(|&cell| {
            let bounds = self.grid.bounds(cell);
            let kept =
                places.iter().any(|&(place, _)| bounds.distance(place) <= self.unload_radius);
            if !kept {
                store.unload(cell);
            }
            kept
        });
        self.wanted.extend(near.keys());
        let mut missing: Vec<_> =
            near.into_iter().filter(|&(cell, _)| !store.is_loaded(cell)).collect();
        missing.sort_by(|a, b| a.1.total_cmp(&b.1));
        missing.into_iter().for_each(|(cell, priority)| store.load(cell, priority));
        Ok(())
    }

    /// Places along a watcher's way, each with the distance to it, as far as the world goes.
    fn places_ahead(&self, watcher: Watcher) -> Result<Vec<(DVec3, f64)>, CellError> {
        let start = check_position(watcher.position)?;
        check_length("speed", watcher.velocity.length(), 0.0)?;
        let way = watcher.velocity * self.look_ahead;
        let stride = self.load_radius.max(self.grid.size()) / 2.0;
        let steps = (way.length() / stride).ceil().min(MAX_LOOK_AHEAD_STEPS);
        let ahead = (0..=steps as u32).map(|step| way * (f64::from(step) / steps.max(1.0)));
        Ok(ahead.map_while(|way| Some((check_position(start + way).ok()?, way.length()))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Store {
        loaded: BTreeSet<CellPos>,
        priorities: Vec<f64>,
    }

    impl CellStore for Store {
        fn is_loaded(&self, cell: CellPos) -> bool {
            self.loaded.contains(&cell)
        }

        fn load(&mut self, cell: CellPos, priority: f64) {
            assert!(self.loaded.insert(cell));
            self.priorities.push(priority);
        }

        fn unload(&mut self, cell: CellPos) {
            assert!(self.loaded.remove(&cell));
        }
    }

    fn at(x: f64) -> Watcher {
        Watcher::at(DVec3::new(x, 8.0, 8.0))
    }

    #[test]
    fn pacing_over_a_border_loads_nothing_twice_and_leaving_unloads_all() {
        let mut streamer = CellStreamer::new(Grid::CHUNKS, 20.0, 30.0).unwrap();
        let mut store = Store::default();
        for x in [12.0, 20.0].repeat(5) {
            streamer.update(&mut store, [at(x), at(1e9)]).unwrap();
        }
        assert_eq!(store.priorities.len(), store.loaded.len());
        assert!(streamer.update(&mut store, [at(f64::NAN)]).is_err());
        streamer.update(&mut store, [at(1e9)]).unwrap();
        assert!(store.loaded.iter().eq(&Grid::CHUNKS.within(at(1e9).position, 20.0).unwrap()));
        streamer.update(&mut store, None::<Watcher>).unwrap();
        assert!(store.loaded.is_empty());
    }

    #[test]
    fn a_velocity_loads_the_way_ahead_nearest_first() {
        let streamer = CellStreamer::new(Grid::CHUNKS, 4.0, 8.0).unwrap();
        let (mut streamer, mut store) = (streamer.with_look_ahead(2.0).unwrap(), Store::default());
        streamer.update(&mut store, [at(8.0).with_velocity(DVec3::X * 40.0)]).unwrap();
        assert!(store.loaded.into_iter().eq((0..6).map(|x| CellPos::new(x, 0, 0))));
        assert!(store.priorities.is_sorted());
    }
}
