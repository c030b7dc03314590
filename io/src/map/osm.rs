//! The elements of an OpenStreetMap file, from PBF or XML, one at a time.

use std::io::BufRead;

use osmpbf::{BlobDecode, BlobReader, RelMemberType};
use quick_xml::{
    Reader, XmlVersion,
    encoding::DecodingReader,
    events::{BytesStart, Event},
};
use serde::{Deserialize, Serialize};

use crate::input::excerpt;

/// A position's units to a degree.
pub(super) const UNITS: f64 = 1e7;

const HISTORY: &str = "it is a history file; take one moment from it with `osmium time-filter`";
const FOREIGN: &str = "it is not OpenStreetMap PBF or XML, nor an index from `burgage import`";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Sort {
    #[default]
    Node,
    Way,
    Relation,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Element {
    pub sort: Sort,
    pub id: i64,
    /// A node's longitude and latitude.
    pub position: [i32; 2],
    /// A way's nodes, or a relation's ways.
    pub members: Vec<i64>,
    pub tags: Vec<(String, String)>,
}

impl Element {
    fn node(id: i64, position: [i32; 2]) -> Self {
        Self { id, position, ..Self::default() }
    }

    pub fn name(&self) -> String {
        format!("{}/{}", ["node", "way", "relation"][self.sort as usize], self.id)
    }
}

/// Why reading stopped: a fault in the file, or the sink's own error.
pub(super) enum Stop<E> {
    Fault(String),
    Sink(E),
}

impl<E, T: Into<String>> From<T> for Stop<E> {
    fn from(fault: T) -> Self {
        Self::Fault(fault.into())
    }
}

type Sink<'a, E> = &'a mut dyn FnMut(Element) -> Result<(), E>;

pub(super) fn read<E>(mut from: impl BufRead + Send, sink: Sink<E>) -> Result<(), Stop<E>> {
    let start = from.fill_buf().map_err(|error| format!("it is damaged or cut short: {error}"))?;
    match start {
        [] => Err("it is empty".into()),
        [0, 0, _, _, 0x0a, 9, b'O', ..] => pbf(from, sink),
        [b'{', ..] => {
            Err("it is JSON; give GeoJSON to --footprints, or ask Overpass for XML".into())
        }
        _ => xml(from, sink),
    }
}

fn pbf<E>(from: impl BufRead + Send, sink: Sink<E>) -> Result<(), Stop<E>> {
    fn owned<'a>(tags: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<(String, String)> {
        tags.map(|(key, value)| (key.into(), value.into())).collect()
    }
    let damaged = |error| format!("it is OpenStreetMap PBF, but is damaged or cut short: {error}");
    for blob in BlobReader::new(from) {
        let blob = blob.map_err(damaged)?;
        let block = match blob.decode().map_err(damaged)? {
            BlobDecode::OsmData(block) => block,
            BlobDecode::OsmHeader(it)
                if it.required_features().iter().any(|it| it == "HistoricalInformation") =>
            {
                return Err(HISTORY.into());
            }
            _ => continue,
        };
        for element in block.elements() {
            let element = match element {
                osmpbf::Element::Node(it) => Element {
                    tags: owned(it.tags()),
                    ..Element::node(it.id(), [it.decimicro_lon(), it.decimicro_lat()])
                },
                osmpbf::Element::DenseNode(it) => Element {
                    tags: owned(it.tags()),
                    ..Element::node(it.id(), [it.decimicro_lon(), it.decimicro_lat()])
                },
                osmpbf::Element::Way(it) => {
                    for (id, at) in it.refs().zip(it.node_locations()) {
                        sink(Element::node(id, [at.decimicro_lon(), at.decimicro_lat()]))
                            .map_err(Stop::Sink)?;
                    }
                    let (members, tags) = (it.refs().collect(), owned(it.tags()));
                    Element { sort: Sort::Way, id: it.id(), members, tags, position: [0; 2] }
                }
                osmpbf::Element::Relation(it) => {
                    let ways =
                        it.members().filter(|member| member.member_type == RelMemberType::Way);
                    let (members, tags) =
                        (ways.map(|way| way.member_id).collect(), owned(it.tags()));
                    Element { sort: Sort::Relation, id: it.id(), members, tags, position: [0; 2] }
                }
            };
            sink(element).map_err(Stop::Sink)?;
        }
    }
    Ok(())
}

