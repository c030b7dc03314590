use std::time::{Duration, Instant};

/// Runs `work` for half a second and at least five times, so that long work is as warm as short
/// work. Prints and returns its best time in milliseconds.
pub fn time<T>(label: &str, mut work: impl FnMut() -> T, describe: impl Fn(&T) -> String) -> f64 {
    let (began, mut best, mut runs) = (Instant::now(), f64::INFINITY, 0);
    loop {
        let start = Instant::now();
        let made = work();
        best = best.min(start.elapsed().as_secs_f64() * 1e3);
        runs += 1;
        if runs >= 5 && began.elapsed() > Duration::from_millis(500) {
            println!("  {label:<44}{best:>10.3} ms  {}", describe(&made));
            return best;
        }
    }
}

/// The processor time so far of this process's threads whose names begin so, where the system says.
pub fn processor_time(name: &str) -> Option<Duration> {
    let mut nanoseconds = 0;
    for task in std::fs::read_dir("/proc/self/task").ok()?.flatten() {
        let read = |file| std::fs::read_to_string(task.path().join(file)).ok();
        if read("comm")?.starts_with(name) {
            nanoseconds += read("schedstat")?.split(' ').next()?.parse::<u64>().ok()?;
        }
    }
    Some(Duration::from_nanos(nanoseconds))
}
