//! What differs between two lists of edits, and which faces that can affect.

use std::ops::Range;

use glam::UVec3;
use rustc_hash::FxHashSet;

use super::{
    exact_edit::ExactEdit,
    faces::Faces,
    grid::{GridBox, MeshPoint, mesh_point_in_units, mesh_point_near},
    near_brush::{NearBrush, SLACK, least},
    patch::Face,
};

/// The edits between the common start and the common end of two lists.
pub(super) struct Change<'a> {
    /// Their places in the earlier list and in the later.
    pub places: [Range<usize>; 2],
    /// A box round those that touch the chunk.
    pub bounds: Option<GridBox>,
    /// The edit, if there is just one and it is one brush.
    pub only_brush: Option<&'a ExactEdit>,
}

/// The planes and the edits that have faces on show near a change.
#[derive(Default)]
pub(super) struct Exposed {
    planes: FxHashSet<u64>,
    edits: Vec<bool>,
}

impl<'a> Change<'a> {
    /// An edit counts as unchanged if it is a clone of the one before.
    pub fn between(before: &'a [ExactEdit], after: &'a [ExactEdit], chunk: GridBox) -> Self {
        let same = |(a, b): &(&ExactEdit, &ExactEdit)| a.is_same(b);
        let start = before.iter().zip(after).take_while(same).count();
        let ends = before[start..].iter().rev().zip(after[start..].iter().rev());
        let end = ends.take_while(same).count();
        let places = [start..before.len() - end, start..after.len() - end];
        let changed = before[places[0].clone()].iter().chain(&after[places[1].clone()]);
        let changed = Vec::from_iter(changed.filter(|edit| edit.grid_bounds().touches(chunk)));
        let only_brush = match changed[..] {
            [edit] if edit.brushes().len() == 1 => Some(edit),
            _ => None,
        };
        let bounds = changed.iter().map(|edit| edit.grid_bounds()).reduce(GridBox::union);
        Self { places, bounds, only_brush }
    }

    /// The earlier surface's faces that may touch the change, which lies within `space`. With
    /// `knows_makers`, each face still tells which of so many `edits` made it.
    pub fn exposed(
        &self,
        (faces, knows_makers): (&Faces, bool),
        [chunk, space]: [GridBox; 2],
        edits: usize,
    ) -> Exposed {
        let shape =
            self.only_brush.map(|edit| NearBrush::new(&edit.brushes()[0], edit.placement()));
        let centre = shape.as_ref().map_or(space.min, |shape| shape.brush.centre());
        let centre = (centre - chunk.min).as_dvec3();
        let [min, max] = [space.min, space.max].map(|corner| mesh_point_near(corner - chunk.min));
        // Along a stroke, faces that look the same way are kept off the brush by the same side.
        let (mut parting_sides, mut near_sides) = (vec![0; 1 << 12], Vec::new());
        let mut may_touch = |face: &Face, outline: &[MeshPoint]| {
            let widen = |[low, high]: [MeshPoint; 2], &point| [low.min(point), high.max(point)];
            let [low, high] = outline.iter().fold([outline[0]; 2], widen);
            if high.cmplt(min).any() || low.cmpgt(max).any() {
                return false;
            }
            let Some(shape) = &shape else { return true };
            let points = outline.iter().map(|&point| mesh_point_in_units(point) - centre);
            let way = mesh_point_in_units((low + high) / 2) - centre;
            let gap = least(points.clone().map(|point| way.dot(point)));
            if gap > 0.0 && gap * gap > shape.outer * shape.outer * way.length_squared() {
                return false;
            }
            let look = (face.normal * 7.9 + 8.0).as_uvec3().dot(UVec3::new(256, 16, 1));
            let side = &mut parting_sides[look as usize];
            shape.clearance(*side, points.clone()) <= SLACK
                && shape
                    .sides_near(points, *side, &mut near_sides)
                    .map_err(|new| *side = new)
                    .is_ok()
        };
        let (mut planes, mut edits) = (FxHashSet::default(), vec![!knows_makers; edits]);
        for (face, _) in faces.corners().filter(|(face, corners)| may_touch(face, corners)) {
            let [first, last] = face.makers.map(|edit| edit as usize);
            edits.iter_mut().take(last + 1).skip(first).for_each(|is_maker| *is_maker = true);
            planes.insert(face.plane >> 1);
        }
        Exposed { planes, edits }
    }
}

impl Exposed {
    pub fn has_edit(&self, edit: u32) -> bool {
        self.edits.get(edit as usize) == Some(&true)
    }

    /// By its key, whichever way it faces.
    pub fn has_plane(&self, key: u64) -> bool {
        self.planes.contains(&(key >> 1))
    }
}
