//! The map: drag it, zoom it, click to go there, or ask the way to an address.

use std::thread::{self, JoinHandle};

use burgage::{
    CityMap, WORLD_LIMIT,
    glam::{DVec2, Vec3Swizzles},
};
use egui::{
    Align2, Color32, ColorImage, Context, Event, FontId, Id, Painter, Pos2, Rect, Response, Sense,
    Shape, Stroke, TextEdit, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2,
};

use super::theme::{ALARM, INK, NIGHT, card, distance, faint, key, rgb};
use crate::command::walk::{
    chart::{self, Extent},
    game::Game,
    journey,
    travel::Refusal,
};

/// The side of what is shown at first, and at least, in metres.
const FIRST_SIDE: f64 = 1400.0;
const LEAST_SIDE: f64 = 150.0;
/// Scrolling by this many points doubles the scale.
const POINTS_A_DOUBLING: f64 = 120.0;
const HINTS: [(&str, &str); 4] =
    [("Click", "go "), ("Right click", "route "), ("Wheel", "zoom "), ("M", "close")];

pub struct Map {
    extent: Extent,
    /// The last chart stays, stretched to fit, until the next is painted.
    shown: Option<(Extent, TextureHandle)>,
    painting: Option<(Extent, JoinHandle<ColorImage>)>,
    address: String,
    refusal: Option<String>,
}

impl Map {
    pub fn new(game: &Game) -> Self {
        Self {
            extent: Extent { centre: game.feet().xz(), side: FIRST_SIDE },
            shown: None,
            painting: None,
            address: String::new(),
            refusal: None,
        }
    }

    /// Says whether it stays open.
    pub fn show(&mut self, context: &Context, game: &mut Game) -> bool {
        let side =
            (context.viewport_rect().size() - vec2(60.0, 110.0)).min_elem().clamp(50.0, 900.0);
        let outcome = card(context, "map", Align2::CENTER_CENTER, 0.0, |ui| {
            let clicked = game.voyage.is_none().then(|| self.chart(ui, game, side)).flatten();
            let typed = self.address_bar(ui, game, side);
            if let Some(refusal) = &self.refusal {
                ui.label(ui.painter().layout(
                    refusal.clone(),
                    FontId::proportional(13.0),
                    ALARM,
                    side,
                ));
            }
            clicked.or(typed)
        });
        let Some(outcome) = outcome else { return true };
        self.refusal = outcome.as_ref().err().map(Refusal::to_string);
        outcome.unwrap_or(true)
    }

