use std::{collections::BTreeMap, sync::Arc};

use glam::DVec3;
use quick_cache::sync::Cache;

use crate::{
    Address, Batch, BatchError, Bounds, ChunkPos, ChunkSolids, Colliders, Content, EditLog, Found,
    Generator, Hit, Material, Node, NodeError, Overlay, Prop, PropId, QueryError, Source,
    Structure, SurfaceCache, Transaction, check_position, guarded,
};

/// Queries come in runs at one place, so this many subdivided nodes are remembered.
const REMEMBERED_NODES: usize = 2048;

/// A whole world as a value: a generator and an edit log.
///
/// It has no observers and no threads. Each call generates what it needs on the calling thread, so
/// it answers for any place, loaded or not. Clones are cheap, and can go to other threads.
#[derive(Clone)]
pub struct Snapshot {
    pub(crate) generator: Arc<dyn Generator>,
    log: EditLog,
    root: Node,
    remembered: Arc<Cache<Address, Arc<Content>>>,
}

impl Snapshot {
    /// The world of a generator, unedited.
    pub fn new(generator: impl Generator) -> Self {
        let root = Node::root(&generator);
        Self {
            generator: Arc::new(generator),
            log: EditLog::new(),
            root,
            remembered: Arc::new(Cache::new(REMEMBERED_NODES)),
        }
    }

    /// The same generator under another log.
    #[must_use]
    pub fn with_log(&self, log: EditLog) -> Self {
        Self { log, ..self.clone() }
    }

    /// Its edit log.
    pub fn log(&self) -> &EditLog {
        &self.log
    }

    /// The node that holds everything.
    pub fn root(&self) -> &Node {
        &self.root
    }

    /// Checks a batch against this world, and makes the transaction that a log can take.
    pub fn check(&self, batch: &Batch) -> Result<Transaction, BatchError> {
        self.check_on(batch, 1)
    }

    /// As [`check`](Self::check), on up to `threads` threads.
    pub fn check_on(&self, batch: &Batch, threads: usize) -> Result<Transaction, BatchError> {
        Transaction::check(batch, self, threads)
    }

    /// The generated node at an address. Only its ancestors are subdivided.
    pub fn node(&self, address: &Address) -> Result<Node, NodeError> {
        address.steps().iter().try_fold(self.root.clone(), |parent, &step| {
            let alone = || self.generator.child_alone(&parent, step as usize);
            if !self.is_removed(parent.address())
                && !self.remembered.contains_key(parent.address())
                && let Some(child) = guarded(&parent, alone)?
            {
                return Ok(parent.adopt(step, child));
            }
            let child = self.generated(&parent)?.children.get(step as usize).cloned();
            child.ok_or_else(|| {
                NodeError::new(&parent, format!("it has no child on the way to {address}"))
            })
        })
    }

    /// The children of a node, as generated.
    pub fn children(&self, node: &Node) -> Result<Vec<Node>, NodeError> {
        Ok(self.generated(node)?.children.clone())
    }

    /// Whether an edit has removed the node at an address.
    pub fn is_removed(&self, address: &Address) -> bool {
        self.overlay().removes(address)
    }

    /// Every node whose bounds hold a point, each before its descendants.
    pub fn nodes_at(&self, point: DVec3) -> Result<Vec<Node>, QueryError> {
        check_position(point)?;
        let (mut found, mut stack) = (Vec::new(), vec![self.root.clone()]);
        while let Some(node) = stack.pop() {
            if node.bounds().contains(point) && !self.overlay().removes(node.address()) {
                stack.extend(self.generated(&node)?.children.iter().rev().cloned());
                found.push(node);
            }
        }
        Ok(found)
    }

    /// The node of kind `room` that [holds](Node::holds) a point, if there is one.
    pub fn room_at(&self, point: DVec3) -> Result<Option<Node>, QueryError> {
        Ok(self.nodes_at(point)?.into_iter().find(|it| it.kind() == "room" && it.holds(point)))
    }

    /// The node nearest to a point among those that `accept` picks, if one is within `reach` metres.
    /// Only nodes that are nearer than it are subdivided, and none that `descend` refuses.
    pub fn nearest(
        &self,
        point: DVec3,
        reach: f64,
        accept: impl Fn(&Node) -> bool,
        descend: impl Fn(&Node) -> bool,
    ) -> Result<Option<Node>, QueryError> {
        check_position(point)?;
        // Distances are not negative, so their bits sort as they do.
        let entry =
            |node: Node| ((node.bounds().distance(point).to_bits(), node.address().clone()), node);
        let mut frontier = BTreeMap::from([entry(self.root.clone())]);
        while let Some((_, node)) =
            frontier.pop_first().filter(|((distance, _), _)| f64::from_bits(*distance) <= reach)
        {
            if self.overlay().removes(node.address()) {
                continue;
            }
            if accept(&node) {
                return Ok(Some(node));
            }
            if descend(&node) {
                frontier.extend(self.children(&node)?.into_iter().map(entry));
            }
        }
        Ok(None)
    }

