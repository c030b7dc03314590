//! Finds the edits near the search, and ties the surface round them to the plans.

use std::sync::Arc;

use burgage_core::{Bounds, Node, Prop, QueryError, Snapshot, internal::Changes, mix};
use glam::{DVec2, DVec3, I64Vec2, Vec3Swizzles};
use rustc_hash::FxHashMap;

use super::{
    graph::{Graph, Leg, Stop},
    house::House,
    tile::{SIDE, area_of},
};
use crate::{
    building::outside::brief::Building,
    kinds::node_kind,
    polygon::{self, Rect, Segment},
};

/// The log is read in squares of this many tiles a side.
const SQUARE: i64 = 16;
/// The surface reaches this many metres from an edit.
const MARGIN: f64 = 3.0;
/// Open ground by an edit is joined to pavements and ends within this many metres.
const STRAY: f64 = 40.0;
/// Edits count from this many metres above and below the ends.
const HEIGHTS: f64 = 1000.0;
/// What a walker needs free of edits round a line of a plan: half its width, and its height.
const WALKER: (f64, f64) = (0.28, 1.8);

pub(super) struct Survey<'a> {
    /// None if there is nothing to find.
    world: Option<&'a Snapshot>,
    heights: [f64; 2],
    pub searched: &'a [Bounds],
    squares: FxHashMap<I64Vec2, Changes>,
    /// The spots on open ground at the edge of the surface.
    pub grounds: Vec<Stop>,
}

impl<'a> Survey<'a> {
    pub fn new(
        world: Option<&'a Snapshot>,
        [from, to]: [DVec3; 2],
        searched: &'a [Bounds],
    ) -> Self {
        let world = world.filter(|world| world.log().position() > 0 || !searched.is_empty());
        let heights = [from.y.min(to.y) - HEIGHTS, from.y.max(to.y) + HEIGHTS];
        Self { world, heights, searched, squares: FxHashMap::default(), grounds: Vec::new() }
    }

    /// The box round the edits in an area of a square.
    fn extent_in(&self, changes: &Changes, area: Rect) -> Bounds {
        let column = area.between(self.heights[0], self.heights[1]);
        let searched = self.searched.iter().filter(|it| it.touches(column));
        searched.fold(changes.extent_in(column), |all, one| all.union(*one))
    }
}

fn squares_in(area: Rect) -> impl Iterator<Item = I64Vec2> {
    let [low, high] =
        [area.min, area.max].map(|at| (at / (SIDE * SQUARE as f64)).floor().as_i64vec2());
    (low.y..=high.y).flat_map(move |z| (low.x..=high.x).map(move |x| I64Vec2::new(x, z)))
}

fn area_round(points: &[DVec3]) -> Rect {
    Rect::of_points(points.iter().map(|point| point.xz()))
}

