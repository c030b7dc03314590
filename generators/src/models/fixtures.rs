//! What is fixed to the walls of rooms, and what lies flat on their floors.

use std::sync::LazyLock;

use burgage_core::Model;
use glam::{DVec3, dvec3};

use super::{
    catalogue::catalogue,
    kit::{Kit, Span, about},
    palette::*,
    parts::*,
};

catalogue! {
    "radiator" 18.0 => |kit| {
        kit.block(about(0.5), [0.14, 0.66], about(0.03), WHITE);
        for i in 0..10 {
            kit.panel(inset(part(about(0.48), i, 10), 0.034), [0.18, 0.62], 0.033, paint(0xc8c6c0));
        }
        kit.pair([0.44, 0.46], [0.0, 0.14], about(0.01), STEEL);
    };
    "curtains" 2.0 => |kit| {
        kit.block(about(0.5), [0.985, 1.0], about(0.012), kit.choose(&[IRON, BRASS, OAK]));
        for (side, fold) in [-1.0, 1.0].into_iter().flat_map(|side| (0..6).map(move |i| (side, i))) {
            let (x, z) = (part([0.31, 0.49], fold, 6), if fold % 2 == 0 { 0.03 } else { -0.03 });
            let corners = [(x[0], 0.0, z), (x[1], 0.0, -z), (x[1], 0.985, -z), (x[0], 0.985, z)];
            kit.sheet(&corners.map(|(x, y, z)| dvec3(side * x, y, z)), kit.choose(&DRAPES));
        }
    };
    "blind" 1.5 => |kit| {
        kit.block(about(0.44), [0.96, 1.0], about(0.025), WHITE);
        kit.block(about(0.43), [0.76, 0.96], about(0.003), kit.choose(&[LINEN, cloth(0xc8ccd0)]));
        // It is stretched over its window as curtains are, so it hangs as far.
        kit.bar([0.42, 0.0, 0.0], [0.42, 0.76, 0.0], 0.002, WHITE);
    };
    "light-switch" 0.1 => |kit| plate(kit, 0.042, 1.1);
    "socket" 0.1 => |kit| plate(kit, 0.075, 0.3);
    "fire-extinguisher" 9.0 => |kit| {
        bottle(kit, (0.0, 0.0), 0.075, [0.6, 1.15], paint(0xc82820));
        kit.block(about(0.05), [1.15, 1.19], about(0.012), BLACK);
    };
    "exit-sign" 0.8 => |kit| {
        screen(kit, about(0.17), [1.9, 2.05], about(0.02), 0x28a858);
        kit.panel([-0.1, 0.06], [1.965, 1.985], 0.026, glow(0xffffff));
        kit.polygon(&[(0.04, 1.935), (0.12, 1.975), (0.04, 2.015)].map(|(x, y)| dvec3(x, y, 0.027)), glow(0xffffff));
    };
    "wall-shelf" 3.0 => |kit| {
        kit.block(about(0.4), [1.42, 1.45], about(0.11), kit.choose(&TIMBERS));
        kit.pair([0.28, 0.3], [1.3, 1.42], [-0.11, 0.03], IRON);
        kit.surface("shelf", about(0.4), 1.45, about(0.11));
    };
    "kitchen-shelf" ("wall-shelf") 3.0 => |kit| {
        kit.block(about(0.4), [1.47, 1.5], about(0.11), kit.choose(&TIMBERS));
        kit.pair([0.28, 0.3], [1.35, 1.47], [-0.11, 0.03], IRON);
        kit.surface("larder", about(0.4), 1.5, about(0.11));
    };
    "bathroom-shelf" ("wall-shelf") 2.0 => |kit| {
        kit.block(about(0.25), [1.28, 1.3], about(0.08), MIRROR);
        kit.surface("toiletries", about(0.25), 1.3, about(0.08));
    };
    "coat-hooks" 4.0 => |kit| {
        kit.block(about(0.35), [1.62, 1.7], [-0.05, -0.03], kit.choose(&TIMBERS));
        for (i, x) in [(1, -0.17), (5, 0.16)] {
            let cover = cloth(kit.bright(i).colour());
            kit.taper(([x - 0.15, x + 0.15], 0.85, about(0.05)), ([x - 0.08, x + 0.08], 1.64, about(0.03)), cover);
        }
    };
    "notice-board" 3.0 => |kit| {
        framed(kit, 0.5, [1.2, 1.9], [STEEL, CARDBOARD]);
        for (i, (x, y)) in [(-0.4, 1.52), (-0.12, 1.28), (0.16, 1.5), (-0.38, 1.26)].into_iter().enumerate() {
            kit.panel([x, x + 0.21], [y, y + if i < 3 { 0.3 } else { 0.15 }], 0.021, if i == 2 { kit.bright(2) } else { WHITE });
        }
    };
    "poster" ("picture") 0.8 => |kit| {
        framed(kit, 0.28, [1.2, 2.0], [BLACK, kit.bright(0)]);
        kit.disc(dvec3(0.03, 1.7, 0.021), DVec3::Z, 0.17, kit.bright(2));
        kit.panel(about(0.19), [1.3, 1.38], 0.021, kit.bright(4));
    };
    "portrait" ("picture") 2.0 => |kit| {
        framed(kit, 0.25, [1.3, 1.95], [BRASS, paint(kit.choose(&[0x3a3428, 0x34424f, 0x5a3c34]))]);
        kit.polygon(&[(-0.18, 1.335), (0.18, 1.335), (0.11, 1.6), (-0.11, 1.6)].map(|(x, y)| dvec3(x, y, 0.021)), kit.bright(1));
        kit.disc(dvec3(0.0, 1.7, 0.023), DVec3::Z, 0.095, paint(0xd8a888));
    };
    "abstract" ("picture") 2.5 => |kit| abstraction(kit, 0.45, [1.3, 1.9]);
    "large-painting" ("picture") 15.0 => |kit| abstraction(kit, 0.9, [0.95, 2.2]);
    "wall-television" ("television") 12.0 => |kit| screen(kit, about(0.55), [1.25, 1.88], about(0.025), 0x30465c);
    "long-mirror" ("mirror") 8.0 => |kit| framed(kit, 0.26, [0.4, 1.9], [kit.choose(&TIMBERS), MIRROR]);
    "dartboard" 5.0 => |kit| {
        kit.wheel(dvec3(0.0, 1.73, -0.02), dvec3(0.0, 1.73, 0.015), 0.23, BLACK);
        for (z, radius, colour) in [(0.018, 0.17, 0x3c8a4c), (0.02, 0.155, 0xe8dcb8), (0.022, 0.1, 0xc03028), (0.024, 0.085, 0x202020)] {
            kit.disc(dvec3(0.0, 1.73, z), DVec3::Z, radius, paint(colour));
        }
    };
    "crucifix" 4.0 => |kit| {
        kit.block(about(0.035), [1.3, 2.2], about(0.02), WALNUT);
        kit.block(about(0.27), [1.88, 1.95], about(0.022), WALNUT);
    };
    "first-aid-box" 2.0 => |kit| {
        cabinet(kit, [about(0.16), [1.35, 1.7], about(0.05)], Fronts::Doors(1, 1), [WHITE, paint(0x2c9a58)]);
    };
    "toilet-roll-holder" 0.3 => |kit| kit.wheel(dvec3(-0.05, 0.9, 0.0), dvec3(0.05, 0.9, 0.0), 0.055, WHITE);
    "hand-dryer" 4.0 => |kit| kit.cushion(about(0.14), [1.15, 1.42], about(0.08), STEEL);
    "rug" 6.0 => |kit| mat(kit, 0.95, 0.55);
    "runner" ("rug") 3.0 => |kit| mat(kit, 0.8, 0.3);
    "bath-mat" ("rug") 0.6 => |kit| kit.block(about(0.3), [0.0, 0.012], about(0.2), kit.choose(&UPHOLSTERY));
    "doormat" ("rug") 1.5 => |kit| kit.block(about(0.35), [0.0, 0.014], about(0.22), cloth(0x8a6c44));
    "round-rug" ("rug") 4.0 => |kit| {
        kit.disc(DVec3::Y * 0.008, DVec3::Y, 0.55, kit.choose(&DRAPES));
        kit.disc(DVec3::Y * 0.014, DVec3::Y, 0.36, kit.choose(&ACCENTS));
    };
}

