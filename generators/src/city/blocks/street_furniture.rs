//! What stands along a kerb: lamps, trees, benches and parked cars.

use burgage_core::{Model, Prop, Rng, mix};
use glam::DVec2;

use super::{layout::Tree, markings::CROSSING_WIDTH};
use crate::{
    city::{
        DistrictKind, StreetKind,
        plane::{facing, lift},
        towns::{Segment, Town},
    },
    models::{self, TreeKind},
};

pub(super) const CAR_COLOURS: [u32; 9] =
    [0xe8e8e4, 0xb8bcc0, 0x70757c, 0x2c2e33, 0x9c2f2a, 0x2f4f7f, 0x3f6048, 0xd9b44a, 0x86a7bf];
const PARKING_BAY: f64 = 6.0;
/// Lamps, trees and benches take turns along the kerb: a lamp in every sixth slot.
const SLOTS_A_LAMP: usize = 6;

/// Trees line every avenue and half the streets, where the pavement has room.
pub(in crate::city) fn is_tree_lined(town: &Town, segment: &Segment) -> bool {
    let mut rng = Rng::new(mix(town.blocks[segment.blocks[0]].seed, segment.blocks[1] as u64));
    let wanted =
        segment.kind == StreetKind::Avenue || segment.kind == StreetKind::Street && rng.chance(0.5);
    wanted && town.rules().streets.of(segment.kind).pavement >= 2.8
}

/// One block's side of a street, between its crossings.
pub(super) struct Kerbside<'a> {
    town: &'a Town,
    segment: &'a Segment,
    /// 1 on the side of the segment's first block, and −1 opposite.
    side: f64,
    span: [f64; 2],
    district: DistrictKind,
    /// The same on both sides.
    seed: u64,
}

impl<'a> Kerbside<'a> {
    pub fn round(town: &'a Town, block: usize) -> impl Iterator<Item = Self> {
        let network = town.network();
        network.around[block].iter().filter_map(move |&index| {
            let segment = &network.segments[index];
            let [first, last] = segment.crossings()?;
            Some(Self {
                town,
                segment,
                side: if segment.blocks[0] == block { 1.0 } else { -1.0 },
                span: [first + CROSSING_WIDTH / 2.0 + 0.5, last - CROSSING_WIDTH / 2.0 - 0.5],
                district: town.blocks[block].kind,
                seed: mix(town.site.seed, 1000 + index as u64),
            })
        })
    }

    pub fn trees(&self) -> impl Iterator<Item = Tree> {
        let (kind, size) = match self.segment.kind {
            StreetKind::Avenue => (TreeKind::Lime, 1.15),
            _ if Rng::new(self.seed).chance(0.15) => (TreeKind::Birch, 0.72),
            _ => (TreeKind::Lime, 0.72),
        };
        let planted = is_tree_lined(self.town, self.segment);
        self.slots().filter(move |(slot, _)| planted && slot % 2 == 1).map(move |(slot, along)| {
            let place = self.point(along, (self.pavement() * 0.22).min(1.2));
            Tree { kind, place, size, rng: self.rng(slot as u64) }
        })
    }

    /// What is tall enough to be seen from afar.
    pub fn lamps(&self, props: &mut Vec<Prop>) {
        let is_lane = self.segment.kind == StreetKind::Lane;
        let model = if is_lane || self.district == DistrictKind::Village {
            models::lantern()
        } else {
            models::street_lamp()
        };
        // Narrow streets are lit from one side.
        if self.side > 0.0 || self.segment.kind >= StreetKind::Street {
            let turn = if self.side > 0.0 { 0 } else { 2 };
            for (_, along) in self.slots().filter(|(slot, _)| slot % SLOTS_A_LAMP == turn) {
                props.push(self.on_pavement(model, along, 0.3, self.towards_street()));
            }
        }
        let end = usize::from(self.side > 0.0);
        let network = self.town.network();
        let arms = network.junctions[self.segment.junctions[end]]
            .segments
            .iter()
            .map(|&i| network.segments[i].kind);
        let signalled = arms.clone().any(|kind| kind == StreetKind::Avenue)
            && arms.filter(|&kind| kind >= StreetKind::Street).count() >= 4;
        if signalled && self.segment.kind >= StreetKind::Street {
            let oncoming = -self.segment.direction() * self.side;
            props.push(self.on_pavement(models::traffic_light(), self.span[end], 0.4, oncoming));
        }
    }

    pub fn small_things(&self, props: &mut Vec<Prop>) {
        let mut rng = self.rng(1 << 20);
        let free = |slot: usize| {
            slot.is_multiple_of(2) && slot % SLOTS_A_LAMP != if self.side > 0.0 { 0 } else { 2 }
        };
        for (_, along) in self.slots().filter(|(slot, _)| free(*slot)) {
            let (model, behind, towards) = match (self.pavement(), rng.unit()) {
                (4.5.., ..0.07) => (models::bus_shelter(), 1.6, 1.0),
                (4.5.., ..0.5) => (models::bench(), 1.2, -1.0),
                (2.8.., 0.85..) => (models::litter_bin(), 0.5, 1.0),
                _ => continue,
            };
            props.push(self.on_pavement(model, along, behind, self.towards_street() * towards));
        }
        if self.segment.kind == StreetKind::Street
            && self.town.rules().streets.street.carriageway >= 9.0
        {
            self.park_cars(&mut rng, props);
        }
    }

    fn park_cars(&self, rng: &mut Rng, props: &mut Vec<Prop>) {
        let bays = ((self.span[1] - self.span[0] - 4.0) / PARKING_BAY).max(0.0) as usize;
        for bay in 0..bays {
            if rng.chance(self.town.rules().streets.parked_cars) {
                let along = self.span[0] + 2.0 + PARKING_BAY * (bay as f64 + rng.range(0.45, 0.55));
                let model = if rng.chance(0.12) { models::van() } else { models::car() };
                let foot = self.town.origin() + lift(self.point(along, -1.1), 0.0);
                let car = Prop::new(model, facing(foot, self.segment.direction() * self.side));
                props.push(car.with_tint(CAR_COLOURS[rng.below(CAR_COLOURS.len())]));
            }
        }
    }

    fn slots(&self) -> impl Iterator<Item = (usize, f64)> + use<> {
        let ([from, to], pitch) =
            (self.span, self.town.rules().streets.lamp_spacing / SLOTS_A_LAMP as f64);
        let count = ((to - from) / pitch).round().max(1.0);
        (0..count as usize)
            .map(move |slot| (slot, from + (slot as f64 + 0.5) * (to - from) / count))
    }

    fn rng(&self, salt: u64) -> Rng {
        Rng::new(mix(mix(self.seed, salt), self.side.to_bits()))
    }

    fn pavement(&self) -> f64 {
        self.town.rules().streets.of(self.segment.kind).pavement
    }

    fn towards_street(&self) -> DVec2 {
        -self.segment.direction().perp() * self.side
    }

    fn point(&self, along: f64, behind_kerb: f64) -> DVec2 {
        let kerb = self.town.rules().streets.of(self.segment.kind).carriageway / 2.0;
        self.segment.point(along, self.side * (kerb + behind_kerb))
    }

    fn on_pavement(&self, model: &Model, along: f64, behind_kerb: f64, looking: DVec2) -> Prop {
        let foot = lift(self.point(along, behind_kerb), self.town.rules().streets.kerb_height);
        Prop::new(model, facing(self.town.origin() + foot, looking))
    }
}
