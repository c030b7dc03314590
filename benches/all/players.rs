//! A world that many players walk in and edit at once.

use std::{
    collections::HashSet,
    thread::sleep,
    time::{Duration, Instant},
};

use burgage::{
    Batch, Bounds, BuildingKind, Change, ChunkPos, City, Edit, EditLog, EmptyWorld, FINAL_RADIUS,
    Material, Observer, Router, Shape, Snapshot, World,
    glam::{DVec2, DVec3, Vec3Swizzles},
};

use crate::{Benchmark, timing::time};

pub const ALL: &[Benchmark] = &[
    ("sixty-four", sixty_four),
    ("cut-beside-a-cut", cut_beside_a_cut),
    ("long-log", long_log),
    ("edited-route", edited_route),
    ("collapse", collapse),
];

fn cut(centre: DVec3, side: f64) -> Batch {
    Batch::from_iter([Edit::cut(
        Shape::cuboid(DVec3::splat(-side / 2.0), DVec3::splat(side / 2.0)).at(centre),
    )])
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1e3
}

/// The value that a share of some times are under.
fn percentile(times: &mut [f64], share: f64) -> f64 {
    times.sort_by(f64::total_cmp);
    times[((times.len() - 1) as f64 * share).round() as usize]
}

/// The point so far along a line.
fn along(line: &[DVec3], mut metres: f64) -> DVec3 {
    for leg in line.windows(2) {
        if metres <= leg[0].distance(leg[1]) {
            return leg[0].move_towards(leg[1], metres);
        }
        metres -= leg[0].distance(leg[1]);
    }
    line[line.len() - 1]
}

