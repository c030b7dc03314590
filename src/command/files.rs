//! What the subcommands share in reading and writing files.

use std::{fmt::Display, path::Path};

use burgage::io::{GlbWriter, TextError, read_text};

use crate::{Failure, Options};

/// A fault, with the name of the file that has it.
pub fn fault_in(path: &Path, fault: impl Display) -> Failure {
    Failure::new(format!("{}: {fault}", path.display()))
}

pub fn read_input(path: &Path) -> Result<String, Failure> {
    read_text(path).map_err(|error| match error {
        TextError::Unreadable { .. } => error.into(),
        _ => fault_in(path, error),
    })
}

/// Begins `-o`, if it was given, unless that would replace the save or an input.
pub fn create_glb(
    output: Option<&Path>,
    input: Option<&Path>,
    options: &Options,
) -> Result<Option<GlbWriter>, Failure> {
    let Some(output) = output else { return Ok(None) };
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let mut inputs =
        [input, options.save.as_deref(), options.town.footprints.as_deref()].into_iter().flatten();
    if inputs.any(|path| resolved(path) == resolved(output)) {
        return Err(Failure::usage(format!(
            "-o would replace {}, which this command reads",
            output.display()
        )));
    }
    Ok(Some(GlbWriter::create(output)?))
}

/// `1 room`, `2 rooms`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
