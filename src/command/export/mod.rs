//! `burgage export`: a part of the world at full detail.

mod area;
mod size;

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    time::Instant,
};

use burgage::{
    Building, Fingerprint, MappedBuilding, Node, Piece, Plan, Realised, Snapshot,
    glam::{DVec3, Vec3Swizzles},
    io::{GlbNode, GlbWriter, building_json, building_node},
};
use serde_json::json;

use crate::{
    Failure, Options, Place,
    building::{progress_bar, with_buildings},
    files::{counted, create_glb},
    options::Coordinates,
    place::Land,
};
use area::Area;

/// The greatest `--radius`, in metres.
const MAX_RADIUS: f64 = 5000.0;
/// Up to this radius the densest city fits in one file.
const SAFE_RADIUS: f64 = 320.0;
/// A file that is estimated at more bytes than this may pass glTF's 4 GB.
const MOST_ESTIMATED: f64 = 3.5e9;
const TILE_SIDES: (f64, f64) = (50.0, 500.0);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  burgage export --at 0,0 --radius 100 -o town.glb
  burgage export --at 0,0 --radius 2000 --tile 500 -o tiles/city.glb
  burgage export --footprints town.geojson --save mine.save --radius 200 -o mine.glb")]
pub struct Args {
    /// The middle of the part [default: where `walk` starts]
    #[arg(long, value_name = "X,Z", allow_hyphen_values = true)]
    at: Option<Coordinates<2>>,
    /// Whatever comes within this many metres of it is written whole
    #[arg(long, value_name = "M", allow_hyphen_values = true)]
    radius: f64,
    /// The binary glTF file to write
    #[arg(short, long, value_name = "F.glb")]
    output: Option<PathBuf>,
    /// Write F_COLUMN_ROW.glb for each square of this side, from 50 to 500 metres
    #[arg(long, value_name = "M", requires = "output", allow_hyphen_values = true)]
    tile: Option<f64>,
}

/// What has been made so far.
struct Export {
    land: Land,
    origin: DVec3,
    glb: Option<GlbWriter>,
    /// Whether buildings are to be described in full.
    describes: bool,
    buildings: Vec<String>,
    others: usize,
    triangles: usize,
    /// One for each part. A part that lies across tiles goes in the first.
    fingerprints: HashSet<Fingerprint>,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let at = args.at.map(|at| at.ground("--at")).transpose()?;
    args.check()?;
    // A path that cannot be written is refused before any work.
    drop(create_glb(args.output.as_deref(), None, options)?);
    let place = Place::open(options)?;
    let centre = at.unwrap_or_else(|| place.start(None).0.xz());
    let (world, whole) = (place.snapshot(), Area { centre, radius: args.radius, tile: None });
    let mut export = Export {
        land: place.land.clone(),
        origin: DVec3::new(centre.x, 0.0, centre.y).round() + 0.0,
        glb: None,
        describes: options.json,
        buildings: Vec::new(),
        others: 0,
        triangles: 0,
        fingerprints: HashSet::new(),
    };

    let (start, progress, mut files) = (Instant::now(), progress_bar(None), Vec::new());
    if args.output.is_some() && args.tile.is_none() {
        check_size(&world, whole, options)?;
    }
    let mut ms = 0.0;
    for area in args.tile.map_or(vec![whole], |side| whole.tiles(side).collect()) {
        let path = args.output.as_deref().map(|output| path_of(area, output));
        export.glb = create_glb(path.as_deref(), None, options)?;
        export.glb.iter_mut().for_each(|glb| glb.set_origin(export.origin));
        world.realise(
            |bounds| area.touches(bounds),
            options.threads(),
            |part| {
                progress.set_position(export.buildings.len() as u64);
                export.add(&part)
            },
        )?;
        ms = start.elapsed().as_secs_f64() * 1e3;
        export.glb.take().map(GlbWriter::finish).transpose()?;
        files.extend(path.map(|path| path.display().to_string()));
    }
    progress.finish_and_clear();

    let Export { origin, buildings, triangles, fingerprints, .. } = export;
    let fingerprint = fingerprints.into_iter().sum::<Fingerprint>().to_string();
    let report = json!({"triangles": triangles, "origin": origin.to_array(), "fingerprint": fingerprint, "ms": ms, "files": files});
    let tiles =
        args.tile.map(|_| format!(", in {}", counted(files.len(), "file"))).unwrap_or_default();
    let text = format!(
        "{} and {} in {ms:.0} ms{tiles}",
        counted(buildings.len(), "building"),
        counted(triangles, "triangle")
    );
    options.report(&with_buildings(&buildings, &report), &text)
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

fn check_size(world: &Snapshot, area: Area, options: &Options) -> Result<(), Failure> {
    let bytes = if area.radius > SAFE_RADIUS {
        size::estimate_bytes(world, area, options.threads())?
    } else {
        0.0
    };
    if bytes <= MOST_ESTIMATED {
        return Ok(());
    }
    Err(Failure::new(format!(
        "the file would take about {:.0} GB, and glTF holds at most 4; add --tile 500, or give a smaller --radius",
        bytes / 1e9
    )))
}

fn path_of(area: Area, output: &Path) -> PathBuf {
    let Some((index, _)) = area.tile else { return output.into() };
    let mut name = output.file_stem().unwrap_or_default().to_owned();
    name.push(format!("_{}_{}.glb", index.x, index.y));
    output.with_file_name(name)
}

impl Export {
    fn add(&mut self, part: &Realised) -> Result<(), Failure> {
        let pieces = part.pieces();
        if pieces.is_empty()
            || !self.fingerprints.insert(pieces.iter().map(Piece::fingerprint).sum())
        {
            return Ok(());
        }
        self.triangles += triangles_in(pieces);
        let building =
            part.node().and_then(|node| Some((node.address(), node.data::<Building>()?)));
        let Some((address, building)) = building else {
            self.others += 1;
            let pivot = pieces[0].origin().round();
            let node = node_of(part.node(), self.others - 1, pivot, pieces);
            return Ok(self.glb.as_mut().map_or(Ok(()), |glb| glb.add(node))?);
        };
        self.add_building(&address.to_string(), &building.plan_among(part.nodes())?, pieces)
    }

    fn add_building(
        &mut self,
        address: &str,
        plan: &Plan,
        pieces: &[Piece],
    ) -> Result<(), Failure> {
        let name = format!("building-{}", self.buildings.len());
        let mapped =
            if let Land::Town(town) = &self.land { town.source_of(plan.building()) } else { None };
        let id = mapped.map_or(address, MappedBuilding::id);
        let json = self.describes.then(|| building_json(&name, id, plan, self.origin));
        let addressed = json.map(|json| format!(r#"{{"address":"{address}",{}"#, &json[1..]));
        self.buildings.push(addressed.unwrap_or_default());
        if let Some(glb) = &mut self.glb {
            glb.add(building_node(&name, id, plan, pieces).with_extra("address", address))?;
        }
        Ok(())
    }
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
    let mut written = GlbNode::new(format!("{name}-{number}"), pivot).with_extra("kind", kind);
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
