//! From buildings and worlds to a scene, its occupancy maps and its report, which name things alike.

use std::{
    fmt::{self, Display},
    io::Write,
    path::PathBuf,
};

use burgage_core::{
    Bounds, Edit, EditBuffer, Fingerprint, Hull, Material, Node, Piece, QueryError, Realised,
    Shape, ShapeError, Snapshot, Surface, graphics_mesh,
};
use burgage_generators::{Building, BuildingError, kept::StoredPlan};
use glam::DVec3;

use super::{Extras, SceneNode, SceneWriter, body::Rigger};
use crate::{
    MadeBuilding, Merge, Section, WholeFile, WriteError,
    building::{Arrangement, Layout, building_json_among},
    occupancy::{remove_maps, write_maps},
};

/// The ground under a lone building reaches this many metres past it.
const YARD: f64 = 8.0;

/// Why something could not be exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// A file could not be written.
    #[error(transparent)]
    Write(#[from] WriteError),
    /// A part of the world could not be made.
    #[error(transparent)]
    Query(#[from] QueryError),
    /// A building could not be planned.
    #[error(transparent)]
    Building(#[from] BuildingError),
    /// Its solid could not be made.
    #[error(transparent)]
    Shape(#[from] ShapeError),
    /// A building lacks the [`Section`] that was asked for, or its saved plan cannot be read.
    #[error("{0}: {1}")]
    Plan(String, String),
}

/// Numbers buildings, and puts them and other parts of a world in a scene, in maps and in a report.
pub struct Export<W: Write = WholeFile> {
    origin: DVec3,
    writer: Option<SceneWriter<W>>,
    arrangement: Arrangement,
    credit: Option<String>,
    maps: Option<(PathBuf, Rigger)>,
    map_names: Vec<String>,
    describes: bool,
    /// Each as JSON if they are described, and otherwise empty.
    buildings: Vec<String>,
    triangles: usize,
    fingerprints: Vec<Fingerprint>,
}

impl<W: Write> Export<W> {
    /// An export whose zero is a point of the world. It writes nothing until it is given somewhere to.
    pub fn new(origin: DVec3) -> Self {
        let (writer, arrangement, credit, maps, map_names, describes) = Default::default();
        let (buildings, triangles, fingerprints) = Default::default();
        Self {
            origin,
            writer,
            arrangement,
            credit,
            maps,
            map_names,
            describes,
            buildings,
            triangles,
            fingerprints,
        }
    }

    /// Sets which props are merged into their floors.
    #[must_use]
    pub fn with_merge(mut self, merge: Merge) -> Self {
        self.arrangement.merge = merge;
        self
    }

    /// Sets how much of each building is written.
    #[must_use]
    pub fn with_section(mut self, section: Section) -> Self {
        self.arrangement.section = section;
        self
    }

    /// Sets the notice that must go with every file.
    #[must_use]
    pub fn with_credit(self, credit: Option<&str>) -> Self {
        Self { credit: credit.map(String::from), ..self }
    }

    /// Has the report describe each building in full.
    #[must_use]
    pub fn with_descriptions(self, describes: bool) -> Self {
        Self { describes, ..self }
    }

    /// Writes a ROS occupancy map of each floor into a folder, which is made if need be.
    pub fn with_maps(self, folder: impl Into<PathBuf>) -> Result<Self, WriteError> {
        let folder = folder.into();
        std::fs::create_dir_all(&folder).map_err(|source| WriteError::new(&folder, source))?;
        Ok(Self { maps: Some((folder, Rigger::default())), ..self })
    }

    /// Writes what is added from now on to a scene, or to none. It gives back the one before,
    /// which has yet to be finished.
    pub fn replace_writer(&mut self, mut writer: Option<SceneWriter<W>>) -> Option<SceneWriter<W>> {
        if let Some(writer) = &mut writer {
            writer.set_origin(self.origin);
            self.credit.iter().for_each(|credit| writer.set_copyright(credit));
        }
        std::mem::replace(&mut self.writer, writer)
    }

    /// The notice that goes with it.
    pub fn credit(&self) -> Option<&str> {
        self.credit.as_deref()
    }

    /// How many buildings it has.
    pub fn building_count(&self) -> usize {
        self.buildings.len()
    }

    /// How many triangles it has, with each prop counted in full.
    pub fn triangle_count(&self) -> usize {
        self.triangles
    }

    /// Removes the occupancy maps that an earlier export left among its own.
    pub fn remove_stale_maps(&self) -> Result<(), WriteError> {
        let Some((folder, _)) = &self.maps else { return Ok(()) };
        remove_maps(folder, &self.map_names).map_err(|source| WriteError::new(folder, source))
    }

    /// Adds a building that stands apart from any world.
    pub fn add_building(&mut self, id: &str, made: &MadeBuilding) -> Result<(), ExportError> {
        let (name, plan) = (self.next_name(), made.plan());
        self.list(None, self.describes.then(|| made.json(&name, id, self.origin)));
        let head = Arrangement::head(&name, id, plan);
        self.add_floors(head, || Ok(Layout::of(plan)), made.pieces(), || made.hulls())
    }

    /// Gives a lone building level ground to stand on, if the scene has physics.
    pub fn add_yard(&mut self, building: &Building) -> Result<(), ExportError> {
        let is_wanted = matches!(self.arrangement.section, Section::Whole | Section::Floor(0));
        let Some(writer) = self.writer.as_mut().filter(|it| is_wanted && it.format().has_physics())
        else {
            return Ok(());
        };
        let (bounds, ground, mut buffer) =
            (building.bounds().grown(YARD), building.ground(), EditBuffer::new());
        let slab = Shape::cuboid(bounds.min.with_y(ground - 0.3), bounds.max.with_y(ground));
        buffer.push(&Edit::add(slab, Material::PAVING))?;
        let (outline, holes) = (building.footprint().outline(), building.footprint().holes());
        buffer.push(&Edit::cut(Shape::prism_with_holes(
            outline.to_vec(),
            holes.to_vec(),
            ground - 1.0,
            ground + 1.0,
        )))?;
        let surfaces = buffer.flush(1);
        let meshes =
            Vec::from_iter(surfaces.iter().map(|(chunk, it)| (chunk.origin(), graphics_mesh(it))));
        let mut node =
            SceneNode::new("ground", bounds.centre().with_y(ground)).with_extra("kind", "ground");
        meshes.iter().for_each(|(origin, mesh)| node.add_mesh(*origin, mesh));
        node.add_hulls(Surface::hulls(surfaces.iter().map(|(_, surface)| surface)));
        Ok(writer.add(node)?)
    }

    /// Adds what [`Snapshot::realise`] made of a world.
    pub fn add_part(&mut self, world: &Snapshot, part: &Realised) -> Result<(), ExportError> {
        let (pieces, name) = (part.pieces(), self.next_name());
        let Some(first) = pieces.first() else { return Ok(()) };
        let beside = if self.has_physics() { neighbours(world, part)? } else { Vec::new() };
        let neighbours = Vec::from_iter(beside.iter().map(|(part, hulls)| SceneNode {
            hulls: hulls.clone(),
            ..structure_node(None, 0, DVec3::ZERO, part.pieces())
        }));
        let address = part.node().map(|node| node.address().to_string()).unwrap_or_default();
        let unreadable = |why: &dyn Display| ExportError::Plan(address.clone(), why.to_string());
        if let Some(building) = part.node().and_then(Node::data::<Building>) {
            let (plan, id) =
                (building.plan_among(part.nodes())?, building.id().unwrap_or(&address));
            let json =
                self.describes.then(|| building_json_among(&name, id, &plan, pieces, self.origin));
            self.list(Some(&address), json);
            let head = Arrangement::head(&name, id, &plan).with_extra("address", &address[..]);
            return self.add_floors(
                SceneNode { neighbours, ..head },
                || Ok(Layout::of(&plan)),
                pieces,
                || world.hulls(part),
            );
        }
        if let Some((node, kept)) = part.node().zip(part.node().and_then(Node::data::<StoredPlan>))
            && let Some(json) =
                kept.json_in(&name, &address, self.origin).map_err(|it| unreadable(&it))?
        {
            self.list(Some(&address), Some(json));
            let layout = || {
                let json = kept.json().map_err(|it| unreadable(&it))?.unwrap_or_default();
                serde_json::from_str(&json).map_err(|it| unreadable(&it))
            };
            let pivot = node.bounds().centre().with_y(node.bounds().min.y).round();
            let head = SceneNode { name, ..structure_node(Some(node), 0, pivot, []) };
            return self.add_floors(SceneNode { neighbours, ..head }, layout, pieces, || {
                world.hulls(part)
            });
        }
        let number = self.fingerprints.len() - self.buildings.len();
        self.count(pieces);
        let Some(writer) = &mut self.writer else { return Ok(()) };
        let mut node = structure_node(part.node(), number, first.origin().round(), pieces);
        if writer.format().has_physics() {
            (node.hulls, node.neighbours) = (world.hulls(part)?, neighbours);
        }
        Ok(writer.add(node)?)
    }

    /// The report as one JSON object, which has the members of `more` too.
    pub fn report(&self, mut more: Extras) -> impl Display {
        let fingerprint = self.fingerprints.iter().copied().sum::<Fingerprint>().to_string();
        more.insert("triangles".into(), self.triangles.into());
        more.insert("origin".into(), self.origin.to_array().to_vec().into());
        more.insert("fingerprint".into(), fingerprint.into());
        more.extend(self.credit.clone().map(|credit| ("credit".into(), credit.into())));
        let more = serde_json::Value::from(more).to_string();
        let described = self.buildings.iter().filter(|json| !json.is_empty());
        fmt::from_fn(move |f| {
            write!(
                f,
                r#"{{"buildings":[{}],{}"#,
                super::text::joined(described.clone(), ","),
                &more[1..]
            )
        })
    }

    fn has_physics(&self) -> bool {
        self.maps.is_some() || self.writer.as_ref().is_some_and(|it| it.format().has_physics())
    }

    fn next_name(&self) -> String {
        format!("building-{}", self.buildings.len())
    }

    fn list(&mut self, address: Option<&str>, mut json: Option<String>) {
        if let Some((json, address)) = json.as_mut().zip(address) {
            json.insert_str(1, &format!(r#""address":"{address}","#));
        }
        self.buildings.push(json.filter(|_| self.describes).unwrap_or_default());
    }

    fn count(&mut self, pieces: &[Piece]) {
        self.triangles += pieces.iter().map(Piece::triangle_count).sum::<usize>();
        self.fingerprints.push(pieces.iter().map(Piece::fingerprint).sum());
    }

    fn add_floors<'a>(
        &mut self,
        head: SceneNode<'a>,
        layout: impl FnOnce() -> Result<Layout, ExportError>,
        pieces: &'a [Piece],
        hulls: impl FnOnce() -> Result<Vec<Hull>, QueryError>,
    ) -> Result<(), ExportError> {
        self.count(pieces);
        if self.writer.is_none() && self.maps.is_none() {
            return Ok(());
        }
        let needs_hulls = self.has_physics() || self.arrangement.section != Section::Whole;
        let (layout, hulls) = (layout()?, if needs_hulls { hulls()? } else { Vec::new() });
        self.arrangement.check(&layout).map_err(|why| ExportError::Plan(head.name.clone(), why))?;
        let node = self.arrangement.fill(head, &layout, pieces, &hulls);
        if let Some((folder, rigger)) = &mut self.maps {
            self.map_names.extend(write_maps(
                folder,
                &node,
                self.origin,
                self.credit.as_deref(),
                rigger,
            )?);
        }
        Ok(self.writer.as_mut().map_or(Ok(()), |writer| writer.add(node))?)
    }
}

/// What users added among a part's props, or if it is such an addition, all that is round its props.
fn neighbours(world: &Snapshot, part: &Realised) -> Result<Vec<(Realised, Vec<Hull>)>, QueryError> {
    let props = part.pieces().iter().flat_map(Piece::props);
    let reach = props.fold(Bounds::EMPTY, |all, prop| all.union(prop.bounds().grown(0.1)));
    let fingerprint =
        |it: &Realised| it.pieces().iter().map(Piece::fingerprint).sum::<Fingerprint>();
    let is_wanted =
        |it: Bounds| it.touches(reach) && (part.node().is_none() || it != world.root().bounds());
    let mut found = Vec::new();
    world.realise(is_wanted, 1, |other| {
        if part.node().is_some() || fingerprint(&other) != fingerprint(part) {
            let hulls = world.hulls(&other)?;
            found.push((other, hulls));
        }
        Ok::<_, QueryError>(())
    })?;
    Ok(found)
}

/// The node of a structure's pieces, named by its kind and a number. What users added has no node
/// in the tree.
#[doc(hidden)]
pub fn structure_node<'a>(
    node: Option<&Node>,
    number: usize,
    pivot: DVec3,
    pieces: impl IntoIterator<Item = &'a Piece>,
) -> SceneNode<'a> {
    let kind = node.map_or("added", Node::kind);
    // Only buildings that a report lists are named as buildings are.
    let name = format!("{}-{number}", if kind == "building" { "structure" } else { kind });
    let mut written = SceneNode::new(name, pivot).with_extra("kind", kind);
    written.extras.extend(node.map(|node| ("address".into(), node.address().to_string().into())));
    pieces.into_iter().for_each(|piece| written.add_piece(piece));
    written
}
