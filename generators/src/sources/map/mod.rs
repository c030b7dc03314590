//! A real place. Its features are drafted once into square sheets of plan, which are read as they
//! come into view.

pub(crate) mod drafting;
pub(crate) mod feature;
mod planning;
pub(crate) mod rivers;
pub(crate) mod sea;
pub(crate) mod sheet;
pub(crate) mod source;
