//! The solids and the likeness of bridges.

use std::{f64::consts::PI, sync::Arc};

use burgage_core::{Bounds, Child, Edit, Material, MeshBuilder, Output, Shape};
use glam::{DVec3, FloatExt};

use crate::{
    kinds::node_kind,
    land::relief::WATER_LEVEL,
    plan::{
        road::{Stretch, Support},
        town::TownPlan,
        way::{Structure, Way},
    },
    polygon::unit_at,
    style::{Style, city::StreetsStyle},
};

const DECK_DEPTH: f64 = 0.9;
const PARAPET_HEIGHT: f64 = 1.0;
const PARAPET_WIDTH: f64 = 0.45;
const PIER_FOOT: f64 = WATER_LEVEL - 4.5;
/// A pier's share of the length of its stretch.
const PIER_LENGTH: f64 = 0.14;
/// The length of an arch with its piers, and the straight pieces that its curve is made of.
const ARCH_LENGTH: f64 = 15.0;
const ARCH_PIECES: u32 = 8;

/// The spans in one tile: a node of kind `bridge`.
pub(crate) struct Bridge {
    spans: Vec<Stretch>,
    style: Arc<Style>,
}

/// Eight corners: bit 0 of the index picks the end, bit 1 the side and bit 2 the top.
type Corners = [DVec3; 8];

/// The arches of a way, if it is a bridge.
pub(crate) fn arches(town: &TownPlan, way: &Way) -> Vec<Stretch> {
    let Some([first, last]) = way.ramp().filter(|_| way.structure == Structure::Bridge) else {
        return Vec::new();
    };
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
    (0..count as u32).map(f64::from).map(arch).collect()
}

impl Bridge {
    pub fn new(spans: Vec<Stretch>, style: &Arc<Style>) -> Self {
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
fn parts(span: &Stretch, streets: &StreetsStyle) -> Vec<(Corners, Material)> {
    let block = |along: [f64; 2], aside: [f64; 2], bottoms: [f64; 2], top: f64| -> Corners {
        std::array::from_fn(|i| {
            span.point(along[i & 1], aside[i >> 1 & 1]) + DVec3::Y * [bottoms[i & 1], top][i >> 2]
        })
    };
    let (kerb, half, whole) = (span.section.carriageway / 2.0, span.section.half(), [0.0, 1.0]);
    let (outer, masonry) = (half + PARAPET_WIDTH, streets.bridge.0);
    let mut parts = vec![(
        block(whole, [-half - 0.1, half + 0.1], [0.1 - DECK_DEPTH; 2], 0.0),
        streets.asphalt.0,
    )];
    for sides in [[-half - 0.1, -kerb], [kerb, half + 0.1]].into_iter().filter(|_| half > kerb) {
        parts.push((block(whole, sides, [-0.1; 2], streets.kerb_height), streets.pavement.0));
    }
    for sides in [[-outer, -half], [half, outer]] {
        parts.push((block(whole, sides, [-DECK_DEPTH; 2], PARAPET_HEIGHT), masonry));
    }
    let above_water = span.point(0.5, 0.0).y - WATER_LEVEL;
    let pier = |along| {
        (block(along, [-outer - 0.3, outer + 0.3], [PIER_FOOT - above_water; 2], -0.3), masonry)
    };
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
