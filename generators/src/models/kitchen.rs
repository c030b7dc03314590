//! Kitchen units, 0.6 m deep so that they make a run.

use burgage_core::{Finish, Material};
use glam::{DVec3, dvec3};

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
    parts::*,
};

const HALF: f64 = 0.3;
const WORKTOP: f64 = 0.9;
/// Fronts stand back from the worktop's edge.
const FRONT: f64 = 0.27;

catalogue! {
    "counter" 35.0 => |kit| {
        unit(kit, HALF, Fronts::Drawers(1, 3));
        kit.shelf("worktop", about(HALF), [WORKTOP, 1.4], about(HALF));
    };
    "kitchen-sink" 35.0 => |kit| sink(kit, HALF);
    "cooker" 50.0 => |kit| cooker(kit, HALF);
    "cooker-hood" 12.0 => hood;
    "wall-cupboard" 18.0 => |kit| {
        let colour = kit.choose(&CUPBOARDS);
        cabinet(kit, [about(HALF), [1.45, 2.15], [-HALF, 0.03]], Fronts::Doors(2, 1), [colour; 2]);
        kit.panel(about(HALF), [WORKTOP, 1.45], 0.004 - HALF, Material::new(Finish::CERAMIC, 0xe4e8e4));
    };
    "fridge" 65.0 => |kit| {
        let case = [kit.choose(&[WHITE, STEEL]); 2];
        for y in [[0.0, 0.68], [0.68, 1.78]] {
            cabinet(kit, [about(HALF), y, [-HALF, FRONT]], Fronts::Doors(1, 1), case);
        }
        for (x, colour) in [(-0.15, 0xf4f4f0), (0.0, 0xe89830), (0.14, 0x3f6a42)] {
            bottle(kit, (x, 0.05), 0.04, [1.23, 1.48], paint(colour));
        }
        kit.collider(about(HALF), [0.0, 1.78], about(HALF));
    };
    "low-fridge" ("fridge") 35.0 => |kit| {
        let case = [kit.choose(&[WHITE, STEEL]); 2];
        cabinet(kit, [about(0.25), [0.0, 0.85], [-HALF, FRONT]], Fronts::Doors(1, 1), case);
        kit.collider(about(0.25), [0.0, 0.85], about(HALF));
    };
    "washing-machine" 70.0 => washing_machine;
    "kettle" 1.0 => kettle;
    "microwave" 12.0 => microwave;
    "narrow-sink" ("kitchen-sink") 24.0 => |kit| sink(kit, 0.21);
    "narrow-cooker" ("cooker") 32.0 => |kit| cooker(kit, 0.21);
    "range" ("cooker") 180.0 => |kit| cooker(kit, 0.55);
    "dishwasher" 45.0 => |kit| {
        kit.block(about(HALF), [0.0, WORKTOP], [-HALF, 0.25], DARK);
        kit.hinged(dvec3(0.0, 0.1, 0.25), DVec3::X, 90.0, |kit| {
            kit.block(about(0.295), [0.1, 0.86], [0.25, 0.28], STEEL);
            kit.panel(about(0.25), [0.76, 0.82], 0.283, BLACK);
        });
        kit.shelf("worktop", about(HALF), [WORKTOP, 1.4], [-HALF, 0.25]);
        kit.collider(about(HALF), [0.0, WORKTOP], about(HALF));
    };
    "steel-counter" ("counter") 40.0 => |kit| {
        cabinet(kit, [about(0.6), [0.0, WORKTOP], [-HALF, FRONT]], Fronts::Doors(2, 1), [STEEL; 2]);
        kit.surface("worktop", about(0.6), WORKTOP, [-HALF, 0.25]);
        kit.collider(about(0.6), [0.0, WORKTOP], about(HALF));
    };
    "chest-freezer" 55.0 => |kit| {
        kit.block(about(0.55), [0.0, 0.8], about(0.3), WHITE);
        kit.lid(about(0.5), 0.802, about(0.25), MIRROR);
        kit.hinged(dvec3(0.0, 0.8, -0.3), DVec3::X, -80.0, |kit| {
            kit.block(about(0.55), [0.805, 0.87], about(0.3), WHITE);
        });
        kit.solid();
    };
    "pedal-bin" ("waste-bin") 3.0 => |kit| {
        kit.lathe((0.0, 0.0), &[(0.14, 0.0), (0.14, 0.55), (0.0, 0.6)], 8, STEEL);
        kit.block(about(0.04), [0.01, 0.03], [0.12, 0.17], BLACK);
        kit.solid();
    };
}

