use std::collections::VecDeque;

use burgage_core::{Bounds, Fingerprint, Frame, Motion, Piece, PieceId, Prop, PropId};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Part, Placed, Pool, Shown, Skins, models::Models};
use crate::{FrameStats, Gpu};

/// The model of a loose prop is kept for this many draws after it was last in one.
const LOOSE_MODEL_DRAWS: u64 = 240;
/// How many changed places are remembered, for views that keep their shadows.
const REMEMBERED_CHANGES: usize = 4096;
const HIGHLIGHT_STRENGTH: u32 = 0xb0 << 24;

#[derive(Clone)]
enum Step {
    Show(Piece),
    Hide(PieceId),
    /// All steps since the last of these take effect together.
    Commit,
}

enum Staged {
    Show(Box<Shown>),
    Hide(PieceId),
}

/// The pieces that are drawn, and those on their way.
pub(crate) struct Scene {
    pool: Pool,
    models: Models,
    waiting: VecDeque<Step>,
    staged: Vec<Staged>,
    shown: IndexMap<PieceId, Shown, FxBuildHasher>,
    movable: FxHashMap<PropId, (PieceId, usize)>,
    poses: FxHashMap<PropId, Frame>,
    /// The lamps that are switched off.
    pub dark: FxHashSet<PropId>,
    /// Where each door is that has moved since the last draw.
    pub swung: FxHashMap<PropId, Bounds>,
    /// The slot of each loose model, and the last draw that it was in.
    loose_models: FxHashMap<Fingerprint, (u32, u64)>,
    changed: VecDeque<Bounds>,
    revision: u64,
    draws: u64,
    reported_bytes: u64,
}

impl Scene {
    pub fn skins(&self) -> &Skins {
        &self.models.skins
    }

    pub fn new(gpu: &Gpu) -> Self {
        Self {
            pool: Pool::new(gpu),
            models: Models::default(),
            waiting: VecDeque::new(),
            staged: Vec::new(),
            shown: IndexMap::default(),
            movable: FxHashMap::default(),
            poses: FxHashMap::default(),
            dark: FxHashSet::default(),
            swung: FxHashMap::default(),
            loose_models: FxHashMap::default(),
            changed: VecDeque::new(),
            revision: 0,
            draws: 0,
            reported_bytes: 0,
        }
    }

    /// The same scene on another device, with all that waited uploaded.
    pub fn copy_on(&self, gpu: &Gpu) -> Self {
        let mut copy =
            Self { poses: self.poses.clone(), dark: self.dark.clone(), ..Self::new(gpu) };
        self.shown().for_each(|shown| copy.show(&shown.piece));
        for staged in &self.staged {
            match staged {
                Staged::Show(shown) => copy.show(&shown.piece),
                Staged::Hide(id) => copy.hide(*id),
            }
        }
        copy.waiting.extend(self.waiting.iter().cloned());
        copy.upload(u64::MAX);
        copy
    }

    pub fn show(&mut self, piece: &Piece) {
        if !piece.is_empty() {
            self.waiting.push_back(Step::Show(piece.clone()));
        }
    }

    pub fn hide(&mut self, id: PieceId) {
        self.waiting.push_back(Step::Hide(id));
    }

    /// Ends the present group of steps, and works through the oldest until `budget` bytes are sent.
    pub fn upload(&mut self, budget: u64) {
        if !matches!(self.waiting.back(), None | Some(Step::Commit)) {
            self.waiting.push_back(Step::Commit);
        }
        let limit = self.pool.written().saturating_add(budget.max(1));
        while let Some(step) = self.waiting.pop_front() {
            match step {
                Step::Show(_) if self.pool.written() >= limit => {
                    return self.waiting.push_front(step);
                }
                Step::Show(piece) => {
                    let shown = Shown::upload(piece, &mut self.pool, &mut self.models);
                    self.staged.push(Staged::Show(Box::new(shown)));
                }
                Step::Hide(id) => self.staged.push(Staged::Hide(id)),
                Step::Commit => self.commit(),
            }
        }
    }

    fn commit(&mut self) {
        for staged in std::mem::take(&mut self.staged) {
            match staged {
                Staged::Show(shown) => self.insert(*shown),
                Staged::Hide(id) => self.remove(id),
            }
        }
    }

