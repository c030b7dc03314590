//! What one player does costs and holds up only what is near it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use burgage_core::{glam::*, *};

use crate::{mirror::Mirror, toy::*};

/// A house that is too far from [`INDOORS`] to be open, until it is edited.
const AFAR: DVec3 = dvec3(INDOORS.x + 3.0 * PLOT, INDOORS.y, INDOORS.z);

/// The toy town, where that house cannot be made while a flag is set.
struct Stuck(Arc<AtomicBool>);

impl Generator for Stuck {
    fn root(&self) -> Child {
        Toy::default().root()
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        let began = Instant::now();
        while node.kind() == "house"
            && node.bounds().contains(AFAR)
            && self.0.load(Ordering::Relaxed)
        {
            assert!(began.elapsed().as_secs() < 60, "nobody let it go");
            std::thread::sleep(Duration::from_millis(1));
        }
        Toy::default().generate(node, out)
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        Toy::default().stand_in(node, out);
    }
}

fn until(mirror: &mut Mirror, is_done: impl Fn(&Mirror) -> bool) {
    let began = Instant::now();
    while !is_done(mirror) {
        assert!(began.elapsed().as_secs() < 30, "it never came");
        mirror.frame();
    }
}

#[test]
fn an_edit_that_is_stuck_holds_back_only_what_it_touches() {
    let is_stuck = Arc::new(AtomicBool::new(true));
    let mut mirror = Mirror::new(World::builder(Stuck(is_stuck.clone())).threads(2));
    mirror.world.add_observer(observer(INDOORS)).unwrap();
    mirror.settle();
    let cut =
        |mirror: &mut Mirror, at, side| mirror.world.edit(|it| _ = it.cut(cube(at, side))).unwrap();
    let afar = |mirror: &Mirror| -> Fingerprint {
        mirror
            .pieces
            .values()
            .filter(|it| it.bounds().distance(AFAR) < 5.0)
            .map(Piece::fingerprint)
            .sum()
    };
    let (before, near) = (afar(&mirror), mirror.fingerprint(INDOORS));
    let large = cut(&mut mirror, AFAR, 20.0);
    until(&mut mirror, |it| it.world.progress(large).physics);
    let overlapping = cut(&mut mirror, AFAR + DVec3::X * 15.0, 2.0);

    let small = cut(&mut mirror, INDOORS - DVec3::X, 1.0);
    assert!(!mirror.world.has_every_edit(ChunkPos::containing(INDOORS)));
    assert!(mirror.world.has_every_edit(ChunkPos::new(-9, 0, 0)));
    until(&mut mirror, |it| it.world.progress(small).graphics && it.world.progress(small).physics);
    assert!(mirror.world.has_every_edit(ChunkPos::containing(INDOORS)));
    assert_ne!(mirror.fingerprint(INDOORS), near);

    let elsewhere = INDOORS - DVec3::Z * 20.0 * PLOT;
    mirror.world.add_observer(observer(elsewhere)).unwrap();
    until(&mut mirror, |it| it.world.pending(elsewhere, FINAL_RADIUS).is_empty());
    assert_eq!(afar(&mirror), before);
    assert!([large, overlapping].iter().all(|&id| !mirror.world.progress(id).graphics));

    is_stuck.store(false, Ordering::Relaxed);
    mirror.settle();
    assert_eq!(afar(&mirror), afar(&Mirror::settled(INDOORS, mirror.world.log()).0));
}

#[test]
fn editors_in_several_places_at_once_end_with_what_a_fresh_world_has() {
    let seats = [0.0, 1.0, 3.0].map(|plots| INDOORS + DVec3::X * plots * PLOT);
    for seed in 0..4 {
        let (mut rng, mut mirror) =
            (Rng::new(seed), Mirror::new(World::builder(Toy::default()).threads(2)));
        seats.iter().for_each(|&seat| _ = mirror.world.add_observer(observer(seat)));
        mirror.settle();
        for step in 0..150 {
            let at = seats[rng.below(3)] + DVec3::from([(); 3].map(|()| rng.range(-4.0, 6.0)));
            let mut batch = Batch::new();
            match rng.below(8) {
                0 => _ = mirror.world.undo(),
                1 => _ = batch.place_prop(step % 5, Prop::new(&CHAIR, Frame::at(at))),
                2 => _ = batch.add(cube(at, 1.0), Material::STONE),
                3 => _ = batch.cut(Shape::cuboid(at, at + dvec3(rng.range(1.0, 150.0), 0.5, 0.5))),
                _ => _ = batch.cut(Shape::sphere(1.0).at(at)),
            }
            mirror.world.commit(batch).unwrap();
            (0..rng.below(3)).for_each(|_| mirror.frame());
        }
        mirror.settle();
        for seat in seats {
            let (fresh, _) = Mirror::settled(seat, mirror.world.log());
            assert_eq!(mirror.fingerprint(seat), fresh.fingerprint(seat), "seed {seed}");
        }
    }
}

#[test]
fn an_observer_who_comes_jumps_and_goes_has_nothing_ranked_that_is_far_from_it() {
    let rankings = |crowd: u32| {
        let mut mirror = Mirror::new(World::builder(Toy::default()).threads(1));
        for number in 0..crowd {
            mirror
                .world
                .add_observer(observer(dvec3(-3000.0, 1.0, f64::from(number) * 300.0)))
                .unwrap();
        }
        mirror.settle();
        let before = mirror.world.stats().rankings;
        let id = mirror.world.add_observer(observer(dvec3(3000.0, 1.0, -3000.0))).unwrap();
        mirror.settle();
        mirror.world.move_observer(id, dvec3(3000.0, 1.0, -1000.0)).unwrap();
        mirror.settle();
        mirror.world.remove_observer(id).unwrap();
        mirror.settle();
        mirror.world.stats().rankings - before
    };
    let [alone, crowded] = [1, 12].map(rankings);
    assert!(crowded < alone + alone / 4, "{alone}, {crowded}");
}
