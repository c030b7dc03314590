use std::{ops::Range, sync::Arc};

use burgage_core::{
    Bounds, Child, Fingerprint, GenerateError, Generator, HeightField, Material, MeshBuilder, Node,
    Output, StandIn, WORLD_LIMIT,
};
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{Town, surroundings::on_ground};
use crate::{BuildingKind, Host, Style, draw_styled, generate_building_node, generate_styled};

/// The side of the squares whose children are buildings, in metres.
const BLOCK_SIDE: f64 = 32.0;
/// The side of a tile of ground, and of its cells, in metres.
const TILE_SIDE: f64 = 64.0;
const TILE_STEP: f64 = 4.0;
/// How deep the ground can be dug, in metres.
const GROUND_DEPTH: f64 = 32.0;

/// The ground is paved within this many metres of buildings other than detached houses.
const PAVED_WITHIN: f64 = 24.0;
/// The cells along each side of a stand-in's ground.
const STAND_IN_CELLS: u32 = 16;
/// A stand-in leaves out buildings smaller than this share of its square, which would not fill a pixel.
const LEAST_SHOWN: f64 = 1.0 / 400.0;

/// A square of the world, with the buildings whose middles lie in it.
#[derive(Clone, Debug)]
struct Square {
    corner: DVec2,
    side: f64,
    /// Its part of [`Town::curve`].
    buildings: Range<usize>,
}

/// A point's place along the Z-order curve through all blocks, on which every square is one stretch.
pub(super) fn place_on_curve(point: DVec3) -> u64 {
    const BITS: u32 = ((2.0 * WORLD_LIMIT / BLOCK_SIDE) as u64).ilog2();
    let block = ((point.xz() + WORLD_LIMIT) / BLOCK_SIDE)
        .as_u64vec2()
        .map(|index| index.min((1 << BITS) - 1));
    (0..BITS).map(|bit| ((block.x >> bit & 1) | (block.y >> bit & 1) << 1) << (2 * bit)).sum()
}

impl Square {
    fn ground(&self) -> Bounds {
        let (low, high) = (on_ground(self.corner), on_ground(self.corner + self.side));
        Bounds::new(low.with_y(-GROUND_DEPTH), high)
    }
}

impl Town {
    fn indices(&self, square: &Square) -> impl Iterator<Item = usize> {
        self.curve[square.buildings.clone()].iter().map(|&(_, index)| index)
    }

    fn node_of(&self, square: Square) -> Child {
        let (kind, ground) = match square.side {
            BLOCK_SIDE => ("block", Bounds::EMPTY),
            TILE_SIDE => ("district", square.ground()),
            _ => ("region", square.ground()),
        };
        let bounds = self
            .indices(&square)
            .fold(ground, |all, index| all.union(self.building(index).bounds()));
        Child::new(kind, bounds).with_data(square)
    }

    fn quarters(&self, square: &Square) -> [Square; 4] {
        let side = square.side / 2.0;
        let blocks = ((side / BLOCK_SIDE) as u64).pow(2);
        [(0.0, 0.0), (side, 0.0), (0.0, side), (side, side)].map(|offset| {
            let corner = square.corner + DVec2::from(offset);
            let first = place_on_curve(on_ground(corner));
            let before = |end: u64| self.curve.partition_point(|&(place, _)| place < end);
            Square { corner, side, buildings: before(first)..before(first + blocks) }
        })
    }

    fn ground_material(&self, point: DVec2) -> Material {
        let nearby = self.map.touching(Bounds::around(on_ground(point), PAVED_WITHIN));
        let paves = |&index: &usize| {
            self.map.boxes[index].distance(on_ground(point)) < PAVED_WITHIN
                && self.building(index).kind() != BuildingKind::House
        };
        if nearby.iter().any(paves) { Material::PAVING } else { Material::GRASS }
    }

    fn draw_ground(&self, square: &Square, mesh: &mut MeshBuilder) {
        let step = square.side / f64::from(STAND_IN_CELLS);
        let corner =
            |column: u32, row: u32| square.corner + DVec2::new(column.into(), row.into()) * step;
        for (column, row) in
            (0..STAND_IN_CELLS.pow(2)).map(|i| (i % STAND_IN_CELLS, i / STAND_IN_CELLS))
        {
            let corners = [(0, 0), (0, 1), (1, 1), (1, 0)]
                .map(|(x, z)| on_ground(corner(column + x, row + z)));
            mesh.polygon(&corners, self.ground_material(corner(column, row) + step / 2.0));
        }
    }
}

impl Generator for Town {
    fn root(&self) -> Child {
        let corner = DVec2::splat(-WORLD_LIMIT);
        self.node_of(Square { corner, side: 2.0 * WORLD_LIMIT, buildings: 0..self.curve.len() })
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        generate_styled(self, node, out)
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        draw_styled(self, node, out);
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    /// Other footprints or another style make another town, so a save keeps the buildings that were edited.
    fn version(&self) -> u64 {
        self.fingerprint.then(Fingerprint::of_words([self.style.version()])).to_bits()
    }
}

impl Host for Town {
    fn style(&self) -> &Arc<Style> {
        &self.style
    }

    fn generate_built_in(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        let Some(square) = node.data::<Square>() else { return generate_building_node(node, out) };
        if square.side == BLOCK_SIDE {
            self.indices(square).for_each(|index| out.child(self.building(index).child()));
            return Ok(());
        }
        if square.side == TILE_SIDE {
            let level = |point| (0.0, self.ground_material(point));
            out.terrain(HeightField::sample(
                square.corner,
                TILE_SIDE,
                TILE_STEP,
                -GROUND_DEPTH,
                level,
            )?);
        }
        for quarter in self.quarters(square) {
            if quarter.side > BLOCK_SIDE || !quarter.buildings.is_empty() {
                out.child(self.node_of(quarter));
            }
        }
        Ok(())
    }

    fn draw_built_in(&self, node: &Node, out: &mut StandIn) {
        if let Some(building) = node.data::<crate::Building>().filter(|_| node.kind() == "building")
        {
            building.massing(out.mesh(), false);
        }
        let Some(square) = node.data::<Square>() else { return };
        if square.side > BLOCK_SIDE {
            self.draw_ground(square, out.mesh());
        }
        for building in self.indices(square).map(|index| self.building(index)) {
            if building.bounds().scale() >= square.side * LEAST_SHOWN {
                building.massing(out.mesh(), square.side > TILE_SIDE);
            }
        }
    }
}
