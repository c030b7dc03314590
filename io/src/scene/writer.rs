use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use glam::DVec3;
use serde_json::Value;

use super::{Extras, SceneNode, shading::Pictures};
use crate::{WholeFile, WriteError, glb::Glb, mjcf::Mjcf, usd::Usd};

/// What a scene can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Binary glTF.
    Glb,
    /// USD as text.
    Usda,
    /// USD in its binary form.
    Usdc,
    /// USD packed with its textures.
    Usdz,
    /// MuJoCo's XML.
    Mjcf,
}

impl Format {
    /// The format that a file's name ends in. A name with no ending is glTF.
    pub fn of(path: impl AsRef<Path>) -> Result<Self, WriteError> {
        let ending = path.as_ref().extension().map(|it| it.to_string_lossy().to_lowercase());
        Ok(match ending.as_deref() {
            None | Some("glb") => Self::Glb,
            Some("usda") => Self::Usda,
            Some("usdc") => Self::Usdc,
            Some("usdz") => Self::Usdz,
            Some("xml") => Self::Mjcf,
            Some(_) => {
                let advice =
                    "only .glb (binary glTF), .usda, .usdc, .usdz and .xml (MJCF) are written";
                let fault = io::Error::new(io::ErrorKind::InvalidInput, advice);
                return Err(WriteError::new(path.as_ref(), fault));
            }
        })
    }

    /// Whether it holds colliders, masses and joints.
    pub fn has_physics(self) -> bool {
        self != Self::Glb
    }
}

/// What the formats share.
#[derive(Default)]
pub(crate) struct Settings {
    pub origin: DVec3,
    pub extras: Extras,
    pub copyright: Option<String>,
    pub compressed: bool,
    pub fixed: bool,
    /// None if there is nowhere to put them.
    pub pictures: Option<Pictures>,
}

impl Settings {
    /// Writes the pictures that are not yet in a folder.
    pub fn write_pictures(&self, folder: &Path) -> Result<(), WriteError> {
        for (name, png) in self.pictures.iter().flat_map(|it| &it.files) {
            let file = folder.join(name);
            if !file.exists() {
                let made = file.parent().map_or(Ok(()), fs::create_dir_all);
                made.map_err(|source| WriteError::new(&file, source))?;
                WholeFile::write(file, png)?;
            }
        }
        Ok(())
    }
}

enum Encoder {
    Glb(Box<Glb>),
    Usd(Box<Usd>),
    Mjcf(Box<Mjcf>),
}

/// Streams a scene to a file or to any [`Write`]. Set it up before adding the first node.
pub struct SceneWriter<W: Write = WholeFile> {
    out: BufWriter<W>,
    format: Format,
    /// For errors, and for the textures beside it.
    path: PathBuf,
    settings: Settings,
    encoder: Encoder,
}

impl SceneWriter {
    /// Begins a file in the [format that its name ends in](Format::of). It appears whole or not at
    /// all. The textures of `.usda`, `.usdc` and `.xml` go in `burgage-textures` beside it.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, WriteError> {
        Self::create_as(path.as_ref(), Format::of(&path)?)
    }

    fn create_as(path: &Path, format: Format) -> Result<Self, WriteError> {
        let out = WholeFile::create(path)?;
        let folder = out.folder();
        let mut writer = Self { path: path.into(), ..Self::spooling_in(out, format, folder) };
        writer.settings.pictures = Some(Pictures::default());
        Ok(writer)
    }

    /// Puts the file in place.
    pub fn finish(self) -> Result<(), WriteError> {
        self.into_inner()?.finish()
    }
}

impl<W: Write> SceneWriter<W> {
    /// Begins a scene. Only glTF and USDZ hold textures, so the other formats get plain colours.
    pub fn new(out: W, format: Format) -> Self {
        Self::spooling_in(out, format, std::env::temp_dir())
    }

    fn spooling_in(out: W, format: Format, folder: PathBuf) -> Self {
        let encoder = match format {
            Format::Glb => Encoder::Glb(Glb::new(folder).into()),
            Format::Mjcf => Encoder::Mjcf(Box::default()),
            _ => Encoder::Usd(Usd::new(format).into()),
        };
        let pictures = (format == Format::Usdz).then(Pictures::default);
        let settings = Settings { pictures, ..Settings::default() };
        Self { out: BufWriter::new(out), format, path: "the scene".into(), settings, encoder }
    }

