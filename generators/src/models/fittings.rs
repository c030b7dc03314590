//! Parts of buildings that are stretched to fit: doors, windows, railings and lifts.

use std::sync::LazyLock;

use burgage_core::{Frame, Model, Prop};
use glam::{DQuat, DVec3, dvec3};
use serde::Deserialize;

use super::{
    kit::{Kit, Span, about},
    palette::*,
    parts::{inset, part},
};

/// The look of a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DoorLeaf {
    /// White, with two panels.
    Room,
    /// Pale, for tinting, with a small pane and a letter slot.
    Front,
    /// Glass in a dark frame.
    Glazed,
    /// Plain steel.
    Steel,
    /// Pale and ribbed, for tinting.
    Gate,
}

const LEAF_WIDTH: f64 = 0.9;
const LEAF_HEIGHT: f64 = 2.05;
const LEAF_HALF_THICKNESS: f64 = 0.02;

/// A shut door that fills an opening exactly. Its hinge is the frame's Y axis, and it runs along +X.
pub fn door_leaf(kind: DoorLeaf, width: f64, height: f64, frame: Frame) -> Prop {
    static LEAVES: LazyLock<[Model; 5]> = LazyLock::new(|| {
        [DoorLeaf::Room, DoorLeaf::Front, DoorLeaf::Glazed, DoorLeaf::Steel, DoorLeaf::Gate]
            .map(|kind| Kit::make("door", 0, |kit| draw_leaf(kit, kind)))
    });
    let scale = dvec3(width / LEAF_WIDTH, height / LEAF_HEIGHT, 1.0);
    Prop::new(&LEAVES[kind as usize], frame).with_scale(scale)
}

fn draw_leaf(kit: &mut Kit, kind: DoorLeaf) {
    let (x, y, z) = ([0.0, LEAF_WIDTH], [0.0, LEAF_HEIGHT], about(LEAF_HALF_THICKNESS));
    let both_faces = |kit: &mut Kit, x: Span, y: Span, material| {
        kit.panel(x, y, z[1] + 0.004, material);
        kit.panel([x[1], x[0]], y, z[0] - 0.004, material);
    };
    match kind {
        DoorLeaf::Room => {
            kit.block(x, y, z, WHITE);
            for y in [[0.2, 0.85], [1.1, 1.88]] {
                both_faces(kit, [0.15, 0.75], y, paint(0xe0ddd4));
            }
        }
        DoorLeaf::Front => {
            kit.block(x, y, z, WHITE);
            for x in [[0.13, 0.41], [0.49, 0.77]] {
                both_faces(kit, x, [0.2, 0.85], paint(0xc8c6c0));
                both_faces(kit, x, [1.2, 1.88], metal(0x5a7080));
            }
            both_faces(kit, [0.32, 0.58], [0.98, 1.04], BRASS);
        }
        DoorLeaf::Glazed => {
            for x in [[0.0, 0.08], [0.82, LEAF_WIDTH]] {
                kit.block(x, y, z, DARK);
            }
            for y in [[0.0, 0.2], [1.97, LEAF_HEIGHT]] {
                kit.block([0.08, 0.82], y, z, DARK);
            }
            kit.panel([0.08, 0.82], [0.2, 1.97], 0.0, CLEAR_GLASS);
            kit.panel([0.82, 0.08], [0.2, 1.97], 0.0, CLEAR_GLASS);
        }
        DoorLeaf::Gate => {
            kit.block(x, y, z, paint(0x909090));
            for y in (0..6).map(|slat| inset(part(y, slat, 6), 0.015)) {
                both_faces(kit, inset(x, 0.01), y, WHITE);
            }
        }
        DoorLeaf::Steel => {
            kit.block(x, y, z, metal(0x8c969e));
            both_faces(kit, [0.05, 0.85], [0.04, 0.3], STEEL);
        }
    }
    kit.block([0.74, 0.86], [1.0, 1.03], about(0.06), STEEL);
    kit.collider(x, y, z);
}

/// How a window is divided into panes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Glazing {
    /// One pane.
    Plain,
    /// Two panes side by side.
    Casement,
    /// Two over two.
    Sash,
    /// Two tall panes under two short ones.
    Cross,
    /// Many small panes.
    Grid,
    /// A wide pane beside a narrow one.
    Ribbon,
    /// Two panes with no frame round them, for walls of glass.
    Curtain,
    /// One pane in a dark frame, which needs no tint that would dim the glass.
    Display,
    /// No glass, as in a car park or a belfry.
    Open,
}

impl Glazing {
    const ALL: [Self; 8] = [
        Self::Plain,
        Self::Casement,
        Self::Sash,
        Self::Cross,
        Self::Grid,
        Self::Ribbon,
        Self::Curtain,
        Self::Display,
    ];

