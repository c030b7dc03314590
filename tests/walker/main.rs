//! The walker in real worlds: threads, exact solids, generated buildings and cities.

#![cfg(feature = "physics")]

mod buildings;
mod city;
mod edits;
mod game;
mod live;
#[cfg(feature = "io")]
mod maps;
mod routes;
mod streets;
