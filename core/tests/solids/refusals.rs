//! Shapes that cannot be used, and what is said of them.

use burgage_core::glam::{DQuat, DVec2, DVec3, dvec2, dvec3};
use burgage_core::{internal::*, *};

fn square(low: f64, high: f64) -> Vec<DVec2> {
    vec![dvec2(low, low), dvec2(high, low), dvec2(high, high), dvec2(low, high)]
}

fn holed(holes: Vec<Vec<DVec2>>) -> Shape {
    Shape::prism_with_holes(square(0.0, 9.0), holes, 0.0, 1.0)
}

fn refusal(shape: Shape) -> ShapeError {
    ExactEdit::new(&Edit::cut(shape)).unwrap_err()
}

#[test]
fn errors_name_the_field_and_the_fault() {
    let unit = || Shape::cuboid(DVec3::ZERO, DVec3::ONE);
    let bow_tie = [dvec2(0.0, 0.0), dvec2(2.0, 2.0), dvec2(2.0, 0.0), dvec2(0.0, 2.0)];
    let star = [0.0, 144.0, 288.0, 72.0, 216.0].map(|a: f64| DVec2::from_angle(a.to_radians()));
    let no_turn = Frame::WORLD.with_tilt(DQuat::from_xyzw(0.0, 0.0, 0.0, 0.0));
    let cases = [
        (
            Shape::cuboid(dvec3(0.0, 3.0, 0.0), DVec3::splat(3.0)),
            "box min.y",
            "(3) is not below max.y (3)",
        ),
        (Shape::cuboid(DVec3::ONE, DVec3::ZERO), "box min.x", "(1) is not below max.x (0)"),
        (
            Shape::cuboid(DVec3::ZERO, dvec3(1.0, 1.0, 1e-4)),
            "box min.z",
            "(0) is less than 0.25 mm",
        ),
        (Shape::cuboid(DVec3::ZERO, dvec3(1.0, f64::NAN, 1.0)), "box max.y", "is NaN"),
        (Shape::cuboid(DVec3::ZERO, DVec3::splat(1e6)), "box", "is 1000000 m across"),
        (unit().at(dvec3(0.0, 0.0, 1e11)), "at.z", "(1e11) is outside the world"),
        (unit().at(DVec3::X * WORLD_LIMIT), "at", "puts the box outside the world"),
        (unit().with_yaw(f64::INFINITY), "yaw", "is inf"),
        (unit().within(no_turn), "tilt", "([0, 0, 0, 0]) is not a rotation"),
        (Shape::prism(square(0.0, 1.0), 2.0, 1.0), "prism bottom", "(2) is not below top (1)"),
        (Shape::prism([DVec2::X; 2], 0.0, 1.0), "prism outline", "needs at least 3 points"),
        (
            Shape::prism([DVec2::ZERO, DVec2::X, DVec2::X * 2.0], 0.0, 1.0),
            "prism outline",
            "encloses no",
        ),
        (Shape::prism(bow_tie, 0.0, 1.0), "prism outline", "crosses itself"),
        (Shape::prism(star, 0.0, 1.0), "prism outline", "crosses itself"),
        (Shape::prism(vec![DVec2::X; 5000], 0.0, 1.0), "prism outline", "has 5000 points"),
        (holed(vec![square(8.0, 10.0)]), "prism holes[0]", "leaves the outline"),
        (holed(vec![square(1.0, 2.0), square(20.0, 21.0)]), "prism holes[1]", "leaves the outline"),
        (holed(vec![square(1.0, 4.0), square(3.0, 5.0)]), "prism holes[1]", "leaves the outline"),
        (holed(vec![square(1.0, f64::NAN)]), "prism holes[0][1].x", "is NaN"),
        (holed(vec![square(0.0, 9.0)]), "prism outline", "encloses no area"),
        (Shape::hull([]), "hull points", "needs at least 4 points, and has 0"),
        (Shape::hull([DVec3::ONE; 9]), "hull points", "lie in one plane"),
        (
            Shape::hull([DVec3::X, DVec3::Y, DVec3::Z, DVec3::INFINITY]),
            "hull points[3].x",
            "is inf",
        ),
        (Shape::sphere(-1.0), "sphere radius", "(-1) is not above 0"),
        (Shape::sphere(1e-5), "sphere radius", "(0.00001) is too small"),
        (Shape::cylinder(1e-5, 0.0, 1.0), "cylinder radius", "(0.00001) is too small"),
        (Shape::cylinder(1.0, 1.0, 1.0), "cylinder bottom", "(1) is not below top (1)"),
    ];
    for (shape, field, fault) in cases {
        let error = refusal(shape);
        assert_eq!(error.field(), field, "{error}");
        assert!(error.to_string().starts_with(&format!("{field} {fault}")), "{error}");
    }
}

#[test]
fn only_shapes_with_no_volume_count_as_too_thin() {
    let twisted = [dvec2(0.0, 0.0), dvec2(9.0, 3.0002), dvec2(9.0, 3.0), dvec2(0.0, 0.0002)];
    assert!(refusal(Shape::prism(twisted, 0.0, 1.0)).is_too_thin());
    assert!(refusal(Shape::cuboid(DVec3::ZERO, DVec3::splat(1e-5))).is_too_thin());
    assert!(!refusal(Shape::cuboid(DVec3::ONE, DVec3::ZERO)).is_too_thin());
    assert!(!refusal(holed(vec![square(8.0, 10.0)])).is_too_thin());
}

#[test]
fn queries_of_no_place_find_nothing() {
    let edits = crate::measure::exact(&[Edit::add(Shape::sphere(9.0), Material::ROCK)]);
    for point in [DVec3::NAN, DVec3::INFINITY, DVec3::splat(1e300)] {
        assert_eq!(material_at(&edits, point), None);
        assert_eq!(cast_ray(&edits, point, DVec3::X, 0.0..f64::INFINITY), None);
    }
    for direction in [DVec3::ZERO, DVec3::NAN] {
        assert_eq!(cast_ray(&edits, DVec3::X * 20.0, direction, 0.0..99.0), None);
    }
    assert!(evaluate(ChunkPos::new(i64::MAX, i64::MIN, 0), &edits).is_empty());
}
