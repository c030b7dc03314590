//! Floor plans as SVG.

use burgage_generators::{Building, BuildingKind, Footprint};
use burgage_io::floor_plan_svg;

#[test]
fn each_floor_shows_every_room_and_swing_and_keeps_its_title_as_text() {
    let plan = Building::new(Footprint::rectangle(18.0, 12.0).unwrap(), BuildingKind::Flats, 1)
        .with_floors(2)
        .plan()
        .unwrap();
    for (number, floor) in plan.floors().iter().enumerate() {
        let svg = floor_plan_svg(&plan, number, "<script>&\u{1}").unwrap();
        let layer = |name: &str| {
            svg.split(&format!("<g id=\"{name}\"")).nth(1).unwrap().split("</g>").next().unwrap()
        };
        for room in &plan.rooms()[floor.rooms()] {
            assert!(
                layer("names")
                    .contains(&format!("{}<", room.type_name().rsplit('-').next().unwrap()))
            );
            assert!(layer("names").contains(&format!(">{:.1} m²<", room.area())));
        }
        let leaves = plan.doors()[floor.doors()].iter().filter(|door| door.swing().is_some());
        let to_outdoors = plan.outdoors().iter().filter(|it| it.floor() == number).count();
        assert_eq!(layer("doors").matches('A').count(), leaves.count() + to_outdoors);
        assert!(
            svg.contains("<use ")
                && layer("walls").contains("<path")
                && layer("stairs").contains("<path")
        );
        assert!(svg.contains("&lt;script&gt;&amp; <") && !svg.contains("NaN"));
    }
    assert_eq!(floor_plan_svg(&plan, 2, ""), None);
}
