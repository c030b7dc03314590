//! What the game does when asked.

use burgage::{
    Bounds, Motion, Op, Rng, World,
    glam::DVec3,
    physics::{Action, DoorState},
};

use super::{game::Game, keys::Command, tools::Tool};
use crate::command::Failure;

/// Metres a second.
const THROW_SPEED: f64 = 9.0;
const BLAST_SPEED: f64 = 13.0;
/// A key can be turned from this many metres.
const REACH: f64 = 1.8;

impl Game {
    pub fn obey(&mut self, command: Command) -> Result<(), Failure> {
        match command {
            Command::NextLens => self.settings.lens = self.settings.lens.next(),
            _ if self.voyage.is_some() => self.obey_among_stars(command),
            Command::Fly if self.player.roaming.is_some() || self.body().car().is_some() => {}
            Command::Fly => self.toggle_flight()?,
            Command::Use => {
                self.simulation.act(self.walker, Action::UseDoor)?;
                self.simulation.act(self.walker, Action::UseCar)?;
            }
            Command::Lock => self.turn_key()?,
            Command::SwitchLights => self.switch_lights()?,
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
            Command::Release => self.use_tool()?,
            Command::Cancel => self.tools.cancel(&mut self.world),
            Command::Undo => self.step_history(World::undo, "Undone", "Nothing to undo"),
            Command::Redo => self.step_history(World::redo, "Redone", "Nothing to redo"),
            Command::Hours(hours) => {
                self.settings.hour = (self.settings.hour + hours).rem_euclid(24.0)
            }
            Command::FreezeObserver => {
                self.player.roaming = self.player.roaming.is_none().then(|| self.camera().eye());
            }
        }
        Ok(())
    }

    fn obey_among_stars(&mut self, command: Command) {
        let camera = self.camera();
        let Some(voyage) = &mut self.voyage else { return };
        match command {
            Command::Press => voyage.pick(&camera),
            Command::Scale(steps) => voyage.throttle(steps),
            Command::FreezeObserver => voyage.is_observer_left ^= true,
            Command::Use => self.visit_star(),
            _ => {}
        }
    }

    /// Locks or unlocks the nearest door.
    fn turn_key(&mut self) -> Result<(), Failure> {
        let hand = self.feet() + DVec3::Y;
        let near = self.world.snapshot().props_in(Bounds::around(hand, REACH))?.into_iter();
        let doors = near.filter(|prop| matches!(prop.motion(), Motion::Hinged(_)));
        let Some(door) = doors.min_by_key(|door| door.bounds().distance(hand).to_bits()) else {
            self.notify("No door in reach");
            return Ok(());
        };
        let locks = self.simulation.door_state(door.id()) != DoorState::Locked;
        self.simulation.set_door(&door, if locks { DoorState::Locked } else { DoorState::Shut })?;
        self.notify(if locks { "Locked" } else { "Unlocked" });
        self.reroute();
        Ok(())
    }

    /// Switches all the lamps of the room that the player is in.
    fn switch_lights(&mut self) -> Result<(), Failure> {
        let world = self.world.snapshot();
        let Some(room) = world.room_at(self.feet() + DVec3::Y)? else {
            self.notify("You are in no room");
            return Ok(());
        };
        let mut lamps = world.props_in(room.bounds())?;
        lamps.retain(|prop| prop.model().light().is_some() && room.holds(prop.bounds().centre()));
        let on = !lamps.iter().any(|lamp| self.simulation.is_light_on(lamp.id()));
        Ok(lamps.iter().try_for_each(|lamp| self.simulation.switch_light(lamp, on))?)
    }

    fn use_tool(&mut self) -> Result<(), Failure> {
        if !self.tools.is_pressed() {
            return Ok(());
        }
        self.aim(0.0);
        match self.tools.release(&mut self.world, &self.simulation) {
            Some((edit, material)) if matches!(edit.op(), Op::Cut(_)) => {
                let cut = edit.shape().bounds();
                self.dust.raise(cut, material, Rng::new(self.world.revision()));
                if self.tools.tool == Tool::Blast {
                    self.simulation.blast(cut.centre(), cut.size().length(), BLAST_SPEED)?;
                }
            }
            Some(_) => {}
            None if self.tools.is_blocked => self.notify("You are in the way"),
            None => self.notify("Nothing in reach"),
        }
        self.reroute();
        Ok(())
    }

    fn step_history<T>(&mut self, step: fn(&mut World) -> Option<T>, done: &str, refused: &str) {
        let text = step(&mut self.world).map_or(refused, |_| done);
        self.notify(text);
        self.reroute();
    }
}
