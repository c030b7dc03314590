//! Fascias, signs and awnings.

use burgage_core::Model;
use glam::{DVec3, Vec3Swizzles, dvec3};

use super::dresser::Dresser;
use crate::{
    building::{
        outside::{look::shopfront_head, particulars::Shop, shell::SLAB},
        plan::parts::DoorKind,
    },
    kinds::{RoomKind, WindowKind},
    models::{Trim, shop_sign},
    polygon::{Segment, centroid, raised},
    style::facades::Ornament,
};

const FASCIA_HEIGHT: f64 = 0.5;
const FASCIA_DEPTH: f64 = 0.12;
const LETTER_HEIGHT: f64 = 0.46;
const AWNING_DEPTH: f64 = 1.15;
/// An awning's top must be this high for people to pass beneath it.
const LOWEST_AWNING: f64 = 2.75;
/// Shops side by side are told apart by these.
const LIVERIES: [u32; 6] = [0xa8382f, 0x2c5c48, 0x2a4670, 0xc8902c, 0x5c3450, 0x2c2e32];

/// A shop's window or door.
struct Opening {
    room: usize,
    wall: usize,
    face: Segment,
    is_window: bool,
}

impl Dresser<'_> {
    pub(super) fn shopfronts(&mut self) {
        let walls = &self.shell.tiers[0].walls;
        let windows =
            self.plan.windows().iter().filter(|window| window.kind == WindowKind::Shopfront);
        let windows = windows.filter_map(|window| {
            Some(Opening {
                room: window.room?,
                wall: window.wall,
                face: window.span,
                is_window: true,
            })
        });
        let doors = self.doorways().filter(|(door, _)| door.kind == DoorKind::Shop);
        let doors = doors.filter_map(|(door, face)| {
            let wall = walls.iter().position(|wall| wall.face.distance(face.middle()) < 0.03)?;
            Some(Opening { room: door.to, wall, face, is_window: false })
        });
        let mut openings: Vec<_> = windows.chain(doors).collect();
        openings.sort_by_key(|opening| (opening.room, opening.wall));
        for front in openings.chunk_by(|a, b| (a.room, a.wall) == (b.room, b.wall)) {
            self.shopfront(front);
        }
    }

    /// The name of the mapped business that is nearest to a room, or else of its building.
    fn name_of(&self, room: usize) -> Option<&str> {
        let (shell, room) = (self.shell, &self.plan.rooms()[room]);
        let middle = shell.frame.to_world(raised(centroid(room.outline()), 0.0)).xz();
        let is_its = |shop: &&Shop| shop.room.unwrap_or(RoomKind::Shop) == room.kind();
        let shops = shell.brief.particulars.shops.iter().filter(is_its);
        let shop =
            shops.min_by(|a, b| a.place.distance(middle).total_cmp(&b.place.distance(middle)));
        let name = shop.map_or(&shell.brief.particulars.name, |shop| &shop.name);
        Some(name.trim()).filter(|name| !name.is_empty())
    }

    /// Says over the entrance what the building is, if its kind has a word for that.
    pub(super) fn name_board(&mut self) {
        let (shell, name) = (self.shell, self.shell.brief.particulars.name.trim());
        let (Some(word), Some((_, door))) = (&shell.brief.rules().sign, self.doorways().next())
        else {
            return;
        };
        let mut walls = shell.tiers[0].walls.iter().map(|wall| wall.face);
        let Some(wall) = walls.find(|wall| wall.distance(door.middle()) < 0.03) else { return };
        let word = shop_sign(if name.is_empty() { word } else { name });
        let half = (word.bounds().size().x * LETTER_HEIGHT / 2.0 + 0.4).min(wall.length() / 2.0);
        let middle =
            (wall.nearest_share(door.middle()) * wall.length()).max(half).min(wall.length() - half);
        let y = (shell.levels[1] - FASCIA_HEIGHT).min(4.0);
        let livery = LIVERIES[self.rng(u64::MAX - 1).below(LIVERIES.len())];
        self.sign(wall.part(middle - half, middle + half), y, &word, livery);
    }

    fn sign(&mut self, fascia: Segment, y: f64, word: &Model, livery: u32) {
        self.band(fascia, [y, y + FASCIA_HEIGHT], FASCIA_DEPTH, livery);
        let size = LETTER_HEIGHT.min(0.9 * fascia.length() / word.bounds().size().x);
        let board = fascia.moved(fascia.inward() * -(FASCIA_DEPTH + 0.015));
        self.fix(word, board, y + (FASCIA_HEIGHT - size) / 2.0, DVec3::splat(size), 0xffffff);
    }

    /// Dresses the openings that one room has in one wall.
    fn shopfront(&mut self, openings: &[Opening]) {
        let (shell, room) = (self.shell, openings[0].room);
        let Some(head) = shopfront_head(shell.storey(0) - SLAB) else { return };
        let words = &self.plan.rooms()[room].space.rules.signs;
        if words.is_empty() || shell.brief.rules().sign.is_some() {
            return;
        }
        let wall = shell.tiers[0].walls[openings[0].wall].face;
        let fascia = spanning(wall, openings.iter().map(|opening| opening.face));

        let mut rng = self.rng(room as u64);
        let (livery, head) = (LIVERIES[rng.below(LIVERIES.len())], shell.levels[0] + head);
        let word = shop_sign(self.name_of(room).unwrap_or(&words[rng.below(words.len())]));
        self.sign(fascia, head + 0.03, &word, livery);

        if self.look.has(Ornament::Awnings) && head > LOWEST_AWNING && rng.chance(0.8) {
            for window in openings.iter().filter(|opening| opening.is_window) {
                let width = window.face.length() + 0.1;
                if self.shell.is_open(window.face.centred(width), AWNING_DEPTH + 1.0) {
                    let scale = dvec3(width, 1.0, AWNING_DEPTH);
                    self.fix(
                        Trim::Awning.model(),
                        window.face,
                        head + 0.04,
                        scale,
                        brighter(livery),
                    );
                }
            }
        }
    }
}

/// The stretch of a wall that holds some openings, with a little to spare.
fn spanning(wall: Segment, openings: impl Iterator<Item = Segment>) -> Segment {
    let ends = openings.flat_map(|opening| [opening.from, opening.to]);
    let metres = ends.map(|point| (point - wall.from).dot(wall.direction()));
    let (start, end) = metres.fold((f64::MAX, 0.0f64), |(a, b), at| (a.min(at), b.max(at)));
    wall.part((start - 0.1).max(0.0), (end + 0.1).min(wall.length()))
}

fn brighter(colour: u32) -> u32 {
    let [_, red, green, blue] =
        colour.to_be_bytes().map(|channel| channel.saturating_add(channel / 3));
    u32::from_be_bytes([0, red, green, blue])
}
