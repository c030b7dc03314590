use std::fmt;

use crate::texture::{linear_from_srgb, srgb_from_linear};

/// The pattern and sheen of a surface, apart from its colour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Finish(u8);

/// Declares the finishes. Their numbers are stored in saves, so new ones go at the end.
macro_rules! finishes {
    ($($(#[$doc:meta])* $constant:ident = $index:literal, $name:literal;)*) => {
        impl Finish {
            $($(#[$doc])* pub const $constant: Self = Self($index);)*
            const NAMES: &[&str] = &[$($name),*];
        }
    };
}

finishes! {
    /// Flat colour.
    PLAIN = 0, "plain";
    /// Courses of brick.
    BRICK = 1, "brick";
    /// Render or painted plaster.
    PLASTER = 2, "plaster";
    /// Dressed stone blocks.
    STONE = 3, "stone";
    /// Cast concrete.
    CONCRETE = 4, "concrete";
    /// Clay roof tiles.
    TILE = 5, "tile";
    /// Roof slates.
    SLATE = 6, "slate";
    /// Square floor and wall tiles.
    CERAMIC = 7, "ceramic";
    /// Boards.
    WOOD = 8, "wood";
    /// A road's surface.
    ASPHALT = 9, "asphalt";
    /// Flagstones.
    PAVING = 10, "paving";
    /// Setts.
    COBBLE = 11, "cobble";
    /// See-through glass.
    GLASS = 12, "glass";
    /// Open water.
    WATER = 13, "water";
    /// Smooth metal.
    METAL = 14, "metal";
    /// Ribbed sheet metal.
    CLADDING = 15, "cladding";
    /// Turf.
    GRASS = 16, "grass";
    /// Bare earth.
    SOIL = 17, "soil";
    /// Natural rock.
    ROCK = 18, "rock";
    /// A dense mass of leaves.
    FOLIAGE = 19, "foliage";
    /// Cloth and carpet.
    FABRIC = 20, "fabric";
    /// Glows after dark, and wherever a room needs its lamps.
    LAMP = 21, "lamp";
    /// Shines by its own light at all hours.
    GLOW = 22, "glow";
    /// Opaque glass that stands for a window seen from afar; some are lit after dark.
    WINDOW = 23, "window";
    /// A far wall with its windows drawn on. Texture coordinates count bays and storeys.
    FACADE = 24, "facade";
    /// A far wall of glass and mullions. Texture coordinates count bays and storeys.
    CURTAIN_WALL = 25, "curtain-wall";
    /// A point of light. Its four corners share one position, and their texture coordinates are
    /// plus and minus its radius.
    STAR = 26, "star";
    /// A faint round glow, given as a [`STAR`](Self::STAR) is, which fades as one nears it.
    HAZE = 27, "haze";
    /// A spray of leaves with gaps between them, which fills texture coordinates from 0 to 1.
    LEAVES = 28, "leaves";
    /// A conifer's branch, given as [`LEAVES`](Self::LEAVES) are. It grows along v.
    NEEDLES = 29, "needles";
    /// A tree's bark.
    BARK = 30, "bark";
}

impl Finish {
    /// Every finish, in order of [`index`](Self::index).
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..Self::NAMES.len() as u8).map(Self)
    }

    /// The finish with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|finish| finish.name().eq_ignore_ascii_case(name))
    }

    /// Its name in files.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self.0 as usize]
    }

    /// Its place in [`all`](Self::all), which never changes.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Debug for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A finish in a colour.
///
/// A material describes itself in 32 bits, so there is no table to register one's own in, and it
/// means the same in every world, thread and file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Material(u32);

const INDOORS: u32 = 1 << 31;

/// Declares the materials that files can name.
macro_rules! materials {
    ($($constant:ident = $colour:literal, $name:literal;)*) => {
        impl Material {
            $(
                #[doc = concat!("`", $name, "`, in its usual colour.")]
                pub const $constant: Self = Self::new(Finish::$constant, $colour);
            )*
            /// The built-in materials, with their names in files.
            pub const NAMED: &[(&str, Self)] = &[$(($name, Self::$constant)),*];
        }
    };
}

materials! {
    CONCRETE = 0xa9a7a1, "concrete";
    BRICK = 0xa4553c, "brick";
    PLASTER = 0xe6dcc8, "plaster";
    STONE = 0xbdb29c, "stone";
    TILE = 0xb05a3a, "tile";
    SLATE = 0x565c66, "slate";
    WOOD = 0xa67c52, "wood";
    ASPHALT = 0x4c4e52, "asphalt";
    PAVING = 0xaaa69e, "paving";
    GLASS = 0xa8c8d8, "glass";
    WATER = 0x3a6a84, "water";
    METAL = 0x8c9096, "metal";
    GRASS = 0x6a9148, "grass";
    SOIL = 0x765a3e, "soil";
    ROCK = 0x86827c, "rock";
}

impl Material {
    /// A finish in an sRGB colour, written `0xRRGGBB`.
    pub const fn new(finish: Finish, colour: u32) -> Self {
        Self((finish.0 as u32) << 24 | colour & 0xff_ffff)
    }

    /// The built-in material with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let (_, material) =
            Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(*material)
    }

    /// The same, lit as the inside of a room and not by the sky.
    #[must_use]
    pub const fn indoors(self) -> Self {
        Self(self.0 | INDOORS)
    }

    /// The same finish in another colour.
    #[must_use]
    pub const fn with_colour(self, colour: u32) -> Self {
        Self(self.0 & !0xff_ffff | colour & 0xff_ffff)
    }

    /// The same, with its colour multiplied in linear light by an sRGB colour.
    #[must_use]
    pub fn tinted(self, tint: u32) -> Self {
        if tint == 0xff_ffff {
            return self;
        }
        let [own, tint] = [self.colour(), tint].map(|it| it.to_be_bytes().map(linear_from_srgb));
        let levels = std::array::from_fn(|channel| srgb_from_linear(own[channel] * tint[channel]));
        self.with_colour(u32::from_be_bytes(levels))
    }

    /// Whether it is lit as the inside of a room.
    pub const fn is_indoors(self) -> bool {
        self.0 & INDOORS != 0
    }

    /// Its pattern and sheen.
    pub const fn finish(self) -> Finish {
        Finish((self.0 >> 24) as u8 & 0x7f)
    }

    /// Its sRGB colour, as `0xRRGGBB`.
    pub const fn colour(self) -> u32 {
        self.0 & 0xff_ffff
    }

    /// Bits 0 to 23 are the colour, 24 to 30 the finish's index, and 31 is set indoors.
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The inverse of [`to_bits`](Self::to_bits), if the finish is a known one.
    pub fn from_bits(bits: u32) -> Option<Self> {
        (Self(bits).finish().index() < Finish::NAMES.len()).then_some(Self(bits))
    }
}

impl fmt::Debug for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = if self.is_indoors() { " indoors" } else { "" };
        write!(f, "{:?} #{:06x}{place}", self.finish(), self.colour())
    }
}
