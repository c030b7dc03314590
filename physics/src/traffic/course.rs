//! The lanes and turns that a car has chosen for the next stretch of road.

use std::collections::VecDeque;

use burgage_core::{Rng, Snapshot, glam::DVec3};
use serde::{Deserialize, Serialize};

use super::{Lane, ROOM_TO_TURN, Roads, line::Line};
use crate::freezing::{Cells, is_in};

/// A car knows its way for this many metres ahead.
const FORESIGHT: f64 = 70.0;
/// From its middle to each axle, in metres.
const AXLE: f64 = 1.3;
/// An edit within this many metres of a car's path, or under this height, stops it.
const HALF_WIDTH: f64 = 0.9;
const HEIGHT: f64 = 1.6;
/// A lane is worth taking if it is open for this many metres.
const WORTHWHILE: f64 = 20.0;
/// In m/s²: how hard cars corner.
const CORNERING: f64 = 2.5;

/// A lane or the rest of one, or the turn that leaves it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Leg {
    pub line: Line,
    pub lane: Lane,
    pub speed: f64,
    /// Whether a car must have leave to take it, since others cross it, and whether it has.
    pub needs_leave: bool,
    pub has_leave: bool,
    /// How far along it an edit is in the way.
    blocked_at: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Course {
    /// The first may be wholly behind the car, since its tail is still there.
    legs: VecDeque<Leg>,
    /// From the start of the first leg.
    along: f64,
    /// The mark of the log that its legs were held against.
    heeded: u64,
    /// The metres left of a turn back, which it finishes even if that takes it out of the cells.
    turning: f64,
}

/// What a car chooses its way by.
#[derive(Clone, Copy)]
pub(super) struct Map<'a> {
    pub roads: &'a dyn Roads,
    pub world: Option<&'a Snapshot>,
    pub cells: &'a Cells,
}

impl Map<'_> {
    fn obstruction(&self, line: &Line) -> Option<f64> {
        let changes = self.world?.changes(line.bounds().grown(HALF_WIDTH + HEIGHT)).ok()?;
        changes.obstruction(line.points(), HALF_WIDTH, HEIGHT)
    }

    fn leg(&self, line: Line, lane: &Lane, needs_leave: bool) -> Leg {
        // A leg that turns is taken as an arc.
        let turn = (line.at(0.0).1 - line.at(line.length()).1).length();
        let speed = (CORNERING * line.length() / turn.max(1e-9)).sqrt().max(2.0).min(lane.speed);
        let blocked_at = self.obstruction(&line);
        Leg { line, lane: lane.clone(), speed, needs_leave, has_leave: false, blocked_at }
    }

    fn onward(&self, lane: &Lane) -> Vec<Lane> {
        self.roads.onward(lane).into_iter().filter(Lane::is_sound).collect()
    }
}

impl Course {
    /// One that begins some way along a lane, unless an edit is there.
    pub fn new(lane: &Lane, along: f64, map: Map) -> Option<Self> {
        let here = Line::new([-2.0, 2.0].map(|axles| lane.line.at(along + axles * AXLE).0));
        let legs = [map.leg(lane.line.beyond(along), lane, false)].into();
        let course = Self {
            legs,
            along: 0.0,
            turning: 0.0,
            heeded: map.world.map_or(0, Snapshot::log_mark),
        };
        (map.obstruction(&here).is_none() && along < lane.line.length() - 0.01).then_some(course)
    }

    /// Each leg, with the distance from the car to its start.
    pub fn legs(&self) -> impl Iterator<Item = (f64, &Leg)> {
        self.legs.iter().scan(-self.along, |start, leg| {
            Some((std::mem::replace(start, *start + leg.line.length()), leg))
        })
    }

    fn length(&self) -> f64 {
        self.legs.iter().map(|leg| leg.line.length()).sum::<f64>() - self.along
    }

    /// The point this far ahead of the car. Past the ends, it goes straight on.
    pub fn point(&self, ahead: f64) -> DVec3 {
        let reached = self.legs().take_while(|&(start, _)| start <= ahead).last();
        let (start, leg) = reached.unwrap_or((-self.along, &self.legs[0]));
        let (point, direction) = leg.line.at(ahead - start);
        point + direction * (ahead - start - (ahead - start).clamp(0.0, leg.line.length()))
    }

    /// Where the car is, and the way that it points.
    pub fn pose(&self) -> (DVec3, DVec3) {
        let chord = self.point(AXLE) - self.point(-AXLE);
        (self.point(0.0), chord.try_normalize().filter(|it| it.y.abs() < 0.9).unwrap_or(DVec3::Z))
    }

