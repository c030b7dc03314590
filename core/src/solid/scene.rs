//! The brushes that matter within one box of a chunk, ready to be evaluated.

use std::ops::Range;

use glam::{DMat3, DVec2, DVec3, I64Vec3};
use smallvec::SmallVec;

use super::brush::{Brush, Rings};
use super::grid::GridBox;
use super::overlap_index::{OverlapIndex, Reach};
use super::plane::Plane;
use super::plane_table::{PlaneId, PlaneTable};
use super::polygon::{Corner, Polygon, Polygons};
use super::roster::Roster;
use super::stroke::{Dab, Stroke};
use crate::{ExactEdit, Material, Op};

/// A box's planes along each axis, low then high, facing out.
pub(super) type BoxPlanes = [[PlaneId; 2]; 3];

/// A brush that reaches no further than this from the scene's box keeps all its sides, in grid
/// units. A larger one loses those that miss the box, which keeps offsets within the bit budget.
const NEAR: i64 = 1 << 14;

/// What one step does, and where.
pub(super) struct Member<'a> {
    pub op: Op,
    pub mask: Option<Material>,
    pub overrides: bool,
    /// Whether solid can meet air on its faces.
    pub has_faces: bool,
    pub body: Body<'a>,
}

pub(super) enum Body<'a> {
    /// With the place of its [`sides`](Scene::sides).
    Brush(BrushInBox<'a>, Range<usize>),
    Stroke(Stroke<'a>),
}

/// A brush, and the scene's box.
pub(super) struct BrushInBox<'a> {
    pub brush: &'a Brush,
    /// Its edit's place in the chunk's list.
    pub edit: u32,
    pub origin: I64Vec3,
    space: GridBox,
    is_near: bool,
    /// Whether it may reach each of the box's walls.
    crosses: [bool; 6],
}

impl<'a> BrushInBox<'a> {
    pub fn new(brush: &'a Brush, edit: u32, space: GridBox, origin: I64Vec3) -> Self {
        let is_near =
            !matches!(brush.rings, Rings::Unknown) && space.grown(NEAR).surrounds(brush.bounds);
        let (low, high) = (brush.bounds.min.cmple(space.min), brush.bounds.max.cmpge(space.max));
        let crosses = [low.x, high.x, low.y, high.y, low.z, high.z];
        Self { brush, edit, origin, space, is_near, crosses }
    }

    /// False only if it stays out of the box. With `in_haste`, a near one's sides are not tried.
    pub fn enters(&self, in_haste: bool) -> bool {
        let Self { brush, space, .. } = *self;
        brush.bounds.overlaps(space)
            && (space.surrounds(brush.bounds)
                || (in_haste && self.is_near)
                || brush.sides.iter().all(|side| side.least_in(space) < 0))
    }

    /// The sides that it keeps, each with its number, relative to the chunk.
    pub fn planes(&self) -> impl Iterator<Item = (u32, Plane)> {
        let kept = |(_, side): &(u32, &Plane)| self.is_near || side.greatest_in(self.space) > 0;
        let sides = (0..).zip(&self.brush.sides).filter(kept);
        sides.map(|(number, side)| (number, side.relative_to(self.origin)))
    }
}

/// The sides that a brush keeps: their planes, and their numbers in the brush.
#[derive(Clone, Copy)]
pub(super) struct KeptSides<'a> {
    pub ids: &'a [PlaneId],
    pub numbers: &'a [u32],
}

impl KeptSides<'_> {
    pub fn id(self, number: u32) -> Option<PlaneId> {
        match self.numbers.get(number as usize) {
            Some(&same) if same == number => Some(self.ids[number as usize]),
            _ => Some(self.ids[self.numbers.binary_search(&number).ok()?]),
        }
    }
}

pub(super) struct Scene<'a> {
    /// In the order in which they apply.
    pub members: Vec<Member<'a>>,
    pub index: OverlapIndex,
    /// Only a masked cut can open a face between two materials.
    pub has_masked_cut: bool,
    /// The one brush within which faces are wanted, if not everywhere in the box.
    pub confines: Option<Dab<'a>>,
    walls: BoxPlanes,
    /// The chunk's planes.
    pub borders: BoxPlanes,
    sides: Vec<PlaneId>,
    side_numbers: Vec<u32>,
    /// Reaches are measured along the commonest frame's axes, where a building's boxes are tight.
    heading: DVec2,
}

