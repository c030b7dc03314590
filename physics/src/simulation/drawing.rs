//! What a renderer needs, between the last two ticks.

use std::collections::BTreeMap;

use burgage_core::{Bounds, Frame, Motion, Prop, PropId, glam::DVec3};
use rapier3d::prelude::Pose;

use super::Simulation;
use crate::{WalkerId, fixtures::way_to_door, freezing::grid};

/// A door is wide open while a pedestrian is nearer than the first distance, in metres, and shut
/// from the second.
const HELD_OPEN: (f64, f64) = (0.9, 1.7);
/// A door shuts behind a pedestrian over the last stretch of their way, in metres.
const SHUTTING: f64 = 0.6;
/// Doors are looked for round pedestrians this near the indoor end of their way.
const NEAR_INDOORS: f64 = 6.0;

/// What a cell of the simulation is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellState {
    /// What is in it moves.
    Running,
    /// It holds frozen things, and some of its colliders are still loaded.
    Frozen,
    /// It holds frozen things, and none of its colliders is loaded.
    Unloaded,
}

fn frame_of(pose: Pose) -> Frame {
    Frame::at(pose.translation).with_tilt(pose.rotation)
}

impl Simulation {
    /// How far through an island's last tick to draw: all the way, unless `advance` has time in hand.
    fn blend(&self, island: Option<usize>) -> f64 {
        self.owed.filter(|_| island.is_some_and(|it| !self.islands[it].is_waiting)).unwrap_or(1.0)
    }

    /// Where to put a walker's camera. It rises smoothly on stairs.
    pub fn eye(&self, id: WalkerId) -> Option<DVec3> {
        let blend = self.blend(self.walkers.island_of(id));
        self.walker(id).map(|walker| walker.last_eye + (walker.eye() - walker.last_eye) * blend)
    }

    /// The crates, balls, pedestrians, cars and entities to draw, which are in none of the world's
    /// pieces.
    pub fn loose_props(&self) -> Vec<Prop> {
        let mut props = Vec::new();
        for island in 0..self.islands.len() {
            let blend = self.blend(Some(island));
            props.extend(self.bodies.running[island].values().filter_map(|body| body.look(blend)));
            self.crowd.people.running[island].values().for_each(|it| it.draw(blend, &mut props));
            if let Some(roads) = self.traffic.roads.as_deref() {
                let driven = self.walkers.running[island].values().filter_map(|it| it.car());
                let cars = self.traffic.cars.running[island].values().chain(driven);
                props.extend(cars.map(|car| car.look(roads, blend)));
            }
            props.extend(self.entities.running[island].values().flat_map(|it| it.props(blend)));
        }
        props
    }

    /// The world's props that have been moved, and where to draw each: doors, lifts, loose ones,
    /// debris and what that carries.
    pub fn moved_props(&self) -> impl Iterator<Item = (&PropId, Frame)> {
        let fixtures = self.fixtures.moved().iter().map(|(id, travel)| {
            let at = travel.before + (travel.at - travel.before) * self.owed.unwrap_or(1.0);
            (id, frame_of(travel.pose_at(at)))
        });
        let loose = self.loosened.iter().filter_map(|(id, &body)| {
            let (body, island) = (self.body(body)?, self.bodies.island_of(body));
            let frame = body.frame(self.blend(island));
            Some(body.riders(frame).chain([(id, frame)]))
        });
        let mut frames: BTreeMap<_, _> = fixtures.chain(loose.flatten()).collect();
        frames.extend(self.doors_held_by_people());
        frames.into_iter()
    }

    /// Shut doors are drawn open as pedestrians pass. This is only drawn, since it depends on what
    /// is loaded.
    fn doors_held_by_people(&self) -> impl Iterator<Item = (&PropId, Frame)> {
        let mut doors = BTreeMap::new();
        for person in self.people() {
            let Some(left) = person.distance_from_indoors().filter(|&left| left < NEAR_INDOORS)
            else {
                continue;
            };
            let feet = person.position().position();
            for door in self.scenery.movable_within(Bounds::around(feet, HELD_OPEN.1)) {
                let (Motion::Hinged(swing), Some(way)) = (door.motion(), way_to_door(door, feet))
                else {
                    continue;
                };
                let open = ((HELD_OPEN.1 - way.length()) / (HELD_OPEN.1 - HELD_OPEN.0))
                    .min(left / SHUTTING);
                let (_, widest, _) =
                    doors.entry(door.id()).or_insert((self.fixtures.travel(door), 0.0, *swing));
                *widest = open.min(1.0).max(*widest);
            }
        }
        let shut = doors.into_iter().filter(|(_, (travel, ..))| travel.at == 0.0);
        shut.map(|(id, (travel, open, swing))| {
            (id, frame_of(travel.pose_at(open * f64::from(swing))))
        })
    }

    /// The running cells, and the frozen ones that hold something, for colouring them by state.
    pub fn cells(&self) -> impl Iterator<Item = (Bounds, CellState)> {
        let bodies = self.bodies.frozen_cells().map(|(cell, _)| cell);
        let people = self.crowd.people.frozen_cells().map(|(cell, _)| cell);
        let cars = self.traffic.cars.frozen_cells().map(|(cell, _)| cell);
        let entities = self.entities.frozen_cells().map(|(cell, _)| cell);
        let frozen = bodies.chain(people).chain(cars).chain(entities).map(|cell| {
            let loaded = self.scenery.within(grid().bounds(cell).grown(-1.0)).next().is_some();
            (cell, if loaded { CellState::Frozen } else { CellState::Unloaded })
        });
        let running = self
            .islands
            .iter()
            .flat_map(|island| &island.cells)
            .map(|&cell| (cell, CellState::Running));
        let states: BTreeMap<_, _> = frozen.chain(running).collect();
        states.into_iter().map(|(cell, state)| (grid().bounds(cell), state))
    }
}
