//! The procedural texture of each finish.
