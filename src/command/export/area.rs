use burgage::{
    Bounds,
    glam::{DVec2, DVec3, IVec2, Vec3Swizzles},
};

/// A circle on the ground, or the part of it in one tile.
#[derive(Clone, Copy)]
pub struct Area {
    pub centre: DVec2,
    pub radius: f64,
    /// The tile's column and row, with 0 and 0 round the centre, and its side.
    pub tile: Option<(IVec2, f64)>,
}

impl Area {
    pub fn touches(self, bounds: Bounds) -> bool {
        let is_in_tile = |(index, side): (IVec2, f64)| {
            let middle = self.centre + index.as_dvec2() * side;
            (middle.clamp(bounds.min.xz(), bounds.max.xz()) - middle).abs().max_element()
                <= side / 2.0
        };
        bounds.distance(DVec3::new(self.centre.x, bounds.min.y, self.centre.y)) <= self.radius
            && self.tile.is_none_or(is_in_tile)
    }

    /// Its parts in squares of a side, row by row.
    pub fn tiles(self, side: f64) -> impl Iterator<Item = Self> {
        let last = (self.radius / side + 0.5) as i32;
        let all = (-last..=last)
            .flat_map(move |row| (-last..=last).map(move |column| IVec2::new(column, row)));
        all.filter(move |index| {
            ((index.abs().as_dvec2() - 0.5).max(DVec2::ZERO) * side).length() <= self.radius
        })
        .map(move |index| Self { tile: Some((index, side)), ..self })
    }
}
