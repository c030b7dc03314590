//! Settlements and their districts in the tree.

use std::sync::Arc;

use burgage_core::{Child, Output, StandIn};
use glam::DVec2;

use super::{Site, Town};
use crate::city::{
    atlas::Atlas,
    blocks::{BLOCK_OVERHANG, BlockNode, ceiling, draw_block},
    land::DEEPEST,
    plane::{draw_level, lift, sides},
    regions::SKY,
};

/// A node of kind `city`, whatever the settlement's size.
pub(in crate::city) struct TownNode(Arc<Site>);

impl TownNode {
    /// Its bounds reach to the sky, so that even a village opens from far away and its plan is
    /// made only when it is in view.
    pub fn child(site: Arc<Site>) -> Child {
        Child::new("city", site.extent().grown(BLOCK_OVERHANG.x).between(DEEPEST, SKY))
            .with_data(Self(site))
    }

    pub fn generate(&self, atlas: &Atlas, out: &mut Output) {
        let town = atlas.town(self.0.cell);
        (0..town.districts.len()).for_each(|index| out.child(DistrictNode::child(&town, index)));
    }

    /// Its ground alone, in the mixed colour of roofs and gardens.
    pub fn stand_in(&self, atlas: &Atlas, out: &mut StandIn) {
        let (site, material) = (&self.0, atlas.rules().streets.cobbles.0);
        let origin = lift(site.centre, site.level);
        for (a, b) in sides(site.outline()) {
            draw_level(out.mesh(), origin, &[DVec2::ZERO, a, b], material);
        }
    }
}

/// A node of kind `district`.
pub(in crate::city) struct DistrictNode {
    town: Arc<Town>,
    index: usize,
}

impl DistrictNode {
    fn child(town: &Arc<Town>, index: usize) -> Child {
        let (district, level) = (&town.districts[index], town.site.level);
        let ceilings =
            town.blocks[district.blocks.clone()].iter().map(|block| ceiling(block, town.rules()));
        let area = town.extent(&district.outline).grown(BLOCK_OVERHANG.x);
        let bounds = area.between(level - BLOCK_OVERHANG.y, level + ceilings.fold(0.0, f64::max));
        Child::new("district", bounds).with_data(Self { town: town.clone(), index })
    }

    pub fn generate(&self, out: &mut Output) {
        self.blocks().for_each(|block| out.child(BlockNode::child(&self.town, block)));
    }

    pub fn stand_in(&self, out: &mut StandIn) {
        self.blocks().for_each(|block| draw_block(&self.town, block, out));
    }

    fn blocks(&self) -> std::ops::Range<usize> {
        self.town.districts[self.index].blocks.clone()
    }
}
