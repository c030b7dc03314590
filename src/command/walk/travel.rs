//! Going somewhere at once.

use burgage::{
    City,
    glam::{DVec2, DVec3, Vec3Swizzles},
    physics::Walker,
};

use super::game::Game;
use crate::{Failure, place::Land};

/// A click on the map within this many metres of a street goes to that street.
const NEAR_A_STREET: f64 = 150.0;
/// A walker who has fallen this many metres under the ground is put back on it.
const ABYSS: f64 = 400.0;

impl Game {
    pub fn ground_height(&self, at: DVec3) -> f64 {
        match &self.place.land {
            Land::City(city) => city.ground_height(at.xz()),
            _ => 0.0,
        }
    }

    /// Goes to the street nearest to a point of the map, or in the country to the point itself.
    pub fn travel_to(&mut self, point: DVec2) -> Result<(), Failure> {
        let (street, heading) = self.place.start(Some(point));
        if street.xz().distance(point) < NEAR_A_STREET {
            self.player.face(DVec3::new(heading.x, 0.0, heading.y));
            return self.arrive(street, false);
        }
        let spot = DVec3::new(point.x, 0.0, point.y);
        let ground = self.ground_height(spot);
        let is_wet = matches!(self.place.land, Land::City(_)) && ground < City::WATER_LEVEL;
        self.player.face((street - spot).with_y(0.0));
        self.arrive(spot.with_y(if is_wet { City::WATER_LEVEL + 2.0 } else { ground }), is_wet)
    }

    pub fn arrive(&mut self, feet: DVec3, is_flying: bool) -> Result<(), Failure> {
        self.simulation.teleport(self.walker, feet)?;
        self.world.move_observer(self.observer, feet + DVec3::Y * Walker::EYE_HEIGHT)?;
        (self.player.is_flying, self.player.roaming) = (is_flying, None);
        self.begin_loading();
        Ok(())
    }

    /// Flight passes through everything, so it may end inside the ground: then one comes up on top.
    pub fn toggle_flight(&mut self) -> Result<(), Failure> {
        self.player.is_flying ^= true;
        let (feet, ground) = (self.feet(), self.ground_height(self.feet()));
        let is_hollow = matches!(self.world.material_at(feet + DVec3::Y), Ok(None));
        let was_dug =
            !self.world.log().transactions_in(burgage::Bounds::around(feet, 1.0)).is_empty();
        if !self.player.is_flying && feet.y < ground && !(is_hollow && was_dug) {
            self.simulation.teleport(self.walker, feet.with_y(ground))?;
        }
        Ok(())
    }

    pub fn rescue(&mut self, ground: f64) -> Result<(), Failure> {
        if self.player.is_flying || self.feet().y > ground - ABYSS {
            return Ok(());
        }
        self.notify("You fell out of the world, and are flying now");
        self.arrive(self.feet().with_y(ground + 2.0), true)
    }
}
