//! A block in the tree, and the groups of props in it.

use std::sync::Arc;

use burgage_core::{Bounds, Child, Frame, Output, Prop, StandIn};
use glam::{DQuat, DVec2, DVec3};

use super::plants::tree_prop;
use crate::{
    building::outside::brief::Building,
    ground::{
        markings::mark,
        street_furniture::{Kerbside, name_signs},
    },
    kinds::node_kind,
    models,
    plan::{
        landmark::Landmark,
        layout::{Layout, Ornament, TREE_HEIGHT, Tree},
        town::{Slope, TownPlan},
    },
    polygon::{Rect, facing, raised},
};

/// How far roots and footings reach below the ground that a plan knows of.
pub(crate) const BELOW_GROUND: f64 = 4.0;
const TREE_LINED_HEIGHT: f64 = 12.0;

/// A node of kind `block`.
pub(crate) struct BlockNode {
    pub town: Arc<TownPlan>,
    pub index: usize,
}

impl BlockNode {
    fn layout(&self) -> &Layout {
        self.town.layout(self.index)
    }

    /// The line of its kerb, in the world.
    pub fn outline(&self) -> Vec<DVec2> {
        self.layout().kerb.iter().map(|&corner| self.town.centre + corner).collect()
    }

    pub fn into_child(self, parent: Bounds) -> Child {
        let (town, layout, block) = (&self.town, self.layout(), &self.town.blocks[self.index]);
        // The heights of all that it stands on.
        let slope = town.slope(block.reach);
        let streets = block.ways.iter().flat_map(|&way| town.network.ways[way].heights);
        let ornaments =
            layout.ornaments.iter().map(|it| it.level.unwrap_or_else(|| slope.height(it.place)));
        let feet = streets.chain(ornaments).chain(layout.trees.iter().map(|tree| tree.foot.y));
        let feet = feet.chain(layout.buildings.iter().map(|building| building.bounds().min.y));
        let (low, high) =
            feet.fold((f64::MAX, f64::MIN), |(low, high), y| (low.min(y), high.max(y)));

        let height = if layout.trees.is_empty() { TREE_LINED_HEIGHT } else { TREE_HEIGHT };
        let structures = layout
            .buildings
            .iter()
            .map(Building::bounds)
            .chain(layout.landmarks.iter().map(Landmark::bounds));
        let stature = structures.clone().fold(height, |most, one| most.max(one.size().y));
        let own =
            block.reach.moved(town.centre).between(low.min(high) - BELOW_GROUND, high + height);
        let bounds = structures.fold(own, |all, one| all.union(one)).intersection(parent);
        Child::new(node_kind::BLOCK, bounds)
            .with_size(libm::cbrt(block.reach.area() * stature))
            .with_data(self)
    }

    pub fn generate(&self, bounds: Bounds, out: &mut Output) {
        let (town, layout) = (&self.town, self.layout());
        layout.buildings.iter().for_each(|building| out.child(building.child()));
        layout.landmarks.iter().for_each(|landmark| out.child(landmark.child()));

        let mut tall = Vec::from_iter(self.trees().map(|tree| self.planted(&tree, false)));
        let slope = town.slope(town.blocks[self.index].reach);
        let mut low = self.ornaments(&slope);
        for kerbside in Kerbside::round(town, self.index) {
            kerbside.lamps(&mut tall);
            kerbside.small_things(&mut low);
        }
        for &way in &town.blocks[self.index].ways {
            if town.network.ways[way].blocks[0] == self.index {
                mark(town, &slope, &town.network.ways[way], &mut low);
                low.extend(name_signs(town, way));
            }
        }
        let far_trees = self.trees().map(|tree| self.planted(&tree, true)).collect();
        Fixtures { near: tall, far: far_trees }.emit(node_kind::TREES, bounds, out);
        Fixtures { near: low, far: Vec::new() }.emit(node_kind::STREET_FURNITURE, bounds, out);
    }

    pub fn stand_in(&self, out: &mut StandIn) {
        self.draw_from_afar(out);
        self.street_trees().for_each(|tree| out.prop(self.planted(&tree, true)));
    }

    /// Draws it as a part of its district's stand-in.
    pub fn draw_from_afar(&self, out: &mut StandIn) {
        let layout = self.layout();
        layout.buildings.iter().for_each(|building| building.massing(out.mesh(), true));
        layout.landmarks.iter().for_each(|landmark| landmark.draw(out.mesh()));
        layout.trees.iter().for_each(|tree| out.prop(self.planted(tree, true)));
    }

    fn street_trees(&self) -> impl Iterator<Item = Tree> {
        Kerbside::round(&self.town, self.index).flat_map(|side| Vec::from_iter(side.trees()))
    }

    fn trees(&self) -> impl Iterator<Item = Tree> {
        self.layout().trees.iter().cloned().chain(self.street_trees())
    }

    fn planted(&self, tree: &Tree, far: bool) -> Prop {
        tree_prop(tree.kind, self.town.origin() + tree.foot, tree.size, tree.rng.clone(), far)
    }

    fn ornaments(&self, slope: &Slope) -> Vec<Prop> {
        let (town, layout) = (&self.town, self.layout());
        let ornaments = layout.ornaments.iter().map(|ornament| {
            let Ornament { model, place, stretch, .. } = *ornament;
            let foot =
                ornament.level.map_or_else(|| slope.point(place), |level| raised(place, level));
            let mut frame = facing(town.origin() + foot, ornament.facing);
            if ornament.level.is_none() {
                let fall = |way: DVec2| slope.height(place - way) - slope.height(place + way);
                let normal = DVec3::new(fall(DVec2::X), 2.0, fall(DVec2::Y)).normalize();
                frame = frame.with_tilt(DQuat::from_rotation_arc(
                    DVec3::Y,
                    frame.rotation().inverse() * normal,
                ));
            }
            Prop::new(model, frame)
                .with_scale(DVec3::new(stretch, 1.0, 1.0))
                .with_tint(ornament.tint)
        });
        let railings = layout
            .railings
            .iter()
            .flat_map(|&[from, to]| models::railing(from, to, Frame::at(town.origin())));
        ornaments.chain(railings).collect()
    }
}

/// Props that appear together. Low ones appear nearer than tall ones.
pub(crate) struct Fixtures {
    pub near: Vec<Prop>,
    pub far: Vec<Prop>,
}

impl Fixtures {
    pub fn emit(self, kind: &'static str, parent: Bounds, out: &mut Output) {
        let bounds = self.near.iter().fold(Bounds::EMPTY, |all, prop| all.union(prop.bounds()));
        let height = self.near.iter().fold(0.1_f64, |most, prop| most.max(prop.bounds().size().y));
        if !self.near.is_empty() {
            let child = Child::new(kind, bounds.grown(0.02).intersection(parent));
            out.child(
                child.with_size(libm::cbrt(Rect::under(parent).area() * height)).with_data(self),
            );
        }
    }

    pub fn generate(&self, out: &mut Output) {
        self.near.iter().for_each(|prop| out.prop(prop.clone()));
    }

    pub fn stand_in(&self, out: &mut StandIn) {
        self.far.iter().for_each(|prop| out.prop(prop.clone()));
    }
}
