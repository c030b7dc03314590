//! `burgage simulate`: the demo's simulation without a window.

mod script;

use std::time::{Duration, Instant};

use burgage::{
    Change, ChunkPos, Fingerprint, Snapshot, World,
    glam::{DVec2, DVec3, Vec3Swizzles},
    physics::{ColliderSource, Simulation, SlowDisk, Step, Walker},
};
use script::{STREET_LENGTH, Script};

use crate::command::{Failure, Options, names::Location, place::Place};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// Metres between players, and between the places to which the last one jumps.
const APART: f64 = 2000.0;
/// A player starts in the nearest street if that is within this many metres.
const NEAR_A_STREET: f64 = 300.0;
/// The most ticks that an island which has waited runs in one frame.
const CATCHING_UP: usize = 4;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  burgage simulate --ticks 600 --json
  burgage simulate --ticks 4200 --delay 1500 --no-prediction
  burgage simulate --ticks 600 --players 8 --delay 500")]
pub struct Args {
    /// How many ticks to run, at 60 a second
    #[arg(long, value_name = "N")]
    ticks: u64,
    /// Start in the street nearest to this point
    #[arg(long, value_name = "X,Z|NAME", allow_hyphen_values = true)]
    at: Option<Location<2>>,
    /// Hold each finished collider back this long, as a slow disk would
    #[arg(long, value_name = "MS", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..=60_000))]
    delay: u64,
    /// Ask for colliders only when they are about to be needed
    #[arg(long)]
    no_prediction: bool,
    /// Keep every chunk that was ever loaded
    #[arg(long)]
    no_unloading: bool,
    /// Run this many players 2 km apart, each on an island of its own. The last keeps teleporting
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=64))]
    players: Option<u16>,
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let place = Place::open(options)?;
    let at = place.ground(args.at.as_ref(), "--at")?;
    let (mut simulation, people) = (place.simulation()?, place.land.people());
    if let Some(people) = &people {
        simulation = simulation.with_people(people.clone()).with_traffic(people.clone());
    }
    simulation.set_prediction(!args.no_prediction);
    if args.players.is_some() {
        simulation = simulation.with_islands();
    }
    let mut players = Vec::new();
    let first = place.start(at).0.xz();
    for number in 0..args.players.unwrap_or(1) {
        let home = first + DVec2::X * APART * f64::from(number);
        let street = street(&place, if number == 0 { at } else { Some(home) }, number == 0);
        let mut script = Script::new(&mut simulation, street, args.ticks)?;
        if Some(number + 1) == args.players {
            let stops = (1..=args.ticks.div_ceil(script::STAY))
                .map(|jump| home + DVec2::Y * APART * jump as f64);
            script.jump_between(stops.map(|stop| place.ground_at(stop)).collect());
        }
        players.push(Player { script, is_told: false, waits: 0 });
    }
    let mut loader = Loader {
        world: place.world_builder().physics_mesher(Simulation::mesher).build()?,
        disk: SlowDisk::new(Duration::from_millis(args.delay)),
        last_frame: Instant::now(),
        unloads: !args.no_unloading,
        unloaded: 0,
    };

    let (mut history, mut due) = (Fingerprint::default(), args.ticks.min(1));
    loop {
        loader.deliver(&mut simulation)?;
        let mut are_done = true;
        for player in &mut players {
            are_done &= player.run_until(due, &mut simulation, &mut loader, &mut history)?;
        }
        // The start is a loading screen: it lasts until all that was asked for has come.
        if due > 1 || (are_done && simulation.chunks_pending() == 0) {
            if are_done && due == args.ticks {
                break;
            }
            due = args.ticks.min(due + 1);
        }
    }

    let fault = people.as_ref().and_then(|people| people.fault()).map(ToString::to_string);
    fault.iter().for_each(|fault| eprintln!("warning: {fault}"));

    let (stats, fingerprint) = (simulation.stats(), simulation.fingerprint());
    let (people, bodies) = (simulation.people().count(), simulation.bodies().count());
    let (cars, waits) = (simulation.cars().count(), players.iter().map(|it| it.waits).sum::<u64>());
    let json = serde_json::json!({
        "ticks": args.ticks,
        "fingerprint": fingerprint.to_string(),
        "history": history.to_string(),
        "waits": waits,
        "frozen": stats.frozen,
        "thawed": stats.thawed,
        "unloaded": loader.unloaded,
        "people": people,
        "standing": simulation.people().filter(|person| person.is_standing()).count(),
        "bodies": bodies,
        "cars": cars,
        "players": Vec::from_iter(players.iter().map(|it| serde_json::json!({"waits": it.waits}))),
        "script_fault": fault,
    });
    let text = format!(
        "{} ticks with {people} people, {cars} cars and {bodies} bodies: fingerprint {fingerprint}\n\
         {waits} waits, {} frozen, {} thawed, {} chunks unloaded",
        args.ticks, stats.frozen, stats.thawed, loader.unloaded
    );
    options.report(&json, &text)
}

