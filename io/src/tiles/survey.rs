//! Finds what a square shows, coarsely or in full.

use std::sync::Arc;

use burgage_core::{
    Bounds, EditLog, Generator, MAX_RAY_LENGTH, Mesh, MeshBuilder, Node, Piece, QueryError,
    Realised, Snapshot, StandIn,
};
use burgage_generators::{Building, Replacing, kept::StoredPlan, node_kind};
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::square::{Area, LEAF, LEAST, Square};
use crate::{Lod, Sight, glb::Feature};

/// A stand-in lacks balconies, dormers, benches and cars, which stand out by about this many metres.
const STAND_IN_ERROR: f64 = 2.0;
/// A coarse square leaves out what is lower than this share of its side.
const SLIGHT: f64 = 1.0 / 256.0;
/// From this side up, buildings have their plainest stand-ins.
const FAR: i64 = 1024;
/// The bounds of a tile of ground reach past it, by less than this many metres.
const OVERHANG: f64 = 32.0;
/// The ground's error is sampled at so many points along a side, and is that of all but a fiftieth.
const SAMPLES: usize = 24;
/// Higher than any ground, in metres.
const SKY: f64 = 9000.0;
const GROUND: [&str; 3] = [node_kind::LAND, node_kind::ROAD, node_kind::PAVEMENT];
/// These only hold other nodes, which are shared out among squares one by one.
const HOLDERS: [&str; 5] =
    [node_kind::WORLD, node_kind::REGION, node_kind::CITY, node_kind::DISTRICT, node_kind::BLOCK];

/// A building with its pieces, or some pieces of anything else.
pub(super) struct Thing {
    pub feature: Option<Feature>,
    pub pieces: Vec<Piece>,
}

pub(super) struct Survey {
    generator: Arc<dyn Generator>,
    /// With no more than the buildings' shells, and with all that is asked for.
    outside: Snapshot,
    inside: Snapshot,
    lod: Lod,
    area: Area,
}

fn feature_of(node: &Node) -> Option<Feature> {
    let address = node.address().to_string();
    let Some(building) = node.data::<Building>() else {
        let kept: Feature = serde_json::from_str(&node.data::<StoredPlan>()?.json().ok()??).ok()?;
        return Some(Feature { address, ..kept });
    };
    let [name, street_address] =
        [building.name(), building.street_address()].map(|it| it.unwrap_or_default().into());
    let (id, kind) = (building.id().unwrap_or(&address).into(), building.kind().name().into());
    Some(Feature { id, kind, height: building.height(), address, street_address, name })
}

fn pieces_of(parts: Vec<Realised>) -> Vec<Piece> {
    parts.iter().flat_map(Realised::pieces).cloned().collect()
}

impl Survey {
    pub fn new(generator: Arc<dyn Generator>, log: EditLog, lod: Lod, area: Area) -> Self {
        // Undergrowth would be most of the countryside's bytes.
        let mown: Arc<dyn Generator> =
            Arc::new(Replacing::new(generator.clone(), node_kind::UNDERGROWTH, |_, _, _| Ok(())));
        let outer = if lod == Lod::Ground { lod } else { Lod::Shells };
        let [outside, inside] =
            [outer, lod].map(|lod| Snapshot::new(lod.of(mown.clone())).with_log(log.clone()));
        Self { generator, outside, inside, lod, area }
    }

    /// The nodes that a square owns, down to ground of some side, and the holders that it owns.
    fn nodes(&self, square: Square, ground_side: i64) -> Result<[Vec<Node>; 2], QueryError> {
        let (mut things, mut holders, mut stack) =
            (Vec::new(), Vec::new(), vec![self.outside.root().clone()]);
        while let Some(node) = stack.pop() {
            let (bounds, kind) = (node.bounds(), node.kind());
            let is_left_out = self.lod == Lod::Ground
                && [node_kind::BUILDING, node_kind::LANDMARK].contains(&kind);
            if !square.touches(bounds) || is_left_out || self.outside.is_removed(node.address()) {
                continue;
            }
            // Ground that reaches out of the area would vanish as it was refined.
            let (width, inner) = (bounds.size().x - 2.0 * OVERHANG, bounds.grown(-OVERHANG));
            let is_inside =
                || inner.corners().iter().all(|corner| self.area.has_leaf_at(corner.xz()));
            let is_wide = GROUND.contains(&kind)
                && width > LEAF as f64
                && (width > ground_side as f64 || !is_inside());
            let is_owned = square.owns(bounds) && self.area.has_leaf_at(bounds.centre().xz());
            if is_wide || HOLDERS.contains(&kind) {
                stack.extend(self.outside.children(&node)?.into_iter().rev());
                holders.extend((is_owned && !is_wide).then_some(node));
            } else if is_owned {
                things.push(node);
            }
        }
        Ok([things, holders])
    }

