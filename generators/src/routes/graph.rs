//! The places that a route may pass, and the legs between them. It grows as it is searched.

use std::sync::Arc;

use burgage_core::{Address, Bounds, QueryError, Snapshot};
use glam::{DVec3, I64Vec2, Vec3Swizzles};
use rustc_hash::FxHashMap;

use super::{
    RouteError, Router,
    ends::End,
    house::{ABOVE, BELOW, House},
    itinerary::Stage,
    surface::{Patch, Surface},
    survey::Survey,
    tile::{cell_at, tile_of},
};

/// Two points out of doors are joined directly if they are this near, in metres.
pub(super) const ACROSS_OPEN_GROUND: f64 = 200.0;
/// An end that is in the way of something moves this far to a foothold.
const NUDGE: f64 = 1.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Stop {
    /// A place of a stage.
    Place(usize, usize),
    /// Any other point, by its number.
    Spot(usize),
    Patch(Patch),
}

/// How one gets from a stop to the next. Whether one can is found out only if it is worth knowing.
#[derive(Clone, Copy)]
pub(super) enum Leg {
    Straight,
    /// Over a street, at a crossing.
    Crossing,
    /// A house and a room, and whether the plan promises a way.
    Room(usize, usize, bool),
    /// A house and one of its passages.
    Passage(usize, usize),
    /// A line that is known, by its number.
    Line(usize),
    OpenGround,
    Surface,
}

pub(super) struct Spot {
    pub point: DVec3,
    pub stage: Option<usize>,
}

pub(super) struct Graph<'a> {
    pub router: &'a Router,
    pub world: Option<&'a Snapshot>,
    pub stages: Vec<Stage>,
    pub surface: Surface<'a>,
    pub survey: Survey<'a>,
    pub spots: Vec<Spot>,
    pub links: FxHashMap<Stop, Vec<(Stop, Leg)>>,
    /// The links that have come since the search last looked.
    pub fresh: Vec<(Stop, Stop, Leg)>,
    pub lines: Vec<Vec<DVec3>>,
    pub houses: Vec<Arc<House>>,
    house_numbers: FxHashMap<Address, usize>,
    /// The spots on each line of a stage, in each room and in each tile.
    on_line: FxHashMap<(usize, [usize; 2]), Vec<Stop>>,
    in_room: FxHashMap<(usize, usize), Vec<(Stop, bool)>>,
    pub in_tile: FxHashMap<I64Vec2, Vec<Stop>>,
    /// The ends that lie on open ground.
    pub in_the_open: Vec<Stop>,
    /// Where the route begins and ends, unless that is nowhere.
    pub ends: Option<[Stop; 2]>,
}

impl<'a> Graph<'a> {
    /// The solid in `searched` is taken as if it had been edited.
    pub fn new(
        router: &'a Router,
        world: Option<&'a Snapshot>,
        ends: &[End; 2],
        searched: &'a [Bounds],
    ) -> Result<Self, RouteError> {
        let stages = router
            .city
            .as_ref()
            .map(|it| it.itinerary(ends.each_ref().map(|end| end.position().xz())));
        Ok(Self::over(stages.transpose()?.unwrap_or_default(), router, world, ends, searched)?)
    }

