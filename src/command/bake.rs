//! `burgage bake`: a part of the world, as 3D Tiles.

use std::{path::PathBuf, time::Instant};

use burgage::{
    glam::Vec3Swizzles,
    io::{Bake, Lod},
};
use indicatif::{HumanBytes, HumanDuration, ProgressBar, ProgressStyle};
use serde_json::json;

use super::{Failure, Options, Place, files::counted, names::Location, output::one_of};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  burgage bake --at 0,0 --radius 300 -o tiles && python3 -m http.server -d tiles
  burgage bake --map town.osm.pbf --elevation N49E011.hgt.zip --radius 3000 --lod shells -o tiles")]
pub struct Args {
    /// The middle of the part [default: where `walk` starts]
    #[arg(long, value_name = "X,Z|NAME", allow_hyphen_values = true)]
    at: Option<Location<2>>,
    /// Each square of 128 m that comes within this many metres of it is baked
    #[arg(long, value_name = "M", allow_hyphen_values = true)]
    radius: f64,
    /// The folder for tileset.json, its tiles and index.html. A second run skips what is there
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How much of each building to bake: none, its outside, its unfurnished rooms, or all
    #[arg(long, value_parser = one_of(Lod::NAMED), default_value = "full")]
    lod: Lod,
    /// Bake share I of N, counted from 0. The last to end writes the tileset
    #[arg(long, value_name = "I/N", value_parser = shard, default_value = "0/1")]
    shard: [u64; 2],
}

fn shard(text: &str) -> Result<[u64; 2], &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(i, n)| Some([i.trim().parse().ok()?, n.trim().parse().ok()?]));
    numbers
        .filter(|[i, n]| i < n)
        .ok_or("expected a share and how many there are, such as 0/4 to 3/4")
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let (began, place) = (Instant::now(), Place::open(options)?);
    let centre =
        place.ground(args.at.as_ref(), "--at")?.unwrap_or_else(|| place.start(None).0.xz());
    let bake = Bake::new(place.generator(), place.snapshot().log().clone(), centre, args.radius)
        .with_lod(args.lod)
        .with_anchor(place.anchor)
        .with_credit(place.credit())
        .with_shard(args.shard[0], args.shard[1])
        .with_threads(options.threads());
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} squares, {msg}, {eta} left");
    let bar = ProgressBar::no_length().with_style(style.expect("the template is well formed"));
    let estimated = |bytes, time| {
        bar.suspend(|| eprintln!("about {} and {}", HumanBytes(bytes), HumanDuration(time)))
    };
    let baked = bake.run(&args.output, estimated, |done, total| {
        bar.set_length(total);
        bar.set_position(done.squares);
        bar.set_message(HumanBytes(done.bytes).to_string());
    })?;
    bar.finish_and_clear();
    let ms = began.elapsed().as_secs_f64() * 1e3;
    let (tiles, bytes) = (counted(baked.tiles as usize, "tile"), HumanBytes(baked.bytes));
    let text =
        format!("{tiles} of {bytes} in {:.1} s; {} were there already", ms / 1e3, baked.skipped);
    options.report(
        &json!({"tiles": baked.tiles, "skipped": baked.skipped, "bytes": baked.bytes, "ms": ms}),
        &text,
    )
}
