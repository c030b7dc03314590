//! Finds where a person can walk in a building, from its colliders alone.

use burgage_core::{Frame, Motion, Prop};
use burgage_generators::{Built, Plan};
use glam::{DVec2, DVec3, IVec2, Vec3, Vec3Swizzles};

use crate::footprints::contains;

const CELL: f64 = 0.1;
/// The person: a capsule whose lowest part is legs, which can take a step.
pub const RADIUS: f64 = 0.3;
const HEIGHT: f64 = 1.8;
const LEGS: f64 = 0.3;
const STEP: f64 = 0.25;

/// The solid stretches of each upright column of a grid in the plan's frame.
pub struct Survey {
    frame: Frame,
    corner: DVec2,
    size: IVec2,
    columns: Vec<Vec<(f64, f64)>>,
}

impl Survey {
    /// The building on level ground, with its doors open.
    pub fn of(plan: &Plan, built: &Built) -> Self {
        let outline = plan.floors()[0].outline().iter();
        // The odd margin keeps the columns off the faces of walls.
        let corner = outline.clone().fold(DVec2::INFINITY, |all, &p| all.min(p)) - 2.013_7;
        let far = outline.fold(DVec2::NEG_INFINITY, |all, &p| all.max(p)) + 2.0;
        let size = ((far - corner) / CELL).as_ivec2();
        let is_dug = |at| plan.basement().is_some_and(|floor| contains(floor.outline(), at));
        let cells = (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y)));
        let ground =
            |cell: IVec2| (!is_dug(corner + cell.as_dvec2() * CELL)).then_some((-1.0, 0.0));
        let columns = cells.map(|cell| Vec::from_iter(ground(cell))).collect();
        let mut survey = Self { frame: plan.frame(), corner, size, columns };
        survey.add_solid(built);
        let stays = |prop: &&Prop| !matches!(prop.motion(), Motion::Hinged(_) | Motion::Lift(_));
        built.props().iter().filter(stays).for_each(|prop| survey.add_prop(prop));
        survey
    }

    /// Every place to stand that can be walked to from a corner of the ground.
    pub fn reached(&self) -> Vec<DVec3> {
        let mut seen = vec![Vec::new(); self.columns.len()];
        let (mut todo, mut reached) = (vec![(IVec2::ZERO, 0.0)], Vec::new());
        while let Some((cell, y)) = todo.pop() {
            reached.push(DVec3::new(self.centre(cell).x, y, self.centre(cell).y));
            for next in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| cell + way) {
                let Some((slot, top)) = self.slot(next).zip(self.footing(next, y, STEP)) else {
                    continue;
                };
                if !seen[slot].contains(&top) {
                    seen[slot].push(top);
                    todo.extend(self.fits(self.centre(next), top, RADIUS).then_some((next, top)));
                }
            }
        }
        reached
    }

    /// Whether a person of this radius can stand within a step or two of a point of the plan.
    pub fn can_stand(&self, point: DVec3, radius: f64) -> bool {
        self.footing(self.cell(point.xz()), point.y, 0.4)
            .is_some_and(|y| self.fits(point.xz(), y, radius))
    }

    /// The height of the air above a point of the plan: none within a solid.
    pub fn headroom(&self, point: DVec3) -> f64 {
        let above =
            self.column(self.cell(point.xz())).iter().filter(|(_, top)| *top > point.y + 0.005);
        above.map(|(bottom, _)| (bottom - point.y).max(0.0)).fold(f64::INFINITY, f64::min)
    }

    /// The highest surface within `reach` of a height, under a point of the plan.
    pub fn floor_at(&self, point: DVec3, reach: f64) -> Option<f64> {
        self.footing(self.cell(point.xz()), point.y, reach)
    }

    fn footing(&self, cell: IVec2, y: f64, reach: f64) -> Option<f64> {
        let tops = self.column(cell).iter().map(|span| span.1);
        tops.filter(|top| (top - y).abs() <= reach).reduce(f64::max)
    }

    fn fits(&self, point: DVec2, y: f64, radius: f64) -> bool {
        self.cells(&[point - radius, point + radius]).all(|cell| {
            let within = radius * radius - self.centre(cell).distance_squared(point);
            let rounding = radius - within.max(0.0).sqrt();
            let is_clear = |&(bottom, top): &(f64, f64)| {
                top <= y + LEGS + rounding || bottom >= y + HEIGHT - rounding
            };
            within < 0.0 || self.column(cell).iter().all(is_clear)
        })
    }

    /// A column enters the solid at faces that look down, and leaves it at those that look up.
    fn add_solid(&mut self, built: &Built) {
        let mut faces = vec![Vec::new(); self.columns.len()];
        for (origin, mesh) in built.colliders() {
            let local = |&p: &[f32; 3]| self.frame.to_local(origin + Vec3::from(p).as_dvec3());
            let points: Vec<_> = mesh.positions().iter().map(local).collect();
            for [a, b, c] in
                mesh.triangles().iter().map(|corners| corners.map(|i| points[i as usize]))
            {
                let (normal, flat) = ((b - a).cross(c - a), [a, b, c].map(Vec3Swizzles::xz));
                if normal.y.abs() < 1e-3 * normal.length() {
                    continue;
                }
                for cell in self.cells(&flat).filter(|&cell| contains(&flat, self.centre(cell))) {
                    let y = a.y - (self.centre(cell) - a.xz()).dot(normal.xz()) / normal.y;
                    faces[self.slot(cell).unwrap()].push((y, normal.y > 0.0));
                }
            }
        }
        for (column, mut faces) in self.columns.iter_mut().zip(faces) {
            faces.sort_by(|a, b| a.0.total_cmp(&b.0));
            column.extend(
                faces
                    .windows(2)
                    .filter(|pair| !pair[0].1 && pair[1].1)
                    .map(|pair| (pair[0].0, pair[1].0)),
            );
        }
    }

    fn add_prop(&mut self, prop: &Prop) {
        for collider in prop.model().colliders() {
            // A thin collider is thickened, so that it cannot slip between columns.
            let half = (collider.size() * prop.scale() / 2.0).max(DVec3::splat(CELL / 2.0));
            let centre =
                self.frame.to_local(prop.frame().to_world(collider.centre() * prop.scale()));
            let to_box = prop.rotation().conjugate() * self.frame.rotation();
            let (up, reach) =
                (to_box * DVec3::Y, glam::DMat3::from_quat(to_box.conjugate()).abs() * half);
            for cell in
                self.cells(&[(centre - reach).xz(), (centre + reach).xz()]).collect::<Vec<_>>()
            {
                let flat = self.centre(cell) - centre.xz();
                let from = to_box * DVec3::new(flat.x, 0.0, flat.y);
                let (a, b) = ((-half - from) / up, (half - from) / up);
                let (bottom, top) = (a.min(b).max_element(), a.max(b).min_element());
                let slot = self.slot(cell).unwrap();
                self.columns[slot]
                    .extend((bottom < top).then_some((centre.y + bottom, centre.y + top)));
            }
        }
    }

    /// The cells of the grid within the box round some points.
    fn cells(&self, points: &[DVec2]) -> impl Iterator<Item = IVec2> + use<> {
        let cells = points.iter().map(|&point| self.cell(point));
        let low = cells.clone().fold(IVec2::MAX, IVec2::min).max(IVec2::ZERO);
        let high = cells.fold(IVec2::MIN, IVec2::max).min(self.size - 1);
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
    }

    fn cell(&self, point: DVec2) -> IVec2 {
        ((point - self.corner) / CELL).round().as_ivec2()
    }

    fn centre(&self, cell: IVec2) -> DVec2 {
        self.corner + cell.as_dvec2() * CELL
    }

    fn slot(&self, cell: IVec2) -> Option<usize> {
        (cell.cmpge(IVec2::ZERO) & cell.cmplt(self.size))
            .all()
            .then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    fn column(&self, cell: IVec2) -> &[(f64, f64)] {
        self.slot(cell).map_or(&[], |slot| &self.columns[slot])
    }
}
