//! Replaces one level of the city and keeps the rest: every building becomes a stepped pyramid.

use burgage::{
    Building, Change, Child, City, Edit, GenerateError, Generator, Material, Node, Observer,
    Output, Shape, StandIn, World,
    glam::{DVec2, DVec3, Vec3Swizzles},
};

struct Pyramids(City);

impl Generator for Pyramids {
    fn root(&self) -> Child {
        self.0.root()
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        // The city hands each building's node its plot.
        let Some(building) = node.data::<Building>() else { return self.0.generate(node, out) };
        let (outline, middle) = (building.footprint().outline(), node.bounds().centre().xz());
        let steps = 4 + node.rng().below(4);
        for step in (0..steps).map(|step| step as f64 / steps as f64) {
            let terrace: Vec<_> = outline.iter().map(|corner| corner.lerp(middle, step)).collect();
            let top = building.ground() + building.height() * (step + 1.0 / steps as f64);
            out.edit(Edit::add(Shape::prism(terrace, building.ground(), top), Material::STONE));
        }
        Ok(())
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        self.0.stand_in(node, out);
    }

    fn seed(&self) -> u64 {
        self.0.seed()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let city = City::new(7);
    let (street, _) = city.street_near(DVec2::ZERO);
    let mut world = World::builder(Pyramids(city)).build()?;
    world.add_observer(Observer::at(street + DVec3::Y * 1.7).with_view_distance(200.0))?;

    let mut pyramids = 0;
    for change in world.settle()? {
        match change {
            Change::Opened(node) if node.kind() == "building" => pyramids += 1,
            Change::Failed(error) => return Err(error.into()),
            _ => {}
        }
    }
    println!("{pyramids} pyramids stand in the old streets");
    Ok(())
}
