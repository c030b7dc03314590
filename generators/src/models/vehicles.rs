//! Parked vehicles, with their noses towards +Z.

use glam::{DVec3, dvec3};

use super::{
    catalogue::catalogue,
    kit::{Kit, Span, about},
    palette::*,
};

const WINDSCREEN: burgage_core::Material = metal(0x2a3844);

catalogue! {
    "car" 1300.0 => |kit| car(kit, WHITE);
    "van" 2000.0 => van;
    "boat" 2500.0 => boat;
    "forklift" 3000.0 => forklift;
    "parked-car" ("car") 1300.0 => |kit| car(kit, kit.bright(0));
    "parking-bay" 1.0 => |kit| {
        [-1.25, 1.17].into_iter().for_each(|x| kit.lid([x, x + 0.08], 0.006, about(2.4), WHITE));
    };
    "bicycle" 13.0 => |kit| {
        for z in [-0.52, 0.52] {
            kit.wheel(dvec3(-0.015, 0.33, z), dvec3(0.015, 0.33, z), 0.34, BLACK);
            kit.wheel(dvec3(-0.018, 0.33, z), dvec3(0.018, 0.33, z), 0.28, GREY);
        }
        let frame = [(-0.52, 0.33), (-0.22, 0.85), (0.38, 0.88), (-0.08, 0.3), (-0.52, 0.33)];
        let forks = [(0.52, 0.33), (0.34, 1.0)];
        for pair in frame.windows(2).chain([&forks[..]]) {
            kit.bar([0.0, pair[0].1, pair[0].0], [0.0, pair[1].1, pair[1].0], 0.025, kit.bright(0));
        }
        kit.bar([-0.25, 1.0, 0.34], [0.25, 1.0, 0.34], 0.014, STEEL);
        kit.cushion(about(0.07), [0.88, 0.93], [-0.36, -0.12], BLACK);
        kit.solid();
    };
    "tractor" 3500.0 => |kit| {
        kit.cushion(about(0.42), [0.55, 1.35], [-1.3, 1.6], paint(0x3c7a38));
        kit.taper((about(0.55), 1.35, [-1.3, 0.0]), (about(0.5), 2.25, [-1.2, -0.15]), WINDSCREEN);
        kit.block(about(0.58), [2.25, 2.33], [-1.3, -0.05], paint(0x3c7a38));
        kit.bar([0.3, 1.3, 0.9], [0.3, 2.2, 0.9], 0.04, BLACK);
        for (z, radius) in [(-0.8, 0.75), (1.1, 0.45)] {
            for x in [-0.95, 0.55] {
                let [from, to] = [x, x + 0.4].map(|x| dvec3(x, radius * 0.95, z));
                kit.wheel(from, to, radius, BLACK);
                kit.wheel(from - DVec3::X * 0.01, to + DVec3::X * 0.01, radius / 2.0, paint(0xe8c030));
            }
        }
        kit.solid();
    };
    "fire-engine" 14000.0 => |kit| {
        kit.block(about(1.15), [0.4, 2.6], about(3.3), paint(0xc02820));
        kit.panel(about(1.0), [1.55, 2.35], 3.305, WINDSCREEN);
        for z in [[-3.0, -1.6], [-1.5, -0.1], [0.0, 1.3]] {
            kit.block(about(1.16), [1.1, 2.4], z, STEEL);
        }
        kit.block(about(1.16), [1.55, 2.3], [1.9, 3.0], WINDSCREEN);
        kit.pair([0.2, 0.28], [2.6, 2.8], [-3.2, 2.2], STEEL);
        kit.block(about(0.8), [2.6, 2.75], [2.7, 2.95], glow(0x3060e0));
        lights(kit, 1.15, [0.8, 1.0], about(3.3));
        wheels(kit, 1.18, [-1.9, 2.1], 0.5);
        kit.solid();
    };
}

fn wheels(kit: &mut Kit, half_track: f64, axles: Span, radius: f64) {
    for (side, z) in [(1.0, axles[0]), (1.0, axles[1]), (-1.0, axles[0]), (-1.0, axles[1])] {
        let at = |x: f64| dvec3(side * x, radius * 0.95, z);
        kit.rod(at(half_track - 0.22), at(half_track), [radius; 2], 10, BLACK);
        kit.disc(at(half_track), DVec3::X * side, radius, BLACK);
        kit.disc(at(half_track + 0.006), DVec3::X * side, radius * 0.55, STEEL);
    }
}

