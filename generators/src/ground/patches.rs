//! The surfaces that lie on the land, as outlines in the world, in the order that they are laid.

use std::collections::BTreeSet;

use burgage_core::Material;
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::locality::Locality;
use crate::{
    plan::{
        layout::{Detail, Height, Layer, Surface},
        network::{Network, WAY_REACH},
        road::{Stretch, Support},
        town::TownPlan,
        way::{Arm, Junction, Paving, Structure, Traffic, Way},
    },
    polygon::{Rect, Ring},
    style::city::StreetsStyle,
};

const KERB_WIDTH: f64 = 0.25;
/// A kerb begins to curve as far from a corner as the narrower pavement is wide, up to this.
const MOST_ROUNDING: f64 = 3.2;

pub(crate) struct Patch {
    pub outline: Ring,
    pub holes: Vec<Ring>,
    pub bounds: Rect,
    pub material: Material,
    pub height: Height,
    layer: Layer,
}

/// The patches that reach into an area. Later ones lie on top.
pub(crate) fn patches_in(locality: &Locality, area: Rect, detail: Detail) -> Vec<Patch> {
    let mut paver = Paver { streets: &locality.rules().streets, area, detail, patches: Vec::new() };
    for town in &locality.towns {
        let local = area.moved(-town.centre);
        let surfaces =
            town.blocks_in(local).into_iter().flat_map(|block| &town.layout(block).surfaces);
        for surface in surfaces.filter(|surface| surface.detail <= detail) {
            let moved = |ring: &Ring| ring.iter().map(|&corner| town.centre + corner).collect();
            let Surface { material, layer, .. } = *surface;
            if let Some(patch) =
                paver.lay(moved(&surface.outline), material, surface.height.clone(), layer)
            {
                patch.holes = surface.holes.iter().map(moved).collect();
            }
        }
        let mut ways = Vec::from_iter(
            town.network.near(local.grown(WAY_REACH)).into_iter().map(|i| &town.network.ways[i]),
        );
        for junction in BTreeSet::from_iter(ways.iter().flat_map(|way| way.junctions)) {
            for traffic in [Traffic::Road, Traffic::Foot, Traffic::Rail] {
                paver.junction(town, junction, traffic);
            }
        }
        // Where sweeping ways overlap, the greater shows.
        ways.sort_by_key(|way| way.sweep.as_ref().map(|_| way.kind));
        ways.into_iter().for_each(|way| paver.way(town, way));
    }
    for stretch in locality.stretches.iter().filter(|stretch| stretch.support == Support::Ground) {
        paver.strip(*stretch, stretch.section.half(), paver.streets.asphalt.0, Layer::Carriageway);
    }
    paver.patches.sort_by_key(|patch| match (patch.layer, &patch.height) {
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

/// How far a layer reaches to one side of a way's centre line.
fn half_width(layer: Layer, way: &Way, side: usize) -> f64 {
    match layer {
        Layer::Carriageway => way.section.carriageway / 2.0,
        Layer::Kerb => way.section.carriageway / 2.0 + KERB_WIDTH.min(way.pavements[side] / 2.0),
        _ => way.half(side),
    }
}

impl Paver<'_> {
    fn lay(
        &mut self,
        outline: Ring,
        material: Material,
        height: Height,
        layer: Layer,
    ) -> Option<&mut Patch> {
        let (bounds, holes) = (Rect::of_points(outline.iter().copied()), Vec::new());
        (outline.len() >= 3 && bounds.touches(self.area)).then(|| {
            self.patches.push_mut(Patch { outline, holes, bounds, material, height, layer })
        })
    }

    /// The layers of a way, each with its material and its height above the carriageway's own.
    /// From afar a kerb is too low to see, and the carriageway is drawn level with the pavement.
    fn layers(&self, town: &TownPlan, way: &Way) -> Vec<(Layer, Material, f64)> {
        let (streets, kerb, paving) =
            (self.streets, town.kerb_height, way.paving.material(self.streets));
        let road = [
            (Layer::Carriageway, paving, if self.detail == Detail::Full { 0.0 } else { kerb }),
            (Layer::Pavement, streets.pavement.0, kerb),
            (Layer::Kerb, streets.kerb.0, kerb),
        ];
        match way.traffic {
            _ if way.paving == Paving::None => Vec::new(),
            Traffic::Foot if self.detail == Detail::Far => Vec::new(),
            Traffic::Foot | Traffic::Rail => vec![(Layer::Footway, paving, kerb)],
            Traffic::Road if way.section.pavement == 0.0 => road[..1].into(),
            Traffic::Road => road[..=self.detail as usize].into(),
        }
    }

    /// Roads join roads, and paths join paths. The foremost arm gives the paving.
    fn junction(&mut self, town: &TownPlan, junction: usize, traffic: Traffic) {
        let (network, Junction { place, height, arms }) =
            (&town.network, &town.network.junctions[junction]);
        let counts =
            |way: &Way| way.traffic == traffic && (way.sweep.is_none() || way.is_on_ground());
        let ways = arms.iter().map(|arm| &network.ways[arm.way]).filter(|way| counts(way));
        let Some(foremost) = ways.max_by_key(|way| (way.kind, way.section.pavement > 0.0)) else {
            return;
        };
        let corners = Vec::from_iter(network.corners_among(junction, counts));
        let is_slight = |&[a, b]: &[Arm; 2]| {
            let gap = network.away(a).perp_dot(network.away(b)).abs() * foremost.section.half();
            gap < [1.5, 0.3, 0.0][self.detail as usize]
        };
        let is_needless = corners.len() == 1 || corners.len() == 2 && is_slight(&corners[0]);
        if foremost.sweep.is_some() && is_needless {
            return;
        }
        for (layer, material, lift) in self.layers(town, foremost) {
            let mut outline = Ring::new();
            corners.iter().for_each(|&arms| self.corner(network, arms, layer, &mut outline));
            outline.iter_mut().for_each(|corner| *corner += town.centre + place);
            let height = match foremost.sweep {
                Some(_) => {
                    Height::Swept(along(town, foremost, [0.0, foremost.length()], 0.0), lift)
                }
                None => Height::Level(height + lift),
            };
            self.lay(outline, material, height, layer);
        }
    }

    /// Adds a layer's edge from the end of one arm's landing to that of the next.
    fn corner(&self, network: &Network, arms: [Arm; 2], layer: Layer, outline: &mut Ring) {
        let ([a, b], ways) =
            (arms.map(|arm| network.away(arm)), arms.map(|arm| &network.ways[arm.way]));
        let aside = |way: &Way, side| half_width(layer, way, side);
        let [left, right] = network.between(arms, aside);
        let [left, right] = [a.perp() * left, -b.perp() * right];
        let [from, to] = [0, 1].map(|i| ways[i].landings[arms[i].end].min(ways[i].length()));
        outline.push(left + a * from);
        if arms[0] == arms[1] {
            // A dead end is square, with the pavement round it.
            outline.extend([left, right].map(|side| side - a * left.length()));
        } else if let Some(corner) = network.inner_corner(arms, aside) {
            let room = (from - corner.dot(a)).min(to - corner.dot(b));
            let pavement = ways[0].section.pavement.min(ways[1].section.pavement);
            let pavement = if ways[0].sweep.is_some() { pavement.max(2.0) } else { pavement };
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
        let Some([first, last]) = way.ramp().filter(|_| way.is_on_ground()) else { return };
        let mut runs = vec![[first, last]];
        if way.sweep.is_some() {
            runs.extend(
                [[0.0, first], [last, way.length()]].into_iter().filter(|[a, b]| b - a > 0.01),
            );
        }
        if way.structure == Structure::Steps && (way.sweep.is_none() || self.detail > Detail::Far) {
            let layer = if way.sweep.is_some() { Layer::Footway } else { Layer::Pavement };
            let flight = along(town, way, runs.swap_remove(0), town.kerb_height);
            let treads =
                if self.detail == Detail::Full { flight.treads().collect() } else { vec![flight] };
            for tread in treads {
                self.strip(tread, way.section.half(), self.streets.square.0, layer);
            }
        }
        for run in runs {
            for (layer, material, lift) in self.layers(town, way) {
                let stretch = along(town, way, run, 0.0);
                let [left, right] = [0, 1].map(|side| half_width(layer, way, side));
                let corners = [(0.0, -right), (1.0, -right), (1.0, left), (0.0, left)];
                let outline = corners.map(|(share, aside)| stretch.point(share, aside).xz());
                let height = match way.sweep {
                    Some(_) => Height::Swept(stretch, lift),
                    None => Height::Sloping(along(town, way, run, lift)),
                };
                self.lay(outline.into(), material, height, layer);
            }
        }
    }

    fn strip(&mut self, stretch: Stretch, half: f64, material: Material, layer: Layer) {
        let outline = stretch.outline(half);
        self.lay(outline.into(), material, Height::Sloping(stretch), layer);
    }
}

/// A way between two distances along it, in the world.
fn along(town: &TownPlan, way: &Way, run: [f64; 2], lift: f64) -> Stretch {
    Stretch {
        ends: run.map(|along| town.origin() + way.point(along, 0.0) + DVec3::Y * lift),
        across: [way.direction().perp(); 2],
        section: way.section,
        support: Support::Ground,
    }
}
