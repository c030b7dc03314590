//! Random edit lists, full of shared faces, edges and corners, round a corner of eight chunks.

use burgage_core::glam::{DQuat, DVec2, DVec3};
use burgage_core::{internal::*, *};

use crate::measure::{Soup, exact, random_point, seeds, surfaces};
use crate::oracle;

const MATERIALS: [Material; 3] = [Material::BRICK, Material::WOOD, Material::STONE];

fn whole(rng: &mut Rng, low: i32, high: i32) -> f64 {
    f64::from(low) + rng.below((high - low + 1) as usize) as f64
}

/// Whole metres make coincidences as likely as they can be.
fn random_shape(rng: &mut Rng, pitch: f64) -> Shape {
    let low = DVec3::from([(); 3].map(|()| whole(rng, -3, 2))) * pitch;
    let size = DVec3::from([(); 3].map(|()| whole(rng, 1, 3))) * pitch;
    let ring = |points: &[[i32; 2]]| -> Vec<DVec2> {
        let place =
            |&[x, z]: &[i32; 2]| DVec2::new(low.x, low.z) + DVec2::new(x.into(), z.into()) * pitch;
        points.iter().map(place).collect()
    };
    let (bottom, top) = (low.y, low.y + size.y);
    match rng.below(8) {
        0 => Shape::prism(ring(&[[0, 0], [3, 1], [1, 1], [2, 3], [-1, 2]]), bottom, top),
        1 => Shape::prism(ring(&[[0, 1], [1, 2], [2, 1], [1, 0]]), bottom, top),
        2 => {
            let hole = ring(&[[0, 0], [1, 1], [2, 0], [1, -1]]);
            Shape::prism_with_holes(
                ring(&[[-1, -2], [2, -2], [2, 2], [-1, 2]]),
                vec![hole],
                bottom,
                top,
            )
        }
        3 => {
            let mut points =
                vec![low, low + size.with_x(0.0), low + size.with_y(0.0), low + size.with_z(0.0)];
            points.extend(
                [(); 3].map(|()| low + DVec3::from([(); 3].map(|()| whole(rng, -1, 2))) * pitch),
            );
            Shape::hull(points)
        }
        _ => Shape::cuboid(low, low + size),
    }
}

fn random_frame(rng: &mut Rng) -> Frame {
    let frame = Frame::at(DVec3::from([(); 3].map(|()| whole(rng, -1, 1))));
    match rng.below(5) {
        0 => frame.with_yaw(rng.range(-400.0, 400.0)),
        1 => frame.with_yaw(45.0 * whole(rng, 0, 8)),
        2 => frame.with_tilt(DQuat::from_scaled_axis(random_point(rng, -2.0, 2.0))).with_yaw(21.0),
        _ => frame,
    }
}

fn random_edits(rng: &mut Rng, count: usize) -> Vec<Edit> {
    let frames = [random_frame(rng), random_frame(rng)];
    let pitch = if rng.chance(0.7) { 1.0 } else { 1.237 };
    let edit = |_| {
        let shape = random_shape(rng, pitch).within(frames[usize::from(rng.chance(0.2))]);
        let [material, mask] = [(); 2].map(|()| MATERIALS[rng.below(3)]);
        let edit = match rng.below(8) {
            0 => Edit::paint(shape, material),
            1 => Edit::cut(shape),
            2 | 3 => Edit::cut_lined(shape, Material::PLASTER.with_colour(rng.below(3) as u32)),
            _ => Edit::add(shape, material),
        };
        if rng.chance(0.1) { edit.only(mask) } else { edit }
    };
    (0..count).map(edit).collect()
}

