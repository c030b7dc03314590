//! Brings the tree into line with a new edit log or generator.
//!
//! Each change is a [`Rebuild`], and those that are apart go on side by side. One that overlaps a
//! rebuild in hand waits for it, joined by all that come after it there. Meanwhile jobs see its
//! regions as they were.

use std::{collections::BTreeSet, sync::Arc};

use glam::DVec3;

use super::{
    Key, Scheduler,
    dispatch::Task,
    outbox::Swaps,
    rebuild::Rebuild,
    slot::{Display, Slot, State},
};
use crate::{
    Address, Bounds, Child, EditLog, Generator, Node, Overlay, Piece, RegionKey, StandIn,
    Transaction, TransactionId,
    stream::messages::{Backlog, Governs},
};

/// What is remade under this rank fills so much of the view that it swaps without a stand-in between.
const SEAMLESS_RANK: f64 = 3.0;
/// How far a prop is taken to reach from its middle, when colliders are checked after an edit.
const PROP_OVERHANG: f64 = 16.0;

/// The edits that are drawn, and the same without the draft, for colliders.
#[derive(Clone)]
pub(super) struct Overlays {
    pub overlay: Arc<Overlay>,
    pub committed: Arc<Overlay>,
}

impl Overlays {
    pub fn of(committed: &Arc<Overlay>) -> Self {
        Self { overlay: committed.clone(), committed: committed.clone() }
    }
}

pub(super) struct Revising {
    next_log: Option<(u64, EditLog, Option<Transaction>)>,
    next_generators: Vec<(Arc<dyn Generator>, Governs)>,
    /// The latest revision that has been looked at, and its edits.
    pub known: u64,
    latest: Overlays,
    waiting: Vec<Rebuild>,
    pub in_hand: Vec<Rebuild>,
    /// Whether the last of those is being taken up, and so holds back every swap.
    pub is_adopting: bool,
    /// Whether a rebuild has finished since those that wait were last looked at.
    pub may_proceed: bool,
}

impl Revising {
    pub fn new(latest: Overlays) -> Self {
        let (next_log, next_generators, known, waiting, in_hand) = Default::default();
        let (is_adopting, may_proceed) = (false, false);
        Self {
            next_log,
            next_generators,
            known,
            latest,
            waiting,
            in_hand,
            is_adopting,
            may_proceed,
        }
    }

    pub fn offer_log(&mut self, revision: u64, log: EditLog, draft: Option<Transaction>) {
        self.next_log = Some((revision, log, draft));
    }

    pub fn offer_generator(&mut self, generator: Arc<dyn Generator>, governs: Governs) {
        self.next_generators.push((generator, governs));
        self.may_proceed = true;
    }

    /// The latest revision of which jobs see everything.
    pub fn adopted(&self) -> u64 {
        self.waiting.iter().filter_map(|it| it.backlog.since).fold(self.known, u64::min)
    }

    /// The rebuild that waits for a node.
    pub fn awaiting(&self, key: Key) -> Option<&Rebuild> {
        self.in_hand.iter().find(|rebuild| rebuild.awaited.contains(&key))
    }

    /// Whether there is something to take up at once.
    pub fn has_next(&self) -> bool {
        self.may_proceed && !(self.waiting.is_empty() && self.next_generators.is_empty())
    }

    pub fn is_idle(&self) -> bool {
        self.in_hand.is_empty() && self.waiting.is_empty() && self.next_generators.is_empty()
    }

    /// What the pieces sent so far lack.
    pub fn graphics_backlog(&self) -> Backlog {
        let mut backlog = Backlog::default();
        self.in_hand.iter().chain(&self.waiting).for_each(|it| backlog.add(&it.backlog));
        backlog
    }

