//! Shapes at the limits of the grid: nothing may panic, and every mesh must close.

use burgage_core::glam::{DQuat, DVec2, DVec3, Vec3Swizzles};
use burgage_core::{internal::*, *};

use crate::measure::{Soup, random_point, seeds};

/// A number of any size from a tenth of the grid's step to `largest`.
fn any_size(rng: &mut Rng, largest: f64) -> f64 {
    libm::exp(rng.range(libm::log(2.5e-5), libm::log(largest)))
}

fn sliver(rng: &mut Rng, largest: f64) -> Shape {
    let scale = DVec3::from([(); 3].map(|()| any_size(rng, largest)));
    let skew = DQuat::from_scaled_axis(random_point(rng, -2.0, 2.0));
    let count = 3 + rng.below(6);
    let points: Vec<DVec3> =
        (0..count).map(|_| skew * (random_point(rng, -1.0, 1.0) * scale)).collect();
    match rng.below(5) {
        0 => Shape::cuboid(-scale, scale),
        1 => Shape::prism(points.iter().map(|p| p.xz()).collect::<Vec<DVec2>>(), -scale.y, scale.y),
        2 => Shape::hull(points),
        3 => Shape::sphere(scale.x),
        _ => Shape::cylinder(scale.x, -scale.y, scale.y),
    }
}

fn assert_sound(buffer: &mut EditBuffer, seed: u64) {
    let surfaces = buffer.flush(1);
    let [drawn, collided] = [Soup::drawn, Soup::collided].map(|soup| soup(&surfaces, DVec3::ZERO));
    assert_eq!((drawn.open_edges(), collided.open_edges()), (0, 0), "seed {seed}");
    let turned_over: f64 = surfaces.iter().map(|(_, surface)| area_turned_over(surface)).sum();
    assert!(turned_over < 1e-4, "seed {seed}: {turned_over} m² face the wrong way");
}

fn area_turned_over(surface: &Surface) -> f64 {
    let mesh = graphics_mesh(surface);
    let area = |corners: &[u32; 3]| {
        let [a, b, c] = corners.map(|i| glam::Vec3::from(mesh.positions()[i as usize]).as_dvec3());
        (b - a).cross(c - a).dot(glam::Vec3::from(mesh.normals()[corners[0] as usize]).as_dvec3())
            / 2.0
    };
    -mesh.indices().as_chunks::<3>().0.iter().map(area).filter(|&area| area < 0.0).sum::<f64>()
}

fn any_edit(rng: &mut Rng, shape: Shape) -> Edit {
    let material = Material::STONE.with_colour(rng.below(2) as u32);
    if rng.chance(0.6) { Edit::add(shape, material) } else { Edit::cut(shape) }
}

#[test]
fn heaps_of_slivers_close() {
    let mut accepted = 0;
    for seed in seeds(100) {
        let (rng, mut buffer) = (&mut Rng::new(seed), EditBuffer::new());
        for _ in 0..25 {
            let spread = any_size(rng, 1.0);
            let frame =
                Frame::at(random_point(rng, -spread, spread)).with_yaw(any_size(rng, 360.0));
            let shape = sliver(rng, 10.0).within(frame);
            accepted += usize::from(buffer.push(&any_edit(rng, shape)).is_ok());
        }
        assert_sound(&mut buffer, seed);
    }
    assert!(accepted > 1000, "{accepted}");
}

#[test]
fn faces_that_nearly_coincide_close() {
    for seed in seeds(100) {
        let (rng, mut buffer) = (&mut Rng::new(seed), EditBuffer::new());
        let (yaw, wobble) = (rng.below(3) as f64 * 21.0, any_size(rng, 0.1));
        for _ in 0..16 {
            let min = random_point(rng, -2.5, 1.5).round();
            let tilt = random_point(rng, -wobble, wobble) * 0.02 * rng.below(2) as f64;
            let frame = Frame::WORLD.with_yaw(yaw + rng.range(-wobble, wobble));
            let shape = Shape::cuboid(min, min + 2.0)
                .within(frame.with_tilt(DQuat::from_scaled_axis(tilt)));
            buffer.push(&any_edit(rng, shape)).unwrap();
        }
        assert_sound(&mut buffer, seed);
    }
}

#[test]
fn shapes_as_large_as_allowed_keep_within_the_bit_budget() {
    let mut crossed = 0;
    for seed in seeds(100) {
        let rng = &mut Rng::new(seed);
        let at = random_point(rng, -1.7e10, 1.7e10);
        let giant = |_| {
            let mut points = [(); 6].map(|()| random_point(rng, -0.5, 0.5) * MAX_SHAPE_SIZE);
            points[0] = random_point(rng, -1.0, 1.0);
            points[1..].iter_mut().for_each(|point| point.y = point.y.abs() + 1.0);
            let frame =
                Frame::at(at).with_tilt(DQuat::from_scaled_axis(random_point(rng, -2.0, 2.0)));
            ExactEdit::new(&any_edit(rng, Shape::hull(points).within(frame))).unwrap()
        };
        let mut edits: Vec<ExactEdit> = (0..6).map(giant).collect();
        // Empties all but a box, so that a few chunks hold a whole solid.
        for way in DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
            let outside = Shape::cuboid(way * 106.0 - 100.0, way * 106.0 + 100.0).at(at);
            edits.push(ExactEdit::new(&Edit::cut(outside)).unwrap());
        }
        let chunks = ChunkPos::covering(Bounds::around(at, 7.0));
        let surfaces: Vec<_> = chunks.map(|chunk| (chunk, evaluate(chunk, &edits))).collect();
        let soup = Soup::drawn(&surfaces, ChunkPos::containing(at).origin());
        assert_eq!(soup.open_edges(), 0, "seed {seed}");
        crossed += usize::from(!soup.0.is_empty());
    }
    assert!(crossed > 90);
}
