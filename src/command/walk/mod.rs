//! `burgage walk`: the demo.
//!
//! [`app`] turns the window's events into [`keys`] for the [`game`], which knows no window. Each
//! frame, [`display`] draws the game and the [`hud`] over it.

mod app;
mod autopilot;
mod chart;
mod commands;
mod display;
mod driving;
mod dust;
mod game;
mod hud;
mod journey;
mod keys;
mod lens;
mod meter;
mod no_display;
mod player;
mod restyling;
mod saving;
mod start;
mod tools;
mod travel;
mod voyage;
mod whereabouts;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use winit::event_loop::EventLoop;

use crate::command::{Failure, Options, graphics::Graphics, names::Location, shot};
use app::App;
use game::Game;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  burgage walk --seed 3 --time 19.5
  burgage walk --at -1e9,-40 --save mine.burgage
  burgage walk --world galaxy
  burgage walk --benchmark 20 --size 960x540 --quality low --json")]
pub struct Args {
    /// Start in the street nearest to this [default: where --save was left, or the nearest city]
    #[arg(long, value_name = "X,Z|NAME", allow_hyphen_values = true)]
    at: Option<Location<2>>,
    /// Start at an address, or in a galaxy at a star's id, as `locate` gives them
    #[arg(long, conflicts_with = "at")]
    address: Option<String>,
    /// The window's size in pixels [default: 1280x720, or 960x540 on a software adapter]
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    size: Option<[u32; 2]>,
    /// The time of day, from 0 to 24
    #[arg(long, value_name = "HOUR", allow_hyphen_values = true, default_value_t = 15.5)]
    time: f64,
    #[command(flatten)]
    graphics: Graphics,
    /// Hold each finished collider back this long, as a slow disk would
    #[arg(long, value_name = "MS", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u64).range(..=Game::LONGEST_DELAY))]
    delay: u64,
    /// Ask for colliders only when they are needed
    #[arg(long)]
    no_prediction: bool,
    /// Run down the streets for this long, then close and report the frame rate
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=3600))]
    benchmark: Option<u64>,
    /// Write the state after each frame to standard error, as a line of JSON
    #[arg(long)]
    trace: bool,
}

fn window_size(text: &str) -> Result<[u32; 2], &'static str> {
    let size = shot::size(text)?;
    let fits = size.iter().all(|side| (1..=8192).contains(side));
    if fits { Ok(size) } else { Err("each side must be 1 to 8192 pixels") }
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    if !(0.0..=24.0).contains(&args.time) {
        return Err(Failure::new(format!("--time is {}, and must be 0 to 24", args.time)));
    }
    let events = match EventLoop::new() {
        Ok(events) => events,
        Err(error) => return no_display::write_pictures(&args, options, &error),
    };
    let game = start::game(&args, options)?;
    let mut app = App::new(game, args.size, args.trace);
    // Not even a panic may lose edits.
    let ran = catch_unwind(AssertUnwindSafe(|| events.run_app(&mut app)));
    let (json, text) = app.close()?;
    ran.unwrap_or_else(|panic| resume_unwind(panic))?;
    options.report(&json, &text)
}
