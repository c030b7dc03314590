//! Finds the brushes that cover some of a face, and the few of their planes that cross it.

use std::ops::{ControlFlow, Range};

use glam::DVec3;

use super::contents::{BACK, BOTH, FRONT, Sides};
use super::overlap_index::{Neighbours, sift};
use super::plane_table::PlaneId;
use super::polygon::{Corner, Lie, Polygon, Polygons};
use super::scene::{Member, Scene};
use crate::Op;

/// A brush that may cover some of a face.
#[derive(Clone)]
pub(super) struct Rival {
    pub member: u32,
    /// The sides of the face that it covers, wherever it covers any.
    pub sides: Sides,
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
    /// The face's middle, and how far its corners are from there. Only kept among round brushes.
    disc: (DVec3, f64),
    /// The sides of a round brush that come near that disc.
    close_sides: Vec<PlaneId>,
}

impl Rivals {
    /// Moves on to the faces of another member.
    pub fn restart(&mut self, scene: &Scene, owner: u32) {
        self.owner = owner;
        self.neighbours.restart(&scene.index, owner);
    }

    /// The planes of a rival that cross the face. Its others leave all of the face inside.
    pub fn cutters(&self, rival: &Rival) -> &[PlaneId] {
        &self.cutters[rival.cutters.start as usize..rival.cutters.end as usize]
    }

    /// Lists a face's rivals. Returns false if one brush hides the face.
    pub fn gather(&mut self, scene: &Scene, polygons: &Polygons, face: Polygon) -> bool {
        let corners = polygons.corners(face);
        let (reach, mut between) = (scene.reach(corners), Between::new(scene, self.owner));
        self.list.clear();
        self.cutters.clear();
        for start in (0..).step_by(BATCH) {
            let batch = self.neighbours.get(&scene.index, start..start + BATCH);
            let is_last = batch.len() < BATCH;
            sift(batch.iter().copied(), |n| scene.index.reach(n).touches(&reach), &mut self.near);
            if scene.has_balls && !self.try_balls(scene, corners, between) {
                return false;
            }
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

    /// Drops the round members that plainly miss the face. Returns false if one plainly hides it.
    fn try_balls(&mut self, scene: &Scene, corners: &[Corner], mut between: Between) -> bool {
        let middle = corners.iter().map(|corner| corner.near).sum::<DVec3>() / corners.len() as f64;
        let mut kept = 0;
        for place in 0..self.near.len() {
            let number = self.near[place];
            let member = &scene.members[number as usize];
            match &member.ball {
                Some(ball) if number != self.owner && ball.misses(corners, middle) => continue,
                Some(ball) if ball.holds(corners) && between.lets_hide(number, member) => {
                    return false;
                }
                _ => between.note(number, member),
            }
            self.near[kept] = number;
            kept += 1;
        }
        self.near.truncate(kept);
        let spread = corners.iter().map(|corner| corner.near.distance_squared(middle));
        self.disc = (middle, spread.fold(0.0, f64::max).sqrt() + 1.0);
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
            let planes = scene.sides(member);
            let sides = if number == self.owner {
                Some(BACK)
            } else if member.ball.is_some() {
                let (middle, radius) = self.disc;
                let is_close = |plane| scene.planes.near(plane).distance(middle) > -radius;
                sift(planes.iter().copied(), is_close, &mut self.close_sides);
                cover(&self.close_sides, polygons, face, &mut self.cutters)
            } else {
                cover(planes, polygons, face, &mut self.cutters)
            };
            let Some(sides) = sides else { continue };
            let cutters = start as u32..self.cutters.len() as u32;
            let covers_all = cutters.is_empty();
            self.list.push(Rival { member: number, sides, cutters });
            if covers_all && number > self.owner && sides != BOTH && member.has_faces {
                return ControlFlow::Break(false);
            }
            if covers_all && sides == BOTH && member.overrides() {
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
fn cover(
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
        member.overrides() && (number > self.owner || !may_differ)
    }
}
