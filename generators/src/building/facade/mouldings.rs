//! What runs along or up a whole wall: the base, cornices, string courses, pilasters and pipes.

use burgage_core::{Edit, Shape};

use super::dresser::Dresser;
use crate::{
    building::outside::{shell::Shell, tiers::Tier, walls::Wall},
    kinds::RoofShape,
    models::{Glazing, Trim},
    polygon::Segment,
    style::facades::Ornament,
};

const PIPE_COLOUR: u32 = 0x565a5e;
const PILASTER_WIDTH: f64 = 0.42;
const PENT_ROOF: f64 = 0.9;
const QUOIN_WIDTH: f64 = 0.55;

/// The height up to which the walls are of the base's material.
pub(super) fn base_top(shell: &Shell) -> f64 {
    let is_whole_floor = shell.look.base_height > 2.0;
    match (is_whole_floor, shell.floors()) {
        (true, 2..) => shell.levels[1],
        (true, _) => 0.6f64.min(shell.levels[1] / 2.0),
        (false, _) => shell.look.base_height.min(shell.levels[1] / 2.0),
    }
}

/// A free wall, and how much longer a moulding is at each end for each metre that it stands proud.
struct Run<'a> {
    wall: &'a Wall,
    mitres: [f64; 2],
}

fn runs(tier: &Tier) -> impl Iterator<Item = Run<'_>> {
    let walls = &tier.walls;
    walls.iter().enumerate().filter(|(_, wall)| !wall.is_party).map(move |(i, wall)| {
        let nearby = || walls[i + 1..].iter().chain(&walls[..i]);
        let before = nearby().rev().find(|other| other.face.to.distance(wall.face.from) < 1e-3);
        let after = nearby().find(|other| other.face.from.distance(wall.face.to) < 1e-3);
        let mitre = |a: Option<&Wall>, b: Option<&Wall>| match (a, b) {
            (Some(a), Some(b)) if !a.is_party && !b.is_party => {
                let (a, b) = (a.face.direction(), b.face.direction());
                (a.perp_dot(b) / (1.0 + a.dot(b)).max(1e-6)).clamp(0.0, 1.0)
            }
            _ => 0.0,
        };
        Run { wall, mitres: [mitre(before, Some(wall)), mitre(Some(wall), after)] }
    })
}

impl Run<'_> {
    fn proud_by(&self, depth: f64) -> Segment {
        let face = self.wall.face;
        face.part(-self.mitres[0] * depth, face.length() + self.mitres[1] * depth)
    }
}