    /// Where the upright and the level bars lie, as shares of the width and the height.
    fn bars(self) -> (&'static [f64], &'static [f64]) {
        match self {
            Self::Plain | Self::Display | Self::Open => (&[], &[]),
            Self::Casement | Self::Curtain => (&[0.5], &[]),
            Self::Sash => (&[0.5], &[0.5]),
            Self::Cross => (&[0.5], &[0.7]),
            Self::Grid => (&[0.34, 0.66], &[0.26, 0.5, 0.74]),
            Self::Ribbon => (&[0.7], &[]),
        }
    }
}

/// Windows are stretched from the nearer of these widths, which keeps their bars in proportion.
const WINDOW_WIDTHS: [f64; 2] = [1.1, 2.6];
const WINDOW_HEIGHT: f64 = 1.6;

/// A glazed frame that fills an opening exactly, white for tinting. The frame's origin is the
/// middle of the opening's lower edge, and +Z is outdoors.
pub fn window(glazing: Glazing, width: f64, height: f64, frame: Frame) -> Prop {
    static WINDOWS: LazyLock<[[Model; 2]; 8]> = LazyLock::new(|| {
        Glazing::ALL.map(|glazing| {
            WINDOW_WIDTHS.map(|width| Kit::make("window", 0, |k| draw_window(k, glazing, width)))
        })
    });
    let class = usize::from(width * width > WINDOW_WIDTHS[0] * WINDOW_WIDTHS[1]);
    let scale = dvec3(width / WINDOW_WIDTHS[class], height / WINDOW_HEIGHT, 1.0);
    Prop::new(&WINDOWS[glazing as usize][class], frame).with_scale(scale)
}

/// A door that looks like a [`window`]. Its hinge is the frame's Y axis, it runs along +X, and
/// outdoors is −Z.
pub fn glazed_leaf(glazing: Glazing, width: f64, height: f64, frame: Frame) -> Prop {
    static LEAVES: LazyLock<[Model; 8]> = LazyLock::new(|| {
        Glazing::ALL.map(|glazing| {
            Kit::make("door", 0, |kit| {
                let glazing = if glazing == Glazing::Grid { glazing } else { Glazing::Plain };
                let middle = Frame::at(DVec3::X * LEAF_WIDTH / 2.0).with_yaw(180.0);
                kit.placed(middle, |kit| draw_window(kit, glazing, LEAF_WIDTH));
                kit.collider([0.0, LEAF_WIDTH], [0.0, WINDOW_HEIGHT], about(LEAF_HALF_THICKNESS));
            })
        })
    });
    let scale = dvec3(width / LEAF_WIDTH, height / WINDOW_HEIGHT, 1.0);
    Prop::new(&LEAVES[glazing as usize % LEAVES.len()], frame).with_scale(scale)
}

fn draw_window(kit: &mut Kit, glazing: Glazing, width: f64) {
    const DEPTH: f64 = 0.03;
    let rim = if glazing == Glazing::Curtain { 0.0 } else { 0.065 };
    let ring = |inset: f64, z: f64| {
        let (x, y) = (about(width / 2.0 - inset), [inset, WINDOW_HEIGHT - inset]);
        [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(i, j)| dvec3(x[i], y[j], z))
    };
    let outside = if glazing == Glazing::Display { DARK } else { WHITE };
    let rings = [ring(0.0, DEPTH), ring(rim, DEPTH), ring(rim, -DEPTH), ring(0.0, -DEPTH)];
    for (pair, material) in
        rings.windows(2).zip([outside, outside, outside.indoors()]).filter(|_| rim > 0.0)
    {
        for (i, j) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            kit.polygon(&[pair[0][i], pair[0][j], pair[1][j], pair[1][i]], material);
        }
    }
    kit.collider(about(width / 2.0), [0.0, WINDOW_HEIGHT], about(DEPTH));
    let panes = |kit: &mut Kit| draw_panes(kit, glazing, width, rim);
    match glazing {
        Glazing::Curtain | Glazing::Display => panes(kit),
        Glazing::Sash | Glazing::Ribbon => kit.hinged(DVec3::Y * rim, DVec3::X, -12.0, panes),
        _ => kit.hinged(DVec3::X * (rim - width / 2.0), DVec3::Y, 85.0, panes),
    }
}

fn draw_panes(kit: &mut Kit, glazing: Glazing, width: f64, rim: f64) {
    let pane = about(width / 2.0 - rim);
    kit.panel(pane, [rim, WINDOW_HEIGHT - rim], 0.0, GLASS);
    kit.panel([pane[1], pane[0]], [rim, WINDOW_HEIGHT - rim], 0.0, CLEAR_GLASS);
    let mut bar = |x: Span, y: Span, z: f64| {
        kit.panel(x, y, z, WHITE);
        kit.panel([x[1], x[0]], y, -z, WHITE.indoors());
    };
    let half = if glazing == Glazing::Grid { 0.016 } else { 0.03 };
    let (upright, level) = glazing.bars();
    for x in upright.iter().map(|share| (share - 0.5) * width) {
        bar([x - half, x + half], [rim, WINDOW_HEIGHT - rim], 0.016);
    }
    for y in level.iter().map(|share| share * WINDOW_HEIGHT) {
        bar(about(width / 2.0 - rim), [y - half, y + half], 0.01);
    }
}

