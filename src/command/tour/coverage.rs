//! Finds holes, from nothing but the pieces that the world has handed over.

use std::collections::{BTreeSet, HashMap};

use burgage::{
    Address, Change, PieceId, Role,
    glam::{DVec2, Vec3Swizzles},
};
use rstar::{
    AABB, Envelope, RTree,
    primitives::{GeomWithData, Rectangle},
};

use super::probes::{Cover, PROBES, Probes};

type Area = AABB<[f64; 2]>;

#[derive(Default)]
pub struct Coverage {
    /// The pieces on show that have a mesh, and the land under each.
    pieces: HashMap<PieceId, (Cover, Area)>,
    index: RTree<GeomWithData<Rectangle<[f64; 2]>, PieceId>>,
    /// Where a piece has gone, and the ground has not been seen whole since.
    doubtful: Vec<Area>,
    /// The eyes from which all of the view was last probed.
    probed_from: Vec<DVec2>,
    /// The nodes whose stand-ins went with nothing to replace them.
    lost: BTreeSet<Address>,
}

impl Coverage {
    /// Follows one update.
    pub fn apply(&mut self, changes: &[Change]) {
        let entry = |area: Area, id| GeomWithData::new(Rectangle::from_aabb(area), id);
        let (mut come, mut closed) = (BTreeSet::new(), BTreeSet::new());
        for change in changes {
            match change {
                Change::Show(piece) => {
                    come.extend(piece.node().map(|node| node.address()));
                    if !piece.mesh().is_empty() {
                        let bounds = piece.mesh().bounds().moved(piece.origin());
                        let area =
                            Area::from_corners(bounds.min.xz().into(), bounds.max.xz().into());
                        self.index.insert(entry(area, piece.id()));
                        self.pieces.insert(piece.id(), (Cover::new(piece.clone()), area));
                    }
                }
                Change::Hide(id) => {
                    let Some((Cover { piece, .. }, area)) = self.pieces.remove(id) else {
                        continue;
                    };
                    self.index.remove(&entry(area, *id));
                    self.doubtful.push(area);
                    let stands_for = piece.node().filter(|_| piece.role() == Role::StandIn);
                    self.lost.extend(stands_for.map(|node| node.address().clone()));
                }
                Change::Closed(node) => _ = closed.insert(node.address()),
                _ => {}
            }
        }
        self.lost.retain(|address| {
            let below = come.range::<&Address, _>(address..).next();
            let is_replaced = below.is_some_and(|below| address.contains(below));
            !is_replaced && address.parent().is_none_or(|parent| !closed.contains(&parent))
        });
    }

    /// Whether a stand-in is lost, or some ground within `radius` of an eye has no triangle over it.
    pub fn has_holes(&mut self, eyes: &[DVec2], radius: f64) -> bool {
        let mut doubtful = std::mem::take(&mut self.doubtful);
        let has_moved =
            |(eye, from): (&DVec2, &DVec2)| eye.distance(*from) > radius / PROBES as f64;
        if self.probed_from.is_empty() || eyes.iter().zip(&self.probed_from).any(has_moved) {
            // Nearer ground is probed more finely.
            let views = eyes
                .iter()
                .flat_map(|&eye| [1.0, 0.125, 0.015_625].map(|share| (eye, radius * share)));
            doubtful.extend(
                views.map(|(eye, half)| {
                    Area::from_corners((eye - half).into(), (eye + half).into())
                }),
            );
            self.probed_from = eyes.to_vec();
        }
        doubtful.sort_by(|a, b| a.lower().partial_cmp(&b.lower()).expect("pieces are finite"));
        doubtful.dedup();
        let is_in_view =
            |point: DVec2| eyes.iter().any(|eye| eye.distance_squared(point) < radius * radius);
        doubtful.retain(|area| self.is_bare_in(area, is_in_view));
        self.doubtful = doubtful;
        !self.doubtful.is_empty() || !self.lost.is_empty()
    }

    fn is_bare_in(&self, area: &Area, is_in_view: impl Fn(DVec2) -> bool) -> bool {
        let mut probes = Probes::new(area.lower().into(), area.upper().into(), is_in_view);
        let near = self.index.locate_in_envelope_intersecting(*area);
        let mut near = Vec::from_iter(near.map(|entry| &self.pieces[&entry.data]));
        // The ground is in the widest pieces.
        near.sort_by(|(_, a), (_, b)| b.area().total_cmp(&a.area()));
        for (piece, area) in near {
            probes.cover(piece, area.lower().into(), area.upper().into());
            if !probes.any_is_bare() {
                return false;
            }
        }
        probes.any_is_bare()
    }
}
