use std::collections::{BTreeMap, BTreeSet};

use burgage_core::{Fingerprint, Node, StandIn, WORLD_LIMIT, internal::ExactEdit};
use burgage_generators::{Building, City};
use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::common::{cities, column, open};

fn in_view(eye: DVec3) -> impl Fn(&Node) -> bool {
    move |node| node.bounds().distance(eye) < (8.0 * node.bounds().scale()).min(3000.0)
}

#[test]
fn a_view_opens_every_level_with_valid_shapes_within_its_budget() {
    for (city, centre) in cities().step_by(3) {
        let mut kinds = BTreeSet::new();
        for eye in [city.street_view(centre).eye, city.country_view(centre).eye - DVec3::Y * 30.0] {
            let opened = open(&city, in_view(eye));
            let nodes: usize = opened.iter().map(|(_, out)| out.children().len()).sum();
            assert!(nodes < 12_000, "{city:?} holds {nodes} nodes at {eye}");
            for (node, out) in &opened {
                kinds.extend(out.children().iter().map(|child| child.kind().to_owned()));
                for edit in out.edits() {
                    ExactEdit::new(edit).unwrap_or_else(|error| panic!("{node:?}: {error}"));
                }
            }
        }
        let all = "block bridge building city district grove land landmark pavement region road street-furniture trees undergrowth";
        assert_eq!(kinds.into_iter().collect::<Vec<_>>().join(" "), all);
    }
}

#[test]
fn every_level_that_can_be_seen_has_a_stand_in() {
    let city = City::new(5);
    let mut drawn = BTreeMap::new();
    for (_, out) in open(&city, |node| node.bounds().touches(column(DVec2::new(420.0, 30.0), 40.0)))
    {
        for child in out.children() {
            let piece = StandIn::of(&city, child).unwrap();
            let shown = drawn.entry(child.kind().to_owned()).or_insert(true);
            *shown &= !piece.mesh().is_empty();
        }
    }
    for kind in ["land", "district", "block", "pavement", "building"] {
        assert_eq!(drawn.get(kind), Some(&true), "{kind}");
    }
}

#[test]
fn a_place_is_the_same_whatever_was_asked_before() {
    let place = DVec2::new(1e9, 300.0);
    let fingerprint = |city: &City| {
        let near = city.street_near(place).0.xz();
        let opened = open(city, |node| node.bounds().touches(column(near, 300.0)));
        let props =
            opened.iter().flat_map(|(_, out)| out.props().iter().map(|prop| prop.fingerprint()));
        let drawn = opened.iter().map(|(node, _)| StandIn::of(city, node).unwrap().fingerprint());
        props.chain(drawn).reduce(Fingerprint::then)
    };
    let (fresh, travelled) = (City::new(6), City::new(6));
    // Enough other towns to push the first out of memory, twice.
    for step in 0..60 {
        travelled.street_near(place + f64::from(step % 30) * 2800.0);
    }
    assert_eq!(fingerprint(&fresh), fingerprint(&travelled));
    assert_ne!(fingerprint(&fresh), fingerprint(&City::new(7)));
}

#[test]
fn the_nearest_building_is_a_node_with_a_short_address() {
    for (city, centre) in cities() {
        let building = city.building_near(centre + 333.0).unwrap();
        let heart = building.bounds().centre();
        let opened = open(&city, |node| node.bounds().contains(heart));
        let mut nodes = opened.iter().flat_map(|(_, out)| out.children());
        let node = nodes
            .find(|node| node.data::<Building>().is_some_and(|it| it.seed() == building.seed()))
            .unwrap();
        assert!(node.address().to_string().len() <= 22, "{node:?}");

        let reach = |it: &Building| {
            let sides = crate::common::sides(it.footprint().outline());
            sides
                .map(|(a, b)| crate::common::distance_to_line(centre + 333.0, a, b))
                .fold(f64::MAX, f64::min)
        };
        let blocks = city.blocks_near(centre + 333.0, 300.0);
        let least =
            blocks.iter().flat_map(|block| block.buildings()).map(reach).fold(f64::MAX, f64::min);
        assert!(reach(&building) - least < 1e-4);
    }
}

#[test]
fn the_corners_of_the_world_and_bad_points_get_answers() {
    let city = City::new(8);
    for corner in
        [DVec2::splat(WORLD_LIMIT), DVec2::splat(-WORLD_LIMIT), DVec2::new(f64::INFINITY, f64::NAN)]
    {
        let (place, heading) = city.street_near(corner);
        assert!(place.abs().max_element() < WORLD_LIMIT && heading.is_normalized());
        assert!(city.ground_height(corner).is_finite() && city.city_near(corner).is_finite());
        for view in [city.street_view(corner), city.air_view(corner), city.country_view(corner)] {
            assert!(
                view.eye.y > city.ground_height(view.eye.xz()) + 1.0 && view.eye != view.target
            );
        }
        assert!((crate::common::length(&city.street_path(corner, 2e4)) - 2e4).abs() < 0.01);
        assert_eq!(city.street_path(corner, f64::NAN), [place]);
    }
    let edge = column(DVec2::splat(WORLD_LIMIT - 50.0), 50.0);
    assert!(
        open(&city, |node| node.bounds().touches(edge))
            .iter()
            .any(|(_, out)| out.height_field().is_some())
    );
    let too_large = city.map(DVec2::ZERO, DVec2::new(1e6, 10.0)).unwrap_err();
    assert_eq!(
        too_large.to_string(),
        "a map's sides must be 0 to 32000 m, and these are 1000000 by 10 m"
    );
    assert!(
        city.map(DVec2::NAN, DVec2::ONE).is_err() && city.map(DVec2::ONE, DVec2::ZERO).is_err()
    );
}
