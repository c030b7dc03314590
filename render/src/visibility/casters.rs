use burgage_core::Role;
use glam::{DMat4, DVec3, Vec3A};

use super::{Batch, DrawList, Extent, Occlusion, Sieve, Sight, Visible, Volume};
use crate::{
    passes::Subject,
    scene::{Placed, Shading},
};

/// Furniture casts shadows within this distance of the eye.
const FURNITURE_SHADOWS: f32 = 10.0;
/// In a cascade that is kept, the walls of rooms do within this distance.
const PARTITION_SHADOWS: f32 = 14.0;
/// No point that reads a cascade is further from the eye than this many of its radii.
const FURTHEST_RECEIVER: f32 = 3.2;
/// A surface reads the shadows of this many texels round it.
const FILTER_TEXELS: f32 = 4.0;
/// A prop casts a shadow if its radius is this many texels.
const LEAST_PROP_TEXELS: f32 = 5.0;
/// Texels larger than this, in metres, cannot show leaves. The heart of a crown casts its shadow.
const MOST_LEAF_TEXEL: f32 = 0.2;

/// What casts shadows into one cascade.
pub(crate) struct Casters {
    pub clip_from_eye: DMat4,
    pub towards_light: DVec3,
    pub radius: f32,
    pub texel: f32,
    /// Whether the cascade is fine enough for rooms to be lit by it.
    pub rooms: bool,
    /// Whether it serves this frame alone. It can then hold what moves, and leave out whatever
    /// casts its shadow where nobody sees it.
    pub fleeting: bool,
}

impl Casters {
    pub fn gather(
        &self,
        subject: &Subject<'_>,
        sight: &Sight,
        visible: &Visible,
        occlusion: &Occlusion,
        list: &mut DrawList,
    ) -> Vec<Batch> {
        let (cascade, in_view) =
            (Volume::new(&self.clip_from_eye), Volume::new(&sight.clip_from_eye));
        let floor = visible.floor(self.radius * FURTHEST_RECEIVER);
        let is_seen = |shadow: Extent| in_view.touches(shadow) && !occlusion.hides(shadow);
        let casts = |extent: Extent| {
            cascade.touches(extent) && (!self.fleeting || is_seen(self.shadow_of(extent, floor)))
        };
        let prop_casts = |prop: &&Placed| {
            let centre = || (prop.centre - sight.eye).as_vec3a();
            prop.radius >= self.texel * LEAST_PROP_TEXELS
                && (!prop.indoors
                    || self.rooms && self.fleeting && centre().length() < FURNITURE_SHADOWS)
                && casts(Extent { centre: centre(), half: Vec3A::splat(prop.radius) })
        };
        let side = (2.0 * self.radius / self.texel).round() as u32;
        let mut sieve = sight.sifts.then(|| Sieve::new(&self.clip_from_eye, [side; 2], 1, None));
        let pieces = subject.scene.shown();
        for shown in pieces.filter(|shown| casts(Extent::relative(&shown.bounds, sight.eye))) {
            let distance = Extent::relative(&shown.bounds, sight.eye).distance();
            let rooms = self.rooms && (self.fleeting || distance < PARTITION_SHADOWS);
            // A solid with its rooms is closed, so its backs are all in the shade of its fronts.
            let is_closed = rooms && matches!(shown.piece.role(), Role::Solid(_));
            sieve.iter_mut().for_each(|sieve| sieve.keeps_backs = !is_closed);
            let offset = (shown.piece.origin() - sight.eye).as_vec3a();
            let parts = shown.parts.iter().filter(|part| {
                casts_as(part.shading).is_some() && (rooms || part.shading != Shading::Indoor)
            });
            for part in parts.filter(|part| casts(part.extent.moved(offset))) {
                list.add_part(part, shown.piece.origin(), 0, sieve.as_mut());
            }
            for prop in shown.props.iter().filter(prop_casts) {
                list.add_prop(prop, subject.scene, 0, None);
            }
        }
        for prop in subject.loose.iter().filter(|_| self.fleeting).filter(prop_casts) {
            list.add_prop(prop, subject.scene, 0, None);
        }
        let shows = |kind: &Shading| *kind != Shading::Leaves || self.texel < MOST_LEAF_TEXEL;
        list.end_pass(subject.scene, |shading| casts_as(shading).filter(shows))
    }

    /// A box round a caster and its shadow, as far down as `floor`.
    fn shadow_of(&self, caster: Extent, floor: f32) -> Extent {
        let light = self.towards_light.as_vec3a();
        let fall = (caster.centre.y + caster.half.y - floor).max(0.0);
        let furthest =
            caster.centre.length() + caster.half.length() + self.radius * FURTHEST_RECEIVER;
        let half_sweep = light * ((fall / light.y.max(1e-6)).min(furthest) * -0.5);
        let half = caster.half + half_sweep.abs() + self.texel * FILTER_TEXELS;
        Extent { centre: caster.centre + half_sweep, half }
    }
}

/// Depth needs no shading, so all that is solid is drawn as one kind.
pub(crate) fn casts_as(shading: Shading) -> Option<Shading> {
    let kind = if shading.is_solid() { Shading::Outdoor } else { shading };
    (shading.is_opaque() && shading != Shading::Water).then_some(kind)
}
