//! The plans of the whole world, made on demand.

use std::{
    collections::VecDeque,
    sync::{Arc, OnceLock},
};

use burgage_core::WORLD_LIMIT;
use glam::{DVec2, I64Vec2};
use parking_lot::Mutex;

use super::{
    CityStyle,
    land::Relief,
    plane::Rect,
    roads::{Link, Road},
    towns::{SITE_SPACING, Site, Town},
};
use crate::Style;

/// The outermost cell that has a site; the world's rim is left wild.
pub(super) const LAST_CELL: i64 = (WORLD_LIMIT / SITE_SPACING) as i64 - 2;

/// Sites, towns and roads by their place in the lattice. Each is a pure function of the seed and
/// the style, so what is remembered changes only how soon an answer comes.
pub(super) struct Atlas {
    pub seed: u64,
    pub style: Arc<Style>,
    pub relief: Relief,
    sites: Recent<I64Vec2, Site>,
    towns: Recent<I64Vec2, Town>,
    roads: Recent<Link, Road>,
}

impl Atlas {
    pub fn new(seed: u64, style: Arc<Style>) -> Self {
        Self {
            seed,
            relief: Relief::new(seed, &style.city.land),
            style,
            sites: Recent::new(256),
            towns: Recent::new(10),
            roads: Recent::new(128),
        }
    }

    pub fn rules(&self) -> &CityStyle {
        &self.style.city
    }

    pub fn site(&self, cell: I64Vec2) -> Arc<Site> {
        self.sites.get(cell, || Site::new(self, cell))
    }

    pub fn town(&self, cell: I64Vec2) -> Arc<Town> {
        self.towns.get(cell, || Town::new(self.site(cell), self.style.clone()))
    }

    pub fn road(&self, link: Link) -> Arc<Road> {
        self.roads.get(link, || Road::new(self, link))
    }

    /// The sites that shape the land in an area, in the order of their cells.
    pub fn sites_near(&self, area: Rect) -> Vec<Arc<Site>> {
        cells_near(area).map(|cell| self.site(cell)).filter(|site| site.reaches(area)).collect()
    }

    /// The roads that pass through an area.
    pub fn roads_near(&self, area: Rect) -> impl Iterator<Item = Arc<Road>> {
        cells_near(area)
            .flat_map(Link::onward_from)
            .filter(move |link| link.corridor().touches(area))
            .map(|link| self.road(link))
            .filter(move |road| road.extent.touches(area))
    }

    /// The site whose edge is nearest to a point.
    pub fn nearest_site(&self, point: DVec2) -> Arc<Site> {
        let distance = |site: &Site| site.distance(point);
        cells_near(Rect::around(point, 0.0))
            .map(|cell| self.site(cell))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .expect("every area is near some cell")
    }
}

/// The cells of the lattice that surround an area.
pub(super) fn cells_near(area: Rect) -> impl Iterator<Item = I64Vec2> {
    let index =
        |p: DVec2| p.as_i64vec2().clamp(I64Vec2::splat(-LAST_CELL), I64Vec2::splat(LAST_CELL));
    let low = index((area.min / SITE_SPACING - 0.2).floor());
    let high = index((area.max / SITE_SPACING + 0.2).ceil());
    (low.y..=high.y).flat_map(move |z| (low.x..=high.x).map(move |x| I64Vec2::new(x, z)))
}

type Slot<V> = Arc<OnceLock<Arc<V>>>;

/// The values that were last asked for. Threads that want the same one make it once.
struct Recent<K, V> {
    limit: usize,
    slots: Mutex<VecDeque<(K, Slot<V>)>>,
}

impl<K: PartialEq, V> Recent<K, V> {
    fn new(limit: usize) -> Self {
        Self { limit, slots: Mutex::default() }
    }

    fn get(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        let mut slots = self.slots.lock();
        let known = slots.iter().position(|(known, _)| *known == key);
        let entry = known.and_then(|i| slots.remove(i)).unwrap_or_else(|| (key, Slot::default()));
        let slot = entry.1.clone();
        slots.push_front(entry);
        slots.truncate(self.limit);
        drop(slots);
        slot.get_or_init(|| Arc::new(make())).clone()
    }
}
