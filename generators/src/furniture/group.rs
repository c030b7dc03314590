//! Pieces that are placed as one, such as a table and its chairs.

use std::borrow::Cow;

use burgage_core::Bounds;
use glam::{DVec2, DVec3};

use super::{Furnishing, style::Member};
use crate::{
    models::Entry,
    polygon::{Axes, Rect},
};

#[derive(Clone, Debug)]
struct Piece {
    entry: &'static Entry,
    /// From the group's back corner of least x.
    offset: DVec3,
    /// The cosine and sine of its turn, from the group's u towards its v.
    turn: DVec2,
    /// The height of its top, if it is left out where that is too high.
    optional_top: Option<f64>,
}

#[derive(Clone, Debug)]
pub(super) struct Group {
    pieces: Vec<Piece>,
    /// Its width and depth.
    pub size: DVec2,
    /// The heights between which its pieces lie, apart from the optional ones.
    pub bottom: f64,
    pub top: f64,
}

impl Group {
    pub fn new(members: &[Member]) -> Option<Self> {
        let (mut all, mut needed, mut pieces) = (Bounds::EMPTY, Bounds::EMPTY, Vec::new());
        for member in members {
            let entry = Entry::named(&member.piece)?;
            let (sin, cos) = libm::sincos(member.yaw.to_radians());
            let (offset, turn) = (DVec3::new(member.x, member.y, member.z), DVec2::new(cos, -sin));
            let bounds = Bounds::of_points(entry.model(0).bounds().corners().map(|corner| {
                let turned = turn.rotate(DVec2::new(corner.x, corner.z));
                offset + DVec3::new(turned.x, corner.y, turned.y)
            }));
            all = all.union(bounds);
            needed = if member.optional { needed } else { needed.union(bounds) };
            let optional_top = member.optional.then_some(bounds.max.y);
            pieces.push(Piece { entry, offset, turn, optional_top });
        }
        pieces.iter_mut().for_each(|piece| piece.offset -= all.min.with_y(0.0));
        let size = DVec2::new(all.size().x, all.size().z);
        (!needed.is_empty()).then_some(Self {
            pieces,
            size,
            bottom: needed.min.y,
            top: needed.max.y,
        })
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

    pub fn furnishings(
        &self,
        body: Rect,
        headroom: f64,
        colouring: usize,
    ) -> impl Iterator<Item = Furnishing> {
        let fits = move |piece: &&Piece| piece.optional_top.is_none_or(|top| top <= headroom);
        self.pieces.iter().filter(fits).map(move |piece| {
            let at = body.axes.point(body.min.x + piece.offset.x, body.min.y + piece.offset.z);
            Furnishing {
                model: Cow::Borrowed(piece.entry.model(colouring)),
                position: DVec3::new(at.x, piece.offset.y, at.y),
                axes: Axes { u: body.axes.u.rotate(piece.turn) },
            }
        })
    }
}
