//! Splits each brush face by the brushes that overlap it, and keeps where solid meets air.

use std::ops::Range;

use super::carver::Carver;
use super::change::Exposed;
use super::contents::{BOTH, Contents, FRONT, Sides};
use super::depths::Depths;
use super::overlap_index::sift;
use super::patch::{Patch, PatchBuilder};
use super::plane_table::{PlaneId, PlaneTable};
use super::polygon::{Lie, Polygon, Polygons, middle_of};
use super::rivals::{Rival, Rivals};
use super::scene::{Body, BrushInBox, KeptSides, Member, Scene};
use super::stroke::Stroke;
use crate::Op;

/// A fragment with more rivals left than this first drops those that are out of its reach.
const FEW_RIVALS: usize = 4;

/// Which faces to resolve. By default, all.
#[derive(Default)]
pub(super) struct Wanted<'a> {
    /// The places of the edits whose faces are all wanted.
    pub changed: Range<usize>,
    /// Those of the others' faces that are.
    pub exposed: Option<&'a Exposed>,
    pub share: Share,
}

/// One of so many parts of a chunk's work. Each has every so many runs of edits.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub number: usize,
    pub of: usize,
}

impl Default for Share {
    fn default() -> Self {
        Self { number: 0, of: 1 }
    }
}

/// Reports every wanted part of the scene's surface exactly once.
pub(super) fn resolve((scene, planes): (Scene, PlaneTable), wanted: &Wanted) -> Patch {
    let mut resolver = Resolver {
        scene: &scene,
        wanted,
        owner: 0,
        patch: PatchBuilder::new(scene.borders, scene.size()),
        polygons: Polygons::new(planes),
        rivals: Rivals::default(),
        carver: Carver::default(),
        queues: Vec::new(),
        covers: Vec::new(),
        pending: Vec::new(),
        cutters: Vec::new(),
        in_reach: Vec::new(),
    };
    for (owner, member) in (0..).zip(&scene.members).filter(|(_, member)| member.has_faces) {
        resolver.owner = owner;
        match &member.body {
            Body::Brush(brush, place) => resolver.resolve_brush(brush, scene.sides(place)),
            Body::Stroke(stroke) => resolver.resolve_stroke(stroke),
        }
    }
    resolver.patch.finish()
}

impl Wanted<'_> {
    fn is_changed(&self, brush: &BrushInBox) -> bool {
        self.changed.contains(&(brush.edit as usize))
    }

    fn has_any_of(&self, brush: &BrushInBox) -> bool {
        let is_own =
            self.share.of == 1 || brush.edit as usize / 8 % self.share.of == self.share.number;
        is_own && (self.is_changed(brush) || self.exposed.is_none_or(|it| it.has_edit(brush.edit)))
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
    wanted: &'a Wanted<'a>,
    /// The member whose face this is.
    owner: u32,
    patch: PatchBuilder,
    polygons: Polygons,
    rivals: Rivals,
    carver: Carver,
    /// A stack of lists of rivals.
    queues: Vec<u32>,
    covers: Vec<Cover>,
    /// Fragments to come back to, each with the heights of the stacks of polygons and queues.
    pending: Vec<(Fragment, usize, usize)>,
    cutters: Vec<PlaneId>,
    in_reach: Vec<u32>,
}

