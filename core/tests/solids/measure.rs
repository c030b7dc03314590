//! Measures meshes without help from the code that made them.

use std::collections::BTreeMap;

use burgage_core::glam::{DVec3, Vec3};
use burgage_core::{internal::*, *};

/// The triangles of many chunks, relative to one origin.
#[derive(Default)]
pub struct Soup(pub Vec<([DVec3; 3], Material)>);

pub fn surfaces(edits: &[Edit]) -> Vec<(ChunkPos, Surface)> {
    let mut buffer = EditBuffer::new();
    edits.iter().for_each(|edit| buffer.push(edit).unwrap());
    buffer.flush(1)
}

pub fn exact(edits: &[Edit]) -> Vec<ExactEdit> {
    edits.iter().map(|edit| ExactEdit::new(edit).unwrap()).collect()
}

impl Soup {
    pub fn of(edits: &[Edit]) -> Self {
        Self::drawn(&surfaces(edits), DVec3::ZERO)
    }

    pub fn drawn(surfaces: &[(ChunkPos, Surface)], origin: DVec3) -> Self {
        let mut soup = Self::default();
        for (chunk, surface) in surfaces {
            soup.add_mesh(&graphics_mesh(surface), chunk.origin() - origin);
        }
        soup
    }

    pub fn collided(surfaces: &[(ChunkPos, Surface)], origin: DVec3) -> Self {
        let mut soup = Self::default();
        for (chunk, surface) in surfaces {
            let mut mesh = CollisionMesh::default();
            mesh.add_surface(surface);
            soup.add_collider(&mesh, chunk.origin() - origin);
        }
        soup
    }

    pub fn add_mesh(&mut self, mesh: &Mesh, shift: DVec3) {
        for &corners in mesh.indices().as_chunks::<3>().0 {
            self.add(mesh.positions(), corners, shift, mesh.materials()[corners[0] as usize]);
        }
    }

    pub fn add_collider(&mut self, mesh: &CollisionMesh, shift: DVec3) {
        for &corners in mesh.triangles() {
            self.add(mesh.positions(), corners, shift, Material::CONCRETE);
        }
    }

    fn add(&mut self, points: &[[f32; 3]], corners: [u32; 3], shift: DVec3, material: Material) {
        self.0.push((corners.map(|i| Vec3::from(points[i as usize]).as_dvec3() + shift), material));
    }

    pub fn volume(&self) -> f64 {
        self.0.iter().map(|([a, b, c], _)| a.dot(b.cross(*c)) / 6.0).sum()
    }

    pub fn area_of(&self, wanted: impl Fn(Material) -> bool) -> f64 {
        let triangles = self.0.iter().filter(|(_, material)| wanted(*material));
        triangles.map(|([a, b, c], _)| (b - a).cross(c - a).length() / 2.0).sum()
    }

    pub fn area(&self) -> f64 {
        self.area_of(|_| true)
    }

    /// Edges with no opposite between the very same points: cracks and T-junctions.
    pub fn open_edges(&self) -> usize {
        let mut balance = BTreeMap::new();
        for (corners, _) in &self.0 {
            let [a, b, c] = corners.map(|point| (point + 0.0).to_array().map(f64::to_bits));
            for (from, to) in [(a, b), (b, c), (c, a)] {
                *balance.entry((from.min(to), from.max(to))).or_insert(0) += from.cmp(&to) as i32;
            }
        }
        balance.values().filter(|&&count| count != 0).count()
    }

    /// Where a ray goes through triangles, nearest first: distance, whether it enters, material.
    pub fn crossings(&self, origin: DVec3, direction: DVec3) -> Vec<(f64, bool, Material)> {
        let cross = |&(corners, material): &([DVec3; 3], Material)| {
            let [a, b, c] = corners.map(|corner| corner - origin);
            let weights =
                DVec3::from([b.cross(c), c.cross(a), a.cross(b)].map(|n| n.dot(direction)));
            let distance = a.dot(b.cross(c)) / weights.element_sum();
            let enters = weights.max_element() < 0.0;
            ((enters || weights.min_element() > 0.0) && distance > 0.0)
                .then_some((distance, enters, material))
        };
        let mut found: Vec<_> = self.0.iter().filter_map(cross).collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found
    }
}

pub fn random_point(rng: &mut Rng, low: f64, high: f64) -> DVec3 {
    DVec3::from_array([(); 3].map(|()| rng.range(low, high)))
}

/// The seeds of a property test. `BURGAGE_THOROUGH=50` tries fifty times as many.
pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("BURGAGE_THOROUGH").map_or(1, |times| times.parse().unwrap())
}
