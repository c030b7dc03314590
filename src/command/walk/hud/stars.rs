//! The HUD in a galaxy.

use burgage::{Galaxy, Star};
use egui::{Align2, Context, Grid, LayerId, RichText, Stroke, pos2};

use super::theme::{ACCENT, card, faint, key, rgb};
use crate::command::walk::{game::Game, voyage::Voyage};

pub fn show(context: &Context, game: &Game, voyage: &Voyage) {
    let camera = game.camera();
    card(context, "place", Align2::LEFT_TOP, 0.0, |ui| {
        let from_core = camera.eye().length() / Galaxy::LIGHT_YEAR;
        ui.label(RichText::new(format!("{from_core:.0} light years from the core")).size(15.0));
        ui.label(faint(format!(
            "{:.1} light years a second",
            voyage.speed(camera.eye()) / Galaxy::LIGHT_YEAR
        )));
    });
    let Some(star) = &voyage.picked else { return };
    let screen = context.viewport_rect().size();
    if let Some(at) = camera.project(star.position(), [screen.x as u32, screen.y as u32]) {
        let painter = context.layer_painter(LayerId::background());
        painter.circle_stroke(pos2(at.x as f32, at.y as f32), 11.0, Stroke::new(1.0, ACCENT));
    }
    describe(context, star, star.position().distance(camera.eye()) / Galaxy::LIGHT_YEAR);
}

fn describe(context: &Context, star: &Star, light_years: f64) {
    card(context, "star", Align2::RIGHT_BOTTOM, 0.0, |ui| {
        ui.label(RichText::new(star.name()).size(20.0).color(rgb(star.colour())));
        ui.label(faint(star.id().to_string()).monospace().size(10.0));
        let decimals = if star.luminosity() < 10.0 { 3 } else { 0 };
        ui.label(format!(
            "Class {}, as bright as {:.decimals$} Suns",
            star.class(),
            star.luminosity()
        ));
        ui.horizontal(|ui| {
            ui.label(format!("{light_years:.1} light years away"));
            ui.label(key("E"));
            ui.label(faint("go there"));
        });
        ui.add_space(4.0);
        let planets = star.planets();
        if planets.is_empty() {
            ui.label(faint("No planets"));
            return;
        }
        Grid::new("planets").min_col_width(0.0).show(ui, |ui| {
            for heading in ["Planet", "Kind", "Orbit, au", "Earth radii", "Moons"] {
                ui.label(faint(heading));
            }
            ui.end_row();
            for planet in planets {
                ui.label(planet.name);
                ui.label(format!("{:?}", planet.kind).to_lowercase());
                ui.label(format!("{:.2}", planet.orbit));
                ui.label(format!("{:.1}", planet.radius));
                ui.label(planet.moons.to_string());
                ui.end_row();
            }
        });
    });
}
