//! The world, the simulation and the player. Nothing here knows of a window.

use std::time::Duration;

use burgage::{
    Change, CityWays, FINAL_RADIUS, ObserverId, Router, Stats, World,
    glam::DVec3,
    physics::{Event, Simulation, SlowDisk, Step, Walker, WalkerId},
    render::{Camera, Overlay, Sky},
};

use super::{
    autopilot::Autopilot,
    dust::Dust,
    journey::Journey,
    keys::Input,
    lens::Lens,
    player::{Player, flight_speed},
    restyling::Restyling,
    saving::{Bookmark, Saving},
    tools::Tools,
    voyage::Voyage,
    whereabouts::Whereabouts,
};
use crate::command::{
    Failure,
    place::{Place, VIEW_DISTANCE},
};

const FIELD_OF_VIEW: f64 = 65.0;
/// The most time that a frame spends on taking the world's changes.
const UPDATE_BUDGET: Duration = Duration::from_millis(2);
/// The loading screen stays until every block within this many metres has opened.
const ARRIVAL_RADIUS: f64 = 60.0;
const NOTICE_SECONDS: f64 = 4.0;

/// What the panel can change.
pub struct Settings {
    pub hour: f64,
    pub detail: f64,
    pub graphics: crate::command::graphics::Graphics,
    pub lens: Lens,
    pub prediction: bool,
    pub delay_ms: u64,
}

pub struct Game {
    pub place: Place,
    pub world: World,
    pub simulation: Simulation,
    /// The simulation's, until a fault of their scripts has been reported.
    pub people: Option<CityWays>,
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
    pub journey: Option<Journey>,
    pub router: Router,
    /// In a galaxy.
    pub voyage: Option<Voyage>,
    /// With `--style`.
    pub restyling: Option<Restyling>,
    /// With `--benchmark`.
    pub autopilot: Option<Autopilot>,
    pub disk: SlowDisk,
    pub dust: Dust,
    /// The clock by which clouds drift.
    pub seconds: f64,
}

impl Game {
    /// In milliseconds.
    pub const LONGEST_DELAY: u64 = 5000;

    /// Writes what is left to write.
    pub fn close(&mut self) -> Result<(), Failure> {
        let saving = self.saving.take();
        saving
            .map_or(Ok(()), |saving| saving.finish(&self.world, &self.simulation, self.bookmark()))
    }

    pub fn seed(&self) -> u64 {
        self.world.snapshot().root().seed()
    }

    pub fn is_observer_left(&self) -> bool {
        self.voyage.as_ref().map_or(self.player.roaming.is_some(), |voyage| voyage.is_observer_left)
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
        let eye = if self.player.roaming.is_none() { self.chasing(eye) } else { eye };
        let camera = Camera::turned(eye, self.player.yaw, self.player.pitch);
        let view_distance =
            if self.voyage.is_some() { 4.0 * burgage::WORLD_LIMIT } else { VIEW_DISTANCE };
        camera.with_field_of_view(FIELD_OF_VIEW).with_view_distance(view_distance)
    }

    pub fn sky(&self) -> Sky {
        let sky = if self.voyage.is_some() { Sky::space() } else { Sky::at(self.settings.hour) };
        sky.with_seconds(self.seconds)
    }

    /// Lets `elapsed` go by, and gives the world's changes for the renderer.
    pub fn advance(&mut self, input: &Input, elapsed: Duration) -> Result<Vec<Change>, Failure> {
        let seconds = elapsed.as_secs_f64().min(0.25);
        self.seconds += seconds;
        self.follow_settings()?;
        self.follow_style(seconds)?;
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
        if self.voyage.is_none() {
            self.follow_walker(seconds);
        }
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
        self.journey.iter().for_each(|journey| journey.draw(&mut overlay));
        if self.player.roaming.is_some() && self.voyage.is_none() {
            overlay.line(&[self.feet(), self.feet() + DVec3::Y * 120.0], 3.0, 0xffffffff);
        }
        overlay
    }

    fn follow_walker(&mut self, seconds: f64) {
        let feet = self.feet();
        self.turn_with_car(seconds);
        if self.simulation.take_events().iter().any(|it| matches!(it, Event::DoorTried { .. })) {
            self.notify("It is locked");
        }
        self.aim(seconds);
        self.dust.drift(seconds);
        self.whereabouts.follow(
            &self.world,
            &self.place.land,
            feet + DVec3::Y,
            self.stats.generated,
        );
        if self.journey.take_if(|journey| journey.advance(feet)).is_some() {
            self.notify("You have arrived");
        }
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
                self.report_fault(error.to_string());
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
        let controls = steered.or_else(|| self.driving(input));
        let controls = controls.unwrap_or_else(|| self.player.controls(input, eye.y - ground));
        self.simulation.control(self.walker, controls)?;
        let speed =
            self.voyage.as_ref().map_or(flight_speed(eye.y - ground), |voyage| voyage.speed(eye));
        self.player.roam(input, speed, seconds);
        match self.player.roaming {
            None => self.rescue(ground),
            Some(_) if self.is_observer_left() => Ok(()),
            Some(eye) => Ok(self.world.move_observer(self.observer, eye)?),
        }
    }

    /// Whether all round the player is final, and the town beyond has taken shape.
    fn has_a_view(&self) -> bool {
        let eye = self.camera().eye();
        let has_blocks =
            || self.world.pending(eye, ARRIVAL_RADIUS).iter().all(|node| node.kind() != "block");
        self.world.is_idle() || (self.world.is_ready(eye, FINAL_RADIUS) && has_blocks())
    }

    pub fn aim(&mut self, seconds: f64) {
        let stands = self.body().is_on_ground() && self.player.roaming.is_none();
        let (camera, floor) = (self.camera(), stands.then(|| self.feet().y));
        self.tools.aim(&mut self.world, &camera, floor, seconds);
    }

    fn bookmark(&self) -> Bookmark {
        let Player { yaw, pitch, is_flying, roaming } = self.player;
        let feet = roaming.filter(|_| self.voyage.is_some()).unwrap_or(self.feet());
        Bookmark { feet, yaw, pitch, is_flying }
    }
}
