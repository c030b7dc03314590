use std::{
    cell::RefCell,
    collections::{BTreeSet, VecDeque},
    fmt,
    ops::Range,
    sync::{Arc, OnceLock},
};

use glam::{DVec3, Vec3};

use crate::{
    Action, Bounds, ChunkPos, Content, Finish, Hull, LoadError, Mesh, Node, Piece, QueryError,
    Region, Role, Snapshot, Source, Structure, SurfaceCache, Transaction, check_position,
    parallel::in_order,
};

/// A transaction in more regions than this is shared among threads by region, and not by chunk.
const FEW_REGIONS: usize = 32;

/// One structure at full detail, or the scenery of a node that is in none.
#[derive(Clone, Debug)]
pub struct Realised {
    nodes: Vec<Node>,
    pieces: Vec<Piece>,
    evaluations: usize,
    place: Option<(usize, ChunkPos)>,
    whole: Option<Whole>,
}

/// What a part was made from, if it is more than one chunk.
#[derive(Clone)]
struct Whole(Structure);

// It is only read.
impl std::panic::UnwindSafe for Whole {}
impl std::panic::RefUnwindSafe for Whole {}

impl fmt::Debug for Whole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Whole")
    }
}

impl Realised {
    /// The node that began it. What users added has none.
    pub fn node(&self) -> Option<&Node> {
        self.nodes.first()
    }

    /// That node and the descendants that belong with it, by depth and then address.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// All that there is to draw of it. None is empty.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// How many chunks were evaluated for it.
    pub fn evaluations(&self) -> usize {
        self.evaluations
    }

    /// If it is one chunk of a transaction: the place of its region there, and the chunk.
    #[doc(hidden)]
    pub fn place(&self) -> Option<(usize, ChunkPos)> {
        self.place
    }

    /// None if it is nothing and took no work.
    fn new(nodes: Vec<Node>, mut pieces: Vec<Piece>, surfaces: &SurfaceCache) -> Option<Self> {
        pieces.retain(|piece| !piece.is_empty());
        let evaluations = surfaces.evaluations();
        let made = Self { nodes, pieces, evaluations, place: None, whole: None };
        (evaluations > 0 || !made.pieces.is_empty()).then_some(made)
    }
}

/// A structure to make, or the node from which one is to be found.
enum Task {
    Node(Node),
    Content(Arc<Content>),
    Addition(Structure),
}

/// The chunks that a transaction touches in one region.
struct Touched<'a> {
    number: usize,
    region: &'a Region,
    chunks: Vec<ChunkPos>,
    /// Found by the first thread that needs them.
    structures: OnceLock<Result<Vec<Structure>, QueryError>>,
}

impl Snapshot {
    /// Makes, at full detail, every structure and node whose bounds `wanted` accepts. A structure is
    /// made whole, also where it reaches out of that area.
    ///
    /// `sink` gets them on the calling thread, in an order that does not depend on `threads`, and
    /// only a few are in memory at once. With one thread, no other is started.
    pub fn realise<E: From<QueryError>>(
        &self,
        wanted: impl Fn(Bounds) -> bool + Sync,
        threads: usize,
        sink: impl FnMut(Realised) -> Result<(), E>,
    ) -> Result<(), E> {
        let root = wanted(self.root().bounds()).then(|| Task::Node(self.root().clone()));
        let additions = Structure::additions(self.overlay(), &wanted).map(Task::Addition);
        self.perform_all(root.into_iter().chain(additions).collect(), &wanted, threads, sink)
    }

    /// The same on this thread for one node, and for the structures below it that `wanted` accepts.
    #[doc(hidden)]
    pub fn realise_node(
        &self,
        node: &Node,
        wanted: impl Fn(Bounds) -> bool + Sync,
    ) -> Result<Vec<Realised>, QueryError> {
        let mut parts = Vec::new();
        let keep = |part| {
            parts.push(part);
            Ok::<_, QueryError>(())
        };
        self.perform_all([Task::Node(node.clone())].into(), &wanted, 1, keep).map(|()| parts)
    }

    fn perform_all<E: From<QueryError>>(
        &self,
        tasks: VecDeque<Task>,
        wanted: &(dyn Fn(Bounds) -> bool + Sync),
        threads: usize,
        mut sink: impl FnMut(Realised) -> Result<(), E>,
    ) -> Result<(), E> {
        let tasks = RefCell::new(tasks);
        let next = || tasks.borrow_mut().pop_front();
        in_order(
            threads,
            next,
            |task| self.perform(task, wanted),
            |outcome| {
                let (realised, more) = outcome?;
                tasks.borrow_mut().extend(more);
                realised.map_or(Ok(()), &mut sink)
            },
        )
    }

