//! What stands along a kerb: lamps, trees, benches and parked cars.

use burgage_core::{Frame, Model, Prop, Rng, mix};
use glam::{DVec2, DVec3};

use crate::{
    kinds::{DistrictKind, StreetKind},
    models::{self, TreeKind, model, street_sign},
    plan::{
        layout::{CAR_COLOURS, Tree},
        town::TownPlan,
        way::{CROSSING_WIDTH, NARROW, Structure, Way},
    },
    polygon::{climbing, facing},
};

const PARKING_BAY: f64 = 6.0;
/// Lamps, trees and benches take turns along the kerb: a lamp in every sixth slot.
const SLOTS_A_LAMP: usize = 6;

/// One side of a street, between its crossings.
pub(crate) struct Kerbside<'a> {
    town: &'a TownPlan,
    way: &'a Way,
    /// 1 on the side of the way's first block, and −1 opposite.
    side: f64,
    span: [f64; 2],
    district: DistrictKind,
    /// The same on both sides.
    seed: u64,
}

impl<'a> Kerbside<'a> {
    /// Those that a block furnishes.
    pub fn round(town: &'a TownPlan, block: usize) -> impl Iterator<Item = Self> {
        let sides = town.blocks[block].ways.iter().flat_map(|&way| [(way, 0), (way, 1)]);
        sides.filter_map(move |(index, side)| {
            let way = &town.network.ways[index];
            let span = match &way.sweep {
                Some(sweep) => (sweep.is_lit && way.is_on_ground())
                    .then(|| [way.landings[0], way.length() - way.landings[1]])?,
                None => {
                    let [first, last] = way.crossings()?;
                    [first + CROSSING_WIDTH / 2.0 + 0.5, last - CROSSING_WIDTH / 2.0 - 0.5]
                }
            };
            let has_room = way.pavements[side] >= NARROW && span[1] > span[0];
            (way.blocks[side] == block && has_room).then(|| Self {
                town,
                way,
                side: [1.0, -1.0][side],
                span,
                district: town.blocks[block].kind,
                seed: mix(town.seed, 1000 + index as u64),
            })
        })
    }

    pub fn trees(&self) -> impl Iterator<Item = Tree> {
        let (kind, size) = match self.way.kind {
            StreetKind::Avenue => (TreeKind::Lime, 1.15),
            _ if Rng::new(self.seed).chance(0.15) => (TreeKind::Birch, 0.72),
            _ => (TreeKind::Lime, 0.72),
        };
        let planted = self.way.is_tree_lined;
        self.slots().filter(move |(slot, _)| planted && slot % 2 == 1).map(move |(slot, along)| {
            let foot = self.foot(along, (self.pavement() * 0.22).min(1.2));
            Tree { kind, foot, size, rng: self.rng(slot as u64) }
        })
    }

    /// What is tall enough to be seen from afar.
    pub fn lamps(&self, props: &mut Vec<Prop>) {
        let is_lane = self.way.kind == StreetKind::Lane;
        let model = if is_lane || self.district == DistrictKind::Village {
            model!("lantern")
        } else {
            model!("street-lamp")
        };
        // Narrow streets are lit from one side.
        if self.side > 0.0 || self.way.kind >= StreetKind::Street {
            let turn = if self.side > 0.0 { 0 } else { 2 };
            for (_, along) in self.slots().filter(|(slot, _)| slot % SLOTS_A_LAMP == turn) {
                props.push(self.on_pavement(model, along, 0.3, self.towards_street()));
            }
        }
        let end = usize::from(self.side > 0.0);
        let network = &self.town.network;
        let arms = network.junctions[self.way.junctions[end]]
            .arms
            .iter()
            .map(|arm| network.ways[arm.way].kind);
        let signalled = arms.clone().any(|kind| kind == StreetKind::Avenue)
            && arms.filter(|&kind| kind >= StreetKind::Street).count() >= 4;
        if signalled && self.way.sweep.is_none() && self.way.kind >= StreetKind::Street {
            let oncoming = -self.way.direction() * self.side;
            props.push(self.on_pavement(model!("traffic-light"), self.span[end], 0.4, oncoming));
        }
    }

