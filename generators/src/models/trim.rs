//! Ornament for the outsides of buildings.
//!
//! The wall is the plane z = 0 and outdoors is +Z. What is white takes the prop's tint. Thousands
//! of these are in view at once, so they have no faces against the wall.

use std::sync::OnceLock;

use burgage_core::{Finish, Material, Model};
use glam::{DVec3, dvec3};

use super::{
    kit::{Kit, Span, about},
    palette::*,
};

const TINT: Material = paint(0xffffff);
const SHADED_TINT: Material = paint(0xc8c8c8);
const FAR_PANE: Material = Material::new(Finish::WINDOW, 0x39434d);

macro_rules! trims {
    ($($(#[$doc:meta])* $trim:ident $name:literal $draw:expr,)*) => {
        /// A piece of ornament.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Trim {
            $($(#[$doc])* $trim,)*
        }

        impl Trim {
            pub(crate) fn model(self) -> &'static Model {
                match self {
                    $(Self::$trim => {
                        static MODEL: OnceLock<Model> = OnceLock::new();
                        MODEL.get_or_init(|| Kit::make($name, 0, $draw))
                    })*
                }
            }
        }
    };
}

trims! {
    /// A unit cube, centred along x, for mouldings, pilasters and pipes.
    Band "moulding" |kit| ledge(kit, about(0.5), [0.0, 1.0], 1.0, TINT),
    /// The corner stones of one storey: a unit square, with the corner on its left or right.
    QuoinsLeft "quoins" |kit| quoins(kit, [-0.5, 0.1]),
    QuoinsRight "quoins" |kit| quoins(kit, [-0.1, 0.5]),
    /// A unit square of timber framing, with a brace that rises to the left or the right, or none.
    BraceLeft "timber-frame" |kit| timber_panel(kit, Some(-1.0)),
    BraceRight "timber-frame" |kit| timber_panel(kit, Some(1.0)),
    Studs "timber-frame" |kit| timber_panel(kit, None),
    /// A unit square with a saltire, for under a window.
    Saltire "timber-frame" saltire,
    /// This and the next six fit round an opening of [`Trim::OPENING`], from its sill.
    Sill "sill" sill,
    Lintel "lintel" lintel,
    Architrave "architrave" architrave,
    Hood "architrave" |kit| hooded(kit, false),
    Pediment "pediment" |kit| hooded(kit, true),
    Shutters "shutters" shutters,
    FlowerBox "flower-box" flower_box,
    /// Balconies are 2 m wide and 1 m deep, with their floor at y = 0.
    IronBalcony "balcony" iron_balcony,
    GlassBalcony "balcony" glass_balcony,
    SolidBalcony "balcony" solid_balcony,
    /// It is 1 m wide and deep, and hangs from y = 0.
    Awning "awning" awning,
    /// So is this, which is a strip of tiles.
    PentRoof "pent-roof" |kit| {
        let section = [(0.0, -0.42), (1.0, -0.48), (1.0, -0.4), (0.0, 0.0)];
        kit.extrude(about(0.5), &section, Material::new(Finish::TILE, 0xffffff));
    },
    /// This and the next two fit a door of [`Trim::DOOR`], from its threshold.
    Canopy "canopy" canopy,
    Portico "portico" portico,
    Porch "porch" porch,
    /// Dormers face out from z = 0, and reach 1 m back.
    Dormer "dormer" dormer,
    DormerRoof "dormer" dormer_roof,
    AtticWindow "attic-window" |kit| blind_window(kit, 0.0),
    ChimneyPots "chimney-pots" chimney_pots,
    AirHandler "air-handler" air_handler,
    WaterTank "water-tank" water_tank,
    SolarPanels "solar-panels" solar_panels,
    Skylight "skylight" skylight,
}

impl Trim {
    /// The width and height of the window that surrounds are made for.
    pub(crate) const OPENING: [f64; 2] = [1.2, 1.6];
    /// The width and height of the door that porches are made for.
    pub(crate) const DOOR: [f64; 2] = [1.1, 2.2];
    /// A dormer's width, and the height of its ridge.
    pub(crate) const DORMER: [f64; 2] = [1.4, 1.6];
}

const JAMB: f64 = Trim::OPENING[0] / 2.0;
const HEAD: f64 = Trim::OPENING[1];

/// A box against the wall.
fn ledge(kit: &mut Kit, x: Span, y: Span, depth: f64, material: Material) {
    kit.panel(x, y, depth, material);
    kit.lid(x, y[1], [0.0, depth], material);
    kit.lid([x[1], x[0]], y[0], [0.0, depth], material);
    kit.flank(x[1], y, [0.0, depth], material);
    kit.flank(x[0], y, [depth, 0.0], material);
}

fn flat(kit: &mut Kit, corners: &[(f64, f64)], z: f64, material: Material) {
    kit.polygon(&Vec::from_iter(corners.iter().map(|&(x, y)| dvec3(x, y, z))), material);
}

fn quoins(kit: &mut Kit, short: Span) {
    for course in 0..8 {
        let (y, x) = (f64::from(course) / 8.0, if course % 2 == 0 { about(0.5) } else { short });
        kit.panel(x, [y + 0.004, y + 0.121], 0.015, TINT);
    }
}

fn timber_panel(kit: &mut Kit, lean: Option<f64>) {
    for x in [[-0.5, -0.38], [0.38, 0.5]] {
        kit.panel(x, [0.0, 1.0], 0.024, TINT);
    }
    kit.panel(about(0.38), [0.4, 0.45], 0.024, TINT);
    if let Some(lean) = lean {
        let x = 0.36 * lean;
        flat(
            kit,
            &[(-x - 0.07, 0.0), (-x + 0.07, 0.0), (x + 0.07, 1.0), (x - 0.07, 1.0)],
            0.018,
            TINT,
        );
    }
}

fn saltire(kit: &mut Kit) {
    flat(kit, &[(-0.5, 0.0), (-0.34, 0.0), (0.5, 1.0), (0.34, 1.0)], 0.018, TINT);
    flat(kit, &[(0.34, 0.0), (0.5, 0.0), (-0.34, 1.0), (-0.5, 1.0)], 0.024, TINT);
}

fn sill(kit: &mut Kit) {
    ledge(kit, about(JAMB + 0.08), [-0.08, 0.0], 0.09, TINT);
}

fn lintel(kit: &mut Kit) {
    sill(kit);
    let (low, high) = (JAMB + 0.05, JAMB + 0.14);
    flat(kit, &[(-low, HEAD), (low, HEAD), (high, HEAD + 0.22), (-high, HEAD + 0.22)], 0.015, TINT);
}

fn architrave(kit: &mut Kit) {
    const OUTER: f64 = JAMB + 0.13;
    ledge(kit, about(OUTER + 0.03), [-0.09, 0.0], 0.1, TINT);
    for x in [[-OUTER, -JAMB], [JAMB, OUTER]] {
        kit.panel(x, [0.0, HEAD], 0.015, TINT);
    }
    kit.panel(about(OUTER), [HEAD, HEAD + 0.13], 0.015, TINT);
}

fn hooded(kit: &mut Kit, has_pediment: bool) {
    architrave(kit);
    ledge(kit, about(JAMB + 0.22), [HEAD + 0.13, HEAD + 0.2], 0.14, TINT);
    if has_pediment {
        gablet(kit, JAMB + 0.22, [HEAD + 0.2, HEAD + 0.42], [0.0, 0.11], TINT, TINT);
    }
}

/// A little gable end and its two slopes.
fn gablet(kit: &mut Kit, half: f64, y: Span, z: Span, front: Material, slopes: Material) {
    flat(kit, &[(-half, y[0]), (half, y[0]), (0.0, y[1])], z[1], front);
    for (side, [near, far]) in [(half, [z[1], z[0]]), (-half, z)] {
        let corners = [(side, y[0], near), (side, y[0], far), (0.0, y[1], far), (0.0, y[1], near)];
        kit.polygon(&corners.map(DVec3::from), slopes);
    }
}

fn shutters(kit: &mut Kit) {
    for x in [[-JAMB - 0.56, -JAMB - 0.03], [JAMB + 0.03, JAMB + 0.56]] {
        kit.panel(x, [0.01, HEAD], 0.045, TINT);
        kit.flank(x[1], [0.01, HEAD], [0.0, 0.045], SHADED_TINT);
        kit.flank(x[0], [0.01, HEAD], [0.045, 0.0], SHADED_TINT);
        for y in [[0.1, 0.66], [0.76, HEAD - 0.09]] {
            kit.panel([x[0] + 0.08, x[1] - 0.08], y, 0.052, SHADED_TINT);
        }
    }
}

fn flower_box(kit: &mut Kit) {
    ledge(kit, about(JAMB - 0.06), [-0.2, -0.02], 0.24, WALNUT);
    let bed = (about(JAMB - 0.04), -0.02, [0.02, 0.27]);
    kit.taper(bed, (about(JAMB - 0.12), 0.1, [0.08, 0.2]), leaves(0x4f803c));
    for x in [-0.38, -0.12, 0.14, 0.39] {
        kit.lathe((x, 0.19), &[(0.12, 0.03), (0.0, 0.17)], 3, paint(0xd8404c));
    }
}

/// The three free sides of a balcony, anticlockwise from outside, just within its edge.
const BALCONY_SIDES: [[(f64, f64); 2]; 3] =
    [[(-0.97, 0.0), (-0.97, 0.97)], [(-0.97, 0.97), (0.97, 0.97)], [(0.97, 0.97), (0.97, 0.0)]];

/// A strip of a balcony's side, between two shares of its length.
fn balcony_strip(kit: &mut Kit, side: [(f64, f64); 2], shares: Span, y: Span, material: Material) {
    let [from, to] = side.map(|(x, z)| dvec3(x, 0.0, z));
    let corners =
        [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(i, j)| from.lerp(to, shares[i]).with_y(y[j]));
    kit.sheet(&corners, material);
}

/// A balcony's floor and sides, for those who go out on it.
fn balcony_colliders(kit: &mut Kit) {
    kit.collider(about(1.0), [-0.14, 0.0], [0.0, 1.0]);
    kit.collider(about(1.0), [0.0, 1.0], [0.96, 1.0]);
    [-1.0, 0.96].into_iter().for_each(|x| kit.collider([x, x + 0.04], [0.0, 1.0], [0.0, 1.0]));
}

fn iron_balcony(kit: &mut Kit) {
    balcony_colliders(kit);
    ledge(kit, about(1.0), [-0.14, 0.0], 1.0, TINT);
    for (side, bars) in BALCONY_SIDES.into_iter().zip([2, 10, 2]) {
        balcony_strip(kit, side, [0.0, 1.0], [0.95, 1.0], IRON);
        for start in (0..=bars).map(|bar| f64::from(bar) / f64::from(bars)) {
            let width = if bars > 2 { 0.016 } else { 0.04 };
            let start = start * (1.0 - width);
            balcony_strip(kit, side, [start, start + width], [0.0, 0.95], IRON);
        }
    }
}

fn glass_balcony(kit: &mut Kit) {
    balcony_colliders(kit);
    ledge(kit, about(1.0), [-0.18, 0.0], 1.0, TINT);
    for side in BALCONY_SIDES {
        balcony_strip(kit, side, [0.0, 1.0], [0.0, 0.97], CLEAR_GLASS);
        balcony_strip(kit, side, [0.0, 1.0], [0.97, 1.03], STEEL);
    }
}

fn solid_balcony(kit: &mut Kit) {
    balcony_colliders(kit);
    ledge(kit, about(0.94), [-0.18, 0.0], 0.92, SHADED_TINT);
    kit.pair([0.94, 1.0], [-0.18, 0.95], [0.0, 0.92], TINT);
    kit.block(about(1.0), [-0.18, 0.95], [0.92, 1.0], TINT);
}

fn awning(kit: &mut Kit) {
    const STRIPES: u8 = 7;
    for stripe in 0..STRIPES {
        let x = [stripe, stripe + 1].map(|i| f64::from(i) / f64::from(STRIPES) - 0.5);
        let canvas = cloth(if stripe % 2 == 0 { 0xb4b4b4 } else { 0xffffff });
        for [top, hem] in [[(0.0, 0.0), (-0.4, 1.0)], [(-0.4, 1.0), (-0.55, 1.0)]] {
            let corners = [(0, hem), (1, hem), (1, top), (0, top)];
            kit.sheet(&corners.map(|(i, (y, z))| dvec3(x[i], y, z)), canvas);
        }
    }
}

const DOOR_JAMB: f64 = Trim::DOOR[0] / 2.0;
const DOOR_HEAD: f64 = Trim::DOOR[1];

fn door_case(kit: &mut Kit, width: f64, depth: f64) {
    for x in [[-DOOR_JAMB - width, -DOOR_JAMB], [DOOR_JAMB, DOOR_JAMB + width]] {
        ledge(kit, x, [-0.12, DOOR_HEAD], depth, TINT);
    }
    ledge(kit, about(DOOR_JAMB + width), [DOOR_HEAD, DOOR_HEAD + width], depth, TINT);
}

fn canopy(kit: &mut Kit) {
    door_case(kit, 0.08, 0.04);
    ledge(kit, about(DOOR_JAMB + 0.4), [DOOR_HEAD + 0.14, DOOR_HEAD + 0.26], 1.0, TINT);
    kit.lid([0.2, -0.2], DOOR_HEAD + 0.13, [0.4, 0.6], LAMP);
}

fn portico(kit: &mut Kit) {
    door_case(kit, 0.2, 0.1);
    let (half, y) = (DOOR_JAMB + 0.32, DOOR_HEAD + 0.2);
    ledge(kit, about(half), [y, y + 0.08], 0.26, TINT);
    gablet(kit, half, [y + 0.08, y + 0.42], [0.0, 0.22], TINT, TINT);
    ledge(kit, about(0.1), [DOOR_HEAD + 0.04, DOOR_HEAD + 0.16], 0.16, LAMP);
}

fn porch(kit: &mut Kit) {
    door_case(kit, 0.1, 0.04);
    let (half, y) = (DOOR_JAMB + 0.45, DOOR_HEAD + 0.1);
    for x in [[-half + 0.05, -half + 0.16], [half - 0.16, half - 0.05]] {
        kit.post(x, [-0.3, y], [1.0, 1.11], TINT);
        kit.collider(x, [0.0, y], [1.0, 1.11]);
    }
    ledge(kit, about(half), [y, y + 0.1], 1.18, TINT);
    gablet(kit, half, [y + 0.1, y + 0.6], [0.0, 1.18], TINT, Material::SLATE);
    kit.lid([0.1, -0.1], y - 0.01, [0.5, 0.7], LAMP);
}

/// A window with nothing behind it, 0.8 m wide and 0.9 m high.
fn blind_window(kit: &mut Kit, y: f64) {
    kit.panel(about(0.48), [y - 0.08, y + 0.98], 0.03, TINT);
    for x in [[-0.4, -0.025], [0.025, 0.4]] {
        kit.panel(x, [y, y + 0.9], 0.045, FAR_PANE);
    }
}

fn dormer(kit: &mut Kit) {
    kit.post(about(0.58), [-0.1, 1.2], [-1.0, 0.0], TINT);
    flat(kit, &[(-0.58, 1.2), (0.58, 1.2), (0.0, 1.55)], 0.0, TINT);
    kit.panel([-0.4, -0.025], [0.2, 1.08], 0.008, FAR_PANE);
    kit.panel([0.025, 0.4], [0.2, 1.08], 0.008, FAR_PANE);
}

fn dormer_roof(kit: &mut Kit) {
    let [half, ridge] = [Trim::DORMER[0] / 2.0, Trim::DORMER[1]];
    for side in [half, -half] {
        let corners =
            [(side, 1.16, 0.07), (side, 1.16, -1.0), (0.0, ridge, -1.0), (0.0, ridge, 0.07)];
        kit.sheet(&corners.map(DVec3::from), TINT);
    }
}

fn chimney_pots(kit: &mut Kit) {
    kit.block(about(0.5), [-0.001, 0.09], about(0.33), paint(0x9a948a));
    for x in [-0.22, 0.22] {
        kit.lathe((x, 0.0), &[(0.13, 0.09), (0.1, 0.45)], 5, paint(0xb8684a));
        kit.lathe((x, 0.0), &[(0.1, 0.45), (0.0, 0.4)], 5, BLACK);
    }
}

fn air_handler(kit: &mut Kit) {
    kit.block(about(1.1), [0.0, 1.2], about(0.6), paint(0xc4c8cc));
    for x in [-0.52, 0.52] {
        kit.disc(dvec3(x, 1.22, 0.0), DVec3::Y, 0.44, DARK);
    }
    kit.panel(about(0.95), [0.25, 0.95], 0.62, GREY);
    kit.solid();
}

fn water_tank(kit: &mut Kit) {
    kit.legs(about(0.65), 0.5, about(0.65), 0.1, IRON);
    kit.lathe((0.0, 0.0), &[(0.0, 0.5), (1.0, 0.5), (1.0, 1.7)], 8, WALNUT);
    kit.lathe((0.0, 0.0), &[(0.0, 1.7), (1.08, 1.7), (0.0, 2.1)], 8, DARK);
    kit.solid();
}

fn solar_panels(kit: &mut Kit) {
    for z in [-1.1, 0.2] {
        kit.extrude(about(1.2), &[(z, 0.0), (z + 0.95, 0.0), (z, 0.55)], metal(0x24385c));
    }
    kit.solid();
}

fn skylight(kit: &mut Kit) {
    kit.post(about(1.0), [0.0, 0.3], about(0.7), WHITE);
    kit.taper((about(1.0), 0.3, about(0.7)), (about(0.5), 0.7, about(0.02)), FAR_PANE);
    kit.solid();
}
