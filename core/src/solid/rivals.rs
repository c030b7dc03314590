//! Finds the brushes that cover some of a face, and the few of their planes that cross it.

use std::ops::Range;

use glam::DVec3;

use super::contents::{BACK, BOTH, FRONT, Sides};
use super::plane_table::PlaneId;
use super::polygon::{Lie, Polygon, Polygons};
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

/// The rivals of one face, from the last to the first. The face's own brush is among them.
#[derive(Default)]
pub(super) struct Rivals {
    pub list: Vec<Rival>,
    cutters: Vec<PlaneId>,
    /// The members that come near the face, from the last to the first.
    near: Vec<u32>,
}

impl Rivals {
    /// The planes of a rival that cross the face. Its others leave all of the face inside.
    pub fn cutters(&self, rival: &Rival) -> &[PlaneId] {
        &self.cutters[rival.cutters.start as usize..rival.cutters.end as usize]
    }

    /// Picks the rivals from the owner's neighbours. Returns false if one brush hides the face.
    pub fn gather(
        &mut self,
        scene: &Scene,
        owner: u32,
        neighbours: &[u32],
        polygons: &Polygons,
        face: Polygon,
    ) -> bool {
        let reach = scene.reach(polygons.corners(face));
        scene.index.narrow(
            neighbours.iter().rev().copied(),
            |member| member,
            &reach,
            &mut self.near,
        );
        if scene.has_balls && !self.try_balls(scene, owner, polygons, face) {
            return false;
        }
        self.list.clear();
        self.cutters.clear();
        let mut between = Between::new(scene, owner);
        for &number in &self.near {
            let (member, start) = (&scene.members[number as usize], self.cutters.len());
            let sides = if number == owner {
                BACK
            } else if let Some(sides) =
                cover(scene.sides(member), polygons, face, &mut self.cutters)
            {
                sides
            } else {
                continue;
            };
            let covers_all = start == self.cutters.len();
            let takes_over = number > owner && sides != BOTH && member.has_faces;
            if covers_all && (takes_over || (sides == BOTH && between.lets_hide(number, member))) {
                return false;
            }
            between.note(number, member);
            self.list.push(Rival {
                member: number,
                sides,
                cutters: start as u32..self.cutters.len() as u32,
            });
        }
        true
    }

    /// Drops the round members that plainly miss the face. Returns false if one plainly hides it.
    fn try_balls(&mut self, scene: &Scene, owner: u32, polygons: &Polygons, face: Polygon) -> bool {
        let corners = polygons.corners(face);
        let middle = corners.iter().map(|corner| corner.near).sum::<DVec3>() / corners.len() as f64;
        let (mut between, mut kept) = (Between::new(scene, owner), 0);
        for place in 0..self.near.len() {
            let number = self.near[place];
            let member = &scene.members[number as usize];
            match &member.ball {
                Some(ball) if ball.holds(corners) && between.lets_hide(number, member) => {
                    return false;
                }
                Some(ball) if number != owner && ball.misses(corners, middle) => continue,
                _ => between.note(number, member),
            }
            self.near[kept] = number;
            kept += 1;
        }
        self.near.truncate(kept);
        true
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
    for &plane in planes {
        if plane.unsigned() == support.unsigned() {
            sides = if plane == support { BACK } else { FRONT };
            continue;
        }
        match polygons.lie(face, plane) {
            Lie::Inside => {}
            Lie::Across => cutters.push(plane),
            Lie::Outside => {
                cutters.truncate(start);
                return None;
            }
        }
    }
    Some(sides)
}

/// What the brushes from a face's owner back to some earlier one may have done at the face.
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
        match (member.op, member.mask) {
            (Op::Add(_), None) => number > self.owner || !self.may_cut,
            (Op::Cut(_), None) => number > self.owner || !self.may_add,
            _ => false,
        }
    }
}
