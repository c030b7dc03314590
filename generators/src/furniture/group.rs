//! The models that a style names, and pieces that are placed as one, such as a table and its chairs.

use std::{borrow::Cow, collections::BTreeMap, fmt, ops::Deref, sync::OnceLock};

use burgage_core::{Bounds, Model, Rng};
use glam::{DVec2, DVec3};
use serde::Deserialize;

use super::{Furnishing, style::Member};
use crate::{
    models::Entry,
    polygon::{Axes, Rect},
    rules::check::{Checked, Table},
};

/// A model by its name. It is found when the style is read.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub(super) enum Article {
    Named(String),
    BuiltIn(&'static Entry),
    Own(Model),
}

impl From<String> for Article {
    fn from(name: String) -> Self {
        Self::Named(name)
    }
}

impl Article {
    /// A user's model that has a built-in name only stands in its place, so that one is found.
    pub fn link(&mut self, table: &Table, key: &str, own: &BTreeMap<String, Model>) -> Checked {
        let name = self.name().to_owned();
        let found = Entry::named(&name).map(Self::BuiltIn);
        let found = found.or_else(|| Some(Self::Own(standing(own.get(&name)?, &name))));
        let hint = fmt::from_fn(|f| f.write_str(&crate::models::hint(&name)));
        let allowed = format_args!("the name of a model, and not `{name}`; {hint}");
        table.require(key, found.map(|found| *self = found).is_some(), allowed)
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Named(name) => name,
            Self::BuiltIn(entry) => entry.name,
            Self::Own(model) => model.name(),
        }
    }

    pub fn family(&self) -> &str {
        if let Self::BuiltIn(entry) = self { entry.family } else { self.name() }
    }

    pub fn model(&self) -> &Model {
        match self {
            Self::BuiltIn(entry) => entry.model(0),
            Self::Own(model) => model,
            Self::Named(_) => unreachable!("a style's names are linked when it is read"),
        }
    }

    pub fn bounds(&self) -> Bounds {
        self.model().bounds()
    }

    pub fn placed(&self, taste: usize, position: DVec3, axes: Axes) -> Furnishing {
        let (model, tops) = match self {
            Self::BuiltIn(entry) => {
                let made = entry.made(taste);
                (Cow::Borrowed(&made.model), &made.tops[..])
            }
            _ => (Cow::Owned(self.model().clone()), &[][..]),
        };
        Furnishing { model, tops, position, axes, scale: DVec3::ONE }
    }
}

/// A user's model under its name in the style, moved onto its origin if it floats round that.
fn standing(model: &Model, name: &str) -> Model {
    let (bounds, mut mesh) = (model.bounds(), burgage_core::MeshBuilder::default());
    let shift = -bounds.centre().with_y(bounds.min.y.min(0.0));
    mesh.append(model.mesh(), shift);
    let colliders = model.colliders().iter().map(|it| it.moved(shift));
    let moved = colliders.fold(Model::builder(name, mesh.build()), |all, it| all.collider(it));
    model.skins().iter().fold(moved, |all, skin| all.skin(skin.clone())).build()
}

/// It is measured when it is first tried, since that builds its models.
#[derive(Clone, Debug)]
pub(super) struct Group(Vec<Member>, OnceLock<Measured>);

#[derive(Clone, Debug)]
pub(super) struct Measured {
    pieces: Vec<Piece>,
    /// Its width and depth.
    pub size: DVec2,
    /// The heights between which its pieces lie, apart from the optional ones.
    pub bottom: f64,
    pub top: f64,
}

#[derive(Clone, Debug)]
struct Piece {
    /// From the group's back corner of least x.
    offset: DVec3,
    /// The cosine and sine of its turn, from the group's u towards its v.
    turn: DVec2,
    /// The height of its top, if it is left out where that is too high.
    optional_top: Option<f64>,
}

impl Deref for Group {
    type Target = Measured;

    fn deref(&self) -> &Measured {
        self.1.get_or_init(|| Measured::of(&self.0))
    }
}

impl Measured {
    fn of(members: &[Member]) -> Self {
        let (mut all, mut needed, mut pieces) = (Bounds::EMPTY, Bounds::EMPTY, Vec::new());
        for member in members {
            let (sin, cos) = libm::sincos(member.yaw.to_radians());
            let (offset, turn) = (DVec3::new(member.x, member.y, member.z), DVec2::new(cos, -sin));
            let bounds = Bounds::of_points(member.piece.bounds().corners().map(|corner| {
                let turned = turn.rotate(DVec2::new(corner.x, corner.z));
                offset + DVec3::new(turned.x, corner.y, turned.y)
            }));
            all = all.union(bounds);
            needed = if member.optional { needed } else { needed.union(bounds) };
            pieces.push(Piece {
                offset,
                turn,
                optional_top: member.optional.then_some(bounds.max.y),
            });
        }
        pieces.iter_mut().for_each(|piece| piece.offset -= all.min.with_y(0.0));
        let needed = if needed.is_empty() { all } else { needed };
        let size = DVec2::new(all.size().x, all.size().z);
        Self { pieces, size, bottom: needed.min.y, top: needed.max.y }
    }
}

impl Group {
    pub fn new(members: Vec<Member>) -> Self {
        Self(members, OnceLock::new())
    }

    /// The floor that it takes with its back corner here, facing along v.
    pub fn body(&self, axes: Axes, min: DVec2) -> Rect {
        Rect { axes, min, max: min + self.size }
    }

    /// The height of its top, with the optional pieces that fit under `headroom`.
    pub fn top_under(&self, headroom: f64) -> f64 {
        let optional = self.pieces.iter().filter_map(|piece| piece.optional_top);
        optional.filter(|&top| top <= headroom).fold(self.top, f64::max)
    }

    /// A piece that is there only by chance, such as a parked car, is in a taste of its own.
    pub fn place(
        &self,
        body: Rect,
        headroom: f64,
        taste: usize,
        rng: &mut Rng,
        into: &mut Vec<Furnishing>,
    ) {
        for (member, piece) in self.0.iter().zip(&self.pieces) {
            let is_sure = member.chance >= 1.0;
            if piece.optional_top.is_none_or(|top| top <= headroom)
                && (is_sure || rng.chance(member.chance))
            {
                let at = body.axes.point(body.min.x + piece.offset.x, body.min.y + piece.offset.z);
                let axes = Axes { u: body.axes.u.rotate(piece.turn) };
                let taste = if is_sure { taste } else { rng.below(8) };
                into.push(member.piece.placed(taste, DVec3::new(at.x, piece.offset.y, at.y), axes));
            }
        }
    }
}
