use burgage_core::{Bounds, Edit, Form, Frame, Material, Op, Shape};
use glam::{DQuat, DVec4};

use super::{Codec, Damage, Decoder, Encoder, codec};

codec!(Bounds { min, max });

codec!(Form {
    0 => Cuboid(bounds),
    1 => Prism { outline, holes, bottom, top },
    2 => Hull(points),
    3 => Sphere(radius),
    4 => Cylinder { radius, bottom, top },
});

codec!(Op {
    0 => Add(material),
    1 => Cut(lining),
    2 => Paint(material),
});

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

impl Codec for Edit {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.put(&self.op()).put(self.shape().form()).put(&self.shape().frame()).put(&self.mask());
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        let edit = Self::new(from.get()?, Shape::from(from.get::<Form>()?).within(from.get()?));
        Ok(from.get::<Option<Material>>()?.into_iter().fold(edit, Self::only))
    }
}
