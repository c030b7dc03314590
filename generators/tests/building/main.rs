//! Buildings, judged from outside the library: by their geometry wherever that can tell.

mod fixed;
mod footprints;
mod homes;
mod kinds;
mod limits;
mod plans;
mod survey;
mod tree;
mod walking;
