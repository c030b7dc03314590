//! The HUD's colours, type and small parts.

use egui::{
    Align2, Area, Color32, Context, FontData, FontDefinitions, FontFamily, Frame, Id, Margin,
    RichText, Sense, TextWrapMode, Theme, Ui, vec2,
};

pub const INK: Color32 = rgb(0xf6f2ea);
pub const FAINT: Color32 = rgb(0xb4b8c0);
pub const ACCENT: Color32 = rgb(0xffc46b);
pub const ALARM: Color32 = rgb(0xff8f80);
pub const NIGHT: Color32 = rgb(0x14171d);
/// Points between a card and the window's edge.
const MARGIN: f32 = 12.0;

pub const fn rgb(colour: u32) -> Color32 {
    let [_, red, green, blue] = colour.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn apply(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in
        [("text", epaint_default_fonts::UBUNTU_LIGHT), ("code", epaint_default_fonts::HACK_REGULAR)]
    {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
    }
    fonts.families.insert(FontFamily::Proportional, vec!["text".into(), "code".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["code".into(), "text".into()]);
    context.set_fonts(fonts);
    context.set_theme(Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.global_style_mut(|style| {
        style.wrap_mode = Some(TextWrapMode::Extend);
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(8.0, 3.0);
        style.spacing.interact_size.y = 16.0;
        style.visuals.widgets.noninteractive.fg_stroke.color = INK;
        style.visuals.widgets.inactive.fg_stroke.color = INK;
        style.visuals.selection.bg_fill = rgb(0x7a5a28);
        style.visuals.selection.stroke.color = INK;
    });
}

/// A dark card against an edge or corner of the window, moved `inset` points farther in.
pub fn card<R>(
    context: &Context,
    name: &str,
    at: Align2,
    inset: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let offset = -at.to_sign() * vec2(MARGIN, MARGIN + inset);
    let frame = Frame::new()
        .fill(NIGHT.gamma_multiply(0.78))
        .corner_radius(6)
        .inner_margin(Margin::symmetric(10, 7));
    let area = Area::new(Id::unique(name)).anchor(at, offset).fade_in(false);
    area.show(context, |ui| frame.show(ui, contents).inner).inner
}

pub fn key(text: &str) -> RichText {
    RichText::new(text).monospace().size(11.0).color(ACCENT)
}

pub fn faint(text: impl Into<String>) -> RichText {
    RichText::new(text).color(FAINT)
}

pub fn swatch(ui: &mut Ui, colour: u32) {
    let (rect, _) = ui.allocate_exact_size(vec2(11.0, 11.0), Sense::hover());
    ui.painter().rect_filled(rect, 2, rgb(colour));
}

pub fn distance(metres: f64) -> String {
    if metres < 1000.0 { format!("{metres:.0} m") } else { format!("{:.1} km", metres / 1000.0) }
}

pub fn clock(hour: f64) -> String {
    let minutes = (hour * 60.0).round() as u32;
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}
