//! Rhai scripts, which generate nodes and steer pedestrians.

mod engine;
mod hints;
mod hosting;
mod shapes;
mod site;
mod steering;
mod values;
mod workshop;

use burgage_core::{Fingerprint, Node, Rng};
use rhai::{AST, CallFnOptions, Dynamic, Engine, EvalAltResult, Position, Scope};
use serde::Deserialize;

use crate::{BuildingKind, StyleError, suggestion};
pub(crate) use hosting::{Host, draw_styled, generate_styled};
pub(crate) use site::Site;
pub use steering::{Passer, Steered};
use workshop::Workshop;

const MAX_SCRIPT_BYTES: usize = 256 << 10;

/// The kinds of node that the built-in generators make.
const KINDS: [&str; 16] = [
    "building",
    "floor",
    "room",
    "block",
    "landmark",
    "pavement",
    "trees",
    "street-furniture",
    "district",
    "city",
    "road",
    "grove",
    "undergrowth",
    "land",
    "region",
    "world",
];

/// One `[[scripts]]` table of a style.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScriptUse {
    pub file: String,
    /// The kind of node that it makes, or `pedestrian`.
    kind: String,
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
            || KINDS.contains(&kind.as_str())
            || texts.any(|text| text.contains(&quoted) && text.contains("child"))
        {
            return Ok(());
        }
        let hint = match BuildingKind::named(kind) {
            Some(_) => {
                format!("use `building`, with `fn suits(node) {{ node.purpose == {quoted} }}`")
            }
            None => suggestion(kind, KINDS.into_iter().chain(["pedestrian"])),
        };
        Err(format!("`{kind}` is no kind of node, and no script makes such a child; {hint}"))
    }

    fn engine(&self) -> &'static Engine {
        if self.steers() { &engine::FOR_PEDESTRIANS } else { &engine::FOR_NODES }
    }
}

fn all() -> f64 {
    1.0
}

#[derive(Debug)]
pub(crate) struct Script {
    used: ScriptUse,
    file: String,
    text: Fingerprint,
    ast: AST,
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        (&self.used, self.text) == (&other.used, other.text)
    }
}

impl Script {
    pub fn compile(used: ScriptUse, file: &str, text: &str) -> Result<Self, StyleError> {
        if text.len() > MAX_SCRIPT_BYTES {
            return Err(StyleError::new(file, None, "a script may be at most 256 KiB"));
        }
        let compile = |constants: &Scope<'_>| {
            let ast = used.engine().compile_with_scope(constants, text);
            ast.map_err(|error| StyleError::new(file, place(error.1), error.0.to_string()))
        };
        // Functions see nothing outside them, so constants are put into them as they are compiled.
        let mut constants = Scope::new();
        for (name, _, value) in compile(&Scope::new())?.iter_literal_variables(true, false) {
            constants.push_constant_dynamic(name.to_owned(), value);
        }
        let ast = compile(&constants)?;
        let script =
            Self { used, file: file.into(), text: Fingerprint::of_bytes(text.as_bytes()), ast };
        let (function, given) =
            if script.used.steers() { ("steer", "person") } else { ("generate", "node") };
        if !script.defines(function) {
            let fault = format!(
                "a script of kind `{}` needs a function `fn {function}({given})`",
                script.used.kind
            );
            return Err(StyleError::new(file, None, fault));
        }
        Ok(script)
    }

    /// A hash of its text and of which nodes it is used for.
    pub fn fingerprint(&self) -> Fingerprint {
        let used = Fingerprint::of_bytes(format!("{:?}", self.used).as_bytes());
        self.text.then(used)
    }

    /// Whether the node is of its kind, and among its share.
    pub fn is_drawn_for(&self, node: &Node) -> bool {
        node.kind() == self.used.kind && self.is_among_share(node.seed())
    }

    fn is_among_share(&self, seed: u64) -> bool {
        let salt = Fingerprint::of_bytes(self.used.file.as_bytes()).to_bits();
        Rng::new(seed).fork(salt).chance(self.used.share)
    }

    fn defines(&self, function: &str) -> bool {
        self.ast
            .iter_functions()
            .any(|defined| defined.name == function && defined.params.len() == 1)
    }

    /// Whether it wants to make a node: what its `suits` says, if it has one.
    fn suits(&self, node: &Workshop) -> Result<bool, StyleError> {
        if !self.defines("suits") {
            return Ok(true);
        }
        let not_bool = |other| {
            StyleError::new(
                &self.file,
                None,
                format!("`suits` must give true or false, not {other}"),
            )
        };
        self.call("suits", node.clone())?.as_bool().map_err(not_bool)
    }

    fn call(
        &self,
        function: &str,
        given: impl Clone + Send + Sync + 'static,
    ) -> Result<Dynamic, StyleError> {
        let options = CallFnOptions::new().eval_ast(true);
        let outcome = self.used.engine().call_fn_with_options(
            options,
            &mut Scope::new(),
            &self.ast,
            function,
            (given,),
        );
        outcome.map_err(|mut error| {
            while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = *error {
                error = inner;
            }
            let position = error.take_position();
            StyleError::new(
                &self.file,
                place(position),
                engine::explain(self.used.engine(), &error),
            )
        })
    }
}

fn place(position: Position) -> Option<(usize, usize)> {
    Some((position.line()?, position.position().unwrap_or(1)))
}
