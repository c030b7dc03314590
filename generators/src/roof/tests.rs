use burgage_core::{
    Bounds, Mesh, Rng,
    internal::{ExactEdit, cast_ray},
};
use glam::{Vec3, dvec2};

use super::*;
use crate::polygon::{Polygon, distance_to_edge, raised};

fn ring(points: &[(f64, f64)]) -> Vec<DVec2> {
    points.iter().copied().map(DVec2::from).collect()
}

fn rectangle(width: f64, depth: f64) -> Vec<DVec2> {
    ring(&[(0.0, 0.0), (width, 0.0), (width, depth), (0.0, depth)])
}

fn mesh_of(roof: &Roof, coarse: bool) -> Mesh {
    let mut mesh = MeshBuilder::new(DVec3::ZERO);
    roof.draw(&mut mesh, Frame::WORLD, coarse);
    mesh.build()
}

fn triangles(mesh: &Mesh) -> impl Iterator<Item = [DVec3; 3]> {
    let corner = |i: u32| Vec3::from(mesh.positions()[i as usize]).as_dvec3();
    mesh.indices().chunks(3).map(move |t| [corner(t[0]), corner(t[1]), corner(t[2])])
}

/// The sum of the triangles' areas, each along its normal.
fn vector_area(mesh: &Mesh) -> DVec3 {
    triangles(mesh).map(|[a, b, c]| (b - a).cross(c - a) / 2.0).sum()
}

/// A star, or a skyline of right angles, turned at random; some have a courtyard.
fn random_outline(rng: &mut Rng) -> (Vec<DVec2>, Vec<Vec<DVec2>>) {
    let direction = |angle: f64| dvec2(libm::cos(angle), libm::sin(angle));
    if rng.chance(0.5) {
        let count = 5 + rng.below(20);
        let step = std::f64::consts::TAU / count as f64;
        let outline =
            (0..count).map(|i| direction(i as f64 * step) * rng.range(6.0, 16.0)).collect();
        return (outline, Vec::from_iter(rng.chance(0.4).then(|| rectangle(2.5, 2.0))));
    }
    let steps = 1 + rng.below(6);
    let mut outline = ring(&[(4.0 * steps as f64, 0.0), (0.0, 0.0)]);
    for i in 0..steps {
        let z = 4.0 * (1 + rng.below(4)) as f64;
        outline.extend([dvec2(4.0 * i as f64, z), dvec2(4.0 * (i + 1) as f64, z)]);
    }
    outline.dedup();
    let turn = direction(rng.range(0.0, 6.0));
    (outline.into_iter().map(|point| turn.rotate(point)).collect(), Vec::new())
}

#[test]
fn a_hipped_roof_on_right_angles_rises_with_the_distance_to_its_walls() {
    let outline =
        ring(&[(0.0, 0.0), (20.0, 0.0), (20.0, 8.0), (8.0, 8.0), (8.0, 18.0), (0.0, 18.0)]);
    let roof =
        Roof { overhang: 0.0, ..Roof::new(&outline, &[], RoofShape::Hipped) }.with_height(4.16);
    let (pitched, mut rng) = (roof.pitched().unwrap(), Rng::new(1));
    for _ in 0..500 {
        let (along, across) = (rng.range(0.0, 18.0), rng.range(0.0, 8.0));
        for (point, length) in [(dvec2(along, across), 20.0), (dvec2(across, along), 18.0)] {
            let to_notch = (8.0 - point.x).max(8.0 - point.y);
            let distance = point.min_element().min(length - along).min(to_notch);
            assert!((pitched.height_at(point).unwrap() - 0.16 - distance).abs() < 1e-6, "{point}");
        }
    }
}

#[test]
fn a_terraced_house_has_its_ridge_along_the_street_and_nothing_over_its_neighbours() {
    for party_walls in [[false, true, false, true], [false, true, false, false]] {
        let roof =
            Roof::new(&rectangle(6.0, 11.0), &[], RoofShape::Gabled).with_party_walls(&party_walls);
        let pitched = roof.pitched().unwrap();
        for x in [0.01, 3.0, 5.99] {
            assert!((pitched.height_at(dvec2(x, 5.5)).unwrap() - roof.height()).abs() < 1e-6);
        }
        let bounds = mesh_of(&roof, false).bounds();
        assert!(bounds.max.x < 6.001 && bounds.min.z < -0.39 && bounds.max.z > 11.39);
        assert_eq!(bounds.min.x < -0.1, !party_walls[3]);
    }
}

