use std::ops::Range;

use glam::{DVec2, DVec3, Mat3A, Vec2, Vec3, Vec3A};

use crate::{Bounds, Frame, Material, Mesh, Prop};

/// Every texture repeats within this many metres, so coordinates can drop whole multiples of it.
pub const TEXTURE_PERIOD: f64 = 8.0;

/// Lays texture coordinates on a plane, so that meshes with different origins continue each other.
#[derive(Clone, Copy, Debug)]
pub struct TextureAxes {
    across: DVec3,
    up: DVec3,
    phase: DVec2,
}

impl TextureAxes {
    /// The axes of a plane with this unit normal, for points given relative to `origin`.
    /// On walls and roofs, u runs level and v climbs.
    pub fn new(normal: DVec3, origin: DVec3) -> Self {
        Self::with_grain(normal, origin, || DVec3::X)
    }

    /// As [`new`](Self::new), but on a floor or a ceiling u runs along the level unit vector `grain`.
    pub(crate) fn with_grain(normal: DVec3, origin: DVec3, grain: impl FnOnce() -> DVec3) -> Self {
        let (across, up) = if normal.y.abs() > 0.999 {
            let grain = grain();
            (grain, DVec3::Y.cross(grain))
        } else {
            let across = DVec3::Y.cross(normal).normalize();
            (across, normal.cross(across))
        };
        let phase = DVec2::new(across.dot(origin), up.dot(origin));
        Self { across, up, phase: phase - (phase / TEXTURE_PERIOD).floor() * TEXTURE_PERIOD }
    }

    /// The texture coordinates of a point.
    pub fn uv(&self, local: DVec3) -> DVec2 {
        self.phase + DVec2::new(self.across.dot(local), self.up.dot(local))
    }
}

/// Builds a [`Mesh`] from `f64` points, which it stores relative to an origin.
#[derive(Clone, Debug, Default)]
pub struct MeshBuilder {
    origin: DVec3,
    mesh: Mesh,
}

impl MeshBuilder {
    /// An empty mesh. Choose an origin near what it will hold.
    pub fn new(origin: DVec3) -> Self {
        Self { origin, mesh: Mesh::default() }
    }

    /// What the stored positions are relative to.
    pub fn origin(&self) -> DVec3 {
        self.origin
    }

    /// Adds a vertex and returns its number.
    pub fn vertex(&mut self, point: DVec3, normal: DVec3, uv: DVec2, material: Material) -> u32 {
        self.mesh.positions.push((point - self.origin).as_vec3().into());
        self.mesh.normals.push(normal.as_vec3().into());
        self.mesh.uvs.push(uv.as_vec2().into());
        self.mesh.materials.push(material);
        self.mesh.positions.len() as u32 - 1
    }

    /// Joins three vertices, anticlockwise from outside.
    ///
    /// # Panics
    /// If a number did not come from [`vertex`](Self::vertex).
    pub fn triangle(&mut self, corners: [u32; 3]) {
        let count = self.mesh.positions.len();
        assert!(corners.iter().all(|&i| (i as usize) < count), "{corners:?} of {count} vertices");
        self.mesh.indices.extend(corners);
    }

    /// Adds a flat convex polygon, anticlockwise from outside. One with no area is left out.
    pub fn polygon(&mut self, corners: &[DVec3], material: Material) {
        let Some(normal) = normal_of(corners) else { return };
        let (axes, origin) = (TextureAxes::new(normal, self.origin), self.origin);
        self.fan(corners.iter().map(|&p| (p, axes.uv(p - origin))), normal, material);
    }

    /// Adds a flat convex polygon with texture coordinates of its own, one for each corner.
    pub fn polygon_with_uvs(&mut self, corners: &[DVec3], uvs: &[DVec2], material: Material) {
        let Some(normal) = normal_of(corners) else { return };
        self.fan(corners.iter().copied().zip(uvs.iter().copied()), normal, material);
    }

