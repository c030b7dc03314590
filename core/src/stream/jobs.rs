//! The work that the scheduler hands out. Each job is a pure function of what it carries.

use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::scheduler::Key;
use crate::{
    ChunkPos, ChunkSolids, Colliders, Column, Content, Fingerprint, Generator, LoadError, Node,
    NodeError, Overlay, Piece, StandIn, Structure, Surface, SurfaceCache, guarded,
};

/// Turns plain colliders into an engine's own, on the physics mesher's thread.
pub(super) type Prepare = dyn Fn(&Colliders) -> Arc<dyn Any + Send + Sync> + Send + Sync;

pub(super) enum Job {
    Generate(Generate),
    Build(Build),
    Collide(Collide),
}

impl Job {
    /// Does all of it on this thread, meshing too.
    pub fn run_whole(self, prepare: Option<&Prepare>) -> Done {
        match self {
            Self::Generate(job) => job.run(),
            Self::Build(job) => job.run().map_or_else(|done| done, Evaluated::mesh),
            Self::Collide(job) => job.run().map_or_else(|done| done, |it| it.mesh(prepare)),
        }
    }
}

/// Which threads a job goes to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lane {
    Ordinary,
    Express,
}

pub(super) enum Done {
    Generated(Key, u64, Result<Generated, NodeError>),
    Built(Key, u64, Result<Built, NodeError>),
    /// The colliders and their signature, unless they are the same as before.
    Collided(ChunkPos, u64, Result<Option<(u64, Colliders)>, NodeError>),
    /// A worker passed a job on to a mesher, and is free.
    Passed,
}

/// Subdivides a node and draws its children's stand-ins.
pub(super) struct Generate {
    pub key: Key,
    pub ticket: u64,
    pub node: Node,
    pub generator: Arc<dyn Generator>,
    pub overlay: Arc<Overlay>,
}

pub(super) struct Generated {
    pub content: Arc<Content>,
    pub stand_ins: Vec<Result<Piece, NodeError>>,
}

impl Generate {
    pub fn run(self) -> Done {
        let generated =
            Content::generate(&*self.generator, &self.node, &self.overlay).map(|content| {
                let stand_ins = content
                    .children
                    .iter()
                    .map(|child| StandIn::of(&*self.generator, child))
                    .collect();
                Generated { content: Arc::new(content), stand_ins }
            });
        Done::Generated(self.key, self.ticket, generated)
    }
}

/// The parts of a structure's solid that are meshed apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Terrain,
    Chunk(ChunkPos),
}

/// Flushes a structure: evaluates each of its chunks whose edits differ from those on show.
pub(super) struct Build {
    pub key: Key,
    pub ticket: u64,
    /// What errors are reported against.
    pub node: Node,
    pub structure: Structure,
    pub overlay: Arc<Overlay>,
    pub cache: Arc<SurfaceCache>,
    /// Whether its surfaces are likely to be asked for again.
    pub keeps_surfaces: bool,
    /// The signature of each part on show.
    pub shown: BTreeMap<Part, u64>,
}

/// A [`Build`] on its way to the graphics mesher.
pub(super) struct Evaluated {
    build: Build,
    signatures: BTreeMap<Part, u64>,
    surfaces: Vec<(ChunkPos, Surface)>,
    dug: BTreeSet<Column>,
    scenery: Vec<Piece>,
}

pub(super) struct Built {
    /// The signature of every part that the structure now has.
    pub signatures: BTreeMap<Part, u64>,
    /// The parts that changed.
    pub pieces: Vec<(Part, Piece)>,
    pub structure: Structure,
    /// One for each member.
    pub scenery: Vec<Piece>,
}

impl Build {
    pub fn run(self) -> Result<Evaluated, Done> {
        let (key, ticket, node) = (self.key, self.ticket, self.node.clone());
        attempt(&node, || self.evaluate()).map_err(|error| Done::Built(key, ticket, Err(error)))
    }

