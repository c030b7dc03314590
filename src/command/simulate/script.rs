//! The player of `simulate`. It reads only the simulation's state, so it plays alike on any machine.

use burgage::{
    glam::DVec3,
    physics::{Body, Controls, Follower, Simulation, SimulationError, WalkerId},
};

/// The player turns round after at most this many ticks, by when its start has frozen and unloaded.
const LONGEST_LEG: u64 = 2100;
/// The street that it needs, in metres: its own run, and the cells that thaw beyond that.
pub const STREET_LENGTH: f64 = 320.0;
/// Metres between the crates that are strewn beside its way, and from the way.
const CRATE_SPACING: f64 = 12.0;
const CRATE_ASIDE: f64 = 1.2;
/// Ticks between the jumps of a player who teleports.
pub const STAY: u64 = 120;
/// Ticks between throws.
const THROW_INTERVAL: u64 = 150;

pub struct Script {
    pub player: WalkerId,
    /// The places that it has yet to jump to, last first.
    stops: Vec<DVec3>,
    street: Vec<DVec3>,
    /// The ticks of each run out, and of each run back.
    leg: u64,
    follower: Follower,
}

impl Script {
    /// Puts the player at the start of a street, and drops crates all along it.
    pub fn new(
        simulation: &mut Simulation,
        street: Vec<DVec3>,
        ticks: u64,
    ) -> Result<Self, SimulationError> {
        let player = simulation.add_walker(street.first().copied().unwrap_or_default())?;
        let mut next = CRATE_SPACING / 2.0;
        for (&from, &to) in street.iter().zip(street.iter().skip(1)) {
            let (way, length) = (to - from).normalize_and_length();
            while next < length {
                let centre = from + way * next + way.cross(DVec3::Y) * CRATE_ASIDE + DVec3::Y * 1.5;
                simulation
                    .add_body(Body::cuboid(centre, DVec3::splat(0.5)).with_spin(way * 3.0))?;
                next += CRATE_SPACING;
            }
            next -= length;
        }
        let follower = Follower::new(street.iter().copied(), Controls::RUN_SPEED);
        Ok(Self {
            player,
            stops: Vec::new(),
            street,
            leg: (ticks / 2).clamp(1, LONGEST_LEG),
            follower,
        })
    }

    /// Has the player jump to each of some places in turn.
    pub fn jump_between(&mut self, stops: Vec<DVec3>) {
        self.stops = stops.into_iter().rev().collect();
    }

    /// Gives the player's orders for the next tick.
    pub fn play(&mut self, simulation: &mut Simulation, tick: u64) -> Result<(), SimulationError> {
        if let Some(stop) = self.stops.pop_if(|_| tick % STAY == STAY / 2) {
            simulation.teleport(self.player, stop)?;
        }
        if tick > 0 && tick.is_multiple_of(self.leg) {
            self.turn_round();
        }
        let walker = simulation.walker(self.player).ok_or(SimulationError::Unknown("walker"))?;
        let (controls, velocity) =
            (self.follower.steer(walker).unwrap_or_default(), walker.velocity());
        if tick % THROW_INTERVAL == THROW_INTERVAL / 2 {
            simulation.throw_crate(self.player, (velocity.cross(DVec3::Y) * 0.4).with_y(3.0))?;
        }
        simulation.control(self.player, controls.with_jump(self.follower.is_stuck()))
    }

    /// Heads back through the corners that it has passed, and would go on from there as it came.
    fn turn_round(&mut self) {
        let ahead = self.follower.remaining().len();
        self.street.reverse();
        self.follower = Follower::new(self.street[ahead..].iter().copied(), Controls::RUN_SPEED);
    }
}
