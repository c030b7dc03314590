//! Two players, a million kilometres apart, in one world and one simulation, on a split screen.
//! The left one has WASD and the right one the arrow keys. Escape quits.
//!
//! `cargo run --release --example two_players`

use std::{
    collections::HashSet,
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use burgage::{
    City, Observer, World,
    glam::{DVec2, DVec3},
    physics::{Controls, Simulation, WalkerId},
    render::{Camera, Overlay, Presenter, Quality, Renderer, View, WindowScreen},
};
use winit::{
    application::ApplicationHandler,
    event::{ElementState, WindowEvent},
    event_loop::{ActiveEventLoop, EventLoop},
    keyboard::{KeyCode, PhysicalKey},
    window::{Window, WindowId},
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Where each player's city is near, and their keys: forwards, back, left and right.
const SEATS: [(DVec2, [KeyCode; 4]); 2] = [
    (DVec2::ZERO, [KeyCode::KeyW, KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyD]),
    (
        DVec2::new(1e9, 0.0),
        [KeyCode::ArrowUp, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowRight],
    ),
];
const DEGREES_A_SECOND: f64 = 100.0;
/// Pixels between the two views.
const GAP: u32 = 4;

struct Player {
    walker: WalkerId,
    keys: [KeyCode; 4],
    yaw: f64,
    /// Each view has an origin and shadows of its own. The positions in the world are absolute.
    view: View,
}

struct Game {
    world: World,
    simulation: Simulation,
    players: Vec<Player>,
    window: Arc<Window>,
    presenter: Presenter<WindowScreen>,
    renderer: Renderer,
    keys: HashSet<PhysicalKey>,
    clock: Instant,
}

impl Game {
    fn new(window: Arc<Window>) -> Outcome<Self> {
        let city = City::new(0);
        let mut world = World::builder(city.clone()).physics_mesher(Simulation::mesher).build()?;
        let (mut simulation, mut players) = (Simulation::new(), Vec::new());
        for (near, keys) in SEATS {
            let (feet, heading) = city.street_near(city.city_near(near));
            let walker = simulation.add_walker(feet)?;
            let observer = world.add_observer(Observer::at(feet).with_view_distance(3000.0))?;
            simulation.attach_observer(observer, walker);
            let yaw = f64::atan2(-heading.x, -heading.y).to_degrees();
            players.push(Player {
                walker,
                keys,
                yaw,
                view: View::new(Camera::turned(feet, yaw, 0.0)),
            });
        }
        let (screen, gpu) = WindowScreen::open(window.clone())?;
        let presenter = Presenter::new(screen, window.inner_size().into());
        let renderer = Renderer::new(&gpu, Quality::for_gpu(&gpu));
        let (keys, clock) = (HashSet::new(), Instant::now());
        Ok(Self { world, simulation, players, window, presenter, renderer, keys, clock })
    }

    fn step(&mut self) -> Outcome {
        for change in self.world.update(Duration::from_millis(1)) {
            self.renderer.apply(&change);
            self.simulation.apply(&change);
        }
        let elapsed = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
        for player in &mut self.players {
            let [forwards, back, left, right] =
                player.keys.map(|key| f64::from(u8::from(self.keys.contains(&key.into()))));
            player.yaw += (left - right) * DEGREES_A_SECOND * elapsed.as_secs_f64();
            let way = player.view.camera().forward() * (forwards - back);
            self.simulation.control(player.walker, Controls::run(way))?;
        }
        self.simulation.advance(&mut self.world, elapsed);

        let mut eyes = [DVec3::ZERO; 2];
        for (player, eye) in self.players.iter_mut().zip(&mut eyes) {
            *eye = self.simulation.eye(player.walker).ok_or("a walker is gone")?;
            player.view.set_camera(Camera::turned(*eye, player.yaw, 5.0));
        }
        self.window.set_title(&format!("two players, {:.3} m apart", eyes[0].distance(eyes[1])));
        Ok(())
    }

    fn draw(&mut self) -> Outcome {
        self.simulation.moved_props().for_each(|(id, frame)| self.renderer.move_prop(id, frame));
        let (gpu, loose) = (self.renderer.gpu().clone(), self.simulation.loose_props());
        self.presenter.frame(&gpu, |target| {
            let width = target.width().saturating_sub(GAP) / 2;
            for (player, left) in self.players.iter_mut().zip([0, target.width() - width]) {
                player.view.set_viewport(Some([left, 0, width, target.height()]));
                self.renderer.draw(&mut player.view, target, &loose, &Overlay::new())?;
            }
            Ok(())
        })?;
        self.window.request_redraw();
        Ok(())
    }
}

struct App(Option<Game>);

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let window = events.create_window(Window::default_attributes()).expect("no window");
        self.0 = Some(Game::new(window.into()).expect("the game could not start"));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(game) = &mut self.0 else { return };
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::Resized(size) => game.presenter.resize(size.into()),
            WindowEvent::RedrawRequested => {
                game.step().and_then(|()| game.draw()).expect("the frame failed")
            }
            WindowEvent::KeyboardInput { event, .. } => match event.state {
                _ if event.physical_key == KeyCode::Escape => events.exit(),
                ElementState::Pressed => _ = game.keys.insert(event.physical_key),
                ElementState::Released => _ = game.keys.remove(&event.physical_key),
            },
            _ => {}
        }
    }
}

fn main() -> Outcome {
    Ok(EventLoop::new()?.run_app(&mut App(None))?)
}
