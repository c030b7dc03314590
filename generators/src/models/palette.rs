//! The materials that models share.

use burgage_core::{Finish, Material};

pub const fn paint(colour: u32) -> Material {
    Material::new(Finish::PLAIN, colour)
}

pub const fn cloth(colour: u32) -> Material {
    Material::new(Finish::FABRIC, colour)
}

pub const fn wood(colour: u32) -> Material {
    Material::new(Finish::WOOD, colour)
}

pub const fn metal(colour: u32) -> Material {
    Material::new(Finish::METAL, colour)
}

pub const fn leaves(colour: u32) -> Material {
    Material::new(Finish::FOLIAGE, colour)
}

pub const fn glow(colour: u32) -> Material {
    Material::new(Finish::GLOW, colour)
}

pub const WHITE: Material = paint(0xf2f0ea);
pub const GREY: Material = paint(0x9a9ea3);
pub const DARK: Material = paint(0x3a3d42);
pub const BLACK: Material = paint(0x1c1e22);
pub const STEEL: Material = metal(0xb8bcc2);
pub const IRON: Material = metal(0x30363a);
pub const BRASS: Material = metal(0xc4a254);
pub const OAK: Material = wood(0xc09a68);
pub const WALNUT: Material = wood(0x74503a);
pub const LINEN: Material = cloth(0xf0ebe0);
pub const CLAY: Material = paint(0xb8684a);
pub const WICKER: Material = cloth(0xc4a470);
pub const CARDBOARD: Material = paint(0xbf9a6a);
pub const MIRROR: Material = metal(0xc8dce4);
/// The outside of a window, which turns opaque with distance and is lit at night.
pub const GLASS: Material = Material::GLASS;
pub const CLEAR_GLASS: Material = Material::GLASS.indoors();
pub const LAMP: Material = Material::new(Finish::LAMP, 0xfff0d0);

/// The colour of lamplight.
pub const WARM_LIGHT: u32 = 0xffe6c0;

/// What is in one home takes the same place in each of these, so that it goes together.
pub const TIMBERS: [Material; 4] = [OAK, WALNUT, wood(0xe0d2b8), wood(0x9a6440)];
pub const UPHOLSTERY: [Material; 6] =
    cloths([0x527a94, 0x6f8a5e, 0xb8634c, 0x8a8c90, 0xc8b898, 0x6a4c5c]);
pub const ACCENTS: [Material; 6] =
    cloths([0xe0b04c, 0xd8c8a8, 0x3f5a6e, 0xc06848, 0x4f7a6c, 0xd8b0a0]);
pub const DRAPES: [Material; 6] =
    cloths([0xd8d0c0, 0xa8b498, 0xe4d4b0, 0x8898a8, 0xb08c6c, 0xc8bcc0]);
pub const CUPBOARDS: [Material; 6] = [
    paint(0xe8e6de),
    paint(0x8aa08c),
    paint(0x4a6078),
    paint(0x55585c),
    paint(0xe0d4b4),
    paint(0xa86c58),
];

const fn cloths([a, b, c, d, e, f]: [u32; 6]) -> [Material; 6] {
    [cloth(a), cloth(b), cloth(c), cloth(d), cloth(e), cloth(f)]
}

/// Books, toys and goods.
pub const BRIGHTS: [u32; 8] =
    [0xb8483c, 0x3c6a9c, 0xe0b04c, 0x4f8a5c, 0xe8e0cc, 0x7a4a78, 0xd87c3c, 0x34424f];