fn plate(kit: &mut Kit, half: f64, y: f64) {
    kit.block(about(half), [y - 0.042, y + 0.042], about(0.005), WHITE);
    kit.panel(about(half - 0.022), [y - 0.02, y + 0.02], 0.007, GREY);
}

fn mat(kit: &mut Kit, half: f64, depth: f64) {
    kit.lid(about(half), 0.008, about(depth), kit.choose(&ACCENTS));
    let stripes = kit.choose(&[1, 5, 1, 3]);
    for i in 0..stripes {
        let x = inset(part(about(half - 0.06), i, stripes), 0.05);
        kit.lid(x, 0.014, about(depth - 0.1), kit.choose(&DRAPES));
    }
}

fn abstraction(kit: &mut Kit, half: f64, y: Span) {
    framed(kit, half, y, [kit.choose(&[BRASS, BLACK, OAK]), LINEN]);
    let mut rng = kit.rng(0);
    for layer in 0..5 {
        let [x, y] = [about(half), y].map(|all| {
            let first = rng.below(4) as u8;
            let [from, to] =
                [first, first + rng.below(2) as u8].map(|i| part(inset(all, 0.07), i, 5));
            [from[0], to[1]]
        });
        kit.panel(x, y, 0.02 + 0.001 * layer as f64, kit.bright(layer));
    }
}

/// The joinery of a room, which is not furniture.
#[derive(Clone, Copy)]
pub(crate) enum Joinery {
    /// It is 1 m long, and its back is on z = 0.
    Skirting,
    /// It fits one side of a doorway of [`Joinery::DOORWAY`], with its back on z = 0.
    Casing,
}

impl Joinery {
    pub const DOORWAY: [f64; 2] = [0.86, 2.08];
    pub const CASING: f64 = 0.06;
    const NAMES: [&str; 2] = ["skirting", "door-casing"];

    pub fn model(self) -> &'static Model {
        static MODELS: LazyLock<[Model; 2]> = LazyLock::new(|| {
            let skirting = Kit::make(Joinery::NAMES[0], 0, |kit| {
                kit.panel(about(0.5), [0.0, 0.09], 0.011, WHITE);
                kit.lid(about(0.5), 0.09, [0.0, 0.011], WHITE);
            });
            let casing = Kit::make(Joinery::NAMES[1], 0, |kit| {
                let (jamb, head) = (Joinery::DOORWAY[0] / 2.0, Joinery::DOORWAY[1]);
                let (outer, z) = (jamb + Joinery::CASING, [0.0, 0.016]);
                kit.post([jamb, outer], [0.0, head], z, WHITE);
                kit.post([-outer, -jamb], [0.0, head], z, WHITE);
                kit.block(about(outer), [head, head + Joinery::CASING], z, WHITE);
            });
            [skirting, casing]
        });
        &MODELS[self as usize]
    }

    pub fn is(model: &Model) -> bool {
        Self::NAMES.contains(&model.name())
    }
}
