//! `burgage route`: a walk between two places.

use std::time::Instant;

use burgage::{Destination, Snapshot};
use serde_json::json;

use crate::command::{Failure, Options, Place, options::Coordinates};

#[derive(clap::Args)]
#[command(
    after_help = r#"`burgage locate` gives addresses. With --save, the route follows its edits, and goes round the
doors that it has locked.

Examples:
  near() { burgage locate --near "$1" --json | jq -r .address; }
  burgage route "$(near 0,0)" "$(near 900,300)"
  burgage route 1,0,1 9,0,1 --save mine.save"#
)]
pub struct Args {
    /// Where to start: the address of a room, a floor, a building or a block; X,Y,Z; or a name on the map
    #[arg(allow_hyphen_values = true)]
    from: String,
    /// Where to go, in the same forms
    #[arg(allow_hyphen_values = true)]
    to: String,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let place = Place::open(options)?;
    let router = place.router()?;
    let began = Instant::now();
    let world = place.snapshot();
    let (from, to) =
        (end(&place, &world, &args.from, "FROM")?, end(&place, &world, &args.to, "TO")?);
    let route = router.route(&world, from, to)?;
    let ms = began.elapsed().as_secs_f64() * 1e3;
    let points: Vec<_> = route.points().iter().map(|point| (point + 0.0).to_array()).collect();
    let text =
        format!("{:.0} m, through {} points; --json lists them", route.metres(), points.len());
    options.report(&json!({"metres": route.metres(), "points": points, "ms": ms}), &text)
}

fn end(place: &Place, world: &Snapshot, text: &str, name: &str) -> Result<Destination, Failure> {
    let is_numbers = text.contains(',') && !text.chars().any(|it| it.is_alphabetic() && it != 'e');
    if !is_numbers {
        return place.destination(world, text);
    }
    let point: Coordinates<3> =
        text.parse().map_err(|fault| Failure::usage(format!("{name}: {fault}")))?;
    Ok(Destination::Point(point.point(name)?))
}
