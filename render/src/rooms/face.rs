//! A wall or the ceiling of a room, as a grid of the cells that something covers.

use glam::{IVec2, Mat3A, Vec2, Vec3A, Vec3Swizzles};

/// The side of a cell, in metres, unless a face would have more than so many in a row.
const CELL: f32 = 0.08;
const MOST_CELLS: f32 = 160.0;
/// What lies this far behind a face still covers it, in metres.
pub(super) const DEPTH: f32 = 0.7;
/// A smaller hole, in square metres, lets in no light.
const LEAST_HOLE: f32 = 0.06;
/// A face with more holes than this has one round them all.
const MOST_HOLES: usize = 5;

/// A rectangle through which light comes.
#[derive(Clone, Copy)]
pub(super) struct Hole {
    pub centre: Vec3A,
    /// Half of each side. They are anticlockwise from within the room.
    pub halves: [Vec3A; 2],
    /// How much of it is open, in square metres.
    pub area: f32,
}

impl Hole {
    pub fn inward(&self) -> Vec3A {
        self.halves[0].cross(self.halves[1]).normalize()
    }

    /// The share of the rectangle that is open.
    pub fn share(&self) -> f32 {
        self.area / (4.0 * self.halves[0].length() * self.halves[1].length())
    }
}

pub(super) struct Face {
    corner: Vec3A,
    /// A step of one cell each way, and of one metre into the room.
    steps: Mat3A,
    cells: IVec2,
    is_open: Vec<bool>,
}

impl Face {
    /// Its sides are anticlockwise from within the room. It is open wherever it `is_within` that.
    pub fn new(corner: Vec3A, sides: [Vec3A; 2], is_within: impl Fn(Vec3A) -> bool) -> Self {
        let cells = sides.map(|side| (side.length() / CELL).round().clamp(1.0, MOST_CELLS));
        let inward = sides[0].cross(sides[1]).normalize();
        let steps = Mat3A::from_cols(sides[0] / cells[0], sides[1] / cells[1], inward);
        let mut face =
            Self { corner, steps, cells: Vec2::from(cells).as_ivec2(), is_open: Vec::new() };
        let middle = |at: usize| face.point(face.cell(at).as_vec2() + 0.5);
        face.is_open =
            (0..face.cells.element_product() as usize).map(middle).map(is_within).collect();
        face
    }

    fn cell(&self, at: usize) -> IVec2 {
        IVec2::new(at as i32 % self.cells.x, at as i32 / self.cells.x)
    }

    fn point(&self, cells: Vec2) -> Vec3A {
        self.corner + self.steps * Vec3A::new(cells.x, cells.y, 0.0)
    }

    /// Closes the cells that some triangles cover. Those that overhang, as under a roof, count from
    /// `overhang` metres within the room.
    pub fn cover(&mut self, triangles: &[([Vec3A; 3], Vec3A)], overhang: f32) {
        let to_cells = self.steps.inverse();
        for (corners, normal) in triangles.iter().filter(|it| it.1.dot(self.steps.z_axis) > 0.05) {
            let [a, b, c] = corners.map(|corner| to_cells * (corner - self.corner));
            let (low, high) = (a.min(b).min(c), a.max(b).max(c));
            let depths = -DEPTH..if normal.y < -0.2 { overhang } else { 0.05 };
            if high.z < depths.start || low.z > depths.end {
                continue;
            }
            let (first, end) =
                (low.xy().as_ivec2().max(IVec2::ZERO), (high.xy().as_ivec2() + 1).min(self.cells));
            let twice_area = (b - a).xy().perp_dot((c - a).xy());
            for (x, y) in (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| (x, y))) {
                let [p, q, r] =
                    [a, b, c].map(|corner| corner.xy() - (IVec2::new(x, y).as_vec2() + 0.5));
                let weights = Vec3A::new(q.perp_dot(r), r.perp_dot(p), p.perp_dot(q)) / twice_area;
                let depth = weights.dot(Vec3A::new(a.z, b.z, c.z));
                let is_covered = weights.min_element() > -1e-4 && depths.contains(&depth);
                self.is_open[(y * self.cells.x + x) as usize] &= !is_covered;
            }
        }
    }

    /// Each patch of open cells.
    pub fn holes(mut self) -> Vec<Hole> {
        let cell_area = self.steps.x_axis.length() * self.steps.y_axis.length();
        let (mut patches, mut front) = (Vec::new(), Vec::new());
        for start in 0..self.is_open.len() {
            let (mut low, mut high, mut area) = (IVec2::MAX, IVec2::MIN, 0.0);
            front.extend(self.is_open[start].then(|| self.cell(start)));
            while let Some(cell) = front.pop() {
                let is_on = cell.min_element() >= 0 && cell.cmplt(self.cells).all();
                if is_on
                    && std::mem::take(&mut self.is_open[(cell.y * self.cells.x + cell.x) as usize])
                {
                    (low, high, area) = (low.min(cell), high.max(cell + 1), area + cell_area);
                    front.extend(
                        IVec2::AXES.into_iter().flat_map(|step| [cell + step, cell - step]),
                    );
                }
            }
            // A patch one cell wide is a rim that rounding has left bare.
            patches.extend(
                (area > LEAST_HOLE && (high - low).min_element() > 1).then_some((low, high, area)),
            );
        }
        if patches.len() > MOST_HOLES {
            let all = patches.into_iter().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1), a.2 + b.2));
            patches = Vec::from_iter(all);
        }
        let hole = |(low, high, area): (IVec2, IVec2, f32)| {
            let half = (high - low).as_vec2() / 2.0;
            let halves = [self.steps.x_axis * half.x, self.steps.y_axis * half.y];
            Hole { centre: self.point(low.as_vec2() + half), halves, area }
        };
        patches.into_iter().map(hole).collect()
    }
}
