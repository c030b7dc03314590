use burgage_core::{Bounds, Rng, WORLD_LIMIT, mix};
use glam::DVec2;

use crate::polygon::Rect;

/// Points strewn over the ground plan, one in each square cell of an endless grid.
///
/// A point depends on the seed, the salt and its cell alone. So nodes may ask in any order, and
/// of two areas that share a border exactly one gets a point that lies on it.
///
/// ```
/// # use burgage_core::{Bounds, glam::DVec3};
/// # use burgage_generators::Scatter;
/// let reeds = Scatter::new(7, "reeds", 2.0);
/// let pond = Bounds::new(DVec3::ZERO, DVec3::new(20.0, 1.0, 20.0));
/// assert_eq!(reeds.within(pond).count(), 100);
/// for (place, mut rng) in reeds.within(pond) {
///     let height = rng.range(1.0, 2.0);
///     # assert!(height >= 1.0 && place.x < 20.0);
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Scatter {
    seed: u64,
    spacing: f64,
    jitter: f64,
}

impl Scatter {
    /// Cells of side `spacing`, which counts as at least a centimetre. Give each kind of thing its
    /// own salt.
    pub fn new(seed: u64, salt: &str, spacing: f64) -> Self {
        let seed = salt.bytes().fold(seed, |seed, byte| mix(seed, byte.into()));
        Self { seed, spacing: spacing.max(0.01), jitter: 0.8 }
    }

    /// Sets the share of its cell over which a point may stray, from 0 to 1; 0.8 by default.
    /// Points are at least `(1 - jitter) × spacing` apart.
    #[must_use]
    pub fn with_jitter(self, jitter: f64) -> Self {
        Self { jitter: if jitter > 0.0 { jitter.min(1.0) } else { 0.0 }, ..self }
    }

    /// The `(x, z)` points under `bounds`, each with random numbers of its own. The least x and z
    /// count as inside and the greatest do not. What lies outside the world holds none.
    pub fn within(self, bounds: Bounds) -> impl Iterator<Item = (DVec2, Rng)> {
        let inside = bounds.intersection(Bounds::around(glam::DVec3::ZERO, WORLD_LIMIT));
        let usable = bounds.min.cmple(bounds.max).all() && !inside.is_empty();
        usable.then(|| self.over(Rect::under(inside))).into_iter().flatten()
    }

    pub(crate) fn over(self, area: Rect) -> impl Iterator<Item = (DVec2, Rng)> {
        let [low, high] = [area.min, area.max].map(|p| (p / self.spacing).floor().as_i64vec2());
        (low.y..=high.y)
            .flat_map(move |z| {
                let row = mix(self.seed, z as u64);
                (low.x..=high.x).map(move |x| {
                    let mut rng = Rng::new(mix(row, x as u64));
                    let stray = (DVec2::new(rng.unit(), rng.unit()) - 0.5) * self.jitter;
                    ((DVec2::new(x as f64, z as f64) + 0.5 + stray) * self.spacing, rng)
                })
            })
            .filter(move |(point, _)| area.owns(*point))
    }
}
