//! A save opened under other generators keeps the user's work whole.

use std::path::Path;

use burgage_core::{
    Batch, Bounds, Child, Edit, Fingerprint, Frame, GenerateError, Generator, HeightField,
    Material, Node, Output, Piece, Prop, PropId, QueryError, Shape, Snapshot,
    glam::{DVec2, DVec3},
};
use burgage_generators::{Footprint, MappedBuilding, Town, models};
use burgage_io::{Save, SaveFile, StoredPlan};

use crate::saves::scratch;

/// Five solid houses, 10 m wide, in a row on level ground, each with a chair on its roof.
struct Row {
    version: u64,
    material: Material,
    shift: f64,
    ground: f64,
}

const OLD: Row = Row { version: 1, material: Material::BRICK, shift: 0.0, ground: 0.0 };
const NEW: Row = Row { version: 2, material: Material::STONE, shift: 3.0, ground: -1.0 };

impl Generator for Row {
    fn root(&self) -> Child {
        Child::new("world", Bounds::around(DVec3::ZERO, 100.0))
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        let Bounds { min, max } = node.bounds();
        match node.kind() {
            "world" => {
                for left in (0..5).map(|house| f64::from(house) * 10.0 + self.shift) {
                    let bounds =
                        Bounds::new(DVec3::new(left, 0.0, 0.0), DVec3::new(left + 10.0, 8.0, 10.0));
                    out.child(Child::new("building", bounds).structure());
                }
                out.child(Child::new(
                    "tile",
                    Bounds::new(DVec3::new(0.0, -16.0, 0.0), DVec3::new(64.0, 0.0, 64.0)),
                ));
            }
            "tile" => out.terrain(HeightField::sample(DVec2::ZERO, 64.0, 4.0, -16.0, |_| {
                (self.ground, Material::GRASS)
            })?),
            "building" => {
                out.edit(Edit::add(Shape::cuboid(min, max.with_y(6.0)), self.material));
                out.child(Child::new("room", node.bounds()));
            }
            _ => out.prop(Prop::new(
                models::named("chair").ok_or("no chair")?,
                Frame::at(node.bounds().centre().with_y(6.0)),
            )),
        }
        Ok(())
    }

    fn version(&self) -> u64 {
        self.version
    }
}

fn open(path: &Path, generator: impl Generator) -> Save {
    SaveFile::open(path).unwrap().load("test", 0, generator).unwrap()
}

fn edit(save: &mut Save, fill: impl FnOnce(&mut Batch) -> &mut Batch) {
    let (mut batch, mut log) = (Batch::new(), save.log().clone());
    log.commit(save.snapshot().check(fill(&mut batch)).unwrap());
    save.write(&log).unwrap();
}

fn materials<const N: usize>(world: &Snapshot, places: [f64; N]) -> [Option<Material>; N] {
    places.map(|x| world.material_at(DVec3::new(x, 3.0, 5.0)).unwrap())
}

fn pieces(world: &Snapshot, point: DVec3) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let sink = |part: burgage_core::Realised| {
        pieces.extend_from_slice(part.pieces());
        Ok::<_, QueryError>(())
    };
    world.realise(|bounds| bounds.contains(point), 1, sink).unwrap();
    pieces
}

const BRICK: Option<Material> = Some(Material::BRICK);
const STONE: Option<Material> = Some(Material::STONE);

#[test]
fn an_edited_house_stays_and_those_that_overlap_it_give_way() {
    let (_folder, path) = scratch();
    edit(&mut open(&path, OLD), |batch| {
        batch.cut(Shape::sphere(1.0).at(DVec3::new(25.0, 3.0, 5.0)))
    });
    let places = [5.0, 15.0, 21.0, 25.0, 29.0, 32.0, 35.0];
    assert_eq!(
        materials(&open(&path, NEW).snapshot(), places),
        [STONE, None, BRICK, None, BRICK, None, STONE]
    );
    let unmoved = open(&path, Row { shift: 0.0, ..NEW }).snapshot();
    assert_eq!(materials(&unmoved, places), [STONE, STONE, BRICK, None, BRICK, STONE, STONE]);
    let same_version = open(&path, Row { material: Material::STONE, ..OLD }).snapshot();
    assert_eq!(materials(&same_version, [21.0]), [STONE]);
}

