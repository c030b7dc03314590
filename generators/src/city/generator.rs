use std::{fmt, sync::Arc};

use burgage_core::{Child, GenerateError, Generator, Node, Output, StandIn};

use super::{
    atlas::Atlas,
    blocks::{BlockNode, Fixtures, Pavement},
    land::{Grove, Tile},
    landmarks::Landmark,
    regions::Region,
    roads::Carriageway,
    towns::{DistrictNode, TownNode},
};
use crate::{Building, Host, Style, draw_styled, generate_building_node, generate_styled};
use glam::{DVec2, Vec3Swizzles};

/// The endless world: hills, rivers and woods, with cities, towns and villages joined by roads.
///
/// There is a city at the origin, and one in every square of 14 km. Besides generating, it
/// answers questions from its plans alone, with no meshes and no knowledge of users' edits.
/// Points on the ground plan are `(x, z)`. One that lies outside the world counts as the nearest
/// within it, and a coordinate that is NaN as 0.
///
/// Clones are cheap, and share the plans that have been made.
///
/// ```
/// # use burgage_core::glam::DVec2;
/// # use burgage_generators::City;
/// let city = City::new(7);
/// let (place, _heading) = city.street_near(DVec2::new(1e9, -40.0));
/// assert_eq!(city.ground_height(DVec2::new(place.x, place.z)), place.y);
/// ```
#[derive(Clone)]
pub struct City {
    pub(super) atlas: Arc<Atlas>,
}

impl City {
    /// The world of a seed, in the standard style.
    pub fn new(seed: u64) -> Self {
        Self { atlas: Arc::new(Atlas::new(seed, Style::standard())) }
    }

    /// The same seed in another style.
    #[must_use]
    pub fn with_style(self, style: Arc<Style>) -> Self {
        Self { atlas: Arc::new(Atlas::new(self.atlas.seed, style)) }
    }
}

impl fmt::Debug for City {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "City({})", self.atlas.seed)
    }
}

impl Generator for City {
    fn root(&self) -> Child {
        Region::root()
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        generate_styled(self, node, out)
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        draw_styled(self, node, out);
    }

    fn seed(&self) -> u64 {
        self.atlas.seed
    }

    fn version(&self) -> u64 {
        self.style().version()
    }
}

impl Host for City {
    fn style(&self) -> &Arc<Style> {
        &self.atlas.style
    }

    fn generate_built_in(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        match node.kind() {
            "world" | "region" => data::<Region>(node)?.generate(&self.atlas, node.bounds(), out),
            "land" => data::<Tile>(node)?.generate(node.bounds(), out)?,
            "grove" | "undergrowth" => data::<Grove>(node)?.generate(node.bounds(), out),
            "road" => data::<Carriageway>(node)?.generate(node.bounds(), out),
            "city" => data::<TownNode>(node)?.generate(&self.atlas, out),
            "district" => data::<DistrictNode>(node)?.generate(out),
            "block" => data::<BlockNode>(node)?.generate(node.bounds(), out),
            "landmark" => data::<Landmark>(node)?.generate(out),
            "pavement" => data::<Pavement>(node)?.generate(out),
            "trees" | "street-furniture" => data::<Fixtures>(node)?.generate(out),
            _ => generate_building_node(node, out)?,
        }
        Ok(())
    }

    fn draw_built_in(&self, node: &Node, out: &mut StandIn) {
        match node.kind() {
            "land" => draw(node, out, Tile::stand_in),
            "grove" => draw(node, out, Grove::stand_in),
            "road" => draw(node, out, Carriageway::stand_in),
            "city" => draw(node, out, |town: &TownNode, out| town.stand_in(&self.atlas, out)),
            "district" => draw(node, out, DistrictNode::stand_in),
            "block" => draw(node, out, BlockNode::stand_in),
            "landmark" => draw(node, out, |landmark: &Landmark, out| landmark.draw(out.mesh())),
            "pavement" => draw(node, out, Pavement::stand_in),
            "trees" => draw(node, out, Fixtures::stand_in),
            "building" => {
                draw(node, out, |building: &Building, out| building.massing(out.mesh(), false))
            }
            _ => {}
        }
    }

    fn ground(&self, node: &Node) -> (Option<Vec<DVec2>>, f64) {
        let middle = node.bounds().centre().xz();
        let blocks =
            if node.kind() == "block" { self.blocks_near(middle, 1.0) } else { Vec::new() };
        let mut outlines = blocks.iter().map(|block| block.outline());
        (
            outlines.find(|outline| crate::polygon::contains(outline, middle)),
            self.ground_height(middle),
        )
    }
}

fn data<T: 'static>(node: &Node) -> Result<&T, GenerateError> {
    node.data().ok_or_else(|| "its kind is one of the city's, but the city did not make it".into())
}

fn draw<T: 'static>(node: &Node, out: &mut StandIn, likeness: impl FnOnce(&T, &mut StandIn)) {
    if let Some(data) = node.data() {
        likeness(data, out);
    }
}
