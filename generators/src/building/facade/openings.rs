//! What goes in and round windows and street doors.

use glam::{DVec3, dvec3};

use super::{
    dresser::{Dresser, centred},
    mouldings::base_top,
};
use crate::{
    building::{
        outside::{look::HALL_CEILING, shell::SLAB},
        plan::parts::{DoorKind, Window},
    },
    kinds::{BuildingKind, WindowKind},
    models::{self, Glazing, Trim},
    style::facades::{Balcony, Ornament, Porch, Surround},
};

/// How far back from the wall's face a window sits.
const REVEAL: f64 = 0.1;
const CURTAIN_REVEAL: f64 = 0.04;
/// The depth of a balcony where there is no room for more than a railing.
const JULIET_DEPTH: f64 = 0.18;
const ROLLER_DOOR: f64 = 3.2;

impl Dresser<'_> {
    pub(super) fn windows(&mut self) {
        let look = self.look;
        for window in self.plan.windows() {
            let is_curtain = look.glazing == Glazing::Curtain;
            let (glazing, tint) = match window.kind {
                _ if is_curtain => (look.glazing, look.frames),
                WindowKind::Shopfront => (Glazing::Display, 0xffffff),
                WindowKind::Small => (Glazing::Plain, look.frames),
                _ => (look.glazing, look.frames),
            };
            let reveal = if is_curtain { CURTAIN_REVEAL } else { REVEAL };
            let sill = self.shell.levels[window.floor] + window.sill;
            let frame = self.frame(window.span.moved(window.span.inward() * reveal), sill);
            let (width, height) = (window.span.length(), window.head - window.sill);
            self.parts.props.push(models::window(glazing, width, height, frame).with_tint(tint));
            if window.kind != WindowKind::Shopfront {
                self.surround(
                    window,
                    sill,
                    dvec3(width / Trim::OPENING[0], height / Trim::OPENING[1], 1.0),
                );
            }
            if window.kind == WindowKind::French {
                self.balcony(window);
            }
        }
    }

    fn surround(&mut self, window: &Window, sill: f64, scale: DVec3) {
        let (shell, look, face) = (self.shell, self.look, window.span);
        let tier = &shell.tiers[shell.tier_of(window.floor)];
        let wall = &tier.walls[window.wall];
        // Hoods need the height, and are for the main floors of the fronts that people see.
        let above = shell.storey(window.floor) - window.head;
        let is_grand = window.floor > 0
            && window.floor + 1 < shell.floors()
            && !wall.faces_courtyard
            && above > 0.28 * scale.y + 0.1;
        let trim = match look.surround {
            Surround::None => None,
            Surround::Sill => Some(Trim::Sill),
            Surround::Lintel => Some(Trim::Lintel),
            Surround::Pediment if is_grand && window.floor == 1 && above > 0.42 * scale.y => {
                Some(Trim::Pediment)
            }
            Surround::Pediment | Surround::Hood if is_grand => Some(Trim::Hood),
            _ => Some(Trim::Architrave),
        };
        if let Some(trim) = trim {
            self.fix(trim.model(), face, sill, scale, look.trim);
        }
        if window.kind != WindowKind::Plain {
            return;
        }
        let shutters = centred(face, 2.0 * face.length());
        let has_room = wall.bay_width() > shutters.length()
            && wall.face.distance(shutters.from).max(wall.face.distance(shutters.to)) < 0.01
            && (window.floor > 0
                || self
                    .doorways()
                    .all(|(_, door)| door.distance(face.middle()) > face.length() + 0.2));
        if look.has(Ornament::Shutters) && !look.has(Ornament::Pilasters) && has_room {
            self.fix(Trim::Shutters.model(), face, sill, scale, look.paint);
        }
        let mut rng = self.rng(sill.to_bits() ^ face.from.x.to_bits().rotate_left(32));
        let is_seen = wall.faces_street && sill > base_top(shell) && window.floor < 3;
        if look.has(Ornament::FlowerBoxes) && is_seen && rng.chance(0.6) {
            self.fix(Trim::FlowerBox.model(), face, sill, scale.with_y(1.0), 0xffffff);
        }
    }

    fn balcony(&mut self, window: &Window) {
        let (shell, look) = (self.shell, self.look);
        let (trim, depth, tint) = match look.balcony {
            Balcony::None | Balcony::Iron => (Trim::IronBalcony, 0.7, look.trim),
            Balcony::Glass => (Trim::GlassBalcony, 1.25, 0xe8e8e4),
            Balcony::Solid => (Trim::SolidBalcony, 1.25, look.paint),
        };
        let tier = &shell.tiers[shell.tier_of(window.floor)];
        let wall = &tier.walls[window.wall];
        let to_corner =
            [wall.face.from, wall.face.to].map(|end| end.distance(window.span.middle()));
        let width = (window.span.length() + 0.9).min(wall.bay_width() - 0.45);
        let width = width.min(2.0 * to_corner[0].min(to_corner[1])).max(window.span.length());
        // The lowest floor of a tier looks out on the terrace of the one below.
        if window.floor > tier.floors.start {
            let is_open = self.is_open(centred(window.span, width + 1.0), depth + 1.5);
            let is_set_back = tier.floors.start > 0;
            let depth = if is_open || is_set_back { depth } else { JULIET_DEPTH };
            let level = shell.levels[window.floor] + 0.06;
            self.fix(trim.model(), window.span, level, dvec3(width / 2.0, 1.0, depth), tint);
        }
    }

    pub(super) fn entrances(&mut self) {
        let (shell, look) = (self.shell, self.look);
        for (door, face) in self.doorways().filter(|(door, _)| door.kind != DoorKind::Shop) {
            let scale = dvec3(face.length() / Trim::DOOR[0], door.height / Trim::DOOR[1], 1.0);
            let width = face.length() + 0.9 * scale.x;
            let is_roomy = self.is_open(centred(face, width), 1.5)
                && shell.tiers[0].walls.iter().any(|wall| {
                    let porch = centred(face, width);
                    !wall.is_party
                        && wall.face.distance(porch.from).max(wall.face.distance(porch.to)) < 0.03
                });
            let has_garden =
                shell.brief.kind == BuildingKind::House && self.is_open(centred(face, width), 3.0);
            let has_height = shell.levels[shell.floors()] > door.height + 1.0;
            let (trim, depth) = match look.porch {
                _ if !is_roomy => (Trim::Canopy, 0.2),
                Porch::OnPosts if has_garden && has_height => (Trim::Porch, 1.0),
                Porch::Portico if has_height => (Trim::Portico, 1.0),
                Porch::Canopy => (Trim::Canopy, 1.2),
                _ => (Trim::Canopy, 0.55),
            };
            self.fix(trim.model(), face, shell.levels[0], scale.with_z(depth), look.trim);
        }
        if shell.brief.kind == BuildingKind::Warehouse && shell.storey(0) - SLAB > HALL_CEILING {
            self.roller_doors(ROLLER_DOOR, 2);
        } else if shell.brief.kind == BuildingKind::Garage {
            self.roller_doors((shell.storey(0) - 0.45).min(2.3), 1);
        }
    }

    /// Shut doors for cars or lorries, in `every` so many bays, where the windows leave room.
    fn roller_doors(&mut self, size: f64, every: usize) {
        let windows = self.plan.windows();
        for wall in self.shell.tiers[0].walls.iter().filter(|wall| wall.faces_street) {
            let width = size.min(wall.bay_width() - 0.6);
            for bay in (every - 1..wall.bays).step_by(every).take(12 / every).map(|bay| bay as f64)
            {
                let face = centred(
                    wall.face.part(bay * wall.bay_width(), (bay + 1.0) * wall.bay_width()),
                    width,
                );
                let low = windows.iter().filter(|w| w.floor == 0 && w.sill < size).map(|w| w.span);
                let mut openings = low.chain(self.doorways().map(|(_, doorway)| doorway));
                if openings.all(|opening| opening.distance(face.middle()) > width / 2.0 + 0.6) {
                    self.cover(Trim::RollerDoor, face, [0.0, size], self.look.paint);
                }
            }
        }
    }
}
