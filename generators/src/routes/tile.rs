//! Where a walker can stand in a small square of the exact solid.

use burgage_core::Bounds;
use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};
use smallvec::SmallVec;

use crate::{
    plan::network::Joined,
    polygon::{self, Rect, Segment, raised},
};

/// The ground is sampled at the middles of cells of this side, in metres.
pub(super) const PITCH: f64 = 0.125;
/// The cells along a tile's side, and the metres.
pub(super) const CELLS: i64 = 32;
pub(super) const SIDE: f64 = PITCH * CELLS as f64;
/// The walker's highest step and the cosine of the steepest slope, a little short of its limits.
pub(super) const STEP: f64 = 0.34;
const WALKABLE: f64 = 0.68;
/// The walker's body as two drums: the heights between which each lies, and its radius.
const BODY: [([f64; 2], f64); 2] = [([0.36, 0.45], 0.24), ([0.45, 1.76], 0.3)];

/// A place where a walker can stand.
#[derive(Clone, Copy)]
pub(super) struct Foothold {
    pub height: f64,
    /// Those of one patch can be walked between without leaving the tile.
    pub patch: u32,
}

pub(super) struct Tile {
    /// Where each cell's footholds begin, row by row, and where the last end.
    starts: Vec<u32>,
    footholds: Vec<Foothold>,
    /// The foothold nearest to the middle of each patch.
    pub middles: Vec<DVec3>,
}

pub(super) fn area_of(tile: I64Vec2) -> Rect {
    Rect::new(tile.as_dvec2() * SIDE, (tile + 1).as_dvec2() * SIDE)
}

pub(super) fn cell_at(point: DVec2) -> I64Vec2 {
    (point / PITCH).floor().as_i64vec2()
}

pub(super) fn middle_of(cell: I64Vec2) -> DVec2 {
    (cell.as_dvec2() + 0.5) * PITCH
}

pub(super) fn tile_of(cell: I64Vec2) -> I64Vec2 {
    cell.div_euclid(I64Vec2::splat(CELLS))
}

/// The space whose triangles decide the footholds of a tile between two heights.
pub(super) fn reach_of(tile: I64Vec2, [low, high]: [f64; 2]) -> Bounds {
    area_of(tile).grown(0.5).between(low - 0.5, high + 2.0)
}

/// The heights of the floors in each cell of a tile and of the ring round it.
struct Floors(Vec<SmallVec<[f64; 2]>>);

impl Floors {
    fn index(cell: I64Vec2) -> usize {
        ((cell.y + 1) * (CELLS + 2) + cell.x + 1) as usize
    }

    /// The cells whose middles are in an area.
    fn within(area: Rect) -> impl Iterator<Item = I64Vec2> {
        let low = (area.min / PITCH - 0.5).ceil().as_i64vec2().max(I64Vec2::NEG_ONE);
        let high = (area.max / PITCH - 0.5).floor().as_i64vec2().min(I64Vec2::splat(CELLS));
        (low.y..=high.y).flat_map(move |z| (low.x..=high.x).map(move |x| I64Vec2::new(x, z)))
    }

    /// Each upward face that is gentle enough, unless another lies within a step above it.
    fn of(triangles: &[[DVec3; 3]]) -> Self {
        let mut floors = Self(vec![SmallVec::new(); ((CELLS + 2) * (CELLS + 2)) as usize]);
        for &[a, b, c] in triangles {
            let normal = (b - a).cross(c - a).normalize_or_zero();
            let cells = Self::within(Rect::of_points([a.xz(), b.xz(), c.xz()]));
            for cell in cells.take_while(|_| normal.y >= WALKABLE) {
                let [p, q, r] = [a, b, c].map(|corner| corner.xz() - middle_of(cell));
                if [p.perp_dot(q), q.perp_dot(r), r.perp_dot(p)].iter().all(|&side| side <= 1e-9) {
                    floors.0[Self::index(cell)].push(a.y + normal.xz().dot(p) / normal.y);
                }
            }
        }
        for heights in &mut floors.0 {
            heights.sort_by(|a, b| b.total_cmp(a));
            heights.dedup_by(|lower, upper| *upper - *lower <= BODY[0].0[0]);
        }
        floors
    }

    /// The same, without those at the brink of a drop.
    fn inland(&self) -> Self {
        let mut inland = Self(vec![SmallVec::new(); self.0.len()]);
        for cell in Self::within(area_of(I64Vec2::ZERO)) {
            let goes_on = |height: &&f64| {
                SIDES.iter().all(|side| {
                    self.0[Self::index(cell + side)].iter().any(|it| (it - **height).abs() <= STEP)
                })
            };
            inland.0[Self::index(cell)] =
                self.0[Self::index(cell)].iter().filter(goes_on).copied().collect();
        }
        inland
    }

