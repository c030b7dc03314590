//! Compiles scripts and calls them.

use burgage_core::Fingerprint;
use rhai::{CallFnOptions, Dynamic, EvalAltResult, Position, Scope};

use super::{engine, work::Work, workshop::Workshop};
use crate::style::{
    error::StyleError,
    script::{Script, ScriptUse},
};

const MAX_SCRIPT_BYTES: usize = 256 << 10;

impl Script {
    pub fn compile(used: ScriptUse, file: &str, text: &str) -> Result<Self, StyleError> {
        if text.len() > MAX_SCRIPT_BYTES {
            return Err(StyleError::new(file, None, "a script may be at most 256 KiB"));
        }
        // Line ends would otherwise reach its hash, and any text that spans lines.
        let text = &text.replace("\r\n", "\n");
        let engine = engine::for_script(used.steers(), text);
        let compile = |constants: &Scope<'_>| {
            let ast = engine.compile_with_scope(constants, text);
            ast.map_err(|error| StyleError::new(file, place(error.1), error.0.to_string()))
        };
        // Functions see nothing outside them, so constants are put into them as they are compiled.
        let mut constants = Scope::new();
        for (name, _, value) in compile(&Scope::new())?.iter_literal_variables(true, false) {
            constants.push_constant_dynamic(name.to_owned(), value);
        }
        let ast = compile(&constants)?;
        let script = Self {
            used,
            file: file.into(),
            text: Fingerprint::of_bytes(text.as_bytes()),
            ast,
            engine,
        };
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

    fn defines(&self, function: &str) -> bool {
        self.ast
            .iter_functions()
            .any(|defined| defined.name == function && defined.params.len() == 1)
    }

    /// Whether it wants to make a node: what its `suits` says, if it has one.
    pub(super) fn suits(&self, node: &Workshop) -> Result<bool, StyleError> {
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

    pub(super) fn call(
        &self,
        function: &str,
        given: impl Clone + Send + Sync + 'static,
    ) -> Result<Dynamic, StyleError> {
        let options = CallFnOptions::new().eval_ast(true).with_tag(Work::default());
        let outcome = self.engine.call_fn_with_options(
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
            StyleError::new(&self.file, place(position), engine::explain(self.engine, &error))
        })
    }
}

fn place(position: Position) -> Option<(usize, usize)> {
    Some((position.line()?, position.position().unwrap_or(1)))
}