    pub fn over(
        stages: Vec<Stage>,
        router: &'a Router,
        world: Option<&'a Snapshot>,
        ends: &[End; 2],
        searched: &'a [Bounds],
    ) -> Result<Self, QueryError> {
        let (spots, links, fresh, lines, houses, house_numbers) = Default::default();
        let (on_line, in_room, in_tile, in_the_open) = Default::default();
        let mut graph = Self {
            router,
            world,
            stages,
            surface: Surface::new(router, world),
            survey: Survey::new(world, ends.each_ref().map(End::position), searched),
            spots,
            links,
            fresh,
            lines,
            houses,
            house_numbers,
            on_line,
            in_room,
            in_tile,
            in_the_open,
            ends: None,
        };
        // Roads are every second stage, and join the towns before and after them.
        for road in (1..graph.stages.len()).step_by(2) {
            let Stage::Road(points) = &graph.stages[road] else { continue };
            for (town, end) in [(road - 1, 0), (road + 1, points.len() - 1)] {
                if let Some(gate) = graph.nearest_on(town, graph.position(Stop::Place(road, end))) {
                    graph.link(gate, Stop::Place(road, end), Leg::Straight);
                }
            }
        }
        let last = graph.stages.len().saturating_sub(1);
        let [from, to] = [graph.add_end(&ends[0], 0)?, graph.add_end(&ends[1], last)?];
        graph.ends = from.zip(to).map(Into::into);
        if let [from, to] = graph.in_the_open[..]
            && graph.position(from).distance(graph.position(to)) < ACROSS_OPEN_GROUND
        {
            graph.link(from, to, Leg::OpenGround);
        }
        Ok(graph)
    }

    pub fn position(&self, stop: Stop) -> DVec3 {
        match stop {
            Stop::Place(stage, place) => self.stages[stage].place(place),
            Stop::Spot(spot) => self.spots[spot].point,
            Stop::Patch(patch) => self.surface.middle(patch),
        }
    }

    pub fn spot(&mut self, point: DVec3) -> Stop {
        let spot = Stop::Spot(self.spots.len());
        self.spots.push(Spot { point, stage: None });
        self.in_tile.entry(tile_of(cell_at(point.xz()))).or_default().push(spot);
        spot
    }

    pub fn link(&mut self, a: Stop, b: Stop, leg: Leg) {
        for (from, to) in [(a, b), (b, a)] {
            self.links.entry(from).or_default().push((to, leg));
            self.fresh.push((from, to, leg));
        }
    }

    /// A new spot on a line of a stage, joined to its ends and to the other spots on it.
    pub fn spot_on(&mut self, stage: usize, line: [usize; 2], point: DVec3) -> Stop {
        let spot = self.spot(point);
        self.spots.last_mut().into_iter().for_each(|spot| spot.stage = Some(stage));
        let ends = || line.map(|end| Stop::Place(stage, end)).to_vec();
        let stops = self.on_line.entry((stage, line)).or_insert_with(ends).clone();
        // Its nearest neighbours are enough, since they are joined to theirs.
        let start = self.position(stops[0]);
        let offset = |stop: &Stop| self.position(*stop).distance(start) - point.distance(start);
        let (before, after): (Vec<Stop>, _) = stops.iter().partition(|stop| offset(stop) <= 0.0);
        let nearer = |a: &Stop, b: &Stop| offset(a).abs().total_cmp(&offset(b).abs());
        for next in
            [before, after].map(|side| side.into_iter().min_by(nearer)).into_iter().flatten()
        {
            self.link(spot, next, Leg::Straight);
        }
        self.on_line.entry((stage, line)).or_default().push(spot);
        spot
    }

    fn nearest_on(&mut self, stage: usize, point: DVec3) -> Option<Stop> {
        let (line, place) = self.stages.get(stage)?.nearest(point.xz())?;
        Some(self.spot_on(stage, line, place))
    }

    /// A new spot on the nearest pavement or road, if that is within a distance.
    pub fn pavement_near(&mut self, point: DVec3, reach: f64) -> Option<Stop> {
        let nearest = self
            .stages
            .iter()
            .enumerate()
            .filter_map(|(stage, it)| Some((stage, it.nearest(point.xz())?)));
        let gap = |(_, (_, place)): &(usize, (_, DVec3))| place.xz().distance(point.xz());
        let (stage, (line, place)) =
            nearest.filter(|it| gap(it) <= reach).min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        Some(self.spot_on(stage, line, place))
    }

