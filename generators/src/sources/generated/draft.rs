//! Lays out one block.

use std::f64::consts::TAU;

use burgage_core::{Material, Model, Rng};
use glam::{DVec2, DVec3};

use super::{
    site::Site,
    town::{LandUse, Zoned},
};
use crate::{
    kinds::DistrictKind,
    land::scatter::Scatter,
    models::TreeKind,
    plan::{
        layout::{Detail, Height, Layer, Layout, Ornament, Surface, TREE_HEIGHT, Tree},
        town::{Slope, TownPlan},
    },
    polygon::{Rect, Ring, depth_in, unit_at, winds_round},
    style::city::CityStyle,
};

/// A layout in the making.
pub(crate) struct Draft<'a> {
    pub town: &'a TownPlan,
    pub site: &'a Site,
    pub block: &'a Zoned,
    pub slope: Slope<'a>,
    /// Whether any of its streets climbs.
    pub is_on_slope: bool,
    /// The building line.
    pub line: Ring,
    pub rng: Rng,
    pub layout: Layout,
}

/// How high above the ground anything in such a block may reach. A district's bounds come from
/// this, so that they are known before its blocks are laid out.
pub(crate) fn ceiling(block: &Zoned, rules: &CityStyle) -> f64 {
    let floors = match (block.land_use, block.kind) {
        (LandUse::Tower, _) => rules.settlements.tower_floors[1],
        (LandUse::Church, DistrictKind::Village) | (LandUse::Works, _) => return 60.0,
        (LandUse::Church, _) => return 120.0,
        (LandUse::Park | LandUse::Water, _) => return 30.0,
        (_, kind) => rules.districts.of(kind).floors[1],
    };
    (4.0 * floors as f64 + 12.0).max(TREE_HEIGHT + 0.5)
}

pub(crate) fn lay_out_block(town: &TownPlan, site: &Site, block: &Zoned, index: usize) -> Layout {
    let (parcel, streets) = (&block.parcel, &town.rules().streets);
    let mut ways = town.blocks[index].ways.iter().map(|&way| &town.network.ways[way]);
    let mut draft = Draft {
        town,
        site,
        block,
        slope: town.slope(town.blocks[index].reach),
        is_on_slope: ways.any(|way| way.rise().abs() > 0.004 * way.run()),
        line: parcel.building_line(streets, 0.5).unwrap_or_default(),
        rng: Rng::new(block.seed),
        layout: Layout {
            kerb: parcel.kerb_line(streets).unwrap_or_default(),
            pavement: parcel.walking_line(streets).unwrap_or_default(),
            ..Layout::default()
        },
    };
    if block.land_use != LandUse::Water {
        draft.surface(parcel.corners.clone(), streets.pavement.0, Layer::Yard, Detail::Far);
    }
    match block.land_use {
        // What is too small to build on is left paved.
        _ if draft.line.is_empty() => {}
        LandUse::Plots => draft.plots(),
        LandUse::Tower => draft.tower(),
        LandUse::Church => draft.church(),
        LandUse::Works => draft.works(),
        LandUse::Market => draft.square(true),
        LandUse::Square => draft.square(false),
        LandUse::Park => draft.park(),
        LandUse::Paddock => draft.paddock(),
        LandUse::Water => draft.water(),
    }
    draft.layout
}

impl Draft<'_> {
    /// Covers a part of the ground, following its slope.
    pub fn surface(
        &mut self,
        outline: Ring,
        material: Material,
        layer: Layer,
        detail: Detail,
    ) -> &mut Surface {
        self.layout.surfaces.push_mut(Surface::new(outline, material, layer, detail))
    }

    /// Covers the block's own ground.
    pub fn cover(&mut self, outline: Ring, material: Material) {
        self.layout.ground.get_or_insert(material);
        self.surface(outline, material, Layer::Yard, Detail::Far);
    }

    /// Lays a path. Those of gardens are too small to see from afar, and a park's are not.
    pub fn lay_path(&mut self, outline: Ring, material: Material) {
        let detail = if self.block.land_use == LandUse::Plots { Detail::Full } else { Detail::Far };
        self.surface(outline, material, Layer::Path, detail);
    }

    /// Levels an area at a height, with walls round it as need be.
    pub fn platform(&mut self, outline: Ring, material: Material, level: f64) {
        self.surface(outline, material, Layer::Feature, Detail::Far).height = Height::Level(level);
    }

    /// Levels a disc for something to stand on, and gives its middle in the world.
    pub fn plinth(&mut self, centre: DVec2, radius: f64, material: Material) -> DVec3 {
        let foot = self.slope.point(centre);
        if self.site.landform.hill.is_some() {
            self.platform(
                oval(centre, [DVec2::X * radius, DVec2::Y * radius], 12),
                material,
                foot.y,
            );
        }
        self.town.origin() + foot
    }

    pub fn place(&mut self, model: &'static Model, place: DVec2, facing: DVec2) -> &mut Ornament {
        let ornament =
            Ornament { model, place, level: None, facing, stretch: 1.0, tint: 0xff_ffff };
        self.layout.ornaments.push_mut(ornament)
    }

    /// Places what must not lean.
    pub fn place_upright(&mut self, model: &'static Model, place: DVec2, facing: DVec2) {
        self.place(model, place, facing).level = Some(self.slope.height(place));
    }

    /// A fountain or a statue, on a level place.
    pub fn monument(&mut self, model: &'static Model, place: DVec2) {
        self.plinth(place, model.bounds().max.x * 1.1 + 0.3, self.town.rules().streets.square.0);
        self.place_upright(model, place, DVec2::Y);
    }

    /// Plants a tree, unless a terrace or a pond has taken the slope away there.
    pub fn add_tree(&mut self, kind: TreeKind, place: DVec2, size: f64, rng: Rng) {
        let mut levelled =
            self.layout.surfaces.iter().filter(|surface| !matches!(surface.height, Height::Graded));
        if !levelled.any(|surface| winds_round(&surface.outline, place)) {
            self.layout.trees.push(Tree { kind, foot: self.slope.point(place), size, rng });
        }
    }

    /// Strews trees over a convex area, where `chance` lets them grow.
    pub fn plant(
        &mut self,
        area: &[DVec2],
        spacing: f64,
        kinds: &[TreeKind],
        chance: impl Fn(DVec2) -> f64,
    ) {
        let scatter = Scatter::new(self.block.seed, "trees", spacing).with_jitter(0.65);
        for (place, mut rng) in scatter.over(Rect::of_points(area.iter().copied())) {
            if depth_in(area, place) > 3.5 && rng.chance(chance(place)) {
                let (kind, size) = (kinds[rng.below(kinds.len())], rng.range(0.75, 1.05));
                self.add_tree(kind, place, size, rng);
            }
        }
    }
}

/// A regular polygon, stretched and turned by two radii.
pub(crate) fn oval(centre: DVec2, radii: [DVec2; 2], corners: u32) -> Vec<DVec2> {
    let ways = (0..corners).map(|i| unit_at(TAU * f64::from(i) / f64::from(corners)));
    ways.map(|way| centre + radii[0] * way.x + radii[1] * way.y).collect()
}
