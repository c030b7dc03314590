//! What stands in a block. Points are relative to its town's centre.

use std::sync::Arc;

use burgage_core::{Material, Model, Rng};
use glam::{DVec2, DVec3};

use super::{landmark::Landmark, road::Stretch, water::Waterline};
use crate::{
    building::outside::brief::Building,
    building::outside::shell::PIT,
    models::TreeKind,
    polygon::{self, Polygon, Ring},
};

/// No tree in a town is taller than this.
pub(crate) const TREE_HEIGHT: f64 = 20.0;

/// All that stands in a block.
#[derive(Default)]
pub(crate) struct Layout {
    /// The edge of the carriageways round it, with sharp corners, if they go round it.
    pub kerb: Ring,
    /// The loop on which people walk round it.
    pub pavement: Ring,
    /// What covers most of the ground behind the pavement.
    pub ground: Option<Material>,
    pub buildings: Vec<Building>,
    /// For each building that stands on a terrace.
    pub gates: Vec<Option<Gate>>,
    /// Within a layer, later ones lie on top.
    pub surfaces: Vec<Surface>,
    pub landmarks: Vec<Landmark>,
    pub trees: Vec<Tree>,
    pub ornaments: Vec<Ornament>,
    /// The feet of railings.
    pub railings: Vec<[DVec3; 2]>,
}

/// Where a building's terrace is level with the ground before it.
#[derive(Clone, Copy)]
pub(crate) struct Gate {
    /// In the middle of the terrace, and on its edge.
    pub inner: DVec2,
    pub outer: DVec2,
    /// Where a path from it meets a way.
    pub foot: Option<DVec3>,
}

/// A part of the ground.
pub(crate) struct Surface {
    pub outline: Ring,
    pub holes: Vec<Ring>,
    pub material: Material,
    pub layer: Layer,
    pub height: Height,
    /// The least detail at which it shows.
    pub detail: Detail,
}

impl Surface {
    /// The hole for a basement. Its sides lie within the building's walls.
    pub fn pit(region: &Polygon, ground: f64) -> impl Iterator<Item = Self> {
        polygon::inset(region, 0.08).into_iter().map(move |Polygon { outline, holes }| Self {
            holes,
            height: Height::Level(ground - PIT),
            ..Self::new(outline, Material::SOIL, Layer::Pit, Detail::Full)
        })
    }

    /// One that follows the ground.
    pub fn new(outline: Ring, material: Material, layer: Layer, detail: Detail) -> Self {
        Self { outline, holes: Vec::new(), material, layer, height: Height::Graded, detail }
    }
}

/// Where a surface gets its heights from. Points are the world's.
#[derive(Clone)]
pub(crate) enum Height {
    /// The land under it.
    Graded,
    Level(f64),
    Sloping(Stretch),
    /// This far above a sweeping way's carriageway.
    Swept(Stretch, f64),
    /// The bed of some water.
    Bed(Arc<Waterline>),
}

/// The order in which surfaces lie on each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    /// What a whole quarter is used for.
    Zone,
    Yard,
    /// Woods, fields, lawns and car parks.
    Cover,
    Water,
    Path,
    /// Squares, ponds, the beds of rivers and what landmarks stand on.
    Feature,
    /// The level ground round buildings. Where two overlap the lower wins, so no window is buried.
    Terrace,
    /// The part of that before a door, and the path that leads to it.
    Approach,
    /// Paths and tracks of their own.
    Footway,
    Pavement,
    Kerb,
    Carriageway,
    /// The ground under buildings.
    Foundation,
    /// The hole in that for a basement.
    Pit,
}

/// How much of the ground is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    /// Carriageways and yards.
    Far,
    /// Terraces too.
    Near,
    /// Kerbs, steps and paths too: what one walks on and digs.
    Full,
}

#[derive(Clone)]
pub(crate) struct Tree {
    pub kind: TreeKind,
    pub foot: DVec3,
    pub size: f64,
    pub rng: Rng,
}

/// A small thing that stands on the ground.
pub(crate) struct Ornament {
    pub model: &'static Model,
    pub place: DVec2,
    /// Its height, if it is upright on something level. Otherwise it leans with the ground.
    pub level: Option<f64>,
    pub facing: DVec2,
    /// How much it is stretched along its own X.
    pub stretch: f64,
    pub tint: u32,
}

pub(crate) const CAR_COLOURS: [u32; 9] =
    [0xe8e8e4, 0xb8bcc0, 0x70757c, 0x2c2e33, 0x9c2f2a, 0x2f4f7f, 0x3f6048, 0xd9b44a, 0x86a7bf];
