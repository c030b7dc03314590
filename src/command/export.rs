use std::{path::PathBuf, time::Instant};

use burgage::{
    Bounds, Building, Fingerprint, MappedBuilding, Node, Piece, Realised,
    glam::{DVec2, DVec3, Vec3Swizzles},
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

/// The greatest `--radius`, in metres.
const MAX_RADIUS: f64 = 5000.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  burgage export --at 0,0 --radius 100 -o town.glb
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
    fingerprint: Fingerprint,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let at = args.at.map(|at| at.ground("--at")).transpose()?;
    if !(args.radius > 0.0 && args.radius <= MAX_RADIUS) {
        return Err(Failure::new(format!(
            "--radius is {}; give more than 0 and at most {MAX_RADIUS}",
            args.radius
        )));
    }
    let mut glb = create_glb(args.output.as_deref(), None, options)?;
    let place = Place::open(options)?;
    let at = at.unwrap_or_else(|| place.start(None).0.xz());
    let origin = DVec3::new(at.x, 0.0, at.y).round() + 0.0;
    glb.iter_mut().for_each(|glb| glb.set_origin(origin));
    let mut export = Export {
        land: place.land.clone(),
        origin,
        glb,
        describes: options.json,
        buildings: Vec::new(),
        others: 0,
        triangles: 0,
        fingerprint: Fingerprint::default(),
    };

    let (start, progress) = (Instant::now(), progress_bar(None));
    let wanted = |bounds: Bounds| distance_on_ground(bounds, at) <= args.radius;
    place.snapshot().realise(wanted, options.threads(), |part| {
        progress.set_position(export.buildings.len() as u64);
        export.add(&part)
    })?;
    progress.finish_and_clear();
    let ms = start.elapsed().as_secs_f64() * 1e3;

    let Export { glb, buildings, triangles, fingerprint, .. } = export;
    glb.map(GlbWriter::finish).transpose()?;
    let report = json!({"triangles": triangles, "origin": origin.to_array(), "fingerprint": fingerprint.to_string(), "ms": ms});
    let text = format!(
        "{} and {} in {ms:.0} ms",
        counted(buildings.len(), "building"),
        counted(triangles, "triangle")
    );
    options.report(&with_buildings(&buildings, &report), &text)
}

impl Export {
    fn add(&mut self, part: &Realised) -> Result<(), Failure> {
        let pieces = part.pieces();
        if pieces.is_empty() {
            return Ok(());
        }
        self.triangles += triangles_in(pieces);
        self.fingerprint = pieces.iter().map(Piece::fingerprint).chain([self.fingerprint]).sum();
        let building =
            part.node().and_then(|node| Some((node.address(), node.data::<Building>()?)));
        let Some((address, building)) = building else {
            self.others += 1;
            let pivot = pieces[0].origin().round();
            let node = node_of(part.node(), self.others - 1, pivot, pieces);
            return Ok(self.glb.as_mut().map_or(Ok(()), |glb| glb.add(node))?);
        };
        self.add_building(&address.to_string(), building, pieces)
    }

    fn add_building(
        &mut self,
        address: &str,
        building: &Building,
        pieces: &[Piece],
    ) -> Result<(), Failure> {
        let name = format!("building-{}", self.buildings.len());
        let mapped =
            if let Land::Town(town) = &self.land { town.source_of(building) } else { None };
        let id = mapped.map_or(address, MappedBuilding::id);
        let plan = (self.describes || self.glb.is_some()).then(|| building.plan()).transpose()?;
        let json = plan
            .as_ref()
            .filter(|_| self.describes)
            .map(|plan| building_json(&name, id, plan, self.origin));
        let addressed = json.map(|json| format!(r#"{{"address":"{address}",{}"#, &json[1..]));
        self.buildings.push(addressed.unwrap_or_default());
        if let Some((glb, plan)) = self.glb.as_mut().zip(plan) {
            glb.add(building_node(&name, id, &plan, pieces).with_extra("address", address))?;
        }
        Ok(())
    }
}

fn distance_on_ground(bounds: Bounds, point: DVec2) -> f64 {
    bounds.distance(DVec3::new(point.x, bounds.min.y, point.y))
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