/// The line that a player runs along: a street, or else straight on. Only the first goes far to find one.
fn street(place: &Place, at: Option<DVec2>, is_first: bool) -> Vec<DVec3> {
    let (start, heading) = place.start(at);
    if let Some(home) = at.filter(|home| !is_first && home.distance(start.xz()) > NEAR_A_STREET) {
        return Vec::from_iter(
            (0..=STREET_LENGTH as u32 / 8)
                .map(|step| place.ground_at(home - DVec2::Y * 8.0 * f64::from(step))),
        );
    }
    let path = place.land.city().map(|city| city.street_path(start.xz(), STREET_LENGTH));
    path.filter(|path| path.len() > 1)
        .unwrap_or_else(|| vec![start, start + heading.extend(0.0).xzy() * STREET_LENGTH])
}

struct Player {
    script: Script,
    /// Whether it has its orders for its next tick.
    is_told: bool,
    /// The frames that it lost, after the start.
    waits: u64,
}

impl Player {
    /// Runs its island for one frame, and says whether that has reached the tick that is due.
    fn run_until(
        &mut self,
        due: u64,
        simulation: &mut Simulation,
        loader: &mut Loader,
        history: &mut Fingerprint,
    ) -> Result<bool, Failure> {
        let walker = self.script.player;
        let most = if simulation.island_count() > 1 { CATCHING_UP } else { 1 };
        for _ in 0..most {
            let tick = simulation.tick_of(walker).unwrap_or(due);
            if tick >= due {
                return Ok(true);
            }
            if !std::mem::replace(&mut self.is_told, true) {
                self.script.play(simulation, tick)?;
            }
            if simulation.step_island(walker, loader)? == Step::Waiting {
                self.waits += u64::from(tick > 0);
                break;
            }
            self.is_told = false;
            // Islands run in no fixed order, so each state counts alike whenever it comes.
            let state = match simulation.walkers().count() {
                1 => Some(simulation.fingerprint()),
                _ => simulation.walker(walker).map(Walker::fingerprint),
            };
            *history = state.into_iter().chain([*history]).sum();
        }
        Ok(simulation.tick_of(walker) >= Some(due))
    }
}

/// The world, behind a slow disk.
struct Loader {
    world: World,
    disk: SlowDisk,
    last_frame: Instant,
    unloads: bool,
    unloaded: u64,
}

impl Loader {
    /// Waits for the next frame, and hands over the colliders that are due by then.
    fn deliver(&mut self, simulation: &mut Simulation) -> Result<(), Failure> {
        std::thread::sleep(FRAME.saturating_sub(self.last_frame.elapsed()));
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        let changes = self.world.wait(Duration::ZERO)?;
        for change in &changes {
            match change {
                Change::Failed(error) => eprintln!("warning: {error}"),
                Change::DropColliders(_) => self.unloaded += 1,
                _ => {}
            }
        }
        self.disk.pass(elapsed, &changes).iter().for_each(|change| simulation.apply(change));
        Ok(())
    }
}

impl ColliderSource for Loader {
    fn hold(&mut self, chunk: ChunkPos, priority: f64) {
        self.world.hold(chunk, priority);
    }

    fn release(&mut self, chunk: ChunkPos) {
        if self.unloads {
            self.world.release(chunk);
        }
    }

    fn is_up_to_date(&self) -> bool {
        self.world.is_up_to_date()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(self.world.snapshot())
    }
}
