//! The one generator of land and towns.

use std::{fmt, sync::Arc};

use burgage_core::{Child, GenerateError, Generator, Node, Output, StandIn, WORLD_LIMIT};
use glam::{DVec2, I64Vec2, Vec3Swizzles};
use quick_cache::sync::Cache;

use super::{
    blocks::{BlockNode, Fixtures},
    plants::Grove,
    regions::RegionNode,
    tiles::{LEAF_SIDE, Tile, Underfoot},
    towns::{DistrictNode, TownNode},
};
use crate::{
    ground::bridges::Bridge,
    plan::{landmark::Landmark, source::Source},
    polygon::Rect,
    script::hosting::{Host, draw_styled, generate_styled},
    sources::{
        generated::atlas::{Atlas, cached},
        map::{sheet::Sheets, source::Surveyed},
    },
    style::Style,
};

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
    pub(crate) source: Arc<dyn Source>,
    /// The tiles whose heights have been asked for, by their least corners.
    pub(crate) tiles: Arc<Cache<I64Vec2, Arc<Underfoot>>>,
}

impl City {
    /// The world of a seed, in the standard style.
    pub fn new(seed: u64) -> Self {
        Self::of(Arc::new(Atlas::new(seed, Style::standard(), false)))
    }

    pub(crate) fn of(source: Arc<dyn Source>) -> Self {
        Self { source, tiles: Arc::new(Cache::new(48)) }
    }

    /// A real place.
    #[doc(hidden)]
    pub fn of_map(sheets: Arc<dyn Sheets>, seed: u64, style: Arc<Style>) -> Self {
        Self::of(Arc::new(Surveyed::new(sheets, seed, style)))
    }

    /// The style that it is built in.
    pub fn style(&self) -> &Arc<Style> {
        self.source.style()
    }

    /// The same seed in another style.
    #[must_use]
    pub fn with_style(self, style: Arc<Style>) -> Self {
        Self::of(self.source.restyled(style))
    }

    /// The same seed with every settlement level, dry and laid out as a web of streets.
    ///
    /// A save of format 1 was made in such a world, and opens in one.
    #[must_use]
    pub fn levelled(self) -> Self {
        self.source.levelled().map_or(self, Self::of)
    }
}

impl fmt::Debug for City {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "City({})", self.seed())
    }
}

impl Generator for City {
    fn root(&self) -> Child {
        RegionNode::root(&*self.source)
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        generate_styled(self, node, out)
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        draw_styled(self, node, out);
    }

    fn seed(&self) -> u64 {
        self.source.seed()
    }

    fn version(&self) -> u64 {
        self.source.version()
    }

    fn child_alone(&self, node: &Node, index: usize) -> Option<Child> {
        let district =
            node.data::<DistrictNode>().filter(|_| !self.style().has_scripted_nodes())?;
        let block = district.blocks().nth(index)?.into_child(node.bounds());
        self.source.fault().is_none().then_some(block)
    }

    fn as_in_format_1(&self) -> Option<Arc<dyn Generator>> {
        Some(Arc::new(Self::of(self.source.levelled()?)))
    }
}

impl Host for City {
    fn style(&self) -> &Arc<Style> {
        self.source.style()
    }

    fn generate_built_in(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        let (source, bounds) = (&*self.source, node.bounds());
        if let Some(region) = node.data::<RegionNode>() {
            region.generate(source, node, out);
        } else if let Some(tile) = node.data::<Tile>() {
            tile.generate(source, bounds, out)?;
        } else if let Some(grove) = node.data::<Grove>() {
            grove.generate(bounds, out);
        } else if let Some(bridge) = node.data::<Bridge>() {
            bridge.generate(bounds, out);
        } else if let Some(town) = node.data::<TownNode>() {
            town.generate(source, bounds, out);
        } else if let Some(district) = node.data::<DistrictNode>() {
            district.generate(bounds, out);
        } else if let Some(block) = node.data::<BlockNode>() {
            block.generate(bounds, out);
        } else if let Some(landmark) = node.data::<Landmark>() {
            landmark.generate(out);
        } else if let Some(fixtures) = node.data::<Fixtures>() {
            fixtures.generate(out);
        } else {
            self.style().generate_built_in(node, out)?;
        }
        source.fault().map_or(Ok(()), |fault| Err(fault.into()))
    }

    fn draw_built_in(&self, node: &Node, out: &mut StandIn) {
        draw(node, out, Tile::stand_in);
        draw(node, out, Grove::stand_in);
        draw(node, out, |bridge: &Bridge, out| bridge.draw(out.mesh()));
        draw(node, out, DistrictNode::stand_in);
        draw(node, out, BlockNode::stand_in);
        draw(node, out, |landmark: &Landmark, out| landmark.draw(out.mesh()));
        draw(node, out, Fixtures::stand_in);
        self.style().draw_built_in(node, out);
    }

    fn ground(&self, node: &Node) -> (Option<Vec<DVec2>>, f64) {
        let outline = node.data().map(BlockNode::outline).filter(|outline| !outline.is_empty());
        (outline, self.ground_height(node.bounds().centre().xz()))
    }
}

fn draw<T: 'static>(node: &Node, out: &mut StandIn, likeness: impl FnOnce(&T, &mut StandIn)) {
    if let Some(data) = node.data() {
        likeness(data, out);
    }
}

impl City {
    /// The height of what one stands on out of doors: land, road, bridge, street or pavement.
    /// Under water it is the bed.
    pub fn ground_height(&self, point: DVec2) -> f64 {
        let point = within_world(point);
        let key = (point / LEAF_SIDE).floor();
        let area = Rect::new(key * LEAF_SIDE, (key + 1.0) * LEAF_SIDE);
        cached(&self.tiles, key.as_i64vec2(), || Underfoot::new(&*self.source, area)).height(point)
    }
}

/// The nearest point within the world.
pub(crate) fn within_world(point: DVec2) -> DVec2 {
    point.map(|value| if value.is_nan() { 0.0 } else { value.clamp(-WORLD_LIMIT, WORLD_LIMIT) })
}
