//! Makes props of loose parts, and finds the props that fall with them.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use glam::{DVec3, Vec3};

use super::solid::{Fate, LumpId, Solid};
use crate::{
    Bounds, ChunkPos, Debris, Edit, ExactEdit, Finish, Frame, Material, Mesh, MeshBuilder, Model,
    Motion, Prop, PropId, QueryError, Step, graphics_mesh,
    solid::{HalfSpace, evaluate},
};

/// A prop is fixed to the solid within this many metres of its box.
const FIXING: f64 = 0.05;
/// One that touches none, such as a cup on a table, belongs to the floor up to this far below.
const TALLEST_SHELF: f64 = 4.0;
/// A lump that is smaller than this share of its part's largest, and than a litre, has no collider.
const SLIVER: f64 = 1e-2;

/// The steps that put debris in the place of parts, once `cuts` have taken them away.
pub(super) fn fall(
    solid: &mut Solid,
    parts: &[Vec<LumpId>],
    cuts: &[Edit],
    ids: &mut impl Iterator<Item = PropId>,
) -> Result<Vec<Step>, QueryError> {
    let cuts = Vec::from_iter(cuts.iter().filter_map(|cut| ExactEdit::new(cut).ok()));
    let (mut steps, mut riders) = (Vec::new(), vec![Vec::new(); parts.len()]);
    for prop in props_near(solid, &cuts)? {
        let is_loose = matches!(prop.motion(), Motion::Loose(_));
        match holder(solid, &prop)? {
            Some(Fate::Loose(part)) if !is_loose => riders[part].push(prop),
            // The cuts are no reason to lose it, so it is put back after them.
            _ if cuts.iter().any(|cut| cut.contains(prop.bounds().centre())) => {
                steps.push(Step::MoveProp(prop.id().clone(), prop.frame()));
            }
            _ => {}
        }
    }
    for ((part, riders), mesh) in parts.iter().zip(riders).zip(meshes(solid, parts)?) {
        let origin = origin_of(solid, part);
        let lumps = || part.iter().map(|&id| (&solid.get(id).lump, id.0.origin() - origin));
        let volumes = Vec::from_iter(lumps().map(|(lump, _)| lump.shape.volume()));
        let least = (volumes.iter().fold(0.0, |most, it| it.max(most)) * SLIVER).min(1e-3);
        let mut hulls =
            Vec::from_iter(lumps().zip(&volumes).filter(|it| *it.1 >= least).map(
                |((lump, shift), _)| hull(lump.shape.corners().into_iter().map(|at| at + shift)),
            ));
        let mut carried = Vec::new();
        for (rider, id) in riders.into_iter().zip(&mut *ids) {
            let frame = rider.frame().with_origin(rider.position() - origin);
            // Doors can no longer open, so they let people through.
            let boxes =
                rider.model().colliders().iter().filter(|_| *rider.motion() == Motion::Fixed);
            let placed = |at: DVec3| frame.to_world(at * rider.scale());
            hulls.extend(boxes.map(|it| hull(it.corners().into_iter().map(placed))));
            carried.push((id.clone(), frame));
            steps.push(Step::RemoveProp(rider.id().clone()));
            steps.push(Step::PlaceProp(rider.with_id(id).with_motion(Motion::Carried)));
        }
        let masses = lumps().zip(&volumes).map(|((lump, _), it)| it * density(lump.material));
        let debris = Debris::new(volumes.iter().sum(), masses.sum(), hulls, carried);
        steps.extend(
            ids.next().map(|id| Step::PlaceProp(prop_of(debris, mesh, origin).with_id(id))),
        );
    }
    Ok(steps)
}

pub(super) fn prop_of(debris: Debris, mesh: Mesh, origin: DVec3) -> Prop {
    let model = Model::builder("debris", mesh).build();
    Prop::new(&model, Frame::at(origin)).with_motion(Motion::Debris(Arc::new(debris)))
}

pub(super) fn hull(corners: impl Iterator<Item = DVec3>) -> Vec<Vec3> {
    corners.map(|corner| corner.as_vec3()).collect()
}

/// In kilograms a cubic metre.
pub(super) fn density(material: Material) -> f64 {
    match material.finish() {
        Finish::WOOD | Finish::FABRIC | Finish::FOLIAGE | Finish::BARK => 600.0,
        Finish::SOIL | Finish::GRASS => 1600.0,
        Finish::METAL => 7800.0,
        _ => 2200.0,
    }
}

/// The middle of a part's box.
fn origin_of(solid: &Solid, part: &[LumpId]) -> DVec3 {
    let boxes = part.iter().map(|&id| solid.bounds_from(part[0].0, id));
    part[0].0.origin() + boxes.fold(Bounds::EMPTY, |all, one| all.union(one)).centre()
}

