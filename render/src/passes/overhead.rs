use glam::{DMat4, DVec3, DVec4};

use super::{
    geometry::DepthPass,
    resources::{DEPTH_FORMAT, intermediate},
    targets::Kit,
};
use crate::{
    passes::Subject,
    scene::Placed,
    visibility::{Batch, DrawList, casts_as},
};

/// The map reaches this many metres each way, and this far above the floor, as `rooms.wgsl` has it.
const REACH: f64 = 12.0;
const HEIGHT: f64 = 2.8;
const SIDE: u32 = 256;
/// Furniture has its middle below this height, and at least this radius. Lamps and cups have not.
const HIGHEST_MIDDLE: f64 = 1.9;
const LEAST_RADIUS: f32 = 0.25;
/// It has faded out by this many metres from the nearest room.
const FADED: f32 = 5.0;

/// The furniture of one storey as seen from above, which darkens what is under and beside it.
pub(super) struct Overhead {
    pub pass: DepthPass,
}

/// What the map holds in one frame.
pub(super) struct Furniture {
    /// The middle of the map's floor, from the eye, and how much it counts.
    pub place: DVec4,
    pub batches: Vec<Batch>,
}

impl Overhead {
    pub fn new(kit: &Kit) -> Self {
        let depth = intermediate(&kit.gpu, "furniture", DEPTH_FORMAT, [SIDE; 2]);
        Self { pass: DepthPass::new(kit, &kit.preparation.shadow, depth) }
    }
}

impl Furniture {
    /// Of a floor at some height from the eye, in a room that is some metres `away`.
    pub fn gather(
        subject: &Subject<'_>,
        eye: DVec3,
        (floor, away): (f32, f32),
        list: &mut DrawList,
    ) -> Option<Self> {
        let strength = Some(1.0 - away / FADED).filter(|&strength| strength > 0.0)?;
        // It moves by whole texels, so that its shadows stand still.
        let middle =
            (-eye.rem_euclid(DVec3::splat(2.0 * REACH / f64::from(SIDE)))).with_y(floor.into());
        let stands = |prop: &&Placed| {
            let off = prop.centre - eye - middle;
            prop.radius > LEAST_RADIUS
                && (0.0..HIGHEST_MIDDLE).contains(&off.y)
                && off.length() < REACH
        };
        let near = subject.scene.shown().filter(|shown| shown.bounds.distance(eye) < REACH);
        let furniture = near.flat_map(|shown| &shown.props).filter(|prop| prop.indoors);
        for prop in furniture.chain(subject.loose).filter(stands) {
            list.add_prop(prop, subject.scene, 0, None);
        }
        Some(Self {
            place: middle.extend(strength.into()),
            batches: list.end_pass(subject.scene, casts_as),
        })
    }

    pub fn clip_from_eye(&self) -> DMat4 {
        let axes =
            DMat4::from_cols(DVec4::X / REACH, DVec4::Z / HEIGHT, DVec4::NEG_Y / REACH, DVec4::W);
        axes * DMat4::from_translation(-self.place.truncate())
    }
}
