//! Every model that has a name. Each module lists its own.

use std::sync::{LazyLock, OnceLock};

use burgage_core::Model;
use rustc_hash::FxHashMap;

use super::kit::{Kit, Made};

/// How many tastes there are. Each has its timber, fabrics and forms.
pub(crate) const TASTES: usize = 12;

static CATALOGUE: [&[Entry]; 18] = [
    &super::living::ENTRIES,
    &super::bedroom::ENTRIES,
    &super::storage::ENTRIES,
    &super::kitchen::ENTRIES,
    &super::bathroom::ENTRIES,
    &super::office::ENTRIES,
    &super::shop::ENTRIES,
    &super::industry::ENTRIES,
    &super::lamps::ENTRIES,
    &super::street::ENTRIES,
    &super::vehicles::ENTRIES,
    &super::nature::ENTRIES,
    &super::trees::ENTRIES,
    &super::fixtures::ENTRIES,
    &super::things::ENTRIES,
    &super::wares::ENTRIES,
    &super::care::ENTRIES,
    &super::culture::ENTRIES,
];

/// A named model, in each taste. They all have the same size.
#[derive(Debug)]
pub(crate) struct Entry {
    pub name: &'static str,
    /// The name of the model that it is a sort of, or its own.
    pub family: &'static str,
    kilograms: f64,
    draw: fn(&mut Kit),
    made: [OnceLock<Made>; TASTES],
}

impl Entry {
    /// `names` has its own name first, and its family's last.
    pub(super) const fn new(names: &[&'static str], kilograms: f64, draw: fn(&mut Kit)) -> Self {
        let (name, family) = (names[0], names[names.len() - 1]);
        Self { name, family, kilograms, draw, made: [const { OnceLock::new() }; TASTES] }
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        static BY_NAME: LazyLock<FxHashMap<&str, &Entry>> =
            LazyLock::new(|| entries().map(|entry| (entry.name, entry)).collect());
        BY_NAME.get(name).copied()
    }

    pub(crate) fn made(&self, taste: usize) -> &Made {
        let make = |taste: usize| {
            let finish = || Kit::draw(taste, self.draw).finish(self.name, Some(self.kilograms));
            self.made[taste].get_or_init(finish)
        };
        make(taste % make(0).period)
    }

    pub(crate) fn model(&self, taste: usize) -> &Model {
        &self.made(taste).model
    }
}

fn entries() -> impl Iterator<Item = &'static Entry> {
    CATALOGUE.into_iter().flatten()
}

/// The built-in model with this name, such as `armchair` or `street-lamp`.
pub fn named(name: &str) -> Option<&'static Model> {
    Entry::named(name).map(|entry| entry.model(0))
}

/// The name of the model that one is a sort of, such as `sofa` for `loveseat`, or else its own.
pub fn family(name: &str) -> &str {
    Entry::named(name).map_or(name, |entry| entry.family)
}

/// Every name that [`named`] knows.
pub fn names() -> impl Iterator<Item = &'static str> {
    entries().map(|entry| entry.name)
}

/// Lists a module's models: a name, its family if it has one, its kilograms, and how it is drawn.
macro_rules! catalogue {
    ($($name:literal $(($family:literal))? $kilograms:literal => $draw:expr;)*) => {
        pub(super) static ENTRIES: [super::Entry; [$($name),*].len()] =
            [$(super::Entry::new(&[$name $(, $family)?], $kilograms, $draw)),*];
    };
}

/// The model of the catalogue with this name, which is searched for only once.
macro_rules! model {
    ($name:literal) => {{
        static MODEL: std::sync::OnceLock<&burgage_core::Model> = std::sync::OnceLock::new();
        *MODEL.get_or_init(|| crate::models::named($name).expect("it is in the catalogue"))
    }};
}

pub(super) use catalogue;
pub(crate) use model;
