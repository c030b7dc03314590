//! How ways draw the natural ground to their own height.

use glam::{DVec2, FloatExt};

use super::{
    road::{Stretch, Support},
    way::{Structure, Way},
};
use crate::{
    land::{cover::Spot, relief::WATER_LEVEL},
    polygon::{Rect, Segment},
};

/// How far from its edge a street shapes the ground, and a road, in metres.
pub(crate) const STREET_SWAY: f64 = 70.0;
const ROAD_SWAY: f64 = 44.0;
/// The ground keeps this far below the surface of a road's bridge.
const UNDER_DECK: f64 = 0.6;

/// The strip that a way or a stretch of road takes, with the height of the ground at its edge.
#[derive(Clone, Copy)]
pub(crate) struct Verge {
    line: Segment,
    half_width: f64,
    /// The shares of its length between which it slopes, and the heights there.
    ramp: [f64; 2],
    heights: [f64; 2],
    sway: f64,
    /// The many short stretches of a road count for less each.
    weight: f64,
    is_bridge: bool,
    /// All that it shapes.
    pub reach: Rect,
}

impl Verge {
    /// Of a way with kerbs of some height, whose town has its centre at `centre`.
    pub fn of_way(way: &Way, kerb: f64, centre: DVec2) -> Self {
        let (line, half_width) = (way.line().moved(centre), way.section.half());
        Self {
            line,
            half_width,
            ramp: way.ramp().map_or([0.0, 1.0], |ramp| ramp.map(|along| along / way.length())),
            heights: way.heights.map(|height| height + kerb),
            sway: STREET_SWAY,
            weight: 1.0,
            is_bridge: way.structure == Structure::Bridge,
            reach: line.bounds().grown(half_width + STREET_SWAY),
        }
    }

    pub fn of_stretch(stretch: &Stretch) -> Self {
        let (line, half_width) = (stretch.line(), stretch.section.half());
        let is_bridge = stretch.support != Support::Ground;
        Self {
            line,
            half_width,
            ramp: [0.0, 1.0],
            heights: stretch.ends.map(|end| end.y - if is_bridge { UNDER_DECK } else { 0.0 }),
            sway: ROAD_SWAY,
            weight: 0.12,
            is_bridge,
            reach: line.bounds().grown(half_width + ROAD_SWAY),
        }
    }
}

/// The natural ground at a point, blended with the heights of the verges near it. At the edge of
/// one it is that one's height. Water is left as it is, so that banks meet it as walls.
pub(crate) fn graded(natural: Spot, point: DVec2, verges: &[Verge]) -> Spot {
    let (mut lift, mut weights, mut from_road) = (0.0, 1.0, f64::MAX);
    let mut ceiling = f64::MAX;
    for verge in verges.iter().filter(|verge| verge.reach.owns(point)) {
        let share = verge.line.nearest_share(point);
        let distance =
            verge.line.from.lerp(verge.line.to, share).distance(point) - verge.half_width;
        if distance >= verge.sway {
            continue;
        }
        let climbed = ((share - verge.ramp[0]) / (verge.ramp[1] - verge.ramp[0])).clamp(0.0, 1.0);
        let level = f64::lerp(verge.heights[0], verge.heights[1], climbed);
        let above = level - natural.height;
        if verge.is_bridge && distance < 0.5 {
            ceiling = ceiling.min(level);
        }
        from_road = from_road.min(distance);
        // A bridge only cuts down what would come through its deck.
        if !verge.is_bridge || above < 0.0 {
            let nearness = (verge.sway - distance) / distance.max(0.02);
            let weight = verge.weight * nearness * nearness;
            (lift, weights) = (lift + weight * above, weights + weight);
        }
    }
    let dryness = natural.height.smoothstep(WATER_LEVEL - 0.5, WATER_LEVEL + 2.0);
    Spot { height: ceiling.min(natural.height + dryness * lift / weights), from_road, ..natural }
}
