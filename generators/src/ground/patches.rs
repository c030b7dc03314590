//! The surfaces that lie on the land, as outlines in the world, in the order that they are laid.

use std::collections::BTreeSet;

use burgage_core::Material;
use glam::{DVec2, DVec3, FloatExt};

use super::locality::Locality;
use crate::{
    kinds::StreetKind,
    plan::{
        layout::{Detail, Layer},
        network::{Network, WAY_REACH},
        road::{Stretch, Support},
        town::TownPlan,
        way::{Arm, Junction, Structure, Way},
    },
    polygon::{Rect, Ring},
    style::city::StreetsStyle,
};

const KERB_WIDTH: f64 = 0.25;
/// A kerb begins to curve as far from a corner as the narrower pavement is wide, up to this.
const MOST_ROUNDING: f64 = 3.2;
/// No step of a street is higher than this.
const RISER: f64 = 0.15;

pub(crate) struct Patch {
    pub outline: Ring,
    pub bounds: Rect,
    pub material: Material,
    pub height: Height,
    layer: Layer,
}

/// Where a patch gets its heights from.
#[derive(Clone, Copy)]
pub(crate) enum Height {
    /// The land under it.
    Graded,
    Level(f64),
    Sloping(Stretch),
}

/// The patches that reach into an area. Later ones lie on top.
pub(crate) fn patches_in(locality: &Locality, area: Rect, detail: Detail) -> Vec<Patch> {
    let mut paver = Paver { streets: &locality.rules().streets, area, detail, patches: Vec::new() };
    for town in &locality.towns {
        let local = area.moved(-town.centre);
        let surfaces =
            town.blocks_in(local).into_iter().flat_map(|block| &town.layout(block).surfaces);
        for surface in surfaces.filter(|surface| surface.detail <= detail) {
            let outline = surface.outline.iter().map(|&corner| town.centre + corner).collect();
            let height = surface.level.map_or(Height::Graded, Height::Level);
            paver.lay(outline, surface.material, height, surface.layer);
        }
        let ways = Vec::from_iter(
            town.network.near(local.grown(WAY_REACH)).into_iter().map(|i| &town.network.ways[i]),
        );
        for junction in BTreeSet::from_iter(ways.iter().flat_map(|way| way.junctions)) {
            paver.junction(town, junction);
        }
        ways.into_iter().for_each(|way| paver.way(town, way));
    }
    for stretch in locality.stretches.iter().filter(|stretch| stretch.support == Support::Ground) {
        paver.strip(*stretch, stretch.section.half(), paver.streets.asphalt.0, Layer::Carriageway);
    }
    paver.patches.sort_by_key(|patch| match (patch.layer, patch.height) {
        (Layer::Terrace, Height::Level(level)) => (patch.layer, (level * -1e3) as i64),
        _ => (patch.layer, 0),
    });
    paver.patches
}

struct Paver<'a> {
    streets: &'a StreetsStyle,
    area: Rect,
    detail: Detail,
    patches: Vec<Patch>,
}

/// How far from a way's centre line a layer reaches.
fn half_width(layer: Layer, way: &Way) -> f64 {
    match layer {
        Layer::Carriageway => way.section.carriageway / 2.0,
        Layer::Kerb => way.section.carriageway / 2.0 + KERB_WIDTH.min(way.section.pavement / 2.0),
        _ => way.section.half(),
    }
}

