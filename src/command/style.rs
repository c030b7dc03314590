//! `burgage style`: prints a built-in style or script.

use burgage::{Finish, Material, Style, models, suggestion};
use serde_json::json;

use crate::command::{Failure, Options};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  burgage style default\n  burgage style medieval > mine.toml\n  burgage style church.rhai > church.rhai\n  burgage style models"
)]
pub struct Args {
    /// A built-in style or script; or `kinds`, `rooms`, `models` or `materials`, to list those
    name: String,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let text = match args.name.as_str() {
        "models" => Some(Vec::from_iter(models::names()).join("\n")),
        "kinds" => Some(Vec::from_iter(options.style()?.building_types()).join("\n")),
        "rooms" => Some(Vec::from_iter(options.style()?.room_types()).join("\n")),
        "materials" => Some(materials()),
        name => Style::built_in_text(name).map(String::from),
    };
    let text = text.ok_or_else(|| {
        let known = Style::built_in_names().chain(Style::built_in_script_names()).chain([
            "kinds",
            "rooms",
            "models",
            "materials",
        ]);
        Failure::new(format!(
            "there is no built-in style `{}`; {}",
            args.name,
            suggestion(&args.name, known)
        ))
    })?;
    options.report(&json!({"name": args.name, "text": text}), text.trim_end())
}

fn materials() -> String {
    let alone = Vec::from_iter(Material::NAMED.iter().map(|(name, _)| *name)).join(", ");
    let finishes = Vec::from_iter(Finish::all().map(Finish::name)).join(", ");
    format!("By name alone: {alone}\nWith a colour, as in \"cobble #857c70\": {finishes}")
}
