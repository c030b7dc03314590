//! Gives a floor's rooms to its programme, once their sizes, light and doors are known.

use std::sync::Arc;

use burgage_core::Rng;
use glam::DVec2;

use super::{
    Progress,
    cell::{Purpose, width},
    fitness::{FAULT, Fitness, Measures},
    floor::Draft,
    home::Essentials,
};
use crate::{
    kinds::{RoomKind, StairKind},
    rules::rooms::{Daylight, Division, Programme, RoomName, RoomRules},
    style::buildings::BuildingStyle,
};

/// A home's first rooms are chosen together, each among so many places.
const JOINTLY: usize = 4;
const PLACES_TRIED: usize = 3;
/// The faults that a home or a shop counts for if it is not one.
const INCOMPLETE: f64 = 4.0;

/// What a floor's rooms leave to be desired.
#[derive(Clone, Default)]
pub(super) struct Review {
    pub faults: f64,
    /// The rooms that its programme needs, and that found no place.
    pub lacks: Vec<Arc<RoomRules>>,
    /// What it gives to the home that the whole building is.
    pub essentials: Essentials,
}

struct Namer<'a> {
    rooms: &'a mut [Draft],
    programme: &'a Programme,
    style: &'a BuildingStyle,
    fitness: Fitness<'a>,
    rng: &'a mut Rng,
    review: Review,
}

/// Names the rooms of each unit, and those of none.
pub(super) fn name(
    rooms: &mut [Draft],
    programme: &Programme,
    style: &BuildingStyle,
    below: &Progress,
    rng: &mut Rng,
) -> Review {
    let is_shared = programme.division == Division::Flats && below.has_flats
        || rooms.iter().any(|room| room.cell.unit.is_some());
    let mut order = Vec::from_iter(0..rooms.len());
    order.sort_by_key(|&i| rooms[i].cell.unit);
    let groups = Vec::from_iter(order.chunk_by(|&a, &b| rooms[a].cell.unit == rooms[b].cell.unit));
    let pipes: &[DVec2] = if is_shared { &[] } else { &below.pipes };
    let fitness = Fitness { measures: Measures::of(rooms), pipes };
    let mut namer = Namer { rooms, programme, style, fitness, rng, review: Review::default() };
    order.iter().for_each(|&i| namer.rooms[i].kind = namer.by_role(i));
    for group in groups {
        match namer.rooms[group[0]].cell.unit {
            Some(_) => namer.unit(group),
            None if is_shared => namer.fill(group, &style.spare_rooms),
            None => {
                namer.meet(group, below.essentials);
                namer.review.essentials = Essentials::among(&*namer.rooms);
            }
        }
    }
    namer.finish()
}

