//! The galaxy, through the public API.

use burgage_core::{glam::*, *};
use burgage_generators::{Galaxy, StarId};

/// One random way from the root to a leaf, with each node's star count and number of children.
fn random_descent(galaxy: &Galaxy, rng: &mut Rng, mut visit: impl FnMut(&Node, usize, f64)) {
    let world = Snapshot::new(galaxy.clone());
    let (mut node, mut ways) = (world.root().clone(), 1.0);
    loop {
        visit(&node, galaxy.stars_of(&node).len(), ways);
        let children = world.children(&node).unwrap();
        // Leaning towards the middle plane and the core, where the stars are, keeps the estimate steady.
        let lean = |child: &Node| {
            let nearest =
                DVec3::ZERO.clamp(child.bounds().min, child.bounds().max) / galaxy.width();
            (-nearest.y.abs() / 0.006 - nearest.xz().length() / 0.15).exp()
        };
        let Some(child) = rng.pick_weighted(&children, lean) else { return };
        ways *= children.iter().map(lean).sum::<f64>() / lean(child);
        node = child.clone();
    }
}

#[test]
fn a_sampled_count_is_near_the_number_asked_for() {
    for asked in [1_000_000_000_000, 30_000_000] {
        let galaxy = Galaxy::new(1).with_stars(asked).unwrap();
        let (mut rng, mut estimate, samples) = (Rng::new(2), 0.0, 60);
        for _ in 0..samples {
            random_descent(&galaxy, &mut rng, |_, stars, ways| {
                assert!((100..=500).contains(&stars), "{stars}");
                estimate += stars as f64 * ways / f64::from(samples);
            });
        }
        assert!((0.5..2.0).contains(&(estimate / asked as f64)), "{estimate:e} of {asked}");
    }
}

#[test]
fn sixteen_levels_grow_dimmer_and_every_star_is_found_again_by_its_id() {
    let galaxy = Galaxy::new(7);
    let nodes = Snapshot::new(galaxy.clone()).nodes_at(DVec3::splat(5000.0)).unwrap();
    assert_eq!(nodes.len(), 16);
    let mut dimmest_above = f64::INFINITY;
    for node in nodes {
        let stars = galaxy.stars_of(&node);
        assert!(
            stars.iter().all(|star| star.luminosity() <= dimmest_above
                && node.bounds().contains(star.position()))
        );
        dimmest_above = stars.iter().map(|star| star.luminosity()).fold(f64::INFINITY, f64::min);
        let star = &stars[stars.len() / 2];
        let id: StarId = star.id().to_string().parse().unwrap();
        assert_eq!(
            (galaxy.star(id).as_ref(), galaxy.address_of(id).as_ref()),
            (Some(star), Some(node.address()))
        );
        assert_eq!(galaxy.nearest_star(star.position()).as_ref(), Some(star));
        assert!(star.planets().iter().all(|planet| planet.name.starts_with(&star.name())));
    }
    for nowhere in [0, 1, 2 << 9, 1 << 9 | 511, u64::MAX] {
        assert_eq!(galaxy.star(StarId(nowhere)), None);
    }
}

#[test]
fn a_star_is_picked_by_looking_at_it() {
    let galaxy = Galaxy::new(3);
    let (eye, _) = galaxy.viewpoint(false);
    let star = galaxy.nearest_star(eye).unwrap();
    assert_eq!(galaxy.pick(eye, star.position() - eye, 1e-5), Some(star));
}

#[test]
fn the_ordinary_scheduler_streams_it() {
    let galaxy =
        Galaxy::new(3).with_shape(20_000.0, 400.0, 3).unwrap().with_stars(1_000_000_000).unwrap();
    let mut world = World::builder(galaxy.clone()).threads(2).build().unwrap();
    world
        .add_observer(
            Observer::at(galaxy.viewpoint(false).0).with_detail(Galaxy::DETAIL).with_physics(false),
        )
        .unwrap();
    let changes = world.settle().unwrap();
    assert!(!changes.iter().any(|change| matches!(change, Change::Failed(_))));
    assert!(changes.iter().filter(|change| matches!(change, Change::Show(_))).count() > 100);
    assert!(
        Galaxy::new(0).with_shape(f64::NAN, 1.0, 2).is_err()
            && Galaxy::new(0).with_stars(5).is_err()
    );
}
