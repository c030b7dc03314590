//! One tile of ground: the land and all that is laid on it, as one set of triangles.

use burgage_core::{
    CHUNK_SIZE, MeshBuilder,
    internal::{Terrain, TerrainVertex, Underside, terrain_mesh},
};
use glam::{DVec2, DVec3, I64Vec2, Vec3, Vec3Swizzles};
use smallvec::SmallVec;

use super::{
    locality::Locality,
    patches::{Patch, patches_in},
    triangulation::triangulate_lines,
};
use crate::{
    land::Land,
    plan::{
        heights::millimetres,
        layout::{Detail, Height},
    },
    polygon::{Rect, draw_level, edges, raised, winds_round},
};

/// Corners lie on a grid of this many to a metre.
const GRID: f64 = 200.0;
/// Surfaces that meet within this many metres of each other's height have no step between them.
const FLUSH: f64 = 0.012;
const VERGE: f64 = 0.3;
/// Patches are sorted into this many buckets along each side of a tile.
const BUCKETS: usize = 16;

/// How finely a tile is made.
#[derive(Clone, Copy)]
pub(crate) struct Tiling {
    pub detail: Detail,
    /// The land is sampled at this many steps along each side.
    pub cells: u32,
    pub bottom: f64,
}

impl Locality {
    /// The ground of a square area, and the triangles of the water that has a level of its own.
    /// At full detail, the area must be whole chunks wide.
    pub fn terrain(&self, area: Rect, tiling: Tiling) -> (Terrain, Vec<[DVec3; 3]>) {
        let patches = Patches::new(patches_in(self, area, tiling.detail), area);
        let (points, triangles) =
            patches.triangulate(tiling, if self.land.is_tame(area) { 2 } else { 1 });
        let places = Vec::from_iter(points.iter().map(|point| area.min + point.as_dvec2() / GRID));

        // Each triangle lies wholly in or out of each patch. Those with heights of their own go
        // first, so that the land meets them and not they the land.
        let mut triangles = Vec::from_iter(triangles.into_iter().map(|[a, b, c]| {
            (patches.top_at((places[a] + places[b] + places[c]) / 3.0), [a, c, b])
        }));
        triangles.sort_by_key(|(patch, _)| patches.is_graded(*patch));
        let water = Vec::from_iter(triangles.iter().filter_map(|(patch, corners)| {
            let Height::Bed(water) = &patches.list[(*patch)?].height else { return None };
            Some(corners.map(|corner| raised(places[corner], water.at(places[corner]))))
        }));

        let mut made =
            Vertices { locality: self, at: vec![SmallVec::new(); places.len()], all: Vec::new() };
        let triangles = Vec::from_iter(triangles.into_iter().map(|(number, corners)| {
            let patch = number.map(|number| &patches.list[number]);
            made.shaded(corners.map(|corner| (corner, places[corner])), number, patch)
        }));
        let step = area.size().x / f64::from(tiling.cells);
        let skirt = if tiling.detail == Detail::Full { 8.0 } else { 4.0 + 1.5 * step };
        let underside =
            Underside { bottom: tiling.bottom, skirt, masonry: self.rules().streets.bridge.0 };
        (Terrain::new(made.finish(area, step), triangles, underside), water)
    }
}

/// A tile's patches, found by place.
struct Patches {
    list: Vec<Patch>,
    area: Rect,
    buckets: Vec<SmallVec<[u32; 12]>>,
}

impl Patches {
    fn new(list: Vec<Patch>, area: Rect) -> Self {
        let mut patches = Self { list, area, buckets: vec![SmallVec::new(); BUCKETS * BUCKETS] };
        for (number, patch) in (0..).zip(&patches.list) {
            let [low, high] =
                [patch.bounds.min, patch.bounds.max].map(|corner| bucket(area, corner));
            for row in low[1]..=high[1] {
                (low[0]..=high[0])
                    .for_each(|column| patches.buckets[row * BUCKETS + column].push(number));
            }
        }
        patches
    }

    fn top_at(&self, point: DVec2) -> Option<usize> {
        let [column, row] = bucket(self.area, point);
        let mut near = self.buckets[row * BUCKETS + column].iter().map(|&number| number as usize);
        near.rfind(|&n| {
            let Patch { bounds, outline, holes, .. } = &self.list[n];
            bounds.owns(point)
                && winds_round(outline, point)
                && !holes.iter().any(|hole| winds_round(hole, point))
        })
    }

    fn is_graded(&self, patch: Option<usize>) -> bool {
        patch.is_none_or(|number| matches!(self.list[number].height, Height::Graded))
    }

    /// Triangles along every patch's edge, with a lattice of corners wherever the land shows its shape.
    /// Within the rim, that has only every `stride`th corner.
    fn triangulate(&self, tiling: Tiling, stride: i64) -> (Vec<I64Vec2>, Vec<[usize; 3]>) {
        let (area, cells) = (self.area, i64::from(tiling.cells));
        let side = (area.size().x * GRID) as i64;
        let lattice =
            (0..(cells + 1).pow(2)).map(|i| I64Vec2::new(i % (cells + 1), i / (cells + 1)));
        let lattice = lattice
            .filter(|at| at % stride == I64Vec2::ZERO || (at % cells).min_element() == 0)
            .map(|at| at * side / cells);
        let is_needed = |point: &I64Vec2| {
            point.x % side == 0 && point.y % side == 0
                || self.is_graded(self.top_at(area.min + point.as_dvec2() / GRID))
        };
        let within = Rect::new(DVec2::ZERO, area.size());
        let rings = self.list.iter().flat_map(|patch| patch.holes.iter().chain([&patch.outline]));
        let sides = rings.flat_map(|ring| edges(ring));
        let sides = sides.filter_map(|side| side.moved(-area.min).clipped(within));
        let mut lines = Vec::from_iter(
            sides.map(|side| [side.from, side.to].map(|end| (end * GRID).round().as_i64vec2())),
        );
        if tiling.detail == Detail::Full {
            // Digging replaces whole columns of chunks.
            for at in (0..=side).step_by((CHUNK_SIZE * GRID) as usize) {
                lines.extend(
                    [[(at, 0), (at, side)], [(0, at), (side, at)]]
                        .map(|line| line.map(I64Vec2::from)),
                );
            }
        }
        triangulate_lines(lattice.filter(is_needed).collect(), lines)
    }
}

