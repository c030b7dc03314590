//! Styles: the colours, sizes and rules that users can change.

mod material;

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use crate::{BuildingStyle, CityStyle, FacadeStyle, FurnishingStyle};
pub(crate) use material::StyleMaterial;

const STANDARD: &str = concat!(
    include_str!("../../styles/city.toml"),
    "\n",
    include_str!("../../styles/buildings.toml"),
    "\n",
    include_str!("../../styles/facades.toml"),
    "\n",
    include_str!("../../styles/furnishing.toml"),
);

/// The colours, sizes and rules by which towns and buildings are made.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    pub(crate) city: CityStyle,
    pub(crate) buildings: BuildingStyle,
    pub(crate) facades: FacadeStyle,
    pub(crate) furnishing: FurnishingStyle,
}

impl Style {
    /// The style that is used unless another is given.
    pub fn standard() -> Arc<Self> {
        static PARSED: LazyLock<Arc<Style>> = LazyLock::new(|| {
            let style: Style = toml::from_str(STANDARD).unwrap_or_else(|error| panic!("{error}"));
            style.check().expect("the built-in style is within its own limits");
            Arc::new(style)
        });
        PARSED.clone()
    }

    fn check(&self) -> Result<(), (String, String)> {
        self.city.check()?;
        self.buildings.check()?;
        self.facades.check()?;
        self.furnishing.check()
    }
}