    /// A new spot in a room, joined to all the others there.
    pub fn spot_in(
        &mut self,
        (house, room): (usize, usize),
        point: DVec3,
        is_promised: bool,
    ) -> Stop {
        let spot = self.spot(point);
        for (other, is_sure) in self.in_room.get(&(house, room)).cloned().unwrap_or_default() {
            self.link(spot, other, Leg::Room(house, room, is_promised && is_sure));
        }
        self.in_room.entry((house, room)).or_default().push((spot, is_promised));
        spot
    }

    /// Adds a building's doors and stairs, and its way to the pavement, unless it has them. Gives
    /// its number.
    pub fn enter(&mut self, house: &Arc<House>) -> usize {
        let number = *self.house_numbers.entry(house.address.clone()).or_insert(self.houses.len());
        if number < self.houses.len() {
            return number;
        }
        self.houses.push(house.clone());
        for (index, passage) in house.passages.iter().enumerate() {
            let [first, last] = [passage.line[0], passage.line[passage.line.len() - 1]];
            let before = match passage.from {
                Some(room) => self.spot_in((number, room), first, true),
                None => self.doorstep(first),
            };
            let behind = self.spot_in((number, passage.to), last, true);
            self.link(before, behind, Leg::Passage(number, index));
        }
        number
    }

    fn doorstep(&mut self, point: DVec3) -> Stop {
        let spot = self.spot(point);
        let way = self.router.city.as_ref().map(|city| city.way_out(point)).unwrap_or_default();
        if let Some(pavement) =
            self.pavement_near(way.last().copied().unwrap_or(point), f64::INFINITY)
        {
            self.lines.push([&[point][..], &way, &[self.position(pavement)]].concat());
            self.link(spot, pavement, Leg::Line(self.lines.len() - 1));
        }
        spot
    }

    fn add_end(&mut self, end: &End, stage: usize) -> Result<Option<Stop>, QueryError> {
        let point = end.position();
        match end {
            End::Room(house, room, _) => {
                let number = self.enter(house);
                let spot = self.spot_in((number, *room), point, true);
                self.clear_of_edits(spot).map(Some)
            }
            End::Pavement(_) => {
                self.nearest_on(stage, point).map(|it| self.clear_of_edits(it)).transpose()
            }
            End::Point(_) => self.add_point(point),
        }
    }

    /// A spot, or else the nearest foothold if an edit is in its way.
    fn clear_of_edits(&mut self, spot: Stop) -> Result<Stop, QueryError> {
        let point = self.position(spot);
        self.look_round(&[point])?;
        if self.is_unharmed(&[point, point]) {
            return Ok(spot);
        }
        let foothold = self.surface.foothold(point, NUDGE, [-BELOW, ABOVE])?;
        Ok(foothold.map_or(spot, |(place, _)| self.spot(place)))
    }

    fn add_point(&mut self, point: DVec3) -> Result<Option<Stop>, QueryError> {
        self.look_round(&[point])?;
        if let Some((place, _)) = self.surface.foothold(point, NUDGE, [-BELOW, ABOVE])? {
            return Ok(Some(self.spot(place)));
        }
        for house in self.houses_in(Bounds::around(point, ABOVE))? {
            if let Some((room, place)) = house.room_under(point) {
                let number = self.enter(&house);
                return Ok(Some(self.spot_in((number, room), place, false)));
            }
        }
        let ground = self.router.city.as_ref().and_then(|city| city.open_ground(point.xz()));
        let Some(ground) =
            ground.filter(|ground| self.survey.searched.is_empty() || ground.y > point.y - BELOW)
        else {
            return Ok(None);
        };
        // Over an edit, the ground may be at another height.
        let foothold = self.surface.foothold(ground, NUDGE, [-BELOW, ABOVE])?;
        let spot = self.spot(foothold.map_or(ground, |(place, _)| place));
        if let Some(pavement) = self.pavement_near(ground, f64::INFINITY) {
            self.link(spot, pavement, Leg::OpenGround);
        }
        for other in self.survey.grounds.clone() {
            self.link_in_the_open(spot, other);
        }
        self.in_the_open.push(spot);
        Ok(Some(spot))
    }
}
