//! Turns the slopes of a pitched roof into solids and triangles.

use burgage_core::{Edit, Material, Shape};
use glam::{DVec2, DVec3};

use super::{
    Face, Roof, RoofShape, Wall, eaves,
    envelope::{self, Slope},
    profile::COVERING,
    walls,
};
use crate::polygon::{
    Line, Polygon, Segment, area, centroid,
    convex::{self, Convex},
    edges, perimeter, raised,
};

/// A slope ends in a level top at this distance from its eaves, so that deep buildings stay low.
const MAX_RUN: f64 = 7.0;
const MANSARD_HEIGHT: f64 = 3.6;
/// The share of a half-hipped roof's height at which its gables end.
const HALF_HIP: f64 = 0.55;
const MAX_SHED_HEIGHT: f64 = 3.5;
/// Facets narrower than about this are dropped, being under the grid of the solids.
const SLIVER: f64 = 5e-4;

/// A flat, convex piece of the roof's top.
struct Facet {
    plan: Convex,
    /// Its height at the origin, and the change in that along x and z.
    level: f64,
    gradient: DVec2,
}

impl Facet {
    fn height(&self, point: DVec2) -> f64 {
        self.level + self.gradient.dot(point)
    }
}

/// A pitched roof, worked out.
pub(crate) struct Pitched {
    facets: Vec<Facet>,
    free_gables: Vec<Segment>,
    overhang: f64,
    covering: Material,
    wall: Material,
}

/// About how far the ridge lies from the eaves.
fn typical_run(roof: &Roof, rings: &[Vec<Wall>]) -> f64 {
    let (mut area, mut around, mut eaves) = (0.0, 0.0, 0.0);
    for wall in rings.iter().flatten() {
        area += wall.line.from.perp_dot(wall.line.to) / 2.0;
        around += wall.line.length();
        eaves += if wall.is_gable { 0.0 } else { wall.line.length() };
    }
    // Half the width of the rectangle that has the same area and perimeter.
    let half_width = (around - (around * around - 16.0 * area).max(0.0).sqrt()) / 8.0;
    let limit = if roof.shape == RoofShape::Shed { f64::MAX } else { MAX_RUN };
    super::within(half_width.max(area / eaves), 0.1, limit)
}

pub(super) fn natural_height(roof: &Roof, rings: &[Vec<Wall>]) -> f64 {
    let run = typical_run(roof, rings);
    let rise = |degrees: f64| COVERING + (run + roof.overhang) * libm::tan(degrees.to_radians());
    match roof.shape {
        RoofShape::Mansard => MANSARD_HEIGHT.min(COVERING + 1.5 * run),
        RoofShape::Shed => rise(roof.pitch / 3.0).min(MAX_SHED_HEIGHT),
        RoofShape::Round => COVERING + 0.6 * run,
        RoofShape::Dome | RoofShape::Gambrel => COVERING + run,
        RoofShape::Onion => COVERING + 2.0 * run,
        _ => rise(roof.pitch),
    }
}

/// A slope for each wall with eaves, in order, and then any others.
fn slopes(roof: &Roof, rings: &[Vec<Wall>], region: &Polygon) -> Vec<Slope> {
    let (is_convex, typical) = (convex::is_convex(region), typical_run(roof, rings));
    let (max_run, apex) = ((1.35 * typical).min(MAX_RUN), centroid(&region.outline));
    let runs_to_apex = rings[0].iter().map(|wall| Line::along(wall.line).height(apex));
    let nearest = runs_to_apex.fold(f64::MAX, f64::min);
    let is_pointed = roof.shape.is_pointed() && is_convex;
    let eased = |run: Line, by: f64| Line { normal: run.normal * by, offset: run.offset * by };
    let slope = |(ring, i): (&Vec<Wall>, usize)| {
        let run = Line::along(ring[i].line);
        Slope::everywhere(match roof.shape {
            RoofShape::Shed => {
                let heights = rings[0].iter().map(|wall| run.height(wall.line.from));
                Line { offset: run.offset + heights.fold(0.0, f64::min), ..run }
            }
            _ if !is_convex => return Slope::confined(ring, i, max_run),
            _ if is_pointed => eased(run, nearest / run.height(apex)),
            RoofShape::Saltbox if run.normal.dot(DVec2::new(0.1, 1.0)) < 0.0 => eased(run, 0.5),
            _ => run,
        })
    };
    let is_clipped = |wall: &&Wall| {
        roof.shape == RoofShape::HalfHipped && is_convex && wall.is_gable && !wall.is_party
    };
    let hips = rings[0].iter().filter(is_clipped).map(|wall| {
        let run = Line::along(wall.line);
        Slope::everywhere(Line { offset: run.offset - HALF_HIP * typical, ..run })
    });
    let top = (roof.shape != RoofShape::Shed && !is_pointed).then(|| Slope::top(max_run));
    sloping_walls(rings).map(slope).chain(hips).chain(top).collect()
}

