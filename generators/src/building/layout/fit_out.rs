//! Divides the bands of a floor as its programme asks.

use std::sync::Arc;

use burgage_core::Rng;
use glam::DVec2;

use super::{
    carve::{absorb, carve},
    cell::{
        Compartment, Purpose, access, cheapest, contact_length, contacts, longest, opens_on, width,
    },
    corridors::close_dead_ends,
    divide::{Aim, WINDOW_WALL, divide},
    fitness::could_hold,
    suite::{BATH_NOOK, SHOWER_NOOK, TOILET_NOOK, add_nook, is_small, room_aim, round_hall},
    surroundings::Surroundings,
};
use crate::{
    kinds::RoomKind,
    polygon::{self, Axes, Ring, Segment},
    rules::rooms::{Daylight, Division, Programme, RoomRules},
};

/// A space smaller than this is no flat, and one smaller than the next has no hall.
const SMALLEST_FLAT: f64 = 22.0;
const SMALLEST_WITH_HALL: f64 = 32.0;
/// A room smaller than this can serve a floor as its washroom or its store.
const SERVICE_ROOM: f64 = 30.0;
/// The depth of the rooms behind a shop, and the least depth of shop that they may leave.
const BACK_ROOMS: f64 = 2.8;
const SHALLOWEST_SHOP: f64 = 5.5;
/// A garage in a home, across and deep, and the least floor that can spare one.
const GARAGE: DVec2 = DVec2::new(3.5, 6.0);
const SMALLEST_WITH_GARAGE: f64 = 72.0;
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
/// Each `attempt` aims at other sizes.
pub(super) fn fit_out(
    mut cells: Vec<Compartment>,
    programme: &Programme,
    outside: &Surroundings,
    street: &[Segment],
    attempt: u64,
    mut rng: Rng,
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
    let has_flats = has_landing && bands.iter().any(|band| polygon::area(band) >= SMALLEST_FLAT);
    let areas = || bands.iter().map(|band| polygon::area(band));
    let scale = (areas().sum::<f64>() / (MOST_ROOMS * programme.room_area)).max(1.0);
    let scale = scale * rng.range(0.88, 1.12) * [1.0, 0.8, 1.25, 0.65][attempt as usize % 4];
    let around = Surroundings { access, ..outside.clone() };
    let mut floor = FitOut { programme, around, scale, rng, cells, units: 0 };
    match programme.division {
        Division::Flats if has_flats => bands.into_iter().for_each(|band| floor.flats(band)),
        Division::Home | Division::Flats => floor.home(bands, has_landing),
        Division::Bedrooms => bands.into_iter().for_each(|band| floor.bedrooms(band)),
        Division::Shops => bands.into_iter().for_each(|band| floor.shops(band)),
        Division::Rooms => floor.rooms(bands),
    }
    floor.cells
}

