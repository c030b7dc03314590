mod works;

use std::path::PathBuf;

use burgage::{
    Building, BuildingKind, Footprint, MappedBuilding, Style, Town,
    glam::{DVec2, DVec3},
    io::FootprintFile,
    separate, suggestion,
};
use serde_json::json;

use crate::{
    Failure, Options,
    files::{counted, create_glb, fault_in},
    lod::Lod,
    map::Map,
    scene::Scene,
};
use works::{Outcome, build_all};

/// Without `--kind`, a `--size` of up to this many square metres is a house, and a larger one flats.
const HOUSE_AREA: f64 = 160.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  burgage building --size 24x14 --floors 5 --kind flats -o flats.glb --plans plans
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
    /// The binary glTF file to write
    #[arg(short, long, value_name = "F.glb")]
    output: Option<PathBuf>,
    /// Draw each floor as an SVG file in this folder
    #[arg(long, value_name = "DIR")]
    plans: Option<PathBuf>,
    /// How much of each building to write
    #[arg(long, value_enum, default_value_t)]
    lod: Lod,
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
    if args.lod == Lod::Ground {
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
    let mut glb = create_glb(args.output.as_deref(), None, options)?;
    let mut file = options.town.read(None)?.map(|read| read.file).unwrap_or_default();
    let map = Map::open(options, None, options.town.footprints.as_ref().map(|_| &file))?;
    let origin = origin_of(&file);
    glb.iter_mut().for_each(|glb| glb.set_origin(origin));
    let mut scene = Scene { origin, glb, describes: options.json, ..Scene::default() };
    let (plans, threads) = (args.plans.as_deref(), options.threads());
    let seed = options.seed.unwrap_or(0);
    let outcome = if let Some([width, depth]) = args.size {
        let id = format!("{width}x{depth}");
        let building = on_rectangle(width, depth, &args, seed);
        let building = building.map_err(|why| Failure::new(format!("--size {id}: {why}")))?;
        let building = building.with_style(style);
        build_all(&[&id], |_| &building, &mut scene, plans, args.lod, threads)?
    } else if let Some(map) = map {
        if args.floors.is_some() || args.kind.is_some() {
            return Err(Failure::usage("--floors and --kind do not go with --map or --elevation"));
        }
        let city = map.index.city(seed);
        let city = if options.style.is_some() { city.with_style(style) } else { city };
        file.anchor = Some(map.index.anchor());
        scene.credit = city.credit().map(String::from);
        scene.glb.iter_mut().zip(city.credit()).for_each(|(glb, credit)| glb.set_copyright(credit));
        let blocks = city.blocks_near(city.city_near(DVec2::ZERO), f64::MAX);
        let buildings = Vec::from_iter(blocks.iter().flat_map(|block| block.buildings()));
        let ids = Vec::from_iter(buildings.iter().map(|it| it.id().unwrap_or_default()));
        build_all(&ids, |index| buildings[index], &mut scene, plans, args.lod, threads)?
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
        build_all(&ids, |index| town.building(index), &mut scene, plans, args.lod, threads)?
    };
    finish(scene, outcome, &file, options)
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
    mut scene: Scene,
    made: Outcome,
    file: &FootprintFile,
    options: &Options,
) -> Result<(), Failure> {
    if let (true, Some((id, why))) = (scene.buildings.is_empty(), made.failed.first()) {
        let fault = format!("nothing could be built; {id}: {why}");
        let path = options.town.footprints.as_ref();
        return Err(path.map_or(Failure::new(&fault), |path| fault_in(path, &fault)));
    }
    let anchor = file.anchor.map(|anchor| anchor.to_array());
    if let Some(mut glb) = scene.glb.take() {
        anchor.into_iter().for_each(|anchor| glb.set_extra("anchor", anchor));
        glb.finish()?;
    }

    let skipped = file.skipped.iter().map(|remark| (remark.id.clone(), remark.text.clone()));
    let skipped = skipped.chain(made.failed).map(|(id, why)| json!({"id": id, "reason": why}));
    let warnings = file.warnings.iter().map(|one| json!({"id": one.id, "warning": one.text}));
    let (skipped, warnings) = (Vec::from_iter(skipped), Vec::from_iter(warnings));
    let ms = made.spent.as_secs_f64() * 1e3;
    let counts =
        [(scene.buildings.len(), "building"), (made.rooms, "room"), (scene.triangles, "triangle")];
    let counts = counts.map(|(count, noun)| counted(count, noun)).join(", ");
    let left_out =
        if skipped.is_empty() { String::new() } else { format!("; {} skipped", skipped.len()) };
    let report = json!({"skipped": skipped, "warnings": warnings, "anchor": anchor, "ms": ms});
    options.report(&scene.report(report), &format!("{counts} in {ms:.1} ms{left_out}"))
}
