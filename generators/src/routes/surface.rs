//! The walkable surface round the edits: tiles that are made as the search reaches them, and ways
//! across them.

use std::sync::Arc;

use burgage_core::{
    Bounds, ChunkPos, Material, MeshBuilder, Motion, Prop, QueryError, Snapshot, mix,
};
use glam::{DVec3, I64Vec2, Vec3, Vec3Swizzles};
use pathfinding::directed::astar::astar;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    Router,
    tile::{CELLS, PITCH, SIDES, STEP, Tile, area_of, cell_at, middle_of, reach_of, tile_of},
};
use crate::polygon::raised;

/// A tile, and the number of one of its patches.
pub(super) type Patch = (I64Vec2, u32);

pub(super) struct Surface<'a> {
    router: &'a Router,
    world: Option<&'a Snapshot>,
    /// The leaves of the locked doors.
    pub locked: Vec<Prop>,
    /// The heights between which each tile that is near an edit is wanted.
    pub spans: FxHashMap<I64Vec2, [f64; 2]>,
    /// Each with a hash of all that it was made from.
    tiles: FxHashMap<I64Vec2, (u64, Arc<Tile>)>,
}

impl<'a> Surface<'a> {
    pub fn new(router: &'a Router, world: Option<&'a Snapshot>) -> Self {
        let locked = router.locked.iter().filter_map(|door| world?.prop(door)).collect();
        Self { router, world, locked, spans: FxHashMap::default(), tiles: FxHashMap::default() }
    }

    /// A tile, if it is near an edit.
    fn tile(&mut self, key: I64Vec2) -> Result<Option<Arc<Tile>>, QueryError> {
        if let Some((_, tile)) = self.tiles.get(&key) {
            return Ok(Some(tile.clone()));
        }
        let Some((world, &span)) = self.world.zip(self.spans.get(&key)) else { return Ok(None) };
        let reach = reach_of(key, span);
        let locked = Vec::from_iter(self.locked.iter().filter(|door| door.bounds().touches(reach)));
        let words = span
            .map(f64::to_bits)
            .into_iter()
            .chain(locked.iter().map(|it| it.fingerprint().to_bits()));
        let version = words.fold(world.changes(reach)?.version, mix);
        let tile = self.router.memory.tiles.get_or_insert_with(&(key, version), || {
            let (corner, mut triangles) = (raised(area_of(key).min, 0.0), Vec::new());
            for chunk in ChunkPos::covering(reach) {
                let (near, shift) = (reach.moved(-chunk.origin()), chunk.origin() - corner);
                let all = self.triangles(world, chunk)?;
                let near = all.iter().filter(|corners| Bounds::of_points(**corners).touches(near));
                triangles.extend(near.map(|corners| corners.map(|at| at + shift)));
            }
            triangles.extend(locked.iter().flat_map(|door| triangles_of(door, corner)));
            Ok::<_, QueryError>(Arc::new(Tile::new(key, span, &triangles)))
        })?;
        self.tiles.insert(key, (version, tile.clone()));
        Ok(Some(tile))
    }

    /// A chunk's solids and fixed props, relative to its origin. Doors open, and loose things move.
    fn triangles(
        &self,
        world: &Snapshot,
        chunk: ChunkPos,
    ) -> Result<Arc<Vec<[DVec3; 3]>>, QueryError> {
        let version = world.changes(chunk.bounds().grown(1.0))?.version;
        self.router.memory.triangles.get_or_insert_with(&(chunk, version), || {
            let colliders = world.colliders(chunk)?;
            let corner = |at: u32| Vec3::from(colliders.positions()[at as usize]).as_dvec3();
            let fixed = colliders.props().iter().filter(|prop| *prop.motion() == Motion::Fixed);
            let solids = colliders.triangles().iter().map(|corners| corners.map(corner));
            Ok(Arc::new(
                solids.chain(fixed.flat_map(|prop| triangles_of(prop, chunk.origin()))).collect(),
            ))
        })
    }

    /// The foothold nearest to a point, and its patch, of those within a level distance and
    /// between two heights above it.
    pub fn foothold(
        &mut self,
        point: DVec3,
        radius: f64,
        [low, high]: [f64; 2],
    ) -> Result<Option<(DVec3, Patch)>, QueryError> {
        let [first, last] = [-radius, radius].map(|reach| cell_at(point.xz() + reach));
        let mut best = None::<(f64, DVec3, Patch)>;
        for cell in
            (first.y..=last.y).flat_map(|z| (first.x..=last.x).map(move |x| I64Vec2::new(x, z)))
        {
            let gap = middle_of(cell).distance(point.xz());
            let Some(tile) = self.tile(tile_of(cell))?.filter(|_| gap <= radius) else { continue };
            let mut footholds = tile.footholds(cell).iter();
            if let Some(it) = footholds.find(|it| (low..=high).contains(&(it.height - point.y)))
                && best.is_none_or(|(least, ..)| gap < least)
            {
                best = Some((gap, raised(middle_of(cell), it.height), (tile_of(cell), it.patch)));
            }
        }
        Ok(best.map(|(_, place, patch)| (place, patch)))
    }

    pub fn middle(&self, (tile, patch): Patch) -> DVec3 {
        self.tiles[&tile].1.middles[patch as usize]
    }

