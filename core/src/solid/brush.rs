//! Convex solids.

use std::sync::Arc;

use glam::I64Vec3;
use smallvec::SmallVec;

use super::grid::GridBox;
use super::placement::Placement;
use super::plane::Plane;

/// Which sides border each side, anticlockwise from outside.
#[derive(Clone, Debug)]
pub(super) enum Rings {
    /// The bottom, the top, and then the walls, anticlockwise from below.
    Prism,
    /// Side `i` is bordered by `neighbours[starts[i]..starts[i + 1]]`.
    Listed { starts: Arc<[u32]>, neighbours: Arc<[u32]> },
    /// Any side may border any other, or have no area.
    Unknown,
}

impl Rings {
    /// The sides round a side, if they are listed.
    #[inline]
    pub fn listed(&self, side: u32) -> &[u32] {
        let Self::Listed { starts, neighbours } = self else { return &[] };
        &neighbours[starts[side as usize] as usize..starts[side as usize + 1] as usize]
    }
}

/// The space inside some planes.
#[derive(Clone, Debug)]
pub(super) struct Brush {
    pub sides: Box<[Plane]>,
    pub rings: Rings,
    /// A box round it in its shape's frame.
    pub local: GridBox,
    /// No point of it is further than this from the middle of that box.
    pub radius: f64,
    /// A box round it in the world.
    pub bounds: GridBox,
}

impl Brush {
    /// Places the planes of a solid that lies within `local`.
    pub fn new(
        planes: impl IntoIterator<Item = Plane>,
        mut rings: Rings,
        local: GridBox,
        placement: &Placement,
    ) -> Self {
        let mut all_exact = true;
        let place = |local| {
            let (plane, is_exact) = placement.plane(local);
            all_exact &= is_exact;
            plane
        };
        let mut sides: Vec<Plane> = planes.into_iter().map(place).collect();
        let mut bounds = placement.bounds(local);
        if !all_exact {
            // Rounding parts the planes that met in a corner, and could make two alike.
            rings = Rings::Unknown;
            bounds = bounds.grown(1);
            sides.sort_by_key(|side| (side.normal.to_array(), side.offset));
            sides.dedup();
        }
        Self { sides: sides.into(), rings, local, radius: local.size().length() / 2.0, bounds }
    }

    /// The grid point in the middle of its bounds.
    pub fn centre(&self) -> I64Vec3 {
        self.bounds.min + (self.bounds.max - self.bounds.min) / 2
    }

    /// Whether it is exactly the other, moved.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let shift = self.bounds.min - other.bounds.min;
        let is_moved =
            |side: u32| self.sides[side as usize].relative_to(shift) == other.sides[side as usize];
        if self.bounds != other.bounds.moved(shift) || self.sides.len() != other.sides.len() {
            return false;
        }
        match (self.rings.listed(0), other.rings.listed(0)) {
            // They are one hull, and the sides at a corner tell how each is placed.
            (own @ &[a, b, ..], others) if std::ptr::eq(own, others) => {
                [0, a, b].into_iter().all(is_moved)
            }
            _ => (0..self.sides.len() as u32).all(is_moved),
        }
    }

    /// False only if it shares no point with the box.
    pub fn may_touch(&self, space: GridBox) -> bool {
        self.bounds.touches(space)
            && (space.surrounds(self.bounds)
                || self.sides.iter().all(|side| side.least_in(space) <= 0))
    }

    /// The sides that can limit a side's face: in order round it, unless the rings are unknown.
    pub fn ring(&self, side: u32, ring: &mut SmallVec<[u32; 8]>) {
        let count = self.sides.len() as u32;
        ring.clear();
        match &self.rings {
            Rings::Prism if side == 0 => ring.extend(2..count),
            Rings::Prism if side == 1 => ring.extend((2..count).rev()),
            Rings::Prism => {
                let before = if side == 2 { count - 1 } else { side - 1 };
                let after = if side + 1 == count { 2 } else { side + 1 };
                ring.extend_from_slice(&[0, before, 1, after]);
            }
            Rings::Listed { .. } => ring.extend_from_slice(self.rings.listed(side)),
            Rings::Unknown => ring.extend((0..count).filter(|&other| other != side)),
        }
    }
}
