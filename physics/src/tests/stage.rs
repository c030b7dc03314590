use std::{collections::BTreeMap, time::Duration};

use burgage_core::{
    Bounds, Change, ChunkPos, Colliders, Frame, Mesh, Model, Motion, Prop, PropId, glam::DVec3,
};
use rapier3d::prelude::Pose;

use crate::{solid_box::SolidBox, *};

pub fn v(x: f64, y: f64, z: f64) -> DVec3 {
    DVec3::new(x, y, z)
}

/// Boxes and props about an origin, cut into chunks as a world would cut them.
#[derive(Default)]
pub struct Stage {
    pub origin: DVec3,
    pub boxes: Vec<SolidBox>,
    pub props: Vec<Prop>,
    pub never_unloads: bool,
    pub holds: BTreeMap<ChunkPos, u32>,
    pub unloads: usize,
    outbox: Vec<Change>,
}

impl Stage {
    pub fn at(origin: DVec3) -> Self {
        Self { origin, ..Self::default() }
    }

    /// With a floor at height 0 that reaches 400 m.
    pub fn floored(origin: DVec3) -> Self {
        Self::at(origin).with(v(-400.0, -1.0, -400.0), v(400.0, 0.0, 400.0))
    }

    pub fn with(self, min: DVec3, max: DVec3) -> Self {
        self.with_turned(Frame::WORLD, min, max)
    }

    pub fn with_turned(mut self, frame: Frame, min: DVec3, max: DVec3) -> Self {
        let pose = Pose::from_parts(frame.to_world((min + max) / 2.0), frame.rotation());
        self.boxes.push(SolidBox { pose, half: (max - min) / 2.0 });
        self
    }

    pub fn with_prop(mut self, at: DVec3, collider: Bounds, motion: Motion) -> Self {
        let model = Model::builder("box", Mesh::default()).collider(collider).build();
        let prop = Prop::new(&model, Frame::at(self.origin + at)).with_motion(motion);
        self.props.push(prop.with_id(PropId::Placed(self.props.len() as u64)));
        self
    }

    /// Sends every held chunk again, after its boxes were changed.
    pub fn resend(&mut self) {
        self.outbox = self.holds.keys().map(|&chunk| self.colliders(chunk)).collect();
    }

    fn colliders(&self, chunk: ChunkPos) -> Change {
        let shift = self.origin - chunk.origin();
        let (mut positions, mut triangles) = (Vec::new(), Vec::new());
        for triangle in self.boxes.iter().flat_map(SolidBox::triangles) {
            let polygon = DVec3::AXES
                .into_iter()
                .fold(triangle.map(|p| p + shift).to_vec(), |polygon, axis| {
                    clip(&clip(&polygon, axis, 0.0), -axis, -16.0)
                });
            let first = positions.len() as u32;
            triangles.extend((2..polygon.len() as u32).map(|i| [first, first + i - 1, first + i]));
            positions.extend(polygon.iter().map(|p| p.as_vec3().to_array()));
        }
        let props = self.props.iter().filter(|prop| prop.reach().touches(chunk.bounds()));
        Change::Colliders(Colliders::new(chunk, positions, triangles, props.cloned().collect()))
    }

    /// Puts a walker on it.
    pub fn start(self, feet: DVec3) -> Play {
        self.start_with(Simulation::new(), feet)
    }

    pub fn start_with(self, mut simulation: Simulation, feet: DVec3) -> Play {
        simulation.set_prediction_budget(Duration::MAX);
        let walker = simulation.add_walker(self.origin + feet).unwrap();
        Play { stage: self, simulation, walker, disk: SlowDisk::default() }
    }
}

fn clip(polygon: &[DVec3], normal: DVec3, least: f64) -> Vec<DVec3> {
    let mut kept = Vec::new();
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let [a, b] = [from, to].map(|point| point.dot(normal) - least);
        kept.extend((a >= 0.0).then_some(from));
        kept.extend((a * b < 0.0).then(|| from.lerp(to, a / (a - b))));
    }
    kept
}

impl ColliderSource for Stage {
    fn hold(&mut self, chunk: ChunkPos, _: f64) {
        if !self.holds.contains_key(&chunk) {
            self.outbox.push(self.colliders(chunk));
        }
        *self.holds.entry(chunk).or_default() += 1;
    }

    fn release(&mut self, chunk: ChunkPos) {
        let count = self.holds.get_mut(&chunk).expect("only a held chunk is released");
        *count -= 1;
        if *count == 0 && !self.never_unloads {
            self.holds.remove(&chunk);
            self.unloads += 1;
            self.outbox.push(Change::DropColliders(chunk));
        }
    }

    fn is_up_to_date(&self) -> bool {
        true
    }
}

/// A simulation with one walker, on a stage.
pub struct Play {
    pub stage: Stage,
    pub simulation: Simulation,
    pub walker: WalkerId,
    pub disk: SlowDisk,
}

impl Play {
    /// A sixtieth of a second, in which a tick may or may not run.
    pub fn frame(&mut self) -> Step {
        self.deliver();
        self.simulation.step(&mut self.stage)
    }

    /// Hands over the colliders that are due in a sixtieth of a second.
    pub fn deliver(&mut self) {
        let changes = std::mem::take(&mut self.stage.outbox);
        for change in self.disk.pass(Duration::from_secs(1) / 60, &changes) {
            self.simulation.apply(&change);
        }
    }

    pub fn ticks(&mut self, count: usize) {
        for _ in 0..count {
            assert!((0..1000).any(|_| self.frame() == Step::Ran), "the colliders never came");
        }
    }

    pub fn hold(&mut self, controls: Controls, ticks: usize) {
        self.simulation.control(self.walker, controls).unwrap();
        self.ticks(ticks);
    }

    /// Walks to a point on the map, and says whether it got there within ten seconds.
    pub fn walk_to(&mut self, goal: DVec3) -> bool {
        let arrived = (0..600).any(|_| {
            self.hold(Controls::walk(goal - self.feet()), 1);
            (goal - self.feet()).with_y(0.0).length() < 0.1
        });
        self.hold(Controls::default(), 0);
        arrived
    }

    pub fn teleport(&mut self, feet: DVec3) {
        self.simulation.teleport(self.walker, self.stage.origin + feet).unwrap();
    }

    pub fn walker(&self) -> &Walker {
        self.simulation.walker(self.walker).unwrap()
    }

    /// Relative to the stage's origin.
    pub fn feet(&self) -> DVec3 {
        self.walker().position() - self.stage.origin
    }

    pub fn add_crate(&mut self, centre: DVec3, velocity: DVec3) -> BodyId {
        let body = Body::cuboid(self.stage.origin + centre, DVec3::splat(0.5));
        self.simulation.add_body(body.with_velocity(velocity)).unwrap()
    }

    pub fn body(&self, id: BodyId) -> &Body {
        self.simulation.body(id).unwrap()
    }
}
