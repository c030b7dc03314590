use burgage_core::{Bounds, Frame, Mesh, Texture};
use glam::{DVec3, Vec3, dvec3};

use super::*;

const TREES: [TreeKind; 7] = [
    TreeKind::Oak,
    TreeKind::Lime,
    TreeKind::Birch,
    TreeKind::Poplar,
    TreeKind::Pine,
    TreeKind::Spruce,
    TreeKind::Cherry,
];

fn is_near(a: DVec3, b: DVec3, tolerance: f64) -> bool {
    (a - b).abs().max_element() <= tolerance
}

/// The volume that a mesh encloses with the ground, which is negative if it is inside out.
fn volume(mesh: &Mesh) -> f32 {
    let corner = |i: u32| Vec3::from(mesh.positions()[i as usize]);
    mesh.indices().chunks(3).map(|t| corner(t[0]).dot(corner(t[1]).cross(corner(t[2]))) / 6.0).sum()
}

#[test]
fn the_basic_shapes_face_outwards() {
    use palette::WHITE;
    let has_volume = |expected: f32, draw: fn(&mut kit::Kit)| {
        let found = volume(kit::Kit::make("shape", 0, draw).mesh());
        assert!((found / expected - 1.0).abs() < 0.2, "{found} is not {expected}");
    };
    has_volume(6.0, |kit| kit.block([1.0, 2.0], [1.0, 3.0], [1.0, 4.0], WHITE));
    has_volume(6.0, |kit| kit.cushion([1.0, 2.0], [0.0, 2.0], [1.0, 4.0], WHITE));
    has_volume(1.0, |kit| kit.extrude([1.0, 3.0], &[(0.0, 1.0), (1.0, 1.0), (0.0, 2.0)], WHITE));
    has_volume(3.0, |kit| kit.drum((2.0, 1.0), 1.0, [0.0, 1.0], WHITE));
    has_volume(2.9, |kit| kit.wheel(DVec3::ONE, DVec3::ONE + DVec3::X, 1.0, WHITE));
    has_volume(2.4, |kit| kit.blob(DVec3::ONE, DVec3::ONE, &mut kit.rng(0), WHITE));
}

#[test]
fn every_named_model_is_small_and_has_a_mass_in_each_taste() {
    assert!(names().count() >= 260);
    for name in names() {
        let entry = Entry::named(name).unwrap();
        assert_eq!(names().filter(|other| *other == name).count(), 1, "{name}");
        for model in (0..TASTES).map(|taste| entry.model(taste)) {
            let triangles = model.mesh().triangle_count();
            let most = if TREES.iter().any(|&kind| tree(kind).name() == name) { 900 } else { 500 };
            assert!((2..most).contains(&triangles), "{name} has {triangles} triangles");
            assert!(model.kilograms().is_some_and(|mass| mass > 0.0), "{name}");
        }
    }
}

#[test]
fn cupboards_drawers_fridges_and_windows_open_out_of_their_bodies() {
    let casement = window(Glazing::Grid, 1.0, 1.2, Frame::WORLD).model().clone();
    let names = ["wardrobe", "counter", "wall-cupboard", "chest-of-drawers", "fridge", "cooker"];
    for shut in names.map(|name| named(name).unwrap()).into_iter().chain([&casement]) {
        let [before, ajar, open] = [0.0, 0.5, 1.0].map(|it| shut.opened(|_| it).mesh().bounds());
        assert!(is_near(before.size(), shut.mesh().bounds().size(), 1e-6), "{shut:?}");
        assert!(ajar.size().z > before.size().z + 0.1, "{shut:?}");
        assert!(open.size().z > before.size().z + 0.2, "{shut:?}");
        // Furniture stands against a wall, so nothing may open backwards.
        assert!(open.min.z > before.min.z - 1e-6 || !names.contains(&shut.name()), "{shut:?}");
    }
}

#[test]
fn far_trees_are_cheap_and_as_large_as_near_ones() {
    for kind in TREES {
        let (near, far) = (tree(kind), far_tree(kind));
        assert!(far.mesh().triangle_count() <= 23);
        // A spray of leaves is round, and its corners are empty.
        let shown = near.mesh().indices().as_chunks().0.iter().flat_map(|&[a, b, c]| {
            let finish = near.mesh().materials()[a as usize].finish();
            let along = if Texture::of(finish).has_gaps() { 0.5 } else { 0.0 };
            let at = |it: u32| DVec3::from(near.mesh().positions()[it as usize].map(f64::from));
            [(a, b), (b, c), (c, a)].map(|(from, to)| at(from).lerp(at(to), along))
        });
        let ratio = far.bounds().size() / Bounds::of_points(shown).size();
        assert!(is_near(ratio, DVec3::ONE, 0.25), "{kind:?}: {ratio}");
    }
}

#[test]
fn doors_and_windows_fill_their_openings() {
    let face = |b: Bounds| (b.min.with_z(0.0), b.max.with_z(0.0));
    for (width, height) in [(0.8, 2.0), (1.37, 2.4), (3.0, 0.6)] {
        for kind in [DoorLeaf::Room, DoorLeaf::Front, DoorLeaf::Glazed, DoorLeaf::Steel] {
            let (min, max) = face(door_leaf(kind, width, height, Frame::WORLD).bounds());
            assert!(
                is_near(min, DVec3::ZERO, 1e-4) && is_near(max, dvec3(width, height, 0.0), 1e-4)
            );
        }
        let prop = window(Glazing::Grid, width, height, Frame::WORLD);
        let (min, max) = face(prop.bounds());
        assert!(is_near(min, dvec3(-width / 2.0, 0.0, 0.0), 1e-4));
        assert!(is_near(max, dvec3(width / 2.0, height, 0.0), 1e-4));
        assert!(prop.model().mesh().triangle_count() <= 50);
    }
}

#[test]
fn a_railing_follows_its_line_at_any_slope() {
    for rise in [0.0, 0.4, 1.6, -1.9] {
        let (from, to) = (dvec3(1.0, 2.0, 3.0), dvec3(3.0, 2.0 + rise, 5.0));
        let feet: Vec<_> = railing(from, to, Frame::WORLD)
            .iter()
            .flat_map(|panel| {
                let last = panel.model().colliders().last().unwrap().max;
                let end = dvec3(last.x, last.y - 1.0, 0.0) * panel.scale();
                [panel.position(), panel.frame().to_world(end)]
            })
            .collect();
        for end in [from, to] {
            assert!(feet.iter().any(|&foot| is_near(foot, end, 1e-3)), "{rise}: {feet:?}");
        }
    }
}
