use burgage_core::{
    Address, Bounds, HeightField, Material, Mesh, MeshBuilder, Model, ModelBuilder, Motion, Prop,
    PropId,
};
use glam::{DVec2, DVec3, Vec2, Vec3, Vec3Swizzles};

use super::{Codec, Damage, Decoder, Encoder, solid::UNSUPPORTED, stream::UNKNOWN_TAG};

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

impl Codec for PropId {
    fn encode(&self, out: &mut Encoder<'_>) {
        match self {
            Self::Generated(address, index) => out.put(&0u8).put(address).put(index),
            Self::Placed(number) => out.put(&1u8).put(number),
            _ => out.put(&UNSUPPORTED),
        };
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        match from.get::<u8>()? {
            0 => Ok(Self::Generated(from.get()?, from.get()?)),
            1 => from.get().map(Self::Placed),
            _ => Err(UNKNOWN_TAG),
        }
    }
}

impl Codec for Motion {
    fn encode(&self, out: &mut Encoder<'_>) {
        match self {
            Self::Fixed => out.put(&0u8),
            Self::Hinged(degrees) => out.put(&1u8).put(degrees),
            Self::Lift(stops) => out.put(&2u8).slice(stops),
            Self::Loose(kilograms) => out.put(&3u8).put(kilograms),
            _ => out.put(&UNSUPPORTED),
        };
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        match from.get::<u8>()? {
            0 => Ok(Self::Fixed),
            1 => from.get().map(Self::Hinged),
            2 => Ok(Self::Lift(from.get::<Vec<f32>>()?.into())),
            3 => from.get().map(Self::Loose),
            _ => Err(UNKNOWN_TAG),
        }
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

impl Codec for Model {
    fn encode(&self, out: &mut Encoder<'_>) {
        let light = self.light().map(|light| (light.position, (light.colour, light.range)));
        out.slice(self.name().as_bytes()).put(self.mesh()).slice(self.colliders()).put(&light);
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        let model = Self::builder(from.get::<String>()?, from.get()?);
        let model = from.get::<Vec<Bounds>>()?.into_iter().fold(model, ModelBuilder::collider);
        Ok(match from.get()? {
            Some((position, (colour, range))) => model.light(position, colour, range).build(),
            None => model.build(),
        })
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