fn unit(kit: &mut Kit, half: f64, fronts: Fronts) {
    kit.post(about(half), [0.0, 0.1], [-HALF, 0.22], DARK);
    cabinet(kit, [about(half), [0.1, 0.86], [-HALF, FRONT]], fronts, [kit.choose(&CUPBOARDS); 2]);
    kit.block(about(half), [0.86, WORKTOP], about(HALF), kit.choose(&[DARK, OAK, WHITE]));
    kit.collider(about(half), [0.0, WORKTOP], about(HALF));
}

fn sink(kit: &mut Kit, half: f64) {
    unit(kit, half, Fronts::Doors(if half < HALF { 1 } else { 2 }, 1));
    kit.block(about(half - 0.05), [WORKTOP, 0.908], [-0.2, 0.23], STEEL);
    kit.lid(about(half - 0.09), 0.912, [-0.14, 0.19], metal(0x6a7078));
    tap(kit, dvec3(0.0, WORKTOP, -0.23), 0.22);
}

fn cooker(kit: &mut Kit, half: f64) {
    let columns = (half / 0.13) as u8;
    kit.block(about(half), [0.0, WORKTOP], [-HALF, 0.26], STEEL);
    kit.lid(about(half - 0.02), 0.904, [-0.27, 0.24], BLACK);
    for x in (0..columns).map(|i| middle(part(about(half - 0.02), i, columns))) {
        [-0.14, 0.11].into_iter().for_each(|z| kit.disc(dvec3(x, 0.908, z), DVec3::Y, 0.09, GREY));
        kit.panel([x - 0.02, x + 0.02], [0.78, 0.82], 0.264, BLACK);
    }
    kit.panel(about(half - 0.05), [0.2, 0.66], 0.262, DARK);
    kit.hinged(dvec3(0.0, 0.16, 0.265), DVec3::X, 90.0, |kit| {
        kit.block(about(half - 0.03), [0.16, 0.7], [0.265, 0.28], BLACK);
        kit.block(about(half - 0.06), [0.64, 0.66], [0.28, HALF], STEEL);
    });
    kit.surface("hob", about(half), 0.908, [-0.12, HALF]);
    kit.solid();
}

/// A tap whose spout reaches towards +Z.
pub fn tap(kit: &mut Kit, foot: DVec3, height: f64) {
    let top = foot + DVec3::Y * height;
    kit.rod(foot, top, [0.018; 2], 4, STEEL);
    kit.rod(top - dvec3(0.0, 0.01, 0.015), top + dvec3(0.0, -0.03, 0.15), [0.016; 2], 4, STEEL);
}

fn hood(kit: &mut Kit) {
    kit.block(about(HALF), [1.55, 1.6], [-HALF, 0.15], STEEL);
    kit.taper((about(HALF), 1.6, [-HALF, 0.15]), (about(0.12), 1.78, [-HALF, -0.08]), STEEL);
    kit.block(about(0.12), [1.78, 2.15], [-HALF, -0.08], STEEL);
}

fn washing_machine(kit: &mut Kit) {
    kit.block(about(0.295), [0.0, 0.85], [-HALF, 0.28], WHITE);
    kit.disc(dvec3(0.0, 0.42, 0.282), DVec3::Z, 0.17, BLACK);
    kit.hinged(dvec3(-0.21, 0.0, 0.285), DVec3::Y, -120.0, |kit| {
        kit.wheel(dvec3(0.0, 0.42, 0.284), dvec3(0.0, 0.42, 0.295), 0.21, STEEL);
        kit.disc(dvec3(0.0, 0.42, 0.298), DVec3::Z, 0.16, metal(0x26323e));
    });
    kit.surface("laundry", about(0.29), 0.85, about(0.27));
    kit.panel([0.0, 0.25], [0.73, 0.8], 0.285, DARK);
    kit.collider(about(HALF), [0.0, 0.85], about(HALF));
}

fn kettle(kit: &mut Kit) {
    let red = paint(0xc0453a);
    kit.lathe((0.0, 0.0), &[(0.085, 0.0), (0.06, 0.18), (0.0, 0.21)], 6, red);
    kit.rod(dvec3(0.05, 0.1, 0.0), dvec3(0.13, 0.18, 0.0), [0.025, 0.012], 4, red);
    kit.block([-0.12, -0.06], [0.05, 0.18], about(0.01), BLACK);
}

fn microwave(kit: &mut Kit) {
    kit.block(about(0.23), [0.0, 0.27], about(0.17), WHITE);
    kit.panel([-0.2, 0.1], [0.04, 0.23], 0.174, BLACK);
    kit.panel([0.13, 0.2], [0.17, 0.22], 0.174, glow(0x58c890));
}