    fn evaluate(self) -> Result<Evaluated, LoadError> {
        let Self { structure, overlay, .. } = &self;
        let dug = structure.dug_columns(overlay)?;
        let (mut signatures, mut surfaces) = (BTreeMap::new(), Vec::new());
        if structure.terrain().is_some() {
            let columns = dug.iter().flat_map(|&(x, z)| [x, z]).map(i64::cast_unsigned);
            signatures.insert(Part::Terrain, Fingerprint::of_words(columns).to_bits());
        }
        for chunk in structure.chunks(&dug, overlay)? {
            let recipe = structure.recipe(chunk, dug.contains(&(chunk.x, chunk.z)), overlay)?;
            if recipe.edits.is_empty() {
                continue;
            }
            signatures.insert(Part::Chunk(chunk), recipe.signature);
            if self.shown.get(&Part::Chunk(chunk)) != Some(&recipe.signature) {
                surfaces.push((chunk, self.cache.surface(chunk, &recipe.edits)));
                if !self.keeps_surfaces {
                    self.cache.forget(chunk);
                }
            }
        }
        let scenery = structure.scenery(overlay)?;
        Ok(Evaluated { build: self, signatures, surfaces, dug, scenery })
    }
}

impl Evaluated {
    pub fn mesh(self) -> Done {
        let Self { build, signatures, surfaces, dug, scenery } = self;
        let Build { key, ticket, node, structure, shown, .. } = build;
        let built = guarded(&node, || {
            let solid = |(chunk, surface): &(_, _)| {
                (Part::Chunk(*chunk), structure.solid_piece(*chunk, surface))
            };
            let mut pieces: Vec<_> = surfaces.iter().map(solid).collect();
            if signatures.get(&Part::Terrain) != shown.get(&Part::Terrain) {
                pieces.extend(structure.terrain_piece(&dug).map(|piece| (Part::Terrain, piece)));
            }
            Built { signatures, pieces, structure, scenery }
        });
        Done::Built(key, ticket, built)
    }
}

/// Gathers the final solids of one chunk.
pub(super) struct Collide {
    pub chunk: ChunkPos,
    pub ticket: u64,
    /// What errors are reported against.
    pub node: Node,
    pub structures: Vec<Structure>,
    /// One for each structure.
    pub caches: Vec<Arc<SurfaceCache>>,
    pub overlay: Arc<Overlay>,
    pub revision: u64,
    /// The signature of the colliders that are already out.
    pub delivered: Option<u64>,
}

/// A [`Collide`] on its way to the physics mesher.
pub(super) struct Gathered(Collide, ChunkSolids);

impl Collide {
    pub fn run(self) -> Result<Gathered, Done> {
        let surface = |number: usize, edits: &_| self.caches[number].surface(self.chunk, edits);
        match attempt(&self.node, || {
            ChunkSolids::gather(self.chunk, &self.structures, &self.overlay, surface)
        }) {
            Ok(solids) if Some(solids.signature) != self.delivered => Ok(Gathered(self, solids)),
            unchanged_or_failed => {
                Err(Done::Collided(self.chunk, self.ticket, unchanged_or_failed.map(|_| None)))
            }
        }
    }
}

impl Gathered {
    pub fn mesh(self, prepare: Option<&Prepare>) -> Done {
        let Self(job, solids) = self;
        let colliders = guarded(&job.node, || {
            let (signature, colliders) = (solids.signature, solids.into_colliders());
            let prepared = prepare.map(|prepare| prepare(&colliders));
            Some((signature, colliders.finished(job.revision, prepared)))
        });
        Done::Collided(job.chunk, job.ticket, colliders)
    }
}

fn attempt<T>(node: &Node, work: impl FnOnce() -> Result<T, LoadError>) -> Result<T, NodeError> {
    guarded(node, work)?.map_err(|error| NodeError::new(node, error))
}
