//! Squares of ground in the tree. The finest have the solid ground, with its streets.

use burgage_core::{Bounds, Child, GenerateError, HeightField, Output, StandIn, internal::Terrain};
use glam::{DVec2, DVec3, IVec2};

use super::{
    blocks::Fixtures,
    plants::{Grove, TALLEST_TREE, far_trees},
};
use crate::{
    ground::{
        bridges::{Bridge, Span},
        locality::Locality,
        markings::mark_road,
        terrain::{Tiling, draw_terrain},
        tunnels::tunnels,
    },
    kinds::node_kind,
    land::{Land, relief::LOWEST_BED},
    plan::{heights::millimetres, layout::Detail, source::Source},
    polygon::{Rect, winds_round},
};

pub(crate) const LEAF_SIDE: f64 = 128.0;
/// The land is sampled at this many steps along a side of the finest tiles.
const LEAF_CELLS: u32 = 32;
/// How much solid ground there is at least under any point.
const DEPTH: f64 = 32.0;
/// How far a tile's bridges and trees may reach beyond it.
const OVERHANG: f64 = 20.0;
/// A tile on which nothing grows ranks as a cube of this share of its side, and one at the edge of
/// a town as the next. Their stand-ins are so like them that they can open late.
const TAME_SIZE: f64 = 0.2;
const OUTSKIRTS_SIZE: f64 = 0.4;

/// The box over an area that holds all that a source has there.
pub(crate) fn column(source: &dyn Source, area: Rect) -> Bounds {
    let [lowest, sky] = source.span();
    area.between(lowest - DEPTH - 1.0, sky)
}

/// A square of ground: a node of kind `land`, `pavement` or `road`.
pub(crate) struct Tile {
    area: Rect,
    locality: Locality,
}

impl Tile {
    /// The side of the largest tiles. They show the natural land alone, so no town is planned
    /// until it is in view.
    pub const LARGEST: f64 = 2048.0;

    pub fn largest(source: &dyn Source, area: Rect, parent: Bounds) -> Child {
        Self { area, locality: Locality::natural(source, area.grown(OVERHANG)) }.into_child(parent)
    }

    fn into_child(self, parent: Bounds) -> Child {
        let (area, (low, high)) = (self.area, self.height_range());
        let kind = match () {
            () if self.side() > LEAF_SIDE => node_kind::LAND,
            () if self.locality.is_in_town(area) => node_kind::PAVEMENT,
            () if self.is_bare() => node_kind::LAND,
            () => node_kind::ROAD,
        };
        let bounds = area.grown(OVERHANG).between((low - DEPTH).floor(), high + TALLEST_TREE);
        let child = Child::new(kind, bounds.intersection(parent));
        match () {
            () if self.side() == Self::LARGEST => child,
            () if self.locality.land.is_tame(area) => child.with_size(TAME_SIZE * self.side()),
            () if self.locality.is_in_town(area) => child.with_size(OUTSKIRTS_SIZE * self.side()),
            () => child,
        }
        .with_data(self)
    }

    pub fn generate(
        &self,
        source: &dyn Source,
        bounds: Bounds,
        out: &mut Output,
    ) -> Result<(), GenerateError> {
        let (area, locality) = (self.area, &self.locality);
        if self.side() > LEAF_SIDE {
            let is_planned = self.side() < Self::LARGEST;
            for area in area.divided(if is_planned { 2 } else { 4 }) {
                let around = area.grown(OVERHANG);
                let locality = if is_planned {
                    locality.narrowed(around)
                } else {
                    Locality::new(source, around)
                };
                out.child(Self { area, locality }.into_child(bounds));
            }
            return Ok(());
        }
        let water = if self.is_bare() {
            out.terrain(self.height_field(bounds.min.y)?);
            Vec::new()
        } else {
            let (ground, water) = self.paved(bounds.min.y);
            out.set_ground(ground);
            water
        };
        let ground = out.ground().cloned().ok_or("the tile has no ground")?;
        locality.draw_water(out.mesh(), &ground, &water, area);
        let (bores, lamps) = tunnels(locality, area);
        bores.into_iter().for_each(|edit| out.edit(edit));
        lamps.into_iter().for_each(|lamp| out.prop(lamp));
        Bridge::new(locality.spans(area), &locality.style)
            .into_child()
            .into_iter()
            .for_each(|bridge| out.child(bridge));
        let own = locality.stretches.iter().filter(|stretch| area.owns(stretch.line().middle()));
        let near =
            own.flat_map(|stretch| mark_road(stretch, locality.rules().streets.markings)).collect();
        Fixtures { near, far: Vec::new() }.emit(node_kind::STREET_FURNITURE, bounds, out);
        Grove::children(locality, ground, area, bounds)
            .into_iter()
            .for_each(|grove| out.child(grove));
        Ok(())
    }

