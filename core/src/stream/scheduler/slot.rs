use std::{collections::BTreeMap, sync::Arc, time::Instant};

use slotmap::SlotMap;

use super::ranking::Observers;
use crate::{
    Bounds, Content, Node, Piece, PieceId, RegionKey, SurfaceCache,
    stream::jobs::{Built, Part},
};

slotmap::new_key_type! {
    pub(in crate::stream) struct Key;
}

/// A node's place in the running tree.
pub(super) struct Slot {
    pub node: Node,
    /// The node's bounds, kept here because ranking reads them most.
    pub bounds: Bounds,
    /// What distance is divided by to give its rank.
    pub size: f64,
    pub parent: Option<Key>,
    /// Set if it is no generated node, but what users added in a region.
    pub addition: Option<RegionKey>,
    pub stand_in: Option<Piece>,
    pub state: State,
    pub display: Display,
    /// Whether an observer that wants graphics has called for it since it was last closed.
    pub seen: bool,
    /// The observers near enough to keep it open. They alone judge its children.
    pub keepers: Observers,
    /// How many wanted chunks it reaches into. While any does, it stays open.
    pub pins: u32,
    /// The most urgent priority among those chunks.
    pub urgency: f64,
    /// Tells its latest deadline to be ranked from those that were superseded.
    pub deadline: u32,
    pub bytes: usize,
}

pub(super) enum State {
    Closed,
    /// A worker has it, under this ticket.
    Generating(u64),
    Open(Box<Open>),
    Failed,
}

/// Which of a node's two likenesses the caller has.
pub(super) enum Display {
    /// Neither: an ancestor's stand-in covers it.
    Hidden,
    StandIn,
    /// Its scenery and solids, since the delivery with this number.
    Content {
        scenery: Piece,
        since: u64,
    },
}

pub(super) struct Open {
    pub content: Arc<Content>,
    pub children: Vec<Key>,
    /// The structure that its edits and its children's go to.
    pub structure: Option<Key>,
    /// Set once it has solids or edits to build, if it is not built as part of another node.
    pub unit: Option<Box<Unit>>,
    /// Whether a build has taken it in.
    pub enlisted: bool,
    /// When it collapses, if nobody wants it by then.
    pub expires: Option<Instant>,
    /// It collapses once its structure has been built without it.
    pub closing: bool,
}

/// What is built and swapped as one: a structure, or a node that is in none.
pub(super) struct Unit {
    pub cache: Arc<SurfaceCache>,
    /// Each part on show: its signature, and its piece's id and bytes unless that is empty.
    pub shown: BTreeMap<Part, (u64, Option<(PieceId, usize)>)>,
    /// The ticket of the build under way. There is never more than one, so results come in order.
    pub building: Option<u64>,
    /// The members that the latest build leaves out.
    pub leaving: Vec<Key>,
    /// The members that it takes in, each with the serial of its content.
    pub members: Vec<(Key, crate::Serial)>,
    /// A build that waits for the stand-in of an ancestor to go.
    pub finished: Option<Built>,
    pub failed: bool,
}

impl Slot {
    pub fn open(&self) -> Option<&Open> {
        match &self.state {
            State::Open(open) => Some(open),
            _ => None,
        }
    }

    pub fn open_mut(&mut self) -> Option<&mut Open> {
        match &mut self.state {
            State::Open(open) => Some(open),
            _ => None,
        }
    }

    pub fn unit(&self) -> Option<&Unit> {
        self.open()?.unit.as_deref()
    }

    pub fn children(&self) -> &[Key] {
        self.open().map_or(&[], |open| &open.children)
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.state, State::Closed)
    }

    /// A box that holds all that it counts for.
    pub fn reach(&self) -> Bounds {
        if self.addition.is_some() { self.bounds } else { Content::reach(&self.node) }
    }
}

/// The nodes that are loaded.
#[derive(Default)]
pub(super) struct Tree {
    pub slots: SlotMap<Key, Slot>,
    pub root: Key,
    /// What users added, by region. These are ranked like nodes, but have no parent.
    pub additions: BTreeMap<RegionKey, Key>,
}

impl Tree {
    /// The nodes that have no parent.
    pub fn tops(&self) -> impl Iterator<Item = Key> {
        [self.root].into_iter().chain(self.additions.values().copied())
    }

    /// A node, and then its ancestors.
    pub fn lineage(&self, key: Key) -> impl Iterator<Item = Key> {
        std::iter::successors(Some(key), |&key| self.slots.get(key)?.parent)
    }
}
