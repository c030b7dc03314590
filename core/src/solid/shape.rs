use glam::{DVec2, DVec3};

use crate::{Bounds, Frame};

/// A shape's geometry, in its own frame.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Form {
    /// A box.
    Cuboid(Bounds),
    /// An outline of `(x, z)` points, wound either way, raised from `bottom` to `top`.
    Prism {
        /// The outer ring, which may be concave.
        outline: Vec<DVec2>,
        /// Rings left out of it.
        holes: Vec<Vec<DVec2>>,
        /// The least y.
        bottom: f64,
        /// The greatest y.
        top: f64,
    },
    /// The convex hull of points.
    Hull(Vec<DVec3>),
    /// A faceted ball of this radius round the origin.
    Sphere(f64),
    /// A faceted cylinder round the Y axis.
    Cylinder {
        /// The distance from the axis.
        radius: f64,
        /// The least y.
        bottom: f64,
        /// The greatest y.
        top: f64,
    },
}

/// A solid's form in a frame. It is checked when it is used, not when it is made.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Shape {
    form: Form,
    frame: Frame,
}

impl From<Form> for Shape {
    fn from(form: Form) -> Self {
        Self { form, frame: Frame::WORLD }
    }
}

impl Shape {
    /// The box between two corners.
    pub fn cuboid(min: DVec3, max: DVec3) -> Self {
        Form::Cuboid(Bounds::new(min, max)).into()
    }

    /// An outline of `(x, z)` points, which may be concave, raised from `bottom` to `top`.
    pub fn prism(outline: impl Into<Vec<DVec2>>, bottom: f64, top: f64) -> Self {
        Self::prism_with_holes(outline, Vec::new(), bottom, top)
    }

    /// A prism with rings left out of it.
    pub fn prism_with_holes(
        outline: impl Into<Vec<DVec2>>,
        holes: Vec<Vec<DVec2>>,
        bottom: f64,
        top: f64,
    ) -> Self {
        Form::Prism { outline: outline.into(), holes, bottom, top }.into()
    }

    /// The convex hull of points.
    pub fn hull(points: impl Into<Vec<DVec3>>) -> Self {
        Form::Hull(points.into()).into()
    }

    /// A faceted ball round the origin.
    pub fn sphere(radius: f64) -> Self {
        Form::Sphere(radius).into()
    }

    /// A faceted cylinder round the Y axis.
    pub fn cylinder(radius: f64, bottom: f64, top: f64) -> Self {
        Form::Cylinder { radius, bottom, top }.into()
    }

    /// Puts its origin at a point.
    pub fn at(self, origin: DVec3) -> Self {
        Self { frame: self.frame.with_origin(origin), ..self }
    }

    /// Sets its turn about +Y through its origin, in degrees.
    pub fn with_yaw(self, degrees: f64) -> Self {
        Self { frame: self.frame.with_yaw(degrees), ..self }
    }

    /// Reads the shape, as placed so far, as relative to `frame`.
    pub fn within(self, frame: Frame) -> Self {
        Self { frame: self.frame.within(frame), ..self }
    }

    /// Its geometry, in its own frame.
    pub fn form(&self) -> &Form {
        &self.form
    }

    /// Where it is and how it is turned.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// A tight box round it in the world.
    pub fn bounds(&self) -> Bounds {
        let rotation = self.frame.rotation();
        let ends =
            |at: DVec2, bottom, top| [bottom, top].map(|y| rotation * DVec3::new(at.x, y, at.y));
        let turned = match &self.form {
            Form::Cuboid(local) => Bounds::of_points(local.corners().map(|p| rotation * p)),
            Form::Prism { outline, bottom, top, .. } => {
                Bounds::of_points(outline.iter().flat_map(|&at| ends(at, *bottom, *top)))
            }
            Form::Hull(points) => Bounds::of_points(points.iter().map(|&p| rotation * p)),
            Form::Sphere(radius) => Bounds::around(DVec3::ZERO, *radius),
            Form::Cylinder { radius, bottom, top } => {
                let axis = Bounds::of_points(ends(DVec2::ZERO, *bottom, *top));
                let up = rotation * DVec3::Y;
                let rim = (1.0 - up * up).max(DVec3::ZERO).map(f64::sqrt) * *radius;
                Bounds::new(axis.min - rim, axis.max + rim)
            }
        };
        turned.moved(self.frame.origin())
    }
}
