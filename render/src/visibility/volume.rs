use burgage_core::Bounds;
use glam::{DMat4, DVec3, Vec3A, Vec4};

/// An axis-aligned box near an origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub centre: Vec3A,
    pub half: Vec3A,
}

impl Extent {
    pub fn relative(bounds: &Bounds, origin: DVec3) -> Self {
        Self { centre: (bounds.centre() - origin).as_vec3a(), half: bounds.size().as_vec3a() * 0.5 }
    }

    pub fn of_points(points: impl Iterator<Item = Vec3A>) -> Self {
        let empty = (Vec3A::INFINITY, Vec3A::NEG_INFINITY);
        let (min, max) = points.fold(empty, |(min, max), point| (min.min(point), max.max(point)));
        Self { centre: (min + max) * 0.5, half: (max - min) * 0.5 }
    }

    pub fn moved(self, offset: Vec3A) -> Self {
        Self { centre: self.centre + offset, ..self }
    }

    /// From the origin to its nearest point.
    pub fn distance(self) -> f32 {
        (self.centre.abs() - self.half).max(Vec3A::ZERO).length()
    }
}

/// What a projection can see, as four side planes that are tested at once.
pub(crate) struct Volume {
    x: Vec4,
    y: Vec4,
    z: Vec4,
    offset: Vec4,
}

impl Volume {
    pub fn new(clip_from_eye: &DMat4) -> Self {
        let [x, y, w] = [0, 1, 3].map(|row| clip_from_eye.row(row));
        let planes = [w + x, w - x, w + y, w - y].map(|plane| plane / plane.truncate().length());
        let column = |i: usize| Vec4::from(planes.map(|plane| plane[i] as f32));
        Self { x: column(0), y: column(1), z: column(2), offset: column(3) }
    }

    /// False for a box that is not numbers, so such a box is never drawn.
    pub fn touches(&self, Extent { centre, half }: Extent) -> bool {
        let reach = self.x.abs() * half.x + self.y.abs() * half.y + self.z.abs() * half.z;
        (self.depths(centre) + reach).cmpge(Vec4::ZERO).all()
    }

    pub fn touches_ball(&self, centre: Vec3A, radius: f32) -> bool {
        (self.depths(centre) + radius).cmpge(Vec4::ZERO).all()
    }

    fn depths(&self, point: Vec3A) -> Vec4 {
        self.x * point.x + self.y * point.y + self.z * point.z + self.offset
    }
}
