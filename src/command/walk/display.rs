//! The window, and what draws into it.

use std::{collections::BTreeSet, sync::Arc};

use burgage::{
    Change, PropId,
    render::{FrameStats, Presenter, Quality, RenderError, Renderer, View, WindowScreen},
};
use winit::window::Window;

use super::{game::Game, hud::Canvas, lens::Lens};

pub struct Display {
    pub window: Arc<Window>,
    pub renderer: Renderer,
    /// How often the device has been lost and opened again.
    pub devices_lost: u32,
    presenter: Presenter<WindowScreen>,
    view: View,
    moved: BTreeSet<PropId>,
    lens: Lens,
    has_drawn: bool,
}

impl Display {
    pub fn open(window: Window, game: &mut Game) -> Result<Self, RenderError> {
        let window = Arc::new(window);
        let (screen, gpu) = WindowScreen::open(window.clone())?;
        game.settings.graphics.quality.get_or_insert(Quality::for_gpu(&gpu));
        Ok(Self {
            renderer: game.settings.graphics.renderer(&gpu),
            devices_lost: 0,
            presenter: Presenter::new(screen, window.inner_size().into()),
            view: View::new(game.camera()),
            moved: BTreeSet::new(),
            lens: Lens::Plain,
            has_drawn: false,
            window,
        })
    }

    pub fn canvas(&self) -> Canvas {
        Canvas::new(self.window.clone(), self.renderer.gpu(), self.presenter.screen().format())
    }

    /// Opens another device, in place of one that was lost.
    pub fn reopen(&mut self) -> Result<(), RenderError> {
        self.renderer.move_to(&self.presenter.screen_mut().reopen()?);
        self.devices_lost += 1;
        Ok(())
    }

    /// Brings the renderer's scene up to date with the game.
    pub fn follow(&mut self, game: &Game, changes: &[Change]) {
        changes.iter().for_each(|change| self.renderer.apply(change));
        game.settings.graphics.apply(&mut self.renderer);
        let mut moved = BTreeSet::new();
        for (id, frame) in game.simulation.moved_props() {
            self.renderer.move_prop(id, frame);
            moved.insert(id.clone());
        }
        self.moved.difference(&moved).for_each(|id| self.renderer.rest_prop(id));
        self.moved = moved;
        self.renderer.set_lights_off(game.simulation.lights_off());
        let lens = game.settings.lens;
        let before = std::mem::replace(&mut self.lens, lens);
        if let (true, Ok(observer)) =
            (lens != Lens::Plain || before != lens, game.world.observer(game.observer))
        {
            self.renderer.highlight(|piece| lens.wash(piece, &observer));
        }
        self.view.set_camera(game.camera());
        self.view.set_sky(game.sky());
    }

    /// Draws and shows a frame, unless the window cannot take one now.
    pub fn draw(
        &mut self,
        game: &Game,
        canvas: &mut Canvas,
    ) -> Result<Option<FrameStats>, RenderError> {
        let gpu = self.renderer.gpu().clone();
        self.presenter.resize(self.window.inner_size().into());
        self.presenter.frame(&gpu, |target| {
            // Behind the loading screen, every core is better spent on the world. Its first frame is
            // drawn all the same, so that the shaders are made meanwhile.
            let stats = if std::mem::replace(&mut self.has_drawn, true) && game.is_loading() {
                self.renderer.flush();
                FrameStats::default()
            } else {
                self.renderer.draw(
                    &mut self.view,
                    target,
                    &game.simulation.loose_props(),
                    &game.marks(),
                )?
            };
            canvas.paint(target);
            self.window.pre_present_notify();
            Ok(stats)
        })
    }
}
