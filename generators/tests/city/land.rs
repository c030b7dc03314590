use std::collections::BTreeMap;

use burgage_core::{Bounds, Finish, Mesh, Node, Rng, StandIn, internal::terrain_mesh};
use burgage_generators::City;
use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};

use crate::common::{Outdoors, cities, column, distance_to_line, is_inside, map, open};

#[test]
fn the_land_has_hills_water_fields_and_woods_and_is_level_under_levelled_towns() {
    for (city, centre) in cities() {
        let city = city.levelled();
        let map = map(&city, centre, 6000.0);
        let towns = map.settlements();
        let (mut rng, mut wet, mut highest) = (Rng::new(1), 0, 0.0);
        for _ in 0..3000 {
            let point = centre + DVec2::new(rng.range(-6e3, 6e3), rng.range(-6e3, 6e3));
            let (height, material) = map.land(point);
            wet += usize::from(material.finish() == Finish::WATER);
            highest = height.max(highest);
            if let Some(town) = towns.iter().find(|town| is_inside(point, &town.outline)) {
                assert!((town.centre.y - height).abs() < 0.2, "{height} under a town at {point}");
            }
        }
        assert!((30..600).contains(&wet) && highest > 60.0, "{city:?}: {wet} wet, {highest} m");
        let strewn = Outdoors::of(&city, |bounds| bounds.touches(column(centre + 1900.0, 400.0)));
        assert!(strewn.props.iter().filter(|prop| prop.bounds().size().y > 5.0).count() > 50);
    }
}

#[test]
fn the_finest_tiles_cover_the_ground_agree_on_their_borders_and_are_deep() {
    for (city, centre) in cities() {
        let subject = city.country_view(centre).target.xz();
        let area = column(subject, 600.0);
        let opened = open(&city, |node| {
            matches!(node.kind(), "world" | "region" | "land" | "road" | "pavement")
                && node.bounds().touches(area)
        });
        let (mut heights, mut shared, mut squares) = (BTreeMap::new(), 0, Vec::new());
        for ground in opened.iter().filter_map(|(_, out)| out.ground()) {
            let bounds = ground.bounds();
            squares.push(bounds);
            let lowest = ground.vertices().iter().map(|it| it.position.y).fold(f64::MAX, f64::min);
            assert!(lowest - bounds.min.y >= 24.0, "it is shallow in {bounds:?}");
            for along in (0..128).map(|metres| f64::from(metres) + 0.37) {
                for rim in [(along, 0.0), (along, 128.0), (0.0, along), (128.0, along)] {
                    let point = bounds.min.xz() + DVec2::from(rim);
                    let height = ground.height_at(point).unwrap();
                    if let Some(other) = heights.insert(point.to_array().map(f64::to_bits), height)
                    {
                        assert!((other - height).abs() < 0.02, "{other} and {height} at {point}");
                        shared += 1;
                    }
                }
            }
        }
        assert!(shared > 2000);
        for step in 0..400 {
            let point =
                subject - 570.3 + DVec2::new(f64::from(step % 20), f64::from(step / 20)) * 60.0;
            assert_eq!(
                squares.iter().filter(|square| square.touches(column(point, 0.0))).count(),
                1
            );
        }
    }
}

/// The least and greatest height of a mesh's edges where they lie over a point.
fn span_at(mesh: &Mesh, origin: DVec3, point: DVec2) -> Option<(f64, f64)> {
    let corner = |i: u32| Vec3::from(mesh.positions()[i as usize]).as_dvec3();
    let is_ground = |corners: &&[u32]| {
        matches!(mesh.materials()[corners[0] as usize].finish(), Finish::GRASS | Finish::SOIL)
    };
    let edges = mesh
        .indices()
        .chunks(3)
        .filter(is_ground)
        .flat_map(|t| [(t[0], t[1]), (t[1], t[2]), (t[2], t[0])]);
    let local = point - origin.xz();
    let over = edges
        .map(|(a, b)| (corner(a), corner(b)))
        .filter(|(a, b)| distance_to_line(local, a.xz(), b.xz()) < 1e-3);
    let heights =
        over.map(|(a, b)| origin.y + a.lerp(b, local.distance(a.xz()) / a.xz().distance(b.xz())).y);
    heights.map(|y| (y, y)).reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))
}

