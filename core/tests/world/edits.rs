use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use burgage_core::{glam::*, *};

use crate::{
    mirror::{Mirror, volume},
    toy::*,
};

fn fresh() -> (Mirror, ObserverId) {
    Mirror::settled(INDOORS, &EditLog::new())
}

fn assert_as_if_fresh(mirror: &mut Mirror) {
    mirror.settle();
    assert_eq!(
        mirror.fingerprint(INDOORS),
        Mirror::settled(INDOORS, mirror.world.log()).0.fingerprint(INDOORS)
    );
    assert_eq!(mirror.failures, []);
}

fn house(world: &World, point: DVec3) -> Address {
    let nodes = world.snapshot().nodes_at(point).unwrap();
    nodes.iter().find(|node| node.kind() == "house").unwrap().address().clone()
}

fn chairs(mirror: &Mirror) -> Vec<Prop> {
    let props = mirror.pieces.values().flat_map(Piece::props);
    props.filter(|prop| prop.position().distance(INDOORS) < 14.0).cloned().collect()
}

#[test]
fn a_hundred_steps_in_one_chunk_cost_one_evaluation() {
    let mut mirror = Mirror::new(World::builder(EmptyWorld).threads(4));
    mirror.world.add_observer(Observer::at(DVec3::splat(8.0))).unwrap();
    mirror.settle();
    let step = |i| {
        Shape::cuboid(dvec3(0.0, i * 0.125, -0.25), dvec3(1.75, (i + 1.0) * 0.125, 0.25))
            .with_yaw(i * 15.0)
    };
    let steps =
        (0..100).map(|i| Edit::add(step(f64::from(i)).at(dvec3(8.0, 1.0, 8.0)), Material::STONE));
    mirror.world.commit(steps.collect()).unwrap();
    mirror.settle();
    assert_eq!(mirror.world.stats().evaluations, 1);
    assert!((volume(mirror.pieces.values()) - 100.0 * 1.75 * 0.125 * 0.5).abs() < 0.01);
    assert!(!mirror.colliders[&ChunkPos::new(0, 0, 0)].triangles().is_empty());
}

#[test]
fn a_transaction_shows_in_one_update_and_reports_its_progress() {
    let (mut mirror, _) = fresh();
    let before = mirror.picture();
    let id = mirror.world.edit(|batch| {
        batch.cut(Shape::cuboid(dvec3(-100.0, -2.0, 12.0), dvec3(250.0, 4.0, 15.0)));
        batch
            .add(Shape::cuboid(dvec3(-100.0, 12.0, 0.0), dvec3(250.0, 13.0, 2.0)), Material::METAL);
    });
    let id = id.unwrap();
    assert!(!mirror.world.progress(id).graphics && !mirror.world.progress(id).physics);
    while !mirror.world.progress(id).graphics {
        assert_eq!(mirror.picture(), before);
        mirror.frame();
    }
    let shown = mirror.picture();
    mirror.settle();
    assert!(shown != before && shown == mirror.picture());
    let progress = mirror.world.progress(id);
    assert!(progress.physics && progress.fraction == 1.0);
    assert!(!mirror.world.cancel(id));
}

#[test]
fn a_cancelled_or_refused_batch_leaves_nothing() {
    let (mut mirror, _) = fresh();
    let before = mirror.fingerprint(INDOORS);
    let id = mirror.world.edit(|batch| _ = batch.cut(cube(INDOORS, 30.0))).unwrap();
    assert!(mirror.world.cancel(id));
    let refusal = |mirror: &mut Mirror, last: &dyn Fn(&mut Batch)| {
        let outcome = mirror.world.edit(|batch| last(batch.cut(cube(INDOORS, 5.0))));
        outcome.unwrap_err().to_string()
    };
    assert!(
        refusal(&mut mirror, &|batch| _ = batch.cut(cube(INDOORS, -1.0)))
            .starts_with("edit 1: box min.x")
    );
    assert!(
        refusal(&mut mirror, &|batch| _ = batch.cut(cube(INDOORS, 1e6))).starts_with("edit 1: ")
    );
    assert!(
        refusal(&mut mirror, &|batch| _ = batch.cut(cube(INDOORS, 2e3)))
            .contains("too many chunks")
    );
    assert_eq!(
        refusal(&mut mirror, &|batch| _ = batch.remove_prop(PropId::Placed(4))),
        "edit 1: there is no prop #4"
    );
    assert!(
        refusal(&mut mirror, &|batch| _ = batch.remove_node("@9".parse().unwrap()))
            .contains("no child")
    );
    let flat = Prop::new(&CHAIR, Frame::WORLD).with_scale(DVec3::ZERO);
    assert!(refusal(&mut mirror, &|batch| _ = batch.place_prop(1, flat.clone())).contains("scale"));
    mirror.settle();
    assert_eq!((mirror.fingerprint(INDOORS), mirror.world.log().entries().len()), (before, 0));
}

