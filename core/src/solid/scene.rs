//! The brushes that matter within one box of a chunk, ready to be evaluated.

use std::ops::Range;

use glam::{DMat3, DVec2, DVec3, I64Vec3};
use smallvec::SmallVec;

use super::brush::{Brush, Rings};
use super::grid::GridBox;
use super::overlap_index::{OverlapIndex, Reach};
use super::plane_table::{PlaneId, PlaneTable};
use super::polygon::{Corner, Polygon, Polygons};
use crate::{ExactEdit, Material, Op};

/// A brush with only those of its planes that pass through the scene's box.
pub(super) struct Member<'a> {
    brush: &'a Brush,
    pub op: Op,
    pub mask: Option<Material>,
    /// Whether solid can meet air on its faces.
    pub has_faces: bool,
    /// Whether it lies wholly in the box.
    is_whole: bool,
    sides: Range<u32>,
}

pub(super) struct Scene<'a> {
    pub planes: PlaneTable,
    /// In the order in which they apply.
    pub members: Vec<Member<'a>>,
    pub index: OverlapIndex,
    /// The box's planes along each axis, low then high, facing out.
    walls: [[PlaneId; 2]; 3],
    /// The chunk's planes along each axis, low then high, facing out.
    pub borders: [[PlaneId; 2]; 3],
    /// For each side of each member, its plane, unless that misses the box.
    sides: Vec<Option<PlaneId>>,
    /// Reaches are measured along the commonest frame's axes, where a building's boxes are tight.
    heading: DVec2,
}

impl<'a> Scene<'a> {
    /// `space` must lie in the chunk or close by it.
    pub fn new(chunk: GridBox, space: GridBox, edits: &'a [ExactEdit]) -> Self {
        let edits: Vec<_> =
            edits.iter().filter(|edit| edit.grid_bounds().overlaps(space)).collect();
        let side_count =
            edits.iter().flat_map(|e| e.brushes()).map(|b| b.sides.len()).sum::<usize>();
        let mut planes = PlaneTable::new(chunk.min, 12 + side_count / 2);
        let mut box_planes = |space: GridBox| {
            [0, 1, 2].map(|axis| {
                [
                    !planes.insert_across(axis, space.min[axis]),
                    planes.insert_across(axis, space.max[axis]),
                ]
            })
        };
        let (walls, borders) = (box_planes(space), box_planes(chunk));
        let heading = commonest_heading(&edits);
        let turn = DMat3::from_cols(turned(heading, DVec3::X), DVec3::Y, turned(heading, DVec3::Z));
        // Only a masked cut can open a face between two materials.
        let paint_has_faces =
            edits.iter().any(|e| matches!(e.op(), Op::Cut(_)) && e.mask().is_some());
        let (mut members, mut reaches) =
            (Vec::with_capacity(edits.len()), Vec::with_capacity(edits.len()));
        let mut sides = Vec::with_capacity(side_count);
        for edit in edits {
            let (op, mask) = (edit.op(), edit.mask());
            let only_paints = matches!((op, mask), (Op::Paint(_), _) | (Op::Add(_), Some(_)));
            for brush in edit.brushes() {
                let is_whole = space.surrounds(brush.bounds);
                if !is_whole && !enters(brush, space) {
                    continue;
                }
                let start = sides.len();
                sides.extend(brush.sides.iter().map(|side| {
                    let passes_through = is_whole || side.plane().greatest_in(space) > 0;
                    passes_through.then(|| planes.insert(side.plane(), side.key))
                }));
                if !only_paints && mask.is_none() && sides[start..].iter().all(Option::is_none) {
                    // It fills or empties the whole box, so nothing before it matters.
                    members.clear();
                    reaches.clear();
                }
                let (has_faces, sides) =
                    (!only_paints || paint_has_faces, start as u32..sides.len() as u32);
                members.push(Member { brush, op, mask, has_faces, is_whole, sides });
                reaches.push(brush_reach(edit, brush, turn, space, chunk.min));
            }
        }
        Self { planes, members, index: OverlapIndex::new(reaches), walls, borders, sides, heading }
    }

    /// The planes of a member's sides, where they pass through the box.
    pub fn sides(&self, member: &Member) -> &[Option<PlaneId>] {
        &self.sides[member.sides.start as usize..member.sides.end as usize]
    }

    pub fn reach(&self, corners: &[Corner]) -> Reach {
        let (mut min, mut max) = (DVec3::INFINITY, DVec3::NEG_INFINITY);
        for corner in corners {
            let point = turned(self.heading, corner.near);
            min = DVec3::select(point.cmplt(min), point, min);
            max = DVec3::select(point.cmpgt(max), point, max);
        }
        Reach::new(min, max)
    }

    /// Restarts `polygons` on a side of a member, with as much of its face as lies in the box.
    pub fn face(&self, member: &Member, side: usize, polygons: &mut Polygons) -> Option<Polygon> {
        let (sides, mut ring) = (self.sides(member), SmallVec::new());
        let support = sides[side]?;
        polygons.restart(support);
        member.brush.ring(side, &mut ring);
        let edges = ring.iter().filter_map(|&other| sides[other as usize]);
        if member.is_whole && !matches!(member.brush.rings, Rings::Unknown) {
            return Some(polygons.bounded_by(edges));
        }
        // The box seen along the axis nearest the normal, where its corners cannot be far away.
        let normal = self.planes.near(support).normal;
        let axis = normal.abs().max_position();
        let (mut u, mut v) = (self.walls[(axis + 1) % 3], self.walls[(axis + 2) % 3]);
        if normal[axis] < 0.0 {
            (u, v) = (v, u);
        }
        let section = polygons.bounded_by([v[0], u[1], v[1], u[0]].into_iter());
        edges.chain(self.walls[axis]).try_fold(section, |rest, edge| polygons.clip(rest, edge))
    }
}

/// False only if the brush stays out of the inside of the box.
fn enters(brush: &Brush, space: GridBox) -> bool {
    brush.bounds.overlaps(space) && brush.sides.iter().all(|side| side.plane().least_in(space) < 0)
}

fn turned(heading: DVec2, point: DVec3) -> DVec3 {
    let (cos, sin) = (heading.x, heading.y);
    DVec3::new(cos * point.x + sin * point.z, point.y, cos * point.z - sin * point.x)
}

/// The heading of most edits if there is one, and otherwise that of some edit.
fn commonest_heading(edits: &[&ExactEdit]) -> DVec2 {
    let (mut leader, mut lead) = ([1, 0], 0);
    for heading in edits.iter().map(|edit| edit.placement().heading()) {
        if lead == 0 {
            leader = heading;
        }
        lead += if heading == leader { 1 } else { -1 };
    }
    DVec2::from_array(leader.map(f64::from)).normalize_or(DVec2::X)
}

/// A turned box round the part of a brush that lies in `space`, relative to `origin`.
fn brush_reach(
    edit: &ExactEdit,
    brush: &Brush,
    turn: DMat3,
    space: GridBox,
    origin: I64Vec3,
) -> Reach {
    let placement = edit.placement();
    let centre = turn * placement.point(brush.local.centre(), origin);
    let slack = placement.slack(brush.local) as f64;
    let half = (turn * placement.rotation()).abs() * brush.local.size() * 0.5 + slack;
    let within = brush.bounds.intersection(space).moved(-origin);
    let (within_centre, within_half) = (turn * within.centre(), turn.abs() * within.size() * 0.5);
    Reach::new(
        (centre - half).max(within_centre - within_half),
        (centre + half).min(within_centre + within_half),
    )
}
