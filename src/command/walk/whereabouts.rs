//! The place that the player stands in, in words and as an address.

use burgage::{
    Address, Building, City, DistrictKind, Node, Plan, Room, World,
    glam::{DVec2, DVec3, Vec3Swizzles},
};

use crate::place::Land;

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
    /// Bounds overlap where walls are turned, so only a plan can tell which room holds a point.
    plans: Vec<(Address, Plan)>,
}

impl Whereabouts {
    pub fn follow(&mut self, world: &World, land: &Land, eye: DVec3, generated: u64) {
        if self.asked.is_some_and(|(at, then)| at.distance(eye) < STRIDE && then == generated) {
            return;
        }
        self.asked = Some((eye, generated));
        let mut nodes = Vec::new();
        world.visit(|node, _| {
            let holds = node.bounds().contains(eye) && node.kind() != "edits";
            nodes.extend(holds.then(|| node.clone()));
            holds
        });
        self.plans.retain(|(address, _)| nodes.iter().any(|node| node.address() == address));
        let indoors = self.indoors(&nodes, eye);
        // A doorway is in no room, and counts as the one before.
        let is_in_a_building = || self.plans.iter().any(|(_, plan)| is_by_a_room(plan, eye));
        if indoors.is_none() && self.is_indoors && is_in_a_building() {
            return;
        }
        self.is_indoors = indoors.is_some();
        let (words, node) = indoors.unwrap_or_else(|| outdoors(&nodes, land, eye));
        (self.words, self.address) = (words, node.map(|node| node.address().clone()));
    }

    fn indoors<'a>(&mut self, nodes: &'a [Node], eye: DVec3) -> Option<(String, Option<&'a Node>)> {
        nodes.iter().find_map(|node| {
            let room = node.data::<Room>()?;
            let owner = nodes.iter().rfind(|owner| {
                owner.data::<Building>().is_some() && owner.address().contains(node.address())
            })?;
            let plan = self.plan(owner)?;
            plan.room_at(eye).filter(|found| found.index() == room.index())?;
            let floor = match room.floor() {
                0 => "ground floor".into(),
                floor => format!("floor {floor}"),
            };
            let words = format!("{} · {floor} · {}", room.kind(), plan.building().kind().name());
            Some((words.replace('-', " "), Some(node)))
        })
    }

    fn plan(&mut self, node: &Node) -> Option<&Plan> {
        if !self.plans.iter().any(|(address, _)| address == node.address()) {
            self.plans.push((node.address().clone(), node.data::<Building>()?.plan().ok()?));
        }
        self.plans.iter().find(|(address, _)| address == node.address()).map(|(_, plan)| plan)
    }
}

fn is_by_a_room(plan: &Plan, eye: DVec3) -> bool {
    let steps = [DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z];
    steps.iter().any(|step| plan.room_at(eye + step * WALL).is_some())
}

fn outdoors<'a>(nodes: &'a [Node], land: &Land, eye: DVec3) -> (String, Option<&'a Node>) {
    let off_centre = |node: &&Node| node.bounds().centre().xz().distance(eye.xz());
    let of_kind = |kind| {
        let all = nodes.iter().filter(move |node| node.kind() == kind);
        all.min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)))
    };
    let words = match land {
        Land::City(city) => district(city, eye.xz()),
        _ => "out of doors",
    };
    let deepest = nodes.iter().rfind(|node| node.kind() == "land").or(nodes.last());
    (words.into(), of_kind("block").or(deepest))
}

fn district(city: &City, at: DVec2) -> &'static str {
    let blocks = city.blocks_near(at, 0.0);
    let off_centre = |block: &&burgage::CityBlock| {
        let corners = block.outline();
        (corners.iter().map(|corner| corner - at).sum::<DVec2>() / corners.len().max(1) as f64)
            .length()
    };
    let block = blocks.iter().min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)));
    block.map_or("the country", |block| match block.district() {
        DistrictKind::OldTown => "the old town",
        DistrictKind::Centre => "the centre",
        DistrictKind::Terraces => "the terraces",
        DistrictKind::Suburb => "a suburb",
        DistrictKind::Industry => "an industrial estate",
        DistrictKind::Village => "a village",
        DistrictKind::Park => "a park",
        _ => "the inner city",
    })
}
