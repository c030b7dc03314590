//! The plan of a whole settlement.

use std::{
    ops::Range,
    sync::{Arc, OnceLock},
};

use glam::{DVec2, DVec3, Vec3Swizzles};
use rstar::RTree;
use smallvec::SmallVec;

use super::{
    footways::Footways,
    grading::{STREET_SWAY, Verge, Verges},
    heights::millimetres,
    layout::Layout,
    network::{Network, WAY_REACH},
};
use crate::{
    kinds::DistrictKind,
    land::{Land, cover::Spot},
    polygon::{Entry, Rect, raised},
    style::{Style, city::CityStyle},
};

/// Gives the height of the natural ground, at a point relative to the centre.
pub(crate) type NaturalGround = Box<dyn Fn(DVec2) -> f64 + Send + Sync>;
/// Lays out the block with a number.
pub(crate) type LayOut = Box<dyn Fn(&TownPlan, usize) -> Layout + Send + Sync>;

/// Points are relative to its centre, and heights are the world's. What only some callers need is
/// made when it is first asked for.
pub(crate) struct TownPlan {
    pub centre: DVec2,
    pub seed: u64,
    pub style: Arc<Style>,
    pub kerb_height: f64,
    pub network: Network,
    pub districts: Vec<District>,
    pub blocks: Vec<Block>,
    /// Where its tallest buildings stand.
    pub skyline: DVec2,
    pub natural: NaturalGround,
    /// What it stands on, if that is mapped.
    pub land: Land,
    /// The tops of the banks of water that has its own level.
    pub shores: Vec<[DVec3; 2]>,
    pub lay_out: LayOut,
    pub indexes: Indexes,
}

/// What is worked out from a [`TownPlan`] on first use.
#[derive(Default)]
pub(crate) struct Indexes {
    footways: OnceLock<Footways>,
    strays: OnceLock<Vec<bool>>,
    blocks: OnceLock<RTree<Entry<usize>>>,
}

pub(crate) struct District {
    pub blocks: Range<usize>,
    /// Heights that hold all in it, which are known before its blocks are laid out.
    pub span: [f64; 2],
    /// How far above the ground its buildings usually reach.
    pub stature: f64,
}

pub(crate) struct Block {
    /// The area that holds all that it makes.
    pub reach: Rect,
    pub kind: DistrictKind,
    pub seed: u64,
    /// Whether buildings line its streets.
    pub is_built_up: bool,
    /// The ways that it furnishes a side of.
    pub ways: SmallVec<[usize; 8]>,
    pub layout: OnceLock<Layout>,
}

/// The ground of a part of a town, before terraces are cut into it.
pub(crate) struct Slope<'a> {
    town: &'a TownPlan,
    verges: Verges,
}

impl Slope<'_> {
    pub fn height(&self, local: DVec2) -> f64 {
        let (land, point) = (&self.town.land, self.town.centre + local);
        let natural = Spot { height: (self.town.natural)(local), from_town: 0.0, from_road: 0.0 };
        millimetres(self.verges.graded(natural, local, land.water_table(point)).height)
    }

    /// A point of a way's carriageway, as it is once blended with those that it meets.
    pub fn surface(&self, point: DVec3) -> DVec3 {
        point.with_y(self.verges.surface(point.xz(), point.y))
    }

    pub fn point(&self, local: DVec2) -> DVec3 {
        raised(local, self.height(local))
    }
}

impl TownPlan {
    pub fn rules(&self) -> &CityStyle {
        &self.style.city
    }

    /// What takes its points into the world.
    pub fn origin(&self) -> DVec3 {
        raised(self.centre, 0.0)
    }

    pub fn footways(&self) -> &Footways {
        self.indexes.footways.get_or_init(|| Footways::new(&self.network, self.kerb_height))
    }

    /// For each way, whether it leads nowhere much.
    pub fn strays(&self) -> &[bool] {
        self.indexes.strays.get_or_init(|| self.network.strays())
    }

    pub fn layout(&self, block: usize) -> &Layout {
        self.blocks[block].layout.get_or_init(|| (self.lay_out)(self, block))
    }

    /// The blocks that reach into an area, in ascending order.
    pub fn blocks_in(&self, area: Rect) -> Vec<usize> {
        let index = self.indexes.blocks.get_or_init(|| {
            let entry = |(number, block): (usize, &Block)| block.reach.entry(number);
            RTree::bulk_load(self.blocks.iter().enumerate().map(entry).collect())
        });
        let mut blocks = Vec::from_iter(area.search(index).copied());
        blocks.sort_unstable();
        blocks
    }

    /// The verges that shape an area, moved by `offset`.
    pub fn verges(&self, area: Rect, offset: DVec2) -> impl Iterator<Item = Verge> {
        let ways = self.network.near(area.grown(STREET_SWAY + WAY_REACH / 2.0)).into_iter();
        let ways = ways.map(|way| &self.network.ways[way]);
        let shores =
            self.shores.iter().map(move |shore| shore.map(|end| end + raised(offset, 0.0)));
        ways.filter_map(move |way| Verge::of_way(way, self.kerb_height, offset))
            .chain(shores.map(Verge::of_shore))
    }

    pub fn slope(&self, area: Rect) -> Slope<'_> {
        Slope { town: self, verges: Verges::new(self.verges(area, DVec2::ZERO), area) }
    }
}
