//! The panel of figures and settings.

use burgage::render::Setting;
use egui::{Align2, Color32, Context, Grid, Rect, Sense, Slider, Ui, pos2, vec2};

use super::theme::{ACCENT, card, clock, faint};
use crate::command::{
    Failure,
    graphics::{Graphics, QUALITIES},
    walk::{
        game::Game,
        keys::Command,
        lens::Lens,
        meter::{Meter, RECENT},
    },
};

const WIDTH: f32 = 270.0;

pub fn show(context: &Context, game: &mut Game, meter: &Meter) -> Result<(), Failure> {
    card(context, "panel", Align2::RIGHT_TOP, 0.0, |ui| {
        ui.set_width(WIDTH);
        frame_times(ui, meter.recent());
        Grid::new("figures").min_col_width(64.0).show(ui, |ui| {
            for (name, value) in figures(game, meter) {
                row(ui, name, |ui| drop(ui.label(value)));
            }
        });
        ui.separator();
        Grid::new("settings").min_col_width(64.0).show(ui, |ui| settings(ui, game));
        ui.collapsing("Quality, one by one", |ui| {
            Grid::new("graphics")
                .min_col_width(64.0)
                .show(ui, |ui| graphics(ui, &mut game.settings.graphics));
        });
        let mut is_frozen = game.is_observer_left();
        let toggled = ui.checkbox(&mut is_frozen, "Leave the observer behind").changed();
        ui.checkbox(&mut game.settings.prediction, "Predict which colliders are needed");
        if toggled { game.obey(Command::FreezeObserver) } else { Ok(()) }
    })
}

fn row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.label(faint(name));
    ui.horizontal(contents);
    ui.end_row();
}

fn frame_times(ui: &mut Ui, recent: &[f32]) {
    let last = &recent[recent.len().saturating_sub(20)..];
    let mean = (last.iter().sum::<f32>() / last.len().max(1) as f32).max(0.01);
    ui.label(format!("{mean:.1} ms a frame · {:.1} a second", 1000.0 / mean));
    let (rect, _) = ui.allocate_exact_size(vec2(WIDTH, 26.0), Sense::hover());
    ui.painter().rect_filled(rect, 2, Color32::from_white_alpha(8));
    let width = WIDTH / RECENT as f32;
    for (age, milliseconds) in recent.iter().rev().enumerate() {
        let corner = pos2(rect.right() - age as f32 * width, rect.bottom());
        let size = vec2(width, rect.height() * (milliseconds / mean / 2.5).min(1.0));
        ui.painter().rect_filled(
            Rect::from_min_max(corner - size, corner),
            0,
            ACCENT.gamma_multiply(0.7),
        );
    }
}

fn figures(game: &Game, meter: &Meter) -> [(&'static str, String); 9] {
    let (world, frame, simulation) = (game.stats, meter.last, &game.simulation);
    let (eye, counts) = (game.camera().eye(), simulation.stats());
    let queues = [world.nodes_queued, world.structures_queued, world.colliders_queued];
    [
        ("Drawn", format!("{}k triangles, {} calls", frame.triangles / 1000, frame.draw_calls)),
        ("Tree", format!("{} nodes, {} opened so far", world.nodes, world.generated)),
        ("Queued", format!("{} nodes, {} meshes, {} colliders", queues[0], queues[1], queues[2])),
        ("Memory", format!("{} MB world, {} MB GPU", world.bytes >> 20, frame.gpu_bytes >> 20)),
        (
            "Moving",
            format!(
                "{} people, {} bodies",
                simulation.people().count(),
                simulation.bodies().count()
            ),
        ),
        (
            "Physics",
            format!("{} waits, {} frozen, {} thawed", counts.waits, counts.frozen, counts.thawed),
        ),
        ("Edits", game.world.log().position().to_string()),
        ("At", format!("{:.1}, {:.1}, {:.1}", eye.x, eye.y, eye.z)),
        ("Seed", game.seed().to_string()),
    ]
}

fn settings(ui: &mut Ui, game: &mut Game) {
    // Stars fill space and not a plane, so their number grows with the cube of the detail.
    let most_detail = if game.voyage.is_some() { 2.0 } else { 20.0 };
    let settings = &mut game.settings;
    ui.spacing_mut().slider_width = 130.0;
    row(ui, "Time", |ui| {
        ui.add(Slider::new(&mut settings.hour, 0.0..=24.0).show_value(false));
        ui.label(clock(settings.hour));
    });
    row(ui, "Detail", |ui| {
        let slider = Slider::new(&mut settings.detail, 0.5..=most_detail)
            .clamping(egui::SliderClamping::Edits);
        ui.add(slider.logarithmic(true).max_decimals(1));
    });
    row(ui, "Slow disk", |ui| {
        ui.add(Slider::new(&mut settings.delay_ms, 0..=Game::LONGEST_DELAY).suffix(" ms"));
    });
    row(ui, "Quality", |ui| {
        for (quality, name) in QUALITIES {
            if ui.selectable_value(&mut settings.graphics.quality, Some(quality), name).clicked() {
                settings.graphics.settings.clear();
            }
        }
    });
    row(ui, "Colours", |ui| {
        for lens in Lens::ALL {
            ui.selectable_value(&mut settings.lens, lens, lens.name());
        }
    });
}

fn graphics(ui: &mut Ui, graphics: &mut Graphics) {
    for &setting in Setting::ALL {
        row(ui, setting.name(), |ui| {
            for (quality, name) in QUALITIES {
                if ui.selectable_label(graphics.of(setting) == Some(quality), name).clicked() {
                    graphics.settings.push((setting, quality));
                }
            }
        });
    }
}
