//! `burgage tour`: streams along streets as a game would, without drawing, and times it.

mod coverage;
mod outlook;
mod probes;
mod report;
#[cfg(test)]
mod tests;
mod traveller;

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use burgage::{
    Bounds, Change, ChunkPos, FINAL_RADIUS, World,
    glam::{DVec2, DVec3, Vec3Swizzles},
};

use crate::command::{
    Failure, Options,
    names::Location,
    place::{Land, Place, VIEW_DISTANCE},
};
use coverage::Coverage;
use outlook::{Lookout, Outlook, is_built_up};
use report::Report;
use traveller::Traveller;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const UPDATE_BUDGET: Duration = Duration::from_millis(1);
const EYE_HEIGHT: f64 = 1.7;
const MAX_DISTANCE: f64 = 100_000.0;
/// Further observers start on a spiral, about this far from each other.
const OBSERVER_SPACING: f64 = 120.0;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  burgage tour --speed 30 --distance 2000\n  burgage tour --speed max --at 1e9,1e9 --json"
)]
pub struct Args {
    /// Start in the street nearest to this point [default: 0,0, or the middle of a map]
    #[arg(long, value_name = "X,Z|NAME", allow_hyphen_values = true)]
    at: Option<Location<2>>,
    /// Metres a second, or `max` for as fast as the world can be made
    #[arg(long, value_name = "M_PER_S|max", default_value = "30", value_parser = parse_speed)]
    speed: Speed,
    /// How far to go, in metres, up to 100 km
    #[arg(long, value_name = "M", default_value_t = 1000.0, value_parser = parse_distance)]
    distance: f64,
    /// How many observers travel, each on a way of its own
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    observers: u16,
    /// Give up far detail to keep the world within this many megabytes
    #[arg(long, value_name = "MB")]
    memory: Option<u32>,
}

#[derive(Clone, Copy)]
enum Speed {
    Steady(f64),
    Max,
}

fn parse_speed(text: &str) -> Result<Speed, String> {
    match text.parse() {
        Ok(speed) if (0.1..=1e6).contains(&speed) => Ok(Speed::Steady(speed)),
        _ if text.eq_ignore_ascii_case("max") => Ok(Speed::Max),
        _ => Err("expected `max`, or a number from 0.1 to 1000000".into()),
    }
}

fn parse_distance(text: &str) -> Result<f64, String> {
    let distance = text.parse().ok().filter(|distance| (0.0..=MAX_DISTANCE).contains(distance));
    distance.ok_or_else(|| format!("expected a number from 0 to {MAX_DISTANCE}"))
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let began = Instant::now();
    let place = Place::open(options)?;
    let middle =
        if let Land::Map(city) = &place.land { Some(city.city_near(DVec2::ZERO)) } else { None };
    let at = place.ground(args.at.as_ref(), "--at")?.or(middle).unwrap_or_default();
    let budget = args.memory.map_or(usize::MAX, |megabytes| megabytes as usize * 1_000_000);
    let mut world = place.world_builder().memory_budget(budget).build()?;
    let mut starts = Vec::new();
    for number in (0..args.observers).map(f64::from) {
        let near = at + DVec2::from_angle(number * 2.4) * OBSERVER_SPACING * number.sqrt();
        let start = place.start(Some(near)).0 + DVec3::Y * EYE_HEIGHT;
        starts.push((world.add_observer(place.observer(start))?, start));
    }
    let mut tour = Tour::new(world, place.observer(DVec3::ZERO).detail());
    tour.load(&starts.iter().map(|(_, start)| *start).collect::<Vec<_>>(), began)?;

    let travellers = starts.into_iter().map(|(observer, start)| {
        let ahead = way_from(&place, start.xz(), args.distance)
            .into_iter()
            .map(|point| point + DVec3::Y * EYE_HEIGHT);
        Traveller::new(observer, std::iter::once(start).chain(ahead).collect())
    });
    tour.travel(&travellers.collect::<Vec<_>>(), args.speed, args.distance)?;
    tour.report.print(options)
}

/// Points on the ground: along streets and roads in the city, and otherwise straight ahead.
fn way_from(place: &Place, start: DVec2, metres: f64) -> Vec<DVec3> {
    // A city of its own, so that finding the way makes no plans that the tour would have had to.
    let own = place.land.city().map(|city| city.clone().with_style(place.style.clone()));
    if let Some(path) =
        own.map(|city| city.street_path(start, metres)).filter(|path| path.len() > 1)
    {
        return path;
    }
    let (from, heading) = place.start(Some(start));
    vec![from + DVec3::new(heading.x, 0.0, heading.y) * metres]
}

struct Tour {
    world: World,
    lookout: Lookout,
    coverage: Coverage,
    collidable: HashSet<ChunkPos>,
    report: Report,
}

impl Tour {
    fn new(world: World, detail: f64) -> Self {
        let report = Report { view_distance: VIEW_DISTANCE, ..Report::default() };
        Self {
            world,
            lookout: Lookout::new(detail),
            coverage: Coverage::default(),
            collidable: HashSet::new(),
            report,
        }
    }

