//! Seeded scenes, shared by the tests and the benchmark.

use burgage_core::glam::{DVec2, DVec3, dvec3};
use burgage_core::*;

fn add(min: DVec3, size: DVec3) -> Edit {
    Edit::add(Shape::cuboid(min, min + size), Material::CONCRETE)
}

fn cut(min: DVec3, size: DVec3) -> Edit {
    Edit::cut(Shape::cuboid(min, min + size))
}

fn placed(edits: Vec<Edit>, at: DVec3, rng: &mut Rng) -> Vec<Edit> {
    let frame = Frame::at(at).with_yaw(5.0 + rng.below(80) as f64);
    edits.into_iter().map(|edit| edit.within(frame)).collect()
}

/// 100 steps round a newel, all within one chunk.
pub fn stairs(rng: &mut Rng) -> Vec<Edit> {
    let (foot, turn) = (Frame::at(dvec3(8.0, 1.0, 8.0)), [12.0, 15.0, 17.0][rng.below(3)]);
    let step = |index: u8| {
        let index = f64::from(index);
        add(dvec3(0.0, index * 0.125, -0.25), dvec3(1.75, 0.125, 0.5))
            .within(foot.with_yaw(index * turn))
    };
    let newel = add(dvec3(-0.3, 0.0, -0.3), dvec3(0.6, 12.5, 0.6)).within(foot);
    [newel].into_iter().chain((0..100).map(step)).collect()
}

/// A turned block of 12 floors, with rooms, doors and windows cut flush with its walls.
pub fn tower(rng: &mut Rng, at: DVec3) -> Vec<Edit> {
    const WALL: f64 = 0.25;
    let bay = dvec3(4.5, 3.0, 4.5);
    let mut edits = vec![add(DVec3::ZERO, dvec3(6.0, 12.0, 4.0) * bay + WALL)];
    let mut steps = Vec::new();
    for floor in 0..12 {
        let corner = |i: i32, k: i32| dvec3(i.into(), floor.into(), k.into()) * bay + WALL;
        for (i, k) in (0..6).flat_map(|i| (0..4).map(move |k| (i, k))) {
            let (room, door) = (corner(i, k), 0.5 + rng.below(3) as f64);
            edits.push(cut(room, bay - WALL));
            for (index, last, across, along) in
                [(i, 5, DVec3::X, DVec3::Z), (k, 3, DVec3::Z, DVec3::X)]
            {
                let (near, far) = (room - across * WALL, room + across * (bay - WALL));
                let size =
                    |width: f64, height: f64| across * WALL + along * width + DVec3::Y * height;
                if index > 0 {
                    edits.push(cut(near + along * door, size(1.0, 2.125)));
                }
                if index == 0 || index == last {
                    let sill = if index == 0 { near } else { far } + DVec3::Y;
                    edits.extend([0.5, 2.5].map(|d| cut(sill + along * d, size(1.25, 1.25))));
                }
            }
        }
        if floor < 11 {
            let foot = corner(1 + floor % 2 * 2, 1) + DVec3::Z * 1.5;
            edits.push(cut(foot + DVec3::Y * (bay.y - WALL), dvec3(4.0, WALL, 1.25)));
            let step =
                |s: f64| add(foot + DVec3::X * s * 0.25, dvec3(0.25, (s + 1.0) * 0.1875, 1.25));
            steps.extend((0..16).map(f64::from).map(step));
        }
    }
    edits.extend(steps);
    placed(edits, at, rng)
}

/// Towers 50 m apart, four to a row.
pub fn district(rng: &mut Rng, towers: u32) -> Vec<Edit> {
    let at = |index: u32| dvec3((index / 4).into(), 0.0, (index % 4).into()) * 50.0;
    (0..towers).flat_map(|index| tower(rng, at(index))).collect()
}

