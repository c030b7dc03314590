//! Carries out a room's rules.

use burgage_core::Rng;
use glam::{DVec2, dvec2};
use smallvec::SmallVec;

use super::{
    Furnishing, FurnishingStyle, Household, RoomToFurnish,
    floor::{Block, Floor, PASSAGE, along},
    group::Group,
    lighting,
    style::{Place, Rule},
    wall_space::{Stretch, Stretches},
};
use crate::polygon::{Axes, Rect, area};

/// Rows are thinned out to hold no more groups than this.
const MAX_IN_ROWS: usize = 240;
/// A row is broken by a passage after about this many metres.
const MAX_ROW_LENGTH: f64 = 11.0;
/// The gap between a thing and what faces it: the least, the best, and the most.
const FACING_GAPS: [f64; 3] = [0.6, 1.0, 2.6];
/// How far out of line a thing may be with what it faces.
const FACING_SHIFT: f64 = 0.8;
/// The space before the first of some rows that face something.
const FRONT_OF_ROWS: f64 = 1.2;

/// The floor before something needed, where there is no more.
const CRAMPED: f64 = 0.35;
/// A room that lacks something needed is furnished again, up to this many times.
const ATTEMPTS: usize = 8;

/// A room's furniture and lamps, and what they take of its floor and its walls.
#[derive(Default)]
pub(crate) struct Furnished {
    pub pieces: Vec<Furnishing>,
    pub(super) blocks: Vec<Block>,
    pub(super) views: Vec<Block>,
}

/// Furnishes and lights a room. A walker can still go wherever it could in the empty room, unless
/// the furniture is there or in reach.
pub(crate) fn furnish(
    room: &RoomToFurnish,
    style: &FurnishingStyle,
    household: Household,
    rng: Rng,
) -> Furnished {
    let programme = style.rooms.get(&room.rules.name).filter(|_| room.outline.len() >= 3);
    let Some(programme) = programme else { return Furnished::default() };
    let mut best: Option<(usize, Arranger)> = None;
    for attempt in 0..ATTEMPTS {
        let (floor, pieces) = (Floor::new(room), Vec::with_capacity(16));
        let rng = rng.fork(attempt as u64 + 1);
        let mut arranger = Arranger { floor, rng, household, pieces, latest: None, attempt };
        let lacks = arranger.follow_all(&programme.rules, style);
        if best.as_ref().is_none_or(|best| lacks < best.0) {
            best = Some((lacks, arranger));
        }
        if lacks == 0 {
            break;
        }
    }
    let Some((_, Arranger { floor, mut pieces, .. })) = best else { return Furnished::default() };
    lighting::light(&floor, &programme.lamp, household.taste, &mut pieces);
    Furnished { pieces, blocks: floor.furniture, views: floor.views }
}

struct Arranger<'a> {
    floor: Floor<'a>,
    rng: Rng,
    household: Household,
    pieces: Vec<Furnishing>,
    /// The axes of what was last put against a wall.
    latest: Option<Axes>,
    /// Later attempts take the smallest of what is needed, and leave less room before it.
    attempt: usize,
}