    /// The solid and the ground of a part that [`realise`](Self::realise) made, as convex hulls.
    pub fn hulls(&self, part: &Realised) -> Result<Vec<Hull>, QueryError> {
        let Some(Whole(structure)) = &part.whole else { return Ok(Vec::new()) };
        let (dug, mut recipes) = (structure.dug_columns(self.overlay())?, Vec::new());
        for chunk in structure.chunks(&dug, self.overlay())? {
            let is_dug = dug.contains(&(chunk.x, chunk.z));
            recipes.push((chunk, structure.recipe(chunk, is_dug, self.overlay())?.edits));
        }
        let mut hulls = Hull::of_chunks(recipes.iter().map(|(chunk, edits)| (*chunk, &edits[..])));
        let ground = part.pieces.iter().filter(|piece| piece.role() == Role::Terrain);
        hulls.extend(ground.flat_map(prisms_under));
        Ok(hulls)
    }

    /// All that is drawn in a chunk at full detail. Some of it reaches beyond.
    pub fn pieces_in(&self, chunk: ChunkPos) -> Result<Vec<Piece>, QueryError> {
        check_position(chunk.origin())?;
        let (mut pieces, column) = (Vec::new(), (chunk.x, chunk.z));
        for structure in self.find(&|bounds| bounds.touches(chunk.bounds()))?.structures {
            let is_dug = structure.is_dug(column, self.overlay())?;
            pieces.extend(self.solid(&structure, chunk, is_dug, &SurfaceCache::default())?);
            if !is_dug && structure.terrain_chunks(column).any(|it| it.y >= chunk.y) {
                pieces.extend(structure.terrain_without(|x, z| (x, z) != column));
            }
            pieces.extend(structure.scenery(self.overlay())?);
        }
        pieces.retain(|piece| piece.bounds().touches(chunk.bounds()));
        Ok(pieces)
    }

    /// Makes the solids of every chunk that a transaction's edits touch, and the props that it
    /// placed but for debris, in the way of [`realise`](Self::realise), but one chunk of one structure at a time.
    /// The structures of a chunk come one after the other.
    pub fn realise_touched<E: From<QueryError>>(
        &self,
        transaction: &Transaction,
        threads: usize,
        mut sink: impl FnMut(Realised) -> Result<(), E>,
    ) -> Result<(), E> {
        let placed = transaction.actions().iter().filter_map(|(_, action)| match action {
            Action::PutProp(prop) if !prop.has_fallen() => {
                self.overlay().prop(prop.id()).flatten().filter(|now| *now == prop).cloned()
            }
            _ => None,
        });
        let placed: Vec<_> = placed.collect();
        if let Some(first) = placed.first() {
            let pieces = vec![Piece::new(first.position(), Mesh::default(), placed)];
            sink(Realised { nodes: Vec::new(), pieces, evaluations: 0, place: None, whole: None })?;
        }
        let regions = transaction.regions();
        let mut tasks = regions.iter().enumerate().flat_map(|(number, region)| {
            let touched = Touched::new(number, region).map(Arc::new);
            let count = touched.as_ref().map_or(1, |touched| touched.chunks.len());
            let share = if regions.len() > FEW_REGIONS { count.max(1) } else { 1 };
            (0..count).step_by(share).map(move |first| (touched.clone(), first..first + share))
        });
        in_order(
            threads,
            || tasks.next(),
            |(touched, chunks)| self.realise_chunks(&*touched?, chunks, threads),
            |parts| parts?.into_iter().try_for_each(&mut sink),
        )
    }

    fn realise_chunks(
        &self,
        Touched { number, region, chunks, structures }: &Touched,
        share: Range<usize>,
        threads: usize,
    ) -> Result<Vec<Realised>, QueryError> {
        let structures = structures.get_or_init(|| {
            let is_touched = |bounds: Bounds| {
                bounds.touches(region.key().bounds())
                    && chunks.iter().any(|chunk| chunk.bounds().touches(bounds))
            };
            let mut structures = self.generated_structures(&is_touched)?;
            structures.push(Structure::Addition(region.key()));
            Ok(structures)
        });
        let mut parts = Vec::new();
        for &chunk in &chunks[share] {
            for structure in structures.as_ref().map_err(Clone::clone)? {
                let (surfaces, dug) =
                    (SurfaceCache::on_threads(threads), structure.terrain().is_some());
                let Some(piece) = self.solid(structure, chunk, dug, &surfaces)? else { continue };
                let part = Realised::new(
                    Vec::from_iter(structure.root().cloned()),
                    vec![piece],
                    &surfaces,
                );
                parts.extend(part.map(|part| Realised { place: Some((*number, chunk)), ..part }));
            }
        }
        Ok(parts)
    }

