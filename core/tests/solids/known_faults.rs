//! Faults that other solid modellers have had.

use burgage_core::glam::{DVec3, dvec3};
use burgage_core::{internal::*, *};

use crate::measure::{Soup, exact, surfaces};

#[test]
fn a_flush_door_leaves_no_skin() {
    for yaw in [0.0, 21.0] {
        let frame = Frame::WORLD.with_yaw(yaw);
        let edits = [
            Edit::add(Shape::cuboid(DVec3::ZERO, dvec3(4.0, 3.0, 0.2)), Material::BRICK),
            Edit::cut(Shape::cuboid(dvec3(1.0, 0.0, 0.0), dvec3(1.9, 2.1, 0.2))),
        ]
        .map(|edit| edit.within(frame));
        let (surfaces, through) = (surfaces(&edits), frame.rotation() * DVec3::Z);
        let [doorway, wall] = [1.4, 2.4].map(|x| frame.to_world(dvec3(x, 1.1, -1.0)));
        for soup in [Soup::drawn(&surfaces, DVec3::ZERO), Soup::collided(&surfaces, DVec3::ZERO)] {
            assert_eq!(soup.open_edges(), 0);
            assert!((soup.volume() - 2.022).abs() < 1e-4, "{}", soup.volume());
            assert_eq!([doorway, wall].map(|from| soup.crossings(from, through).len()), [0, 2]);
        }
        let hits = [doorway, wall].map(|from| cast_ray(&exact(&edits), from, through, 0.0..9.0));
        assert_eq!(hits.map(|hit| hit.map(|hit| hit.edit)), [None, Some(0)]);
    }
}

#[test]
fn the_hull_of_a_doubled_lattice_is_a_cube_in_any_order() {
    let point = |i: u32| dvec3((i % 5).into(), (i / 5 % 5).into(), (i / 25 % 5).into()) + 1.0;
    let mut points: Vec<DVec3> = (0..250).map(point).collect();
    for seed in 0..100 {
        let mut rng = Rng::new(seed);
        (1..points.len()).for_each(|i| points.swap(i, rng.below(i + 1)));
        let edits = [Edit::add(Shape::hull(points.clone()), Material::STONE)];
        let mesh = graphics_mesh(&surfaces(&edits)[0].1);
        let mut normals = mesh.normals().to_vec();
        normals.dedup();
        assert_eq!((normals.len(), mesh.triangle_count()), (6, 12));
        for (&at, &normal) in mesh.positions().iter().zip(mesh.normals()) {
            assert_eq!((glam::Vec3::from(at) - 3.0).dot(normal.into()), 2.0);
        }
        assert!((Soup::of(&edits).volume() - 64.0).abs() < 1e-9);
    }
}

#[test]
fn a_flat_hull_is_refused_and_changes_nothing() {
    let flat = Shape::hull([DVec3::ZERO, DVec3::X, dvec3(0.0, 1.0, 1.0), DVec3::ONE]);
    let mut buffer = EditBuffer::new();
    let error = buffer.push(&Edit::add(flat, Material::STONE)).unwrap_err();
    assert_eq!(error.to_string(), "hull points lie in one plane, so the hull has no volume");
    assert!(buffer.flush(1).is_empty());
}

#[test]
fn a_cube_over_many_chunks_is_whole_and_can_be_cut_away_whole() {
    let cube = Shape::cuboid(DVec3::splat(-50.0), DVec3::splat(50.0));
    let mut buffer = EditBuffer::new();
    buffer.push(&Edit::add(cube.clone(), Material::ROCK)).unwrap();
    let soup = Soup::drawn(&buffer.flush(2), DVec3::ZERO);
    assert_eq!((soup.open_edges(), soup.volume().round()), (0, 1e6));
    buffer.push(&Edit::cut(cube)).unwrap();
    let after = buffer.flush(2);
    assert!(after.len() == 512 && after.iter().all(|(_, surface)| surface.is_empty()));
    assert!(Soup::collided(&after, DVec3::ZERO).0.is_empty());
}
