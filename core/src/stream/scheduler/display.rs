//! Decides what the caller draws. A stand-in and what replaces it change places in one delivery.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Key, Scheduler,
    outbox::Swaps,
    slot::{Display, Slot, Unit},
};
use crate::{
    Change, NodeError, Observer, Piece, Structure, SurfaceCache,
    stream::jobs::{Build, Built},
};

/// A surface takes more memory than its mesh, and is kept only where physics or an edit may soon
/// want it: within this many metres of an observer, or where either already has.
const SURFACE_RADIUS: f64 = 48.0;

impl Scheduler {
    /// Shows the tops of the trees while anybody wants graphics, and takes them away once they are
    /// closed and nobody does.
    pub(super) fn show_roots(&mut self) {
        let draws = self.ranking.observers().any(Observer::wants_graphics);
        match self.tree.slots[self.tree.root].display {
            Display::Hidden if draws => self.show_stand_in(self.tree.root),
            Display::StandIn if !draws => self.hide(self.tree.root),
            _ => {}
        }
    }

    pub(super) fn show_stand_in(&mut self, key: Key) {
        if key == self.tree.root && !self.ranking.observers().any(Observer::wants_graphics) {
            return;
        }
        let slot = &mut self.tree.slots[key];
        slot.display = Display::StandIn;
        let mut swaps = Swaps::default();
        slot.stand_in.iter().for_each(|piece| swaps.show(piece));
        self.swap(key, swaps);
        self.offer(key);
    }

    /// Takes away all that one node shows. Its children are the caller's business.
    pub(super) fn hide(&mut self, key: Key) {
        let (slot, mut swaps) = (&mut self.tree.slots[key], Swaps::default());
        match std::mem::replace(&mut slot.display, Display::Hidden) {
            Display::Hidden => {}
            Display::StandIn => slot.stand_in.iter().for_each(|piece| swaps.hide(piece)),
            Display::Content { scenery, .. } => swaps.hide(&scenery),
        }
        if let Some(unit) = slot.open_mut().and_then(|open| open.unit.as_mut()) {
            let shown = std::mem::take(&mut unit.shown).into_values();
            shown.filter_map(|(_, piece)| piece).for_each(|(id, _)| swaps.hide_id(id));
        }
        self.swap(key, swaps);
    }

    /// Takes whatever step brings an open node nearer to replacing its stand-in.
    pub(super) fn offer(&mut self, key: Key) {
        let slot = &self.tree.slots[key];
        let Some(open) = slot.open().filter(|_| slot.seen) else { return };
        let uncovered = match slot.display {
            Display::Content { .. } => return,
            Display::Hidden => false,
            Display::StandIn => true,
        };
        if open.enlisted {
            if uncovered {
                self.publish(key);
            }
        } else if slot.addition.is_some()
            || open.content.has_solids()
            || self.edits.overlay.changes_in(slot.reach()).next().is_some()
        {
            self.queue_build(open.structure.unwrap_or(key), key);
        } else if uncovered {
            self.reveal(key, open.content.scenery.clone());
            self.uncover_children(key);
        }
    }

    /// The unit of an open node that is built on its own, made on first use.
    pub(super) fn unit_mut(&mut self, key: Key) -> Option<&mut Unit> {
        let evaluations = &self.counts.evaluations;
        Some(self.tree.slots.get_mut(key)?.open_mut()?.unit.get_or_insert_with(|| {
            let cache = Arc::new(SurfaceCache::new(evaluations.clone()));
            let (shown, leaving, members) = Default::default();
            Box::new(Unit {
                cache,
                shown,
                building: None,
                leaving,
                members,
                finished: None,
                failed: false,
            })
        }))
    }

    /// A unit's surfaces. An addition that only a draft has made may still be closed, and then has none to share.
    pub(super) fn cache_of(&mut self, key: Key) -> Arc<SurfaceCache> {
        let shared = self.unit_mut(key).map(|unit| unit.cache.clone());
        shared.unwrap_or_else(|| Arc::new(SurfaceCache::new(self.counts.evaluations.clone())))
    }

    /// Begins to build a unit with the members that are open and seen.
    pub(super) fn start_build(&mut self, key: Key, ticket: u64) -> Option<Build> {
        let (mut contents, mut members, mut leaving, mut stack) =
            (Vec::new(), Vec::new(), Vec::new(), vec![key]);
        while let Some(member) = stack.pop() {
            let slot = &mut self.tree.slots[member];
            let seen = slot.seen;
            match slot.open_mut().filter(|open| member == key || open.structure == Some(key)) {
                Some(open) if open.closing => leaving.push(member),
                Some(open) if seen => {
                    open.enlisted = true;
                    contents.push(open.content.clone());
                    members.push((member, open.content.serial));
                    stack.extend(&open.children);
                }
                _ => {}
            }
        }
        if members.is_empty() {
            return None;
        }
        members.sort_unstable_by_key(|(_, serial)| *serial);
        let Slot { node, addition, pins, bounds, .. } = &self.tree.slots[key];
        let keeps_surfaces = *pins > 0
            || self
                .ranking
                .observers()
                .any(|observer| bounds.distance(observer.position()) < SURFACE_RADIUS)
            || self.edits.overlay.changes_in(*bounds).next().is_some();
        let (node, overlay) = (node.clone(), self.edits.overlay.clone());
        let structure =
            addition.map_or_else(|| Structure::generated(contents), Structure::Addition);
        let unit = self.unit_mut(key)?;
        (unit.building, unit.members, unit.leaving, unit.finished) =
            (Some(ticket), members, leaving, None);
        let shown = unit.shown.iter().map(|(part, (signature, _))| (*part, *signature)).collect();
        Some(Build {
            key,
            ticket,
            node,
            structure,
            overlay,
            cache: unit.cache.clone(),
            keeps_surfaces,
            shown,
        })
    }