/// Whether a skeleton leaves room for a flat off a landing.
pub(super) fn has_flats(cells: &[Compartment]) -> bool {
    cells.iter().any(Compartment::is_circulation)
        && cells.iter().any(|cell| cell.is_band() && cell.area() >= SMALLEST_FLAT + 6.0)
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

    /// Takes a garage from the front of a band, if the programme has one and the home can spare it.
    fn garage(&mut self, bands: &mut Vec<Ring>) -> Option<()> {
        let rules = self.programme.rooms.iter().find(|it| it.gate.is_some())?;
        let is_spared =
            bands.iter().map(|it| polygon::area(it)).sum::<f64>() > SMALLEST_WITH_GARAGE;
        let fronts = bands.iter().enumerate().flat_map(|(band, ring)| {
            contacts(ring, &self.around.street)
                .flat_map(move |wall| [(band, wall, 0.0), (band, wall, 1.0)])
        });
        let choices = fronts.filter_map(|(band, wall, end)| {
            let (axes, ring) = (Axes::along(wall), &bands[band]);
            let min = axes.measure(wall.from) + DVec2::X * end * (wall.length() - GARAGE.x);
            let lines =
                [axes.at_v(min.y + GARAGE.y), axes.at_u(min.x), axes.at_u(min.x + GARAGE.x)];
            let garage =
                carve(ring, axes.point(min.x + 1.0, min.y + 1.0), lines)?.with_slivers(1.7);
            let is_sound = could_hold(&garage.kept, rules)
                && polygon::area(&garage.kept) > GARAGE.element_product() - 0.5;
            is_sound.then_some((polygon::area(&garage.kept), (band, garage.into_notch())))
        });
        let (band, garage) = cheapest(choices).filter(|_| is_spared && self.rng.chance(0.6))?;
        self.cells.push(Compartment { wanted: Some(Arc::clone(rules)), ..room(garage.kept) });
        bands.splice(band..=band, garage.offcuts);
        bands.sort_by(|a, b| polygon::area(a).total_cmp(&polygon::area(b)));
        Some(())
    }

    /// The bands come smallest first.
    fn home(&mut self, mut bands: Vec<Ring>, has_landing: bool) {
        self.garage(&mut bands);
        let Some((largest, others)) = bands.split_last() else { return };
        let least = if has_landing { 3.6 * self.room_aim().area } else { SMALLEST_WITH_HALL };
        let mut rooms: Vec<_> = others.iter().flat_map(|band| self.suite(band, least)).collect();
        let first_of_largest = rooms.len();
        rooms.extend(self.suite(largest, least));
        let needs_bath = self.programme.rooms.iter().any(|it| it.family() == RoomKind::Bathroom);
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

    /// Takes a room that is needed from some spaces. If none suits it, the smallest that is too
    /// large is divided.
    fn reserve(&mut self, spaces: &mut Vec<Ring>, rules: &Arc<RoomRules>) -> Option<()> {
        let is_lit = |ring: &Ring| contact_length(ring, &self.around.lit) >= WINDOW_WALL;
        let has_light = |ring: &Ring| rules.daylight != Daylight::Needed || is_lit(ring);
        let cost = |ring: &Ring| {
            let is_in_front = contact_length(ring, &self.around.street) > WINDOW_WALL;
            let size = polygon::area(ring) / rules.usual_area();
            size + 1.0 / size
                + f64::from(!opens_on(ring, &self.around.access))
                + f64::from(is_lit(ring) != rules.wants_light())
                + if rules.family() == RoomKind::Reception {
                    5.0 * f64::from(!is_in_front)
                } else {
                    0.2 * f64::from(is_in_front)
                }
        };
        for _ in 0..3 {
            let lit = || spaces.iter().enumerate().filter(|(_, ring)| has_light(ring));
            let suited = lit().filter(|(_, ring)| could_hold(ring, rules));
            if let Some(at) = cheapest(suited.map(|(at, ring)| (cost(ring), at))) {
                self.cells
                    .push(Compartment { wanted: Some(rules.clone()), ..room(spaces.remove(at)) });
                return Some(());
            }
            let large = lit().filter(|(_, ring)| polygon::area(ring) > rules.area[1]);
            let ring = spaces.remove(cheapest(large.map(|(at, ring)| (cost(ring), at)))?);
            let area = rules.usual_area().max(0.6 * rules.area[1]).min(polygon::area(&ring) / 2.0);
            let aim = Aim { least_width: (area / 2.0).sqrt(), ..room_aim(area) };
            spaces.extend(divide(ring.clone(), aim, &self.round(&ring)));
        }
        None
    }

    fn rooms(&mut self, mut bands: Vec<Ring>) {
        // The first rooms are the small ones, which belong at the back.
        bands.sort_by_key(|band| contact_length(band, &self.around.street) > 0.0);
        let is_service =
            |cell: &Compartment| matches!(cell.role, Purpose::Room) && cell.area() < SERVICE_ROOM;
        let mut spaces = Vec::new();
        for band in bands {
            let (around, aim) =
                (self.round(&band), Aim { dark: 1.0, shut_off: 3.0, ..self.unit_aim(4.0) });
            spaces.extend(divide(band, aim, &around));
        }
        self.programme.needs.iter().for_each(|need| _ = self.reserve(&mut spaces, need));
        // Keeping count holds the share of open rooms even on a floor that has only a few.
        let mut owed = self.rng.unit();
        for ring in spaces {
            owed += self.programme.open_share;
            let is_open = owed >= 1.0 && self.cells.iter().any(is_service);
            owed -= f64::from(u8::from(is_open));
            self.cells.extend(if is_open { vec![room(ring)] } else { self.divided(ring, 1.0) });
        }
        if !self.cells.iter().any(is_service) && !self.programme.rooms.is_empty() {
            add_nook(&mut self.cells, &self.around, BATH_NOOK, false);
        }
    }
}
