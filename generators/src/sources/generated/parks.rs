//! Blocks that are left green.

use glam::DVec2;

use super::{
    draft::{Draft, oval},
    shafts::obelisk,
};
use crate::{
    models::{TreeKind, model},
    polygon::{Segment, convex, depth_in, edges, middle},
};

const PARK_TREES: [TreeKind; 7] = {
    use TreeKind::{Birch, Cherry, Lime, Oak, Pine};
    [Oak, Oak, Oak, Lime, Birch, Pine, Cherry]
};
const PATH_WIDTH: f64 = 3.0;
/// A park with this much room round its middle has a circuit, a pond and an obelisk.
const GRAND: f64 = 65.0;

impl Draft<'_> {
    pub(crate) fn paddock(&mut self) {
        let line = self.line.clone();
        self.cover(line.clone(), self.town.rules().land.meadow.0);
        let thickness = if self.rng.chance(0.4) { 0.75 } else { 0.08 };
        self.plant(&line, 13.0, &PARK_TREES[..5], |_| thickness);
    }

    /// Lawns, with paths from the corners to a round place in the middle.
    pub(crate) fn park(&mut self) {
        let (line, streets) = (self.line.clone(), &self.town.rules().streets);
        let heart = middle(&line);
        let room = depth_in(&line, heart);
        let radius = (room * 0.3).min(15.0);
        if radius < 5.0 {
            return self.paddock();
        }
        self.cover(line.clone(), streets.lawn.0);
        let mut paths: Vec<_> = line.iter().map(|&corner| Segment::new(heart, corner)).collect();
        let mut pond = None;
        if room > GRAND {
            paths.extend(edges(&circuit(&line, heart)));
            pond = self.pond(heart, radius, &paths);
            let landmark =
                obelisk(self.plinth(heart, 6.6, streets.square.0), &self.town.rules().landmarks);
            self.layout.landmarks.push(landmark);
        } else {
            let fountain = radius > 6.0 && self.rng.chance(0.6);
            self.monument(if fountain { model!("fountain") } else { model!("statue") }, heart);
        }
        paths.iter().for_each(|path| self.path(path.from, path.to, &paths));
        self.lay_path(oval(heart, [DVec2::X * radius, DVec2::Y * radius], 16), streets.square.0);
        self.plant(&line, 11.0, &PARK_TREES, |place| {
            let is_taken = from_paths(&paths, place) < 4.0
                || place.distance(heart) < radius + 4.0
                || pond.as_ref().is_some_and(|pond| depth_in(pond, place) > -4.0);
            let clump = libm::sin(place.x / 23.0 + place.y / 41.0)
                * libm::sin(place.y / 27.0 - place.x / 53.0);
            match depth_in(&line, place) {
                _ if is_taken => 0.0,
                ..16.0 => 0.8,
                _ if clump > 0.25 => 0.85,
                _ => 0.06,
            }
        });
    }

    fn path(&mut self, a: DVec2, b: DVec2, all: &[Segment]) {
        let way = (b - a).normalize();
        let gravel = convex::intersection(
            &Segment::new(a - way * 0.5, b + way * 0.5).band(PATH_WIDTH),
            &self.line,
        );
        self.lay_path(gravel, self.town.rules().streets.path.0);
        let seat = a.midpoint(b) + way.perp() * (PATH_WIDTH / 2.0 + 0.5);
        if a.distance(b) > 24.0 && from_paths(all, seat) > PATH_WIDTH / 2.0 + 0.4 {
            self.place(model!("bench"), seat, -way.perp());
            self.place_upright(model!("lantern"), seat + way * 2.0, way);
        }
    }

    /// A fenced pond in the roomiest lawn between the paths.
    fn pond(&mut self, heart: DVec2, kept_clear: f64, paths: &[Segment]) -> Option<Vec<DVec2>> {
        let room =
            |place: DVec2| from_paths(paths, place).min(place.distance(heart) - kept_clear) - 4.0;
        let places = edges(&self.line).map(|side| heart.lerp(side.middle(), 0.45));
        let centre =
            places.max_by(|&a, &b| room(a).total_cmp(&room(b))).filter(|&it| room(it) > 8.0)?;
        let (outward, radius) = ((centre - heart).normalize(), room(centre));
        let shore = |margin: f64| {
            oval(
                centre,
                [outward * (radius * 0.72 + margin), outward.perp() * (radius + margin)],
                18,
            )
        };
        let level = self.slope.height(centre);
        self.platform(shore(1.0), self.town.rules().streets.kerb.0, level);
        self.platform(shore(0.0), self.town.rules().land.water.0, level);
        edges(&shore(1.3)).for_each(|side| self.boundary(model!("fence"), side.from, side.to, 0.0));
        Some(shore(1.0))
    }
}

/// A rounded loop most of the way out from the middle.
fn circuit(line: &[DVec2], heart: DVec2) -> Vec<DVec2> {
    let cut_corners = |ring: Vec<DVec2>| {
        edges(&ring).flat_map(|side| [0.25, 0.75].map(|t| side.from.lerp(side.to, t))).collect()
    };
    let ring: Vec<DVec2> = line.iter().map(|&corner| heart.lerp(corner, 0.78)).collect();
    cut_corners(cut_corners(ring))
}

fn from_paths(paths: &[Segment], place: DVec2) -> f64 {
    paths.iter().map(|path| path.distance(place)).fold(f64::MAX, f64::min)
}