    pub(super) fn finish_build(&mut self, key: Key, ticket: u64, built: Result<Built, NodeError>) {
        if self
            .tree
            .slots
            .get(key)
            .and_then(Slot::unit)
            .is_none_or(|unit| unit.building != Some(ticket))
        {
            return;
        }
        let Some(unit) = self.unit_mut(key) else { return };
        (unit.building, unit.failed) = (None, built.is_err());
        match built {
            Ok(built) => unit.finished = Some(built),
            Err(error) => self.outbox.push(Change::Failed(error)),
        }
        if !matches!(self.tree.slots[key].display, Display::Hidden) {
            self.publish(key);
        }
        self.requeue_build(key);
    }

    /// Swaps in a unit's finished build, if it has one.
    fn publish(&mut self, key: Key) {
        let Some(unit) = self.tree.slots[key].open_mut().and_then(|open| open.unit.as_mut()) else {
            return;
        };
        let Some(Built { signatures, pieces, structure, scenery }) = unit.finished.take() else {
            return;
        };
        let mut changed: BTreeMap<_, _> = pieces.into_iter().collect();
        let (mut old, mut swaps) = (std::mem::take(&mut unit.shown), Swaps::default());
        for (part, signature) in signatures {
            let shown = match changed.remove(&part) {
                Some(piece) => {
                    swaps.show(&piece);
                    (!piece.is_empty()).then(|| (piece.id(), piece.bytes()))
                }
                None => old.remove(&part).and_then(|(_, piece)| piece),
            };
            unit.shown.insert(part, (signature, shown));
        }
        old.into_values().filter_map(|(_, piece)| piece).for_each(|(id, _)| swaps.hide_id(id));

        let (members, leaving) =
            (std::mem::take(&mut unit.members), std::mem::take(&mut unit.leaving));
        self.swap(key, swaps);
        let serials = structure.members().iter().map(|content| content.serial);
        // An addition has no generated members, and its one piece of scenery is its own.
        for (serial, scenery) in
            serials.chain(members.first().map(|(_, serial)| *serial)).zip(scenery)
        {
            let member = members
                .binary_search_by_key(&serial, |(_, serial)| *serial)
                .map(|index| members[index].0);
            let is_current = |key: &Key| {
                self.tree
                    .slots
                    .get(*key)
                    .and_then(Slot::open)
                    .is_some_and(|open| open.content.serial == serial)
            };
            if let Some(member) = member.ok().filter(is_current) {
                self.reveal(member, scenery);
            }
        }
        for (member, _) in members {
            self.uncover_children(member);
        }
        for member in leaving {
            if self.tree.slots.get(member).and_then(Slot::open).is_some_and(|open| open.closing) {
                self.collapse(member);
            }
        }
        self.recount(key);
    }

    /// Shows a node's scenery in place of its stand-in, or of scenery that differs.
    fn reveal(&mut self, key: Key, scenery: Piece) {
        let (slot, mut swaps) = (&self.tree.slots[key], Swaps::default());
        let mut first = None;
        match &slot.display {
            Display::Content { scenery: old, .. }
                if old.id() == scenery.id() || old.props() == scenery.props() =>
            {
                return;
            }
            Display::Content { scenery: old, since } => {
                swaps.hide(old);
                first = Some(*since);
            }
            Display::StandIn => slot.stand_in.iter().for_each(|piece| swaps.hide(piece)),
            Display::Hidden => {}
        }
        swaps.show(&scenery);
        self.swap(key, swaps);
        let since = first.unwrap_or_else(|| self.first_delivery(key));
        self.tree.slots[key].display = Display::Content { scenery, since };
    }

    fn uncover_children(&mut self, key: Key) {
        let Some(slot) =
            self.tree.slots.get(key).filter(|slot| matches!(slot.display, Display::Content { .. }))
        else {
            return;
        };
        let hidden = slot
            .children()
            .iter()
            .copied()
            .filter(|&child| matches!(self.tree.slots[child].display, Display::Hidden));
        hidden.collect::<Vec<_>>().into_iter().for_each(|child| self.show_stand_in(child));
    }
}
