use std::sync::Arc;

use burgage::{
    City, EditLog, EmptyWorld, Generator, Snapshot, Town, World, WorldBuilder,
    glam::{DVec2, DVec3},
    io::{Save, SaveError, SaveFile},
};

use crate::{Failure, Options, footprints, options::WorldKind};

/// The world that `--seed`, `--world`, `--footprints` and `--save` describe.
pub struct Place {
    pub land: Land,
    /// With `--save`, the file that the edits came from.
    pub save: Option<Save>,
    threads: usize,
}

/// What is generated.
#[derive(Clone)]
pub enum Land {
    City(Arc<City>),
    Town(Arc<Town>),
    Empty,
}

impl Place {
    /// For looking: a `--save` must exist, and may be in use by a writer.
    pub fn open(options: &Options) -> Result<Self, Failure> {
        Self::with_save(options, options.save.as_ref().map(SaveFile::open_to_read).transpose()?)
    }

    /// For editing: this is the only writer of a `--save`, which the first write makes if need be.
    pub fn open_to_edit(options: &Options) -> Result<Self, Failure> {
        Self::with_save(options, options.save.as_ref().map(SaveFile::open).transpose()?)
    }

    fn with_save(options: &Options, file: Option<SaveFile>) -> Result<Self, Failure> {
        let saved = file.as_ref().and_then(SaveFile::world);
        let seed = options.seed.or(saved.map(|(_, seed)| seed)).unwrap_or(0);
        let is_empty =
            options.world.map_or(saved.is_some_and(|(name, _)| name == "empty"), |kind| {
                kind == WorldKind::Empty
            });
        if options.world == Some(WorldKind::Empty) && options.town.footprints.is_some() {
            return Err(Failure::usage("--footprints does not go with --world empty"));
        }
        let mut footprints = options.town.read(file.as_ref())?;
        let (name, land) = match &mut footprints {
            Some(read) if options.world != Some(WorldKind::Empty) => (
                "footprints",
                Land::Town(Town::new(std::mem::take(&mut read.file.buildings), seed).into()),
            ),
            _ if is_empty => ("empty", Land::Empty),
            _ => ("city", Land::City(City::new(seed).into())),
        };
        let mut save = file.map(|file| file.load(name, seed, land.generator())).transpose()?;
        if let (Some(save), Some(read), Some(_)) = (&mut save, footprints, &options.town.footprints)
        {
            save.put(footprints::SETTING, read.to_bytes());
        }
        Ok(Self { land, save, threads: options.threads() })
    }

    /// The world with the save's edits, as a value.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.generator()).with_log(self.log())
    }

    /// The world with the save's edits, ready to run on `--threads`.
    pub fn world_builder(&self) -> WorldBuilder {
        World::builder(self.generator()).threads(self.threads).log(self.log())
    }

    /// Writes a log to the save, if there is one.
    pub fn keep(&mut self, log: &EditLog) -> Result<(), SaveError> {
        self.save.as_mut().map_or(Ok(()), |save| save.write(log))
    }

    /// A clear spot on the ground near a point, or else in the middle of things, and the unit
    /// `(x, z)` direction of a good view from it.
    pub fn start(&self, near: Option<DVec2>) -> (DVec3, DVec2) {
        match &self.land {
            Land::City(city) => {
                city.street_near(near.unwrap_or_else(|| city.city_near(DVec2::ZERO)))
            }
            Land::Town(town) => town.street_near(near.unwrap_or_else(|| town.centre())),
            Land::Empty => {
                (near.map_or(DVec3::ZERO, |at| DVec3::new(at.x, 0.0, at.y)), DVec2::NEG_Y)
            }
        }
    }

    fn generator(&self) -> Arc<dyn Generator> {
        self.save.as_ref().map_or_else(|| self.land.generator(), Save::generator)
    }

    fn log(&self) -> EditLog {
        self.save.as_ref().map(Save::log).cloned().unwrap_or_default()
    }
}

impl Land {
    fn generator(&self) -> Arc<dyn Generator> {
        match self {
            Self::City(city) => city.clone(),
            Self::Town(town) => town.clone(),
            Self::Empty => Arc::new(EmptyWorld),
        }
    }
}
