use std::{ops::Range, sync::Arc};

use burgage_core::{
    Address, Bounds, CHUNK_SIZE, Debris, HeightField, Joint, JointKind, Material, Mesh,
    MeshBuilder, Model, ModelBuilder, Motion, Prop, PropId, Skin, WORLD_LIMIT,
    internal::{Terrain, TerrainVertex, Underside},
};
use glam::{DVec2, DVec3, Vec2, Vec3, Vec3Swizzles};

use super::{Codec, Damage, Decoder, Encoder, codec};

impl Codec for Address {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.slice(self.steps());
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        Ok(from
            .get::<Vec<u32>>()?
            .into_iter()
            .fold(Self::root(), |parent, step| parent.child(step)))
    }
}

codec!(PropId {
    0 => Generated(address, index),
    1 => Placed(number),
    2 => Debris(number),
});

codec!(Motion {
    0 => Fixed,
    1 => Hinged(degrees),
    2 => Lift(stops),
    3 => Loose(kilograms),
    4 => Debris(debris),
    5 => Carried,
});

impl Codec for Arc<Debris> {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.put(&self.volume()).put(&self.kilograms()).list(self.hulls().iter(), |out, hull| {
            out.list(hull.iter(), |out, corner| _ = out.put(&corner.to_array()));
        });
        out.slice(self.riders());
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        let (volume, kilograms, hulls): (_, _, Vec<Vec<[f32; 3]>>) =
            (from.get()?, from.get()?, from.get()?);
        let hulls = hulls.into_iter().map(|hull| hull.into_iter().map(Vec3::from).collect());
        Ok(Self::new(Debris::new(volume, kilograms, hulls.collect(), from.get()?)))
    }
}

impl Codec for Prop {
    fn encode(&self, out: &mut Encoder<'_>) {
        let model = self.model().id().to_bits();
        out.models.entry(model).or_insert_with(|| self.model().clone());
        out.put(&model).put(&self.frame()).put(self.id()).put(&self.scale());
        out.put(&self.tint()).put(self.motion()).put(&self.is_indoors());
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        let model = (from.model)(from.get()?).ok_or(Damage("a prop's model is missing"))?;
        let prop = Self::new(&model, from.get()?).with_id(from.get()?).with_scale(from.get()?);
        let prop = prop.with_tint(from.get()?).with_motion(from.get()?);
        Ok(if from.get()? { prop.indoors() } else { prop })
    }
}

impl Codec for Mesh {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.list(0..self.positions().len(), |out, i| {
            out.put(&self.positions()[i])
                .put(&self.normals()[i])
                .put(&self.uvs()[i])
                .put(&self.materials()[i]);
        });
        out.slice(self.indices().as_chunks::<3>().0);
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        let mut mesh = MeshBuilder::new(DVec3::ZERO);
        let vertices: u32 = from.get()?;
        for _ in 0..vertices {
            let [position, normal] =
                [from.get()?, from.get()?].map(|v| Vec3::from_array(v).as_dvec3());
            mesh.vertex(position, normal, Vec2::from_array(from.get()?).as_dvec2(), from.get()?);
        }
        for corners in from.get::<Vec<[u32; 3]>>()? {
            if corners.iter().any(|&corner| corner >= vertices) {
                return Err(Damage("a triangle has a corner that its mesh lacks"));
            }
            mesh.triangle(corners);
        }
        Ok(mesh.build())
    }
}

/// Bits that say what follows a model's colliders. Format 1 has only the first.
const HAS_LIGHT: u8 = 1;
const HAS_PARTS: u8 = 2;

impl Codec for Model {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.slice(self.name().as_bytes()).put(self.mesh()).slice(self.colliders());
        out.put(&(HAS_PARTS | self.light().map_or(0, |_| HAS_LIGHT)));
        if let Some(light) = self.light() {
            out.put(&light.position).put(&light.colour).put(&light.range);
        }
        out.put(&self.kilograms()).slice(self.joints()).slice(self.skins());
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        let model = Self::builder(from.get::<String>()?, from.get()?);
        let mut model = from.get::<Vec<Bounds>>()?.into_iter().fold(model, ModelBuilder::collider);
        let follows: u8 = from.get()?;
        if follows & HAS_LIGHT != 0 {
            model = model.light(from.get()?, from.get()?, from.get()?);
        }
        if follows & HAS_PARTS != 0 {
            model = from.get::<Option<f64>>()?.into_iter().fold(model, ModelBuilder::kilograms);
            model = from.get::<Vec<Joint>>()?.into_iter().fold(model, ModelBuilder::joint);
            model = from.get::<Vec<Skin>>()?.into_iter().fold(model, ModelBuilder::skin);
        }
        Ok(model.build())
    }
}

