#![no_main]

use std::time::Duration;

use burgage::{EmptyWorld, World, glam::DVec3, io::decode_log, physics::Simulation};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut simulation = Simulation::new();
    if simulation.load_moved(bytes).is_err() {
        return;
    }
    Simulation::new().load_moved(&simulation.save_moved()).expect("they were just written");
    let log = decode_log(include_bytes!("../tests/files/format-2/fallen.log")).unwrap();
    let builder = World::builder(EmptyWorld).log(log).threads(1);
    let mut world = builder.physics_mesher(Simulation::mesher).build().unwrap();
    simulation.add_walker(DVec3::splat(2.0)).unwrap();
    while simulation.tick() < 3 {
        world.update(Duration::MAX).iter().for_each(|change| simulation.apply(change));
        simulation.step(&mut world);
    }
});