    /// Adds what colliders lack that has not been begun, and where.
    pub fn add_physics_backlog(&self, backlog: &mut Backlog, outdated: &mut Vec<Bounds>) {
        for rebuild in self.waiting.iter().filter(|it| !it.solid_boxes.is_empty()) {
            backlog.add(&rebuild.backlog);
            outdated.extend(rebuild.solid_boxes.iter().copied().map(colliders_round));
        }
    }

    pub fn fraction_done(&self, id: TransactionId) -> f64 {
        let own = self.in_hand.iter().find(|it| it.backlog.transactions.contains(&id));
        own.map_or(0.0, Rebuild::fraction_done)
    }
}

/// Where colliders may change with the solid in a box. An edit turns a whole column of terrain into
/// brushes, and swallows props that reach beyond it.
pub(in crate::stream) fn colliders_round(edited: Bounds) -> Bounds {
    let margin = DVec3::new(PROP_OVERHANG, f64::INFINITY, PROP_OVERHANG);
    Bounds::new(edited.min - margin, edited.max + margin)
}

impl Scheduler {
    /// Takes up every change that overlaps none in hand.
    pub(super) fn revise(&mut self) {
        if let Some((revision, log, draft)) = self.revising.next_log.take() {
            self.learn_log(revision, log, draft);
        }
        if !std::mem::take(&mut self.revising.may_proceed) {
            return;
        }
        if !self.revising.next_generators.is_empty() {
            // A generator changes everything, so it waits for all in hand and the rest for it.
            if self.revising.in_hand.is_empty() {
                for (generator, governs) in std::mem::take(&mut self.revising.next_generators) {
                    self.adopting(Rebuild::default(), |it| {
                        it.adopt_generator(generator, &*governs)
                    });
                }
            } else {
                return;
            }
        }
        let Revising { waiting, in_hand, latest, .. } = &mut self.revising;
        let is_free = |next: &mut Rebuild| !in_hand.iter().any(|it| it.overlaps(next));
        let free = Vec::from_iter(waiting.extract_if(.., is_free));
        if free.is_empty() {
            return;
        }
        let (old, mut new) = (self.edits.clone(), latest.clone());
        for Rebuild { regions, has_actions, .. } in waiting {
            Arc::make_mut(&mut new.overlay).hold_back(&old.overlay, regions, *has_actions);
            Arc::make_mut(&mut new.committed).hold_back(&old.committed, regions, *has_actions);
        }
        self.edits = new;
        for rebuild in free {
            self.adopting(rebuild, |scheduler| scheduler.adopt_edits(&old.overlay));
        }
    }

    /// Notes how a log differs from the last, as rebuilds of which no two overlap.
    fn learn_log(&mut self, revision: u64, mut log: EditLog, draft: Option<Transaction>) {
        let committed = log.overlay().clone();
        draft.into_iter().for_each(|draft| _ = log.commit(draft));
        let new = Overlays { overlay: log.overlay().clone(), committed };
        let old = std::mem::replace(&mut self.revising.latest, new.clone());
        let since = std::mem::replace(&mut self.revising.known, revision);
        let solid = old.committed.differences(&new.committed).into_iter().map(|it| (it, true));
        let has_draft = |it: &Overlays| !Arc::ptr_eq(&it.overlay, &it.committed);
        let drawn =
            (has_draft(&old) || has_draft(&new)).then(|| old.overlay.differences(&new.overlay));
        for (difference, is_solid) in solid.chain(drawn.into_iter().flatten().map(|it| (it, false)))
        {
            let mut rebuild = Rebuild::of(difference, since, is_solid);
            let touched = self.touched_by(&rebuild).into_iter();
            rebuild.held = touched.filter_map(|key| self.unit_to_refresh(key, &rebuild)).collect();
            // Actions are not kept by region, so those that wait do so together.
            let waiting = &mut self.revising.waiting;
            while let Some(index) = waiting
                .iter()
                .position(|it| it.overlaps(&rebuild) || (it.has_actions && rebuild.has_actions))
            {
                let mut earlier = waiting.swap_remove(index);
                earlier.absorb(rebuild);
                rebuild = earlier;
            }
            waiting.push(rebuild);
        }
        self.revising.may_proceed = true;
    }

