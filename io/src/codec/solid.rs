use burgage_core::{Bounds, Edit, Form, Frame, Material, Op, Shape};
use glam::{DQuat, DVec4};

use super::{Codec, Damage, Decoder, Encoder, stream::UNKNOWN_TAG};

/// Stands for a variant that core has and this file lacks. It fails when read, and is never misread.
pub(super) const UNSUPPORTED: u8 = u8::MAX;

impl Codec for Bounds {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.put(&self.min).put(&self.max);
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        Ok(Self::new(from.get()?, from.get()?))
    }
}

impl Codec for Material {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.put(&self.to_bits());
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        Self::from_bits(from.get()?)
            .ok_or(Damage("a material has a finish that this burgage does not know"))
    }
}

impl Codec for Frame {
    fn encode(&self, out: &mut Encoder<'_>) {
        let tilt = (self.tilt() != DQuat::IDENTITY).then(|| DVec4::from(self.tilt()));
        out.put(&self.origin()).put(&self.yaw()).put(&tilt);
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        let upright = Self::at(from.get()?).with_yaw(from.get()?);
        Ok(from
            .get::<Option<DVec4>>()?
            .map_or(upright, |tilt| upright.with_tilt(DQuat::from_vec4(tilt))))
    }
}

impl Codec for Form {
    fn encode(&self, out: &mut Encoder<'_>) {
        match self {
            Self::Cuboid(bounds) => out.put(&0u8).put(bounds),
            Self::Prism { outline, holes, bottom, top } => {
                out.put(&1u8).put(outline).put(holes).put(bottom).put(top)
            }
            Self::Hull(points) => out.put(&2u8).put(points),
            Self::Sphere(radius) => out.put(&3u8).put(radius),
            Self::Cylinder { radius, bottom, top } => {
                out.put(&4u8).put(radius).put(bottom).put(top)
            }
            _ => out.put(&UNSUPPORTED),
        };
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        Ok(match from.get::<u8>()? {
            0 => Self::Cuboid(from.get()?),
            1 => Self::Prism {
                outline: from.get()?,
                holes: from.get()?,
                bottom: from.get()?,
                top: from.get()?,
            },
            2 => Self::Hull(from.get()?),
            3 => Self::Sphere(from.get()?),
            4 => Self::Cylinder { radius: from.get()?, bottom: from.get()?, top: from.get()? },
            _ => return Err(UNKNOWN_TAG),
        })
    }
}

impl Codec for Op {
    fn encode(&self, out: &mut Encoder<'_>) {
        match self {
            Self::Add(material) => out.put(&0u8).put(material),
            Self::Cut(lining) => out.put(&1u8).put(lining),
            Self::Paint(material) => out.put(&2u8).put(material),
            _ => out.put(&UNSUPPORTED),
        };
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        match from.get::<u8>()? {
            0 => from.get().map(Self::Add),
            1 => from.get().map(Self::Cut),
            2 => from.get().map(Self::Paint),
            _ => Err(UNKNOWN_TAG),
        }
    }
}

impl Codec for Edit {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.put(&self.op()).put(self.shape().form()).put(&self.shape().frame()).put(&self.mask());
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        let edit = Self::new(from.get()?, Shape::from(from.get::<Form>()?).within(from.get()?));
        Ok(from.get::<Option<Material>>()?.into_iter().fold(edit, Self::only))
    }
}
