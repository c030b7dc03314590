//! Rays, sweeps and overlaps against everything as it is now.

mod light;
mod targets;

use burgage_core::{
    Bounds, Finish, MAX_RAY_LENGTH, Material, Node, Prop, PropId, QueryError, Snapshot, World,
    check_position,
    glam::{DQuat, DVec3, Vec3},
};
use rapier3d::{
    parry::query::{self, ShapeCastOptions},
    prelude::{Pose, Ray, SharedShape},
};
use serde::{Deserialize, Serialize};
pub(super) use targets::FarChunks;
use targets::Target;

use super::Simulation;
use crate::{BodyId, EntityId, SimulationError, WalkerId, error::check_range};

/// A ray or a sweep is followed this many metres at a time.
const STRETCH: f64 = 4.0;

/// What a query met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Thing {
    /// The ground, a wall or any other solid.
    Solid,
    /// Furniture, or another prop that stands where it was placed.
    Prop,
    /// A door's leaf.
    Door,
    /// A lift's car.
    Lift,
    /// A crate, a ball, a loose prop that has been disturbed, or debris.
    Body(BodyId),
    /// A walker on foot.
    Walker(WalkerId),
    /// The pedestrian with this [seed](crate::Person::seed).
    Person(u64),
    /// The car with this [seed](crate::Car::seed).
    Car(u64),
    /// The props of an entity.
    Entity(EntityId),
}

/// Where a query met something.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contact {
    /// What it met.
    pub thing: Thing,
    /// The prop of the world's that this is, if it is one.
    pub prop: Option<PropId>,
    /// How far the ray or the probe had gone, in metres.
    pub distance: f64,
    /// The point on what it met.
    pub point: DVec3,
    /// The unit normal of what it met.
    pub normal: DVec3,
    /// What a solid is made of there, or most of a prop.
    pub material: Option<Material>,
    /// The room on the near side of the point, if it is in one.
    pub room: Option<Node>,
}

/// A shape to sweep or to test for overlaps, placed by its centre.
#[derive(Clone, Debug)]
pub struct Probe {
    shape: SharedShape,
    rotation: DQuat,
}

impl Probe {
    /// A ball with a radius from 0.001 to 32 m.
    pub fn ball(radius: f64) -> Result<Self, SimulationError> {
        Ok(Self::of(SharedShape::ball(half("radius of a probe", radius)?)))
    }

    /// An upright capsule, with its height from end to end.
    pub fn capsule(radius: f64, height: f64) -> Result<Self, SimulationError> {
        let radius = half("radius of a probe", radius)?;
        let height = check_range("height of a capsule", height, 2.0 * radius, 64.0)?;
        Ok(Self::of(SharedShape::capsule_y(height / 2.0 - radius, radius)))
    }

    /// A box with sides from 0.002 to 64 m, turned by a unit quaternion.
    pub fn cuboid(size: DVec3, rotation: DQuat) -> Result<Self, SimulationError> {
        let [x, y, z] =
            size.to_array().map(|side| check_range("side of a probe", side, 0.002, 64.0));
        check_range("length of a rotation", rotation.length(), 0.999, 1.001)?;
        Ok(Self { shape: SharedShape::cuboid(x? / 2.0, y? / 2.0, z? / 2.0), rotation })
    }

    fn of(shape: SharedShape) -> Self {
        Self { shape, rotation: DQuat::IDENTITY }
    }

    fn bounds(&self) -> Bounds {
        let aabb = self.shape.compute_aabb(&Pose::from_rotation(self.rotation));
        Bounds::new(aabb.mins, aabb.maxs)
    }
}

fn half(name: &'static str, metres: f64) -> Result<f64, SimulationError> {
    check_range(name, metres, 0.001, 32.0)
}

/// Questions to a world and its simulation, from [`Simulation::query`].
#[derive(Clone)]
#[must_use]
pub struct Query<'a> {
    simulation: &'a Simulation,
    world: &'a World,
    snapshot: Snapshot,
    meets_glass: bool,
    meets_props: bool,
    meets_people: bool,
    ignored: Vec<Thing>,
}