    /// After a click: whether the map stays open.
    fn chart(&mut self, ui: &mut Ui, game: &mut Game, side: f32) -> Option<Result<bool, Refusal>> {
        self.repaint(ui.ctx(), game);
        let (response, painter) = ui.allocate_painter(Vec2::splat(side), Sense::click_and_drag());
        self.navigate(ui, &response);
        self.draw(&painter, response.rect, game);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for (keys, meaning) in HINTS {
                ui.label(key(keys));
                ui.label(faint(meaning));
            }
        });
        let point = self.to_world(response.rect, response.interact_pointer_pos()?);
        if response.secondary_clicked() {
            return Some(game.address_at(point).and_then(|address| {
                self.address = address;
                game.show_route_to(&self.address).map(|()| true)
            }));
        }
        response.clicked().then(|| Ok(game.travel_to(point).map(|()| false)?))
    }

    /// After an address is given: whether the map stays open.
    fn address_bar(
        &mut self,
        ui: &mut Ui,
        game: &mut Game,
        side: f32,
    ) -> Option<Result<bool, Refusal>> {
        let id = Id::unique("address");
        let is_text = |event: &Event| matches!(event, Event::Text(_) | Event::Paste(_));
        let types = ui.input(|input| input.events.iter().any(is_text));
        if types && !ui.ctx().text_edit_focused() {
            self.address.clear();
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let hint = if game.voyage.is_some() {
            "type a star's id"
        } else {
            "type an address, or a name on the map"
        };
        let field = TextEdit::singleline(&mut self.address)
            .id(id)
            .font(FontId::monospace(11.0))
            .hint_text(hint);
        let (goes, asks_the_way) = ui
            .horizontal(|ui| {
                ui.add(field.char_limit(200).desired_width(side - 110.0));
                let is_entered = ui.input(|input| input.key_pressed(egui::Key::Enter));
                (
                    ui.button("Go").clicked() || is_entered,
                    game.voyage.is_none() && ui.button("Route").clicked(),
                )
            })
            .inner;
        if goes {
            return Some(game.go_to_address(&self.address).map(|()| false));
        }
        asks_the_way.then(|| game.show_route_to(&self.address).map(|()| true))
    }

    fn repaint(&mut self, context: &Context, game: &Game) {
        if let Some((extent, job)) = self.painting.take_if(|(_, job)| job.is_finished()) {
            let image = job.join().unwrap_or_else(|_| ColorImage::filled([1, 1], NIGHT));
            self.shown =
                Some((extent, context.load_texture("chart", image, TextureOptions::LINEAR)));
        }
        if self.painting.is_none()
            && self.shown.as_ref().is_none_or(|(extent, _)| *extent != self.extent)
        {
            let (land, extent) = (game.place.land.clone(), self.extent);
            let job = thread::Builder::new()
                .name("chart".into())
                .spawn(move || chart::paint(&land, extent));
            self.painting = job.ok().map(|job| (extent, job));
        }
    }

    fn navigate(&mut self, ui: &Ui, response: &Response) {
        let Extent { centre, side } = self.extent;
        let dragged = as_dvec(response.drag_delta() / response.rect.width()) * side;
        let (pivot, scrolled) = match response.hover_pos() {
            Some(at) => {
                (self.to_world(response.rect, at), ui.input(|input| input.smooth_scroll_delta.y))
            }
            None => (centre, 0.0),
        };
        // Short of the largest, which rounding could take it past.
        let zoomed = (side * (-f64::from(scrolled) / POINTS_A_DOUBLING).exp2())
            .clamp(LEAST_SIDE, CityMap::LARGEST - 1.0);
        let centre = centre + (pivot - centre) * (1.0 - zoomed / side) - dragged;
        let limit = DVec2::splat(WORLD_LIMIT - CityMap::LARGEST);
        self.extent = Extent { centre: centre.clamp(-limit, limit), side: zoomed };
    }

    fn draw(&self, painter: &Painter, rect: Rect, game: &Game) {
        painter.rect_filled(rect, 0, rgb(0xd8d6c8));
        if let Some((extent, texture)) = &self.shown {
            let place = Rect::from_min_max(
                self.to_screen(rect, extent.min()),
                self.to_screen(rect, extent.max()),
            );
            painter.image(
                texture.id(),
                place,
                Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
                Color32::WHITE,
            );
        }
        if let Some(journey) = &game.journey {
            let points = journey.points().iter().map(|point| self.to_screen(rect, point.xz()));
            painter.line(points.collect(), Stroke::new(2.5, rgb(journey::COLOUR)));
        }
        let at = self.to_screen(rect, game.feet().xz());
        let ahead = Vec2::angled(-(game.player.yaw + 90.0).to_radians() as f32);
        let arrow = vec![
            at + ahead * 10.0,
            at - ahead * 6.0 - ahead.rot90() * 6.0,
            at - ahead * 6.0 + ahead.rot90() * 6.0,
        ];
        painter.add(Shape::convex_polygon(arrow, rgb(0xe03828), Stroke::new(1.5, INK)));
        self.draw_scale(painter, rect);
    }

    fn draw_scale(&self, painter: &Painter, rect: Rect) {
        let metres = 10_f64.powf((self.extent.side / 3.0).log10().floor());
        let start = rect.left_bottom() + vec2(10.0, -10.0);
        let length = (metres / self.extent.side) as f32 * rect.width();
        painter.line_segment([start, start + vec2(length, 0.0)], Stroke::new(2.0, NIGHT));
        painter.text(
            start - vec2(0.0, 3.0),
            Align2::LEFT_BOTTOM,
            distance(metres),
            FontId::monospace(11.0),
            NIGHT,
        );
    }

    fn to_screen(&self, rect: Rect, point: DVec2) -> Pos2 {
        let share = (point - self.extent.min()) / self.extent.side;
        rect.min + vec2(share.x as f32, share.y as f32) * rect.width()
    }

    fn to_world(&self, rect: Rect, at: Pos2) -> DVec2 {
        self.extent.min() + as_dvec((at - rect.min) / rect.width()) * self.extent.side
    }
}

fn as_dvec(vector: Vec2) -> DVec2 {
    DVec2::new(vector.x.into(), vector.y.into())
}
