//! Follows `--style` as its files are saved.

use std::path::Path;

use burgage::{
    CityWays, Town,
    io::{SaveStatus, StyleFiles, StyleWatcher},
};

use super::game::Game;
use crate::command::{Failure, place::Land};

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
    pub fn follow_style(&mut self, seconds: f64) -> Result<(), Failure> {
        if let Some(fault) = self.people.as_ref().and_then(CityWays::fault).map(ToString::to_string)
        {
            self.people = None;
            self.report_fault(fault);
        }
        // The save is opened again below, which then has nothing to wait for.
        let is_saved =
            self.saving.as_ref().is_none_or(|saving| saving.status() == SaveStatus::Saved);
        let restyling = self.restyling.as_mut().filter(|_| is_saved);
        let Some(files) = restyling.and_then(|restyling| restyling.poll(seconds)) else {
            return Ok(());
        };
        let (style, seed) = (files.style().clone(), self.seed());
        self.place.land = match &self.place.land {
            Land::City(city) => Land::City(city.clone().with_style(style.clone())),
            Land::Map(city) => Land::Map(city.clone().with_style(style.clone())),
            Land::Town(town) => {
                Land::Town(Town::new(town.mapped().to_vec(), seed).with_style(style.clone()).into())
            }
            Land::Galaxy(_) | Land::Empty => return Ok(()),
        };
        let governs = style.changes_since(&self.place.style);
        match self
            .saving
            .take()
            .map(|saving| saving.restyled(&self.place.land, &files))
            .transpose()?
        {
            Some((saving, generator, log)) => {
                // The structures that a save keeps can turn up anywhere in the tree.
                let keeps_some = !log.entries().is_empty();
                self.world.set_generator(generator, move |node| keeps_some || governs(node));
                self.world.set_log(log);
                self.saving = Some(saving);
            }
            None => self.world.set_generator(self.place.land.generator(), governs),
        }
        self.place.style = style;
        self.people = self.place.land.people();
        if let Some(people) = &self.people {
            self.simulation.set_people(people.clone());
            self.simulation.set_traffic(people.clone());
            self.router = people.router().clone();
        }
        self.notify("The style has been read again");
        Ok(())
    }

    /// A script's fault stays on screen until its file is saved again.
    pub fn report_fault(&mut self, fault: String) {
        eprintln!("warning: {fault}");
        match &mut self.restyling {
            Some(restyling) => restyling.fault = Some(fault),
            None => self.notify(fault),
        }
    }
}
