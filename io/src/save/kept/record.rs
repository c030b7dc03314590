use std::io::{Read, Write};

use burgage_core::{Bounds, Edit, HeightField, Mesh, Output, Prop, internal::Terrain};
use flate2::{Compression, bufread::ZlibDecoder, write::ZlibEncoder};
use glam::DVec3;

use crate::{
    MAX_TEXT_BYTES,
    codec::{Codec, Damage, Decoder, Encoder, codec},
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
    pub ground: Ground,
    pub mesh: Likeness,
    /// A building's plan as JSON.
    pub plan: Option<String>,
}

/// A stored node's tile of ground.
pub(super) enum Ground {
    None,
    Grid(HeightField),
    /// Since format 2.
    Triangles(Terrain),
}

impl Ground {
    pub fn of(out: &Output) -> Self {
        match (out.height_field(), out.ground()) {
            (Some(field), _) => Self::Grid(field.clone()),
            (None, Some(terrain)) => Self::Triangles(terrain.clone()),
            (None, None) => Self::None,
        }
    }
}

/// A mesh and its origin.
pub(super) type Likeness = (DVec3, Mesh);

codec!(Ground {
    0 => None,
    1 => Grid(field),
    2 => Triangles(terrain),
});
codec!(Summary { kind, bounds, begins_structure, takes_space });
codec!(Content { edits, props, ground, mesh, plan });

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
