//! Divides the bands of a floor as its programme asks.

use burgage_core::Rng;

use super::{
    carve::{absorb, carve},
    cell::{Cell, Role, access, contact_length, longest, opens_on, width},
    corridors::close_dead_ends,
    divide::{Aim, divide},
    suite::{add_nook, is_small, room_aim, round_hall},
    surroundings::Surroundings,
};
use crate::{
    building::style::{Division, Programme},
    polygon::{self, Axes, Ring, Segment},
};

/// A space smaller than this is no flat, and one smaller than the next has no hall.
const SMALLEST_FLAT: f64 = 22.0;
const SMALLEST_WITH_HALL: f64 = 32.0;
/// A floor is divided into no more than about this many rooms, however large it is.
const MOST_ROOMS: f64 = 1200.0;

/// One floor's bands, on their way to being rooms.
struct FitOut<'a> {
    programme: &'a Programme,
    outside: &'a Surroundings,
    access: Vec<Segment>,
    /// What the programme's areas are multiplied by.
    scale: f64,
    rng: Rng,
    cells: Vec<Cell>,
    units: usize,
}

/// Replaces each band by rooms. A floor with no landing or corridor is entered from `street`.
pub(super) fn fit_out(
    mut cells: Vec<Cell>,
    programme: &Programme,
    outside: &Surroundings,
    street: &[Segment],
    rng: Rng,
) -> Vec<Cell> {
    let mut division = programme.division;
    if division == Division::Flats {
        close_dead_ends(&mut cells);
    }
    let access =
        Some(access(&cells)).filter(|ways| !ways.is_empty()).unwrap_or_else(|| street.to_vec());
    let smallest = match division {
        Division::Home => 2.5,
        Division::Flats => SMALLEST_FLAT + 6.0,
        _ => 7.0,
    };
    let is_spare = |cell: &Cell| {
        cell.is_band()
            && (cell.area() < smallest || width(&cell.ring) < 1.3 || !opens_on(&cell.ring, &access))
    };
    absorb(&mut cells, is_spare, |host, _| host.is_band());

    let has_landing = cells.iter().any(Cell::is_circulation);
    let (bands, cells): (Vec<_>, _) = cells.into_iter().partition(Cell::is_band);
    if division == Division::Flats
        && (!has_landing || bands.iter().all(|band| band.area() < SMALLEST_FLAT))
    {
        division = Division::Home;
    }
    let scale =
        (bands.iter().map(Cell::area).sum::<f64>() / (MOST_ROOMS * programme.room_area)).max(1.0);
    let mut floor = FitOut { programme, outside, access, scale, rng, cells, units: 0 };
    for band in bands {
        match division {
            Division::Home => floor.part_of_home(band.ring, has_landing),
            Division::Flats => floor.flats(band.ring),
            Division::Bedrooms => floor.bedrooms(band.ring),
            Division::Shops => floor.shops(band.ring),
            Division::Rooms => floor.rooms(band.ring),
        }
    }
    if matches!(division, Division::Home | Division::Rooms) {
        let around = Surroundings { access: floor.access, ..outside.clone() };
        let least = if division == Division::Home { 8.5 } else { 25.0 };
        ensure_small_room(&mut floor.cells, &around, least);
    }
    floor.cells
}

/// Makes a small room, unless there is a room under `least` square metres that will do.
fn ensure_small_room(cells: &mut Vec<Cell>, around: &Surroundings, least: f64) {
    let will_do = |cell: &Cell| {
        matches!(cell.role, Role::Room)
            && (is_small(&cell.ring) || (8.0..least).contains(&cell.area()))
    };
    if !cells.iter().any(will_do) {
        let halls = cells.iter().filter(|cell| matches!(cell.role, Role::Hall));
        let mut access: Vec<_> = halls.flat_map(Cell::frontage).collect();
        if access.is_empty() {
            access.clone_from(&around.access);
        }
        add_nook(cells, &Surroundings { access, ..around.clone() }, true);
    }
}

