//! Brushes dragged about a corner of eight chunks.

use burgage_core::glam::{DVec2, DVec3, dvec3};
use burgage_core::{internal::*, *};

use crate::measure::{exact, random_point, seeds};
use crate::random_edits::{compare_with_oracle, fingerprints};
use crate::scenes;

/// Those that the oracle knows come first.
fn brush(rng: &mut Rng, kinds: usize) -> Shape {
    let corner = [[0.0, 0.0], [2.0, 0.0], [2.0, 1.0], [1.0, 1.0], [1.0, 2.0], [0.0, 2.0]];
    match rng.below(kinds) {
        0 => Shape::cuboid(DVec3::NEG_ONE, DVec3::ONE),
        1 => Shape::prism(corner.map(DVec2::from), -1.0, 1.0),
        2 => scenes::ball(1.2, 16),
        3 => Shape::cylinder(1.0, -0.5, 1.0),
        4 => Shape::sphere(1.0),
        5 => Shape::sphere(1.5),
        _ => Shape::sphere(9.0).at(DVec3::Y * 9.0),
    }
}

/// Straight along an axis or a diagonal, shaky, turning, swelling, or at rest.
fn stroke(rng: &mut Rng, kinds: usize) -> Vec<Edit> {
    let (brush, mut at) = (brush(rng, kinds), random_point(rng, -1.5, 1.5).round());
    let steps = [DVec3::X, dvec3(1.0, 0.0, -1.0), DVec3::ZERO, random_point(rng, -1.0, 1.0)];
    let step = steps[rng.below(4)] * [0.02, 0.125][rng.below(2)];
    let [shake, turn, swell] =
        [0.03, 3.0, 0.01].map(|most| if rng.chance(0.25) { most } else { 0.0 });
    let material = [Material::BRICK, Material::WOOD][rng.below(2)];
    let ops =
        [Op::Add(material), Op::Cut(None), Op::Cut(Some(Material::TILE)), Op::Paint(material)];
    let (op, is_masked) = (ops[rng.below(4)], rng.chance(0.15));
    let dab = |index: usize| {
        at += step + random_point(rng, -1.0, 1.0) * shake;
        let shape = match *brush.form() {
            Form::Sphere(radius) if radius < 2.0 => Shape::sphere(radius + swell * index as f64),
            _ => brush.clone(),
        };
        let frame = Frame::at((at * 1e3).round() / 1e3).with_yaw(turn * index as f64);
        let edit = Edit::new(op, shape.within(frame));
        if is_masked { edit.only(Material::BRICK) } else { edit }
    };
    (0..14).map(dab).collect()
}

pub fn sculpture(rng: &mut Rng, kinds: usize) -> Vec<Edit> {
    let block = Shape::cuboid(DVec3::splat(-3.0), dvec3(3.0, 1.0, 3.0));
    let strokes = (0..3).flat_map(|_| stroke(rng, kinds));
    [Edit::add(block, Material::BRICK)].into_iter().chain(strokes).collect()
}

#[test]
fn strokes_agree_with_the_oracle() {
    let compare = |seed| {
        let rng = &mut Rng::new(seed);
        compare_with_oracle(&sculpture(rng, 3), rng, seed)
    };
    assert!(seeds(25).map(compare).sum::<usize>() > 300);
}

#[test]
fn a_stroke_is_the_same_to_the_bit_as_its_dabs_taken_one_by_one() {
    let nothing = Edit::paint(Shape::cuboid(DVec3::NEG_ONE, DVec3::ONE), Material::METAL);
    let nothing = nothing.only(Material::WATER);
    for seed in seeds(25) {
        let rng = &mut Rng::new(seed);
        let edits = sculpture(rng, 7);
        let apart = Vec::from_iter(edits.iter().flat_map(|edit| [edit.clone(), nothing.clone()]));
        let chunk = ChunkPos::containing(random_point(rng, -1.0, 1.0));
        let [together, apart] = [edits, apart].map(|edits| evaluate(chunk, &exact(&edits)));
        assert_eq!(fingerprints(&together), fingerprints(&apart), "seed {seed}");
    }
}

#[test]
fn dab_by_dab_and_back_gives_the_meshes_of_one_batch() {
    for seed in seeds(12) {
        let rng = &mut Rng::new(seed);
        let edits = exact(&sculpture(rng, 7));
        let chunk = ChunkPos::containing(random_point(rng, -1.0, 1.0));
        let (mut surface, mut count) = (evaluate(chunk, &edits[..1]), 1);
        while count < edits.len() {
            count = (count + [0, 2, 2, 2, 2, 4][rng.below(6)] - 1).clamp(1, edits.len());
            surface = reevaluate(&surface, &edits[..count]);
            if count % 6 == 1 {
                let fresh = evaluate(chunk, &edits[..count]);
                assert_eq!(
                    fingerprints(&surface),
                    fingerprints(&fresh),
                    "seed {seed}, {count} edits"
                );
            }
        }
    }
}

#[test]
fn a_crowd_of_balls_is_the_same_to_the_bit_as_each_apart_and_on_any_threads() {
    let nothing = Edit::paint(Shape::cuboid(DVec3::ONE, DVec3::splat(15.0)), Material::METAL);
    let nothing = nothing.only(Material::WATER);
    for (seed, radius, spread) in [(1, 1.0, 3.0), (2, 1.0, 6.0), (3, 4.0, 19.0)] {
        let edits =
            scenes::dug(&mut Rng::new(seed), if radius < 2.0 { 300 } else { 90 }, radius, spread);
        let apart = Vec::from_iter(edits.iter().flat_map(|edit| [edit.clone(), nothing.clone()]));
        let mut buffer = EditBuffer::new();
        buffer.push_all(&edits, 1).unwrap();
        let (chunk, shared) = buffer.flush(3).swap_remove(0);
        let [together, apart] = [edits, apart].map(|edits| evaluate(chunk, &exact(&edits)));
        assert_eq!(
            [&together, &shared].map(fingerprints),
            [&apart; 2].map(fingerprints),
            "seed {seed}"
        );
    }
}
