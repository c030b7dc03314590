use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock, OnceLock},
};

use burgage_core::{Bounds, Child, Frame, PositionError};

use super::{
    fixed_floor::{FixedFloor, FloorFault},
    footprint::Footprint,
    particulars::Particulars,
    shell::Shell,
};
use crate::{
    kinds::{BuildingKind, RoofShape, node_kind},
    style::{Style, buildings::KindRules},
};

/// What to build, and where. It is cheap to make and to clone: nothing is planned until
/// [`plan`](Self::plan) is called.
#[derive(Clone, Debug)]
pub struct Building {
    pub(crate) brief: Brief,
    shell: OnceLock<Arc<Shell>>,
    pub(crate) is_never_scripted: bool,
}

/// All that was asked for.
#[derive(Clone, Debug)]
pub(crate) struct Brief {
    pub(crate) footprint: Arc<Footprint>,
    pub(crate) kind: BuildingKind,
    /// The style's row for it, if that is not its family's.
    pub(crate) type_name: Option<Arc<str>>,
    /// Whether a programme that cannot be met is only noted, as in a town.
    pub(crate) is_lenient: bool,
    /// Without one, the style's chance decides.
    pub(crate) basement: Option<bool>,
    pub(crate) seed: u64,
    pub(crate) floors: Option<usize>,
    pub(crate) height: Option<f64>,
    pub(crate) roof: Option<RoofShape>,
    pub(crate) architecture: Option<Arc<str>>,
    pub(crate) fixed: BTreeMap<usize, Arc<FixedFloor>>,
    pub(crate) ground: f64,
    /// How far below that its likeness reaches, for coarse ground that has no terrace for it.
    pub(crate) footing: f64,
    pub(crate) style: Arc<Style>,
    pub(crate) particulars: Arc<Particulars>,
    /// Whether it is a mass of another building, with no rooms.
    pub(crate) is_annex: bool,
}

impl Brief {
    pub(crate) fn rules(&self) -> &KindRules {
        let style = &self.style.buildings;
        self.type_name
            .as_ref()
            .and_then(|it| style.named(it))
            .unwrap_or_else(|| style.kind(self.kind))
    }

    /// With the family that its style gives to its type.
    fn reclassed(self) -> Self {
        Self { kind: self.type_name.as_ref().map_or(self.kind, |_| self.rules().family()), ..self }
    }
}

/// Why a [`Building`] cannot be planned.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildingError {
    /// The number of floors is out of range.
    #[error("it has {0} floors; give 1 to {max}", max = Building::MAX_FLOORS)]
    Floors(usize),
    /// The height is out of range.
    #[error("its height is {0} m; give more than 0 and at most {max}", max = Building::MAX_HEIGHT)]
    Height(f64),
    /// Its floors together are larger than [`Building::MAX_FLOOR_AREA`].
    #[error("its floors cover {0:.0} m², and the limit is {max} m²", max = Building::MAX_FLOOR_AREA)]
    FloorArea(f64),
    /// The style has no architecture of this name; the others are those that it has.
    #[error("`{0}` is not an architecture; there are {known}", known = .1.join(", "))]
    Architecture(String, Vec<String>),
    /// The [`FixedFloor`] with this number cannot be built.
    #[error("floor {0}: {1}")]
    Floor(usize, FloorFault),
    /// The ground is not a height in the world.
    #[error("its ground: {0}")]
    Ground(PositionError),
    /// The style has no kind of building of this name. The other text says what it has.
    #[error("`{0}` is no kind of building; {1}")]
    Type(String, String),
    /// A room that its programme needs found no place. The text says which, and what it must be like.
    #[error("its programme cannot be met: {0}")]
    Programme(String),
}

impl Building {
    /// The most floors that a building may have.
    pub const MAX_FLOORS: usize = crate::kinds::MAX_FLOORS;
    /// The greatest height that may be asked for, in metres.
    pub const MAX_HEIGHT: f64 = 600.0;
    /// The most square metres that all its floors may cover together.
    pub const MAX_FLOOR_AREA: f64 = 1e6;

    /// A building on level ground at y = 0. What is not given comes from the kind and the seed.
    pub fn new(footprint: Footprint, kind: BuildingKind, seed: u64) -> Self {
        static NONE: LazyLock<Arc<Particulars>> = LazyLock::new(Arc::default);
        Self::of(Brief {
            footprint: Arc::new(footprint),
            kind,
            type_name: None,
            is_lenient: false,
            basement: Some(false),
            seed,
            floors: None,
            height: None,
            roof: None,
            architecture: None,
            fixed: BTreeMap::new(),
            ground: 0.0,
            footing: 0.0,
            style: Style::standard(),
            particulars: NONE.clone(),
            is_annex: false,
        })
    }

    pub(super) fn of(brief: Brief) -> Self {
        Self { brief, shell: OnceLock::new(), is_never_scripted: false }
    }

    /// Makes it one of its style's [kinds](Style::building_types), such as `hospital`, whose family
    /// then is its [`kind`](Self::kind).
    #[must_use]
    pub fn with_type(self, name: impl AsRef<str>) -> Self {
        Self::of(Brief { type_name: Some(name.as_ref().into()), ..self.brief }.reclassed())
    }

