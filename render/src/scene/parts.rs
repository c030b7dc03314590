use burgage_core::{Finish, Material, Mesh, Skin, Texture, mix};
use glam::Vec3;

use super::{Pool, Vertex, pool::Allocation};
use crate::visibility::Extent;

/// Which shader a triangle needs, in the order that they are drawn. Software adapters run both
/// sides of every branch, so each is a pipeline of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shading {
    Glazed,
    Outdoor,
    Indoor,
    /// Either of the last two on a small prop, lit at its vertices alone.
    Small,
    Leaves,
    Water,
    Glass,
    SmallGlass,
    Dots,
}

impl Shading {
    pub const ALL: [Self; 9] = [
        Self::Glazed,
        Self::Outdoor,
        Self::Indoor,
        Self::Small,
        Self::Leaves,
        Self::Water,
        Self::Glass,
        Self::SmallGlass,
        Self::Dots,
    ];

    pub fn of(material: Material) -> Self {
        match material.finish() {
            Finish::GLASS => Self::Glass,
            Finish::STAR | Finish::HAZE => Self::Dots,
            Finish::LEAVES | Finish::NEEDLES => Self::Leaves,
            _ if material.is_indoors() => Self::Indoor,
            Finish::WATER => Self::Water,
            Finish::WINDOW | Finish::FACADE | Finish::CURTAIN_WALL => Self::Glazed,
            _ => Self::Outdoor,
        }
    }

    /// What it becomes on a prop.
    pub fn on_prop(self, indoors: bool, is_small: bool) -> Self {
        match self {
            Self::Outdoor | Self::Indoor if is_small => Self::Small,
            Self::Glass if is_small => Self::SmallGlass,
            _ if indoors && self.is_solid() => Self::Indoor,
            _ => self,
        }
    }

    /// Whether nothing shows through it anywhere.
    pub fn is_solid(self) -> bool {
        self.is_opaque() && self != Self::Leaves
    }

    pub fn is_opaque(self) -> bool {
        self < Self::Glass
    }
}

/// Triangles of one mesh that share a shader and a buffer.
#[derive(Debug)]
pub(crate) struct Part {
    pub shading: Shading,
    /// Relative to the mesh's origin.
    pub extent: Extent,
    pub place: Allocation,
    /// Kept only for a software adapter.
    pub skeleton: Option<Skeleton>,
}

/// A copy of a part's triangles, for the CPU to sift.
#[derive(Debug)]
pub(crate) struct Skeleton {
    pub positions: Box<[[f32; 3]]>,
    pub indices: Box<[u16]>,
}

impl Part {
    /// Uploads a mesh, split by shader and wherever it would outgrow a buffer or 16-bit indices.
    /// Each skin comes with the bits of the material that draws it.
    pub fn upload(mesh: &Mesh, skins: &[(&Skin, u32)], pool: &mut Pool) -> Vec<Self> {
        let triangles = mesh.indices().as_chunks::<3>().0;
        let of = |corners: &[u32; 3]| Shading::of(mesh.materials()[corners[0] as usize]);
        let shadings: Vec<Shading> = triangles.iter().map(of).collect();
        let mut parts = Vec::new();
        for shading in Shading::ALL.into_iter().filter(|shading| shadings.contains(shading)) {
            let mut builder = Builder::new(mesh);
            for (at, corners) in triangles.iter().enumerate().filter(|it| shadings[it.0] == shading)
            {
                if !pool.fits(builder.vertices.len() + 3, builder.indices.len() + 3) {
                    parts.push(
                        std::mem::replace(&mut builder, Builder::new(mesh)).store(shading, pool),
                    );
                }
                let skin = skins.iter().find(|(skin, _)| skin.triangles().contains(&at));
                builder.push(*corners, skin.map(|(_, material)| *material));
            }
            parts.push(builder.store(shading, pool));
        }
        parts
    }
}

const UNUSED: u16 = u16::MAX;

struct Builder<'a> {
    mesh: &'a Mesh,
    /// The number in this part of each vertex of the mesh.
    numbers: Vec<u16>,
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
}

impl<'a> Builder<'a> {
    fn new(mesh: &'a Mesh) -> Self {
        let numbers = vec![UNUSED; mesh.positions().len()];
        Self { mesh, numbers, vertices: Vec::new(), indices: Vec::new() }
    }

    fn push(&mut self, corners: [u32; 3], skin: Option<u32>) {
        // A skin is shaded as the plain finish is, which has a size of its own.
        let repeat = skin.map_or(1.0, |_| Texture::of(Finish::PLAIN).size() as f32);
        let corners = corners.map(|corner| corner as usize);
        let luck = match corners.iter().find(|&&corner| self.numbers[corner] != UNUSED) {
            Some(&shared) => self.vertices[usize::from(self.numbers[shared])].normal[3],
            None => luck_at(Vec3::from(self.mesh.positions()[corners[0]])) as i8,
        };
        for corner in corners {
            if self.numbers[corner] == UNUSED {
                self.numbers[corner] = self.vertices.len() as u16;
                let [x, y, z] = self.mesh.normals()[corner];
                let snorm = |value: f32| (value * 127.0 + 0.5f32.copysign(value)) as i8;
                self.vertices.push(Vertex {
                    position: self.mesh.positions()[corner],
                    normal: [snorm(x), snorm(y), snorm(z), luck],
                    uv: self.mesh.uvs()[corner].map(|repeats| repeats * repeat),
                    material: skin.unwrap_or(self.mesh.materials()[corner].to_bits()),
                });
            }
            self.indices.push(self.numbers[corner]);
        }
    }

    fn store(self, shading: Shading, pool: &mut Pool) -> Part {
        let extent = Extent::of_points(self.vertices.iter().map(|vertex| vertex.position.into()));
        let place = pool.store(&self.vertices, &self.indices);
        // Dots get their area in the shader.
        let skeleton = (pool.is_software() && shading != Shading::Dots).then(|| Skeleton {
            positions: self.vertices.iter().map(|vertex| vertex.position).collect(),
            indices: self.indices.into(),
        });
        Part { shading, extent, place, skeleton }
    }
}

/// Seven random bits for a point relative to its piece, by which windows are lit or dark.
pub(super) fn luck_at(point: Vec3) -> u8 {
    // Off the round numbers where things are built, so that rounding does not change the cell.
    let [x, y, z] = (point * 4.0 + 0.37).to_array().map(|value| value as i32 as u64);
    (mix(x ^ (y << 21), z) >> 57) as u8
}
