//! Lines and crossings. They are props, so that they go when the street under them is dug away.

use std::sync::LazyLock;

use burgage_core::{Finish, Material, MeshBuilder, Model, Prop};
use glam::{DVec2, DVec3};

use crate::{
    kinds::StreetKind,
    models::model,
    plan::{
        road::Stretch,
        town::{Slope, TownPlan},
        way::{CROSSING_WIDTH, NARROW, Paving, Structure, Sweep, Traffic, Way},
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
pub(crate) fn mark(town: &TownPlan, slope: &Slope, way: &Way, props: &mut Vec<Prop>) {
    if let Some(sweep) = &way.sweep {
        return mark_sweep(town, slope, way, sweep, props);
    }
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

/// Marks the lanes and crossings of a piece of a curve, or lays its track.
fn mark_sweep(town: &TownPlan, slope: &Slope, way: &Way, sweep: &Sweep, props: &mut Vec<Prop>) {
    /// A blended surface is not quite flat.
    const CLEAR: DVec3 = DVec3::new(0.0, 0.012, 0.0);
    let at = |along: f64, aside: f64| {
        let point = way.point(along, aside);
        town.origin() + if way.is_on_ground() { slope.surface(point) + CLEAR } else { point }
    };
    let (length, half) = (way.length(), way.section.carriageway / 2.0);
    if way.traffic == Traffic::Rail {
        let (model, lift) = if way.paving == Paving::None {
            (model!("rails"), -0.1)
        } else {
            (model!("track"), town.kerb_height)
        };
        let count = (length / 4.0).ceil();
        props.extend((0..count as u32).map(f64::from).map(|n| {
            let [a, b] = [n, n + 1.0].map(|n| at(length * n / count, 0.0) + DVec3::Y * lift);
            Prop::new(model, climbing(a.midpoint(b), b - a))
                .with_scale(DVec3::ONE.with_z(a.distance(b) / 4.0))
        }));
        return;
    }
    let mut line = |from: f64, to: f64, aside: f64, width: f64| {
        if to > from + 0.05 {
            props.push(stripe(
                at(from, aside),
                at(to, aside),
                width,
                town.rules().streets.markings,
            ));
        }
    };
    // Half of a crossing lies on each side of its junction.
    let reach =
        sweep.zebras.map(|is_there| if is_there { length.min(CROSSING_WIDTH / 2.0) } else { 0.0 });
    let bars = (2.0 * half - 0.4).floor();
    for aside in (0..bars as u32).map(|bar| f64::from(bar) - (bars - 1.0) / 2.0) {
        line(0.0, reach[0], aside, 0.5);
        line(length - reach[1], length, aside, 0.5);
    }
    let [from, spare] = [0, 1].map(|end| way.landings[end].max(2.0 * reach[end]));
    for lane in 1..sweep.lanes {
        let aside = half * (2.0 * f64::from(lane) / f64::from(sweep.lanes) - 1.0);
        let starts = (0..).map(|dash| f64::from(dash) * DASH_PERIOD - sweep.station % DASH_PERIOD);
        for start in starts.take_while(|&start| start < length) {
            line(start.max(from), (start + 3.0).min(length - spare), aside, LINE_WIDTH);
        }
    }
    if sweep.lanes > 0 && way.section.pavement == 0.0 {
        [0.3 - half, half - 0.3]
            .into_iter()
            .for_each(|aside| line(from, length - spare, aside, LINE_WIDTH));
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