#[test]
fn any_roof_covers_its_outline_once_and_is_as_high_as_it_said() {
    for seed in 0..400 {
        let mut rng = Rng::new(seed);
        let (outline, holes) = random_outline(&mut rng);
        let party_walls: Vec<_> =
            outline.iter().map(|_| seed % 2 == 0 && rng.chance(0.3)).collect();
        let shape = RoofShape::ALL[seed as usize % 5];
        let roof = Roof::new(&outline, &holes, shape).with_party_walls(&party_walls);
        let region = Polygon::new(outline, holes);
        let covered = vector_area(&mesh_of(&roof, true)).y;
        assert!((covered - region.area()).abs() < 0.02, "seed {seed}: {covered}");

        let solids = roof.edits(roof.pitched().as_ref(), Frame::WORLD);
        let solid = solids.iter().fold(Bounds::EMPTY, |all, edit| all.union(edit.shape().bounds()));
        let drawn = mesh_of(&roof, false);
        for bounds in [solid, drawn.bounds()] {
            assert!((bounds.max.y - roof.height()).abs() < 0.01, "seed {seed}: {bounds:?}");
            assert!(bounds.min.y > -1e-3, "seed {seed}: {bounds:?}");
        }
        for point in triangles(&drawn).flatten().map(|p| dvec2(p.x, p.z)) {
            let is_near = |ring: &Vec<DVec2>| distance_to_edge(ring, point) <= 1.0;
            assert!(region.contains(point) || region.rings().any(is_near), "seed {seed}: {point}");
        }
    }
}

#[test]
fn a_hipped_roof_has_no_steps() {
    for seed in 0..100 {
        let (outline, holes) = random_outline(&mut Rng::new(seed));
        let mesh = mesh_of(&Roof::new(&outline, &holes, RoofShape::Hipped), true);
        for [a, b, c] in triangles(&mesh) {
            let normal = (b - a).cross(c - a);
            let is_step = normal.length() > 0.01 && normal.normalize().y < 0.01;
            assert!(!is_step || a.y.max(b.y).max(c.y) < 0.8, "seed {seed}: {a} {b} {c}");
        }
    }
}

#[test]
fn senseless_outlines_give_finite_roofs_or_none() {
    let circle = (0..2000).map(|i| f64::from(i) * std::f64::consts::TAU / 2000.0);
    let outlines = [
        Vec::new(),
        ring(&[(0.0, 0.0), (1.0, 1.0)]),
        ring(&[(0.0, 0.0), (1.0, 0.0), (2.0, 0.0)]),
        ring(&[(0.0, 0.0), (9.0, 7.0), (9.0, 0.0), (0.0, 3.0)]),
        ring(&[(0.0, 0.0), (5.0, 0.0), (9.0, 0.0), (5.0, 0.0), (5.0, 5.0), (5.0, 5.0)]),
        ring(&[(0.0, 0.0), (f64::NAN, 0.0), (3.0, 3.0)]),
        rectangle(300.0, 0.01),
        circle.map(|angle| dvec2(libm::cos(angle), libm::sin(angle)) * 20.0).collect(),
    ];
    for (outline, &shape) in
        outlines.iter().flat_map(|o| RoofShape::ALL.iter().map(move |s| (o, s)))
    {
        let roof = Roof::new(outline, &[], shape).with_pitch(f64::NAN);
        assert!(roof.height().is_finite());
        assert!(mesh_of(&roof, false).positions().iter().flatten().all(|v| v.is_finite()));
        assert!(
            roof.edits(roof.pitched().as_ref(), Frame::WORLD).iter().all(|edit| edit
                .shape()
                .bounds()
                .size()
                .is_finite())
        );
    }
}

#[test]
fn the_exact_solids_have_the_top_that_is_drawn() {
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let (outline, holes) = random_outline(&mut rng);
        let roof = Roof::new(&outline, &holes, RoofShape::ALL[1 + seed as usize % 4]);
        let (pitched, region) = (roof.pitched().unwrap(), Polygon::new(outline, holes));
        let exact = |edit: &Edit| match ExactEdit::new(edit) {
            Err(error) if error.is_too_thin() => None,
            made => Some(made.unwrap()),
        };
        let solids: Vec<_> =
            roof.edits(roof.pitched().as_ref(), Frame::WORLD).iter().filter_map(exact).collect();
        let points = (0..200).map(|_| dvec2(rng.range(-20.0, 20.0), rng.range(-20.0, 20.0)));
        for point in points.filter(|&point| region.contains(point)) {
            let hit = cast_ray(&solids, raised(point, 20.0), DVec3::NEG_Y, 0.0..21.0).unwrap();
            let error = 20.0 - hit.distance - pitched.height_at(point).unwrap();
            assert!(error.abs() < 0.01, "seed {seed}: {error} at {point}");
            assert_eq!(hit.material, Material::TILE, "seed {seed} at {point}");
        }
    }
}
