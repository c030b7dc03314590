//! `burgage export`: a part of the world, as a scene.

mod area;
mod size;

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    time::Instant,
};

use burgage::{
    Fingerprint, Piece, Realised,
    glam::{DVec3, IVec2, Vec3Swizzles},
    io::{Extras, Format, Merge, SceneWriter},
};

use crate::command::{
    Failure, Options, Place,
    files::{counted, remove_stale},
    names::Location,
    output::{OutputArgs, progress_bar},
};
use area::Area;

/// The greatest `--radius`, in metres.
const MAX_RADIUS: f64 = 5000.0;
const TILE_SIDES: (f64, f64) = (50.0, 500.0);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  burgage export --at 0,0 --radius 100 -o town.glb
  burgage export --at 0,0 --radius 20 -o street.usdz --maps maps
  burgage export --at 0,0 --radius 2000 --tile 500 -o tiles/city.glb
  burgage export --footprints town.geojson --save mine.save --radius 200 -o mine.glb")]
pub struct Args {
    /// The middle of the part [default: where `walk` starts]
    #[arg(long, value_name = "X,Z|NAME", allow_hyphen_values = true)]
    at: Option<Location<2>>,
    /// Whatever comes within this many metres of it is written whole
    #[arg(long, value_name = "M", allow_hyphen_values = true)]
    radius: f64,
    /// Write F_COLUMN_ROW.glb for each square of this side, from 50 to 500 metres
    #[arg(long, value_name = "M", requires = "output", allow_hyphen_values = true)]
    tile: Option<f64>,
    #[command(flatten)]
    out: OutputArgs,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    args.check()?;
    let output = args.out.output.as_ref();
    // A path that cannot be written is refused before any work.
    drop(args.out.create(output, options)?);
    let place = Place::open(options)?;
    let at = place.ground(args.at.as_ref(), "--at")?;
    let centre = at.unwrap_or_else(|| place.start(None).0.xz());
    let (world, whole) =
        (place.snapshot_at(args.out.lod), Area { centre, radius: args.radius, tile: None });
    let origin = DVec3::new(centre.x, 0.0, centre.y).round() + 0.0;
    let mut export = args.out.export(origin, Merge::Things, options)?.with_credit(place.credit());

    let (start, progress, mut files) = (Instant::now(), progress_bar(None), Vec::new());
    if args.out.format()? == Some(Format::Glb) && args.tile.is_none() {
        size::check(&world, whole, options.threads())?;
    }
    let (mut ms, mut seen) = (0.0, HashSet::new());
    for area in args.tile.map_or(vec![whole], |side| whole.tiles(side).collect()) {
        let path = output.map(|output| path_of(area, output));
        let mut scene = args.out.create(path.as_ref(), options)?;
        scene.iter_mut().for_each(|scene| place.sign(scene));
        export.replace_writer(scene);
        let add = |part: Realised| {
            progress.set_position(export.building_count() as u64);
            // A part that lies across tiles goes in the first.
            let fingerprint = || part.pieces().iter().map(Piece::fingerprint).sum::<Fingerprint>();
            let is_new = args.tile.is_none() || seen.insert(fingerprint());
            if is_new { export.add_part(&world, &part) } else { Ok(()) }
        };
        world.realise(|bounds| area.touches(bounds), options.threads(), add)?;
        ms = start.elapsed().as_secs_f64() * 1e3;
        export.replace_writer(None).map(SceneWriter::finish).transpose()?;
        files.extend(path.map(|path| path.display().to_string()));
    }
    progress.finish_and_clear();
    export.remove_stale_maps()?;
    if let Some((output, side)) = output.zip(args.tile) {
        remove_stale_tiles(output, whole, side)?;
    }

    let tiles =
        args.tile.map(|_| format!(", in {}", counted(files.len(), "file"))).unwrap_or_default();
    let buildings = counted(export.building_count(), "building");
    let triangles = counted(export.triangle_count(), "triangle");
    let more = Extras::from_iter([("ms".into(), ms.into()), ("files".into(), files.into())]);
    options
        .report(&export.report(more), &format!("{buildings} and {triangles} in {ms:.0} ms{tiles}"))
}

impl Args {
    fn check(&self) -> Result<(), Failure> {
        let (radius, (least, most)) = (self.radius, TILE_SIDES);
        if !(radius > 0.0 && radius <= MAX_RADIUS) {
            return Err(Failure::new(format!(
                "--radius is {radius}; give more than 0 and at most {MAX_RADIUS}"
            )));
        }
        if self.tile.is_some() && self.out.format()? != Some(Format::Glb) {
            return Err(Failure::usage("--tile goes only with .glb"));
        }
        match self.tile.filter(|side| !(least..=most).contains(side)) {
            Some(side) => Err(Failure::new(format!("--tile is {side}; give {least} to {most}"))),
            None => Ok(()),
        }
    }
}

fn path_of(area: Area, output: &Path) -> PathBuf {
    let Some((index, _)) = area.tile else { return output.into() };
    let mut name = output.file_stem().unwrap_or_default().to_owned();
    name.push(format!("_{}_{}.glb", index.x, index.y));
    output.with_file_name(name)
}

/// Those of a wider export would lie beside the new ones.
fn remove_stale_tiles(output: &Path, whole: Area, side: f64) -> Result<(), Failure> {
    let output = &Path::new(".").join(output);
    let tile_at = |index| path_of(Area { tile: Some((index, side)), ..whole }, output);
    let fresh = HashSet::<_>::from_iter(whole.tiles(side).map(|tile| path_of(tile, output)));
    remove_stale(output.parent().unwrap_or(output), r#""generator":"burgage "#, |name| {
        let mut numbers = name.strip_suffix(".glb")?.rsplit('_').map(|part| part.parse().ok());
        let (row, column, path) = (numbers.next()??, numbers.next()??, output.with_file_name(name));
        Some(path == tile_at(IVec2::new(column, row)) && !fresh.contains(&path))
    })
}
