use std::collections::BTreeMap;

use burgage_core::{Fingerprint, Model, Prop};
use burgage_generators::polygon::{Polygon, union};
use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};

use super::sheet::{Sheet, on_sheet, rings};

/// A face is seen from above if the upward part of its normal is at least this.
const UPWARD: f32 = 0.3;
/// Faces whose tops round to the same multiple of this, in metres, are drawn as one.
const LAYER: f32 = 0.02;
/// The share of white in a symbol's colours, so that the walls stand out.
const PALE: f64 = 0.72;

/// Draws props from above. Each model is drawn once, from its own mesh, and then referred to.
pub(super) fn draw_props(sheet: &mut Sheet, props: &[Prop]) {
    let mut symbols: BTreeMap<Fingerprint, usize> = BTreeMap::new();
    for prop in props {
        let next = symbols.len();
        let symbol = *symbols.entry(prop.model().id()).or_insert_with(|| {
            sheet.add("<defs>");
            sheet.layer(&format!("model-{next}"), "", |sheet| draw_model(sheet, prop.model()));
            sheet.add("</defs>");
            next
        });
        let axis = |local: DVec3| (prop.rotation() * (local * prop.scale())).xz().to_array();
        let ([a, b], [c, d], DVec2 { x, y }) =
            (axis(DVec3::X), axis(DVec3::Z), on_sheet(prop.position().xz()));
        sheet.add(format_args!(
            r##"<use xlink:href="#model-{symbol}" transform="matrix({a:.4} {b:.4} {c:.4} {d:.4} {x:.1} {y:.1})"/>"##
        ));
    }
}

fn draw_model(sheet: &mut Sheet, model: &Model) {
    let mesh = model.mesh();
    let mut layers: BTreeMap<(i32, u32), Vec<Polygon>> = BTreeMap::new();
    for triangle in mesh.indices().as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|vertex| Vec3::from(mesh.positions()[vertex as usize]));
        if (b - a).cross(c - a).normalize_or_zero().y >= UPWARD {
            let top = (a.y.max(b.y).max(c.y) / LAYER).round() as i32;
            let colour = mesh.materials()[triangle[0] as usize].colour();
            layers
                .entry((top, colour))
                .or_default()
                .push(Polygon::new([a, b, c].map(|p| p.xz().as_dvec2()).into(), []));
        }
    }
    for ((_, colour), triangles) in layers {
        let [_, red, green, blue] = colour
            .to_be_bytes()
            .map(|level| (255.0 * PALE + f64::from(level) * (1.0 - PALE)) as u8);
        sheet.path(
            rings(union(&triangles).iter().flat_map(Polygon::rings)),
            &format!(r##"fill="#{red:02x}{green:02x}{blue:02x}""##),
        );
    }
}
