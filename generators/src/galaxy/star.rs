use std::{fmt, str::FromStr};

use burgage_core::{Rng, mix};
use glam::DVec3;

use super::{Galaxy, cell::Octant};

const INDEX_BITS: u32 = 9;

/// A star's place in the tree, which is also its seed. As text it is `star-` and hex digits.
///
/// The low 9 bits are its number in its node. Above them are three bits for each octant on the way
/// from the root, and a leading 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StarId(pub u64);

/// Text that is not a [`StarId`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a star's id, which is `star-` and up to 16 hex digits")]
pub struct StarIdError(String);

impl StarId {
    pub(super) fn new(path: u64, index: u64) -> Self {
        Self(path << INDEX_BITS | index)
    }

    pub(super) fn path(self) -> u64 {
        self.0 >> INDEX_BITS
    }

    pub(super) fn index(self) -> u64 {
        self.0 & ((1 << INDEX_BITS) - 1)
    }
}

impl fmt::Display for StarId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "star-{:x}", self.0)
    }
}

impl FromStr for StarId {
    type Err = StarIdError;

    fn from_str(text: &str) -> Result<Self, StarIdError> {
        let lower = text.trim().to_ascii_lowercase();
        let bits =
            lower.strip_prefix("star-").and_then(|digits| u64::from_str_radix(digits, 16).ok());
        bits.map(Self).ok_or_else(|| StarIdError(text.chars().take(40).collect()))
    }
}

/// Each spectral class, hottest first: its letter, the least luminosity of its dwarfs, and its colour.
const CLASSES: [(char, f64, u32); 7] = [
    ('O', 30_000.0, 0x9bb0ff),
    ('B', 25.0, 0xb4c6ff),
    ('A', 5.0, 0xdde4ff),
    ('F', 1.5, 0xfaf8ff),
    ('G', 0.6, 0xfff2dc),
    ('K', 0.08, 0xffd2a1),
    ('M', 0.0, 0xffad78),
];

/// A star. All of it follows from the galaxy's seed and its id.
#[derive(Clone, Debug, PartialEq)]
pub struct Star {
    id: StarId,
    position: DVec3,
    luminosity: f64,
    /// Its place in `CLASSES`.
    class: usize,
    is_giant: bool,
    rng: Rng,
}

/// What a planet is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlanetKind {
    /// Bare rock.
    Rock,
    /// Rock with liquid water.
    Ocean,
    /// A giant of gas.
    Gas,
    /// Frozen through.
    Ice,
}

/// A planet of a [`Star`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Planet {
    /// Its star's name and a letter, from `b` outwards.
    pub name: String,
    /// What it is made of.
    pub kind: PlanetKind,
    /// The radius of its orbit, in astronomical units.
    pub orbit: f64,
    /// Its radius, in Earth's.
    pub radius: f64,
    /// How many moons it has.
    pub moons: u32,
}

impl Star {
    pub(super) fn new(galaxy: &Galaxy, cell: &Octant, id: StarId) -> Self {
        let mut rng = Rng::new(mix(mix(galaxy.seed, id.path()), id.index()));
        let position = galaxy.density.sample(cell.min, cell.side(), &mut rng) * galaxy.width();
        // A quarter of the light at each level, since its stars are seen from half as far.
        let luminosity = 4e6 * libm::exp2(-2.0 * (f64::from(cell.level()) + rng.unit()));
        let is_giant = luminosity > 25.0 && rng.chance(0.45);
        let as_dwarf = CLASSES.iter().take_while(|(_, least, _)| luminosity < *least).count();
        let class = if is_giant { 2 + rng.below(5) } else { as_dwarf };
        Self { id, position, luminosity, class, is_giant, rng }
    }

    /// What finds it again.
    pub fn id(&self) -> StarId {
        self.id
    }

    /// Where it is, in the world's units.
    pub fn position(&self) -> DVec3 {
        self.position
    }

    /// Its light, in Suns.
    pub fn luminosity(&self) -> f64 {
        self.luminosity
    }

    /// Its sRGB colour, as `0xRRGGBB`.
    pub fn colour(&self) -> u32 {
        CLASSES[self.class].2
    }

    /// Its spectral class, such as `G2 V`.
    pub fn class(&self) -> String {
        let size = match self.is_giant {
            true if self.luminosity > 10_000.0 => "I",
            true => "III",
            false => "V",
        };
        format!("{}{} {size}", CLASSES[self.class].0, self.rng.fork(0).below(10))
    }

    /// A name that can be said. Two stars may share one.
    pub fn name(&self) -> String {
        const BEGINNINGS: [&str; 16] = [
            "Al", "Be", "Ca", "Del", "Er", "Fo", "Ha", "Iz", "Ko", "Lu", "Mi", "Na", "Or", "Ra",
            "Sa", "Ve",
        ];
        const MIDDLES: [&str; 16] = [
            "ba", "de", "fi", "ga", "ke", "la", "ma", "ni", "pho", "qui", "re", "sha", "ta", "vo",
            "xe", "zu",
        ];
        const ENDINGS: [&str; 8] = ["n", "r", "s", "th", "x", "l", "ris", "nth"];
        let mut rng = self.rng.fork(1);
        let mut name = String::from(BEGINNINGS[rng.below(16)]);
        (0..=rng.below(2)).for_each(|_| name += MIDDLES[rng.below(16)]);
        name += ENDINGS[rng.below(8)];
        // Only the brightest go without a catalogue number.
        if self.luminosity < 1e4 { format!("{name} {}", 1 + rng.below(9999)) } else { name }
    }

    /// Its planets, nearest first.
    pub fn planets(&self) -> Vec<Planet> {
        let (mut rng, name) = (self.rng.fork(2), self.name());
        // Where a planet gets as much light as Earth does.
        let temperate = self.luminosity.sqrt();
        let mut orbit = temperate * rng.range(0.1, 0.4);
        let count = rng.below(if self.luminosity > 1e3 { 3 } else { 10 });
        let planet = |letter| {
            orbit *= rng.range(1.4, 2.1);
            let kind = match orbit / temperate {
                0.85..1.6 if rng.chance(0.5) => PlanetKind::Ocean,
                ..3.0 => PlanetKind::Rock,
                _ if rng.chance(0.6) => PlanetKind::Gas,
                _ => PlanetKind::Ice,
            };
            let radius =
                if kind == PlanetKind::Gas { rng.range(3.5, 12.0) } else { rng.range(0.3, 1.9) };
            let moons = (radius * radius * rng.unit() * 0.7) as u32;
            Planet { name: format!("{name} {letter}"), kind, orbit, radius, moons }
        };
        ('b'..).take(count).map(planet).collect()
    }
}
