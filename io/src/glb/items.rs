//! What a buffer view can hold, plain or packed by meshopt.

use std::io;

use gltf::json::buffer::{ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER};
use serde_json::{Value, json};

/// Each is given as 32-bit words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Items {
    /// Of so many floats, which if they are packed are the words of the exponential filter.
    Vertices(usize),
    /// Four `u16` each.
    Colours,
    /// The attributes of instances, of so many floats.
    Instances(usize),
    /// The corners of triangles, which the file has in so many bytes each.
    Indices(usize),
}

impl Items {
    pub fn word_bytes(self) -> usize {
        if let Self::Indices(bytes) = self { bytes } else { 4 }
    }

    fn words(self) -> usize {
        match self {
            Self::Vertices(floats) | Self::Instances(floats) => floats,
            Self::Colours => 2,
            Self::Indices(_) => 1,
        }
    }

    /// The start of their view.
    pub fn usage(self) -> Value {
        match self {
            Self::Vertices(_) | Self::Colours => {
                json!({"byteStride": 4 * self.words(), "target": ARRAY_BUFFER})
            }
            Self::Instances(_) => json!({}),
            Self::Indices(_) => json!({"target": ELEMENT_ARRAY_BUFFER}),
        }
    }

    pub fn bytes(self, words: &[u32]) -> Vec<u8> {
        match self.word_bytes() {
            2 => Vec::from_iter(words.iter().map(|&word| (word as u16).to_le_bytes()))
                .into_flattened(),
            _ => Vec::from_iter(words.iter().map(|word| word.to_le_bytes())).into_flattened(),
        }
    }

    /// Their packed bytes, and how to unpack them.
    pub fn packed(self, words: &[u32]) -> io::Result<(Vec<u8>, Value)> {
        fn vertices<const BYTES: usize>(bytes: Vec<u8>) -> meshopt::Result<Vec<u8>> {
            // The extension has the codec's first version.
            meshopt::encode_vertex_buffer_level(bytes.as_chunks::<BYTES>().0, 2, Some(0))
        }
        let (count, stride) = (words.len() / self.words(), self.words() * self.word_bytes());
        let mut how = json!({"mode": "ATTRIBUTES", "count": count, "byteStride": stride});
        match self {
            Self::Vertices(_) => how["filter"] = "EXPONENTIAL".into(),
            Self::Indices(_) => how["mode"] = "TRIANGLES".into(),
            _ => {}
        }
        let packed = match self.words() {
            1 if self == Self::Vertices(1) => vertices::<4>(self.bytes(words)),
            1 => meshopt::encode_index_buffer(
                words,
                words.iter().max().map_or(0, |&last| last as usize + 1),
            ),
            2 => vertices::<8>(self.bytes(words)),
            3 => vertices::<12>(self.bytes(words)),
            4 => vertices::<16>(self.bytes(words)),
            5 => vertices::<20>(self.bytes(words)),
            6 => vertices::<24>(self.bytes(words)),
            _ => vertices::<32>(self.bytes(words)),
        };
        Ok((packed.map_err(io::Error::other)?, how))
    }
}
