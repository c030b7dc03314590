//! Whole simulations on a stage of boxes, whose colliders come when the test says.

mod bodies;
mod fixtures;
mod freezing;
mod islands;
mod stage;
mod traffic;
mod walking;