    /// Adds the six faces of a box in a frame.
    pub fn cuboid(&mut self, frame: Frame, local: Bounds, material: Material) {
        const FACES: [[usize; 4]; 6] =
            [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
        let rotation = frame.rotation();
        let corners = local.corners().map(|corner| frame.origin() + rotation * corner);
        for face in FACES {
            self.polygon(&face.map(|i| corners[i]), material);
        }
    }

    /// Adds a copy of a mesh whose positions are relative to `origin`.
    pub fn append(&mut self, other: &Mesh, origin: DVec3) {
        let (base, shift) = (self.mesh.positions.len() as u32, origin - self.origin);
        let moved = |&p: &[f32; 3]| (Vec3::from(p).as_dvec3() + shift).as_vec3().to_array();
        self.mesh.positions.extend(other.positions.iter().map(moved));
        self.mesh.normals.extend(&other.normals);
        self.mesh.uvs.extend(&other.uvs);
        self.mesh.materials.extend(&other.materials);
        self.mesh.indices.extend(other.indices.iter().map(|i| base + i));
    }

    /// Adds a copy of a prop's mesh, placed, stretched and tinted as the prop is.
    pub fn append_prop(&mut self, prop: &Prop) {
        let (other, base) = (prop.model().mesh(), self.mesh.positions.len() as u32);
        let (turn, scale) = (Mat3A::from_quat(prop.rotation().as_quat()), prop.scale().as_vec3a());
        let shift = (prop.position() - self.origin).as_vec3a();
        let placed = |&at: &[f32; 3]| (turn * (Vec3A::from(at) * scale) + shift).to_array();
        let turned = |&it: &[f32; 3]| (turn * (Vec3A::from(it) / scale)).normalize_or(Vec3A::Y);
        self.mesh.positions.extend(other.positions.iter().map(placed));
        self.mesh.normals.extend(other.normals.iter().map(|normal| turned(normal).to_array()));
        self.mesh.uvs.extend(&other.uvs);
        for run in other.materials.chunk_by(|a, b| a == b) {
            self.mesh.materials.extend(std::iter::repeat_n(run[0].tinted(prop.tint()), run.len()));
        }
        self.mesh.indices.extend(other.indices.iter().map(|i| base + i));
    }

    /// How many triangles it has so far.
    pub fn triangle_count(&self) -> usize {
        self.mesh.triangle_count()
    }

    /// Adds a copy of some of a mesh's triangles, placed in a frame.
    pub fn append_part(&mut self, other: &Mesh, triangles: Range<usize>, frame: Frame) {
        let (rotation, mut numbers) = (frame.rotation(), vec![None; other.positions.len()]);
        for &corner in other.indices.as_chunks::<3>().0[triangles].as_flattened() {
            let i = corner as usize;
            let number = *numbers[i].get_or_insert_with(|| {
                let [point, normal] = [other.positions[i], other.normals[i]]
                    .map(|vector| rotation * Vec3::from(vector).as_dvec3());
                let uv = Vec2::from(other.uvs[i]).as_dvec2();
                self.vertex(frame.origin() + point, normal, uv, other.materials[i])
            });
            self.mesh.indices.push(number);
        }
    }

    /// The finished mesh.
    pub fn build(self) -> Mesh {
        self.mesh
    }

    /// A copy with no spare memory. The builder is left empty, and keeps its own for the next mesh.
    #[doc(hidden)]
    pub fn take(&mut self) -> Mesh {
        let (copy, mesh) = (self.mesh.clone(), &mut self.mesh);
        mesh.positions.clear();
        mesh.normals.clear();
        mesh.uvs.clear();
        mesh.materials.clear();
        mesh.indices.clear();
        copy
    }

    fn fan(
        &mut self,
        corners: impl Iterator<Item = (DVec3, DVec2)>,
        normal: DVec3,
        material: Material,
    ) {
        let first = self.mesh.positions.len() as u32;
        for (point, uv) in corners {
            let last = self.vertex(point, normal, uv, material);
            if last >= first + 2 {
                self.mesh.indices.extend([first, last - 1, last]);
            }
        }
    }
}

fn normal_of(corners: &[DVec3]) -> Option<DVec3> {
    let (&first, rest) = corners.split_first()?;
    let area: DVec3 = rest.windows(2).map(|pair| (pair[0] - first).cross(pair[1] - first)).sum();
    (area.length_squared() > 1e-20).then(|| area.normalize())
}
