use std::{io::Write, sync::Arc};

use burgage::{
    City, CityWays, EditLog, EmptyWorld, Galaxy, Generator, Observer, Router, Snapshot, Style,
    Town, World, WorldBuilder,
    glam::{DVec2, DVec3},
    io::{Lod, Save, SaveError, SaveFile, SceneWriter, StyleFiles},
    physics::Simulation,
};
use clap::ValueEnum;

use crate::command::{
    Failure, Options, PlaceError, footprints,
    map::{self, Map},
    options::WorldKind,
};

/// The name under which a save keeps its style's files.
pub const STYLE_SETTING: &str = "style";
/// And the bodies, doors and lifts that were moved.
pub const MOVED_SETTING: &str = "walk/moved";

/// How far observers see, on land.
pub const VIEW_DISTANCE: f64 = 3000.0;

/// A world as the command opens it: from a seed, a style, a map or footprints, and a save.
pub struct Place {
    pub(crate) land: Land,
    /// The longitude and latitude of the origin, in a real place.
    pub(crate) anchor: Option<DVec2>,
    /// With `--save`, the file that the edits came from.
    pub(crate) save: Option<Save>,
    pub(crate) style: Arc<Style>,
    threads: usize,
    detail: f64,
}

/// What is generated.
#[derive(Clone)]
pub enum Land {
    City(City),
    Town(Arc<Town>),
    /// A map, or footprints on a raster.
    Map(City),
    Galaxy(Arc<Galaxy>),
    Empty,
}

impl Place {
    /// For looking: a `--save` must exist, and may be in use by a writer.
    pub(crate) fn open(options: &Options) -> Result<Self, Failure> {
        Self::with_save(options, options.save.as_ref().map(SaveFile::open_to_read).transpose()?)
    }

    /// For editing: this is the only writer of a `--save`, which the first write makes if need be.
    pub(crate) fn open_to_edit(options: &Options) -> Result<Self, Failure> {
        Self::with_save(options, options.save.as_ref().map(SaveFile::open).transpose()?)
    }

    fn with_save(options: &Options, file: Option<SaveFile>) -> Result<Self, Failure> {
        let saved = file.as_ref().and_then(SaveFile::world);
        let seed = options.seed.or(saved.map(|(_, seed)| seed)).unwrap_or(0);
        let saved_kind = saved.and_then(|(name, _)| WorldKind::from_str(name, false).ok());
        let kind = options.world.or(saved_kind).unwrap_or(WorldKind::City);
        if options.world.is_some_and(|kind| kind != WorldKind::City)
            && (options.town.footprints.is_some() || options.map.map.is_some())
        {
            return Err(Failure::usage("--footprints or --map goes only with --world city"));
        }
        let given_style = options.style_files()?;
        let saved_style =
            file.as_ref().filter(|_| given_style.is_none()).map(|file| file.setting(STYLE_SETTING));
        let saved_style = saved_style
            .transpose()?
            .flatten()
            .map(|bytes| StyleFiles::from_bytes(&bytes))
            .transpose()?;
        let chosen = given_style.as_ref().or(saved_style.as_ref()).map(|it| it.style().clone());

        let mut footprints = options.town.read(file.as_ref())?;
        let map = Map::open(options, file.as_ref(), footprints.as_ref().map(|read| &read.file))?;
        let anchor = map.as_ref().map(|map| map.index.anchor());
        let anchor = anchor.or_else(|| footprints.as_ref()?.file.anchor);
        let mapped = map.as_ref().map(|map| map.index.city(seed));
        let style = chosen
            .or_else(|| Some(mapped.as_ref()?.style().clone()))
            .unwrap_or_else(Style::standard);
        let land = match (kind, &mut footprints) {
            (WorldKind::City, _) if let Some(city) = mapped => {
                Land::Map(city.with_style(style.clone()))
            }
            (WorldKind::City, Some(read)) => {
                let town = Town::new(std::mem::take(&mut read.file.buildings), seed);
                Land::Town(town.with_style(style.clone()).into())
            }
            (WorldKind::City, None) => {
                let city = City::new(seed).with_style(style.clone());
                Land::City(if file.as_ref().is_some_and(SaveFile::is_level) {
                    city.levelled()
                } else {
                    city
                })
            }
            (WorldKind::Galaxy, _) => Land::Galaxy(Galaxy::new(seed).into()),
            (WorldKind::Empty, _) => Land::Empty,
        };
        let mut save =
            file.map(|file| file.load(land.name(), seed, land.generator())).transpose()?;
        if let (Some(save), Some(read), Some(_)) = (&mut save, footprints, &options.town.footprints)
        {
            save.put(footprints::SETTING, read.to_bytes());
        }
        if let (Some(save), Some(map), Some(_)) = (&mut save, map, options.map.paths().next()) {
            save.put(map::SETTING, map.to_bytes());
        }
        if let (Some(save), Some(files)) = (&mut save, given_style) {
            save.put(STYLE_SETTING, files.to_bytes());
        }
        Ok(Self { land, anchor, save, style, threads: options.threads(), detail: options.detail })
    }

