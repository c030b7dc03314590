use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

/// A simulation that can be run ahead to learn what it will need, and then put back.
pub trait Predictable {
    /// All that running ahead can change.
    type Saved;
    /// Something to load, such as a [`CellPos`](crate::CellPos).
    type Need: Ord;

    /// Copies the state.
    fn save(&self) -> Self::Saved;

    /// Advances one frame without waiting for anything, and adds what that frame needs.
    fn run_ahead(&mut self, needs: &mut Vec<Self::Need>);

    /// Returns exactly to a saved state.
    fn restore(&mut self, saved: Self::Saved);
}

/// What a simulation will need, from [`predict`].
#[derive(Clone, Debug)]
pub struct Forecast<Need> {
    needs: Vec<(Need, u32)>,
    frames: u32,
}

impl<Need> Forecast<Need> {
    /// Each need once, with the first frame that has it, counted from 0: nearest frames first.
    pub fn needs(&self) -> &[(Need, u32)] {
        &self.needs
    }

    /// How many frames were run within the budget.
    pub fn frames(&self) -> u32 {
        self.frames
    }
}

/// Runs a simulation ahead by up to `frames`, notes what it needs, and restores it.
///
/// It runs at least one frame, and starts no other once `budget` is spent.
pub fn predict<S: Predictable>(
    simulation: &mut S,
    frames: u32,
    budget: Duration,
) -> Forecast<S::Need> {
    let (started, saved) = (Instant::now(), simulation.save());
    let (mut first, mut needs, mut frame) = (BTreeMap::new(), Vec::new(), 0);
    while frame < frames && (frame == 0 || started.elapsed() < budget) {
        simulation.run_ahead(&mut needs);
        for need in needs.drain(..) {
            first.entry(need).or_insert(frame);
        }
        frame += 1;
    }
    simulation.restore(saved);
    let mut needs: Vec<_> = first.into_iter().collect();
    needs.sort_by_key(|&(_, frame)| frame);
    Forecast { needs, frames: frame }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Heads down a line of cells, one every two frames.
    struct Train(i32);

    impl Predictable for Train {
        type Saved = i32;
        type Need = i32;

        fn save(&self) -> i32 {
            self.0
        }

        fn run_ahead(&mut self, needs: &mut Vec<i32>) {
            self.0 -= 1;
            needs.push(self.0 / 2);
        }

        fn restore(&mut self, saved: i32) {
            self.0 = saved;
        }
    }

    #[test]
    fn nearer_frames_come_first_and_the_state_is_put_back() {
        let mut train = Train(20);
        assert_eq!(predict(&mut train, 6, Duration::MAX).needs(), [(9, 0), (8, 2), (7, 4)]);
        assert_eq!(predict(&mut train, 6, Duration::ZERO).frames(), 1);
        assert_eq!(train.0, 20);
    }
}
