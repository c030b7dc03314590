//! The brushes that matter within one box of a chunk, ready to be evaluated.

use std::ops::Range;

use glam::{DMat3, DVec2, DVec3, I64Vec3};
use smallvec::SmallVec;

use super::ball::Ball;
use super::brush::{Brush, Rings};
use super::grid::GridBox;
use super::overlap_index::{OverlapIndex, Reach};
use super::placement::Placement;
use super::plane::Plane;
use super::plane_table::{PlaneId, PlaneTable};
use super::polygon::{Corner, Polygon, Polygons};
use crate::{ExactEdit, Material, Op};

/// A box's planes along each axis, low then high, facing out.
pub(super) type BoxPlanes = [[PlaneId; 2]; 3];

/// A brush with more sides than this is tried as a ball first.
const FEW_SIDES: usize = 24;

/// A brush that reaches no further than this from the scene's box keeps all its sides, in grid
/// units. A larger one loses those that miss the box, which keeps offsets within the bit budget.
const NEAR: i64 = 1 << 14;

/// A brush in a scene.
pub(super) struct Member<'a> {
    brush: &'a Brush,
    placement: &'a Placement,
    pub op: Op,
    pub mask: Option<Material>,
    /// Whether solid can meet air on its faces.
    pub has_faces: bool,
    pub ball: Option<Ball>,
    is_near: bool,
    /// Whether it may reach each of the box's walls.
    crosses: [bool; 6],
    sides: Range<usize>,
}

impl Member<'_> {
    /// Whether what was there before it makes no difference inside it.
    pub fn overrides(&self) -> bool {
        self.mask.is_none() && !matches!(self.op, Op::Paint(_))
    }
}

pub(super) struct Scene<'a> {
    pub planes: PlaneTable,
    /// In the order in which they apply.
    pub members: Vec<Member<'a>>,
    pub index: OverlapIndex,
    pub has_balls: bool,
    /// Only a masked cut can open a face between two materials.
    pub has_masked_cut: bool,
    walls: BoxPlanes,
    /// The chunk's planes.
    pub borders: BoxPlanes,
    /// The plane of each member's sides.
    sides: Vec<PlaneId>,
    /// Which of its brush's sides each of those is.
    side_numbers: Vec<u32>,
    /// Reaches are measured along the commonest frame's axes, where a building's boxes are tight.
    heading: DVec2,
}

impl<'a> Scene<'a> {
    /// `space` must lie in the chunk or close by it.
    pub fn new(chunk: GridBox, space: GridBox, edits: &'a [ExactEdit]) -> Self {
        let edits: Vec<_> =
            edits.iter().filter(|edit| edit.grid_bounds().overlaps(space)).collect();
        let heading = commonest_heading(&edits);
        let mut roster = Roster::new(chunk, space, heading, &edits);
        let has_masked_cut =
            edits.iter().any(|e| matches!(e.op(), Op::Cut(_)) && e.mask().is_some());
        for edit in edits {
            edit.brushes().iter().for_each(|brush| roster.add(edit, brush, has_masked_cut));
        }
        let Roster { mut members, reaches, planes, side_numbers, .. } = roster;
        let (planes, sides) = PlaneTable::new(&planes);
        let [borders, walls] =
            [0, 6].map(|first| [0, 2, 4].map(|i| [sides[first + i], sides[first + i + 1]]));
        let index = OverlapIndex::new(reaches);
        for member in members.iter_mut().filter(|member| member.sides.len() > FEW_SIDES) {
            let sides = sides[member.sides.clone()].iter().map(|&side| planes.near(side));
            member.ball = Some(Ball::new(member.brush, member.placement, chunk.min, sides));
        }
        let has_balls = members.iter().any(|member| member.ball.is_some());
        Self {
            has_balls,
            has_masked_cut,
            planes,
            members,
            index,
            walls,
            borders,
            sides,
            side_numbers,
            heading,
        }
    }

    pub fn sides(&self, member: &Member) -> &[PlaneId] {
        &self.sides[member.sides.clone()]
    }

    pub fn reach(&self, corners: &[Corner]) -> Reach {
        let (mut min, mut max) = (DVec3::INFINITY, DVec3::NEG_INFINITY);
        for corner in corners {
            let point = turned(self.heading, corner.near);
            (min, max) = (min.min(point), max.max(point));
        }
        Reach::new(min, max)
    }

