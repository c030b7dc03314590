//! A town's pavements and crossings as a graph.

use glam::DVec2;
use smallvec::SmallVec;

use super::Town;
use crate::city::plane::{nearest_share, sides};

/// Where people walk in a town, relative to its centre.
pub(in crate::city) struct Footways {
    pub places: Vec<DVec2>,
    /// The places that each is joined to, and whether that is across a street.
    pub links: Vec<SmallVec<[(usize, bool); 3]>>,
    /// The pairs of places between which each block's pavement runs.
    pub pavements: Vec<Vec<[usize; 2]>>,
}

/// A place on a block's loop: its side, how far along that, and its number.
type Stop = (usize, f64, usize);

impl Footways {
    pub(super) fn new(town: &Town) -> Self {
        let streets = &town.rules().streets;
        let loops: Vec<Vec<DVec2>> = town
            .blocks
            .iter()
            .map(|block| block.cell.walking_line(streets).unwrap_or_default())
            .collect();
        let mut ways = Self { places: Vec::new(), links: Vec::new(), pavements: Vec::new() };
        let mut stops: Vec<Vec<Stop>> = vec![Vec::new(); loops.len()];
        for segment in &town.network().segments {
            for along in segment.crossings().into_iter().flatten() {
                let middle = segment.point(along, 0.0);
                let ends = segment.blocks.map(|block| {
                    let inward =
                        segment.direction() * if block == segment.blocks[0] { 1.0 } else { -1.0 };
                    let parallel = |(a, b): (DVec2, DVec2)| (b - a).normalize().dot(inward);
                    let all = sides(&loops[block]).enumerate();
                    let (side, (a, b)) =
                        all.max_by(|x, y| parallel(x.1).total_cmp(&parallel(y.1)))?;
                    let share = nearest_share(a, b, middle);
                    let place = ways.add(a.lerp(b, share));
                    stops[block].push((side, share, place));
                    Some(place)
                });
                if let [Some(a), Some(b)] = ends {
                    ways.join(a, b, true);
                }
            }
        }
        for ((block, corners), mut stops) in town.blocks.iter().zip(&loops).zip(stops) {
            stops.extend(
                corners.iter().enumerate().map(|(side, &corner)| (side, -1.0, ways.add(corner))),
            );
            stops.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
            let paved = (0..stops.len()).filter(|&i| block.cell.streets[stops[i].0].is_some());
            let pairs: Vec<_> =
                paved.map(|i| [stops[i].2, stops[(i + 1) % stops.len()].2]).collect();
            pairs.iter().for_each(|&[a, b]| ways.join(a, b, false));
            ways.pavements.push(pairs);
        }
        ways
    }

    fn add(&mut self, place: DVec2) -> usize {
        self.places.push(place);
        self.links.push(SmallVec::new());
        self.places.len() - 1
    }

    fn join(&mut self, a: usize, b: usize, crossing: bool) {
        self.links[a].push((b, crossing));
        self.links[b].push((a, crossing));
    }
}
