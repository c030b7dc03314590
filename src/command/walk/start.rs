//! Sets a game up as the command line asks.

use std::time::Duration;

use burgage::{
    Stats,
    glam::{DVec2, DVec3, Vec3Swizzles},
    physics::{Controls, Simulation, SlowDisk, Walker},
};

use super::{
    Args,
    autopilot::Autopilot,
    dust::Dust,
    game::{Game, Settings},
    lens::Lens,
    player::Player,
    restyling::Restyling,
    saving::{Bookmark, Saving},
    tools::Tools,
    voyage::Voyage,
    whereabouts::Whereabouts,
};
use crate::command::{
    Failure, Options,
    place::{Land, Place},
};

pub fn game(args: &Args, options: &Options) -> Result<Game, Failure> {
    // Before the style is read, so that a save in between is not missed.
    let restyling = options.style.as_deref().map(Restyling::new);
    let mut place = Place::open_to_edit(options)?;
    let near = place.ground(args.at.as_ref(), "--at")?;
    let mut world = place.world_builder().physics_mesher(Simulation::mesher).build()?;
    let (mut simulation, people) = (Simulation::new(), place.land.people());
    if let Some(people) = &people {
        simulation = simulation.with_people(people.clone()).with_traffic(people.clone());
    }
    let voyage = match &place.land {
        Land::Galaxy(galaxy) => Some(Voyage::new(galaxy.clone())),
        _ => None,
    };
    let resumed = place.save.take().map(|save| Saving::resume(save, &mut simulation));
    let (saving, bookmark) = resumed.transpose()?.unzip();
    let bookmark = bookmark.flatten().filter(|_| near.is_none());
    let Bookmark { feet, yaw, pitch, is_flying } =
        bookmark.unwrap_or_else(|| first_steps(&place, near));
    let walker = simulation.add_walker(feet)?;
    // The simulation holds the colliders that it needs itself.
    let eye = place.observer(feet + DVec3::Y * Walker::EYE_HEIGHT).with_physics(false);
    let observer = world.add_observer(eye)?;
    if voyage.is_none() {
        simulation.attach_observer(observer, walker);
    }
    let mut game = Game {
        player: Player { yaw, pitch, is_flying, roaming: voyage.is_some().then_some(feet) },
        settings: settings(args, eye.detail()),
        tools: Tools::default(),
        whereabouts: Whereabouts::default(),
        stats: Stats::default(),
        loading_since: Some(0),
        held_up: 0.0,
        notice: None,
        journey: None,
        router: people.as_ref().map(|people| people.router().clone()).unwrap_or_default(),
        autopilot: None,
        disk: SlowDisk::default(),
        dust: Dust::default(),
        seconds: 0.0,
        place,
        world,
        simulation,
        people,
        walker,
        observer,
        saving,
        restyling,
        voyage,
    };
    if let Some(address) = &args.address {
        game.go_to_address(address).map_err(|error| Failure::new(format!("--address: {error}")))?;
    }
    game.autopilot = args.benchmark.map(|seconds| autopilot(&game, Duration::from_secs(seconds)));
    Ok(game)
}

fn settings(args: &Args, detail: f64) -> Settings {
    Settings {
        hour: args.time,
        detail,
        graphics: args.graphics.clone(),
        lens: Lens::Plain,
        prediction: !args.no_prediction,
        delay_ms: args.delay,
    }
}

/// A city is met from its best street, and a galaxy from outside.
fn first_steps(place: &Place, near: Option<DVec2>) -> Bookmark {
    let (street, heading) = place.start(near);
    let (feet, direction) = match (&place.land, place.land.city(), near) {
        (_, Some(city), None) => {
            let view = city.street_view(street.xz());
            (view.eye.with_y(city.ground_height(view.eye.xz())), view.target - view.eye)
        }
        (Land::Galaxy(galaxy), _, None) => {
            let (eye, target) = galaxy.viewpoint(true);
            (eye, target - eye)
        }
        _ => (street, DVec3::new(heading.x, 0.05, heading.y)),
    };
    let mut player = Player::default();
    player.face(direction);
    let is_flying = matches!(place.land, Land::Empty | Land::Galaxy(_));
    Bookmark { feet, yaw: player.yaw, pitch: player.pitch, is_flying }
}

fn autopilot(game: &Game, duration: Duration) -> Autopilot {
    let metres = (duration.as_secs_f64() + 10.0) * Controls::RUN_SPEED;
    let path = game
        .place
        .land
        .city()
        .map(|city| city.street_path(game.feet().xz(), metres))
        .unwrap_or_default();
    Autopilot::new(path, duration)
}
