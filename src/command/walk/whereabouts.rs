//! The place that the player stands in, in words and as an address.

use burgage::{Address, Building, Node, Plan, Room, World, glam::DVec3};

/// It is looked up again after a move of this many metres, or when the tree has changed.
const STRIDE: f64 = 0.25;

#[derive(Default)]
pub struct Whereabouts {
    pub words: String,
    pub address: Option<Address>,
    asked: Option<(DVec3, u64)>,
    /// Bounds overlap where walls are turned, so only a plan can tell which room holds a point.
    plans: Vec<(Address, Plan)>,
}

impl Whereabouts {
    pub fn follow(&mut self, world: &World, eye: DVec3, generated: u64) {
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
        let (words, node) = self.indoors(&nodes, eye).unwrap_or_else(|| outdoors(&nodes));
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

fn outdoors(nodes: &[Node]) -> (String, Option<&Node>) {
    let of_kind = |kind| nodes.iter().rfind(|node| node.kind() == kind);
    match of_kind("block").or_else(|| of_kind("district")) {
        Some(node) => ("in town".into(), Some(node)),
        None => ("in the open".into(), of_kind("land").or(nodes.last())),
    }
}
