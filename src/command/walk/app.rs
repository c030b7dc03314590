//! The event loop.

use std::time::{Duration, Instant};

use burgage::{glam::DVec2, io::SaveStatus, render::RenderError};
use serde_json::{Value, json};
use winit::{
    application::ApplicationHandler,
    dpi::{LogicalSize, PhysicalSize, Size},
    event::{DeviceEvent, DeviceId, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow},
    keyboard::{KeyCode, ModifiersState, PhysicalKey},
    window::{CursorGrabMode, Fullscreen, Window, WindowId},
};

use super::{
    display::Display,
    game::Game,
    hud::Hud,
    journey::Journey,
    keys::{self, Command, Input, Shortcut},
    meter::Meter,
};
use crate::command::Failure;

const SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
/// A software adapter pays for every pixel.
const SOFTWARE_SIZE: PhysicalSize<u32> = PhysicalSize::new(960, 540);
/// The time between frames while there is nothing to see: when loading, or minimised.
const IDLE_PAUSE: Duration = Duration::from_millis(40);
/// A device that is lost this often without a frame between is given up.
const MOST_LOSSES: u32 = 3;
/// A touchpad's pixels to one step of a wheel.
const PIXELS_A_STEP: f64 = 40.0;

pub struct App {
    game: Game,
    screen: Option<(Display, Hud)>,
    size: Option<PhysicalSize<u32>>,
    input: Input,
    modifiers: ModifiersState,
    /// The part of a step by which the wheel has turned.
    wheel: f64,
    has_mouse: bool,
    /// How much each report of the mouse's motion counts for.
    mouse_weight: f64,
    meter: Meter,
    last_frame: Instant,
    next_frame: Instant,
    losses_in_a_row: u32,
    traces: bool,
    failure: Option<Failure>,
    summary: Value,
}

impl App {
    pub fn new(game: Game, size: Option<[u32; 2]>, traces: bool) -> Self {
        Self {
            game,
            screen: None,
            size: size.map(PhysicalSize::from),
            input: Input::default(),
            modifiers: ModifiersState::empty(),
            wheel: 0.0,
            has_mouse: false,
            mouse_weight: 1.0,
            meter: Meter::default(),
            last_frame: Instant::now(),
            next_frame: Instant::now(),
            losses_in_a_row: 0,
            traces,
            failure: None,
            summary: Value::Null,
        }
    }

    /// Saves, whatever went wrong before, and notes the summary. Only the first call does anything.
    fn save(&mut self) {
        if self.summary.is_null() {
            self.summary = self.meter.summary();
            self.summary["state"] = self.state();
            if let Err(failure) = self.game.close() {
                // On macOS, this may be the last chance to say so.
                failure.report();
                self.failure = Some(Failure::new("the last changes were not saved"));
            }
        }
    }

    /// Saves, and gives the summary as JSON and as text.
    pub fn close(mut self) -> Result<(Value, String), Failure> {
        self.save();
        let (frames, rate) = (self.meter.frames(), self.meter.frames_a_second());
        self.failure.map_or(Ok((self.summary, format!("{frames} frames, {rate:.1} a second"))), Err)
    }

    fn state(&self) -> Value {
        let Some((display, _)) = &self.screen else { return Value::Null };
        let game = &self.game;
        json!({
            "frame": self.meter.frames(),
            "size": <[u32; 2]>::from(display.window.inner_size()),
            "adapter": display.renderer.gpu().name(),
            "quality": format!("{:?}", display.renderer.quality()).to_lowercase(),
            "devices_lost": display.devices_lost,
            "focused": display.window.has_focus(),
            "has_mouse": self.has_mouse,
            "loading": game.is_loading(),
            "feet": game.feet().to_array(),
            "eye": game.camera().eye().to_array(),
            "yaw": game.player.yaw,
            "pitch": game.player.pitch,
            "flying": game.player.is_flying,
            "on_ground": game.body().is_on_ground(),
            "address": game.address(),
            "route_metres": game.journey.as_ref().map(Journey::metres),
            "style_reloads": game.restyling.as_ref().map(|restyling| restyling.reloads),
            "style_fault": game.restyling.as_ref().map(|restyling| &restyling.fault),
            "idle": game.world.is_idle(),
            "generated": game.stats.generated,
            "edits": game.world.log().position(),
            "saved": game.saving.as_ref().map(|saving| saving.status() == SaveStatus::Saved),
            "bodies": game.simulation.bodies().count(),
            "people": game.simulation.people().count(),
            "standing": game.simulation.people().filter(|person| person.is_standing()).count(),
            "tick": game.simulation.tick(),
        })
    }

