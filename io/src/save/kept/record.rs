use std::io::{Read, Write};

use burgage_core::{Bounds, Edit, HeightField, Mesh, Prop};
use flate2::{Compression, bufread::ZlibDecoder, write::ZlibEncoder};
use glam::DVec3;

use crate::{
    MAX_TEXT_BYTES,
    codec::{Codec, Damage, Decoder, Encoder},
    save::error::{Fault, SaveFault},
};

/// What is known of a stored node before its content is read.
pub(super) struct Summary {
    pub kind: String,
    pub bounds: Bounds,
    pub begins_structure: bool,
    /// Whether it adds solid or ground, to which fresh content may have to give way.
    pub takes_space: bool,
}

/// What a stored node was subdivided into, but for its children, which are stored apart.
pub(super) struct Content {
    pub edits: Vec<Edit>,
    pub props: Vec<Prop>,
    pub terrain: Option<HeightField>,
    pub mesh: Likeness,
    /// A building's plan as JSON.
    pub plan: Option<String>,
}

/// A mesh and its origin.
pub(super) type Likeness = (DVec3, Mesh);

impl Codec for Summary {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.put(&self.kind).put(&self.bounds).put(&self.begins_structure).put(&self.takes_space);
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        Ok(Self {
            kind: from.get()?,
            bounds: from.get()?,
            begins_structure: from.get()?,
            takes_space: from.get()?,
        })
    }
}

impl Codec for Content {
    fn encode(&self, out: &mut Encoder<'_>) {
        out.put(&self.edits).put(&self.props).put(&self.terrain).put(&self.mesh).put(&self.plan);
    }

    fn decode(from: &mut Decoder<'_>) -> Result<Self, Damage> {
        Ok(Self {
            edits: from.get()?,
            props: from.get()?,
            terrain: from.get()?,
            mesh: from.get()?,
            plan: from.get()?,
        })
    }
}

/// A building's edits repeat its frame and its sizes, so they pack to about a tenth.
pub(super) fn packed(record: &[u8]) -> Result<Vec<u8>, Fault> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(record)?;
    Ok(packer.finish()?)
}

pub(super) fn unpacked(bytes: Vec<u8>) -> Result<Vec<u8>, Fault> {
    let mut record = Vec::new();
    ZlibDecoder::new(&bytes[..])
        .take(MAX_TEXT_BYTES as u64)
        .read_to_end(&mut record)
        .map_err(SaveFault::damaged)?;
    Ok(record)
}
