//! Draws a burgage world into any wgpu texture.
