/// The mean light in a room that needs no adapting to.
const COMFORTABLE: f32 = 0.6;
/// An eye makes up for most of the dark, but not for all, and only so far.
const RESPONSE: f32 = 0.82;
const MOST_EXPOSURE: f32 = 3.4;
/// The seconds in which it gets most of the way, into the dark and out of it.
const OPENING: f32 = 0.9;
const CLOSING: f32 = 0.35;
/// What a frame counts for while the sky's clock stands still.
const FRAME_SECONDS: f32 = 1.0 / 60.0;

/// A view's exposure.
#[derive(Default)]
pub(crate) struct Eye {
    pub fixed: Option<f64>,
    /// What it was in the last frame, and when that was.
    last: Option<(f32, f64)>,
}

impl Eye {
    /// Moves towards the exposure that suits a room's mean light, or the outdoors.
    pub fn adapt(&mut self, light: Option<f32>, seconds: f64, at_once: bool) -> f32 {
        let wanted = light
            .map_or(1.0, |light| (COMFORTABLE / light).powf(RESPONSE).clamp(1.0, MOST_EXPOSURE));
        let exposure = self.last.filter(|_| !at_once).map_or(wanted, |(before, then)| {
            let elapsed =
                if seconds == then { FRAME_SECONDS } else { (seconds - then).abs() as f32 };
            let pace = if wanted > before { OPENING } else { CLOSING };
            wanted + (before - wanted) * (-elapsed / pace).exp()
        });
        self.last = Some((exposure, seconds));
        self.fixed.map_or(exposure, |fixed| fixed as f32)
    }
}
