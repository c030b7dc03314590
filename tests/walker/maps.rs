#[path = "../../io/tests/formats/places/sketch.rs"]
mod sketch;

use std::fs;

use burgage::{
    glam::{DVec2, Vec3Swizzles},
    io::{MapImporter, MapIndex},
};

use crate::{buildings::walk_into, game::Game};

#[test]
fn the_walker_goes_from_a_bridge_up_a_hill_to_the_top_floor_of_every_house() {
    let (folder, mut map) = (tempfile::tempdir().unwrap(), sketch::village());
    map.way(&[[0.0, 0.0], [2.0, 40.0]], "highway=residential");
    map.way(&[[2.0, 40.0], [4.0, 60.0], [4.0, 80.0]], "highway=residential;bridge=yes");
    map.way(&[[4.0, 80.0], [4.0, 120.0]], "highway=residential");
    map.way(&[[200.0, 60.0], [-200.0, 62.0]], "waterway=river");
    let [osm, hgt, index] =
        ["map.osm", "N48E011.hgt", "index"].map(|name| folder.path().join(name));
    fs::write(&osm, map.xml()).and(fs::write(&hgt, sketch::hgt(sketch::hillside))).unwrap();
    let importer =
        MapImporter::new(osm).with_elevation(hgt).with_anchor(DVec2::from(sketch::ANCHOR));
    importer.import(&index, |_| {}).unwrap();

    let (city, bridge) = (MapIndex::open(index).unwrap().city(1), DVec2::new(4.0, 61.0));
    let (mut game, mut faults) = (Game::new(city.clone(), city.street_near(bridge).0), Vec::new());
    let blocks = city.blocks_near(DVec2::ZERO, 200.0);
    let plans = Vec::from_iter(
        blocks.iter().flat_map(|block| block.buildings()).map(|it| it.plan().unwrap()),
    );
    assert_eq!(plans.len(), 8);
    for plan in plans {
        let room = plan.rooms().len() - 1;
        let inside = plan.route(room);
        let outside = city.way_out(inside[0]);
        let streets = city.walking_route(bridge, outside[outside.len() - 1].xz()).unwrap();
        let line =
            Vec::from_iter(streets.into_iter().chain(outside.into_iter().rev()).chain(inside));
        game.teleport(line[0]);
        faults.extend(walk_into(&mut game, &plan, line, room).err());
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// TEMPORARY
#[test]
#[ignore]
fn real() {
    for name in ["lauf", "monaco"] {
        let city = MapIndex::open(format!("/tmp/w/{name}.index")).unwrap().city(0);
        let centre = city.city_near(DVec2::ZERO);
        let mut game = Game::new(city.clone(), city.street_near(centre).0);
        let blocks = city.blocks_near(centre, 300.0);
        let all = Vec::from_iter(blocks.iter().flat_map(|block| block.buildings()));
        let (mut bad, mut count, mut solid) = (0, 0, 0);
        for building in all.iter().step_by(all.len() / 60) {
            let plan = building.plan().unwrap();
            let Some(door) = plan.entrance() else {
                solid += 1;
                continue;
            };
            let room = door.rooms().1;
            let inside = plan.route(room);
            let outside = city.way_out(inside[0]);
            let end = outside[outside.len() - 1].xz();
            let streets = city.walking_route(end + DVec2::new(15.0, 15.0), end).unwrap_or_default();
            let n = streets.len().saturating_sub(4);
            let line = Vec::from_iter(
                streets
                    .into_iter()
                    .skip(n)
                    .chain(outside.iter().copied().rev())
                    .chain(inside.clone()),
            );
            game.teleport(line[0]);
            count += 1;
            if let Err(at) = game.follow(line) {
                bad += 1;
                let part = if outside.contains(&at) {
                    "outside"
                } else if inside.contains(&at) {
                    "inside"
                } else {
                    "street"
                };
                println!(
                    "{name} {:?} {part} feet {:.1} before {at:.1} door {:.1}",
                    building.id(),
                    game.feet(),
                    inside[0]
                );
            }
        }
        println!("{name}: {bad} of {count} stuck, {solid} solid");
    }
}
