//! The city as a tree of nodes, which builds what its source has planned.

pub(crate) mod blocks;
pub(crate) mod city;
pub(crate) mod plants;
pub(crate) mod regions;
pub(crate) mod replacing;
pub(crate) mod tiles;
pub(crate) mod towns;