impl Codec for Range<usize> {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.put(&[self.start as u32, self.end as u32]);
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        from.get().map(|[start, end]: [u32; 2]| start as usize..end as usize)
    }
}

impl Codec for Joint {
    fn encode(&self, out: &mut Encoder<'_>) {
        let pivot = (self.kind() == JointKind::Hinge).then(|| self.pivot());
        out.put(&self.triangles()).put(&pivot).put(&self.axis()).put(&self.limit());
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        Ok(match from.get()? {
            (triangles, Some(pivot)) => Self::hinge(triangles, pivot, from.get()?, from.get()?),
            (triangles, None) => Self::slide(triangles, from.get()?, from.get()?),
        })
    }
}

impl Codec for Skin {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.put(&self.triangles()).slice(self.pixels());
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        Self::new(from.get()?, from.get()?).ok_or(Damage("a model's picture is not square"))
    }
}

impl Codec for HeightField {
    fn encode(&self, out: &mut Encoder<'_>) {
        let (corner, points) = (self.bounds().min, self.cells() + 1);
        out.put(&corner).put(&self.step()).list(0..points * points, |out, i| {
            let (column, row) = (i % points, i / points);
            out.put(&self.point(column, row).y).put(&self.material(column, row));
        });
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        const OFF_GRID: Damage = Damage("a tile of ground is off its grid");
        let (corner, step, samples): (DVec3, f64, Vec<(f64, Material)>) =
            (from.get()?, from.get()?, from.get()?);
        let points = samples.len().isqrt();
        let cells = points.checked_sub(1).ok_or(OFF_GRID)? as f64;
        // The ring beyond the tile only shades its edge, so it repeats the edge.
        let sample = |at: DVec2| {
            let grid = ((at - corner.xz()) / step).round().clamp(DVec2::ZERO, DVec2::splat(cells));
            samples[grid.y as usize * points + grid.x as usize]
        };
        Self::sample(corner.xz(), cells * step, step, corner.y, sample).map_err(|_| OFF_GRID)
    }
}

/// In metres.
const WIDEST_TILE: f64 = 4096.0;

impl Codec for Terrain {
    fn encode(&self, out: &mut Encoder<'_>) {
        let Underside { bottom, skirt, masonry } = self.underside();
        out.put(&bottom).put(&skirt).put(&masonry).slice(self.triangles());
        out.list(self.vertices().iter(), |out, it| {
            _ = out.put(&it.position).put(&it.normal.to_array()).put(&it.material)
        });
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        let underside = Underside { bottom: from.get()?, skirt: from.get()?, masonry: from.get()? };
        let (triangles, count): (Vec<[u32; 3]>, u32) = (from.get()?, from.get()?);
        let vertex = |_| {
            Ok(TerrainVertex {
                position: from.get()?,
                normal: Vec3::from_array(from.get()?),
                material: from.get()?,
            })
        };
        let vertices = (0..count).map(vertex).collect::<Result<Vec<_>, Damage>>()?;
        let is_sound = |triangle: &[u32; 3]| {
            let corners =
                triangle.iter().map(|&i| vertices.get(i as usize).map(|vertex| vertex.position));
            let bounds = corners.collect::<Option<Vec<_>>>().map(Bounds::of_points);
            bounds.is_some_and(|it| {
                it.size().xz().max_element() <= CHUNK_SIZE && it.min.y >= underside.bottom
            })
        };
        let is_in_world =
            |vertex: &TerrainVertex| vertex.position.abs().cmple(DVec3::splat(WORLD_LIMIT)).all();
        if !(triangles.iter().all(is_sound)
            && vertices.iter().all(is_in_world)
            && Bounds::of_points(vertices.iter().map(|it| it.position)).size().xz().max_element()
                <= WIDEST_TILE
            && underside.bottom >= -WORLD_LIMIT)
        {
            return Err(Damage("a tile of ground has a triangle that no generator makes"));
        }
        Ok(Self::new(vertices, triangles, underside))
    }
}
