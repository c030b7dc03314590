//! The slab that a block stands on: its half of each street, its kerb and pavement, and its yards.

use std::sync::Arc;

use burgage_core::{Child, Edit, Frame, Material, MeshBuilder, Output, Shape, StandIn};
use glam::{DVec2, DVec3};

use crate::city::{
    StreetKind,
    plane::{depth_in, draw_level, inset, lift, sides},
    towns::{Block, ROADBED, Town},
};

/// Slabs round their planes apart, so each laps its neighbours, or a ray could fall between them.
const LAP: f64 = 0.001;
const KERB_WIDTH: f64 = 0.25;
/// How far from a corner the kerb begins to curve, for each metre of the narrower pavement.
const ROUNDING: f64 = 1.0;

/// A node of kind `pavement`: one solid, so that it can be walked on and dug through.
pub(in crate::city) struct Pavement {
    town: Arc<Town>,
    block: usize,
}

impl Pavement {
    pub(super) fn child(town: &Arc<Town>, block: usize) -> Child {
        let (level, kerb) = (town.site.level, town.rules().streets.kerb_height);
        let bounds = town
            .extent(&town.blocks[block].cell.corners)
            .grown(1.0)
            .between(level - ROADBED, level + kerb);
        Child::new("pavement", bounds).with_data(Self { town: town.clone(), block }).structure()
    }

    pub fn generate(&self, out: &mut Output) {
        let (town, block) = (&self.town, &self.town.blocks[self.block]);
        let (layout, streets) = (town.layout(self.block), &town.rules().streets);
        let (frame, top) = (Frame::at(town.origin()), streets.kerb_height);
        let prism =
            |outline: &[DVec2], bottom, top| Shape::prism(outline, bottom, top).within(frame);
        let slab =
            inset(&block.cell.corners, 0.0, |_| -LAP).unwrap_or_else(|| block.cell.corners.clone());
        out.edit(Edit::add(prism(&slab, -ROADBED, 0.0), streets.asphalt.0));
        if let Some(outline) = cobbled(town, block) {
            out.edit(Edit::paint(prism(&outline, -ROADBED, 0.0), streets.cobbles.0));
        }
        if layout.kerb.is_empty() {
            return;
        }
        out.edit(Edit::add(prism(&rounded(town, self.block, 0.0), 0.0, top), streets.kerb.0));
        out.edit(Edit::paint(
            prism(&rounded(town, self.block, KERB_WIDTH), 0.0, top),
            streets.pavement.0,
        ));
        for surface in &layout.surfaces {
            out.edit(Edit::paint(prism(&surface.outline, -ROADBED, top), surface.material));
        }
    }

    pub fn stand_in(&self, out: &mut StandIn) {
        let (town, streets) = (&self.town, &self.town.rules().streets);
        draw_streets(out.mesh(), town, self.block, 0.004);
        if town.layout(self.block).kerb.is_empty() {
            return;
        }
        let (kerb, top) = (rounded(town, self.block, 0.0), streets.kerb_height);
        for (a, b) in sides(&kerb) {
            let face = [lift(a, 0.0), lift(a, top), lift(b, top), lift(b, 0.0)];
            out.mesh().polygon(&face.map(|corner| town.origin() + corner), streets.kerb.0);
        }
        draw_raised(out.mesh(), town, self.block, &kerb, 0.01, u8::MAX);
    }
}

/// Whether a point is within a block's kerb.
pub(in crate::city) fn is_on_pavement(town: &Town, block: usize, local: DVec2) -> bool {
    !town.layout(block).kerb.is_empty() && depth_in(&rounded(town, block, 0.0), local) >= 0.0
}

/// Draws a block's ground from afar, with its surfaces up to a layer.
pub(super) fn draw_far(mesh: &mut MeshBuilder, town: &Town, block: usize, layers: u8) {
    draw_streets(mesh, town, block, 0.05);
    draw_raised(mesh, town, block, &town.layout(block).kerb, 0.06, layers);
}

/// Each layer is drawn `gap` above the last, which is enough for the distance it is seen from.
fn draw_streets(mesh: &mut MeshBuilder, town: &Town, block: usize, gap: f64) {
    let (block, streets) = (&town.blocks[block], &town.rules().streets);
    draw_level(mesh, town.origin(), &block.cell.corners, streets.asphalt.0);
    if let Some(outline) = cobbled(town, block) {
        draw_level(mesh, town.origin() + DVec3::Y * gap, &outline, streets.cobbles.0);
    }
}

fn draw_raised(
    mesh: &mut MeshBuilder,
    town: &Town,
    block: usize,
    kerb: &[DVec2],
    gap: f64,
    layers: u8,
) {
    let streets = &town.rules().streets;
    let mut draw = |outline: &[DVec2], material: Material, layer: f64| {
        draw_level(
            mesh,
            town.origin() + DVec3::Y * (streets.kerb_height + gap * layer),
            outline,
            material,
        );
    };
    draw(kerb, streets.pavement.0, 0.0);
    for surface in town.layout(block).surfaces.iter().filter(|surface| surface.layer <= layers) {
        draw(&surface.outline, surface.material, 1.0 + f64::from(surface.layer));
    }
}

/// The part of a block's cell that is not under a metalled street, if it has a lane.
fn cobbled(town: &Town, block: &Block) -> Option<Vec<DVec2>> {
    let (cell, streets) = (&block.cell, &town.rules().streets);
    let metalled = |i: usize| cell.streets[i].filter(|&kind| kind != StreetKind::Lane);
    cell.streets.contains(&Some(StreetKind::Lane)).then_some(())?;
    inset(&cell.corners, 0.5, |i| {
        metalled(i).map_or(-2.0 * LAP, |kind| streets.of(kind).carriageway / 2.0)
    })
}

/// The kerb moved inwards by `margin`, with a curve wherever two streets meet.
fn rounded(town: &Town, block: usize, margin: f64) -> Vec<DVec2> {
    let (streets, sharp) = (&town.blocks[block].cell.streets, &town.layout(block).kerb);
    let moved = inset(sharp, 0.1, |i| streets[i].map_or(0.0, |_| margin));
    let (line, count) = (moved.as_ref().unwrap_or(sharp), sharp.len());
    let pavement = |i: usize| streets[i].map_or(0.0, |kind| town.rules().streets.of(kind).pavement);
    let mut outline = Vec::with_capacity(4 * count);
    for (i, &corner) in line.iter().enumerate() {
        let before = (i + count - 1) % count;
        let (back, on) = (line[before] - corner, line[(i + 1) % count] - corner);
        let wanted = ROUNDING * pavement(before).min(pavement(i)).min(3.2) - margin;
        let reach = wanted.min(0.4 * back.length().min(on.length()));
        let (back, on) = (back.normalize(), on.normalize());
        if reach < 0.3 || back.dot(on) < -0.9 {
            outline.push(corner);
        } else {
            let curve = |t: f64| corner + (back * ((1.0 - t) * (1.0 - t)) + on * (t * t)) * reach;
            outline.extend([0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0].map(curve));
        }
    }
    outline
}
