//! Where plans come from.

use std::sync::Arc;

use burgage_core::Material;
use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};

use super::{grading::STREET_SWAY, network::WAY_REACH, road::Road, town::TownPlan};
use crate::{
    kinds::SettlementKind,
    land::{Land, relief::LOWEST_BED},
    polygon::{Rect, Ring},
    style::Style,
};

/// A settlement, as far as it is known without planning it.
#[derive(Clone)]
pub(crate) struct Settlement {
    pub id: I64Vec2,
    pub kind: SettlementKind,
    /// Its middle, at the height of its streets.
    pub centre: DVec3,
    /// Its edge, relative to the centre.
    pub outline: Ring,
}

impl Settlement {
    /// The area of the world round its edge.
    pub fn extent(&self) -> Rect {
        Rect::of_points(self.outline.iter().copied()).moved(self.centre.xz())
    }
}

/// Says what lies in a part of the world. All that builds or uses a plan knows no more than this.
///
/// Its answers are pure functions, so what it remembers changes only how soon they come.
pub(crate) trait Source: Send + Sync {
    fn seed(&self) -> u64;
    fn style(&self) -> &Arc<Style>;
    fn version(&self) -> u64;
    fn restyled(&self, style: Arc<Style>) -> Arc<dyn Source>;
    /// The same as the first release laid it out, if that is otherwise: level and dry.
    fn levelled(&self) -> Option<Arc<dyn Source>> {
        None
    }

    /// Whom its data must be credited to.
    fn credit(&self) -> Option<&str> {
        None
    }
    /// Where the thing with a name is, and whether it is a building.
    fn find(&self, _name: &str) -> Option<(DVec2, bool)> {
        None
    }
    /// What has gone wrong in reading it. Its answers are then incomplete.
    fn fault(&self) -> Option<String> {
        None
    }

    /// No ground is lower than the first, and nothing at all is higher than the second.
    fn span(&self) -> [f64; 2] {
        [LOWEST_BED, 768.0]
    }
    fn land(&self, area: Rect) -> Land;
    /// What a map lays on the land at a point: water, a wood or a field.
    fn cover(&self, _point: DVec2) -> Option<Material> {
        None
    }
    /// The settlements that reach into an area, which is at most some tens of kilometres wide.
    fn settlements(&self, area: Rect) -> Vec<Settlement>;
    /// The same, in the parts that are planned one by one.
    fn quarters(&self, area: Rect) -> Vec<Settlement> {
        self.settlements(area)
    }
    /// Its one settlement, if it has no more. That may be of any size.
    fn only_settlement(&self) -> Option<Settlement> {
        None
    }
    /// The id of the settlement whose edge is nearest to a point.
    fn nearest(&self, point: DVec2) -> I64Vec2;
    fn city_near(&self, point: DVec2) -> DVec2;
    fn plan(&self, id: I64Vec2) -> Arc<TownPlan>;

    /// A plan that holds the nearest streets to an area, and those that lead across it.
    fn plan_round(&self, area: Rect) -> Arc<TownPlan> {
        self.plan(self.nearest(area.min))
    }
    /// The farthest apart that the ends of a route may be, if that is less than usual.
    fn longest_walk(&self) -> Option<f64> {
        None
    }

    /// The roads between settlements that pass through an area.
    fn roads(&self, _area: Rect) -> Vec<Arc<Road>> {
        Vec::new()
    }
    /// The settlements that roads lead to from one.
    fn neighbours(&self, _id: I64Vec2) -> Vec<I64Vec2> {
        Vec::new()
    }
    /// A line along the road between two neighbours, `aside` to the right of one who takes it.
    fn road_between(&self, _ends: [I64Vec2; 2], _aside: f64) -> Vec<DVec3> {
        Vec::new()
    }

    /// The plans that shape the ground of a tile, which is at most 512 m wide.
    fn shaping(&self, tile: Rect) -> Vec<Arc<TownPlan>> {
        self.plans(tile.grown(STREET_SWAY + WAY_REACH))
    }

    /// The plans of the settlements that reach into an area.
    fn plans(&self, area: Rect) -> Vec<Arc<TownPlan>> {
        self.settlements(area).iter().map(|settlement| self.plan(settlement.id)).collect()
    }
}
