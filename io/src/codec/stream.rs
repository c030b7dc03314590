use std::{collections::BTreeMap, sync::Arc};

use burgage_core::{Fingerprint, Model};
use glam::{DVec2, DVec3, DVec4};

/// Models by the bits of their ids. Props refer to them, so that each is stored once.
pub(crate) type Models = BTreeMap<u64, Model>;

/// What is wrong with bytes that cannot be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Damage(pub &'static str);

const CUT_SHORT: Damage = Damage("a record is cut short");

/// A value with a form as bytes.
pub(crate) trait Codec: Sized {
    fn encode(&self, out: &mut Encoder<'_>);
    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage>;
}

pub(crate) struct Encoder<'a> {
    bytes: Vec<u8>,
    pub(super) models: &'a mut Models,
}

impl<'a> Encoder<'a> {
    /// The bytes that `write` puts, and a checksum. The models that they refer to go into `models`.
    pub fn record(models: &'a mut Models, write: impl FnOnce(&mut Self)) -> Vec<u8> {
        let mut out = Self { bytes: Vec::new(), models };
        write(&mut out);
        out.put(&Fingerprint::of_bytes(&out.bytes).to_bits());
        out.bytes
    }

    pub fn put(&mut self, value: &impl Codec) -> &mut Self {
        value.encode(self);
        self
    }

    /// Puts what decodes as a `Vec`.
    pub fn list<T>(
        &mut self,
        items: impl ExactSizeIterator<Item = T>,
        put: impl Fn(&mut Self, T),
    ) -> &mut Self {
        self.put(&(items.len() as u32));
        items.for_each(|item| put(self, item));
        self
    }

    pub fn slice(&mut self, items: &[impl Codec]) -> &mut Self {
        self.list(items.iter(), |out, item| item.encode(out))
    }
}

pub(crate) struct Decoder<'a> {
    bytes: &'a [u8],
    pub(super) model: &'a dyn Fn(u64) -> Option<Model>,
}

impl<'a> Decoder<'a> {
    /// Reads what [`Encoder::record`] gave.
    pub fn record<T: Codec>(
        bytes: &'a [u8],
        model: &'a dyn Fn(u64) -> Option<Model>,
    ) -> Result<T, Damage> {
        let (bytes, checksum) = bytes.split_last_chunk().ok_or(CUT_SHORT)?;
        if Fingerprint::of_bytes(bytes).to_bits() != u64::from_le_bytes(*checksum) && !cfg!(fuzzing)
        {
            return Err(Damage("a record does not match its checksum"));
        }
        Self { bytes, model }.get()
    }

    /// Reads a record that holds no props.
    pub fn plain<T: Codec>(bytes: &'a [u8]) -> Result<T, Damage> {
        Self::record(bytes, &|_| None)
    }

    pub fn get<T: Codec>(&mut self) -> Result<T, Damage> {
        T::decode(self)
    }
}

/// Stores a struct as its fields in this order, or an enum as a tag and then its variant's fields.
macro_rules! codec {
    ($name:ty { $($field:tt),* }) => {
        impl Codec for $name {
            fn encode(&self, out: &mut Encoder<'_>) {
                out$(.put(&self.$field))*;
            }

            fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
                Ok(Self { $($field: from.get()?),* })
            }
        }
    };
    ($name:ty { $($tag:literal => $variant:ident $(($($item:ident),*))? $({$($field:ident),*})?,)* }) => {
        impl Codec for $name {
            fn encode(&self, out: &mut Encoder<'_>) {
                match self {
                    $(Self::$variant $(($($item),*))? $({$($field),*})? => {
                        out.put(&($tag as u8))$($(.put($item))*)?$($(.put($field))*)?
                    })*
                    // A variant that core has and the list lacks fails when read, and is never misread.
                    #[allow(unreachable_patterns)]
                    _ => out.put(&u8::MAX),
                };
            }

            fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
                match from.get::<u8>()? {
                    $($tag => {
                        $($(let $item = from.get()?;)*)?
                        Ok(Self::$variant $(($($item),*))? $({$($field: from.get()?),*})?)
                    })*
                    _ => Err(Damage("a record is of a kind that this burgage does not know")),
                }
            }
        }
    };
}

pub(crate) use codec;

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Codec for $number {
            fn encode(&self, out: &mut Encoder<'_>) {
                out.bytes.extend_from_slice(&self.to_le_bytes());
            }

            fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
                let (first, rest) = from.bytes.split_first_chunk().ok_or(CUT_SHORT)?;
                from.bytes = rest;
                Ok(Self::from_le_bytes(*first))
            }
        }
    )*};
}

numbers!(u8, u32, u64, f32, f64);

impl Codec for Arc<[f32]> {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.slice(self);
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        from.get::<Vec<f32>>().map(Self::from)
    }
}

macro_rules! vectors {
    ($($vector:ty),*) => {$(
        impl Codec for $vector {
            fn encode(&self, out: &mut Encoder<'_>) {
                out.put(&self.to_array());
            }

            fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
                from.get().map(Self::from_array)
            }
        }
    )*};
}

vectors!(DVec2, DVec3, DVec4);

impl<T: Codec + Copy + Default, const N: usize> Codec for [T; N] {
    fn encode(&self, out: &mut Encoder<'_>) {
        self.iter().for_each(|item| item.encode(out));
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        let mut items = [T::default(); N];
        for item in &mut items {
            *item = from.get()?;
        }
        Ok(items)
    }
}

impl<T: Codec> Codec for Vec<T> {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.slice(self);
    }

    /// It grows as items arrive, so a false count costs no memory.
    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        (0..from.get::<u32>()?).map(|_| from.get()).collect()
    }
}

impl<T: Codec> Codec for Option<T> {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.put(&self.is_some());
        self.iter().for_each(|value| value.encode(out));
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        from.get::<bool>()?.then(|| from.get()).transpose()
    }
}

impl<A: Codec, B: Codec> Codec for (A, B) {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.put(&self.0).put(&self.1);
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        Ok((from.get()?, from.get()?))
    }
}

impl Codec for bool {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.put(&u8::from(*self));
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        Ok(from.get::<u8>()? != 0)
    }
}

impl Codec for String {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.slice(self.as_bytes());
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        Self::from_utf8(from.get()?).map_err(|_| Damage("a name is not UTF-8"))
    }
}
