//! Gathers the brushes that enter a box, and joins the dabs among them into strokes.

use std::rc::Rc;

use glam::{DMat3, DVec3};
use rustc_hash::FxHashMap;

use super::{
    brush::Brush,
    exact_edit::ExactEdit,
    grid::GridBox,
    near_brush::{FEW_SIDES, NearBrush},
    overlap_index::Reach,
    plane::Plane,
    scene::{Body, BrushInBox, Member},
    stroke::{Dab, Stroke},
};
use crate::Op;

/// So many edits in a row, each nearly on the last, are a stroke though their brushes are not round.
const LEAST_DRAGGED: usize = 8;

/// Round brushes are quicker one by one, until so many lie in a cube of their own size.
const CROWD: u32 = 12;

pub(super) struct Roster<'a> {
    chunk: GridBox,
    space: GridBox,
    /// From the world's axes to those along which reaches are measured.
    turn: DMat3,
    has_masked_cut: bool,
    pub members: Vec<Member<'a>>,
    pub reaches: Vec<Reach>,
    /// The chunk's, the box's, and then those of the members that are no strokes.
    pub planes: Vec<Plane>,
    pub side_numbers: Vec<u32>,
    /// The stroke that is being gathered, and an edit of it.
    dabs: Vec<Dab<'a>>,
    stroke_edit: Option<&'a ExactEdit>,
}

impl<'a> Roster<'a> {
    /// Each edit comes with its place in the chunk's list.
    pub fn new(
        [chunk, space]: [GridBox; 2],
        turn: DMat3,
        edits: &[(u32, &'a ExactEdit)],
        has_masked_cut: bool,
    ) -> Self {
        let mut planes = Vec::with_capacity(12 + 6 * edits.len());
        for GridBox { min, max } in [chunk, space].map(|each| each.moved(-chunk.min)) {
            planes
                .extend((0..3).flat_map(|i| [-Plane::across(i, min[i]), Plane::across(i, max[i])]));
        }
        let mut roster = Self {
            chunk,
            space,
            turn,
            has_masked_cut,
            members: Vec::with_capacity(edits.len()),
            reaches: Vec::with_capacity(edits.len()),
            side_numbers: vec![0; planes.len()],
            planes,
            dabs: Vec::new(),
            stroke_edit: None,
        };
        let joins_round = has_crowd_of_round_brushes(edits);
        for run in edits.chunk_by(|(_, a), (_, b)| b.continues(a)) {
            for &(number, edit) in run {
                for brush in edit.brushes() {
                    let is_dab =
                        run.len() >= LEAST_DRAGGED || joins_round && brush.sides.len() > FEW_SIDES;
                    roster.add(number, edit, brush, is_dab);
                }
            }
        }
        roster.end_stroke();
        roster
    }

    fn add(&mut self, number: u32, edit: &'a ExactEdit, brush: &'a Brush, is_dab: bool) {
        let brush = BrushInBox::new(brush, number, self.space, self.chunk.min);
        if !brush.enters(is_dab) {
            return;
        }
        let fills_box = brush.planes().next().is_none();
        let is_dab = is_dab && !fills_box;
        if !is_dab || self.stroke_edit.is_some_and(|last| !last.acts_like(edit)) {
            self.end_stroke();
        }
        if is_dab {
            self.stroke_edit = Some(edit);
            return self.dabs.push(self.dab(edit, brush));
        }
        let start = self.planes.len();
        for (number, plane) in brush.planes() {
            self.planes.push(plane);
            self.side_numbers.push(number);
        }
        let reach = self.reach(edit, brush.brush);
        let member = self.member(edit, Body::Brush(brush, start..self.planes.len()));
        if fills_box && member.overrides {
            self.members.clear();
            self.reaches.clear();
        }
        self.members.push(member);
        self.reaches.push(reach);
    }

    /// A brush as a dab. It shares its shape with the like brush of the edit before.
    pub fn dab(&self, edit: &'a ExactEdit, brush: BrushInBox<'a>) -> Dab<'a> {
        let recent = self.dabs.iter().rev().take(edit.brushes().len().min(FEW_SIDES));
        let like = recent.map(|dab| &dab.shape).find(|shape| brush.brush.is_copy_of(shape.brush));
        let shape =
            like.cloned().unwrap_or_else(|| Rc::new(NearBrush::new(brush.brush, edit.placement())));
        let reach = self.reach(edit, brush.brush);
        Dab::new(brush, shape, reach)
    }

    fn end_stroke(&mut self) {
        if let Some(edit) = self.stroke_edit.take() {
            let stroke = Stroke::new(std::mem::take(&mut self.dabs));
            self.reaches.push(stroke.groups[0].reach);
            self.members.push(self.member(edit, Body::Stroke(stroke)));
        }
    }

    fn member(&self, edit: &ExactEdit, body: Body<'a>) -> Member<'a> {
        let (op, mask) = (edit.op(), edit.mask());
        let only_paints = matches!((op, mask), (Op::Paint(_), _) | (Op::Add(_), Some(_)));
        Member {
            op,
            mask,
            overrides: edit.overrides(),
            has_faces: !only_paints || self.has_masked_cut,
            body,
        }
    }

    /// A turned box round the part of a brush that lies in the scene's box.
    fn reach(&self, edit: &ExactEdit, brush: &Brush) -> Reach {
        let (placement, turn, origin) = (edit.placement(), self.turn, self.chunk.min);
        let centre: DVec3 = turn * placement.point(brush.local.centre(), origin);
        let slack = placement.slack(brush.local) as f64;
        let half = (turn * placement.rotation()).abs() * brush.local.size() * 0.5 + slack;
        let within = brush.bounds.intersection(self.space).moved(-origin);
        let (within_centre, within_half) =
            (turn * within.centre(), turn.abs() * within.size() * 0.5);
        Reach::new(
            (centre - half).max(within_centre - within_half),
            (centre + half).min(within_centre + within_half),
        )
    }
}

fn has_crowd_of_round_brushes(edits: &[(u32, &ExactEdit)]) -> bool {
    let mut counts = FxHashMap::default();
    let brushes = edits.iter().flat_map(|(_, edit)| edit.brushes());
    brushes.filter(|brush| brush.sides.len() > FEW_SIDES).any(|brush| {
        let level = (brush.bounds.max - brush.bounds.min).max_element().max(1).ilog2() + 1;
        let count = counts.entry((level, brush.centre() >> level)).or_insert(0);
        *count += 1;
        *count >= CROWD
    })
}