impl Simulation {
    /// Begins queries that meet doors, lifts, bodies, people and cars where they now are.
    ///
    /// They answer for any place. Where the simulation has no colliders with every edit, those are
    /// made on this thread, which takes milliseconds for each chunk.
    pub fn query<'a>(&'a self, world: &'a World) -> Query<'a> {
        let (snapshot, ignored) = (world.snapshot(), Vec::new());
        let (meets_glass, meets_props, meets_people) = (true, true, true);
        Query { simulation: self, world, snapshot, meets_glass, meets_props, meets_people, ignored }
    }
}

/// A target, and how far along, where and with what normal it is met.
type Meeting = (Target, f64, DVec3, DVec3);

impl Query<'_> {
    /// Passes through glass, and props that are mostly glass, as sight does.
    pub fn without_glass(self) -> Self {
        Self { meets_glass: false, ..self }
    }

    /// Passes through furniture and bodies. Doors, lifts and debris still count.
    pub fn without_props(self) -> Self {
        Self { meets_props: false, ..self }
    }

    /// Passes through walkers, pedestrians and entities.
    pub fn without_people(self) -> Self {
        Self { meets_people: false, ..self }
    }

    /// Passes through one thing, such as the walker from whose eye a ray starts.
    pub fn without(mut self, thing: Thing) -> Self {
        self.ignored.push(thing);
        self
    }

    /// The first thing that a ray meets within `length` metres.
    pub fn cast_ray(
        &self,
        origin: DVec3,
        direction: DVec3,
        length: f64,
    ) -> Result<Option<Contact>, QueryError> {
        self.trace(origin, direction, length)?.map(|it| self.contact(it)).transpose()
    }

    fn trace(
        &self,
        origin: DVec3,
        direction: DVec3,
        length: f64,
    ) -> Result<Option<Meeting>, QueryError> {
        self.first(
            Bounds::around(DVec3::ZERO, 0.0),
            origin,
            direction,
            length,
            |target, direction| {
                let ray = Ray::new(DVec3::ZERO, direction);
                let hit = target.shape.cast_ray_and_get_normal(&target.pose, &ray, length, true)?;
                let normal = hit.normal.normalize_or(-direction);
                Some((hit.time_of_impact, ray.point_at(hit.time_of_impact), normal))
            },
        )
    }

    /// The first thing that a probe meets as it moves up to `length` metres from a point. What it
    /// overlaps at the start is met at once, unless it is moving out of that.
    pub fn sweep(
        &self,
        probe: &Probe,
        from: DVec3,
        direction: DVec3,
        length: f64,
    ) -> Result<Option<Contact>, QueryError> {
        let options = ShapeCastOptions {
            stop_at_penetration: false,
            ..ShapeCastOptions::with_max_time_of_impact(length)
        };
        let own = Pose::from_rotation(probe.rotation);
        let met = self.first(probe.bounds(), from, direction, length, |target, direction| {
            let Target { pose, shape, .. } = target;
            let cast = query::cast_shapes(
                pose,
                DVec3::ZERO,
                &**shape,
                &own,
                direction,
                &*probe.shape,
                options,
            );
            let hit = cast.ok()??;
            Some((hit.time_of_impact, *pose * hit.witness1, pose.rotation * hit.normal1))
        });
        met?.map(|it| self.contact(it)).transpose()
    }

    /// All that a probe overlaps at a point, each once. Solid counts where its surface is in the
    /// probe, and as one thing.
    pub fn overlap(&self, probe: &Probe, centre: DVec3) -> Result<Vec<Contact>, QueryError> {
        let (own, mut contacts) = (Pose::from_rotation(probe.rotation), Vec::<Contact>::new());
        let bounds = probe.bounds().moved(check_position(centre)?);
        for target in [self.fixed(bounds, centre)?, self.moving(bounds, centre)].concat() {
            let prop = target.prop.as_ref().map(Prop::id);
            let is_new =
                contacts.iter().all(|it| it.thing != target.thing || it.prop.as_ref() != prop);
            let touch =
                || query::contact(&target.pose, &*target.shape, &own, &*probe.shape, 0.0).ok()?;
            if let Some(touch) = is_new.then(touch).flatten() {
                let meeting = (target, 0.0, centre + touch.point1, touch.normal1);
                if self.counts(&meeting)? {
                    contacts.push(self.contact(meeting)?);
                }
            }
        }
        Ok(contacts)
    }

    /// The nearest target that counts, of those that `meet` finds on the way of a box.
    fn first(
        &self,
        probe: Bounds,
        from: DVec3,
        direction: DVec3,
        length: f64,
        meet: impl Fn(&Target, DVec3) -> Option<(f64, DVec3, DVec3)>,
    ) -> Result<Option<Meeting>, QueryError> {
        let direction =
            direction.try_normalize().filter(|_| (0.0..=MAX_RAY_LENGTH).contains(&length));
        let (from, direction) = (check_position(from)?, direction.ok_or(QueryError::BadRay)?);
        let swept = |[start, end]: [f64; 2]| {
            probe.moved(from + direction * start).union(probe.moved(from + direction * end))
        };
        let meetings = |targets: Vec<Target>| {
            targets.into_iter().filter_map(|target| {
                let (distance, point, normal) = meet(&target, direction)?;
                Some((target, distance, from + point, normal))
            })
        };
        let mut met = Vec::from_iter(meetings(self.moving(swept([0.0, length]), from)));
        for start in (0..=(length / STRETCH) as u32).map(|step| f64::from(step) * STRETCH) {
            let end = (start + STRETCH).min(length);
            met.extend(meetings(self.fixed(swept([start, end]).grown(1e-4), from)?));
            met.sort_by(|a, b| b.1.total_cmp(&a.1));
            while let Some(meeting) = met.pop_if(|nearest| nearest.1 <= end) {
                if self.counts(&meeting)? {
                    return Ok(Some(meeting));
                }
            }
        }
        Ok(None)
    }

    fn counts(&self, meeting: &Meeting) -> Result<bool, QueryError> {
        let Target { thing, prop, .. } = &meeting.0;
        let is_wanted = match thing {
            Thing::Prop => self.meets_props,
            Thing::Body(_) => self.meets_props || prop.as_ref().is_some_and(Prop::has_fallen),
            Thing::Walker(_) | Thing::Person(_) | Thing::Entity(_) => self.meets_people,
            _ => true,
        };
        let is_glass = |material: Material| material.finish() == Finish::GLASS;
        Ok(is_wanted
            && !self.ignored.contains(thing)
            && (self.meets_glass || !self.material(meeting)?.is_some_and(is_glass)))
    }

    fn material(
        &self,
        (target, _, point, normal): &Meeting,
    ) -> Result<Option<Material>, QueryError> {
        if target.thing != Thing::Solid {
            return Ok(target.prop.as_ref().and_then(main_material));
        }
        // A triangle is met from either side, and the solid is behind one of them.
        let behind = self.snapshot.material_at(point - normal * 1e-3)?;
        behind.map_or_else(|| self.snapshot.material_at(point + normal * 1e-3), |it| Ok(Some(it)))
    }

    fn contact(&self, meeting: Meeting) -> Result<Contact, QueryError> {
        let material = self.material(&meeting)?;
        let (Target { thing, prop, id, .. }, distance, point, normal) = meeting;
        let room = self.snapshot.room_at(point + normal * 0.05)?;
        let prop = id.or_else(|| Some(prop?.id().clone()));
        Ok(Contact { thing, prop, distance, point, normal, material, room })
    }
}

/// The material of a prop's largest triangle.
fn main_material(prop: &Prop) -> Option<Material> {
    let mesh = prop.model().mesh();
    let area = |corners: &&[u32; 3]| {
        let [a, b, c] = corners.map(|at| Vec3::from(mesh.positions()[at as usize]));
        (b - a).cross(c - a).length_squared().to_bits()
    };
    let largest = mesh.indices().as_chunks().0.iter().max_by_key(area)?;
    Some(mesh.materials()[largest[0] as usize])
}