#[test]
fn a_kept_pavement_keeps_the_fresh_props_on_it_and_leaves_its_neighbours() {
    struct Street(u64);

    impl Generator for Street {
        fn root(&self) -> Child {
            Child::new("street", Bounds::new(DVec3::ZERO, DVec3::splat(20.0)))
        }

        fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
            let slab = |top| Shape::cuboid(DVec3::ZERO, DVec3::new(20.0, top, 20.0));
            match node.kind() {
                "street" => ["pavement", "house", "bench"]
                    .into_iter()
                    .for_each(|kind| out.child(Child::new(kind, node.bounds()).structure())),
                "pavement" => {
                    out.edit(Edit::add(slab(0.5), Material::PAVING.with_colour(self.0 as u32)))
                }
                "house" => out.edit(Edit::add(
                    Shape::cuboid(DVec3::ZERO, DVec3::splat(8.0)),
                    Material::STONE,
                )),
                name => out.prop(Prop::new(
                    models::named(name).ok_or("no bench")?,
                    Frame::at(DVec3::new(12.0, 0.5, 12.0)),
                )),
            }
            Ok(())
        }

        fn version(&self) -> u64 {
            self.0
        }
    }

    let (_folder, path) = scratch();
    edit(&mut open(&path, Street(1)), |batch| {
        batch.cut(Shape::sphere(1.0).at(DVec3::new(17.0, 0.5, 17.0)))
    });
    let world = open(&path, Street(2)).snapshot();
    let pieces = pieces(&world, DVec3::splat(0.2));
    let shown = |material| pieces.iter().any(|piece| piece.mesh().materials().contains(&material));
    assert_eq!([1, 2].map(|colour| shown(Material::PAVING.with_colour(colour))), [true, false]);
    assert!(
        shown(Material::STONE)
            && pieces.iter().flat_map(Piece::props).any(|prop| prop.model().name() == "bench")
    );
}

#[test]
fn dug_ground_keeps_its_height() {
    let (_folder, path) = scratch();
    edit(&mut open(&path, Row { ground: -1.0, ..OLD }), |batch| {
        batch.cut(Shape::sphere(2.0).at(DVec3::new(30.0, -1.0, 40.0)))
    });
    let world = open(&path, Row { ground: 0.0, ..NEW }).snapshot();
    let height = |x| {
        5.0 - world
            .cast_ray(DVec3::new(x, 5.0, 40.0), DVec3::NEG_Y, 30.0)
            .unwrap()
            .unwrap()
            .distance
    };
    assert!((height(20.0) + 1.0).abs() < 1e-3 && (height(30.0) + 3.0).abs() < 0.1);
    assert_eq!(materials(&world, [5.0]), [STONE]);
}

#[test]
fn removals_and_moves_follow_their_things_through_three_generators() {
    let (_folder, path) = scratch();
    let (perch, last) =
        (DVec3::new(70.0, 50.0, 5.0), Row { version: 3, material: Material::WOOD, ..OLD });
    edit(&mut open(&path, OLD), |batch| {
        batch.remove_node("@0".parse().unwrap());
        batch.move_prop(PropId::Generated("@40".parse().unwrap(), 0), Frame::at(perch))
    });
    let mut save = open(&path, Row { shift: 0.0, ..NEW });
    let roof = DVec3::new(45.0, 6.5, 5.0);
    let chairs = |world: &Snapshot, at| {
        pieces(world, at).iter().map(|piece| piece.props().len()).sum::<usize>()
    };
    assert_eq!(materials(&save.snapshot(), [5.0, 25.0, 45.0]), [None, STONE, BRICK]);
    assert_eq!(
        (chairs(&save.snapshot(), roof), chairs(&save.snapshot(), perch + DVec3::Y * 0.3)),
        (0, 1)
    );

    let nodes = save.snapshot().nodes_at(roof).unwrap();
    let kept = nodes
        .iter()
        .find(|node| node.data::<StoredPlan>().is_some() && node.kind() == "building")
        .unwrap();
    edit(&mut save, |batch| {
        batch
            .remove_node(kept.address().clone())
            .cut(Shape::sphere(1.0).at(DVec3::new(25.0, 3.0, 5.0)))
    });
    drop(save);
    assert_eq!(
        materials(&open(&path, last).snapshot(), [5.0, 21.0, 25.0, 45.0]),
        [None, STONE, None, None]
    );
    assert_eq!(
        materials(&open(&path, OLD).snapshot(), [5.0, 21.0, 25.0, 45.0]),
        [None, STONE, None, None]
    );
}

#[test]
fn a_furnished_building_is_kept_to_the_last_triangle_with_its_plan() {
    let (_folder, path) = scratch();
    let town = |floors| {
        Town::new(
            vec![
                MappedBuilding::new("a", Footprint::rectangle(9.0, 8.0).unwrap())
                    .with_floors(floors),
            ],
            0,
        )
    };
    let upstairs = DVec3::new(4.0, 4.0, 4.0);
    let building = |world: &Snapshot| {
        let mut pieces = pieces(world, upstairs);
        pieces.retain(|piece| {
            piece.node().is_some_and(|node| ["building", "floor", "room"].contains(&node.kind()))
        });
        assert!(pieces.iter().any(|piece| !piece.props().is_empty()));
        pieces.iter().map(Piece::fingerprint).sum::<Fingerprint>()
    };
    let mut save = open(&path, town(2));
    edit(&mut save, |batch| batch.cut(Shape::sphere(1.0).at(upstairs.with_x(0.0))));
    let before = building(&save.snapshot());
    drop(save);
    let world = open(&path, town(3)).snapshot();
    assert_eq!(building(&world), before);
    let nodes = world.nodes_at(upstairs).unwrap();
    let plan = nodes.iter().find_map(|node| node.data::<StoredPlan>()?.json().unwrap()).unwrap();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&plan).unwrap()["floors"], 2);
}
