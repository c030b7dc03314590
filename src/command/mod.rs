//! The `burgage` command.

mod bake;
mod building;
mod edit;
mod export;
mod failure;
mod files;
mod footprints;
mod graphics;
mod history;
mod import;
mod locate;
mod map;
mod names;
mod options;
mod output;
mod place;
mod place_builder;
mod route;
mod shot;
#[cfg(unix)]
mod signals;
mod simulate;
mod style;
mod tour;
mod walk;

use std::ffi::OsString;

use clap::{Parser, Subcommand};

use failure::Failure;
use options::Options;
pub use place::Place;
pub use place_builder::{PlaceBuilder, PlaceError};

/// Grows an endless city round whoever is looking at it.
#[derive(Parser)]
#[command(
    name = "burgage",
    version,
    after_help = "Examples:
  burgage                                    walk the city
  burgage shot --view air --seed 7 -o air.png
  burgage walk --map lauf.osm.pbf --elevation N49E011.hgt.zip
  burgage building --size 24x14 --floors 5 -o flats.glb
  burgage edit tunnel.json --save mine.burgage"
)]
struct Command {
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Open the demo in a street of the nearest city (the default)
    Walk(walk::Args),
    /// Write a picture
    Shot(shot::Args),
    /// Stream along streets and roads without drawing, and report how it kept up
    Tour(tour::Args),
    /// Make furnished buildings, without a city
    Building(building::Args),
    /// Read a map and its elevation into an index, which --map then opens at once
    Import(import::Args),
    /// Write a part of the world as glTF, USD or MJCF
    Export(export::Args),
    /// Write a part of the world as 3D Tiles, with a page that shows them
    Bake(bake::Args),
    /// Apply a batch of edits as one transaction
    Edit(edit::Args),
    /// Take back the last transaction in --save
    #[command(after_help = "Example:\n  burgage undo --save mine.burgage")]
    Undo,
    /// Apply again the last transaction that was undone in --save
    #[command(after_help = "Example:\n  burgage redo --save mine.burgage")]
    Redo,
    /// Say what is at an address or a point, without loading it
    Locate(locate::Args),
    /// Find a walk between two addresses
    Route(route::Args),
    /// Run the demo's simulation without a window
    Simulate(simulate::Args),
    /// Print a built-in style or script, to start from
    Style(style::Args),
}

/// Puts `walk` before a command line that has only flags, so that it can take the flags of `walk`.
fn with_default_action(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_action = |word: &str| {
        Action::has_subcommand(word) || ["help", "-h", "--help", "-V", "--version"].contains(&word)
    };
    let mut given = words.iter().skip(1).filter_map(|word| word.to_str()).peekable();
    if given.peek().is_none_or(|first| first.starts_with('-')) && !given.any(is_action) {
        words.insert(words.len().min(1), "walk".into());
    }
    words
}

/// Runs the command with the words that follow its name, and gives its exit status.
///
/// It takes over Ctrl-C and SIGTERM, which then end the process. The demo needs the main thread.
pub fn run_command(words: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    let words = ["burgage".into()].into_iter().chain(words.into_iter().map(Into::into));
    match Command::try_parse_from(with_default_action(words.collect())) {
        Ok(Command { options, action }) => {
            run(action, options).map_or_else(Failure::report, |()| 0)
        }
        Err(help) => {
            _ = help.print();
            help.exit_code() as u8
        }
    }
}

fn run(action: Action, options: Options) -> Result<(), Failure> {
    #[cfg(unix)]
    signals::tidy_on_signals()?;
    match action {
        Action::Walk(args) => walk::run(args, &options),
        Action::Shot(args) => shot::run(args, &options),
        Action::Tour(args) => tour::run(args, &options),
        Action::Building(args) => building::run(args, &options),
        Action::Import(args) => import::run(args, &options),
        Action::Export(args) => export::run(args, &options),
        Action::Bake(args) => bake::run(args, &options),
        Action::Edit(args) => edit::run(args, &options),
        Action::Undo => history::undo(&options),
        Action::Redo => history::redo(&options),
        Action::Locate(args) => locate::run(args, &options),
        Action::Route(args) => route::run(args, &options),
        Action::Simulate(args) => simulate::run(args, &options),
        Action::Style(args) => style::run(args, &options),
    }
}
