//! Splits each brush face by the brushes that overlap it, and keeps where solid meets air.

use std::ops::Range;

use super::contents::{BOTH, Contents, FRONT, Sides};
use super::overlap_index::sift;
use super::patch::PatchBuilder;
use super::plane_table::PlaneId;
use super::polygon::{Lie, Polygon, Polygons};
use super::rivals::{Rival, Rivals};
use super::scene::{Member, Scene};
use crate::Op;

/// A fragment with more rivals left than this first drops those that are out of its reach.
const FEW_RIVALS: usize = 4;

/// More planes than this are first checked for whether each is needed, to keep fragments few.
const FEW_CUTTERS: usize = 4;

/// Reports every part of the scene's surface exactly once.
pub(super) fn resolve(scene: &Scene, patch: &mut PatchBuilder) {
    let mut resolver = Resolver {
        scene,
        owner: 0,
        polygons: Polygons::new(&scene.planes, scene.borders[0][0]),
        rivals: Rivals::default(),
        queues: Vec::new(),
        covers: Vec::new(),
        pending: Vec::new(),
        cutters: Vec::new(),
        in_reach: Vec::new(),
    };
    for (owner, member) in (0..).zip(&scene.members).filter(|(_, member)| member.has_faces) {
        resolver.owner = owner;
        resolver.rivals.restart(scene, owner);
        for side in 0..scene.sides(member).len() {
            if let Some(face) = scene.face(member, side, &mut resolver.polygons)
                && resolver.rivals.gather(scene, &resolver.polygons, face)
            {
                resolver.resolve_face(face, patch);
            }
        }
    }
}

/// What is known of a fragment from the brushes met so far, going from the last to the first.
#[derive(Clone, Copy, Default)]
struct Knowledge {
    /// The sides on which the last add or cut with no mask has been met, and was an add.
    solid: Sides,
    /// The same, where it was a cut.
    air: Sides,
    /// The sides on which an add with no mask has been met, so that nothing earlier matters.
    founded: Sides,
    has_lining: bool,
    has_masked_cut: bool,
}

impl Knowledge {
    fn learn(&mut self, member: &Member, sides: Sides) {
        let unknown = sides & !(self.solid | self.air);
        match (member.op, member.mask) {
            (Op::Add(_), None) => {
                self.solid |= unknown;
                self.founded |= sides;
            }
            (Op::Cut(_), None) => self.air |= unknown,
            (Op::Cut(_), Some(_)) => self.has_masked_cut = true,
            _ => {}
        }
        self.has_lining |= matches!(member.op, Op::Cut(Some(_)));
    }

    fn is_hidden(&self) -> bool {
        self.air == BOTH || (self.solid == BOTH && !self.has_masked_cut)
    }

    /// A lining shows only where its cut removed solid, and that takes the earlier brushes to tell.
    fn is_complete(&self) -> bool {
        self.founded == BOTH || (self.solid | self.air == BOTH && !self.has_lining)
    }
}

/// A brush that covers a fragment, in a list from the earliest to the latest.
#[derive(Clone, Copy)]
struct Cover {
    member: u32,
    sides: Sides,
    later: Option<u32>,
}

/// Part of a face, and the rivals that it has yet to meet.
#[derive(Clone)]
struct Fragment {
    polygon: Polygon,
    queue: Range<usize>,
    earliest_cover: Option<u32>,
    knowledge: Knowledge,
}

struct Resolver<'a> {
    scene: &'a Scene<'a>,
    /// The member whose face this is.
    owner: u32,
    polygons: Polygons<'a>,
    rivals: Rivals,
    /// A stack of lists of rivals.
    queues: Vec<u32>,
    covers: Vec<Cover>,
    /// Fragments to come back to, each with the heights of the stacks of polygons and queues.
    pending: Vec<(Fragment, usize, usize)>,
    cutters: Vec<PlaneId>,
    in_reach: Vec<u32>,
}

