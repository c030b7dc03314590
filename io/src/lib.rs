//! Every file that burgage reads or writes. Use it as `burgage::io`.
//!
//! | For | Start at |
//! |---|---|
//! | Edit batches | [`read_batch`] |
//! | Footprints from GeoJSON | [`FootprintReader`] |
//! | Binary glTF | [`GlbWriter`] |
//! | A building's plan | [`floor_plan_svg`], [`building_json`] |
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
mod glb;
mod input;
mod rings;
mod save;
mod style;
mod whole_file;

pub use batch::*;
pub use building::*;
pub use codec::*;
pub use drawing::*;
pub use footprints::*;
pub use glb::*;
pub use input::*;
pub use save::*;
pub use style::*;
pub use whole_file::{WholeFile, WriteError};
