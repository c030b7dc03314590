//! `burgage route`: a walk between two addresses.

use std::time::Instant;

use serde_json::json;

use crate::{Failure, Options, Place};

#[derive(clap::Args)]
#[command(
    after_help = r#"`burgage locate` gives addresses. Routes follow the plans, and ignore edits.

Example:
  near() { burgage locate --near "$1" --json | jq -r .address; }
  burgage route "$(near 0,0)" "$(near 900,300)""#
)]
pub struct Args {
    /// The address to start from: a room, a floor, a building or a block; or a name on the map
    from: String,
    /// The address or the name to go to
    to: String,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let place = Place::open(options)?;
    let Some(city) = place.land.city() else {
        return Err(Failure::new("only --world city has streets to route along"));
    };
    let began = Instant::now();
    let world = place.snapshot();
    let (from, to) = (place.destination(&world, &args.from)?, place.destination(&world, &args.to)?);
    let route = city.route_between(&world, &from, &to)?;
    let ms = began.elapsed().as_secs_f64() * 1e3;
    let points: Vec<_> = route.points().iter().map(|point| (point + 0.0).to_array()).collect();
    let text =
        format!("{:.0} m, through {} points; --json lists them", route.metres(), points.len());
    options.report(&json!({"metres": route.metres(), "points": points, "ms": ms}), &text)
}
