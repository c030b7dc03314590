//! The empty levels, from the whole world down to its tiles of land and its settlements.

use burgage_core::{Bounds, Child, Node, Output, WORLD_LIMIT};
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{
    tiles::{Tile, column},
    towns::TownNode,
};
use crate::{kinds::node_kind, plan::source::Source, polygon::Rect};

/// Each level has this many parts along a side; eleven lead to regions of 8,192 m.
const PARTS: u32 = 4;
/// A settlement belongs to the region that holds its centre, and may reach this far beyond it.
const OVERHANG: f64 = 1680.0;

/// A square of the world: a node of kind `world` or `region`.
pub(crate) struct RegionNode(Rect);

impl RegionNode {
    pub fn root(source: &dyn Source) -> Child {
        Self::child(source, node_kind::WORLD, Rect::square(DVec2::ZERO, WORLD_LIMIT))
    }

    fn child(source: &dyn Source, kind: &'static str, area: Rect) -> Child {
        let world = Bounds::around(DVec3::ZERO, WORLD_LIMIT);
        Child::new(kind, column(source, area.grown(OVERHANG)).intersection(world))
            .with_data(Self(area))
    }

    pub fn generate(&self, source: &dyn Source, node: &Node, out: &mut Output) {
        let (area, is_last) = (self.0, self.0.size().x <= Tile::LARGEST * f64::from(PARTS));
        for part in area.divided(PARTS) {
            out.child(if is_last {
                Tile::largest(source, part, node.bounds())
            } else {
                Self::child(source, node_kind::REGION, part)
            });
        }
        let settlements = match source.only_settlement() {
            Some(only) if node.kind() == node_kind::WORLD => vec![only],
            None if is_last => source.quarters(area),
            _ => Vec::new(),
        };
        for settlement in settlements.iter().filter(|it| area.owns(it.centre.xz())) {
            out.child(TownNode::child(source, settlement, node.bounds()));
        }
    }
}
