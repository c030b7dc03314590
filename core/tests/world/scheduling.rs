use std::{collections::BTreeSet, time::Duration};

use burgage_core::{glam::*, *};

use crate::{mirror::Mirror, toy::*};

/// The least rank among the observers that want the node, worked out from the definition.
fn brute_rank(node: &Node, observers: &[Observer]) -> Option<f64> {
    let Bounds { min, max } = node.bounds();
    let size = (max - min).max(DVec3::ONE).element_product().cbrt();
    let ranks = observers.iter().filter_map(|observer| {
        let distance = observer.position().clamp(min, max).distance(observer.position());
        (distance / size < observer.detail() || distance < FINAL_RADIUS).then_some(distance / size)
    });
    ranks.reduce(f64::min)
}

/// Replays the order of opening against a frontier that is searched in full at every step.
fn assert_rank_order(observers: &[Observer]) {
    let toy = Toy::default();
    // The root waits until every observer is there.
    struct Gated(Toy, flume::Receiver<()>);
    impl Generator for Gated {
        fn root(&self) -> Child {
            self.0.root()
        }
        fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
            let _ = self.1.recv();
            self.0.generate(node, out)
        }
    }
    let (gate, wait) = flume::bounded(0);
    let mut mirror = Mirror::new(World::builder(Gated(toy, wait)).threads(1));
    for observer in observers {
        mirror.world.add_observer(*observer).unwrap();
    }
    drop(gate);
    mirror.settle();

    let mut frontier = vec![Node::root(&toy)];
    for node in &mirror.opened {
        let least = frontier
            .iter()
            .filter_map(|each| brute_rank(each, observers))
            .fold(f64::INFINITY, f64::min);
        let rank = brute_rank(node, observers).expect("nobody wanted it");
        assert!(rank <= least + 1e-9, "{node:?} at {rank} went before one at {least}");
        frontier.retain(|each| each.address() != node.address());
        frontier.extend(Output::of(&toy, node).unwrap().children().iter().cloned());
    }
    assert!(
        frontier.iter().all(|node| brute_rank(node, observers).is_none()),
        "a wanted node stayed closed"
    );
    assert!(mirror.opened.len() > 200, "{}", mirror.opened.len());
}

fn ranker(position: DVec3, detail: f64) -> Observer {
    Observer::at(position).with_detail(detail).with_physics(false)
}

#[test]
fn nodes_open_in_rank_order_for_one_observer() {
    assert_rank_order(&[ranker(dvec3(31.0, 1.7, -5.0), 6.0)]);
}

#[test]
fn nodes_open_in_rank_order_for_several_observers() {
    assert_rank_order(&[
        ranker(dvec3(31.0, 1.7, -5.0), 5.0),
        ranker(dvec3(90.0, 40.0, 20.0), 3.0),
        ranker(dvec3(-2000.0, 1.7, 700.0), 4.0).with_graphics(false),
    ]);
}

#[test]
fn a_moving_observer_keeps_what_it_wants_and_nothing_past_the_hysteresis() {
    let toy = Toy::default();
    let mut mirror = Mirror::new(World::builder(toy).threads(2));
    let mut at = ranker(DVec3::Y, 4.0);
    let id = mirror.world.add_observer(at).unwrap();
    let mut rng = Rng::new(3);
    let mut lingered = false;
    for _ in 0..60 {
        at = at
            .with_position(at.position() + dvec3(rng.range(-5.0, 15.0), 0.0, rng.range(-9.0, 9.0)));
        mirror.world.set_observer(id, at).unwrap();
        mirror.settle();
        mirror.world.visit(|node, state| {
            let (is_open, rank) = (state == NodeState::Shown, at.rank(node.bounds()));
            assert!(
                is_open || brute_rank(node, &[at]).is_none(),
                "{node:?} is {state:?} at {rank}"
            );
            assert!(
                !is_open || rank < 5.0 || node.bounds().distance(at.position()) < 15.0,
                "{node:?} is open at {rank}"
            );
            lingered |= is_open && rank > 4.5;
            true
        });
    }
    assert!(lingered);
}