    fn open(&mut self, events: &ActiveEventLoop) -> Result<(), Failure> {
        let size = self.size.map_or(Size::from(SIZE), Size::from);
        let attributes = Window::default_attributes().with_title("burgage").with_inner_size(size);
        let display = Display::open(events.create_window(attributes)?, &mut self.game)?;
        if self.size.is_none() && display.renderer.gpu().is_software() {
            _ = display.window.request_inner_size(SOFTWARE_SIZE);
        }
        let hud = Hud::new(display.canvas());
        self.screen = Some((display, hud));
        Ok(())
    }

    fn frame(&mut self) -> Result<(), Failure> {
        let Some((display, hud)) = &mut self.screen else { return Ok(()) };
        let now = Instant::now();
        let (elapsed, was_loading) = (now - self.last_frame, self.game.is_loading());
        self.last_frame = now;
        let changes = self.game.advance(&self.input, elapsed)?;
        self.input.end_frame();
        let had_pointer = hud.wants_pointer();
        hud.lay_out(&mut self.game, &self.meter, self.has_mouse)?;
        let is_done_with_pointer = had_pointer && !hud.wants_pointer();
        display.follow(&self.game, &changes);
        match display.draw(&self.game, &mut hud.canvas) {
            Ok(Some(stats)) if !was_loading => {
                self.meter.record(elapsed, stats);
                self.losses_in_a_row = 0;
            }
            Ok(_) => self.next_frame = now + IDLE_PAUSE,
            Err(RenderError::DeviceLost(_)) if self.losses_in_a_row < MOST_LOSSES => {
                self.losses_in_a_row += 1;
                display.reopen()?;
                hud.move_to(display.canvas());
                self.game.notify("The graphics device was lost, and has been opened again");
            }
            Err(error) => return Err(error.into()),
        }
        if is_done_with_pointer {
            self.take_mouse(true);
        }
        if self.traces {
            eprintln!("{}", self.state());
        }
        Ok(())
    }

    fn take_mouse(&mut self, take: bool) {
        let Some((Display { window, .. }, _)) = &self.screen else { return };
        // X11 can only confine a cursor, and macOS can only lock it.
        let grab = |mode| window.set_cursor_grab(mode).is_ok();
        let is_locked = take && grab(CursorGrabMode::Locked);
        self.has_mouse = is_locked || (take && grab(CursorGrabMode::Confined));
        // While it confines one, X11 reports each motion twice.
        self.mouse_weight = if is_locked { 1.0 } else { 0.5 };
        if !self.has_mouse {
            grab(CursorGrabMode::None);
            self.input.commands.push(Command::Cancel);
        }
        window.set_cursor_visible(!self.has_mouse);
    }

    /// Gives whether the key was the game's, so that the HUD is not to see it.
    fn key(&mut self, events: &ActiveEventLoop, event: &KeyEvent) -> bool {
        let PhysicalKey::Code(place) = event.physical_key else { return false };
        let control = self.modifiers.control_key() || self.modifiers.super_key();
        let key = keys::named(place, event.logical_key.to_text(), control);
        let is_typing = self.screen.as_ref().is_some_and(|(_, hud)| hud.is_typing());
        let shows_map = self.screen.as_ref().is_some_and(|(_, hud)| hud.wants_pointer());
        if let (Some((_, hud)), KeyCode::KeyV, true) = (&mut self.screen, key, control) {
            hud.canvas.read_clipboard();
        }
        if !event.state.is_pressed() {
            self.input.release(place);
        } else if let Some(shortcut) = keys::shortcut(key, control)
            .filter(|&shortcut| !is_typing || shortcut == Shortcut::Quit)
        {
            if !event.repeat {
                self.follow_shortcut(events, shortcut);
            }
        } else if shows_map {
            // It may begin an address, so it must not undo an edit or throw a crate.
            return false;
        } else if !is_typing {
            self.input
                .commands
                .extend(keys::command(key).filter(|command| !event.repeat || command.repeats()));
            if !event.repeat && key == place {
                self.input.press(place);
            }
        }
        !is_typing
    }

