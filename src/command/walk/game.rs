//! The world, the simulation and the player. Nothing here knows of a window.

use std::time::Duration;

use burgage::{
    Change, City, CityWays, Observer, ObserverId, Op, Rng, Stats, World,
    glam::{DVec2, DVec3, Vec3Swizzles},
    physics::{Action, Controls, Simulation, SlowDisk, Step, Walker, WalkerId},
    render::{Camera, Overlay, Quality, Sky},
};

use super::{
    autopilot::Autopilot,
    dust::Dust,
    keys::{Command, Input},
    lens::Lens,
    player::{Player, flight_speed},
    saving::{Bookmark, Saving},
    tools::Tools,
    whereabouts::Whereabouts,
};
use crate::{
    Failure, Options,
    place::{Land, Place},
};

const VIEW_DISTANCE: f64 = 3000.0;
const FIELD_OF_VIEW: f64 = 65.0;
/// The most time that a frame spends on taking the world's changes.
const UPDATE_BUDGET: Duration = Duration::from_millis(2);
/// The loading screen stays until all within this many metres is final.
const ARRIVAL_RADIUS: f64 = 10.0;
const THROW_SPEED: f64 = 9.0;
const NOTICE_SECONDS: f64 = 4.0;

/// What the panel can change.
pub struct Settings {
    pub hour: f64,
    pub detail: f64,
    /// With none, the adapter chooses.
    pub quality: Option<Quality>,
    pub lens: Lens,
    pub prediction: bool,
    pub delay_ms: u64,
}

pub struct Game {
    pub place: Place,
    pub world: World,
    pub simulation: Simulation,
    pub walker: WalkerId,
    pub observer: ObserverId,
    pub player: Player,
    pub tools: Tools,
    pub settings: Settings,
    pub whereabouts: Whereabouts,
    pub saving: Option<Saving>,
    pub stats: Stats,
    /// While the loading screen is up: how many nodes had been generated when it came up.
    pub loading_since: Option<u64>,
    /// For how many seconds the simulation has been waiting for colliders.
    pub held_up: f64,
    /// A line for the player, and the seconds that it has left.
    pub notice: Option<(String, f64)>,
    autopilot: Option<Autopilot>,
    disk: SlowDisk,
    dust: Dust,
    seconds: f64,
}

impl Game {
    /// In milliseconds.
    pub const LONGEST_DELAY: u64 = 5000;

    pub fn open(options: &Options, near: Option<DVec2>) -> Result<Self, Failure> {
        let mut place = Place::open_to_edit(options)?;
        let mut world = place.world_builder().physics_mesher(Simulation::mesher).build()?;
        let mut simulation = match &place.land {
            Land::City(city) => Simulation::new().with_people(CityWays::new(City::clone(city))),
            _ => Simulation::new(),
        };
        let resumed = place.save.take().map(|save| Saving::resume(save, &mut simulation));
        let (saving, bookmark) = resumed.transpose()?.unzip();
        let (player, feet) = match bookmark.flatten().filter(|_| near.is_none()) {
            Some(Bookmark { feet, yaw, pitch, is_flying }) => {
                (Player { yaw, pitch, is_flying, roaming: None }, feet)
            }
            None => first_steps(&place, near),
        };
        let walker = simulation.add_walker(feet)?;
        // The simulation holds the colliders that it needs itself.
        let eye = Observer::at(feet + DVec3::Y * Walker::EYE_HEIGHT).with_physics(false);
        let observer = world
            .add_observer(eye.with_detail(options.detail).with_view_distance(VIEW_DISTANCE))?;
        simulation.attach_observer(observer, walker);
        let settings = Settings {
            hour: 12.0,
            detail: options.detail,
            quality: None,
            lens: Lens::Plain,
            prediction: true,
            delay_ms: 0,
        };
        Ok(Self {
            place,
            world,
            simulation,
            walker,
            observer,
            player,
            settings,
            saving,
            tools: Tools::default(),
            whereabouts: Whereabouts::default(),
            stats: Stats::default(),
            loading_since: Some(0),
            held_up: 0.0,
            notice: None,
            autopilot: None,
            disk: SlowDisk::default(),
            dust: Dust::default(),
            seconds: 0.0,
        })
    }

