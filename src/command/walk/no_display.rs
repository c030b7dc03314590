//! What the demo does where it cannot open a window.

use std::path::PathBuf;

use serde_json::json;
use winit::error::EventLoopError;

use super::Args;
use crate::command::{
    Failure, Options,
    place::Place,
    shot::{self, Subject},
};

const SIZE: [u32; 2] = [960, 540];

pub fn write_pictures(
    args: &Args,
    options: &Options,
    error: &EventLoopError,
) -> Result<(), Failure> {
    if ["DISPLAY", "WAYLAND_DISPLAY"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()))
    {
        eprintln!("warning: the display cannot be opened: {error}");
    }
    if args.benchmark.is_some() {
        return Err(Failure::new("--benchmark needs a display, and there is none"));
    }
    eprintln!("There is no display to open a window on, so here are a few pictures instead.");
    // A save that the demo would have made has no edits to show.
    let mut options = options.clone();
    options.save.take_if(|save| !save.exists());
    let views = [("street", Subject::Street), ("air", Subject::Air), ("room", Subject::Room)];
    let has_rooms = Place::open(&options)?.land.city().is_some();
    let (size, mut files) = (args.size.unwrap_or(SIZE), Vec::new());
    for (name, subject) in views.into_iter().take(if has_rooms { 3 } else { 2 }) {
        let path = unused_path(name);
        shot::write_view(
            &options,
            subject,
            args.at.as_ref(),
            size,
            args.time,
            &args.graphics,
            &path,
        )?;
        files.push(path.display().to_string());
    }
    options.report(&json!({"display": false, "pictures": files}), &files.join("\n"))
}

/// Nobody named these files, so none may replace another.
fn unused_path(view: &str) -> PathBuf {
    let (mut path, mut number) = (PathBuf::from(format!("burgage-{view}.png")), 1);
    while path.exists() {
        number += 1;
        path = format!("burgage-{view}-{number}.png").into();
    }
    path
}
