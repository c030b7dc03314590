//! Good places to take a picture from.

use std::f64::consts::PI;

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::{
    kinds::StreetKind,
    land::{cover::Cover, relief::WATER_LEVEL},
    plan::{
        road::{Stretch, Support},
        way::{Arm, Structure},
    },
    polygon::{self, Rect, raised, unit_at},
    tree::city::{City, within_world},
};

const EYE_HEIGHT: f64 = 1.7;
/// How many of the nearest ways a street is chosen from.
const WAYS_TRIED: usize = 600;
/// How far from a settlement's centre a view of the country may be, in metres.
const COUNTRY_REACH: f64 = 2400.0;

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
        let (local, network) = (near - town.centre, &town.network);
        let merit = |&Arm { way: index, end }: &Arm| {
            let way = &network.ways[index];
            let built = way.blocks.iter().filter(|&&block| town.blocks[block].is_built_up).count();
            // One who names a spot on a map wants that spot.
            let stray = if way.sweep.is_some() { 12.0 } else { 160.0 };
            let leafy = if way.is_tree_lined { 0.9 } else { 0.0 };
            let breadth = match way.kind {
                StreetKind::Street => 1.0,
                StreetKind::Avenue => 0.7,
                StreetKind::Road | StreetKind::Lane => 0.0,
            };
            let aim = way.away_from(end).dot((town.skyline - way.ends[end]).normalize_or_zero());
            let beyond = &network.junctions[way.junctions[1 - end]].arms;
            let continues =
                beyond.iter().any(|&arm| network.away(arm).dot(way.away_from(end)) > 0.95);
            built as f64
                + breadth
                + leafy
                + 2.5 * aim
                + f64::from(u8::from(continues))
                + way.length().min(80.0) / 80.0
                - way.ends[end].distance(local) / stray
        };
        let streets = network
            .nearest(local)
            .take(WAYS_TRIED)
            .filter(|&way| network.ways[way].structure == Structure::Ground)
            .filter(|&way| network.ways[way].is_driven());
        let arms = streets.flat_map(|way| [0, 1].map(|end| Arm { way, end }));
        let (place, heading, climb) = match arms.max_by(|a, b| merit(a).total_cmp(&merit(b))) {
            Some(arm) => {
                let (way, heading) = (&network.ways[arm.way], network.away(arm));
                let aside = (way.section.carriageway / 2.0 - 2.6).max(0.0);
                let along = (way.landings[arm.end] - 6.0).clamp(0.0, way.length());
                let climb = (way.heights[1 - arm.end] - way.heights[arm.end]) / way.length();
                (
                    town.centre + way.ends[arm.end] + heading.rotate(DVec2::new(along, aside)),
                    heading,
                    climb,
                )
            }
            None => (self.street_near(near).0.xz(), DVec2::NEG_Y, 0.0),
        };
        let eye = raised(place, self.ground_height(place) + EYE_HEIGHT);
        Viewpoint {
            eye,
            target: eye + raised(heading.rotate(DVec2::new(50.0, -4.0)), 7.0 + 40.0 * climb),
        }
    }

    /// A view from the air over a point of a settlement, or over the middle of the nearest one,
    /// with its skyline behind.
    pub fn air_view(&self, near: DVec2) -> Viewpoint {
        let near = within_world(near);
        let town = self.town_near(near);
        let here = self.source.settlements(Rect::square(town.centre, 0.0));
        let outline = here.first().map_or(&[][..], |settlement| &settlement.outline);
        let subject =
            if polygon::contains(outline, near - town.centre) { near } else { town.centre };
        let way =
            unit_at(0.25).rotate((town.centre + town.skyline - subject).normalize_or(DVec2::X));
        let distance = 150.0 + (polygon::area(outline) / PI).sqrt().min(1500.0) * 0.16;
        let [eye, target] = [-1.0, 0.55].map(|share| subject + way * distance * share);
        let level = self.ground_height(subject).max(WATER_LEVEL);
        let height = (level + distance * 0.42).max(self.ground_height(eye) + 40.0);
        Viewpoint { eye: raised(eye, height), target: raised(target, level) }
    }

    /// A view from above the treetops across a bridge or a road near a point, towards a settlement.
    pub fn country_view(&self, near: DVec2) -> Viewpoint {
        let near = within_world(near);
        let centre = self.town_near(near).centre;
        let area = Rect::square(centre, COUNTRY_REACH);
        let (roads, land) = (self.source.roads(area), self.source.land(area.grown(200.0)));
        let is_wooded = |point: DVec2| land.cover(point, land.spot(point)) == Cover::Wood;
        let merit = |stretch: &Stretch| {
            let from_town = land.spot(stretch.line().middle()).from_town.min(1000.0);
            let around = Rect::square(stretch.line().middle(), 70.0).corners();
            // A bridge makes a picture, unless woods hide it.
            let bonus = if stretch.support == Support::Pier {
                2500.0 - 500.0 * around.into_iter().filter(|&it| is_wooded(it)).count() as f64
            } else {
                0.0
            };
            bonus - stretch.line().middle().distance(near) - 1.5 * (from_town - 350.0).abs()
        };
        let stretches = roads
            .iter()
            .flat_map(|road| road.stretches.iter().step_by(2))
            .filter(|it| area.owns(it.line().middle()));
        let subject = stretches
            .map(|it| (merit(it), it.line().middle()))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(centre, |best| best.1);
        let town = self.town_near(subject).centre;
        let way = unit_at(0.35).rotate((town - subject).normalize_or(DVec2::X));
        let ground = |back: f64| land.spot(subject - way * back).height.max(Self::WATER_LEVEL);
        let eye = raised(subject - way * 130.0, ground(130.0).max(ground(90.0)) + 32.0);
        Viewpoint { eye, target: raised(subject + way * 120.0, ground(0.0) + 4.0) }
    }
}
