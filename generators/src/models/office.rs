//! Furniture for offices and schools. One sits on the +Z side of a desk.

use glam::dvec3;

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
    parts::*,
};

catalogue! {
    "desk" 35.0 => desk;
    "computer" 7.0 => computer;
    "office-chair" 12.0 => office_chair;
    "meeting-table" 70.0 => meeting_table;
    "reception-desk" 110.0 => reception_desk;
    "whiteboard" 9.0 => whiteboard;
    "blackboard" 25.0 => blackboard;
    "copier" 70.0 => copier;
    "water-cooler" 30.0 => water_cooler;
    "school-desk" 14.0 => school_desk;
    "laboratory-bench" 90.0 => laboratory_bench;
    "wall-bars" 35.0 => wall_bars;
    "vaulting-horse" 60.0 => vaulting_horse;
    "writing-table" ("desk") 16.0 => |kit| table(kit, [0.55, 0.75, 0.3], "desk");
    "reading-table" ("desk") 50.0 => |kit| table(kit, [1.0, 0.75, 0.5], "reading");
    "ticket-counter" ("reception-desk") 160.0 => |kit| {
        kit.block(about(0.8), [0.0, 1.0], about(0.3), paint(0x34506a));
        kit.block(about(0.8), [1.0, 1.04], about(0.35), OAK);
        kit.pair([0.76, 0.8], [1.04, 2.0], about(0.03), STEEL);
        kit.post(about(0.76), [1.15, 1.85], about(0.004), CLEAR_GLASS);
        screen(kit, about(0.76), [1.85, 2.05], about(0.03), 0xe8b840);
        kit.solid();
    };
    "ticket-machine" 180.0 => |kit| kiosk(kit, 0xb8383a);
    "cash-machine" 500.0 => |kit| kiosk(kit, 0x8c969e);
    "departure-board" 60.0 => |kit| {
        screen(kit, about(1.2), [2.2, 3.3], about(0.06), 0x102048);
        for y in (0..6).map(|row| inset(part([2.26, 3.24], row, 6), 0.045)) {
            kit.panel([-1.1, -0.8], y, 0.066, glow(0xe8c040));
            kit.panel([-0.7, 0.2 + y[0] * 7.0 % 0.6], y, 0.066, glow(0xe8e8e8));
        }
    };
    "ticket-gate" 120.0 => |kit| {
        kit.pair([0.3, 0.48], [0.0, 1.0], about(0.6), STEEL);
        kit.pair([0.02, 0.3], [0.45, 0.95], about(0.01), paint(0xe07c28));
        kit.lid([0.33, 0.45], 1.003, [0.35, 0.5], glow(0x40e080));
        kit.solid();
    };
}

fn desk(kit: &mut Kit) {
    kit.block(about(0.65), [0.71, 0.75], about(0.33), OAK);
    kit.block([-0.63, -0.6], [0.0, 0.71], about(0.3), WHITE);
    cabinet(kit, [[0.28, 0.63], [0.0, 0.71], about(0.3)], Fronts::Drawers(1, 3), [WHITE; 2]);
    // A computer takes the rest.
    kit.surface("desk", [0.22, 0.65], 0.75, about(0.33));
    kit.solid();
}

fn computer(kit: &mut Kit) {
    kit.taper((about(0.1), 0.0, [-0.2, -0.08]), (about(0.02), 0.12, [-0.17, -0.15]), DARK);
    kit.block(about(0.27), [0.11, 0.43], [-0.15, -0.13], BLACK);
    kit.panel(about(0.255), [0.125, 0.415], -0.126, glow(0x5c88b0));
    kit.block(about(0.2), [0.0, 0.015], [0.06, 0.2], DARK);
}

fn office_chair(kit: &mut Kit) {
    kit.lathe((0.0, 0.0), &[(0.28, 0.0), (0.03, 0.1), (0.03, 0.42)], 5, BLACK);
    kit.cushion(about(0.23), [0.42, 0.5], about(0.23), cloth(0x34424f));
    kit.post(about(0.03), [0.42, 0.6], [-0.26, -0.23], BLACK);
    kit.cushion(about(0.21), [0.58, 1.02], [-0.27, -0.19], cloth(0x34424f));
    kit.solid();
}

fn meeting_table(kit: &mut Kit) {
    kit.block(about(1.2), [0.7, 0.75], about(0.55), WALNUT);
    kit.pair([0.7, 0.78], [0.0, 0.7], about(0.3), STEEL);
    kit.surface("meeting", about(1.15), 0.75, about(0.52));
    kit.solid();
}

