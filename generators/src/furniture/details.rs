//! What makes a furnished room look lived in: curtains, radiators, rugs and small things.
//! None of it is in a walker's way.

use burgage_core::Rng;
use glam::{DVec2, DVec3, Vec3Swizzles, dvec2, dvec3};

use super::{
    Furnishing, FurnishingStyle, Household, RoomToFurnish,
    arrange::Furnished,
    floor::{Block, Floor, overlap},
    group::Article,
    style::{Detail, Programme, Spot},
};
use crate::{
    models::Top,
    polygon::{Axes, Rect, contains, raised},
};

/// A room gets no more small things than this, however large it is.
const MOST_THINGS: usize = 400;
/// The gap between a wall and what is fixed to it.
const STANDOFF: f64 = 0.013;
/// A top that is deeper than this has a row of things at its back, and one at its front.
const TWO_ROWS: f64 = 0.5;
/// What stands out no further from a wall or the floor is in nobody's way.
const SLIGHT: f64 = 0.12;
/// Curtains reach this far past their window.
const CURTAIN_LAP: f64 = 0.17;

pub(crate) fn details(
    room: &RoomToFurnish,
    furnished: &Furnished,
    style: &FurnishingStyle,
    household: Household,
    rng: &mut Rng,
) -> Vec<Furnishing> {
    let Some(programme) = style.rooms.get(&room.rules.name).filter(|_| room.outline.len() >= 3)
    else {
        return Vec::new();
    };
    let mut floor = Floor::new(room);
    (floor.furniture, floor.views) = (furnished.blocks.clone(), furnished.views.clone());
    let pieces = Vec::with_capacity(40);
    let mut dresser = Dresser { floor, style, programme, household, rng, pieces, flat: Vec::new() };
    for detail in &programme.details {
        let chance = detail.chance * if detail.untidy { 1.3 - household.tidiness } else { 1.0 };
        for _ in 0..detail.count {
            if dresser.rng.chance(chance) {
                dresser.follow(detail);
            }
        }
    }
    let hung = dresser.pieces.clone();
    for piece in furnished.pieces.iter().chain(&hung) {
        piece.tops.iter().for_each(|top| dresser.cover(piece, top));
    }
    dresser.pieces
}

struct Dresser<'a> {
    floor: Floor<'a>,
    style: &'a FurnishingStyle,
    programme: &'a Programme,
    household: Household,
    rng: &'a mut Rng,
    pieces: Vec<Furnishing>,
    /// What lies on the floor so far.
    flat: Vec<Rect>,
}

