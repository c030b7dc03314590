//! Plans and builds a furnished block of flats on an L-shaped plot, without a world.

use burgage::{Building, BuildingKind, Footprint, glam::DVec2};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let corners = [(0.0, 0.0), (26.0, 0.0), (26.0, 13.0), (12.0, 13.0), (12.0, 24.0), (0.0, 24.0)];
    let footprint = Footprint::new(corners.map(DVec2::from).into(), Vec::new())?;
    let plan = Building::new(footprint, BuildingKind::Flats, 7).with_floors(5).plan()?;

    for room in plan.rooms().iter().filter(|room| room.floor() == 4) {
        let (kind, area, things) = (room.kind().name(), room.area(), room.furniture().len());
        let route = plan.route(room.index());
        let metres: f64 = route.windows(2).map(|step| step[0].distance(step[1])).sum();
        println!("{kind:>15}: {area:4.1} m², {things:2} things, {metres:.0} m from the street");
    }

    let built = plan.build()?;
    println!("{} triangles, {} props", built.triangle_count(), built.props().len());
    Ok(())
}
