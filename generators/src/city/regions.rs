//! The empty levels, from the whole world down to its tiles of land and its settlements.

use std::sync::Arc;

use burgage_core::{Bounds, Child, Output, WORLD_LIMIT};
use glam::{DVec2, DVec3};

use super::{
    atlas::{Atlas, cells_near},
    land::{DEEPEST, Tile},
    plane::Rect,
    towns::TownNode,
};

/// Nothing in the world reaches higher than this.
pub(super) const SKY: f64 = 512.0;
/// Each level has this many parts along a side; eleven lead to regions of 8,192 m.
const PARTS: u32 = 4;
/// A settlement belongs to the region that holds its centre, and may reach this far beyond it.
const OVERHANG: f64 = 1640.0;

/// A square of the world: a node of kind `world` or `region`.
pub(super) struct Region(Rect);

impl Region {
    pub fn root() -> Child {
        Self::child("world", Rect::around(DVec2::ZERO, WORLD_LIMIT))
    }

    fn child(kind: &'static str, area: Rect) -> Child {
        let world = Bounds::around(DVec3::ZERO, WORLD_LIMIT);
        Child::new(kind, area.grown(OVERHANG).between(DEEPEST, SKY).intersection(world))
            .with_data(Self(area))
    }

    pub fn generate(&self, atlas: &Arc<Atlas>, bounds: Bounds, out: &mut Output) {
        let Self(area) = *self;
        if area.max.x - area.min.x > Tile::LARGEST * f64::from(PARTS) {
            return area.divided(PARTS).for_each(|part| out.child(Self::child("region", part)));
        }
        area.divided(PARTS).for_each(|part| out.child(Tile::largest(atlas, part, bounds)));
        let sites = cells_near(area).map(|cell| atlas.site(cell));
        sites
            .filter(|site| area.owns(site.centre))
            .for_each(|site| out.child(TownNode::child(site)));
    }
}
