use std::sync::{Arc, OnceLock};

use burgage_core::{Bounds, Fingerprint, Material, Mesh, Piece, Prop};
use glam::{DMat3, DVec3, Vec3};
use obvhs::{
    BvhBuildParams,
    aabb::Aabb,
    bvh2::{Bvh2, builder::build_bvh2},
    ray::{Ray, RayHit},
};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

/// The tree of a mesh's triangles, which is built when a ray first comes near.
type Triangles = Arc<OnceLock<Bvh2>>;

/// Those of models, which many sights can share.
pub(super) type Models = Mutex<FxHashMap<Fingerprint, Triangles>>;

/// Casts rays against some pieces just as they are drawn: furniture by its mesh, doors shut, glass
/// as a surface, and each face from its front alone.
pub struct Sight {
    pieces: Vec<Piece>,
    /// What the tree's `f32` coordinates are relative to.
    origin: DVec3,
    things: Vec<Thing>,
    tree: Bvh2,
}

/// A piece's own mesh, or one of its props.
struct Thing {
    piece: usize,
    prop: Option<usize>,
    position: DVec3,
    /// From the world's axes to the mesh's.
    unturn: DMat3,
    triangles: Triangles,
}

/// Where a ray ends.
pub(super) struct Seen<'a> {
    pub distance: f64,
    pub piece: &'a Piece,
    pub prop: Option<&'a Prop>,
    pub material: Material,
    /// In the mesh's frame.
    pub normal: Vec3,
}

fn tree_of(boxes: impl Iterator<Item = Bounds>) -> Bvh2 {
    let padded =
        boxes.map(|it| it.grown(1e-4 + 1e-6 * it.min.abs().max(it.max.abs()).max_element()));
    let boxes = Vec::from_iter(padded.map(|it| {
        Aabb::new(it.min.as_vec3().to_array().into(), it.max.as_vec3().to_array().into())
    }));
    build_bvh2(&boxes, BvhBuildParams::fastest_build(), &mut Default::default())
}

/// Offers what a ray may meet, nearest first. `meet` gives the distance of the nearest so far.
fn traverse(tree: &Bvh2, from: DVec3, way: DVec3, length: f64, mut meet: impl FnMut(usize) -> f64) {
    let [from, way] = [from, way].map(|it| it.as_vec3().to_array().into());
    if !tree.nodes.is_empty() {
        let ray = Ray::new(from, way, 0.0, (length as f32).next_up());
        tree.ray_traverse(ray, &mut RayHit::none(), |_, at| {
            (meet(tree.primitive_indices[at] as usize) as f32).next_up()
        });
    }
}

fn corners(mesh: &Mesh, triangle: usize) -> [DVec3; 3] {
    [0, 1, 2].map(|at| {
        Vec3::from(mesh.positions()[mesh.indices()[3 * triangle + at] as usize]).as_dvec3()
    })
}

/// How many times `way` it is to the front of a triangle. Edges are a hair wide, so that no ray slips between two.
fn meeting([a, b, c]: [DVec3; 3], from: DVec3, way: DVec3) -> Option<f64> {
    let (across, offset) = (way.cross(c - a), from - a);
    let (facing, normal) = ((b - a).dot(across), offset.cross(b - a));
    let (u, v, hair) = (offset.dot(across), way.dot(normal), 1e-7 * facing);
    (facing > 0.0 && u.min(v) >= -hair && u + v <= facing + hair)
        .then(|| (c - a).dot(normal) / facing)
}

impl Sight {
    /// It is exact within some kilometres of `near`, where rays should start.
    pub fn new(pieces: impl Into<Vec<Piece>>, near: DVec3) -> Self {
        Self::within(pieces.into(), near, |_| true, &Models::default())
    }

    pub(super) fn within(
        pieces: Vec<Piece>,
        origin: DVec3,
        wanted: impl Fn(Bounds) -> bool,
        models: &Models,
    ) -> Self {
        let (mut things, mut boxes, mut models) = (Vec::new(), Vec::new(), models.lock());
        for (number, piece) in pieces.iter().enumerate() {
            if !piece.mesh().is_empty() {
                let (position, unturn) = (piece.origin(), DMat3::IDENTITY);
                things.push(Thing {
                    piece: number,
                    prop: None,
                    position,
                    unturn,
                    triangles: Arc::default(),
                });
                boxes.push(piece.mesh().bounds().moved(position - origin));
            }
            for (place, prop) in
                piece.props().iter().enumerate().filter(|(_, it)| wanted(it.bounds()))
            {
                let unturn = DMat3::from_diagonal(prop.scale().recip())
                    * DMat3::from_quat(prop.rotation().normalize().conjugate());
                let triangles = models.entry(prop.model().id()).or_default().clone();
                things.push(Thing {
                    piece: number,
                    prop: Some(place),
                    position: prop.position(),
                    unturn,
                    triangles,
                });
                boxes.push(prop.bounds().moved(-origin));
            }
        }
        drop(models);
        Self { pieces, origin, things, tree: tree_of(boxes.into_iter()) }
    }

    /// How many metres it is along a direction to the first surface, if that is within `length`.
    pub fn distance(&self, origin: DVec3, direction: DVec3, length: f64) -> Option<f64> {
        Some(
            self.look(origin, direction.try_normalize().filter(|_| origin.is_finite())?, length)?
                .distance,
        )
    }

    /// The distance counts in lengths of `way`.
    pub(super) fn look(&self, eye: DVec3, way: DVec3, mut length: f64) -> Option<Seen<'_>> {
        let mut nearest = None;
        traverse(&self.tree, eye - self.origin, way, length, |number| {
            let thing = &self.things[number];
            let piece = &self.pieces[thing.piece];
            let prop = thing.prop.map(|place| &piece.props()[place]);
            let mesh = prop.map_or(piece.mesh(), |prop| prop.model().mesh());
            let boxes = (0..mesh.triangle_count()).map(|it| Bounds::of_points(corners(mesh, it)));
            let (from, way) = (thing.unturn * (eye - thing.position), thing.unturn * way);
            traverse(
                thing.triangles.get_or_init(|| tree_of(boxes)),
                from,
                way,
                length,
                |triangle| {
                    if let Some(distance) = meeting(corners(mesh, triangle), from, way)
                        .filter(|it| (0.0..=length).contains(it))
                    {
                        (length, nearest) = (distance, Some((piece, prop, mesh, triangle)));
                    }
                    length
                },
            );
            length
        });
        let (piece, prop, mesh, triangle) = nearest?;
        let vertex = mesh.indices()[3 * triangle] as usize;
        Some(Seen {
            distance: length,
            piece,
            prop,
            material: mesh.materials()[vertex],
            normal: mesh.normals()[vertex].into(),
        })
    }
}