    /// Gives it a basement or none, or with `None` leaves that to the style's chance. It has none
    /// unless asked, since the ground must then have a [pit](Self::pit) for it. A basement needs a
    /// stair, so a building of one floor has none.
    #[must_use]
    pub fn with_basement(self, basement: impl Into<Option<bool>>) -> Self {
        Self::of(Brief { basement: basement.into(), ..self.brief })
    }

    pub(crate) fn lenient(self) -> Self {
        Self::of(Brief { is_lenient: true, ..self.brief })
    }

    /// Sets the number of floors, the ground floor included.
    #[must_use]
    pub fn with_floors(self, floors: usize) -> Self {
        Self::of(Brief { floors: Some(floors), ..self.brief })
    }

    /// Sets the height from the ground to the top of the roof. It outranks a number of floors
    /// that would not fit.
    #[must_use]
    pub fn with_height(self, metres: f64) -> Self {
        Self::of(Brief { height: Some(metres), ..self.brief })
    }

    /// Sets the shape of the roof.
    #[must_use]
    pub fn with_roof(self, shape: RoofShape) -> Self {
        Self::of(Brief { roof: Some(shape), ..self.brief })
    }

    /// Chooses one of the style's architectures by name.
    #[must_use]
    pub fn with_architecture(self, name: impl AsRef<str>) -> Self {
        Self::of(Brief { architecture: Some(name.as_ref().into()), ..self.brief })
    }

    /// Uses one's own rooms and doors for a floor, counted from 0. Planning checks that they can
    /// be built and that every room can be reached. Such a building has no lift.
    #[must_use]
    pub fn with_floor(mut self, index: usize, floor: FixedFloor) -> Self {
        self.brief.fixed.insert(index, Arc::new(floor));
        Self::of(self.brief)
    }

    /// Sets the height of the street at the entrance.
    #[must_use]
    pub fn with_ground(self, y: f64) -> Self {
        Self::of(Brief { ground: y, ..self.brief })
    }

    pub(crate) fn with_footing(self, metres: f64) -> Self {
        Self::of(Brief { footing: metres, ..self.brief })
    }

    pub(crate) fn with_particulars(self, particulars: Arc<Particulars>) -> Self {
        Self::of(Brief { particulars, ..self.brief })
    }

    /// Uses a style other than the standard one.
    #[must_use]
    pub fn with_style(self, style: Arc<Style>) -> Self {
        Self::of(Brief { style, ..self.brief }.reclassed())
    }

    /// The ground that it stands on.
    pub fn footprint(&self) -> &Footprint {
        &self.brief.footprint
    }

    /// Its id on the map that it came from, such as `way/42`.
    pub fn id(&self) -> Option<&str> {
        Some(&self.brief.particulars.id[..]).filter(|id| !id.is_empty())
    }

    /// Its name on the map that it came from.
    pub fn name(&self) -> Option<&str> {
        Some(&self.brief.particulars.name[..]).filter(|name| !name.is_empty())
    }

    /// Its street and number on the map that it came from.
    pub fn street_address(&self) -> Option<&str> {
        Some(&self.brief.particulars.address[..]).filter(|address| !address.is_empty())
    }

    /// The name of its kind in its style, such as `hospital`.
    pub fn type_name(&self) -> &str {
        if self.kind() == BuildingKind::Canopy {
            self.kind().name()
        } else {
            &self.brief.rules().name
        }
    }

    /// How far below its ground the earth must be dug out within its footprint, if it has a basement.
    pub fn pit(&self) -> Option<f64> {
        self.shell().has_basement.then_some(super::shell::PIT)
    }

    /// What it is for.
    pub fn kind(&self) -> BuildingKind {
        self.brief.kind
    }

    /// The style that it is built in.
    pub fn style(&self) -> &Arc<Style> {
        &self.brief.style
    }

    /// The seed of all its choices.
    pub fn seed(&self) -> u64 {
        self.brief.seed
    }

    /// The height of the street at the entrance.
    pub fn ground(&self) -> f64 {
        self.brief.ground
    }

    /// How many floors it shows from outside. Its plan may use fewer.
    pub fn floors(&self) -> usize {
        self.shell().floors()
    }

    /// The metres from the ground to the top of the roof.
    pub fn height(&self) -> f64 {
        let (shell, annexes) = (self.shell(), self.brief.particulars.annexes.iter());
        annexes.map(|annex| annex.height).fold(shell.lift() + shell.height, f64::max)
    }

    /// The frame of its plan: on the ground at one end of the front wall, with X along that wall
    /// and Z into the building.
    pub fn frame(&self) -> Frame {
        self.shell().frame
    }

    /// A box in the world round all of it, eaves and balconies included.
    pub fn bounds(&self) -> Bounds {
        self.shell().bounds()
    }

    /// It as a node of kind `building`, whose [`data`](burgage_core::Node::data) is this value.
    /// Subdivide it with [`generate_building_node`](crate::generate_building_node).
    pub fn child(&self) -> Child {
        Child::new(node_kind::BUILDING, self.bounds()).with_data(self.clone()).structure()
    }

    pub(crate) fn shell(&self) -> &Shell {
        self.shell.get_or_init(|| Arc::new(Shell::of(&self.brief)))
    }
}
