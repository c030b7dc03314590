//! Digs a tunnel under a block, and adds a spiral staircase down to it at each end, as one
//! transaction. Nothing has to be loaded first.
//!
//! `cargo run --release --example batch_edit [SAVE]`; with a path, it writes a save to walk in.

use std::error::Error;

use burgage::{
    Batch, City, Edit, Finish, Frame, Material, Shape, World,
    glam::{DVec2, DVec3, Vec3Swizzles},
    io::SaveFile,
};

const SEED: u64 = 0;
/// Sizes in metres.
const RISER: f64 = 0.175;
const STEPS: u32 = 32;
const DEPTH: f64 = RISER * STEPS as f64;
const SHAFT_RADIUS: f64 = 1.5;
const TUNNEL: DVec2 = DVec2::new(2.0, 2.6);
/// Sixteen steps to a turn leave 2.6 m of headroom.
const DEGREES_A_STEP: f64 = 22.5;

/// A shaft with a staircase in it, from its own origin down. The lowest step is beside +Z.
fn staircase() -> Batch {
    let mut batch = Batch::new();
    batch.push(Edit::cut_lined(
        Shape::cylinder(SHAFT_RADIUS, -DEPTH, 0.5),
        Material::BRICK.indoors(),
    ));
    let rim = |degrees: f64| DVec2::from_angle(degrees.to_radians()) * (SHAFT_RADIUS + 0.1);
    for step in 1..=STEPS {
        let top = f64::from(step) * RISER - DEPTH;
        let tread = Shape::prism([DVec2::ZERO, rim(-13.0), rim(13.0)], top - RISER, top);
        batch.add(tread.with_yaw(f64::from(step) * DEGREES_A_STEP - 45.0), Material::STONE);
    }
    batch.add(Shape::cylinder(0.15, -DEPTH, 1.1), Material::METAL);
    batch
}

/// A lit tunnel along +Z, with a staircase at each end.
fn subway(length: f64) -> Batch {
    let mut batch = Batch::new();
    let (min, max) = (
        DVec3::new(-TUNNEL.x / 2.0, -DEPTH, 0.0),
        DVec3::new(TUNNEL.x / 2.0, TUNNEL.y - DEPTH, length),
    );
    batch.push(Edit::cut_lined(Shape::cuboid(min, max), Material::BRICK.indoors()));
    let strip =
        Shape::cuboid(DVec3::new(-0.06, max.y - 0.05, 2.0), DVec3::new(0.06, max.y, length - 2.0));
    batch.add(strip, Material::new(Finish::GLOW, 0xffe8c0));
    batch.stamp(&staircase(), Frame::WORLD, 0);
    batch.stamp(&staircase(), Frame::at(DVec3::Z * length).with_yaw(180.0), 0);
    batch
}

fn main() -> Result<(), Box<dyn Error>> {
    let city = City::new(SEED);
    let blocks = city.blocks_near(city.city_near(DVec2::ZERO), 150.0);
    let block =
        blocks.iter().max_by_key(|block| block.buildings().len()).ok_or("there is no block")?;

    // From one corner of its pavement to the opposite one, a little out into the street.
    let corners = block.pavement();
    let (from, to) = (corners[0], corners[corners.len() / 2]);
    let way = (to - from).normalize();
    let (from, length) = (from - way * SHAFT_RADIUS, from.distance(to) + 2.0 * SHAFT_RADIUS);
    let frame = Frame::at(from).with_yaw(way.x.atan2(way.z).to_degrees());
    let mut batch = Batch::new().with_label("subway");
    batch.stamp(&subway(length), frame, 0);
    println!(
        "{} edits, {length:.0} m under {} buildings",
        batch.steps().len(),
        block.buildings().len()
    );

    let mut world = World::builder(city.clone()).build()?;
    let halfway = frame.to_world(DVec3::new(0.0, 1.0 - DEPTH, length / 2.0));
    let is_open =
        |world: &World| world.snapshot().material_at(halfway).map(|material| material.is_none());
    world.commit(batch)?;
    println!("halfway along, it is open: {}", is_open(&world)?);
    world.undo();
    println!("after an undo: {}", is_open(&world)?);
    world.redo();
    println!("after a redo: {}", is_open(&world)?);

    if let Some(path) = std::env::args().nth(1) {
        SaveFile::open(&path)?.load("city", SEED, city).and_then(|mut save| {
            // A save that is there already keeps its own edits.
            let mut log = save.log().clone();
            world
                .log()
                .in_effect()
                .into_iter()
                .for_each(|(_, transaction)| _ = log.commit(transaction));
            save.write(&log)
        })?;
        let DVec2 { x, y: z } = from.xz();
        println!("walk in it: burgage walk --save {path} --at {x:.0},{z:.0}");
    }
    Ok(())
}