    fn follow_shortcut(&mut self, events: &ActiveEventLoop, shortcut: Shortcut) {
        let Some((display, hud)) = &mut self.screen else { return };
        match shortcut {
            Shortcut::Quit => events.exit(),
            Shortcut::Help => hud.shows_help ^= true,
            Shortcut::PrintAddress => {
                if let Some(address) = self.game.address() {
                    eprintln!("{address}");
                    self.game.notify("The address has been printed in the terminal");
                }
            }
            Shortcut::LoseDevice => display.renderer.gpu().device().destroy(),
            Shortcut::Fullscreen => {
                let is_windowed = display.window.fullscreen().is_none();
                display.window.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
            }
            Shortcut::Escape => {
                hud.close_map();
                self.take_mouse(false);
            }
            Shortcut::Panel | Shortcut::Map => {
                let is_open = if shortcut == Shortcut::Map {
                    hud.toggle_map(&self.game)
                } else {
                    hud.toggle_panel()
                };
                let takes = !is_open && !hud.wants_pointer();
                self.take_mouse(takes);
            }
        }
    }

    fn button(&mut self, button: MouseButton, is_pressed: bool) {
        if self.has_mouse {
            self.input.commands.extend(match (button, is_pressed) {
                (MouseButton::Left, true) => Some(Command::Press),
                (MouseButton::Left, false) => Some(Command::Release),
                (MouseButton::Right, true) if self.game.tools.is_pressed() => Some(Command::Cancel),
                (MouseButton::Right, true) => Some(Command::Throw),
                _ => None,
            });
        } else if is_pressed && self.screen.as_ref().is_some_and(|(_, hud)| !hud.is_under_pointer())
        {
            self.take_mouse(true);
        }
    }

    fn scroll(&mut self, delta: MouseScrollDelta) {
        self.wheel += match delta {
            MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_A_STEP,
        };
        self.input.commands.push(Command::Scale(self.wheel.trunc()));
        self.wheel = self.wheel.fract();
    }

    fn stop_on_failure(&mut self, events: &ActiveEventLoop, outcome: Result<(), Failure>) {
        if outcome.is_err() || self.game.is_over() {
            self.failure = outcome.err();
            events.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.screen.is_none() {
            let outcome = self.open(events);
            self.stop_on_failure(events, outcome);
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let mut is_used = self.has_mouse;
        match &event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::RedrawRequested if !events.exiting() => {
                let outcome = self.frame();
                self.stop_on_failure(events, outcome);
            }
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                // A key that was down before the window had the focus was meant for another.
                is_used = (*is_synthetic && event.state.is_pressed()) || self.key(events, event);
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.button(*button, state.is_pressed());
                is_used = self.has_mouse;
            }
            WindowEvent::MouseWheel { delta, .. } if self.has_mouse => self.scroll(*delta),
            WindowEvent::CursorMoved { .. } => {}
            WindowEvent::ModifiersChanged(modifiers) => {
                (self.modifiers, is_used) = (modifiers.state(), false)
            }
            WindowEvent::Focused(false) => {
                self.input.release_all();
                self.take_mouse(false);
                is_used = false;
            }
            _ => is_used = false,
        }
        if let (Some((_, hud)), false) = (&mut self.screen, is_used) {
            hud.canvas.take_event(&event);
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (DeviceEvent::MouseMotion { delta }, true) = (event, self.has_mouse) {
            self.input.mouse += DVec2::from(delta) * self.mouse_weight;
        }
    }

    /// On macOS, Cmd+Q ends the process from here, and the event loop never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.save();
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let is_due = Instant::now() >= self.next_frame;
        events.set_control_flow(if is_due {
            ControlFlow::Wait
        } else {
            ControlFlow::WaitUntil(self.next_frame)
        });
        if let (Some((display, _)), true) = (&self.screen, is_due) {
            display.window.request_redraw();
        }
    }
}