    /// The stand-ins of a square, and by how many metres they may differ from its quarters' tiles.
    /// `finer` has the ground of its leaves, if they are those.
    pub fn coarse(
        &self,
        square: Square,
        finer: Vec<Piece>,
    ) -> Result<(Vec<Thing>, f64), QueryError> {
        let (mut things, mut ground, least) = (Vec::new(), Vec::new(), square.side as f64 * SLIGHT);
        let mut error = if square.side == LEAST { STAND_IN_ERROR } else { 0.0 };
        let [nodes, _] = self.nodes(square, square.side / 2)?;
        for node in nodes {
            let piece = match node.data::<Building>() {
                Some(building) if building.height() < least => {
                    error = error.max(building.height());
                    continue;
                }
                Some(building) if square.side >= FAR && !building.style().has_scripted_nodes() => {
                    let mut mesh = MeshBuilder::new(node.bounds().centre());
                    building.massing(&mut mesh, true);
                    error = error.max(if square.side == FAR { STAND_IN_ERROR } else { 0.0 });
                    Piece::new(mesh.origin(), mesh.build(), Vec::new())
                }
                _ => StandIn::of(&*self.generator, &node)?,
            };
            ground.extend(GROUND.contains(&node.kind()).then(|| piece.clone()));
            let heights = piece.props().iter().map(|prop| (prop, prop.bounds().size().y));
            let (tall, low): (Vec<_>, Vec<_>) = heights.partition(|(_, height)| *height >= least);
            error = low.iter().fold(error, |most, (_, height)| most.max(*height));
            let props = tall.into_iter().map(|(prop, _)| prop.clone()).collect();
            things.push(Thing {
                feature: feature_of(&node),
                pieces: vec![Piece::new(piece.origin(), piece.mesh().clone(), props)],
            });
        }
        let mut finer = finer;
        for quarter in self.area.quarters(square).filter(|it| it.side >= LEAST) {
            let [nodes, _] = self.nodes(quarter, quarter.side / 2)?;
            for node in nodes.iter().filter(|node| GROUND.contains(&node.kind())) {
                finer.push(StandIn::of(&*self.generator, node)?);
            }
        }
        // Stand-ins know nothing of edits, so a viewer should not stop at these.
        let column = Bounds::new(
            square.min().extend(-1e6).xzy(),
            (square.min() + square.side as f64).extend(1e6).xzy(),
        );
        let is_edited =
            square.side == LEAST && !self.outside.log().transactions_in(column).is_empty();
        let edits = if is_edited { LEAST as f64 / 16.0 } else { 0.0 };
        Ok((things, error.max(edits).max(gap(square, [&ground, &finer]))))
    }

    /// All that is out of doors in a leaf, with each building's shell, and the buildings' nodes.
    pub fn leaf(&self, square: Square) -> Result<Vec<(Thing, Option<Node>)>, QueryError> {
        let ([nodes, holders], mut things) = (self.nodes(square, LEAF)?, Vec::new());
        for node in nodes {
            let (feature, pieces) =
                (feature_of(&node), pieces_of(self.outside.realise_node(&node, |_| true)?));
            let has_inside = feature.is_some() && ![Lod::Ground, Lod::Shells].contains(&self.lod);
            things.push((Thing { feature, pieces }, has_inside.then_some(node)));
        }
        let mut pieces = Vec::new();
        for holder in &holders {
            pieces.extend(pieces_of(self.outside.realise_node(holder, |_| false)?));
        }
        // This refuses the root, and so makes only what users added.
        let is_added =
            |bounds: Bounds| square.owns(bounds) && bounds != self.outside.root().bounds();
        self.outside.realise(is_added, 1, |part| {
            pieces.extend_from_slice(part.pieces());
            Ok::<_, QueryError>(())
        })?;
        things.push((Thing { feature: None, pieces }, None));
        Ok(things)
    }

    /// The height of the ground or the roof in the middle of the area, where a viewer begins to look.
    pub fn height(&self) -> Result<f64, QueryError> {
        let sky = self.outside.root().bounds().max.y.min(SKY);
        let hit = self.outside.cast_ray(
            self.area.centre.extend(sky).xzy(),
            DVec3::NEG_Y,
            MAX_RAY_LENGTH,
        )?;
        Ok(hit.map_or(0.0, |hit| hit.point.y.round()))
    }

    pub fn inside(&self, building: &Node) -> Result<Thing, QueryError> {
        Ok(Thing {
            feature: feature_of(building),
            pieces: pieces_of(self.inside.realise_node(building, |_| true)?),
        })
    }
}

/// How far apart two grounds are in height.
fn gap(square: Square, grounds: [&[Piece]; 2]) -> f64 {
    let bare = |piece: &Piece| Piece::new(piece.origin(), Mesh::clone(piece.mesh()), Vec::new());
    let [coarse, fine] = grounds.map(|pieces| {
        Sight::new(Vec::from_iter(pieces.iter().map(bare)), square.middle().extend(0.0).xzy())
    });
    let gaps = (0..SAMPLES * SAMPLES).filter_map(|at| {
        let share =
            (DVec2::new((at % SAMPLES) as f64, (at / SAMPLES) as f64) + 0.43) / SAMPLES as f64;
        let above = (square.min() + share * square.side as f64).extend(SKY).xzy();
        let [a, b] = [&coarse, &fine].map(|ground| ground.distance(above, DVec3::NEG_Y, 2.0 * SKY));
        Some((a? - b?).abs())
    });
    let mut gaps = Vec::from_iter(gaps);
    gaps.sort_by(f64::total_cmp);
    gaps.get(gaps.len() * 49 / 50).copied().unwrap_or(0.0)
}
