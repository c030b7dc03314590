//! Tours of a plain with planted faults.

use burgage::{
    Child, Frame, GenerateError, Generator, Material, MeshBuilder, Node, Observer, Output, StandIn,
    glam::dvec3,
};

use super::*;

/// The tile that has the fault, which the tour passes and does not start near.
const FAULTY: DVec3 = dvec3(392.0, 0.0, 8.0);

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    /// A square metre is missing from the middle of the tile.
    Gap,
    /// The hut on the tile becomes nothing.
    LostHut,
    /// The tile takes a second to make.
    Slow,
}

fn slab(mesh: &mut MeshBuilder, min: DVec3, max: DVec3) {
    mesh.cuboid(Frame::WORLD, Bounds::new(min, max), Material::GRASS);
}

impl Generator for Fault {
    fn root(&self) -> Child {
        Child::new("land", Bounds::new(dvec3(-4096.0, -1.0, -4096.0), dvec3(4096.0, 4.0, 4096.0)))
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        let Bounds { min, max } = node.bounds();
        let fault = if node.bounds().contains(FAULTY) { *self } else { Fault::None };
        let (side, top) = (max.x - min.x, max.with_y(0.0));
        if side > 16.0 {
            for (x, z) in [(0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0)] {
                let corner = min + dvec3(x, 0.0, z) * side / 2.0;
                out.child(Child::new(
                    "land",
                    Bounds::new(corner, (corner + side / 2.0).with_y(4.0)),
                ));
            }
        } else if node.kind() == "hut" {
            (fault != Fault::LostHut).then(|| slab(out.mesh(), min, max));
        } else if fault == Fault::Gap {
            slab(out.mesh(), min, top - DVec3::X * 9.0);
            slab(out.mesh(), min + DVec3::X * 8.0, top);
            slab(out.mesh(), min, top - DVec3::Z * 9.0);
            slab(out.mesh(), min + DVec3::Z * 8.0, top);
        } else {
            (fault == Fault::Slow).then(|| std::thread::sleep(60 * FRAME));
            slab(out.mesh(), min, top);
            out.child(Child::new("hut", Bounds::around(node.bounds().centre(), 1.5)));
        }
        Ok(())
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        let Bounds { min, max } = node.bounds();
        slab(out.mesh(), min, if node.kind() == "hut" { max } else { max.with_y(0.0) });
    }
}

fn tour(fault: Fault) -> Report {
    let mut world = World::builder(fault).build().unwrap();
    let [start, end] = [300.0, 420.0].map(|x| dvec3(x, EYE_HEIGHT, 8.0));
    let observer = Observer::at(start).with_detail(4.0).with_view_distance(VIEW_DISTANCE);
    let traveller = Traveller::new(world.add_observer(observer).unwrap(), vec![start, end]);
    let mut tour = Tour::new(world, observer.detail());
    assert!(tour.load(&[start], Instant::now()).is_ok());
    assert!(tour.travel(&[traveller], Speed::Max, 120.0).is_ok());
    tour.report
}

#[test]
fn holes_are_counted_for_as_long_as_they_last() {
    assert_eq!(tour(Fault::None).holes, 0);
    assert!(tour(Fault::Gap).holes > 1);
    assert!(tour(Fault::LostHut).holes > 1);
}

#[test]
fn waiting_for_the_world_at_full_speed_is_late() {
    let report = tour(Fault::Slow);
    assert!(report.late > 0 && report.late < report.frames && report.holes == 0);
}
