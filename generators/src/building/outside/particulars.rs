//! What a map says of a building, beyond its outline, kind and size. Points are the world's.

use burgage_core::Material;
use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{
    kinds::{RoofShape, RoomKind, by_name},
    polygon::{Polygon, Ring},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Particulars {
    /// Each of these three is empty if it is not known.
    pub id: String,
    pub name: String,
    pub address: String,
    /// The values of the tags that may name its kind in a style, the most telling first.
    pub uses: Vec<String>,
    /// Whether its floors or its height are mapped, and not inferred.
    pub has_floors: bool,
    pub has_basement: bool,
    /// Which piece it is of a building that passages divide. The pieces look alike.
    pub piece: u64,
    /// Nothing of it is lower, but for posts. Its height is still counted from the ground.
    pub min_height: f64,
    pub roof_height: Option<f64>,
    pub ridge: Option<Ridge>,
    pub walls: Coat,
    pub covering: Coat,
    pub entrances: Vec<DVec2>,
    pub shops: Vec<Shop>,
    /// The heights at which it steps back, each with the outline of the floors above.
    pub setbacks: Vec<(f64, Polygon)>,
    pub annexes: Vec<Annex>,
}

/// Which way a roof runs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ridge {
    Along,
    Across,
    /// Its main slope falls in this direction.
    Facing(DVec2),
}

/// What walls or a roof are covered with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coat {
    /// The bits of a [`Material`].
    pub material: Option<u32>,
    pub colour: Option<u32>,
}

/// A business on the ground floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shop {
    pub place: DVec2,
    #[serde(with = "by_name")]
    pub room: Option<RoomKind>,
    pub name: String,
}

/// A mass with no rooms: a spire, a roof of its own, or the floors over a passage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Annex {
    pub region: Polygon,
    pub height: f64,
    #[serde(with = "by_name")]
    pub roof: Option<RoofShape>,
    pub own: Particulars,
    /// The outlines that its walls touch.
    pub beside: Vec<Ring>,
    /// Whether it rests on the building, and so needs no posts.
    pub is_borne: bool,
}

impl Coat {
    pub(crate) fn over(self, usual: Material) -> Material {
        let material = self.material.and_then(Material::from_bits).unwrap_or(usual);
        self.colour.map_or(material, |colour| material.with_colour(colour))
    }

    pub(crate) fn or(self, other: Self) -> Self {
        Self { material: self.material.or(other.material), colour: self.colour.or(other.colour) }
    }
}
