use burgage_core::{PositionError, check_position};
use glam::{DVec2, DVec3};

use crate::polygon::{self, Axes, Polygon, Ring, Segment};

/// The ground that a building stands on, as `(x, z)` points in world metres.
#[derive(Clone, Debug, PartialEq)]
pub struct Footprint {
    outline: Ring,
    holes: Vec<Ring>,
    pub(crate) party_walls: Vec<usize>,
    pub(crate) street_edges: Vec<usize>,
    pub(crate) neighbours: Vec<Ring>,
    pub(crate) yards: Vec<Ring>,
}

/// Why some rings are not a [`Footprint`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum FootprintError {
    /// A vertex is not a place in the world.
    #[error("vertex {0}: {1}")]
    Position(usize, PositionError),
    /// There are more than [`Footprint::MAX_VERTICES`].
    #[error("it has {0} vertices, and the limit is {max}", max = Footprint::MAX_VERTICES)]
    TooManyVertices(usize),
    /// It reaches further than [`Footprint::MAX_SIZE`] along X or Z.
    #[error("it is {0:.0} m across, and the limit is {max} m", max = Footprint::MAX_SIZE)]
    TooLarge(f64),
    /// It has no area to speak of.
    #[error("it covers less than {MIN_AREA} m², or is thinner than {MIN_WIDTH} m")]
    TooSmall,
    /// Two edges cross. They are counted through the outline and then the holes.
    #[error("edges {0} and {1} cross")]
    Crossing(usize, usize),
    /// A hole lies outside the outline, or inside another hole.
    #[error("hole {0} is not within the outline, or is within another hole")]
    StrayHole(usize),
}

const MIN_AREA: f64 = 0.25;
const MIN_WIDTH: f64 = 0.1;
/// Rings nearer than this, in metres, touch: straightening and rounding could make them cross.
const TOUCHING: f64 = 0.03;
/// The metres by which a hole that touches may shrink. The second undoes a crossing by the last of
/// six decimals of a degree.
const SHRINKS: [f64; 2] = [0.04, 0.2];

impl Footprint {
    /// The most vertices that the outline and holes may have together.
    pub const MAX_VERTICES: usize = 2000;
    /// The furthest that it may reach along X or Z, in metres.
    pub const MAX_SIZE: f64 = 1000.0;

    /// An outline with courtyards. Rings may wind either way, and may repeat their first point.
    /// A courtyard that touches another ring, or crosses it by a rounding error, is shrunk clear of it.
    pub fn new(outline: Vec<DVec2>, holes: Vec<Vec<DVec2>>) -> Result<Self, FootprintError> {
        let opened = |mut ring: Ring| {
            if ring.len() > 1 && ring.first() == ring.last() {
                ring.pop();
            }
            ring
        };
        let mut footprint = Self {
            outline: opened(outline),
            holes: holes.into_iter().map(opened).filter(|hole| hole.len() >= 3).collect(),
            party_walls: Vec::new(),
            street_edges: Vec::new(),
            neighbours: Vec::new(),
            yards: Vec::new(),
        };
        footprint.check_size()?;
        (0..footprint.holes.len()).for_each(|hole| footprint.shrink_clear(hole));
        footprint.check_shape()?;
        Ok(footprint)
    }

    /// A region that has been a footprint, or lies within one.
    pub(crate) fn of_region(region: &Polygon) -> Self {
        let (party_walls, street_edges, neighbours, yards) = Default::default();
        let Polygon { outline, holes } = region.clone();
        Self { outline, holes, party_walls, street_edges, neighbours, yards }
    }

    /// A rectangle from the origin to `(width, depth)`, with the street along its greater Z.
    pub fn rectangle(width: f64, depth: f64) -> Result<Self, FootprintError> {
        let corners = [(0.0, 0.0), (width, 0.0), (width, depth), (0.0, depth)];
        Ok(Self::new(corners.map(DVec2::from).into(), Vec::new())?.with_street_edges([2]))
    }

    /// Makes edges of the outline blind. Edge `i` starts at vertex `i`, as they were given.
    #[must_use]
    pub fn with_party_walls(self, edges: impl IntoIterator<Item = usize>) -> Self {
        Self { party_walls: edges.into_iter().collect(), ..self }
    }

