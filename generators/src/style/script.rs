//! The scripts that a style names, as data.

use burgage_core::{Fingerprint, Node, Rng};
use rhai::{AST, Engine};
use serde::Deserialize;

use crate::{
    kinds::{BuildingKind, node_kind},
    suggestion::suggestion,
};

/// One `[[scripts]]` table of a style.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScriptUse {
    pub file: String,
    /// The kind of node that it makes, or `pedestrian`.
    pub kind: String,
    /// The share of those nodes that it is asked about.
    #[serde(default = "all")]
    pub share: f64,
}

impl ScriptUse {
    pub fn steers(&self) -> bool {
        self.kind == "pedestrian"
    }

    /// Says what is wrong if its kind is neither built in nor written in quotes in one of `texts`.
    pub fn check_kind<'a>(&self, mut texts: impl Iterator<Item = &'a str>) -> Result<(), String> {
        let (kind, quoted) = (&self.kind, format!("\"{}\"", self.kind));
        if self.steers()
            || node_kind::ALL.contains(&kind.as_str())
            || texts.any(|text| text.contains(&quoted) && text.contains("child"))
        {
            return Ok(());
        }
        let hint = match BuildingKind::named(kind) {
            Some(_) => {
                format!("use `building`, with `fn suits(node) {{ node.purpose == {quoted} }}`")
            }
            None => suggestion(kind, node_kind::ALL.iter().copied().chain(["pedestrian"])),
        };
        Err(format!("`{kind}` is no kind of node, and no script makes such a child; {hint}"))
    }
}

fn all() -> f64 {
    1.0
}

#[derive(Debug)]
pub(crate) struct Script {
    pub used: ScriptUse,
    pub file: String,
    pub text: Fingerprint,
    pub ast: AST,
    pub engine: &'static Engine,
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        (&self.used, self.text) == (&other.used, other.text)
    }
}

impl Script {
    /// A hash of its text and of which nodes it is used for.
    pub fn fingerprint(&self) -> Fingerprint {
        let ScriptUse { file, kind, share } = &self.used;
        let used = [file.as_bytes(), kind.as_bytes(), &share.to_le_bytes()];
        used.map(Fingerprint::of_bytes).into_iter().fold(self.text, Fingerprint::then)
    }

    /// Whether the node is of its kind, and among its share.
    pub fn is_drawn_for(&self, node: &Node) -> bool {
        node.kind() == self.used.kind && self.is_among_share(node.seed())
    }

    pub fn is_among_share(&self, seed: u64) -> bool {
        let salt = Fingerprint::of_bytes(self.used.file.as_bytes()).to_bits();
        Rng::new(seed).fork(salt).chance(self.used.share)
    }
}
