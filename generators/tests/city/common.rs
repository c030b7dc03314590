use burgage_core::{
    Bounds, ChunkPos, Node, Output, Prop,
    internal::{ExactEdit, Terrain, cast_ray, terrain_edits},
};
use burgage_generators::{City, CityMap};
use glam::{DVec2, DVec3, Vec3Swizzles};

/// Seeds, each with a place: at the origin and far out in every direction.
pub const WORLDS: [(u64, DVec2); 4] = [
    (1, DVec2::ZERO),
    (2, DVec2::new(-3e4, 5e4)),
    (3, DVec2::new(1e9, -1e9)),
    (4, DVec2::new(-1e10, 1e10)),
];

/// Each of the worlds, with the centre of the city nearest to its place.
pub fn cities() -> impl Iterator<Item = (City, DVec2)> {
    WORLDS.into_iter().map(|(seed, place)| (City::new(seed), City::new(seed).city_near(place)))
}

pub fn map(city: &City, centre: DVec2, radius: f64) -> CityMap {
    city.map(centre - radius, centre + radius).unwrap()
}

pub fn at(point: DVec2, y: f64) -> DVec3 {
    DVec3::new(point.x, y, point.y)
}

/// All that is above or below a square.
pub fn column(centre: DVec2, radius: f64) -> Bounds {
    Bounds::new(at(centre - radius, -1e3), at(centre + radius, 1e3))
}

/// Subdivides the nodes that are `wanted`, from the root down, but no building.
pub fn open(city: &City, wanted: impl Fn(&Node) -> bool) -> Vec<(Node, Output)> {
    let (mut pending, mut opened) = (vec![Node::root(city)], Vec::new());
    while let Some(node) = pending.pop() {
        if node.kind() != "building" && wanted(&node) {
            let out = Output::of(city, &node).unwrap_or_else(|error| panic!("{city:?}: {error}"));
            pending.extend(out.children().iter().cloned());
            opened.push((node, out));
        }
    }
    opened
}

/// The solids, terrain and props out of doors, as they are generated.
pub struct Outdoors {
    structures: Vec<(Bounds, Vec<ExactEdit>)>,
    fields: Vec<(Bounds, Terrain)>,
    pub props: Vec<Prop>,
}

impl Outdoors {
    pub fn of(city: &City, wanted: impl Fn(Bounds) -> bool) -> Self {
        let mut all = Self { structures: Vec::new(), fields: Vec::new(), props: Vec::new() };
        for (node, out) in open(city, |node| node.kind() != "undergrowth" && wanted(node.bounds()))
        {
            let exact =
                |edit| ExactEdit::new(edit).unwrap_or_else(|error| panic!("{node:?}: {error}"));
            if !out.edits().is_empty() {
                all.structures.push((node.bounds(), out.edits().iter().map(exact).collect()));
            }
            all.fields.extend(out.ground().map(|field| (field.bounds(), field.clone())));
            all.props.extend(out.props().iter().cloned());
        }
        all
    }

    /// Those within a metre of a line.
    pub fn along(city: &City, line: &[DVec3]) -> Self {
        let points: Vec<DVec3> = every(line, 8.0).collect();
        Self::of(city, |bounds| points.iter().any(|&point| bounds.distance(point) < 5.0))
    }

    /// The height at which a ray from the sky meets something solid.
    pub fn surface(&self, point: DVec2) -> f64 {
        let hit = |edits: &[ExactEdit], top: f64| {
            cast_ray(edits, at(point, top), DVec3::NEG_Y, 0.0..600.0).map(|hit| top - hit.distance)
        };
        let over = |bounds: &Bounds| bounds.touches(column(point, 0.0));
        let solids = self.structures.iter().filter(|(bounds, _)| over(bounds));
        let solids = solids.filter_map(|(bounds, edits)| hit(edits, bounds.max.y + 1.0));
        let terrain =
            self.fields.iter().filter(|(bounds, _)| over(bounds)).flat_map(|(bounds, field)| {
                let chunks =
                    ChunkPos::covering(Bounds::new(at(point, -8.0), at(point, bounds.max.y)));
                chunks.filter_map(|chunk| hit(&terrain_edits(field, chunk), bounds.max.y + 1.0))
            });
        solids.chain(terrain).fold(f64::MIN, f64::max)
    }

    /// The prop that a person standing here would be in.
    pub fn obstacle(&self, foot: DVec3) -> Option<&Prop> {
        let near = self.props.iter().filter(|prop| prop.position().xz().distance(foot.xz()) < 8.0);
        near.into_iter().find(|prop| {
            let local = prop.frame().to_local(foot + DVec3::Y * 0.5);
            let scaled = |one: &Bounds| Bounds::new(one.min * prop.scale(), one.max * prop.scale());
            prop.model().colliders().iter().any(|one| scaled(one).distance(local) < 0.3)
        })
    }
}

pub fn length(line: &[DVec3]) -> f64 {
    line.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// Points on a line, at most `step` apart, and none on its corners.
pub fn every(line: &[DVec3], step: f64) -> impl Iterator<Item = DVec3> {
    line.windows(2).flat_map(move |pair| {
        let count = (pair[0].distance(pair[1]) / step).ceil();
        (0..count as usize).map(move |i| pair[0] + (pair[1] - pair[0]) * ((i as f64 + 0.5) / count))
    })
}

pub fn sides(ring: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

pub fn distance_to_line(point: DVec2, a: DVec2, b: DVec2) -> f64 {
    let share = ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
    (point - a).distance((b - a) * share)
}

/// Whether a point is inside a ring, by the angle that the ring sweeps round it.
pub fn is_inside(point: DVec2, ring: &[DVec2]) -> bool {
    sides(ring).map(|(a, b)| (a - point).angle_to(b - point)).sum::<f64>().abs() > 3.0
}
