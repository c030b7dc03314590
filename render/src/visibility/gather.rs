use glam::{DMat4, DVec3};

use super::{Batch, DrawList, Extent, Occlusion, Volume};
use crate::{
    FrameStats,
    passes::Subject,
    scene::{Placed, Shading},
};

/// Windows are opaque from this distance, as `glass` in the shaders has it, so what is indoors can
/// only be glimpsed through a doorway or a hole.
const WINDOWS_OPAQUE: f32 = 45.0;
/// There, it must look this many times larger than other props to be drawn.
const GLIMPSE_FACTOR: f32 = 4.0;
/// Furniture casts shadows within this distance of the eye.
const FURNITURE_SHADOWS: f32 = 10.0;

/// What a camera can see.
pub(crate) struct Sight {
    pub eye: DVec3,
    pub clip_from_eye: DMat4,
    pub size: [u32; 2],
    pub view_distance: f32,
    /// The least radius of a prop that is drawn, over its distance.
    pub least_prop: f32,
    pub culls_hidden: bool,
}

/// Lists what is in view, large enough and not hidden, nearest first.
pub(crate) fn gather_visible(
    subject: &Subject<'_>,
    sight: &Sight,
    occlusion: &mut Occlusion,
    list: &mut DrawList,
    stats: &mut FrameStats,
) -> Vec<Batch> {
    let volume = Volume::new(&sight.clip_from_eye);
    let mut pieces: Vec<_> = (subject.scene.shown().iter())
        .map(|shown| (shown, Extent::relative(&shown.bounds, sight.eye)))
        .filter(|&(_, extent)| volume.touches(extent))
        .map(|(shown, extent)| (shown, extent, extent.distance()))
        .filter(|&(.., distance)| distance < sight.view_distance)
        .collect();
    pieces.sort_by(|a, b| a.2.total_cmp(&b.2));

    occlusion.begin(&sight.clip_from_eye, sight.size);
    if sight.culls_hidden {
        pieces.retain(|&(shown, extent, distance)| {
            let seen = !occlusion.hides(extent);
            if seen {
                occlusion.draw(shown, (shown.piece.origin() - sight.eye).as_vec3a(), distance);
            }
            seen
        });
    }

    let sees = |extent: Extent| volume.touches(extent) && !occlusion.hides(extent);
    let sees_prop = |prop: &&Placed| {
        let centre = (prop.centre - sight.eye).as_vec3a();
        let distance = centre.length();
        let glimpsed = prop.indoors && distance > WINDOWS_OPAQUE;
        prop.radius >= distance * sight.least_prop * if glimpsed { GLIMPSE_FACTOR } else { 1.0 }
            && volume.touches_ball(centre, prop.radius)
            && !occlusion.hides_ball(centre, prop.radius)
    };
    for (shown, ..) in pieces.into_iter().filter(|&(_, extent, _)| !occlusion.hides(extent)) {
        stats.pieces_drawn += 1;
        let offset = (shown.piece.origin() - sight.eye).as_vec3a();
        for part in shown.parts.iter().filter(|part| sees(part.extent.moved(offset))) {
            list.add_part(part, shown.piece.origin(), shown.highlight);
        }
        for prop in shown.props.iter().filter(sees_prop) {
            stats.props_drawn += 1;
            list.add_prop(prop, shown.highlight);
        }
    }
    for prop in subject.loose.iter().filter(sees_prop) {
        stats.props_drawn += 1;
        list.add_prop(prop, 0);
    }
    list.end_pass(subject.scene, Some)
}

/// What casts shadows into one cascade.
pub(crate) struct Casters {
    pub eye: DVec3,
    pub clip_from_eye: DMat4,
    /// The least radius of a prop, in metres.
    pub least_prop: f32,
    /// Whether the cascade is fine enough for rooms to be lit by it.
    pub rooms: bool,
    /// Whether it is redrawn in every frame, and so can hold what moves.
    pub moving: bool,
}

pub(crate) fn gather_casters(
    subject: &Subject<'_>,
    casters: &Casters,
    list: &mut DrawList,
) -> Vec<Batch> {
    let volume = Volume::new(&casters.clip_from_eye);
    let casts = |prop: &&Placed| {
        let centre = || (prop.centre - casters.eye).as_vec3a();
        prop.radius >= casters.least_prop
            && (!prop.indoors
                || casters.rooms && casters.moving && centre().length() < FURNITURE_SHADOWS)
            && volume.touches_ball(centre(), prop.radius)
    };
    for shown in subject.scene.shown() {
        if !volume.touches(Extent::relative(&shown.bounds, casters.eye)) {
            continue;
        }
        let offset = (shown.piece.origin() - casters.eye).as_vec3a();
        for part in shown.parts.iter().filter(|part| volume.touches(part.extent.moved(offset))) {
            list.add_part(part, shown.piece.origin(), 0);
        }
        shown.props.iter().filter(casts).for_each(|prop| list.add_prop(prop, 0));
    }
    if casters.moving {
        subject.loose.iter().filter(casts).for_each(|prop| list.add_prop(prop, 0));
    }
    list.end_pass(subject.scene, |shading| match shading {
        Shading::Water | Shading::Glass | Shading::Dots => None,
        Shading::Indoor if !casters.rooms => None,
        _ => Some(Shading::Outdoor),
    })
}
