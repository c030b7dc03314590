//! `burgage style`: prints a built-in style or script.

use burgage::Style;
use serde_json::json;

use crate::{Failure, Options};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  burgage style default\n  burgage style medieval > mine.toml\n  burgage style church.rhai > church.rhai"
)]
pub struct Args {
    /// A built-in style, or a script that one names
    name: String,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let text = Style::built_in_text(&args.name).ok_or_else(|| {
        let known: Vec<_> = Style::built_in_names().collect();
        Failure::new(format!(
            "there is no built-in style `{}`; there are {}",
            args.name,
            known.join(", ")
        ))
    })?;
    options.report(&json!({"name": args.name, "text": text}), text.trim_end())
}
