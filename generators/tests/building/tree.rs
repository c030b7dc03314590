//! A building as nodes of a world.

use burgage_core::{
    Child, Edit, EditBuffer, GenerateError, Generator, Mesh, Node, Output, graphics_mesh,
    internal::{ExactEdit, cast_ray},
};
use burgage_generators::{Building, BuildingKind, Room, generate_building_node};
use glam::{DVec3, Vec3};

use crate::footprints::{random, typical};

struct Alone(Building);

impl Generator for Alone {
    fn root(&self) -> Child {
        self.0.child()
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        generate_building_node(node, out)
    }
}

/// The building, its floors and then its rooms. Making each checks that it keeps to its bounds.
fn outputs(building: &Building) -> Vec<Output> {
    let generator = Alone(building.clone());
    let mut outputs = vec![Output::of(&generator, &Node::root(&generator)).unwrap()];
    let mut opened = 0;
    while let Some(parent) = outputs.get(opened) {
        let children = parent.children().to_vec();
        outputs.extend(children.iter().map(|child| Output::of(&generator, child).unwrap()));
        opened += 1;
    }
    outputs
}

fn exact<'a>(edits: impl IntoIterator<Item = &'a Edit>) -> Vec<ExactEdit> {
    edits.into_iter().filter_map(|edit| ExactEdit::new(edit).ok()).collect()
}

#[test]
fn nodes_keep_to_their_bounds_and_rooms_carry_their_data() {
    let kinds = BuildingKind::ALL.iter().map(|&kind| typical(kind, 3));
    for building in kinds.chain((0..40).map(random)) {
        let (outputs, plan) = (outputs(&building), building.plan().unwrap());
        let rooms: Vec<_> =
            outputs.iter().flat_map(Output::children).filter_map(Node::data::<Room>).collect();
        assert!(rooms.iter().map(|room| room.outline()).eq(plan.rooms().iter().map(Room::outline)));
        let bounds = building.bounds().grown(0.05);
        let stray =
            outputs.iter().flat_map(Output::props).find(|prop| !bounds.encloses(prop.bounds()));
        assert!(stray.is_none(), "{stray:?} is not within {bounds:?}");
    }
}

#[test]
fn the_streamed_building_is_the_built_one() {
    let area = |mesh: &Mesh| -> f64 {
        let corner = |i: u32| Vec3::from(mesh.positions()[i as usize]).as_dvec3();
        let twice =
            |t: &[u32]| (corner(t[1]) - corner(t[0])).cross(corner(t[2]) - corner(t[0])).length();
        mesh.indices().chunks(3).map(twice).sum()
    };
    for building in (0..9).map(random) {
        let (outputs, built) = (outputs(&building), building.plan().unwrap().build().unwrap());
        let mut buffer = EditBuffer::new();
        let edits = outputs.iter().flat_map(Output::edits);
        assert!(edits.filter_map(|edit| buffer.push(edit).err()).all(|error| error.is_too_thin()));
        let streamed: f64 =
            buffer.flush_with(1, graphics_mesh).iter().map(|(_, mesh)| area(mesh)).sum();
        let whole: f64 = built.pieces().iter().map(|piece| area(piece.mesh())).sum();
        assert!((streamed / whole - 1.0).abs() < 1e-5, "{streamed} against {whole}");
        assert_eq!(outputs.iter().flat_map(Output::props).count(), built.props().len());
    }
}

#[test]
fn a_window_is_dark_until_its_floor_opens() {
    let building = typical(BuildingKind::Flats, 1);
    let (outputs, plan) = (outputs(&building), building.plan().unwrap());
    let (shut, open) = (exact(outputs[0].edits()), exact(outputs.iter().flat_map(Output::edits)));
    for window in plan.windows() {
        let ([a, b], level) = (window.ends(), plan.floors()[window.floor()].level());
        let (middle, inward) = (a.midpoint(b), (b - a).normalize().perp());
        let from =
            plan.frame().to_world(DVec3::new(middle.x, level + window.head() - 0.1, middle.y));
        let direction = plan.frame().rotation() * DVec3::new(inward.x, 0.0, inward.y);
        let hit = |edits| cast_ray(edits, from, direction, 0.0..0.9);
        assert_eq!(hit(&shut).unwrap().material.finish().name(), "window");
        assert!(
            hit(&open).is_none() || plan.rooms()[window.room().unwrap()].kind().name() == "stairs"
        );
    }
}