    /// What it writes.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Sets the point of the world that is the file's zero. Give one near the content, so that
    /// readers which work in `f32` lose nothing.
    pub fn set_origin(&mut self, origin: DVec3) {
        self.settings.origin = origin;
    }

    /// Adds an entry to the scene's `extras`, which also hold its `origin`.
    pub fn set_extra(&mut self, key: &str, value: impl Into<Value>) {
        self.settings.extras.insert(key.into(), value.into());
    }

    /// Sets the file's notice, such as a map's [credit](burgage_generators::City::credit).
    pub fn set_copyright(&mut self, notice: impl Into<String>) {
        self.settings.copyright = Some(notice.into());
    }

    /// Has glTF use `EXT_meshopt_compression` and `EXT_mesh_gpu_instancing`, and round its
    /// vertices to a millimetre.
    pub fn set_compressed(&mut self, compressed: bool) {
        self.settings.compressed = compressed;
    }

    /// Has loose things stay where they are, which a simulator runs faster. Joints still move.
    pub fn set_fixed(&mut self, fixed: bool) {
        self.settings.fixed = fixed;
    }

    /// Adds a node to the scene, unless it is empty. glTF fails once it passes 4 GB.
    pub fn add(&mut self, node: SceneNode<'_>) -> Result<(), WriteError> {
        let Self { out, settings, encoder, .. } = self;
        let written = match encoder {
            _ if node.is_empty() => Ok(()),
            Encoder::Glb(glb) => glb.add(&node, settings),
            Encoder::Usd(usd) => usd.add(&node, settings, out),
            Encoder::Mjcf(mjcf) => mjcf.add(&node, settings, out),
        };
        written.map_err(|source| WriteError::new(&self.path, source))
    }

    /// Ends the scene, and gives back what it was written to.
    pub fn into_inner(mut self) -> Result<W, WriteError> {
        self.set_extra("origin", self.settings.origin.to_array().to_vec());
        let Self { mut out, format, path, settings, encoder } = self;
        let written = match encoder {
            Encoder::Glb(glb) => glb.finish(&settings, &mut out),
            Encoder::Usd(usd) => usd.finish(&settings, &mut out),
            Encoder::Mjcf(mjcf) => mjcf.finish(&settings, &mut out),
        };
        let out = written.and_then(|()| out.into_inner().map_err(io::IntoInnerError::into_error));
        let out = out.map_err(|source| WriteError::new(&path, source))?;
        if format != Format::Usdz {
            settings.write_pictures(path.parent().unwrap_or(Path::new("")))?;
        }
        Ok(out)
    }
}

/// A [`SceneWriter`] of binary glTF, whatever its file is called.
pub struct GlbWriter(SceneWriter);

impl GlbWriter {
    /// Begins a file, which appears whole or not at all.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, WriteError> {
        let path = path.as_ref();
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gltf")) {
            let advice = "burgage writes binary glTF, so end the name in .glb";
            return Err(WriteError::new(path, io::Error::other(advice)));
        }
        SceneWriter::create_as(path, Format::Glb).map(Self)
    }

    /// See [`SceneWriter::set_origin`].
    pub fn set_origin(&mut self, origin: DVec3) {
        self.0.set_origin(origin);
    }

    /// See [`SceneWriter::set_extra`].
    pub fn set_extra(&mut self, key: &str, value: impl Into<Value>) {
        self.0.set_extra(key, value);
    }

    /// See [`SceneWriter::add`].
    pub fn add(&mut self, node: SceneNode<'_>) -> Result<(), WriteError> {
        self.0.add(node)
    }

    /// About how many bytes the file holds so far.
    pub fn bytes(&self) -> u64 {
        if let Encoder::Glb(glb) = &self.0.encoder { glb.bytes() } else { 0 }
    }

    /// Puts the file in place.
    pub fn finish(self) -> Result<(), WriteError> {
        self.0.finish()
    }
}
