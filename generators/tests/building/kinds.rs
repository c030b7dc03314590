//! Kinds of building and room, built in and added by a style.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use burgage_core::{Node, Output};
use burgage_generators::{Building, BuildingKind, City, DoorKind, Footprint, Plan, Room, Style};
use glam::{DVec2, DVec3};

use crate::{footprints::every_kind, walking::faults};

fn style(text: &'static str) -> Result<Arc<Style>, String> {
    let style = Style::read("s.toml", &mut BTreeMap::from([("s.toml", text)]));
    style.map(Arc::new).map_err(|error| error.to_string())
}

/// The style as the manual prints it.
fn police() -> Arc<Style> {
    let page = include_str!("../../../docs/police-station.md");
    style(page.split("```").nth(1).unwrap().strip_prefix("toml").unwrap()).unwrap()
}

fn sized(kind: &str, width: f64, depth: f64, seed: u64) -> Building {
    let footprint = Footprint::rectangle(width, depth).unwrap();
    Building::new(footprint, BuildingKind::House, seed).with_type(kind)
}

fn rooms_of<'a>(plan: &'a Plan, kind: &'a str) -> impl Iterator<Item = &'a Room> {
    plan.rooms().iter().filter(move |room| room.type_name() == kind)
}

fn holds(room: &Room, model: &str) -> bool {
    room.furniture().iter().any(|piece| piece.name() == model)
}

#[test]
fn the_manuals_police_station_has_its_cells_and_can_be_walked() {
    for seed in 0..6 {
        let building = sized("police-station", 28.0, 15.0, seed).with_style(police());
        assert_eq!((building.kind(), faults(&building)), (BuildingKind::Office, Vec::new()));
        let plan = building.plan().unwrap();
        assert!(rooms_of(&plan, "cell").count() >= 2, "{seed}");
        assert!(rooms_of(&plan, "cell").all(|it| holds(it, "single-bed") && holds(it, "toilet")));
        assert!(rooms_of(&plan, "front-office").any(|room| holds(room, "reception-desk")));
    }
}

#[test]
fn the_manuals_police_station_stands_in_a_town() {
    let city = City::new(1).with_style(police());
    let centre = city.city_near(DVec2::ZERO);
    let centre = DVec3::new(centre.x, city.ground_height(centre), centre.y);
    let (mut stack, mut found) = (vec![Node::root(&city)], false);
    while let Some(node) = stack.pop().filter(|_| !found) {
        if let Some(building) = node.data::<Building>() {
            found = building.type_name() == "police-station";
        } else if node.bounds().distance(centre) < 600.0 && node.kind() != "land" {
            stack.extend(Output::of(&city, &node).unwrap().children().iter().cloned());
        }
    }
    assert!(found);
}

#[test]
fn a_congregation_faces_the_altar_down_the_nave_and_a_car_faces_its_gate() {
    for seed in 0..6 {
        let yaws = |plan: Plan, model: &str| {
            let pieces = plan.rooms().iter().flat_map(Room::furniture);
            let own = pieces.filter(|piece| piece.name() == model);
            BTreeSet::from_iter(own.map(|piece| piece.yaw().rem_euclid(180.0).round() as i32))
        };
        let church = sized("church", 26.0, 13.0, seed).plan().unwrap();
        assert_eq!(
            [yaws(church.clone(), "altar"), yaws(church, "pew")],
            [[90].into(), [90].into()]
        );
        assert_eq!(yaws(sized("garage", 6.5, 7.0, seed).plan().unwrap(), "parked-car"), [0].into());
    }
}

#[test]
fn an_unmet_programme_an_unknown_kind_and_a_circle_of_likeness_are_named() {
    let error = |building: Building| building.with_style(police()).plan().unwrap_err().to_string();
    let cramped = error(sized("police-station", 6.0, 6.0, 1).with_floors(1));
    assert!(cramped.starts_with("its programme cannot be met") && cramped.contains(" m²"));
    let misspelt = error(sized("police-staton", 28.0, 15.0, 1));
    assert!(misspelt.contains("`police-station`"), "{misspelt}");
    let circle = style("[buildings.rooms]\na = { like = 'b' }\nb = { like = 'a' }").unwrap_err();
    assert!(circle.starts_with("s.toml") && circle.contains("like"), "{circle}");
    let lost = style("[buildings.programmes.flats]\nfill = ['bedrom']").unwrap_err();
    assert!(lost.starts_with("s.toml:2") && lost.contains("`bedroom`"), "{lost}");
}

