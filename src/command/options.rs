use std::{fmt::Display, io::Write, path::PathBuf};

use burgage::{
    check_position,
    glam::{DVec2, DVec3},
    io::StyleFiles,
};

use crate::command::{Failure, footprints::FootprintArgs, map::MapArgs};

pub const DETAIL: f64 = 8.0;

/// The flags that every subcommand takes.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Options of every subcommand")]
pub struct Options {
    /// The world's seed [default: the save's, or 0]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Which world to grow [default: the save's, or city]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    pub world: Option<WorldKind>,
    /// The file that keeps your edits
    #[arg(long, global = true, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// A style file, or the name of a built-in style [default: the save's, a map's region's, or default]
    #[arg(long, global = true, value_name = "FILE")]
    pub style: Option<PathBuf>,
    #[command(flatten)]
    pub town: FootprintArgs,
    #[command(flatten)]
    pub map: MapArgs,
    /// Worker threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// A node is subdivided within this many times its own size
    #[arg(long, global = true, value_name = "X", default_value_t = DETAIL)]
    pub detail: f64,
    /// Print one JSON object and nothing else
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum WorldKind {
    /// Endless land with towns
    City,
    /// A spiral of 10^12 stars
    Galaxy,
    /// Nothing but what you add
    Empty,
}

impl Options {
    pub fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }

    /// What `--style` names, or else the standard style.
    pub fn style(&self) -> Result<std::sync::Arc<burgage::Style>, Failure> {
        Ok(self.style_files()?.map_or_else(burgage::Style::standard, |it| it.style().clone()))
    }

    /// What `--style` names, if it was given.
    pub fn style_files(&self) -> Result<Option<StyleFiles>, Failure> {
        let files = self.style.as_ref().map(StyleFiles::read).transpose()?;
        files
            .iter()
            .flat_map(StyleFiles::warnings)
            .for_each(|warning| eprintln!("warning: {warning}"));
        Ok(files)
    }

    /// Prints the result: `json` under `--json`, and otherwise `text`.
    pub fn report(&self, json: &impl Display, text: &str) -> Result<(), Failure> {
        let mut out = std::io::BufWriter::new(std::io::stdout().lock());
        let written = if self.json { writeln!(out, "{json}") } else { writeln!(out, "{text}") };
        match written.and_then(|()| out.flush()) {
            // The reader, such as `head`, has what it wanted.
            Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
            other => Ok(other?),
        }
    }
}

/// Numbers with commas between them, as in `--at -1e9,-40`. Give such flags `allow_hyphen_values`.
///
/// Text that is not numbers is bad usage. Numbers that are no place are bad input, which
/// [`ground`](Self::ground) and [`point`](Self::point) report.
#[derive(Clone, Copy, Debug)]
pub struct Coordinates<const N: usize>(pub [f64; N]);

impl<const N: usize> std::str::FromStr for Coordinates<N> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers: Option<Vec<f64>> =
            text.split(',').map(|part| part.trim().parse().ok()).collect();
        let expected = || format!("expected {N} numbers with commas between them");
        numbers.and_then(|numbers| numbers.try_into().ok()).map(Self).ok_or_else(expected)
    }
}

impl Coordinates<2> {
    /// The `(x, z)` that `flag` gave, if it is in the world.
    pub fn ground(self, flag: &str) -> Result<DVec2, Failure> {
        let [x, z] = self.0;
        Coordinates([x, 0.0, z]).point(flag).map(|_| DVec2::new(x, z))
    }
}

impl Coordinates<3> {
    /// The point that `flag` gave, if it is in the world.
    pub fn point(self, flag: &str) -> Result<DVec3, Failure> {
        check_position(self.0.into()).map_err(|error| Failure::new(format!("{flag}: {error}")))
    }
}
