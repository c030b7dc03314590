//! Settlements and their districts in the tree.

use std::{ops::Range, sync::Arc};

use burgage_core::{Bounds, Child, Output, StandIn};
use glam::I64Vec2;

use super::{
    blocks::{BELOW_GROUND, BlockNode},
    tiles::column,
};
use crate::{
    kinds::node_kind,
    plan::{
        source::{Settlement, Source},
        town::{District, TownPlan},
    },
    polygon::Rect,
};

/// A node with more districts than this gives them to as many regions.
const MOST_DISTRICTS: usize = 64;
/// How far a settlement's blocks may reach beyond its edge.
const OVERHANG: f64 = 40.0;

/// A node of kind `city`, whatever the settlement's size, or a `region` of a very large one.
pub(crate) struct TownNode {
    id: I64Vec2,
    /// Those of a region.
    districts: Option<Range<usize>>,
}

impl TownNode {
    /// Its bounds reach to the sky, so that even a village opens from far away and its plan is
    /// made only when it is in view.
    pub fn child(source: &dyn Source, settlement: &Settlement, parent: Bounds) -> Child {
        let bounds = column(source, settlement.extent().grown(OVERHANG)).intersection(parent);
        Child::new(node_kind::CITY, bounds).with_data(Self { id: settlement.id, districts: None })
    }

    pub fn generate(&self, source: &dyn Source, bounds: Bounds, out: &mut Output) {
        let town = source.plan(self.id);
        let all = self.districts.clone().unwrap_or(0..town.districts.len());
        if all.len() <= MOST_DISTRICTS.pow(2) {
            return all.for_each(|index| out.child(DistrictNode::child(&town, index, bounds)));
        }
        let each = all.len().div_ceil(MOST_DISTRICTS);
        for first in all.clone().step_by(each) {
            let part = first..(first + each).min(all.end);
            let area =
                Rect::of_points(part.clone().flat_map(|index| reach(&town, index).corners()));
            let region = Child::new(node_kind::REGION, column(source, area).intersection(bounds));
            out.child(region.with_data(Self { id: self.id, districts: Some(part) }));
        }
    }
}

/// The area of the world that a district's blocks reach over.
fn reach(town: &TownPlan, district: usize) -> Rect {
    let blocks = &town.blocks[town.districts[district].blocks.clone()];
    Rect::of_points(blocks.iter().flat_map(|block| block.reach.corners())).moved(town.centre)
}

/// A node of kind `district`.
pub(crate) struct DistrictNode {
    town: Arc<TownPlan>,
    index: usize,
}

impl DistrictNode {
    fn child(town: &Arc<TownPlan>, index: usize, parent: Bounds) -> Child {
        let (area, District { span: [low, high], stature, .. }) =
            (reach(town, index), &town.districts[index]);
        Child::new(
            node_kind::DISTRICT,
            area.between(low - BELOW_GROUND, *high).intersection(parent),
        )
        .with_size(libm::cbrt(area.area() * stature))
        .with_data(Self { town: town.clone(), index })
    }

    pub fn generate(&self, bounds: Bounds, out: &mut Output) {
        self.blocks().for_each(|block| out.child(block.into_child(bounds)));
    }

    pub fn stand_in(&self, out: &mut StandIn) {
        self.blocks().for_each(|block| block.draw_from_afar(out));
    }

    pub fn blocks(&self) -> impl Iterator<Item = BlockNode> {
        let blocks = self.town.districts[self.index].blocks.clone();
        blocks.map(|index| BlockNode { town: self.town.clone(), index })
    }
}
