use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
};

use crate::{
    Bounds, ChunkPos, Content, Node, Piece, QueryError, Snapshot, Source, Structure, Transaction,
    evaluate,
};

/// One structure at full detail, or the scenery of a node that is in none.
#[derive(Clone, Debug)]
pub struct Realised {
    nodes: Vec<Node>,
    pieces: Vec<Piece>,
    evaluations: usize,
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
}

/// A structure to make, or the node from which one is to be found.
enum Task {
    Node(Node),
    Content(Arc<Content>),
    Site(Structure),
    Chunk(Structure, ChunkPos, bool),
}

type Outcome = Result<(Option<Realised>, Vec<Task>), QueryError>;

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
        let tasks = wanted(self.root().bounds()).then(|| Task::Node(self.root().clone()));
        let tasks = tasks
            .into_iter()
            .chain(Structure::sites(self.overlay(), &wanted).map(Task::Site))
            .collect();
        run_in_order(tasks, threads, &|task| self.perform(task, &wanted), sink)
    }

    /// Makes the solids of every chunk that a transaction's edits touch, and the props that it
    /// placed, in the way of [`realise`](Self::realise), but one chunk of one structure at a time.
    pub fn realise_touched<E: From<QueryError>>(
        &self,
        transaction: &Transaction,
        threads: usize,
        sink: impl FnMut(Realised) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut tasks = VecDeque::new();
        for region in transaction.regions() {
            let chunks: BTreeSet<_> = region.index().map_err(QueryError::from)?.chunks().collect();
            let touched = |bounds: Bounds| {
                bounds.touches(region.key().bounds())
                    && chunks.iter().any(|chunk| chunk.bounds().touches(bounds))
            };
            for structure in self.find(&touched)?.structures {
                let dug = structure.terrain().is_some();
                tasks
                    .extend(chunks.iter().map(|&chunk| Task::Chunk(structure.clone(), chunk, dug)));
            }
        }
        let placed = transaction.actions().iter().filter_map(|(_, action)| match action {
            crate::Action::PutProp(prop) => {
                self.overlay().prop(prop.id()).flatten().filter(|now| *now == prop).cloned()
            }
            _ => None,
        });
        let placed: Vec<_> = placed.collect();
        let mut sink = sink;
        if let Some(first) = placed.first() {
            let piece = Piece::new(first.position(), crate::Mesh::default(), placed);
            sink(Realised { nodes: Vec::new(), pieces: vec![piece], evaluations: 0 })?;
        }
        run_in_order(tasks, threads, &|task| self.perform(task, &|_| false), sink)
    }

    fn perform(&self, task: Task, wanted: &dyn Fn(Bounds) -> bool) -> Outcome {
        let (structure, next) = match task {
            Task::Node(node) => self.gather(self.generate(&node)?, wanted)?,
            Task::Content(content) => self.gather(content, wanted)?,
            Task::Site(site) => (site, Vec::new()),
            Task::Chunk(structure, chunk, dug) => {
                let pieces = Vec::from_iter(self.solid(&structure, chunk, dug)?);
                let evaluations = pieces.len();
                return Ok((realised(structure.root().cloned(), pieces, evaluations), Vec::new()));
            }
        };
        let dug = structure.dug_columns(self.overlay())?;
        let mut pieces = Vec::new();
        for chunk in structure.chunks(&dug, self.overlay())? {
            pieces.extend(self.solid(&structure, chunk, dug.contains(&(chunk.x, chunk.z)))?);
        }
        let evaluations = pieces.len();
        pieces.extend(structure.terrain_piece(&dug));
        pieces.extend(structure.scenery(self.overlay())?);
        Ok((
            realised(
                structure.members().iter().map(|member| member.node.clone()),
                pieces,
                evaluations,
            ),
            next,
        ))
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

    fn solid(
        &self,
        structure: &Structure,
        chunk: ChunkPos,
        dug: bool,
    ) -> Result<Option<Piece>, QueryError> {
        let recipe = structure.recipe(chunk, dug, self.overlay())?;
        Ok((!recipe.edits.is_empty())
            .then(|| structure.solid_piece(chunk, &evaluate(chunk, &recipe.edits))))
    }
}

fn realised(
    nodes: impl IntoIterator<Item = Node>,
    mut pieces: Vec<Piece>,
    evaluations: usize,
) -> Option<Realised> {
    pieces.retain(|piece| !piece.is_empty());
    (evaluations > 0 || !pieces.is_empty()).then(|| Realised {
        nodes: nodes.into_iter().collect(),
        pieces,
        evaluations,
    })
}

/// Performs tasks, and those that they give rise to, and hands on the results in the tasks' order.
///
/// The calling thread is one of the `threads`: it works whenever the next result is not ready.
fn run_in_order<E: From<QueryError>>(
    mut tasks: VecDeque<Task>,
    threads: usize,
    perform: &(dyn Fn(Task) -> Outcome + Sync),
    mut sink: impl FnMut(Realised) -> Result<(), E>,
) -> Result<(), E> {
    let work = |(task, reply): (Task, flume::Sender<Outcome>)| drop(reply.send(perform(task)));
    std::thread::scope(|scope| {
        let (offer, offered) = flume::unbounded();
        let (mut replies, mut running) = (VecDeque::new(), 1);
        loop {
            while replies.len() < 8 * threads.max(1) {
                let Some(task) = tasks.pop_front() else { break };
                let (reply, result) = flume::bounded(1);
                replies.push_back(result);
                drop(offer.send((task, reply)));
            }
            // A thread costs more than a small task, so none starts until there is work for it.
            while running < threads.min(replies.len()) {
                let offered = offered.clone();
                scope.spawn(move || offered.iter().for_each(work));
                running += 1;
            }
            let Some(result) = replies.pop_front() else { return Ok(()) };
            while result.is_empty() && offered.try_recv().map(work).is_ok() {}
            // A worker that panicked drops its reply, and the scope passes the panic on.
            let Ok(outcome) = result.recv() else { return Ok(()) };
            let (realised, more) = outcome?;
            tasks.extend(more);
            realised.map_or(Ok(()), &mut sink)?;
        }
    })
}
