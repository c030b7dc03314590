//! A building as a glTF node and as JSON, which name its rooms by the same numbers.

mod node;
mod report;

pub use node::building_node;
pub use report::building_json;
pub(crate) use report::moved_json;
