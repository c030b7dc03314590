//! Homes that are complete, lived in, and unlike each other.

use std::collections::{BTreeMap, BTreeSet};

use burgage_generators::{BuildingKind, Plan, Room};

use crate::footprints::typical;

fn homes(plan: &Plan) -> impl Iterator<Item = Vec<&Room>> {
    let (mut homes, is_block) = (BTreeMap::new(), plan.building().kind() == BuildingKind::Flats);
    for room in plan.rooms().iter().filter(|room| !is_block || room.unit().is_some()) {
        let home = is_block.then(|| (room.floor(), room.unit()));
        homes.entry(home).or_insert_with(Vec::new).push(room);
    }
    homes.into_values()
}

fn plans() -> impl Iterator<Item = Plan> {
    let kinds = [BuildingKind::House, BuildingKind::Terrace, BuildingKind::Flats];
    kinds.into_iter().flat_map(|kind| (0..12).map(move |seed| typical(kind, seed).plan().unwrap()))
}

#[test]
fn one_can_sleep_cook_and_wash_in_every_home() {
    let needs: [&[&str]; 7] = [
        &["double-bed", "single-bed"],
        &["cooker"],
        &["kitchen-sink"],
        &["fridge"],
        &["toilet"],
        &["washbasin"],
        &["bath", "shower"],
    ];
    for plan in plans() {
        for home in homes(&plan) {
            let has = BTreeSet::from_iter(
                home.iter().flat_map(|room| room.furniture()).map(|piece| piece.family()),
            );
            let lack = needs.iter().find(|any| !any.iter().any(|name| has.contains(name)));
            assert_eq!(lack, None, "{:?} {}", plan.building().kind(), plan.building().seed());
        }
    }
}

#[test]
fn the_median_room_holds_25_things() {
    let counts = |plan: Plan| Vec::from_iter(plan.rooms().iter().map(|it| it.furniture().len()));
    let mut counts = Vec::from_iter(plans().flat_map(counts));
    counts.sort_unstable();
    assert!(counts[counts.len() / 2] >= 25, "{}", counts[counts.len() / 2]);
}

#[test]
fn a_home_has_one_sort_of_chair_and_its_neighbours_have_others() {
    let plan = typical(BuildingKind::Flats, 1).plan().unwrap();
    let mut all = BTreeSet::new();
    for home in homes(&plan) {
        let chairs =
            home.iter().flat_map(|room| room.furniture()).filter(|it| it.name() == "chair");
        let sorts = BTreeSet::from_iter(chairs.map(|chair| chair.model().id()));
        assert!(sorts.len() <= 1);
        all.extend(sorts);
    }
    assert!(all.len() >= 5, "{}", all.len());
}

#[test]
fn two_hundred_houses_have_a_hundred_graphs_of_rooms_and_doors() {
    let graph = |seed| {
        let plan = typical(BuildingKind::House, seed).plan().unwrap();
        let name = |room: usize| (plan.rooms()[room].floor(), plan.rooms()[room].kind().name());
        let mut edges = Vec::from_iter(plan.doors().iter().map(|door| {
            let ends = [door.rooms().0.map(name), Some(name(door.rooms().1))];
            (ends[0].min(ends[1]), ends[0].max(ends[1]))
        }));
        edges.sort_unstable();
        edges
    };
    let graphs = BTreeSet::from_iter((0..200).map(graph));
    assert!(graphs.len() >= 100, "{}", graphs.len());
}