impl FitOut<'_> {
    fn around(&self, ring: &Ring) -> Surroundings {
        self.outside.round(ring, &self.access)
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

    fn divided(&self, ring: Ring, around: &Surroundings) -> Vec<Cell> {
        divide(ring, self.room_aim(), around)
            .into_iter()
            .map(|ring| Cell::new(ring, Role::Room))
            .collect()
    }

    fn add_unit(&mut self, cells: Vec<Cell>) {
        self.cells.extend(cells.into_iter().map(|cell| Cell { unit: Some(self.units), ..cell }));
        self.units += 1;
    }

    fn part_of_home(&mut self, band: Ring, has_landing: bool) {
        let (around, aim) = (self.around(&band), self.room_aim());
        let least = if has_landing { 3.6 * aim.area } else { SMALLEST_WITH_HALL };
        let suite =
            (polygon::area(&band) > least).then(|| round_hall(&band, aim, &around, &mut self.rng));
        self.cells.extend(suite.flatten().unwrap_or_else(|| self.divided(band, &around)));
    }

    fn flats(&mut self, band: Ring) {
        let around = self.around(&band);
        for flat in divide(band, self.unit_aim(4.5), &around) {
            let (around, area) = (self.around(&flat), polygon::area(&flat));
            if area < SMALLEST_FLAT || around.lit.is_empty() {
                self.cells.extend(self.divided(flat, &around));
                continue;
            }
            let suite = (area > SMALLEST_WITH_HALL)
                .then(|| round_hall(&flat, self.room_aim(), &around, &mut self.rng));
            let mut rooms = suite.flatten().unwrap_or_else(|| match area > SMALLEST_WITH_HALL {
                true => self.divided(flat, &around),
                false => vec![Cell::new(flat, Role::Room)],
            });
            ensure_small_room(&mut rooms, &around, 0.0);
            self.add_unit(rooms);
        }
    }

    fn bedrooms(&mut self, band: Ring) {
        let around = self.around(&band);
        for room in divide(band, self.unit_aim(3.1), &around) {
            let around = self.around(&room);
            if polygon::area(&room) < 12.0 || contact_length(&room, &around.lit) < 1.5 {
                self.cells.push(Cell::new(room, Role::Room));
                continue;
            }
            let mut rooms = vec![Cell::new(room, Role::Main)];
            add_nook(&mut rooms, &around, false);
            self.add_unit(rooms);
        }
    }

    fn shops(&mut self, band: Ring) {
        const BACK_ROOMS: f64 = 2.8;
        let around = self.outside.round(&band, &self.outside.street);
        for shop in divide(band, Aim { dark: 0.0, ..self.unit_aim(4.0) }, &around) {
            let around = self.outside.round(&shop, &self.outside.street);
            let front = longest(around.street.iter().copied()).filter(|wall| wall.length() > 2.0);
            let Some(front) = front.filter(|_| polygon::area(&shop) > 10.0) else {
                self.cells.extend(
                    divide(shop, room_aim(2.0 * self.room_aim().area), &around)
                        .into_iter()
                        .map(|ring| Cell::new(ring, Role::Room)),
                );
                continue;
            };
            let axes = Axes::along(front);
            let back = Some(axes.bounds(&shop).max.y - BACK_ROOMS)
                .filter(|back| back - axes.measure(front.from).y > 5.5);
            let carved = back
                .and_then(|back| carve(&shop, front.middle() + front.inward(), [axes.at_v(back)]));
            let (floor, behind) =
                carved.map_or((shop, Vec::new()), |carved| (carved.kept, carved.offcuts));
            let mut rooms = vec![Cell::new(floor, Role::Main)];
            rooms.extend(behind.into_iter().map(|ring| Cell::new(ring, Role::Room)));
            ensure_small_room(&mut rooms, &around, 0.0);
            self.add_unit(rooms);
        }
    }

    fn rooms(&mut self, band: Ring) {
        let around = self.around(&band);
        let aim = Aim { dark: 1.0, shut_off: 3.0, ..self.unit_aim(4.0) };
        for room in divide(band, aim, &around) {
            let is_served =
                self.cells.iter().any(|cell| matches!(cell.role, Role::Room) && cell.area() < 30.0);
            // Rooms are left open only once the floor has small ones for its services.
            let is_open = self.rng.chance(self.programme.open_share) && is_served;
            let rooms = if is_open {
                vec![Cell::new(room, Role::Room)]
            } else {
                self.divided(room, &around)
            };
            self.cells.extend(rooms);
        }
    }
}
