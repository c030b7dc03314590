//! Our errors as Python's.

use std::{error::Error, fmt::Display, io, iter::successors};

use pyo3::{
    PyErr, create_exception,
    exceptions::{PyLookupError, PyValueError},
};

create_exception!(burgage, NoWay, PyLookupError, "No walk joins two places.");

pub fn bad(fault: impl Display) -> PyErr {
    PyValueError::new_err(fault.to_string())
}

/// An `OSError` of the fitting sort if a file is the cause, and otherwise a `ValueError`.
pub fn raised(error: impl Error + 'static) -> PyErr {
    let mut causes = successors(Some(&error as &(dyn Error + 'static)), |&error| error.source());
    match causes.find_map(|cause| cause.downcast_ref::<io::Error>()).map(io::Error::kind) {
        None | Some(io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData) => bad(error),
        Some(kind) => io::Error::new(kind, error.to_string()).into(),
    }
}

/// The value that a name stands for.
pub fn one_of<T: Copy>(named: &[(&str, T)], what: &str, given: &str) -> Result<T, PyErr> {
    let names = || Vec::from_iter(named.iter().map(|it| it.0)).join(", ");
    let found = named.iter().find(|it| it.0 == given).map(|it| it.1);
    found.ok_or_else(|| bad(format!("{what} is `{given}`; give one of {}", names())))
}
