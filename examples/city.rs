//! Walk the endless city: WASD and the mouse, Space to jump, a click to cut a hole, Escape to quit.
//!
//! `cargo run --release --example city`

use std::{
    collections::HashSet,
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use burgage::{
    City, Observer, Shape, World,
    glam::{DQuat, DVec2, DVec3},
    physics::{Controls, Simulation, WalkerId},
    render::{Camera, Overlay, Presenter, Quality, Renderer, View, WindowScreen},
};
use winit::{
    application::ApplicationHandler,
    event::{DeviceEvent, DeviceId, ElementState, WindowEvent},
    event_loop::{ActiveEventLoop, EventLoop},
    keyboard::{KeyCode, PhysicalKey},
    window::{CursorGrabMode, Window, WindowId},
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

struct Game {
    world: World,
    simulation: Simulation,
    walker: WalkerId,
    window: Arc<Window>,
    presenter: Presenter<WindowScreen>,
    renderer: Renderer,
    view: View,
    keys: HashSet<PhysicalKey>,
    /// Yaw and pitch, in degrees.
    look: DVec2,
    clock: Instant,
}

impl Game {
    fn new(window: Arc<Window>) -> Outcome<Self> {
        let city = City::new(0);
        let (feet, heading) = city.street_near(city.city_near(DVec2::ZERO));
        let mut world = World::builder(city).physics_mesher(Simulation::mesher).build()?;
        let mut simulation = Simulation::new();
        let walker = simulation.add_walker(feet)?;
        let observer = world.add_observer(Observer::at(feet).with_view_distance(3000.0))?;
        simulation.attach_observer(observer, walker);

        let (screen, gpu) = WindowScreen::open(window.clone())?;
        let presenter = Presenter::new(screen, window.inner_size().into());
        let renderer = Renderer::new(&gpu, Quality::for_gpu(&gpu));
        let look = DVec2::new(f64::atan2(-heading.x, -heading.y).to_degrees(), 0.0);
        let (view, keys, clock) =
            (View::new(Camera::turned(feet, look.x, look.y)), HashSet::new(), Instant::now());
        Ok(Self { world, simulation, walker, window, presenter, renderer, view, keys, look, clock })
    }

    fn frame(&mut self) -> Outcome {
        for change in self.world.update(Duration::from_millis(1)) {
            self.renderer.apply(&change);
            self.simulation.apply(&change);
        }
        let down = |key: KeyCode| f64::from(u8::from(self.keys.contains(&key.into())));
        let way = DVec3::X * (down(KeyCode::KeyD) - down(KeyCode::KeyA))
            + DVec3::Z * (down(KeyCode::KeyS) - down(KeyCode::KeyW));
        let run = Controls::run(DQuat::from_rotation_y(self.look.x.to_radians()) * way);
        self.simulation.control(self.walker, run.with_jump(down(KeyCode::Space) > 0.0))?;
        let elapsed = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
        self.simulation.advance(&mut self.world, elapsed);

        self.simulation.moved_props().for_each(|(id, frame)| self.renderer.move_prop(id, frame));
        let eye = self.simulation.eye(self.walker).ok_or("the walker is gone")?;
        self.view.set_camera(Camera::turned(eye, self.look.x, self.look.y));
        let (gpu, loose) = (self.renderer.gpu().clone(), self.simulation.loose_props());
        self.presenter.frame(&gpu, |target| {
            self.renderer.draw(&mut self.view, target, &loose, &Overlay::new())
        })?;
        self.window.request_redraw();
        Ok(())
    }

    fn click(&mut self) -> Outcome {
        let grab = |mode| self.window.set_cursor_grab(mode).is_ok();
        self.window
            .set_cursor_visible(!(grab(CursorGrabMode::Locked) || grab(CursorGrabMode::Confined)));
        let camera = self.view.camera();
        if let Ok(Some(hit)) = self.world.cast_ray(camera.eye(), camera.forward(), 50.0) {
            self.world.edit(|batch| _ = batch.cut(Shape::sphere(1.6).at(hit.point)))?;
        }
        Ok(())
    }
}

struct App(Option<Game>);

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let window = events.create_window(Window::default_attributes().with_title("city"));
        self.0 =
            Some(Game::new(window.expect("no window").into()).expect("the game could not start"));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(game) = &mut self.0 else { return };
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::Resized(size) => game.presenter.resize(size.into()),
            WindowEvent::RedrawRequested => game.frame().expect("the frame failed"),
            WindowEvent::MouseInput { state: ElementState::Pressed, .. } => {
                game.click().expect("the cut failed")
            }
            WindowEvent::KeyboardInput { event, .. } => match event.state {
                _ if event.physical_key == KeyCode::Escape => events.exit(),
                ElementState::Pressed => _ = game.keys.insert(event.physical_key),
                ElementState::Released => _ = game.keys.remove(&event.physical_key),
            },
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(game), DeviceEvent::MouseMotion { delta }) = (&mut self.0, event) {
            game.look -= DVec2::from(delta) * 0.1;
            game.look.y = game.look.y.clamp(-89.0, 89.0);
        }
    }
}

fn main() -> Outcome {
    Ok(EventLoop::new()?.run_app(&mut App(None))?)
}
