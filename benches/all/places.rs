//! Finding places and routes.

use burgage::{
    Address, Building, City, Fingerprint, Snapshot,
    glam::{DVec2, DVec3},
};

use crate::{Benchmark, timing};

pub const ALL: &[Benchmark] = &[("locate-and-route", locate_and_route)];

fn locate_and_route() {
    let city = City::new(0);
    let [from, to] =
        [DVec2::splat(60.0), DVec2::new(4700.0, 0.0)].map(|near| top_room(&city, near));
    let locate = |city: &City| {
        let room = Snapshot::new(city.clone()).node(&from).expect("the address was just found");
        hash([room.bounds().min, room.bounds().max])
    };
    let route = |city: &City| {
        hash(city.route(&from, &to).expect("a road joins them").points().iter().copied())
    };
    let metres = city.route(&from, &to).expect("a road joins them").metres();

    time("locate a room, in a town not yet planned", || locate(&City::new(0)));
    time("locate a room, in a town already planned", || locate(&city));
    time(&format!("route of {metres:.0} m, in towns not yet planned"), || route(&City::new(0)));
    time(&format!("route of {metres:.0} m, in towns already planned"), || route(&city));
}

/// The first room on the top floor of the building nearest to a point.
fn top_room(city: &City, near: DVec2) -> Address {
    let building = city.building_near(near).expect("there is a town");
    let nodes = Snapshot::new(city.clone())
        .nodes_at(building.bounds().centre())
        .expect("it is in the world");
    let is_it = |own: &Building| own.seed() == building.seed();
    let node = nodes.iter().find(|node| node.data().is_some_and(is_it)).expect("it has a node");
    let floors = building.plan().expect("it can be planned").floors().len() as u32;
    node.address().child(floors - 1).child(0)
}

fn hash(points: impl IntoIterator<Item = DVec3>) -> Fingerprint {
    Fingerprint::of_words(points.into_iter().flat_map(|point| point.to_array()).map(f64::to_bits))
}

fn time(name: &str, work: impl Fn() -> Fingerprint) {
    timing::time(name, work, Fingerprint::to_string);
}