fn lights(kit: &mut Kit, half_width: f64, y: Span, ends: Span) {
    for x in [[half_width - 0.38, half_width - 0.05], [0.05 - half_width, 0.38 - half_width]] {
        kit.panel(x, y, ends[1] + 0.006, paint(0xfffbe8));
        kit.panel([x[1], x[0]], y, ends[0] - 0.006, paint(0xb02820));
    }
    kit.panel(about(0.4), y, ends[1] + 0.006, DARK);
}

fn car(kit: &mut Kit, colour: burgage_core::Material) {
    let body = [(-2.05, 0.24), (2.05, 0.24), (2.05, 0.72), (1.0, 0.9), (-1.9, 0.92), (-2.05, 0.82)];
    kit.extrude(about(0.86), &body, colour);
    kit.taper((about(0.82), 0.9, [-1.75, 1.0]), (about(0.66), 1.38, [-1.25, 0.3]), WINDSCREEN);
    kit.taper((about(0.68), 1.38, [-1.29, 0.34]), (about(0.58), 1.44, [-1.15, 0.2]), colour);
    for side in [-1.0, 1.0] {
        for (low, high) in [(0.98, 0.3), (-0.4, -0.45), (-1.72, -1.24)] {
            let ends = [dvec3(side * 0.8, 0.88, low), dvec3(side * 0.64, 1.39, high)];
            kit.rod(ends[0], ends[1], [0.055; 2], 4, colour);
        }
    }
    lights(kit, 0.86, [0.55, 0.69], about(2.05));
    wheels(kit, 0.88, [-1.25, 1.3], 0.33);
    kit.collider(about(0.88), [0.0, 0.92], about(2.05));
    kit.collider(about(0.75), [0.92, 1.44], [-1.5, 0.6]);
}

/// A white van, for tinting, with its nose towards +Z.
fn van(kit: &mut Kit) {
    let body = [(-2.4, 0.3), (2.4, 0.3), (2.4, 0.95), (1.95, 1.3), (1.3, 2.05), (-2.4, 2.1)];
    kit.extrude(about(0.95), &body, WHITE);
    let screen = [(-0.85, 1.37, 1.9), (0.85, 1.37, 1.9), (0.85, 1.96, 1.39), (-0.85, 1.96, 1.39)];
    kit.polygon(&screen.map(DVec3::from), WINDSCREEN);
    for x in [-0.956, 0.956] {
        let pane = [(0.5, 1.32), (1.75, 1.32), (1.25, 1.92), (0.5, 1.92)];
        kit.sheet(&pane.map(|(z, y)| dvec3(x, y, z)), WINDSCREEN);
    }
    lights(kit, 0.95, [0.7, 0.88], about(2.4));
    wheels(kit, 0.97, [-1.45, 1.55], 0.36);
    kit.solid();
}

fn forklift(kit: &mut Kit) {
    kit.cushion(about(0.5), [0.15, 0.95], [-1.3, 0.3], paint(0xe8a824));
    kit.block(about(0.25), [0.95, 1.35], [-0.75, -0.6], BLACK);
    kit.legs(about(0.48), 2.05, [-0.9, 0.2], 0.05, IRON);
    kit.block(about(0.5), [2.05, 2.1], [-0.92, 0.22], IRON);
    kit.pair([0.25, 0.33], [0.05, 2.2], [0.32, 0.42], DARK);
    kit.pair([0.22, 0.34], [0.05, 0.09], [0.42, 1.3], STEEL);
    wheels(kit, 0.56, [-0.9, 0.0], 0.26);
    kit.solid();
}

/// A white launch, for tinting, whose keel is 0.3 m under the water.
fn boat(kit: &mut Kit) {
    let gunwale = [
        (0.0, 4.5),
        (1.1, 2.9),
        (1.45, 0.0),
        (1.25, -4.0),
        (-1.25, -4.0),
        (-1.45, 0.0),
        (-1.1, 2.9),
    ];
    let ring = |y: f64, scale: f64| gunwale.map(|(x, z)| dvec3(x * scale, y, z * scale.sqrt()));
    let (keel, top) = (ring(0.0, 0.6), ring(1.2, 1.0));
    for (i, next) in (0..7).map(|i| (i, (i + 1) % 7)) {
        kit.polygon(&[keel[i], keel[next], top[next], top[i]], WHITE);
    }
    kit.polygon(&top, OAK);
    kit.taper((about(0.9), 1.2, [-1.6, 1.4]), (about(0.8), 2.1, [-1.5, 0.8]), WINDSCREEN);
    kit.block(about(0.92), [2.1, 2.2], [-1.9, 1.0], WHITE);
    kit.rod(dvec3(0.0, 2.2, 0.2), dvec3(0.0, 5.0, 0.2), [0.05, 0.03], 5, STEEL);
    kit.collider(about(1.3), [0.0, 1.2], [-4.0, 3.5]);
}