    /// How far ahead it ends: at an edit, at the edge of the cells that run, or with the road.
    pub fn end(&self, cells: &Cells) -> f64 {
        let edits = self.legs().filter_map(|(start, leg)| Some(start + leg.blocked_at?));
        let mut marks = (1..=8).map(|step| f64::from(step) * FORESIGHT / 8.0);
        let edge = marks.find(|&ahead| self.turning <= 0.0 && !is_in(self.point(ahead), cells));
        let edge = edge.map(|beyond| {
            let inside = (0..9).map(|back| beyond - f64::from(back));
            inside.into_iter().find(|&ahead| is_in(self.point(ahead), cells)).unwrap_or(0.0)
        });
        edits.chain(edge).fold(self.length(), f64::min)
    }

    pub fn advance(&mut self, metres: f64) {
        (self.along, self.turning) = (self.along + metres, self.turning - metres);
        while self.legs.len() > 1 && self.along > self.legs[0].line.length() + 2.5 * AXLE {
            self.along -= self.legs.pop_front().map_or(0.0, |leg| leg.line.length());
        }
    }

    /// Gives it leave to take its next turn.
    pub fn give_leave(&mut self) {
        let next = self.legs.iter_mut().find(|leg| leg.needs_leave && !leg.has_leave);
        next.into_iter().for_each(|leg| leg.has_leave = true);
    }

    /// Looks again for edits if there are new ones, and chooses lanes until it is long enough.
    pub fn extend(&mut self, map: Map, rng: &mut Rng) {
        let mark = map.world.map_or(0, Snapshot::log_mark);
        if std::mem::replace(&mut self.heeded, mark) != mark {
            let mut behind = self.along - 2.0 * AXLE;
            for leg in &mut self.legs {
                let passed = behind.max(0.0);
                leg.blocked_at = map.obstruction(&leg.line.beyond(passed)).map(|at| passed + at);
                behind -= leg.line.length();
            }
        }
        while self.length() < FORESIGHT && self.legs.len() < 64 {
            let Some(last) = self.legs.back().map(|leg| leg.lane.clone()) else { return };
            let arrival = last.line.at(last.line.length());
            let weighed = map.onward(&last).into_iter().map(|lane| {
                // Cars that could not turn within the cells would freeze, and leave the streets empty.
                let (ahead, on) = lane.line.at(WORTHWHILE);
                let is_open = [0.0, ROOM_TO_TURN]
                    .iter()
                    .all(|left| is_in(ahead + DVec3::Y.cross(on) * left, map.cells))
                    && map.obstruction(&lane.line).is_none_or(|at| at > WORTHWHILE);
                let liking = rng.unit() + 0.4 * arrival.1.dot(lane.line.at(0.0).1);
                let need = 4 * u8::from(!lane.leads_back_along(&last)) + 8 * u8::from(is_open);
                (liking + f64::from(need), lane)
            });
            let best = weighed.max_by(|a, b| a.0.total_cmp(&b.0));
            let next = best.map_or_else(|| last.reversed(), |(_, lane)| lane);
            let turn = Line::curve(arrival, next.line.at(0.0));
            if turn.length() > 0.0 {
                let needs_leave = last.ends_at_crossing || next.leads_back_along(&last);
                self.legs.push_back(map.leg(turn, &last, needs_leave));
            }
            self.legs.push_back(map.leg(next.line.clone(), &next, false));
        }
    }

    /// The course that turns round here and goes back.
    pub fn turned_back(&self, map: Map) -> Self {
        let here = self.legs().take_while(|&(start, _)| start <= 0.0).last();
        let lane = &here.map_or(&self.legs[0], |(_, leg)| leg).lane;
        let back = map.onward(lane).into_iter().find(|other| other.leads_back_along(lane));
        let (back, pose) = (back.unwrap_or_else(|| lane.reversed()), self.pose());
        let joins = (back.line.nearest(pose.0) + 1.0).min(back.line.length() - 0.01).max(0.0);
        let tail = map.leg(Line::new([self.point(-AXLE), pose.0]), lane, false);
        let turn = map.leg(Line::curve(pose, back.line.at(joins)), &back, true);
        let rest = map.leg(back.line.beyond(joins), &back, false);
        let (along, turning) = (tail.line.length(), turn.line.length());
        Self {
            legs: [tail, Leg { has_leave: true, ..turn }, rest].into(),
            along,
            turning,
            heeded: self.heeded,
        }
    }
}
