//! The section of each shape of roof, from its eaves to its top.

use glam::DVec2;
use smallvec::SmallVec;

use crate::kinds::RoofShape;

/// The upright thickness of the covering.
pub(super) const COVERING: f64 = 0.16;
const MANSARD_KNEE_RUN: f64 = 1.0;
/// The share of a mansard's height that its steep part takes.
const MANSARD_KNEE_RISE: f64 = 0.76;

impl RoofShape {
    pub(super) fn has_gables(self) -> bool {
        matches!(
            self,
            Self::Gabled | Self::HalfHipped | Self::Gambrel | Self::Saltbox | Self::Round
        )
    }

    /// Whether all its slopes meet in the middle.
    pub(super) fn is_pointed(self) -> bool {
        matches!(self, Self::Pyramidal | Self::Dome | Self::Onion)
    }

    /// Whether it is too steep at its foot to overhang.
    pub(super) fn is_bent(self) -> bool {
        matches!(self, Self::Mansard | Self::Gambrel | Self::Round | Self::Dome | Self::Onion)
    }

    /// The `(run, height)` points through which every slope passes.
    pub(super) fn profile(self, eaves: DVec2, top: DVec2) -> SmallVec<[DVec2; 6]> {
        let knees: &[[f64; 2]] = match self {
            Self::Mansard => &[[(MANSARD_KNEE_RUN / top.x).min(0.5), MANSARD_KNEE_RISE]],
            Self::Gambrel => &[[0.32, 0.66]],
            Self::Round | Self::Dome => &[[0.076, 0.383], [0.293, 0.707], [0.617, 0.924]],
            Self::Onion => &[[0.03, 0.2], [0.22, 0.4], [0.7, 0.57], [0.9, 0.72]],
            _ => &[],
        };
        let placed =
            |&[run, rise]: &[f64; 2]| DVec2::new(top.x * run, COVERING + (top.y - COVERING) * rise);
        [eaves].into_iter().chain(knees.iter().map(placed)).chain([top]).collect()
    }
}
