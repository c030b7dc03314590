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
        let room = plan.floors().last().unwrap().rooms().end - 1;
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
