//! What the parts of a façade share: the building, and ways to fix things to its walls.

use burgage_core::{Edit, Frame, Model, Prop, Rng};
use glam::{DVec2, DVec3, dvec3};

use crate::{
    building::{
        outside::{look::Look, shell::Shell, walls::gaps},
        plan::{Plan, parts::Door},
    },
    models::Trim,
    polygon::{Axes, Segment, raised},
};

/// Edits in order, and props, all in the world.
#[derive(Default)]
pub(crate) struct Fabric {
    pub(crate) edits: Vec<Edit>,
    pub(crate) props: Vec<Prop>,
}

/// The frame in the world at a point of a plan, with X along a direction.
pub(crate) fn frame_at(plan: Frame, point: DVec2, y: f64, along: DVec2) -> Frame {
    Frame::at(raised(point, y)).with_yaw(Axes { u: along }.yaw()).within(plan)
}

pub(super) struct Dresser<'a> {
    pub plan: &'a Plan,
    pub shell: &'a Shell,
    pub look: &'a Look,
    pub parts: &'a mut Fabric,
}

/// The frame of the top of the walls at some level.
pub(super) fn frame_above(shell: &Shell, y: f64) -> Frame {
    shell.frame.with_origin(shell.frame.origin() + DVec3::Y * y)
}

impl<'a> Dresser<'a> {
    pub fn new(plan: &'a Plan, parts: &'a mut Fabric) -> Self {
        let shell = plan.building().shell();
        Self { plan, shell, look: &shell.look, parts }
    }

    /// Random numbers for one purpose.
    pub fn rng(&self, purpose: u64) -> Rng {
        Rng::new(self.shell.brief.seed).fork(4).fork(purpose)
    }

    /// The frame at the middle of a stretch of wall, with +Z outdoors.
    pub fn frame(&self, face: Segment, y: f64) -> Frame {
        frame_at(self.shell.frame, face.middle(), y, -face.direction())
    }

    /// Fixes a stretched and tinted model to the middle of a stretch of wall.
    pub fn fix(&mut self, model: &Model, face: Segment, y: f64, scale: DVec3, tint: u32) {
        self.parts
            .props
            .push(Prop::new(model, self.frame(face, y)).with_scale(scale).with_tint(tint));
    }

    /// Stretches a unit square of ornament over part of a wall.
    pub fn cover(&mut self, trim: Trim, face: Segment, [bottom, top]: [f64; 2], tint: u32) {
        if top - bottom > 0.05 && face.length() > 0.05 {
            self.fix(trim.model(), face, bottom, dvec3(face.length(), top - bottom, 1.0), tint);
        }
    }

    /// Puts a box on a stretch of wall.
    pub fn band(&mut self, face: Segment, [bottom, top]: [f64; 2], depth: f64, tint: u32) {
        if top - bottom > 0.02 && face.length() > 0.02 {
            self.fix(
                Trim::Band.model(),
                face,
                bottom,
                dvec3(face.length(), top - bottom, depth),
                tint,
            );
        }
    }

    /// The outer face of each street door's opening.
    pub fn doorways(&self) -> impl Iterator<Item = (&'a Door, Segment)> + use<'a> {
        let outer = self.plan.doors().iter().filter(|door| door.from.is_none());
        outer.map(|door| (door, door.span.moved(door.inward() * -door.thickness / 2.0)))
    }

    /// The stretches of a wall that are not taken by some openings.
    pub fn piers(face: Segment, openings: impl Iterator<Item = Segment>) -> Vec<Segment> {
        let metres = |point: DVec2| (point - face.from).dot(face.direction());
        let taken =
            openings.filter(|opening| face.distance(opening.middle()) < 0.03).map(|opening| {
                let (a, b) = (metres(opening.from), metres(opening.to));
                (a.min(b), a.max(b))
            });
        gaps(face.length(), taken.collect(), 0.1)
            .into_iter()
            .map(|(a, b)| face.part(a, b))
            .collect()
    }
}
