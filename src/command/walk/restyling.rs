//! Follows `--style` as its files are saved.

use std::path::Path;

use burgage::{
    City, Town,
    io::{StyleFiles, StyleWatcher},
};

use super::game::Game;
use crate::place::Land;

/// Seconds between looks at the files.
const INTERVAL: f64 = 0.25;

pub struct Restyling {
    watcher: StyleWatcher,
    seconds_to_go: f64,
    pub reloads: u32,
    /// What is wrong with the files as they were last saved.
    pub fault: Option<String>,
}

impl Restyling {
    pub fn new(path: &Path) -> Self {
        Self { watcher: StyleWatcher::new(path), seconds_to_go: 0.0, reloads: 0, fault: None }
    }

    fn poll(&mut self, seconds: f64) -> Option<StyleFiles> {
        self.seconds_to_go -= seconds;
        if self.seconds_to_go > 0.0 {
            return None;
        }
        self.seconds_to_go = INTERVAL;
        let outcome = self.watcher.poll()?;
        self.fault = outcome.as_ref().err().map(ToString::to_string);
        self.fault.iter().for_each(|fault| eprintln!("warning: {fault}"));
        self.reloads += u32::from(outcome.is_ok());
        outcome.ok()
    }
}

impl Game {
    /// Swaps the generator alone, so the player, the edits and the people stay as they are.
    pub fn follow_style(&mut self, seconds: f64) {
        let Some(files) = self.restyling.as_mut().and_then(|restyling| restyling.poll(seconds))
        else {
            return;
        };
        let (style, seed) = (files.style().clone(), self.seed());
        self.place.land = match &self.place.land {
            Land::City(_) => Land::City(City::new(seed).with_style(style.clone()).into()),
            Land::Town(town) => {
                Land::Town(Town::new(town.mapped().to_vec(), seed).with_style(style.clone()).into())
            }
            Land::Galaxy(_) | Land::Empty => return,
        };
        self.world
            .set_generator(self.place.land.generator(), style.changes_since(&self.place.style));
        self.place.style = style;
        self.saving.iter().for_each(|saving| saving.keep_style(&files));
        self.notify("The style has been read again");
    }
}