    /// Drops those on which a triangle would touch the walker's body.
    fn keep_clear_of(&mut self, triangle: &[DVec3; 3]) {
        let bounds = Bounds::of_points(*triangle);
        for cell in Self::within(Rect::under(bounds).grown(BODY[1].1)) {
            self.0[Self::index(cell)].retain(|height| {
                BODY.into_iter().all(|([low, high], radius)| {
                    let [low, high] = [*height + low, *height + high];
                    bounds.max.y <= low
                        || bounds.min.y >= high
                        || gap(triangle, [low, high], middle_of(cell)) >= radius
                })
            });
        }
    }
}

pub(super) const SIDES: [I64Vec2; 4] = [I64Vec2::X, I64Vec2::Y, I64Vec2::NEG_X, I64Vec2::NEG_Y];

/// The level distance from a point to what of a triangle lies between two heights.
fn gap(triangle: &[DVec3; 3], [low, high]: [f64; 2], point: DVec2) -> f64 {
    let mut ring = SmallVec::<[DVec2; 6]>::new();
    for (from, to) in (0..3).map(|corner| (triangle[corner], triangle[(corner + 1) % 3])) {
        ring.extend((low..=high).contains(&from.y).then_some(from.xz()));
        for level in if from.y < to.y { [low, high] } else { [high, low] } {
            let crosses = (from.y - level) * (to.y - level) < 0.0;
            ring.extend(crosses.then(|| from.lerp(to, (level - from.y) / (to.y - from.y)).xz()));
        }
    }
    let sides = ring.iter().zip(ring.iter().cycle().skip(1));
    let gaps = sides.map(|(&from, &to)| {
        if from == to { from.distance(point) } else { Segment::new(from, to).distance(point) }
    });
    if polygon::contains(&ring, point) { 0.0 } else { gaps.fold(f64::INFINITY, f64::min) }
}

impl Tile {
    /// The footholds between two heights, given the triangles in reach. Their x and z are relative
    /// to the tile's least corner.
    pub fn new(key: I64Vec2, [low, high]: [f64; 2], triangles: &[[DVec3; 3]]) -> Self {
        let mut floors = Floors::of(triangles).inland();
        floors.0.iter_mut().for_each(|heights| heights.retain(|it| (low..=high).contains(&*it)));
        triangles.iter().for_each(|triangle| floors.keep_clear_of(triangle));

        let cells = Vec::from_iter(Floors::within(area_of(I64Vec2::ZERO)));
        let mut tile = Self { starts: vec![0], footholds: Vec::new(), middles: Vec::new() };
        let mut places = Vec::new();
        for &cell in &cells {
            let heights = &floors.0[Floors::index(cell)];
            tile.footholds.extend(heights.iter().map(|&height| Foothold { height, patch: 0 }));
            places.extend(heights.iter().map(|&height| (cell, height)));
            tile.starts.push(tile.footholds.len() as u32);
        }
        let mut joined = Joined::new(places.len());
        for (number, &(cell, height)) in places.iter().enumerate() {
            let onward =
                SIDES[..2].iter().map(|side| cell + side).filter(|it| it.max_element() < CELLS);
            for next in onward.filter_map(|next| tile.number_near(next, height)) {
                joined.join([number, next]);
            }
        }
        let mut order =
            Vec::from_iter((0..places.len()).map(|number| (joined.leader(number), number)));
        order.sort_unstable();
        for patch in order.chunk_by(|a, b| a.0 == b.0) {
            let point = |&(_, at): &(usize, usize)| raised(middle_of(places[at].0), places[at].1);
            let mean = patch.iter().map(point).sum::<DVec3>() / patch.len() as f64;
            let nearest = patch
                .iter()
                .map(point)
                .min_by(|a, b| a.distance(mean).total_cmp(&b.distance(mean)));
            patch.iter().for_each(|&(_, at)| tile.footholds[at].patch = tile.middles.len() as u32);
            tile.middles.push(nearest.unwrap_or(mean) + raised(area_of(key).min, 0.0));
        }
        tile
    }

    fn range(&self, cell: I64Vec2) -> std::ops::Range<usize> {
        let index = ((cell.y & (CELLS - 1)) * CELLS + (cell.x & (CELLS - 1))) as usize;
        self.starts[index] as usize..self.starts[index + 1] as usize
    }

    fn number_near(&self, cell: I64Vec2, height: f64) -> Option<usize> {
        self.range(cell).find(|&number| (self.footholds[number].height - height).abs() <= STEP)
    }

    /// The footholds of one of its cells, highest first.
    pub fn footholds(&self, cell: I64Vec2) -> &[Foothold] {
        &self.footholds[self.range(cell)]
    }

    /// The foothold of one of its cells that is within a step of a height.
    pub fn near(&self, cell: I64Vec2, height: f64) -> Option<Foothold> {
        self.number_near(cell, height).map(|number| self.footholds[number])
    }
}
