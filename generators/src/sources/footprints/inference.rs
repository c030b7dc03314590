//! What a map leaves out, guessed from a building's size, shape and neighbours.

use burgage_core::Rng;

use super::{mapped::MappedBuilding, surroundings::Surroundings};
use crate::{
    building::outside::brief::Building,
    kinds::{BuildingKind, RoofShape},
    polygon,
};

/// Metres to a floor, for comparing heights with counts of floors.
const STOREY: f64 = 3.3;

/// Square metres under which a building is an outhouse of one floor.
const OUTHOUSE_AREA: f64 = 28.0;
/// The most square metres of a house in a row, and of one on its own.
const TERRACE_AREA: f64 = 130.0;
const HOUSE_AREA: f64 = 240.0;
/// Metres of depth past which the middle is too dark to live in.
const DEEP: f64 = 14.0;
/// The least square metres of a hall.
const HALL_AREA: f64 = 700.0;

/// Among more buildings than this within sight, a large one is a town's and no warehouse.
const CROWD: usize = 24;

const MOST_FLOORS_OF_A_HOUSE: usize = 3;
const MOST_FLOORS_OF_A_TERRACE: usize = 5;
const FEWEST_FLOORS_OF_A_TOWER: usize = 16;

/// The share of its outline that a building has in common with others when it stands in a row.
const IN_A_ROW: f64 = 0.15;

/// A building's kind, and its floors and roof unless its height or its style should decide them.
pub(crate) fn infer(
    mapped: &MappedBuilding,
    surroundings: &Surroundings<'_>,
    mut rng: Rng,
) -> (BuildingKind, Option<usize>, Option<RoofShape>) {
    let size = Size::of(mapped, surroundings);
    let kind = match mapped.kind() {
        // Mappers tag each house of a row as a house.
        Some(BuildingKind::House) if size.in_a_row => BuildingKind::Terrace,
        Some(BuildingKind::Canopy) => {
            return (BuildingKind::Canopy, Some(1), Some(RoofShape::Flat));
        }
        Some(kind) => kind,
        None => size.kind(storeys(mapped), &mut rng),
    };
    let guessed = || size.floors(kind, surroundings, &mut rng);
    let floors = mapped.floors().or_else(|| mapped.height().is_none().then(guessed));
    // A pitched roof over a deep plan would be as tall as the building.
    let is_flat = size.depth > DEEP && kind != BuildingKind::Church
        || kind == BuildingKind::Garage && rng.chance(0.6);
    (kind, floors, mapped.roof().or(is_flat.then_some(RoofShape::Flat)))
}

fn storeys(mapped: &MappedBuilding) -> Option<usize> {
    mapped.floors().or(mapped.height().map(|metres| (metres / STOREY).max(1.0) as usize))
}

struct Size {
    area: f64,
    /// The width of a long wing, and half that of a square.
    depth: f64,
    in_a_row: bool,
    in_a_crowd: bool,
}

impl Size {
    fn of(mapped: &MappedBuilding, surroundings: &Surroundings<'_>) -> Self {
        let footprint = mapped.footprint();
        let courtyards: f64 = footprint.holes().iter().map(|hole| polygon::perimeter(hole)).sum();
        let walls = polygon::perimeter(footprint.outline()) + courtyards;
        let area = footprint.area();
        let (in_a_row, in_a_crowd) =
            (surroundings.attached > IN_A_ROW, surroundings.in_sight.len() > CROWD);
        Self { area, depth: 2.0 * area / walls, in_a_row, in_a_crowd }
    }

    fn kind(&self, floors: Option<usize>, rng: &mut Rng) -> BuildingKind {
        let at_most = |limit| floors.is_none_or(|floors| floors <= limit);
        if !at_most(FEWEST_FLOORS_OF_A_TOWER - 1) {
            // A tower steps back as it rises, which is not what the map shows.
            if self.depth > DEEP { BuildingKind::Office } else { BuildingKind::Flats }
        } else if self.area < OUTHOUSE_AREA && at_most(1) {
            BuildingKind::Garage
        } else if self.in_a_row && self.area <= TERRACE_AREA && at_most(MOST_FLOORS_OF_A_TERRACE) {
            BuildingKind::Terrace
        } else if !self.in_a_row && self.area <= HOUSE_AREA && at_most(MOST_FLOORS_OF_A_HOUSE) {
            BuildingKind::House
        } else if self.area >= HALL_AREA && self.depth > DEEP && !self.in_a_crowd && at_most(2) {
            BuildingKind::Warehouse
        } else if self.depth > DEEP {
            BuildingKind::Office
        } else if floors == Some(1) || self.in_a_row && rng.chance(0.4) {
            BuildingKind::Shops
        } else {
            BuildingKind::Flats
        }
    }

    fn floors(&self, kind: BuildingKind, surroundings: &Surroundings<'_>, rng: &mut Rng) -> usize {
        let (usual, most) = match kind {
            _ if self.area < OUTHOUSE_AREA => return 1,
            BuildingKind::Warehouse | BuildingKind::Church | BuildingKind::Garage => return 1,
            BuildingKind::House => return 1 + usize::from(rng.chance(0.7)),
            BuildingKind::Tower => return FEWEST_FLOORS_OF_A_TOWER + rng.below(10),
            BuildingKind::Terrace => (3, MOST_FLOORS_OF_A_TERRACE),
            BuildingKind::School => (2, 4),
            BuildingKind::Shops if !self.in_a_row => (1, 3),
            _ => (4, Building::MAX_FLOORS),
        };
        let peers =
            surroundings.in_sight.iter().filter(|other| other.footprint().area() >= OUTHOUSE_AREA);
        let mut known: Vec<usize> = peers.filter_map(|other| storeys(other)).collect();
        known.sort_unstable();
        // One tall neighbour does not set the height of a street.
        let like_neighbours =
            known.get(known.len().saturating_sub(1) / 2).filter(|_| known.len() >= 2);
        let slenderest = (self.area.sqrt() / 2.0) as usize;
        like_neighbours
            .copied()
            .unwrap_or_else(|| usual + rng.below(2))
            .min(most)
            .min(slenderest)
            .max(1)
    }
}