    fn insert(&mut self, mut shown: Shown) {
        let piece = shown.piece.clone();
        self.remove(piece.id());
        for (index, prop) in movable(&piece) {
            self.movable.insert(prop.id().clone(), (piece.id(), index));
            if let Some(&frame) = self.poses.get(prop.id()) {
                shown.pose(index, &prop.clone().with_frame(frame));
            }
        }
        self.note_change(&shown);
        self.shown.insert(piece.id(), shown);
    }

    fn remove(&mut self, id: PieceId) {
        let Some(shown) = self.shown.swap_remove(&id) else { return };
        for (_, prop) in movable(&shown.piece) {
            // The piece that replaces this one may already have taken the prop over.
            if self.movable.get(prop.id()).is_some_and(|(owner, _)| *owner == id) {
                self.movable.remove(prop.id());
            }
        }
        self.note_change(&shown);
        shown.free(&mut self.pool, &mut self.models);
    }

    fn note_change(&mut self, shown: &Shown) {
        if shown.parts.is_empty() && shown.props.iter().all(|prop| prop.indoors) {
            return;
        }
        if self.changed.len() == REMEMBERED_CHANGES {
            self.changed.pop_back();
        }
        self.changed.push_front(shown.bounds);
        self.revision += 1;
    }

    /// Counts the changes to what casts lasting shadows, which furniture does not.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether anything has changed since a revision in a place that `matters`.
    pub fn changed_since(&self, revision: u64, matters: impl FnMut(&Bounds) -> bool) -> bool {
        let count = self.revision.wrapping_sub(revision) as usize;
        count > self.changed.len() || self.changed.iter().take(count).any(matters)
    }

    pub fn pose(&mut self, id: &PropId, frame: Option<Frame>) {
        let before = match frame {
            Some(frame) => self.poses.insert(id.clone(), frame),
            None => self.poses.remove(id),
        };
        let Some(&(owner, index)) = self.movable.get(id) else { return };
        let shown = &mut self.shown[&owner];
        let prop = shown.piece.props()[index].clone();
        if before != frame && matches!(prop.motion(), Motion::Hinged(_)) {
            self.swung.insert(id.clone(), prop.reach());
        }
        shown.pose(index, &frame.into_iter().fold(prop, Prop::with_frame));
    }

    pub fn highlight(&mut self, mut colour: impl FnMut(&Piece) -> Option<u32>) {
        for shown in self.shown.values_mut() {
            shown.highlight =
                colour(&shown.piece).map_or(0, |rgb| rgb & 0xff_ffff | HIGHLIGHT_STRENGTH);
        }
    }

    /// Readies the props of one draw, and lets go of models that no draw has wanted for a while.
    pub fn place_loose(&mut self, props: &[Prop]) -> Vec<Placed> {
        self.draws += 1;
        let Self { loose_models, models, pool, draws, .. } = self;
        let place = |prop: &Prop| {
            let entry = loose_models.entry(prop.model().id());
            let (slot, used) = entry.or_insert_with(|| (models.acquire(prop.model(), pool), 0));
            *used = *draws;
            Placed::new(prop, *slot, 0)
        };
        let placed = props.iter().map(place).collect();
        for (_, (slot, _)) in
            loose_models.extract_if(|_, (_, used)| *used + LOOSE_MODEL_DRAWS < *draws)
        {
            models.release(slot, pool);
        }
        placed
    }

    pub fn shown(&self) -> impl Iterator<Item = &Shown> + Clone {
        self.shown.values()
    }

    pub fn model(&self, slot: u32) -> &[Part] {
        self.models.parts(slot)
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    /// The figures that do not depend on the view, with uploads counted since the last call.
    pub fn take_stats(&mut self) -> FrameStats {
        let before = std::mem::replace(&mut self.reported_bytes, self.pool.written());
        FrameStats {
            pieces: self.shown.len() as u32,
            uploaded_bytes: self.reported_bytes - before,
            waiting: self.waiting.iter().filter(|step| matches!(step, Step::Show(_))).count()
                as u32,
            mesh_buffers: self.pool.buffers().count() as u32,
            gpu_bytes: self.pool.buffers().map(wgpu::Buffer::size).sum(),
            ..FrameStats::default()
        }
    }
}

fn movable(piece: &Piece) -> impl Iterator<Item = (usize, &Prop)> {
    piece.props().iter().enumerate().filter(|(_, prop)| *prop.motion() != Motion::Fixed)
}