    /// Says which edges of the outline face a street, and so get the entrance and any shopfronts.
    /// Without this, the longest free wall is the front.
    #[must_use]
    pub fn with_street_edges(self, edges: impl IntoIterator<Item = usize>) -> Self {
        Self { street_edges: edges.into_iter().collect(), ..self }
    }

    /// Gives the outlines of buildings nearby. Walls are blind where they touch one, and the
    /// entrance keeps clear of them.
    #[must_use]
    pub fn with_neighbours(self, outlines: impl IntoIterator<Item = Vec<DVec2>>) -> Self {
        let is_ring = |ring: &Ring| ring.len() >= 3 && ring.iter().all(|point| point.is_finite());
        Self { neighbours: outlines.into_iter().filter(is_ring).collect(), ..self }
    }

    /// Gives the outlines of ground that no one can leave, which the entrance shuns.
    pub(crate) fn with_yards(self, yards: Vec<Ring>) -> Self {
        Self { yards, ..self }
    }

    /// The outer ring.
    pub fn outline(&self) -> &[DVec2] {
        &self.outline
    }

    /// The courtyards.
    pub fn holes(&self) -> &[Vec<DVec2>] {
        &self.holes
    }

    /// The square metres that it covers.
    pub fn area(&self) -> f64 {
        polygon::area(&self.outline)
            - self.holes.iter().map(|hole| polygon::area(hole)).sum::<f64>()
    }

    fn rings(&self) -> impl Iterator<Item = &Ring> {
        std::iter::once(&self.outline).chain(&self.holes)
    }

    /// Its rings, as seen from a point near them.
    pub(crate) fn region(&self, origin: DVec2) -> Polygon {
        let local = |ring: &Ring| ring.iter().map(|&corner| corner - origin).collect();
        Polygon::new(local(&self.outline), self.holes.iter().map(local))
    }

    fn shrink_clear(&mut self, hole: usize) {
        let nears =
            |a: &Ring, b: &Ring| a.iter().any(|&at| polygon::distance_to_edge(b, at) < TOUCHING);
        let is_clear = |own: &Ring| {
            let mut others = self.rings().enumerate().filter(|&(ring, _)| ring != hole + 1);
            !others.any(|(_, other)| {
                nears(own, other) || nears(other, own) || polygon::rings_cross(own, other)
            })
        };
        let own = &self.holes[hole];
        if !is_clear(own) && !polygon::rings_cross(own, own) {
            let region = Polygon::new(own.clone(), []);
            let shrunk = SHRINKS
                .iter()
                .filter_map(|&width| polygon::inset(&region, width).into_iter().next());
            if let Some(clear) = shrunk.map(|region| region.outline).find(is_clear) {
                self.holes[hole] = clear;
            }
        }
    }

    fn check_size(&self) -> Result<(), FootprintError> {
        let count = self.rings().map(Vec::len).sum();
        if count > Self::MAX_VERTICES {
            return Err(FootprintError::TooManyVertices(count));
        }
        for (i, point) in self.rings().flatten().enumerate() {
            check_position(DVec3::new(point.x, 0.0, point.y))
                .map_err(|error| FootprintError::Position(i, error))?;
        }
        match Axes::XZ.bounds(&self.outline).size().max_element() {
            size if size > Self::MAX_SIZE => Err(FootprintError::TooLarge(size)),
            _ => Ok(()),
        }
    }

    fn check_shape(&self) -> Result<(), FootprintError> {
        let edges: Vec<Segment> = self.rings().flat_map(|ring| polygon::edges(ring)).collect();
        for (i, edge) in edges.iter().enumerate() {
            if let Some(j) = edges[..i].iter().position(|other| other.crosses(*edge)) {
                return Err(FootprintError::Crossing(j, i));
            }
        }
        for (i, hole) in self.holes.iter().enumerate() {
            // A hole may touch another ring, so one vertex on the right side is enough.
            let is_within = hole.iter().any(|&point| polygon::contains(&self.outline, point));
            let swallows = |(j, other): (usize, &Ring)| {
                i != j && hole.iter().all(|&point| polygon::contains(other, point))
            };
            if !is_within || self.holes.iter().enumerate().any(swallows) {
                return Err(FootprintError::StrayHole(i));
            }
        }
        let half_perimeter = polygon::perimeter(&self.outline) / 2.0;
        if self.area() < MIN_AREA.max(MIN_WIDTH * half_perimeter) {
            return Err(FootprintError::TooSmall);
        }
        Ok(())
    }
}