/// The attributes of a tag of XML.
struct Attributes(Vec<(String, String)>);

impl Attributes {
    fn of(tag: &BytesStart) -> Result<Self, quick_xml::Error> {
        let pairs = tag
            .attributes()
            .with_checks(false)
            .map(|it| {
                let it = it?;
                Ok((it.key.0.into(), it.normalized_value(XmlVersion::Implicit1_0)?.into()))
            })
            .collect::<Result<_, _>>();
        pairs.map(Self)
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == key).map(|pair| &pair.1[..])
    }

    fn id(&self, key: &str) -> Option<i64> {
        self.get(key)?.trim().parse().ok()
    }

    fn position(&self) -> Option<[i32; 2]> {
        let units = |key, most: f64| {
            let degrees =
                self.get(key)?.trim().parse::<f64>().ok().filter(|it| it.abs() <= most)?;
            Some((degrees * UNITS).round() as i32)
        };
        Some([units("lon", 180.0)?, units("lat", 90.0)?])
    }
}

fn xml<E>(from: impl BufRead, sink: Sink<E>) -> Result<(), Stop<E>> {
    let (mut reader, mut buffer) = (Reader::from_reader(DecodingReader::new(from)), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut open, mut last, mut has_begun, mut is_remark) = (None::<Element>, None, false, false);
    loop {
        buffer.clear();
        let at = reader.buffer_position();
        let damaged = |error: quick_xml::Error| match has_begun {
            true => format!(
                "it is OpenStreetMap XML, but is damaged or cut short after byte {at}: {error}"
            ),
            false => FOREIGN.into(),
        };
        let tag = match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::End(tag) if tag.name().0 == "osm" => return Ok(()),
            Event::End(tag) if matches!(tag.name().0, "node" | "way" | "relation") => {
                open.take().map_or(Ok(()), &mut *sink).map_err(Stop::Sink)?;
                continue;
            }
            Event::Text(text) if is_remark && text.contains("error") => {
                return Err(format!("Overpass stopped early: {}", excerpt(text.trim())).into());
            }
            Event::Eof if has_begun => {
                return Err("it is OpenStreetMap XML, but is cut short".into());
            }
            Event::Eof => return Err(FOREIGN.into()),
            _ => continue,
        };
        let (name, attributes) = (tag.name().0, Attributes::of(&tag).map_err(damaged)?);
        is_remark = name == "remark";
        match (name, &mut open) {
            ("osm", _) => has_begun = true,
            ("osmChange", _) => {
                return Err(
                    "it is a change file; apply it to a map with `osmium apply-changes`".into()
                );
            }
            _ if !has_begun => return Err(FOREIGN.into()),
            ("node" | "way" | "relation", _) => {
                let sort = [Sort::Node, Sort::Way, Sort::Relation]
                    [usize::from(name == "way") + 2 * usize::from(name == "relation")];
                let (id, version) = (attributes.id("id"), attributes.id("version"));
                let is_revision = |(other, earlier): (_, Option<i64>)| {
                    other == (sort, id) && earlier.zip(version).is_some_and(|(a, b)| a != b)
                };
                if last.replace(((sort, id), version)).is_some_and(is_revision) {
                    return Err(HISTORY.into());
                }
                let is_gone = attributes.get("action") == Some("delete")
                    || attributes.get("visible") == Some("false");
                // A node with no position is as one that the extract has cut off.
                let position =
                    if sort == Sort::Node { attributes.position() } else { Some([0; 2]) };
                open = id
                    .zip(position)
                    .filter(|_| !is_gone)
                    .map(|(id, at)| Element { sort, ..Element::node(id, at) });
            }
            ("tag", Some(element)) => {
                element.tags.extend(
                    attributes.get("k").zip(attributes.get("v")).map(|(k, v)| (k.into(), v.into())),
                );
            }
            ("nd", Some(way)) if way.sort == Sort::Way => {
                way.members.extend(attributes.id("ref"));
                // Overpass's `out geom` gives positions here.
                if let Some((id, position)) = attributes.id("ref").zip(attributes.position()) {
                    sink(Element::node(id, position)).map_err(Stop::Sink)?;
                }
            }
            ("member", Some(relation)) if attributes.get("type") == Some("way") => {
                relation.members.extend(attributes.id("ref"));
            }
            _ => {}
        }
    }
}
