//! The colours and materials of walls and roofs, and the way that a roof runs.

use burgage_core::{Finish, Material};
use burgage_generators::survey::Ridge;
use glam::DVec2;

use super::measure;

/// Each with its usual colour.
pub(super) fn material(name: &str) -> Option<Material> {
    Some(match name {
        "brick" | "bricks" => Material::BRICK,
        "plaster" | "render" | "stucco" => Material::PLASTER,
        "stone" | "limestone" | "marble" | "masonry" | "granite" => Material::STONE,
        "sandstone" => Material::STONE.with_colour(0xc0a080),
        "concrete" | "cement_block" | "reinforced_concrete" | "gravel" => Material::CONCRETE,
        "wood" | "timber" => Material::WOOD,
        "glass" | "mirror" => Material::new(Finish::WINDOW, 0x7c98a8),
        "metal" | "steel" | "aluminium" | "metal_sheet" | "tin" | "zinc" => {
            Material::new(Finish::CLADDING, 0x8c9298)
        }
        "copper" => Material::SLATE.with_colour(0x5e8f80),
        "roof_tiles" | "tile" | "tiles" => Material::TILE,
        "slate" | "eternit" | "shingle" | "shingles" => Material::SLATE,
        "tar_paper" | "asphalt" | "bitumen" => Material::ASPHALT,
        "thatch" => Material::new(Finish::SOIL, 0xa08c5c),
        "grass" | "plants" => Material::GRASS,
        _ => return None,
    })
}

/// A number in hex is taken as it is. A name such as `red` means a paint or a tile, and no pure light.
pub(super) fn colour(text: &str) -> Option<u32> {
    let text = text.split(';').next()?.replace([' ', '_'], "");
    let [red, green, blue, _] = csscolorparser::parse(&text).ok()?.to_rgba8();
    let channels = [red, green, blue].map(f64::from);
    let is_hex = text.trim_start_matches('#').bytes().all(|byte| byte.is_ascii_hexdigit());
    let grey = channels.iter().sum::<f64>() / 3.0;
    let [red, green, blue] =
        channels.map(|it| if is_hex { it } else { 24.0 + 0.5 * it + 0.34 * grey } as u8);
    Some(u32::from_be_bytes([0, red, green, blue]))
}

/// From degrees, or from a point of the compass.
pub(super) fn direction(text: &str) -> Option<Ridge> {
    const POINTS: &str = "n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw";
    let point = POINTS.split(' ').position(|point| point.eq_ignore_ascii_case(text));
    let degrees = point.map(|point| 22.5 * point as f64).or(measure::decimal(text).ok())?;
    let (sin, cos) = libm::sincos(degrees.to_radians());
    Some(Ridge::Facing(DVec2::new(sin, -cos)))
}
