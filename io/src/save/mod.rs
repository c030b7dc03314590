//! Saves: one SQLite file with a world's settings, its edit log, and what the edits were made in.

mod background;
mod database;
mod error;
mod file;
mod kept;
mod key;
mod lock;
mod reader;
mod rows;
mod world;
mod writing;

pub use background::{BackgroundSave, SaveStatus};
pub use error::{SaveError, SaveFault};
pub use file::SaveFile;
pub use key::SaveKey;
pub use world::Save;
