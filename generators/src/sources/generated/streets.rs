//! The streets between a town's blocks, as a graph.

use glam::{DVec2, I64Vec2};
use rstar::{AABB, RTree, primitives::GeomWithData};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::parcel::Parcel;
use crate::{
    plan::{network::Network, way::Way},
    polygon::{Segment, edges},
    style::city::StreetsStyle,
};

/// Corners nearer than this are one junction.
const SAME_PLACE: f64 = 0.01;

/// The ways along the parcels' sides, and those round each parcel.
pub(crate) fn streets_between(
    parcels: &[&Parcel],
    style: &StreetsStyle,
) -> (Network, Vec<SmallVec<[usize; 8]>>) {
    let places = Places::new(parcels.iter().flat_map(|parcel| parcel.corners.iter().copied()));
    let (mut ways, mut around) = (Vec::<Way>::new(), vec![SmallVec::new(); parcels.len()]);
    let mut known = FxHashMap::default();
    for (block, parcel) in parcels.iter().enumerate() {
        for (side, kind) in edges(&parcel.corners).zip(&parcel.streets) {
            let Some(kind) = *kind else { continue };
            for pair in places.along(side).windows(2) {
                // The block opposite has come along it the other way.
                let index = known.remove(&[pair[1], pair[0]]).unwrap_or_else(|| {
                    known.insert([pair[0], pair[1]], ways.len());
                    ways.push(Way::new([pair[0], pair[1]], kind, style.of(kind), block));
                    ways.len() - 1
                });
                ways[index].blocks[1] = block;
                around[block].push(index);
            }
        }
    }
    (Network::new(&places.all, ways), around)
}

/// Distinct points, each with its place in `all`.
struct Places {
    all: Vec<DVec2>,
    index: RTree<GeomWithData<[f64; 2], usize>>,
}

impl Places {
    fn new(points: impl Iterator<Item = DVec2>) -> Self {
        // A point is the same as the first that is near it, which lies in one of four cells.
        let (mut all, mut cells) =
            (Vec::<DVec2>::new(), FxHashMap::<_, SmallVec<[usize; 1]>>::default());
        for point in points {
            let [low, high] = [-SAME_PLACE, SAME_PLACE].map(|off| (point + off).as_i64vec2());
            let near =
                (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |z| I64Vec2::new(x, z)));
            let mut near = near.filter_map(|cell| cells.get(&cell)).flatten();
            if !near.any(|&other| all[other].distance(point) < SAME_PLACE) {
                cells.entry(point.as_i64vec2()).or_default().push(all.len());
                all.push(point);
            }
        }
        let entries =
            all.iter().zip(0..).map(|(&point, number)| GeomWithData::new(point.into(), number));
        Self { index: RTree::bulk_load(entries.collect()), all }
    }

    /// The places on a line, in order.
    fn along(&self, line: Segment) -> SmallVec<[usize; 6]> {
        let area = line.bounds().grown(SAME_PLACE);
        let near =
            self.index.locate_in_envelope(AABB::from_corners(area.min.into(), area.max.into()));
        let is_on = |&i: &usize| line.distance(self.all[i]) < SAME_PLACE;
        let mut found: SmallVec<[usize; 6]> = near.map(|place| place.data).filter(is_on).collect();
        found.sort_by_key(|&i| self.all[i].distance_squared(line.from).to_bits());
        found
    }
}
