//! Streamed colliders, a walker and bodies for burgage.
