use std::{sync::Arc, time::Duration};

use burgage_core::{glam::*, *};

use crate::{mirror::Mirror, toy::*};

/// The toy town, with something else done for the house at the origin.
struct Spoilt<F>(F);

impl<F: Fn(&Node, &mut Output) -> Result<(), GenerateError> + Send + Sync + 'static> Generator
    for Spoilt<F>
{
    fn root(&self) -> Child {
        Toy::default().root()
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        if node.kind() == "house" && node.bounds().contains(INDOORS) {
            self.0(node, out)
        } else {
            Toy::default().generate(node, out)
        }
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        Toy::default().stand_in(node, out);
    }
}

fn failure_of(
    spoil: impl Fn(&Node, &mut Output) -> Result<(), GenerateError> + Send + Sync + 'static,
) -> String {
    let mut mirror = Mirror::new(World::builder(Spoilt(spoil)).threads(1));
    mirror.world.add_observer(observer(INDOORS).with_detail(8.0)).unwrap();
    mirror.settle();
    mirror.assert_whole(Toy::default());
    assert!(mirror.world.is_ready(INDOORS, FINAL_RADIUS));
    assert!(
        mirror.open.values().any(|node| node.kind() == "house" && !node.bounds().contains(INDOORS)),
        "the other houses carry on"
    );
    let [failure] = &mirror.failures[..] else { panic!("{:?}", mirror.failures) };
    let nodes = Snapshot::new(Toy::default()).nodes_at(INDOORS).unwrap();
    assert!(
        nodes
            .iter()
            .any(|node| node.kind() == "house" && node.address().contains(failure.address()))
    );
    failure.message().into()
}

#[test]
fn a_node_that_fails_does_so_alone_and_says_why() {
    assert_eq!(failure_of(|_, _| panic!("no bricks")), "panicked: no bricks");
    assert_eq!(failure_of(|_, _| Err("no mortar".into())), "no mortar");
    let stray = failure_of(|node, out| {
        out.child(Child::new("wing", node.bounds().grown(1.0)));
        Ok(())
    });
    assert!(stray.starts_with("child 0") && stray.contains("not within"), "{stray}");
    let inverted = failure_of(|node, out| {
        out.edit(Edit::cut(Shape::cuboid(node.bounds().max, node.bounds().min)));
        Ok(())
    });
    assert!(inverted.starts_with("edit 0: box min.x"), "{inverted}");
    let endless = failure_of(|node, out| {
        out.child(Child::new("house", node.bounds()));
        Ok(())
    });
    assert!(endless.contains("ever end"), "{endless}");
}

#[test]
fn positions_and_settings_out_of_range_are_errors() {
    let mut world = World::builder(EmptyWorld).build().unwrap();
    let id = world.add_observer(Observer::at(DVec3::splat(WORLD_LIMIT))).unwrap();
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, WORLD_LIMIT + 1.0, -1e300] {
        let point = dvec3(0.0, 0.0, bad);
        assert!(world.add_observer(Observer::at(point)).unwrap_err().to_string().starts_with("z "));
        assert!(matches!(world.move_observer(id, point), Err(WorldError::Position(_))));
        assert!(matches!(world.wait_until_ready(point, 1.0), Err(WorldError::Position(_))));
        assert!(matches!(world.material_at(point), Err(QueryError::Position(_))));
        assert!(matches!(world.cast_ray(point, DVec3::X, 1.0), Err(QueryError::Position(_))));
        assert!(world.edit(|batch| _ = batch.cut(cube(point, 1.0))).is_err());
        assert!(world.set_observer(id, Observer::at(DVec3::ZERO).with_detail(bad)).is_err());
    }
    assert!(world.hold_chunk(ChunkPos::new(i64::MAX, 0, 0), 0.0).is_err());
    assert_eq!(world.observer(id).unwrap().position(), DVec3::splat(WORLD_LIMIT));
    world.settle().unwrap();
    assert!(World::builder(EmptyWorld).threads(0).build().is_err());
}

#[test]
fn update_returns_while_a_generator_is_stuck_and_dropping_joins_the_threads() {
    let (entered, has_entered) = flume::unbounded();
    let (release, stuck) = flume::unbounded::<()>();
    let generator = Arc::new(Spoilt(move |_: &Node, _: &mut Output| {
        entered.send(())?;
        let _ = stuck.recv();
        std::thread::sleep(Duration::from_millis(50));
        Ok(())
    }));
    let mut world = World::builder(generator.clone()).threads(2).build().unwrap();
    world.add_observer(observer(INDOORS)).unwrap();
    has_entered.recv().unwrap();
    assert!(
        !world.update(Duration::MAX).is_empty() || !world.wait(Duration::MAX).unwrap().is_empty()
    );
    assert_eq!(
        world.pending(INDOORS, 0.1).last().map(|node| node.bounds().contains(INDOORS)),
        Some(true)
    );
    drop(release);
    drop(world);
    assert_eq!(Arc::strong_count(&generator), 1, "a thread outlived the world");
}
