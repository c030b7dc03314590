use std::sync::Arc;

use burgage_core::Material;
use glam::{DVec2, Vec3Swizzles};

use super::{
    Cover,
    cover::Countryside,
    tiles::{LEAF_STEP, on_cell},
};
use crate::city::{
    atlas::Atlas,
    plane::{Rect, blend, nearest_share, ramp},
    roads::{ROAD_RISE, Stretch},
    towns::Site,
};

/// The ground is level with a road this far from its edge: more than the diagonal of a cell, so
/// that no triangle of the land breaks through it.
const VERGE: f64 = 1.5 * LEAF_STEP;
/// Cuttings and embankments end within this distance of the verge.
const WIDEST_EARTHWORKS: f64 = 44.0;
/// So many stretches of road are passed over at once.
const RUN: usize = 12;

/// The land in one area, with the sites and roads that shape it. Every patch that holds a point
/// gives the same answers there.
#[derive(Clone)]
pub(in crate::city) struct Patch {
    pub(super) atlas: Arc<Atlas>,
    pub(super) sites: Vec<Arc<Site>>,
    pub(super) stretches: Vec<Stretch>,
    /// For each run of stretches, the area in which it can shape the land.
    runs: Vec<Rect>,
    countryside: Countryside,
}

/// What is known of the land at one point.
#[derive(Clone, Copy, Debug)]
pub(in crate::city) struct Spot {
    pub height: f64,
    /// Metres outside the nearest town: negative within it, and huge far from any.
    pub from_town: f64,
    /// Metres from the edge of the nearest road, and huge far from any.
    pub from_road: f64,
}

impl Patch {
    pub fn new(atlas: &Arc<Atlas>, area: Rect) -> Self {
        let reach = area.grown(road_reach(atlas));
        let mut stretches = Vec::new();
        for road in atlas.roads_near(reach) {
            stretches.extend(road.stretches.iter().filter(|s| s.extent().touches(reach)));
        }
        let countryside = Countryside::new(atlas.seed, &atlas.rules().land);
        Self {
            atlas: atlas.clone(),
            sites: atlas.sites_near(area),
            runs: runs_of(&stretches, atlas),
            stretches,
            countryside,
        }
    }

    /// The same land, quicker to ask within a part of its area.
    pub fn narrowed(&self, area: Rect) -> Self {
        let reach = area.grown(road_reach(&self.atlas));
        let stretches: Vec<_> =
            self.stretches.iter().filter(|s| s.extent().touches(reach)).copied().collect();
        Self {
            atlas: self.atlas.clone(),
            sites: self.sites.iter().filter(|site| site.reaches(area)).cloned().collect(),
            runs: runs_of(&stretches, &self.atlas),
            stretches,
            countryside: self.countryside,
        }
    }

    pub fn spot(&self, point: DVec2) -> Spot {
        let (mut height, from_town) = self.atlas.relief.at(point, &self.sites);
        let mut from_road = f64::MAX;
        if self.stretches.is_empty() || from_town <= 0.0 {
            return Spot { height, from_town, from_road };
        }
        for (bridged, nearest) in self.nearest_roads(point).into_iter().enumerate() {
            let Some((distance, surface)) = nearest else { continue };
            let bed = surface - ROAD_RISE;
            let width = (10.0 + 2.5 * (bed - height).abs()).min(WIDEST_EARTHWORKS);
            let graded = blend(bed, height, ramp(VERGE, VERGE + width, distance));
            height = if bridged == 1 { height.min(graded) } else { graded };
            from_road = from_road.min(distance);
        }
        Spot { height, from_town, from_road }
    }

    pub fn cover(&self, point: DVec2, spot: Spot) -> Cover {
        self.countryside.cover(point, spot)
    }

    pub fn ground(&self, point: DVec2) -> (f64, Material) {
        let spot = self.spot(point);
        (spot.height, self.countryside.material(point, spot, &self.atlas.rules().land))
    }

    /// The height of the finest tiles' triangles.
    pub fn terrain_height(&self, point: DVec2) -> f64 {
        let cell = (point / LEAF_STEP).floor();
        on_cell(point / LEAF_STEP - cell, |right, down| {
            self.spot((cell + DVec2::new(right as f64, down as f64)) * LEAF_STEP).height
        })
    }

    /// The height of the road or bridge at a point, if it is on one.
    pub fn road_height(&self, point: DVec2) -> Option<f64> {
        let nearest = self.nearest_roads(point).into_iter().flatten();
        let (distance, surface) = nearest.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (distance <= 0.0).then_some(surface)
    }

    /// The distance from the edge and the height of the nearest road on the ground, and of the
    /// nearest bridge.
    fn nearest_roads(&self, point: DVec2) -> [Option<(f64, f64)>; 2] {
        let reach = road_reach(&self.atlas);
        let mut best = [(reach * reach, None); 2];
        let runs = self.stretches.chunks(RUN).zip(&self.runs);
        for stretch in runs.filter(|(_, area)| area.owns(point)).flat_map(|(run, _)| run) {
            let [a, b] = stretch.ends;
            let along = a + (b - a) * nearest_share(a.xz(), b.xz(), point);
            let square = along.xz().distance_squared(point);
            let slot = &mut best[usize::from(stretch.bridge)];
            if square < slot.0 {
                *slot = (square, Some(along.y));
            }
        }
        let half = self.atlas.rules().streets.road.carriageway / 2.0;
        best.map(|(square, surface)| Some((square.sqrt() - half, surface?)))
    }
}

fn runs_of(stretches: &[Stretch], atlas: &Atlas) -> Vec<Rect> {
    let ends = |run: &[Stretch]| {
        Rect::of_points(run.iter().flat_map(|stretch| stretch.ends).map(|end| end.xz()))
    };
    stretches.chunks(RUN).map(|run| ends(run).grown(road_reach(atlas) + 1.0)).collect()
}

fn road_reach(atlas: &Atlas) -> f64 {
    atlas.rules().streets.road.carriageway / 2.0 + VERGE + WIDEST_EARTHWORKS
}