/// Visitors come to its +Z side.
fn reception_desk(kit: &mut Kit) {
    kit.block(about(1.1), [0.0, 1.05], [0.15, 0.33], WALNUT);
    kit.block(about(1.15), [1.05, 1.1], [0.08, 0.38], WHITE);
    kit.block(about(1.1), [0.71, 0.75], [-0.38, 0.15], WHITE);
    kit.pair([1.05, 1.1], [0.0, 0.71], [-0.38, 0.15], WALNUT);
    kit.panel(about(1.1), [0.75, 0.8], 0.334, BRASS);
    kit.lathe((0.7, 0.24), &[(0.05, 1.1), (0.035, 1.14), (0.0, 1.16)], 6, BRASS);
    kit.solid();
}

fn board(kit: &mut Kit, half: f64, [frame, face, writing]: [burgage_core::Material; 3]) {
    kit.block(about(half), [0.95, 2.05], about(0.015), frame);
    kit.panel(about(half - 0.03), [0.98, 2.02], 0.019, face);
    for (y, share) in [(1.82, 0.9), (1.66, 1.3), (1.5, 0.6), (1.34, 1.0)] {
        kit.panel([0.2 - half, 0.2 - half + half * share], [y, y + 0.025], 0.023, writing);
    }
}

fn whiteboard(kit: &mut Kit) {
    board(kit, 0.8, [STEEL, paint(0xfcfcfc), paint(0x3c6a9c)]);
}

fn blackboard(kit: &mut Kit) {
    board(kit, 1.3, [OAK, paint(0x2c483c), WHITE]);
}

fn copier(kit: &mut Kit) {
    let case = [WHITE, paint(0xd8d8d4)];
    cabinet(kit, [about(0.3), [0.0, 0.75], about(0.27)], Fronts::Drawers(1, 3), case);
    kit.post([-0.2, 0.3], [0.75, 0.88], [-0.28, 0.2], DARK);
    kit.cushion(about(0.3), [0.88, 1.05], about(0.28), WHITE);
    kit.panel([0.05, 0.25], [0.92, 0.99], 0.284, glow(0x5c88b0));
    kit.solid();
}

fn water_cooler(kit: &mut Kit) {
    kit.block(about(0.16), [0.0, 0.9], about(0.16), WHITE);
    kit.panel(about(0.09), [0.58, 0.78], 0.164, DARK);
    let bottle = [(0.04, 0.9), (0.14, 0.97), (0.14, 1.22), (0.0, 1.24)];
    kit.lathe((0.0, 0.0), &bottle, 8, paint(0x78b4dc));
    kit.solid();
}

fn school_desk(kit: &mut Kit) {
    kit.block(about(0.6), [0.69, 0.72], about(0.25), OAK);
    kit.legs(about(0.57), 0.69, about(0.22), 0.03, metal(0x3c6a9c));
    kit.surface("lesson", about(0.58), 0.72, about(0.2));
    kit.solid();
}

fn laboratory_bench(kit: &mut Kit) {
    kit.block(about(0.9), [0.86, 0.9], about(0.35), DARK);
    cabinet(kit, [about(0.85), [0.0, 0.86], about(0.3)], Fronts::Doors(4, 1), [WHITE, OAK]);
    kit.surface("experiment", about(0.85), 0.9, about(0.2));
    kit.solid();
}

/// A machine that takes a card, in a colour.
fn kiosk(kit: &mut Kit, colour: u32) {
    kit.block(about(0.4), [0.0, 1.75], about(0.25), paint(colour));
    screen(kit, about(0.26), [1.15, 1.55], [0.25, 0.26], 0x5c88b0);
    kit.extrude(about(0.3), &[(0.25, 0.92), (0.38, 0.98), (0.25, 1.08)], STEEL);
    kit.panel(about(0.18), [0.6, 0.72], 0.253, BLACK);
    kit.solid();
}

fn wall_bars(kit: &mut Kit) {
    kit.pair([0.42, 0.46], [0.0, 2.3], about(0.07), OAK);
    for y in (1..=11).map(|rung| f64::from(rung) * 0.2) {
        kit.rod(dvec3(-0.42, y, 0.03), dvec3(0.42, y, 0.03), [0.02; 2], 4, OAK);
    }
    kit.solid();
}

fn vaulting_horse(kit: &mut Kit) {
    kit.taper((about(0.7), 0.0, about(0.35)), (about(0.65), 0.9, about(0.2)), OAK);
    kit.cushion(about(0.67), [0.9, 1.05], about(0.22), paint(0x8a5234));
    kit.ball([0.9, 0.11, 0.1], [0.13; 3], paint(0xd87c3c));
    kit.solid();
}
