use serde::Deserialize;

/// What a building is for, which decides its plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BuildingKind {
    /// A detached house round a central hall.
    House,
    /// A narrow house in a row, with its stairs across the middle.
    Terrace,
    /// Flats off a shared stair or corridor.
    Flats,
    /// Shops on the street, with flats above.
    Shops,
    /// Open and single offices.
    Office,
    /// Bedrooms along corridors, above a lobby and a restaurant.
    Hotel,
    /// Classrooms along wide corridors.
    School,
    /// A hall, with offices at one end.
    Warehouse,
    /// Offices below and flats above, stepping back as it rises.
    Tower,
}

impl BuildingKind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::House,
        Self::Terrace,
        Self::Flats,
        Self::Shops,
        Self::Office,
        Self::Hotel,
        Self::School,
        Self::Warehouse,
        Self::Tower,
    ];

    /// Its name in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::House => "house",
            Self::Terrace => "terrace",
            Self::Flats => "flats",
            Self::Shops => "shops",
            Self::Office => "office",
            Self::Hotel => "hotel",
            Self::School => "school",
            Self::Warehouse => "warehouse",
            Self::Tower => "tower",
        }
    }

    /// The kind with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }
}
