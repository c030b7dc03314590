//! Scripts that steer pedestrians.

use std::sync::Arc;

use burgage_core::{Rng, mix};
use glam::DVec2;
use parking_lot::Mutex;
use rhai::{Array, Dynamic, Engine};

use super::values::{Outcome, fault, number, pick, random};
use crate::style::{Style, error::StyleError};

/// What a script is told of a pedestrian.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Pedestrian {
    pub seed: u64,
    pub place: DVec2,
    pub memory: f64,
    pub rng: Rng,
}

/// What a script has a pedestrian do.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steered {
    pub seconds: f64,
    pub haste: f64,
    pub turns_round: bool,
    pub facing: Option<DVec2>,
    pub memory: f64,
}

/// The `person` that a script is given.
#[derive(Clone)]
struct Person(Arc<Mutex<Mind>>);

struct Mind {
    pedestrian: Pedestrian,
    /// The kind of the building that they are passing, and the way to its wall.
    beside: Option<(&'static str, DVec2)>,
    steered: Steered,
}

/// Runs the first of a style's scripts that is drawn for a pedestrian, if any is.
pub(crate) fn steer(
    style: &Style,
    pedestrian: Pedestrian,
    beside: impl FnOnce() -> Option<(&'static str, DVec2)>,
) -> Result<Option<Steered>, StyleError> {
    let mut scripts = style.steering.iter();
    let Some(script) = scripts.find(|script| script.is_among_share(pedestrian.seed)) else {
        return Ok(None);
    };
    let memory = pedestrian.memory;
    let steered = Steered { seconds: 1.0, haste: 1.0, turns_round: false, facing: None, memory };
    let person = Person(Arc::new(Mutex::new(Mind { beside: beside(), pedestrian, steered })));
    drop(script.call("steer", person.clone())?);
    Ok(Some(person.0.lock().steered))
}

impl Person {
    fn go(&mut self, seconds: Dynamic, haste: Dynamic) -> Outcome<()> {
        let (seconds, haste) = (number(&seconds)?, number(&haste)?);
        if !(0.1..=600.0).contains(&seconds) {
            return Err(fault(format!("an order lasts 0.1 to 600 seconds, not {seconds}")));
        }
        if !(0.0..=3.0).contains(&haste) {
            return Err(fault(format!("haste is 0 to 3, not {haste}")));
        }
        let steered = &mut self.0.lock().steered;
        (steered.seconds, steered.haste) = (seconds, haste);
        Ok(())
    }
}

pub(super) fn register(engine: &mut Engine) {
    type Given<'a> = &'a mut Person;
    engine
        .register_type_with_name::<Person>("person")
        .register_get("beside", |person: Given| {
            person.0.lock().beside.map_or("", |(kind, _)| kind).to_owned()
        })
        .register_get("habit", |person: Given| {
            Rng::new(mix(person.0.lock().pedestrian.seed, 2)).unit()
        })
        .register_get("memory", |person: Given| person.0.lock().steered.memory)
        .register_fn("remember", |person: Given, value: Dynamic| -> Outcome<()> {
            person.0.lock().steered.memory = number(&value)?;
            Ok(())
        })
        .register_fn("random", |person: Given, low: Dynamic, high: Dynamic| {
            random(&mut person.0.lock().pedestrian.rng, &low, &high)
        })
        .register_fn("pick", |person: Given, items: Array| {
            pick(&mut person.0.lock().pedestrian.rng, &items)
        })
        .register_fn("walk", Person::go)
        .register_fn("walk", |person: Given, seconds: Dynamic| person.go(seconds, 1.0.into()))
        .register_fn("stand", |person: Given, seconds: Dynamic| person.go(seconds, 0.0.into()))
        .register_fn("look", |person: Given| {
            let mut mind = person.0.lock();
            mind.steered.facing = mind.beside.map(|(_, way)| way);
        })
        .register_fn("turn_round", |person: Given| person.0.lock().steered.turns_round = true);
}
