use glam::DVec2;

use crate::{
    building::outside::shell::HALF_WALL,
    polygon::{Rect, Segment},
};

/// A shaft through every floor, with a car that the walker can ride.
#[derive(Clone, Debug)]
pub struct Lift {
    /// The inner faces of its walls. The doorway is in the one with the least `v`.
    pub(crate) shaft: Rect,
    pub(crate) rooms: Vec<usize>,
}

impl Lift {
    /// The inner faces of the shaft's walls.
    pub fn outline(&self) -> [DVec2; 4] {
        self.shaft.corners()
    }

    /// The ends of its doorway on every floor, on the wall's centre line.
    pub fn doorway(&self) -> [DVec2; 2] {
        let span = lift_doorway(self.shaft);
        [span.from, span.to]
    }

    /// The room that it opens on, for each floor.
    pub fn rooms(&self) -> &[usize] {
        &self.rooms
    }
}

/// A shaft's doorway, with the shaft on its inward side.
pub(crate) fn lift_doorway(shaft: Rect) -> Segment {
    const WIDTH: f64 = 0.95;
    let (middle, v) = ((shaft.min.x + shaft.max.x) / 2.0, shaft.min.y - HALF_WALL);
    Segment::new(
        shaft.axes.point(middle - WIDTH / 2.0, v),
        shaft.axes.point(middle + WIDTH / 2.0, v),
    )
}
