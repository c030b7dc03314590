//! The file itself. gltf-json's `Root` would hold every accessor and node in memory until the end.

use std::{
    collections::{BTreeMap, BTreeSet},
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

use super::{Precision, items::Items};
use crate::scene::{Extras, shading::Pictures};

/// A spool stays in memory up to this many bytes, and then moves to a nameless file.
const SPOOL_MEMORY: usize = 8 << 20;

/// The file's header and those of its two chunks, padding, and the JSON round the arrays.
const FRAME_BYTES: u64 = 1024;

/// Items of a kind are compressed together, some megabytes at a time, since a view for each small
/// mesh would take more room than the mesh.
const POOL_WORDS: usize = 1 << 19;
/// The most that the JSON of a compressed view takes.
const VIEW_BYTES: u64 = 320;

pub(super) const INSTANCING: &str = "EXT_mesh_gpu_instancing";
pub(super) const LIGHTS: &str = "KHR_lights_punctual";
const MESHOPT: &str = "EXT_meshopt_compression";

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
    pub is_compressed: bool,
    pub precision: Precision,
    /// If it is: its views, and the number and the words of each that has yet to be packed.
    views: Vec<Value>,
    pools: BTreeMap<Items, (usize, Vec<u32>)>,
    /// What its compressed views unpack to.
    unpacked_bytes: u64,
    pub extensions: BTreeSet<&'static str>,
    lights: Vec<Value>,
    /// The document's own extensions, but for its lights.
    pub declared: Extras,
    /// Set for a tile, whose pictures lie two folders up.
    pub shared_pictures: Option<Pictures>,
}

fn spool(folder: &Path) -> Spool {
    BufWriter::with_capacity(1 << 16, tempfile::spooled_tempfile_in(SPOOL_MEMORY, folder))
}

impl Container {
    /// Spools into `folder`.
    pub fn new(folder: PathBuf) -> Self {
        let (arrays, json_bytes, binary_bytes, roots) = Default::default();
        let (is_compressed, views, pools, unpacked_bytes, extensions, lights) = Default::default();
        let binary = spool(&folder);
        Self {
            binary,
            folder,
            arrays,
            json_bytes,
            binary_bytes,
            roots,
            is_compressed,
            precision: Precision::default(),
            views,
            pools,
            unpacked_bytes,
            extensions,
            lights,
            declared: Extras::new(),
            shared_pictures: None,
        }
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
    pub fn push_view(&mut self, bytes: &[u8], usage: Value) -> io::Result<usize> {
        let view = self.append(bytes, usage)?;
        if !self.is_compressed {
            return self.push("bufferViews", view);
        }
        self.json_bytes += VIEW_BYTES;
        self.views.push(view);
        Ok(self.views.len() - 1)
    }

    /// Appends the words of some items, and returns the start of an accessor for them.
    pub fn push_items(&mut self, kind: Items, words: &[u32]) -> io::Result<Value> {
        if !self.is_compressed {
            return Ok(json!({"bufferView": self.push_view(&kind.bytes(words), kind.usage())?}));
        }
        let (view, pooled) = self.pools.entry(kind).or_insert_with(|| {
            self.json_bytes += VIEW_BYTES;
            self.views.push(Value::Null);
            (self.views.len() - 1, Vec::new())
        });
        let accessor = json!({"bufferView": *view, "byteOffset": kind.word_bytes() * pooled.len()});
        pooled.extend(words);
        if pooled.len() > POOL_WORDS {
            self.pack(kind)?;
        }
        Ok(accessor)
    }

    fn pack(&mut self, kind: Items) -> io::Result<()> {
        let Some((number, words)) = self.pools.remove(&kind) else { return Ok(()) };
        let ((packed, how), mut view) = (kind.packed(&words)?, kind.usage());
        view["extensions"] = json!({MESHOPT: self.append(&packed, how)?});
        let bytes = kind.word_bytes() * words.len();
        (view["buffer"], view["byteOffset"], view["byteLength"]) =
            (1.into(), self.unpacked_bytes.into(), bytes.into());
        self.unpacked_bytes += bytes.next_multiple_of(4) as u64;
        self.extensions.insert(MESHOPT);
        self.views[number] = view;
        Ok(())
    }

    /// Appends binary data, and adds its place to some JSON.
    fn append(&mut self, bytes: &[u8], mut json: Value) -> io::Result<Value> {
        (json["buffer"], json["byteOffset"]) = (0.into(), self.binary_bytes.into());
        json["byteLength"] = bytes.len().into();
        let padded = bytes.len().next_multiple_of(4);
        self.binary.write_all(bytes)?;
        self.binary.write_all(&[0; 3][..padded - bytes.len()])?;
        self.binary_bytes += padded as u64;
        Ok(json)
    }

    /// The index of a light, which is added unless it is there.
    pub fn light(&mut self, light: Value) -> usize {
        self.lights.iter().position(|known| *known == light).unwrap_or_else(|| {
            self.json_bytes += light.to_string().len() as u64 + 1;
            self.extensions.insert(LIGHTS);
            self.lights.push(light);
            self.lights.len() - 1
        })
    }

    /// No less than the size of the file, were it finished now.
    pub fn bytes(&self) -> u64 {
        let pooled = self.pools.values().map(|(_, words)| 5 * words.len() as u64).sum::<u64>();
        FRAME_BYTES + pooled + self.json_bytes + self.binary_bytes + 11 * self.roots.len() as u64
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
            #[serde(flatten)]
            more: Value,
        }

        while let Some(&kind) = self.pools.keys().next() {
            self.pack(kind)?;
        }
        for view in std::mem::take(&mut self.views) {
            self.push("bufferViews", view)?;
        }
        if self.roots.is_empty() {
            // Some readers refuse a scene without nodes, although glTF allows one.
            self.roots = vec![self.push("nodes", json!({"name": "empty"}))?];
        }
        self.push("scenes", json!({"nodes": self.roots, "extras": scene_extras}))?;
        if self.binary_bytes > 0 {
            self.push("buffers", json!({"byteLength": self.binary_bytes}))?;
        }
        if self.unpacked_bytes > 0 {
            let fallback = json!({MESHOPT: {"fallback": true}});
            self.push(
                "buffers",
                json!({"byteLength": self.unpacked_bytes, "extensions": fallback}),
            )?;
        }
        let mut more = json!({});
        let required = Vec::from_iter(
            self.extensions.iter().filter(|name| [INSTANCING, MESHOPT].contains(name)),
        );
        if !required.is_empty() {
            more["extensionsRequired"] = json!(required);
        }
        if !self.extensions.is_empty() {
            more["extensionsUsed"] = json!(self.extensions);
        }
        if !self.lights.is_empty() {
            self.declared.insert(LIGHTS.into(), json!({"lights": self.lights}));
        }
        if !self.declared.is_empty() {
            more["extensions"] = self.declared.into();
        }
        let mut asset =
            json!({"version": "2.0", "generator": concat!("burgage ", env!("CARGO_PKG_VERSION"))});
        copyright.into_iter().for_each(|notice| asset["copyright"] = notice.into());
        let mut json = spool(&self.folder);
        serde_json::to_writer(
            &mut json,
            &Document { asset, scene: 0, arrays: &self.arrays, more },
        )?;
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
