//! Cupboards and shelves.

use super::{
    catalogue::catalogue,
    kit::{Kit, about},
    palette::*,
    parts::*,
};

catalogue! {
    "wardrobe" 70.0 => |kit| chest(kit, [0.6, 2.0, 0.29], Fronts::Doors(2, 1), "");
    "chest-of-drawers" 35.0 => |kit| chest(kit, [0.45, 0.87, 0.22], Fronts::Drawers(1, 3), "dresser");
    "sideboard" 45.0 => |kit| chest(kit, [0.7, 0.78, 0.2], Fronts::Doors(4, 1), "sideboard");
    "bookcase" 32.0 => |kit| shelves(kit, [0.45, 1.85, 0.16], 5, "books");
    "shelving" 18.0 => |kit| {
        kit.legs(about(0.5), 1.8, about(0.22), 0.03, STEEL);
        for y in [0.15, 0.7, 1.25, 1.8] {
            kit.block(about(0.495), [y - 0.03, y], about(0.215), GREY);
            kit.shelf(if y < 1.5 { "store" } else { "" }, about(0.47), [y, y + 0.5], about(0.21));
        }
        kit.solid();
    };
    "filing-cabinet" 45.0 => |kit| {
        cabinet(kit, [about(0.24), [0.0, 1.2], about(0.27)], Fronts::Drawers(1, 4), [GREY, paint(0xb4b8bc)]);
        kit.surface("files", about(0.24), 1.2, about(0.25));
        kit.solid();
    };
    "lockers" 60.0 => |kit| {
        cabinet(kit, [about(0.6), [0.0, 1.75], about(0.21)], Fronts::Doors(4, 2), [GREY, paint(0x4a7ca4)]);
        kit.solid();
    };
    "letterboxes" 15.0 => |kit| cabinet(kit, [about(0.5), [1.0, 1.6], about(0.05)], Fronts::Doors(3, 3), [STEEL, BRASS]);
    "boxes" 20.0 => boxes;
    "narrow-wardrobe" ("wardrobe") 40.0 => |kit| chest(kit, [0.32, 1.95, 0.28], Fronts::Doors(1, 1), "");
    "wide-wardrobe" ("wardrobe") 110.0 => |kit| chest(kit, [0.9, 2.05, 0.29], Fronts::Doors(4, 1), "");
    "tallboy" ("chest-of-drawers") 38.0 => |kit| chest(kit, [0.3, 1.2, 0.21], Fronts::Drawers(1, 5), "dresser");
    "low-bookcase" ("bookcase") 16.0 => |kit| shelves(kit, [0.42, 0.85, 0.15], 2, "books");
    "library-shelves" ("bookcase") 160.0 => library_shelves;
    "shoe-rack" 7.0 => |kit| shelves(kit, [0.38, 0.55, 0.16], 2, "shoes");
    "larder-shelves" ("shelving") 20.0 => |kit| shelves(kit, [0.4, 1.7, 0.15], 4, "larder");
    "dresser" 70.0 => |kit| {
        chest(kit, [0.6, 0.85, 0.22], Fronts::Doors(2, 1), "");
        kit.placed(burgage_core::Frame::at(glam::dvec3(0.0, 0.85, -0.09)), |kit| shelves(kit, [0.58, 1.1, 0.13], 3, "crockery"));
    };
    "wine-rack" 45.0 => |kit| {
        shelves(kit, [0.4, 1.2, 0.17], 5, "");
        for (column, row) in (0..4).flat_map(|column| (0..5).map(move |row| (column, row))) {
            let (x, y) = (middle(part(about(0.36), column, 4)), part([0.08, 1.2], row, 5)[0] + 0.05);
            kit.bar([x, y, -0.14], [x, y, 0.15], 0.045, metal(0x2c4a2c));
        }
    };
    "safe" 600.0 => |kit| {
        cabinet(kit, [about(0.4), [0.0, 1.3], about(0.33)], Fronts::Doors(1, 1), [IRON, metal(0x4a5a50)]);
        kit.solid();
    };
    "suitcase" 12.0 => |kit| {
        kit.cushion(about(0.22), [0.0, 0.66], about(0.13), kit.bright(7));
        kit.block(about(0.08), [0.66, 0.69], about(0.012), BLACK);
        kit.solid();
    };
    "ironing-board" 5.0 => |kit| {
        kit.cushion(about(0.6), [0.85, 0.88], about(0.18), kit.choose(&DRAPES));
        for (x, z) in [(-0.45, -0.14), (0.45, 0.14)] {
            kit.bar([x, 0.0, z], [-x * 0.7, 0.85, z / 3.0], 0.014, STEEL);
        }
        kit.extrude([0.38, 0.49], &[(-0.11, 0.88), (0.12, 0.88), (-0.09, 1.0)], STEEL);
        kit.collider(about(0.6), [0.0, 0.88], about(0.18));
    };
    "vacuum-cleaner" 6.0 => |kit| {
        kit.cushion(about(0.15), [0.0, 0.1], about(0.13), DARK);
        bottle(kit, (0.0, -0.04), 0.085, [0.1, 0.75], kit.bright(0));
        kit.bar([0.0, 0.7, -0.04], [0.0, 1.1, -0.09], 0.015, DARK);
        kit.solid();
    };
}

/// It is too full for its books to be things of their own.
fn library_shelves(kit: &mut Kit) {
    shelves(kit, [0.45, 1.85, 0.16], 5, "");
    let mut rng = kit.rng(0);
    for y in (0..5).map(|shelf| part([0.08, 1.85], shelf, 5)[0]) {
        let mut left = -0.42;
        while left < 0.36 {
            let x = [left, (left + rng.range(0.04, 0.1)).min(0.42)];
            let (top, colour) = (y + rng.range(0.2, 0.27), kit.bright(rng.below(8)));
            kit.panel(x, [y, top], 0.12, colour);
            kit.lid(x, top, [-0.14, 0.12], colour);
            left = x[1];
        }
    }
}

fn boxes(kit: &mut Kit) {
    kit.block([-0.4, 0.1], [0.0, 0.45], about(0.25), CARDBOARD);
    kit.block([0.12, 0.42], [0.0, 0.5], [-0.22, 0.18], paint(0xb08a5c));
    kit.block([-0.33, 0.04], [0.45, 0.75], [-0.2, 0.15], paint(0xcaa878));
    kit.panel([-0.18, -0.12], [0.25, 0.45], 0.254, paint(0xe0d0b0));
    kit.solid();
}
