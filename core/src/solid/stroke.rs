//! Strokes: runs of brushes that do the same thing and overlap deeply.
//!
//! Their order makes no difference, so a stroke acts as one brush, the union of its dabs. A tree of
//! groups of dabs finds the few that matter to a polygon, however many overlap it.

use std::{cell::OnceCell, rc::Rc};

use glam::{DVec3, I64Vec3};

use super::{
    grid::GridBox,
    near_brush::{NearBrush, SLACK, least},
    overlap_index::Reach,
    plane_table::{PlaneId, PlaneTable},
    polygon::Corner,
    scene::{BrushInBox, KeptSides},
};

/// A brush of a stroke. Positions are relative to the chunk.
pub(super) struct Dab<'a> {
    pub brush: BrushInBox<'a>,
    pub shape: Rc<NearBrush<'a>>,
    pub centre: DVec3,
    pub reach: Reach,
    /// Its sides in the table of planes. Most dabs near a small change never need them.
    sides: OnceCell<(Vec<PlaneId>, Vec<u32>)>,
}

impl<'a> Dab<'a> {
    pub fn new(brush: BrushInBox<'a>, shape: Rc<NearBrush<'a>>, reach: Reach) -> Self {
        let centre = (brush.brush.centre() - brush.origin).as_dvec3();
        Self { brush, shape, centre, reach, sides: OnceCell::new() }
    }

    pub fn sides(&self, table: &mut PlaneTable) -> KeptSides<'_> {
        let (ids, numbers) = self.sides.get_or_init(|| {
            let (numbers, planes): (Vec<_>, Vec<_>) = self.brush.planes().unzip();
            (table.add(&planes), numbers)
        });
        KeptSides { ids, numbers }
    }

    /// Where corners are, as its [`shape`](Self::shape) takes them.
    pub fn points(&self, corners: &[Corner]) -> impl Iterator<Item = DVec3> + Clone {
        corners.iter().map(|corner| corner.near - self.centre)
    }
}

pub(super) struct Stroke<'a> {
    /// In the order in which they were made.
    pub dabs: Vec<Dab<'a>>,
    /// The first holds all dabs.
    pub groups: Vec<Group>,
}

/// Some dabs, whose centres lie along a segment.
pub(super) struct Group {
    /// Its two parts, unless it is one dab.
    pub halves: Option<[u32; 2]>,
    pub last_dab: u32,
    /// Whether all have one shape.
    pub is_uniform: bool,
    /// In the world.
    pub centres: GridBox,
    pub reach: Reach,
    ends: [DVec3; 2],
    /// How far from the segment a centre can be, and how far from its centre a dab.
    stray: f64,
    outer: f64,
}

impl<'a> Stroke<'a> {
    pub fn new(dabs: Vec<Dab<'a>>) -> Self {
        let mut numbers = Vec::from_iter(0..dabs.len() as u32);
        let mut stroke = Self { groups: Vec::with_capacity(2 * dabs.len()), dabs };
        stroke.add_group(&mut numbers);
        stroke
    }

    /// Adds a group, and then its halves along its longest side.
    fn add_group(&mut self, numbers: &mut [u32]) -> u32 {
        let dab = |number: &u32| &self.dabs[*number as usize];
        let centre = |number: &u32| -> I64Vec3 { dab(number).brush.brush.centre() };
        let centres = GridBox::of_points(numbers.iter().map(centre));
        let axis = centres.size().max_position();
        numbers.sort_by_key(|number| dab(number).centre[axis] as i64);
        let (first, last) = (dab(&numbers[0]), dab(&numbers[numbers.len() - 1]));
        let mut group = Group {
            halves: None,
            last_dab: 0,
            is_uniform: true,
            centres,
            reach: first.reach,
            ends: [first.centre, last.centre],
            stray: 0.0,
            outer: 0.0,
        };
        for number in &*numbers {
            let Dab { shape, centre, reach, .. } = dab(number);
            group.last_dab = group.last_dab.max(*number);
            group.is_uniform &= Rc::ptr_eq(shape, &first.shape);
            group.reach = group.reach.union(reach);
            group.stray = group.stray.max(group.nearest(*centre).distance(*centre));
            group.outer = group.outer.max(shape.outer);
        }
        let place = self.groups.len();
        self.groups.push(group);
        if numbers.len() > 1 {
            let (low, high) = numbers.split_at_mut(numbers.len() / 2);
            self.groups[place].halves = Some([self.add_group(low), self.add_group(high)]);
        }
        place as u32
    }

    /// A group's halves, the nearer to a point first.
    pub fn halves_from(&self, group: &Group, point: DVec3) -> Option<[u32; 2]> {
        let [low, high] = group.halves?;
        let distance = |half: u32| {
            let half = &self.groups[half as usize];
            (half.ends[0] + half.ends[1]).distance_squared(2.0 * point)
        };
        Some(if distance(low) <= distance(high) { [low, high] } else { [high, low] })
    }

    /// Whether a polygon is deep inside a dab near its middle.
    pub fn plainly_holds(&self, corners: &[Corner], middle: DVec3) -> bool {
        let mut group = &self.groups[0];
        while let Some([nearer, _]) = self.halves_from(group, middle) {
            group = &self.groups[nearer as usize];
        }
        let dab = &self.dabs[group.last_dab as usize];
        dab.points(corners).all(|point| dab.shape.ball_holds(point))
    }

    /// Whether a plane parts a group from a polygon: one square to the way between them, or the
    /// furthest of the dabs' sides with one of the numbers in `likely_sides`.
    pub fn plainly_misses(
        &self,
        group: &Group,
        (corners, middle): (&[Corner], DVec3),
        likely_sides: &[u32],
    ) -> bool {
        let (shape, points) = (&self.dabs[group.last_dab as usize].shape, corners.iter());
        let separates = |&side: &u32| {
            shape.sides.get(side as usize).is_some_and(|plane| {
                let [a, b] = group.ends.map(|end| plane.normal.dot(end));
                let clearance = shape.clearance(side, points.clone().map(|corner| corner.near));
                clearance > if a > b { a } else { b } + group.stray + SLACK
            })
        };
        if group.is_uniform && likely_sides.iter().any(separates) {
            return true;
        }
        let nearest = group.nearest(middle);
        let way = middle - nearest;
        let gap = least(points.map(|corner| way.dot(corner.near - nearest)));
        gap > 0.0 && gap * gap > (group.outer + group.stray).powi(2) * way.length_squared()
    }
}

impl Group {
    /// The point of its segment that is nearest to a point.
    fn nearest(&self, point: DVec3) -> DVec3 {
        let (from, along) = (self.ends[0], self.ends[1] - self.ends[0]);
        // Ends are whole numbers, so a segment is a point or at least one unit long.
        from + along * ((point - from).dot(along) / along.length_squared().max(1.0)).clamp(0.0, 1.0)
    }
}