    /// A simulation with the bodies, doors and lamps as the save has them.
    pub(crate) fn simulation(&self) -> Result<Simulation, Failure> {
        let mut simulation = Simulation::new();
        let moved = self.save.as_ref().map(|save| save.get(MOVED_SETTING)).transpose()?.flatten();
        moved.map(|bytes| simulation.load_moved(&bytes)).transpose()?;
        Ok(simulation)
    }

    /// The world with the save's edits, as a value.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.generator()).with_log(self.log())
    }

    /// The same, with no more of its buildings than a level of detail has.
    pub fn snapshot_at(&self, lod: Lod) -> Snapshot {
        Snapshot::new(lod.of(self.generator())).with_log(self.log())
    }

    /// The world with the save's edits, ready to run.
    pub fn world_builder(&self) -> WorldBuilder {
        World::builder(self.generator()).threads(self.threads).log(self.log())
    }

    /// An observer with the detail and the view that suit this world.
    pub fn observer(&self, position: DVec3) -> Observer {
        let observer = Observer::at(position);
        match self.land {
            Land::Galaxy(_) => {
                observer.with_detail(Galaxy::DETAIL * self.detail / observer.detail())
            }
            _ => observer.with_detail(self.detail).with_view_distance(VIEW_DISTANCE),
        }
    }

    /// The notice that must go with any picture or model of it.
    pub fn credit(&self) -> Option<&str> {
        self.land.city()?.credit()
    }

    /// What answers questions about its streets, if it has any.
    pub fn city(&self) -> Option<&City> {
        self.land.city()
    }

    /// Gives a scene its credit, and its place on the earth.
    pub fn sign<W: Write>(&self, scene: &mut SceneWriter<W>) {
        self.credit().into_iter().for_each(|credit| scene.set_copyright(credit));
        self.anchor.into_iter().for_each(|anchor| scene.set_extra("anchor", anchor.to_array()));
    }

    /// A router that follows its streets, and knows the doors that its save has locked.
    pub fn router(&self) -> Result<Router, PlaceError> {
        let router = self.city().cloned().map(Router::new).unwrap_or_default();
        Ok(router.with_locked(self.simulation()?.locked_doors()))
    }

    /// Writes a log to the save, if there is one.
    pub fn keep(&mut self, log: &EditLog) -> Result<(), SaveError> {
        self.save.as_mut().map_or(Ok(()), |save| save.write(log))
    }

    /// A clear spot on the ground near a point, or else in the middle of things, and the unit
    /// `(x, z)` direction of a good view from it.
    pub fn start(&self, near: Option<DVec2>) -> (DVec3, DVec2) {
        match &self.land {
            Land::City(city) | Land::Map(city) => {
                city.street_near(near.unwrap_or_else(|| city.city_near(DVec2::ZERO)))
            }
            Land::Town(town) => town.street_near(near.unwrap_or_else(|| town.centre())),
            Land::Galaxy(galaxy) => (
                near.map_or(galaxy.viewpoint(false).0, |at| DVec3::new(at.x, 0.0, at.y)),
                DVec2::NEG_Y,
            ),
            Land::Empty => {
                (near.map_or(DVec3::ZERO, |at| DVec3::new(at.x, 0.0, at.y)), DVec2::NEG_Y)
            }
        }
    }

    /// What generates it, with the buildings that its save has kept.
    pub fn generator(&self) -> Arc<dyn Generator> {
        self.save.as_ref().map_or_else(|| self.land.generator(), Save::generator)
    }

    fn log(&self) -> EditLog {
        self.save.as_ref().map(Save::log).cloned().unwrap_or_default()
    }
}

impl Land {
    /// What a save calls it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::City(_) => "city",
            Self::Town(_) => "footprints",
            Self::Map(_) => "map",
            Self::Galaxy(_) => "galaxy",
            Self::Empty => "empty",
        }
    }

    /// Its pedestrians, if it has streets for them.
    pub fn people(&self) -> Option<CityWays> {
        self.city().cloned().map(CityWays::new)
    }

    /// What answers questions about its streets, whether they were generated or found among footprints.
    pub fn city(&self) -> Option<&City> {
        match self {
            Self::City(city) | Self::Map(city) => Some(city),
            Self::Town(town) => Some(town.city()),
            Self::Galaxy(_) | Self::Empty => None,
        }
    }

    pub fn generator(&self) -> Arc<dyn Generator> {
        match self {
            Self::City(city) | Self::Map(city) => Arc::new(city.clone()),
            Self::Town(town) => town.clone(),
            Self::Galaxy(galaxy) => galaxy.clone(),
            Self::Empty => Arc::new(EmptyWorld),
        }
    }
}
