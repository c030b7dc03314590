use std::{
    collections::BTreeMap,
    sync::Arc,
    time::{Duration, Instant},
};

use flume::RecvTimeoutError;
use glam::DVec3;
use rustc_hash::FxHashSet;
use slotmap::SlotMap;

use super::{
    editing::Editing,
    messages::{Command, Delivery, Mark},
    threads::Threads,
};
use crate::{
    Change, ChunkPos, Generator, Node, NodeError, Observer, ObserverId, Piece, PositionError,
    Snapshot, WorldBuilder, check_position,
};

/// Why a [`World`] cannot do as asked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum WorldError {
    /// A point is not in the world.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A setting is outside its range.
    #[error("{0}")]
    Setting(String),
    /// The observer has been removed.
    #[error("there is no such observer; it has been removed")]
    NoObserver,
    /// The system would not start a thread.
    #[error("a thread could not be started: {0}")]
    NoThread(String),
    /// The scheduler's thread has ended, which is a bug.
    #[error("the world's scheduler has stopped")]
    Stopped,
}

/// A world that grows round its observers, on threads of its own. Dropping it joins them.
///
/// What it hands over is a pure function of the generator and the edit log. The number of threads
/// and the observers' routes change only when it comes.
pub struct World {
    pub(super) snapshot: Snapshot,
    pub(super) editing: Editing,
    pub(super) observers: SlotMap<ObserverId, Observer>,
    pub(super) threads: Threads,
    /// How far the changes that the caller has taken go.
    pub(super) mark: Mark,
    pub(super) collidable: FxHashSet<ChunkPos>,
    commands: u64,
}

impl World {
    /// Begins a world that a generator makes.
    pub fn builder(generator: impl Generator) -> WorldBuilder {
        WorldBuilder::new(Snapshot::new(generator))
    }

    pub(super) fn new(snapshot: Snapshot, threads: Threads) -> Self {
        let (observers, mark, collidable) = Default::default();
        Self {
            snapshot,
            editing: Editing::default(),
            observers,
            threads,
            mark,
            collidable,
            commands: 0,
        }
    }

    /// Adds an observer.
    pub fn add_observer(&mut self, observer: Observer) -> Result<ObserverId, WorldError> {
        let id = self.observers.insert(observer.check()?);
        self.command(Command::Observe(id, Some(observer)));
        Ok(id)
    }

    /// An observer's position and settings.
    pub fn observer(&self, id: ObserverId) -> Result<Observer, WorldError> {
        self.observers.get(id).copied().ok_or(WorldError::NoObserver)
    }

    /// Every observer.
    pub fn observers(&self) -> impl Iterator<Item = (ObserverId, &Observer)> {
        self.observers.iter()
    }

    /// Moves an observer, by a step or across the world.
    pub fn move_observer(&mut self, id: ObserverId, position: DVec3) -> Result<(), WorldError> {
        self.set_observer(id, self.observer(id)?.with_position(position))
    }

    /// Changes an observer's position and settings.
    pub fn set_observer(&mut self, id: ObserverId, observer: Observer) -> Result<(), WorldError> {
        if self.observer(id)? != observer.check()? {
            self.observers[id] = observer;
            self.command(Command::Observe(id, Some(observer)));
        }
        Ok(())
    }

    /// Removes an observer. What only it wanted collapses.
    pub fn remove_observer(&mut self, id: ObserverId) -> Result<(), WorldError> {
        let _ = self.observers.remove(id).ok_or(WorldError::NoObserver)?;
        self.command(Command::Observe(id, None));
        Ok(())
    }

    /// Asks for a chunk's final colliders, whatever the ranks and the memory budget, until it has
    /// been released as often as held. The lowest priority, from 0 up, comes first.
    pub fn hold_chunk(&mut self, chunk: ChunkPos, priority: f64) -> Result<(), WorldError> {
        check_position(chunk.origin())?;
        self.command(Command::Hold(chunk, priority));
        Ok(())
    }

    /// Ends one hold on a chunk, if there is any.
    pub fn release_chunk(&mut self, chunk: ChunkPos) {
        self.command(Command::Release(chunk));
    }

