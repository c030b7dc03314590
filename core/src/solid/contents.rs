//! What edits leave on the two sides of a face.

use crate::{Material, Op};

/// A set of the two sides of a face.
pub(super) type Sides = u8;
pub(super) const BACK: Sides = 1;
pub(super) const FRONT: Sides = 2;
pub(super) const BOTH: Sides = BACK | FRONT;

/// What lies just behind and just in front of a face. It starts as air.
#[derive(Clone, Copy, Default)]
pub(super) struct Contents {
    solid: [Option<Material>; 2],
    lining: Option<Material>,
}

impl Contents {
    /// Applies the next edit to the sides that its shape covers.
    pub fn apply(&mut self, op: Op, mask: Option<Material>, sides: Sides) {
        let was_buried = self.solid.iter().all(Option::is_some);
        for (solid, side) in self.solid.iter_mut().zip([BACK, FRONT]) {
            if sides & side == 0 || (mask.is_some() && *solid != mask) {
                continue;
            }
            match (op, *solid) {
                (Op::Add(material), _) | (Op::Paint(material), Some(_)) => {
                    (*solid, self.lining) = (Some(material), None);
                }
                (Op::Cut(lining), Some(_)) => {
                    (*solid, self.lining) = (None, lining.filter(|_| was_buried));
                }
                (Op::Cut(_) | Op::Paint(_), None) => {}
            }
        }
    }

    /// What is behind the face.
    pub fn behind(&self) -> Option<Material> {
        self.solid[0]
    }

    /// If solid meets air here, the solid side and the material that shows.
    pub fn surface(&self) -> Option<(Sides, Material)> {
        match self.solid {
            [Some(material), None] => Some((BACK, self.lining.unwrap_or(material))),
            [None, Some(material)] => Some((FRONT, self.lining.unwrap_or(material))),
            _ => None,
        }
    }
}
