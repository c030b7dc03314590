//! What stands out on a skyline and has no floor plan.

use std::{f64::consts::TAU, sync::Arc};

use burgage_core::{Bounds, Frame, Material, Prop};
use glam::{DVec2, DVec3};

use crate::polygon::{Rect, raised, unit_at};

/// How far an opening's outer ring stands before its wall.
pub(crate) const PROUD: f64 = 0.08;

/// A node of kind `landmark`: one solid of a few convex parts, which also serve as its likeness.
#[derive(Clone)]
pub(crate) struct Landmark(pub Arc<Design>);

pub(crate) struct Design {
    pub frame: Frame,
    pub parts: Vec<Part>,
    pub props: Vec<Prop>,
}

/// The hull of two convex rings with as many corners. The second may shrink to a ridge or a point.
pub(crate) struct Part {
    pub rings: [Vec<DVec3>; 2],
    pub treatment: Treatment,
}

#[derive(Clone, Copy)]
pub(crate) enum Treatment {
    Solid(Material),
    /// A room, with its lining.
    Hollow(Material),
    /// These run from the first ring, just outside a wall, through to the second.
    Doorway,
    Window,
}

impl Design {
    pub fn new(frame: Frame) -> Self {
        Self { frame, parts: Vec::new(), props: Vec::new() }
    }

    /// Joins one rectangle of the plan to another at a greater height.
    pub fn taper(
        &mut self,
        [foot, head]: [Rect; 2],
        [bottom, top]: [f64; 2],
        treatment: Treatment,
    ) {
        let ring = |area: Rect, y| area.corners().map(|corner| raised(corner, y)).into();
        self.parts.push(Part { rings: [ring(foot, bottom), ring(head, top)], treatment });
    }

    pub fn block(&mut self, area: Rect, heights: [f64; 2], material: Material) {
        self.taper([area; 2], heights, Treatment::Solid(material));
    }

    /// A drum, a cone or a spire with this many sides.
    pub fn shaft(
        &mut self,
        centre: DVec2,
        sides: u32,
        radii: [f64; 2],
        heights: [f64; 2],
        of: Material,
    ) {
        let rings = [0, 1].map(|end| {
            let corner =
                |i| centre + unit_at(TAU * (f64::from(i) + 0.5) / f64::from(sides)) * radii[end];
            (0..sides).map(|i| raised(corner(i), heights[end])).collect()
        });
        self.parts.push(Part { rings, treatment: Treatment::Solid(of) });
    }

    pub fn finish(self) -> Landmark {
        Landmark(Arc::new(self))
    }
}

impl Landmark {
    pub fn bounds(&self) -> Bounds {
        let corners = self.0.parts.iter().flat_map(|part| part.rings.iter().flatten());
        Bounds::of_points(corners.map(|&corner| self.0.frame.to_world(corner)))
    }
}
