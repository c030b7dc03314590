mod works;

use std::path::PathBuf;

use burgage::{
    Building, BuildingKind, City, Footprint, MappedBuilding, Style, Town,
    glam::{DVec2, DVec3},
    io::{Export, FootprintFile, Lod, Merge, SceneWriter, Section},
    separate, suggestion,
};
use serde_json::json;

use crate::command::{
    Failure, Options,
    files::{counted, fault_in},
    map::Map,
    output::OutputArgs,
};
use works::{Outcome, build_all};

/// Without `--kind`, a `--size` of up to this many square metres is a house, and a larger one flats.
const HOUSE_AREA: f64 = 160.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  burgage building --size 24x14 --floors 5 --kind flats -o flats.glb --plans plans
  burgage building --size 11x9 --kind house -o house.xml --maps maps
  burgage building --footprints town.geojson -o town.glb --json > town.json")]
pub struct Args {
    /// One building on a rectangle, in metres along the street and back from it
    #[arg(long, value_name = "WxD", allow_hyphen_values = true, value_parser = size)]
    size: Option<[f64; 2]>,
    /// The number of floors, whatever the footprints say
    #[arg(long, value_name = "N")]
    floors: Option<usize>,
    /// The kind of building, whatever the footprints say; `burgage style kinds` lists them
    #[arg(long, value_name = "K")]
    kind: Option<String>,
    /// Whether the building of --size has a basement [default: as the style's chance falls]
    #[arg(long, value_name = "BOOL", requires = "size")]
    basement: Option<bool>,
    /// Draw each floor as an SVG file in this folder
    #[arg(long, value_name = "DIR")]
    plans: Option<PathBuf>,
    /// Write this floor alone, with no ceiling. The ground floor is 0, and a basement -1
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    only_floor: Option<i32>,
    /// Write this room alone, by its place in the report's `rooms`
    #[arg(long, value_name = "N", conflicts_with = "only_floor")]
    only_room: Option<usize>,
    #[command(flatten)]
    out: OutputArgs,
}

/// Text that is not two numbers is bad usage, and numbers that are no size are bad input.
fn size(text: &str) -> Result<[f64; 2], &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(w, d)| Some([w.trim().parse().ok()?, d.trim().parse().ok()?]));
    sides.ok_or("expected a width and a depth in metres, such as 24x14")
}

/// The name of a kind as the style spells it.
fn kind_in(style: &Style, given: &str) -> Result<String, Failure> {
    let plain = given.replace([' ', '_'], "-");
    let kind = style.building_types().find(|own| *own == given || own.eq_ignore_ascii_case(&plain));
    kind.map(String::from).ok_or_else(|| {
        let hint = suggestion(given, style.building_types());
        Failure::usage(format!("--kind: `{given}` is no kind of building; {hint}"))
    })
}

