//! What the subcommands share in reading and writing files.

use std::{fmt::Display, fs, io::Read, path::Path};

use burgage::io::{Format, SceneWriter, TextError, read_text};

use crate::command::{Failure, Options};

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

/// Begins `-o`, unless that would replace the save or an input.
pub fn create_scene(
    output: &Path,
    input: Option<&Path>,
    options: &Options,
) -> Result<SceneWriter, Failure> {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let inputs = [input, options.save.as_deref(), options.town.footprints.as_deref()];
    let mut inputs = inputs.into_iter().flatten().chain(options.map.paths());
    if inputs.any(|path| resolved(path) == resolved(output)) {
        return Err(Failure::usage(format!(
            "-o would replace {}, which this command reads",
            output.display()
        )));
    }
    Format::of(output).map_err(Failure::usage)?;
    Ok(SceneWriter::create(output)?)
}

/// Removes what an earlier run left in a folder: the files that have a stale name, and begin as
/// ours do, with `mark` in their first bytes.
pub fn remove_stale(
    folder: &Path,
    mark: &str,
    is_stale: impl Fn(&str) -> Option<bool>,
) -> Result<(), Failure> {
    for entry in fs::read_dir(folder).map_err(|error| fault_in(folder, error))? {
        let (entry, mut start) = (entry?, [0; 128]);
        if entry.file_name().to_str().and_then(&is_stale) == Some(true)
            && entry.file_type()?.is_file()
            && fs::File::open(entry.path()).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && String::from_utf8_lossy(&start).contains(mark)
        {
            fs::remove_file(entry.path()).map_err(|error| fault_in(&entry.path(), error))?;
        }
    }
    Ok(())
}

/// `1 room`, `2 rooms`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
