//! `--lod`: how much of each building is written.

use std::sync::Arc;

use burgage::{Generator, Replacing, node_kind};

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Lod {
    /// No buildings
    Ground,
    /// The outsides of buildings
    Shells,
    /// Their insides too, without furniture
    Rooms,
    /// All
    #[default]
    Full,
}

impl Lod {
    /// The nodes that it leaves out stay in the tree, empty, so that addresses are as ever.
    pub fn of(self, generator: Arc<dyn Generator>) -> Arc<dyn Generator> {
        let emptied: &[&str] = match self {
            Self::Ground => &[node_kind::BUILDING, node_kind::LANDMARK],
            Self::Shells => &[node_kind::FLOOR],
            Self::Rooms => &[node_kind::ROOM],
            Self::Full => &[],
        };
        emptied
            .iter()
            .fold(generator, |inner, kind| Arc::new(Replacing::new(inner, kind, |_, _, _| Ok(()))))
    }
}
