//! Going somewhere at once, or being shown the way.

use std::error::Error;

use burgage::{
    Address, Bounds, Destination, Finish, StarId,
    glam::{DVec2, DVec3, Vec3Swizzles},
    physics::SimulationError,
};

use super::{game::Game, journey::Journey};
use crate::command::Failure;

/// Why the player cannot go where they asked. The game carries on.
pub type Refusal = Box<dyn Error>;

/// A click on the map within this many metres of a street goes to that street.
const NEAR_A_STREET: f64 = 150.0;
/// One who goes to water arrives flying, this far above its bed.
const OVER_THE_BED: f64 = 6.0;
/// A walker who has fallen this many metres under the ground is put back on it.
const ABYSS: f64 = 400.0;

impl Game {
    pub fn ground_height(&self, at: DVec3) -> f64 {
        self.place.land.city().map_or(0.0, |city| city.ground_height(at.xz()))
    }

    /// Goes to the street nearest to a point of the map, or in the country to the point itself.
    pub fn travel_to(&mut self, point: DVec2) -> Result<(), SimulationError> {
        let (street, heading) = self.place.start(Some(point));
        if street.xz().distance(point) < NEAR_A_STREET {
            self.player.face(DVec3::new(heading.x, 0.0, heading.y));
            return self.arrive(street, false);
        }
        let spot = DVec3::new(point.x, 0.0, point.y);
        let ground = self.ground_height(spot);
        let land =
            self.place.land.city().and_then(|city| Some(city.map(point, point).ok()?.land(point)));
        let is_wet = land.is_some_and(|(_, cover)| cover.finish() == Finish::WATER);
        self.player.face((street - spot).with_y(0.0));
        self.arrive(spot.with_y(if is_wet { ground + OVER_THE_BED } else { ground }), is_wet)
    }

    /// Where the player is, or in a galaxy the picked star's id.
    pub fn address(&self) -> Option<String> {
        match &self.voyage {
            Some(voyage) => voyage.picked.as_ref().map(|star| star.id().to_string()),
            None => self.whereabouts.address.as_ref().map(Address::to_string),
        }
    }

    /// The address of what stands on the ground at a point of the map.
    pub fn address_at(&self, point: DVec2) -> Result<String, Refusal> {
        let spot = DVec3::new(point.x, 0.0, point.y);
        let node =
            burgage::place_at(&self.world.snapshot(), spot.with_y(self.ground_height(spot) + 1.0))?;
        Ok(node.ok_or("there is nothing there")?.address().to_string())
    }

    pub fn go_to_address(&mut self, text: &str) -> Result<(), Refusal> {
        if let Some(voyage) = &mut self.voyage {
            let id: StarId = text.trim().parse()?;
            voyage.picked = Some(voyage.galaxy.star(id).ok_or(format!("this galaxy has no {id}"))?);
            self.visit_star();
            return Ok(());
        }
        let world = self.world.snapshot();
        let node = match self.place.destination(&world, text).map_err(Failure::into_message)? {
            Destination::Address(address) => world.node(&address)?,
            _ => {
                return Ok(
                    self.travel_to(self.place.find(text, "").map_err(Failure::into_message)?)?
                );
            }
        };
        match burgage::way_in(&world, node.address()).unwrap_or_default()[..] {
            [.., before, feet] => {
                self.player.face((feet - before).with_y(0.0));
                self.arrive(feet, false)?;
            }
            _ => self.travel_to(node.bounds().centre().xz())?,
        }
        Ok(())
    }

    pub fn show_route_to(&mut self, text: &str) -> Result<(), Refusal> {
        let to = self.place.destination(&self.world.snapshot(), text);
        self.set_out(to.map_err(Failure::into_message)?)
    }

    fn set_out(&mut self, to: Destination) -> Result<(), Refusal> {
        let router = self.router.with_locked(self.simulation.locked_doors());
        let journey = Journey::plan(&router, &self.world.snapshot(), self.feet(), to)?;
        self.journey = Some(journey.ok_or("you are there already")?);
        Ok(())
    }

    /// Finds the route that is drawn again, after an edit or a turn of a key.
    pub fn reroute(&mut self) {
        if let Some(Err(refusal)) = self.journey.take().map(|journey| self.set_out(journey.to)) {
            self.notify(refusal);
        }
    }

    pub fn visit_star(&mut self) {
        let visit = self.voyage.as_ref().and_then(|voyage| voyage.visit(self.camera().eye()));
        if let Some((eye, star)) = visit {
            self.player.roaming = Some(eye);
            self.player.face(star - eye);
        }
    }

    fn arrive(&mut self, feet: DVec3, is_flying: bool) -> Result<(), SimulationError> {
        self.simulation.teleport(self.walker, feet)?;
        self.journey = None;
        (self.player.is_flying, self.player.roaming) = (is_flying, None);
        self.begin_loading();
        Ok(())
    }

    /// Flight passes through everything, so it may end inside the ground: then one comes up on top.
    pub fn toggle_flight(&mut self) -> Result<(), Failure> {
        self.player.is_flying ^= true;
        let (feet, ground) = (self.feet(), self.ground_height(self.feet()));
        let is_hollow = matches!(self.world.material_at(feet + DVec3::Y), Ok(None));
        let was_dug = !self.world.log().transactions_in(Bounds::around(feet, 1.0)).is_empty();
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
        Ok(self.arrive(self.feet().with_y(ground + 2.0), true)?)
    }
}
