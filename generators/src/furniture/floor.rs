//! What is where in a room, and whether one more thing may stand in it.
//!
//! Walls, open doors and furniture are all rectangles. Two that are less than a passage apart are
//! *linked*: nobody can pass between them. A new rectangle can only cut the free floor in two by
//! closing a loop of links round some of it. So it is let in only if all that it would be linked to
//! is already linked together on the spot. The floor then stays as connected as it was when empty.

use glam::DVec2;
use smallvec::SmallVec;

use super::{Doorway, Opening, RoomToFurnish};
use crate::polygon::{Axes, Rect, Segment, contains, edges};

/// The least gap that counts as a way through. A walker is 0.6 m wide.
pub(super) const PASSAGE: f64 = 0.7;
/// Rectangles may overlap by this much, for the sake of rounding.
pub(super) const TOUCH: f64 = 1e-4;
const DOOR_APPROACH: f64 = 0.8;
const DOOR_MARGIN: f64 = 0.06;
/// Nothing tall stands this near to a window.
const WINDOW_APPROACH: f64 = 0.55;
/// Whatever is no higher than a screen on a desk may stand before any window.
const LOW: f64 = 1.25;

/// A rectangle with a height: of a thing's top, or of the most that may stand there.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub plan: Rect,
    pub height: f64,
}

pub(super) struct Floor<'a> {
    pub room: &'a RoomToFurnish,
    /// Each has no depth, and its v points into the room.
    pub walls: Vec<Rect>,
    /// The floor before each door, beginning at its wall.
    pub doorways: Vec<Rect>,
    leaves: Vec<Rect>,
    /// Stairs, voids and columns.
    pub kept_clear: Vec<Rect>,
    /// The floor before each window, and then before each thing that hangs on a wall.
    pub views: Vec<Block>,
    pub furniture: Vec<Block>,
    /// Where one stands to use each of `furniture`.
    pub approaches: Vec<Rect>,
}

/// The least rectangle along `axes` that holds another.
pub(super) fn along(axes: Axes, rect: &Rect) -> Rect {
    if axes == rect.axes {
        return *rect;
    }
    let (turn, half) = (axes.measure(rect.axes.u), rect.size() * 0.5);
    let centre = turn.rotate(rect.min + half);
    let reach = DVec2::new(turn.abs().dot(half), turn.perp().abs().dot(half));
    Rect { axes, min: centre - reach, max: centre + reach }
}

/// Whether two rectangles are less than `gap` apart along all four of their axes.
pub(super) fn is_within(a: &Rect, b: &Rect, gap: f64) -> bool {
    let is_near = |a: &Rect, b: Rect| (a.min - b.max).max(b.min - a.max).max_element() < gap;
    is_near(a, along(a.axes, b)) && is_near(b, along(b.axes, a))
}

pub(super) fn overlap(a: &Rect, b: &Rect) -> bool {
    is_within(a, b, -TOUCH)
}

