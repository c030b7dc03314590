//! Working doors and lamps from outside.

use burgage_core::{Prop, PropId};

use super::Simulation;
use crate::{DoorState, Event, SimulationError};

impl Simulation {
    /// Opens, shuts or locks a door, wherever it is. It swings from the next tick on, or with
    /// islands once somebody is near.
    pub fn set_door(&mut self, door: &Prop, state: DoorState) -> Result<(), SimulationError> {
        self.fixtures.set_door(door, state, None)
    }

    /// How a door stands, or will once it has swung.
    pub fn door_state(&self, door: &PropId) -> DoorState {
        self.fixtures.door_state(door)
    }

    /// The doors that are locked, for routes to go round.
    pub fn locked_doors(&self) -> impl Iterator<Item = &PropId> {
        self.fixtures.locked.iter()
    }

    /// Switches a prop whose model is a lamp. All are on at first.
    pub fn switch_light(&mut self, lamp: &Prop, on: bool) -> Result<(), SimulationError> {
        let wrong = || SimulationError::WrongProp(lamp.id().clone(), "lamp");
        lamp.model().light().ok_or_else(wrong)?;
        self.fixtures.switch(lamp.id(), on);
        Ok(())
    }

    /// Whether a lamp is switched on.
    pub fn is_light_on(&self, lamp: &PropId) -> bool {
        !self.fixtures.dark.contains(lamp)
    }

    /// The lamps that are switched off, for a renderer.
    pub fn lights_off(&self) -> impl Iterator<Item = &PropId> {
        self.fixtures.dark.iter()
    }

    /// What has happened to doors and lamps since the last call, oldest first. The last 4,096 are kept.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.fixtures.events.take()
    }
}
