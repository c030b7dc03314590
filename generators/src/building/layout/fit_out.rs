//! Divides the bands of a floor as its programme asks.

use burgage_core::Rng;
use glam::DVec2;

use super::{
    carve::{absorb, carve},
    cell::{Compartment, Purpose, access, contact_length, longest, opens_on, width},
    corridors::close_dead_ends,
    divide::{Aim, WINDOW_WALL, divide},
    suite::{BATH_NOOK, SHOWER_NOOK, TOILET_NOOK, add_nook, is_small, room_aim, round_hall},
    surroundings::Surroundings,
};
use crate::{
    kinds::RoomKind,
    polygon::{self, Axes, Ring, Segment},
    style::buildings::{Division, Programme},
};

/// A space smaller than this is no flat, and one smaller than the next has no hall.
const SMALLEST_FLAT: f64 = 22.0;
const SMALLEST_WITH_HALL: f64 = 32.0;
/// A room smaller than this can serve a floor as its washroom or its store.
const SERVICE_ROOM: f64 = 30.0;
/// The depth of the rooms behind a shop, and the least depth of shop that they may leave.
const BACK_ROOMS: f64 = 2.8;
const SHALLOWEST_SHOP: f64 = 5.5;
/// A floor is divided into no more than about this many rooms, however large it is.
const MOST_ROOMS: f64 = 1200.0;

/// One floor's bands, on their way to being rooms.
struct FitOut<'a> {
    programme: &'a Programme,
    around: Surroundings,
    /// What the programme's areas are multiplied by.
    scale: f64,
    rng: Rng,
    cells: Vec<Compartment>,
    units: usize,
}

/// Replaces each band by rooms. A floor with no landing or corridor is entered from `street`.
pub(super) fn fit_out(
    mut cells: Vec<Compartment>,
    programme: &Programme,
    outside: &Surroundings,
    street: &[Segment],
    rng: Rng,
) -> Vec<Compartment> {
    if programme.division == Division::Flats {
        close_dead_ends(&mut cells);
    }
    let has_landing = cells.iter().any(Compartment::is_circulation);
    let access = if has_landing { access(&cells) } else { street.to_vec() };
    absorb_spare_bands(&mut cells, programme.division, &access);

    let (bands, cells): (Vec<_>, _) = cells.into_iter().partition(Compartment::is_band);
    let mut bands: Vec<_> = bands.into_iter().map(|band| band.ring).collect();
    bands.sort_by(|a, b| polygon::area(a).total_cmp(&polygon::area(b)));
    let areas = || bands.iter().map(|band| polygon::area(band));
    let scale = (areas().sum::<f64>() / (MOST_ROOMS * programme.room_area)).max(1.0);
    let has_flats = has_landing && areas().any(|area| area >= SMALLEST_FLAT);
    let around = Surroundings { access, ..outside.clone() };
    let mut floor = FitOut { programme, around, scale, rng, cells, units: 0 };
    match programme.division {
        Division::Flats if has_flats => bands.into_iter().for_each(|band| floor.flats(band)),
        Division::Home | Division::Flats => floor.home(&bands, has_landing),
        Division::Bedrooms => bands.into_iter().for_each(|band| floor.bedrooms(band)),
        Division::Shops => bands.into_iter().for_each(|band| floor.shops(band)),
        Division::Rooms => floor.rooms(bands),
    }
    floor.cells
}

/// Joins each band that is too small, or has no way in, to another.
fn absorb_spare_bands(cells: &mut Vec<Compartment>, division: Division, access: &[Segment]) {
    let smallest = match division {
        Division::Home => 2.5,
        Division::Flats => SMALLEST_FLAT + 6.0,
        _ => 7.0,
    };
    let is_spare = |cell: &Compartment| {
        cell.area() < smallest || width(&cell.ring) < 1.3 || !opens_on(&cell.ring, access)
    };
    absorb(cells, |cell| cell.is_band() && is_spare(cell), |host, _| host.is_band());
}

fn room(ring: Ring) -> Compartment {
    Compartment::new(ring, Purpose::Room)
}

fn has_small_room(cells: &[Compartment]) -> bool {
    cells.iter().any(|cell| matches!(cell.role, Purpose::Room) && is_small(&cell.ring))
}

/// Sees that some rooms have a small one among them, off their hall if they have one.
fn ensure_small_room(
    cells: &mut Vec<Compartment>,
    around: &Surroundings,
    size: DVec2,
    own_door: bool,
) -> bool {
    has_small_room(cells) || {
        let halls = cells.iter().filter(|cell| matches!(cell.role, Purpose::Hall));
        let halls: Vec<_> = halls.flat_map(Compartment::frontage).collect();
        let access = if halls.is_empty() { around.access.clone() } else { halls };
        add_nook(cells, &Surroundings { access, ..around.clone() }, size, own_door)
    }
}

/// Sees that some rooms have a bathroom, if only a narrow one.
fn add_bathroom(cells: &mut Vec<Compartment>, around: &Surroundings) {
    if !ensure_small_room(cells, around, BATH_NOOK, false) {
        ensure_small_room(cells, around, SHOWER_NOOK, false);
    }
}

