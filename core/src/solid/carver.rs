//! Divides a polygon by what a stroke covers of it.

use std::rc::Rc;

use glam::DVec3;

use super::{
    contents::{BACK, BOTH, Sides},
    plane_table::PlaneId,
    polygon::{Polygon, Polygons, middle_of},
    rivals::cover,
    scene::Scene,
    stroke::{Dab, Group, Stroke},
};

/// The first of a list of groups in [`Carver::links`].
type Groups = Option<u32>;

/// Part of a polygon, and the groups that it has yet to meet.
#[derive(Clone, Copy)]
struct Part {
    polygon: Polygon,
    covered: Sides,
    groups: Groups,
    /// The side that last kept a dab off it. Along a stroke, the same side keeps off those beyond.
    parting_side: u32,
}

/// A dab, and the side of it that the polygon lies in.
#[derive(Clone, Copy)]
struct Owner {
    dab: u32,
    side: u32,
}

/// Keeps its buffers from polygon to polygon.
#[derive(Default)]
pub(super) struct Carver {
    /// The parts of the last polygon, each with the sides of it that are covered.
    pub parts: Vec<(Polygon, Sides)>,
    pending: Vec<Part>,
    /// A group, and the rest of its list. Those of the dab in hand come first, and are kept.
    links: Vec<(u32, Groups)>,
    kept_links: usize,
    near_sides: Vec<u32>,
    planes: Vec<PlaneId>,
    cutters: Vec<PlaneId>,
}

impl Carver {
    /// Moves on to the faces of a dab. They meet its nearest neighbours first, which hide the most.
    pub fn begin_dab(&mut self, stroke: &Stroke, dab: u32) {
        self.links.clear();
        let (mut group, mut groups) = (0, None);
        let centre = stroke.dabs[dab as usize].centre;
        while let Some([near, far]) = stroke.halves_from(&stroke.groups[group as usize], centre) {
            (group, groups) = (near, self.link(far, groups));
        }
        self.link(group, groups);
        self.kept_links = self.links.len();
    }

    /// Lists the parts of a face of that dab which are on the stroke's surface. Where dabs share
    /// a face, it is the last one's.
    pub fn trim(
        &mut self,
        (scene, stroke): (&Scene, &Stroke),
        (dab, side): (u32, u32),
        polygons: &mut Polygons,
        polygon: Polygon,
    ) {
        self.links.truncate(self.kept_links);
        let groups = Some(self.kept_links as u32 - 1);
        let whole = Part { polygon, covered: 0, groups, parting_side: side };
        self.carve((scene, stroke), Some(Owner { dab, side }), polygons, whole);
    }

    /// Lists all the parts of another brush's polygon.
    pub fn divide(&mut self, among: (&Scene, &Stroke), polygons: &mut Polygons, polygon: Polygon) {
        self.links.truncate(self.kept_links);
        let groups = self.link(0, None);
        self.carve(among, None, polygons, Part { polygon, covered: 0, groups, parting_side: 0 });
    }

    /// The part of a polygon that is in one dab or on its surface.
    pub fn clip(
        &mut self,
        dab: &Dab,
        polygons: &mut Polygons,
        polygon: Polygon,
    ) -> Option<Polygon> {
        self.cover(dab, polygons, polygon, &mut 0)?;
        self.cutters.iter().try_fold(polygon, |rest, &plane| polygons.clip(rest, plane))
    }

    fn link(&mut self, group: u32, rest: Groups) -> Groups {
        self.links.push((group, rest));
        Some(self.links.len() as u32 - 1)
    }

