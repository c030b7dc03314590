//! All parallel work runs on rayon's pools. None outlives its world or its call, so the caller
//! decides how many threads there are, and may fork.

use std::collections::VecDeque;

use rayon::{ThreadPoolBuilder, prelude::*};

/// So many tasks for each thread are begun before the first one's result has been taken.
const TASKS_AHEAD: usize = 8;

pub(crate) fn pool(threads: usize) -> ThreadPoolBuilder {
    ThreadPoolBuilder::new().num_threads(threads).thread_name(|n| format!("burgage worker {n}"))
}

/// The results of all jobs, in their order, from up to `threads` threads.
pub fn in_parallel<J: Sync, T: Send>(
    jobs: &[J],
    threads: usize,
    run: impl Fn(&J) -> T + Sync,
) -> Vec<T> {
    let threads = threads.min(jobs.len());
    match (threads > 1).then(|| pool(threads).build()) {
        Some(Ok(pool)) => pool.install(|| jobs.par_iter().with_max_len(1).map(&run).collect()),
        _ => jobs.iter().map(run).collect(),
    }
}

/// Performs tasks on up to `threads` threads, and gives `sink` the results in order, on the calling
/// thread. Few are in memory at once. After each result, `next` is asked again for tasks.
pub(crate) fn in_order<T: Send, R: Send, E>(
    threads: usize,
    mut next: impl FnMut() -> Option<T>,
    perform: impl Fn(T) -> R + Sync,
    mut sink: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    // Threads cost more than a small task, so none starts until there are two tasks at once.
    let (first, second, pool) = loop {
        let Some(first) = next() else { return Ok(()) };
        let second = if threads > 1 { next() } else { None };
        match second.map(|second| (second, pool(threads).build())) {
            Some((second, Ok(pool))) => break (first, second, pool),
            second => {
                sink(perform(first))?;
                second.map_or(Ok(()), |(second, _)| sink(perform(second)))?;
            }
        }
    };
    pool.in_place_scope_fifo(|scope| {
        let begin = |task| {
            let ((reply, result), perform) = (flume::bounded(1), &perform);
            scope.spawn_fifo(move |_| drop(reply.send(perform(task))));
            result
        };
        let mut results = VecDeque::from([first, second].map(begin));
        loop {
            let room = TASKS_AHEAD * threads - results.len();
            results.extend(std::iter::from_fn(&mut next).take(room).map(begin));
            // A task that panicked drops its reply, and the scope passes the panic on.
            let Some(Ok(result)) = results.pop_front().map(|result| result.recv()) else {
                return Ok(());
            };
            sink(result)?;
        }
    })
}