#[test]
fn skirts_close_the_border_between_any_two_neighbouring_levels() {
    let (city, mut rng, mut borders) = (City::new(3), Rng::new(2), 0);
    for _ in 0..25 {
        // A line that is a border at every level, in open country.
        let point = DVec2::new(2048.0 * (1 + rng.below(40)) as f64, rng.range(-4e4, 4e4));
        if !map(&city, point, 300.0).settlements().is_empty() {
            continue;
        }
        let holds = |node: &Node| {
            matches!(node.kind(), "world" | "region" | "land" | "road" | "pavement")
                && node.bounds().touches(column(point, 0.0))
        };
        let mut levels: BTreeMap<usize, Vec<(f64, f64)>> = BTreeMap::new();
        for (node, out) in
            open(&city, holds).iter().filter(|(node, _)| !matches!(node.kind(), "world" | "region"))
        {
            let (piece, depth) = (StandIn::of(&city, node).unwrap(), node.address().depth());
            levels.entry(depth).or_default().extend(span_at(piece.mesh(), piece.origin(), point));
            if let Some(field) = out.ground() {
                let mesh = terrain_mesh(field, piece.origin(), |_, _| false);
                levels.entry(depth + 1).or_default().extend(span_at(&mesh, piece.origin(), point));
            }
        }
        let levels: Vec<_> = levels.into_values().collect();
        assert_eq!(levels.iter().map(Vec::len).collect::<Vec<_>>(), [2; 5]);
        for pair in levels.windows(2) {
            let (coarse, fine) = (pair[0][0], pair[1][1]);
            assert!(
                coarse.0 < fine.1 && fine.0 < coarse.1,
                "a gap at {point}: {coarse:?} and {fine:?}"
            );
        }
        borders += 1;
    }
    assert!(borders > 10);
}

#[test]
fn what_is_strewn_stands_once_on_dry_ground_off_roads_and_towns() {
    for (city, centre) in cities() {
        let subject = city.country_view(centre).target.xz();
        let map = map(&city, subject, 500.0);
        let (roads, towns) = (map.streets(), map.settlements());
        let near = |node: &Node| {
            node.kind() != "city"
                && node.bounds().touches(column(
                    subject,
                    if node.kind() == "undergrowth" { 30.0 } else { 300.0 },
                ))
        };
        let opened = open(&city, near);
        let strewn =
            opened.iter().filter(|(node, _)| matches!(node.kind(), "grove" | "undergrowth"));
        let mut places = BTreeMap::new();
        for (node, prop) in
            strewn.flat_map(|(node, out)| out.props().iter().map(move |prop| (node, prop)))
        {
            let (foot, name) = (prop.position(), prop.model().name());
            assert_eq!(
                places.insert(foot.xz().to_array().map(f64::to_bits), name),
                None,
                "twice at {foot}"
            );
            assert!(foot.y > City::WATER_LEVEL, "{name} in water at {foot}");
            assert!(
                !towns.iter().any(|town| is_inside(foot.xz(), &town.outline)),
                "{name} in town at {foot}"
            );
            let top = Bounds::around(foot.with_y(prop.bounds().max.y), 0.0);
            assert!(node.bounds().encloses(top), "{name} sticks out of {node:?}");
            if places.len() % 7 == 0 {
                assert!(
                    (0.0..0.2).contains(&(city.ground_height(foot.xz()) - foot.y)),
                    "{city:?}: {name} floats at {foot}, over {}",
                    city.ground_height(foot.xz())
                );
            }
            for road in roads.iter().filter(|street| street.points.len() > 4) {
                let mut distances = road
                    .points
                    .windows(2)
                    .map(|pair| distance_to_line(foot.xz(), pair[0].xz(), pair[1].xz()));
                assert!(
                    distances.all(|distance| distance > road.width / 2.0 + 1.0),
                    "{name} on a road at {foot}"
                );
            }
        }
        assert!(places.len() > 200, "{city:?} has {}", places.len());
    }
}
