//! The buildings on a block's plots, and their yards and gardens.

use std::ops::Range;

use burgage_core::{Model, Rng, mix};
use glam::{DVec2, FloatExt};

use super::{
    draft::{Draft, ceiling},
    plots::{self, Plot},
    terraces::TERRACE,
};
use crate::{
    building::outside::{brief::Building, footprint::Footprint},
    kinds::{DistrictKind, StreetKind},
    models::{TreeKind, model},
    plan::layout::{CAR_COLOURS, Surface},
    polygon::{self, Polygon, Segment, depth_in, edges},
    style::{
        buildings::KindRules,
        city::{Detached, ZoneStyle},
    },
};

const GARDEN_TREES: [TreeKind; 8] = {
    use TreeKind::{Birch, Cherry, Lime, Oak, Spruce};
    [Lime, Lime, Birch, Birch, Oak, Oak, Cherry, Spruce]
};
/// The least gap between a detached building and the edge of its plot.
const SIDE_GAP: f64 = 2.0;
const HEDGE_MARGIN: f64 = 0.45;
const LONGEST_HEDGE: f64 = 7.0;

impl<'a> Draft<'a> {
    pub fn zone(&self) -> &'a ZoneStyle {
        self.town.rules().districts.of(self.block.kind)
    }

    pub(crate) fn plots(&mut self) {
        let zone = self.zone();
        if self.is_on_slope && zone.detached.is_none() {
            // Buildings stand back, behind their terraces.
            let streets = &self.town.rules().streets;
            let line = self.block.parcel.set_back(0.5, |kind| streets.of(kind).half() + TERRACE);
            let Some(line) = line else { return self.square(false) };
            self.line = line;
        }
        let divided = plots::divide(&self.line, &self.block.parcel.streets, zone, &mut self.rng);
        let Some((plots, yard)) = divided else {
            return if zone.detached.is_some() { self.paddock() } else { self.square(false) };
        };
        let Some(sizes) = zone.detached else {
            for plot in &plots {
                self.build_on(plot, &plot.outline, plot.fronts(), &plot.shared);
            }
            self.cover(yard.clone(), zone.yard.0);
            return self.plant(&yard, 13.0, &GARDEN_TREES[..7], |_| zone.trees);
        };
        let line = self.line.clone();
        self.cover(line.clone(), zone.yard.0);
        let houses: Vec<_> = plots.iter().filter_map(|plot| self.detached(plot, sizes)).collect();
        // Trees keep off the houses, and off the way from each to its street.
        let clear = |place| houses.iter().all(|house| depth_in(house, place) < -4.0);
        self.plant(&line, 13.0, &GARDEN_TREES, |place| if clear(place) { zone.trees } else { 0.0 });
    }

    /// Sets a building back within its plot, and gives the ground from the street to its back wall.
    fn detached(&mut self, plot: &Plot, sizes: Detached) -> Option<Vec<DVec2>> {
        let fronts = edges(&plot.outline).take(plot.fronts().len());
        let Segment { from: a, to: b } = fronts.max_by(|x, y| x.length().total_cmp(&y.length()))?;
        let along = (b - a).normalize();
        let setback = sizes.setback * self.rng.range(0.85, 1.25);
        let width =
            self.rng.range(sizes.width[0], sizes.width[1]).min(a.distance(b) - 2.5 * SIDE_GAP);
        let depth = self.rng.range(sizes.depth[0], sizes.depth[1]);
        let fits = |&corner: &DVec2| {
            polygon::contains(&plot.outline, corner)
                && polygon::distance_to_edge(&plot.outline, corner) >= SIDE_GAP.min(setback * 0.9)
        };
        let places = [1.0, 0.85]
            .into_iter()
            .flat_map(|size| [0.5, 0.62, 0.38, 0.74, 0.26].map(|at| (size, at)));
        let house = places.filter(|(size, _)| width * size >= 0.8 * sizes.width[0]).find_map(
            |(size, at)| {
                let (front, half) =
                    (a.lerp(b, at) + along.perp() * setback, along * (width * size / 2.0));
                Some(Segment::new(front - half, front + half).swept(0.0, depth * size))
                    .filter(|house| house.iter().all(fits))
            },
        )?;
        self.build_on(plot, &house, 0..1, &[]);
        let street = [0, 1].map(|i| house[i] - along.perp() * setback);
        if self.block.kind == DistrictKind::Industry {
            self.works_yard(plot, &house);
        } else {
            self.garden(plot, &house, street, [a, b]);
        }
        Some(vec![street[0], street[1], house[2], house[3]])
    }

    /// A path to the door, a drive, and hedges that leave the front of the house open.
    fn garden(&mut self, plot: &Plot, house: &[DVec2], street: [DVec2; 2], front: [DVec2; 2]) {
        let (along, paving) =
            ((front[1] - front[0]).normalize(), self.town.rules().streets.pavement.0);
        let inward = along.perp();
        let path = Segment::new(street[0].midpoint(street[1]), house[0].midpoint(house[1]));
        self.lay_path(path.band(2.6).into(), paving);
        let mut opening = street;
        if !plot.on_corner && street[1].distance(front[1]) > 4.2 && self.rng.chance(0.7) {
            let (mouth, end) = (street[1] + along * 2.0, house[1] + along * 2.0 + inward * 4.0);
            self.lay_path(Segment::new(mouth, end).band(2.8).into(), paving);
            opening[1] = mouth + along * 1.5;
            if self.rng.chance(0.6) {
                let colour = CAR_COLOURS[self.rng.below(CAR_COLOURS.len())];
                self.place(model!("car"), end - inward * 2.8, inward).tint = colour;
            }
        }
        let model = if self.rng.chance(0.65) { model!("hedge") } else { model!("fence") };
        for (i, Segment { from: a, to: b }) in edges(&plot.outline).enumerate() {
            if a == front[0] {
                self.boundary(model, a, opening[0], HEDGE_MARGIN);
                self.boundary(model, opening[1], b, HEDGE_MARGIN);
            } else if i + 1 < plot.outline.len() {
                self.boundary(model, a, b, HEDGE_MARGIN);
            }
        }
    }

    fn works_yard(&mut self, plot: &Plot, shed: &[DVec2]) {
        let (along, inward) = ((shed[1] - shed[0]).normalize(), (shed[3] - shed[0]).normalize());
        for bay in 0..(shed[0].distance(shed[1]) / 3.4) as usize {
            let place = shed[3] + along * (1.7 + 3.4 * bay as f64) + inward * 8.0;
            let roomy = polygon::contains(&plot.outline, place)
                && polygon::distance_to_edge(&plot.outline, place) > 4.0;
            if roomy && self.rng.chance(0.4) {
                let model = if self.rng.chance(0.7) { model!("container") } else { model!("van") };
                self.place(model, place, inward).tint =
                    [0xb5_4a35, 0x3f_6a9a, 0xd8_d4c8, 0x4f_7d5a][self.rng.below(4)];
            }
        }
    }

    /// A hedge or fence `margin` inside the line from `a` to `b`, and as far short of its ends.
    pub(crate) fn boundary(&mut self, model: &'static Model, a: DVec2, b: DVec2, margin: f64) {
        let length = a.distance(b) - 2.0 * margin;
        if length < 1.0 {
            return;
        }
        let (along, pieces) = ((b - a).normalize(), (length / LONGEST_HEDGE).ceil());
        for piece in 0..pieces as usize {
            let place = a + along
                .rotate(DVec2::new(margin + (piece as f64 + 0.5) * length / pieces, margin));
            self.place(model, place, along.perp()).stretch = length / pieces / 2.0;
        }
    }

    fn build_on(&mut self, plot: &Plot, outline: &[DVec2], fronts: Range<usize>, blind: &[usize]) {
        let zone = self.zone();
        let busy = plot.on_corner || plot.street == StreetKind::Avenue;
        let weights = if busy { &zone.on_main_streets } else { &zone.buildings };
        let kinds = &self.town.style.buildings.kinds;
        let weights = weights.iter().map(|(name, weight)| (&kinds[name], *weight));
        let suited = Vec::from_iter(weights.filter(|it| polygon::area(outline) >= it.0.least_area));
        let Some(&(kind, _)) = self.rng.pick_weighted(&suited, |it| it.1) else { return };
        let own_luck = Rng::new(mix(self.block.seed, 1)).unit();
        let stature = 0.45 * self.block.prominence
            + 0.2 * own_luck
            + 0.4 * self.rng.unit()
            + if busy { 0.08 } else { 0.0 };
        let floors = f64::lerp(zone.floors[0] as f64, zone.floors[1] as f64 + 0.9, stature.min(1.0))
            as usize;
        let floors = if kind.is_family() && kind.tower.is_none() {
            floors
        } else {
            floors.clamp(kind.floors[0], kind.floors[1])
        };
        self.build(outline, kind, floors, fronts, blind);
    }

    /// Adds a building, with fewer floors than asked if it would break through the block's ceiling.
    pub(crate) fn build(
        &mut self,
        outline: &[DVec2],
        kind: &KindRules,
        mut floors: usize,
        fronts: Range<usize>,
        blind: &[usize],
    ) {
        let (town, rules) = (self.town, self.town.rules());
        let corners = outline.iter().map(|&corner| town.centre + corner).collect();
        let Ok(footprint) = Footprint::new(corners, Vec::new()) else { return };
        let stance = self.stance(outline, fronts.clone(), blind);
        let footprint =
            footprint.with_street_edges(fronts.clone()).with_party_walls(blind.iter().copied());
        let mut building = Building::new(footprint, kind.family(), self.rng.bits())
            .lenient()
            .with_basement(self.site.is_as_released.then_some(false))
            .with_ground(stance.level)
            .with_footing(stance.footing)
            .with_style(self.town.style.clone());
        if !kind.is_family() {
            building = building.with_type(&kind.name);
        }
        if let Some(name) =
            self.rng.pick(&self.zone().architectures).filter(|_| kind.architectures.is_empty())
        {
            building = building.with_architecture(name);
        }
        while floors > 0 {
            building = building.with_floors(floors);
            if building.bounds().max.y <= stance.level + ceiling(self.block, rules) {
                let region = Polygon::new(outline.into(), []);
                let pit = building.pit().map(|_| Surface::pit(&region, stance.level));
                self.layout.surfaces.extend(pit.into_iter().flatten());
                self.level_ground(outline, fronts, stance);
                return self.layout.buildings.push(building);
            }
            floors -= 1;
        }
    }
}
