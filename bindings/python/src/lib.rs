//! `burgage._core`, which the package's Python wraps. `_core.pyi` says what each function takes.

mod arrays;
mod building;
mod errors;
mod export;
mod job;
mod picture;
mod world;

#[pyo3::pymodule]
mod _core {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{building::Building, errors::NoWay, world::World};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn run_command(py: Python<'_>, words: Vec<OsString>) -> u8 {
        py.detach(|| burgage::run_command(words))
    }
}
