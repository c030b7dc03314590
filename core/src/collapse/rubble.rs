//! Lumps of the solid that a cut takes away.

use std::collections::BTreeSet;

use glam::{DQuat, DVec3, DVec4};

use super::{
    debris::{density, hull, prop_of},
    solid::Solid,
};
use crate::{
    Bounds, CHUNK_SIZE, Debris, Frame, MeshBuilder, Op, Prop, QueryError, Rng, Transaction,
    solid::{HalfSpace, Lump},
};

const MOST_LUMPS: usize = 24;
/// Only so many chunks of a vast cut are looked into.
const MOST_CHUNKS: usize = 64;
/// A lump's side is this share of that of a cube of all that was cut, and within these metres.
const SHARE: (f64, f64) = (0.15, 0.3);
const SIDE: (f64, f64) = (0.1, 1.5);

/// Debris from all over the solid that a transaction cuts out of the world as it was before.
pub(super) fn rubble(
    solid: &mut Solid,
    asked: &Transaction,
    mut rng: Rng,
) -> Result<Vec<Prop>, QueryError> {
    // Each piece of what is cut away, with its chunk's origin and the volume of all so far.
    let (mut pieces, mut volume, mut looked) = (Vec::new(), 0.0, 0);
    let inside = Bounds::around(DVec3::splat(CHUNK_SIZE / 2.0), CHUNK_SIZE / 2.0 - 1e-6);
    for region in asked.regions() {
        let index = region.index()?;
        for chunk in BTreeSet::from_iter(index.chunks()).into_iter().take(MOST_CHUNKS - looked) {
            looked += 1;
            for cut in index.edits_in(chunk).filter(|edit| matches!(edit.op(), Op::Cut(_))) {
                for (bounds, sides) in cut.parts_in(chunk) {
                    for id in solid.near(chunk, bounds.intersection(inside))? {
                        let Lump { shape, material } = &solid.get(id).lump;
                        let acts = cut.mask().is_none_or(|mask| mask == *material);
                        if let Some(shape) = shape.within(sides.iter().copied()).filter(|_| acts) {
                            volume += shape.volume();
                            pieces.push((shape, *material, chunk.origin(), volume));
                        }
                    }
                }
            }
        }
    }

    let (mut props, mut taken) = (Vec::new(), Vec::<(DVec3, f64)>::new());
    for _ in 0..4 * MOST_LUMPS {
        let chosen = rng.range(0.0, volume);
        let place = pieces.partition_point(|piece| piece.3 < chosen);
        let Some((shape, material, origin, _)) = pieces.get(place) else { break };
        let corners = shape.corners();
        let point = (0..3).filter_map(|_| rng.pick(&corners)).sum::<DVec3>() * 0.3
            + corners.iter().sum::<DVec3>() * (0.1 / corners.len() as f64);
        let side = (libm::cbrt(volume) * rng.range(SHARE.0, SHARE.1)).clamp(SIDE.0, SIDE.1);
        let turn = DVec4::from([(); 4].map(|()| rng.range(-1.0, 1.0))).normalize_or(DVec4::W);
        let frame = Frame::at(point).with_tilt(DQuat::from_vec4(turn));
        let sides = HalfSpace::of_box(frame, Bounds::around(DVec3::ZERO, side / 2.0));
        let is_apart = taken.iter().all(|it| it.0.distance(origin + point) > 0.7 * (it.1 + side));
        let lump = shape.within(sides.into_iter()).filter(|it| it.volume() > side.powi(3) / 20.0);
        let Some(lump) = lump.filter(|_| is_apart && props.len() < MOST_LUMPS) else { continue };
        taken.push((origin + point, side));

        let centre = lump.bounds().centre();
        let mut mesh = MeshBuilder::new(centre);
        lump.polygons().for_each(|polygon| mesh.polygon(polygon, *material));
        let hulls = vec![hull(lump.corners().into_iter().map(|corner| corner - centre))];
        let kilograms = lump.volume() * density(*material);
        let debris = Debris::new(lump.volume(), kilograms, hulls, Vec::new());
        props.push(prop_of(debris, mesh.build(), origin + centre));
    }
    Ok(props)
}
