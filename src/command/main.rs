//! The `burgage` command.

mod building;
mod edit;
mod export;
mod failure;
mod files;
mod footprints;
mod history;
mod options;
mod place;
mod shot;
mod simulate;
mod tour;
mod walk;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;
use options::Options;
use place::Place;

/// Grows an endless city round whoever is looking at it.
#[derive(Parser)]
#[command(name = "burgage", version)]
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
    /// Write a part of the world at full detail, as glTF
    Export(export::Args),
    /// Apply a batch of edits as one transaction
    Edit(edit::Args),
    /// Take back the last transaction in --save
    Undo,
    /// Apply again the last transaction that was undone in --save
    Redo,
    /// Run the demo's simulation without a window
    Simulate(simulate::Args),
}

fn main() -> ExitCode {
    let Command { options, action } = Command::parse();
    let outcome = match action {
        Action::Walk(args) => walk::run(args, &options),
        Action::Shot(args) => shot::run(args, &options),
        Action::Tour(args) => tour::run(args, &options),
        Action::Building(args) => building::run(args, &options),
        Action::Export(args) => export::run(args, &options),
        Action::Edit(args) => edit::run(args, &options),
        Action::Undo => history::undo(&options),
        Action::Redo => history::redo(&options),
        Action::Simulate(args) => simulate::run(args, &options),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