const RAILING_HEIGHT: f64 = 1.0;
const RAILING_PANEL: f64 = 1.2;

/// A railing 1 m high, whose foot runs between two points of a frame. It may slope.
pub fn railing(from: DVec3, to: DVec3, frame: Frame) -> Vec<Prop> {
    /// A prop cannot be sheared, so there is a panel for each step of slope.
    const SLOPE_STEP: f64 = 0.25;
    static PANELS: LazyLock<[Model; 6]> = LazyLock::new(|| {
        std::array::from_fn(|i| Kit::make("railing", 0, |k| draw_railing(k, i as f64 * SLOPE_STEP)))
    });
    let (from, to) = if from.y <= to.y { (from, to) } else { (to, from) };
    let run = (to - from).with_y(0.0).length();
    if !(0.05..1e4).contains(&run) {
        return Vec::new();
    }
    let count = (run / RAILING_PANEL).round().max(1.0);
    let step = (to - from) / count;
    let class = ((step.y / (RAILING_PANEL * SLOPE_STEP)).round() as usize).min(PANELS.len() - 1);
    // A slight tilt makes up the difference between the panel's rise and the true one.
    let (rise, length) = (class as f64 * SLOPE_STEP * RAILING_PANEL, step.length());
    let stretched = (length * length - rise * rise).max(1e-4).sqrt();
    let lean = libm::atan2(step.y, run / count) - libm::atan2(rise, stretched);
    let (sin, cos) = libm::sincos(lean / 2.0);
    let turned = Frame::WORLD
        .with_tilt(DQuat::from_xyzw(0.0, 0.0, sin, cos))
        .with_yaw(libm::atan2(-step.z, step.x).to_degrees());
    (0..count as usize)
        .map(|i| {
            Prop::new(&PANELS[class], turned.with_origin(from + step * i as f64).within(frame))
                .with_scale(dvec3(stretched / RAILING_PANEL, 1.0, 1.0))
        })
        .collect()
}

fn draw_railing(kit: &mut Kit, slope: f64) {
    const BARS: usize = 8;
    let at = |x: f64, y: f64| dvec3(x, y + x * slope, 0.0);
    let top = RAILING_HEIGHT - 0.025;
    kit.rod(at(0.0, top), at(RAILING_PANEL, top), [0.035; 2], 4, IRON);
    for x in (0..BARS).map(|i| (i as f64 + 0.5) * RAILING_PANEL / BARS as f64) {
        kit.rod(at(x, if slope > 0.0 { -0.18 } else { 0.0 }), at(x, top), [0.012; 2], 3, IRON);
    }
    let boxes = if slope > 0.0 { 3 } else { 1 };
    for i in 0..boxes {
        let x = [i, i + 1].map(|i| f64::from(i) * RAILING_PANEL / f64::from(boxes));
        kit.collider(x, [x[0] * slope, x[1] * slope + RAILING_HEIGHT], about(0.025));
    }
}

/// A lit lift car 2.3 m high, open towards +Z. The frame's origin is the middle of its floor's top.
pub fn lift_car(width: f64, depth: f64, frame: Frame) -> Prop {
    const HALF: f64 = 0.8;
    const INNER: f64 = HALF - 0.04;
    static CAR: LazyLock<Model> = LazyLock::new(|| {
        Kit::make("lift", 0, |kit| {
            let (all, walls) = (about(HALF), [0.0, 2.22]);
            for (x, y, z, material) in [
                (all, [-0.12, 0.0], all, DARK),
                (all, [2.22, 2.3], all, STEEL),
                ([-HALF, -INNER], walls, all, STEEL),
                ([INNER, HALF], walls, all, STEEL),
                (about(INNER), walls, [-HALF, -INNER], WALNUT),
            ] {
                kit.block(x, y, z, material);
                kit.collider(x, y, z);
            }
            kit.panel(about(0.55), [1.0, 2.0], -INNER + 0.005, MIRROR);
            kit.block(about(0.65), [0.88, 0.92], [-INNER, -INNER + 0.05], BRASS);
            kit.flank(INNER - 0.005, [1.0, 1.5], [0.6, 0.45], DARK);
            kit.lid([0.4, -0.4], 2.21, about(0.4), LAMP);
            kit.light(dvec3(0.0, 2.0, 0.0), WARM_LIGHT, 3.0);
        })
    });
    Prop::new(&CAR, frame).with_scale(dvec3(width / (2.0 * HALF), 1.0, depth / (2.0 * HALF)))
}
