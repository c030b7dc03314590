//! Each kind of shape and edit, against its known measures.

use std::f64::consts::PI;

use burgage_core::glam::{DQuat, DVec2, DVec3, dvec2, dvec3};
use burgage_core::{internal::*, *};

use crate::measure::{Soup, exact, random_point, seeds, surfaces};

fn block(min: [f64; 3], max: [f64; 3]) -> Shape {
    Shape::cuboid(min.into(), max.into())
}

#[test]
fn shapes_keep_their_volume_and_bounds_under_any_rotation() {
    let ring = |points: &[[f64; 2]]| points.iter().map(|&p| DVec2::from(p)).collect::<Vec<_>>();
    let outline = ring(&[[0., 0.], [3., 0.], [9., 0.], [9., 9.], [5., 5.], [5., 5.], [0., 9.]]);
    let holes = vec![
        ring(&[[1., 1.], [1., 3.], [3., 3.], [3., 1.]]),
        ring(&[[3., 3.], [9., 1.], [5., 1.]]),
    ];
    let pyramid =
        [[0., 0., 0.], [30.001, 0., 0.], [0., 0., 21.], [30.001, 0., 21.], [7.013, 9., 3.]];
    let cases = [
        (block([-1.0, 0.0, 2.0], [20.0, 2.0, 5.0]), 126.0, 1e-5),
        (Shape::prism_with_holes(outline, holes, -1.0, 1.0), 2.0 * (63.0 - 4.0 - 4.0), 1e-5),
        (Shape::hull(pyramid.map(DVec3::from)), 30.001 * 21.0 * 3.0, 1e-5),
        (Shape::sphere(1.0), 4.0 / 3.0 * PI, 0.13),
        (Shape::sphere(5.0), 4.0 / 3.0 * PI * 125.0, 0.04),
        (Shape::cylinder(2.0, -3.0, 4.0), PI * 4.0 * 7.0, 0.012),
    ];
    let rng = &mut Rng::new(5);
    for (shape, volume, tolerance) in cases {
        for tilt in [0.0, 0.0, 1.0, 3.0] {
            let frame = Frame::at(random_point(rng, -1e9, 1e9)).with_yaw(rng.range(0.0, 360.0));
            let frame = frame.with_tilt(DQuat::from_scaled_axis(random_point(rng, -tilt, tilt)));
            let edit = Edit::add(shape.clone().within(frame), Material::STONE);
            let origin = ChunkPos::containing(frame.origin()).origin();
            let soup = Soup::drawn(&surfaces(std::slice::from_ref(&edit)), origin);
            assert_eq!(soup.open_edges(), 0, "{edit:?}");
            assert!(
                (soup.volume() / volume - 1.0).abs() < tolerance,
                "{}: {edit:?}",
                soup.volume()
            );
            let drawn =
                Bounds::of_points(soup.0.iter().flat_map(|(corners, _)| *corners)).moved(origin);
            assert!(edit.shape().bounds().grown(1e-3).encloses(drawn), "{edit:?}");
            assert!(
                ExactEdit::new(&edit).unwrap().bounds().grown(1e-5).encloses(drawn),
                "{edit:?}"
            );
        }
    }
}

#[test]
fn a_shape_far_from_its_turned_frame_is_where_the_frame_says() {
    let (frame, middle) = (Frame::WORLD.with_yaw(33.0), dvec3(1e9, 5.0, -3e8));
    let edits = exact(&[Edit::add(
        Shape::cuboid(middle - 1.0, middle + 1.0).within(frame),
        Material::ROCK,
    )]);
    let from = frame.to_world(middle - DVec3::X * 5.0);
    let hit = cast_ray(&edits, from, frame.rotation() * DVec3::X, 0.0..9.0).unwrap();
    assert!((hit.distance - 4.0).abs() < 1e-3, "{hit:?}");
}

#[test]
fn coplanar_fragments_merge_and_paint_makes_no_edge_to_collide_with() {
    let frame = Frame::at(DVec3::splat(4.0)).with_yaw(-17.0);
    let tile = |i: u8| {
        let min = dvec3((i % 4).into(), 0.0, (i / 4).into());
        Edit::add(Shape::cuboid(min, min + 1.0).within(frame), Material::STONE)
    };
    let mut edits: Vec<Edit> = (0..16).map(tile).collect();
    assert_eq!(Soup::of(&edits).0.len(), 12);
    edits.push(Edit::paint(block([1.0, 0.5, 1.0], [2.0, 9.0, 3.0]).within(frame), Material::WOOD));
    assert!((Soup::of(&edits).area_of(|material| material == Material::WOOD) - 2.0).abs() < 1e-4);
    assert_eq!(Soup::collided(&surfaces(&edits), DVec3::ZERO).0.len(), 12);
}

