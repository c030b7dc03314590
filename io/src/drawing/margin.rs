//! What surrounds a plan: dimensions, title, scale bar and north arrow.

use glam::DVec2;

use super::sheet::{Sheet, line, rings};

/// The sheet's edges, and the plan's within them, as the least and greatest points of the plan.
pub(super) struct Margins {
    pub plan: (DVec2, DVec2),
    pub paper: (DVec2, DVec2),
    /// The metres of the plan to a millimetre of paper.
    pub millimetre: f64,
}

impl Margins {
    pub fn round((min, max): (DVec2, DVec2)) -> Self {
        const LEAST_WIDTH: f64 = 150.0;
        let scale = if (max - min).max_element() < 14.0 { 50.0 } else { 100.0 };
        let millimetre = scale / 1e3;
        let side = ((LEAST_WIDTH * millimetre - (max.x - min.x)) / 2.0).max(20.0 * millimetre);
        let paper =
            (min - DVec2::new(side, 44.0 * millimetre), max + DVec2::new(side, 20.0 * millimetre));
        Self { plan: (min, max), paper, millimetre }
    }

    pub fn draw(&self, sheet: &mut Sheet, title: &str, subtitle: &str, north: DVec2) {
        let (mm, (min, max)) = (self.millimetre, self.plan);
        let (left, right) = (self.paper.1.x - 8.0 * mm, self.paper.0.x + 8.0 * mm);
        let row = |x: f64, from_bottom: f64| DVec2::new(x, self.paper.0.y + from_bottom * mm);
        self.dimension(sheet, [max.with_x(min.x), max], DVec2::Y);
        self.dimension(sheet, [max.with_y(min.y), max], DVec2::X);
        sheet.path(line(&[row(left, 24.0), row(right, 24.0)]), "");
        sheet.text(
            title,
            row(left, 18.0),
            4.2 * mm,
            false,
            r#"stroke="none" text-anchor="start" font-weight="bold""#,
        );
        sheet.text(
            subtitle,
            row(left, 11.5),
            2.6 * mm,
            false,
            r#"stroke="none" text-anchor="start""#,
        );
        self.scale_bar(sheet, row(right + 68.0 * mm, 11.5));

        let rose = row(right + 5.0 * mm, 14.0);
        sheet.arrow(&[rose - north * 4.5 * mm, rose + north * 4.5 * mm], 3.5 * mm);
        sheet.text("N", rose + north * 7.0 * mm, 2.8 * mm, false, r#"stroke="none""#);
    }

    fn dimension(&self, sheet: &mut Sheet, ends: [DVec2; 2], out: DVec2) {
        let mm = self.millimetre;
        let [from, to] = ends.map(|end| end + out * 9.0 * mm);
        sheet.path(line(&[from, to]), "");
        for end in [from, to] {
            let (stub, tick) = ([end - out * 6.0 * mm, end + out * 1.5 * mm], [end - mm, end + mm]);
            sheet.path(format_args!("{}{}", line(&stub), line(&tick)), "");
        }
        let text = format!("{:.2} m", from.distance(to));
        sheet.text(
            &text,
            from.midpoint(to) + out * 2.5 * mm,
            2.8 * mm,
            out.x != 0.0,
            r#"stroke="none""#,
        );
    }

    /// Five steps of 10 mm, rightwards from `start`.
    fn scale_bar(&self, sheet: &mut Sheet, start: DVec2) {
        let (step, thick) =
            (DVec2::NEG_X * 10.0 * self.millimetre, DVec2::Y * 1.3 * self.millimetre);
        for i in 0..=5 {
            let at = start + step * f64::from(i);
            let figure = format!("{}{}", f64::from(i) * -step.x, if i == 5 { " m" } else { "" });
            sheet.text(&figure, at - thick * 1.8, 2.2 * self.millimetre, false, r#"stroke="none""#);
            if i < 5 {
                let fill = if i % 2 == 0 { "" } else { r#"fill="white""# };
                sheet.path(rings(&[[at, at + step, at + step + thick, at + thick]]), fill);
            }
        }
    }
}
