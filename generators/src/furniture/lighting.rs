//! Hangs a room's lamps.

use glam::DVec2;

use super::{
    Furnishing,
    floor::{Floor, overlap},
    group::Article,
};
use crate::{
    models::Entry,
    polygon::{Axes, Rect, contains, raised},
};

/// Lamps hang this share of their range apart.
const SPACING: f64 = 0.8;
const MAX_LAMPS_EACH_WAY: f64 = 12.0;
const HEADROOM: f64 = 2.15;
const WALL_LAMP_STANDOFF: f64 = 0.045;

/// Hangs lamps in a grid. A room with no ceiling to spare, such as a stair, gets one over a door.
pub(super) fn light(floor: &Floor, lamp: &Article, taste: usize, pieces: &mut Vec<Furnishing>) {
    // One that would hang in people's way gives place to one that lies against the ceiling.
    let flat = Entry::named("ceiling-lamp").map(Article::BuiltIn);
    let is_low = floor.room.ceiling + lamp.bounds().min.y < HEADROOM;
    let lamp = flat.as_ref().filter(|_| is_low).unwrap_or(lamp);
    let (model, before) = (lamp.model(), pieces.len());
    let (extent, size) = (floor.extent(), model.bounds().size());
    let spacing = model.light().map_or(5.0, |light| light.range * SPACING);
    let counts =
        (extent.size() / spacing).ceil().clamp(DVec2::ONE, DVec2::splat(MAX_LAMPS_EACH_WAY));
    let mut add = |lamp: &Article, axes: Axes, at: DVec2, y: f64| {
        let at = axes.point(at.x, at.y);
        pieces.push(lamp.placed(taste, raised(at, y), axes));
        pieces.len()
    };
    let mut count = before;
    for (i, j) in (0..counts.x as u32).flat_map(|i| (0..counts.y as u32).map(move |j| (i, j))) {
        let at = extent.min + extent.size() * (DVec2::new(i.into(), j.into()) + 0.5) / counts;
        let half = DVec2::new(size.x, size.z) / 2.0;
        let plan = Rect { min: at - half, max: at + half, ..extent };
        let tall =
            floor.furniture.iter().filter(|block| block.height > floor.room.ceiling - size.y);
        let mut in_the_way =
            floor.walls.iter().chain(&floor.kept_clear).chain(tall.map(|b| &b.plan));
        if !in_the_way.any(|other| overlap(&plan, other))
            && contains(&floor.room.outline, plan.centre())
        {
            count = add(lamp, extent.axes, at, floor.room.ceiling);
        }
    }
    if count == before
        && let Some((entry, doorway)) = Entry::named("wall-lamp").zip(floor.doorways.first())
    {
        let at =
            DVec2::new((doorway.min.x + doorway.max.x) / 2.0, doorway.min.y + WALL_LAMP_STANDOFF);
        add(&Article::BuiltIn(entry), doorway.axes, at, 0.0);
    }
}
