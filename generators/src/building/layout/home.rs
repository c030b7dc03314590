//! What a home must have, and how much of that some rooms give.

use super::floor::Draft;
use crate::kinds::RoomKind;

/// A bit each for somewhere to cook, to wash, to sleep and to sit.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Essentials(u8);

impl Essentials {
    pub const KITCHEN: Self = Self(1);
    pub const BATH: Self = Self(2);
    pub const BED: Self = Self(4);
    pub const SEAT: Self = Self(8);

    pub fn of(family: RoomKind) -> Self {
        match family {
            RoomKind::Kitchen => Self::KITCHEN,
            RoomKind::Bathroom => Self::BATH,
            RoomKind::Bedroom | RoomKind::ChildsRoom => Self::BED,
            RoomKind::LivingRoom => Self::SEAT,
            RoomKind::LivingKitchen => Self::SEAT.and(Self::KITCHEN),
            RoomKind::Studio => Self::SEAT.and(Self::KITCHEN).and(Self::BED),
            _ => Self::default(),
        }
    }

    pub fn among<'a>(rooms: impl IntoIterator<Item = &'a Draft>) -> Self {
        rooms.into_iter().filter_map(Draft::family).map(Self::of).fold(Self::default(), Self::and)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, other: Self) -> bool {
        self.and(other) == self
    }

    pub fn is_complete(self) -> bool {
        self.has(Self::KITCHEN.and(Self::BATH).and(Self::BED))
    }
}
