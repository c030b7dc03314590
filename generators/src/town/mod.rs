//! Real footprints, streamed as a world.
