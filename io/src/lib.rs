//! Every file that burgage reads or writes. Use it as `burgage::io`.
//!
//! | For | Start at |
//! |---|---|
//! | Edit batches | [`read_batch`] |
//! | Footprints from GeoJSON | [`FootprintReader`] |
//! | Real places, from OpenStreetMap and elevation | [`MapImporter`], [`MapIndex`] |
//! | glTF, USD, MJCF and occupancy maps | [`Export`], [`SceneWriter`] |
//! | 3D Tiles | [`Bake`] |
//! | Rays against what is drawn, depth and labels | [`Scanner`], [`Sight`], [`Labels`] |
//! | A building's plan | [`floor_plan_svg`], [`building_json`] |
//! | Models of one's own | [`read_model`] |
//! | Saves | [`SaveFile`], [`BackgroundSave`] |
//! | Styles, with their scripts and models | [`StyleFiles`], [`StyleWatcher`] |
//! | An edit log as bytes | [`encode_log`] |
//!
//! Readers take any common text encoding and name the place of each fault. Output files appear whole
//! or not at all.

mod batch;
mod building;
mod codec;
mod drawing;
mod footprints;
mod geo;
mod glb;
mod input;
mod map;
mod mjcf;
mod model;
mod occupancy;
mod raster;
mod save;
mod scene;
mod sensors;
mod style;
mod temporary;
mod tiles;
mod usd;
mod whole_file;

pub use batch::{BatchFileError, parse_batch, parse_batch_in, read_batch};
pub use building::{MadeBuilding, Merge, Section, building_json, building_node};
#[doc(inline)]
pub use burgage_generators::kept::StoredPlan;
pub use codec::{LogReadError, decode_log, encode_log, encode_transaction, replay_transaction};
pub use drawing::{basement_plan_svg, floor_plan_svg};
pub use footprints::{FootprintFile, FootprintFileError, FootprintReader, LengthUnit, Remark};
pub use input::{MAX_TEXT_BYTES, TextError, decode_text, read_text};
pub use map::{ImportProgress, ImportReport, MapFileError, MapImporter, MapIndex};
pub use model::{ModelFileError, read_model};
#[cfg(fuzzing)]
pub use raster::Elevation;
pub use save::{BackgroundSave, Save, SaveError, SaveFault, SaveFile, SaveKey, SaveStatus};
pub use scene::{
    Export, ExportError, Extras, Format, GlbNode, GlbWriter, Lod, SceneNode, SceneWriter,
    structure_node,
};
pub use sensors::{Labels, Scanner, Sight};
pub use style::{StyleFiles, StyleWatcher};
#[doc(hidden)]
pub use temporary::remove_temporary_files;
pub use tiles::{Bake, BakeError, Baked};
pub use whole_file::{WholeFile, WriteError};
