//! Where the people of a city walk, and where its cars drive.

use std::sync::{Arc, OnceLock};

use burgage_core::{
    Prop, Rng, Snapshot,
    glam::{DVec2, DVec3, Vec3Swizzles},
    mix,
};
use burgage_generators::{Building, City, CityBlock, Pedestrian, Router, StreetLane, StyleError};
use burgage_physics::{Lane, Order, Person, Roads, Way, Ways};

/// There is a pedestrian for this many metres of pavement.
const SPACING: f64 = 4.5;
/// Their errands end within this many metres of their square.
const RANGE: f64 = 50.0;
/// The most doors that the people of a square use, at home and away. Each costs a building's plan.
const DOORS: usize = 3;
/// The share of ends that are at a door, where there is one.
const AT_DOORS: f64 = 0.8;
/// Each keeps up to this many metres to one side of the middle of the pavement.
const ASIDE: f64 = 0.2;
/// Metres from the middle of a doorway to where someone is out of sight, and to the foot of its step.
const INDOORS: f64 = 1.3;
const DOORSTEP: f64 = 0.7;

/// The pedestrians and cars of a [`City`], for
/// [`Simulation::with_people`](burgage_physics::Simulation::with_people) and
/// [`with_traffic`](burgage_physics::Simulation::with_traffic).
///
/// People take the city's walking routes between nearby doors and places on the pavements, and
/// the style's scripts of kind `pedestrian` steer them.
#[derive(Clone, Debug)]
pub struct CityWays {
    city: City,
    router: Router,
    fault: Arc<OnceLock<StyleError>>,
}

/// One end of an errand: points that lead from it towards the pavement.
#[derive(Clone)]
struct End {
    points: Vec<DVec3>,
    indoors: bool,
}

impl CityWays {
    /// The people of a city.
    pub fn new(city: City) -> Self {
        Self { router: Router::new(city.clone()), city, fault: Arc::default() }
    }

    /// What finds their ways round edits. Your own routes can share what it remembers.
    pub fn router(&self) -> &Router {
        &self.router
    }

    /// The first error that a script gave, in this or a clone. That pedestrian walked on.
    pub fn fault(&self) -> Option<&StyleError> {
        self.fault.get()
    }

    fn some_doors(&self, mut buildings: Vec<&Building>, rng: &mut Rng) -> Vec<End> {
        let chosen = (0..DOORS.min(buildings.len()))
            .map(|_| buildings.swap_remove(rng.below(buildings.len())));
        let doors = chosen
            .filter_map(front_door)
            .map(|door| [&door[..], &self.city.way_out(door[2])].concat());
        doors.map(|points| End { points, indoors: true }).collect()
    }

    fn errand(&self, from: &End, to: &End, corner: DVec2, rng: &mut Rng) -> Option<Way> {
        let route =
            self.city.walking_route(from.points.last()?.xz(), to.points.last()?.xz()).ok()?;
        let aside = DVec3::new(rng.range(-ASIDE, ASIDE), 0.0, rng.range(-ASIDE, ASIDE))
            .clamp_length_max(ASIDE);
        let start = from.points.iter().filter(|_| from.indoors).copied();
        let finish = to.points.iter().rev().filter(|_| to.indoors).copied();
        let points = start.chain(route.into_iter().map(|point| point + aside)).chain(finish);
        let way = Way::new(rng.bits(), points.map(|point| point - corner.extend(0.0).xzy()));
        Some(way.with_ends_indoors(from.indoors, to.indoors))
    }
}

impl Ways for CityWays {
    fn ways(&self, corner: DVec2, side: f64) -> Vec<Way> {
        let (middle, radius) = (corner + side / 2.0, side / 2.0 + RANGE);
        let blocks = self.city.blocks_near(middle, radius);
        let Some(first) = blocks.first() else { return Vec::new() };
        let mut rng = Rng::new(mix(mix(first.seed(), corner.x.to_bits()), corner.y.to_bits()));
        let is_home =
            |point: DVec3| corner.cmple(point.xz()).all() && point.xz().cmplt(corner + side).all();
        let (starts, goals): (Vec<_>, Vec<_>) = self
            .city
            .pavements_near(middle, radius)
            .into_iter()
            .flat_map(places_along)
            .partition(|&place| is_home(place));
        if starts.is_empty() {
            return Vec::new();
        }
        let buildings = blocks.iter().flat_map(CityBlock::buildings);
        let (homes, others): (Vec<_>, Vec<_>) =
            buildings.partition(|building| is_home(building.bounds().centre()));
        let [home_doors, other_doors] =
            [homes, others].map(|buildings| self.some_doors(buildings, &mut rng));
        let errands = starts.iter().filter_map(|&start| {
            let goal = *rng.pick(&goals)?;
            let [from, to] = [(&home_doors, start), (&other_doors, goal)].map(|(doors, place)| {
                let door = rng.pick(doors).filter(|_| rng.chance(AT_DOORS)).cloned();
                door.unwrap_or_else(|| End { points: vec![place], indoors: false })
            });
            self.errand(&from, &to, corner, &mut rng)
        });
        errands.collect()
    }

    fn steer(&self, person: &Person, rng: Rng) -> Option<Order> {
        let place = person.position().position().xz();
        let steered = self.city.steer(Pedestrian {
            seed: person.seed(),
            place,
            memory: person.memory(),
            rng,
        });
        let steered = steered.map_err(|error| drop(self.fault.set(error))).ok()??;
        let order =
            Order::walk(steered.seconds).with_haste(steered.haste).remembering(steered.memory);
        let order = steered.facing.into_iter().fold(order, Order::facing);
        Some(if steered.turns_round { order.turning_round() } else { order })
    }

    fn detour(&self, world: &Snapshot, from: DVec3, to: DVec3) -> Option<Vec<DVec3>> {
        Some(self.router.route(world, from, to).ok()?.points().to_vec())
    }
}

impl Roads for CityWays {
    fn lanes(&self, corner: DVec2, side: f64) -> Vec<Lane> {
        self.city.lanes_near(corner + side / 2.0, side / 2.0).into_iter().map(lane).collect()
    }

    fn onward(&self, from: &Lane) -> Vec<Lane> {
        self.city.lanes_from(from.junctions()[1]).into_iter().map(lane).collect()
    }

    fn vehicle(&self, seed: u64) -> Prop {
        City::vehicle(seed)
    }
}

fn lane(street: StreetLane) -> Lane {
    let lane = Lane::new(street.points, street.junctions).with_speed(street.speed);
    let lane = lane.with_rank(street.rank).with_spacing(street.spacing);
    if street.ends_at_crossing { lane } else { lane.ending_at_bend() }
}

/// Evenly spaced places on a stretch of pavement.
fn places_along([from, to]: [DVec3; 2]) -> impl Iterator<Item = DVec3> {
    let count = (from.distance(to) / SPACING).round();
    (0..count as u32).map(move |index| from.lerp(to, (f64::from(index) + 0.5) / count))
}

/// From out of sight to the foot of the step.
fn front_door(building: &Building) -> Option<[DVec3; 3]> {
    let plan = building.plan().ok()?;
    let (door, floor) = (plan.entrance()?, plan.floors().first()?.level());
    let middle = door.hinge().midpoint(door.latch());
    let points = [(INDOORS, floor), (-door.thickness(), floor), (-DOORSTEP, 0.0)].map(
        |(inwards, height)| {
            plan.frame().to_world((middle + door.inward() * inwards).extend(height).xzy())
        },
    );
    Some(points)
}