fn sloping_walls(rings: &[Vec<Wall>]) -> impl Iterator<Item = (&Vec<Wall>, usize)> {
    let all = rings.iter().flat_map(|ring| (0..ring.len()).map(move |i| (ring, i)));
    all.filter(|(ring, i)| !ring[*i].is_gable)
}

impl Pitched {
    pub(super) fn new(roof: &Roof, rings: &[Vec<Wall>], has_eaves: bool) -> Option<Self> {
        if roof.shape == RoofShape::Flat || rings.is_empty() {
            return None;
        }
        let region = walls::region(rings);
        let slopes = slopes(roof, rings, &region);
        let mut pieces = envelope::lowest(&slopes, &convex::cells(&region));
        let runs = slopes.iter().zip(&pieces).flat_map(|(slope, pieces)| {
            pieces.iter().flatten().map(|&point| slope.run.height(point))
        });
        let peak = runs.reduce(f64::max).filter(|&peak| peak > 0.02)?;
        let overhang = if roof.shape.is_bent() { 0.0 } else { roof.overhang };
        let height = roof.height.unwrap_or_else(|| natural_height(roof, rings));
        // Without eaves, the slopes begin at the top of the walls and need no sides there.
        let eaves = if has_eaves { DVec2::new(-overhang, COVERING) } else { DVec2::ZERO };
        let (profile, overhang) = (roof.shape.profile(eaves, DVec2::new(peak, height)), -eaves.x);
        for ((ring, i), pieces) in sloping_walls(rings).zip(&mut pieces) {
            pieces.extend(eaves::strip(ring, i, overhang));
        }
        let mut facets = Vec::new();
        for (slope, pieces) in slopes.iter().zip(pieces) {
            for plan in if pieces.len() > 1 { convex::join(pieces) } else { pieces } {
                add_facets(plan, slope.run, &profile, &mut facets);
            }
        }
        let is_free_gable = |wall: &&Wall| wall.is_gable && !wall.is_party && overhang > 0.05;
        let free_gables = rings.iter().flatten().filter(is_free_gable).map(|w| w.line).collect();
        Some(Self { facets, free_gables, overhang, covering: roof.covering, wall: roof.wall })
    }

    /// The height of its top over a point, if it covers that.
    pub(crate) fn height_at(&self, point: DVec2) -> Option<f64> {
        let facet = self.facets.iter().find(|facet| convex::holds(&facet.plan, point))?;
        Some(facet.height(point))
    }

    /// The edges of its facets that lie at about this height. A ridge comes twice, once each way.
    pub(crate) fn ridges(&self, height: f64) -> impl Iterator<Item = Segment> {
        self.facets.iter().flat_map(move |facet| {
            let is_high = move |point: DVec2| facet.height(point) > height - 0.4;
            edges(&facet.plan).filter(move |edge| is_high(edge.from) && is_high(edge.to))
        })
    }

    pub(super) fn edits(&self) -> Vec<Edit> {
        let (mut fills, mut coverings) = (Vec::new(), Vec::new());
        for facet in &self.facets {
            let plan = self.with_junctions(&facet.plan);
            // The fill reaches into the covering, so that rounding leaves no gap between them.
            let fill =
                |&at: &DVec2| [raised(at, 0.0), raised(at, facet.height(at) - COVERING / 2.0)];
            fills.push(Edit::add(
                Shape::hull(Vec::from_iter(plan.iter().flat_map(fill))),
                self.wall,
            ));
            let top: Vec<_> = plan.iter().map(|&at| raised(at, facet.height(at))).collect();
            coverings.push(self.slab(&top));
            coverings.extend(self.verges(facet).map(|top| self.slab(&top)));
        }
        fills.append(&mut coverings);
        fills
    }

