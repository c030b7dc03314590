//! Observers teleport, appear and vanish while edits, undos and reloads arrive. At the end, the
//! world must equal a fresh one that is given the same log.

use burgage_core::{glam::*, *};

use crate::{mirror::Mirror, toy::*};

/// It happens round `middle`. `generator` makes each version, which differ in nodes of the kind `reloaded`.
pub fn soak<G: Generator>(
    seed: u64,
    steps: usize,
    middle: DVec3,
    (generator, reloaded): (impl Fn(u32) -> G, &'static str),
) {
    let mut rng = Rng::new(seed);
    let mut version = 0;
    let mut mirror = Mirror::new(World::builder(generator(version)).threads(1 + rng.below(4)));
    let (mut observers, mut held) = (Vec::new(), Vec::new());
    for step in 0..steps {
        let near =
            middle + dvec3(rng.range(-12.0, 12.0), rng.range(-3.0, 8.0), rng.range(-12.0, 12.0));
        let anywhere = near
            + dvec3(rng.range(-1.0, 1.0), 0.0, rng.range(-1.0, 1.0))
                * [30.0, 200.0, 3000.0][rng.below(3)];
        let (world, shape) =
            (&mut mirror.world, cube(near, rng.range(0.5, 6.0)).with_yaw(rng.range(0.0, 90.0)));
        match rng.below(16) {
            0 if observers.len() < 4 => {
                let observer =
                    observer(anywhere).with_graphics(rng.chance(0.8)).with_physics(rng.chance(0.7));
                observers.push(world.add_observer(observer).unwrap());
            }
            1 if !observers.is_empty() => {
                world.remove_observer(observers.swap_remove(rng.below(observers.len()))).unwrap()
            }
            2..=4 => rng
                .pick(&observers)
                .into_iter()
                .for_each(|&id| world.move_observer(id, anywhere).unwrap()),
            5 => _ = world.edit(|batch| _ = batch.cut(shape)).unwrap(),
            6 => _ = world.edit(|batch| _ = batch.add(shape, Material::METAL)).unwrap(),
            7 => {
                _ = world
                    .edit(|batch| {
                        _ = batch.place_prop(rng.bits() % 3, Prop::new(&CHAIR, Frame::at(near)))
                    })
                    .unwrap()
            }
            8 => {
                let is_small =
                    |node: &&Node| node.kind() != "area" && node.bounds().size().x < 100.0;
                let nodes = world.snapshot().nodes_at(near).unwrap();
                if let Some(node) = nodes.last().filter(is_small) {
                    world.edit(|batch| _ = batch.remove_node(node.address().clone())).unwrap();
                }
            }
            9 | 10 => _ = world.undo(),
            11 => _ = world.redo(),
            12 => world.set_draft(&Batch::from_iter([Edit::add(shape, Material::WOOD)])).unwrap(),
            13 if rng.chance(0.3) => {
                version = step as u32;
                world.set_generator(generator(version), move |node| node.kind() == reloaded);
            }
            14 if held.len() < 5 => {
                held.push(ChunkPos::containing(anywhere));
                world.hold_chunk(ChunkPos::containing(anywhere), rng.range(0.0, 9.0)).unwrap();
            }
            14 => world.release_chunk(held.remove(0)),
            15 if rng.chance(0.3) => mirror.settle(),
            _ => {}
        }
        (0..rng.below(4)).for_each(|_| mirror.frame());
    }
    mirror.world.drop_draft();
    let last = mirror.world.add_observer(observer(middle)).unwrap();
    mirror.settle();
    let mut fresh = Mirror::new(World::builder(generator(version)).log(mirror.world.log().clone()));
    fresh.world.add_observer(observer(middle)).unwrap();
    fresh.settle();
    assert_eq!(mirror.fingerprint(middle), fresh.fingerprint(middle), "seed {seed}");
    for (chunk, colliders) in &mirror.colliders {
        assert_eq!(
            colliders.fingerprint(),
            fresh.world.snapshot().colliders(*chunk).unwrap().fingerprint(),
            "seed {seed}"
        );
    }

    observers.into_iter().chain([last]).for_each(|id| mirror.world.remove_observer(id).unwrap());
    held.into_iter().for_each(|chunk| mirror.world.release_chunk(chunk));
    mirror.settle();
    assert_eq!(
        (mirror.open.len(), mirror.pieces.len(), mirror.colliders.len()),
        (0, 0, 0),
        "seed {seed}"
    );
    assert_eq!(mirror.failures, []);
}
