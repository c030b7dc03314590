//! Lines and crossings. They are props, so that they go when the street under them is dug away.

use std::sync::LazyLock;

use burgage_core::{Finish, Material, MeshBuilder, Model, Prop};
use glam::{DVec2, DVec3};

use super::street_furniture::NARROW;
use crate::{
    kinds::StreetKind,
    plan::{
        road::Stretch,
        town::TownPlan,
        way::{CROSSING_WIDTH, Structure, Way},
    },
    polygon::{Rect, climbing, draw_level},
    rules::material::StyleMaterial,
};

const PAINT_THICKNESS: f64 = 0.012;
const LINE_WIDTH: f64 = 0.14;
const DASH_PERIOD: f64 = 8.0;
/// A line of paint on a surface, which may slope.
fn stripe(from: DVec3, to: DVec3, width: f64, paint: StyleMaterial) -> Prop {
    static SQUARE: LazyLock<Model> = LazyLock::new(|| {
        let (mut mesh, white) = (MeshBuilder::default(), Material::new(Finish::PLAIN, 0xff_ffff));
        let square = Rect::square(DVec2::ZERO, 0.5).corners();
        draw_level(&mut mesh, DVec3::Y * PAINT_THICKNESS, &square, white);
        Model::builder("road-marking", mesh.build()).build()
    });
    let run = to - from;
    Prop::new(&SQUARE, climbing(from.midpoint(to), run))
        .with_scale(DVec3::new(width, 1.0, run.length()))
        .with_tint(paint.0.colour())
}

/// Marks a street from one junction to the next.
pub(crate) fn mark(town: &TownPlan, way: &Way, props: &mut Vec<Prop>) {
    // A way that has been narrowed to fit between walls is not marked.
    let is_marked = way.kind != StreetKind::Lane
        && way.structure != Structure::Steps
        && way.section.pavement >= NARROW;
    let Some(crossings) = way.crossings().filter(|_| is_marked) else { return };
    let half = way.section.carriageway / 2.0;
    let mut line = |from: f64, to: f64, aside: f64, width: f64| {
        let [a, b] = [from, to].map(|along| town.origin() + way.point(along, aside));
        props.push(stripe(a, b, width, town.rules().streets.markings));
    };
    for (end, at) in crossings.into_iter().enumerate() {
        if !is_busy(town, way, end) {
            continue;
        }
        let bars = (2.0 * half - 0.4).floor();
        for bar in 0..bars as usize {
            line(
                at - CROSSING_WIDTH / 2.0,
                at + CROSSING_WIDTH / 2.0,
                bar as f64 - (bars - 1.0) / 2.0,
                0.5,
            );
        }
        // Traffic keeps to the right, which is the side of `perp()`.
        let onward = if end == 0 { -1.0 } else { 1.0 };
        let stop = at - onward * (CROSSING_WIDTH / 2.0 + 1.2);
        let lanes = if way.kind == StreetKind::Street { (half - 2.2).max(1.5) } else { half - 0.2 };
        line(stop - 0.15, stop + 0.15, onward * lanes / 2.0, lanes);
    }
    let (from, to) = (crossings[0] + CROSSING_WIDTH, crossings[1] - CROSSING_WIDTH);
    let dashes = ((to - from) / DASH_PERIOD).floor();
    let mut dashed = |aside: f64| {
        for middle in (0..dashes as usize).map(|i| from + (i as f64 + 0.5) * (to - from) / dashes) {
            line(middle - 1.5, middle + 1.5, aside, LINE_WIDTH);
        }
    };
    if way.kind != StreetKind::Avenue {
        return dashed(0.0);
    }
    dashed(half / 2.0);
    dashed(-half / 2.0);
    if to > from + 1.0 {
        line(from, to, LINE_WIDTH, LINE_WIDTH);
        line(from, to, -LINE_WIDTH, LINE_WIDTH);
    }
}

/// Whether the junction at one end of a way has crossings painted: where streets meet, but
/// not on an avenue that only passes a lane.
fn is_busy(town: &TownPlan, way: &Way, end: usize) -> bool {
    let arms = town.network.junctions[way.junctions[end]].arms.iter();
    let kinds = arms.map(|arm| town.network.ways[arm.way].kind);
    kinds.clone().any(|kind| kind >= StreetKind::Street)
        && kinds.filter(|&kind| kind > StreetKind::Lane).count() >= 3
}

/// A dash in the middle of a stretch of road, and a line along each edge.
pub(crate) fn mark_road(stretch: &Stretch, paint: StyleMaterial) -> [Prop; 3] {
    let edge = stretch.section.carriageway / 2.0 - 0.35;
    [(0.0, 0.35, 0.65), (edge, 0.0, 1.0), (-edge, 0.0, 1.0)].map(|(aside, from, to)| {
        stripe(stretch.point(from, aside), stretch.point(to, aside), LINE_WIDTH, paint)
    })
}
