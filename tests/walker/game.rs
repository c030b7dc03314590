use std::time::{Duration, Instant};

use burgage::{
    Change, Generator, World,
    glam::DVec3,
    physics::{Controls, Follower, Simulation, SlowDisk, Step, Walker, WalkerId},
};

/// A world, and a simulation of one walker in it.
pub struct Game {
    pub world: World,
    pub simulation: Simulation,
    pub player: WalkerId,
    /// Its clock runs a millisecond for each try at a tick.
    pub disk: SlowDisk,
}

impl Game {
    pub fn new(generator: impl Generator, feet: DVec3) -> Self {
        let world = World::builder(generator).threads(2).physics_mesher(Simulation::mesher);
        let mut simulation = Simulation::new().with_thaw_radius(32.0).unwrap();
        simulation.set_prediction(false);
        let player = simulation.add_walker(feet).unwrap();
        Self { world: world.build().unwrap(), simulation, player, disk: SlowDisk::default() }
    }

    pub fn walker(&self) -> &Walker {
        self.simulation.walker(self.player).unwrap()
    }

    pub fn feet(&self) -> DVec3 {
        self.walker().position()
    }

    pub fn hold(&mut self, controls: Controls, ticks: usize) {
        self.simulation.control(self.player, controls).unwrap();
        for _ in 0..ticks {
            let (started, mut patience) = (Instant::now(), Duration::ZERO);
            loop {
                let changes = self.world.wait(patience).unwrap();
                let failure = changes.iter().find(|change| matches!(change, Change::Failed(_)));
                assert!(failure.is_none(), "{failure:?}");
                for change in self.disk.pass(Duration::from_millis(1), &changes) {
                    self.simulation.apply(&change);
                }
                if self.simulation.step(&mut self.world) == Step::Ran {
                    break;
                }
                assert!(started.elapsed().as_secs() < 120, "the colliders never came");
                patience = Duration::from_millis(2);
            }
        }
    }

    pub fn teleport(&mut self, feet: DVec3) {
        self.simulation.teleport(self.player, feet).unwrap();
    }

    /// Runs along a line without jumping. If it sticks, gives the point that it could not reach.
    pub fn follow(&mut self, line: impl IntoIterator<Item = DVec3>) -> Result<(), DVec3> {
        let mut follower = Follower::new(line, Controls::RUN_SPEED);
        while let Some(controls) = follower.steer(self.walker()) {
            if follower.is_stuck() {
                return Err(follower.remaining()[0]);
            }
            self.hold(controls, 1);
        }
        self.hold(Controls::default(), 10);
        Ok(())
    }
}