    fn adopting(&mut self, mut rebuild: Rebuild, adopt: impl FnOnce(&mut Self)) {
        rebuild.held.clear();
        self.revising.in_hand.push(rebuild);
        self.revising.is_adopting = true;
        adopt(self);
        self.revising.is_adopting = false;
    }

    /// The rebuild that is being taken up.
    fn newest(&mut self) -> &mut Rebuild {
        self.revising.in_hand.last_mut().expect("a rebuild is being taken up")
    }

    /// The nodes that a rebuild reaches, each before its children.
    fn touched_by(&self, rebuild: &Rebuild) -> Vec<Key> {
        let additions = self.tree.additions.iter().filter(|(region, key)| {
            rebuild.regions.contains(region) || rebuild.touches(self.tree.slots[**key].bounds)
        });
        let mut touched = Vec::from_iter(additions.map(|(_, key)| *key));
        let mut stack = vec![self.tree.root];
        while let Some(key) = stack.pop() {
            if rebuild.touches(self.tree.slots[key].reach()) {
                touched.push(key);
                stack.extend(self.tree.slots[key].children());
            }
        }
        touched
    }

    fn adopt_edits(&mut self, old: &Overlay) {
        let Rebuild { backlog, solid_boxes, regions, has_actions, .. } = self.newest();
        let (backlog, mut solid_boxes) = (backlog.clone(), std::mem::take(solid_boxes));
        let (regions, has_actions) = (regions.clone(), *has_actions);
        if has_actions {
            for address in old.removal_differences(&self.edits.overlay) {
                solid_boxes.extend(self.slot_at(&address).map(|key| self.remake(key)));
            }
        }
        self.update_additions(&regions);
        let rebuild = &self.revising.in_hand[self.revising.in_hand.len() - 1];
        let is_small = rebuild.is_small();
        for key in self.touched_by(rebuild) {
            if self.tree.slots.contains_key(key) {
                self.resize(key);
                self.refresh(key);
            }
        }
        let columns = Vec::from_iter(solid_boxes.into_iter().map(colliders_round));
        self.outdate_chunks(&backlog, is_small, &columns);
    }

    /// The unit to build again for the sake of a node on show that a rebuild touches.
    fn unit_to_refresh(&self, key: Key, rebuild: &Rebuild) -> Option<Key> {
        let slot = &self.tree.slots[key];
        let open = slot.open().filter(|_| slot.seen)?;
        let scenery = &open.content.scenery;
        let has_props = !scenery.props().is_empty() && rebuild.touches(scenery.bounds());
        (slot.addition.is_some() || open.content.has_solids() || has_props)
            .then(|| open.structure.unwrap_or(key))
    }

    /// Builds again a node that a change touches, and waits for it if the change would show there.
    fn refresh(&mut self, key: Key) {
        let slot = &self.tree.slots[key];
        if slot.open().is_none() || !slot.seen {
            return self.await_if_prominent(key, key);
        }
        let rebuild = &self.revising.in_hand[self.revising.in_hand.len() - 1];
        if let Some(unit) = self.unit_to_refresh(key, rebuild) {
            self.wait_for(unit, key);
            self.queue_build(unit, key);
        }
    }

    pub(super) fn await_children(&mut self, key: Key) {
        let Some(rebuild) = self.revising.awaiting(key) else { return };
        let slot = &self.tree.slots[key];
        let is_touched = |child: &&Key| rebuild.touches(self.tree.slots[**child].reach());
        let touched = Vec::from_iter(slot.children().iter().filter(is_touched).copied());
        let unit = slot.open().and_then(|open| open.structure).unwrap_or(key);
        self.wait_for(unit, key);
        self.requeue_build(unit);
        touched.into_iter().for_each(|child| self.await_if_prominent(child, key));
    }

