//! Keeps `--save` up to date, without ever holding up a frame.

use std::{path::PathBuf, sync::Arc};

use burgage::{
    EditLog, Generator, World,
    glam::DVec3,
    io::{BackgroundSave, Save, SaveFile, SaveStatus, StyleFiles},
    physics::Simulation,
};

use crate::command::{
    Failure,
    place::{Land, MOVED_SETTING, STYLE_SETTING},
};

const PLAYER: &str = "walk/player";
/// Edits are written at once; crates, doors and the player's place every so many seconds.
const INTERVAL: f64 = 10.0;

/// Where the player was left.
#[derive(Clone, Copy, PartialEq)]
pub struct Bookmark {
    pub feet: DVec3,
    pub yaw: f64,
    pub pitch: f64,
    pub is_flying: bool,
}

impl Bookmark {
    fn to_bytes(self) -> Vec<u8> {
        let json = serde_json::json!([self.feet.to_array(), self.yaw, self.pitch, self.is_flying]);
        json.to_string().into_bytes()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (feet, yaw, pitch, is_flying) = serde_json::from_slice(bytes).ok()?;
        Some(Self { feet: DVec3::from_array(feet), yaw, pitch, is_flying })
    }
}

pub struct Saving {
    writer: BackgroundSave,
    path: PathBuf,
    revision: u64,
    seconds_to_go: f64,
    /// The bytes last sent under `MOVED_SETTING` and `PLAYER`.
    sent: [Vec<u8>; 2],
}

impl Saving {
    /// Puts crates and doors back as they were left, and says where the player was.
    pub fn resume(
        save: Save,
        simulation: &mut Simulation,
    ) -> Result<(Self, Option<Bookmark>), Failure> {
        let (moved, player) = (save.get(MOVED_SETTING)?, save.get(PLAYER)?);
        moved.as_ref().map(|bytes| simulation.load_moved(bytes)).transpose()?;
        let bookmark = player.as_deref().and_then(Bookmark::from_bytes);
        let sent = [moved, player].map(Option::unwrap_or_default);
        Ok((
            Self {
                path: save.path().into(),
                writer: BackgroundSave::new(save)?,
                revision: 0,
                seconds_to_go: 0.0,
                sent,
            },
            bookmark,
        ))
    }

    pub fn keep(
        &mut self,
        world: &World,
        simulation: &Simulation,
        bookmark: Bookmark,
        seconds: f64,
    ) {
        if world.log_revision() != self.revision {
            self.revision = world.log_revision();
            self.writer.write(world.log());
        }
        self.seconds_to_go -= seconds;
        if self.seconds_to_go > 0.0 {
            return;
        }
        self.seconds_to_go = INTERVAL;
        let fresh = [(MOVED_SETTING, simulation.save_moved()), (PLAYER, bookmark.to_bytes())];
        for ((key, bytes), sent) in fresh.into_iter().zip(&mut self.sent) {
            if bytes != *sent {
                sent.clone_from(&bytes);
                self.writer.put(key, bytes);
            }
        }
    }

    /// Opens the save again on land of another style, and gives its generator and log. What was
    /// edited keeps the form that it had, as it will when the save is next opened.
    pub fn restyled(
        self,
        land: &Land,
        files: &StyleFiles,
    ) -> Result<(Self, Arc<dyn Generator>, EditLog), Failure> {
        self.writer.finish()?;
        let fresh = land.generator();
        let mut save = SaveFile::open(&self.path)?.load(land.name(), fresh.seed(), fresh)?;
        save.put(STYLE_SETTING, files.to_bytes());
        let (generator, log) = (save.generator(), save.log().clone());
        Ok((Self { writer: BackgroundSave::new(save)?, ..self }, generator, log))
    }

    pub fn status(&self) -> SaveStatus {
        self.writer.status()
    }

    /// Writes everything, and waits until it is in the file.
    pub fn finish(
        mut self,
        world: &World,
        simulation: &Simulation,
        bookmark: Bookmark,
    ) -> Result<(), Failure> {
        self.keep(world, simulation, bookmark, INTERVAL);
        Ok(self.writer.finish()?)
    }
}
