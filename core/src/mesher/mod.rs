//! Turns surfaces and terrain into triangles, for graphics and for physics.
