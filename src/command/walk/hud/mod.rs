//! What is drawn over the world, with egui.

mod canvas;
mod corners;
mod map;
mod panel;
mod stars;
mod theme;

pub use canvas::Canvas;
pub use theme::rgb;

use super::{game::Game, meter::Meter};
use crate::command::Failure;
use map::Map;

pub struct Hud {
    pub canvas: Canvas,
    pub shows_help: bool,
    shows_panel: bool,
    map: Option<Map>,
}

impl Hud {
    pub fn new(canvas: Canvas) -> Self {
        Self { canvas, shows_help: true, shows_panel: false, map: None }
    }

    /// Carries on with another device. The map's picture was on the old one.
    pub fn move_to(&mut self, canvas: Canvas) {
        (self.canvas, self.map) = (canvas, None);
    }

    /// Says whether it is now open.
    pub fn toggle_panel(&mut self) -> bool {
        self.shows_panel ^= true;
        self.shows_panel
    }

    /// Says whether it is now open.
    pub fn toggle_map(&mut self, game: &Game) -> bool {
        self.map = self.map.is_none().then(|| Map::new(game));
        self.map.is_some()
    }

    pub fn close_map(&mut self) {
        self.map = None;
    }

    /// Whether it is of no use without the mouse.
    pub fn wants_pointer(&self) -> bool {
        self.map.is_some()
    }

    pub fn is_under_pointer(&self) -> bool {
        self.wants_pointer() || self.canvas.context().is_pointer_over_egui()
    }

    pub fn is_typing(&self) -> bool {
        self.canvas.context().text_edit_focused()
    }

    /// Lays the next frame out, and does what was clicked.
    pub fn lay_out(
        &mut self,
        game: &mut Game,
        meter: &Meter,
        has_mouse: bool,
    ) -> Result<(), Failure> {
        let mut outcome = Ok(());
        self.canvas.lay_out(|context| {
            if game.is_loading() {
                return corners::loading_screen(context, game);
            }
            match &game.voyage {
                Some(voyage) => stars::show(context, game, voyage),
                None => corners::place(context, game),
            }
            if self.shows_panel {
                outcome = panel::show(context, game, meter);
            } else {
                corners::activity(context, game);
            }
            corners::notices(context, game);
            if let Some(map) = &mut self.map {
                if !map.show(context, game) {
                    self.map = None;
                }
                return;
            }
            corners::crosshair(context, has_mouse);
            if game.voyage.is_none() {
                corners::toolbar(context, game);
            }
            corners::keys_or_legend(context, game, self.shows_help);
        });
        outcome
    }
}