/// Holds the meshes closed, and the same as the oracle along rays. Returns how many faces those met.
pub fn compare_with_oracle(edits: &[Edit], rng: &mut Rng, seed: u64) -> usize {
    let mut compared = 0;
    let (surfaces, exact) = (surfaces(edits), exact(edits));
    let (drawn, collided) =
        (Soup::drawn(&surfaces, DVec3::ZERO), Soup::collided(&surfaces, DVec3::ZERO));
    assert_eq!((drawn.open_edges(), collided.open_edges()), (0, 0), "seed {seed}");
    // Triangles that overlapped or were turned over would add to one area and not the other.
    assert!((drawn.area() - collided.area()).abs() < 1e-3, "seed {seed}");
    assert!((drawn.volume() - collided.volume()).abs() < 1e-3, "seed {seed}");
    for _ in 0..30 {
        let (start, direction) =
            (random_point(rng, -4.0, 4.0), random_point(rng, -1.0, 1.0).normalize());
        let crossings = drawn.crossings(start, direction);
        let mut is_solid = oracle::material(edits, start).is_some();
        assert_eq!(material_at(&exact, start), oracle::material(edits, start), "seed {seed}");
        if crossings.windows(2).any(|pair| pair[1].0 - pair[0].0 < 1e-3) {
            assert!(
                crossings.windows(2).all(|pair| pair[1].0 - pair[0].0 > 1e-9),
                "a film, seed {seed}"
            );
            continue;
        }
        for &(distance, enters, material) in &crossings {
            assert_ne!(enters, is_solid, "seed {seed}");
            is_solid = enters;
            let step = if enters { 1e-4 } else { -1e-4 };
            let [air, solid] = [-step, step].map(|step| start + direction * (distance + step));
            let expected = (oracle::material(edits, air), oracle::shown(edits, air, solid));
            assert_eq!((None, Some(material)), expected, "seed {seed} at {solid}");
            compared += 1;
        }
        assert!(!is_solid, "seed {seed}");
        let first = crossings.iter().find(|crossing| crossing.1);
        let hit = cast_ray(&exact, start, direction * 2.0, 0.0..50.0);
        assert_eq!(hit.map(|hit| hit.material), first.map(|first| first.2), "seed {seed}");
        if let (Some(hit), Some(first)) = (hit, first) {
            assert!((hit.distance * 2.0 - first.0).abs() < 1e-3 && hit.normal.dot(direction) < 0.0);
        }
    }
    compared
}

#[test]
fn meshes_are_closed_and_agree_with_the_oracle() {
    let mut compared = 0;
    for seed in seeds(120) {
        let rng = &mut Rng::new(seed);
        let edits = random_edits(rng, 2 + seed as usize % 40);
        compared += compare_with_oracle(&edits, rng, seed);
    }
    assert!(compared > 1000, "only {compared} faces were compared");
}

pub fn fingerprints(surface: &Surface) -> (Fingerprint, Fingerprint) {
    let mut collider = CollisionMesh::default();
    collider.add_surface(surface);
    (graphics_mesh(surface).fingerprint(), collider.fingerprint())
}

#[test]
fn reevaluating_gives_the_meshes_of_evaluating() {
    for seed in seeds(40) {
        let rng = &mut Rng::new(seed);
        let mut spare = exact(&random_edits(rng, 50));
        let mut edits = spare.split_off(20);
        let chunk = ChunkPos::containing(random_point(rng, -1.0, 1.0));
        let mut surface = evaluate(chunk, &edits);
        for edit in spare {
            match rng.below(3) {
                0 => edits.push(edit),
                1 => edits.insert(rng.below(edits.len()), edit),
                _ => drop(edits.remove(rng.below(edits.len()))),
            }
            surface = reevaluate(&surface, &edits);
            let touching: Vec<_> =
                edits.iter().filter(|edit| edit.touches(chunk)).cloned().collect();
            let fresh = evaluate(chunk, &touching);
            assert_eq!(fingerprints(&surface), fingerprints(&fresh), "seed {seed}");
            assert_eq!(surface.is_empty(), fresh.is_empty(), "seed {seed}");
        }
    }
}

#[test]
fn a_solid_is_the_same_to_the_bit_far_from_the_origin() {
    for seed in seeds(15) {
        let edits = random_edits(&mut Rng::new(seed), 30);
        let at = |origin: DVec3| -> Vec<_> {
            let moved: Vec<_> =
                edits.iter().map(|edit| edit.clone().within(Frame::at(origin))).collect();
            let shape = |(chunk, surface): &(ChunkPos, Surface)| {
                let mut soup = Soup::drawn(&[(*chunk, surface.clone())], origin);
                soup.0.sort_by_key(|(corners, _)| corners.map(|p| p.to_array().map(f64::to_bits)));
                soup.0
            };
            surfaces(&moved).iter().flat_map(shape).collect()
        };
        let near = at(DVec3::ZERO);
        assert!(!near.is_empty());
        assert!(near == at(DVec3::new(1e9, -1e9, 1e9)), "seed {seed}");
        assert!(near == at(DVec3::splat(-1.7e10)), "seed {seed}");
    }
}

#[test]
fn a_deep_heap_of_edits_agrees_with_its_points() {
    let rng = &mut Rng::new(7);
    let mut edits = random_edits(rng, 500);
    for place in (0..edits.len()).step_by(4) {
        let ball = Shape::sphere(rng.range(0.5, 1.4)).at(random_point(rng, -3.0, 3.0));
        edits[place] = Edit::new(edits[place].op(), ball);
    }
    let (soup, exact) = (Soup::of(&edits), exact(&edits));
    assert_eq!(soup.open_edges(), 0);
    for point in [(); 500].map(|()| random_point(rng, -4.0, 4.0)) {
        let is_inside = soup.crossings(point, DVec3::Y).first().is_some_and(|first| !first.1);
        assert_eq!(is_inside, material_at(&exact, point).is_some(), "{point}");
    }
}
