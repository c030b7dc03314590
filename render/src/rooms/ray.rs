use burgage_core::Material;
use glam::{DVec3, Vec3A};

use crate::{scene::Scene, visibility::Extent};

/// What a ray meets first within some metres, of the triangles that are large enough to hide things.
pub(super) fn cast(scene: &Scene, from: DVec3, way: Vec3A, mut metres: f32) -> Option<Material> {
    let (mut met, per_metre) = (None, way.recip());
    for shown in scene.shown().filter(|shown| !shown.occluders.is_empty()) {
        let Extent { centre, half } = Extent::relative(&shown.bounds, from);
        let [a, b] = [centre - half, centre + half].map(|side| side * per_metre);
        if a.min(b).max_element().max(0.0) > a.max(b).min_element().min(metres) {
            continue;
        }
        let offset = (shown.piece.origin() - from).as_vec3a();
        for &(number, _) in &shown.occluders {
            let ([a, b, c], material) = shown.triangle(number as usize, offset);
            let sides = Vec3A::new(way.dot(a.cross(b)), way.dot(b.cross(c)), way.dot(c.cross(a)));
            if sides.max_element() <= 0.0 || sides.min_element() >= 0.0 {
                let normal = (b - a).cross(c - a);
                let distance = normal.dot(a) / normal.dot(way);
                if (0.0..metres).contains(&distance) {
                    (metres, met) = (distance, Some(material));
                }
            }
        }
    }
    met
}