#[test]
fn a_cut_in_every_frame_ends_as_a_fresh_build_of_them_all() {
    let (mut mirror, _) = fresh();
    let mut rng = Rng::new(72);
    for frame in 0..300 {
        let at = dvec3(
            -8.0 + f64::from(frame) * 0.12,
            rng.range(-0.5, 1.0),
            SETBACK + rng.range(-0.3, 0.5),
        );
        mirror.world.edit(|batch| _ = batch.cut(cube(at, 0.5))).unwrap();
        mirror.frame();
    }
    assert_as_if_fresh(&mut mirror);
    assert_ne!(mirror.fingerprint(INDOORS), fresh().0.fingerprint(INDOORS));
}

#[test]
fn a_huge_cut_undone_at_once_leaves_no_trace() {
    let (mut mirror, id) = fresh();
    let whole = mirror.fingerprint(INDOORS);
    let mut cut = None;
    for run in 0..40 {
        mirror.world.edit(|batch| _ = batch.cut(cube(dvec3(0.0, 199.0, 0.0), 400.0))).unwrap();
        (0..run / 2).for_each(|_| mirror.frame());
        if run % 2 == 1 {
            mirror.world.move_observer(id, dvec3(4000.0, 0.0, 3000.0)).unwrap();
        }
        mirror.frame();
        mirror.world.undo().unwrap();
        mirror.world.move_observer(id, INDOORS).unwrap();
        mirror.settle();
        assert_eq!(mirror.fingerprint(INDOORS), whole);
        if run % 10 == 0 {
            mirror.world.redo().unwrap();
            mirror.settle();
            assert_eq!(
                mirror.fingerprint(INDOORS),
                *cut.get_or_insert(mirror.fingerprint(INDOORS))
            );
            assert!(cut != Some(whole) && chairs(&mirror).is_empty());
            mirror.world.undo().unwrap();
        }
    }
}

#[test]
fn a_chunk_that_is_cut_away_whole_loses_its_mesh_and_collider() {
    let (mut mirror, _) = fresh();
    let (chunk, before) = (ChunkPos::containing(INDOORS), mirror.fingerprint(INDOORS));
    mirror
        .world
        .edit(|batch| _ = batch.cut(cube(chunk.bounds().centre(), CHUNK_SIZE + 2.0)))
        .unwrap();
    let changes = mirror.world.wait_for_edits().unwrap();
    mirror.apply(changes);
    assert!(mirror.colliders[&chunk].triangles().is_empty());
    assert!(
        mirror.pieces.values().all(|piece| !piece.is_empty() && piece.role() != Role::Solid(chunk))
    );
    mirror.world.undo();
    mirror.settle();
    assert_eq!(mirror.fingerprint(INDOORS), before);
}

