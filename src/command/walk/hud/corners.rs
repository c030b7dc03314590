//! The small cards round the edge of the window, and the loading screen.

use burgage::io::SaveStatus;
use egui::{
    Align2, Color32, Context, FontId, Grid, LayerId, Rect, RichText, Spinner, Stroke, vec2,
};

use super::theme::{ACCENT, ALARM, FAINT, INK, NIGHT, card, clock, distance, faint, key, swatch};
use crate::command::walk::{
    game::Game,
    keys::{HELP, HELP_AMONG_STARS},
    tools::Tool,
};

/// Seconds for which the simulation may wait before the player is told why nothing moves.
const PATIENCE: f64 = 0.4;

pub fn loading_screen(context: &Context, game: &Game) {
    let (painter, screen) = (context.layer_painter(LayerId::background()), context.viewport_rect());
    let done = game.stats.generated.saturating_sub(game.loading_since.unwrap_or(0));
    let bar = Rect::from_center_size(screen.center() + vec2(0.0, 14.0), vec2(220.0, 2.0));
    // How much there is to do is known only once it is done, so the bar slows as it fills.
    let share = done as f32 / (done as f32 + 150.0);
    let text = |down: f32, text: &str, size: f32, colour| {
        let at = screen.center() + vec2(0.0, down);
        painter.text(at, Align2::CENTER_CENTER, text, FontId::proportional(size), colour);
    };
    painter.rect_filled(screen.expand(2.0), 0, NIGHT);
    painter.rect_filled(bar, 0, Color32::from_white_alpha(16));
    painter.rect_filled(bar.with_max_x(bar.min.x + bar.width() * share), 0, ACCENT);
    text(-28.0, "burgage", 44.0, INK);
    text(38.0, &format!("growing the world round you: {done} nodes"), 13.0, FAINT);
}

pub fn crosshair(context: &Context, has_mouse: bool) {
    let (painter, middle) =
        (context.layer_painter(LayerId::background()), context.viewport_rect().center());
    if has_mouse {
        painter.circle(
            middle,
            2.0,
            Color32::WHITE,
            Stroke::new(1.0, Color32::from_black_alpha(140)),
        );
        return;
    }
    let words =
        painter.layout_no_wrap("Click to look around".into(), FontId::proportional(15.0), INK);
    let rect = Rect::from_center_size(middle + vec2(0.0, 70.0), words.size());
    painter.rect_filled(rect.expand2(vec2(14.0, 7.0)), 16, NIGHT.gamma_multiply(0.7));
    painter.galley(rect.min, words, INK);
}

pub fn place(context: &Context, game: &Game) {
    card(context, "place", Align2::LEFT_TOP, 0.0, |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(&game.whereabouts.words).size(15.0));
            ui.label(faint(clock(game.settings.hour)));
        });
        if let Some(address) = &game.whereabouts.address {
            ui.label(faint(address.to_string()).monospace().size(10.0));
        }
        if let Some(credit) = game.place.credit() {
            ui.label(faint(credit));
        }
        if let Some(journey) = &game.journey {
            ui.label(format!("{} to go", distance(journey.metres())));
        }
    });
}

/// Shows that the world is still growing, or a save is being written.
pub fn activity(context: &Context, game: &Game) {
    let queued = game.stats.nodes_queued + game.stats.structures_queued;
    let is_saving =
        game.saving.as_ref().is_some_and(|saving| saving.status() == SaveStatus::Pending);
    // A few are always on their way while one walks.
    if queued > 24 || is_saving {
        card(context, "activity", Align2::RIGHT_TOP, 0.0, |ui| {
            ui.horizontal(|ui| {
                ui.add(Spinner::new().size(12.0).color(ACCENT));
                ui.label(faint(if is_saving {
                    "saving".into()
                } else {
                    format!("growing {queued}")
                }));
            });
        });
    }
}

pub fn notices(context: &Context, game: &Game) {
    let mut lines = Vec::new();
    if let Some(SaveStatus::Failed(error)) = game.saving.as_ref().map(|saving| saving.status()) {
        lines.push((format!("Not saved yet: {error}"), ALARM));
    }
    if game.held_up > PATIENCE {
        lines.push(("Waiting for the ground to load".into(), ACCENT));
    }
    if let Some(fault) = game.restyling.as_ref().and_then(|restyling| restyling.fault.clone()) {
        lines.push((fault, ALARM));
    }
    if game.voyage.is_some() && game.is_observer_left() {
        lines.push(("The observer stays where it was. O brings it along".into(), INK));
    } else if game.is_observer_left() {
        lines.push(("The observer stays at the white line. O goes back to it".into(), INK));
    }
    if let Some((stop, stops)) = game.body().lift_stop() {
        lines.push((format!("Lift at floor {stop} of {}. U goes up, J down", stops - 1), INK));
    }
    lines.extend(game.notice.as_ref().map(|(text, _)| (text.clone(), INK)));
    if !lines.is_empty() {
        let widest = context.viewport_rect().width() * 0.6;
        card(context, "notices", Align2::CENTER_TOP, 52.0, |ui| {
            for (text, colour) in lines {
                ui.label(ui.painter().layout(text, FontId::proportional(14.0), colour, widest));
            }
        });
    }
}

pub fn toolbar(context: &Context, game: &Game) {
    let tools = &game.tools;
    card(context, "tools", Align2::CENTER_BOTTOM, 0.0, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            let mut item = |name: &str, text: RichText| {
                ui.label(key(name));
                ui.label(text);
                ui.add_space(6.0);
            };
            for (tool, number) in Tool::ALL.into_iter().zip(["1", "2", "3", "B"]) {
                let chosen = RichText::new(format!(" {} ", tool.name()))
                    .color(NIGHT)
                    .background_color(ACCENT);
                item(
                    number,
                    if tool == tools.tool { chosen } else { faint(format!(" {} ", tool.name())) },
                );
            }
            item("Q", tools.shape_name().into());
            item("Wheel", format!("{} m", tools.size()).into());
            if matches!(tools.tool, Tool::Add | Tool::Paint) {
                item("R", tools.material().0.into());
                swatch(ui, tools.material().1.colour());
            }
        });
    });
}

pub fn keys_or_legend(context: &Context, game: &Game, shows_help: bool) {
    let legend = game.settings.lens.legend();
    card(
        context,
        "keys",
        Align2::LEFT_BOTTOM,
        if shows_help || !legend.is_empty() { 38.0 } else { 0.0 },
        |ui| {
            let all = if game.voyage.is_some() { HELP_AMONG_STARS } else { HELP };
            let help = if shows_help { all } else { &[("H", "keys")] };
            let grid =
                |name| Grid::new(name).min_col_width(0.0).min_row_height(0.0).spacing([10.0, 2.0]);
            if legend.is_empty() {
                grid("keys").show(ui, |ui| {
                    for (keys, meaning) in help {
                        ui.label(key(keys));
                        ui.label(RichText::new(*meaning).size(12.0));
                        ui.end_row();
                    }
                });
                return;
            }
            grid("legend").show(ui, |ui| {
                ui.label(key("V"));
                ui.label(format!("By {}", game.settings.lens.name()));
                ui.end_row();
                for (name, colour) in legend {
                    swatch(ui, colour);
                    ui.label(faint(name));
                    ui.end_row();
                }
            });
        },
    );
}
