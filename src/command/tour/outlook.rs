//! Whether the world round some eyes is as detailed as it should be.

use burgage::{Change, FINAL_RADIUS, Node, NodeState, World, glam::DVec3};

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
    /// Where the eyes were, and how far they may go before an unfinished node is in range.
    eyes: Vec<DVec3>,
    clearance: f64,
}

impl Lookout {
    pub fn new(detail: f64) -> Self {
        Self { detail, eyes: Vec::new(), clearance: 0.0 }
    }

    /// The distance within which a node must be finished.
    fn range(&self, node: &Node) -> f64 {
        (VIEW_DISTANCE / 2.0).min(node.size() * self.detail / 2.0).max(FINAL_RADIUS)
    }

    pub fn apply(&mut self, change: &Change) {
        if let Change::Closed(node) = change {
            let gaps = self.eyes.iter().map(|&eye| node.bounds().distance(eye) - self.range(node));
            self.clearance = gaps.fold(self.clearance, f64::min);
        }
    }

    pub fn look(&mut self, world: &World, eyes: &[DVec3]) -> Outlook {
        let mut moves = self.eyes.iter().zip(eyes).map(|(old, new)| old.distance(*new));
        if self.eyes.len() == eyes.len() && moves.all(|metres| metres < self.clearance) {
            return Outlook::default();
        }
        let (mut outlook, mut clearance) = (Outlook::default(), MARGIN);
        // The eyes that look into each ancestor of the node at hand, one run after another.
        let (mut looking, mut ends) = (Vec::from_iter(0..eyes.len()), vec![0, eyes.len()]);
        world.visit(|node, state| {
            let (depth, bounds, range) = (node.address().depth(), node.bounds(), self.range(node));
            let waits = !matches!(state, NodeState::Shown | NodeState::Failed);
            ends.truncate(depth + 2);
            looking.truncate(ends[depth + 1]);
            for place in ends[depth]..ends[depth + 1] {
                let (eye, distance) = (looking[place], bounds.distance(eyes[looking[place]]));
                if waits {
                    outlook.unfinished_nearby |= distance < FINAL_RADIUS;
                    outlook.coarse |= distance < range;
                    clearance = clearance.min(distance - range);
                } else if distance < if outlook.coarse { FINAL_RADIUS } else { range + clearance } {
                    looking.push(eye);
                }
            }
            ends.push(looking.len());
            looking.len() > ends[depth + 1]
        });
        (self.eyes, self.clearance) = (eyes.to_vec(), clearance);
        outlook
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
