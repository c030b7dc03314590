//! A drafted map as a source of plans.

use std::sync::Arc;

use burgage_core::{Material, mix};
use glam::{DVec2, I64Vec2};
use quick_cache::sync::Cache;

use super::{
    planning::{plan_of, plan_over},
    sheet::{MARGIN, SHEET_SIDE, SheetKey, Sheets, area_of, key_at},
};
use crate::{
    building::outside::{brief::Building, footprint::Footprint},
    kinds::SettlementKind,
    land::{Land, mapped::MappedLand},
    plan::{
        source::{Settlement, Source},
        town::TownPlan,
    },
    polygon::{Rect, raised},
    sources::generated::atlas::cached,
    style::Style,
};

/// A route's plan covers all between its ends, so its cost is the square of its length.
const LONGEST_WALK: f64 = 20_000.0;
/// How far from a point the streets that answer questions about it are known.
const NEIGHBOURHOOD: f64 = 400.0;

#[derive(Clone)]
pub(super) struct Setting {
    pub sheets: Arc<dyn Sheets>,
    pub seed: u64,
    pub style: Arc<Style>,
}

impl Setting {
    pub fn coast(&self) -> Option<Rect> {
        self.sheets.about().coast.map(|[min, max]| Rect::new(min, max))
    }

    pub fn bare_land(&self, area: Rect) -> Arc<MappedLand> {
        let heights = self.sheets.heights([area.min, area.max]);
        Arc::new(MappedLand::new(heights, self.coast(), std::iter::empty()))
    }
}

pub(crate) struct Surveyed {
    setting: Setting,
    plans: Cache<SheetKey, Arc<TownPlan>>,
    /// Plans of several sheets, by the first and the last.
    wide_plans: Cache<[SheetKey; 2], Arc<TownPlan>>,
}

impl Surveyed {
    pub fn new(sheets: Arc<dyn Sheets>, seed: u64, style: Arc<Style>) -> Self {
        let setting = Setting { sheets, seed, style };
        Self { setting, plans: Cache::new(192), wide_plans: Cache::new(4) }
    }

    fn sheet_plan(&self, key: SheetKey) -> Arc<TownPlan> {
        cached(&self.plans, key, || plan_of(&self.setting, key))
    }

    fn wide_plan(&self, area: Rect) -> Arc<TownPlan> {
        let keys = [area.min, area.max].map(key_at);
        cached(&self.wide_plans, keys, || plan_over(&self.setting, keys))
    }

    fn extent(&self) -> Rect {
        let [min, max] = self.setting.sheets.about().extent;
        Rect::new(min, max)
    }

    fn settlement(&self, id: I64Vec2, area: Rect, centre: DVec2) -> Settlement {
        let (outline, kind) = (area.moved(-centre).corners().into(), SettlementKind::Town);
        Settlement { id, kind, centre: raised(centre, 0.0), outline }
    }
}

impl Source for Surveyed {
    fn seed(&self) -> u64 {
        self.setting.seed
    }

    fn style(&self) -> &Arc<Style> {
        &self.setting.style
    }

    fn version(&self) -> u64 {
        mix(self.setting.sheets.about().fingerprint, self.style().version())
    }

    fn restyled(&self, style: Arc<Style>) -> Arc<dyn Source> {
        Arc::new(Self::new(self.setting.sheets.clone(), self.seed(), style))
    }

    fn credit(&self) -> Option<&str> {
        self.setting.sheets.about().credit.as_deref()
    }

    fn find(&self, name: &str) -> Option<(DVec2, bool)> {
        self.setting.sheets.find(name)
    }

    fn fault(&self) -> Option<String> {
        self.setting.sheets.fault()
    }

    fn span(&self) -> [f64; 2] {
        let [low, high] = self.setting.sheets.about().span;
        [low - MappedLand::WORKS, high + MappedLand::WORKS + Building::MAX_HEIGHT]
    }

    fn land(&self, area: Rect) -> Land {
        Land::Mapped(self.setting.bare_land(area))
    }

    fn cover(&self, point: DVec2) -> Option<Material> {
        let Land::Mapped(land) = &self.sheet_plan(key_at(point)).land else { return None };
        land.cover(point).map(|cover| cover.1)
    }

    fn settlements(&self, area: Rect) -> Vec<Settlement> {
        let mut whole = self.settlement(I64Vec2::ZERO, self.extent(), self.city_near(DVec2::ZERO));
        let middle = self.setting.sheets.about().centre;
        whole.centre.y = self.land(Rect::square(middle, 0.0)).spot(middle).height;
        Vec::from_iter(self.extent().touches(area).then_some(whole))
    }

    fn quarters(&self, area: Rect) -> Vec<Settlement> {
        let quarter = |key: SheetKey| {
            let reach = area_of(key).grown(Footprint::MAX_SIZE / 2.0);
            self.settlement(key.map(i64::from).into(), reach, area_of(key).centre())
        };
        let keys = self.setting.sheets.keys(key_at(area.min), key_at(area.max));
        keys.into_iter().map(quarter).collect()
    }

    fn nearest(&self, _: DVec2) -> I64Vec2 {
        I64Vec2::ZERO
    }

    fn city_near(&self, _: DVec2) -> DVec2 {
        self.setting.sheets.about().centre
    }

    fn plan(&self, id: I64Vec2) -> Arc<TownPlan> {
        self.sheet_plan(id.as_ivec2().into())
    }

    /// Far from any street, it is widened until it has one.
    fn plan_round(&self, area: Rect) -> Arc<TownPlan> {
        let extent = self.extent();
        let area = Rect::of_points([area.min, area.max].map(|at| at.clamp(extent.min, extent.max)));
        let mut plans =
            [1.0, 4.0, 16.0].into_iter().map(|n| self.wide_plan(area.grown(n * NEIGHBOURHOOD)));
        let has_town = |plan: &Arc<TownPlan>| {
            plan.network.ways.iter().any(|way| way.is_driven()) && !plan.blocks.is_empty()
        };
        plans.find(has_town).unwrap_or_else(|| {
            self.wide_plan(Rect::square(self.city_near(area.min), NEIGHBOURHOOD))
        })
    }

    fn longest_walk(&self) -> Option<f64> {
        Some(LONGEST_WALK)
    }

    fn shaping(&self, tile: Rect) -> Vec<Arc<TownPlan>> {
        debug_assert!(tile.size().max_element() <= SHEET_SIDE + 2.0 * MARGIN);
        let is_near = self.extent().grown(16.0 * SHEET_SIDE).touches(tile);
        Vec::from_iter(is_near.then(|| self.sheet_plan(key_at(tile.centre()))))
    }

    fn plans(&self, area: Rect) -> Vec<Arc<TownPlan>> {
        Vec::from_iter(self.extent().touches(area).then(|| self.wide_plan(area.grown(MARGIN))))
    }
}