    /// Makes a structure, and lists what below it is to be made apart.
    fn perform(
        &self,
        task: Task,
        wanted: &dyn Fn(Bounds) -> bool,
    ) -> Result<(Option<Realised>, Vec<Task>), QueryError> {
        let (structure, next) = match task {
            Task::Node(node) => self.gather(self.generate(&node)?, wanted)?,
            Task::Content(content) => self.gather(content, wanted)?,
            Task::Addition(addition) => (addition, Vec::new()),
        };
        let dug = structure.dug_columns(self.overlay())?;
        let (surfaces, mut pieces) = (SurfaceCache::default(), Vec::new());
        for chunk in structure.chunks(&dug, self.overlay())? {
            let dug = dug.contains(&(chunk.x, chunk.z));
            pieces.extend(self.solid(&structure, chunk, dug, &surfaces)?);
        }
        pieces.extend(structure.terrain_piece(&dug));
        pieces.extend(structure.scenery(self.overlay())?);
        let nodes = structure.members().iter().map(|member| member.node.clone());
        let part = Realised::new(nodes.collect(), pieces, &surfaces);
        Ok((part.map(|part| Realised { whole: Some(Whole(structure)), ..part }), next))
    }

    fn generate(&self, node: &Node) -> Result<Arc<Content>, QueryError> {
        Ok(Arc::new(Content::generate(&*self.generator, node, self.overlay())?))
    }

    /// Subdivides all that belongs with `root`, and lists what below it is to be made apart.
    fn gather(
        &self,
        root: Arc<Content>,
        wanted: &dyn Fn(Bounds) -> bool,
    ) -> Result<(Structure, Vec<Task>), QueryError> {
        let is_structure = root.begins_structure(false);
        let (mut members, mut apart, mut next) = (vec![root], Vec::new(), 0);
        while let Some(member) = members.get(next).cloned() {
            next += 1;
            for child in &member.children {
                if !is_structure || child.begins_structure() {
                    apart.extend(wanted(child.bounds()).then(|| Task::Node(child.clone())));
                    continue;
                }
                let content = self.generate(child)?;
                if !content.begins_structure(true) {
                    members.push(content);
                } else if wanted(child.bounds()) {
                    apart.push(Task::Content(content));
                }
            }
        }
        Ok((Structure::generated(members), apart))
    }

    /// One chunk of a structure, of which nothing else is kept.
    fn solid(
        &self,
        structure: &Structure,
        chunk: ChunkPos,
        dug: bool,
        surfaces: &SurfaceCache,
    ) -> Result<Option<Piece>, QueryError> {
        let edits = structure.recipe(chunk, dug, self.overlay())?.edits;
        structure.members().iter().take(1).for_each(|root| root.forget_terrain(chunk));
        let surface = (!edits.is_empty()).then(|| surfaces.surface(chunk, &edits));
        surfaces.forget(chunk);
        Ok(surface.map(|surface| structure.solid_piece(chunk, &surface)))
    }
}

impl<'a> Touched<'a> {
    fn new(number: usize, region: &'a Region) -> Result<Self, LoadError> {
        let chunks = BTreeSet::from_iter(region.index()?.chunks()).into_iter().collect();
        Ok(Self { number, region, chunks, structures: OnceLock::new() })
    }
}

/// A prism a metre deep under each triangle of dry ground.
fn prisms_under(piece: &Piece) -> impl Iterator<Item = Hull> {
    let mesh = piece.mesh();
    mesh.indices().as_chunks::<3>().0.iter().filter_map(|corners| {
        let top @ [a, b, c] =
            corners.map(|it| Vec3::from(mesh.positions()[it as usize]).as_dvec3());
        let is_dry = mesh.materials()[corners[0] as usize].finish() != Finish::WATER;
        let is_ground = is_dry && (b - a).cross(c - a).normalize_or_zero().y > 0.05;
        let points = is_ground.then(|| [top, top.map(|corner| corner - DVec3::Y)])?;
        Hull::round(piece.origin(), points.as_flattened())
    })
}
