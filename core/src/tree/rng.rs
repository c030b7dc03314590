const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// Hashes a seed and a salt into a new seed.
pub const fn mix(seed: u64, salt: u64) -> u64 {
    scramble(scramble(seed.wrapping_add(GOLDEN)) ^ salt)
}

/// The SplitMix64 finaliser.
const fn scramble(mut z: u64) -> u64 {
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

/// Seeded random numbers. Worlds depend on the sequence, so it is the same in every release and on
/// every platform.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rng(u64);

impl Rng {
    /// The sequence for a seed.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A separate sequence, which leaves this one where it is.
    #[must_use]
    pub const fn fork(&self, salt: u64) -> Self {
        Self(mix(self.0, salt))
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN);
        scramble(self.0)
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A number from `low` up to `high`.
    pub fn range(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// A whole number below `count`, or 0 if that is 0.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// One of the items, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// One of the items, in proportion to its weight, unless none has any.
    pub fn pick_weighted<'a, T>(
        &mut self,
        items: &'a [T],
        weight: impl Fn(&T) -> f64,
    ) -> Option<&'a T> {
        let mut left = self.unit() * items.iter().map(&weight).sum::<f64>();
        items.iter().find(|item| {
            left -= weight(item);
            left < 0.0
        })
    }
}
