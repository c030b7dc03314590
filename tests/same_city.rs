//! The real city is the same however it is reached.

use std::collections::{BTreeMap, BTreeSet};

use burgage::{glam::*, *};

/// Goes through the offsets from a street corner, ends there, and hashes all that is final round it.
fn arrive(centre: DVec2, threads: usize, route: &[DVec3]) -> Fingerprint {
    let city = City::new(7);
    let goal = city.street_near(city.city_near(centre) + 90.0).0 + DVec3::Y * 1.7;
    let mut world = World::builder(city).threads(threads).build().unwrap();
    let start = goal + route.first().copied().unwrap_or_default();
    let id = world.add_observer(Observer::at(start).with_view_distance(60.0)).unwrap();
    let (mut pieces, mut colliders) = (BTreeMap::new(), BTreeMap::new());
    for offset in route.iter().chain(&[DVec3::ZERO]) {
        world.move_observer(id, goal + *offset).unwrap();
        for change in world.settle().unwrap() {
            match change {
                Change::Show(piece) => _ = pieces.insert(piece.id(), piece),
                Change::Hide(id) => _ = pieces.remove(&id),
                Change::Colliders(new) => _ = colliders.insert(new.chunk(), new),
                Change::DropColliders(chunk) => _ = colliders.remove(&chunk),
                Change::Failed(error) => panic!("{error}"),
                _ => {}
            }
        }
    }
    assert!(world.is_ready(goal, FINAL_RADIUS));
    let near = |bounds: Bounds| bounds.distance(goal) < FINAL_RADIUS;
    let is_final = |piece: &&Piece| match piece.role() {
        Role::Solid(chunk) => near(chunk.bounds()),
        _ => piece.node().is_some_and(|node| near(node.bounds())),
    };
    let drawn: Vec<_> = pieces.values().filter(is_final).collect();
    assert!(drawn.iter().any(|piece| piece.node().is_some_and(|node| node.kind() == "building")));
    let solid = colliders.values().filter(|each| near(each.chunk().bounds()));
    drawn.into_iter().map(Piece::fingerprint).chain(solid.map(Colliders::fingerprint)).sum()
}

#[test]
fn a_street_is_the_same_on_any_threads_from_any_side_and_on_returning() {
    let east = [DVec3::X * 150.0, DVec3::X * 40.0];
    let routes: [&[DVec3]; 4] =
        [&[], &east, &east.map(|offset| -offset), &[DVec3::ZERO, DVec3::Z * 5000.0]];
    let runs = [1, 2, 8].into_iter().flat_map(|threads| routes.map(|route| (threads, route)));
    let fingerprints: BTreeSet<_> =
        runs.map(|(threads, route)| arrive(DVec2::ZERO, threads, route)).collect();
    assert_eq!(fingerprints.len(), 1, "{fingerprints:?}");

    let far = dvec2(1e10, -1e10);
    assert_eq!(arrive(far, 1, &east), arrive(far, 8, &[]));
}
