//! Styles on disk: reading them with all that they name, keeping them in saves, and watching them.

mod files;
mod watcher;

pub use files::StyleFiles;
pub use watcher::StyleWatcher;
