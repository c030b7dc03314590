//! The solids, markings and likeness of roads and bridges.

use std::sync::Arc;

use burgage_core::{Bounds, Child, Edit, Frame, Material, MeshBuilder, Output, Shape, StandIn};
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{ROAD_RISE, Stretch};
use crate::{
    Style,
    city::{CityStyle, blocks::stripe, land::WATER_LEVEL, plane::lift},
};

const DECK_DEPTH: f64 = 0.9;
const PARAPET_HEIGHT: f64 = 1.0;
const PARAPET_WIDTH: f64 = 0.45;
const PIER_FOOT: f64 = WATER_LEVEL - 4.5;
const PIER_LENGTH: f64 = 0.14;

/// The stretches of road in one tile: a node of kind `road`.
pub(in crate::city) struct Carriageway {
    stretches: Vec<Stretch>,
    style: Arc<Style>,
}

/// Eight corners: bit 0 of the index picks the end, bit 1 the side and bit 2 the top.
type Block = [DVec3; 8];

impl Carriageway {
    pub fn child(stretches: Vec<Stretch>, style: &Arc<Style>) -> Option<Child> {
        let corners =
            stretches.iter().flat_map(|s| parts(s, &style.city)).flat_map(|(block, _)| block);
        let bounds = Bounds::of_points(corners).grown(0.05);
        let road = Self { stretches, style: style.clone() };
        (!road.stretches.is_empty()).then(|| Child::new("road", bounds).with_data(road).structure())
    }

    pub fn generate(&self, bounds: Bounds, out: &mut Output) {
        let (rules, origin) = (&self.style.city, bounds.centre().round());
        let edge = rules.streets.road.carriageway / 2.0 - 0.35;
        for stretch in &self.stretches {
            for (block, material) in parts(stretch, rules) {
                let shape = Shape::hull(block.map(|corner| corner - origin));
                out.edit(Edit::add(shape.within(Frame::at(origin)), material));
            }
            for (aside, from, to) in [(0.0, 0.35, 0.65), (edge, 0.0, 1.0), (-edge, 0.0, 1.0)] {
                let [a, b] = [from, to].map(|share| point(stretch, share, aside));
                out.prop(stripe(a, b, 0.14, rules.streets.markings));
            }
        }
    }

    pub fn stand_in(&self, out: &mut StandIn) {
        for stretch in &self.stretches {
            if stretch.bridge {
                draw_bridge(out.mesh(), stretch, &self.style.city);
            } else {
                drape(out.mesh(), stretch, &self.style.city, |_| f64::MIN);
            }
        }
    }
}

/// Draws a stretch, lifted where it would sink into coarser `ground`.
pub(in crate::city) fn drape(
    mesh: &mut MeshBuilder,
    stretch: &Stretch,
    rules: &CityStyle,
    ground: impl Fn(DVec2) -> f64,
) {
    if stretch.bridge {
        return draw_bridge(mesh, stretch, rules);
    }
    let half = rules.streets.road.carriageway / 2.0;
    let corners = [(0.0, -half), (0.0, half), (1.0, half), (1.0, -half)].map(|(share, aside)| {
        let corner = point(stretch, share, aside);
        corner.with_y(corner.y.max(ground(corner.xz())))
    });
    mesh.polygon(&corners, rules.streets.asphalt.0);
}

fn draw_bridge(mesh: &mut MeshBuilder, stretch: &Stretch, rules: &CityStyle) {
    const FACES: [[usize; 4]; 5] =
        [[4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]];
    for (block, material) in parts(stretch, rules) {
        FACES.iter().for_each(|face| mesh.polygon(&face.map(|i| block[i]), material));
    }
}

fn point(stretch: &Stretch, share: f64, aside: f64) -> DVec3 {
    let [a, b] = [0, 1].map(|i| stretch.ends[i] + lift(stretch.across[i] * aside, 0.0));
    a * (1.0 - share) + b * share
}

fn parts(stretch: &Stretch, rules: &CityStyle) -> Vec<(Block, Material)> {
    let block = |along: [f64; 2], aside: [f64; 2], up: [f64; 2]| -> Block {
        std::array::from_fn(|i| {
            point(stretch, along[i & 1], aside[i >> 1 & 1]) + DVec3::Y * up[i >> 2]
        })
    };
    let (half, whole) = (rules.streets.road.carriageway / 2.0, [0.0, 1.0]);
    let (asphalt, masonry) = (rules.streets.asphalt.0, rules.streets.bridge.0);
    if !stretch.bridge {
        return vec![(block(whole, [-half, half], [-2.0 * ROAD_RISE, 0.0]), asphalt)];
    }
    let (outer, wall) = (half + PARAPET_WIDTH, [-DECK_DEPTH, PARAPET_HEIGHT]);
    // The deck and the pier reach into what they meet, since faces of separate hulls never agree.
    let mut parts = vec![
        (block(whole, [-half - 0.1, half + 0.1], [0.1 - DECK_DEPTH, 0.0]), asphalt),
        (block(whole, [-outer, -half], wall), masonry),
        (block(whole, [half, outer], wall), masonry),
    ];
    if stretch.pier {
        let along = [0.5 - PIER_LENGTH / 2.0, 0.5 + PIER_LENGTH / 2.0];
        let up = [PIER_FOOT - point(stretch, 0.5, 0.0).y, -0.3];
        parts.push((block(along, [-outer - 0.3, outer + 0.3], up), masonry));
    }
    parts
}
