//! Routes on foot, through the world as users have edited it.
//!
//! One search covers two kinds of ground. The plans give pavements, rooms, doors and stairs, which
//! hold wherever no edit touches them. Within a few metres of an edit, the exact solid gives a
//! walkable surface too. The two meet at spots that lie on both.

mod ends;
mod graph;
mod house;
mod itinerary;
mod open_ground;
mod router;
mod search;
mod surface;
mod survey;
mod tile;

pub use ends::{Destination, way_in};
pub use itinerary::WalkError;
pub use router::{Route, RouteError, Router};
