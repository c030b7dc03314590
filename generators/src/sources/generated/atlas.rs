//! The plans of the whole world, made on demand.

use std::{convert::Infallible, hash::Hash, sync::Arc};

use burgage_core::{WORLD_LIMIT, mix};
use glam::{DVec2, DVec3, I64Vec2};
use quick_cache::sync::Cache;

use super::{
    roads::{CORRIDOR, Link, lay_road},
    site::{CITY_PERIOD, SITE_SPACING, Site, city_of},
    town::plan_town,
};
use crate::{
    land::{Land, cover::Countryside, relief::Relief},
    plan::{
        road::Road,
        source::{Settlement, Source},
        town::TownPlan,
    },
    polygon::{Rect, raised},
    style::{Style, city::CityStyle},
};

/// The outermost cell that has a site; the world's rim is left wild.
pub(crate) const LAST_CELL: i64 = (WORLD_LIMIT / SITE_SPACING) as i64 - 2;

/// Sites, towns and roads by their place in the lattice.
pub(crate) struct Atlas {
    pub seed: u64,
    pub style: Arc<Style>,
    /// Whether every settlement is a level web on dry ground, whatever the style says.
    pub is_levelled: bool,
    wild: Arc<(Relief, Countryside)>,
    sites: Cache<I64Vec2, Arc<Site>>,
    towns: Cache<I64Vec2, Arc<TownPlan>>,
    roads: Cache<Link, Arc<Road>>,
}

impl Atlas {
    pub fn new(seed: u64, style: Arc<Style>, is_levelled: bool) -> Self {
        let land = &style.city.land;
        Self {
            seed,
            wild: Arc::new((Relief::new(seed, land), Countryside::new(seed, land))),
            style,
            is_levelled,
            sites: Cache::new(256),
            towns: Cache::new(10),
            roads: Cache::new(128),
        }
    }

    pub fn rules(&self) -> &CityStyle {
        &self.style.city
    }

    pub fn relief(&self) -> &Relief {
        &self.wild.0
    }

    pub fn site(&self, cell: I64Vec2) -> Arc<Site> {
        cached(&self.sites, cell, || Site::new(self, cell))
    }

    fn road(&self, link: Link) -> Arc<Road> {
        cached(&self.roads, link, || lay_road(self, link))
    }

    fn sites_near(&self, area: Rect) -> impl Iterator<Item = Arc<Site>> {
        cells_near(area).map(|cell| self.site(cell))
    }
}

impl Source for Atlas {
    fn seed(&self) -> u64 {
        self.seed
    }

    fn style(&self) -> &Arc<Style> {
        &self.style
    }

    fn version(&self) -> u64 {
        mix(self.style.version(), self.is_levelled.into())
    }

    fn restyled(&self, style: Arc<Style>) -> Arc<dyn Source> {
        Arc::new(Self::new(self.seed, style, self.is_levelled))
    }

    fn levelled(&self) -> Option<Arc<dyn Source>> {
        (!self.is_levelled).then(|| Arc::new(Self::new(self.seed, self.style.clone(), true)) as _)
    }

    fn land(&self, area: Rect) -> Land {
        let landforms = self.sites_near(area).map(|site| site.landform.clone());
        Land::Wild(self.wild.clone(), landforms.filter(|it| it.reaches(area)).collect())
    }

    fn settlements(&self, area: Rect) -> Vec<Settlement> {
        let sites = self.sites_near(area).filter(|site| site.landform.extent().touches(area));
        let settlements = sites.map(|site| Settlement {
            id: site.cell,
            kind: site.kind,
            centre: raised(site.landform.centre, site.street_height(DVec2::ZERO)),
            outline: site.landform.outline.clone(),
        });
        settlements.collect()
    }

    fn nearest(&self, point: DVec2) -> I64Vec2 {
        let sites = self.sites_near(Rect::square(point, 0.0));
        let nearest = sites.map(|site| (site.landform.distance(point), site.cell));
        nearest.min_by(|a, b| a.0.total_cmp(&b.0)).expect("every area is near some cell").1
    }

    fn city_near(&self, point: DVec2) -> DVec2 {
        let last = I64Vec2::splat(LAST_CELL / CITY_PERIOD - 1);
        let square = (point / (SITE_SPACING * CITY_PERIOD as f64)).round().as_i64vec2();
        let around = (0..9).map(|i| (square + I64Vec2::new(i % 3, i / 3) - 1).clamp(-last, last));
        let centres = around.map(|square| city_of(self.seed, square).as_dvec2() * SITE_SPACING);
        centres.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point))).unwrap_or_default()
    }

    fn plan(&self, id: I64Vec2) -> Arc<TownPlan> {
        cached(&self.towns, id, || plan_town(self.site(id), self.style.clone()))
    }

    fn roads(&self, area: Rect) -> Vec<Arc<Road>> {
        let links = cells_near(area.grown(CORRIDOR)).flat_map(Link::onward_from);
        let roads = links.filter(|link| link.corridor().touches(area)).map(|link| self.road(link));
        roads.filter(|road| road.extent.touches(area)).collect()
    }

    fn neighbours(&self, id: I64Vec2) -> Vec<I64Vec2> {
        let links = (0..4).filter_map(|gate| Link::at_gate(id, gate));
        links.map(|link| if link.from == id { link.to() } else { link.from }).collect()
    }

    fn road_between(&self, [from, to]: [I64Vec2; 2], aside: f64) -> Vec<DVec3> {
        let road = self.road(Link { from: from.min(to), axis: usize::from(from.x == to.x) });
        if from == from.min(to) {
            return road.points(aside);
        }
        road.points(-aside).into_iter().rev().collect()
    }
}

/// The cells of the lattice that surround an area.
fn cells_near(area: Rect) -> impl Iterator<Item = I64Vec2> {
    let index =
        |p: DVec2| p.as_i64vec2().clamp(I64Vec2::splat(-LAST_CELL), I64Vec2::splat(LAST_CELL));
    let low = index((area.min / SITE_SPACING - 0.2).floor());
    let high = index((area.max / SITE_SPACING + 0.2).ceil());
    (low.y..=high.y).flat_map(move |z| (low.x..=high.x).map(move |x| I64Vec2::new(x, z)))
}

/// Threads that want the same value make it once.
pub(crate) fn cached<K: Eq + Hash + Clone, V>(
    cache: &Cache<K, Arc<V>>,
    key: K,
    make: impl FnOnce() -> V,
) -> Arc<V> {
    let Ok(value) = cache.get_or_insert_with(&key, || Ok::<_, Infallible>(Arc::new(make())));
    value
}