fn bucket(area: Rect, point: DVec2) -> [usize; 2] {
    ((point - area.min) / area.size() * BUCKETS as f64)
        .to_array()
        .map(|index| (index as usize).min(BUCKETS - 1))
}

/// A patch, or the bare land, and the number of its vertex.
type PatchVertex = (Option<usize>, u32);

/// A corner of the triangulation has a vertex for each patch that meets there.
struct Vertices<'a> {
    locality: &'a Locality,
    /// By corner.
    at: Vec<SmallVec<[PatchVertex; 3]>>,
    /// Each with whether it is the bare land's.
    all: Vec<(TerrainVertex, bool)>,
}

impl Vertices<'_> {
    /// The vertices of a triangle, whose normals it adds to.
    fn shaded(
        &mut self,
        corners: [(usize, DVec2); 3],
        number: Option<usize>,
        patch: Option<&Patch>,
    ) -> [u32; 3] {
        let vertices = corners.map(|(corner, place)| {
            let known =
                self.at[corner].iter().find(|(own, _)| *own == number).map(|(_, vertex)| *vertex);
            known.unwrap_or_else(|| self.add(corner, place, number, patch))
        });
        let [a, b, c] = vertices.map(|vertex| self.all[vertex as usize].0.position);
        let normal = (b - a).cross(c - a).as_vec3();
        vertices.iter().for_each(|&vertex| self.all[vertex as usize].0.normal += normal);
        vertices
    }

    fn add(
        &mut self,
        corner: usize,
        place: DVec2,
        number: Option<usize>,
        patch: Option<&Patch>,
    ) -> u32 {
        let (height, material) = match patch {
            None => self.locality.ground(place),
            Some(patch) => (self.height(patch, place), patch.material),
        };
        // On a map the land comes up to whatever is nearly level with it, with no lip between.
        let is_land = patch.is_none_or(|patch| matches!(patch.height, Height::Graded));
        let flush =
            if is_land && matches!(self.locality.land, Land::Mapped(_)) { VERGE } else { FLUSH };
        let others =
            self.at[corner].iter().map(|&(_, vertex)| self.all[vertex as usize].0.position.y);
        let near = others.filter(|other| (other - height).abs() < flush);
        let height = near
            .reduce(|a, b| if flush == VERGE { a.max(b) } else { a })
            .unwrap_or(millimetres(height));
        let vertex =
            TerrainVertex { position: raised(place, height), normal: Vec3::ZERO, material };
        self.at[corner].push((number, self.all.len() as u32));
        self.all.push((vertex, patch.is_none()));
        self.all.len() as u32 - 1
    }

    fn height(&self, patch: &Patch, place: DVec2) -> f64 {
        match &patch.height {
            Height::Graded => self.locality.spot(place).height,
            Height::Level(level) => *level,
            Height::Sloping(stretch) => stretch.height(place),
            Height::Swept(stretch, lift) => {
                self.locality.surface(place, stretch.height(place)) + lift
            }
            Height::Bed(water) => water.at(place) - water.depth,
        }
    }

    /// On the rim, the land is shaded by its own slope, as the next tile shades it.
    fn finish(self, area: Rect, step: f64) -> Vec<TerrainVertex> {
        let finished = self.all.into_iter().map(|(mut vertex, is_bare)| {
            let place = vertex.position.xz();
            if is_bare && (place.cmpeq(area.min) | place.cmpeq(area.max)).any() {
                let fall = |way: DVec2| {
                    self.locality.spot(place - way).height - self.locality.spot(place + way).height
                };
                vertex.normal =
                    DVec3::new(fall(DVec2::X * step), 2.0 * step, fall(DVec2::Y * step)).as_vec3();
            }
            TerrainVertex { normal: vertex.normal.normalize_or(Vec3::Y), ..vertex }
        });
        finished.collect()
    }
}

impl Locality {
    /// Draws `own` water, and covers the triangles that dip under the water table. No others are
    /// covered, so that none shows in a tunnel inland.
    pub fn draw_water(
        &self,
        mesh: &mut MeshBuilder,
        terrain: &Terrain,
        own: &[[DVec3; 3]],
        area: Rect,
    ) {
        let (level, water) = (self.land.water_table(area.centre()), self.rules().land.water.0);
        own.iter().for_each(|corners| mesh.polygon(corners, water));
        if terrain.bounds().max.y < level {
            return draw_level(mesh, DVec3::Y * level, &area.corners(), water);
        }
        let triangles = terrain.triangles().iter().map(|triangle| terrain.corners(triangle));
        for corners in triangles.filter(|corners| corners.iter().any(|corner| corner.y < level)) {
            mesh.polygon(&corners.map(|corner| corner.with_y(level)), water);
        }
    }
}

/// Draws ground that is only looked at.
pub(crate) fn draw_terrain(mesh: &mut MeshBuilder, terrain: &Terrain) {
    let origin = mesh.origin();
    mesh.append(&terrain_mesh(terrain, origin, |_, _| false), origin);
}
