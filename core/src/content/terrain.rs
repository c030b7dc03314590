//! A tile of ground made of any triangles.

use std::{ops::Range, sync::Arc};

use glam::{DVec2, DVec3, I64Vec2, Vec3, Vec3Swizzles};
use rustc_hash::FxHashMap;

use super::{HeightField, Material};
use crate::{Bounds, CHUNK_SIZE, ChunkPos};

/// How deep the surface's own material goes, in metres.
pub(crate) const TURF_DEPTH: f64 = 0.15;
/// Neighbours that differ by less than this, in metres, have no wall between them.
const SAME_HEIGHT: f64 = 1e-4;

/// A corner of a [`Terrain`]'s triangles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TerrainVertex {
    /// In the world, and a whole number of quarter millimetres along each axis.
    pub position: DVec3,
    /// The unit normal by which it is shaded.
    pub normal: Vec3,
    /// What the surface is made of there.
    pub material: Material,
}

/// What a [`Terrain`] has besides its surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Underside {
    /// The height at which it stops being solid.
    pub bottom: f64,
    /// How far a skirt hangs from its rim, to hide the cracks against coarser neighbours.
    pub skirt: f64,
    /// The face of its walls, below the turf.
    pub masonry: Material,
}

/// Triangles of ground, each solid down to a level bottom, with upright walls where neighbours
/// differ in height. Clones are cheap.
///
/// It is meshed directly, and becomes brushes only in the columns of chunks that an edit touches.
/// For that, each triangle must lie within one column, and neighbours must share whole edges.
#[derive(Clone, Debug)]
pub struct Terrain(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    vertices: Vec<TerrainVertex>,
    /// Anticlockwise from above, in the order of their columns.
    triangles: Vec<[u32; 3]>,
    walls: Vec<Wall>,
    columns: Vec<TerrainColumn>,
    underside: Underside,
    bounds: Bounds,
}

/// What lies in one stack of chunks.
#[derive(Debug)]
pub(crate) struct TerrainColumn {
    pub key: (i64, i64),
    triangles: Range<usize>,
    walls: Range<usize>,
    /// Whether its triangles leave no hole.
    pub is_whole: bool,
    pub lowest: f64,
    pub highest: f64,
}

/// An upright face. Seen from above, the higher ground is on its left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wall {
    pub top: [DVec3; 2],
    /// The heights of the lower ground. There is none beyond the rim.
    pub foot: Option<[f64; 2]>,
    /// The vertices of the edge that it hangs from.
    pub edge: [u32; 2],
}

impl Terrain {
    /// Triangles are anticlockwise from above.
    ///
    /// # Panics
    /// If a triangle has a corner that is not among the vertices.
    pub fn new(
        vertices: Vec<TerrainVertex>,
        mut triangles: Vec<[u32; 3]>,
        underside: Underside,
    ) -> Self {
        let corners = |triangle: &[u32; 3]| triangle.map(|i| vertices[i as usize].position);
        let key = |triangle: &[u32; 3]| column_of(corners(triangle).iter().sum::<DVec3>() / 3.0);
        let keyed = by_column(Vec::from_iter(triangles.iter().map(|it| (key(it), *it))));
        triangles.iter_mut().zip(&keyed).for_each(|(triangle, sorted)| *triangle = sorted.1);
        let open = OpenEdges::of(&vertices, &triangles);
        let (mut walls, mut columns) = (Vec::new(), Vec::<TerrainColumn>::new());
        let mut bounds = Bounds::EMPTY;
        for keyed in keyed.chunk_by(|a, b| a.0 == b.0) {
            let (first, first_wall) = (columns.last().map_or(0, |c| c.triangles.end), walls.len());
            let places = first..first + keyed.len();
            let run = &triangles[places.clone()];
            let sides = places.clone().flat_map(|place| [0, 1, 2].map(|side| (place, side)));
            let sides = sides.filter(|&(place, side)| open.is_open[place][side]);
            walls.extend(sides.filter_map(|(place, side)| {
                open.wall_under(edge(&triangles[place], side), &vertices)
            }));
            let area = |[a, b, c]: [DVec3; 3]| (c - a).xz().perp_dot((b - a).xz()) / 2.0;
            let surface = Bounds::of_points(run.iter().flat_map(corners));
            let (x, z) = keyed[0].0;
            let stack = ChunkPos::new(x, 0, z).bounds();
            bounds = bounds.union(Bounds::new(
                stack.min.with_y(underside.bottom),
                stack.max.with_y(surface.max.y),
            ));
            columns.push(TerrainColumn {
                key: (x, z),
                triangles: places,
                walls: first_wall..walls.len(),
                is_whole: run.iter().map(corners).map(area).sum::<f64>()
                    > CHUNK_SIZE.powi(2) - 1e-3,
                lowest: surface.min.y,
                highest: surface.max.y,
            });
        }
        Self(Arc::new(Parts { vertices, triangles, walls, columns, underside, bounds }))
    }

