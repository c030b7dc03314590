//! What a query may meet in a box.

use burgage_core::{Bounds, ChunkPos, Motion, Prop, PropId, QueryError, glam::DVec3};
use quick_cache::sync::Cache;
use rapier3d::prelude::{Pose, SharedShape};

use super::{Query, Thing};
use crate::{ChunkShape, scenery::chunks_in, solid_box::SolidBox};

/// The colliders that queries have made for themselves, each with the version of its log.
pub(in crate::simulation) struct FarChunks(Cache<(ChunkPos, u64), ChunkShape>);

impl Default for FarChunks {
    fn default() -> Self {
        Self(Cache::new(256))
    }
}

/// A shape, placed relative to where the query starts.
#[derive(Clone)]
pub(super) struct Target {
    pub thing: Thing,
    pub prop: Option<Prop>,
    /// The id of a body's prop, which is not at hand itself.
    pub id: Option<PropId>,
    pub pose: Pose,
    pub shape: SharedShape,
}

impl Target {
    fn of_box(thing: Thing, prop: Option<&Prop>, solid: SolidBox, shift: DVec3) -> Self {
        let pose = solid.pose.append_translation(shift);
        Self { thing, prop: prop.cloned(), id: None, pose, shape: solid.shape() }
    }
}

impl Query<'_> {
    fn chunk(&self, chunk: ChunkPos) -> Result<ChunkShape, QueryError> {
        match self.simulation.scenery.get(chunk).filter(|_| self.world.has_every_edit(chunk)) {
            Some(loaded) => Ok(loaded.clone()),
            None => self
                .simulation
                .far_chunks
                .0
                .get_or_insert_with(&(chunk, self.snapshot.log_version()), || {
                    Ok(ChunkShape::new(&self.snapshot.colliders(chunk)?))
                }),
        }
    }

    /// The world's solids and props in a box, with doors and lifts where they have got to.
    pub(super) fn fixed(&self, bounds: Bounds, origin: DVec3) -> Result<Vec<Target>, QueryError> {
        let mut targets = Vec::new();
        for chunk in chunks_in(bounds) {
            let (shape, near) = (self.chunk(chunk)?, bounds.moved(-chunk.origin()));
            let shift = chunk.origin() - origin;
            shape.solids_near(near, |triangle| {
                let (pose, shape) = (Pose::from_translation(shift), SharedShape::new(triangle));
                targets.push(Target { thing: Thing::Solid, prop: None, id: None, pose, shape });
            });
            shape.furniture_near(near, |solid, prop| {
                targets.push(Target::of_box(Thing::Prop, Some(prop), solid, shift));
            });
            for prop in shape.movable.iter().filter(|prop| prop.reach().touches(bounds)) {
                let thing = match prop.motion() {
                    Motion::Hinged(_) => Thing::Door,
                    Motion::Lift(_) => Thing::Lift,
                    _ if self.simulation.loosened.contains_key(prop.id()) => continue,
                    _ => Thing::Prop,
                };
                let boxes = SolidBox::all_of(prop, self.simulation.fixtures.travel(prop).pose());
                targets
                    .extend(boxes.map(|solid| Target::of_box(thing, Some(prop), solid, -origin)));
            }
        }
        Ok(targets)
    }

    /// The bodies, people, cars and entities in a box.
    pub(super) fn moving(&self, bounds: Bounds, origin: DVec3) -> Vec<Target> {
        let simulation = self.simulation;
        let bodies = simulation.bodies().filter(|(_, body)| body.solid().bounds().touches(bounds));
        let mut targets = Vec::from_iter(bodies.map(|(id, body)| Target {
            id: body.prop_id().cloned(),
            shape: body.shape(),
            ..Target::of_box(Thing::Body(id), body.debris(), body.solid(), -origin)
        }));
        let walkers = simulation.walkers().filter(|(_, walker)| walker.is_in_the_way());
        let walkers = walkers.map(|(id, walker)| (Thing::Walker(id), walker.solid()));
        let others = (0..simulation.islands.len()).flat_map(|island| {
            simulation.pedestrians(island).chain(simulation.vehicles_and_entities(island))
        });
        for (thing, solid) in walkers.chain(others).filter(|it| it.1.bounds().touches(bounds)) {
            let mut target = Target::of_box(thing, None, solid, -origin);
            if matches!(thing, Thing::Walker(_) | Thing::Person(_)) {
                target.shape = SharedShape::capsule_y(solid.half.y - solid.half.x, solid.half.x);
            }
            targets.push(target);
        }
        targets
    }
}
