//! The solids and the likeness of bridges.

use std::{f64::consts::PI, sync::Arc};

use burgage_core::{Bounds, Child, Edit, Material, MeshBuilder, Output, Shape};
use glam::{DVec3, FloatExt, Vec3Swizzles};

use crate::{
    kinds::node_kind,
    land::relief::WATER_LEVEL,
    plan::{
        network::WAY_REACH,
        road::{Stretch, Support},
        town::TownPlan,
        way::{Paving, Structure, Traffic, Way},
    },
    polygon::{raised, unit_at},
    style::{Style, city::StreetsStyle},
};

const DECK_DEPTH: f64 = 0.9;
const PARAPET_HEIGHT: f64 = 1.0;
const PARAPET_WIDTH: f64 = 0.45;
const PIER_FOOT: f64 = WATER_LEVEL - 4.5;
/// A pier's share of the length of its stretch.
const PIER_LENGTH: f64 = 0.14;
const PIER_SPACING: f64 = 24.0;
/// The length of an arch with its piers, and the straight pieces that its curve is made of.
const ARCH_LENGTH: f64 = 15.0;
const ARCH_PIECES: u32 = 8;

/// The spans in one tile: a node of kind `bridge`.
pub(crate) struct Bridge {
    spans: Vec<Span>,
    style: Arc<Style>,
}

/// Eight corners: bit 0 of the index picks the end, bit 1 the side and bit 2 the top.
type Corners = [DVec3; 8];

/// A piece of a bridge.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub stretch: Stretch,
    /// The height at which its piers begin.
    foot: f64,
    /// Whether it has a parapet on its side towards `perp()`, and on the other.
    parapets: [bool; 2],
    paving: Paving,
}

impl Span {
    pub fn over_water(stretch: Stretch) -> Self {
        Self { stretch, foot: PIER_FOOT, parapets: [true; 2], paving: Paving::Asphalt }
    }
}

/// A sweeping way as a stretch that is mitred to its neighbours, and reaches `lap` into them.
/// Where it has none of its own sort, it reaches `landfall` further.
pub(super) fn stretch_of(town: &TownPlan, index: usize, lap: f64, landfall: f64) -> Stretch {
    let (network, way) = (&town.network, &town.network.ways[index]);
    let ends = [0, 1].map(|end| {
        let arms = network.junctions[way.junctions[end]].arms.iter();
        let alike =
            arms.filter(|arm| arm.way != index && network.ways[arm.way].structure == way.structure);
        let (onward, outward) = (way.direction(), -way.away_from(end));
        let next = alike.map(|&arm| network.away(arm)).find(|next| next.dot(outward) > 0.5);
        let mean = next.map_or(onward, |next| (next * outward.dot(onward) + onward).normalize());
        let beyond = if next.is_some() { lap } else { lap + landfall };
        let end = raised(way.ends[end] + outward * beyond, way.heights[end]);
        // Steeper mitres would cross on a short way.
        let is_short = mean.perp_dot(onward).abs() * way.section.half() > 0.4 * way.length();
        (town.origin() + end, if is_short { onward.perp() } else { mean.perp() / mean.dot(onward) })
    });
    Stretch { across: ends.map(|it| it.1), ..Stretch::straight(ends.map(|it| it.0), way.section) }
}

/// The spans of a way, if it is a bridge.
pub(crate) fn spans(town: &TownPlan, index: usize) -> Vec<Span> {
    let way = &town.network.ways[index];
    let Some([first, last]) = way.ramp().filter(|_| way.structure == Structure::Bridge) else {
        return Vec::new();
    };
    if let Some(sweep) = &way.sweep {
        return vec![beam(town, index, sweep.station)];
    }
    // Its ends reach into the quays, whose corners are rounded otherwise.
    let (first, last, count) =
        (first - 0.02, last + 0.02, (way.run() / ARCH_LENGTH).round().max(1.0));
    let arch = |number: f64| Stretch {
        ends: [number, number + 1.0]
            .map(|n| town.origin() + way.point(f64::lerp(first, last, n / count), 0.0)),
        across: [way.direction().perp(); 2],
        section: way.section,
        support: Support::Arch,
    };
    (0..count as u32).map(f64::from).map(arch).map(Span::over_water).collect()
}