/// Crooked houses in a turned row, which share oblique party walls.
pub fn terrace(rng: &mut Rng) -> Vec<Edit> {
    // Steps of 16 mm keep every sixteenth of a wall on the grid, so flush cuts are exactly flush.
    let [front, back] = [0.0, 12.8].map(|z| -> Vec<DVec2> {
        let mut stray = || (rng.below(120) as f64 - 60.0) * 0.016;
        (0..=24).map(|i| DVec2::new(f64::from(i) * 6.4 + stray(), z + stray())).collect()
    });
    let (mut masses, mut cuts) = (Vec::new(), Vec::new());
    for house in 0..24 {
        let ring = |points: &[[u8; 2]]| -> Vec<DVec2> {
            let place = |[u, v]: [f64; 2]| {
                front[house].lerp(front[house + 1], u).lerp(back[house].lerp(back[house + 1], u), v)
            };
            points.iter().map(|point| place(point.map(|t| f64::from(t) / 16.0))).collect()
        };
        let quad = |u0, v0, u1, v1| ring(&[[u0, v0], [u1, v0], [u1, v1], [u0, v1]]);
        let top = 12.25 + 0.25 * rng.below(4) as f64;
        masses.push(Edit::add(Shape::prism(quad(0, 0, 16, 16), 0.0, top), Material::CONCRETE));
        for y in [0.25, 3.25, 6.25, 9.25] {
            let hall = ring(&[[1, 1], [15, 1], [15, 7], [8, 7], [8, 9], [1, 9]]);
            cuts.push(Shape::prism(hall, y, y + 2.75));
            cuts.push(Shape::prism_with_holes(
                quad(1, 10, 15, 15),
                vec![quad(7, 12, 9, 13)],
                y,
                y + 2.75,
            ));
            for (u, v) in [2, 7, 12].into_iter().flat_map(|u| [(u, 0), (u, 14)]) {
                cuts.push(Shape::prism(quad(u, v, u + 2, v + 2), y + 1.0, y + 2.25));
            }
        }
    }
    masses.extend(cuts.into_iter().map(Edit::cut));
    placed(masses, dvec3(2.0, 0.0, 3.0), rng)
}

/// A hull of 12 scattered points, about 2.5 m across.
pub fn bite(rng: &mut Rng, at: DVec3) -> Edit {
    let mut bell = || (0..3).map(|_| rng.range(-0.8, 0.8)).sum::<f64>();
    Edit::cut(Shape::hull([(); 12].map(|()| dvec3(bell(), bell(), bell()))).at(at))
}

/// 400 bites out of a slab, with no two faces parallel.
pub fn rubble(rng: &mut Rng) -> Vec<Edit> {
    let bites = (0..400).map(|_| {
        let at = dvec3(rng.range(0.0, 40.0), rng.range(2.0, 4.5), rng.range(0.0, 40.0));
        bite(rng, at)
    });
    [add(DVec3::ZERO, dvec3(40.0, 4.0, 40.0))].into_iter().chain(bites).collect()
}

/// Adds and cuts on whole metres round the origin.
pub fn lattice(rng: &mut Rng) -> Vec<Edit> {
    let edit = |_| {
        let min = DVec3::from([(); 3].map(|()| rng.below(12) as f64 - 6.0));
        let size = DVec3::from([(); 3].map(|()| rng.below(3) as f64 + 1.0));
        if rng.below(3) == 0 { cut(min, size) } else { add(min, size) }
    };
    (0..300).map(edit).collect()
}

/// The chunk at the origin, filled, and then cut by balls scattered over a cube in its middle.
pub fn dug(rng: &mut Rng, count: usize, radius: f64, spread: f64) -> Vec<Edit> {
    let balls = (0..count).map(|_| {
        let at = DVec3::from([(); 3].map(|()| CHUNK_SIZE / 2.0 + rng.range(-0.5, 0.5) * spread));
        Edit::cut(Shape::sphere(radius).at(at))
    });
    [add(DVec3::ZERO, DVec3::splat(CHUNK_SIZE))].into_iter().chain(balls).collect()
}

/// The chunk at the origin, half filled, and a brush dragged 10 m through its top.
pub fn stroke(rng: &mut Rng, dabs: u32, brush: &Shape) -> Vec<Edit> {
    let phase = rng.range(0.0, 6.0);
    let dab = |index: u32| {
        let t = f64::from(index) / f64::from(dabs);
        let at = dvec3(
            3.0 + 10.0 * t,
            7.0 + (phase + 3.0 * t).sin(),
            8.0 + 2.0 * (phase + 4.0 * t).cos(),
        );
        Edit::cut(brush.clone().at((at * 1e3).round() / 1e3))
    };
    [add(DVec3::ZERO, dvec3(16.0, 8.0, 16.0))].into_iter().chain((0..dabs).map(dab)).collect()
}

/// A ball as the hull of points on a spiral, which other programs can make alike.
pub fn ball(radius: f64, points: u32) -> Shape {
    Shape::hull(Vec::from_iter((0..points).map(f64::from).map(|index| {
        let y = 1.0 - (2.0 * index + 1.0) / f64::from(points);
        let round = DVec2::from_angle(index * 2.399_963) * (1.0 - y * y).sqrt();
        (dvec3(round.x, y, round.y) * radius * 1e3).round() / 1e3
    })))
}
