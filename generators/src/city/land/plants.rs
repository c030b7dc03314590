//! What is strewn over the land: trees, bushes and rocks, and grass and pebbles close up.

use std::sync::Arc;

use burgage_core::{Bounds, Child, Frame, HeightField, Model, Output, Prop, Rng, StandIn};
use glam::{DVec2, DVec3};

use super::{Cover, Patch, WATER_LEVEL, noise::Noise, tiles::on_grid};
use crate::{
    Scatter,
    city::plane::{Rect, lift},
    models::{self, TreeKind},
};

pub(super) const TALLEST_TREE: f64 = 24.0;
const WIDEST_CROWN: f64 = 8.0;
/// Things are set this far into the ground, so that they do not hang over a slope.
const PLANTED: f64 = 0.15;

/// A tree of some height, turned and shaded at random, in its full or its far form.
pub(in crate::city) fn tree_prop(
    kind: TreeKind,
    foot: DVec3,
    size: f64,
    mut rng: Rng,
    far: bool,
) -> Prop {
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
fn trees(patch: &Patch, area: Rect, stride: f64) -> impl Iterator<Item = (TreeKind, DVec2, Rng)> {
    let stands = Noise::new(patch.atlas.seed, 30, 500.0);
    let spacing = patch.atlas.rules().land.tree_spacing * stride;
    Scatter::new(patch.atlas.seed, "trees", spacing).over(area).filter_map(
        move |(point, mut rng)| {
            let (spot, luck) = (patch.spot(point), rng.unit());
            let waterside = spot.height < WATER_LEVEL + 2.2;
            let cover = patch.cover(point, spot);
            let chance = match cover {
                _ if spot.from_road < 4.0 || spot.from_town < 8.0 => 0.0,
                Cover::Wood => 0.92,
                Cover::Hedgerow => 0.6 / stride,
                Cover::Meadow if waterside => 0.22 / stride,
                Cover::Meadow => 0.012 / stride,
                Cover::Shore | Cover::Cleared | Cover::Field(_) => 0.0,
            };
            if luck >= chance {
                return None;
            }
            let conifers = stands.at(point) + spot.height / 200.0 + rng.range(-0.15, 0.15) > 0.3;
            let kinds: &[TreeKind] = match cover {
                Cover::Wood if conifers => &[TreeKind::Spruce, TreeKind::Spruce, TreeKind::Pine],
                _ if waterside => &[TreeKind::Poplar, TreeKind::Birch, TreeKind::Lime],
                _ => &[TreeKind::Oak, TreeKind::Oak, TreeKind::Lime, TreeKind::Birch],
            };
            Some((kinds[rng.below(kinds.len())], point, rng))
        },
    )
}

/// The trees of a tile's stand-in. On large tiles one broad tree stands for several.
pub(super) fn far_trees(
    patch: &Patch,
    area: Rect,
    height: impl Fn(DVec2) -> f64,
    out: &mut StandIn,
) {
    let stride = match area.max.x - area.min.x {
        ..=128.0 => 1.0,
        ..=256.0 => 2.0,
        _ => 3.2,
    };
    for (kind, point, rng) in trees(patch, area, stride) {
        let tree = tree_prop(kind, lift(point, height(point) - PLANTED * stride), 1.0, rng, true);
        let spread = 1.0 + 0.65 * (stride - 1.0);
        let scale = tree.scale() * DVec3::new(spread, 1.0, spread);
        out.prop(tree.with_scale(scale));
    }
}

/// A part of a finest tile: a `grove` with its trees, or within that the `undergrowth`.
pub(in crate::city) struct Grove {
    ground: Arc<Ground>,
    area: Rect,
    is_undergrowth: bool,
}

struct Ground {
    patch: Patch,
    field: HeightField,
    area: Rect,
}

impl Ground {
    fn foot(&self, point: DVec2, sunk: f64) -> DVec3 {
        let height = |column, row| self.field.point(column, row).y;
        lift(point, on_grid(self.area, self.field.cells(), point, height) - sunk)
    }

    /// The least and greatest height in a part that lies on the grid.
    fn range(&self, part: Rect) -> (f64, f64) {
        let [first, last] =
            [part.min, part.max].map(|p| ((p - self.area.min) / self.field.step()).as_usizevec2());
        let grid = (first.y..=last.y).flat_map(|row| (first.x..=last.x).map(move |x| (x, row)));
        let all = Bounds::of_points(grid.map(|(column, row)| self.field.point(column, row)));
        (all.min.y, all.max.y)
    }
}

impl Grove {
    pub(super) fn children(
        patch: &Patch,
        field: &HeightField,
        area: Rect,
        parent: Bounds,
    ) -> Vec<Child> {
        let ground = Arc::new(Ground { patch: patch.clone(), field: field.clone(), area });
        area.divided(2).filter_map(|part| Self::child(&ground, part, false, parent)).collect()
    }

    fn child(
        ground: &Arc<Ground>,
        area: Rect,
        is_undergrowth: bool,
        parent: Bounds,
    ) -> Option<Child> {
        let (low, high) = ground.range(area);
        if high < WATER_LEVEL || ground.patch.sites.iter().any(|site| site.covers(area)) {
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
        trees(&self.ground.patch, self.area, 1.0).map(move |(kind, point, rng)| {
            tree_prop(kind, self.ground.foot(point, PLANTED), 1.0, rng, far)
        })
    }

    fn strew(&self, salt: &str, spacing: f64, out: &mut Output, choose: Choice) {
        let patch = &self.ground.patch;
        for (point, mut rng) in Scatter::new(patch.atlas.seed, salt, spacing).over(self.area) {
            let spot = patch.spot(point);
            let foot = self.ground.foot(point, spacing / 45.0);
            if foot.y > WATER_LEVEL
                && spot.from_road > spacing
                && spot.from_town > spacing
                && let Some((model, size)) = choose(patch.cover(point, spot), rng.unit())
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
        (Cover::Hedgerow, ..0.9) => (models::bush(), 1.7),
        (Cover::Wood, ..0.04) | (Cover::Meadow, ..0.008) => (models::bush(), 1.2),
        (Cover::Wood, 0.99..) | (Cover::Meadow, 0.996..) | (Cover::Shore, 0.9..) => {
            (models::rock(), 1.0)
        }
        (Cover::Field(crop), ..0.012) if crop % 7 == 0 => (models::hay_bale(), 1.0),
        _ => return None,
    })
}

fn tuft(cover: Cover, luck: f64) -> Option<(&'static Model, f64)> {
    let open = matches!(cover, Cover::Meadow | Cover::Hedgerow | Cover::Cleared);
    Some(match (cover, luck) {
        (_, ..0.05) if open => (models::flowers(), 1.0),
        (_, ..0.6) if open => (models::grass_tuft(), 1.0),
        (Cover::Wood, ..0.2) => (models::grass_tuft(), 1.0),
        (Cover::Shore, 0.5..) | (_, 0.985..) => (models::pebble(), 1.0),
        _ => return None,
    })
}
