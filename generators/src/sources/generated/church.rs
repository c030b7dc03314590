//! A church in the shape of a cross. Its west front is at the origin and its nave runs along +Z.

use burgage_core::{Frame, Material, Prop};
use glam::{DVec2, DVec3};

use crate::{
    models::model,
    plan::landmark::{Design, Landmark, PROUD, Part, Treatment},
    polygon::{Rect, raised},
    style::city::LandmarksStyle,
};

const WALL: f64 = 0.8;
const FLOOR: f64 = 0.08;
const BAY: f64 = 4.6;
/// A nave this wide has two towers.
const CATHEDRAL_WIDTH: f64 = 15.0;

/// A church that fills a length, and a breadth across its transepts. It is at most four times as
/// tall as that breadth.
pub(crate) fn church(frame: Frame, length: f64, breadth: f64, style: &LandmarksStyle) -> Landmark {
    let width = breadth * 0.68;
    let mut church =
        Church { design: Design::new(frame), style, length, breadth, width, eaves: width * 0.95 };
    church.body();
    if width >= CATHEDRAL_WIDTH {
        [-1.0, 1.0]
            .into_iter()
            .for_each(|side| church.tower(side * width * 0.4, width * 0.42, width * 2.9));
    } else {
        church.tower(0.0, width * 0.6, width * 2.5);
    }
    church.interior();
    church.windows();
    church.design.finish()
}

struct Church<'a> {
    design: Design,
    style: &'a LandmarksStyle,
    length: f64,
    breadth: f64,
    /// Of the nave.
    width: f64,
    eaves: f64,
}

/// The rectangle that reaches `half` to each side of the nave's axis, from one z to another.
fn across(half: f64, from: f64, to: f64) -> Rect {
    Rect::new(DVec2::new(-half, from), DVec2::new(half, to))
}