impl Resolver<'_> {
    fn resolve_face(&mut self, polygon: Polygon, patch: &mut PatchBuilder) {
        self.covers.clear();
        self.queues.clear();
        self.queues.extend(0..self.rivals.list.len() as u32);
        let (queue, knowledge) = (0..self.queues.len(), Knowledge::default());
        self.follow(Fragment { polygon, queue, earliest_cover: None, knowledge }, patch);
        while let Some((mut fragment, polygons, queues)) = self.pending.pop() {
            self.polygons.forget(polygons);
            self.queues.truncate(queues);
            if fragment.queue.len() > FEW_RIVALS {
                self.narrow(&mut fragment);
            }
            self.follow(fragment, patch);
        }
    }

    /// Takes a fragment back through the brushes, setting aside what each leaves uncovered.
    fn follow(&mut self, mut fragment: Fragment, patch: &mut PatchBuilder) {
        while let Some(place) = fragment.queue.next() {
            let rival = self.rivals.list[self.queues[place] as usize].clone();
            let (number, sides) = (rival.member, rival.sides);
            let member = &self.scene.members[number as usize];
            // Where faces coincide, the last brush reports the surface.
            let takes_over = number > self.owner && sides != BOTH && member.has_faces;
            let matters = takes_over || sides & !fragment.knowledge.founded != 0;
            if !matters || !self.keep_inside(&mut fragment, &rival) {
                continue;
            }
            fragment.knowledge.learn(member, sides);
            if takes_over || fragment.knowledge.is_hidden() {
                return;
            }
            self.covers.push(Cover { member: number, sides, later: fragment.earliest_cover });
            fragment.earliest_cover = Some(self.covers.len() as u32 - 1);
            if fragment.knowledge.is_complete() && number <= self.owner {
                break;
            }
        }
        if let Some((solid_side, material)) = self.contents(&fragment).surface() {
            patch.add(&mut self.polygons, fragment.polygon, solid_side == FRONT, material);
        }
    }

    /// Gives a fragment a queue of only those rivals that come within its reach.
    fn narrow(&mut self, fragment: &mut Fragment) {
        let reach = self.scene.reach(self.polygons.corners(fragment.polygon));
        let queue = self.queues[fragment.queue.clone()].iter().copied();
        let member = |rival: u32| self.rivals.list[rival as usize].member;
        sift(
            queue,
            |rival| self.scene.index.reach(member(rival)).touches(&reach),
            &mut self.in_reach,
        );
        fragment.queue = self.queues.len()..self.queues.len() + self.in_reach.len();
        self.queues.extend(&self.in_reach);
    }

    /// If a rival covers any of a fragment, shrinks it to that part and sets the rest aside.
    fn keep_inside(&mut self, fragment: &mut Fragment, rival: &Rival) -> bool {
        self.cutters.clear();
        for &plane in self.rivals.cutters(rival) {
            match self.polygons.lie(fragment.polygon, plane) {
                Lie::Outside => return false,
                Lie::Across => self.cutters.push(plane),
                Lie::Inside => {}
            }
        }
        if self.cutters.len() > FEW_CUTTERS && !self.keep_needed_cutters(fragment.polygon) {
            return false;
        }
        let (mut inside, already_pending) = (fragment.polygon, self.pending.len());
        for &plane in &self.cutters {
            match self.polygons.lie(inside, plane) {
                Lie::Inside => {}
                Lie::Outside => {
                    self.pending.truncate(already_pending);
                    return false;
                }
                Lie::Across => {
                    let polygon;
                    (inside, polygon) = self.polygons.split(inside, plane);
                    let rest = Fragment { polygon, ..fragment.clone() };
                    self.pending.push((rest, self.polygons.mark(), self.queues.len()));
                }
            }
        }
        fragment.polygon = inside;
        true
    }

    /// Drops the cutters that do not border what is inside them all, unless nothing is.
    fn keep_needed_cutters(&mut self, polygon: Polygon) -> bool {
        let mark = self.polygons.mark();
        let inside =
            self.cutters.iter().try_fold(polygon, |rest, &id| self.polygons.clip(rest, id));
        if let Some(inside) = inside {
            let corners = self.polygons.corners(inside);
            self.cutters.retain(|&plane| corners.iter().any(|corner| corner.edge == plane));
        }
        self.polygons.forget(mark);
        inside.is_some()
    }

    fn contents(&self, fragment: &Fragment) -> Contents {
        let (mut contents, mut next) = (Contents::default(), fragment.earliest_cover);
        while let Some(index) = next {
            let Cover { member, sides, later } = self.covers[index as usize];
            let member = &self.scene.members[member as usize];
            contents.apply(member.op, member.mask, sides);
            next = later;
        }
        contents
    }
}