    pub fn stand_in(&self, out: &mut StandIn) {
        let (area, locality) = (self.area, &self.locality);
        let detail = if self.side() == LEAF_SIDE { Detail::Near } else { Detail::Far };
        let cells = match locality.land {
            Land::Level => 1,
            _ if self.side() == Self::LARGEST => 24,
            _ => 16,
        };
        let (ground, water) =
            locality.terrain(area, Tiling { detail, cells, bottom: self.deepest() });
        draw_terrain(out.mesh(), &ground);
        locality.draw_water(out.mesh(), &ground, &water, area);
        Bridge::new(locality.spans(area), &locality.style).draw(out.mesh());
        if self.side() < Self::LARGEST && !locality.land.is_tame(area) {
            far_trees(locality, area, out);
        }
    }

    fn side(&self) -> f64 {
        self.area.size().x
    }

    fn deepest(&self) -> f64 {
        self.locality.land.span()[0].min(LOWEST_BED) - DEPTH - 1.0
    }

    /// Whether nothing is laid on the land.
    fn is_bare(&self) -> bool {
        self.locality.stretches.is_empty() && !self.locality.is_in_town(self.area)
    }

    fn cells(&self) -> u32 {
        if matches!(self.locality.land, Land::Level) { LEAF_CELLS / 4 } else { LEAF_CELLS }
    }

    fn height_field(&self, bottom: f64) -> Result<HeightField, GenerateError> {
        let ground = |point| {
            let (height, material) = self.locality.ground(point);
            (millimetres(height), material)
        };
        Ok(HeightField::sample(
            self.area.min,
            LEAF_SIDE,
            LEAF_SIDE / f64::from(self.cells()),
            bottom,
            ground,
        )?)
    }

    fn paved(&self, bottom: f64) -> (Terrain, Vec<[DVec3; 3]>) {
        self.locality
            .terrain(self.area, Tiling { detail: Detail::Full, cells: self.cells(), bottom })
    }

    /// The ground's least and greatest height, from a few samples and a margin for what lies
    /// between them.
    fn height_range(&self) -> (f64, f64) {
        if matches!(self.locality.land, Land::Level) {
            return (0.0, 1.0 - TALLEST_TREE);
        } else if self.side() == Self::LARGEST {
            return self.locality.land.span().into();
        }
        let cells = if self.side() > 2.0 * LEAF_SIDE { 8 } else { 4 };
        let step = self.side() / f64::from(cells);
        let grid = (0..=cells).flat_map(|z| (0..=cells).map(move |x| IVec2::new(x, z)));
        let heights =
            grid.map(|at| self.locality.spot(self.area.min + at.as_dvec2() * step).height);
        let roads = self.locality.stretches.iter().map(|stretch| stretch.ends[0].y);
        let ways = self.locality.towns.iter().flat_map(|town| {
            let ways = town.network.near(self.area.grown(OVERHANG).moved(-town.centre)).into_iter();
            let ways = ways.map(|way| &town.network.ways[way]).filter(|way| way.sweep.is_some());
            ways.flat_map(|way| way.heights)
        });
        let (low, high) = heights
            .chain(roads)
            .chain(ways)
            .fold((f64::MAX, f64::MIN), |(l, h), y| (l.min(y), h.max(y)));
        let margin = 2.0 + (high - low) * 0.2 + step / 16.0;
        ((low - margin).max(self.locality.land.span()[0]), high + margin)
    }
}

/// All that can be stood on in one of the finest tiles.
pub(crate) struct Underfoot {
    ground: Option<Terrain>,
    spans: Vec<Span>,
    kerb_height: f64,
}

impl Underfoot {
    pub fn new(source: &dyn Source, area: Rect) -> Self {
        let around = Locality::new(source, area.grown(2.0 * OVERHANG));
        let tile = Tile { area, locality: around.narrowed(area.grown(OVERHANG)) };
        let ground = if tile.is_bare() {
            tile.height_field(tile.deepest()).ok().as_ref().map(Terrain::from)
        } else {
            Some(tile.paved(tile.deepest()).0)
        };
        Self {
            ground,
            spans: around.spans(area.grown(OVERHANG)),
            kerb_height: around.rules().streets.kerb_height,
        }
    }

    pub fn height(&self, point: DVec2) -> f64 {
        let decks = self.spans.iter().filter_map(|Span { stretch: span, .. }| {
            let is_within = |half: f64| winds_round(&span.outline(half), point);
            let kerb =
                if is_within(span.section.carriageway / 2.0) { 0.0 } else { self.kerb_height };
            is_within(span.section.half()).then(|| span.height(point) + kerb)
        });
        // There is no ground beyond the rim of the world.
        let ground = self.ground.as_ref().and_then(|ground| ground.height_at(point));
        decks.fold(ground.unwrap_or(0.0), f64::max)
    }
}
