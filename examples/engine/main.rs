//! Takes a world into an engine of one's own: meshes into its wgpu device, and colliders into its
//! Rapier world. It drops a ball in a street 10⁹ m out, and writes what its camera sees.
//!
//! `cargo run --release --example engine [F.png]`

mod graphics;
mod physics;

use std::{error::Error, fs::File};

use burgage::{
    Change, City, Observer, World,
    glam::{DVec2, DVec3},
};

use graphics::{Graphics, SIZE};
use physics::Physics;

fn main() -> Result<(), Box<dyn Error>> {
    let city = City::new(0);
    let (ground, heading) = city.street_near(city.city_near(DVec2::new(1e9, 0.0)));
    let eye = ground + DVec3::Y * 1.7;
    let mut world = World::builder(city).physics_mesher(physics::shape_of).build()?;
    world.add_observer(Observer::at(eye).with_detail(4.0).with_view_distance(600.0))?;

    let (mut graphics, mut physics) = (Graphics::new()?, Physics::default());
    // A game would call `update` with a budget in each frame, where this waits for everything.
    for change in world.settle()? {
        match change {
            Change::Show(piece) => graphics.show(&piece),
            Change::Hide(id) => graphics.hide(id),
            Change::Colliders(colliders) => physics.insert(&colliders),
            Change::DropColliders(chunk) => physics.remove(chunk),
            Change::Failed(error) => eprintln!("warning: {error}"),
            _ => {}
        }
    }

    let rest = physics.drop_ball(ground + DVec3::Y * 3.0, 0.25);
    println!("a ball of radius 0.25 m rests {:.3} m above the street", rest.y - ground.y);

    let path = std::env::args().nth(1).unwrap_or("engine.png".into());
    let pixels = graphics.draw(eye, DVec3::new(heading.x, 0.15, heading.y))?;
    let mut encoder = png::Encoder::new(File::create(&path)?, SIZE[0], SIZE[1]);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&pixels)?;
    println!("wrote {path}");
    Ok(())
}
