use glam::{DMat4, DVec3};

use super::{Batch, DrawList, Extent, Occlusion, Sieve, Volume};
use crate::{FrameStats, passes::Subject, scene::Placed};

/// Windows are opaque from this distance, as `glass` in the shaders has it, so what is indoors can
/// only be glimpsed through a doorway or a hole.
const WINDOWS_OPAQUE: f32 = 45.0;
/// There, it must look this many times larger than other props to be drawn.
const GLIMPSE_FACTOR: f32 = 4.0;

/// What a camera can see.
pub(crate) struct Sight {
    pub eye: DVec3,
    pub clip_from_eye: DMat4,
    pub size: [u32; 2],
    pub samples: u32,
    pub view_distance: f32,
    /// The least radius of a prop that is drawn, over its distance.
    pub least_prop: f32,
    pub culls_hidden: bool,
    /// Whether triangles are culled one by one.
    pub sifts: bool,
}

/// What the picture's own pass draws.
pub(crate) struct Visible {
    pub batches: Vec<Batch>,
    /// The distance and the lowest height of each piece that is drawn, and of each loose prop.
    depths: Vec<(f32, f32)>,
}

impl Visible {
    /// The height, relative to the eye, below which nothing is seen within a distance.
    pub fn floor(&self, distance: f32) -> f32 {
        let near = self.depths.iter().filter(|(own, _)| *own < distance);
        near.fold(0.0, |floor, &(_, lowest)| floor.min(lowest))
    }
}

/// Lists what is in view, large enough and not hidden, nearest first.
pub(crate) fn gather_visible(
    subject: &Subject<'_>,
    sight: &Sight,
    occlusion: &mut Occlusion,
    list: &mut DrawList,
    stats: &mut FrameStats,
) -> Visible {
    let volume = Volume::new(&sight.clip_from_eye);
    let mut pieces: Vec<_> = subject
        .scene
        .shown()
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
    let mut sieve = sight
        .sifts
        .then(|| Sieve::new(&sight.clip_from_eye, sight.size, sight.samples, Some(occlusion)));
    let mut depths = Vec::new();
    for (shown, extent, distance) in
        pieces.into_iter().filter(|&(_, extent, _)| !occlusion.hides(extent))
    {
        stats.pieces_drawn += 1;
        depths.push((distance, extent.centre.y - extent.half.y));
        let offset = (shown.piece.origin() - sight.eye).as_vec3a();
        for part in shown.parts.iter().filter(|part| sees(part.extent.moved(offset))) {
            list.add_part(part, shown.piece.origin(), shown.highlight, sieve.as_mut());
        }
        for prop in shown.props.iter().filter(sees_prop) {
            stats.props_drawn += 1;
            list.add_prop(prop, subject.scene, shown.highlight, sieve.as_mut());
        }
    }
    for prop in subject.loose.iter().filter(sees_prop) {
        stats.props_drawn += 1;
        depths.push((0.0, (prop.centre.y - sight.eye.y) as f32 - prop.radius));
        list.add_prop(prop, subject.scene, 0, sieve.as_mut());
    }
    stats.sifted_triangles = list.sifted_out;
    stats.triangles += list.sifted_out;
    Visible { batches: list.end_pass(subject.scene, Some), depths }
}
