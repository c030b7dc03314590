//! The shapes that scripts make.

use std::sync::Arc;

use burgage_core::{Frame, Shape};
use rhai::{Array, Dynamic, Engine};

use super::values::{Outcome, fault, number, outline, point};

/// The engine cannot see into a shape to count its memory, so its points are limited here.
const MAX_POINTS: usize = 256;

/// Scripts copy values freely, so the points are shared.
#[derive(Clone)]
pub(super) struct Solid(Arc<Shape>, Frame);

impl Solid {
    fn new(shape: Shape) -> Outcome<Self> {
        Ok(Self(Arc::new(shape), Frame::WORLD))
    }

    /// The shape in the world, given the frame that the script works in.
    pub fn within(&self, frame: Frame) -> Shape {
        Shape::clone(&self.0).within(self.1.within(frame))
    }
}

fn few(points: &Array) -> Outcome<&Array> {
    if points.len() > MAX_POINTS {
        return Err(fault(format!("a shape may have at most {MAX_POINTS} points")));
    }
    Ok(points)
}

pub(super) fn register(engine: &mut Engine) {
    engine
        .register_type_with_name::<Solid>("shape")
        .register_fn("box", |min: Dynamic, max: Dynamic| {
            Solid::new(Shape::cuboid(point(&min)?, point(&max)?))
        })
        .register_fn("prism", |ring: Array, bottom: Dynamic, top: Dynamic| {
            Solid::new(Shape::prism(outline(few(&ring)?)?, number(&bottom)?, number(&top)?))
        })
        .register_fn("hull", |points: Array| {
            Solid::new(Shape::hull(few(&points)?.iter().map(point).collect::<Outcome<Vec<_>>>()?))
        })
        .register_fn("sphere", |radius: Dynamic| Solid::new(Shape::sphere(number(&radius)?)))
        .register_fn("cylinder", |radius: Dynamic, bottom: Dynamic, top: Dynamic| {
            Solid::new(Shape::cylinder(number(&radius)?, number(&bottom)?, number(&top)?))
        })
        .register_fn("moved", |solid: Solid, by: Dynamic| -> Outcome<Solid> {
            Ok(Solid(solid.0, solid.1.within(Frame::at(point(&by)?))))
        })
        .register_fn("turned", |solid: Solid, degrees: Dynamic| -> Outcome<Solid> {
            Ok(Solid(solid.0, solid.1.within(Frame::WORLD.with_yaw(number(&degrees)?))))
        });
}
