use super::named::named_enum;

pub(crate) const MAX_FLOORS: usize = 100;
/// From floor to floor: the least that leaves headroom on stairs, and the most that they climb.
pub(crate) const STOREYS: std::ops::RangeInclusive<f64> = 2.6..=6.0;

named_enum! {
    /// What a building is for: the family of its [type](crate::Building::type_name).
    BuildingKind {
        /// A detached house round a central hall.
        House = "house",
        /// A narrow house in a row, with its stairs across the middle.
        Terrace = "terrace",
        /// Flats off a shared stair or corridor.
        Flats = "flats",
        /// Shops on the street, with flats above.
        Shops = "shops",
        /// Open and single offices.
        Office = "office",
        /// Bedrooms along corridors, above a lobby and a restaurant.
        Hotel = "hotel",
        /// Classrooms along wide corridors.
        School = "school",
        /// A hall, with offices at one end.
        Warehouse = "warehouse",
        /// Offices below and flats above, stepping back as it rises.
        Tower = "tower",
        /// One tall nave, and a tower.
        Church = "church",
        /// One low room for cars.
        Garage = "garage",
    }
    unlisted {
        /// A roof on posts, with no rooms.
        Canopy = "canopy",
    }
}
