//! Reads a user's glTF as a model: its shape, its colours and its base colour textures.

mod shape;
mod skins;

use std::{
    fs::File,
    io::Read,
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use burgage_core::{Model, ModelBuilder};
use gltf::{Document, Gltf, buffer::Source};
use percent_encoding::percent_decode_str;

use crate::input::excerpt;

const MAX_FILE_BYTES: u64 = 32 << 20;

/// How the names begin of extensions that change no shape, and so can be passed over.
const SHAPELESS_EXTENSIONS: [&str; 5] =
    ["KHR_texture_", "EXT_texture_", "KHR_materials_", "KHR_lights_", "KHR_xmp"];

/// Why a file is not a model.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct ModelFileError {
    path: PathBuf,
    fault: String,
}

/// Gives the bytes of a file that lies beside the model's, by its relative name.
type Fetch<'a> = &'a mut dyn FnMut(&str) -> Result<Vec<u8>, String>;

/// Reads a `.glb` file, or a `.gltf` file and those that it names, as a model with the file's stem
/// for its name and the box round it for its collider. Base colour textures become
/// [`Skin`](burgage_core::Skin)s; one that cannot be read is an error.
pub fn read_model(path: impl AsRef<Path>) -> Result<Model, ModelFileError> {
    let path = path.as_ref();
    let read = || {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let beside = &mut |name: &str| read_limited(&path.with_file_name(name));
        let (model, lost) = parse_model(&name, &read_limited(path)?, beside)?;
        lost.into_iter().next().map_or(Ok(model), Err)
    };
    read().map_err(|fault| ModelFileError { path: path.into(), fault })
}

pub(crate) fn read_limited(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| error.to_string())? as u64 > MAX_FILE_BYTES {
        return Err(format!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20));
    }
    Ok(bytes)
}

/// The model, and why each texture that it lacks could not be read.
pub(crate) fn parse_model(
    name: &str,
    bytes: &[u8],
    fetch: Fetch,
) -> Result<(Model, Vec<String>), String> {
    let read = || {
        let (Gltf { document, mut blob }, imageless) = open(bytes)?;
        let buffers = document.buffers().map(|buffer| match buffer.source() {
            Source::Bin => Ok(blob.take().unwrap_or_default()),
            Source::Uri(uri) => resolve(uri, fetch),
        });
        let buffers = buffers.collect::<Result<Vec<_>, String>>()?;
        let mut pictures = skins::Pictures::new(&buffers, imageless, fetch);
        let (mesh, skins) = shape::read(&document, &buffers, &mut pictures)?;
        Ok::<_, String>((mesh, skins, pictures.faults))
    };
    // The gltf crate trusts some lengths and indices in the file, and panics when they are wrong.
    let (mesh, skins, lost) =
        catch_unwind(AssertUnwindSafe(read)).map_err(|_| "it is damaged")??;
    let bounds = mesh.bounds();
    if mesh.is_empty() || !mesh.positions().as_flattened().iter().all(|value| value.is_finite()) {
        return Err("it has no triangles, or positions that are not numbers".into());
    }
    let model = Model::builder(name, mesh).collider(bounds);
    Ok((skins.into_iter().fold(model, ModelBuilder::skin).build(), lost))
}

/// The file, and the numbers of the textures whose images only an extension names.
fn open(bytes: &[u8]) -> Result<(Gltf, Vec<usize>), String> {
    let invalid = |error| format!("it is not valid glTF: {error}");
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes).map_err(invalid)?;
    let mut json = document.into_json();
    let shapes = |name: &String| !SHAPELESS_EXTENSIONS.iter().any(|start| name.starts_with(start));
    if let Some(name) = json.extensions_required.drain(..).find(shapes) {
        return Err(format!(
            "it needs {}; export it without compression or instancing",
            excerpt(&name)
        ));
    }
    let mut imageless = Vec::new();
    for (index, texture) in json.textures.iter_mut().enumerate() {
        if texture.source.value() >= json.images.len() {
            imageless.push(index);
            texture.source = gltf::json::Index::new(0);
        }
    }
    Ok((Gltf { document: Document::from_json(json).map_err(invalid)?, blob }, imageless))
}

/// The bytes in a URI, or in the file that it names.
fn resolve(uri: &str, fetch: Fetch) -> Result<Vec<u8>, String> {
    match uri.strip_prefix("data:").and_then(|data| data.split_once(";base64,")) {
        Some((_, text)) => BASE64_STANDARD.decode(text).map_err(|error| error.to_string()),
        None => fetch(&percent_decode_str(uri).decode_utf8_lossy())
            .map_err(|why| format!("{}: {why}", excerpt(uri))),
    }
}