impl Paver<'_> {
    fn lay(&mut self, outline: Ring, material: Material, height: Height, layer: Layer) {
        let bounds = Rect::of_points(outline.iter().copied());
        if outline.len() >= 3 && bounds.touches(self.area) {
            self.patches.push(Patch { outline, bounds, material, height, layer });
        }
    }

    /// The layers of a street, each with its material and its height above the carriageway's own.
    /// From afar a kerb is too low to see, and the carriageway is drawn level with the pavement.
    fn layers(
        &self,
        town: &TownPlan,
        is_lane: bool,
    ) -> impl Iterator<Item = (Layer, Material, f64)> + use<> {
        let (streets, kerb) = (self.streets, town.kerb_height);
        let carriageway = if is_lane { streets.cobbles.0 } else { streets.asphalt.0 };
        let layers = [
            (Layer::Carriageway, carriageway, if self.detail == Detail::Full { 0.0 } else { kerb }),
            (Layer::Pavement, streets.pavement.0, kerb),
            (Layer::Kerb, streets.kerb.0, kerb),
        ];
        layers.into_iter().take(self.detail as usize + 1)
    }

    fn junction(&mut self, town: &TownPlan, junction: usize) {
        let (network, Junction { place, height, arms }) =
            (&town.network, &town.network.junctions[junction]);
        let is_lane = arms.iter().all(|arm| network.ways[arm.way].kind == StreetKind::Lane);
        for (layer, material, lift) in self.layers(town, is_lane) {
            let mut outline = Ring::new();
            for arms in network.corners(junction) {
                self.corner(network, arms, layer, &mut outline);
            }
            outline.iter_mut().for_each(|corner| *corner += town.centre + place);
            self.lay(outline, material, Height::Level(height + lift), layer);
        }
    }

    /// Adds a layer's edge from the end of one arm's landing to that of the next.
    fn corner(&self, network: &Network, arms: [Arm; 2], layer: Layer, outline: &mut Ring) {
        let ([a, b], ways) =
            (arms.map(|arm| network.away(arm)), arms.map(|arm| &network.ways[arm.way]));
        let [left, right] =
            [a.perp() * half_width(layer, ways[0]), -b.perp() * half_width(layer, ways[1])];
        let [from, to] = [0, 1].map(|i| ways[i].landings[arms[i].end].min(ways[i].length()));
        outline.push(left + a * from);
        if arms[0] == arms[1] {
            // A dead end is square, with the pavement round it.
            outline.extend([left, right].map(|side| side - a * left.length()));
        } else if let Some(corner) = network.inner_corner(arms, |way| half_width(layer, way)) {
            let room = (from - corner.dot(a)).min(to - corner.dot(b));
            let pavement = ways[0].section.pavement.min(ways[1].section.pavement);
            let reach = pavement.min(MOST_ROUNDING).min(room);
            if layer != Layer::Pavement
                && self.detail == Detail::Full
                && reach > 0.3
                && a.dot(b) > -0.9
            {
                let curve = |t: f64| corner + (a * ((1.0 - t) * (1.0 - t)) + b * (t * t)) * reach;
                outline.extend([0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0].map(curve));
            } else {
                outline.push(corner);
            }
        } else if a.perp_dot(b) > 0.02 {
            // The arms overlap, and by way of the middle the outline winds round all of both.
            outline.extend([left, DVec2::ZERO, right]);
        } else if a.dot(b) > -0.999 {
            // The outside of a bend.
            outline.extend([
                left,
                -(a + b).normalize() * left.length().midpoint(right.length()),
                right,
            ]);
        } else if left.distance(right) > 0.01 {
            outline.extend([left, right]);
        }
        outline.push(right + b * to);
    }

    fn way(&mut self, town: &TownPlan, way: &Way) {
        let Some([first, last]) = way.ramp().filter(|_| way.structure != Structure::Bridge) else {
            return;
        };
        let between = |along: [f64; 2], lift: f64| Stretch {
            ends: along.map(|along| town.origin() + way.point(along, 0.0) + DVec3::Y * lift),
            across: [way.direction().perp(); 2],
            section: way.section,
            support: Support::Ground,
        };
        if way.structure == Structure::Ground {
            for (layer, material, lift) in self.layers(town, way.kind == StreetKind::Lane) {
                self.strip(between([first, last], lift), half_width(layer, way), material, layer);
            }
        } else if self.detail < Detail::Full {
            self.strip(
                between([first, last], town.kerb_height),
                way.section.half(),
                self.streets.square.0,
                Layer::Pavement,
            );
        } else {
            let treads = (way.rise().abs() / RISER).ceil();
            for tread in (0..treads as u32).map(f64::from) {
                let along = [tread, tread + 1.0].map(|edge| f64::lerp(first, last, edge / treads));
                let mut step = between(along, town.kerb_height);
                let level = step.ends[0].y.midpoint(step.ends[1].y);
                step.ends = step.ends.map(|end| end.with_y(level));
                self.strip(step, way.section.half(), self.streets.square.0, Layer::Pavement);
            }
        }
    }

    fn strip(&mut self, stretch: Stretch, half: f64, material: Material, layer: Layer) {
        let outline = stretch.outline(half);
        self.lay(outline.into(), material, Height::Sloping(stretch), layer);
    }
}
