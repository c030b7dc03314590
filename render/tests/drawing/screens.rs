//! A screen that shrinks to nothing, fails, or loses its device.

use std::collections::VecDeque;

use burgage_core::{Material, glam::DVec3};
use burgage_render::{
    Gpu, Overlay, Picture, Presenter, Quality, RenderError, Renderer, Screen, ScreenFault, View,
    wgpu,
};

use crate::{pictures::*, scenes::*};

/// Behaves as a surface does: after a fault it stays broken until it is mended in the right way.
#[derive(Default)]
struct MockScreen {
    texture: Option<wgpu::Texture>,
    lost: bool,
    faults: VecDeque<ScreenFault>,
    presented: Option<wgpu::Texture>,
}

impl Screen for MockScreen {
    type Frame = wgpu::Texture;

    fn configure(&mut self, gpu: &Gpu, size: [u32; 2]) -> Result<(), RenderError> {
        assert!(!size.contains(&0), "a real surface would panic");
        self.texture = Some(target(gpu, size, wgpu::TextureFormat::Rgba8Unorm));
        Ok(())
    }

    fn recreate(&mut self) -> Result<(), RenderError> {
        (self.lost, self.texture) = (false, None);
        Ok(())
    }

    fn acquire(&mut self) -> Result<wgpu::Texture, ScreenFault> {
        match self.faults.pop_front() {
            Some(ScreenFault::Lost) => self.lost = true,
            Some(ScreenFault::Outdated) => self.texture = None,
            Some(other) => return Err(other),
            None => {}
        }
        if self.lost {
            Err(ScreenFault::Lost)
        } else {
            self.texture.clone().ok_or(ScreenFault::Outdated)
        }
    }

    fn texture(frame: &wgpu::Texture) -> &wgpu::Texture {
        frame
    }

    fn present(&mut self, _: &Gpu, frame: wgpu::Texture) {
        self.presented = Some(frame);
    }
}

struct Game {
    presenter: Presenter<MockScreen>,
    renderer: Renderer,
    view: View,
}

impl Game {
    /// Ten cubes stand for ten edits.
    fn new(gpu: &Gpu, screen: MockScreen, size: [u32; 2]) -> Self {
        let mut renderer = Renderer::new(gpu, Quality::Low);
        for i in 0..10 {
            renderer.show(&props(vec![placed(
                &cube(Material::BRICK),
                DVec3::X * (f64::from(i) * 1.5 - 7.0),
            )]));
        }
        Self {
            presenter: Presenter::new(screen, size),
            renderer,
            view: looking([0.0, 2.0, 9.0], [0.0; 3]),
        }
    }

    /// Whether a frame was drawn.
    fn frame(&mut self) -> Result<bool, RenderError> {
        let gpu = self.renderer.gpu().clone();
        let draw = |texture: &wgpu::Texture| {
            self.renderer.draw(&mut self.view, texture, &[], &Overlay::new())
        };
        Ok(self.presenter.frame(&gpu, draw)?.is_some())
    }

    fn on_screen(&self) -> Picture {
        Picture::read(self.renderer.gpu(), self.presenter.screen().presented.as_ref().unwrap())
            .unwrap()
    }
}

#[test]
fn a_window_can_shrink_to_nothing_and_come_back() {
    let mut game = Game::new(gpu(), MockScreen::default(), [1280, 720]);
    assert_eq!(game.frame(), Ok(true));
    let first = game.on_screen();
    for _ in 0..50 {
        for size in [[1280, 0], [0, 0], [1, 1], [1280, 720]] {
            game.presenter.resize(size);
            assert_eq!(game.frame(), Ok(!size.contains(&0)));
            assert!(game.view.clip_from_origin(size).is_finite());
        }
    }
    assert!(first.bytes() == game.on_screen().bytes());
}

#[test]
fn drawing_resumes_after_each_fault_of_the_surface() {
    use ScreenFault::{Lost, Outdated, Timeout};
    for faults in [vec![Timeout], vec![Outdated], vec![Lost], vec![Timeout, Outdated, Lost]] {
        let mut game = Game::new(
            gpu(),
            MockScreen { faults: faults.clone().into(), ..Default::default() },
            SIZE,
        );
        assert!((0..3).any(|_| game.frame().unwrap()), "{faults:?}");
        assert!(game.on_screen().bytes() == take(&mut game.renderer, &mut game.view).bytes());
    }
}

#[test]
fn a_lost_device_is_an_error_and_the_scene_moves_to_another() {
    let doomed = own_device(Gpu::HELPFUL_FEATURES, Default::default()).watched();
    let mut game = Game::new(&doomed, MockScreen::default(), SIZE);
    assert_eq!(game.frame(), Ok(true));
    let before = game.on_screen();

    doomed.device().destroy();
    assert!(matches!(game.frame(), Err(RenderError::DeviceLost(_))));
    let picture = game.renderer.picture(&mut game.view, SIZE, &[], &Overlay::new());
    assert!(matches!(picture, Err(RenderError::DeviceLost(_))));

    game.renderer.move_to(gpu());
    *game.presenter.screen_mut() = MockScreen::default();
    assert_eq!(game.frame(), Ok(true));
    assert!(before.bytes() == game.on_screen().bytes());
    assert_eq!(take(&mut game.renderer, &mut game.view).stats().props_drawn, 10);
}

/// No test can make a driver fail, so this panics where wgpu and egui do when one has.
#[test]
fn a_panic_over_a_lost_device_is_an_error_and_any_other_is_not_hidden() {
    let doomed = own_device(Gpu::HELPFUL_FEATURES, Default::default()).watched();
    let mut presenter = Presenter::new(MockScreen::default(), SIZE);
    let mut frame = |loses_device: bool| {
        presenter.frame(&doomed, |_| -> Result<(), RenderError> {
            if loses_device {
                doomed.device().destroy();
                _ = doomed.device().poll(wgpu::PollType::wait_indefinitely());
            }
            panic!("there is no staging buffer")
        })
    };
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| frame(false))).is_err());
    assert!(matches!(frame(true), Err(RenderError::DeviceLost(_))));
}
