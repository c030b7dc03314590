use super::{
    noise::{COARSE, FINE, MEDIUM, lerp, random},
    plants,
};
use crate::{Finish, Texture};

pub(super) const SIDE: f32 = Texture::SIDE as f32;

/// One texel before it is scaled to the common brightness.
pub(super) struct Texel {
    /// Relative brightness, about 1.
    pub shade: f32,
    /// How much redder and less blue it is, about 0.
    pub warmth: f32,
    /// How far it stands out, in the recipe's `depth`.
    pub height: f32,
    /// How much rougher it is than its finish.
    pub dullness: f32,
    /// Whether it is part of a window pane, or of a gap that is seen through.
    pub pane: bool,
    pub gap: bool,
}

/// Paints the texel in a column and a row. Rows climb, as the v coordinate does.
pub(super) type Pattern = fn(usize, usize) -> Texel;

/// How a finish looks.
pub(super) struct Recipe {
    pub pattern: Option<Pattern>,
    /// The side of the tile in texture coordinates.
    pub size: f64,
    pub roughness: f32,
    pub metalness: f32,
    /// The depth of its relief, in millimetres.
    pub depth: f32,
}

pub(super) fn recipe(finish: Finish) -> Recipe {
    let (pattern, size, roughness, depth): (Option<Pattern>, _, _, _) = match finish {
        Finish::BRICK => (Some(brick), 2.0, 0.9, 7.0),
        Finish::PLASTER => (Some(|x, y| mottled(x, y, [0.025, 0.012, 0.015])), 4.0, 0.9, 0.0),
        Finish::STONE => (Some(stone), 4.0, 0.85, 14.0),
        Finish::CONCRETE => (Some(concrete), 4.0, 0.85, 7.0),
        Finish::TILE => (Some(roof_tile), 2.0, 0.7, 30.0),
        Finish::SLATE => (Some(slate), 2.0, 0.5, 9.0),
        Finish::CERAMIC => (Some(ceramic), 2.0, 0.22, 2.5),
        Finish::WOOD => (Some(boards), 2.0, 0.4, 1.5),
        Finish::ASPHALT => (Some(|x, y| mottled(x, y, [0.05, 0.04, 0.12])), 4.0, 0.8, 14.0),
        Finish::PAVING => (Some(paving), 4.0, 0.8, 9.0),
        Finish::COBBLE => (Some(setts), 2.0, 0.55, 18.0),
        Finish::WATER => (Some(|x, y| mottled(x, y, [0.14, 0.03, 0.0])), 8.0, 0.08, 0.0),
        Finish::CLADDING => (Some(ribs), 2.0, 0.5, 25.0),
        Finish::GRASS => (Some(grass), 4.0, 1.0, 0.0),
        Finish::SOIL => (Some(|x, y| mottled(x, y, [0.08, 0.12, 0.12])), 4.0, 1.0, 45.0),
        Finish::ROCK => (Some(rock), 8.0, 0.9, 160.0),
        Finish::FOLIAGE => (Some(plants::foliage), 2.0, 0.8, 14.0),
        Finish::LEAVES => (Some(plants::leaves), 1.0, 0.6, 0.0),
        Finish::NEEDLES => (Some(plants::needles), 1.0, 0.8, 0.0),
        Finish::BARK => (Some(plants::bark), 1.0, 0.95, 14.0),
        Finish::FABRIC => (Some(|x, y| mottled(x, y, [0.015, 0.025, 0.08])), 1.0, 1.0, 0.0),
        Finish::FACADE => (Some(facade), 1.0, 0.9, 0.0),
        Finish::CURTAIN_WALL => (Some(curtain_wall), 1.0, 0.25, 0.0),
        Finish::GLASS | Finish::WINDOW => (None, 1.0, 0.08, 0.0),
        Finish::METAL => (None, 1.0, 0.35, 0.0),
        _ => (None, 1.0, 0.55, 0.0),
    };
    let metalness = match finish {
        Finish::METAL => 0.6,
        Finish::CLADDING => 0.3,
        _ => 0.0,
    };
    Recipe { pattern, size, roughness, metalness, depth }
}

/// What is paler stands out.
pub(super) fn shaded(shade: f32, warmth: f32) -> Texel {
    Texel { shade, warmth, height: shade, dullness: 0.0, pane: false, gap: false }
}

/// Noise alone, with these weights of blotches, lumps and grain.
fn mottled(x: usize, y: usize, [coarse, medium, fine]: [f32; 3]) -> Texel {
    shaded(1.0 + coarse * COARSE.at(x, y) + medium * MEDIUM.at(x, y) + fine * FINE.at(x, y), 0.0)
}

/// Where a texel lies in courses of bricks, slabs or boards.
struct Unit {
    /// Tells this unit from the others in the tile.
    number: usize,
    /// From 0 to 1 across the unit and up it.
    across: f32,
    up: f32,
    /// Texels to the nearest upright joint and to the nearest level one.
    to_end: f32,
    to_bed: f32,
}

impl Unit {
    /// Each course is moved along by `stagger` units, which must come round whole over the tile.
    fn at(x: usize, y: usize, columns: usize, rows: usize, stagger: f32) -> Self {
        let v = (y as f32 + 0.5) / SIDE * rows as f32;
        let row = v as usize;
        let u = (x as f32 + 0.5) / SIDE * columns as f32 + row as f32 * stagger;
        let column = u as usize;
        let (across, up) = (u - column as f32, v - row as f32);
        Self {
            number: row * columns + column % columns,
            across,
            up,
            to_end: across.min(1.0 - across) * SIDE / columns as f32,
            to_bed: up.min(1.0 - up) * SIDE / rows as f32,
        }
    }

