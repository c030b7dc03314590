use glam::DVec2;

use super::parts::Door;
use crate::polygon::Ring;

/// The sort of an [`Outdoor`] space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutdoorKind {
    /// It juts from a wall.
    Balcony,
    /// The roof of the floors below, where a building steps back.
    Terrace,
    /// A hole in the footprint.
    Courtyard,
}

impl OutdoorKind {
    /// Its name in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Balcony => "balcony",
            Self::Terrace => "terrace",
            Self::Courtyard => "courtyard",
        }
    }
}

/// A place in the open air that only a door from a room leads to.
#[derive(Clone, Debug)]
pub struct Outdoor {
    pub(crate) kind: OutdoorKind,
    pub(crate) level: f64,
    pub(crate) outline: Ring,
    pub(crate) door: Door,
}

impl Outdoor {
    /// Its sort.
    pub fn kind(&self) -> OutdoorKind {
        self.kind
    }

    /// The floor that it is reached from.
    pub fn floor(&self) -> usize {
        self.door.floor
    }

    /// The height of its surface above the ground.
    pub fn level(&self) -> f64 {
        self.level
    }

    /// Where one can stand.
    pub fn outline(&self) -> &[DVec2] {
        &self.outline
    }

    /// Its glazed door, which opens into a room. It fills all or a part of one of the plan's
    /// windows, and is not among the plan's doors.
    pub fn door(&self) -> &Door {
        &self.door
    }
}
