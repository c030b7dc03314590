use burgage_core::Bounds;
use glam::{DVec2, I64Vec2, Vec3Swizzles};

/// The side of the finest squares, in metres. It is that of the tiles of ground.
pub(super) const LEAF: i64 = 128;
/// The side of the least square that is baked on its own, with its leaves.
pub(super) const LEAST: i64 = 2 * LEAF;
/// Larger squares have no content, so no tile grows with the area.
pub(super) const GREATEST: i64 = 8192;

/// A square of the world's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Square {
    pub side: i64,
    /// In sides.
    pub index: I64Vec2,
}

/// The leaves that a circle touches.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub centre: DVec2,
    pub radius: f64,
}

impl Square {
    pub fn round(point: DVec2, side: i64) -> Self {
        Self { side, index: (point / side as f64).floor().as_i64vec2() }
    }

    pub fn min(self) -> DVec2 {
        (self.index * self.side).as_dvec2()
    }

    pub fn middle(self) -> DVec2 {
        self.min() + self.side as f64 / 2.0
    }

    /// Each thing belongs to the squares that hold its middle.
    pub fn owns(self, bounds: Bounds) -> bool {
        Self::round(bounds.centre().xz(), self.side) == self
    }

    pub fn touches(self, bounds: Bounds) -> bool {
        bounds.max.xz().cmpge(self.min()).all()
            && bounds.min.xz().cmple(self.min() + self.side as f64).all()
    }

    /// Its files' path without an ending. A folder holds those of 8 km at most.
    pub fn path(self) -> String {
        let (folder, I64Vec2 { x, y }) = (Self::round(self.middle(), GREATEST).index, self.index);
        format!("tiles/{}_{}/{}_{x}_{y}", folder.x, folder.y, self.side)
    }
}

impl Area {
    pub fn has(self, square: Square) -> bool {
        self.centre.clamp(square.min(), square.min() + square.side as f64).distance(self.centre)
            <= self.radius
    }

    pub fn has_leaf_at(self, point: DVec2) -> bool {
        self.has(Square::round(point, LEAF))
    }

    pub fn quarters(self, square: Square) -> impl DoubleEndedIterator<Item = Square> {
        let quarter = move |(x, y)| Square {
            side: square.side / 2,
            index: square.index * 2 + I64Vec2::new(x, y),
        };
        [(0, 0), (1, 0), (1, 1), (0, 1)].map(quarter).into_iter().filter(move |&it| self.has(it))
    }

    /// The few squares that cover it.
    pub fn tops(self) -> Vec<Square> {
        let side = (self.radius.ceil() as u64).next_power_of_two().max(LEAST as u64) as i64;
        let middle = Square::round(self.centre, side).index;
        let all =
            (0..9).map(|at| Square { side, index: middle + I64Vec2::new(at % 3, at / 3) - 1 });
        all.filter(|&square| self.has(square)).collect()
    }

    /// Every square that is baked on its own, each before its quarters.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let mut stack = self.tops();
        let all = std::iter::from_fn(move || {
            let square = stack.pop()?;
            stack.extend(self.quarters(square).rev().filter(|it| it.side >= LEAST));
            Some(square)
        });
        all.filter(|square| square.side <= GREATEST)
    }
}