/// Each part's surface, just as it is drawn in the world, relative to its origin.
fn meshes(solid: &mut Solid, parts: &[Vec<LumpId>]) -> Result<Vec<Mesh>, QueryError> {
    let builder = |part: &Vec<_>| MeshBuilder::new(origin_of(solid, part));
    let mut meshes = Vec::from_iter(parts.iter().map(builder));
    let homes = parts.iter().flatten().map(|&id| (id.0, solid.get(id).structure));
    for (chunk, structure) in BTreeSet::from_iter(homes) {
        let whole = graphics_mesh(&evaluate(chunk, &solid.chunk(chunk).structures[structure].1));
        let mut numbers = BTreeMap::new();
        for triangle in whole.indices().as_chunks::<3>().0 {
            // A triangle belongs to the lump that lies just behind it.
            let point = |at: u32| Vec3::from(whole.positions()[at as usize]).as_dvec3();
            let normal = |at: u32| Vec3::from(whole.normals()[at as usize]).as_dvec3();
            let behind =
                triangle.map(point).iter().sum::<DVec3>() / 3.0 - normal(triangle[0]) * 1e-5;
            let near = solid.near(chunk, Bounds::around(behind, 1e-5))?.into_iter();
            let own = near.filter(|&id| id.0 == chunk && solid.get(id).structure == structure);
            let depth = |id: &LumpId| solid.get(*id).lump.shape.clearance(behind);
            let nearest = own.min_by(|a, b| depth(a).total_cmp(&depth(b)));
            let Some(Fate::Loose(part)) = nearest.map(|id| solid.get(id).fate) else { continue };
            let corners = triangle.map(|at| {
                *numbers.entry((part, at)).or_insert_with(|| {
                    let uv = glam::Vec2::from(whole.uvs()[at as usize]).as_dvec2();
                    let material = whole.materials()[at as usize];
                    meshes[part].vertex(chunk.origin() + point(at), normal(at), uv, material)
                })
            });
            meshes[part].triangle(corners);
        }
    }
    Ok(meshes.into_iter().map(MeshBuilder::build).collect())
}

/// The props that may be fixed to what some cuts hold or stand on it, each once and in order of id.
fn props_near(solid: &Solid, cuts: &[ExactEdit]) -> Result<Vec<Prop>, QueryError> {
    let mut props = BTreeMap::new();
    for Bounds { min, max } in cuts.iter().map(|cut| cut.bounds().grown(FIXING)) {
        let near = solid.world.props_in(Bounds::new(min, max + DVec3::Y * TALLEST_SHELF))?;
        let standing = near.into_iter().filter(|prop| !prop.has_fallen());
        props.extend(standing.map(|prop| (prop.id().clone(), prop)));
    }
    Ok(props.into_values().collect())
}

/// The fate of what holds a prop up: what it stands on, or else what it is fixed to, or else the
/// floor below it. Of several things that it is fixed to, one that stays is enough.
fn holder(solid: &mut Solid, prop: &Prop) -> Result<Option<Fate>, QueryError> {
    let home = ChunkPos::containing(prop.position());
    let frame = prop.frame().with_origin(prop.position() - home.origin());
    let own = prop.model().bounds();
    let own = Bounds::new(own.min * prop.scale(), own.max * prop.scale());
    let bounds = prop.bounds().moved(-home.origin());
    let foot = bounds.centre().with_y(bounds.min.y);
    let below = |depth: f64| Bounds::new(foot - DVec3::Y * depth, foot).grown(0.01);
    let fixings = [(Frame::WORLD, below(FIXING)), (frame, own.grown(FIXING))];
    for (frame, local) in fixings.into_iter().chain([(Frame::WORLD, below(TALLEST_SHELF))]) {
        let sides = HalfSpace::of_box(frame, local);
        let reach = Bounds::of_points(local.corners().map(|corner| frame.to_world(corner)));
        let near = if local.is_empty() { Vec::new() } else { solid.near(home, reach)? };
        let touching = near.into_iter().filter(|&id| {
            let sides = sides.iter().map(|side| side.moved(home.origin() - id.0.origin()));
            solid.get(id).fate != Fate::Dust && solid.get(id).lump.shape.within(sides).is_some()
        });
        let rank = |&id: &LumpId| match local == below(TALLEST_SHELF) {
            true => (solid.bounds_from(home, id).max.y * 1e3) as i64,
            false => i64::from(!matches!(solid.get(id).fate, Fate::Loose(_))),
        };
        if let Some(id) = touching.max_by_key(rank) {
            return Ok(Some(solid.get(id).fate));
        }
    }
    Ok(None)
}