#[test]
fn a_place_is_the_same_on_any_threads_by_any_route() {
    for centre in [DVec3::ZERO, dvec3(1e10, 0.0, -1e10)] {
        let (toy, goal) = (Toy { centre, ..Toy::default() }, centre + INDOORS);
        let routes: [&[f64]; 4] =
            [&[], &[600.0, 200.0, 60.0, 20.0], &[-600.0, -200.0, -60.0, -20.0], &[0.0, 3000.0]];
        let mut fingerprints = BTreeSet::new();
        for (threads, route) in
            [1, 2, 8].into_iter().flat_map(|threads| routes.map(|route| (threads, route)))
        {
            let mut mirror = Mirror::new(World::builder(toy).threads(threads));
            let id = mirror
                .world
                .add_observer(observer(goal + DVec3::X * route.first().unwrap_or(&0.0)))
                .unwrap();
            for x in route.iter().chain(&[0.0]) {
                mirror.world.move_observer(id, goal + DVec3::X * *x).unwrap();
                mirror.settle();
            }
            assert!(mirror.world.is_ready(goal, FINAL_RADIUS));
            let chunk = ChunkPos::containing(goal);
            let direct = Snapshot::new(toy).colliders(chunk).unwrap();
            assert!(!direct.triangles().is_empty() && !direct.props().is_empty());
            assert_eq!(mirror.colliders[&chunk].fingerprint(), direct.fingerprint());
            fingerprints.insert(mirror.fingerprint(goal));
        }
        assert_eq!(fingerprints.len(), 1, "{fingerprints:?}");
    }
}

#[test]
fn no_update_leaves_a_hole_or_an_overlap() {
    let toy = Toy::default();
    let mut mirror = Mirror::new(World::builder(toy).threads(3));
    let id = mirror.world.add_observer(observer(INDOORS)).unwrap();
    mirror.settle();
    for step in 0..1500 {
        let x = if step % 500 == 499 { -3000.0 } else { f64::from(step % 500) * 2.0 };
        mirror.world.move_observer(id, INDOORS + DVec3::X * x).unwrap();
        mirror.frame();
        mirror.assert_whole(toy);
        if step % 100 == 0 {
            mirror.settle();
        }
    }
}

#[test]
fn two_observers_share_the_world_and_leave_nothing_behind() {
    let mut mirror = Mirror::new(World::builder(Toy::default()).threads(2));
    let empty = mirror.world.stats();
    let starts = [INDOORS, INDOORS + DVec3::Z * 40.0];
    let ids = starts.map(|start| mirror.world.add_observer(observer(start)).unwrap());
    for step in (0..=100).chain((0..100).rev()) {
        for (id, start) in ids.iter().zip(starts) {
            mirror.world.move_observer(*id, start + DVec3::X * 20.0 * f64::from(step)).unwrap();
        }
        mirror.frame();
    }
    mirror.settle();
    let before = mirror.fingerprint(starts[0]);
    mirror.world.remove_observer(ids[1]).unwrap();
    mirror.settle();
    assert_eq!(mirror.fingerprint(starts[0]), before);
    assert_eq!(mirror.world.move_observer(ids[1], INDOORS), Err(WorldError::NoObserver));

    mirror.world.remove_observer(ids[0]).unwrap();
    mirror.settle();
    assert_eq!((mirror.open.len(), mirror.pieces.len(), mirror.colliders.len()), (0, 0, 0));
    assert_eq!(
        (mirror.world.stats().nodes, mirror.world.stats().bytes),
        (empty.nodes, empty.bytes)
    );
}

#[test]
fn a_second_observer_in_one_place_and_an_observer_at_rest_cost_nothing() {
    let (mut mirror, id) = Mirror::settled(INDOORS, &EditLog::new());
    let before = mirror.world.stats();
    mirror.world.move_observer(id, INDOORS).unwrap();
    assert!(mirror.world.is_idle());
    assert!(mirror.world.wait(Duration::from_millis(20)).unwrap().is_empty());
    assert_eq!(mirror.world.stats(), before);

    mirror.world.add_observer(observer(INDOORS)).unwrap();
    assert!(mirror.world.settle().unwrap().is_empty());
    assert_eq!(mirror.world.stats().generated, before.generated);
}

#[test]
fn a_step_ranks_only_a_small_part_of_the_tree() {
    let mut mirror = Mirror::new(World::builder(Toy::default()).threads(2));
    let id = mirror.world.add_observer(ranker(INDOORS, 12.0).with_graphics(false)).unwrap();
    mirror.settle();
    let before = mirror.world.stats();
    for step in 1..=20 {
        mirror.world.move_observer(id, INDOORS + DVec3::X * 0.5 * f64::from(step)).unwrap();
        mirror.settle();
    }
    let each = (mirror.world.stats().rankings - before.rankings) / 20;
    assert!(each * 50 < before.nodes as u64, "{each} of {} nodes", before.nodes);
}

