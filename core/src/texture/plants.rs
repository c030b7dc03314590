//! The patterns of leaves, needles and bark.

use std::sync::LazyLock;

use glam::{IVec2, Vec2};

use super::{
    noise::{COARSE, FINE, MEDIUM, random},
    patterns::{SIDE, Texel, shaded},
};

/// A tile has this many cells each way, with a leaf in each.
const CELLS: i32 = 16;

struct Leaf {
    /// Within its cell.
    middle: Vec2,
    heading: Vec2,
    /// From −1 to 1: how high it lies among the others.
    layer: f32,
}

static LEAVES: LazyLock<Vec<Leaf>> = LazyLock::new(|| {
    let leaf = |number| {
        let pair = |salt| Vec2::new(random(number, salt), random(number, salt + 1));
        let heading = pair(13).normalize_or(Vec2::Y);
        Leaf { middle: 0.5 + 0.42 * pair(11), heading, layer: random(number, 15) }
    };
    (0..CELLS.pow(2) as usize).map(leaf).collect()
});

/// From 0 to 1.
fn place(x: usize, y: usize) -> Vec2 {
    (Vec2::new(x as f32, y as f32) + 0.5) / SIDE
}

/// The uppermost leaf over a point, of those that grow. `length` is half of a leaf's, in cells.
fn leaf_at(point: Vec2, length: f32, grows: impl Fn(Vec2, &Leaf) -> bool) -> Option<Texel> {
    let (point, mut top) = (point * CELLS as f32, None::<(&Leaf, f32)>);
    for cell in (0..9).map(|i| point.as_ivec2() + IVec2::new(i % 3, i / 3) - 1) {
        let leaf = &LEAVES[(cell.y.rem_euclid(CELLS) * CELLS + cell.x.rem_euclid(CELLS)) as usize];
        let middle = cell.as_vec2() + leaf.middle;
        let local = leaf.heading.rotate(point - middle) / length;
        if local.y.abs() < 0.56 * (1.0 - local.x * local.x)
            && top.is_none_or(|(other, _)| other.layer < leaf.layer)
            && grows(middle / CELLS as f32, leaf)
        {
            top = Some((leaf, local.y));
        }
    }
    // Its halves are folded along the rib.
    top.map(|(leaf, aside)| Texel {
        height: 1.0 + 0.3 * leaf.layer + aside,
        ..shaded(0.9 + 0.17 * leaf.layer + 0.05 * aside.signum(), 0.1 * leaf.heading.x)
    })
}

fn gap() -> Texel {
    Texel { gap: true, ..shaded(0.9, 0.0) }
}

pub(super) fn foliage(x: usize, y: usize) -> Texel {
    leaf_at(place(x, y), 1.05, |_, _| true).unwrap_or(Texel { height: 0.0, ..shaded(0.5, -0.05) })
}

/// It thins out towards its rim.
pub(super) fn leaves(x: usize, y: usize) -> Texel {
    let grows = |middle: Vec2, leaf: &Leaf| {
        middle.distance(Vec2::splat(0.5)) < 0.36 + 0.08 * leaf.heading.y
    };
    leaf_at(place(x, y), 0.85, grows).unwrap_or_else(gap)
}

/// Twigs sweep forwards from a stem, and shorten towards its tip.
pub(super) fn needles(x: usize, y: usize) -> Texel {
    const TWIGS: f32 = 13.0;
    let Vec2 { x: across, y: along } = place(x, y);
    let aside = (across - 0.5).abs();
    let root = (along - 0.75 * aside) * TWIGS;
    let (twig, off) = (root as usize * 2 + usize::from(across > 0.5), (root.fract() - 0.5).abs());
    let length = (0.5 * (0.96 - root / TWIGS).max(0.0).sqrt()) * (0.8 + 0.17 * random(twig, 21));
    let girth = (0.34 + 0.3 * FINE.at(x, y)) * ((length - aside) * 16.0).min(1.0);
    match root > 0.0 && aside < length && (off < girth || aside < 0.02) {
        true => shaded(0.78 + 0.3 * aside / length + 0.06 * random(twig, 22), 0.12 * aside),
        false => gap(),
    }
}

/// Furrows run up the trunk.
pub(super) fn bark(x: usize, y: usize) -> Texel {
    let ridge = (COARSE.at(x * 4, y).abs() * 4.0).min(1.0);
    shaded(0.66 + 0.36 * ridge + 0.06 * MEDIUM.at(x * 2, y), 0.0)
}
