use std::sync::Arc;

use burgage_core::Generator;
use burgage_generators::{Replacing, node_kind};

/// How much of each building is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lod {
    /// No buildings.
    Ground,
    /// The outsides of buildings.
    Shells,
    /// Their insides too, without furniture.
    Rooms,
    /// All.
    #[default]
    Full,
}

impl Lod {
    /// Each, by its name.
    pub const NAMED: &[(&str, Self)] = &[
        ("ground", Self::Ground),
        ("shells", Self::Shells),
        ("rooms", Self::Rooms),
        ("full", Self::Full),
    ];

    /// A generator that makes no more. The nodes that it leaves out stay in the tree, empty, so
    /// that addresses are as ever.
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