#[test]
fn work_that_was_left_behind_is_dropped() {
    let (settled, _) = Mirror::settled(INDOORS, &EditLog::new());
    let mut mirror = Mirror::new(World::builder(Toy::default()).threads(1));
    let id = mirror.world.add_observer(observer(INDOORS)).unwrap();
    for hop in 0..50 {
        mirror
            .world
            .move_observer(id, dvec3(f64::from(hop % 7 - 3), 0.0, f64::from(hop / 7 - 3)) * 1000.0)
            .unwrap();
    }
    mirror.settle();
    assert!(mirror.world.stats().generated < 10 * settled.world.stats().generated);
}

#[test]
fn graphics_and_physics_come_only_to_those_who_want_them() {
    let mut mirror = Mirror::new(World::builder(Toy::default()).physics_mesher(|colliders| {
        (std::thread::current().name().map(String::from), colliders.triangles().len())
    }));
    let id = mirror.world.add_observer(observer(INDOORS).with_graphics(false)).unwrap();
    let changes = mirror.world.wait_until_ready(INDOORS, FINAL_RADIUS).unwrap();
    mirror.apply(changes);
    let colliders = &mirror.colliders[&ChunkPos::containing(INDOORS)];
    assert_eq!(
        colliders.prepared(),
        Some(&(Some(String::from("burgage physics")), colliders.triangles().len()))
    );
    mirror.settle();
    assert!(mirror.pieces.is_empty());

    mirror.world.set_observer(id, observer(INDOORS).with_physics(false)).unwrap();
    mirror.settle();
    assert!(mirror.colliders.is_empty());
    assert_eq!(mirror.picture(), Mirror::settled(INDOORS, &EditLog::new()).0.picture());
}

#[test]
fn a_held_chunk_is_final_with_no_observer_near() {
    let mut mirror = Mirror::new(World::builder(Toy::default()));
    let chunk = ChunkPos::containing(INDOORS + PLOT * dvec3(20.0, 0.0, -9.0));
    assert_eq!(mirror.world.pending(chunk.origin(), 1.0).len(), 1);
    mirror.world.hold_chunk(chunk, 3.0).unwrap();
    mirror.world.hold_chunk(chunk, 0.0).unwrap();
    mirror.world.release_chunk(chunk);
    mirror.settle();
    assert_eq!(
        mirror.colliders[&chunk].fingerprint(),
        mirror.world.snapshot().colliders(chunk).unwrap().fingerprint()
    );
    mirror.world.release_chunk(chunk);
    mirror.settle();
    assert!(mirror.colliders.is_empty() && mirror.open.is_empty());
}

#[test]
fn a_memory_budget_is_kept_by_giving_up_far_detail() {
    let toy = Toy::default();
    let run = |budget| {
        let mut mirror = Mirror::new(World::builder(toy).threads(2).memory_budget(budget));
        let id = mirror.world.add_observer(Observer::at(INDOORS).with_detail(12.0)).unwrap();
        mirror.settle();
        mirror.world.move_observer(id, INDOORS + DVec3::X * PLOT).unwrap();
        mirror.settle();
        mirror.assert_whole(toy);
        assert!(mirror.world.is_ready(INDOORS + DVec3::X * PLOT, FINAL_RADIUS));
        (mirror.world.stats().bytes, mirror.over_budget)
    };
    let (unlimited, _) = run(usize::MAX);
    let (used, told) = run(unlimited / 4);
    assert!(used <= unlimited / 4 && used > unlimited / 10 && !told, "{used} of {unlimited}");
    assert!(run(1000).1);
}

#[test]
fn a_new_generator_remakes_only_what_it_governs_without_a_hole() {
    let (mut mirror, _) = Mirror::settled(INDOORS, &EditLog::new());
    mirror.opened.clear();
    let toy = Toy { walls: Material::STONE, ..Toy::default() };
    mirror.world.set_generator(toy, |node| node.kind() == "house");
    while !mirror.world.is_idle() {
        mirror.frame();
        mirror.assert_whole(toy);
        let stands_in =
            |piece: &Piece| piece.role() == Role::StandIn && piece.bounds().contains(INDOORS);
        assert!(!mirror.pieces.values().any(stands_in) && !mirror.colliders.is_empty());
    }
    assert!(!mirror.opened.is_empty() && mirror.opened.iter().all(|node| node.kind() != "area"));

    let mut fresh = Mirror::new(World::builder(toy));
    fresh.world.add_observer(observer(INDOORS)).unwrap();
    fresh.settle();
    assert_eq!(
        (mirror.picture(), mirror.fingerprint(INDOORS)),
        (fresh.picture(), fresh.fingerprint(INDOORS))
    );
}
