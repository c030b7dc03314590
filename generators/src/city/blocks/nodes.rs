//! A block in the tree, and the groups of props in it.

use std::sync::Arc;

use burgage_core::{Bounds, Child, MeshBuilder, Output, Prop, StandIn};
use glam::DVec3;

use super::{
    Pavement, ground,
    layout::{TREE_HEIGHT, Tree},
    markings,
    street_furniture::Kerbside,
};
use crate::city::{
    land::tree_prop,
    plane::{facing, lift},
    towns::{Role, Town},
};

/// How far a block's markings, boughs and eaves may reach beyond its cell, and its roots below.
pub(in crate::city) const BLOCK_OVERHANG: DVec3 = DVec3::new(11.0, 1.0, 11.0);
const TREE_LINED_HEIGHT: f64 = 12.0;

/// A node of kind `block`.
pub(in crate::city) struct BlockNode {
    town: Arc<Town>,
    index: usize,
}

impl BlockNode {
    pub fn child(town: &Arc<Town>, index: usize) -> Child {
        let (layout, level) = (town.layout(index), town.site.level);
        let height = if layout.trees.is_empty() { TREE_LINED_HEIGHT } else { TREE_HEIGHT };
        let area = town.extent(&town.blocks[index].cell.corners).grown(BLOCK_OVERHANG.x);
        let own = area.between(level - BLOCK_OVERHANG.y, level + height);
        let bounds =
            layout.buildings.iter().fold(own, |all, building| all.union(building.bounds()));
        let bounds =
            layout.landmarks.iter().fold(bounds, |all, landmark| all.union(landmark.bounds()));
        Child::new("block", bounds).with_data(Self { town: town.clone(), index })
    }

    pub fn generate(&self, bounds: Bounds, out: &mut Output) {
        let (town, layout) = (&self.town, self.town.layout(self.index));
        layout.buildings.iter().for_each(|building| out.child(building.child()));
        layout.landmarks.iter().for_each(|landmark| out.child(landmark.child()));
        out.child(Pavement::child(town, self.index));

        let mut tall: Vec<Prop> = self.trees().map(|tree| planted(town, tree, false)).collect();
        let mut low = self.ornaments();
        for kerbside in Kerbside::round(town, self.index) {
            kerbside.lamps(&mut tall);
            kerbside.small_things(&mut low);
        }
        let network = town.network();
        let segments = network.around[self.index].iter().map(|&i| &network.segments[i]);
        for segment in segments.filter(|segment| segment.blocks[0] == self.index) {
            markings::mark(town, segment, &mut low);
        }
        let far_trees = self.trees().map(|tree| planted(town, tree, true)).collect();
        Fixtures { near: tall, far: far_trees }.emit("trees", bounds, out);
        Fixtures { near: low, far: Vec::new() }.emit("street-furniture", bounds, out);
    }

    pub fn stand_in(&self, out: &mut StandIn) {
        draw_masses(&self.town, self.index, u8::MAX, out.mesh());
        self.trees().for_each(|tree| out.prop(planted(&self.town, tree, true)));
    }

    fn trees(&self) -> impl Iterator<Item = Tree> {
        let kerbside = Kerbside::round(&self.town, self.index)
            .flat_map(|side| side.trees().collect::<Vec<_>>());
        self.town.layout(self.index).trees.iter().cloned().chain(kerbside)
    }

    fn ornaments(&self) -> Vec<Prop> {
        let kerb = self.town.rules().streets.kerb_height;
        let ornaments = self.town.layout(self.index).ornaments.iter().map(|ornament| {
            let frame = facing(self.town.origin() + lift(ornament.place, kerb), ornament.facing);
            let scale = DVec3::new(ornament.stretch, 1.0, 1.0);
            Prop::new(ornament.model, frame).with_scale(scale).with_tint(ornament.tint)
        });
        ornaments.collect()
    }
}

/// Draws a block as a part of its district's stand-in.
pub(in crate::city) fn draw_block(town: &Town, index: usize, out: &mut StandIn) {
    // Garden paths are too small to see from so far, and a park's are not.
    let layers = if town.blocks[index].role == Role::Plots { 0 } else { u8::MAX };
    draw_masses(town, index, layers, out.mesh());
    town.layout(index).trees.iter().for_each(|tree| out.prop(planted(town, tree.clone(), true)));
}

fn draw_masses(town: &Town, index: usize, layers: u8, mesh: &mut MeshBuilder) {
    let layout = town.layout(index);
    ground::draw_far(mesh, town, index, layers);
    layout.buildings.iter().for_each(|building| building.massing(mesh, true));
    layout.landmarks.iter().for_each(|landmark| landmark.draw(mesh));
}

fn planted(town: &Town, tree: Tree, far: bool) -> Prop {
    let foot = town.origin() + lift(tree.place, town.rules().streets.kerb_height);
    tree_prop(tree.kind, foot, tree.size, tree.rng, far)
}

/// Props that appear together. Low ones have flat bounds, and so appear nearer than tall ones.
pub(in crate::city) struct Fixtures {
    near: Vec<Prop>,
    far: Vec<Prop>,
}

impl Fixtures {
    fn emit(self, kind: &'static str, block: Bounds, out: &mut Output) {
        let bounds = self.near.iter().fold(Bounds::EMPTY, |all, prop| all.union(prop.bounds()));
        if !self.near.is_empty() {
            out.child(Child::new(kind, bounds.grown(0.02).intersection(block)).with_data(self));
        }
    }

    pub fn generate(&self, out: &mut Output) {
        self.near.iter().for_each(|prop| out.prop(prop.clone()));
    }

    pub fn stand_in(&self, out: &mut StandIn) {
        self.far.iter().for_each(|prop| out.prop(prop.clone()));
    }
}
