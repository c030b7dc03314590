//! The file itself. gltf-json's `Root` would hold every accessor and node in memory until the end.

use std::{
    collections::BTreeMap,
    io::{self, BufRead, BufReader, BufWriter, Seek, Write},
    path::{Path, PathBuf},
    sync::Mutex,
};

use serde::{
    Serialize, Serializer,
    ser::{Error, SerializeSeq},
};
use serde_json::{Value, json, value::RawValue};
use tempfile::SpooledTempFile;

/// A spool stays in memory up to this many bytes, and then moves to a nameless file.
const SPOOL_MEMORY: usize = 8 << 20;

/// The file's header and those of its two chunks, padding, and the JSON round the arrays.
const FRAME_BYTES: u64 = 1024;

/// Bytes that wait for their place in the file, whose header needs their length.
type Spool = BufWriter<SpooledTempFile>;

fn rewound(spool: &mut Spool) -> io::Result<impl BufRead> {
    spool.rewind()?;
    Ok(BufReader::with_capacity(1 << 16, spool.get_mut()))
}

/// One of the document's arrays, an item to a line, and its length.
struct Array(Mutex<Spool>, usize);

impl Serialize for Array {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut items = out.serialize_seq(Some(self.1))?;
        let mut spool = self.0.lock().map_err(Error::custom)?;
        for line in rewound(&mut spool).map_err(Error::custom)?.lines() {
            let item = RawValue::from_string(line.map_err(Error::custom)?);
            items.serialize_element(&item.map_err(Error::custom)?)?;
        }
        items.end()
    }
}

/// A binary glTF file in the making. Its memory does not grow with what it holds.
pub(super) struct Container {
    folder: PathBuf,
    arrays: BTreeMap<&'static str, Array>,
    json_bytes: u64,
    binary: Spool,
    binary_bytes: u64,
    /// The nodes of the scene.
    pub roots: Vec<usize>,
}

fn spool(folder: &Path) -> Spool {
    BufWriter::with_capacity(1 << 16, tempfile::spooled_tempfile_in(SPOOL_MEMORY, folder))
}

impl Container {
    /// Spools into `folder`.
    pub fn new(folder: PathBuf) -> Self {
        let (arrays, json_bytes, binary_bytes, roots) = Default::default();
        Self { binary: spool(&folder), folder, arrays, json_bytes, binary_bytes, roots }
    }

    /// Appends to the array of this name, and returns the item's index.
    pub fn push(&mut self, array: &'static str, item: impl Serialize) -> io::Result<usize> {
        let Array(lines, count) =
            self.arrays.entry(array).or_insert_with(|| Array(spool(&self.folder).into(), 0));
        let line = serde_json::to_string(&item)?;
        writeln!(lines.get_mut().expect("only the last write locks it"), "{line}")?;
        self.json_bytes += line.len() as u64 + 1;
        *count += 1;
        Ok(*count - 1)
    }

    /// Appends binary data, and returns the index of its buffer view, which has `usage`'s members too.
    pub fn push_view(&mut self, bytes: &[u8], mut usage: Value) -> io::Result<usize> {
        usage["buffer"] = 0.into();
        usage["byteOffset"] = self.binary_bytes.into();
        usage["byteLength"] = bytes.len().into();
        let padded = bytes.len().next_multiple_of(4);
        self.binary.write_all(bytes)?;
        self.binary.write_all(&[0; 3][..padded - bytes.len()])?;
        self.binary_bytes += padded as u64;
        self.push("bufferViews", usage)
    }

    /// No less than the size of the file, were it finished now.
    pub fn bytes(&self) -> u64 {
        FRAME_BYTES + self.json_bytes + self.binary_bytes + 11 * self.roots.len() as u64
    }

    /// Writes the file. The caller has held [`bytes`](Self::bytes) within `u32`.
    pub fn write(
        mut self,
        out: &mut impl Write,
        scene_extras: Value,
        copyright: Option<String>,
    ) -> io::Result<()> {
        #[derive(Serialize)]
        struct Document<'a> {
            asset: Value,
            scene: u32,
            #[serde(flatten)]
            arrays: &'a BTreeMap<&'static str, Array>,
        }

        if self.roots.is_empty() {
            // Some readers refuse a scene without nodes, although glTF allows one.
            self.roots = vec![self.push("nodes", json!({"name": "empty"}))?];
        }
        self.push("scenes", json!({"nodes": self.roots, "extras": scene_extras}))?;
        if self.binary_bytes > 0 {
            self.push("buffers", json!({"byteLength": self.binary_bytes}))?;
        }
        let mut asset =
            json!({"version": "2.0", "generator": concat!("burgage ", env!("CARGO_PKG_VERSION"))});
        copyright.into_iter().for_each(|notice| asset["copyright"] = notice.into());
        let mut json = spool(&self.folder);
        serde_json::to_writer(&mut json, &Document { asset, scene: 0, arrays: &self.arrays })?;
        let unpadded = json.stream_position()?;
        let json_bytes = unpadded.next_multiple_of(4);
        json.write_all(&b"   "[..(json_bytes - unpadded) as usize])?;

        let chunks = [(*b"JSON", json_bytes, json), (*b"BIN\0", self.binary_bytes, self.binary)];
        let chunks = Vec::from_iter(chunks.into_iter().filter(|&(_, bytes, _)| bytes > 0));
        let word = |value: u64| (value as u32).to_le_bytes();
        let length = 12 + chunks.iter().map(|(_, bytes, _)| 8 + bytes).sum::<u64>();
        out.write_all([*b"glTF", word(2), word(length)].as_flattened())?;
        for (kind, bytes, mut spool) in chunks {
            out.write_all([word(bytes), kind].as_flattened())?;
            io::copy(&mut rewound(&mut spool)?, out)?;
        }
        Ok(())
    }
}
