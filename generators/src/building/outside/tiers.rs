//! How a building steps back as it rises.

use std::{ops::Range, sync::Arc};

use burgage_core::Rng;
use glam::DVec2;

use super::{
    brief::Brief,
    walls::{Exposure, Wall},
};
use crate::{
    kinds::BuildingKind,
    polygon::{self, Polygon, Rect},
};

/// Floors that share an outline.
#[derive(Debug)]
pub(crate) struct Tier {
    pub(crate) region: Arc<Polygon>,
    pub(crate) walls: Vec<Wall>,
    pub(crate) floors: Range<usize>,
    /// If it is set back, the rectangle that stairs and lifts must keep within to reach it.
    pub(crate) clip: Option<Rect>,
    /// The height at which it begins, if a map gave its outline. Otherwise it fills `clip`.
    pub(crate) mapped_from: Option<f64>,
}

impl Tier {
    /// What lies this far within its outer faces, largest piece first.
    pub(crate) fn inside(&self, depth: f64) -> Vec<Polygon> {
        polygon::inset(&self.region, depth)
    }
}

/// From the ground up. They have no floors yet.
pub(super) fn tiers(brief: &Brief, site: &Exposure, floors: usize, bay_width: f64) -> Vec<Tier> {
    let tier = |region: Polygon, clip, mapped_from| Tier {
        walls: site.walls(&region, bay_width),
        region: Arc::new(region),
        floors: 0..0,
        clip,
        mapped_from,
    };
    let mut tiers = vec![tier(site.region.clone(), None, None)];
    for (height, outline) in &brief.particulars.setbacks {
        let rings = Vec::from_iter(outline.rings().map(|ring| site.local(ring)));
        let below = &tiers[tiers.len() - 1].region;
        let Some(region) = polygon::intersection(below, &rings).into_iter().next() else { break };
        let Some(clip) = Rect::within(&region) else { break };
        tiers.push(tier(region, Some(clip), Some(*height)));
    }
    if tiers.len() == 1 {
        let clips = match brief.kind {
            BuildingKind::Tower => setbacks(brief, &site.region, floors),
            _ => Vec::from_iter(tower(brief, &site.region).filter(|_| floors > 1)),
        };
        tiers.extend(clips.into_iter().filter_map(|clip| {
            let [outline] = <[_; 1]>::try_from(polygon::clip(&site.region.outline, clip)).ok()?;
            Some(tier(Polygon { outline, holes: Vec::new() }, Some(clip), None))
        }));
    }
    tiers
}

/// The square at one end of a hall that rises as its tower, if its kind has one and it is long enough.
pub(super) fn tower(brief: &Brief, region: &Polygon) -> Option<Rect> {
    /// Less than this beside a tower is no aisle.
    const AISLE: f64 = 1.5;
    let is_plain = brief.height.is_none() && brief.particulars.annexes.is_empty();
    let (side, hall) = (brief.rules().tower.filter(|_| is_plain)?, Rect::around(&region.outline));
    let spare = (hall.size().y - side) / 2.0;
    let aisle = if spare < AISLE { 0.0 } else { spare };
    let (min, max) =
        (hall.min + DVec2::Y * aisle, DVec2::new(hall.min.x + side, hall.max.y - aisle));
    let tower = Rect { min, max, ..hall };
    let fits = spare > -0.01 && hall.size().x > 2.2 * side && region.holes.is_empty();
    (fits && polygon::encloses(&region.outline, &tower.grown(-0.01).corners())).then_some(tower)
}

/// What each upper tier of a tower keeps of the footprint.
fn setbacks(brief: &Brief, region: &Polygon, floors: usize) -> Vec<Rect> {
    const NARROWEST: f64 = 17.0;
    let (mut clips, mut rect) = (Vec::new(), Rect::around(&region.outline));
    if !region.holes.is_empty() || region.area() < 0.7 * rect.area() {
        return clips;
    }
    let mut rng = Rng::new(brief.seed).fork(1);
    for _ in 0..(floors / 6).min(2 + rng.below(2)) {
        let step = (rect.size() * rng.range(0.07, 0.12)).min((rect.size() - NARROWEST) / 2.0);
        // A side that cannot step back by a useful amount is not cut at all.
        let step =
            step.map(|metres| if metres < 1.0 { 0.0 } else { (metres * 10.0).round() / 10.0 });
        if step == DVec2::ZERO {
            break;
        }
        rect = Rect { min: rect.min + step, max: rect.max - step, ..rect };
        clips.push(rect);
    }
    clips
}

/// Gives a low podium to the first tier and most floors to the second.
pub(super) fn share_floors(tiers: &mut Vec<Tier>, floors: usize, has_tower: bool) {
    tiers.truncate(floors);
    let shares: &[f64] = match tiers.len() {
        1 => &[1.0],
        2 if has_tower => &[0.0, 1.0],
        2 => &[0.3, 1.0],
        3 => &[0.22, 0.72, 1.0],
        _ => &[0.16, 0.6, 0.85, 1.0],
    };
    let mut start = 0;
    for (i, (tier, share)) in tiers.iter_mut().zip(shares).enumerate() {
        let last = floors - (shares.len() - 1 - i);
        tier.floors = start..((floors as f64 * share).round() as usize).clamp(start + 1, last);
        start = tier.floors.end;
    }
}
