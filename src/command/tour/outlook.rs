//! Whether the world round some eyes is as detailed as it should be.

use burgage::{Bounds, Change, FINAL_RADIUS, Node, NodeState, World, glam::DVec3};

use crate::command::place::VIEW_DISTANCE;

/// Land is built up within this distance of a building.
const BUILT_UP_RADIUS: f64 = 60.0;
/// A look takes in this many metres more than it must, so that it holds while the eyes move.
const MARGIN: f64 = 3.0;

#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub unfinished_nearby: bool,
    /// A node ranked under half of the detail has not replaced its stand-in.
    pub coarse: bool,
}

impl Outlook {
    pub fn is_late(&self) -> bool {
        self.unfinished_nearby || self.coarse
    }
}

/// Walks the tree, which holds up the scheduler, only when the last walk no longer tells.
pub struct Lookout {
    detail: f64,
    /// Where the eyes were, and how far they may go before the walk must be made again.
    eyes: Vec<DVec3>,
    margin: f64,
    /// The nodes that were unfinished within that, each with its range. Some may since be finished.
    waiting: Vec<(Bounds, f64)>,
    is_current: bool,
}

impl Lookout {
    pub fn new(detail: f64) -> Self {
        Self { detail, eyes: Vec::new(), margin: 0.0, waiting: Vec::new(), is_current: false }
    }

    /// The distance within which a node must be finished.
    fn range(&self, node: &Node) -> f64 {
        (VIEW_DISTANCE / 2.0).min(node.size() * self.detail / 2.0).max(FINAL_RADIUS)
    }

    pub fn apply(&mut self, change: &Change) {
        self.is_current = false;
        if let Change::Closed(node) = change {
            let (bounds, range) = (node.bounds(), self.range(node));
            let is_near = self.eyes.iter().any(|&eye| bounds.distance(eye) < range + self.margin);
            self.waiting.extend(is_near.then_some((bounds, range)));
        }
    }

    /// Later looks are likely to be from up to `spread` metres away.
    pub fn look(&mut self, world: &World, eyes: &[DVec3], spread: f64) -> Outlook {
        let mut moves = self.eyes.iter().zip(eyes).map(|(old, new)| old.distance(*new));
        if self.eyes.len() == eyes.len() && moves.all(|metres| metres < self.margin) {
            let outlook = self.judge(eyes);
            if self.is_current || !outlook.is_late() {
                return outlook;
            }
        }
        self.walk(world, eyes, spread.max(MARGIN));
        self.judge(eyes)
    }

    fn judge(&self, eyes: &[DVec3]) -> Outlook {
        let mut outlook = Outlook::default();
        for (bounds, range) in &self.waiting {
            let distance = eyes.iter().map(|&eye| bounds.distance(eye)).fold(f64::MAX, f64::min);
            outlook.unfinished_nearby |= distance < FINAL_RADIUS;
            outlook.coarse |= distance < *range;
        }
        outlook
    }

    fn walk(&mut self, world: &World, eyes: &[DVec3], margin: f64) {
        let mut waiting = Vec::new();
        // The eyes that look into each ancestor of the node at hand, one run after another.
        let (mut looking, mut ends) = (Vec::from_iter(0..eyes.len()), vec![0, eyes.len()]);
        world.visit(|node, state| {
            let (depth, bounds, range) = (node.address().depth(), node.bounds(), self.range(node));
            ends.truncate(depth + 2);
            looking.truncate(ends[depth + 1]);
            for place in ends[depth]..ends[depth + 1] {
                let eye = looking[place];
                looking.extend((bounds.distance(eyes[eye]) < range + margin).then_some(eye));
            }
            ends.push(looking.len());
            let is_near = looking.len() > ends[depth + 1];
            let waits = !matches!(state, NodeState::Shown | NodeState::Failed);
            waiting.extend((is_near && waits).then_some((bounds, range)));
            is_near && !waits
        });
        (self.eyes, self.margin, self.waiting, self.is_current) =
            (eyes.to_vec(), margin, waiting, true);
    }
}

pub fn is_built_up(world: &World, eye: DVec3) -> bool {
    let mut found = false;
    world.visit(|node, _| {
        let is_near = node.bounds().distance(eye) < BUILT_UP_RADIUS;
        found |= is_near && node.kind() == "building";
        is_near && !found
    });
    found
}