/// Observers that want physics alone walk the streets of one city, 150 m apart, for half a minute.
fn sixty_four() {
    let city = City::new(0);
    let start = |number: f64| DVec2::from_angle(number * 2.4) * 85.0 * number.sqrt();
    let paths = Vec::from_iter((0..64).map(|number| city.street_path(start(number.into()), 80.0)));
    let mut world = World::builder(city).build().expect("threads can be started");
    let observer = |path: &Vec<DVec3>| Observer::for_physics(path[0]);
    let ids =
        Vec::from_iter(paths.iter().filter_map(|path| world.add_observer(observer(path)).ok()));
    let (mut solid, mut times, mut waits) = (HashSet::new(), Vec::new(), 0);
    let mut changes = world.settle().expect("the world runs");
    for frame in 0..1800 {
        sleep(Duration::from_secs(1) / 60);
        let feet =
            Vec::from_iter(paths.iter().map(|path| along(path, f64::from(frame) * 2.0 / 60.0)));
        let began = Instant::now();
        changes.extend(world.update(Duration::from_millis(1)));
        ids.iter().zip(&feet).for_each(|(&id, &at)| _ = world.move_observer(id, at));
        times.push(milliseconds(began));
        for change in changes.drain(..) {
            match change {
                Change::Colliders(colliders) => _ = solid.insert(colliders.chunk()),
                Change::DropColliders(chunk) => _ = solid.remove(&chunk),
                _ => {}
            }
        }
        let lacks = |&at: &DVec3| {
            let mut near = ChunkPos::covering(Bounds::around(at, FINAL_RADIUS));
            near.any(|chunk| chunk.bounds().distance(at) < FINAL_RADIUS && !solid.contains(&chunk))
        };
        waits += feet.iter().filter(|at| lacks(at)).count();
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
    println!(
        "  {waits} waits, update p99 {:.3} ms, peak memory {peak}",
        percentile(&mut times, 0.99)
    );
}

/// A cut of a metre in a wall, alone and while a cut of 200 m is under way 400 m off.
fn cut_beside_a_cut() {
    let city = City::new(0);
    let [eye, far] =
        [DVec2::ZERO, DVec2::new(400.0, 0.0)].map(|near| city.street_near(near).0 + DVec3::Y * 1.7);
    let outline =
        city.building_near(eye.xz()).expect("there is a town").footprint().outline().to_vec();
    let wall = outline[0].midpoint(outline[1]).extend(eye.y).xzy();
    let mut world = World::builder(city).build().expect("threads can be started");
    for at in [wall, far] {
        world
            .add_observer(Observer::at(at).with_view_distance(3000.0))
            .expect("it is in the world");
    }
    for (label, is_beside) in [("alone", false), ("beside a cut of 200 m", true)] {
        let mut times = Vec::from_iter((0..15).map(|run| {
            world.set_log(EditLog::new());
            world.settle().expect("the world runs");
            let large = is_beside.then(|| world.commit(cut(far, 200.0)).expect("it is valid"));
            sleep(Duration::from_millis(run * 2));
            let began = Instant::now();
            let small = world.commit(cut(wall, 1.0)).expect("it is valid");
            while !(world.progress(small).graphics && world.progress(small).physics) {
                world.wait(Duration::MAX).expect("the world runs");
            }
            let spent = milliseconds(began);
            assert!(
                large.is_none_or(|large| !world.progress(large).graphics),
                "the large cut was over"
            );
            spent
        }));
        let [median, worst] = [0.5, 1.0].map(|share| percentile(&mut times, share));
        println!("  {label:<44}{median:>10.3} ms, at worst {worst:.1}");
    }
}

/// A commit, and the way from there to both meshes, after edits all over a square of 10 km.
fn long_log() {
    for count in [100, 100_000] {
        let (empty, mut log) = (Snapshot::new(EmptyWorld), EditLog::new());
        for number in 0..count {
            let at =
                DVec3::new(f64::from(number % 317), 0.0, f64::from(number / 317)) * 31.0 + 100.0;
            log.commit(empty.check(&cut(at, 1.0)).expect("it is valid"));
        }
        let mut world =
            World::builder(EmptyWorld).log(log).build().expect("threads can be started");
        world.add_observer(Observer::at(DVec3::splat(8.0))).expect("it is in the world");
        world
            .edit(|it| _ = it.add(Shape::cuboid(DVec3::ONE, DVec3::splat(15.0)), Material::STONE))
            .expect("it is valid");
        world.settle().expect("the world runs");
        let (mut commits, mut wholes): (Vec<_>, Vec<_>) = (0..100)
            .map(|run| {
                let (batch, began) = (
                    cut(
                        DVec3::new(f64::from(run % 10) + 3.0, 15.0, f64::from(run / 10) + 3.0),
                        0.5,
                    ),
                    Instant::now(),
                );
                world.commit(batch).expect("it is valid");
                let commit = milliseconds(began);
                world.wait_for_edits().expect("the world runs");
                (commit, milliseconds(began))
            })
            .unzip();
        let (label, [commit, whole]) = (
            format!("a commit after {count}"),
            [&mut commits, &mut wholes].map(|it| percentile(it, 0.5)),
        );
        println!("  {label:<44}{commit:>10.3} ms, and {whole:.3} ms to both meshes");
    }
}

/// A walk of 5 km with a pit on it every 50 m.
fn edited_route() {
    let city = City::new(0);
    let line = city
        .walking_route(DVec2::new(-1500.0, -900.0), DVec2::new(2500.0, 600.0))
        .expect("a way joins them");
    let [from, to] = [0.0, 5000.0].map(|metres| along(&line, metres));
    let (plain, mut log) = (Snapshot::new(city.clone()), EditLog::new());
    for pit in 0..100 {
        let hole = Shape::cylinder(0.7, -2.0, 0.3).at(along(&line, 25.0 + 50.0 * f64::from(pit)));
        log.commit(plain.check(&Batch::from_iter([Edit::cut(hole)])).expect("it is valid"));
    }
    let (edited, router) = (plain.with_log(log), Router::new(city));
    let metres = |world: &Snapshot| {
        format!("{:.0} m", router.route(world, from, to).expect("there is a way").metres())
    };
    time("with no edits", || metres(&plain), String::clone);
    let began = Instant::now();
    let first = metres(&edited);
    println!("  {:<44}{:>10.3} ms  {first}", "with 100 pits, the first time", milliseconds(began));
    time("with 100 pits, again", || metres(&edited), String::clone);
}

/// Checking a batch that looks for what falls.
fn collapse() {
    let city = City::new(0);
    let blocks = city.blocks_near(DVec2::ZERO, 600.0);
    let offices = blocks
        .iter()
        .flat_map(|block| block.buildings())
        .filter(|it| it.kind() == BuildingKind::Office);
    let office = offices.min_by_key(|it| it.floors().abs_diff(9)).expect("the city has offices");
    let (outline, ground) =
        (office.footprint().outline(), city.ground_height(office.bounds().centre().xz()));
    let world = Snapshot::new(city.clone());
    let hole = cut(outline[0].midpoint(outline[1]).extend(ground + 20.0).xzy(), 2.0);
    let Bounds { min, max } = office.bounds().grown(1.0);
    let storey = Batch::from_iter([Edit::cut(Shape::cuboid(
        min.with_y(ground + 1.0),
        max.with_y(ground + 3.0),
    ))]);
    for (label, batch) in [("a hole in an upper wall", hole), ("an office's ground floor", storey)]
    {
        let batch = batch.with_collapse();
        time(
            label,
            || world.check(&batch).expect("it is valid"),
            |it| {
                let parts = it.debris().map(|(_, it)| {
                    format!("{:.0} m3 with {} props", it.volume(), it.riders().len())
                });
                Vec::from_iter(parts).join(", ")
            },
        );
    }
}
