//! `burgage simulate`: the demo's simulation without a window.

mod script;

use std::time::{Duration, Instant};

use burgage::{
    Change, ChunkPos, Fingerprint, World,
    glam::{DVec2, DVec3, Vec3Swizzles},
    physics::{ColliderSource, Simulation, SlowDisk, Step},
};
use script::{STREET_LENGTH, Script};

use crate::{
    Failure, Options,
    names::Location,
    place::{MOVED_SETTING, Place},
};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  burgage simulate --ticks 600 --json
  burgage simulate --ticks 4200 --delay 1500 --no-prediction")]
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
}

pub fn run(args: Args, options: &Options) -> Result<(), Failure> {
    let place = Place::open(options)?;
    let at = place.ground(args.at.as_ref(), "--at")?;
    let (mut simulation, street, people) =
        (Simulation::new(), street(&place, at), place.land.people());
    people.iter().for_each(|people| simulation.set_people(people.clone()));
    if let Some(moved) =
        place.save.as_ref().map(|save| save.get(MOVED_SETTING)).transpose()?.flatten()
    {
        simulation.load_moved(&moved)?;
    }
    simulation.set_prediction(!args.no_prediction);
    let mut script = Script::new(&mut simulation, street, args.ticks)?;
    let mut loader = Loader {
        world: place.world_builder().physics_mesher(Simulation::mesher).build()?,
        disk: SlowDisk::new(Duration::from_millis(args.delay)),
        last_frame: Instant::now(),
        unloads: !args.no_unloading,
        unloaded: 0,
    };

    let (mut history, mut waits) = (Fingerprint::default(), 0);
    for tick in 0..args.ticks {
        script.play(&mut simulation)?;
        while loader.frame(&mut simulation)? == Step::Waiting {
            waits += u64::from(tick > 0);
        }
        // The start is a loading screen: it lasts until all that was asked for has come.
        while tick == 0 && simulation.chunks_pending() > 0 {
            loader.deliver(&mut simulation)?;
        }
        history = history.then(simulation.fingerprint());
    }

    let fault = people.as_ref().and_then(|people| people.fault()).map(ToString::to_string);
    fault.iter().for_each(|fault| eprintln!("warning: {fault}"));

    let (stats, fingerprint) = (simulation.stats(), simulation.fingerprint());
    let (people, bodies) = (simulation.people().count(), simulation.bodies().count());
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
        "script_fault": fault,
    });
    let text = format!(
        "{} ticks with {people} people and {bodies} bodies: fingerprint {fingerprint}\n\
         {waits} waits, {} frozen, {} thawed, {} chunks unloaded",
        args.ticks, stats.frozen, stats.thawed, loader.unloaded
    );
    options.report(&json, &text)
}

/// The line that the player runs along. Where there is no map of the streets, that is straight on
/// from the start.
fn street(place: &Place, at: Option<DVec2>) -> Vec<DVec3> {
    let (start, heading) = place.start(at);
    let path = place.land.city().map(|city| city.street_path(start.xz(), STREET_LENGTH));
    path.filter(|path| path.len() > 1)
        .unwrap_or_else(|| vec![start, start + heading.extend(0.0).xzy() * STREET_LENGTH])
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
    fn frame(&mut self, simulation: &mut Simulation) -> Result<Step, Failure> {
        self.deliver(simulation)?;
        Ok(simulation.step(self))
    }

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
}
