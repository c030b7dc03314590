//! Draws the outside and three rooms of every kind of building, a street of each regional style,
//! and each kind's floor plans: `cargo run --release --example gallery FOLDER`.

use std::{collections::BTreeMap, error::Error, fs, path::PathBuf};

use burgage::{
    Piece, Plan, Room, RoomKind,
    io::floor_plan_svg,
    models::Lettering,
    prelude::*,
    render::{Camera, Gpu, Overlay, Quality, Renderer, Sky, View},
};
use image::{Rgb, RgbImage, imageops};

const CELL: [u32; 2] = [480, 300];
const KINDS_A_SHEET: usize = 7;
const REGIONS: [&str; 6] =
    ["default", "mediterranean", "nordic", "dutch", "north-american", "japanese"];

/// A usual width and depth.
fn size(kind: &str) -> [f64; 2] {
    match kind {
        "garage" => [7.0, 6.5],
        "terrace" => [6.5, 11.0],
        "house" | "pub" => [13.0, 10.0],
        "barn" | "shops" | "bank" => [17.0, 12.0],
        "church" | "kindergarten" | "flats" => [26.0, 13.0],
        "theatre" | "cinema" => [20.0, 30.0],
        "tower" => [28.0, 26.0],
        "warehouse" | "factory" | "supermarket" | "sports-hall" | "car-park" => [34.0, 24.0],
        _ => [32.0, 16.0],
    }
}

fn showing(gpu: &Gpu, pieces: &[Piece]) -> Renderer {
    let mut renderer = Renderer::new(gpu, Quality::High);
    pieces.iter().for_each(|piece| renderer.show(piece));
    renderer
}

fn picture(
    renderer: &mut Renderer,
    camera: Camera,
    title: &str,
) -> Result<RgbImage, Box<dyn Error>> {
    let mut view = View::new(camera);
    view.set_sky(Sky::at(14.0));
    let picture = renderer.picture(&mut view, CELL, &[], &Overlay::new())?;
    let pixels = picture.bytes().chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut image = RgbImage::from_raw(CELL[0], CELL[1], pixels).ok_or("a picture is short")?;
    let line = Lettering::of(title);
    imageops::replace(&mut image, &RgbImage::new(line.width + 8, 18), 0, 0);
    for [left, top, right, bottom] in line.strokes {
        for (x, y) in (left..right).flat_map(|x| (top..bottom).map(move |y| (x, y))) {
            image.put_pixel(x + 4, y, Rgb([255; 3]));
        }
    }
    Ok(image)
}

/// The three fullest rooms of different kinds.
fn showpieces(plan: &Plan) -> Vec<&Room> {
    let bulk = |room: &Room| room.props().map(|prop| prop.bounds().scale()).sum::<f64>();
    let mut rooms =
        Vec::from_iter(plan.rooms().iter().filter(|room| room.kind() != RoomKind::Stairs));
    // Those that no other family has tell most.
    rooms.sort_by_cached_key(|room| {
        -(bulk(room) * if room.type_name() == room.kind().name() { 10.0 } else { 25.0 }) as i64
    });
    let mut seen = Vec::new();
    rooms.retain(|room| {
        !seen.contains(&room.type_name()) && {
            seen.push(room.type_name());
            true
        }
    });
    rooms.truncate(3);
    rooms
}

/// From the corner that has most floor before it, and no furniture in its face.
fn view_of(room: &Room) -> Camera {
    let middle = room.outline().iter().sum::<DVec2>() / room.outline().len() as f64;
    let at = |point: DVec2, y: f64| {
        room.frame().to_world(DVec3::new(point.x, room.level() + y, point.y))
    };
    let height = (0.45 * room.height()).max(1.65);
    let eyes =
        room.outline().iter().map(|&corner| at(corner + (middle - corner).signum() * 0.35, height));
    let freedom =
        |eye: &DVec3| room.props().map(|it| it.bounds().distance(*eye)).fold(1.2, f64::min);
    let merit = |eye: &DVec3| freedom(eye) * eye.distance(at(middle, height));
    let eye = eyes.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or_default();
    Camera::looking_at(eye, at(middle, 1.0)).with_field_of_view(68.0)
}

