use std::{f64::consts::TAU, sync::Arc};

use burgage_core::{
    Bounds, Child, Edit, Finish, Frame, Material, MeshBuilder, Output, Prop, Shape,
};
use glam::{DVec2, DVec3};

use crate::city::plane::{Rect, lift, unit_at};

const PANE: Material = Material::new(Finish::WINDOW, 0x39_4658);
const SHADOW: Material = Material::new(Finish::PLAIN, 0x24_201c);
/// How far an opening's outer ring stands before its wall, and how far its pane lies behind that.
pub(super) const PROUD: f64 = 0.08;
const REVEAL: f64 = 0.3;

/// A node of kind `landmark`: one solid of a few convex parts, which also serve as its likeness.
#[derive(Clone)]
pub(in crate::city) struct Landmark(Arc<Design>);

pub(super) struct Design {
    pub frame: Frame,
    pub parts: Vec<Part>,
    pub props: Vec<Prop>,
}

/// The hull of two convex rings with as many corners. The second may shrink to a ridge or a point.
pub(super) struct Part {
    pub rings: [Vec<DVec3>; 2],
    pub purpose: Purpose,
}

#[derive(Clone, Copy)]
pub(super) enum Purpose {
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
    pub fn taper(&mut self, [foot, head]: [Rect; 2], [bottom, top]: [f64; 2], purpose: Purpose) {
        let ring = |area: Rect, y| area.corners().map(|corner| lift(corner, y)).into();
        self.parts.push(Part { rings: [ring(foot, bottom), ring(head, top)], purpose });
    }

    pub fn block(&mut self, area: Rect, heights: [f64; 2], material: Material) {
        self.taper([area; 2], heights, Purpose::Solid(material));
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
            (0..sides).map(|i| lift(corner(i), heights[end])).collect()
        });
        self.parts.push(Part { rings, purpose: Purpose::Solid(of) });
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

    pub fn child(&self) -> Child {
        Child::new("landmark", self.bounds()).with_data(self.clone()).structure()
    }

    pub fn generate(&self, out: &mut Output) {
        let hull = |rings: [&[DVec3]; 2]| Shape::hull(rings.concat()).within(self.0.frame);
        for Part { rings: [first, second], purpose } in &self.0.parts {
            let whole = hull([first, second]);
            out.edit(match *purpose {
                Purpose::Solid(material) => Edit::add(whole, material),
                Purpose::Hollow(lining) => Edit::cut_lined(whole, lining),
                Purpose::Doorway => Edit::cut(whole),
                Purpose::Window => Edit::paint(whole, PANE),
            });
            if let Purpose::Window = purpose {
                let inward = (second[0] - first[0]).normalize() * REVEAL;
                let pane: Vec<DVec3> = first.iter().map(|&corner| corner + inward).collect();
                out.edit(Edit::cut(hull([first, &pane])));
            }
        }
        self.0.props.iter().for_each(|prop| out.prop(prop.clone()));
    }

    pub fn draw(&self, mesh: &mut MeshBuilder) {
        for Part { rings: [first, second], purpose } in &self.0.parts {
            let inside = first.iter().chain(second).sum::<DVec3>() / (2 * first.len()) as f64;
            let mut face =
                |corners: &[DVec3], material| self.draw_face(mesh, corners, inside, material);
            match *purpose {
                Purpose::Solid(material) => {
                    for (i, next) in (0..first.len()).map(|i| (i, (i + 1) % first.len())) {
                        face(&[first[i], first[next], second[next], second[i]], material);
                    }
                    face(second, material);
                }
                Purpose::Hollow(_) => {}
                Purpose::Doorway => face(first, SHADOW),
                Purpose::Window => face(first, PANE),
            }
        }
    }

    fn draw_face(
        &self,
        mesh: &mut MeshBuilder,
        local: &[DVec3],
        inside: DVec3,
        material: Material,
    ) {
        let mut corners = local.to_vec();
        corners.dedup();
        let [a, b, c, ..] = corners[..] else { return };
        if (b - a).cross(c - a).dot(a - inside) < 0.0 {
            corners.reverse();
        }
        let (origin, rotation) = (self.0.frame.origin(), self.0.frame.rotation());
        corners.iter_mut().for_each(|corner| *corner = origin + rotation * *corner);
        mesh.polygon(&corners, material);
    }
}