impl Dresser<'_> {
    fn follow(&mut self, detail: &Detail) {
        let choice = match detail.at {
            Spot::Windows | Spot::UnderWindows | Spot::Doors => {
                self.household.favourite(detail.put.len())
            }
            _ => self.rng.below(detail.put.len()),
        };
        let (article, room) = (&detail.put[choice], self.floor.room);
        match detail.at {
            Spot::Windows => (0..room.windows.len()).for_each(|at| self.curtain(article, at)),
            Spot::UnderWindows => (0..room.windows.len()).for_each(|at| self.under(article, at)),
            Spot::Doors => _ = (0..room.doors.len()).rev().any(|at| self.by_door(article, at)),
            Spot::Hung => self.hang(article),
            Spot::Floor => self.lay(article),
        }
    }

    /// Fixes a thing to a wall, from the middle of the wall's edge of a rectangle before it.
    fn fix(&mut self, article: &Article, before: Rect, y: f64, scale: DVec3) -> &mut Furnishing {
        let back = article.bounds().min.z;
        let at =
            before.axes.point(before.min.x.midpoint(before.max.x), before.min.y + STANDOFF - back);
        let piece = article.placed(self.household.taste, raised(at, y), before.axes);
        self.pieces.push_mut(Furnishing { scale, ..piece })
    }

    /// The height of the tallest furniture on a rectangle.
    fn taken_to(&self, plan: &Rect) -> f64 {
        let over = self.floor.furniture.iter().filter(|block| overlap(&block.plan, plan));
        over.fold(0.0, |top, block| top.max(block.height))
    }

    /// A strip against a wall, if it keeps clear of the other walls and of the stairs.
    fn strip(&self, wall: Rect, [from, to]: [f64; 2], depth: f64) -> Option<Rect> {
        let strip = Rect { min: wall.min.with_x(from), max: dvec2(to, wall.min.y + depth), ..wall };
        let mut others = self.floor.walls.iter().chain(&self.floor.kept_clear);
        (!others.any(|it| overlap(&strip, it))
            && contains(&self.floor.room.outline, strip.centre()))
        .then_some(strip)
    }

    /// They reach the floor where nothing stands under the window, and the sill otherwise.
    fn curtain(&mut self, article: &Article, at: usize) {
        let (window, view) = (self.floor.room.windows[at], self.floor.views[at].plan);
        let spans = [CURTAIN_LAP, 0.05].map(|lap| [view.min.x - lap, view.max.x + lap]);
        let strip = spans.into_iter().find_map(|span| self.strip(view, span, 0.12));
        let Some(strip) = strip.filter(|_| !window.is_in_alcove && window.sill > 0.0) else {
            return;
        };
        let top = (window.head + 0.12).min(self.floor.room.ceiling - 0.02);
        let taken = self.taken_to(&strip);
        let foot = if taken > 0.0 || self.household.taste.is_multiple_of(2) {
            window.sill - 0.08
        } else {
            0.03
        };
        if taken < window.sill + 0.45 {
            let size = article.bounds().size();
            self.fix(
                article,
                strip,
                foot,
                dvec3(strip.size().x / size.x, (top - foot) / size.y, 1.0),
            );
        }
    }

    fn under(&mut self, article: &Article, at: usize) {
        let (window, view) = (self.floor.room.windows[at], self.floor.views[at].plan);
        let (size, margin) =
            (article.bounds().size(), (view.size().x * 0.2).max(view.size().x / 2.0 - 0.7));
        let strip = self.strip(view, [view.min.x + margin, view.max.x - margin], size.z + 0.02);
        let fits = |strip: &Rect| {
            !window.is_in_alcove
                && window.sill > article.bounds().max.y + 0.03
                && self.taken_to(strip) == 0.0
        };
        if let Some(strip) = strip.filter(fits) {
            self.fix(article, strip, 0.0, dvec3(strip.size().x / size.x, 1.0, 1.0));
        }
    }

    /// Beside a door's latch.
    fn by_door(&mut self, article: &Article, at: usize) -> bool {
        let (way, doorway) = (self.floor.room.doors[at], self.floor.doorways[at]);
        let (width, latch) = (article.bounds().size().x, doorway.axes.u.dot(way.span.to));
        let from = if latch > doorway.min.x.midpoint(doorway.max.x) {
            doorway.max.x + 0.04
        } else {
            doorway.min.x - 0.04 - width
        };
        let is_free = |strip: &Rect| {
            let openings =
                self.floor.doorways.iter().chain(self.floor.views.iter().map(|it| &it.plan));
            self.taken_to(strip) < article.bounds().min.y
                && !{ openings }.any(|it| overlap(it, strip))
        };
        let strip = self.strip(doorway, [from, from + width], 0.05).filter(is_free);
        strip
            .filter(|_| way.casing.is_some())
            .map(|it| self.fix(article, it, 0.0, DVec3::ONE))
            .is_some()
    }

    fn hang(&mut self, article: &Article) {
        let bounds = article.bounds();
        let stretches = self.floor.hanging_room(bounds.size().x, bounds.min.y);
        let stretch =
            self.rng.pick(&stretches).filter(|_| bounds.max.y < self.floor.room.ceiling - 0.1);
        let Some(&stretch) = stretch else { return };
        let from = if bounds.size().x > 0.5 {
            stretch.middle()
        } else {
            self.rng.range(stretch.first, stretch.last)
        };
        let min = stretch.wall.min.with_x(from);
        let plan = Rect { min, max: min + dvec2(bounds.size().x, 0.3), ..stretch.wall };
        let body = Rect { max: plan.max.with_y(min.y + bounds.size().z), ..plan };
        if bounds.size().z > SLIGHT && !self.floor.stays_connected(&body) {
            return;
        }
        // Each picture in a room is a different one.
        let taste = self.household.taste;
        self.household.taste +=
            if article.family() == "picture" { self.floor.views.len() } else { 0 };
        self.fix(article, plan, 0.0, DVec3::ONE);
        self.household.taste = taste;
        self.floor.views.push(Block { plan, height: bounds.min.y });
    }

    /// A rug lies square and in the open. Anything else has been dropped beside the furniture.
    fn lay(&mut self, article: &Article) {
        const TRIES: usize = 8;
        let (extent, size) = (self.floor.extent(), article.bounds().size().xz());
        let height = article.bounds().max.y;
        let is_rug = height < 0.03;
        for attempt in 0..TRIES {
            let spread = if is_rug { attempt as f64 / TRIES as f64 } else { 1.0 };
            let share = 0.5 + (dvec2(self.rng.unit(), self.rng.unit()) - 0.5) * spread;
            let min = extent.min + (extent.size() - size) * share;
            let plan = Rect { min, max: min + size, ..extent };
            let furniture = self.floor.furniture.iter().map(|block| &block.plan);
            let doorways = self.floor.doorways.iter().filter(|_| !is_rug);
            let others = self.floor.walls.iter().chain(&self.floor.kept_clear).chain(&self.flat);
            if !others.chain(furniture).chain(doorways).any(|it| overlap(&plan.grown(0.06), it))
                && contains(&self.floor.room.outline, plan.centre())
                && (height <= SLIGHT || self.floor.stays_connected(&plan))
            {
                self.floor.furniture.extend((height > SLIGHT).then_some(Block { plan, height }));
                let axes = if is_rug { extent.axes } else { self.askew(extent.axes, 0.4) };
                self.pieces.push(article.placed(
                    self.household.taste,
                    raised(plan.centre(), 0.0),
                    axes,
                ));
                return self.flat.push(plan);
            }
        }
    }

    fn askew(&mut self, axes: Axes, most: f64) -> Axes {
        Axes { u: axes.u.rotate(dvec2(1.0, self.rng.range(-most, most)).normalize()) }
    }

    /// Stands things along a top, from one end, with gaps that a tidier home leaves wider.
    fn cover(&mut self, piece: &Furnishing, top: &Top) {
        let things = self.programme.things.get(top.purpose).or(self.style.things.get(top.purpose));
        let Some(things) = things.filter(|it| !it.put.is_empty()) else { return };
        let (space, untidiness) = (top.space, 1.0 - self.household.tidiness);
        let rows = if space.size().z > TWO_ROWS { 2 } else { 1 };
        let (depth, mut next) =
            (space.size().z / f64::from(rows), self.rng.below(things.put.len()));
        let gap = things.gap * (1.4 - 0.8 * untidiness);
        for row in (0..rows).map(f64::from) {
            let mut left = space.min.x + self.rng.range(0.0, gap.min(space.size().x / 4.0));
            while self.pieces.len() < MOST_THINGS {
                let room = dvec3(space.max.x - left, space.size().y, depth);
                let mut choices =
                    (0..things.put.len()).map(|step| (next + step) % things.put.len());
                let Some(choice) =
                    choices.find(|&it| things.put[it].bounds().size().cmple(room).all())
                else {
                    break;
                };
                let (article, bounds) = (&things.put[choice], things.put[choice].bounds());
                let spare = depth - bounds.size().z;
                let z = space.min.z + row * depth + spare * self.rng.range(0.3, 0.7) - bounds.min.z;
                let at: DVec2 = piece.position.xz() + piece.axes.point(left - bounds.min.x, z);
                // It is turned no further than the room round it allows.
                let axes = self.askew(
                    piece.axes,
                    (0.5 * untidiness).min(spare.min(things.gap) / bounds.size().max_element()),
                );
                let taste =
                    self.household.taste + if things.assorted { self.rng.below(4) } else { 0 };
                self.pieces.push(article.placed(
                    taste,
                    raised(at, piece.position.y + space.min.y),
                    axes,
                ));
                left += bounds.size().x + gap * self.rng.range(0.6, 1.4);
                next = choice + 1 + self.rng.below(2);
            }
        }
    }
}
