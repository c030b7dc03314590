//! A height field as a mesh, as a collider and as brushes.

use burgage_core::glam::{DVec2, DVec3, dvec2, dvec3};
use burgage_core::{internal::*, *};

use crate::measure::Soup;

const CORNER: DVec2 = dvec2(1e9, -32.0);
const ORIGIN: DVec3 = dvec3(CORNER.x, 0.0, CORNER.y);

fn field(relief: f64, bottom: f64) -> HeightField {
    let ground = |at: DVec2| {
        let DVec2 { x, y: z } = at - CORNER;
        (relief * libm::sin(x * 0.2) * libm::cos(z * 0.13), Material::GRASS)
    };
    HeightField::sample(CORNER, 48.0, 2.0, bottom, ground).unwrap()
}

fn chunks(field: &HeightField) -> impl Iterator<Item = ChunkPos> {
    ChunkPos::covering(field.bounds().grown(1.0))
}

fn as_brushes(field: &HeightField) -> Soup {
    let surfaces =
        chunks(field).map(|chunk| (chunk, evaluate(chunk, &terrain_edits(&field.into(), chunk))));
    Soup::drawn(&surfaces.collect::<Vec<_>>(), ORIGIN)
}

#[test]
fn brushes_mesh_and_collider_have_one_top() {
    // The last has its bottom within the soil in places.
    for field in [field(0.0, -20.0), field(6.0, -40.0), field(6.0, -6.5)] {
        let (brushes, mut mesh, mut collider) =
            (as_brushes(&field), Soup::default(), Soup::default());
        assert_eq!(brushes.open_edges(), 0);
        mesh.add_mesh(&terrain_mesh(&(&field).into(), ORIGIN, |_, _| false), DVec3::ZERO);
        for chunk in chunks(&field) {
            let mut part = CollisionMesh::default();
            part.add_terrain(&field, chunk);
            collider.add_collider(&part, chunk.origin() - ORIGIN);
        }
        let rng = &mut Rng::new(6);
        for _ in 0..100 {
            let above = dvec3(rng.range(0.0, 48.0), 10.0, rng.range(0.0, 48.0));
            let (depth, enters, material) = mesh.crossings(above, DVec3::NEG_Y)[0];
            let through = brushes.crossings(above, DVec3::NEG_Y);
            assert!(enters && through.len() == 2 && through[0].2 == material);
            assert!((through[0].0 - depth).abs() < 1e-5);
            assert!((through[1].0 - (10.0 - field.bounds().min.y)).abs() < 1e-5);
            let felt = collider.crossings(above, DVec3::NEG_Y)[0];
            assert!(felt.1 && (felt.0 - depth).abs() < 1e-5);
        }
    }
}

#[test]
fn turf_lies_on_soil_and_soil_on_rock() {
    for field in [field(0.0, -40.0), field(6.0, -40.0)] {
        let found = [-0.1, 0.1, 1.0, 3.0, 30.0, 50.0].map(|depth| {
            let point = field.point(5, 9) - DVec3::Y * depth;
            material_at(&terrain_edits(&(&field).into(), ChunkPos::containing(point)), point)
        });
        let [grass, soil, rock] = [Material::GRASS, Material::SOIL, Material::ROCK].map(Some);
        assert_eq!(found, [None, grass, soil, rock, rock, None]);
    }
}

#[test]
fn skipped_columns_are_left_out_and_the_skirt_faces_outwards() {
    let (field, middle) = (field(0.0, -20.0), dvec3(24.3, 0.0, 24.1));
    let skipped = ChunkPos::containing(ORIGIN + middle);
    let mut soup = Soup::default();
    soup.add_mesh(
        &terrain_mesh(&(&field).into(), ORIGIN, |x, z| (x, z) == (skipped.x, skipped.z)),
        DVec3::ZERO,
    );
    assert!(soup.crossings(middle + DVec3::Y, DVec3::NEG_Y).is_empty());
    for way in [DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z] {
        assert_eq!(soup.crossings(middle + way * 16.0 + DVec3::Y, DVec3::NEG_Y).len(), 1);
        let skirt = soup.crossings(middle + way * 50.0 - DVec3::Y * 1.1, -way);
        assert_eq!(skirt.iter().map(|crossing| crossing.1).collect::<Vec<_>>(), [true, false]);
    }
}

/// Six columns, each of two triangles that have heights of their own.
fn terraced(rng: &mut Rng) -> Terrain {
    let mut vertices = Vec::new();
    for column in 0..6 {
        let least = ORIGIN + dvec3(f64::from(column % 3), 0.0, f64::from(column / 3)) * 16.0;
        for (x, z) in [(0., 0.), (16., 16.), (16., 0.), (0., 0.), (0., 16.), (16., 16.)] {
            let position = least + dvec3(x, rng.range(1.0, 9.0).round() / 2.0, z);
            vertices.push(TerrainVertex {
                position,
                normal: glam::Vec3::Y,
                material: Material::PAVING,
            });
        }
    }
    let triangles = (0..12).map(|n| [3 * n, 3 * n + 1, 3 * n + 2]).collect();
    Terrain::new(
        vertices,
        triangles,
        Underside { bottom: -9.0, skirt: 1.0, masonry: Material::BRICK },
    )
}

#[test]
fn walls_stand_where_neighbours_differ_and_look_the_same_once_they_are_brushes() {
    let (rng, mut on_walls) = (&mut Rng::new(2), 0);
    for _ in 0..6 {
        let terrain = terraced(rng);
        let chunks = || ChunkPos::covering(terrain.bounds().grown(1.0));
        let surfaces =
            chunks().map(|chunk| (chunk, evaluate(chunk, &terrain_edits(&terrain, chunk))));
        let brushes = Soup::drawn(&surfaces.collect::<Vec<_>>(), ORIGIN);
        let (mut mesh, mut collider) = (Soup::default(), Soup::default());
        mesh.add_mesh(&terrain_mesh(&terrain, ORIGIN, |_, _| false), DVec3::ZERO);
        for chunk in chunks() {
            let mut part = CollisionMesh::default();
            part.add_ground(&terrain, chunk);
            collider.add_collider(&part, chunk.origin() - ORIGIN);
        }
        for _ in 0..200 {
            let mut within = |y| dvec3(rng.range(1.0, 47.0), y, rng.range(1.0, 31.0));
            let (eye, target) = (within(5.0), within(0.0));
            let [drawn, cut, felt] = [&mesh, &brushes, &collider]
                .map(|soup| soup.crossings(eye, (target - eye).normalize())[0]);
            assert!(drawn.1 && (drawn.0 - cut.0).abs() < 1e-3 && (drawn.0 - felt.0).abs() < 1e-3);
            on_walls += usize::from(drawn.2 == Material::BRICK && cut.2 == Material::BRICK);
            let depth = mesh.crossings(eye, DVec3::NEG_Y)[0].0;
            let height = terrain.height_at(CORNER + dvec2(eye.x, eye.z)).unwrap();
            assert!((eye.y - depth - height).abs() < 1e-4);
        }
    }
    assert!(on_walls > 100, "{on_walls}");
}