#[test]
fn prisms_that_share_part_of_an_oblique_wall_leave_nothing_between_them() {
    let along = |t: f64| dvec2(1.013, 0.0) + dvec2(0.337, 1.019) * t;
    let sides =
        [[along(0.0), along(9.0), dvec2(-5.0, 4.0)], [along(2.0), along(7.0), dvec2(9.0, 4.0)]];
    let edits =
        sides.map(|side| Edit::add(Shape::prism(side, 1.0, 2.0).with_yaw(38.3), Material::BRICK));
    let apart: f64 = edits.iter().map(|edit| Soup::of(std::slice::from_ref(edit)).area()).sum();
    let shared = along(2.0).distance(along(7.0));
    assert!((Soup::of(&edits).area() - (apart - 2.0 * shared)).abs() < 1e-3);
}

#[test]
fn a_lining_shows_only_where_its_cut_removed_solid() {
    let edits = [
        Edit::add(block([0.0; 3], [6.0, 4.0, 6.0]), Material::BRICK),
        Edit::cut_lined(block([1.0; 3], [5.0, 3.0, 5.0]), Material::PLASTER),
        Edit::cut_lined(block([-1.0, 1.0, 2.0], [2.0, 3.0, 3.0]), Material::WOOD),
        Edit::add(block([3.0, 1.0, 3.0], [4.0, 2.0, 4.0]), Material::STONE),
    ];
    let soup = Soup::of(&edits);
    let areas = [Material::WOOD, Material::STONE, Material::PLASTER];
    assert_eq!(areas.map(|wanted| soup.area_of(|m| m == wanted).round()), [6.0, 5.0, 61.0]);
    let down = |x, z| cast_ray(&exact(&edits), dvec3(x, 2.5, z), DVec3::NEG_Y, 0.0..9.0).unwrap();
    assert_eq!([down(0.5, 2.5).edit, down(1.5, 2.5).edit, down(3.5, 3.5).edit], [2, 1, 3]);
    assert_eq!(material_at(&exact(&edits), dvec3(2.0, 0.999, 2.0)), Some(Material::BRICK));
}

#[test]
fn a_ray_along_a_seam_between_flush_shapes_hits() {
    let halves = [block([0.0; 3], [1.0; 3]), block([1.0, 0.0, 0.0], [2.0, 1.0, 1.0])];
    let edits = exact(&halves.map(|half| Edit::add(half, Material::STONE)));
    let hit = cast_ray(&edits, dvec3(1.0, 5.0, 0.5), DVec3::NEG_Y, 0.0..f64::INFINITY).unwrap();
    assert_eq!((hit.distance, hit.normal), (4.0, DVec3::Y));
    assert_eq!(cast_ray(&edits, dvec3(1.0, 5.0, 0.5), DVec3::NEG_Y, 0.0..3.9), None);
    assert_eq!(cast_ray(&edits, DVec3::splat(0.5), DVec3::X, 0.0..9.0), None);
}

/// Whether two sides that are not neighbours have a point in common.
fn meets_itself(ring: &[DVec2]) -> bool {
    let side = |i: usize| (ring[i], ring[(i + 1) % ring.len()]);
    let straddles = |(a, b): (DVec2, DVec2), (c, d): (DVec2, DVec2)| {
        (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) <= 0.0
    };
    let mut pairs = (0..ring.len())
        .flat_map(|i| (i + 2..ring.len() - usize::from(i == 0)).map(move |j| (i, j)));
    pairs.any(|(i, j)| straddles(side(i), side(j)) && straddles(side(j), side(i)))
}

#[test]
fn any_outline_is_refused_for_a_reason_or_filled_exactly() {
    let mut filled = 0;
    for seed in seeds(1500) {
        let rng = &mut Rng::new(seed);
        let mut ring: Vec<DVec2> = (0..4 + rng.below(9))
            .map(|_| DVec2::from([(); 2].map(|()| rng.below(7) as f64)))
            .collect();
        if seed % 2 == 0 {
            ring.sort_by(|a, b| (a - 3.1).to_angle().total_cmp(&(b - 3.1).to_angle()));
        }
        let edits = [Edit::add(Shape::prism(ring.clone(), 1.0, 2.0), Material::STONE)];
        let Ok(edit) = ExactEdit::new(&edits[0]) else {
            assert!(meets_itself(&ring), "{ring:?}");
            continue;
        };
        let sides = ring.iter().zip(ring.iter().cycle().skip(1));
        let area = sides.map(|(a, b)| a.perp_dot(*b) / 2.0).sum::<f64>().abs();
        let soup = Soup::of(&edits);
        assert!(soup.open_edges() == 0 && (soup.volume() - area).abs() < 1e-4, "{ring:?}");
        for point in [(); 20].map(|()| random_point(rng, 0.0, 6.0).with_y(1.5)) {
            assert_eq!(
                edit.contains(point),
                crate::oracle::material(&edits, point).is_some(),
                "{ring:?}"
            );
        }
        filled += 1;
    }
    assert!(filled > 600, "{filled}");
}