impl Dresser<'_> {
    pub(super) fn base(&mut self) {
        let tier @ Tier { region, .. } = &self.shell.tiers[0];
        let (outline, holes) = (region.outline.clone(), region.holes.clone());
        let foot = Shape::prism_with_holes(
            outline,
            holes,
            self.shell.span_of(tier).0,
            base_top(self.shell),
        );
        let paint = Edit::paint(foot.within(self.shell.frame), self.look.base);
        self.parts.edits.push(paint.only(self.look.wall));
    }

    pub(super) fn mouldings(&mut self) {
        for tier in &self.shell.tiers {
            for run in runs(tier) {
                self.courses(tier, &run);
                self.uprights(tier, &run);
            }
        }
    }

    fn courses(&mut self, tier: &Tier, run: &Run) {
        let (shell, look) = (self.shell, self.look);
        let top = shell.levels[tier.floors.end];
        let mut course =
            |y: [f64; 2], depth: f64| self.band(run.proud_by(depth), y, depth, look.trim);
        if look.has(Ornament::Cornice) && top > 3.0 {
            course([top - 0.3, top - 0.16], 0.13);
            course([top - 0.16, top - 0.01], 0.3);
        }
        let is_last = tier.floors.end == shell.floors();
        if !is_last && shell.lower_roof.is_none()
            || is_last && shell.roof.shape() == RoofShape::Flat
        {
            let parapet =
                top + if is_last { shell.roof.height() } else { super::rooftop::TERRACE_PARAPET };
            course([parapet - 0.14, parapet - 0.005], 0.06);
        }
        let is_framed = look.has(Ornament::TimberFrame);
        for floor in tier.floors.clone().skip(1).filter(|_| !is_framed) {
            let level = shell.levels[floor];
            if floor == 1 && base_top(shell) >= level {
                course([level - 0.16, level + 0.04], 0.09);
            } else if look.has(Ornament::StringCourses) {
                course([level - 0.1, level + 0.03], 0.05);
            }
        }
        if look.has(Ornament::PentRoofs) && shell.floors() > 1 && tier.floors.start == 0 {
            let depth = if shell.is_open(run.wall.face, 1.5) { PENT_ROOF } else { 0.3 };
            let eaves = run.proud_by(depth / 2.0);
            let scale = glam::dvec3(eaves.length(), 1.0, depth);
            self.fix(
                Trim::PentRoof.model(),
                eaves,
                shell.levels[1] + 0.25,
                scale,
                look.covering.colour(),
            );
        }
    }

    /// For the start of each bay, whether a window that was moved to suit its room is within
    /// `margin` of it.
    fn crossed_by_windows(&self, tier: &Tier, wall: &Wall, margin: f64) -> Vec<bool> {
        let (mut crossed, bay_width) = (vec![false; wall.bays + 1], wall.bay_width());
        let lowest = tier.floors.start.max(usize::from(self.shell.floors() > 1));
        let windows = self.plan.windows().iter().filter(|window| {
            (lowest..tier.floors.end).contains(&window.floor)
                && std::ptr::eq(&tier.walls[window.wall], wall)
        });
        for window in windows {
            let middle = window.span.middle().distance(wall.face.from);
            let nearest = (middle / bay_width).round();
            crossed[(nearest as usize).min(wall.bays)] |=
                (middle - nearest * bay_width).abs() < window.span.length() / 2.0 + margin;
        }
        crossed
    }

    fn uprights(&mut self, tier: &Tier, run: &Run) {
        let (shell, look, wall) = (self.shell, self.look, run.wall);
        let (face, length) = (wall.face, wall.face.length());
        let (foot, top) = (shell.levels[tier.floors.start], shell.levels[tier.floors.end]);
        // The ground floor is left alone, since doors and shopfronts do not keep to the bays.
        let above_doors = if shell.floors() > 1 { shell.levels[1] } else { f64::MAX }.max(foot);
        if look.has(Ornament::Pilasters) {
            let is_fin = look.glazing == Glazing::Curtain;
            let (half, depth) = if is_fin { (0.06, 0.25) } else { (PILASTER_WIDTH / 2.0, 0.11) };
            let crossed = self.crossed_by_windows(tier, wall, half);
            for middle in
                (1..wall.bays).filter(|&bay| !crossed[bay]).map(|bay| bay as f64 * wall.bay_width())
            {
                let pilaster = face.part(middle - half, middle + half);
                let is_free =
                    self.doorways().all(|(_, door)| door.distance(pilaster.middle()) > 0.7);
                let bottom = if shell.floors() == 1 && is_free { 0.0 } else { above_doors };
                self.band(pilaster, [bottom, top - 0.02], depth, look.trim);
            }
        }
        if look.has(Ornament::Quoins) && wall.bay_width() > 2.3 {
            let ends = [
                (Trim::QuoinsRight, face.part(-0.015 * run.mitres[0], QUOIN_WIDTH)),
                (Trim::QuoinsLeft, face.part(length - QUOIN_WIDTH, length + 0.015 * run.mitres[1])),
            ];
            for ((trim, stones), _) in
                ends.into_iter().zip(run.mitres).filter(|(_, mitre)| *mitre > 0.5)
            {
                for floor in tier.floors.clone().filter(|&floor| floor > 0) {
                    self.cover(
                        trim,
                        stones,
                        [shell.levels[floor], shell.levels[floor + 1]],
                        look.trim,
                    );
                }
            }
        } else if look.has(Ornament::Drainpipes) && length > 5.0 {
            let pipe = face.part(0.1, 0.19);
            if self.doorways().all(|(_, door)| door.distance(pipe.middle()) > 0.3) {
                self.band(pipe, [shell.span_of(tier).0, top - 0.02], 0.11, PIPE_COLOUR);
            }
        }
    }
}
