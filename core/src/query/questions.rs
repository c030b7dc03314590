use std::ops::Range;

use glam::DVec3;

use crate::{
    Bounds, CHUNK_SIZE, ChunkPos, LoadError, Material, Node, NodeError, Overlay, PositionError,
    Prop, PropId, Structure, TransactionId, cast_ray, check_position, material_at,
};

/// The longest ray that can be cast, in metres.
pub const MAX_RAY_LENGTH: f64 = 100_000.0;

/// Who made a surface.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Maker {
    /// A generated node's solid or terrain.
    Node(Node),
    /// A prop's collider.
    Prop(PropId),
    /// A user's edit.
    Transaction(TransactionId),
}

/// Where a ray met something.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hit {
    /// How far along the ray, in metres.
    pub distance: f64,
    /// The point in the world.
    pub point: DVec3,
    /// The surface's unit normal.
    pub normal: DVec3,
    /// What it is made of. For a prop, this is its model's first material.
    pub material: Material,
    /// Who made the surface.
    pub maker: Maker,
}

/// Why a query has no answer. This is never a miss.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum QueryError {
    /// The answer depends on a node that is not subdivided. A [`Snapshot`](crate::Snapshot) waits for it.
    #[error("that part of the world is not loaded")]
    NotLoaded,
    /// The point is not in the world.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The ray has no direction, or a length outside 0 to [`MAX_RAY_LENGTH`].
    #[error("a ray needs a direction that is not zero, and a length from 0 to {MAX_RAY_LENGTH} m")]
    BadRay,
    /// A node on the way failed.
    #[error(transparent)]
    Node(#[from] NodeError),
    /// Stored edits on the way could not be read.
    #[error(transparent)]
    Load(#[from] LoadError),
}

/// What a search of the tree came upon.
#[derive(Default)]
pub(crate) struct Found {
    /// The structures, in canonical order, each with only the members that were asked for.
    pub structures: Vec<Structure>,
    /// The bounds of the nodes that were asked for and are not subdivided.
    pub missing: Vec<Bounds>,
}

/// A tree to put queries to.
pub(crate) trait Source {
    fn overlay(&self) -> &Overlay;

    /// Finds the nodes and additions whose reach `wanted` accepts.
    fn find(&self, wanted: &dyn Fn(Bounds) -> bool) -> Result<Found, QueryError>;

    fn material_at(&self, point: DVec3) -> Result<Option<Material>, QueryError> {
        let chunk = ChunkPos::containing(check_position(point)?);
        let found = self.find(&|bounds| bounds.contains(point))?;
        if !found.missing.is_empty() {
            return Err(QueryError::NotLoaded);
        }
        for structure in &found.structures {
            let material =
                material_at(&structure.recipe(chunk, true, self.overlay())?.edits, point);
            if material.is_some() {
                return Ok(material);
            }
        }
        Ok(None)
    }

    fn cast_ray(
        &self,
        origin: DVec3,
        direction: DVec3,
        length: f64,
    ) -> Result<Option<Hit>, QueryError> {
        let direction =
            direction.try_normalize().filter(|_| (0.0..=MAX_RAY_LENGTH).contains(&length));
        let ray = Ray {
            origin: check_position(origin)?,
            direction: direction.ok_or(QueryError::BadRay)?,
        };
        for (chunk, span) in ray.chunks(length) {
            let found = self.find(&|bounds| ray.enters(bounds, &span).is_some())?;
            let mut hits = Vec::new();
            for structure in &found.structures {
                hits.extend(ray.hit_solid(structure, chunk, &span, self.overlay())?);
                for piece in structure.scenery(self.overlay())? {
                    let solid = piece.props().iter().filter(|prop| prop.is_in_the_way());
                    hits.extend(solid.filter_map(|prop| ray.hit_prop(prop, &span)));
                }
            }
            let hit = hits.into_iter().min_by(|a, b| a.distance.total_cmp(&b.distance));
            let seen_to = hit.as_ref().map_or(span.end, |hit| hit.distance);
            if found
                .missing
                .iter()
                .any(|&bounds| ray.enters(bounds, &(span.start..seen_to)).is_some())
            {
                return Err(QueryError::NotLoaded);
            }
            if hit.is_some() {
                return Ok(hit);
            }
        }
        Ok(None)
    }
}

struct Ray {
    origin: DVec3,
    direction: DVec3,
}

impl Ray {
    /// The chunks that it passes through, each with its stretch of the ray.
    fn chunks(&self, length: f64) -> impl Iterator<Item = (ChunkPos, Range<f64>)> {
        let mut next = Some((ChunkPos::containing(self.origin), 0.0));
        std::iter::from_fn(move || {
            let (chunk, start) = next?;
            let ahead = self.direction.cmpgt(DVec3::ZERO);
            let walls = chunk.origin() - self.origin
                + DVec3::select(ahead, DVec3::splat(CHUNK_SIZE), DVec3::ZERO);
            let exits = DVec3::select(
                self.direction.cmpeq(DVec3::ZERO),
                DVec3::INFINITY,
                walls / self.direction,
            );
            let (axis, end) = (exits.min_position(), exits.min_element());
            let mut indices = [chunk.x, chunk.y, chunk.z];
            indices[axis] += if ahead.test(axis) { 1 } else { -1 };
            next =
                (end <= length).then(|| (ChunkPos::new(indices[0], indices[1], indices[2]), end));
            Some((chunk, start..end.min(length)))
        })
    }

    /// Where it enters a box within `span`, and across which axis, unless it starts inside.
    fn enters(&self, bounds: Bounds, span: &Range<f64>) -> Option<(f64, Option<usize>)> {
        let (mut near, mut far, mut face) = (span.start, span.end, None);
        for axis in 0..3 {
            let (low, high) =
                (bounds.min[axis] - self.origin[axis], bounds.max[axis] - self.origin[axis]);
            let speed = self.direction[axis];
            if speed == 0.0 {
                if low > 0.0 || high < 0.0 {
                    return None;
                }
                continue;
            }
            let (entry, exit) =
                if speed > 0.0 { (low / speed, high / speed) } else { (high / speed, low / speed) };
            if entry >= near {
                (near, face) = (entry, Some(axis));
            }
            far = far.min(exit);
        }
        (near <= far).then_some((near, face))
    }

    fn hit_solid(
        &self,
        structure: &Structure,
        chunk: ChunkPos,
        span: &Range<f64>,
        overlay: &Overlay,
    ) -> Result<Option<Hit>, LoadError> {
        let recipe = structure.recipe(chunk, true, overlay)?;
        // A face on the border between two chunks must be met in one of them, despite rounding.
        let span = (span.start - 1e-6).max(0.0)..span.end + 1e-6;
        Ok(cast_ray(&recipe.edits, self.origin, self.direction, span).map(|hit| Hit {
            distance: hit.distance,
            point: self.origin + self.direction * hit.distance,
            normal: hit.normal,
            material: hit.material,
            maker: recipe.maker_of(hit.edit).clone(),
        }))
    }

    fn hit_prop(&self, prop: &Prop, span: &Range<f64>) -> Option<Hit> {
        let inverse = prop.rotation().conjugate();
        let local = Self {
            origin: inverse * (self.origin - prop.position()) / prop.scale(),
            direction: inverse * self.direction / prop.scale(),
        };
        let entries =
            prop.model().colliders().iter().filter_map(|&collider| local.enters(collider, span));
        let faces = entries.filter_map(|(distance, axis)| Some((distance, axis?)));
        let (distance, axis) = faces.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Hit {
            distance,
            point: self.origin + self.direction * distance,
            normal: prop.rotation() * (DVec3::AXES[axis] * -local.direction[axis].signum()),
            material: prop.model().mesh().materials().first().copied().unwrap_or(Material::WOOD),
            maker: Maker::Prop(prop.id().clone()),
        })
    }
}
