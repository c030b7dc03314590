mod size;
mod works;

use std::{
    fmt::{self, Display},
    path::PathBuf,
};

use burgage::{
    Building, BuildingKind, Footprint, MappedBuilding, Town, glam::DVec3, io::FootprintFile,
};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::{
    Failure, Options,
    files::{counted, create_glb, fault_in},
};
use size::Size;
use works::Works;

/// Without `--kind`, a `--size` of up to this many square metres is a house, and a larger one flats.
const HOUSE_AREA: f64 = 160.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  burgage building --size 24x14 --floors 5 --kind flats -o flats.glb --plans plans
  burgage building --footprints town.geojson -o town.glb --json > town.json")]
pub struct Args {
    /// One building on a rectangle, in metres along the street and back from it
    #[arg(long, value_name = "WxD", allow_hyphen_values = true)]
    size: Option<Size>,
    /// The number of floors, whatever the footprints say
    #[arg(long, value_name = "N")]
    floors: Option<usize>,
    /// The kind of building, whatever the footprints say
    #[arg(long, value_name = "K", ignore_case = true, value_parser = kinds())]
    kind: Option<BuildingKind>,
    /// The binary glTF file to write
    #[arg(short, long, value_name = "F.glb")]
    output: Option<PathBuf>,
    /// Draw each floor as an SVG file in this folder
    #[arg(long, value_name = "DIR")]
    plans: Option<PathBuf>,
}

fn kinds() -> impl TypedValueParser<Value = BuildingKind> {
    let names = PossibleValuesParser::new(BuildingKind::ALL.iter().map(|kind| kind.name()));
    names.try_map(|name| BuildingKind::named(&name).ok_or("unknown kind"))
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    if args.size.is_some() == options.town.footprints.is_some() {
        return Err(Failure::usage("give either --size WxD or --footprints F.geojson"));
    }
    if options.save.is_some() {
        return Err(Failure::usage(
            "`building` makes buildings apart from any world, so it takes no --save",
        ));
    }
    if let Some(floors) = args.floors.filter(|floors| !(1..=Building::MAX_FLOORS).contains(floors))
    {
        return Err(Failure::new(format!(
            "--floors is {floors}; give 1 to {}",
            Building::MAX_FLOORS
        )));
    }
    let glb = create_glb(args.output.as_deref(), None, options)?;
    let mut file = options.town.read(None)?.map(|read| read.file).unwrap_or_default();
    let mut works = Works::new(options, origin_of(&file), glb, args.plans.as_deref());
    let seed = options.seed.unwrap_or(0);
    let style =
        options.style_files()?.map_or_else(burgage::Style::standard, |files| files.style().clone());
    if let Some(size) = args.size {
        let building = on_rectangle(size, &args, seed)?.with_style(style);
        works.build(&[size.to_string()], |_| &building)?;
    } else {
        let town = Town::new(
            file.buildings.drain(..).map(|mapped| overruled(mapped, &args)).collect(),
            seed,
        )
        .with_style(style);
        let ids: Vec<_> = town.mapped().iter().map(|mapped| mapped.id().to_owned()).collect();
        works.build(&ids, |index| town.building(index))?;
    }
    finish(works, &file, options)
}

fn on_rectangle(size: Size, args: &Args, seed: u64) -> Result<Building, Failure> {
    let footprint =
        size.footprint().map_err(|why| Failure::new(format!("--size {size}: {why}")))?;
    let usual =
        if footprint.area() <= HOUSE_AREA { BuildingKind::House } else { BuildingKind::Flats };
    let building = Building::new(footprint, args.kind.unwrap_or(usual), seed);
    Ok(args.floors.into_iter().fold(building, Building::with_floors))
}

fn overruled(mapped: MappedBuilding, args: &Args) -> MappedBuilding {
    let kind = args.kind.or(mapped.kind());
    match args.floors {
        Some(floors) => mapped.with_kind(kind).with_floors(floors).with_height(None),
        None => mapped.with_kind(kind),
    }
}

/// The anchor, or for plain lengths a round point near the first footprint.
fn origin_of(file: &FootprintFile) -> DVec3 {
    const ROUNDNESS: f64 = 1000.0;
    let first = file.buildings.first().map(MappedBuilding::footprint).map(Footprint::outline);
    let corner =
        first.filter(|_| file.anchor.is_none()).map(|outline| outline[0]).unwrap_or_default();
    (DVec3::new(corner.x, 0.0, corner.y) / ROUNDNESS).round() * ROUNDNESS + 0.0
}

fn finish(works: Works<'_>, file: &FootprintFile, options: &Options) -> Result<(), Failure> {
    let Works { mut glb, buildings, failed, rooms, triangles, origin, fingerprint, spent, .. } =
        works;
    if let (true, Some((id, why))) = (buildings.is_empty(), failed.first()) {
        let fault = format!("nothing could be built; {id}: {why}");
        return Err(options
            .town
            .footprints
            .as_ref()
            .map_or(Failure::new(&fault), |path| fault_in(path, &fault)));
    }
    let anchor = json!(file.anchor.map(|anchor| anchor.to_array()));
    glb.iter_mut()
        .filter(|_| file.anchor.is_some())
        .for_each(|glb| glb.set_extra("anchor", anchor.clone()));
    glb.map(|glb| glb.finish()).transpose()?;

    let skipped = file
        .skipped
        .iter()
        .map(|remark| (&remark.id, &remark.text))
        .chain(failed.iter().map(|(id, why)| (id, why)));
    let skipped: Vec<_> = skipped.map(|(id, reason)| json!({"id": id, "reason": reason})).collect();
    let warnings: Vec<_> = file
        .warnings
        .iter()
        .map(|remark| json!({"id": remark.id, "warning": remark.text}))
        .collect();
    let ms = spent.as_secs_f64() * 1e3;
    let counts = [(buildings.len(), "building"), (rooms, "room"), (triangles, "triangle")]
        .map(|(n, noun)| counted(n, noun));
    let left_out =
        if skipped.is_empty() { String::new() } else { format!("; {} skipped", skipped.len()) };
    let report = json!({
        "skipped": skipped, "warnings": warnings, "triangles": triangles, "origin": origin.to_array(),
        "anchor": anchor, "fingerprint": fingerprint.to_string(), "ms": ms,
    });
    options.report(
        &with_buildings(&buildings, &report),
        &format!("{} in {ms:.1} ms{left_out}", counts.join(", ")),
    )
}

/// A JSON object with a member `buildings`, whose items are JSON already.
pub fn with_buildings(buildings: &[String], object: &Value) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str(r#"{"buildings":["#)?;
        for (index, building) in buildings.iter().enumerate() {
            write!(f, "{}{building}", if index == 0 { "" } else { "," })?;
        }
        write!(f, "],{}", &object.to_string()[1..])
    })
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
