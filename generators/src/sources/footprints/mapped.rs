use burgage_core::Fingerprint;

use crate::{
    building::outside::footprint::Footprint,
    kinds::{BuildingKind, RoofShape},
};

/// What a map knows of one building. A [`Town`](crate::Town) infers the rest.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct MappedBuilding {
    id: String,
    pub(crate) footprint: Footprint,
    seed: u64,
    kind: Option<BuildingKind>,
    floors: Option<usize>,
    pub(crate) height: Option<f64>,
    roof: Option<RoofShape>,
    pub(crate) is_sunken: bool,
}

impl MappedBuilding {
    /// A footprint, whose seed is a hash of its id.
    pub fn new(id: impl Into<String>, footprint: Footprint) -> Self {
        let id = id.into();
        let seed = Fingerprint::of_bytes(id.as_bytes()).to_bits();
        Self {
            id,
            footprint,
            seed,
            kind: None,
            floors: None,
            height: None,
            roof: None,
            is_sunken: false,
        }
    }

    /// Sets its own seed, which the town's is mixed with.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets or forgets what it is for.
    pub fn with_kind(self, kind: impl Into<Option<BuildingKind>>) -> Self {
        Self { kind: kind.into(), ..self }
    }

    /// Sets or forgets its number of floors.
    pub fn with_floors(self, floors: impl Into<Option<usize>>) -> Self {
        Self { floors: floors.into(), ..self }
    }

    /// Sets or forgets its height in metres, roof included.
    pub fn with_height(self, metres: impl Into<Option<f64>>) -> Self {
        Self { height: metres.into(), ..self }
    }

    /// Sets or forgets the shape of its roof.
    pub fn with_roof(self, shape: impl Into<Option<RoofShape>>) -> Self {
        Self { roof: shape.into(), ..self }
    }

    /// Says whether it is on a layer below the ground's, and so lies beneath what it overlaps.
    #[doc(hidden)]
    pub fn sunken(self, is_sunken: bool) -> Self {
        Self { is_sunken, ..self }
    }

    /// Its name in reports.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The ground that it stands on.
    pub fn footprint(&self) -> &Footprint {
        &self.footprint
    }

    /// Its own seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// What it is for, if that is known.
    pub fn kind(&self) -> Option<BuildingKind> {
        self.kind
    }

    /// Its number of floors, if that is known.
    pub fn floors(&self) -> Option<usize> {
        self.floors
    }

    /// Its height in metres, if that is known.
    pub fn height(&self) -> Option<f64> {
        self.height
    }

    /// The shape of its roof, if that is known.
    pub fn roof(&self) -> Option<RoofShape> {
        self.roof
    }

    pub(crate) fn is_canopy(&self) -> bool {
        self.kind == Some(BuildingKind::Canopy)
    }

    /// Unless the map says, a small canopy is as high as a carport, and a large one clears lorries.
    pub(crate) fn canopy_height(&self) -> f64 {
        self.height.unwrap_or(if self.footprint.area() < 60.0 { 2.8 } else { 5.0 })
    }

    /// A hash of all that shapes it.
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let corners =
            self.footprint.outline().iter().chain(self.footprint.holes().iter().flatten());
        let numbers =
            corners.flat_map(|corner| corner.to_array()).chain(self.height).map(f64::to_bits);
        let choices =
            [self.kind.map(|kind| kind as usize), self.roof.map(|roof| roof as usize), self.floors];
        let choices = choices.map(|choice| choice.map_or(u64::MAX, |choice| choice as u64));
        Fingerprint::of_words(numbers.chain(choices).chain([self.seed]))
    }
}
