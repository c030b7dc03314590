//! Good places to take a picture from.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::within_world;
use crate::city::{
    City, DistrictKind, StreetKind,
    blocks::is_tree_lined,
    land::{Cover, Patch},
    plane::{Rect, lift, middle, unit_at},
    roads::Stretch,
    towns::{Role, Segment, Town},
};

const EYE_HEIGHT: f64 = 1.7;

/// Where a camera stands and what it looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Viewpoint {
    /// The camera's position.
    pub eye: DVec3,
    /// The point in the middle of the picture.
    pub target: DVec3,
}

impl City {
    /// A view at eye height along a well built-up street near a point, towards the towers or the
    /// landmark where a street allows.
    pub fn street_view(&self, near: DVec2) -> Viewpoint {
        let near = within_world(near);
        let town = self.town_near(near);
        let (local, sight) = (near - town.site.centre, skyline(&town));
        let both_ways =
            town.network().segments.iter().flat_map(|segment| [(segment, 0), (segment, 1)]);
        let merit = |&(segment, end): &(&Segment, usize)| {
            let (from, to) = (segment.ends[end], segment.ends[1 - end]);
            let built = segment
                .blocks
                .iter()
                .filter(|&&block| town.blocks[block].role == Role::Plots)
                .count();
            let leafy = if is_tree_lined(&town, segment) { 0.9 } else { 0.0 };
            let breadth = match segment.kind {
                StreetKind::Street => 1.0,
                StreetKind::Avenue => 0.7,
                StreetKind::Road | StreetKind::Lane => 0.0,
            };
            let aim = (to - from).normalize().dot((sight - from).normalize_or_zero());
            let onward = f64::from(u8::from(continues(&town, segment, end)));
            built as f64 + breadth + leafy + 2.5 * aim + onward + segment.length().min(80.0) / 80.0
                - from.distance(local) / 160.0
        };
        let (segment, end) = both_ways
            .max_by(|a, b| merit(a).total_cmp(&merit(b)))
            .expect("every town has its spokes");
        let way = (segment.ends[1 - end] - segment.ends[end]).normalize();
        let aside = (town.rules().streets.of(segment.kind).carriageway / 2.0 - 2.6).max(0.0);
        let place = segment.ends[end] + way.rotate(DVec2::new(segment.setbacks[end] - 6.0, aside));
        let eye = town.origin() + lift(place, EYE_HEIGHT);
        Viewpoint { eye, target: eye + lift(way.rotate(DVec2::new(50.0, -4.0)), 7.0) }
    }

    /// A view from the air over a point of a settlement, or over the middle of the nearest one,
    /// with its skyline behind.
    pub fn air_view(&self, near: DVec2) -> Viewpoint {
        let near = within_world(near);
        let town = self.town_near(near);
        let subject =
            if town.site.distance(near) < 0.0 { near - town.site.centre } else { DVec2::ZERO };
        let way = unit_at(0.25).rotate((skyline(&town) - subject).normalize_or(DVec2::X));
        let distance = 150.0 + town.site.radius * 0.16;
        let eye = town.origin() + lift(subject - way * distance, distance * 0.42);
        let floor = self.ground_height(eye.xz()) + 40.0;
        Viewpoint {
            eye: eye.with_y(eye.y.max(floor)),
            target: town.origin() + lift(subject + way * distance * 0.55, 0.0),
        }
    }

    /// A view from above the treetops across a bridge or a road near a point, towards a settlement.
    pub fn country_view(&self, near: DVec2) -> Viewpoint {
        let near = within_world(near);
        let site = self.atlas.nearest_site(near);
        let area = Rect::around(site.centre, site.radius + 1500.0);
        let (roads, patch) = (
            self.atlas.roads_near(area).collect::<Vec<_>>(),
            Patch::new(&self.atlas, area.grown(200.0)),
        );
        let is_wooded = |point: DVec2| patch.cover(point, patch.spot(point)) == Cover::Wood;
        let merit = |stretch: &Stretch| {
            let from_town = self.atlas.nearest_site(stretch.middle()).distance(stretch.middle());
            let around = Rect::around(stretch.middle(), 70.0).corners();
            // A bridge makes a picture, unless woods hide it.
            let bonus = if stretch.pier {
                2500.0 - 500.0 * around.into_iter().filter(|&it| is_wooded(it)).count() as f64
            } else {
                0.0
            };
            bonus - stretch.middle().distance(near) - 1.5 * (from_town - 350.0).abs()
        };
        let stretches = roads
            .iter()
            .flat_map(|road| road.stretches.iter().step_by(2))
            .filter(|it| area.owns(it.middle()));
        let subject = stretches
            .map(|it| (merit(it), it.middle()))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(site.centre, |best| best.1);
        let town = self.atlas.nearest_site(subject).centre;
        let way = unit_at(0.35).rotate((town - subject).normalize_or(DVec2::X));
        let ground = |back: f64| patch.spot(subject - way * back).height.max(Self::WATER_LEVEL);
        let eye = lift(subject - way * 130.0, ground(130.0).max(ground(90.0)) + 32.0);
        Viewpoint { eye, target: lift(subject + way * 120.0, ground(0.0) + 4.0) }
    }
}

/// Where a town's tallest buildings stand, relative to its centre.
fn skyline(town: &Town) -> DVec2 {
    let tallest = town
        .blocks
        .iter()
        .find(|block| block.kind == DistrictKind::Centre && block.prominence == 1.0);
    let landmark = || town.blocks.iter().find(|block| block.role == Role::Church);
    tallest.or_else(landmark).map_or(DVec2::ZERO, |block| middle(&block.cell.corners))
}

/// Whether another street carries straight on from a segment that is entered at `end`.
fn continues(town: &Town, segment: &Segment, end: usize) -> bool {
    let (network, far) = (town.network(), segment.junctions[1 - end]);
    let way = (segment.ends[1 - end] - segment.ends[end]).normalize();
    network.junctions[far].segments.iter().any(|&next| {
        let beyond = network.junctions[network.segments[next].other_end(far)].place;
        (beyond - segment.ends[1 - end]).normalize().dot(way) > 0.95
    })
}
