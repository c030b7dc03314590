//! Where users have changed the world. These read the log, and generate nothing.

use glam::DVec3;

use crate::{
    Address, Bounds, ChunkPos, ExactEdit, Fingerprint, LoadError, Motion, Op, Prop, Snapshot,
    Source, mix,
};

/// A line is tested every so many metres.
const STRIDE: f64 = 0.3;
/// The ground under a line lies between these depths, which allows for one drawn up a stair.
const FOOTING: [f64; 2] = [0.01, 0.35];
/// Anything lower than this is no obstacle.
const TOES: f64 = 0.05;

/// What users did to the shape of the world round a box.
#[doc(hidden)]
#[derive(Default)]
pub struct Changes {
    /// Oldest first within each chunk. Paint is left out.
    edits: Vec<ExactEdit>,
    /// The boxes of the props that were placed in the way.
    props: Vec<Bounds>,
    /// The bounds of the nodes that were removed.
    vacated: Vec<Bounds>,
    /// Equal for the same changes, within one process.
    pub version: u64,
    /// The same in any process, though two logs may share one by chance.
    pub fingerprint: Fingerprint,
}

impl Snapshot {
    /// Equal for snapshots of the same transactions, within one process.
    #[doc(hidden)]
    pub fn log_version(&self) -> u64 {
        self.overlay().version()
    }

    /// Changes with every commit, undo and revert, and is the same in any process. It is 0 at first.
    #[doc(hidden)]
    pub fn log_mark(&self) -> u64 {
        self.overlay().mark()
    }

    /// Whether users removed this very node.
    #[doc(hidden)]
    pub fn removes(&self, address: &Address) -> bool {
        self.overlay().removes(address)
    }

    /// What users changed in and near a box, which should span few regions.
    #[doc(hidden)]
    pub fn changes(&self, bounds: Bounds) -> Result<Changes, LoadError> {
        let (overlay, mut changes) = (self.overlay(), Changes::default());
        // A prop is filed under its origin, which may be in the next region.
        for key in overlay.regions_in(bounds.grown(4.0)) {
            let mut version = 0;
            for layer in overlay.layers(key).filter(|it| it.region().bounds().touches(bounds)) {
                let index = layer.region().index()?;
                let chunk = ChunkPos::containing(bounds.min);
                let near = match chunk.bounds().encloses(bounds) {
                    true => Vec::from_iter(index.edits_in(chunk)),
                    false => Vec::from_iter(index.edits()),
                };
                let shapes = near.into_iter().filter(|edit| !matches!(edit.op(), Op::Paint(_)));
                let before = changes.edits.len();
                changes.edits.extend(shapes.filter(|edit| edit.reaches(bounds)).cloned());
                if changes.edits.len() > before {
                    version = mix(version, layer.transaction.serial().0);
                    changes.note(Fingerprint::of_words([layer.id.0]));
                }
            }
            let blocks = |prop: &&Prop| {
                prop.is_in_the_way()
                    && *prop.motion() == Motion::Fixed
                    && prop.bounds().touches(bounds)
            };
            if overlay.addition(key).is_some_and(|added| added.touches(bounds)) {
                for prop in overlay.placed(key)?.iter().filter(blocks) {
                    changes.props.push(prop.bounds());
                    changes.note(prop.fingerprint());
                }
            }
            changes.version = changes.version.wrapping_add(version);
        }
        for node in overlay.vacated().filter(|node| node.touches(bounds)) {
            changes.vacated.push(node);
            changes.note(Fingerprint::of_words(node.min.to_array().map(f64::to_bits)));
        }
        changes.version = changes.version.wrapping_add(changes.fingerprint.to_bits());
        Ok(changes)
    }
}

impl Changes {
    fn note(&mut self, change: Fingerprint) {
        self.fingerprint = [self.fingerprint, change].into_iter().sum();
    }

    pub fn is_empty(&self) -> bool {
        self.edits.is_empty() && self.props.is_empty() && self.vacated.is_empty()
    }

    /// The box round those that touch a box.
    pub fn extent_in(&self, bounds: Bounds) -> Bounds {
        let edits = self.edits.iter().filter(|it| it.reaches(bounds)).map(ExactEdit::bounds);
        let others = self.props.iter().chain(&self.vacated).filter(|it| it.touches(bounds));
        edits.chain(others.copied()).fold(Bounds::EMPTY, |all, one| all.union(one))
    }

    /// Whether a node that touches a box was removed.
    pub fn vacates(&self, bounds: Bounds) -> bool {
        self.vacated.iter().any(|node| node.touches(bounds))
    }

    /// How far one gets along a line on the ground, if an edit may have taken the ground from under
    /// it or put something in the way of what is `half` as wide and this tall.
    pub fn obstruction(&self, line: &[DVec3], half: f64, height: f64) -> Option<f64> {
        if self.is_empty() {
            return None;
        }
        let mut gone = 0.0;
        for leg in line.windows(2) {
            let length = leg[0].distance(leg[1]);
            let steps = (length / STRIDE).ceil().max(1.0);
            let span = Bounds::of_points([leg[0], leg[1]]).grown(half + height);
            let shares = (0..=steps as u32).map(|step| f64::from(step) / steps);
            let mut shares = shares.take_while({
                let is_near = !self.extent_in(span).is_empty();
                move |_| is_near
            });
            if let Some(share) =
                shares.find(|&at| self.blocks(leg[0].lerp(leg[1], at), half, height))
            {
                return Some(gone + length * share);
            }
            gone += length;
        }
        None
    }

    fn blocks(&self, feet: DVec3, half: f64, height: f64) -> bool {
        let between = |low: f64, high: f64| {
            Bounds::new(feet + DVec3::new(-half, low, -half), feet + DVec3::new(half, high, half))
        };
        let (ground, body) = (between(-FOOTING[1], -FOOTING[0]), between(TOES, height));
        self.props.iter().any(|prop| prop.touches(body))
            || self.leaves(ground, false)
            || self.leaves(body, true)
    }

    /// Whether an add, or else a cut, touches a box, and no later edit has put all of that right.
    fn leaves(&self, bounds: Bounds, adds: bool) -> bool {
        let is_harm = |edit: &ExactEdit| matches!(edit.op(), Op::Add(_)) == adds;
        let mends = |edit: &ExactEdit| {
            edit.mask().is_none() && bounds.corners().into_iter().all(|at| edit.contains(at))
        };
        let mut near = self.edits.iter().rev().filter(|edit| edit.reaches(bounds));
        near.find(|edit| is_harm(edit) || mends(edit)).is_some_and(is_harm)
    }
}
