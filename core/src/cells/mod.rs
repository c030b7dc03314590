//! Grids of cells, and the streaming of content by cell.
