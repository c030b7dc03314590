//! The styles and scripts that are part of the program.

const DEFAULT: &str = concat!(
    include_str!("../../styles/city.toml"),
    "\n",
    include_str!("../../styles/buildings.toml"),
    "\n",
    include_str!("../../styles/rooms.toml"),
    "\n",
    include_str!("../../styles/facades.toml"),
    "\n",
    include_str!("../../styles/furnishing.toml"),
    "\n",
    include_str!("../../styles/homes.toml"),
    "\n",
    include_str!("../../styles/workplaces.toml"),
);

pub(crate) const STYLES: [(&str, &str); 7] = [
    ("default", DEFAULT),
    ("medieval", include_str!("../../styles/medieval.toml")),
    ("dutch", include_str!("../../styles/dutch.toml")),
    ("japanese", include_str!("../../styles/japanese.toml")),
    ("mediterranean", include_str!("../../styles/mediterranean.toml")),
    ("nordic", include_str!("../../styles/nordic.toml")),
    ("north-american", include_str!("../../styles/north-american.toml")),
];

pub(crate) const SCRIPTS: [(&str, &str); 4] = [
    ("church.rhai", include_str!("../../styles/church.rhai")),
    ("spiral-staircase.rhai", include_str!("../../styles/spiral-staircase.rhai")),
    ("walled-town.rhai", include_str!("../../styles/walled-town.rhai")),
    ("window-shopper.rhai", include_str!("../../styles/window-shopper.rhai")),
];

pub(crate) fn text(name: &str) -> Option<&'static str> {
    STYLES
        .iter()
        .chain(&SCRIPTS)
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .map(|(_, text)| *text)
}

/// The end of a message about a missing file, if its name is nearly a built-in one.
pub(crate) fn hint(name: &str) -> String {
    let guess =
        crate::suggestion::guess(name, STYLES.iter().chain(&SCRIPTS).map(|(known, _)| *known));
    guess.map(|guess| format!("; {guess}")).unwrap_or_default()
}
