//! Finds the brushes that cover some of a face, and the few of their planes that cross it.

use std::ops::{ControlFlow, Range};

use super::contents::{BACK, BOTH, FRONT, Sides};
use super::overlap_index::{Neighbours, Reach, sift};
use super::plane_table::PlaneId;
use super::polygon::{Lie, Polygon, Polygons, middle_of};
use super::scene::{Body, Member, Scene};
use crate::Op;

/// A brush that may cover some of a face.
#[derive(Clone)]
pub(super) struct Rival {
    pub member: u32,
    /// The sides of the face that it covers, wherever it covers any. A stroke's may differ from
    /// place to place.
    pub sides: Option<Sides>,
    cutters: Range<u32>,
}

/// How many neighbours are looked at before any more are sought.
const BATCH: usize = 128;

/// The rivals of one face, from the last to the first. The face's own brush is among them.
#[derive(Default)]
pub(super) struct Rivals {
    pub list: Vec<Rival>,
    cutters: Vec<PlaneId>,
    owner: u32,
    neighbours: Neighbours,
    /// Those of a batch of neighbours that come near the face.
    near: Vec<u32>,
}

impl Rivals {
    /// Moves on to the faces of another member, or to those of it within another reach.
    pub fn restart(&mut self, scene: &Scene, owner: u32, reach: &Reach) {
        self.owner = owner;
        self.neighbours.restart(&scene.index, reach);
    }

    /// The planes of a rival that cross the face. Its others leave all of the face inside.
    pub fn cutters(&self, rival: &Rival) -> &[PlaneId] {
        &self.cutters[rival.cutters.start as usize..rival.cutters.end as usize]
    }

    /// Lists a face's rivals. Returns false if one brush hides the face.
    pub fn gather(&mut self, scene: &Scene, polygons: &Polygons, face: Polygon) -> bool {
        let reach = scene.reach(polygons.corners(face));
        let mut between = Between::new(scene, self.owner);
        self.list.clear();
        self.cutters.clear();
        for start in (0..).step_by(BATCH) {
            let batch = self.neighbours.get(&scene.index, start..start + BATCH);
            let is_last = batch.len() < BATCH;
            sift(batch.iter().copied(), |n| scene.index.reach(n).touches(&reach), &mut self.near);
            if let ControlFlow::Break(shows) = self.try_planes(scene, polygons, face, &mut between)
            {
                return shows;
            }
            if is_last {
                break;
            }
        }
        true
    }

    /// Lists the near members that no single plane keeps off the face. Stops at one that makes all
    /// before it irrelevant, with whether any of the face may show.
    fn try_planes(
        &mut self,
        scene: &Scene,
        polygons: &Polygons,
        face: Polygon,
        between: &mut Between,
    ) -> ControlFlow<bool> {
        for &number in &self.near {
            let (member, start) = (&scene.members[number as usize], self.cutters.len());
            let sides = match &member.body {
                _ if number == self.owner => Some(BACK),
                Body::Brush(_, place) => {
                    let sides = cover(scene.sides(place).ids, polygons, face, &mut self.cutters);
                    let Some(sides) = sides else { continue };
                    Some(sides)
                }
                Body::Stroke(stroke) => {
                    let (corners, all) = (polygons.corners(face), &stroke.groups[0]);
                    let middle = middle_of(corners);
                    if stroke.plainly_misses(all, (corners, middle), &[]) {
                        continue;
                    }
                    stroke.plainly_holds(corners, middle).then_some(BOTH)
                }
            };
            let cutters = start as u32..self.cutters.len() as u32;
            let covers_all = cutters.is_empty() && sides.is_some();
            self.list.push(Rival { member: number, sides, cutters });
            if covers_all && number > self.owner && sides != Some(BOTH) && member.has_faces {
                return ControlFlow::Break(false);
            }
            if covers_all && sides == Some(BOTH) && member.overrides {
                return ControlFlow::Break(!between.lets_hide(number, member));
            }
            between.note(number, member);
        }
        ControlFlow::Continue(())
    }
}

/// The sides of a face that a brush covers, unless one of its planes keeps it off the face.
/// Appends its planes that cross the face.
#[inline]
pub(super) fn cover(
    planes: &[PlaneId],
    polygons: &Polygons,
    face: Polygon,
    cutters: &mut Vec<PlaneId>,
) -> Option<Sides> {
    let (support, start, mut sides) = (polygons.support(), cutters.len(), BOTH);
    // In a building most neighbours only abut the face, which their ids show without arithmetic.
    let corners = polygons.corners(face);
    let edges =
        [corners[0].edge, corners[1].edge, corners[2].edge, corners[corners.len() - 1].edge];
    let is_edge = |plane: PlaneId| edges.iter().fold(false, |any, &edge| any | (edge == plane));
    if planes.iter().any(|&plane| is_edge(!plane)) {
        return None;
    }
    for &plane in planes {
        if plane.unsigned() == support.unsigned() {
            sides = if plane == support { BACK } else { FRONT };
        } else if !is_edge(plane) {
            match polygons.lie(face, plane) {
                Lie::Inside => {}
                Lie::Across => cutters.push(plane),
                Lie::Outside => {
                    cutters.truncate(start);
                    return None;
                }
            }
        }
    }
    Some(sides)
}

/// What the brushes from a face's owner back to some earlier one may have done at the face.
#[derive(Clone, Copy)]
struct Between {
    owner: u32,
    may_add: bool,
    may_cut: bool,
}

impl Between {
    fn new(scene: &Scene, owner: u32) -> Self {
        Self { owner, may_add: false, may_cut: scene.has_masked_cut }
    }

    fn note(&mut self, number: u32, member: &Member) {
        self.may_add |= number <= self.owner && matches!(member.op, Op::Add(_));
        self.may_cut |= number <= self.owner && matches!(member.op, Op::Cut(_));
    }

    /// Whether a brush that holds the whole face leaves its two sides alike.
    fn lets_hide(&self, number: u32, member: &Member) -> bool {
        let may_differ = if matches!(member.op, Op::Add(_)) { self.may_cut } else { self.may_add };
        member.overrides && (number > self.owner || !may_differ)
    }
}
