/// How broad and busy a street is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StreetKind {
    /// Narrow, and cobbled.
    Lane,
    /// Two lanes: in suburbs and villages, and between towns.
    Road,
    /// Two lanes, with cars parked on both sides.
    Street,
    /// Four lanes, lined with trees.
    Avenue,
}

/// The character of a part of a town.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum DistrictKind {
    /// Crooked lanes and narrow houses round a market square.
    OldTown,
    /// Offices and towers.
    Centre,
    /// Flats round courtyards.
    Perimeter,
    /// Rows of houses with gardens behind.
    Terraces,
    /// Detached houses in gardens.
    Suburb,
    /// Sheds in yards.
    Industry,
    /// Cottages in large gardens.
    Village,
    /// Lawns, paths and trees.
    Park,
    /// A river or a harbour, between its quays.
    Water,
}

/// How large a settlement is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettlementKind {
    /// Houses round a green.
    Village,
    /// An old core, with terraces and suburbs round it.
    Town,
    /// Every kind of district.
    City,
}