impl Resolver<'_> {
    fn resolve_brush(&mut self, brush: &BrushInBox, sides: KeptSides) {
        if !self.wanted.has_any_of(brush) {
            return;
        }
        self.rivals.restart(self.scene, self.owner, self.scene.index.reach(self.owner));
        for side in 0..sides.ids.len() {
            if let Some(face) = self.wanted_face(brush, sides, side)
                && self.rivals.gather(self.scene, &self.polygons, face)
            {
                self.resolve_part(brush, face);
            }
        }
    }

    fn resolve_stroke(&mut self, stroke: &Stroke) {
        let (scene, wanted) = (self.scene, self.wanted);
        let (dabs, mut parts) = ((0..).zip(&stroke.dabs), Vec::new());
        let depths = wanted.exposed.is_none().then(|| Depths::of(&stroke.dabs)).flatten();
        for (number, dab) in dabs.filter(|(_, dab)| wanted.has_any_of(&dab.brush)) {
            if depths.as_ref().is_some_and(|depths| depths.buries_dab(dab)) {
                continue;
            }
            self.rivals.restart(scene, self.owner, &dab.reach);
            self.carver.begin_dab(stroke, number);
            let sides = dab.sides(&mut self.polygons.planes);
            for side in 0..sides.ids.len() {
                let Some(face) = self.wanted_face(&dab.brush, sides, side) else { continue };
                let corners = self.polygons.corners(face);
                if depths.as_ref().is_some_and(|depths| depths.buries(corners))
                    || stroke.plainly_holds(corners, middle_of(corners))
                {
                    continue;
                }
                let owner = (number, sides.numbers[side]);
                self.carver.trim((scene, stroke), owner, &mut self.polygons, face);
                parts.clear();
                parts.extend(self.carver.parts.iter().map(|&(part, _)| part));
                if !parts.is_empty() && self.rivals.gather(scene, &self.polygons, face) {
                    parts.iter().for_each(|&part| self.resolve_part(&dab.brush, part));
                }
            }
        }
    }

    /// As much as is wanted of one of a brush's faces.
    fn wanted_face(
        &mut self,
        brush: &BrushInBox,
        sides: KeptSides,
        side: usize,
    ) -> Option<Polygon> {
        let Self { scene, wanted, polygons, carver, .. } = self;
        if wanted.is_changed(brush) {
            return scene.face(brush, sides, side, polygons);
        }
        let key = || polygons.planes.key(sides.ids[side]);
        wanted.exposed.is_none_or(|exposed| exposed.has_plane(key())).then_some(())?;
        let face = scene.face(brush, sides, side, polygons)?;
        scene.confines.as_ref().map_or(Some(face), |dab| carver.clip(dab, polygons, face))
    }

    /// Resolves a face whose rivals have been gathered, or a part of it.
    fn resolve_part(&mut self, brush: &BrushInBox, polygon: Polygon) {
        self.patch.maker = brush.edit;
        self.covers.clear();
        self.queues.clear();
        self.queues.extend(0..self.rivals.list.len() as u32);
        let (queue, knowledge) = (0..self.queues.len(), Knowledge::default());
        self.follow(Fragment { polygon, queue, earliest_cover: None, knowledge });
        while let Some((mut fragment, polygons, queues)) = self.pending.pop() {
            self.polygons.forget(polygons);
            self.queues.truncate(queues);
            if fragment.queue.len() > FEW_RIVALS {
                self.narrow(&mut fragment);
            }
            self.follow(fragment);
        }
    }

    /// Takes a fragment back through the brushes, setting aside what each leaves uncovered.
    fn follow(&mut self, mut fragment: Fragment) {
        while let Some(place) = fragment.queue.next() {
            let rival = self.rivals.list[self.queues[place] as usize].clone();
            let number = rival.member;
            let Some(sides) = rival.sides else {
                if self.divide_by_stroke(&fragment, number) {
                    return;
                }
                continue;
            };
            if self.matters(&fragment, number, sides)
                && self.keep_inside(&mut fragment, &rival)
                && !self.cover(&mut fragment, number, sides)
            {
                return;
            }
        }
        if let Some((solid_side, material)) = self.contents(&fragment).surface() {
            self.patch.add(&mut self.polygons, fragment.polygon, solid_side == FRONT, material);
        }
    }

    /// Where faces coincide, the last member reports the surface.
    fn takes_over(&self, number: u32, sides: Sides) -> bool {
        number > self.owner && sides != BOTH && self.scene.members[number as usize].has_faces
    }

    fn matters(&self, fragment: &Fragment, number: u32, sides: Sides) -> bool {
        self.takes_over(number, sides) || sides & !fragment.knowledge.founded != 0
    }

    /// Notes that a member covers some sides of a whole fragment. Returns whether it may still show.
    #[inline]
    fn cover(&mut self, fragment: &mut Fragment, number: u32, sides: Sides) -> bool {
        fragment.knowledge.learn(&self.scene.members[number as usize], sides);
        if self.takes_over(number, sides) || fragment.knowledge.is_hidden() {
            return false;
        }
        self.covers.push(Cover { member: number, sides, later: fragment.earliest_cover });
        fragment.earliest_cover = Some(self.covers.len() as u32 - 1);
        if fragment.knowledge.is_complete() && number <= self.owner {
            fragment.queue = 0..0;
        }
        true
    }

    /// If a stroke covers any of a fragment, sets aside all the parts that this makes.
    fn divide_by_stroke(&mut self, fragment: &Fragment, number: u32) -> bool {
        let scene = self.scene;
        let Body::Stroke(stroke) = &scene.members[number as usize].body else { return false };
        self.carver.divide((scene, stroke), &mut self.polygons, fragment.polygon);
        if let [(_, 0)] = self.carver.parts[..] {
            return false;
        }
        while let Some((polygon, sides)) = self.carver.parts.pop() {
            let mut part = Fragment { polygon, ..fragment.clone() };
            if sides == 0 || self.cover(&mut part, number, sides) {
                self.pending.push((part, self.polygons.mark(), self.queues.len()));
            }
        }
        true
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
        let (already_pending, queues) = (self.pending.len(), self.queues.len());
        let inside =
            self.polygons.carve(fragment.polygon, &mut self.cutters, |polygon, _, mark| {
                self.pending.push((Fragment { polygon, ..fragment.clone() }, mark, queues));
            });
        match inside {
            Some(inside) => fragment.polygon = inside,
            None => self.pending.truncate(already_pending),
        }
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
