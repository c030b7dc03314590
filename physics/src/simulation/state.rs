//! The state as a hash and as bytes.

use std::collections::BTreeMap;

use burgage_core::{Fingerprint, PropId, mix};
use serde::{Deserialize, Serialize};

use super::{Simulation, islands::Island};
use crate::{
    Body, BodyId, Entity, EntityId, SimulationError, Walker, WalkerId,
    fixtures::Fixtures,
    freezing::Population,
    people::Crowd,
    seeding::Seed,
    traffic::Traffic,
    words::{Reader, Writer, unreadable},
};

const MAGIC: u64 = u64::from_le_bytes(*b"burgmove");
const VERSION: u64 = 2;
/// What the whole state begins with. Rapier's own is in it, so it is good for one release alone.
const SIGNATURE: &[u8] = concat!("burgage state ", env!("CARGO_PKG_VERSION"), "\n").as_bytes();

#[derive(Serialize, Deserialize)]
struct Settings {
    seconds: f64,
    thaw_radius: f64,
    has_islands: bool,
    next_id: u64,
}

type State = (
    Settings,
    Vec<Island>,
    Population<WalkerId, Walker>,
    Population<BodyId, Body>,
    BTreeMap<PropId, BodyId>,
    Fixtures,
    Crowd,
    Traffic,
    Population<EntityId, Vec<u8>>,
);