    fn slab(&self, top: &[DVec3]) -> Edit {
        let underside = top.iter().map(|&point| point - DVec3::Y * COVERING);
        Edit::add(Shape::hull(Vec::from_iter(underside.chain(top.iter().copied()))), self.covering)
    }

    /// A plan with the corners of its neighbours that lie on its edges. With them, rounding to the
    /// grid can make facets overlap but cannot part them.
    fn with_junctions(&self, plan: &Convex) -> Convex {
        let mut corners = plan.clone();
        for &point in self.facets.iter().flat_map(|facet| &facet.plan) {
            let is_on = |edge: Segment| edge.nearest(point).distance_squared(point) < 1e-12;
            if edges(plan).any(is_on) && corners.iter().all(|c| c.distance_squared(point) > 1e-8) {
                corners.push(point);
            }
        }
        corners
    }

    /// The tops of the strips of covering that reach past a facet's gables, anticlockwise.
    fn verges<'a>(&'a self, facet: &'a Facet) -> impl Iterator<Item = [DVec3; 4]> + 'a {
        edges(&facet.plan).filter(|edge| edge.length() > 0.01).filter_map(move |edge| {
            let out = raised(eaves::verge(&self.free_gables, edge, self.overhang)?, 0.0);
            let [from, to] = [edge.from, edge.to].map(|at| raised(at, facet.height(at)));
            Some([from, to, to + out, from + out])
        })
    }

    pub(super) fn draw(&self, face: Face) {
        let (down, mut corners) = (DVec3::NEG_Y * COVERING, Vec::new());
        for facet in &self.facets {
            corners.clear();
            corners.extend(facet.plan.iter().rev().map(|&at| raised(at, facet.height(at))));
            face(&corners, self.covering);
            if self.overhang > 0.0 {
                corners.clear();
                corners.extend(facet.plan.iter().map(|&at| raised(at, 0.0)));
                face(&corners, self.wall);
            }
            for edge in edges(&facet.plan).filter(|&edge| self.is_exposed(facet, edge)) {
                let [from, to] = [edge.from, edge.to].map(|at| raised(at, facet.height(at)));
                let is_fascia = from.y.max(to.y) < COVERING + 0.01;
                let material = if is_fascia { self.covering } else { self.wall };
                corners.clear();
                corners.extend([from, to]);
                corners.extend(
                    [to, from].iter().filter(|end| end.y > 1e-6).map(|end| end.with_y(0.0)),
                );
                face(&corners, material);
            }
            for [a, b, c, d] in self.verges(facet) {
                face(&[a, b, c, d], self.covering);
                face(&[d, c, c + down, d + down], self.covering);
                face(&[d + down, c + down, b + down, a + down], self.covering);
            }
        }
    }

    /// Whether there is a drop beyond an edge of a facet.
    fn is_exposed(&self, facet: &Facet, edge: Segment) -> bool {
        let own = facet.height(edge.middle());
        let beyond = || self.height_at(edge.middle() - edge.inward() * 1e-3);
        own > 1e-6 && beyond().is_none_or(|height| height < own - 0.05)
    }
}

/// Cuts a piece of a slope where the profile bends, and gives each part its plane.
fn add_facets(plan: Convex, run: Line, profile: &[DVec2], facets: &mut Vec<Facet>) {
    let mut add = |plan: Option<Convex>, low: DVec2, high: DVec2| {
        let pitch = (high.y - low.y) / (high.x - low.x);
        let (level, gradient) = (low.y - pitch * (run.offset + low.x), run.normal * pitch);
        let plan = plan.filter(|plan| area(plan) > SLIVER * perimeter(plan));
        facets.extend(plan.map(|plan| Facet { plan, level, gradient }));
    };
    let last = profile.len() - 2;
    if run.normal == DVec2::ZERO {
        return add(Some(plan), profile[last], profile[last + 1]);
    }
    let (above, mut rest) = (|knee: DVec2| Line { offset: run.offset + knee.x, ..run }, Some(plan));
    for span in profile[..=last].windows(2) {
        let Some(plan) = rest else { return };
        add(convex::clip(&plan, above(span[1]).flipped()), span[0], span[1]);
        rest = convex::clip(&plan, above(span[1]));
    }
    add(rest, profile[last], profile[last + 1]);
}