    /// The corners of its triangles.
    pub fn vertices(&self) -> &[TerrainVertex] {
        &self.0.vertices
    }

    /// Three vertex numbers for each triangle.
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.0.triangles
    }

    /// What it has besides its surface.
    pub fn underside(&self) -> Underside {
        self.0.underside
    }

    /// The box round its columns, from its bottom to its highest point.
    pub fn bounds(&self) -> Bounds {
        self.0.bounds
    }

    /// The positions of a triangle's corners.
    pub fn corners(&self, triangle: &[u32; 3]) -> [DVec3; 3] {
        triangle.map(|vertex| self.0.vertices[vertex as usize].position)
    }

    /// The height of its surface over `(x, z)`, unless it has none there. On a wall, that of the top.
    pub fn height_at(&self, point: DVec2) -> Option<f64> {
        let inside = point.min(self.bounds().max.xz() - 1e-3);
        let column = self.column(column_of(inside.extend(0.0).xzy()))?;
        let height = |[a, b, c]: [DVec3; 3]| {
            let [to_a, to_b, to_c] = [a, b, c].map(|corner| corner.xz() - point);
            let weights = DVec3::new(to_c.perp_dot(to_b), to_a.perp_dot(to_c), to_b.perp_dot(to_a));
            let rise = weights.y * (b.y - a.y) + weights.z * (c.y - a.y);
            (weights.min_element() > -1e-5).then(|| a.y + rise / weights.element_sum())
        };
        self.triangles_in(column)
            .iter()
            .filter_map(|one| height(self.corners(one)))
            .reduce(f64::max)
    }

    pub(crate) fn columns(&self) -> &[TerrainColumn] {
        &self.0.columns
    }

    pub(crate) fn column(&self, key: (i64, i64)) -> Option<&TerrainColumn> {
        let columns = self.columns();
        columns.binary_search_by_key(&key, |column| column.key).ok().map(|place| &columns[place])
    }

    pub(crate) fn triangles_in(&self, column: &TerrainColumn) -> &[[u32; 3]] {
        &self.0.triangles[column.triangles.clone()]
    }

    pub(crate) fn walls_in(&self, column: &TerrainColumn) -> &[Wall] {
        &self.0.walls[column.walls.clone()]
    }

    /// The material of most of a triangle's corners.
    pub(crate) fn material_of(&self, triangle: &[u32; 3]) -> Material {
        let [first, second, third] = triangle.map(|i| self.0.vertices[i as usize].material);
        if second == third { second } else { first }
    }

    pub(crate) fn bytes(&self) -> usize {
        let Parts { vertices, triangles, walls, columns, .. } = &*self.0;
        size_of_val(&vertices[..])
            + size_of_val(&triangles[..])
            + size_of_val(&walls[..])
            + size_of_val(&columns[..])
    }
}

impl From<&HeightField> for Terrain {
    fn from(field: &HeightField) -> Self {
        let (cells, stride) = (field.cells() as u32, field.cells() as u32 + 1);
        let vertex = |index: u32| {
            let (column, row) = ((index % stride) as usize, (index / stride) as usize);
            TerrainVertex {
                position: field.point(column, row),
                normal: field.normal(column, row).as_vec3(),
                material: field.material(column, row),
            }
        };
        let triangles = (0..cells * cells).flat_map(|cell| {
            let least = cell / cells * stride + cell % cells;
            let greatest = least + stride + 1;
            [[least, greatest, least + 1], [least, least + stride, greatest]]
        });
        let underside = Underside {
            bottom: field.bottom(),
            skirt: 2.0 * field.step(),
            masonry: Material::ROCK,
        };
        Self::new((0..stride * stride).map(vertex).collect(), triangles.collect(), underside)
    }
}

