//! Half-timbering, which is fitted round the openings that the plan made.

use super::{dresser::Dresser, mouldings::base_top};
use crate::{
    building::plan::parts::Window, kinds::WindowKind, models::Trim, polygon::Segment,
    style::facades::Ornament,
};

const PANEL_WIDTH: f64 = 1.25;
const BEAM_HEIGHT: f64 = 0.2;
const POST_WIDTH: f64 = 0.15;
/// Narrower piers are one post.
const NARROWEST_PANEL: f64 = 0.45;

impl Dresser<'_> {
    pub(super) fn timber_frame(&mut self) {
        let (shell, plan) = (self.shell, self.plan);
        if !self.look.has(Ornament::TimberFrame) {
            return;
        }
        for floor in (0..shell.floors()).filter(|&floor| shell.levels[floor + 1] > base_top(shell))
        {
            let windows: Vec<_> = plan.windows().iter().filter(|w| w.floor == floor).collect();
            for wall in shell.tiers[shell.tier_of(floor)].walls.iter().filter(|wall| !wall.is_party)
            {
                self.frame_storey(wall.face, floor, &windows);
            }
        }
    }

    fn frame_storey(&mut self, face: Segment, floor: usize, windows: &[&Window]) {
        let (level, timber) = (self.shell.levels[floor], self.look.trim);
        let (mut bottom, top) =
            (level.max(base_top(self.shell)), self.shell.levels[floor + 1] - BEAM_HEIGHT);
        let whole = face.part(-0.03, face.length() + 0.03);
        self.band(whole, [top, top + BEAM_HEIGHT - 0.005], 0.05, timber);
        if floor > 0 {
            self.band(whole, [bottom, bottom + 0.07], 0.09, timber);
            bottom += 0.07;
        }
        let doors = self.doorways().filter(|_| floor == 0).map(|(_, doorway)| doorway);
        let openings = windows.iter().map(|window| window.span).chain(doors);
        for pier in Self::piers(face, openings) {
            self.frame_pier(face, pier, [bottom, top]);
        }
        let has_apron =
            |w: &&&Window| w.kind == WindowKind::Plain && face.distance(w.span.middle()) < 0.03;
        for window in windows.iter().filter(has_apron).filter(|w| level + w.sill - bottom > 0.5) {
            self.cover(Trim::Saltire, window.span, [bottom, level + window.sill - 0.05], timber);
        }
    }

    fn frame_pier(&mut self, wall: Segment, pier: Segment, y: [f64; 2]) {
        if pier.length() < NARROWEST_PANEL {
            return self.band(pier, y, 0.024, self.look.trim);
        }
        let count = (pier.length() / PANEL_WIDTH).round().max(1.0);
        for i in (0..count as u32).map(f64::from) {
            let panel = pier.part(i * pier.length() / count, (i + 1.0) * pier.length() / count);
            // Braces stiffen the corners, and lean away from them.
            let (to_start, to_end) = (panel.from.distance(wall.from), panel.to.distance(wall.to));
            let trim = match to_start.min(to_end) < 0.1 || count > 2.0 && i % 3.0 == 1.0 {
                false => Trim::Studs,
                true if to_start < to_end => Trim::BraceRight,
                true => Trim::BraceLeft,
            };
            self.cover(trim, panel, y, self.look.trim);
        }
    }

    /// Posts and collars in a gable, whose height above its foot is known at each metre along it.
    pub(super) fn frame_gable(&mut self, face: Segment, foot: f64, height: impl Fn(f64) -> f64) {
        let (length, timber) = (face.length(), self.look.trim);
        // An odd number of panels leaves the middle one for a window.
        let count = (length / PANEL_WIDTH / 2.0).floor() * 2.0 + 1.0;
        let posts: Vec<f64> = (1..count as u32).map(|i| f64::from(i) * length / count).collect();
        let attic = self.plan.windows().iter().filter(|it| self.shell.attic_on(it.floor).is_some());
        let openings = Vec::from_iter(attic.map(|window| window.span));
        let is_free = |from: f64, to: f64| {
            let beam = face.part(from - POST_WIDTH, to + POST_WIDTH);
            openings.iter().all(|&opening| beam.overlap(opening).is_none())
        };
        for &at in posts.iter().filter(|&&at| is_free(at, at)) {
            let post = face.part(at - POST_WIDTH / 2.0, at + POST_WIDTH / 2.0);
            self.band(post, [foot, foot + height(at) - 0.15], 0.024, timber);
        }
        for y in [0.8, 2.05, 3.5, 5.0] {
            for pair in posts.windows(2).filter(|pair| {
                height(pair[0]).min(height(pair[1])) > y + 0.3
                    && (y > 2.0 || is_free(pair[0], pair[1]))
            }) {
                self.band(
                    face.part(pair[0], pair[1]),
                    [foot + y, foot + y + POST_WIDTH],
                    0.018,
                    timber,
                );
            }
        }
    }
}
