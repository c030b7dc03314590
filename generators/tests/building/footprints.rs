//! Buildings to test, and plain geometry that owes nothing to the library's own.

use burgage_core::Rng;
use burgage_generators::{Building, BuildingKind, Footprint, Style};
use glam::DVec2;

/// A building of a kind, in a size that suits it.
pub fn typical(kind: BuildingKind, seed: u64) -> Building {
    let (width, depth, floors) = match kind {
        BuildingKind::House => (11.0, 9.0, 2),
        BuildingKind::Terrace => (5.5, 11.0, 3),
        BuildingKind::Flats => (24.0, 14.0, 5),
        BuildingKind::Shops => (16.0, 12.0, 3),
        BuildingKind::School => (44.0, 17.0, 2),
        BuildingKind::Warehouse => (36.0, 24.0, 1),
        BuildingKind::Tower => (26.0, 22.0, 12),
        _ => (28.0, 15.0, 3),
    };
    let party_walls = if kind == BuildingKind::Terrace { vec![1, 3] } else { Vec::new() };
    let footprint = Footprint::rectangle(width, depth).unwrap().with_party_walls(party_walls);
    Building::new(footprint, kind, seed).with_floors(floors)
}

/// One building of each kind in the standard style, with the floors that it chooses.
pub fn every_kind(seed: u64) -> impl Iterator<Item = Building> {
    let of_type = |name: &str| {
        let (width, depth) = match name {
            "garage" => (7.0, 6.5),
            "terrace" | "house" | "pub" => (11.0, 10.0),
            "theatre" | "cinema" => (20.0, 30.0),
            "car-park" | "sports-hall" | "factory" => (34.0, 24.0),
            _ => (28.0, 15.0),
        };
        let footprint = Footprint::rectangle(width, depth).unwrap();
        Building::new(footprint, BuildingKind::House, seed).with_type(name)
    };
    Vec::from_iter(Style::standard().building_types().map(of_type)).into_iter()
}

pub fn ring(points: &[(f64, f64)]) -> Vec<DVec2> {
    points.iter().copied().map(DVec2::from).collect()
}

/// Any kind on a skewed, concave, acute, curved or hollow outline, turned by any angle.
pub fn random(seed: u64) -> Building {
    let mut rng = Rng::new(seed);
    let (w, d) = (rng.range(7.0, 22.0), rng.range(7.0, 17.0));
    let (a, b) = (rng.range(0.45, 0.7) * w, rng.range(0.45, 0.7) * d);
    let ray = |turns: f64| DVec2::from(libm::sincos(turns * std::f64::consts::TAU));
    let mut holes = Vec::new();
    let outline = match seed % 7 {
        0 => {
            ring(&[(0.0, 0.0), (w * 0.5, rng.range(-1.0, 1.0)), (w * 0.5 + 0.7, d), (0.3, d - 1.0)])
        }
        1 => ring(&[(0.0, 0.0), (w, 0.0), (w, b), (a, b), (a, d), (0.0, d)]),
        2 => ring(&[(0.0, 0.0), (w + 4.0, 0.0), (rng.range(-3.0, 5.0), d)]),
        3 => (0..9).map(|i| ray(f64::from(i) / 9.0) * rng.range(0.7, 1.0) * d * 0.7).collect(),
        4 => {
            let arc = |radius: f64| (0..=8).map(move |i| ray(f64::from(i) / 36.0) * radius);
            arc(10.0).chain(arc(10.0 + d * 0.7).rev()).collect()
        }
        5 => {
            let (w, d) = (16.0 + w / 3.0, 16.0 + d / 3.0);
            holes.push(ring(&[(6.5, 6.0), (w - 6.0, 6.5), (w - 6.5, d - 6.0), (6.0, d - 6.0)]));
            ring(&[(0.0, 0.0), (w, 0.0), (w + 1.0, d), (0.0, d)])
        }
        _ => ring(&[(0.0, 0.0), (w, 0.0), (w, d), (0.0, d)]),
    };
    let (turn, shift) =
        (ray(rng.unit()), DVec2::new(rng.range(-50.0, 50.0), rng.range(-50.0, 50.0)));
    let place =
        |ring: Vec<DVec2>| ring.into_iter().map(|point| turn.rotate(point) + shift).collect();
    let footprint = Footprint::new(place(outline), holes.into_iter().map(place).collect()).unwrap();
    let footprint = footprint.with_party_walls(rng.chance(0.4).then_some(1));
    let kind = BuildingKind::ALL[(seed % 9) as usize];
    Building::new(footprint, kind, seed).with_floors([1, 2, 2, 2, 3, 5][rng.below(6)])
}

pub fn edges(ring: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> + '_ {
    (0..ring.len()).map(|i| (ring[i], ring[(i + 1) % ring.len()]))
}

pub fn area(ring: &[DVec2]) -> f64 {
    edges(ring).map(|(a, b)| a.perp_dot(b)).sum::<f64>().abs() / 2.0
}

/// By winding number.
pub fn contains(ring: &[DVec2], point: DVec2) -> bool {
    let winding = |(a, b): (DVec2, DVec2)| match (
        a.y <= point.y,
        b.y <= point.y,
        (b - a).perp_dot(point - a) > 0.0,
    ) {
        (true, false, true) => 1,
        (false, true, false) => -1,
        _ => 0,
    };
    edges(ring).map(winding).sum::<i32>() != 0
}