    /// 0 in a joint of this many texels and 1 on the face, with a soft edge.
    fn face(&self, joint: f32) -> f32 {
        (self.to_end.min(self.to_bed) - joint * 0.5 + 0.5).clamp(0.0, 1.0)
    }

    /// The unit in a shade and warmth of its own, between dull, sunken joints of the shade `mortar`.
    fn laid(&self, surface: f32, variety: f32, joint: f32, mortar: f32) -> Texel {
        let (face, shade) = (self.face(joint), surface + variety * random(self.number, 1));
        // Each lies a little askew, and so catches the light in its own way.
        let tilt = random(self.number, 3) * self.across + random(self.number, 4) * self.up;
        Texel {
            height: face * (2.0 * surface - 1.2 + 2.0 * variety * tilt),
            dullness: lerp(0.5, 0.6 * variety * random(self.number, 5), face),
            ..shaded(lerp(mortar, shade, face), face * variety * 0.3 * random(self.number, 2))
        }
    }
}

fn brick(x: usize, y: usize) -> Texel {
    Unit::at(x, y, 8, 24, 0.5).laid(mottled(x, y, [0.04, 0.04, 0.05]).shade, 0.16, 1.5, 0.6)
}

fn stone(x: usize, y: usize) -> Texel {
    Unit::at(x, y, 5, 10, 0.5).laid(mottled(x, y, [0.03, 0.035, 0.03]).shade, 0.08, 1.2, 0.66)
}

fn concrete(x: usize, y: usize) -> Texel {
    Unit::at(x, y, 2, 2, 0.0).laid(mottled(x, y, [0.05, 0.025, 0.03]).shade, 0.02, 1.0, 0.82)
}

fn paving(x: usize, y: usize) -> Texel {
    Unit::at(x, y, 6, 8, 0.5).laid(mottled(x, y, [0.03, 0.02, 0.035]).shade, 0.06, 1.1, 0.66)
}

fn ceramic(x: usize, y: usize) -> Texel {
    Unit::at(x, y, 8, 8, 0.0).laid(1.0, 0.025, 1.4, 0.66)
}

fn setts(x: usize, y: usize) -> Texel {
    let unit = Unit::at(x, y, 9, 12, 0.5);
    let crown = (unit.to_end / 6.0).min(1.0) * (unit.to_bed / 6.0).min(1.0);
    unit.laid(0.76 + 0.24 * crown + 0.05 * MEDIUM.at(x, y), 0.13, 1.8, 0.5)
}

/// Each course lies in the shadow of the one above.
fn lapped(unit: &Unit) -> f32 {
    1.0 - 0.45 * ((unit.up - 0.72) / 0.28).max(0.0)
}

fn roof_tile(x: usize, y: usize) -> Texel {
    let unit = Unit::at(x, y, 8, 6, 0.0);
    let roll = 0.7 + 1.3 * unit.across * (1.0 - unit.across);
    unit.laid(roll * lapped(&unit) + 0.04 * MEDIUM.at(x, y), 0.1, 0.6, 0.55)
}

fn slate(x: usize, y: usize) -> Texel {
    let unit = Unit::at(x, y, 7, 10, 0.5);
    unit.laid(lapped(&unit) + 0.04 * MEDIUM.at(x, y), 0.12, 1.0, 0.55)
}

fn boards(x: usize, y: usize) -> Texel {
    let unit = Unit::at(x, y, 1, 16, 0.375);
    let grain = COARSE.at(x + unit.number * 37, y * 16);
    unit.laid(1.0 + 0.08 * grain, 0.09, 0.7, 0.6)
}

fn ribs(x: usize, y: usize) -> Texel {
    let profile = [1.0, 1.0, 1.0, 1.0, 1.12, 1.05, 0.7, 0.85];
    shaded(profile[x / 4 % profile.len()] + 0.02 * COARSE.at(x, y), 0.0)
}

fn grass(x: usize, y: usize) -> Texel {
    Texel { warmth: 0.07 * MEDIUM.at(y, x), ..mottled(x, y, [0.04, 0.09, 0.15]) }
}

fn rock(x: usize, y: usize) -> Texel {
    let crack = (COARSE.at(x, y * 2).abs() * 12.0).min(1.0);
    shaded(mottled(x, y, [0.1, 0.09, 0.05]).shade * lerp(0.78, 1.0, crack), 0.03 * COARSE.at(y, x))
}

fn within(texel: usize, low: f32, high: f32) -> bool {
    (low..high).contains(&((texel as f32 + 0.5) / SIDE))
}

/// One bay of one storey: a two-light window in a pale surround.
fn facade(x: usize, y: usize) -> Texel {
    let surround = within(x, 0.27, 0.73) && within(y, 0.25, 0.8);
    let pane = within(x, 0.3, 0.7) && within(y, 0.29, 0.77) && !within(x, 0.49, 0.51);
    Texel { pane, ..shaded(if surround { 1.25 } else { 1.0 }, 0.0) }
}

/// One bay of one storey: two panes over a spandrel.
fn curtain_wall(x: usize, y: usize) -> Texel {
    let pane = within(x % (Texture::SIDE as usize / 2), 0.02, 0.48) && within(y, 0.2, 0.97);
    Texel { pane, ..shaded(1.0, 0.0) }
}
