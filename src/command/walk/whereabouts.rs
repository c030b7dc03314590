//! The place that the player stands in, in words and as an address.

use burgage::{
    Address, Building, City, DistrictKind, Node, Room, World,
    glam::{DVec2, DVec3, Vec3Swizzles},
    polygon::{contains, middle},
};

use crate::command::place::Land;

/// It is looked up again after a move of this many metres, or when the tree has changed.
const STRIDE: f64 = 0.25;
/// No point of an inner wall is farther than this from a room, in metres.
const WALL: f64 = 0.3;

#[derive(Default)]
pub struct Whereabouts {
    pub words: String,
    pub address: Option<Address>,
    pub is_indoors: bool,
    asked: Option<(DVec3, u64)>,
}

impl Whereabouts {
    pub fn follow(&mut self, world: &World, land: &Land, eye: DVec3, generated: u64) {
        if self.asked.is_some_and(|(at, then)| at.distance(eye) < STRIDE && then == generated) {
            return;
        }
        self.asked = Some((eye, generated));
        let mut nodes = Vec::new();
        world.visit(|node, _| {
            let is_near = node.bounds().distance(eye) <= WALL && node.kind() != "edits";
            nodes.extend(is_near.then(|| node.clone()));
            is_near
        });
        let indoors = indoors(&nodes, eye);
        // A doorway is in no room, and counts as the one before.
        let steps = [DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z];
        let is_by_a_room = || steps.iter().any(|step| room_at(&nodes, eye + step * WALL).is_some());
        if indoors.is_none() && self.is_indoors && is_by_a_room() {
            return;
        }
        self.is_indoors = indoors.is_some();
        let (words, node) = indoors.unwrap_or_else(|| outdoors(&nodes, land, eye));
        (self.words, self.address) = (words, node.map(|node| node.address().clone()));
    }
}

/// Bounds overlap where walls are turned, so only its outline can tell which room holds a point.
fn room_at(nodes: &[Node], point: DVec3) -> Option<(&Node, &Room)> {
    let mut rooms = holding(nodes, point).filter_map(|node| Some((node, node.data::<Room>()?)));
    rooms.find(|(_, room)| contains(room.outline(), room.frame().to_local(point).xz()))
}

fn holding(nodes: &[Node], point: DVec3) -> impl DoubleEndedIterator<Item = &Node> {
    nodes.iter().filter(move |node| node.bounds().contains(point))
}

fn indoors(nodes: &[Node], eye: DVec3) -> Option<(String, Option<&Node>)> {
    let (node, room) = room_at(nodes, eye)?;
    let mut owners = nodes.iter().rev().filter(|owner| owner.address().contains(node.address()));
    let building: &Building = owners.find_map(Node::data)?;
    let floor = match room.floor() {
        0 => "ground floor".into(),
        floor => format!("floor {floor}"),
    };
    let words = format!("{} · {floor} · {}", room.kind(), building.kind());
    Some((words.replace('-', " "), Some(node)))
}

fn outdoors<'a>(nodes: &'a [Node], land: &Land, eye: DVec3) -> (String, Option<&'a Node>) {
    let off_centre = |node: &&Node| node.bounds().centre().xz().distance(eye.xz());
    let blocks = holding(nodes, eye).filter(|node| node.kind() == "block");
    let words = land.city().map_or("out of doors", |city| district(city, eye.xz()));
    let deepest = holding(nodes, eye)
        .rfind(|node| matches!(node.kind(), "land" | "road" | "pavement"))
        .or(holding(nodes, eye).last());
    (words.into(), blocks.min_by(|a, b| off_centre(a).total_cmp(&off_centre(b))).or(deepest))
}

fn district(city: &City, at: DVec2) -> &'static str {
    let blocks = city.blocks_near(at, 0.0);
    let off_centre = |block: &&burgage::CityBlock| middle(&block.outline()).distance(at);
    let block = blocks.iter().min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)));
    block.map_or("the country", |block| match block.district() {
        DistrictKind::OldTown => "the old town",
        DistrictKind::Centre => "the centre",
        DistrictKind::Terraces => "the terraces",
        DistrictKind::Suburb => "a suburb",
        DistrictKind::Industry => "an industrial estate",
        DistrictKind::Village => "a village",
        DistrictKind::Water => "the waterside",
        DistrictKind::Park => "a park",
        _ => "the inner city",
    })
}
