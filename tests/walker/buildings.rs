use burgage::{
    Bounds, Building, BuildingKind, Child, Edit, Footprint, GenerateError, Generator, Material,
    Node, Output, Plan, Shape, generate_building_node,
    glam::{DVec2, DVec3, Vec3Swizzles},
    physics::{Action, Controls},
};

use crate::game::Game;

/// One building on a slab.
pub struct Plot(pub Building);

impl Generator for Plot {
    fn root(&self) -> Child {
        Child::new("plot", self.0.bounds().grown(4.0))
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        match node.kind() {
            "plot" => {
                let Bounds { min, max } = node.bounds();
                let ground = Bounds::new(min.with_y(-1.0), max.with_y(0.0));
                out.child(Child::new("ground", ground).structure());
                out.child(self.0.child());
            }
            "ground" => {
                let Bounds { min, max } = node.bounds();
                out.edit(Edit::add(
                    Shape::cuboid(DVec3::ZERO, max - min).at(min),
                    Material::PAVING,
                ));
            }
            _ => generate_building_node(node, out)?,
        }
        Ok(())
    }
}

/// A usual building of a kind, turned off the axes, 10⁹ m out.
pub fn building(kind: BuildingKind, seed: u64) -> Building {
    let (width, depth, floors) = match kind {
        BuildingKind::House => (11.0, 9.0, 2),
        BuildingKind::Terrace => (5.5, 11.0, 3),
        BuildingKind::School | BuildingKind::Warehouse => (36.0, 18.0, 2),
        BuildingKind::Tower => (24.0, 22.0, 8),
        _ => (24.0, 14.0, 3),
    };
    let corners = [(0.0, 0.0), (width, 0.0), (width, depth), (0.0, depth)];
    let outline =
        corners.map(|corner| DVec2::splat(1e9) + DVec2::new(0.8, 0.6).rotate(corner.into()));
    Building::new(Footprint::new(outline.into(), Vec::new()).unwrap(), kind, seed)
        .with_floors(floors)
}

/// Follows a line that ends in a room, and says what went wrong, in the plan's own coordinates.
pub fn walk_into(
    game: &mut Game,
    plan: &Plan,
    line: Vec<DVec3>,
    room: usize,
) -> Result<(), String> {
    let outcome = game.follow(line);
    let reached = plan.room_at(game.feet());
    if outcome.is_ok() && reached.is_some_and(|reached| reached.index() == room) {
        return Ok(());
    }
    let (building, frame) = (plan.building(), plan.frame());
    Err(format!(
        "{} with seed {} at {:.0}: bound for room {room}, stuck in {:?} at {:.2}, short of {:.2?}",
        building.kind().name(),
        building.seed(),
        frame.origin(),
        reached.map(|room| (room.index(), room.kind())),
        frame.to_local(game.feet()),
        outcome.err().map(|goal| frame.to_local(goal).to_array()),
    ))
}

#[test]
fn the_walker_visits_every_room_of_a_building_of_each_kind() {
    let mut faults = Vec::new();
    for &kind in BuildingKind::ALL {
        let plan = building(kind, 0).plan().unwrap();
        assert!(plan.rooms().len() > 3 && plan.floors().len() > 1, "{kind:?}");
        let mut game = Game::new(Plot(plan.building().clone()), plan.route(0)[0]);
        for room in 0..plan.rooms().len() {
            let line = room
                .checked_sub(1)
                .map_or_else(|| plan.route(0), |last| plan.route_between(last, room));
            if let Err(fault) = walk_into(&mut game, &plan, line, room) {
                faults.push(fault);
                game.teleport(plan.standing_point(room).unwrap());
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_walker_rides_a_towers_lift_up_and_calls_it_down() {
    let plan = building(BuildingKind::Tower, 1).with_floors(14).plan().unwrap();
    let (lift, top) = (&plan.lifts()[0], plan.floors().len() - 1);
    let on_floor = |place: DVec2, floor: usize| {
        plan.frame().to_world(place.extend(plan.floors()[floor].level()).xzy())
    };
    let (car, [left, right]) = (lift.outline().iter().sum::<DVec2>() / 4.0, lift.doorway());
    let landing = left.midpoint(right) + (left.midpoint(right) - car).normalize() * 0.6;

    let mut game = Game::new(Plot(plan.building().clone()), plan.route(0)[0]);
    walk_into(&mut game, &plan, plan.route(lift.rooms()[0]), lift.rooms()[0]).unwrap();
    for (from, to) in [(0, top), (3, 1)] {
        // The car is at the top by the second ride, and comes while the walker waits.
        game.teleport(on_floor(landing, from));
        game.hold(Controls::default(), 900);
        game.follow([on_floor(car, from)]).unwrap();
        assert_eq!(game.walker().lift_stop(), Some((from, top + 1)));
        game.simulation.act(game.player, Action::LiftTo(to)).unwrap();
        game.hold(Controls::default(), 900);
        walk_into(&mut game, &plan, vec![on_floor(landing, to)], lift.rooms()[to]).unwrap();
    }
}