    pub fn small_things(&self, props: &mut Vec<Prop>) {
        if self.way.structure == Structure::Steps && self.side > 0.0 {
            let [foot, head] = self.span.map(|along| {
                self.way.point(along, 0.0) + DVec3::Y * (self.town.kerb_height - 0.08)
            });
            props.extend(models::railing(foot, head, Frame::at(self.town.origin())));
        }
        let mut rng = self.rng(1 << 20);
        let free = |slot: usize| {
            slot.is_multiple_of(2) && slot % SLOTS_A_LAMP != if self.side > 0.0 { 0 } else { 2 }
        };
        for (_, along) in self.slots().filter(|(slot, _)| free(*slot)) {
            let (model, behind, towards) = match (self.pavement(), rng.unit()) {
                (4.5.., ..0.07) => (model!("bus-shelter"), 1.6, 1.0),
                (4.5.., ..0.5) => (model!("bench"), 1.2, -1.0),
                (2.8.., 0.85..) => (model!("litter-bin"), 0.5, 1.0),
                _ => continue,
            };
            props.push(self.on_pavement(model, along, behind, self.towards_street() * towards));
        }
        if self.way.parking()[usize::from(self.side < 0.0)] {
            self.park_cars(&mut rng, props);
        }
    }

    fn park_cars(&self, rng: &mut Rng, props: &mut Vec<Prop>) {
        // A curve's next piece follows without a junction, so it needs no room at its ends.
        let room = if self.way.sweep.is_some() { 0.0 } else { 2.0 };
        let bays = ((self.span[1] - self.span[0] - 2.0 * room) / PARKING_BAY).max(0.0) as usize;
        for bay in 0..bays {
            if rng.chance(self.town.rules().streets.parked_cars) {
                let along =
                    self.span[0] + room + PARKING_BAY * (bay as f64 + rng.range(0.45, 0.55));
                let model = if rng.chance(0.12) { model!("van") } else { model!("car") };
                let [tail, nose] = [-1.0, 1.0].map(|end| self.point(along + end * self.side, -1.1));
                let car = Prop::new(
                    model,
                    climbing(self.town.origin() + tail.midpoint(nose), nose - tail),
                );
                props.push(car.with_tint(CAR_COLOURS[rng.below(CAR_COLOURS.len())]));
            }
        }
    }

    fn slots(&self) -> impl Iterator<Item = (usize, f64)> + use<> {
        let ([from, to], pitch) =
            (self.span, self.town.rules().streets.lamp_spacing / SLOTS_A_LAMP as f64);
        let station = self.way.sweep.as_ref().map(|sweep| sweep.station);
        let count = ((to - from) / pitch).round().max(1.0);
        let [first, last] =
            station.map_or([0.0, count], |at| [from, to].map(|end| ((at + end) / pitch).ceil()));
        (first as usize..last as usize).map(move |slot| match station {
            Some(station) => (slot, slot as f64 * pitch - station),
            None => (slot, from + (slot as f64 + 0.5) * (to - from) / count),
        })
    }

    fn rng(&self, salt: u64) -> Rng {
        Rng::new(mix(mix(self.seed, salt), self.side.to_bits()))
    }

    fn pavement(&self) -> f64 {
        self.way.pavements[usize::from(self.side < 0.0)]
    }

    fn towards_street(&self) -> DVec2 {
        -self.way.direction().perp() * self.side
    }

    fn point(&self, along: f64, behind_kerb: f64) -> DVec3 {
        self.way.point(along, self.side * (self.way.section.carriageway / 2.0 + behind_kerb))
    }

    /// A place on the pavement, sunk so that nothing that stands there hangs over a slope or a step.
    fn foot(&self, along: f64, behind_kerb: f64) -> DVec3 {
        let sunk = 0.5 * self.way.rise().abs() / self.way.run();
        self.point(along, behind_kerb) + DVec3::Y * (self.town.kerb_height - sunk)
    }

    fn on_pavement(&self, model: &Model, along: f64, behind_kerb: f64, looking: DVec2) -> Prop {
        Prop::new(model, facing(self.town.origin() + self.foot(along, behind_kerb), looking))
    }
}

/// A street's name stands at each junction where it meets another.
pub(crate) fn name_signs(town: &TownPlan, index: usize) -> impl Iterator<Item = Prop> {
    let (ways, way) = (&town.network.ways, &town.network.ways[index]);
    (0..2).filter_map(move |end| {
        let (name, arms) = (way.name()?, &town.network.junctions[way.junctions[end]].arms);
        let is_first = arms.iter().find(|arm| ways[arm.way].name() == Some(name))?.way == index;
        let meets_another =
            arms.iter().any(|arm| ways[arm.way].name().is_some_and(|it| it != name));
        let side = usize::from(way.pavements[1] > way.pavements[0]);
        let aside = (way.section.carriageway / 2.0 + 0.2) * [1.0, -1.0][side];
        let reach = way.landings[end].max(4.0).min(way.length());
        let foot = way.point([reach, way.length() - reach][end], aside);
        (is_first && meets_another && way.is_on_ground()).then(|| {
            Prop::new(&street_sign(name), facing(town.origin() + foot, way.direction().perp()))
        })
    })
}
