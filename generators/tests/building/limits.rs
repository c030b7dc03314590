//! The smallest, the largest and the wrong.

use burgage_core::{MeshBuilder, Rng};
use burgage_generators::{
    Building, BuildingError, BuildingKind, Footprint, FootprintError, Note, RoofShape,
};
use glam::{DVec2, DVec3};

use crate::footprints::{ring, typical};

fn house(width: f64, depth: f64) -> Building {
    Building::new(Footprint::rectangle(width, depth).unwrap(), BuildingKind::House, 1)
}

#[test]
fn bad_footprints_name_their_fault() {
    let square = |low: f64, high: f64| ring(&[(low, low), (high, low), (high, high), (low, high)]);
    let fault = |outline, holes| Footprint::new(outline, holes).unwrap_err();
    assert_eq!(fault(Vec::new(), Vec::new()), FootprintError::TooSmall);
    assert_eq!(
        fault(ring(&[(0.0, 0.0), (5.0, 5.0), (9.0, 9.0)]), Vec::new()),
        FootprintError::TooSmall
    );
    let bow_tie = ring(&[(0.0, 0.0), (9.0, 9.0), (9.0, 0.0), (0.0, 9.0)]);
    assert_eq!(fault(bow_tie, Vec::new()), FootprintError::Crossing(0, 2));
    assert_eq!(fault(square(0.0, 9.0), vec![square(20.0, 22.0)]), FootprintError::StrayHole(0));
    assert_eq!(fault(square(0.0, 1001.0), Vec::new()), FootprintError::TooLarge(1001.0));
    assert_eq!(fault(vec![DVec2::ONE; 2002], Vec::new()), FootprintError::TooManyVertices(2001));
    assert!(matches!(fault(square(0.0, f64::NAN), Vec::new()), FootprintError::Position(1, _)));
    assert!(matches!(fault(square(1e11, 1e11 + 9.0), Vec::new()), FootprintError::Position(0, _)));
}

#[test]
fn bad_sizes_are_refused_by_planning_and_harmless_before_it() {
    let good = house(9.0, 9.0);
    let bad = [
        good.clone().with_floors(0),
        good.clone().with_floors(usize::MAX),
        good.clone().with_height(f64::NAN),
        good.clone().with_height(-3.0),
        good.clone().with_height(1e9),
        good.clone().with_ground(f64::INFINITY),
        good.clone().with_architecture("rococo"),
        house(900.0, 900.0).with_floors(2),
    ];
    for building in bad {
        assert!(building.bounds().size().is_finite());
        building.massing(&mut MeshBuilder::new(DVec3::ZERO), false);
        assert!(building.plan().is_err());
    }
    assert_eq!(good.with_floors(101).plan().unwrap_err(), BuildingError::Floors(101));
}

#[test]
fn what_does_not_fit_is_noted() {
    let walled_in = Footprint::rectangle(9.0, 9.0).unwrap().with_party_walls(0..4);
    for (building, note, floors) in [
        (house(1.2, 1.2), Note::NoRoom, 0),
        (house(9.0, 9.0).with_floors(1).with_height(1.5), Note::NoRoom, 0),
        (Building::new(walled_in, BuildingKind::House, 1), Note::NoEntrance, 0),
        (house(2.6, 2.6).with_floors(3), Note::NoStairs, 1),
        (
            house(9.0, 9.0).with_floors(5).with_height(7.0).with_roof(RoofShape::Flat),
            Note::FewerFloors(2),
            2,
        ),
    ] {
        let plan = building.plan().unwrap();
        assert!(plan.notes().contains(&note), "{:?}, not {note:?}", plan.notes());
        assert_eq!(plan.floors().len(), floors);
        assert!(plan.build().unwrap().triangle_count() >= 12);
    }
}

#[test]
fn a_height_is_met_with_the_roof_included() {
    for &kind in BuildingKind::ALL {
        for height in [3.2, 9.0, 22.0] {
            let building = typical(kind, 1).with_height(height);
            assert!((building.height() - height).abs() < 0.01, "{kind:?}: {}", building.height());
            assert!(!building.plan().unwrap().rooms().is_empty());
        }
    }
}

#[test]
fn a_hall_of_200_metres_is_one_room() {
    let footprint = Footprint::rectangle(200.0, 120.0).unwrap();
    let plan = Building::new(footprint, BuildingKind::Warehouse, 1).plan().unwrap();
    let hall = plan.rooms().iter().find(|room| room.area() > 23_000.0).unwrap();
    assert!(!plan.route(hall.index()).is_empty());
}

#[test]
fn ragged_outlines_of_any_size_are_planned() {
    let mut planned = 0;
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let (count, radius) = (3 + rng.below(40), [0.8, 3.0, 8.0, 25.0][rng.below(4)]);
        let corner = |i: usize| {
            let ray = DVec2::from(libm::sincos(i as f64 / count as f64 * std::f64::consts::TAU));
            // Snapping makes repeated vertices, spikes and edges that touch.
            (ray * radius * rng.range(0.15, 1.0) * 2.0).round() / 2.0
        };
        let Ok(footprint) = Footprint::new((0..count).map(corner).collect(), Vec::new()) else {
            continue;
        };
        let building =
            Building::new(footprint, BuildingKind::ALL[seed as usize % 9], seed).with_floors(2);
        let plan = building.plan().unwrap();
        assert_eq!(plan.rooms().is_empty(), plan.entrance().is_none());
        assert!(!plan.rooms().is_empty() || !plan.notes().is_empty());
        plan.build().unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        planned += 1;
    }
    assert!(planned > 200, "{planned}");
}