impl FitOut<'_> {
    fn round(&self, ring: &[DVec2]) -> Surroundings {
        self.around.round(ring, &self.around.access)
    }

    fn room_aim(&self) -> Aim {
        room_aim(self.programme.room_area * self.scale)
    }

    fn unit_aim(&mut self, least_width: f64) -> Aim {
        let [least, most] = self.programme.unit_area;
        Aim {
            area: self.rng.range(least, most) * self.scale,
            least_width,
            shut_off: 12.0,
            dark: 4.0,
        }
    }

    /// Rooms of some multiple of the usual size.
    fn divided(&self, ring: Ring, size: f64) -> Vec<Compartment> {
        let around = self.round(&ring);
        divide(ring, room_aim(size * self.room_aim().area), &around).into_iter().map(room).collect()
    }

    /// Rooms round a hall, if there are more than `least` square metres.
    fn suite(&mut self, ring: &[DVec2], least: f64) -> Vec<Compartment> {
        let (around, aim) = (self.round(ring), self.room_aim());
        let suite =
            (polygon::area(ring) > least).then(|| round_hall(ring, aim, &around, &mut self.rng));
        suite.flatten().unwrap_or_else(|| self.divided(ring.to_vec(), 1.0))
    }

    fn add_unit(&mut self, cells: Vec<Compartment>) {
        self.cells
            .extend(cells.into_iter().map(|cell| Compartment { unit: Some(self.units), ..cell }));
        self.units += 1;
    }

    /// The bands come smallest first.
    fn home(&mut self, bands: &[Ring], has_landing: bool) {
        let Some((largest, others)) = bands.split_last() else { return };
        let least = if has_landing { 3.6 * self.room_aim().area } else { SMALLEST_WITH_HALL };
        let mut rooms: Vec<_> = others.iter().flat_map(|band| self.suite(band, least)).collect();
        let first_of_largest = rooms.len();
        rooms.extend(self.suite(largest, least));
        let needs_bath = self.programme.rooms.contains(&RoomKind::Bathroom);
        let nook = if needs_bath { BATH_NOOK } else { TOILET_NOOK };
        if !ensure_small_room(&mut rooms, &self.around, nook, true) && needs_bath {
            // The landing is too short for another door, so a hall has to lengthen it.
            rooms.splice(first_of_largest.., self.suite(largest, SMALLEST_FLAT));
            add_bathroom(&mut rooms, &self.around);
        }
        self.cells.extend(rooms);
    }

    fn flats(&mut self, band: Ring) {
        let around = self.round(&band);
        for flat in divide(band, self.unit_aim(4.5), &around) {
            let (around, area) = (self.round(&flat), polygon::area(&flat));
            if area < SMALLEST_FLAT || around.lit.is_empty() {
                self.cells.extend(self.divided(flat, 2.0));
                continue;
            }
            let mut rooms =
                if area > SMALLEST_WITH_HALL { self.suite(&flat, 0.0) } else { vec![room(flat)] };
            add_bathroom(&mut rooms, &around);
            self.add_unit(rooms);
        }
    }

    fn bedrooms(&mut self, band: Ring) {
        let around = self.round(&band);
        for ring in divide(band, self.unit_aim(3.4), &around) {
            let around = self.round(&ring);
            if polygon::area(&ring) < 14.0 || contact_length(&ring, &around.lit) < WINDOW_WALL {
                self.cells.push(room(ring));
                continue;
            }
            let mut rooms = vec![Compartment::new(ring, Purpose::Main)];
            add_bathroom(&mut rooms, &around);
            self.add_unit(rooms);
        }
    }

    fn shops(&mut self, band: Ring) {
        let from_street = self.around.round(&band, &self.around.street);
        for shop in divide(band, Aim { dark: 0.0, ..self.unit_aim(4.0) }, &from_street) {
            let around = self.around.round(&shop, &[]);
            let front = longest(around.street.iter().copied()).filter(|wall| wall.length() > 2.0);
            let Some(front) = front.filter(|_| polygon::area(&shop) > 13.0) else {
                self.cells.extend(self.divided(shop, 2.0));
                continue;
            };
            let axes = Axes::along(front);
            let back = axes.bounds(&shop).max.y - BACK_ROOMS;
            let line =
                (back - axes.measure(front.from).y > SHALLOWEST_SHOP).then(|| axes.at_v(back));
            let carved = carve(&shop, front.middle() + front.inward(), line);
            let (floor, behind) =
                carved.map_or((shop, Vec::new()), |carved| (carved.kept, carved.offcuts));
            let mut rooms = vec![Compartment::new(floor, Purpose::Main)];
            rooms.extend(behind.into_iter().map(room));
            ensure_small_room(&mut rooms, &around, TOILET_NOOK, false);
            self.add_unit(rooms);
        }
    }

    fn rooms(&mut self, mut bands: Vec<Ring>) {
        // The first rooms are the small ones, which belong at the back.
        bands.sort_by_key(|band| contact_length(band, &self.around.street) > 0.0);
        let is_service =
            |cell: &Compartment| matches!(cell.role, Purpose::Room) && cell.area() < SERVICE_ROOM;
        // Keeping count holds the share of open rooms even on a floor that has only a few.
        let mut owed = self.rng.unit();
        for band in bands {
            let (around, aim) =
                (self.round(&band), Aim { dark: 1.0, shut_off: 3.0, ..self.unit_aim(4.0) });
            for ring in divide(band, aim, &around) {
                owed += self.programme.open_share;
                let is_open = owed >= 1.0 && self.cells.iter().any(is_service);
                owed -= f64::from(u8::from(is_open));
                self.cells.extend(if is_open { vec![room(ring)] } else { self.divided(ring, 1.0) });
            }
        }
        if !self.cells.iter().any(is_service) {
            add_nook(&mut self.cells, &self.around, BATH_NOOK, false);
        }
    }
}