fn kind_row(gpu: &Gpu, kind: &str, plan: &Plan) -> Result<Vec<RgbImage>, Box<dyn Error>> {
    let (bounds, mut lawn) = (plan.building().bounds(), burgage::MeshBuilder::default());
    let ground = Bounds::new(DVec3::new(-900.0, -9.0, -900.0), DVec3::new(900.0, 0.0, 900.0));
    lawn.cuboid(Frame::WORLD, ground, Material::GRASS);
    let mut renderer = showing(gpu, plan.build()?.pieces());
    let mut row = Vec::new();
    for room in showpieces(plan) {
        row.push(picture(&mut renderer, view_of(room), room.type_name())?);
    }
    renderer.show(&Piece::new(DVec3::ZERO, lawn.build(), Vec::new()));
    let away = plan.frame().rotation() * DVec3::new(0.5, 0.16, -0.85);
    let eye = bounds.centre() + away * (0.85 * bounds.size().length()).max(1.5 * bounds.max.y);
    row.insert(
        0,
        picture(
            &mut renderer,
            Camera::looking_at(eye, bounds.centre()).with_field_of_view(52.0),
            kind,
        )?,
    );
    Ok(row)
}

fn street(gpu: &Gpu, region: &str) -> Result<RgbImage, Box<dyn Error>> {
    let city = City::new(1).with_style(Style::read(region, &mut BTreeMap::new())?.into());
    let (spot, mut pieces) = (city.street_view(city.city_near(DVec2::ZERO)), Vec::new());
    let mut world = World::builder(city).build()?;
    world.add_observer(Observer::at(spot.eye).with_physics(false).with_view_distance(600.0))?;
    for change in world.settle()? {
        match change {
            Change::Show(piece) => pieces.push(piece),
            Change::Hide(id) => pieces.retain(|piece| piece.id() != id),
            _ => {}
        }
    }
    let camera = Camera::looking_at(spot.eye + DVec3::Y * 22.0, spot.target + DVec3::Y * 4.0);
    picture(&mut showing(gpu, &pieces), camera, region)
}

fn sheet(rows: &[Vec<RgbImage>]) -> RgbImage {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0) as u32;
    let mut sheet =
        RgbImage::from_pixel(columns * CELL[0], rows.len() as u32 * CELL[1], Rgb([255; 3]));
    for (y, row) in (0..).step_by(CELL[1] as usize).zip(rows) {
        for (x, cell) in (0..).step_by(CELL[0] as usize).zip(row) {
            imageops::replace(&mut sheet, cell, x, y);
        }
    }
    sheet
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args().nth(1).ok_or("give a folder")?);
    let (gpu, style, mut rows) = (Gpu::new()?, Style::standard(), Vec::new());
    fs::create_dir_all(&folder)?;
    for (kind, seed) in style.building_types().zip(1..) {
        let [width, depth] = size(kind);
        let building =
            Building::new(Footprint::rectangle(width, depth)?, BuildingKind::House, seed);
        let plan = building.with_type(kind).plan()?;
        for (floor, svg) in (0..2).map_while(|floor| floor_plan_svg(&plan, floor, kind)).enumerate()
        {
            fs::write(folder.join(format!("{kind}-{floor}.svg")), svg)?;
        }
        rows.push(kind_row(&gpu, kind, &plan)?);
    }
    for (rows, number) in rows.chunks(KINDS_A_SHEET).zip(1..) {
        sheet(rows).save(folder.join(format!("kinds-{number}.jpg")))?;
    }
    let streets =
        REGIONS.map(|region| street(&gpu, region)).into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(sheet(&Vec::from_iter(streets.chunks(3).map(<[_]>::to_vec)))
        .save(folder.join("regions.jpg"))?)
}