pub fn run(mut args: Args, options: &Options) -> Result<(), Failure> {
    if args.size.is_some() == (options.town.footprints.is_some() || options.map.map.is_some()) {
        return Err(Failure::usage("give either --size WxD, --footprints F.geojson or --map FILE"));
    }
    if args.out.lod == Lod::Ground {
        return Err(Failure::usage(
            "--lod ground leaves out buildings, and `building` makes nothing else",
        ));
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
    let style = options.style()?;
    args.kind = args.kind.map(|given| kind_in(&style, &given)).transpose()?;
    let mut scene = args.out.create(args.out.output.as_ref(), options)?;
    let mut file = options.town.read(None)?.map(|read| read.file).unwrap_or_default();
    let map = Map::open(options, None, options.town.footprints.as_ref().map(|_| &file))?;
    let origin = origin_of(&file);
    let seed = options.seed.unwrap_or(0);
    let city = map.as_ref().map(|map| map.index.city(seed));
    file.anchor = map.map(|map| map.index.anchor()).or(file.anchor);
    if let Some((scene, anchor)) = scene.as_mut().zip(file.anchor) {
        scene.set_extra("anchor", anchor.to_array());
    }
    let section = args.only_floor.map(Section::Floor).or(args.only_room.map(Section::Room));
    let export =
        args.out.export(origin, Merge::Trim, options)?.with_section(section.unwrap_or_default());
    let mut export = export.with_credit(city.as_ref().and_then(City::credit));
    export.replace_writer(scene);
    let (plans, threads) = (args.plans.as_deref(), options.threads());
    let outcome = if let Some([width, depth]) = args.size {
        let id = format!("{width}x{depth}");
        let building = on_rectangle(width, depth, &args, seed);
        let building = building.map_err(|why| Failure::new(format!("--size {id}: {why}")))?;
        let building = building.with_style(style);
        export.add_yard(&building)?;
        build_all(&[&id], |_| &building, &mut export, plans, args.out.lod, threads)?
    } else if let Some(city) = city {
        if args.floors.is_some() || args.kind.is_some() {
            return Err(Failure::usage("--floors and --kind do not go with --map or --elevation"));
        }
        let city = if options.style.is_some() { city.with_style(style) } else { city };
        let blocks = city.blocks_near(city.city_near(DVec2::ZERO), f64::MAX);
        let buildings = Vec::from_iter(blocks.iter().flat_map(|block| block.buildings()));
        let ids = Vec::from_iter(buildings.iter().map(|it| it.id().unwrap_or_default()));
        build_all(&ids, |index| buildings[index], &mut export, plans, args.out.lod, threads)?
    } else {
        let mut mapped =
            file.buildings.drain(..).map(|mapped| overruled(mapped, &args, &style)).collect();
        if args.floors.is_some() {
            // What fitted beneath a canopy may now rise through it.
            mapped = separate(mapped, |id, (Ok(what) | Err(what))| {
                eprintln!("warning: {}: {what}", id.escape_debug())
            });
        }
        let town = Town::new(mapped, seed).with_style(style);
        let ids = Vec::from_iter(town.mapped().iter().map(MappedBuilding::id));
        build_all(&ids, |index| town.building(index), &mut export, plans, args.out.lod, threads)?
    };
    finish(&mut export, outcome, &file, options)
}

fn on_rectangle(width: f64, depth: f64, args: &Args, seed: u64) -> Result<Building, String> {
    if ![width, depth].iter().all(|&side| side > 0.0 && side <= Footprint::MAX_SIZE) {
        return Err(format!("each side must be more than 0 and at most {} m", Footprint::MAX_SIZE));
    }
    let footprint = Footprint::rectangle(width, depth).map_err(|error| error.to_string())?;
    let usual =
        if footprint.area() <= HOUSE_AREA { BuildingKind::House } else { BuildingKind::Flats };
    let building = Building::new(footprint, usual, seed).with_basement(args.basement);
    let building = args.kind.iter().fold(building, Building::with_type);
    Ok(args.floors.into_iter().fold(building, Building::with_floors))
}

fn overruled(mapped: MappedBuilding, args: &Args, style: &Style) -> MappedBuilding {
    let kind = args.kind.as_ref().and_then(|name| style.family_of(name)).or(mapped.kind());
    let typed = |mapped: MappedBuilding| {
        args.kind.iter().fold(mapped.with_kind(kind), MappedBuilding::with_type)
    };
    match args.floors {
        _ if mapped.kind() == Some(BuildingKind::Canopy) => mapped,
        Some(floors) => typed(mapped).with_floors(floors).with_height(None),
        None => typed(mapped),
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

fn finish(
    export: &mut Export,
    made: Outcome,
    file: &FootprintFile,
    options: &Options,
) -> Result<(), Failure> {
    if let (true, Some((id, why))) = (export.building_count() == 0, made.failed.first()) {
        let fault = format!("nothing could be built; {id}: {why}");
        let path = options.town.footprints.as_ref();
        return Err(path.map_or(Failure::new(&fault), |path| fault_in(path, &fault)));
    }
    let anchor = file.anchor.map(|anchor| anchor.to_array());
    export.replace_writer(None).map(SceneWriter::finish).transpose()?;
    export.remove_stale_maps()?;

    let skipped = file.skipped.iter().map(|remark| (remark.id.clone(), remark.text.clone()));
    let skipped = skipped.chain(made.failed).map(|(id, why)| json!({"id": id, "reason": why}));
    let warnings = file.warnings.iter().map(|one| json!({"id": one.id, "warning": one.text}));
    let (skipped, warnings) = (Vec::from_iter(skipped), Vec::from_iter(warnings));
    let ms = made.spent.as_secs_f64() * 1e3;
    let counts = [
        (export.building_count(), "building"),
        (made.rooms, "room"),
        (export.triangle_count(), "triangle"),
    ];
    let counts = counts.map(|(count, noun)| counted(count, noun)).join(", ");
    let left_out =
        if skipped.is_empty() { String::new() } else { format!("; {} skipped", skipped.len()) };
    let report = json!({"skipped": skipped, "warnings": warnings, "anchor": anchor, "ms": ms});
    let report = export.report(report.as_object().cloned().unwrap_or_default());
    options.report(&report, &format!("{counts} in {ms:.1} ms{left_out}"))
}