impl Arranger<'_> {
    /// Returns how many needed rules placed nothing.
    fn follow_all(&mut self, rules: &[Rule], style: &FurnishingStyle) -> usize {
        let (area, mut succeeded, mut lacks) = (area(&self.floor.room.outline), false, 0);
        let last_needed = rules.iter().rposition(|rule| rule.needed).unwrap_or(0);
        for (at, rule) in rules.iter().enumerate() {
            if !(rule.otherwise && succeeded) {
                let count = rule.count.min((area / rule.area_each.max(1e-9)) as usize);
                // What is needed comes first when room is short.
                let gives_way = self.attempt > 1 && at < last_needed && !rule.needed;
                succeeded = count > 0
                    && !gives_way
                    && self.rng.chance(rule.chance)
                    && self.follow(rule, rule.groups(style), count);
                lacks += usize::from(rule.needed && !succeeded);
            }
        }
        lacks
    }

    /// Returns whether anything was placed.
    fn follow(&mut self, rule: &Rule, [groups, opposite]: &[Vec<Group>; 2], count: usize) -> bool {
        let is_cramped = rule.needed && self.attempt > 3;
        let access = if is_cramped { rule.access.min(CRAMPED) } else { rule.access };
        if rule.at == Place::Run {
            return self.run(groups, access, rule.whole) > 0;
        }
        let first = if is_cramped { groups.len() - 1 } else { self.household.favourite(rule.any) };
        let mut place_one = |_: &usize| {
            groups[first..].iter().chain(&groups[..first]).any(|group| match rule.at {
                Place::Hung => self.hang(group),
                Place::Centre => self.centre(group, access),
                Place::Rows | Place::FacingRows => self.rows(group, rule),
                _ => self.against_wall(group, rule.at, access, opposite),
            })
        };
        (0..count).take_while(&mut place_one).count() > 0
    }

    fn stand(&mut self, group: &Group, body: Rect, approach: Rect) -> bool {
        if !self.floor.admits(&body, &approach, group.top) {
            return false;
        }
        let headroom = self.floor.headroom(&body);
        group.place(body, headroom, self.household.taste, &mut self.rng, &mut self.pieces);
        self.floor.furniture.push(Block { plan: body, height: group.top_under(headroom) });
        self.floor.approaches.push(approach);
        true
    }

    /// Stands a group with `access` kept free before it.
    fn stand_facing(&mut self, group: &Group, body: Rect, access: f64) -> bool {
        let min = body.min.with_y(body.max.y);
        self.stand(group, body, Rect { min, max: body.max + DVec2::Y * access, ..body })
    }

    /// Sorts stretches with the longest first, give or take chance.
    fn roomiest_first(&mut self, stretches: Stretches) -> Stretches {
        let luck = if self.attempt == 0 { 0.3 } else { 0.95 };
        let mut scored: SmallVec<[_; 12]> = stretches
            .into_iter()
            .map(|stretch| {
                (
                    (stretch.last - stretch.first + 1.0) * self.rng.range(1.0 - luck, 1.0 + luck),
                    stretch,
                )
            })
            .collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().map(|(_, stretch)| stretch).collect()
    }

    fn against_wall(&mut self, group: &Group, at: Place, access: f64, opposite: &[Group]) -> bool {
        let stretches = self.roomiest_first(self.floor.standing_room(group, access));
        let mut spots = SmallVec::<[Rect; 16]>::new();
        if matches!(at, Place::FarWall | Place::NearWall) {
            spots = self.by_way_in(group, &stretches, at == Place::FarWall);
        }
        for stretch in stretches.iter().filter(|_| at == Place::Window) {
            let windows = &self.floor.views[..self.floor.room.windows.len()];
            for window in windows.iter().filter(|view| view.plan.axes == stretch.wall.axes) {
                let under = (window.plan.min.x + window.plan.max.x - group.size.x) / 2.0;
                let u = under.clamp(stretch.first, stretch.last);
                spots.extend(((u - under).abs() < 0.5).then(|| stretch.body(group, u)));
            }
        }
        for stretch in stretches.iter().filter(|_| at == Place::Corner) {
            spots.extend(stretch.corners(group).map(|u| stretch.body(group, u)));
        }
        for stretch in &stretches {
            let ([near, far], middle) = (stretch.ends(group), stretch.middle());
            let order = if at == Place::Wall && self.attempt == 0 {
                [middle, near, far]
            } else {
                [near, far, middle]
            };
            spots.extend(order.map(|u| stretch.body(group, u)));
        }
        spots.into_iter().any(|body| self.stand_with_opposite(group, body, access, opposite))
    }

    /// Places on the furthest wall, its middle first, or else on the nearest, beside the door first.
    fn by_way_in(&self, group: &Group, all: &[Stretch], is_far: bool) -> SmallVec<[Rect; 16]> {
        let mut spots = Vec::new();
        for stretch in all {
            let (wall, door) = (stretch.wall, stretch.wall.axes.measure(self.floor.room.way_in));
            let depth = (door.y - wall.min.y).abs() * if is_far { -100.0 } else { 100.0 };
            let aim = if is_far { wall.min.x.midpoint(wall.max.x) } else { door.x };
            let [aim, door] = [aim, door.x].map(|u| u - group.size.x / 2.0);
            for u in [aim.clamp(stretch.first, stretch.last), stretch.first, stretch.last] {
                let cost = depth + (u - aim).abs() + 0.1 * (u - door).abs();
                spots.push((cost, stretch.body(group, u)));
            }
        }
        spots.sort_by(|a, b| a.0.total_cmp(&b.0));
        spots.into_iter().map(|(_, body)| body).collect()
    }

    /// Stands a group together with one of those that should face it, or stands neither.
    fn stand_with_opposite(
        &mut self,
        group: &Group,
        body: Rect,
        access: f64,
        opposite: &[Group],
    ) -> bool {
        let before = self.pieces.len();
        if !self.stand_facing(group, body, access) {
            return false;
        }
        if opposite.is_empty() || opposite.iter().any(|other| self.face(other, &body)) {
            self.latest = Some(body.axes);
            return true;
        }
        self.pieces.truncate(before);
        self.floor.furniture.pop();
        self.floor.approaches.pop();
        false
    }

    /// Stands a group facing a target: against the far wall if that is near enough, or else free.
    fn face(&mut self, group: &Group, target: &Rect) -> bool {
        let [least, best, most] = FACING_GAPS;
        let in_line = |target: Rect| (target.min.x + target.max.x - group.size.x) / 2.0;
        let mut spots = SmallVec::<[Rect; 4]>::new();
        for stretch in self.floor.standing_room(group, 0.0) {
            let seen = along(stretch.wall.axes, target);
            let body = stretch.body(group, in_line(seen).clamp(stretch.first, stretch.last));
            let is_facing = stretch.wall.axes.u.dot(target.axes.u) < -0.95
                && (body.min.x - in_line(seen)).abs() < FACING_SHIFT
                && (least..most).contains(&(seen.min.y - body.max.y));
            spots.extend(is_facing.then_some(body));
        }
        let seen = along(Axes { u: -target.axes.u }, target);
        let free = dvec2(in_line(seen), seen.min.y - best - group.size.y);
        spots.push(group.body(seen.axes, free));
        spots.into_iter().any(|body| self.stand_facing(group, body, 0.5))
    }

    /// Stands groups side by side from a corner, and goes on along another wall when it must.
    /// Returns how many it placed. If they are `all` wanted, it places all or none.
    fn run(&mut self, groups: &[Group], access: f64, all: bool) -> usize {
        let (before, blocks) = (self.pieces.len(), self.floor.furniture.len());
        let mut previous = None::<Rect>;
        for group in groups {
            let beside = previous.into_iter().flat_map(|last| {
                [last.max.x, last.min.x - group.size.x]
                    .map(|u| group.body(last.axes, last.min.with_x(u)))
            });
            previous =
                { beside }.find(|&body| self.stand_facing(group, body, access)).or_else(|| {
                    let stretches = self.roomiest_first(self.floor.standing_room(group, access));
                    let mut ends =
                        stretches.iter().flat_map(|s| s.ends(group).map(|u| s.body(group, u)));
                    ends.find(|&body| self.stand_facing(group, body, access)).or(previous)
                });
        }
        if all && self.floor.furniture.len() - blocks < groups.len() {
            self.pieces.truncate(before);
            self.floor.furniture.truncate(blocks);
            self.floor.approaches.truncate(blocks);
        }
        self.floor.furniture.len() - blocks
    }

    fn hang(&mut self, group: &Group) -> bool {
        let stretches = self.roomiest_first(self.floor.hanging_room(group.size.x, group.bottom));
        let Some(stretch) = stretches.first().filter(|_| group.top < self.floor.room.ceiling)
        else {
            return false;
        };
        let body = stretch.body(group, stretch.middle());
        // Each picture in a room is a different one.
        let taste = self.household.taste + self.floor.views.len();
        group.place(body, group.top, taste, &mut self.rng, &mut self.pieces);
        let plan = Rect { max: body.max + DVec2::Y * 0.3, ..body };
        self.floor.views.push(Block { plan, height: group.bottom });
        self.latest = Some(body.axes);
        true
    }

    /// Stands a group as near the middle as it can, with `access` free on all sides.
    fn centre(&mut self, group: &Group, access: f64) -> bool {
        const STEPS: [f64; 7] = [0.5, 0.33, 0.67, 0.16, 0.84, 0.0, 1.0];
        let extent = self.floor.extent();
        [extent, along(extent.axes.turned(), &extent)].into_iter().any(|extent| {
            let slack = extent.size() - group.size - 2.0 * access;
            slack.min_element() >= 0.0
                && STEPS[..5].iter().flat_map(|&v| STEPS.map(|u| dvec2(u, v))).any(|share| {
                    let body = group.body(extent.axes, extent.min + access + slack * share);
                    self.stand(group, body, body.grown(access))
                })
        })
    }

    /// Fills the room with a grid of groups, leaving out those that are not admitted.
    fn rows(&mut self, group: &Group, rule: &Rule) -> bool {
        let facing = self.latest.filter(|_| rule.at == Place::FacingRows);
        let extent = facing.map_or_else(
            || self.floor.extent(),
            |axes| Axes { u: -axes.u }.bounds(&self.floor.room.outline),
        );
        let mut free = extent.grown(-rule.access);
        free.max.y -= if facing.is_some() { FRONT_OF_ROWS } else { 0.0 };
        let mut across = row(free.size().x, group.size.x, rule.gap[0]);
        across.truncate(MAX_IN_ROWS / 2);
        let least_pitch = free.size().y * across.len() as f64 / MAX_IN_ROWS as f64;
        let deep = row(free.size().y, group.size.y, rule.gap[1].max(least_pitch - group.size.y));
        let before = self.pieces.len();
        for offset in deep.iter().flat_map(|&v| across.iter().map(move |&u| dvec2(u, v))) {
            let body = group.body(free.axes, free.min + offset);
            self.stand(group, body, body);
        }
        self.pieces.len() > before
    }
}

/// Where things of one size begin, when as many as fit are centred in a length.
fn row(length: f64, size: f64, gap: f64) -> Vec<f64> {
    let (mut starts, mut next, mut since_passage) = (Vec::new(), 0.0, 0.0);
    while next + size <= length && starts.len() < MAX_IN_ROWS {
        starts.push(next);
        since_passage += size + gap;
        next += size + gap;
        if gap < PASSAGE && since_passage > MAX_ROW_LENGTH - size {
            (next, since_passage) = (next + 2.0 * PASSAGE, 0.0);
        }
    }
    let spare = starts.last().map_or(0.0, |last| length - last - size);
    starts.iter_mut().for_each(|start| *start += spare / 2.0);
    starts
}