impl<'a> Scene<'a> {
    /// `space` must lie in the chunk or close by it, and `confines` be one brush.
    pub fn new(
        chunk: GridBox,
        space: GridBox,
        edits: &'a [ExactEdit],
        confines: Option<&'a ExactEdit>,
    ) -> (Self, PlaneTable) {
        let edits = (0..).zip(edits).filter(|(_, edit)| edit.grid_bounds().overlaps(space));
        let edits = Vec::from_iter(edits);
        let heading = commonest_heading(&edits);
        let turn = DMat3::from_cols(turned(heading, DVec3::X), DVec3::Y, turned(heading, DVec3::Z));
        let has_masked_cut = edits.iter().any(|(_, edit)| edit.is_masked_cut());
        let roster = Roster::new([chunk, space], turn, &edits, has_masked_cut);
        let confines = confines.and_then(|edit| {
            let brush = BrushInBox::new(&edit.brushes()[0], 0, space, chunk.min);
            brush.enters(true).then(|| roster.dab(edit, brush))
        });
        let Roster { members, reaches, planes, side_numbers, .. } = roster;
        let mut table = PlaneTable::default();
        let sides = table.add(&planes);
        let [borders, walls] =
            [0, 6].map(|first| [0, 2, 4].map(|i| [sides[first + i], sides[first + i + 1]]));
        let index = OverlapIndex::new(reaches);
        let scene = Self {
            members,
            index,
            has_masked_cut,
            confines,
            walls,
            borders,
            sides,
            side_numbers,
            heading,
        };
        (scene, table)
    }

    /// About how many boxes it is worth.
    pub fn size(&self) -> usize {
        self.sides.len() / 6
    }

    pub fn sides(&self, place: &Range<usize>) -> KeptSides<'_> {
        KeptSides { ids: &self.sides[place.clone()], numbers: &self.side_numbers[place.clone()] }
    }

    pub fn reach(&self, corners: &[Corner]) -> Reach {
        let (mut min, mut max) = (DVec3::INFINITY, DVec3::NEG_INFINITY);
        for corner in corners {
            let point = turned(self.heading, corner.near);
            (min, max) = (min.min(point), max.max(point));
        }
        Reach::new(min, max)
    }

    /// Restarts `polygons` on one of the sides that a brush keeps, with as much of its face as lies
    /// in the box.
    pub fn face(
        &self,
        BrushInBox { brush, is_near, crosses, .. }: &BrushInBox,
        sides: KeptSides,
        side: usize,
        polygons: &mut Polygons,
    ) -> Option<Polygon> {
        let (support, mut ring) = (sides.ids[side], SmallVec::new());
        polygons.restart(support);
        brush.ring(sides.numbers[side], &mut ring);
        if *is_near {
            let face = polygons.bounded_by(ring.iter().map(|&other| sides.ids[other as usize]));
            let mut walls = self.walls.as_flattened().iter().zip(*crosses);
            return walls.try_fold(face, |rest, (&wall, crosses)| match crosses {
                true if wall.unsigned() == support.unsigned() => None,
                true => polygons.clip(rest, wall),
                false => Some(rest),
            });
        }
        // The box seen along the axis nearest the normal, where its corners cannot be far away.
        let normal = polygons.planes.near(support).normal;
        let axis = normal.abs().max_position();
        let (u, v) = (self.walls[(axis + 1) % 3], self.walls[(axis + 2) % 3]);
        let (u, v) = if normal[axis] > 0.0 { (u, v) } else { (v, u) };
        let section = polygons.bounded_by([v[0], u[1], v[1], u[0]].into_iter());
        let edges = ring.iter().filter_map(|&other| sides.id(other));
        edges.chain(self.walls[axis]).try_fold(section, |rest, edge| polygons.clip(rest, edge))
    }
}

fn turned(heading: DVec2, point: DVec3) -> DVec3 {
    let (cos, sin) = (heading.x, heading.y);
    DVec3::new(cos * point.x + sin * point.z, point.y, cos * point.z - sin * point.x)
}

/// The heading of most edits if there is one, and otherwise that of some edit.
fn commonest_heading(edits: &[(u32, &ExactEdit)]) -> DVec2 {
    let (mut leader, mut lead) = ([1, 0], 0);
    for heading in edits.iter().map(|(_, edit)| edit.placement().heading()) {
        if lead == 0 {
            leader = heading;
        }
        lead += if heading == leader { 1 } else { -1 };
    }
    DVec2::from_array(leader.map(f64::from)).normalize_or(DVec2::X)
}
