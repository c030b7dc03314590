use burgage_core::Rng;

use crate::models::TASTES;

/// The people of one home or workplace. All their rooms agree.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Household {
    seed: u64,
    /// Which timbers, fabrics and forms they like.
    pub taste: usize,
    /// From 0, where things lie anyhow, to 1, where few are out and all are straight.
    pub tidiness: f64,
}

impl Household {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed).fork(7);
        Self { seed, taste: rng.below(TASTES), tidiness: rng.unit() }
    }

    /// Their favourite among some choices, which is the same in every room.
    pub fn favourite(&self, choices: usize) -> usize {
        Rng::new(self.seed).fork(choices as u64).below(choices)
    }
}
