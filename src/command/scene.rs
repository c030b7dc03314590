//! What `building` and `export` make: a glTF file, and a report that names its buildings.

use std::fmt::{self, Display};

use burgage::{
    Fingerprint, Piece, Plan,
    glam::DVec3,
    io::{GlbNode, GlbWriter, WriteError, building_json, building_node},
};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::export::triangles_in;

#[derive(Default)]
pub struct Scene {
    pub origin: DVec3,
    pub glb: Option<GlbWriter>,
    /// The notice that must go with it.
    pub credit: Option<String>,
    /// Whether buildings are to be described in full.
    pub describes: bool,
    /// Each as JSON if they are, and otherwise empty.
    pub buildings: Vec<String>,
    pub triangles: usize,
    pub fingerprints: Vec<Fingerprint>,
}

impl Scene {
    /// What gives the JSON of the building with a number, on any thread.
    pub fn describer(&self) -> impl Fn(usize, &str, &Plan) -> Option<String> + use<> {
        let Self { describes, origin, .. } = *self;
        move |number, id, plan| {
            describes.then(|| building_json(&format!("building-{number}"), id, plan, origin))
        }
    }

    pub fn add_building(
        &mut self,
        id: &str,
        address: Option<&str>,
        plan: &Plan,
        pieces: &[Piece],
        json: Option<String>,
    ) -> Result<(), WriteError> {
        let name = format!("building-{}", self.buildings.len());
        self.list(address, json);
        self.add(pieces, || {
            let node = building_node(&name, id, plan, pieces);
            address.into_iter().fold(node, |node, address| node.with_extra("address", address))
        })
    }

    /// Puts a building in the report.
    pub fn list(&mut self, address: Option<&str>, mut json: Option<String>) {
        if let Some((json, address)) = json.as_mut().zip(address) {
            json.insert_str(1, &format!(r#""address":"{address}","#));
        }
        self.buildings.push(json.unwrap_or_default());
    }

    pub fn add<'a>(
        &mut self,
        pieces: &[Piece],
        node: impl FnOnce() -> GlbNode<'a>,
    ) -> Result<(), WriteError> {
        self.triangles += triangles_in(pieces);
        let Some(glb) = &mut self.glb else { return Ok(()) };
        glb.add(node())
    }

    /// The JSON report, which has the members of `more` too.
    pub fn report(&self, mut more: Value) -> impl Display {
        more["triangles"] = self.triangles.into();
        self.credit.iter().for_each(|credit| more["credit"] = credit[..].into());
        more["origin"] = json!(self.origin.to_array());
        more["fingerprint"] =
            self.fingerprints.iter().copied().sum::<Fingerprint>().to_string().into();
        fmt::from_fn(move |f| {
            f.write_str(r#"{"buildings":["#)?;
            for (index, building) in self.buildings.iter().enumerate() {
                write!(f, "{}{building}", if index == 0 { "" } else { "," })?;
            }
            write!(f, "],{}", &more.to_string()[1..])
        })
    }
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
