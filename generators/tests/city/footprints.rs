//! A town of footprints answers the same questions as a generated one.

use burgage_generators::{Building, Footprint, MappedBuilding, Town};
use glam::{DVec2, Vec3Swizzles};

use crate::common::{every, is_inside, length, map, open};

/// Four by four blocks of three houses in a row, with streets of 14 m between them.
fn town() -> Town {
    let house = |number: u32| {
        let corner = DVec2::new(
            f64::from(number % 4 * 44 + number / 16 * 10),
            f64::from(number / 4 % 4 * 26),
        );
        let outline =
            [(0.0, 0.0), (10.0, 0.0), (10.0, 12.0), (0.0, 12.0)].map(|at| corner + DVec2::from(at));
        MappedBuilding::new(number.to_string(), Footprint::new(outline.into(), Vec::new()).unwrap())
    };
    Town::new((0..48).map(house).collect(), 1)
}

#[test]
fn it_has_streets_tours_and_routes_that_keep_out_of_its_buildings() {
    let town = town();
    let (city, centre) = (town.city(), town.centre());
    let is_open =
        |point: DVec2| !town.mapped().iter().any(|it| is_inside(point, it.footprint().outline()));
    assert!(map(city, centre, 200.0).streets().len() > 20);

    let tour = city.street_path(centre, 2000.0);
    assert!(
        (length(&tour) - 2000.0).abs() < 0.01
            && every(&tour, 0.5).all(|at| is_open(at.xz()) && at.y == 0.0)
    );
    assert!(is_open(city.street_view(centre).eye.xz()));

    let opened = open(city, |node| {
        !matches!(node.kind(), "land") && node.bounds().distance(tour[0]) < 300.0
    });
    let nodes = Vec::from_iter(
        opened
            .iter()
            .flat_map(|(_, out)| out.children())
            .filter(|node| node.data::<Building>().is_some()),
    );
    assert_eq!(nodes.len(), 48);
    for to in nodes[1..].iter().step_by(5) {
        let route = city.route(nodes[0].address(), to.address()).unwrap();
        let is_an_end = |at: DVec2| {
            [nodes[0], to]
                .iter()
                .any(|it| is_inside(at, it.data::<Building>().unwrap().footprint().outline()))
        };
        assert!(
            every(route.points(), 0.5).all(|at| is_open(at.xz()) || is_an_end(at.xz())),
            "{route:?}"
        );
        assert!(
            route.metres() < 2.0 * nodes[0].bounds().centre().distance(to.bounds().centre()) + 90.0,
            "{route:?}"
        );
    }
}
