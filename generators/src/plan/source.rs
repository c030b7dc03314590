//! Where plans come from.

use std::sync::Arc;

use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};

use super::{road::Road, town::TownPlan};
use crate::{
    kinds::SettlementKind,
    land::Land,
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

    fn land(&self, area: Rect) -> Land;
    /// The settlements that reach into an area, which is at most some tens of kilometres wide.
    fn settlements(&self, area: Rect) -> Vec<Settlement>;
    /// Its one settlement, if it has no more. That may be of any size.
    fn only_settlement(&self) -> Option<Settlement> {
        None
    }
    /// The id of the settlement whose edge is nearest to a point.
    fn nearest(&self, point: DVec2) -> I64Vec2;
    fn city_near(&self, point: DVec2) -> DVec2;
    fn plan(&self, id: I64Vec2) -> Arc<TownPlan>;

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

    /// The plans of the settlements that reach into an area.
    fn plans(&self, area: Rect) -> Vec<Arc<TownPlan>> {
        self.settlements(area).iter().map(|settlement| self.plan(settlement.id)).collect()
    }
}
