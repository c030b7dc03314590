use std::{
    fmt,
    io::{self, BufWriter, Seek, Write},
    path::Path,
};

use tempfile::SpooledTempFile;

/// A spool stays in memory up to this many bytes, and then moves to a nameless file.
const SPOOL_MEMORY: usize = 8 << 20;

/// The file's header and those of its two chunks, padding, and the JSON round the arrays.
const FRAME_BYTES: u64 = 1024;

/// Bytes that wait for their place in the file, whose header needs their length.
struct Spool {
    out: BufWriter<SpooledTempFile>,
    bytes: u64,
}

impl Spool {
    fn new(folder: &Path) -> Self {
        let file = tempfile::spooled_tempfile_in(SPOOL_MEMORY, folder);
        Self { out: BufWriter::with_capacity(1 << 16, file), bytes: 0 }
    }

    fn copy_to(self, out: &mut impl Write) -> io::Result<()> {
        let mut file = self.out.into_inner()?;
        file.rewind()?;
        io::copy(&mut file, out).map(drop)
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write_all(bytes)?;
        self.bytes += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// The arrays at the top of a glTF document.
#[derive(Clone, Copy)]
pub(super) enum Array {
    Nodes,
    Meshes,
    Accessors,
    BufferViews,
    Materials,
    Textures,
    Images,
    Samplers,
}

const ARRAY_KEYS: [&str; 8] =
    ["nodes", "meshes", "accessors", "bufferViews", "materials", "textures", "images", "samplers"];

/// What a buffer view holds.
#[derive(Clone, Copy)]
pub(super) enum View {
    Vertices { stride: usize },
    Indices,
    Image,
}

/// A binary glTF file in the making. Its memory does not grow with what it holds.
pub(super) struct Container {
    arrays: [(Spool, usize); ARRAY_KEYS.len()],
    binary: Spool,
    roots: Vec<usize>,
}

impl Container {
    /// Spools into `folder`.
    pub fn new(folder: &Path) -> Self {
        let arrays = std::array::from_fn(|_| (Spool::new(folder), 0));
        Self { arrays, binary: Spool::new(folder), roots: Vec::new() }
    }

    /// Appends JSON to an array, and returns its index.
    pub fn push(&mut self, array: Array, item: impl fmt::Display) -> io::Result<usize> {
        let (spool, count) = &mut self.arrays[array as usize];
        write!(spool, "{}{item}", if *count == 0 { "" } else { "," })?;
        *count += 1;
        Ok(*count - 1)
    }

    /// Appends binary data, and returns the index of its buffer view.
    pub fn push_view(&mut self, view: View, bytes: &[u8]) -> io::Result<usize> {
        let (offset, length) = (self.binary.bytes, bytes.len());
        self.binary.write_all(bytes)?;
        self.binary.write_all(&[0; 3][..length.next_multiple_of(4) - length])?;
        let usage = fmt::from_fn(|f| match view {
            View::Vertices { stride } => write!(f, r#","byteStride":{stride},"target":34962"#),
            View::Indices => f.write_str(r#","target":34963"#),
            View::Image => Ok(()),
        });
        let json =
            format_args!(r#"{{"buffer":0,"byteOffset":{offset},"byteLength":{length}{usage}}}"#);
        self.push(Array::BufferViews, json)
    }

    /// Puts a node in the scene.
    pub fn push_root(&mut self, node: usize) {
        self.roots.push(node);
    }

    /// No less than the size of the file, were it finished now.
    pub fn bytes(&self) -> u64 {
        let arrays: u64 = self.arrays.iter().map(|(spool, _)| spool.bytes).sum();
        FRAME_BYTES + arrays + self.binary.bytes + 11 * self.roots.len() as u64
    }

    /// Writes the file. The caller has held [`bytes`](Self::bytes) within `u32`.
    pub fn write(
        mut self,
        out: &mut impl Write,
        scene_extras: serde_json::Value,
    ) -> io::Result<()> {
        if self.roots.is_empty() {
            // Some readers refuse a scene without nodes, although glTF allows one.
            let node = self.push(Array::Nodes, r#"{"name":"empty"}"#)?;
            self.push_root(node);
        }
        let head = self.head(scene_extras);
        // glTF forbids empty arrays.
        let arrays = ARRAY_KEYS.iter().zip(self.arrays).filter(|(_, (_, count))| *count > 0);
        let arrays: Vec<_> =
            arrays.map(|(key, (spool, _))| (format!(r#","{key}":["#), spool)).collect();
        let arrays_bytes: u64 =
            arrays.iter().map(|(open, spool)| open.len() as u64 + spool.bytes + 1).sum();
        let json_bytes = head.len() as u64 + arrays_bytes + 1;
        let padded = json_bytes.next_multiple_of(4);
        let binary_chunk = if self.binary.bytes > 0 { 8 + self.binary.bytes } else { 0 };
        let word = |value: u64| (value as u32).to_le_bytes();

        let header = [*b"glTF", word(2), word(20 + padded + binary_chunk), word(padded), *b"JSON"];
        out.write_all(header.as_flattened())?;
        out.write_all(head.as_bytes())?;
        for (open, spool) in arrays {
            out.write_all(open.as_bytes())?;
            spool.copy_to(out)?;
            out.write_all(b"]")?;
        }
        out.write_all(&b"}   "[..1 + (padded - json_bytes) as usize])?;
        if binary_chunk > 0 {
            out.write_all([word(self.binary.bytes), *b"BIN\0"].as_flattened())?;
            self.binary.copy_to(out)?;
        }
        Ok(())
    }

    /// The document without its arrays and its closing brace.
    fn head(&self, scene_extras: serde_json::Value) -> String {
        let generator = concat!("burgage ", env!("CARGO_PKG_VERSION"));
        let mut document = serde_json::json!({
            "asset": {"version": "2.0", "generator": generator},
            "scene": 0,
            "scenes": [{"nodes": self.roots, "extras": scene_extras}],
        });
        if self.binary.bytes > 0 {
            document["buffers"] = serde_json::json!([{"byteLength": self.binary.bytes}]);
        }
        let mut head = document.to_string();
        head.pop();
        head
    }
}
