//! `--depth` and `--labels`.

use std::path::{Path, PathBuf};

use burgage::io::{Labels, WholeFile};
use npyz::WriterBuilder;

use crate::command::Failure;

#[derive(Default, clap::Args)]
pub struct LabelArgs {
    /// Write each pixel's metres along the view, as a NumPy array
    #[arg(long, value_name = "F.npy")]
    depth: Option<PathBuf>,
    /// Write a number for the thing at each pixel, as a 16-bit picture; --json has their table
    #[arg(long, value_name = "F.png")]
    labels: Option<PathBuf>,
}

pub struct LabelFiles {
    depth: Option<WholeFile>,
    labels: Option<WholeFile>,
}

/// Begins a file, unless its name ends as another format's does.
pub fn create(path: &Path, ending: &str) -> Result<WholeFile, Failure> {
    if path.extension().is_some_and(|given| !given.eq_ignore_ascii_case(ending)) {
        return Err(Failure::usage(format!("{}: only .{ending} is written", path.display())));
    }
    Ok(WholeFile::create(path)?)
}

impl LabelArgs {
    /// None if neither is wanted.
    pub fn create(&self, picture: &Path) -> Result<Option<LabelFiles>, Failure> {
        if self.labels.as_deref() == Some(picture) {
            return Err(Failure::usage("--labels and -o name the same file"));
        }
        let depth = self.depth.as_ref().map(|path| create(path, "npy")).transpose()?;
        let labels = self.labels.as_ref().map(|path| create(path, "png")).transpose()?;
        Ok((depth.is_some() || labels.is_some()).then_some(LabelFiles { depth, labels }))
    }
}

impl LabelFiles {
    pub fn write(self, labels: &Labels, [width, height]: [u32; 2]) -> Result<(), Failure> {
        if let Some(mut file) = self.labels {
            if labels.table().len() > usize::from(u16::MAX) {
                return Err(Failure::new(
                    "--labels: the picture shows over 65,535 things; give a smaller --size",
                ));
            }
            let pixels = labels.instances().iter().flat_map(|&label| (label as u16).to_be_bytes());
            let mut encoder = png::Encoder::new(&mut file, width, height);
            encoder.set_depth(png::BitDepth::Sixteen);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(&Vec::from_iter(pixels))?;
            writer.finish()?;
            file.finish()?;
        }
        if let Some(mut file) = self.depth {
            let array =
                npyz::WriteOptions::new().default_dtype().shape(&[height.into(), width.into()]);
            let mut writer = array.writer(&mut file).begin_nd()?;
            writer.extend(labels.depth().iter().copied())?;
            writer.finish()?;
            file.finish()?;
        }
        Ok(())
    }
}