impl Namer<'_> {
    fn by_role(&mut self, at: usize) -> Option<Arc<RoomRules>> {
        let (room, is_home) = (&self.rooms[at], self.programme.division == Division::Home);
        let family = match room.cell.role {
            Purpose::Stairs(well) if well.size.kind == StairKind::Ramp => {
                return self.programme.main.first().map(|it| Arc::clone(it));
            }
            Purpose::Stairs(_) => RoomKind::Stairs,
            Purpose::Hall => RoomKind::Hall,
            Purpose::Corridor if is_home && self.fitness.measures[at].area < 20.0 => RoomKind::Hall,
            Purpose::Corridor if room.parent.is_none() && width(&room.outline) > 2.0 => {
                RoomKind::Lobby
            }
            Purpose::Corridor => RoomKind::Corridor,
            Purpose::Main => return self.draw(at, &self.programme.main),
            _ => {
                let suits = |it: &Arc<RoomRules>| self.fitness.misfit(self.rooms, at, it).is_some();
                return room.cell.wanted.clone().filter(suits);
            }
        };
        Some(self.style.room(family).clone())
    }

    /// A flat that is no home, or a shop with nowhere to sell, is given up to the common rooms.
    fn unit(&mut self, group: &[usize]) {
        self.meet(group, Essentials::default());
        let rooms = || group.iter().map(|&i| &self.rooms[i]);
        let is_main = |room: &Draft| self.programme.main.iter().any(|it| room.is(it));
        let is_sound = match self.programme.division {
            Division::Flats => Essentials::among(rooms()).is_complete(),
            _ => rooms().any(is_main),
        };
        if !is_sound {
            self.review.faults += INCOMPLETE;
            for &i in group {
                let is_hall = self.rooms[i].family() == Some(RoomKind::Hall);
                self.rooms[i].kind.take_if(|_| !is_hall);
                self.rooms[i].cell.unit = None;
            }
            self.fill(group, &self.style.spare_rooms);
        }
    }

    /// Gives out the programme, of which a home has `met` some on the floors below.
    fn meet(&mut self, group: &[usize], met: Essentials) {
        let (programme, style) = (self.programme, self.style);
        let mut unmet = Vec::from_iter(programme.needs.iter().map(|it| &**it));
        for &i in group {
            let position = unmet.iter().position(|need| self.rooms[i].is(need));
            position.into_iter().for_each(|at| _ = unmet.remove(at));
        }
        for need in unmet {
            if !self.give(group, need, f64::MAX) {
                self.review.lacks.push(need.clone());
            }
        }

        let mut wanted = Vec::from_iter(programme.rooms.iter().map(|it| &**it));
        let is_home = matches!(programme.division, Division::Home | Division::Flats);
        if is_home {
            // A home has one kitchen and one living room, on the lowest floor that has space.
            for family in [RoomKind::Kitchen, RoomKind::LivingRoom] {
                let listed = wanted.iter().position(|it| it.family() == family);
                match (met.has(Essentials::of(family)), listed) {
                    (true, Some(at)) => _ = wanted.remove(at),
                    (false, None) if !met.has(Essentials::KITCHEN) => {
                        wanted.insert(0, style.room(family))
                    }
                    _ => {}
                }
            }
            let first = Vec::from_iter(wanted.drain(..JOINTLY.min(wanted.len())));
            let mut best = (f64::MAX, Vec::new());
            self.search(group, &first, met, (0.0, &mut Vec::new()), &mut best);
            for (place, &rules) in best.1.into_iter().zip(&first) {
                place.into_iter().for_each(|at: usize| self.rooms[at].kind = Some(rules.clone()));
            }
            self.combine_living(group, &first, met);
        }
        wanted.into_iter().for_each(|rules| _ = self.give(group, rules, FAULT));
        self.fill(group, &programme.fill);
    }

    /// The free rooms that suit a kind, the best first.
    fn places(&self, group: &[usize], rules: &RoomRules) -> Vec<(f64, usize)> {
        let free = group.iter().filter(|&&i| self.rooms[i].kind.is_none());
        let costs = free.filter_map(|&i| Some((self.fitness.misfit(self.rooms, i, rules)?, i)));
        let mut places = Vec::from_iter(costs);
        places.sort_by(|a, b| a.0.total_cmp(&b.0));
        places
    }

    fn give(&mut self, group: &[usize], rules: &Arc<RoomRules>, most: f64) -> bool {
        let best = self.places(group, rules).into_iter().next().filter(|it| it.0 < most);
        best.map(|(_, at)| self.rooms[at].kind = Some(rules.clone())).is_some()
    }

    /// Finds the places for some kinds that cost least together.
    fn search(
        &mut self,
        group: &[usize],
        kinds: &[&Arc<RoomRules>],
        met: Essentials,
        (cost, chosen): (f64, &mut Vec<Option<usize>>),
        best: &mut (f64, Vec<Option<usize>>),
    ) {
        let Some(&rules) = kinds.get(chosen.len()).filter(|_| cost < best.0) else {
            if cost < best.0 {
                *best = (cost, chosen.clone());
            }
            return;
        };
        let gives = Essentials::of(rules.family());
        // A living room can stand in for a kitchen, and at a pinch for a bedroom too.
        let without = match gives {
            _ if met.has(gives) => 2.5,
            Essentials::KITCHEN if met.has(Essentials::SEAT) => 3.0,
            Essentials::BED if met.has(Essentials::SEAT) => 9.0,
            _ => 30.0,
        };
        let places = self.places(group, rules).into_iter().take(PLACES_TRIED);
        for (more, place) in
            places.map(|(cost, at)| (cost.max(0.0), Some(at))).chain([(without, None)])
        {
            place.into_iter().for_each(|at| self.rooms[at].kind = Some(rules.clone()));
            chosen.push(place);
            self.search(
                group,
                kinds,
                place.map_or(met, |_| met.and(gives)),
                (cost + more, chosen),
                best,
            );
            chosen.pop();
            place.into_iter().for_each(|at| self.rooms[at].kind = None);
        }
    }

    /// A living room does the work of a kitchen or a bedroom that was wanted and found no room.
    fn combine_living(&mut self, group: &[usize], wanted: &[&Arc<RoomRules>], met: Essentials) {
        let has = met.and(Essentials::among(group.iter().map(|&i| &self.rooms[i])));
        let is = |family| group.iter().copied().find(|&i| self.rooms[i].family() == Some(family));
        let wants_bed = wanted.iter().any(|it| it.family() == RoomKind::Bedroom);
        let (Some(living), kitchen) = (is(RoomKind::LivingRoom), is(RoomKind::Kitchen)) else {
            return;
        };
        let family = match (wants_bed && !has.has(Essentials::BED), has.has(Essentials::KITCHEN)) {
            (true, _) => RoomKind::Studio,
            (false, false) => RoomKind::LivingKitchen,
            (false, true) => return,
        };
        kitchen.into_iter().for_each(|at| self.rooms[at].kind = None);
        self.rooms[living].kind = Some(self.style.room(family).clone());
    }

    fn fill(&mut self, group: &[usize], kinds: &[RoomName]) {
        for &i in group {
            let last_resort = match (self.rooms[i].leads_on, self.fitness.measures[i].area > 14.0) {
                (true, _) => RoomKind::Hall,
                (false, true) => RoomKind::Stockroom,
                (false, false) => RoomKind::Storeroom,
            };
            self.rooms[i].kind = (self.rooms[i].kind.take())
                .or_else(|| self.draw(i, kinds))
                .or_else(|| self.draw(i, &self.programme.otherwise))
                .or_else(|| Some(self.style.room(last_resort).clone()));
        }
    }

    /// One of the kinds that suit a room, at random. A room with a window is not wasted on a store.
    fn draw(&mut self, at: usize, kinds: &[RoomName]) -> Option<Arc<RoomRules>> {
        let (rooms, fitness) = (&*self.rooms, &self.fitness);
        let is_main = matches!(rooms[at].cell.role, Purpose::Main);
        let weight = |rules: &RoomName| match (fitness.misfit(rooms, at, rules), rules.daylight) {
            (None, _) => 0.0,
            _ if !is_main && fitness.faults(rooms, at, rules) > 0.0 => 0.0,
            (_, Daylight::Spare) if rooms[at].is_lit() => 0.03,
            (_, Daylight::Liked) if !rooms[at].is_lit() => 0.2,
            _ => 1.0,
        };
        self.rng.pick_weighted(kinds, weight).map(|it| Arc::clone(it))
    }

    fn finish(mut self) -> Review {
        let faults = |at: usize| self.fitness.faults(self.rooms, at, self.rooms[at].rules());
        self.review.faults += (0..self.rooms.len()).map(faults).sum::<f64>();
        let is_main = |room: &Draft| self.programme.main.iter().any(|it| room.is(it));
        let lacks_main = !self.programme.main.is_empty() && !self.rooms.iter().any(is_main);
        self.review.faults += INCOMPLETE * (self.review.lacks.len() as f64 + f64::from(lacks_main));
        self.review
    }
}