    /// Writes what is left to write.
    pub fn close(mut self) -> Result<(), Failure> {
        let saving = self.saving.take();
        saving
            .map_or(Ok(()), |saving| saving.finish(&self.world, &self.simulation, self.bookmark()))
    }

    pub fn start_autopilot(&mut self, duration: Duration) {
        let metres = duration.as_secs_f64() * Controls::RUN_SPEED + 50.0;
        let path = match &self.place.land {
            Land::City(city) => city.street_path(self.feet().xz(), metres),
            _ => Vec::new(),
        };
        self.autopilot = Some(Autopilot::new(path, duration));
    }

    pub fn is_over(&self) -> bool {
        self.autopilot.as_ref().is_some_and(Autopilot::is_done)
    }

    pub fn is_loading(&self) -> bool {
        self.loading_since.is_some()
    }

    pub fn begin_loading(&mut self) {
        self.loading_since = Some(self.stats.generated);
    }

    pub fn notify(&mut self, text: impl ToString) {
        self.notice = Some((text.to_string(), NOTICE_SECONDS));
    }

    pub fn body(&self) -> &Walker {
        self.simulation.walker(self.walker).expect("the walker is never removed")
    }

    pub fn feet(&self) -> DVec3 {
        self.body().position()
    }

    pub fn camera(&self) -> Camera {
        let eye = self.player.roaming.or(self.simulation.eye(self.walker)).unwrap_or(self.feet());
        let camera = Camera::turned(eye, self.player.yaw, self.player.pitch);
        camera.with_field_of_view(FIELD_OF_VIEW).with_view_distance(VIEW_DISTANCE)
    }

    pub fn sky(&self) -> Sky {
        Sky::at(self.settings.hour).with_seconds(self.seconds)
    }

    /// Lets `elapsed` go by, and gives the world's changes for the renderer.
    pub fn advance(&mut self, input: &Input, elapsed: Duration) -> Result<Vec<Change>, Failure> {
        let seconds = elapsed.as_secs_f64().min(0.25);
        self.seconds += seconds;
        self.follow_settings()?;
        let changes = self.take_changes(elapsed);
        if !self.is_loading() {
            self.player.look(input, seconds);
            input.commands.iter().try_for_each(|&command| self.obey(command))?;
        }
        self.steer(input, elapsed, seconds)?;
        let waits = self.simulation.advance(&mut self.world, elapsed) == Step::Waiting;
        self.held_up = if waits { self.held_up + seconds } else { 0.0 };
        if self.is_loading() && !waits && self.has_a_view() {
            self.loading_since = None;
        }
        self.aim(seconds);
        self.dust.drift(seconds);
        self.whereabouts.follow(
            &self.world,
            self.body().position() + DVec3::Y,
            self.stats.generated,
        );
        self.notice.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
        let bookmark = self.bookmark();
        if let Some(saving) = &mut self.saving {
            saving.keep(&self.world, &self.simulation, bookmark, seconds);
        }
        Ok(changes)
    }

    pub fn marks(&self) -> Overlay {
        let mut overlay = Overlay::new();
        self.settings.lens.draw(&self.world, &self.simulation, self.feet(), &mut overlay);
        self.tools.draw(&mut overlay);
        self.dust.draw(&mut overlay);
        if self.player.roaming.is_some() {
            overlay.line(&[self.feet(), self.feet() + DVec3::Y * 120.0], 3.0, 0xffffffff);
        }
        overlay
    }

    pub fn obey(&mut self, command: Command) -> Result<(), Failure> {
        match command {
            Command::Fly if self.player.roaming.is_some() => {}
            Command::Fly => self.toggle_flight()?,
            Command::UseDoor => self.simulation.act(self.walker, Action::UseDoor)?,
            Command::Lift(stops) => self.simulation.act(self.walker, Action::LiftBy(stops))?,
            Command::Throw => {
                let velocity = (self.camera().forward() + DVec3::Y * 0.2) * THROW_SPEED;
                self.simulation.throw_crate(self.walker, velocity)?;
            }
            Command::Choose(tool) => self.tools.choose(tool),
            Command::NextShape => self.tools.next_shape(),
            Command::NextMaterial => self.tools.next_material(),
            Command::Scale(steps) => self.tools.resize(steps),
            Command::Press => self.tools.press(),
            Command::Release => self.use_tool(),
            Command::Cancel => self.tools.cancel(&mut self.world),
            Command::Undo => self.step_history(World::undo, "Undone", "Nothing to undo"),
            Command::Redo => self.step_history(World::redo, "Redone", "Nothing to redo"),
            Command::Hours(hours) => {
                self.settings.hour = (self.settings.hour + hours).rem_euclid(24.0)
            }
            Command::NextLens => self.settings.lens = self.settings.lens.next(),
            Command::FreezeObserver => {
                self.player.roaming = self.player.roaming.is_none().then(|| self.camera().eye());
            }
        }
        Ok(())
    }

