//! Core's soak, in cities.

use burgage::{City, Rng, glam::DVec2, io::MapIndex, node_kind};

use crate::soaking::soak;

/// In a street within `spread` metres of the city's middle.
fn soak_in(city: &City, spread: f64, seed: u64, steps: usize) {
    let aside = DVec2::from_angle(Rng::new(seed).range(0.0, 6.3)) * spread;
    let (street, _) = city.street_near(city.city_near(DVec2::ZERO) + aside);
    soak(seed, steps, street, (|_| city.clone(), node_kind::BUILDING));
}

#[test]
fn short_soak_on_a_hill() {
    soak_in(&City::new(3), 250.0, 0, 60);
}

#[test]
#[ignore = "takes minutes; run it with --ignored"]
fn long_soak_on_hills() {
    (0..20).for_each(|seed| soak_in(&City::new(seed), 250.0, seed, 600));
}

#[test]
#[ignore = "needs the index of a map in BURGAGE_MAP"]
fn long_soak_on_a_map() {
    let index = MapIndex::open(std::env::var("BURGAGE_MAP").unwrap()).unwrap();
    (0..20).for_each(|seed| soak_in(&index.city(seed), 200.0, seed, 600));
}
