//! The light in rooms: where it gets in, how much there is of it, and how the eye adapts.
//!
//! A room's openings are found from the triangles that are really there, so they follow edits.
//! Each shines as a rectangle of sky. What they and the lamps give is spread over the room's
//! surfaces as bounced light, as in the split-flux method of daylighting.

mod eye;
mod face;
mod lighting;
mod ray;
mod survey;

pub(crate) use eye::Eye;
pub(crate) use lighting::{Indoors, RoomLights};
pub(crate) use survey::{Surveys, nearness};