impl Simulation {
    /// A hash of the ticks and of every walker, body, door, lift, lamp, person, car and entity,
    /// frozen or not.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut words = Writer::default();
        self.fixtures.write(&mut words);
        let seeded =
            |(x, z, index): Seed| mix(mix(x.cast_unsigned(), z.cast_unsigned()), index.into());
        let ticks = self.islands.iter().map(|island| Fingerprint::of_words([island.tick]));
        let walkers =
            BTreeMap::from_iter(self.walkers.iter()).into_values().map(Walker::fingerprint);
        walkers
            .fold(Fingerprint::of_words(words.0), Fingerprint::then)
            .then(ticks.sum())
            .then(self.bodies.fingerprint(|id| id.0))
            .then(self.crowd.people.fingerprint(seeded))
            .then(self.traffic.cars.fingerprint(seeded))
            .then(self.entities.fingerprint(|id| id.0))
    }

    /// The whole state, for a player who joins late. The same release can [`restore`](Self::restore)
    /// it; to keep things in a save, use [`save_moved`](Self::save_moved).
    pub fn to_bytes(&self) -> Result<Vec<u8>, SimulationError> {
        let entities = self.entities.try_map(|id, entity| {
            entity
                .to_bytes()
                .ok_or_else(|| refusal(format!("{id:?} does not implement `to_bytes`")))
        })?;
        let &Self { seconds, thaw_radius, has_islands, next_id, .. } = self;
        let settings = Settings { seconds, thaw_radius, has_islands, next_id };
        let Self { islands, walkers, bodies, loosened, fixtures, crowd, traffic, .. } = self;
        let state =
            (settings, islands, walkers, bodies, loosened, fixtures, crowd, traffic, entities);
        let mut bytes = postcard::to_extend(&state, SIGNATURE.to_vec()).map_err(refusal)?;
        bytes.extend(Fingerprint::of_bytes(&bytes).to_bits().to_le_bytes());
        Ok(bytes)
    }

    /// Takes on the state that [`to_bytes`](Self::to_bytes) gave, ids included. In a world with the
    /// same edits, and given the same people, traffic and calls, it then runs just as the other does.
    ///
    /// `revive` makes each entity from its bytes. Bytes that are damaged or of another release
    /// change nothing. They are otherwise trusted, so take them from your own server alone.
    pub fn restore(
        &mut self,
        bytes: &[u8],
        mut revive: impl FnMut(&[u8]) -> Option<Box<dyn Entity>>,
    ) -> Result<(), SimulationError> {
        let body = bytes.strip_prefix(SIGNATURE);
        let body =
            body.ok_or_else(|| refusal("the bytes are of another release, or something else"))?;
        let is_whole = bytes.split_last_chunk().is_some_and(|(content, checksum)| {
            Fingerprint::of_bytes(content).to_bits() == u64::from_le_bytes(*checksum)
        });
        if !is_whole {
            return Err(refusal("the bytes are damaged or cut short"));
        }
        let (
            settings,
            islands,
            walkers,
            bodies,
            loosened,
            fixtures,
            mut crowd,
            mut traffic,
            entities,
        ) = postcard::from_bytes::<State>(body).map_err(refusal)?;
        self.entities = entities.try_map(|id, bytes| {
            revive(bytes).ok_or_else(|| refusal(format!("{id:?} could not be revived")))
        })?;
        (crowd.ways, traffic.roads) = (self.crowd.ways.take(), self.traffic.roads.take());
        Settings {
            seconds: self.seconds,
            thaw_radius: self.thaw_radius,
            has_islands: self.has_islands,
            next_id: self.next_id,
        } = settings;
        (self.islands, self.walkers, self.bodies, self.loosened) =
            (islands, walkers, bodies, loosened);
        (self.fixtures, self.crowd, self.traffic) = (fixtures, crowd, traffic);
        (self.debris_of, self.owed) = (None, None);
        Ok(())
    }

    /// The bodies, doors, lifts and lamps as they have been left, as versioned bytes for a save.
    /// Walkers, pedestrians, cars and entities are not included.
    pub fn save_moved(&self) -> Vec<u8> {
        let mut out = Writer(vec![MAGIC, VERSION]);
        self.fixtures.write(&mut out);
        let bodies: BTreeMap<_, _> = self.bodies().collect();
        out.word(bodies.len() as u64);
        bodies.values().for_each(|body| body.write(&mut out));
        out.word(Fingerprint::of_words(out.0.iter().copied()).to_bits());
        out.0.into_iter().flat_map(u64::to_le_bytes).collect()
    }

    /// Replaces all bodies, doors, lifts and lamps with those from [`save_moved`](Self::save_moved).
    /// The bodies keep their order and get new ids.
    pub fn load_moved(&mut self, bytes: &[u8]) -> Result<(), SimulationError> {
        let (fixtures, bodies) = read(bytes).map_err(|error| match error {
            SimulationError::Bytes(_) => error,
            other => unreadable(other),
        })?;
        (self.fixtures, self.bodies, self.debris_of) = (fixtures, Population::default(), None);
        self.bodies.running.resize_with(self.islands.len(), BTreeMap::new);
        self.reset_dynamics();
        self.loosened.clear();
        for body in bodies {
            let (island, id) = self.admit(body.position());
            self.loosened.extend(body.prop_id().map(|prop| (prop.clone(), BodyId(id))));
            self.bodies.insert(island, BodyId(id), body, &self.islands[island].cells);
        }
        Ok(())
    }
}

fn refusal(reason: impl ToString) -> SimulationError {
    SimulationError::State(reason.to_string())
}

fn read(bytes: &[u8]) -> Result<(Fixtures, Vec<Body>), SimulationError> {
    let (words, odd) = bytes.as_chunks();
    let mut input = Reader(words);
    if input.word()? != MAGIC {
        return Err(unreadable("they are something else"));
    }
    let version = input.word()?;
    if !(1..=VERSION).contains(&version) {
        return Err(unreadable(format!(
            "they are of version {version}, and this release reads up to {VERSION}"
        )));
    }
    let content = words[..words.len() - 1].iter().map(|&word| u64::from_le_bytes(word));
    let checksum = Fingerprint::of_words(content).to_bits().to_le_bytes();
    if !odd.is_empty() || input.0.split_off_last() != Some(&checksum) && !cfg!(fuzzing) {
        return Err(unreadable("they are damaged or cut short"));
    }
    let fixtures = Fixtures::read(&mut input, version)?;
    let bodies = (0..input.word()?).map(|_| Body::read(&mut input)).collect::<Result<_, _>>()?;
    Ok((fixtures, bodies))
}
