//! Rhai scripts, which generate nodes and steer pedestrians, and the nodes that they can take over.

pub(crate) mod buildings;
mod engine;
mod hints;
pub(crate) mod hosting;
pub(crate) mod node;
mod reading;
mod running;
mod shapes;
pub(crate) mod steering;
mod values;
mod work;
mod workshop;