    fn carve(
        &mut self,
        (scene, stroke): (&Scene, &Stroke),
        owner: Option<Owner>,
        polygons: &mut Polygons,
        whole: Part,
    ) {
        self.parts.clear();
        self.pending.push(whole);
        'parts: while let Some(mut part) = self.pending.pop() {
            let corners = polygons.corners(part.polygon);
            let (middle, reach) = (middle_of(corners), scene.reach(corners));
            let towards: DVec3 = owner.map_or(middle, |own| stroke.dabs[own.dab as usize].centre);
            while let Some(link) = part.groups.filter(|_| part.covered != BOTH) {
                // Pass over a group that cannot matter, or open it.
                let (group, rest) = self.links[link as usize];
                part.groups = rest;
                let group = &stroke.groups[group as usize];
                let likely_sides = [part.parting_side, owner.map_or(u32::MAX, |own| own.side)];
                let polygon = (polygons.corners(part.polygon), middle);
                if !group.reach.touches(&reach)
                    || stroke.plainly_misses(group, polygon, &likely_sides)
                    || owner.is_some_and(|owner| owner.is_in_front_of(group, stroke))
                {
                    continue;
                }
                if let Some([near, far]) = stroke.halves_from(group, towards) {
                    let rest = self.link(far, rest);
                    part.groups = self.link(near, rest);
                    continue;
                }
                // It is one dab: set aside what that leaves uncovered.
                let dab = &stroke.dabs[group.last_dab as usize];
                let sides = self.cover(dab, polygons, part.polygon, &mut part.parting_side);
                let is_news = |&sides: &Sides| match owner {
                    Some(owner) => sides != BACK || group.last_dab > owner.dab,
                    None => sides & !part.covered != 0,
                };
                if let Some(sides) = sides.filter(is_news)
                    && self.keep_inside(polygons, &mut part)
                {
                    if owner.is_some() {
                        continue 'parts;
                    }
                    part.covered |= sides;
                }
            }
            self.parts.push((part.polygon, part.covered));
        }
    }

    /// The sides of a polygon that a dab may cover. Lists the dab's planes that cross it.
    fn cover(
        &mut self,
        dab: &Dab,
        polygons: &mut Polygons,
        polygon: Polygon,
        parting_side: &mut u32,
    ) -> Option<Sides> {
        let points = dab.points(polygons.corners(polygon));
        let found = dab.shape.sides_near(points, *parting_side, &mut self.near_sides);
        found.map_err(|side| *parting_side = side).ok()?;
        self.cutters.clear();
        self.planes.clear();
        if !self.near_sides.is_empty() {
            let sides = dab.sides(&mut polygons.planes);
            self.near_sides.retain(|&side| sides.id(side).map(|id| self.planes.push(id)).is_some());
        }
        cover(&self.planes, polygons, polygon, &mut self.cutters)
    }

    /// Shrinks a part to what is inside the cutters, if anything is, and sets the rest aside.
    fn keep_inside(&mut self, polygons: &mut Polygons, part: &mut Part) -> bool {
        let already_pending = self.pending.len();
        let inside = polygons.carve(part.polygon, &mut self.cutters, |polygon, cutter, _| {
            let place = self.planes.iter().position(|&plane| plane == cutter).unwrap_or_default();
            self.pending.push(Part { polygon, parting_side: self.near_sides[place], ..*part });
        });
        match inside {
            Some(inside) => part.polygon = inside,
            None => self.pending.truncate(already_pending),
        }
        inside.is_some()
    }
}

impl Owner {
    /// Whether a group's dabs are copies of it, none of them later, that do not pass its face. That
    /// takes integers, since the dabs of a straight stroke have faces in one plane.
    fn is_in_front_of(self, group: &Group, stroke: &Stroke) -> bool {
        let [own, other] = [self.dab, group.last_dab].map(|dab| &stroke.dabs[dab as usize]);
        let (brush, is_earlier) = (own.brush.brush, group.last_dab <= self.dab);
        let plane = &brush.sides[self.side as usize];
        (is_earlier && group.is_uniform && Rc::ptr_eq(&own.shape, &other.shape))
            && plane.greatest_in(group.centres) <= plane.value_at(brush.centre())
    }
}