#[test]
fn an_old_transaction_is_reverted_alone_and_that_can_be_undone() {
    let (mut mirror, _) = fresh();
    let points = [0.0, 2.0, 4.0].map(|x| dvec3(x, 1.0, 5.0));
    let ids = points.map(|point| {
        mirror.world.edit(|batch| _ = batch.add(cube(point, 1.0), Material::STONE)).unwrap()
    });
    let solid = |world: &World| points.map(|point| world.material_at(point).unwrap().is_some());
    mirror.world.revert(ids[0]).unwrap();
    assert_eq!(solid(&mirror.world), [false, true, true]);
    assert_eq!(mirror.world.revert(ids[0]), Err(LogError::NotInEffect(ids[0])));
    assert_eq!(mirror.world.log().transactions_in(Bounds::around(DVec3::Z * 5.0, 2.0)), [ids[1]]);
    assert_as_if_fresh(&mut mirror);
    mirror.world.undo();
    mirror.world.undo();
    assert_eq!(solid(&mirror.world), [true, true, false]);
    let next = mirror.world.edit(|_| ()).unwrap();
    assert!(next > ids[2] && mirror.world.redo().is_none());
    assert_as_if_fresh(&mut mirror);
}

#[test]
fn a_draft_shows_but_is_not_solid_until_it_is_committed() {
    let (mut mirror, _) = fresh();
    let (picture, chunk) = (mirror.picture(), ChunkPos::containing(INDOORS));
    let colliders = mirror.colliders[&chunk].fingerprint();
    let drag = |mirror: &mut Mirror| {
        for step in 0..50 {
            let at = dvec3(f64::from(step) * 0.2, 1.0, SETBACK);
            mirror
                .world
                .set_draft(&Batch::from_iter([Edit::cut(Shape::sphere(1.0).at(at))]))
                .unwrap();
            mirror.frame();
        }
        mirror.settle();
    };
    drag(&mut mirror);
    assert!(mirror.picture() != picture && mirror.colliders[&chunk].fingerprint() == colliders);
    mirror.world.drop_draft();
    mirror.settle();
    assert_eq!(mirror.fingerprint(INDOORS), fresh().0.fingerprint(INDOORS));

    drag(&mut mirror);
    let drafted = mirror.picture();
    mirror.world.commit_draft().unwrap();
    assert_as_if_fresh(&mut mirror);
    assert!(mirror.picture() == drafted && mirror.colliders[&chunk].fingerprint() != colliders);
}

#[test]
fn props_are_placed_moved_removed_and_swallowed() {
    let (mut mirror, _) = fresh();
    let generated = chairs(&mirror);
    assert_eq!(generated.len(), 2 * FLOORS);
    let position = |mirror: &mut Mirror, id: &PropId| {
        mirror.settle();
        let found: Vec<_> =
            chairs(mirror).iter().filter(|prop| prop.id() == id).map(Prop::position).collect();
        assert!(found.len() <= 1);
        found.first().copied()
    };
    let (own, spots) = (PropId::Placed(7), [3.0, 5.0, 7.0].map(|x| dvec3(x, 0.0, 6.0)));
    let [moved, removed, swallowed] = [0, 1, 2].map(|index| generated[index].id());
    mirror
        .world
        .edit(|batch| {
            batch.cut(cube(spots[0], 3.0)).place_prop(7, Prop::new(&CHAIR, Frame::at(spots[0])));
            batch.move_prop(moved.clone(), Frame::at(spots[1])).remove_prop(removed.clone());
            batch.cut(cube(generated[2].position(), 1.2));
        })
        .unwrap();
    assert_eq!(
        [&own, moved, removed, swallowed].map(|id| position(&mut mirror, id)),
        [Some(spots[0]), Some(spots[1]), None, None]
    );
    assert!(
        mirror.colliders[&ChunkPos::containing(spots[0])]
            .props()
            .iter()
            .any(|prop| *prop.id() == own)
    );

    let first =
        mirror.world.edit(|batch| _ = batch.move_prop(own.clone(), Frame::at(spots[2]))).unwrap();
    mirror
        .world
        .edit(|batch| _ = batch.move_prop(own.clone(), Frame::at(spots[2] + DVec3::Z)))
        .unwrap();
    mirror.world.revert(first).unwrap();
    assert_eq!(position(&mut mirror, &own), Some(spots[2] + DVec3::Z));
    assert_as_if_fresh(&mut mirror);
    while mirror.world.undo().is_some() {}
    assert_eq!(position(&mut mirror, &own), None);
    assert_eq!(mirror.fingerprint(INDOORS), fresh().0.fingerprint(INDOORS));
}

