use burgage_core::{glam::*, *};

use crate::{
    mirror::{Mirror, volume},
    toy::*,
};

#[test]
fn a_ray_says_what_it_hit_and_who_made_it() {
    let (mut mirror, _) = Mirror::settled(INDOORS, &EditLog::new());
    let outside = dvec3(0.0, 1.5, SETBACK + 2.0);
    let wall = mirror.world.cast_ray(outside, DVec3::X * 3.0, 50.0).unwrap().unwrap();
    assert!(
        (wall.distance - SETBACK).abs() < 1e-6
            && wall.point.distance(outside.with_x(SETBACK)) < 1e-6
    );
    assert_eq!((wall.normal, wall.material), (DVec3::NEG_X, Material::BRICK));
    assert!(matches!(wall.maker, Maker::Node(node) if node.kind() == "house"));

    let ground = mirror.world.cast_ray(outside, DVec3::NEG_Y, 50.0).unwrap().unwrap();
    assert_eq!((ground.distance, ground.normal, ground.material), (1.5, DVec3::Y, Material::GRASS));
    assert!(mirror.world.cast_ray(outside, DVec3::Y, 5000.0).unwrap().is_none());

    let chair = mirror.colliders[&ChunkPos::containing(INDOORS)].props()[0].clone();
    let seat = mirror
        .world
        .cast_ray(chair.position() + DVec3::Y * 2.0, DVec3::NEG_Y, 5.0)
        .unwrap()
        .unwrap();
    assert!(
        (seat.distance - 1.1).abs() < 1e-6
            && matches!(seat.maker, Maker::Prop(id) if id == *chair.id())
    );

    let id = mirror
        .world
        .edit(|batch| _ = batch.add(cube(outside.with_x(5.0), 1.0), Material::METAL))
        .unwrap();
    let block = mirror.world.cast_ray(outside, DVec3::X, 50.0).unwrap().unwrap();
    assert!(
        block.material == Material::METAL
            && matches!(block.maker, Maker::Transaction(own) if own == id)
    );
    for (direction, length) in
        [(DVec3::ZERO, 1.0), (DVec3::X, f64::INFINITY), (DVec3::NAN, 1.0), (DVec3::X, -1.0)]
    {
        assert_eq!(
            mirror.world.cast_ray(outside, direction, length).unwrap_err(),
            QueryError::BadRay
        );
    }
}

#[test]
fn unloaded_space_is_never_a_miss() {
    let (mirror, _) = Mirror::settled(INDOORS, &EditLog::new());
    let far = INDOORS + DVec3::X * 30.0 * PLOT;
    assert_eq!(mirror.world.material_at(far).unwrap_err(), QueryError::NotLoaded);
    assert_eq!(
        mirror.world.cast_ray(dvec3(0.0, 1.0, 40.0), DVec3::X, 2000.0).unwrap_err(),
        QueryError::NotLoaded
    );
    let snapshot = mirror.world.snapshot();
    assert_eq!(snapshot.material_at(far), Ok(None));
    assert_eq!(snapshot.material_at(far - DVec3::X * 0.9), Ok(Some(Material::BRICK)));
    assert!(snapshot.cast_ray(dvec3(0.0, 1.0, 40.0), DVec3::X, 2000.0).unwrap().is_none());
    assert!(
        (snapshot.cast_ray(far, DVec3::NEG_X, 10.0).unwrap().unwrap().distance - 0.7).abs() < 1e-6
    );
}

#[test]
fn rays_agree_with_the_material_along_them() {
    let mut rng = Rng::new(5);
    let mut point = |reach: f64| {
        dvec3(rng.range(-reach, reach), rng.range(-reach, reach), rng.range(-reach, reach))
    };
    let mut batch = Batch::new();
    for _ in 0..30 {
        batch
            .add(cube(point(20.0).round(), 8.0), Material::STONE)
            .cut(cube(point(20.0).round(), 6.0));
    }
    let mut log = EditLog::new();
    log.commit(Snapshot::new(EmptyWorld).check(&batch).unwrap());
    let world = Snapshot::new(EmptyWorld).with_log(log);
    let mut hits = 0;
    for _ in 0..100 {
        let origin = point(1.0).normalize() * 50.0;
        let direction = (point(15.0) - origin).normalize();
        let reach =
            world.cast_ray(origin, direction, 100.0).unwrap().map_or(100.0, |hit| hit.distance);
        let solid =
            |distance: f64| world.material_at(origin + direction * distance).unwrap().is_some();
        assert!((0..200).all(|step| !solid((reach - 1e-3) * f64::from(step) / 199.0)));
        assert!(reach == 100.0 || solid(reach + 1e-3));
        hits += usize::from(reach < 100.0);
    }
    assert!(hits > 50);
}

#[test]
fn realising_gives_whole_structures_in_one_order_on_any_threads() {
    let world = Snapshot::new(Toy::default());
    let realise = |threads| {
        let mut parts = Vec::new();
        let wanted = |bounds: Bounds| bounds.distance(INDOORS.with_x(SETBACK - 1.0)) < 100.0;
        world
            .realise(wanted, threads, |part| {
                parts.push(part);
                Ok::<_, QueryError>(())
            })
            .unwrap();
        parts
    };
    let hashes = |parts: &[Realised]| {
        parts.iter().flat_map(Realised::pieces).map(Piece::fingerprint).collect::<Vec<_>>()
    };
    let parts = realise(1);
    assert_eq!(hashes(&parts), hashes(&realise(4)));
    let houses: Vec<_> =
        parts.iter().filter(|part| part.node().unwrap().kind() == "house").collect();
    assert!(houses.len() > 5);
    let (inside, height) = (HOUSE - 0.6, STOREY - 0.2);
    let expected = HOUSE * HOUSE * (STOREY * FLOORS as f64 + 0.2)
        - FLOORS as f64 * height * inside * (inside - 0.1);
    for house in houses {
        assert_eq!(house.nodes().len(), 1 + 3 * FLOORS);
        assert!((volume(house.pieces()) - expected).abs() < 0.05);
    }
}