    fn follow_settings(&mut self) -> Result<(), Failure> {
        self.simulation.set_prediction(self.settings.prediction);
        self.disk.set_delay(Duration::from_millis(self.settings.delay_ms));
        let observer = self.world.observer(self.observer)?.with_detail(self.settings.detail);
        Ok(self.world.set_observer(self.observer, observer)?)
    }

    fn take_changes(&mut self, elapsed: Duration) -> Vec<Change> {
        let changes = self.world.update(UPDATE_BUDGET);
        self.disk.pass(elapsed, &changes).iter().for_each(|change| self.simulation.apply(change));
        for change in &changes {
            if let Change::Failed(error) = change {
                eprintln!("warning: {error}");
                self.notify(error);
            }
        }
        self.stats = self.world.stats();
        changes
    }

    fn steer(&mut self, input: &Input, elapsed: Duration, seconds: f64) -> Result<(), Failure> {
        let (eye, feet, is_loading) = (self.camera().eye(), self.feet(), self.is_loading());
        let ground = self.ground_height(eye);
        let pilot = self.autopilot.as_mut().filter(|_| !is_loading);
        let steered = pilot.and_then(|pilot| pilot.steer(&mut self.player, feet, elapsed));
        let input = if is_loading { &Input::default() } else { input };
        let controls = steered.unwrap_or_else(|| self.player.controls(input, eye.y - ground));
        self.simulation.control(self.walker, controls)?;
        self.player.roam(input, flight_speed(eye.y - ground), seconds);
        if self.player.roaming.is_none() { self.rescue(ground) } else { Ok(()) }
    }

    /// Whether all round the player is final, and the town beyond has taken shape.
    fn has_a_view(&self) -> bool {
        self.world.is_idle()
            || (self.world.is_ready(self.camera().eye(), ARRIVAL_RADIUS)
                && self
                    .world
                    .pending(self.camera().eye(), 60.0)
                    .iter()
                    .all(|node| node.kind() != "block"))
    }

    fn aim(&mut self, seconds: f64) {
        let stands = self.body().is_on_ground() && self.player.roaming.is_none();
        let (camera, floor) = (self.camera(), stands.then(|| self.feet().y));
        self.tools.aim(&mut self.world, &camera, floor, seconds);
    }

    fn use_tool(&mut self) {
        if !self.tools.is_pressed() {
            return;
        }
        self.aim(0.0);
        match self.tools.release(&mut self.world) {
            Some((edit, material)) if matches!(edit.op(), Op::Cut(_)) => {
                self.dust.raise(edit.shape().bounds(), material, Rng::new(self.world.revision()));
            }
            Some(_) => {}
            None => self.notify("Nothing in reach"),
        }
    }

    fn step_history<T>(&mut self, step: fn(&mut World) -> Option<T>, done: &str, refused: &str) {
        let text = step(&mut self.world).map_or(refused, |_| done);
        self.notify(text);
    }

    fn bookmark(&self) -> Bookmark {
        let Player { yaw, pitch, is_flying, .. } = self.player;
        Bookmark { feet: self.feet(), yaw, pitch, is_flying }
    }
}

/// A city is met from its best street. With nothing to stand on, one starts in the air.
fn first_steps(place: &Place, near: Option<DVec2>) -> (Player, DVec3) {
    let (mut feet, heading) = place.start(near);
    let mut player = Player { is_flying: matches!(place.land, Land::Empty), ..Player::default() };
    player.face(DVec3::new(heading.x, 0.05, heading.y));
    if let (Land::City(city), None) = (&place.land, near) {
        let view = city.street_view(feet.xz());
        feet = view.eye.with_y(city.ground_height(view.eye.xz()));
        player.face(view.target - view.eye);
    }
    (player, feet)
}
