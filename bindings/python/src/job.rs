//! Long work, which leaves Python's other threads running and stops on Ctrl-C.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use pyo3::{
    exceptions::{PyKeyboardInterrupt, PyRuntimeError},
    prelude::*,
};

const PATIENCE: Duration = Duration::from_millis(50);
/// As much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Tells work that nobody waits for it any more.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn check(&self) -> PyResult<()> {
        if self.0.load(Ordering::Relaxed) { Err(PyKeyboardInterrupt::new_err(())) } else { Ok(()) }
    }
}

/// Works on a thread of its own, since only this one can take signals. After Ctrl-C the work goes
/// on unseen until it next checks, so it must change nothing before that.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&Stop) -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let ((sender, results), stop) = (mpsc::channel(), Stop::default());
    let told = stop.clone();
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || drop(sender.send(work(&told))))?;
    let outcome = py.detach(move || {
        loop {
            match results.recv_timeout(PATIENCE) {
                Ok(result) => return result,
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())?,
                Err(_) => return Err(fault()),
            }
        }
    });
    stop.0.store(true, Ordering::Relaxed);
    outcome
}

/// For work of milliseconds, which a thread of its own would slow.
pub fn run_here<T: Send>(py: Python<'_>, work: impl FnOnce() -> PyResult<T> + Send) -> PyResult<T> {
    py.detach(|| catch_unwind(AssertUnwindSafe(work))).unwrap_or_else(|_| Err(fault()))
}

fn fault() -> PyErr {
    PyRuntimeError::new_err("a fault in burgage stopped this call")
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
