//! The octree. Each cell keeps its brightest stars and shares the rest among its octants.

use burgage_core::{Bounds, Rng, mix};
use glam::{DVec2, DVec3};

use super::{Galaxy, StarId};

pub(super) const LEVELS: u32 = 16;
pub(super) const FEWEST_STARS: u64 = 100;
const MOST_STARS: u64 = 500;

/// An octant's share is estimated from this many columns along each side.
const SAMPLES: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Octant {
    /// A 1, then three bits for the octant taken at each level.
    pub path: u64,
    /// Its least corner, in diameters from the galaxy's middle.
    pub min: DVec3,
    /// Its own stars and all those below it.
    pub stars_in_all: u64,
}

impl Octant {
    pub fn root(galaxy: &Galaxy) -> Self {
        Self { path: 1, min: DVec3::splat(-0.5), stars_in_all: galaxy.stars }
    }

    pub fn level(&self) -> u32 {
        self.path.ilog2() / 3
    }

    /// Its side, in diameters.
    pub fn side(&self) -> f64 {
        1.0 / f64::from(1 << self.level())
    }

    pub fn bounds(&self, galaxy: &Galaxy) -> Bounds {
        Bounds::new(self.min * galaxy.width(), (self.min + self.side()) * galaxy.width())
    }

    /// How many stars it holds itself: more where the galaxy is denser than is usual for its level.
    pub fn own_stars(&self, galaxy: &Galaxy) -> u64 {
        if self.stars_in_all <= MOST_STARS || self.level() == LEVELS - 1 {
            return self.stars_in_all.min(MOST_STARS);
        }
        let even_share = galaxy.stars as f64 * self.side() * self.side() / 2.0;
        let jitter = Rng::new(mix(galaxy.seed, self.path)).range(0.9, 1.1);
        let wanted = (300.0 * jitter * (self.stars_in_all as f64 / even_share).sqrt()) as u64;
        wanted.clamp(FEWEST_STARS, MOST_STARS.min(self.stars_in_all - FEWEST_STARS))
    }

    pub fn star_ids(&self, galaxy: &Galaxy) -> impl Iterator<Item = StarId> + use<> {
        let path = self.path;
        (0..self.own_stars(galaxy)).map(move |index| StarId::new(path, index))
    }

    /// The octants that have stars. One whose share would be under a hundred gives it to the others.
    pub fn children(&self, galaxy: &Galaxy) -> Vec<Self> {
        let left = self.stars_in_all - self.own_stars(galaxy);
        if left == 0 || self.level() == LEVELS - 1 {
            return Vec::new();
        }
        let mut octants: Vec<_> = (0..8).map(|octant| self.octant(galaxy, octant)).collect();
        octants.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut total: f64 = octants.iter().map(|(_, weight)| weight).sum();
        while let [_, .., (_, least)] = octants[..]
            && left as f64 * least <= FEWEST_STARS as f64 * total
        {
            total -= least;
            octants.pop();
        }
        let mut unshared = left;
        for (child, weight) in &mut octants[1..] {
            child.stars_in_all = (left as f64 * *weight / total) as u64;
            unshared -= child.stars_in_all;
        }
        octants[0].0.stars_in_all = unshared;
        octants.sort_by_key(|(child, _)| child.path);
        octants.into_iter().map(|(child, _)| child).collect()
    }

    /// One octant, as yet with no stars, and its weight.
    fn octant(&self, galaxy: &Galaxy, octant: u64) -> (Self, f64) {
        let side = self.side() / 2.0;
        let min = self.min
            + DVec3::from_array([1, 2, 4].map(|bit| if octant & bit == 0 { 0.0 } else { side }));
        // The bulge is small beside the first cells, and a coarse grid would miss it.
        let samples = if self.level() < 3 { 4 * SAMPLES } else { SAMPLES };
        let column = |index: u32| {
            let place = (DVec2::new(f64::from(index % samples), f64::from(index / samples)) + 0.5)
                / f64::from(samples);
            galaxy.density.between(DVec2::new(min.x, min.z) + place * side, min.y, min.y + side)
        };
        let path = self.path << 3 | octant;
        // Without some unevenness, the same octant of every small cell would be the one left out.
        let unevenness = Rng::new(mix(!galaxy.seed, path)).range(0.95, 1.05);
        (
            Self { path, min, stars_in_all: 0 },
            (0..samples * samples).map(column).sum::<f64>() * unevenness,
        )
    }
}
