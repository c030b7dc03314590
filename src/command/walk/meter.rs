//! Measures frames.

use std::time::Duration;

use burgage::render::FrameStats;
use serde_json::{Value, json};

/// The frames that the panel shows.
pub const RECENT: usize = 120;

#[derive(Default)]
pub struct Meter {
    /// Four bytes a frame, which is under a megabyte an hour.
    milliseconds: Vec<f32>,
    most_draw_calls: u32,
    most_triangles: u64,
    pub last: FrameStats,
}

impl Meter {
    pub fn record(&mut self, elapsed: Duration, stats: FrameStats) {
        self.milliseconds.push(elapsed.as_secs_f32() * 1000.0);
        self.most_draw_calls = self.most_draw_calls.max(stats.draw_calls);
        self.most_triangles = self.most_triangles.max(stats.triangles);
        self.last = stats;
    }

    pub fn frames(&self) -> usize {
        self.milliseconds.len()
    }

    /// The milliseconds that the last frames took, oldest first.
    pub fn recent(&self) -> &[f32] {
        &self.milliseconds[self.frames().saturating_sub(RECENT)..]
    }

    pub fn frames_a_second(&self) -> f64 {
        let seconds: f64 = self.milliseconds.iter().map(|&ms| f64::from(ms) / 1000.0).sum();
        if seconds > 0.0 { self.frames() as f64 / seconds } else { 0.0 }
    }

    pub fn summary(&self) -> Value {
        let mut sorted = self.milliseconds.clone();
        sorted.sort_by(f32::total_cmp);
        let at = |percent: usize| sorted.get(sorted.len().saturating_sub(1) * percent / 100);
        json!({
            "frames": self.frames(),
            "fps": self.frames_a_second(),
            "frame_ms": {"p50": at(50), "p99": at(99), "max": at(100)},
            "draw_calls": self.most_draw_calls,
            "triangles": self.most_triangles,
        })
    }
}
