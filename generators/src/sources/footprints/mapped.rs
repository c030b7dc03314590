use std::sync::Arc;

use burgage_core::{Fingerprint, mix};
use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{
    building::outside::{brief::Building, footprint::Footprint, particulars::Particulars},
    kinds::{BuildingKind, RoofShape, by_name},
    polygon::{Polygon, Rect},
    style::Style,
};

/// What a map knows of one building. A [`Town`](crate::Town) infers the rest.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct MappedBuilding {
    pub(crate) footprint: Footprint,
    seed: u64,
    kind: Option<BuildingKind>,
    floors: Option<usize>,
    pub(crate) height: Option<f64>,
    roof: Option<RoofShape>,
    pub(crate) is_sunken: bool,
    pub(crate) is_part: bool,
    pub(crate) has_tower: bool,
    pub(crate) particulars: Arc<Particulars>,
}

/// The same, as it is stored. Its region has been a footprint.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub(crate) region: Polygon,
    pub(crate) seed: u64,
    #[serde(with = "by_name")]
    pub(crate) kind: Option<BuildingKind>,
    floors: Option<usize>,
    height: Option<f64>,
    #[serde(with = "by_name")]
    roof: Option<RoofShape>,
    is_sunken: bool,
    is_part: bool,
    has_tower: bool,
    pub(crate) particulars: Arc<Particulars>,
}

impl From<MappedBuilding> for Record {
    fn from(one: MappedBuilding) -> Self {
        let region = one.region();
        let MappedBuilding {
            seed,
            kind,
            floors,
            height,
            roof,
            is_sunken,
            is_part,
            has_tower,
            particulars,
            ..
        } = one;
        Self {
            region,
            seed,
            kind,
            floors,
            height,
            roof,
            is_sunken,
            is_part,
            has_tower,
            particulars,
        }
    }
}

impl From<Record> for MappedBuilding {
    fn from(record: Record) -> Self {
        let footprint = Footprint::of_region(&record.region);
        let Record {
            seed,
            kind,
            floors,
            height,
            roof,
            is_sunken,
            is_part,
            has_tower,
            particulars,
            ..
        } = record;
        Self {
            footprint,
            seed,
            kind,
            floors,
            height,
            roof,
            is_sunken,
            is_part,
            has_tower,
            particulars,
        }
    }
}

impl Record {
    pub(crate) fn extent(&self) -> Rect {
        Rect::of_points(self.region.outline.iter().copied())
    }

    /// The middle of the box round it.
    pub fn middle(&self) -> DVec2 {
        self.extent().centre()
    }

    /// Those of its outline and of its annexes.
    pub(crate) fn corners(&self) -> impl Iterator<Item = DVec2> {
        let annexes = self.particulars.annexes.iter().flat_map(|annex| &annex.region.outline);
        self.region.outline.iter().chain(annexes).copied()
    }

    /// What is to be built, once all has been inferred.
    pub(crate) fn building(&self, footprint: Footprint, seed: u64, style: &Arc<Style>) -> Building {
        let seed = mix(seed, self.seed).wrapping_add(self.particulars.piece);
        let kind = self.kind.unwrap_or(BuildingKind::House);
        let canopy = (kind == BuildingKind::Canopy).then(|| usual_canopy_height(footprint.area()));
        let (own, area) = (&self.particulars, footprint.area());
        let building = Building::new(footprint, kind, seed).with_style(style.clone());
        let building = building.lenient().with_basement(own.has_basement);
        // The tags were read with no style at hand, so only now can they name one of its kinds.
        let rules = own.uses.iter().find_map(|tag| style.buildings.tagged(tag));
        let rules = rules
            .filter(|it| !it.is_family() && kind != BuildingKind::Canopy && area >= it.least_area);
        let building = rules.into_iter().fold(building, |it, rules| it.with_type(&rules.name));
        let usual = rules.filter(|_| !own.has_floors).map_or([1, usize::MAX], |it| it.floors);
        let floors = self.floors.map(|floors| floors.clamp(usual[0], usual[1]));
        let building = floors.into_iter().fold(building, Building::with_floors);
        let building = self.height.or(canopy).into_iter().fold(building, Building::with_height);
        let building = self.roof.into_iter().fold(building, Building::with_roof);
        building.with_particulars(self.particulars.clone())
    }
}

/// A small canopy is as high as a carport, and a large one clears lorries.
fn usual_canopy_height(area: f64) -> f64 {
    if area < 60.0 { 2.8 } else { 5.0 }
}

impl MappedBuilding {
    /// A footprint, whose seed is a hash of its id.
    pub fn new(id: impl Into<String>, footprint: Footprint) -> Self {
        let id = id.into();
        let seed = Fingerprint::of_bytes(id.as_bytes()).to_bits();
        Self {
            footprint,
            seed,
            kind: None,
            floors: None,
            height: None,
            roof: None,
            is_sunken: false,
            is_part: false,
            has_tower: false,
            particulars: Arc::new(Particulars { id, ..Particulars::default() }),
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

    /// Names its kind in the town's style, such as `hospital`, in place of any that its tags name.
    /// A name that the style lacks is passed over.
    pub fn with_type(mut self, name: impl Into<String>) -> Self {
        Arc::make_mut(&mut self.particulars).uses = vec![name.into()];
        self
    }

    /// The same, once its floors are known to be mapped or not, and before the rest is inferred.
    pub(crate) fn before_inference(mut self) -> Self {
        Arc::make_mut(&mut self.particulars).has_floors =
            self.floors.is_some() || self.height.is_some();
        self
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

    /// Sets all else that a map says, and whether it is a part, or a church that needs a tower.
    #[doc(hidden)]
    pub fn described(self, own: Particulars, is_part: bool, has_tower: bool) -> Self {
        let particulars = Arc::new(Particulars { id: self.id().into(), ..own });
        Self { particulars, is_part, has_tower, ..self }
    }

    /// Its name in reports.
    pub fn id(&self) -> &str {
        &self.particulars.id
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

    pub(crate) fn has_walls(&self) -> bool {
        !self.is_canopy() && self.particulars.min_height == 0.0
    }

    pub(crate) fn region(&self) -> Polygon {
        self.footprint.region(DVec2::ZERO)
    }

    pub(crate) fn extent(&self) -> Rect {
        Rect::of_points(self.footprint.outline().iter().copied())
    }

    pub(crate) fn canopy_height(&self) -> f64 {
        self.height.unwrap_or(usual_canopy_height(self.footprint.area()))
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
        let particulars =
            Particulars { id: String::new(), ..Particulars::clone(&self.particulars) };
        let particulars = Fingerprint::of_bytes(format!("{particulars:?}").as_bytes()).to_bits();
        Fingerprint::of_words(numbers.chain(choices).chain([self.seed, particulars]))
    }
}
