use std::ops::Range;

use glam::{DQuat, DVec3};

use crate::Frame;

/// How a [`Joint`] moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JointKind {
    /// It turns right-handed about its axis, by degrees.
    Hinge,
    /// It runs along its axis, by metres.
    Slide,
}

/// A part of a [`Model`](crate::Model) that opens, such as a cupboard's door or a drawer. It is
/// modelled shut, in the model's frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Joint {
    kind: JointKind,
    pivot: DVec3,
    axis: DVec3,
    limit: f64,
    triangles: Range<usize>,
}

impl Joint {
    /// Some triangles of the mesh that turn about a line, by up to `degrees`.
    pub fn hinge(triangles: Range<usize>, pivot: DVec3, axis: DVec3, degrees: f64) -> Self {
        let axis = axis.normalize_or(DVec3::Y);
        Self { kind: JointKind::Hinge, pivot, axis, limit: degrees, triangles }
    }

    /// Some triangles of the mesh that run along a direction, by up to `metres`.
    pub fn slide(triangles: Range<usize>, axis: DVec3, metres: f64) -> Self {
        let (pivot, axis) = (DVec3::ZERO, axis.normalize_or(DVec3::Z));
        Self { kind: JointKind::Slide, pivot, axis, limit: metres, triangles }
    }

    /// How it moves.
    pub fn kind(&self) -> JointKind {
        self.kind
    }

    /// A point on a hinge's line.
    pub fn pivot(&self) -> DVec3 {
        self.pivot
    }

    /// The unit direction that it turns about or runs along.
    pub fn axis(&self) -> DVec3 {
        self.axis
    }

    /// The degrees or metres from shut to fully open.
    pub fn limit(&self) -> f64 {
        self.limit
    }

    /// The triangles that move, by their places in the mesh.
    pub fn triangles(&self) -> Range<usize> {
        self.triangles.clone()
    }

    /// What takes its triangles from shut, at 0, towards fully open, at 1.
    pub fn frame(&self, share: f64) -> Frame {
        let travel = self.limit * share.clamp(0.0, 1.0);
        match self.kind {
            JointKind::Slide => Frame::at(self.axis * travel),
            JointKind::Hinge => {
                let (sin, cos) = libm::sincos(travel.to_radians() / 2.0);
                let turn = DQuat::from_vec4((self.axis * sin).extend(cos));
                Frame::at(self.pivot - turn * self.pivot).with_tilt(turn)
            }
        }
    }
}