    /// Stands still until the first moment that would not be a late frame.
    fn load(&mut self, eyes: &[DVec3], began: Instant) -> Result<(), Failure> {
        let (mut first_view, mut final_nearby) = (None, None);
        loop {
            let changes = self.world.update(Duration::MAX);
            self.take(&changes);
            if changes.is_empty() && !self.world.is_idle() {
                std::thread::sleep(FRAME / 8);
                continue;
            }
            let outlook = self.outlook(eyes, 0.0);
            if first_view.is_none() && (!self.has_holes(eyes) || self.world.is_idle()) {
                first_view = Some(began.elapsed());
            }
            if !outlook.unfinished_nearby {
                final_nearby.get_or_insert_with(|| began.elapsed());
            }
            let in_time = !outlook.is_late() || self.world.is_idle();
            if let Some(first_view) = first_view.filter(|_| in_time) {
                let ready = began.elapsed();
                (self.report.first_view, self.report.final_nearby, self.report.ready) =
                    (first_view, final_nearby.unwrap_or(ready), ready);
                return Ok(());
            }
            std::thread::sleep(FRAME / 4);
        }
    }

    fn travel(
        &mut self,
        travellers: &[Traveller],
        speed: Speed,
        distance: f64,
    ) -> Result<(), Failure> {
        let eyes_at = |metres| {
            travellers.iter().map(|traveller| traveller.position(metres)).collect::<Vec<_>>()
        };
        let (mut last, mut due, mut stride) = (Instant::now(), Instant::now(), 1.0);
        while self.report.metres < distance {
            // A frame that overran is not made up for, as on a screen.
            due = (due + FRAME).max(Instant::now());
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            let elapsed = std::mem::replace(&mut last, Instant::now()).elapsed();

            let updating = Instant::now();
            let changes = self.world.update(UPDATE_BUDGET);
            let mut spent = updating.elapsed();
            self.take(&changes);

            let step = match speed {
                Speed::Steady(speed) => speed * elapsed.as_secs_f64(),
                Speed::Max => {
                    let metres = self.report.metres;
                    self.longest_step(&mut stride, |step| eyes_at(metres + step))
                }
            };
            // Having to wait for the world is what lateness is, where the speed gives way to it.
            let had_to_wait = step == 0.0;
            let step = step.min(distance - self.report.metres);
            let eyes = eyes_at(self.report.metres + step);
            let moving = Instant::now();
            for (traveller, eye) in travellers.iter().zip(&eyes) {
                self.world.move_observer(traveller.observer, *eye)?;
            }
            spent += moving.elapsed();

            let outlook = self.outlook(&eyes, 0.0);
            self.report.holes += u64::from(self.has_holes(&eyes));
            self.report.late += u64::from(had_to_wait || outlook.is_late());
            self.report.frames += 1;
            self.report.updates.push(spent);
            self.report.metres += step;
            if is_built_up(&self.world, eyes[0]) {
                self.report.built_up_metres += step;
                self.report.built_up_time += elapsed;
            }
        }
        Ok(())
    }

    /// The longest step, of a few tried, after which the frame is not late. `stride` remembers it.
    fn longest_step(&mut self, stride: &mut f64, eyes_after: impl Fn(f64) -> Vec<DVec3>) -> f64 {
        let in_time = |step: &f64| !self.outlook(&eyes_after(*step), *stride * 1.1).is_late();
        let step = [1.25, 1.0, 0.5, 0.2].map(|factor| *stride * factor).into_iter().find(in_time);
        *stride = (*stride * 0.5 + step.unwrap_or(0.0) * 0.5).max(0.25);
        // With nothing more on its way, waiting would be for ever.
        step.unwrap_or(if self.world.is_idle() { 0.05 } else { 0.0 })
    }

    /// Follows an update.
    fn take(&mut self, changes: &[Change]) {
        for change in changes {
            self.lookout.apply(change);
            match change {
                Change::Opened(node) => {
                    self.report.buildings += u64::from(node.kind() == "building");
                    self.report.rooms += u64::from(node.kind() == "room");
                }
                Change::Colliders(colliders) => _ = self.collidable.insert(colliders.chunk()),
                Change::DropColliders(chunk) => _ = self.collidable.remove(chunk),
                Change::Failed(error) => eprintln!("warning: {error}"),
                Change::OverBudget(bytes) => eprintln!(
                    "warning: what must be final takes {} MB, which is over --memory",
                    bytes / 1_000_000
                ),
                _ => {}
            }
        }
        self.coverage.apply(changes);
    }

    fn has_holes(&mut self, eyes: &[DVec3]) -> bool {
        self.coverage.has_holes(&Vec::from_iter(eyes.iter().map(|eye| eye.xz())), VIEW_DISTANCE)
    }

    fn outlook(&mut self, eyes: &[DVec3], spread: f64) -> Outlook {
        let lacks_colliders = |&eye: &DVec3| {
            let chunks = ChunkPos::covering(Bounds::around(eye, FINAL_RADIUS));
            let mut near = chunks.filter(|chunk| chunk.bounds().distance(eye) < FINAL_RADIUS);
            near.any(|chunk| !self.collidable.contains(&chunk))
        };
        let mut outlook = self.lookout.look(&self.world, eyes, spread);
        outlook.unfinished_nearby |= eyes.iter().any(lacks_colliders);
        outlook
    }
}
