//! Places as people give them: by coordinates, by address, or by a map's own names.

use std::str::FromStr;

use burgage::{
    Address, Bounds, Destination, Node, Snapshot,
    glam::{DVec2, DVec3},
};

use crate::command::{Failure, Place, options::Coordinates, place::Land};

/// Numbers with commas between them, or a name on the map.
#[derive(Clone, Debug)]
pub enum Location<const N: usize> {
    Numbers(Coordinates<N>),
    Name(String),
}

impl<const N: usize> FromStr for Location<N> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Err(_) if text.chars().any(char::is_alphabetic) => Ok(Self::Name(text.into())),
            numbers => numbers.map(Self::Numbers),
        }
    }
}

impl Place {
    /// The `(x, z)` that a flag gave.
    pub(crate) fn ground(
        &self,
        given: Option<&Location<2>>,
        flag: &str,
    ) -> Result<Option<DVec2>, Failure> {
        let point = given.map(|given| match given {
            Location::Numbers(numbers) => numbers.ground(flag),
            Location::Name(name) => self.find(name, flag),
        });
        point.transpose()
    }

    pub(crate) fn find(&self, name: &str, flag: &str) -> Result<DVec2, Failure> {
        let (name, shown) = (name.trim(), name.escape_debug());
        let Land::Map(city) = &self.land else {
            return Err(Failure::usage(format!(
                "{flag}: expected numbers with commas between them; `{shown}` is a name, which needs --map"
            )));
        };
        let unknown = format!(
            "the map has nothing called `{shown}`; give a whole name, a street and a number, or an id such as way/42"
        );
        city.find(name).ok_or(Failure::new(unknown))
    }

    /// What an address or a name stands for. A name is a building, or else a point on the ground.
    pub(crate) fn destination(&self, world: &Snapshot, text: &str) -> Result<Destination, Failure> {
        let city = match (text.trim().parse::<Address>(), &self.land) {
            (Err(_), Land::Map(city)) => city,
            (address, _) => return Ok(Destination::Address(address?)),
        };
        let point = self.find(text, "")?;
        Ok(match city.find_building(text) {
            Some(_) => Destination::Address(self.building_near(world, point)?.address().clone()),
            None => Destination::Pavement(self.ground_at(point)),
        })
    }

    pub(crate) fn ground_at(&self, point: DVec2) -> DVec3 {
        DVec3::new(point.x, self.land.city().map_or(0.0, |city| city.ground_height(point)), point.y)
    }

    /// The node of an address or a name.
    pub(crate) fn node(&self, world: &Snapshot, text: &str) -> Result<Node, Failure> {
        match self.destination(world, text)? {
            Destination::Address(address) => Ok(world.node(&address)?),
            _ => smallest_at(world, self.ground_at(self.find(text, "")?) + DVec3::Y),
        }
    }

    pub(crate) fn building_near(&self, world: &Snapshot, point: DVec2) -> Result<Node, Failure> {
        let none = || Failure::new("this world has no buildings there");
        // The city knows its nearest building from its plans, where a search of the tree would wade through land.
        let (from, exact) = match self.land.city() {
            Some(city) => city
                .building_near(point)
                .map(|found| (found.bounds().centre(), Some(found.bounds())))
                .ok_or_else(none)?,
            _ => (DVec3::new(point.x, 0.0, point.y), None),
        };
        let may_hold_it =
            |node: &Node| !matches!(node.kind(), "building" | "land" | "road" | "pavement");
        let search = |reach, bounds: Option<Bounds>| {
            let is_it = |node: &Node| {
                node.kind() == "building" && bounds.is_none_or(|bounds| bounds == node.bounds())
            };
            world.nearest(from, reach, is_it, may_hold_it)
        };
        let found = match exact {
            None => search(f64::INFINITY, None)?,
            // A script or an edit may have taken it away.
            Some(_) => {
                search(0.0, exact)?.map_or_else(|| search(500.0, None), |node| Ok(Some(node)))?
            }
        };
        found.ok_or_else(none)
    }
}

pub fn smallest_at(world: &Snapshot, point: DVec3) -> Result<Node, Failure> {
    burgage::place_at(world, point)?
        .ok_or_else(|| Failure::new(format!("there is nothing at {point}")))
}
