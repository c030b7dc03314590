//! What a caller would hold after applying a world's changes. It checks each change as it comes.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use burgage_core::{glam::*, *};

use crate::toy::{Toy, observer};

pub struct Mirror {
    pub world: World,
    pub open: BTreeMap<Address, Node>,
    pub opened: Vec<Node>,
    pub pieces: BTreeMap<PieceId, Piece>,
    pub colliders: BTreeMap<ChunkPos, Colliders>,
    pub failures: Vec<NodeError>,
    pub over_budget: bool,
}

impl Mirror {
    pub fn new(builder: WorldBuilder) -> Self {
        let (open, opened, pieces, colliders, failures) = Default::default();
        Self {
            world: builder.build().unwrap(),
            open,
            opened,
            pieces,
            colliders,
            failures,
            over_budget: false,
        }
    }

    /// The toy town under a log, settled round one observer.
    pub fn settled(position: DVec3, log: &EditLog) -> (Self, ObserverId) {
        // A clone would share what the log has worked out, commit by commit.
        let mut fresh = EditLog::new();
        for (id, transaction) in &log.entries()[..log.position()] {
            fresh.replay(*id, transaction.clone()).unwrap();
        }
        let mut mirror = Self::new(World::builder(Toy::default()).threads(2).log(fresh));
        let id = mirror.world.add_observer(observer(position)).unwrap();
        mirror.settle();
        (mirror, id)
    }

    pub fn settle(&mut self) {
        let changes = self.world.settle().unwrap();
        self.apply(changes);
    }

    /// Takes one delivery, if one comes soon.
    pub fn frame(&mut self) {
        std::thread::sleep(Duration::from_micros(200));
        let changes = self.world.update(Duration::ZERO);
        self.apply(changes);
    }

    pub fn apply(&mut self, changes: Vec<Change>) {
        for change in changes {
            match change {
                Change::Opened(node) => {
                    assert!(
                        node.address()
                            .parent()
                            .is_none_or(|parent| self.open.contains_key(&parent))
                    );
                    assert!(
                        self.open.insert(node.address().clone(), node.clone()).is_none(),
                        "{node:?} opened twice"
                    );
                    self.opened.push(node);
                }
                Change::Closed(node) => {
                    assert!(self.open.remove(node.address()).is_some(), "{node:?} was not open");
                    let next = self.open.range(node.address().clone()..).next();
                    assert!(
                        next.is_none_or(|(below, _)| !node.address().contains(below)),
                        "{node:?} has open children"
                    );
                }
                Change::Show(piece) => assert!(self.pieces.insert(piece.id(), piece).is_none()),
                Change::Hide(id) => assert!(self.pieces.remove(&id).is_some()),
                Change::Colliders(new) => {
                    let old = self.colliders.insert(new.chunk(), new.clone());
                    assert!(
                        old.is_none_or(|old| old.revision() <= new.revision()),
                        "older colliders came later"
                    );
                }
                Change::DropColliders(chunk) => assert!(self.colliders.remove(&chunk).is_some()),
                Change::Failed(error) => self.failures.push(error),
                Change::OverBudget(_) => self.over_budget = true,
                _ => {}
            }
        }
    }

    /// Checks that the ground is covered exactly once, and that no stand-in shows with what replaces it.
    pub fn assert_whole(&self, toy: Toy) {
        let of_kind = |kind| {
            self.pieces
                .values()
                .filter(move |piece| piece.node().is_some_and(|node| node.kind() == kind))
        };
        let ground: f64 = of_kind("area")
            .map(|piece| piece.node().unwrap().bounds().size().xz().element_product())
            .sum();
        assert_eq!(ground, (2.0 * toy.half_side).powi(2));

        let houses = |stand_ins: bool| -> BTreeSet<_> {
            let pieces =
                of_kind("house").filter(|piece| (piece.role() == Role::StandIn) == stand_ins);
            pieces.map(|piece| piece.node().unwrap().address()).collect()
        };
        let (stand_ins, solids) = (houses(true), houses(false));
        assert!(stand_ins.is_disjoint(&solids));
        assert_eq!(
            stand_ins.len() + solids.len(),
            of_kind("area").filter(|piece| piece.role() == Role::Terrain).count()
        );
    }

    /// A hash of the pieces and colliders that must be final round a point.
    pub fn fingerprint(&self, point: DVec3) -> Fingerprint {
        let near = |bounds: Bounds| bounds.distance(point) < FINAL_RADIUS;
        let pieces =
            self.pieces.values().filter(|piece| near(piece.bounds())).map(Piece::fingerprint);
        let colliders = self
            .colliders
            .values()
            .filter(|each| near(each.chunk().bounds()))
            .map(Colliders::fingerprint);
        pieces.chain(colliders).sum()
    }

    /// A hash of everything that is drawn.
    pub fn picture(&self) -> Fingerprint {
        self.pieces.values().map(Piece::fingerprint).sum()
    }
}

/// The volume that closed meshes hold between them.
pub fn volume<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> f64 {
    let of_piece = |piece: &Piece| -> f64 {
        let point = |index: u32| {
            piece.origin() + Vec3::from(piece.mesh().positions()[index as usize]).as_dvec3()
        };
        piece
            .mesh()
            .indices()
            .chunks(3)
            .map(|t| point(t[0]).dot(point(t[1]).cross(point(t[2]))) / 6.0)
            .sum()
    };
    pieces.into_iter().map(of_piece).sum()
}
