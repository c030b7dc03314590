use burgage_core::Frame;
use burgage_generators::{Door, Lift, Plan, Room, Stair, Window};
use glam::{DVec2, DVec3, Vec3Swizzles};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Serialize)]
struct BuildingJson<'a> {
    node: &'a str,
    id: &'a str,
    kind: &'a str,
    floors: usize,
    usable_floors: usize,
    height: f64,
    ground: f64,
    notes: Vec<String>,
    outline: Vec<[f64; 2]>,
    holes: Vec<Vec<[f64; 2]>>,
    rooms: Vec<Value>,
    doors: Vec<Value>,
    windows: Vec<Value>,
    stairs: Vec<Value>,
    lifts: Vec<Value>,
    furniture: Vec<FurnitureJson>,
}

#[derive(Serialize)]
struct FurnitureJson {
    kind: String,
    room: usize,
    at: [f64; 3],
    yaw: f64,
}

/// A building's plan as one JSON object, in the frame of a glTF file whose zero is `origin` and
/// which holds the building under the name `node`. Lengths are rounded to millimetres.
pub fn building_json(node: &str, id: &str, plan: &Plan, origin: DVec3) -> String {
    let building = plan.building();
    let file = FileFrame(plan.frame().with_origin(plan.frame().origin() - origin));
    let from_world = FileFrame(Frame::at(-origin));
    let furniture = plan.rooms().iter().flat_map(|room| {
        room.props().map(move |prop| {
            let facing = prop.rotation() * DVec3::Z;
            FurnitureJson {
                kind: prop.model().name().into(),
                room: room.index(),
                at: (prop.position() - origin).to_array().map(rounded),
                yaw: rounded(libm::atan2(facing.x, facing.z).to_degrees()),
            }
        })
    });
    let report = BuildingJson {
        node,
        id,
        kind: building.kind().name(),
        floors: building.floors(),
        usable_floors: plan.floors().len(),
        height: rounded(building.height()),
        ground: from_world.level(building.ground()),
        notes: plan.notes().iter().map(ToString::to_string).collect(),
        outline: from_world.ring(building.footprint().outline()),
        holes: building.footprint().holes().iter().map(|hole| from_world.ring(hole)).collect(),
        rooms: plan.rooms().iter().map(|room| file.room(room)).collect(),
        doors: plan.doors().iter().map(|door| file.door(door)).collect(),
        windows: plan.windows().iter().map(|window| file.window(window)).collect(),
        stairs: plan.stairs().iter().map(|stair| file.stair(stair)).collect(),
        lifts: plan.lifts().iter().map(|lift| file.lift(lift)).collect(),
        furniture: furniture.collect(),
    };
    serde_json::to_string(&report).expect("it holds only text, numbers and lists")
}

/// To thousandths, and never a negative zero.
fn rounded(value: f64) -> f64 {
    (value * 1e3).round() / 1e3 + 0.0
}

/// Takes a plan's coordinates into the file's.
struct FileFrame(Frame);

impl FileFrame {
    fn point(&self, at: DVec2) -> [f64; 2] {
        self.0.to_world(DVec3::new(at.x, 0.0, at.y)).xz().to_array().map(rounded)
    }

    fn ring(&self, ring: &[DVec2]) -> Vec<[f64; 2]> {
        ring.iter().map(|&corner| self.point(corner)).collect()
    }

    fn level(&self, above_ground: f64) -> f64 {
        rounded(self.0.origin().y + above_ground)
    }

    fn room(&self, room: &Room) -> Value {
        json!({
            "kind": room.kind().name(), "floor": room.floor(), "level": self.level(room.level()),
            "height": rounded(room.height()), "area": rounded(room.area()), "unit": room.unit(),
            "outline": self.ring(room.outline()),
        })
    }

    fn door(&self, door: &Door) -> Value {
        json!({
            "floor": door.floor(), "rooms": door.rooms(), "width": rounded(door.width()),
            "height": rounded(door.height()), "hinge": self.point(door.hinge()),
            "latch": self.point(door.latch()), "opens_by": door.swing(),
        })
    }

    fn window(&self, window: &Window) -> Value {
        json!({
            "floor": window.floor(), "room": window.room(), "ends": self.ring(&window.ends()),
            "sill": rounded(window.sill()), "head": rounded(window.head()),
        })
    }

    fn stair(&self, stair: &Stair) -> Value {
        json!({
            "kind": stair.kind().name(), "floor": stair.floor(), "rooms": stair.rooms(),
            "riser": rounded(stair.riser()), "outline": self.ring(&stair.outline()),
        })
    }

    fn lift(&self, lift: &Lift) -> Value {
        json!({"rooms": lift.rooms(), "outline": self.ring(&lift.outline())})
    }
}