    /// The patches of other tiles that one can step to from a patch.
    pub fn neighbours(&mut self, (key, patch): Patch) -> Result<SmallVec<[Patch; 4]>, QueryError> {
        let (own, mut found) = (self.tiles[&key].1.clone(), SmallVec::new());
        for side in SIDES {
            let first = key * CELLS + side.max(I64Vec2::ZERO) * (CELLS - 1);
            for cell in (0..CELLS).map(|along| first + side.perp().abs() * along) {
                for here in own.footholds(cell).iter().filter(|it| it.patch == patch) {
                    let next =
                        self.tile(key + side)?.and_then(|it| it.near(cell + side, here.height));
                    let next = next.map(|next| (key + side, next.patch));
                    found.extend(next.filter(|next| !found.contains(next)));
                }
            }
        }
        Ok(found)
    }

    /// The corners of a way between two footholds, within the tiles of some patches that join them.
    pub fn cross(&self, from: DVec3, to: DVec3, patches: &[Patch]) -> Option<Arc<[DVec3]>> {
        let ends = [from, to].into_iter().flat_map(|end| end.to_array().map(f64::to_bits));
        let key = ends.chain(patches.iter().map(|(tile, _)| self.tiles[tile].0)).fold(0, mix);
        let crossing = self.router.memory.crossings.get_or_insert_with(&key, || {
            let tiles = patches.iter().map(|(tile, _)| (*tile, &*self.tiles[tile].1));
            let corridor = Corridor(tiles.collect());
            Ok::<_, ()>(corridor.steps(from, to).map(|steps| corridor.straightened(&steps).into()))
        });
        crossing.ok()?
    }
}

struct Corridor<'a>(FxHashMap<I64Vec2, &'a Tile>);

impl Corridor<'_> {
    fn height(&self, cell: I64Vec2, near: f64) -> Option<f64> {
        Some(self.0.get(&tile_of(cell))?.near(cell, near)?.height)
    }

    /// The footholds of a short way, from cell to cell.
    fn steps(&self, from: DVec3, to: DVec3) -> Option<Vec<DVec3>> {
        /// Overrating what is left makes for a quick search, and a way at most this much too long.
        const HASTE: f64 = 1.2;
        let node = |point: DVec3| (cell_at(point.xz()), point.y.to_bits());
        let point =
            |&(cell, height): &(I64Vec2, u64)| raised(middle_of(cell), f64::from_bits(height));
        let onward = |&(cell, height): &(I64Vec2, u64)| {
            let beside = SIDES.map(|side| self.height(cell + side, f64::from_bits(height)));
            // Keeping off walls and brinks is worth a longer way.
            let toll = if beside.contains(&None) { 3 } else { 1 };
            let mut next = SmallVec::<[_; 8]>::new();
            for (side, first) in
                beside.iter().enumerate().filter_map(|(side, it)| Some((side, (*it)?)))
            {
                next.push(((cell + SIDES[side], first.to_bits()), 125 * toll));
                let corner = cell + SIDES[side] + SIDES[(side + 1) % 4];
                let last = beside[(side + 1) % 4].and_then(|_| self.height(corner, first));
                next.extend(last.map(|last| ((corner, last.to_bits()), 177 * toll)));
            }
            next
        };
        let left = |at: &(I64Vec2, u64)| (point(at).distance(to) * 1e3 * HASTE) as u64;
        let (steps, _) = astar(&node(from), onward, left, |at| *at == node(to))?;
        Some(steps.iter().map(point).collect())
    }

    /// The same way, with only the footholds at which it must turn.
    fn straightened(&self, steps: &[DVec3]) -> Vec<DVec3> {
        let (mut corners, mut at) = (vec![steps[0]], 0);
        while at + 1 < steps.len() {
            let seen =
                (at + 2..steps.len()).take_while(|&next| self.is_straight(steps[at], steps[next]));
            at = seen.last().unwrap_or(at + 1);
            corners.push(steps[at]);
        }
        corners
    }

    /// Whether there are footholds all along a line, and it keeps to their height.
    fn is_straight(&self, from: DVec3, to: DVec3) -> bool {
        let samples = (from.xz().distance(to.xz()) / (PITCH / 2.0)).ceil();
        let follow = |last: f64, sample: u32| {
            let point = from.lerp(to, f64::from(sample) / samples);
            self.height(cell_at(point.xz()), last).filter(|it| (it - point.y).abs() < STEP)
        };
        (1..=samples as u32).try_fold(from.y, follow) == Some(to.y)
    }
}

/// The faces of a prop's colliders, relative to an origin.
fn triangles_of(prop: &Prop, origin: DVec3) -> Vec<[DVec3; 3]> {
    let (mut boxes, frame) =
        (MeshBuilder::default(), prop.frame().with_origin(prop.position() - origin));
    for local in prop.model().colliders() {
        boxes.cuboid(
            frame,
            Bounds::new(local.min * prop.scale(), local.max * prop.scale()),
            Material::WOOD,
        );
    }
    let mesh = boxes.build();
    let corner = |at: u32| Vec3::from(mesh.positions()[at as usize]).as_dvec3();
    mesh.indices().as_chunks().0.iter().map(|corners| corners.map(corner)).collect()
}
