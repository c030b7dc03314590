//! The solids round the windows that look out through an attic's slopes.

use burgage_core::{Edit, Material, Shape};
use glam::DVec2;

use super::dresser::Dresser;
use crate::{building::plan::parts::Window, kinds::WindowKind, polygon::raised};

/// The wall at each side of the window, and over it.
const CHEEK: f64 = 0.18;
const LINTEL: f64 = 0.2;
const PITCH: f64 = 0.6;
const OVERHANG: f64 = 0.14;
const COVERING: f64 = 0.1;

impl Dresser<'_> {
    pub(super) fn dormers(&mut self) {
        let windows = self.plan.windows().iter();
        windows.filter(|it| it.kind == WindowKind::Dormer).for_each(|it| self.real_dormer(it));
    }

    fn real_dormer(&mut self, window: &Window) {
        let (shell, face) = (self.shell, window.span);
        let Some(attic) = &shell.attic else { return };
        let (half, eaves) = (face.length() / 2.0 + CHEEK, window.head + LINTEL);
        let ridge = eaves + PITCH * half;
        // It runs back until the roof has risen over it, or to the roof's own ridge.
        let to = |line: crate::polygon::Line| line.height(face.middle());
        let [a, b] = attic.higher_than(ridge).map(to);
        let depth = (-a.min(b)).min((a - b).abs() / 2.0);
        let mut add = |section: &[DVec2], front: f64, material: Material| {
            let points = section.iter().flat_map(|at| {
                let point =
                    |back: f64| face.middle() + face.direction() * at.x + face.inward() * back;
                [front, depth].map(|back| raised(point(back), shell.levels[window.floor] + at.y))
            });
            let shape = Shape::hull(Vec::from_iter(points));
            self.parts.edits.push(Edit::add(shape.within(shell.frame), material));
        };
        let walls = [(-half, 0.0), (half, 0.0), (half, eaves), (0.0, ridge), (-half, eaves)];
        add(&walls.map(DVec2::from), 0.002, shell.look.wall);
        for side in [-1.0, 1.0] {
            let foot = DVec2::new(side * (half + OVERHANG), eaves - PITCH * OVERHANG - 0.02);
            let (top, up) = (DVec2::new(0.0, ridge - 0.02), DVec2::Y * COVERING);
            add(&[foot, top, top + up, foot + up], -OVERHANG, shell.look.covering);
        }
    }
}
