//! The solids and likenesses of landmarks.

use burgage_core::{Child, Edit, Finish, Material, MeshBuilder, Output, Shape};
use glam::DVec3;

use crate::{
    kinds::node_kind,
    plan::landmark::{Landmark, Part, Treatment},
};

const PANE: Material = Material::new(Finish::WINDOW, 0x39_4658);
const SHADOW: Material = Material::new(Finish::PLAIN, 0x24_201c);
/// How far a window's pane lies behind the outer ring of its opening.
const REVEAL: f64 = 0.3;

impl Landmark {
    pub fn child(&self) -> Child {
        Child::new(node_kind::LANDMARK, self.bounds()).with_data(self.clone()).structure()
    }

    pub fn generate(&self, out: &mut Output) {
        let hull = |rings: [&[DVec3]; 2]| Shape::hull(rings.concat()).within(self.0.frame);
        for Part { rings: [first, second], treatment } in &self.0.parts {
            let whole = hull([first, second]);
            out.edit(match *treatment {
                Treatment::Solid(material) => Edit::add(whole, material),
                Treatment::Hollow(lining) => Edit::cut_lined(whole, lining),
                Treatment::Doorway => Edit::cut(whole),
                Treatment::Window => Edit::paint(whole, PANE),
            });
            if let Treatment::Window = treatment {
                let inward = (second[0] - first[0]).normalize() * REVEAL;
                let pane: Vec<DVec3> = first.iter().map(|&corner| corner + inward).collect();
                out.edit(Edit::cut(hull([first, &pane])));
            }
        }
        self.0.props.iter().for_each(|prop| out.prop(prop.clone()));
    }

    pub fn draw(&self, mesh: &mut MeshBuilder) {
        for Part { rings: [first, second], treatment } in &self.0.parts {
            let inside = first.iter().chain(second).sum::<DVec3>() / (2 * first.len()) as f64;
            let mut face =
                |corners: &[DVec3], material| self.draw_face(mesh, corners, inside, material);
            match *treatment {
                Treatment::Solid(material) => {
                    for (i, next) in (0..first.len()).map(|i| (i, (i + 1) % first.len())) {
                        face(&[first[i], first[next], second[next], second[i]], material);
                    }
                    face(second, material);
                }
                Treatment::Hollow(_) => {}
                Treatment::Doorway => face(first, SHADOW),
                Treatment::Window => face(first, PANE),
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
