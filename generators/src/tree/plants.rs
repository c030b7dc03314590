//! What is strewn over the land: trees, bushes and rocks, and grass and pebbles close up.

use std::sync::Arc;

use burgage_core::{Bounds, Child, Frame, Model, Output, Prop, Rng, StandIn, internal::Terrain};
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::{
    ground::locality::Locality,
    land::{Land, cover::Cover, noise::Noise, scatter::Scatter},
    models::{self, TreeKind, model},
    polygon::{Rect, raised},
};

pub(crate) const TALLEST_TREE: f64 = 24.0;
const WIDEST_CROWN: f64 = 8.0;
/// Things are set this far into the ground, so that they do not hang over a slope.
const PLANTED: f64 = 0.15;

/// A tree of some height, turned and shaded at random, in its full or its far form.
pub(crate) fn tree_prop(kind: TreeKind, foot: DVec3, size: f64, mut rng: Rng, far: bool) -> Prop {
    let full = models::tree(kind).bounds();
    let fits = (TALLEST_TREE / full.max.y).min(WIDEST_CROWN / full.max.x.max(full.max.z) / 1.1);
    let scale = (size * rng.range(0.8, 1.2)).min(fits);
    let tint = [0xff_ffff, 0xe4_eedc, 0xff_f4d0, 0xd2_e2d2][rng.below(4)];
    let model = if far { models::far_tree(kind) } else { models::tree(kind) };
    strewn(model, foot, scale, &mut rng).with_tint(tint)
}

fn strewn(model: &Model, foot: DVec3, scale: f64, rng: &mut Rng) -> Prop {
    Prop::new(model, Frame::at(foot).with_yaw(rng.range(0.0, 360.0)))
        .with_scale(DVec3::splat(scale))
}

/// The trees of an area. With a `stride` above 1 they are that much sparser, for the far distance.
fn trees(
    locality: &Locality,
    area: Rect,
    stride: f64,
) -> impl Iterator<Item = (TreeKind, DVec2, Rng)> {
    let stands = Noise::new(locality.seed, 30, 500.0);
    // A real wood on a high plain is no mountain forest.
    let climb = if matches!(locality.land, Land::Mapped(_)) { 2000.0 } else { 200.0 };
    let spacing = locality.rules().land.tree_spacing * stride;
    Scatter::new(locality.seed, "trees", spacing).over(area).filter_map(move |(point, mut rng)| {
        let (spot, luck) = (locality.spot(point), rng.unit());
        let above_water = spot.height - locality.land.water_table(point);
        let waterside = above_water < 2.2;
        let cover = locality.land.cover(point, spot);
        let chance = match cover {
            _ if spot.from_road < 4.0 || spot.from_town < 8.0 => 0.0,
            _ if above_water < 0.0 => 0.0,
            Cover::Wood => 0.92,
            Cover::Garden => 0.14 / stride,
            Cover::Hedgerow => 0.6 / stride,
            Cover::Meadow if waterside => 0.22 / stride,
            Cover::Meadow => 0.012 / stride,
            Cover::Shore | Cover::Cleared | Cover::Bare | Cover::Field(_) => 0.0,
        };
        if luck >= chance {
            return None;
        }
        let conifers = stands.at(point) + spot.height / climb + rng.range(-0.15, 0.15) > 0.3;
        let kinds: &[TreeKind] = match cover {
            Cover::Wood if conifers => &[TreeKind::Spruce, TreeKind::Spruce, TreeKind::Pine],
            _ if waterside => &[TreeKind::Poplar, TreeKind::Birch, TreeKind::Lime],
            Cover::Garden => &[TreeKind::Cherry, TreeKind::Lime, TreeKind::Birch],
            _ => &[TreeKind::Oak, TreeKind::Oak, TreeKind::Lime, TreeKind::Birch],
        };
        Some((kinds[rng.below(kinds.len())], point, rng))
    })
}

/// The trees of a tile's stand-in. On large tiles one broad tree stands for several.
pub(crate) fn far_trees(locality: &Locality, area: Rect, out: &mut StandIn) {
    let stride = match area.max.x - area.min.x {
        ..=128.0 => 1.0,
        ..=256.0 => 2.0,
        _ => 3.2,
    };
    for (kind, point, rng) in trees(locality, area, stride) {
        let tree = tree_prop(
            kind,
            raised(point, locality.spot(point).height - 2.0 * PLANTED * stride),
            1.0,
            rng,
            true,
        );
        let spread = 1.0 + 0.65 * (stride - 1.0);
        let scale = tree.scale() * DVec3::new(spread, 1.0, spread);
        out.prop(tree.with_scale(scale));
    }
}

/// A part of a finest tile: a `grove` with its trees, or within that the `undergrowth`.
pub(crate) struct Grove {
    ground: Arc<Ground>,
    area: Rect,
    is_undergrowth: bool,
}