    /// The prop with an id, where users last put it, unless it is unknown or they removed it by id.
    pub fn prop(&self, id: &PropId) -> Option<Prop> {
        self.overlay().prop(id).map_or_else(|| self.generated_prop(id), |prop| prop.cloned())
    }

    /// The props that touch a box, where they were placed: doors, lamps, furniture and the rest.
    pub fn props_in(&self, bounds: Bounds) -> Result<Vec<Prop>, QueryError> {
        check_position(bounds.min).and(check_position(bounds.max))?;
        let mut props = Vec::new();
        for structure in self.find(&|reach| reach.touches(bounds))?.structures {
            for piece in structure.scenery(self.overlay())? {
                props
                    .extend(piece.props().iter().filter(|it| it.bounds().touches(bounds)).cloned());
            }
        }
        Ok(props)
    }

    /// The props whose motion is [`Debris`](crate::Motion::Debris), wherever they are.
    pub fn debris(&self) -> impl Iterator<Item = &Prop> {
        self.overlay().debris()
    }

    /// The first solid or prop that a ray meets within `length` metres. Props count at rest.
    pub fn cast_ray(
        &self,
        origin: DVec3,
        direction: DVec3,
        length: f64,
    ) -> Result<Option<Hit>, QueryError> {
        Source::cast_ray(self, origin, direction, length)
    }

    /// What the solid at a point is made of, or `None` in the air.
    pub fn material_at(&self, point: DVec3) -> Result<Option<Material>, QueryError> {
        Source::material_at(self, point)
    }

    /// The colliders of a chunk: the same as a running world would hand over.
    pub fn colliders(&self, chunk: ChunkPos) -> Result<Colliders, QueryError> {
        check_position(chunk.origin())?;
        let structures = self.find(&|bounds| bounds.touches(chunk.bounds()))?.structures;
        let solids = ChunkSolids::gather(chunk, &structures, self.overlay(), |_, edits| {
            SurfaceCache::default().surface(chunk, edits)
        })?;
        Ok(solids.into_colliders())
    }

    pub(crate) fn generated_prop(&self, id: &PropId) -> Option<Prop> {
        let PropId::Generated(address, _) = id else { return None };
        self.generated(&self.node(address).ok()?)
            .ok()?
            .scenery
            .props()
            .iter()
            .find(|prop| prop.id() == id)
            .cloned()
    }

    /// The generated structures, each with the members whose reach `wanted` accepts.
    pub(super) fn generated_structures(
        &self,
        wanted: &dyn Fn(Bounds) -> bool,
    ) -> Result<Vec<Structure>, QueryError> {
        let mut groups: Vec<Vec<Arc<Content>>> = Vec::new();
        let mut stack = vec![(self.root.clone(), None)];
        while let Some((node, inherited)) = stack.pop() {
            if !wanted(Content::reach(&node)) || self.overlay().removes(node.address()) {
                continue;
            }
            let content = self.generated(&node)?;
            let structure = if content.begins_structure(inherited.is_some()) {
                Some(groups.len())
            } else {
                inherited
            };
            stack.extend(content.children.iter().rev().map(|child| (child.clone(), structure)));
            match structure.and_then(|index| groups.get_mut(index)) {
                Some(members) => members.push(content),
                None => groups.push(vec![content]),
            }
        }
        Ok(groups.into_iter().map(Structure::generated).collect())
    }

    /// A node's content as if users had removed nothing, so that it is the same under every log.
    fn generated(&self, node: &Node) -> Result<Arc<Content>, NodeError> {
        self.remembered.get_or_insert_with(node.address(), || {
            Content::generate(&*self.generator, node, &Overlay::default()).map(Arc::new)
        })
    }
}

impl Source for Snapshot {
    fn overlay(&self) -> &Overlay {
        self.log.overlay()
    }

    fn find(&self, wanted: &dyn Fn(Bounds) -> bool) -> Result<Found, QueryError> {
        let mut structures = self.generated_structures(wanted)?;
        structures.extend(Structure::additions(self.overlay(), wanted));
        Ok(Found { structures, missing: Vec::new() })
    }
}