#[test]
fn from_afar_a_users_tower_shows_and_a_razed_house_does_not_return() {
    let (mut mirror, _) = fresh();
    let (near, far) = (INDOORS, INDOORS + DVec3::X * 4.0 * PLOT);
    let shows = |mirror: &Mirror, address: &Address| {
        mirror
            .pieces
            .values()
            .any(|piece| piece.node().is_some_and(|node| address.contains(node.address())))
    };
    let houses = [near, far].map(|point| house(&mirror.world, point));
    mirror
        .world
        .edit(|batch| {
            batch.remove_node(houses[0].clone()).remove_node(houses[1].clone());
            batch.add(
                Shape::cuboid(dvec3(-250.0, 1.0, 0.0), dvec3(-245.0, 41.0, 5.0)),
                Material::STONE,
            );
        })
        .unwrap();
    assert_as_if_fresh(&mut mirror);
    assert!(!shows(&mirror, &houses[0]) && !shows(&mirror, &houses[1]));
    assert!(mirror.colliders[&ChunkPos::containing(near)].props().is_empty());
    assert!(
        (volume(mirror.pieces.values().filter(|piece| piece.node().is_none())) - 1000.0).abs()
            < 0.01
    );
    mirror.world.undo();
    mirror.settle();
    assert!(shows(&mirror, &houses[0]));
    assert_eq!(mirror.fingerprint(INDOORS), fresh().0.fingerprint(INDOORS));
}

#[test]
fn a_stamp_repeats_a_batch_in_another_frame() {
    let mut part = Batch::new();
    part.add(cube(DVec3::X * 5.0, 1.0), Material::STONE)
        .place_prop(0, Prop::new(&CHAIR, Frame::at(DVec3::X)));
    let mut world = World::builder(EmptyWorld).build().unwrap();
    let frame = Frame::at(DVec3::Y * 100.0).with_yaw(90.0);
    world.edit(|batch| _ = batch.stamp(&part, Frame::WORLD, 0).stamp(&part, frame, 10)).unwrap();
    let snapshot = world.snapshot();
    assert_eq!(snapshot.material_at(dvec3(0.0, 100.0, -5.0)), Ok(Some(Material::STONE)));
    assert!(
        snapshot.prop(&PropId::Placed(10)).unwrap().position().distance(dvec3(0.0, 100.0, -1.0))
            < 1e-9
    );
    assert_eq!(snapshot.prop(&PropId::Placed(0)).unwrap().position(), DVec3::X);
}

#[test]
fn stored_regions_load_only_when_an_observer_calls_for_them() {
    let spots = [dvec3(5.0, 1.0, 5.0), dvec3(3005.0, 1.0, 5.0)];
    let batch = Batch::from_iter(spots.map(|spot| Edit::add(cube(spot, 1.0), Material::STONE)));
    let original = Snapshot::new(EmptyWorld).check(&batch).unwrap();
    let loads = Arc::new(AtomicUsize::new(0));
    let regions = original.regions().iter().map(|region| {
        let edits: Vec<_> =
            region.edits().unwrap().map(|(step, edit)| (step, edit.clone())).collect();
        let loads = loads.clone();
        internal::Region::stored(region.key(), region.bounds(), region.adds(), move || {
            loads.fetch_add(1, Ordering::Relaxed);
            Ok(edits.clone())
        })
    });
    let mut log = EditLog::new();
    log.commit(Transaction::from_parts(String::new(), regions.collect(), Vec::new()));
    let (mirror, _) = Mirror::settled(INDOORS, &log);
    assert_eq!(loads.load(Ordering::Relaxed), 1);
    assert_eq!(
        spots.map(|spot| mirror.world.snapshot().material_at(spot)),
        [Ok(Some(Material::STONE)), Ok(Some(Material::STONE))]
    );
    assert_eq!(loads.load(Ordering::Relaxed), 2);
}
