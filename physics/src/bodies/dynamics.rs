use std::collections::{BTreeMap, BTreeSet};

use burgage_core::{ChunkPos, Fingerprint, PropId};
use rapier3d::prelude::{
    ActiveHooks, ColliderBuilder, ColliderHandle, Group, InteractionGroups, PhysicsWorld, Pose,
    RigidBodyBuilder, RigidBodyHandle, SharedShape,
};
use serde::{Deserialize, Serialize};

use super::{Body, BodyId, MAX_SPIN, seams::SmoothSeams};
use crate::{Thing, WalkerId, scenery::Scenery};

const FRICTION: f64 = 0.6;
/// A pusher that goes farther in a tick, in metres, was teleported and strikes nothing on the way.
const LONGEST_SWEEP: f64 = 1.0;

/// The collision group of walkers, which a body ignores while it leaves its thrower.
const WALKERS: Group = Group::GROUP_2;

/// Something that moves bodies and is not moved by them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum PusherId {
    Walker(WalkerId),
    Fixture(PropId),
    /// One of the boxes of a car or an entity.
    Other(Thing, usize),
}

pub(crate) struct Pusher {
    pub pose: Pose,
    pub shape: SharedShape,
}

/// Rapier's world, kept in step with the thawed bodies and the chunks that they need.
///
/// Rapier's results depend on the order of every insert and removal. All of them happen here, in
/// order of id, on a tick that the simulation's state has decided.
#[derive(Serialize, Deserialize)]
pub(crate) struct Dynamics {
    world: PhysicsWorld,
    chunks: BTreeMap<ChunkPos, (Fingerprint, Vec<ColliderHandle>)>,
    bodies: BTreeMap<BodyId, RigidBodyHandle>,
    pushers: BTreeMap<PusherId, RigidBodyHandle>,
}

impl Dynamics {
    pub fn new(seconds: f64) -> Self {
        let mut world = PhysicsWorld::new();
        world.integration_parameters.dt = seconds;
        // Clustering would blend the contacts at a seam before `SmoothSeams` could drop them.
        world.integration_parameters.contact_clustering = false;
        world.integration_parameters.normalized_max_linear_velocity = Body::MAX_SPEED;
        Self { world, chunks: BTreeMap::new(), bodies: BTreeMap::new(), pushers: BTreeMap::new() }
    }

    pub fn step(
        &mut self,
        bodies: &mut BTreeMap<BodyId, Body>,
        pushers: BTreeMap<PusherId, Pusher>,
        scenery: &Scenery,
    ) {
        let seconds = self.world.integration_parameters.dt;
        if bodies.is_empty() {
            if !self.bodies.is_empty() {
                *self = Self::new(seconds);
            }
            return;
        }
        let mut chunks = BTreeSet::new();
        for body in bodies.values_mut() {
            chunks.extend(scenery.within(body.region(seconds)).map(|(chunk, _)| chunk));
            let surroundings = scenery.fingerprint(body.region(0.0)).to_bits();
            body.asleep &= surroundings == body.surroundings;
            body.surroundings = surroundings;
        }
        self.match_chunks(&chunks, scenery);
        self.match_pushers(pushers);
        self.match_bodies(bodies);
        self.world.step_with_events(&SmoothSeams, &());
        for (body, &handle) in bodies.values_mut().zip(self.bodies.values()) {
            let stepped = &self.world.bodies[handle];
            body.before = std::mem::replace(&mut body.pose, *stepped.position());
            body.velocity = stepped.linvel().clamp_length_max(Body::MAX_SPEED);
            body.spin = stepped.angvel().clamp_length_max(MAX_SPIN);
            body.asleep = stepped.is_sleeping();
        }
    }

    fn match_chunks(&mut self, needed: &BTreeSet<ChunkPos>, scenery: &Scenery) {
        let stale = self.chunks.extract_if(.., |chunk, (entered, _)| {
            !needed.contains(chunk)
                || scenery.get(*chunk).is_none_or(|now| now.fingerprint != *entered)
        });
        for handle in stale.flat_map(|(_, (_, handles))| handles) {
            self.world.remove_collider(handle);
        }
        for (chunk, shape) in needed.iter().filter_map(|&chunk| Some((chunk, scenery.get(chunk)?)))
        {
            self.chunks.entry(chunk).or_insert_with(|| {
                let parts = shape.mesh.iter().chain(&shape.furniture).map(|part| {
                    let collider = ColliderBuilder::new(part.clone())
                        .translation(chunk.origin())
                        .density(0.0)
                        .friction(FRICTION)
                        .active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS);
                    self.world.insert_collider(collider, None)
                });
                (shape.fingerprint, parts.collect())
            });
        }
    }

    fn match_pushers(&mut self, pushers: BTreeMap<PusherId, Pusher>) {
        for (_, handle) in self.pushers.extract_if(.., |id, _| !pushers.contains_key(id)) {
            self.world.remove_body(handle);
        }
        for (id, Pusher { pose, shape }) in pushers {
            let group = if matches!(id, PusherId::Walker(_)) { WALKERS } else { Group::GROUP_1 };
            let handle = *self.pushers.entry(id).or_insert_with(|| {
                let body = RigidBodyBuilder::kinematic_position_based().pose(pose);
                let groups = InteractionGroups::all().with_memberships(group);
                self.world
                    .insert(
                        body,
                        ColliderBuilder::new(shape).friction(FRICTION).collision_groups(groups),
                    )
                    .0
            });
            let last = *self.world.bodies[handle].position();
            if last.translation.distance(pose.translation) > LONGEST_SWEEP {
                self.world.bodies[handle].set_position(pose, true);
            } else if last != pose {
                self.world.bodies[handle].set_next_kinematic_position(pose);
            }
        }
    }

    fn match_bodies(&mut self, bodies: &BTreeMap<BodyId, Body>) {
        for (_, handle) in self.bodies.extract_if(.., |id, _| !bodies.contains_key(id)) {
            self.world.remove_body(handle);
        }
        for (&id, body) in bodies {
            let handle = *self.bodies.entry(id).or_insert_with(|| insert(&mut self.world, body));
            let known = &self.world.bodies[handle];
            let filter = if body.thrower.is_some() { !WALKERS } else { Group::ALL };
            let (collider, groups) =
                (known.colliders()[0], InteractionGroups::all().with_filter(filter));
            if self.world.colliders[collider].collision_groups() != groups {
                self.world.colliders[collider].set_collision_groups(groups);
            }
            if !body.asleep && (known.is_sleeping() || known.linvel() != body.velocity) {
                self.world.bodies[handle].set_linvel(body.velocity, true);
                self.world.wake_up(handle, true);
            }
        }
    }
}

fn insert(world: &mut PhysicsWorld, body: &Body) -> RigidBodyHandle {
    let collider = ColliderBuilder::new(body.shape());
    let rigid = RigidBodyBuilder::dynamic()
        .pose(body.pose)
        .linvel(body.velocity)
        .angvel(body.spin)
        // Otherwise Rapier sweeps a fast body against fixed colliders alone, and not against doors.
        .ccd_enabled(body.shape().as_compound().is_none())
        .sleeping(body.asleep);
    world.insert(rigid, collider.mass(body.mass).friction(FRICTION)).0
}
