//! The flags with which `building` and `export` say what to write.

use std::path::PathBuf;

use burgage::{
    glam::DVec3,
    io::{Export, Format, Lod, Merge, SceneWriter},
};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, Options, files::create_scene};

#[derive(clap::Args)]
pub struct OutputArgs {
    /// The file to write: .glb, .usda, .usdc, .usdz, or .xml for MuJoCo
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// How much of each building to write: none, its outside, its unfurnished rooms, or all
    #[arg(long, value_parser = one_of(Lod::NAMED), default_value = "full")]
    pub lod: Lod,
    /// Which props become a part of their floor's mesh [default: things in a city's glTF, else trim]
    #[arg(long, value_parser = one_of(Merge::NAMED))]
    merge: Option<Merge>,
    /// Pack glTF with meshopt and instancing, for the viewers that take them
    #[arg(long, requires = "output")]
    compress: bool,
    /// Keep loose things where they are, which a simulator runs faster
    #[arg(long, requires = "output")]
    fixed: bool,
    /// Write a ROS occupancy map of each floor into this folder
    #[arg(long, value_name = "DIR")]
    maps: Option<PathBuf>,
}

pub fn one_of<T: Copy + Send + Sync>(
    named: &'static [(&str, T)],
) -> impl TypedValueParser<Value = T> {
    let value =
        |given: String| named.iter().find(|it| it.0 == given).map(|it| it.1).ok_or("unknown");
    PossibleValuesParser::new(named.iter().map(|it| it.0)).try_map(value)
}

impl OutputArgs {
    pub fn format(&self) -> Result<Option<Format>, Failure> {
        self.output.as_ref().map(Format::of).transpose().map_err(Failure::usage)
    }

    /// Begins `-o`, or a tile of it.
    pub fn create(
        &self,
        path: Option<&PathBuf>,
        options: &Options,
    ) -> Result<Option<SceneWriter>, Failure> {
        if self.compress && self.format()? != Some(Format::Glb) {
            return Err(Failure::usage("--compress goes only with .glb"));
        }
        let mut scene = path.map(|path| create_scene(path, None, options)).transpose()?;
        if let Some(scene) = &mut scene {
            scene.set_compressed(self.compress);
            scene.set_fixed(self.fixed);
        }
        Ok(scene)
    }

    /// `usual` is what is merged in glTF.
    pub fn export(
        &self,
        origin: DVec3,
        usual: Merge,
        options: &Options,
    ) -> Result<Export, Failure> {
        let usual = if self.format()? == Some(Format::Glb) { usual } else { Merge::Trim };
        let export = Export::new(origin)
            .with_merge(self.merge.unwrap_or(usual))
            .with_descriptions(options.json);
        Ok(self.maps.iter().try_fold(export, Export::with_maps)?)
    }
}

/// Counts buildings on standard error, if that is a terminal.
pub fn progress_bar(total: Option<usize>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => {
            (ProgressBar::new(total as u64), "{wide_bar} {pos}/{len} buildings, {eta} left")
        }
        None => (ProgressBar::no_length(), "{spinner} {pos} buildings in {elapsed}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the templates are well formed"))
}
