use std::fmt::{self, Display, Write};

use glam::DVec2;

/// The sheet's units to a metre of the plan.
pub(super) const UNITS: f64 = 100.0;

/// SVG in the making. It takes points of the plan, and turns them half round so that the front of
/// the building is at the bottom.
#[derive(Default)]
pub(super) struct Sheet(pub String);

/// A point of the plan in the sheet's units.
pub(super) fn on_sheet(point: DVec2) -> DVec2 {
    DVec2::ZERO - point * UNITS
}

/// Path data through points of the plan.
pub(super) fn line(points: &[DVec2]) -> impl Display {
    fmt::from_fn(move |f| {
        points.iter().enumerate().try_for_each(|(i, &point)| {
            let DVec2 { x, y } = on_sheet(point);
            write!(f, "{}{x:.1} {y:.1}", if i == 0 { 'M' } else { 'L' })
        })
    })
}

/// Path data round rings of the plan.
pub(super) fn rings(rings: impl IntoIterator<Item: AsRef<[DVec2]>> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        rings.clone().into_iter().try_for_each(|ring| write!(f, "{}Z", line(ring.as_ref())))
    })
}

/// Text as XML must have it, without the codes that XML forbids.
pub(super) fn escaped(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|letter| match letter {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(' '),
            _ => f.write_char(letter),
        })
    })
}

impl Sheet {
    pub fn add(&mut self, element: impl Display) {
        writeln!(self.0, "{element}").expect("a string takes any text");
    }

    pub fn path(&mut self, data: impl Display, attributes: &str) {
        self.add(format_args!(r#"<path d="{data}" {attributes}/>"#));
    }

    /// A named layer, whose attributes hold for all that `draw` adds.
    pub fn layer(&mut self, name: &str, attributes: &str, draw: impl FnOnce(&mut Self)) {
        self.add(format_args!(r#"<g id="{name}" {attributes}>"#));
        draw(self);
        self.add("</g>");
    }

    /// Text of a height in metres, with its middle at a point. Upright text reads from the right.
    pub fn text(&mut self, text: &str, at: DVec2, height: f64, upright: bool, attributes: &str) {
        let (DVec2 { x, y }, size) = (on_sheet(at), height * UNITS);
        let (turn, drop, text) =
            (if upright { " rotate(-90)" } else { "" }, size * 0.35, escaped(text));
        self.add(format_args!(
            r#"<text transform="translate({x:.1} {y:.1}){turn}" y="{drop:.1}" font-size="{size:.1}" {attributes}>{text}</text>"#
        ));
    }

    /// A line with a solid head, of this many metres, at its last point.
    pub fn arrow(&mut self, points: &[DVec2], head: f64) {
        let [.., before, tip] = *points else { return };
        let back = (before - tip).normalize_or_zero() * head;
        self.path(line(points), r#"fill="none""#);
        self.path(
            rings(&[[tip, tip + back + back.perp() * 0.35, tip + back - back.perp() * 0.35]]),
            r##"fill="#222""##,
        );
    }
}
