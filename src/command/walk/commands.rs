//! What the game does when asked.

use burgage::{Op, Rng, World, glam::DVec3, physics::Action};

use super::{game::Game, keys::Command};
use crate::Failure;

/// Metres a second.
const THROW_SPEED: f64 = 9.0;

impl Game {
    pub fn obey(&mut self, command: Command) -> Result<(), Failure> {
        match command {
            Command::NextLens => self.settings.lens = self.settings.lens.next(),
            _ if self.voyage.is_some() => self.obey_among_stars(command),
            Command::Fly if self.player.roaming.is_some() => {}
            Command::Fly => self.toggle_flight()?,
            Command::Use => self.simulation.act(self.walker, Action::UseDoor)?,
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
            None if self.tools.is_blocked => self.notify("You are in the way"),
            None => self.notify("Nothing in reach"),
        }
    }

    fn step_history<T>(&mut self, step: fn(&mut World) -> Option<T>, done: &str, refused: &str) {
        let text = step(&mut self.world).map_or(refused, |_| done);
        self.notify(text);
    }
}