impl Church<'_> {
    /// Where the nave begins, behind the face of the towers, and where the apse does.
    fn nave(&self) -> [f64; 2] {
        [1.2, self.length - self.width * 0.45]
    }

    fn transept(&self) -> [f64; 2] {
        let end = self.nave()[1] - self.width * 0.3;
        [end - self.width * 0.7, end]
    }

    /// The middle of each bay between the towers and the transepts.
    fn bays(&self) -> impl Iterator<Item = f64> + use<> {
        let (from, to) = (self.width * 0.55, self.transept()[0]);
        let count = ((to - from) / BAY).floor().max(0.0);
        (0..count as usize).map(move |i| from + (i as f64 + 0.5) * (to - from) / count)
    }

    fn body(&mut self) {
        let ([west, east], [from, to]) = (self.nave(), self.transept());
        let (half, arm, eaves, stone) =
            (self.width / 2.0, self.breadth / 2.0, self.eaves, self.style.church.0);
        let middle = from.midpoint(to);
        self.wing(across(half, west, east), across(0.0, west, east), self.width * 0.62);
        self.wing(across(arm, from, to), across(arm, middle, middle), self.width * 0.48);
        let (apse, radius) = (DVec2::new(0.0, east), half * 0.9);
        self.design.shaft(apse, 8, [radius; 2], [0.0, eaves * 0.85], stone);
        self.design.shaft(
            apse,
            8,
            [radius + 0.3, 0.0],
            [eaves * 0.85, eaves * 1.35],
            self.style.church_roof.0,
        );
        for z in self.bays().skip(1).map(|middle| middle - BAY / 2.0) {
            let [foot, head] = [1.3, 0.15].map(|out| across(half + out, z - 0.35, z + 0.35));
            self.design.taper([foot, head], [0.0, eaves - 0.6], Treatment::Solid(stone));
        }
    }

    /// Walls, and a roof up to a ridge between two gables that stand a little proud of it.
    fn wing(&mut self, walls: Rect, ridge: Rect, rise: f64) {
        let (stone, eaves) = (self.style.church.0, self.eaves);
        let along = (ridge.max - ridge.min).normalize();
        let shortened = |area: Rect, by: f64, wider: f64| {
            let change = along * by - (1.0 - along) * wider;
            Rect::new(area.min + change, area.max - change)
        };
        self.design.block(walls, [0.0, eaves], stone);
        self.design.taper([walls, ridge], [eaves, eaves + rise - 0.3], Treatment::Solid(stone));
        let covering = [shortened(walls, 0.3, 0.35), shortened(ridge, 0.3, 0.0)];
        self.design.taper(
            covering,
            [eaves - 0.1, eaves + rise],
            Treatment::Solid(self.style.church_roof.0),
        );
    }

    fn tower(&mut self, x: f64, side: f64, height: f64) {
        let (centre, stone) = (DVec2::new(x, side / 2.0), self.style.church.0);
        let plan = Rect::square(centre, side / 2.0);
        self.design.block(plan, [0.0, height], stone);
        for level in [self.eaves + 0.5, height * 0.68, height - 0.3] {
            self.design.block(plan.grown(0.22), [level, level + 0.5], stone);
        }
        let spire = self.style.spire.0;
        self.design.shaft(centre, 8, [side * 0.5, 0.0], [height, height + side * 4.2], spire);
        for corner in plan.grown(-side * 0.1).corners() {
            self.design.shaft(corner, 4, [side * 0.13, 0.0], [height, height + side * 0.75], spire);
        }
        for outward in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
            let wall = centre + outward * side / 2.0;
            self.arch(
                raised(wall, height * 0.74),
                outward,
                DVec2::new(side * 0.3, height * 0.2),
                0.6,
                Treatment::Window,
            );
            self.arch(
                raised(wall, height * 0.5),
                outward,
                DVec2::new(side * 0.18, height * 0.12),
                0.6,
                Treatment::Window,
            );
        }
    }

    fn interior(&mut self) {
        let ([from, to], east) = (self.transept(), self.nave()[1]);
        let (half, west) = (self.width / 2.0 - WALL, self.width * 0.45);
        let lining = Treatment::Hollow(Material::STONE.with_colour(0xd8_cfba).indoors());
        let (nave, spring) = (across(half, west, east - WALL), self.eaves - 1.0);
        self.design.taper([nave; 2], [FLOOR, spring], lining);
        self.design.taper(
            [nave, across(0.0, west, east - WALL)],
            [spring - 0.05, spring + half],
            lining,
        );
        self.design.taper(
            [across(self.breadth / 2.0 - WALL, from + WALL, to - WALL); 2],
            [FLOOR, spring - 0.5],
            lining,
        );
        let front = if self.width >= CATHEDRAL_WIDTH { self.nave()[0] } else { 0.0 };
        let door = DVec2::new(1.2 + self.width * 0.12, 2.6 + self.width * 0.25);
        self.arch(
            DVec3::new(0.0, FLOOR, front),
            DVec2::NEG_Y,
            door,
            west + 0.5,
            Treatment::Doorway,
        );
        let rows = (0..).map(|row| west + 2.5 + 1.5 * f64::from(row)).take_while(|&z| z < from);
        for (z, side) in rows.flat_map(|z| [(z, -1.0), (z, 1.0)]) {
            let place = Frame::at(DVec3::new(side * (half / 2.0 + 0.3), FLOOR, z))
                .within(self.design.frame);
            let stretch = (half - 1.4) / model!("bench").bounds().size().x;
            self.design.props.push(
                Prop::new(model!("bench"), place)
                    .with_scale(DVec3::new(stretch, 1.0, 1.0))
                    .indoors(),
            );
        }
    }

    fn windows(&mut self) {
        let ([from, to], sill) = (self.transept(), self.eaves * 0.3);
        for outward in [DVec2::X, DVec2::NEG_X] {
            for z in self.bays() {
                let place = DVec3::new(outward.x * self.width / 2.0, sill, z);
                self.arch(
                    place,
                    outward,
                    DVec2::new(1.8, self.eaves * 0.55),
                    WALL + 0.1,
                    Treatment::Window,
                );
            }
            let place = DVec3::new(outward.x * self.breadth / 2.0, sill, from.midpoint(to));
            self.arch(
                place,
                outward,
                DVec2::new(self.width * 0.3, self.eaves * 0.6),
                WALL + 0.1,
                Treatment::Window,
            );
        }
        if self.width >= CATHEDRAL_WIDTH {
            let place = DVec3::new(0.0, self.eaves * 0.6, self.nave()[0]);
            self.arch(
                place,
                DVec2::NEG_Y,
                DVec2::new(self.width * 0.24, self.eaves * 0.6),
                0.6,
                Treatment::Window,
            );
        }
    }

    /// A pointed arch of some width and height, above the middle of its sill.
    fn arch(&mut self, sill: DVec3, outward: DVec2, size: DVec2, depth: f64, treatment: Treatment) {
        let spring = size.y - size.x * 0.85;
        let shoulder = spring + size.x * 0.5;
        let profile = [
            (-0.5, 0.0),
            (0.5, 0.0),
            (0.5, spring),
            (0.34, shoulder),
            (0.0, size.y),
            (-0.34, shoulder),
            (-0.5, spring),
        ];
        let ring = |out: f64| {
            profile
                .map(|(aside, y)| sill + raised(outward.rotate(DVec2::new(out, aside * size.x)), y))
                .into()
        };
        self.design.parts.push(Part { rings: [ring(PROUD), ring(-depth)], treatment });
    }
}