#[test]
fn each_kind_has_the_room_and_the_thing_that_it_is_known_by() {
    let known_by = BTreeMap::from([
        ("bank", ("vault", "safe")),
        ("car-park", ("parking-deck", "parked-car")),
        ("church", ("belfry", "bell")),
        ("cinema", ("picture-house", "cinema-screen")),
        ("factory", ("factory-floor", "conveyor")),
        ("fire-station", ("engine-bay", "fire-engine")),
        ("garage", ("garage", "parked-car")),
        ("hospital", ("ward", "hospital-bed")),
        ("library", ("library", "library-shelves")),
        ("museum", ("exhibition-hall", "display-case")),
        ("pub", ("taproom", "pub-counter")),
        ("sports-hall", ("court", "basketball-hoop")),
        ("station", ("concourse", "departure-board")),
        ("supermarket", ("sales-floor", "conveyor-checkout")),
        ("theatre", ("auditorium", "stage")),
    ]);
    let (mut kinds, mut rooms, mut lacking) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for building in (1..4).flat_map(every_kind) {
        let plan = building.clone().with_basement(true).plan().unwrap();
        if let Some((room, model)) = known_by.get(building.type_name())
            && !rooms_of(&plan, room).any(|room| holds(room, model))
        {
            lacking.push((building.seed(), room, model));
        }
        kinds.insert(building.type_name().to_owned());
        rooms.extend(plan.rooms().iter().map(|room| room.type_name().to_owned()));
    }
    assert!(lacking.is_empty(), "{lacking:?}");
    assert!(known_by.keys().all(|kind| kinds.contains(*kind)));
    assert!(kinds.len() >= 24 && rooms.len() >= 70, "{} {}", kinds.len(), rooms.len());
}

#[test]
fn a_narrow_block_of_shops_has_a_shop_on_the_street() {
    for seed in 0..20 {
        let plan = sized("shops", 9.0, 12.0, seed).with_floors(3).plan().unwrap();
        let from_street = plan.doors().iter().filter(|door| door.rooms().0.is_none());
        let mut entered = from_street.map(|door| plan.rooms()[door.rooms().1].kind().name());
        assert!(entered.any(|kind| ["shop", "cafe", "restaurant"].contains(&kind)), "{seed}");
    }
}

#[test]
fn a_tower_has_two_stairs_apart_and_two_ways_out() {
    for seed in 0..4 {
        let plan = sized("tower", 30.0, 30.0, seed).with_floors(20).plan().unwrap();
        for floor in 0..19 {
            let stairs = plan.stairs().iter().filter(|stair| stair.floor() == floor);
            let feet = Vec::from_iter(stairs.map(|stair| stair.walking_line()[0]));
            assert!(feet.iter().any(|foot| foot.distance(feet[0]) > 6.0), "{seed}: {floor}");
        }
        assert!(plan.doors().iter().any(|door| door.kind() == DoorKind::Back), "{seed}");
    }
}

#[test]
fn a_place_picks_the_style_of_its_region() {
    let places = [
        ("mediterranean", 7.42, 43.74),
        ("nordic", 18.07, 59.33),
        ("dutch", 4.9, 52.37),
        ("north-american", -122.33, 47.6),
        ("japanese", 135.77, 35.01),
        ("default", 11.28, 49.51),
    ];
    let look = |style: Arc<Style>| {
        let built = sized("house", 11.0, 9.0, 1).with_style(style).plan().unwrap().build().unwrap();
        Vec::from_iter(built.pieces().iter().map(|piece| piece.fingerprint()))
    };
    let looks = places.map(|(name, east, north)| {
        let named = look(Style::read(name, &mut BTreeMap::new()).unwrap().into());
        assert_eq!(look(Style::of_place(DVec2::new(east, north))), named, "{name}");
        named
    });
    assert!((1..6).all(|i| !looks[..i].contains(&looks[i])));
}
