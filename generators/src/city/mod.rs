//! Land, roads, towns, streets and plots.
