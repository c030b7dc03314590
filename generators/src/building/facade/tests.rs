use std::collections::BTreeSet;

use burgage_core::{Bounds, Finish, Mesh, MeshBuilder, Prop};
use glam::{DVec2, DVec3, dvec2};

use super::*;
use crate::{Building, BuildingKind, Footprint, RoofShape, Style, models::Trim};

/// Its front runs along z = 0, and it lies towards +Z.
fn plot(width: f64, depth: f64) -> Footprint {
    let outline = vec![dvec2(0.0, 0.0), dvec2(width, 0.0), dvec2(width, depth), dvec2(0.0, depth)];
    Footprint::new(outline, Vec::new()).unwrap().with_street_edges([0])
}

fn dressed(building: &Building) -> Fabric {
    let mut parts = Fabric::default();
    dress(&building.plan().unwrap(), &mut parts);
    parts
}

fn stand_in(building: &Building, coarse: bool) -> Mesh {
    let mut mesh = MeshBuilder::new(DVec3::ZERO);
    building.massing(&mut mesh, coarse);
    mesh.build()
}

/// Each architecture, with each kind and roof in turn.
fn samples(footprint: &Footprint) -> Vec<Building> {
    let style = Style::standard();
    let each = style.facades.architectures().flat_map(|name| (0..9).map(move |i| (name, i)));
    let building = |(seed, (name, i)): (usize, (&str, usize))| {
        Building::new(footprint.clone(), BuildingKind::ALL[i], seed as u64)
            .with_architecture(name)
            .with_floors(1 + seed % 5)
            .with_roof(RoofShape::ALL[seed / 2 % 5])
    };
    each.enumerate().map(building).collect()
}

fn boxes(parts: &Fabric) -> impl Iterator<Item = Bounds> {
    parts.props.iter().map(Prop::bounds).chain(parts.edits.iter().map(|edit| edit.shape().bounds()))
}

#[test]
fn ornament_keeps_within_the_bounds_and_off_the_neighbours() {
    for building in samples(&plot(13.0, 11.0).with_party_walls([1, 3])) {
        let allowed = building.bounds().grown(1e-3);
        let parts = dressed(&building);
        assert!(parts.props.iter().all(|prop| allowed.contains(prop.position())));
        for bounds in boxes(&parts).chain([stand_in(&building, false).bounds()]) {
            let seed = building.seed();
            // A porch's posts go a little way into the ground.
            let bounds = Bounds::new(bounds.min.with_y(bounds.min.y.max(0.0)), bounds.max);
            assert!(allowed.encloses(bounds), "seed {seed}: {bounds:?}");
            assert!(bounds.min.x > -0.05 && bounds.max.x < 13.05, "seed {seed}: {bounds:?}");
        }
    }
}

#[test]
fn every_window_is_glazed_and_no_ornament_crosses_a_doorway() {
    for building in samples(&plot(17.0, 12.0)) {
        let (plan, parts) = (building.plan().unwrap(), dressed(&building));
        let frames = parts.props.iter().filter(|prop| prop.model().name() == "window");
        // A door to a balcony may be all the glass that its opening has.
        let leaves = parts.props.iter().filter(|prop| prop.model().name() == "door");
        let is_glazed = |window: &crate::Window| {
            let middle = window.ends()[0].midpoint(window.ends()[1]);
            let height = plan.floors()[window.floor()].level() + window.sill() + 0.2;
            let middle = plan.frame().to_world(DVec3::new(middle.x, height, middle.y));
            frames.clone().chain(leaves.clone()).any(|prop| prop.bounds().distance(middle) < 0.3)
        };
        let is_open = building.shell().look.glazing == crate::models::Glazing::Open;
        assert!(is_open || plan.windows().iter().all(is_glazed), "seed {}", building.seed());
        for door in plan.doors().iter().filter(|door| door.rooms().0.is_none()) {
            let at = |point: DVec2, y: f64| plan.frame().to_world(DVec3::new(point.x, y, point.y));
            let [hinge, latch] = [0.05, 0.95].map(|share| door.hinge().lerp(door.latch(), share));
            let way = Bounds::of_points([at(hinge, 0.3), at(latch - door.inward() * 1.5, 2.05)]);
            for prop in parts.props.iter().filter(|prop| prop.bounds().touches(way)) {
                let mesh = prop.model().mesh();
                let corner = |&i: &u32| {
                    let local = glam::Vec3::from(mesh.positions()[i as usize]).as_dvec3();
                    prop.frame().to_world(local * prop.scale())
                };
                let mut triangles = mesh.indices().chunks(3);
                assert!(
                    triangles.all(|t| !Bounds::of_points(t.iter().map(corner)).touches(way)),
                    "seed {}: {}",
                    building.seed(),
                    prop.model().name()
                );
            }
        }
    }
}

#[test]
fn a_stand_in_has_the_height_and_the_bays_of_the_real_thing() {
    for building in samples(&plot(17.0, 12.0)) {
        let (coarse, fine) = (stand_in(&building, true), stand_in(&building, false));
        let solids = dressed(&building).edits;
        let real_top = solids.iter().map(|edit| edit.shape().bounds().max.y).fold(0.0, f64::max);
        assert!((coarse.bounds().max.y - building.height()).abs() < 0.01);
        assert!((fine.bounds().max.y - real_top).abs() < 0.01);
        assert!(coarse.triangle_count() <= 26, "{}", coarse.triangle_count());

        let is_glazed = |i: &usize| {
            [Finish::FACADE, Finish::CURTAIN_WALL].contains(&coarse.materials()[*i].finish())
        };
        let front: Vec<_> = (0..coarse.uvs().len())
            .filter(is_glazed)
            .filter(|&i| coarse.normals()[i][2] < -0.99)
            .collect();
        let bays = (coarse.uvs()[front[0]][0] - coarse.uvs()[front[1]][0]).abs();
        assert_eq!(bays, (17.0 / building.shell().look.bay).round() as f32);
    }
}

#[test]
fn architectures_differ_in_their_walls_and_ornament() {
    let signature = |name: &str| {
        let building = Building::new(plot(17.0, 12.0), BuildingKind::Flats, 1).with_floors(4);
        let building = building.with_architecture(name);
        let models: BTreeSet<_> = dressed(&building).props.iter().map(|p| p.model().id()).collect();
        (building.shell().look.wall, models)
    };
    let names = ["half-timbered", "classical", "brick", "modern", "industrial", "glass"];
    let (walls, models): (BTreeSet<_>, BTreeSet<_>) = names.map(signature).into_iter().unzip();
    assert_eq!((walls.len(), models.len()), (names.len(), names.len()));
    assert!(signature("half-timbered").1.contains(&Trim::Studs.model().id()));
}

#[test]
fn a_bad_architecture_is_refused_by_its_key() {
    let mut style = Style::standard().facades.clone();
    style.architectures.get_mut("brick").unwrap().bay = 0.0;
    assert_eq!(style.check().unwrap_err().0, "facades.architectures.brick.bay");
}
