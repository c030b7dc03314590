//! What goes in and round windows and street doors.

use burgage_core::Motion;
use glam::{DVec3, dvec3};

use super::{
    dresser::{Dresser, frame_at},
    mouldings::base_top,
};
use crate::{
    building::plan::{
        outdoor::{Outdoor, OutdoorKind},
        parts::{DoorKind, Window},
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
            let (width, height) = (window.span.length(), window.head - window.sill);
            let mut pane = window.span.moved(window.span.inward() * reveal);
            let outdoor = self.plan.outdoors().iter().filter(|_| window.sill == 0.0).find(|it| {
                it.floor() == window.floor
                    && window.span.distance(it.door.span.middle()) < window.thickness
            });
            if let Some(Outdoor { door, .. }) = outdoor {
                let hinge = frame_at(self.shell.frame, pane.from, sill, pane.direction());
                let leaf = models::glazed_leaf(glazing, door.width(), height, hinge);
                self.parts.props.push(leaf.with_tint(tint).with_motion(Motion::Hinged(-90.0)));
                pane = pane.part(door.width(), width);
            }
            if pane.length() > 0.1 && glazing != Glazing::Open {
                let frame = self.frame(pane, sill);
                self.parts
                    .props
                    .push(models::window(glazing, pane.length(), height, frame).with_tint(tint));
            }
            if window.kind != WindowKind::Shopfront && outdoor.is_none() {
                self.surround(
                    window,
                    sill,
                    dvec3(width / Trim::OPENING[0], height / Trim::OPENING[1], 1.0),
                );
            }
            if window.kind == WindowKind::French {
                self.balcony(window, outdoor);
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
        if window.kind != WindowKind::Plain || shell.attic_on(window.floor).is_some() {
            return;
        }
        let shutters = face.centred(2.0 * face.length());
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

    /// One that cannot be stepped on is only a railing.
    fn balcony(&mut self, window: &Window, outdoor: Option<&Outdoor>) {
        let (trim, tint) = match self.look.balcony {
            Balcony::None | Balcony::Iron => (Trim::IronBalcony, self.look.trim),
            Balcony::Glass => (Trim::GlassBalcony, 0xe8e8e4),
            Balcony::Solid => (Trim::SolidBalcony, self.look.paint),
        };
        let size = match outdoor.map(|it| (it.kind, &it.outline)) {
            Some((OutdoorKind::Balcony, ring)) => {
                [ring[0].distance(ring[1]), ring[1].distance(ring[2])]
            }
            Some(_) => return,
            None => [window.span.length() + 0.2, JULIET_DEPTH],
        };
        let level = self.shell.levels[window.floor] - 0.005;
        self.fix(trim.model(), window.span, level, dvec3(size[0] / 2.0, 1.0, size[1]), tint);
    }

    pub(super) fn entrances(&mut self) {
        let (shell, look) = (self.shell, self.look);
        for (door, face) in
            self.doorways().filter(|it| matches!(it.0.kind, DoorKind::Entrance | DoorKind::Back))
        {
            let scale = dvec3(face.length() / Trim::DOOR[0], door.height / Trim::DOOR[1], 1.0);
            let width = face.length() + 0.9 * scale.x;
            let is_roomy = self.shell.is_open(face.centred(width), 1.5)
                && shell.tiers[0].walls.iter().any(|wall| {
                    let porch = face.centred(width);
                    !wall.is_party
                        && wall.face.distance(porch.from).max(wall.face.distance(porch.to)) < 0.03
                });
            let has_garden = shell.brief.kind == BuildingKind::House
                && self.shell.is_open(face.centred(width), 3.0);
            let has_height = shell.levels[shell.floors()] > door.height + 1.0;
            let (trim, depth) = match look.porch {
                _ if !is_roomy || door.kind == DoorKind::Back => (Trim::Canopy, 0.2),
                Porch::OnPosts if has_garden && has_height => (Trim::Porch, 1.0),
                Porch::Portico if has_height => (Trim::Portico, 1.0),
                Porch::Canopy => (Trim::Canopy, 1.2),
                _ => (Trim::Canopy, 0.55),
            };
            self.fix(trim.model(), face, shell.levels[0], scale.with_z(depth), look.trim);
        }
    }
}
