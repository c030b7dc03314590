//! Puts the squares' records together as a tileset.

use burgage_core::Bounds;
use glam::DVec3;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    BakeError,
    content::Baker,
    square::{GREATEST, LEAST, Square},
};

/// Squares of these sides have files of their own, so that none grows with the area.
const FILED: [i64; 2] = [2048, 32_768];

/// A tile as its square's record has it.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Tile {
    /// Its file and that file's size.
    pub content: Option<(String, u64)>,
    /// The least and greatest corners of its content, with Z up.
    pub bounds: Option<[DVec3; 2]>,
    /// By how many metres it differs from its children.
    pub error: f64,
    pub children: Vec<Tile>,
}

/// A tile with all that is below it.
struct Branch {
    json: Value,
    bounds: Bounds,
    error: f64,
}

impl Tile {
    pub fn files(&self) -> Vec<&(String, u64)> {
        self.content.iter().chain(self.children.iter().flat_map(Self::files)).collect()
    }

    /// `up` leads from the file that it will be in to the folder.
    fn branch(self, mut below: Vec<Branch>, up: &str) -> Option<Branch> {
        below.extend(self.children.into_iter().filter_map(|child| child.branch(Vec::new(), up)));
        let own = self.bounds.map(|[min, max]| Bounds::new(min, max));
        let bounds =
            below.iter().map(|it| it.bounds).chain(own).reduce(|all, one| all.union(one))?;
        // A tile with nothing to show is wrong by all that is below it.
        let own_error = if own.is_some() { self.error } else { bounds.size().length() };
        let error = below.iter().map(|it| it.error + own_error).fold(0.0, f64::max);
        let error = (error * 1e3).ceil() / 1e3;
        let mut json =
            json!({"boundingVolume": volume(bounds), "geometricError": error, "refine": "REPLACE"});
        if let Some((uri, _)) = self.content {
            json["content"] =
                json!({"uri": format!("{up}{uri}"), "boundingVolume": own.map(volume)});
        }
        if !below.is_empty() {
            json["children"] = below.into_iter().map(|it| it.json).collect();
        }
        Some(Branch { json, bounds, error })
    }
}

fn volume(bounds: Bounds) -> Value {
    // Sixty-fourths print short, and are exact.
    let (min, max) = ((bounds.min * 64.0).floor() / 64.0, (bounds.max * 64.0).ceil() / 64.0);
    let (DVec3 { x, y, z }, half) = (min.midpoint(max), (max - min) / 2.0);
    json!({"box": [x, y, z, half.x, 0, 0, 0, half.y, 0, 0, 0, half.z]})
}

fn document(root: &Branch) -> Value {
    let asset =
        json!({"version": "1.1", "generator": concat!("burgage ", env!("CARGO_PKG_VERSION"))});
    json!({"asset": asset, "geometricError": root.error + root.bounds.size().length(), "root": root.json})
}

impl Baker {
    /// Writes the tileset and its page. Every square must have its record.
    pub fn write_tileset(&self) -> Result<(), BakeError> {
        let tops = self.area.tops().into_iter().map(|top| self.branch(top, ""));
        let tops = tops.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
        let mut root = Tile::default().branch(tops, "").ok_or(BakeError::Empty)?;
        let origin = match &self.globe {
            Some(globe) => {
                root.json["transform"] = json!(globe.to_globe().to_cols_array());
                glam::DVec2::ZERO
            }
            None => self.area.centre.round(),
        };
        let at = [self.area.centre.x, self.survey.height()?, self.area.centre.y];
        let mut tileset = document(&root);
        tileset["extras"] =
            json!({"origin": [origin.x, 0.0, origin.y], "at": at, "radius": self.area.radius});
        self.credit.iter().for_each(|credit| tileset["extras"]["credit"] = credit[..].into());
        self.folder.write("index.html", include_bytes!("index.html"))?;
        Ok(self.folder.write("tileset.json", tileset.to_string().as_bytes())?)
    }

    fn branch(&self, square: Square, up: &str) -> Result<Option<Branch>, BakeError> {
        let is_filed = FILED.contains(&square.side);
        let (inner, mut below) = (if is_filed { "../../" } else { up }, Vec::new());
        for quarter in self.area.quarters(square).filter(|it| it.side >= LEAST) {
            below.extend(self.branch(quarter, inner)?);
        }
        let lost =
            || BakeError::Folder(format!("the tiles of {} went while it was baked", square.path()));
        let tile = if square.side > GREATEST {
            Tile::default()
        } else {
            self.folder.record(square).ok_or_else(lost)?
        };
        let Some(mut branch) = tile.branch(below, inner) else { return Ok(None) };
        if is_filed {
            let uri = format!("{}.json", square.path());
            self.folder.write(&uri, document(&branch).to_string().as_bytes())?;
            branch.json = json!({"boundingVolume": volume(branch.bounds), "geometricError": branch.error, "refine": "REPLACE", "content": {"uri": format!("{up}{uri}")}});
        }
        Ok(Some(branch))
    }
}