struct Ground {
    locality: Locality,
    terrain: Terrain,
}

impl Ground {
    fn foot(&self, point: DVec2, sunk: f64) -> DVec3 {
        raised(point, self.terrain.height_at(point).unwrap_or_default() - sunk)
    }

    /// The least and greatest height in a part.
    fn range(&self, part: Rect) -> (f64, f64) {
        let corners = self.terrain.vertices().iter().map(|vertex| vertex.position);
        let all = Bounds::of_points(corners.filter(|corner| part.grown(4.0).owns(corner.xz())));
        (all.min.y, all.max.y)
    }
}

impl Grove {
    pub(crate) fn children(
        locality: &Locality,
        terrain: Terrain,
        area: Rect,
        parent: Bounds,
    ) -> Vec<Child> {
        let ground = Arc::new(Ground { locality: locality.clone(), terrain });
        area.divided(2).filter_map(|part| Self::child(&ground, part, false, parent)).collect()
    }

    fn child(
        ground: &Arc<Ground>,
        area: Rect,
        is_undergrowth: bool,
        parent: Bounds,
    ) -> Option<Child> {
        let (low, high) = ground.range(area);
        if high < ground.locality.land.water_table(area.centre())
            || ground.locality.land.is_tame(area)
        {
            return None;
        }
        let (kind, bounds) = if is_undergrowth {
            ("undergrowth", area.grown(0.5).between(low - PLANTED, high + 0.8))
        } else {
            ("grove", area.grown(WIDEST_CROWN).between(low - 1.0, high + TALLEST_TREE))
        };
        let grove = Self { ground: ground.clone(), area, is_undergrowth };
        Some(Child::new(kind, bounds.intersection(parent)).with_data(grove))
    }

    pub fn generate(&self, bounds: Bounds, out: &mut Output) {
        if self.is_undergrowth {
            return self.strew("tufts", 1.5, out, tuft);
        }
        self.trees(false).for_each(|tree| out.prop(tree));
        self.strew("bushes and rocks", 4.5, out, bush_or_rock);
        for part in self.area.divided(2) {
            Self::child(&self.ground, part, true, bounds).into_iter().for_each(|c| out.child(c));
        }
    }

    pub fn stand_in(&self, out: &mut StandIn) {
        if !self.is_undergrowth {
            self.trees(true).for_each(|tree| out.prop(tree));
        }
    }

    fn trees(&self, far: bool) -> impl Iterator<Item = Prop> {
        trees(&self.ground.locality, self.area, 1.0).map(move |(kind, point, rng)| {
            tree_prop(kind, self.ground.foot(point, PLANTED), 1.0, rng, far)
        })
    }

    fn strew(&self, salt: &str, spacing: f64, out: &mut Output, choose: Choice) {
        let locality = &self.ground.locality;
        for (point, mut rng) in Scatter::new(locality.seed, salt, spacing).over(self.area) {
            let spot = locality.spot(point);
            let foot = self.ground.foot(point, spacing / 45.0);
            if foot.y > locality.land.water_table(point)
                && spot.from_road > spacing
                && spot.from_town > spacing
                && let Some((model, size)) = choose(locality.land.cover(point, spot), rng.unit())
            {
                out.prop(strewn(model, foot, size * rng.range(0.7, 1.3), &mut rng));
            }
        }
    }
}

/// Picks a model and its scale for a cover, given a number from 0 to 1.
type Choice = fn(Cover, f64) -> Option<(&'static Model, f64)>;

fn bush_or_rock(cover: Cover, luck: f64) -> Option<(&'static Model, f64)> {
    Some(match (cover, luck) {
        (Cover::Hedgerow, ..0.9) => (model!("bush"), 1.7),
        (Cover::Wood | Cover::Garden, ..0.04) | (Cover::Meadow, ..0.008) => (model!("bush"), 1.2),
        (Cover::Wood, 0.99..) | (Cover::Meadow, 0.996..) | (Cover::Shore, 0.9..) => {
            (model!("rock"), 1.0)
        }
        (Cover::Field(crop), ..0.012) if crop % 7 == 0 => (model!("hay-bale"), 1.0),
        _ => return None,
    })
}

fn tuft(cover: Cover, luck: f64) -> Option<(&'static Model, f64)> {
    let open = matches!(cover, Cover::Meadow | Cover::Hedgerow | Cover::Cleared);
    Some(match (cover, luck) {
        (Cover::Bare | Cover::Garden, _) => return None,
        (_, ..0.05) if open => (model!("flowers"), 1.0),
        (_, ..0.6) if open => (model!("grass-tuft"), 1.0),
        (Cover::Wood, ..0.2) => (model!("grass-tuft"), 1.0),
        (Cover::Shore, 0.5..) | (_, 0.985..) => (model!("pebble"), 1.0),
        _ => return None,
    })
}