impl Graph<'_> {
    /// Reads the log round some points, and adds what its edits make possible.
    pub fn look_round(&mut self, points: &[DVec3]) -> Result<(), QueryError> {
        let Some(world) = self.survey.world else { return Ok(()) };
        for square in squares_in(area_round(points).grown(STRAY)) {
            if !self.survey.squares.contains_key(&square) {
                let area =
                    Rect::new(area_of(square * SQUARE).min, area_of((square + 1) * SQUARE).min);
                let [low, high] = self.survey.heights;
                let changes = world.changes(area.grown(MARGIN).between(low, high))?;
                if !self.survey.extent_in(&changes, area.grown(MARGIN)).is_empty() {
                    self.take_in(square, area, &changes)?;
                }
                self.survey.squares.insert(square, changes);
            }
        }
        Ok(())
    }

    /// Whether a line that has been looked round is clear of edits and of locked doors.
    pub fn is_unharmed(&self, line: &[DVec3]) -> bool {
        let squares = squares_in(area_round(line)).take_while(|_| self.survey.world.is_some());
        let mut changes = squares.filter_map(|square| self.survey.squares.get(&square));
        let is_harmed = |changes: &Changes| {
            let is_vacated = |leg: &[DVec3]| changes.vacates(Bounds::of_points([leg[0], leg[1]]));
            changes.obstruction(line, WALKER.0, WALKER.1).is_some()
                || line.windows(2).any(is_vacated)
        };
        let is_barred = |door: &Prop| {
            let (leaf, scale) = (door.model().bounds(), door.scale());
            let [a, b] = [leaf.min, leaf.max].map(|at| door.frame().to_world(at * scale));
            line.windows(2).any(|leg| {
                (leg[0].y.max(leg[1].y) - a.y).abs() < 1.0
                    && Segment::new(leg[0].xz(), leg[1].xz()).crosses(Segment::new(a.xz(), b.xz()))
            })
        };
        !changes.any(is_harmed) && !self.surface.locked.iter().any(is_barred)
    }

    fn take_in(
        &mut self,
        square: I64Vec2,
        area: Rect,
        changes: &Changes,
    ) -> Result<(), QueryError> {
        let lines = Vec::from_iter(self.stages.iter().enumerate().flat_map(|(stage, it)| {
            it.lines_in(area)
                .into_iter()
                .map(move |line| (stage, line, line.map(|end| it.place(end))))
        }));
        let edited = self.edited_houses(square, area, changes)?;
        let edited = Vec::from_iter(edited.iter().map(|house| self.enter(house)));
        for key in
            (0..SQUARE * SQUARE).map(|at| square * SQUARE + I64Vec2::new(at % SQUARE, at / SQUARE))
        {
            let tile = area_of(key);
            let extent = self.survey.extent_in(changes, tile.grown(MARGIN));
            if extent.is_empty() {
                continue;
            }
            let [low, high] = self.survey.heights;
            let span = [(extent.min.y - MARGIN).max(low), (extent.max.y + MARGIN).min(high)];
            self.surface.spans.insert(key, span);

            // Spots where pavements enter and leave the tile, in its rooms, and on its open ground.
            let before = self.spots.len();
            for &(stage, line, [a, b]) in &lines {
                let whole = Segment::new(a.xz(), b.xz());
                let inside =
                    whole.bounds().touches(tile).then(|| whole.clipped(tile.grown(-0.1))).flatten();
                for end in
                    inside.into_iter().flat_map(|it| [it.from, it.to]).filter(|it| it.is_finite())
                {
                    self.spot_on(stage, line, a.lerp(b, whole.nearest_share(end)));
                }
            }
            for &house in &edited {
                for (room, point) in self.houses[house].spots_in(tile, span) {
                    self.spot_in((house, room), point, false);
                }
            }
            let is_at_edge = changes
                .extent_in(Rect::square(tile.centre(), 1.0).between(span[0], span[1]))
                .is_empty();
            if self.spots.len() == before && is_at_edge {
                self.add_ground(key);
            }
        }
        Ok(())
    }

    fn add_ground(&mut self, tile: I64Vec2) {
        let Some(city) = &self.router.city else { return };
        let find = || Ok::<_, ()>(city.open_ground(area_of(tile).centre()));
        let Ok(Some(ground)) = self.router.memory.grounds.get_or_insert_with(&tile, find) else {
            return;
        };
        let spot = self.spot(ground);
        if let Some(pavement) = self.pavement_near(ground, STRAY) {
            self.link(spot, pavement, Leg::OpenGround);
        }
        self.in_the_open.clone().into_iter().for_each(|end| self.link_in_the_open(end, spot));
        self.survey.grounds.push(spot);
    }

    pub fn link_in_the_open(&mut self, end: Stop, ground: Stop) {
        if self.position(end).distance(self.position(ground)) < STRAY {
            self.link(end, ground, Leg::OpenGround);
        }
    }

    /// The buildings of a square whose walls an edit touches or is within.
    fn edited_houses(
        &self,
        square: I64Vec2,
        area: Rect,
        changes: &Changes,
    ) -> Result<Vec<Arc<House>>, QueryError> {
        let Some(world) = self.world else { return Ok(Vec::new()) };
        let is_edited = |node: &Node| {
            let [low, high] = [node.bounds().min.y, node.bounds().max.y];
            let touches = |point: DVec2| {
                let column = Rect::square(point, 0.6).between(low, high);
                !changes.extent_in(column).is_empty()
                    || self.survey.searched.iter().any(|it| it.touches(column))
            };
            let outline = node
                .data::<Building>()
                .map_or(node.outline(), |it| it.footprint().outline().into());
            let within = self
                .survey
                .extent_in(changes, Rect::under(node.bounds()))
                .intersection(node.bounds());
            let size = within.size().xz().max(DVec2::ZERO).ceil().as_uvec2();
            let points = (0..=size.y)
                .flat_map(|z| (0..=size.x).map(move |x| DVec2::new(x.into(), z.into())));
            let is_near = |at: &DVec2| {
                polygon::contains(&outline, *at) || polygon::distance_to_edge(&outline, *at) < 0.7
            };
            !within.is_empty()
                && points.map(|step| within.min.xz() + step).filter(is_near).any(touches)
        };
        let searched =
            self.survey.searched.iter().flat_map(|it| it.min.to_array().map(f64::to_bits));
        let key = (square, searched.fold(changes.version, mix));
        let nodes = self.router.memory.edited_buildings.get_or_insert_with(&key, || {
            let around = area.grown(MARGIN);
            let extent = self.survey.extent_in(changes, around);
            let near =
                buildings_in(world, extent.intersection(around.between(f64::MIN, f64::MAX)))?;
            Ok::<_, QueryError>(near.into_iter().filter(is_edited).collect())
        })?;
        Ok(nodes.iter().filter_map(|node| self.router.house(world, node)).collect())
    }

    /// The buildings whose bounds touch a box.
    pub fn houses_in(&self, bounds: Bounds) -> Result<Vec<Arc<House>>, QueryError> {
        let Some(world) = self.world else { return Ok(Vec::new()) };
        let is_under = |node: &Node| {
            node.data::<Building>()
                .is_none_or(|it| polygon::contains(it.footprint().outline(), bounds.centre().xz()))
        };
        let nodes = buildings_in(world, bounds)?.into_iter().filter(is_under);
        Ok(nodes.filter_map(|node| self.router.house(world, &node)).collect())
    }
}

/// The nodes of the buildings that touch a box. Land and plants are not generated on the way.
fn buildings_in(world: &Snapshot, bounds: Bounds) -> Result<Vec<Node>, QueryError> {
    use node_kind::*;
    const BARREN: [&str; 9] =
        [LAND, PAVEMENT, ROAD, BRIDGE, GROVE, UNDERGROWTH, TREES, STREET_FURNITURE, LANDMARK];
    let (mut found, mut stack) = (Vec::new(), vec![world.root().clone()]);
    while let Some(node) = stack.pop() {
        match node.kind() {
            _ if !node.bounds().touches(bounds) || world.removes(node.address()) => {}
            BUILDING => found.push(node),
            kind if BARREN.contains(&kind) => {}
            _ => stack.extend(world.children(&node)?),
        }
    }
    Ok(found)
}
