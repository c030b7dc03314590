//! Exact solids, from edits to closed meshes: as a batch on a snapshot, and edit by edit in a world.

use std::time::Instant;

use burgage_core::{
    glam::{DVec3, dvec3},
    *,
};

use crate::{Benchmark, scenes, timing::time};

const TOWER_AT: DVec3 = dvec3(3.0, 0.0, 5.0);

pub const ALL: &[Benchmark] = &[
    ("batches", batches),
    ("batching", batching),
    ("scaling", scaling),
    ("one-more-cut", one_more_cut),
    ("strokes", strokes),
    ("dab-by-dab", dab_by_dab),
    ("digging", digging),
];

/// The scenes that are also held against Manifold.
pub fn named_scenes() -> [(&'static str, Vec<Edit>); 7] {
    [
        ("stairs", scenes::stairs(&mut seeded())),
        ("tower", scenes::tower(&mut seeded(), TOWER_AT)),
        ("district", scenes::district(&mut seeded(), 16)),
        ("terrace", scenes::terrace(&mut seeded())),
        ("rubble", scenes::rubble(&mut seeded())),
        ("lattice", scenes::lattice(&mut seeded())),
        ("stroke", scenes::stroke(&mut seeded(), 400, &scenes::ball(2.0, 162))),
    ]
}

fn seeded() -> Rng {
    Rng::new(1)
}

/// Times what `burgage edit` does.
fn time_batch(label: &str, edits: &[Edit], threads: usize) -> f64 {
    let batch = Batch::from_iter(edits.iter().cloned());
    let pieces = || {
        let (world, mut log, mut pieces) = (Snapshot::new(EmptyWorld), EditLog::new(), Vec::new());
        let transaction = world.check_on(&batch, threads).expect("scenes are valid");
        log.commit(transaction.clone());
        let keep = |part: Realised| {
            pieces.extend_from_slice(part.pieces());
            Ok::<_, QueryError>(())
        };
        world
            .with_log(log)
            .realise_touched(&transaction, threads, keep)
            .expect("nothing is stored");
        pieces
    };
    time(label, pieces, |pieces| {
        let fingerprint: Fingerprint = pieces.iter().map(Piece::fingerprint).sum();
        let triangles: usize = pieces.iter().map(|piece| piece.mesh().triangle_count()).sum();
        format!("{fingerprint}  {triangles} triangles")
    })
}

/// A running world with these edits, and an observer who goes to each later one.
struct Editor(World, ObserverId);

impl Editor {
    fn new(edits: &[Edit], wants_physics: bool) -> Self {
        let mut world = World::builder(EmptyWorld).build().expect("threads can be started");
        let observer = Observer::at(DVec3::ZERO).with_physics(wants_physics);
        let observer = world.add_observer(observer).expect("it is in the world");
        world.commit(edits.iter().cloned().collect()).expect("scenes are valid");
        Self(world, observer)
    }

    /// The milliseconds from its commit until the caller has its meshes.
    fn time(&mut self, edit: &Edit) -> f64 {
        let Self(world, observer) = self;
        world.move_observer(*observer, edit.shape().bounds().centre()).expect("it is in the world");
        world.settle().expect("the world runs");
        let start = Instant::now();
        world.commit(Batch::from_iter([edit.clone()])).expect("scenes are valid");
        world.wait_for_edits().expect("the world runs");
        start.elapsed().as_secs_f64() * 1e3
    }
}

fn batches() {
    for (name, edits) in named_scenes() {
        for (threads, label) in [(1, "one thread"), (2, "two threads")] {
            time_batch(&format!("{name}, {} edits, {label}", edits.len()), &edits, threads);
        }
    }
}

fn batching() {
    let edits = scenes::tower(&mut seeded(), TOWER_AT);
    let batched = time_batch("the tower in one batch", &edits, 1);
    let mut editor = Editor::new(&[], false);
    let one_by_one: f64 = edits.iter().map(|edit| editor.time(edit)).sum();
    println!("  {:<44}{one_by_one:>10.3} ms", "waiting for each edit");
    println!("  batching is {:.0} times as fast", one_by_one / batched);
}

fn scaling() {
    let [few, many] = [4, 40].map(|towers| {
        let edits = scenes::district(&mut seeded(), towers);
        time_batch(&format!("{} edits", edits.len()), &edits, 1)
    });
    println!("  {:.1} times the time", many / few);
}

fn one_more_cut() {
    let rng = &mut seeded();
    let tower = scenes::tower(rng, TOWER_AT);
    // Through the corner of four rooms and the floor above them.
    let middle = tower[0].shape().frame().to_world(dvec3(13.6, 21.1, 9.1));
    let cube = Edit::cut(Shape::cuboid(middle - 0.5, middle + 0.5));
    let (rubble, bite) = (scenes::rubble(rng), scenes::bite(rng, dvec3(24.0, 3.5, 24.0)));
    for (name, edits, cut) in [("tower", tower, cube), ("rubble", rubble, bite)] {
        let mut editor = Editor::new(&edits, true);
        let cut_and_undo = |_| (editor.time(&cut), editor.0.undo()).0;
        let best = (0..200).map(cut_and_undo).fold(f64::INFINITY, f64::min);
        println!("  {:<44}{best:>10.3} ms", format!("in the {name}, to both meshes"));
    }
}

fn strokes() {
    let cube = Shape::cuboid(DVec3::splat(-2.0), DVec3::splat(2.0));
    for (name, brush) in [("balls", Shape::sphere(2.0)), ("cubes", cube)] {
        for dabs in [60, 600, 6000] {
            let edits = scenes::stroke(&mut seeded(), dabs, &brush);
            time_batch(&format!("{dabs} {name} along 10 m"), &edits, 1);
        }
    }
}

fn dab_by_dab() {
    let dense = scenes::stroke(&mut seeded(), 600, &Shape::sphere(2.0));
    let slab = Edit::add(Shape::cuboid(DVec3::ZERO, dvec3(1000.0, 8.0, 16.0)), Material::CONCRETE);
    let dab = |x: f64| Edit::cut(Shape::sphere(2.0).at(dvec3(x, 7.0, 8.0 + (x / 3.0).sin())));
    let long = Vec::from_iter([slab].into_iter().chain((0..4000).map(|n| dab(f64::from(n) / 4.0))));
    for (name, edits) in [("600 balls along 10 m", dense), ("4,000 along 1 km", long)] {
        for (wants_physics, label) in [(false, "drawn"), (true, "with colliders")] {
            let mut editor = Editor::new(&edits[..1], wants_physics);
            let times = Vec::from_iter(edits[1..].iter().map(|dab| editor.time(dab)));
            let mean =
                |times: &[f64]| format!("{:.1}", times.iter().sum::<f64>() / times.len() as f64);
            let means = Vec::from_iter(times.chunks(times.len() / 5).map(mean)).join(", ");
            println!("  {:<44}{means} ms a dab, by fifths", format!("{name}, {label}"));
        }
    }
}

fn digging() {
    for (radius, spread) in [(0.25, 16.0), (0.5, 16.0), (1.0, 16.0), (1.0, 6.0), (2.0, 8.0)] {
        let edits = scenes::dug(&mut seeded(), 5000, radius, spread);
        for threads in [1, 2] {
            time_batch(
                &format!("5,000 balls of {radius} m, over {spread} m, on {threads}"),
                &edits,
                threads,
            );
        }
    }
}