    /// Waits for a node that is on its way, if its stand-in would hide an edit or it is very near.
    fn await_if_prominent(&mut self, key: Key, cause: Key) {
        let slot = &self.tree.slots[key];
        let hides_edit = slot.addition.is_some() || slot.size > slot.node.size();
        if self.is_under_way(key) && (hides_edit || self.rank(key) < SEAMLESS_RANK) {
            self.wait_for(key, cause);
            if self.queue.is_wanted(key) {
                self.enqueue(Task::Generate(key));
            }
        }
    }

    /// Gives each of some regions a slot if users added something there, and otherwise none.
    pub(super) fn update_additions(&mut self, regions: &BTreeSet<RegionKey>) {
        for &region in regions {
            let known = self.tree.additions.remove(&region);
            let Some(bounds) = self.edits.overlay.addition(region) else {
                known.into_iter().for_each(|key| self.uproot(key));
                continue;
            };
            let node = || Node::apart(Child::new("edits", bounds));
            let key = known.unwrap_or_else(|| {
                let nothing = Piece::new(bounds.min, crate::Mesh::default(), Vec::new());
                self.plant(node(), Ok(nothing), None)
            });
            self.tree.additions.insert(region, key);
            let slot = &mut self.tree.slots[key];
            (slot.addition, slot.bounds, slot.node) = (Some(region), bounds, node());
            if matches!(slot.display, Display::Hidden) {
                slot.display = Display::StandIn;
            }
            self.resize(key);
        }
    }

    fn slot_at(&self, address: &Address) -> Option<Key> {
        address.steps().iter().try_fold(self.tree.root, |key, &step| {
            self.tree.slots[key].children().get(step as usize).copied()
        })
    }

    /// Collapses a node so that it is generated afresh, with the structure that it adds to.
    /// Gives the space that this affects.
    fn remake(&mut self, key: Key) -> Bounds {
        let key = self.tree.slots[key].open().and_then(|open| open.structure).unwrap_or(key);
        let reach = self.tree.slots[key].reach();
        self.newest().boxes.push(reach);
        self.collapse(key);
        self.await_if_prominent(key, key);
        reach
    }

    fn adopt_generator(&mut self, generator: Arc<dyn Generator>, governs: &dyn Fn(&Node) -> bool) {
        self.generator = generator;
        let (mut stack, mut changed) = (vec![self.tree.root], Vec::new());
        while let Some(key) = stack.pop() {
            let Some(slot) = self.tree.slots.get(key) else { continue };
            if governs(&slot.node) {
                self.redraw(key);
                if !self.tree.slots[key].is_closed() {
                    changed.push(self.remake(key));
                }
            } else if matches!(slot.state, State::Generating(_)) {
                // Its children's stand-ins would be the old generator's.
                self.collapse(key);
            } else {
                stack.extend(slot.children());
            }
        }
        let backlog = Backlog { since: Some(self.revising.adopted()), ..Backlog::default() };
        self.outdate_chunks(&backlog, false, &changed);
    }

    /// Has the present generator draw a node's stand-in.
    fn redraw(&mut self, key: Key) {
        if key == self.tree.root {
            let node = Node::root(&*self.generator);
            (self.tree.slots[key].bounds, self.tree.slots[key].node) = (node.bounds(), node);
        }
        let drawn = self.accept_stand_in(StandIn::of(&*self.generator, &self.tree.slots[key].node));
        let Slot { stand_in, display, .. } = &mut self.tree.slots[key];
        let mut swaps = Swaps::default();
        if matches!(display, Display::StandIn) {
            stand_in.iter().for_each(|piece| swaps.hide(piece));
            drawn.iter().for_each(|piece| swaps.show(piece));
        }
        *stand_in = drawn;
        self.swap(key, swaps);
        self.recount(key);
        self.resize(key);
    }
}
