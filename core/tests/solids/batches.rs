//! The edit buffer, and the benchmark's scenes.

use burgage_core::glam::{DVec3, dvec3};
use burgage_core::{internal::*, *};

use crate::measure::{Soup, exact, random_point, surfaces};
use crate::scenes;

#[test]
fn a_hundred_steps_in_one_chunk_cost_one_evaluation() {
    let (mut buffer, stairs) = (EditBuffer::new(), scenes::stairs(&mut Rng::new(1)));
    assert_eq!(stairs.len(), 101);
    stairs.iter().for_each(|edit| buffer.push(edit).unwrap());
    assert_eq!((buffer.flush(2).len(), buffer.evaluations()), (1, 1));
    assert_eq!((buffer.flush(2).len(), buffer.evaluations()), (0, 1));
}

fn fingerprints(edits: &[Edit], threads: usize, flushes: usize) -> Vec<(ChunkPos, Fingerprint)> {
    let (mut buffer, mut chunks) = (EditBuffer::new(), std::collections::BTreeMap::new());
    for run in edits.chunks(edits.len().div_ceil(flushes)) {
        buffer.push_all(run, threads).unwrap();
        chunks.extend(buffer.flush_with(threads, |surface| graphics_mesh(surface).fingerprint()));
    }
    chunks.into_iter().collect()
}

#[test]
fn scenes_are_closed_and_the_same_on_any_threads_in_any_flushes() {
    let rng = &mut Rng::new(2);
    let all = [
        scenes::stairs(rng),
        scenes::district(rng, 1),
        scenes::terrace(rng),
        scenes::rubble(rng),
        scenes::lattice(rng),
        scenes::dug(rng, 40, 2.0, 16.0),
        scenes::dug(rng, 300, 1.0, 3.0),
        scenes::stroke(rng, 60, &scenes::ball(2.0, 162)),
    ];
    for (index, edits) in all.iter().enumerate() {
        let (soup, exact) = (Soup::of(edits), exact(edits));
        assert_eq!(soup.open_edges(), 0, "scene {index}");
        assert_eq!(fingerprints(edits, 1, 1), fingerprints(edits, 3, 17), "scene {index}");
        for edit in edits.iter().step_by(edits.len() / 40) {
            let point = edit.shape().bounds().centre() + random_point(rng, -0.5, 0.5);
            let is_inside = soup.crossings(point, DVec3::Y).first().is_some_and(|first| !first.1);
            assert_eq!(is_inside, material_at(&exact, point).is_some(), "scene {index} at {point}");
        }
    }
}

#[test]
fn the_tower_has_the_volume_of_its_plan() {
    let (mass, rooms) = (27.25 * 36.25 * 18.25, 288.0 * 4.25 * 2.75 * 4.25);
    let (doors, windows) = (12.0 * 38.0 * 2.125 * 0.25, 12.0 * 40.0 * 1.25 * 1.25 * 0.25);
    let (wells, steps) = (11.0 * 4.0 * 0.25 * 1.25, 11.0 * 136.0 * 0.1875 * 0.25 * 1.25);
    let at = dvec3(1e9, 0.0, -1e9);
    let volume = Soup::drawn(&surfaces(&scenes::tower(&mut Rng::new(3), at)), at).volume();
    assert!((volume - (mass - rooms - doors - windows - wells + steps)).abs() < 0.01, "{volume}");
}

#[test]
fn a_refused_batch_queues_nothing_and_names_its_first_fault() {
    let mut edits = scenes::lattice(&mut Rng::new(4));
    edits[290] = Edit::cut(Shape::sphere(f64::NAN));
    edits[150] = Edit::cut(Shape::sphere(50_000.0));
    let mut buffer = EditBuffer::new();
    let (index, error) = buffer.push_all(&edits, 2).unwrap_err();
    assert!(index == 150 && error.to_string().ends_with("the limit is 262144"), "{index}: {error}");
    assert!(buffer.flush(1).is_empty());
}

#[test]
fn a_long_turned_shape_lists_only_the_chunks_along_it() {
    for yaw in [0.0, 3.0, 45.0, 200.0] {
        let shape = Shape::cuboid(DVec3::ONE, dvec3(2000.0, 2.0, 2.0)).with_yaw(yaw);
        let edit = ExactEdit::new(&Edit::cut(shape.clone())).unwrap();
        let mut listed: Vec<_> = edit.chunks().collect();
        listed.sort();
        let near = ChunkPos::covering(edit.bounds().grown(1.0));
        assert_eq!(listed, near.filter(|&chunk| edit.touches(chunk)).collect::<Vec<_>>());
        assert!(listed.len() < 260 && (listed.len() as u64..1000).contains(&edit.chunk_bound()));
        for x in 2..2000 {
            let point = shape.frame().to_world(dvec3(x.into(), 1.5, 1.5));
            assert!(edit.contains(point) && listed.contains(&ChunkPos::containing(point)));
        }
    }
}
