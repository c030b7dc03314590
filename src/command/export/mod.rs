//! `burgage export`: a part of the world, as glTF.

mod area;
mod size;

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    time::Instant,
};

use burgage::{
    Building, Fingerprint, Node, Piece, Realised,
    glam::{DVec3, IVec2, Vec3Swizzles},
    io::{GlbNode, GlbWriter, StoredPlan},
};
use serde_json::json;

use crate::{
    Failure, Options, Place,
    files::{counted, create_glb, remove_stale},
    lod::Lod,
    names::Location,
    scene::{Scene, progress_bar},
};
use area::Area;

/// The greatest `--radius`, in metres.
const MAX_RADIUS: f64 = 5000.0;
const TILE_SIDES: (f64, f64) = (50.0, 500.0);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  burgage export --at 0,0 --radius 100 -o town.glb
  burgage export --at 0,0 --radius 2000 --tile 500 -o tiles/city.glb
  burgage export --footprints town.geojson --save mine.save --radius 200 -o mine.glb")]
pub struct Args {
    /// The middle of the part [default: where `walk` starts]
    #[arg(long, value_name = "X,Z|NAME", allow_hyphen_values = true)]
    at: Option<Location<2>>,
    /// Whatever comes within this many metres of it is written whole
    #[arg(long, value_name = "M", allow_hyphen_values = true)]
    radius: f64,
    /// The binary glTF file to write
    #[arg(short, long, value_name = "F.glb")]
    output: Option<PathBuf>,
    /// Write F_COLUMN_ROW.glb for each square of this side, from 50 to 500 metres
    #[arg(long, value_name = "M", requires = "output", allow_hyphen_values = true)]
    tile: Option<f64>,
    /// How much of each building to write
    #[arg(long, value_enum, default_value_t)]
    lod: Lod,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    args.check()?;
    // A path that cannot be written is refused before any work.
    drop(create_glb(args.output.as_deref(), None, options)?);
    let place = Place::open(options)?;
    let at = place.ground(args.at.as_ref(), "--at")?;
    let centre = at.unwrap_or_else(|| place.start(None).0.xz());
    let (world, whole) =
        (place.snapshot_at(args.lod), Area { centre, radius: args.radius, tile: None });
    let origin = DVec3::new(centre.x, 0.0, centre.y).round() + 0.0;
    let mut scene = Scene { origin, describes: options.json, ..Scene::default() };
    scene.credit = place.credit().map(String::from);
    let mut seen = HashSet::new();

    let (start, progress, mut files) = (Instant::now(), progress_bar(None), Vec::new());
    if args.output.is_some() && args.tile.is_none() {
        size::check(&world, whole, options.threads())?;
    }
    let mut ms = 0.0;
    for area in args.tile.map_or(vec![whole], |side| whole.tiles(side).collect()) {
        let path = args.output.as_deref().map(|output| path_of(area, output));
        scene.glb = create_glb(path.as_deref(), None, options)?;
        if let Some(glb) = &mut scene.glb {
            glb.set_origin(origin);
            place.sign(glb);
        }
        let add = |part: Realised| {
            progress.set_position(scene.buildings.len() as u64);
            let fingerprint: Fingerprint = part.pieces().iter().map(Piece::fingerprint).sum();
            // A part that lies across tiles goes in the first.
            if part.pieces().is_empty() || !seen.insert(fingerprint) {
                return Ok(());
            }
            add_part(&part, &mut scene).map(|()| scene.fingerprints.push(fingerprint))
        };
        world.realise(|bounds| area.touches(bounds), options.threads(), add)?;
        ms = start.elapsed().as_secs_f64() * 1e3;
        scene.glb.take().map(GlbWriter::finish).transpose()?;
        files.extend(path.map(|path| path.display().to_string()));
    }
    progress.finish_and_clear();
    if let Some((output, side)) = args.output.as_deref().zip(args.tile) {
        remove_stale_tiles(output, whole, side)?;
    }

    let tiles =
        args.tile.map(|_| format!(", in {}", counted(files.len(), "file"))).unwrap_or_default();
    let buildings = counted(scene.buildings.len(), "building");
    let text =
        format!("{buildings} and {} in {ms:.0} ms{tiles}", counted(scene.triangles, "triangle"));
    options.report(&scene.report(json!({"ms": ms, "files": files})), &text)
}

impl Args {
    fn check(&self) -> Result<(), Failure> {
        let (radius, (least, most)) = (self.radius, TILE_SIDES);
        if !(radius > 0.0 && radius <= MAX_RADIUS) {
            return Err(Failure::new(format!(
                "--radius is {radius}; give more than 0 and at most {MAX_RADIUS}"
            )));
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

fn add_part(part: &Realised, scene: &mut Scene) -> Result<(), Failure> {
    let (node, pieces) = (part.node(), part.pieces());
    if let Some((node, kept)) = node.zip(node.and_then(Node::data::<StoredPlan>)) {
        let (name, address) =
            (format!("building-{}", scene.buildings.len()), node.address().to_string());
        if let Some(json) = kept.json_in(&name, &address, scene.origin).map_err(Failure::new)? {
            scene.list(Some(&address), Some(json));
            let pivot = node.bounds().centre().with_y(node.bounds().min.y).round();
            return Ok(scene.add(pieces, || named_node(name, Some(node), pivot, pieces))?);
        }
    }
    let Some((node, building)) = node.zip(node.and_then(Node::data::<Building>)) else {
        let number = scene.fingerprints.len() - scene.buildings.len();
        return Ok(scene.add(pieces, || node_of(node, number, pieces[0].origin().round(), pieces))?);
    };
    let (address, plan) = (node.address().to_string(), building.plan_among(part.nodes())?);
    let id = building.id().unwrap_or(&address);
    let json = scene.describer()(scene.buildings.len(), id, &plan);
    Ok(scene.add_building(id, Some(&address), &plan, pieces, json)?)
}

/// The glTF node of a structure's pieces. What users added has no node in the tree.
pub fn node_of<'a>(
    node: Option<&Node>,
    number: usize,
    pivot: DVec3,
    pieces: impl IntoIterator<Item = &'a Piece>,
) -> GlbNode<'a> {
    let kind = node.map_or("added", Node::kind);
    // Only buildings that the report lists are named as buildings are.
    let name = if kind == "building" { "structure" } else { kind };
    named_node(format!("{name}-{number}"), node, pivot, pieces)
}

fn named_node<'a>(
    name: String,
    node: Option<&Node>,
    pivot: DVec3,
    pieces: impl IntoIterator<Item = &'a Piece>,
) -> GlbNode<'a> {
    let mut written =
        GlbNode::new(name, pivot).with_extra("kind", node.map_or("added", Node::kind));
    if let Some(node) = node {
        written = written.with_extra("address", node.address().to_string());
    }
    pieces.into_iter().for_each(|piece| written.add_piece(piece));
    written
}

/// As drawn: each prop counts with all the triangles of its model.
pub fn triangles_in<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> usize {
    let of_props = |piece: &Piece| {
        piece.props().iter().map(|prop| prop.model().mesh().triangle_count()).sum::<usize>()
    };
    pieces.into_iter().map(|piece| piece.mesh().triangle_count() + of_props(piece)).sum()
}