    /// Swaps the generator, and makes again each node that `governs` accepts, with all below it.
    ///
    /// The nearest are remade first, and swap in one update; farther ones show their stand-ins
    /// meanwhile. Observers and edits stay. The new generator must make all other nodes as the old
    /// one did.
    pub fn set_generator(
        &mut self,
        generator: impl Generator,
        governs: impl Fn(&Node) -> bool + Send + 'static,
    ) {
        self.snapshot = Snapshot::new(generator).with_log(self.snapshot.log().clone());
        self.command(Command::Reload(Arc::clone(&self.snapshot.generator), Box::new(governs)));
    }

    /// Takes the changes that are ready, and stops early once `budget` is spent. It never waits.
    #[must_use = "changes come only once"]
    pub fn update(&mut self, budget: Duration) -> Vec<Change> {
        let (start, mut changes) = (Instant::now(), Vec::new());
        while let Ok(delivery) = self.threads.deliveries.try_recv() {
            self.take(delivery, &mut changes);
            if start.elapsed() >= budget {
                break;
            }
        }
        changes
    }

    /// Waits until there is news or `timeout` has passed, and takes the changes that are ready.
    pub fn wait(&mut self, timeout: Duration) -> Result<Vec<Change>, WorldError> {
        let mut changes = Vec::new();
        // A day is as good as for ever, and cannot overflow the clock.
        match self.threads.deliveries.recv_timeout(timeout.min(Duration::from_secs(86_400))) {
            Ok(delivery) => self.take(delivery, &mut changes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Err(WorldError::Stopped),
        }
        changes.append(&mut self.update(Duration::MAX));
        Ok(changes)
    }

    /// Waits until a place [is ready](Self::is_ready), or until nothing more is coming, and takes
    /// the changes so far.
    pub fn wait_until_ready(
        &mut self,
        point: DVec3,
        radius: f64,
    ) -> Result<Vec<Change>, WorldError> {
        check_position(point)?;
        self.wait_until(|world| world.is_ready(point, radius))
    }

    /// Waits until all that the observers want is out and all that they do not is gone, and takes
    /// the changes.
    pub fn settle(&mut self) -> Result<Vec<Change>, WorldError> {
        self.command(Command::Hurry);
        self.wait_until(|_| false)
    }

    /// Settles a world from which no change has been taken, and gives all that it shows, for one
    /// picture. The order decides between faces that coincide, and does not depend on how they arrived.
    pub fn into_pieces(
        mut self,
        mut failed: impl FnMut(NodeError),
    ) -> Result<Vec<Piece>, WorldError> {
        let mut shown = BTreeMap::new();
        for change in self.settle()? {
            match change {
                Change::Show(piece) => drop(shown.insert(piece.id(), piece)),
                Change::Hide(id) => drop(shown.remove(&id)),
                Change::Failed(error) => failed(error),
                _ => {}
            }
        }
        let mut pieces: Vec<Piece> = shown.into_values().collect();
        pieces.sort_by_cached_key(Piece::fingerprint);
        Ok(pieces)
    }

    /// Whether the changes taken so far are all there will be, until the caller does something.
    pub fn is_idle(&self) -> bool {
        self.mark.idle_after == Some(self.commands)
    }

    /// The world as it is now defined, as a value that answers for any place on any thread.
    pub fn snapshot(&self) -> Snapshot {
        self.snapshot.clone()
    }

    pub(super) fn wait_until(
        &mut self,
        done: impl Fn(&Self) -> bool,
    ) -> Result<Vec<Change>, WorldError> {
        let mut changes = Vec::new();
        while !self.is_idle() && !done(self) {
            changes.append(&mut self.wait(Duration::MAX)?);
        }
        Ok(changes)
    }

    pub(super) fn command(&mut self, command: Command) {
        self.commands += 1;
        self.threads.command(command);
    }

    fn take(&mut self, mut delivery: Delivery, changes: &mut Vec<Change>) {
        for change in &delivery.changes {
            match change {
                Change::Colliders(colliders) => drop(self.collidable.insert(colliders.chunk())),
                Change::DropColliders(chunk) => drop(self.collidable.remove(chunk)),
                _ => {}
            }
        }
        self.mark = delivery.mark;
        changes.append(&mut delivery.changes);
        self.threads.give_back(delivery.changes);
    }
}
