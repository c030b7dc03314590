use burgage::{EditLog, TransactionId, io::SaveFile};
use serde_json::json;

use crate::command::{Failure, Options, Place, files::counted};

pub fn undo(options: &Options) -> Result<(), Failure> {
    step(options, "undo", "undid", EditLog::undo)
}

pub fn redo(options: &Options) -> Result<(), Failure> {
    step(options, "redo", "redid", EditLog::redo)
}

fn step(
    options: &Options,
    verb: &str,
    done: &str,
    act: fn(&mut EditLog) -> Option<TransactionId>,
) -> Result<(), Failure> {
    let path =
        options.save.as_ref().ok_or_else(|| Failure::usage(format!("{verb} needs --save FILE")))?;
    // A save that is missing is an error here, and not a new one.
    SaveFile::open_to_read(path)?;
    let mut place = Place::open_to_edit(options)?;
    let mut log = place.snapshot().log().clone();
    let id = act(&mut log)
        .ok_or_else(|| Failure::new(format!("{}: there is nothing to {verb}", path.display())))?;
    place.keep(&log)?;

    let label =
        log.entries().iter().find(|(each, _)| *each == id).map_or("", |(_, found)| found.label());
    let (applied, undone) = (log.position(), log.entries().len() - log.position());
    let text = format!(
        "{done} transaction {id} {label:?}; {} applied, {undone} undone",
        counted(applied, "transaction")
    );
    options.report(
        &json!({"transaction": id.0, "label": label, "applied": applied, "undone": undone}),
        &text,
    )
}
