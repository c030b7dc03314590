//! Replaces one level of the city and keeps the rest: every building becomes a stepped pyramid.

use burgage::prelude::*;

/// Raise it whenever `pyramid` changes, so that saves know that the world has.
const PYRAMIDS_VERSION: u64 = 1;

fn pyramid(_: &City, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
    // The city hands each building's node its plot.
    let building = node.data::<Building>().ok_or("it has no plot")?;
    let (outline, middle) = (building.footprint().outline(), node.bounds().centre().xz());
    let steps = 4 + node.rng().below(4);
    for step in (0..steps).map(|step| step as f64 / steps as f64) {
        let terrace: Vec<_> = outline.iter().map(|corner| corner.lerp(middle, step)).collect();
        let top = building.ground() + building.height() * (step + 1.0 / steps as f64);
        out.edit(Edit::add(Shape::prism(terrace, building.ground(), top), Material::STONE));
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let city =
        Replacing::new(City::new(7), node_kind::BUILDING, pyramid).with_version(PYRAMIDS_VERSION);
    let (street, _) = city.street_near(DVec2::ZERO);
    let mut world = World::builder(city).build()?;
    world.add_observer(Observer::at(street + DVec3::Y * 1.7).with_view_distance(200.0))?;

    let mut pyramids = 0;
    for change in world.settle()? {
        match change {
            Change::Opened(node) if node.kind() == node_kind::BUILDING => pyramids += 1,
            Change::Failed(error) => return Err(error.into()),
            _ => {}
        }
    }
    println!("{pyramids} pyramids stand in the old streets");
    Ok(())
}
