//! The state as a hash, and what was moved as bytes.

use std::collections::BTreeMap;

use burgage_core::{Fingerprint, mix};

use super::Simulation;
use crate::{
    Body, BodyId, SimulationError,
    bodies::Dynamics,
    fixtures::Fixtures,
    freezing::Population,
    words::{Reader, Writer, unreadable},
};

const MAGIC: u64 = u64::from_le_bytes(*b"burgmove");
const VERSION: u64 = 1;

impl Simulation {
    /// A hash of the tick and of every walker, body, door, lift, person and entity, frozen or not.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut words = Writer(vec![self.tick]);
        self.fixtures.write(&mut words);
        let person = |(x, z, index): (i64, i64, u32)| {
            mix(mix(x.cast_unsigned(), z.cast_unsigned()), index.into())
        };
        let walkers = self.walkers.values().map(|walker| walker.fingerprint());
        walkers
            .fold(Fingerprint::of_words(words.0), Fingerprint::then)
            .then(self.bodies.fingerprint(|id| id.0))
            .then(self.crowd.people.fingerprint(person))
            .then(self.entities.fingerprint(|id| id.0))
    }

    /// The bodies, doors and lifts as they have been left, as versioned bytes for a save.
    /// Walkers, pedestrians and entities are not included.
    pub fn save_moved(&self) -> Vec<u8> {
        let mut out = Writer(vec![MAGIC, VERSION]);
        self.fixtures.write(&mut out);
        let bodies: BTreeMap<_, _> = self.bodies().collect();
        out.word(bodies.len() as u64);
        bodies.values().for_each(|body| body.write(&mut out));
        out.word(Fingerprint::of_words(out.0.iter().copied()).to_bits());
        out.0.into_iter().flat_map(u64::to_le_bytes).collect()
    }

    /// Replaces all bodies, doors and lifts with those from [`save_moved`](Self::save_moved).
    /// The bodies keep their order and get new ids.
    pub fn load_moved(&mut self, bytes: &[u8]) -> Result<(), SimulationError> {
        let (fixtures, bodies) = read(bytes).map_err(|error| match error {
            SimulationError::Bytes(_) => error,
            other => unreadable(other),
        })?;
        (self.fixtures, self.bodies, self.dynamics) =
            (fixtures, Population::default(), Dynamics::new(self.seconds));
        self.loosened.clear();
        for body in bodies {
            let id = BodyId(self.new_id());
            self.loosened.extend(body.prop_id().map(|prop| (prop.clone(), id)));
            self.bodies.insert(id, body, &self.running_cells);
        }
        self.loading.foresee_now();
        Ok(())
    }
}

fn read(bytes: &[u8]) -> Result<(Fixtures, Vec<Body>), SimulationError> {
    let (words, odd) = bytes.as_chunks();
    let mut input = Reader(words);
    if input.word()? != MAGIC {
        return Err(unreadable("they are something else"));
    }
    let version = input.word()?;
    if version != VERSION {
        return Err(unreadable(format!(
            "they are of version {version}, and this release reads {VERSION}"
        )));
    }
    let content = words[..words.len() - 1].iter().map(|&word| u64::from_le_bytes(word));
    if !odd.is_empty()
        || input.0.split_off_last() != Some(&Fingerprint::of_words(content).to_bits().to_le_bytes())
    {
        return Err(unreadable("they are damaged or cut short"));
    }
    let fixtures = Fixtures::read(&mut input)?;
    let bodies = (0..input.word()?).map(|_| Body::read(&mut input)).collect::<Result<_, _>>()?;
    Ok((fixtures, bodies))
}