/// Its pier and its parapets give way to any other way that they would stand in.
fn beam(town: &TownPlan, index: usize, station: f64) -> Span {
    let way = &town.network.ways[index];
    let near = town.network.near(way.line().bounds().grown(WAY_REACH / 2.0));
    let others = || near.iter().filter(|&&it| it != index).map(|&it| &town.network.ways[it]);
    let stands_in = |other: &Way, at: DVec3, room: f64| {
        other.line().distance(at.xz()) < other.section.half() + room
    };
    let parapets = [1.0, -1.0].map(|side| {
        let aside = side * (way.section.half() + PARAPET_WIDTH / 2.0);
        let feet = [0.2, 0.5, 0.8].map(|share| way.point(share * way.length(), aside));
        !feet.into_iter().any(|foot| {
            others().any(|it| {
                stands_in(it, foot, 0.0) && (it.height_at(foot.xz()) - foot.y).abs() < 1.5
            })
        })
    });
    let middle = way.point(way.length() / 2.0, 0.0);
    let is_beneath = |other: &Way| {
        let feet =
            [-1.0, 0.0, 1.0].map(|side| way.point(way.length() / 2.0, side * way.section.half()));
        other.height_at(middle.xz()) < middle.y - 2.0
            && feet.iter().any(|&it| stands_in(other, it, 2.0))
    };
    let is_due = (station + way.length()) % PIER_SPACING < way.length();
    let support = if is_due && !others().any(is_beneath) { Support::Pier } else { Support::Beam };
    let mut stretch = Stretch { support, ..stretch_of(town, index, 0.02, 0.6) };
    if way.traffic != Traffic::Road {
        stretch.ends.iter_mut().for_each(|end| end.y += town.kerb_height);
    }
    let foot = (town.natural)(middle.xz()).min(middle.y) + PIER_FOOT - 4.0;
    Span { stretch, foot, parapets, paving: way.paving }
}

impl Bridge {
    pub fn new(spans: Vec<Span>, style: &Arc<Style>) -> Self {
        Self { spans, style: style.clone() }
    }

    pub fn into_child(self) -> Option<Child> {
        let bounds = Bounds::of_points(self.parts().flat_map(|(corners, _)| corners)).grown(0.05);
        (!self.spans.is_empty())
            .then(|| Child::new(node_kind::BRIDGE, bounds).with_data(self).structure())
    }

    pub fn generate(&self, bounds: Bounds, out: &mut Output) {
        let origin = bounds.centre().round();
        for (corners, material) in self.parts() {
            out.edit(Edit::add(
                Shape::hull(corners.map(|corner| corner - origin)).at(origin),
                material,
            ));
        }
    }

    pub fn draw(&self, mesh: &mut MeshBuilder) {
        const FACES: [[usize; 4]; 6] =
            [[4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3], [0, 1, 3, 2]];
        for (corners, material) in self.parts() {
            FACES.iter().for_each(|face| mesh.polygon(&face.map(|i| corners[i]), material));
        }
    }

    fn parts(&self) -> impl Iterator<Item = (Corners, Material)> {
        self.spans.iter().flat_map(|span| parts(span, &self.style.city.streets))
    }
}

/// Each reaches into what it meets, since the faces of separate hulls never agree.
fn parts(whole: &Span, streets: &StreetsStyle) -> Vec<(Corners, Material)> {
    let Span { stretch: span, foot, parapets, paving } = *whole;
    let block = |along: [f64; 2], aside: [f64; 2], bottoms: [f64; 2], top: f64| -> Corners {
        std::array::from_fn(|i| {
            span.point(along[i & 1], aside[i >> 1 & 1]) + DVec3::Y * [bottoms[i & 1], top][i >> 2]
        })
    };
    let (kerb, half, whole) = (span.section.carriageway / 2.0, span.section.half(), [0.0, 1.0]);
    let (outer, masonry) = (half + PARAPET_WIDTH, streets.bridge.0);
    let mut parts = vec![(
        block(whole, [-half - 0.1, half + 0.1], [0.1 - DECK_DEPTH; 2], 0.0),
        paving.material(streets),
    )];
    for sides in [[-half - 0.1, -kerb], [kerb, half + 0.1]].into_iter().filter(|_| half > kerb) {
        parts.push((block(whole, sides, [-0.1; 2], streets.kerb_height), streets.pavement.0));
    }
    for (sides, _) in
        [[-outer, -half], [half, outer]].into_iter().zip([1, 0]).filter(|it| parapets[it.1])
    {
        parts.push((block(whole, sides, [-DECK_DEPTH; 2], PARAPET_HEIGHT), masonry));
    }
    let above_water = span.point(0.5, 0.0).y - WATER_LEVEL;
    let pier =
        |along| (block(along, [-outer - 0.3, outer + 0.3], [foot - above_water; 2], -0.3), masonry);
    match span.support {
        Support::Pier => parts.push(pier([0.5 - PIER_LENGTH / 2.0, 0.5 + PIER_LENGTH / 2.0])),
        Support::Arch => {
            let foot = PIER_LENGTH / 2.0;
            parts.extend([[0.0, foot], [1.0 - foot, 1.0]].map(pier));
            // Half an ellipse, from the water up to the deck.
            for piece in 0..ARCH_PIECES {
                let curve =
                    [piece, piece + 1].map(|n| unit_at(PI * f64::from(n) / f64::from(ARCH_PIECES)));
                let along = curve.map(|at| 0.5 - at.x * (0.51 - foot));
                let bottoms = curve.map(|at| f64::lerp(0.3 - above_water, -DECK_DEPTH - 0.1, at.y));
                parts.push((block(along, [0.1 - outer, outer - 0.1], bottoms, -0.3), masonry));
            }
        }
        Support::Ground | Support::Beam => {}
    }
    parts
}
