//! All that shapes the ground in one area.

use std::sync::Arc;

use burgage_core::Material;
use glam::DVec2;

use super::bridges::{Span, spans};
use crate::{
    land::{Land, cover::Spot},
    plan::{
        grading::{STREET_SWAY, Verge, Verges},
        network::WAY_REACH,
        road::{Stretch, Support},
        source::Source,
        town::TownPlan,
    },
    polygon::Rect,
    style::{Style, city::CityStyle},
};

/// The land in one area, with the towns and roads on it. Every one that holds a point gives the
/// same answers there.
#[derive(Clone)]
pub(crate) struct Locality {
    pub seed: u64,
    pub style: Arc<Style>,
    pub land: Land,
    pub towns: Vec<Arc<TownPlan>>,
    pub stretches: Vec<Stretch>,
    verges: Arc<Verges>,
}

impl Locality {
    /// The natural land alone, which takes no planning.
    pub fn natural(source: &dyn Source, area: Rect) -> Self {
        let (towns, stretches, verges) = Default::default();
        let (seed, style, land) = (source.seed(), source.style().clone(), source.land(area));
        Self { seed, style, land, towns, stretches, verges }
    }

    pub fn new(source: &dyn Source, area: Rect) -> Self {
        let around = area.grown(STREET_SWAY + WAY_REACH);
        let (towns, roads) = (source.shaping(area), source.roads(around));
        let stretches = Vec::from_iter(roads.iter().flat_map(|road| &road.stretches).copied());
        let streets =
            towns.iter().flat_map(|town| town.verges(area.moved(-town.centre), town.centre));
        let verges =
            Verges::new(streets.chain(stretches.iter().map(Verge::of_stretch)), area).into();
        let mapped = towns.iter().map(|town| &town.land).find(|it| matches!(it, Land::Mapped(_)));
        let land = mapped.cloned().unwrap_or_else(|| source.land(area)).narrowed(area);
        let (seed, style, stretches) =
            (source.seed(), source.style().clone(), near(&stretches, area));
        Self { seed, style, land, towns, stretches, verges }
    }

    /// The same, with only what shapes a part of its area.
    pub fn narrowed(&self, area: Rect) -> Self {
        Self {
            seed: self.seed,
            style: self.style.clone(),
            land: self.land.narrowed(area),
            towns: self.towns.clone(),
            stretches: near(&self.stretches, area),
            verges: self.verges.narrowed(area).into(),
        }
    }

    pub fn rules(&self) -> &CityStyle {
        &self.style.city
    }

    /// The land, as ways have graded it.
    pub fn spot(&self, point: DVec2) -> Spot {
        self.verges.graded(self.land.spot(point), point, self.land.water_table(point))
    }

    /// The height of a sweeping way's carriageway, given about what it is.
    pub fn surface(&self, point: DVec2, own: f64) -> f64 {
        self.verges.surface(point, own)
    }

    pub fn ground(&self, point: DVec2) -> (f64, Material) {
        let spot = self.spot(point);
        (spot.height, self.land.material(point, spot, &self.rules().land))
    }

    /// Whether a block of a town reaches into an area.
    pub fn is_in_town(&self, area: Rect) -> bool {
        self.towns.iter().any(|town| !town.blocks_in(area.moved(-town.centre)).is_empty())
    }

    /// The spans of bridges whose middles are in an area.
    pub fn spans(&self, area: Rect) -> Vec<Span> {
        let of_towns = self.towns.iter().flat_map(|town| {
            let ways = town.network.near(area.moved(-town.centre)).into_iter();
            ways.flat_map(|way| spans(town, way))
        });
        let of_roads = self.stretches.iter().filter(|it| it.support != Support::Ground).copied();
        let all = of_towns.chain(of_roads.map(Span::over_water));
        all.filter(|span| area.owns(span.stretch.line().middle())).collect()
    }
}

fn near(stretches: &[Stretch], area: Rect) -> Vec<Stretch> {
    let is_near = |it: &&Stretch| it.line().bounds().grown(it.section.half()).touches(area);
    stretches.iter().filter(is_near).copied().collect()
}
