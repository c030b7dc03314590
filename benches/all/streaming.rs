//! A running world. `burgage tour` times one that is travelled through.

use std::{collections::BTreeMap, thread::sleep, time::Duration};

use burgage::{
    Change, City, Fingerprint, Observer, World,
    glam::{DVec2, DVec3},
};

use crate::{
    Benchmark,
    timing::{processor_time, time},
    toy::{INDOORS, Toy},
};

pub const ALL: &[Benchmark] =
    &[("whole-view", whole_view), ("frontier", frontier), ("at-rest", at_rest)];

/// A world with all that is seen from a street of the city, and the changes that brought it.
fn settled_street() -> (World, Vec<Change>) {
    let city = City::new(0);
    let eye = city.street_near(DVec2::ZERO).0 + DVec3::Y * 1.7;
    let mut world = World::builder(city).build().expect("threads can be started");
    world.add_observer(Observer::at(eye).with_view_distance(3000.0)).expect("it is in the world");
    let changes = world.settle().expect("the world runs");
    (world, changes)
}

fn fingerprint_of(changes: &[Change]) -> Fingerprint {
    let mut shown = BTreeMap::new();
    for change in changes {
        match change {
            Change::Show(piece) => _ = shown.insert(piece.id(), piece),
            Change::Hide(id) => _ = shown.remove(id),
            _ => {}
        }
    }
    shown.values().map(|piece| piece.fingerprint()).sum()
}

fn whole_view() {
    time("from nothing to all detail within 3 km", settled_street, |(world, changes)| {
        format!(
            "{}  {} nodes, {} MB",
            fingerprint_of(changes),
            world.stats().nodes,
            world.stats().bytes / 1_000_000
        )
    });
}

/// The scheduler's own time for each update of an observer who goes at 30 m/s.
fn frontier() {
    const UPDATES: u32 = 600;
    let [small, large] = [4.0, 17.0].map(|detail| {
        let mut world = World::builder(Toy { half_side: 65_536.0, ..Toy::default() })
            .build()
            .expect("threads can be started");
        let id = world
            .add_observer(Observer::at(INDOORS).with_detail(detail))
            .expect("it is in the world");
        let mut changes = world.settle().expect("the world runs");
        let (nodes, before) = (world.stats().nodes, processor_time("burgage tree")?);
        for update in 1..=UPDATES {
            world
                .move_observer(id, INDOORS + DVec3::X * 0.5 * f64::from(update))
                .expect("it is in the world");
            sleep(Duration::from_secs(1) / 60);
            changes.extend(world.update(Duration::MAX));
        }
        let each =
            (processor_time("burgage tree")? - before).as_secs_f64() * 1e3 / f64::from(UPDATES);
        changes.extend(world.settle().expect("the world runs"));
        println!(
            "  {:<44}{each:>10.3} ms  {}",
            format!("an update among {nodes} nodes"),
            fingerprint_of(&changes)
        );
        Some((nodes as f64, each))
    });
    if let Some((small, large)) = small.zip(large) {
        println!(
            "  {:.1} times the nodes take {:.2} times as long",
            large.0 / small.0,
            large.1 / small.1
        );
    }
}

fn at_rest() {
    const FRAMES: u32 = 180;
    let (mut world, changes) = settled_street();
    let (generated, before) = (world.stats().generated, processor_time(""));
    for _ in 0..FRAMES {
        sleep(Duration::from_secs(1) / 60);
        assert!(world.update(Duration::MAX).is_empty());
    }
    if let Some((before, after)) = before.zip(processor_time("")) {
        let share = (after - before).as_secs_f64() * 60.0 / f64::from(FRAMES);
        let generated = world.stats().generated - generated;
        println!(
            "  {:.2}% of a core, and {generated} nodes generated  {}",
            share * 100.0,
            fingerprint_of(&changes)
        );
    }
}
