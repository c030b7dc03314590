use std::time::Duration;

use serde_json::json;

use crate::command::{Failure, Options};

/// What a tour saw.
#[derive(Default)]
pub struct Report {
    pub first_view: Duration,
    pub final_nearby: Duration,
    pub ready: Duration,
    pub frames: u64,
    pub holes: u64,
    pub late: u64,
    pub updates: Vec<Duration>,
    pub buildings: u64,
    pub rooms: u64,
    pub metres: f64,
    pub built_up_metres: f64,
    pub built_up_time: Duration,
    pub view_distance: f64,
}

impl Report {
    pub fn print(mut self, options: &Options) -> Result<(), Failure> {
        self.updates.sort_unstable();
        let ms = |time: Duration| (time.as_secs_f64() * 1e6).round() / 1e3;
        let percentile = |share: f64| {
            let index = (self.updates.len().saturating_sub(1) as f64 * share).round() as usize;
            self.updates.get(index).copied().map_or(0.0, ms)
        };
        let [p50, p99, max] = [0.5, 0.99, 1.0].map(percentile);
        let speed = (self.built_up_metres / self.built_up_time.as_secs_f64().max(1e-9) * 10.0)
            .round()
            / 10.0;
        let Self { frames, holes, late, buildings, rooms, metres, .. } = self;
        let (first_view, ready, peak) = (ms(self.first_view), ms(self.ready), peak_megabytes());
        let json = json!({
            "first_view_ms": first_view, "final_ms": ms(self.final_nearby), "ready_ms": ready,
            "speed": speed, "metres": metres, "view_distance": self.view_distance,
            "frames": frames, "holes": holes, "late": late,
            "update_ms": {"p50": p50, "p99": p99, "max": max},
            "buildings": buildings, "rooms": rooms, "peak_mb": peak,
        });
        let memory = peak.map(|peak| format!("\npeak memory {peak} MB")).unwrap_or_default();
        let text = format!(
            "first view after {first_view:.0} ms, ready after {ready:.0} ms\n\
             {metres:.0} m, at {speed} m/s through towns: {buildings} buildings and {rooms} rooms\n\
             {frames} frames, {holes} with holes and {late} late\n\
             update took {p50} ms (median), {p99} ms (99th percentile), {max} ms (longest){memory}"
        );
        options.report(&json, &text)
    }
}

/// The most memory that this process has held, where the system says.
fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<u64>().ok()? * 1024 / 1_000_000)
}
