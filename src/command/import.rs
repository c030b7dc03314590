//! `burgage import`: a map, read once into an index.

use std::{path::PathBuf, time::Instant};

use serde_json::json;

use crate::command::{
    Failure, Options,
    files::counted,
    footprints::print_remarks,
    map::{importer, with_progress},
};

#[derive(clap::Args)]
#[command(after_help = "Example:
  burgage import lauf.osm.pbf --elevation N49E011.hgt.zip -o lauf.index
  burgage walk --map lauf.index --at Marktplatz")]
pub struct Args {
    /// OpenStreetMap PBF or XML
    #[arg(value_name = "MAP")]
    source: PathBuf,
    /// The index to write
    #[arg(short, long, value_name = "F.index")]
    output: PathBuf,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    if options.map.map.is_some() || options.town.footprints.is_some() || options.save.is_some() {
        return Err(Failure::usage("`import` takes one map, and no --map, --footprints or --save"));
    }
    let importer =
        importer(burgage::io::MapImporter::new(args.source), &options.map.elevation, options);
    let (importer, began) = (importer.with_anchor(options.town.anchor()?), Instant::now());
    let report = with_progress(|progress| importer.import(&args.output, progress))?;
    let ms = began.elapsed().as_secs_f64() * 1e3;
    print_remarks(&report.warnings, &report.skipped, "import");
    let json = json!({
        "buildings": report.buildings, "ways": report.ways, "anchor": report.anchor.to_array(), "ms": ms,
        "skipped": Vec::from_iter(report.skipped.iter().map(|it| json!({"id": it.id, "reason": it.text}))),
        "warnings": Vec::from_iter(report.warnings.iter().map(|it| json!({"id": it.id, "warning": it.text}))),
        "unlisted": report.unlisted,
    });
    let (buildings, ways) = (counted(report.buildings, "building"), counted(report.ways, "way"));
    options.report(
        &json,
        &format!(
            "{buildings} and {ways} round {},{} in {ms:.0} ms",
            report.anchor.x, report.anchor.y
        ),
    )
}