    /// Restarts `polygons` on one of a member's [`sides`](Self::sides), with as much of its face
    /// as lies in the box.
    pub fn face(&self, member: &Member, side: usize, polygons: &mut Polygons) -> Option<Polygon> {
        let (sides, numbers) = (self.sides(member), &self.side_numbers[member.sides.clone()]);
        let (support, mut ring) = (sides[side], SmallVec::new());
        polygons.restart(support);
        member.brush.ring(numbers[side], &mut ring);
        if member.is_near {
            let face = polygons.bounded_by(ring.iter().map(|&other| sides[other as usize]));
            let mut walls = self.walls.as_flattened().iter().zip(member.crosses);
            return walls.try_fold(face, |rest, (&wall, crosses)| match crosses {
                true if wall.unsigned() == support.unsigned() => None,
                true => polygons.clip(rest, wall),
                false => Some(rest),
            });
        }
        // The box seen along the axis nearest the normal, where its corners cannot be far away.
        let normal = self.planes.near(support).normal;
        let axis = normal.abs().max_position();
        let (u, v) = (self.walls[(axis + 1) % 3], self.walls[(axis + 2) % 3]);
        let (u, v) = if normal[axis] > 0.0 { (u, v) } else { (v, u) };
        let section = polygons.bounded_by([v[0], u[1], v[1], u[0]].into_iter());
        let edges = ring.iter().filter_map(|other| Some(sides[numbers.binary_search(other).ok()?]));
        edges.chain(self.walls[axis]).try_fold(section, |rest, edge| polygons.clip(rest, edge))
    }
}

/// A scene's members while they are gathered.
struct Roster<'a> {
    origin: I64Vec3,
    space: GridBox,
    turn: DMat3,
    members: Vec<Member<'a>>,
    reaches: Vec<Reach>,
    /// The chunk's, the box's, and then the members'.
    planes: Vec<Plane>,
    side_numbers: Vec<u32>,
}

impl<'a> Roster<'a> {
    fn new(chunk: GridBox, space: GridBox, heading: DVec2, edits: &[&ExactEdit]) -> Self {
        let brushes = edits.iter().flat_map(|edit| edit.brushes());
        let (count, sides) =
            brushes.fold((0, 12), |(n, sides), brush| (n + 1, sides + brush.sides.len()));
        let (mut planes, mut side_numbers) = (Vec::with_capacity(sides), Vec::with_capacity(sides));
        for GridBox { min, max } in [chunk, space].map(|each| each.moved(-chunk.min)) {
            planes
                .extend((0..3).flat_map(|i| [-Plane::across(i, min[i]), Plane::across(i, max[i])]));
        }
        side_numbers.resize(planes.len(), 0);
        let turn = DMat3::from_cols(turned(heading, DVec3::X), DVec3::Y, turned(heading, DVec3::Z));
        let (members, reaches) = (Vec::with_capacity(count), Vec::with_capacity(count));
        Self { origin: chunk.min, space, turn, members, reaches, planes, side_numbers }
    }

    fn add(&mut self, edit: &'a ExactEdit, brush: &'a Brush, has_masked_cut: bool) {
        let (space, is_whole) = (self.space, self.space.surrounds(brush.bounds));
        let enters =
            || brush.bounds.overlaps(space) && brush.sides.iter().all(|s| s.least_in(space) < 0);
        if !is_whole && !enters() {
            return;
        }
        let is_near =
            !matches!(brush.rings, Rings::Unknown) && space.grown(NEAR).surrounds(brush.bounds);
        let (low, high) = (brush.bounds.min.cmple(space.min), brush.bounds.max.cmpge(space.max));
        let crosses = [low.x, high.x, low.y, high.y, low.z, high.z];
        let start = self.planes.len();
        for (number, side) in (0..).zip(&brush.sides) {
            if is_near || side.greatest_in(space) > 0 {
                self.planes.push(side.relative_to(self.origin));
                self.side_numbers.push(number);
            }
        }
        let (op, mask, sides) = (edit.op(), edit.mask(), start..self.planes.len());
        let only_paints = matches!((op, mask), (Op::Paint(_), _) | (Op::Add(_), Some(_)));
        let (has_faces, placement) = (!only_paints || has_masked_cut, edit.placement());
        let member =
            Member { brush, placement, op, mask, has_faces, ball: None, is_near, crosses, sides };
        if member.sides.is_empty() && member.overrides() {
            // It fills or empties the whole box.
            self.members.clear();
            self.reaches.clear();
        }
        self.members.push(member);
        self.reaches.push(self.reach(edit, brush));
    }

    /// A turned box round the part of a brush that lies in the scene's box.
    fn reach(&self, edit: &ExactEdit, brush: &Brush) -> Reach {
        let (placement, turn) = (edit.placement(), self.turn);
        let centre = turn * placement.point(brush.local.centre(), self.origin);
        let slack = placement.slack(brush.local) as f64;
        let half = (turn * placement.rotation()).abs() * brush.local.size() * 0.5 + slack;
        let within = brush.bounds.intersection(self.space).moved(-self.origin);
        let (within_centre, within_half) =
            (turn * within.centre(), turn.abs() * within.size() * 0.5);
        Reach::new(
            (centre - half).max(within_centre - within_half),
            (centre + half).min(within_centre + within_half),
        )
    }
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
