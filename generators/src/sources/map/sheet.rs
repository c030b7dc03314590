//! A square of a map's plan, as it is stored.

use std::sync::Arc;

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use super::feature::{Area, Mark};
use crate::{
    land::mapped::Heights,
    plan::{water::Waterline, way::Way},
    polygon::{Rect, Ring},
    sources::footprints::mapped::Record,
};

/// In metres. A tile of ground lies within one sheet.
pub const SHEET_SIDE: f64 = 512.0;
/// A sheet repeats what its neighbours have within this distance, so it needs nothing of them.
pub(super) const MARGIN: f64 = 64.0;
/// Pavements and paths are this far above carriageways.
pub(super) const KERB: f64 = 0.12;
/// The depth of the level ground round a building on a slope.
pub(super) const TERRACE: f64 = 1.3;

/// Its least corner, in sheets from the origin.
pub type SheetKey = [i32; 2];

pub fn key_at(point: DVec2) -> SheetKey {
    (point / SHEET_SIDE).floor().as_ivec2().into()
}

pub(super) fn area_of(key: SheetKey) -> Rect {
    let min = DVec2::from(key.map(f64::from)) * SHEET_SIDE;
    Rect::new(min, min + SHEET_SIDE)
}

pub(super) fn keys_in(area: Rect) -> impl Iterator<Item = SheetKey> {
    let [first, last] = [area.min, area.max].map(key_at);
    (first[1]..=last[1]).flat_map(move |z| (first[0]..=last[0]).map(move |x| [x, z]))
}

#[derive(Default, Serialize, Deserialize)]
pub struct Sheet {
    /// Each with the numbers of the nodes at its ends.
    pub(super) ways: Vec<([u64; 2], Way)>,
    pub(super) plots: Vec<Arc<Plot>>,
    pub(super) areas: Vec<Area>,
    pub(super) waters: Vec<(Area, Arc<Waterline>)>,
    pub(super) marks: Vec<Mark>,
}

impl Sheet {
    /// Adds what another region's draft has for the same square.
    pub fn join(&mut self, other: Self) {
        self.ways.extend(other.ways);
        self.plots.extend(other.plots);
        self.areas.extend(other.areas);
        self.waters.extend(other.waters);
        self.marks.extend(other.marks);
    }
}

/// A building, and how it meets the ground.
#[derive(Serialize, Deserialize)]
pub(super) struct Plot {
    pub building: Record,
    pub neighbours: Vec<Ring>,
    pub street_edges: Vec<usize>,
    pub blind_edges: Vec<usize>,
    pub level: f64,
    /// How far the ground round it falls below that, unless that ground is level already.
    pub footing: Option<f64>,
    /// The foot of the wall where its door should be, and the way out from there.
    pub door: Option<[DVec2; 2]>,
    /// Where a path from its terrace meets a way.
    pub path: Option<DVec3>,
}

/// A drafted map. Its answers are empty where it cannot be read.
pub trait Sheets: Send + Sync {
    fn about(&self) -> &About;
    /// Those that have anything, between two keys.
    fn keys(&self, first: SheetKey, last: SheetKey) -> Vec<SheetKey>;
    fn sheet(&self, key: SheetKey) -> Sheet;
    /// The natural ground between two corners.
    fn heights(&self, area: [DVec2; 2]) -> Heights;
    /// Where a name is, and whether that is in a building.
    fn find(&self, name: &str) -> Option<(DVec2, bool)>;
    fn fault(&self) -> Option<String>;
}

/// What holds for a whole map.
#[derive(Clone, Serialize, Deserialize)]
pub struct About {
    /// Of all that it was made from.
    pub fingerprint: u64,
    pub credit: Option<String>,
    /// The corners of what it shows.
    pub extent: [DVec2; 2],
    /// Where its buildings are thickest.
    pub centre: DVec2,
    /// The lowest and the highest ground.
    pub span: [f64; 2],
    /// The corners within which its sea is drawn, if a raster tells where that goes on.
    pub coast: Option<[DVec2; 2]>,
}