/// `f64::floor` is a library call on plain x86-64.
fn column_of(point: DVec3) -> (i64, i64) {
    let floor = |chunks: f64| chunks as i64 - i64::from(chunks as i64 as f64 > chunks);
    (floor(point.x / CHUNK_SIZE), floor(point.z / CHUNK_SIZE))
}

/// A stable counting sort. A tile has few more columns than triangles.
fn by_column<T: Copy>(items: Vec<((i64, i64), T)>) -> Vec<((i64, i64), T)> {
    let keys = items.iter().map(|item| I64Vec2::from(item.0));
    let Some((low, high)) = keys.map(|key| (key, key)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    else {
        return items;
    };
    let size = high - low + 1;
    let cell = |(x, z): (i64, i64)| ((x - low.x) * size.y + z - low.y) as usize;
    let (mut ends, mut sorted) = (vec![0_u32; size.element_product() as usize], items.clone());
    items.iter().for_each(|item| ends[cell(item.0)] += 1);
    (1..ends.len()).for_each(|cell| ends[cell] += ends[cell - 1]);
    for item in items.into_iter().rev() {
        ends[cell(item.0)] -= 1;
        sorted[ends[cell(item.0)] as usize] = item;
    }
    sorted
}

fn edge(triangle: &[u32; 3], side: usize) -> [u32; 2] {
    [triangle[side], triangle[(side + 1) % 3]]
}

/// The edges whose vertices no other triangle shares. Only there can a wall be.
struct OpenEdges {
    is_open: Vec<[bool; 3]>,
    /// The heights of their ends, by the places of those on the ground plan.
    heights: FxHashMap<[I64Vec2; 2], [f64; 2]>,
}

impl OpenEdges {
    fn of(vertices: &[TerrainVertex], triangles: &[[u32; 3]]) -> Self {
        // The edges that leave each vertex, as lists that are linked through one array.
        let (mut latest, mut earlier) =
            (vec![usize::MAX; vertices.len()], Vec::with_capacity(3 * triangles.len()));
        let corners = triangles.as_flattened();
        for (number, &from) in corners.iter().enumerate() {
            earlier.push(std::mem::replace(&mut latest[from as usize], number));
        }
        let edge = |number: usize| edge(&triangles[number / 3], number % 3);
        let mut open =
            Self { is_open: vec![[false; 3]; triangles.len()], heights: FxHashMap::default() };
        for number in 0..corners.len() {
            let ([from, to], real) =
                (edge(number), |number: usize| (number != usize::MAX).then_some(number));
            let mut back =
                std::iter::successors(real(latest[to as usize]), |&other| real(earlier[other]));
            if !back.any(|other| edge(other)[1] == from) {
                let ends = [from, to].map(|end| vertices[end as usize].position);
                open.is_open[number / 3][number % 3] = true;
                open.heights.insert(ends.map(Self::key), ends.map(|end| end.y));
            }
        }
        open
    }

    fn key(point: DVec3) -> I64Vec2 {
        (point.xz() * 4000.0 + DVec2::splat(0.5).copysign(point.xz())).as_i64vec2()
    }

    /// The face under an open edge, as far as it is higher than what lies beyond.
    fn wall_under(&self, edge: [u32; 2], vertices: &[TerrainVertex]) -> Option<Wall> {
        let mut top @ [a, b] = edge.map(|end| vertices[end as usize].position);
        let Some(&[under_b, under_a]) = self.heights.get(&[b, a].map(Self::key)) else {
            return Some(Wall { top, foot: None, edge });
        };
        let (mut foot, drops) = ([under_a, under_b], [a.y - under_a, b.y - under_b]);
        if drops[0].max(drops[1]) < SAME_HEIGHT {
            return None;
        }
        if let Some(sunken) = drops.iter().position(|&drop| drop < 0.0) {
            top[sunken] = a.lerp(b, drops[0] / (drops[0] - drops[1]));
            foot[sunken] = top[sunken].y;
        }
        Some(Wall { top, foot: Some(foot), edge })
    }
}
