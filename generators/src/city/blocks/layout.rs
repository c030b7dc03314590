use burgage_core::{Material, Model, Rng};
use glam::{DVec2, DVec3};

use crate::{
    Building, Scatter,
    city::{
        CityStyle, DistrictKind,
        landmarks::Landmark,
        plane::{Rect, depth_in, lift},
        towns::{Block, Role, Town},
    },
    models::TreeKind,
};

pub(super) const TREE_HEIGHT: f64 = 20.0;

/// All that stands in a block, as data. Points are relative to the town's centre.
#[derive(Default)]
pub(in crate::city) struct Layout {
    /// The edge of the carriageways, with sharp corners.
    pub kerb: Vec<DVec2>,
    pub buildings: Vec<Building>,
    /// What covers the ground behind the pavement, from the lowest layer up.
    pub surfaces: Vec<Surface>,
    pub landmarks: Vec<Landmark>,
    pub trees: Vec<Tree>,
    pub ornaments: Vec<Ornament>,
}

pub(in crate::city) struct Surface {
    /// Convex.
    pub outline: Vec<DVec2>,
    pub material: Material,
    /// 0 for the block's own ground, and more for what lies on that.
    pub layer: u8,
}

#[derive(Clone)]
pub(in crate::city) struct Tree {
    pub kind: TreeKind,
    pub place: DVec2,
    pub size: f64,
    pub rng: Rng,
}

/// A small thing that stands on the ground.
pub(in crate::city) struct Ornament {
    pub model: &'static Model,
    pub place: DVec2,
    pub facing: DVec2,
    /// How much it is stretched along its own X.
    pub stretch: f64,
    pub tint: u32,
}

/// A layout in the making.
pub(super) struct Draft<'a> {
    pub town: &'a Town,
    pub block: &'a Block,
    /// The building line.
    pub line: Vec<DVec2>,
    pub rng: Rng,
    pub layout: Layout,
}

/// How high above the street anything in such a block may reach. A district's bounds come from
/// this, so that they are known before its blocks are laid out.
pub(in crate::city) fn ceiling(block: &Block, rules: &CityStyle) -> f64 {
    let floors = match (block.role, block.kind) {
        (Role::Tower, _) => rules.settlements.tower_floors[1],
        (Role::Church, DistrictKind::Village) | (Role::Works, _) => return 60.0,
        (Role::Church, _) => return 120.0,
        (Role::Park, _) => return 30.0,
        (_, kind) => rules.districts.of(kind).floors[1],
    };
    (4.0 * floors as f64 + 12.0).max(TREE_HEIGHT + 0.5)
}

impl Layout {
    pub fn new(town: &Town, block: &Block) -> Self {
        let (cell, streets) = (&block.cell, &town.rules().streets);
        // What is too small for a pavement is left as part of the junction.
        let layout = Self { kerb: cell.kerb_line(streets).unwrap_or_default(), ..Self::default() };
        let Some(line) = cell.building_line(streets, 0.5) else { return layout };
        let mut draft = Draft { town, block, line, rng: Rng::new(block.seed), layout };
        match block.role {
            Role::Plots => draft.plots(),
            Role::Tower => draft.tower(),
            Role::Church => draft.church(),
            Role::Works => draft.works(),
            Role::Market => draft.square(true),
            Role::Square => draft.square(false),
            Role::Park => draft.park(),
            Role::Paddock => draft.paddock(),
        }
        draft.layout
    }
}

impl Draft<'_> {
    /// A point of the block, in the world and on top of its paving.
    pub fn on_ground(&self, place: DVec2) -> DVec3 {
        self.town.origin() + lift(place, self.town.rules().streets.kerb_height)
    }

    pub fn cover(&mut self, outline: Vec<DVec2>, material: Material, layer: u8) {
        if outline.len() >= 3 {
            self.layout.surfaces.push(Surface { outline, material, layer });
        }
    }

    pub fn place(&mut self, model: &'static Model, place: DVec2, facing: DVec2) -> &mut Ornament {
        self.layout.ornaments.push_mut(Ornament {
            model,
            place,
            facing,
            stretch: 1.0,
            tint: 0xff_ffff,
        })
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
                self.layout.trees.push(Tree { kind, place, size, rng });
            }
        }
    }
}
