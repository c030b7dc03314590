use burgage_core::{Frame, Piece};
use burgage_generators::{Door, Lift, Outdoor, Plan, Room, Stair, Window};
use glam::{DVec2, DVec3, Vec3Swizzles};
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

/// A building's plan as one JSON object, in the frame of a scene whose zero is `origin` and
/// which holds the building under the name `node`. Lengths are rounded to millimetres.
pub fn building_json(node: &str, id: &str, plan: &Plan, origin: DVec3) -> String {
    building_json_among(node, id, plan, &[], origin)
}

/// The same, with the ids that its doors and furniture have among some pieces.
pub(crate) fn building_json_among(
    node: &str,
    id: &str,
    plan: &Plan,
    pieces: &[Piece],
    origin: DVec3,
) -> String {
    // Off the round numbers where things are built.
    let place = |point: DVec3| ((point - plan.frame().origin()) * 512.0 + 0.37).floor().as_ivec3();
    let props = pieces.iter().flat_map(Piece::props);
    let ids =
        &FxHashMap::from_iter(props.map(|it| ((place(it.position()), it.model().name()), it.id())));
    let with_id = &move |mut json: Value, point: DVec3, model: &str| {
        ids.get(&(place(point), model))
            .into_iter()
            .for_each(|id| json["id"] = id.to_string().into());
        json
    };
    let door = |door: &Door, level: f64| {
        let hinge = plan.frame().to_world(door.hinge().extend(level).xzy());
        with_id(FileFrame::of(plan, origin).door(door), hinge, "door")
    };
    let building = plan.building();
    let file = FileFrame::of(plan, origin);
    let from_world = FileFrame(Frame::at(-origin));
    let furniture = plan.rooms().iter().flat_map(|room| {
        room.props().zip(room.furniture()).map(move |(prop, piece)| {
            let facing = prop.rotation() * DVec3::Z;
            let json = json!({
                "kind": piece.family(), "type": piece.name(), "room": room.index(),
                "kilograms": piece.model().kilograms(), "joints": piece.model().joints().len(),
                "at": (prop.position() - origin).to_array().map(rounded),
                "yaw": rounded(libm::atan2(facing.x, facing.z).to_degrees()),
            });
            with_id(json, prop.position(), piece.name())
        })
    });
    let mut report = json!({
        "node": node, "id": id, "kind": building.kind().name(), "type": building.type_name(),
        "floors": building.floors(),
        "usable_floors": plan.floors().len(), "height": rounded(building.height()),
        "ground": from_world.level(building.ground()),
        "outline": from_world.ring(building.footprint().outline()),
    });
    for (key, text) in [("name", building.name()), ("street_address", building.street_address())] {
        text.into_iter().for_each(|text| report[key] = text.into());
    }
    report["notes"] = plan.notes().iter().map(ToString::to_string).collect();
    report["holes"] = building.footprint().holes().iter().map(|at| from_world.ring(at)).collect();
    report["rooms"] = plan.rooms().iter().map(|room| file.room(room)).collect();
    report["doors"] =
        plan.doors().iter().map(|it| door(it, plan.rooms()[it.rooms().1].level())).collect();
    report["windows"] = plan.windows().iter().map(|window| file.window(window)).collect();
    report["stairs"] = plan.stairs().iter().map(|stair| file.stair(stair)).collect();
    report["lifts"] = plan.lifts().iter().map(|lift| file.lift(lift)).collect();
    report["outdoors"] = plan.outdoors().iter().map(|it| file.outdoor(it)).collect();
    report["furniture"] = furniture.collect();
    report.to_string()
}

/// What [`building_json`] gave in world coordinates, as it would give it for other arguments.
pub(crate) fn moved_json(
    json: &str,
    node: &str,
    id: &str,
    origin: DVec3,
) -> serde_json::Result<String> {
    fn shift(value: &mut Value, key: &str, axis: usize, origin: DVec3) {
        let by = match key {
            "ground" | "level" => origin.y,
            "at" => origin[axis % 3],
            "outline" | "holes" | "ends" | "hinge" | "latch" => origin.xz()[axis % 2],
            _ => 0.0,
        };
        match value {
            Value::Object(members) => {
                members.iter_mut().for_each(|(key, inner)| shift(inner, key, 0, origin))
            }
            Value::Array(items) => {
                items.iter_mut().zip(0..).for_each(|(inner, axis)| shift(inner, key, axis, origin))
            }
            _ if by != 0.0 => *value = value.as_f64().map(|number| rounded(number - by)).into(),
            _ => {}
        }
    }
    let mut report = Value::Object(serde_json::from_str(json)?);
    shift(&mut report, "", 0, origin);
    (report["node"], report["id"]) = (node.into(), id.into());
    Ok(report.to_string())
}

/// To thousandths, and never a negative zero.
fn rounded(value: f64) -> f64 {
    (value * 1e3).round() / 1e3 + 0.0
}

/// Takes a plan's coordinates into the file's.
struct FileFrame(Frame);

impl FileFrame {
    fn of(plan: &Plan, origin: DVec3) -> Self {
        Self(plan.frame().with_origin(plan.frame().origin() - origin))
    }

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
            "kind": room.kind().name(), "type": room.type_name(), "floor": room.floor(),
            "storey": room.storey(), "level": self.level(room.level()),
            "height": rounded(room.height()), "area": rounded(room.area()), "unit": room.unit(),
            "outline": self.ring(room.outline()),
        })
    }

    fn outdoor(&self, outdoor: &Outdoor) -> Value {
        json!({
            "kind": outdoor.kind().name(), "floor": outdoor.floor(), "level": self.level(outdoor.level()),
            "outline": self.ring(outdoor.outline()), "door": self.door(outdoor.door()),
        })
    }

    fn door(&self, door: &Door) -> Value {
        json!({
            "floor": door.floor(), "storey": door.storey(),
            "rooms": door.rooms(), "width": rounded(door.width()),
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
            "kind": stair.kind().name(), "floor": stair.floor(), "storey": stair.storey(),
            "rooms": stair.rooms(),
            "riser": rounded(stair.riser()), "outline": self.ring(&stair.outline()),
        })
    }

    fn lift(&self, lift: &Lift) -> Value {
        json!({"rooms": lift.rooms(), "outline": self.ring(&lift.outline())})
    }
}