/// Something that a new piece would be linked to.
#[derive(Clone, Copy)]
enum Neighbour<'a> {
    Wall(usize),
    Leaf(&'a Rect),
    Furniture(&'a Rect),
}

impl<'a> Floor<'a> {
    pub fn new(room: &'a RoomToFurnish) -> Self {
        let walls: Vec<_> = edges(&room.outline)
            .map(|edge| Axes::along(edge).bounds(&[edge.from, edge.to]))
            .collect();
        // Openings may be given on a wall's centre line, so they are moved to its face.
        let before = |opening: Segment, margin: f64, depth: f64| {
            let distances = edges(&room.outline).map(|edge| edge.distance(opening.middle()));
            let nearest = distances.zip(&walls).min_by(|a, b| a.0.total_cmp(&b.0));
            let wall = nearest.map_or(walls[0], |(_, wall)| *wall);
            let span = wall.axes.bounds(&[opening.from, opening.to]).grown(margin);
            Rect {
                min: span.min.with_y(wall.min.y),
                max: span.max.with_y(wall.min.y + depth),
                ..span
            }
        };
        let (mut doorways, mut leaves) = (Vec::new(), Vec::new());
        for &Doorway { span: door, swings_in, .. } in &room.doors {
            let swing = if swings_in { door.length() } else { 0.0 };
            let doorway = before(door, DOOR_MARGIN, DOOR_APPROACH.max(swing + DOOR_MARGIN));
            let hinge = doorway.min.with_x(doorway.axes.u.dot(door.from));
            leaves.extend(swings_in.then_some(Rect {
                min: hinge,
                max: hinge + DVec2::Y * swing,
                ..doorway
            }));
            doorways.push(doorway);
        }
        let view = |&Opening { span: window, sill, .. }: &Opening| Block {
            plan: before(window, 0.02, WINDOW_APPROACH),
            height: sill.max(LOW),
        };
        let views = room.windows.iter().map(view).collect();
        let kept_clear = room.kept_clear.iter().map(|area| Rect::around(area)).collect();
        let (furniture, approaches) = (Vec::with_capacity(8), Vec::with_capacity(8));
        Self { room, walls, doorways, leaves, kept_clear, views, furniture, approaches }
    }

    /// The room's bounds along its longest wall.
    pub fn extent(&self) -> Rect {
        let longest = self.walls.iter().max_by_key(|wall| (wall.size().x * 100.0).round() as i64);
        longest.map_or(Axes::XZ, |wall| wall.axes).bounds(&self.room.outline)
    }

    /// The most that a thing may measure from the floor if it stands here.
    pub fn headroom(&self, body: &Rect) -> f64 {
        let views = self.views.iter().filter(|view| overlap(body, &view.plan));
        views.fold(self.room.ceiling - 0.15, |least, view| least.min(view.height))
    }

    /// Whether a thing of this height may stand here, with its approach free, and leave every way open.
    pub fn admits(&self, body: &Rect, approach: &Rect, height: f64) -> bool {
        let both =
            Rect { min: body.min.min(approach.min), max: body.max.max(approach.max), ..*body };
        !self.doorways.iter().any(|doorway| overlap(body, doorway))
            && !self.walls.iter().any(|wall| overlap(&both, wall))
            && !self.furniture.iter().rev().any(|other| overlap(&both, &other.plan))
            && !self.approaches.iter().any(|other| overlap(body, other))
            && !self.kept_clear.iter().any(|area| is_within(body, area, PASSAGE))
            && height <= self.headroom(body)
            && contains(&self.room.outline, body.centre())
            && self.stays_connected(body)
    }

    pub fn stays_connected(&self, body: &Rect) -> bool {
        let is_near = |other: &Rect| is_within(body, other, PASSAGE);
        let mut neighbours = SmallVec::<[Neighbour; 12]>::new();
        neighbours.extend(
            (0..self.walls.len()).filter(|&i| is_near(&self.walls[i])).map(Neighbour::Wall),
        );
        neighbours.extend(self.leaves.iter().filter(|leaf| is_near(leaf)).map(Neighbour::Leaf));
        let furniture = self.furniture.iter().map(|block| &block.plan);
        neighbours.extend(furniture.filter(|plan| is_near(plan)).map(Neighbour::Furniture));
        // Those before `reached` are linked to the first, and have their links followed in turn.
        let (mut followed, mut reached) = (0, neighbours.len().min(1));
        while followed < reached {
            let unreached = reached..neighbours.len();
            for i in unreached {
                if self.are_linked(neighbours[followed], neighbours[i], body) {
                    neighbours.swap(reached, i);
                    reached += 1;
                }
            }
            followed += 1;
        }
        reached == neighbours.len()
    }

    /// Whether two things are linked at a place that is itself near `body`.
    fn are_linked(&self, a: Neighbour, b: Neighbour, body: &Rect) -> bool {
        let plan = |neighbour| match neighbour {
            Neighbour::Wall(i) => &self.walls[i],
            Neighbour::Leaf(plan) | Neighbour::Furniture(plan) => plan,
        };
        let is_near = |point: DVec2, rect: &Rect| {
            let at = rect.axes.measure(point);
            (rect.min - at).max(at - rect.max).max_element() < PASSAGE
        };
        let near_part = |rect: &Rect| {
            let near = along(rect.axes, body).grown(PASSAGE);
            Rect { min: rect.min.max(near.min), max: rect.max.min(near.max), ..*rect }
        };
        match (a, b) {
            (Neighbour::Wall(i), Neighbour::Wall(j)) => [(i, j), (j, i)].iter().any(|&(i, j)| {
                (i + 1) % self.walls.len() == j && is_near(self.room.outline[j], body)
            }),
            // A gap that a walker could just get through may be the only way past an open door.
            (Neighbour::Wall(_) | Neighbour::Leaf(_), Neighbour::Wall(_) | Neighbour::Leaf(_)) => {
                is_within(plan(a), plan(b), PASSAGE / 2.0)
            }
            _ => is_within(&near_part(plan(a)), &near_part(plan(b)), PASSAGE),
        }
    }
}
