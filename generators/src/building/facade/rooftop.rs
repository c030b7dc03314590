//! Roofs, and what stands on them: chimneys, dormers and plant.

use burgage_core::{Bounds, Edit, Finish, Material, Prop, Shape};
use glam::{DVec2, DVec3, dvec3};

use super::dresser::{Dresser, frame_above, frame_at};
use crate::{
    building::outside::{shell::Shell, tiers::Tier, walls::Wall},
    kinds::RoofShape,
    models::Trim,
    polygon::{self, Axes, Segment, raised},
    roof::{Pitched, Roof},
    style::facades::Ornament,
};

pub(super) const TERRACE_PARAPET: f64 = 1.0;
const CHIMNEY_HALF: DVec2 = DVec2::new(0.45, 0.28);
const CHIMNEY_BRICK: Material = Material::BRICK.with_colour(0x8a5646);
const CHIMNEY_ABOVE_RIDGE: f64 = 0.8;
/// The top of a flat roof's deck.
const DECK: f64 = 0.06;
/// The square metres of flat roof for each piece of plant, and the most pieces.
const AREA_PER_PLANT: f64 = 70.0;
const MAX_PLANT: usize = 10;

/// The roof round the foot of the tier above this one: a parapet and a deck, unless that is a tower.
pub(super) fn terrace(shell: &Shell, tier: &Tier) -> Roof {
    let flat = || shell.look.roof_of_shape(tier, RoofShape::Flat).with_height(TERRACE_PARAPET);
    shell.lower_roof.clone().unwrap_or_else(flat)
}

fn is_well_inside(tier: &Tier, point: DVec2, margin: f64) -> bool {
    tier.region.contains(point)
        && tier.region.rings().all(|ring| polygon::distance_to_edge(ring, point) > margin)
}

/// The boxes that stand on the roof, above the top of the walls, and what they are made of.
pub(super) fn stacks(shell: &Shell, pitched: Option<&Pitched>) -> (Vec<Bounds>, Material) {
    let (tier, look, height) =
        (&shell.tiers[shell.tiers.len() - 1], &shell.look, shell.roof.height());
    let standing = |at: DVec2, half: DVec2, y: [f64; 2]| {
        Bounds::new(raised(at - half, y[0]), raised(at + half, y[1]))
    };
    let Some(pitched) = pitched else {
        // The head of the stairs and lifts.
        let (middle, half) = (polygon::centroid(&tier.region.outline), DVec2::new(2.2, 1.6));
        let fits = shell.floors() > 3 && is_well_inside(tier, middle, half.length() + 1.0);
        return (
            Vec::from_iter(fits.then(|| standing(middle, half, [0.0, height + 1.4]))),
            look.wall,
        );
    };
    let mut stacks: Vec<Bounds> = Vec::new();
    let ridges = pitched.ridges(height).filter(|_| look.has(Ornament::Chimneys));
    for at in ridges.map(|ridge| ridge.at((ridge.length() / 2.0).min(1.1))) {
        let is_apart = |stack: &Bounds| stack.distance(raised(at, height)) > 6.5;
        if stacks.len() < 6 && stacks.iter().all(is_apart) && is_well_inside(tier, at, 0.6) {
            stacks.push(standing(
                at,
                CHIMNEY_HALF,
                [(height - 1.5).max(0.0), height + CHIMNEY_ABOVE_RIDGE],
            ));
        }
    }
    let is_masonry = [Finish::BRICK, Finish::STONE].contains(&look.wall.finish());
    (stacks, if is_masonry { look.wall } else { CHIMNEY_BRICK })
}

impl Dresser<'_> {
    pub(super) fn roofs(&mut self) {
        let shell = self.shell;
        let Some((last, lower)) = shell.tiers.split_last() else { return };
        for tier in lower {
            let frame = frame_above(shell, shell.levels[tier.floors.end]);
            let roof = terrace(shell, tier);
            self.parts.edits.extend(roof.edits(roof.pitched().as_ref(), frame));
        }
        let (top, pitched) = (shell.levels[shell.floors()], shell.roof.pitched());
        let frame = frame_above(shell, top);
        self.parts.edits.extend(shell.roof.edits(pitched.as_ref(), frame));
        let (stacks, material) = stacks(shell, pitched.as_ref());
        for stack in &stacks {
            self.parts
                .edits
                .push(Edit::add(Shape::cuboid(stack.min, stack.max).within(frame), material));
        }
        let Some(pitched) = pitched else { return self.plant(last, top + DECK, &stacks) };
        for stack in &stacks {
            let crown = frame.with_origin(frame.to_world(stack.centre().with_y(stack.max.y)));
            self.parts.props.push(Prop::new(Trim::ChimneyPots.model(), crown));
        }
        for wall in last.walls.iter().filter(|wall| !wall.is_party && wall.face.length() > 3.5) {
            let height = |metres: f64| {
                pitched.height_at(wall.face.at(metres) + wall.face.inward() * 0.01).unwrap_or(0.0)
            };
            if height(wall.face.length() / 2.0) > 1.5 {
                self.gable(wall, top, height);
            } else if self.look.has(Ornament::Dormers) && shell.attic.is_none() {
                let every = if shell.roof.shape() == RoofShape::Mansard { 1 } else { 2 };
                let is_chosen = |bay: &usize| {
                    (bay.min(&(wall.bays - 1 - bay)) + wall.bays / 2 % 2).is_multiple_of(every)
                };
                for bay in (0..wall.bays).filter(is_chosen).map(|bay| bay as f64) {
                    let bay =
                        wall.face.part(bay * wall.bay_width(), (bay + 1.0) * wall.bay_width());
                    self.dormer(&pitched, bay.centred(Trim::DORMER[0]), top);
                }
            }
        }
    }

    fn gable(&mut self, wall: &Wall, foot: f64, height: impl Fn(f64) -> f64) {
        let (face, middle) = (wall.face, wall.face.length() / 2.0);
        if self.look.has(Ornament::SteppedGables) && wall.faces_street {
            self.step_gable(face, foot, &height);
        }
        if height(middle - 0.5).min(height(middle + 0.5)) > 2.3 && self.shell.attic.is_none() {
            self.fix(Trim::AtticWindow.model(), face, foot + 1.05, DVec3::ONE, self.look.trim);
        }
        if self.look.has(Ornament::TimberFrame) {
            self.frame_gable(face, foot, height);
        }
    }

    /// Carries a gable up past the roof, in steps with a coping on each.
    fn step_gable(&mut self, face: Segment, foot: f64, height: impl Fn(f64) -> f64) {
        const STEP: f64 = 0.9;
        let count = (face.length() / STEP / 2.0).floor() * 2.0 + 1.0;
        for i in (0..count as u32).map(f64::from) {
            let [from, to] = [i, i + 1.0].map(|i| i * face.length() / count);
            let tops = [from + 0.02, from.midpoint(to), to - 0.02].map(&height);
            let (step, top) =
                (face.part(from, to), foot + tops.into_iter().fold(0.0, f64::max) + 0.2);
            let shape = Shape::prism(step.swept(0.0, self.shell.wall_thickness), foot, top);
            self.parts.edits.push(Edit::add(shape.within(self.shell.frame), self.look.wall));
            let back = step.moved(step.inward() * self.shell.wall_thickness);
            self.band(back, [top, top + 0.09], self.shell.wall_thickness + 0.05, self.look.trim);
        }
    }

    /// Sets a dormer back from a stretch of wall, if the slope there is even and high enough.
    fn dormer(&mut self, pitched: &Pitched, face: Segment, top: f64) {
        let heights = |depth: f64| {
            let line = face.moved(face.inward() * depth);
            let [a, b] = [line.from, line.to].map(|point| pitched.height_at(point).unwrap_or(0.0));
            ((a - b).abs() < 0.05).then_some(a)
        };
        let setback = if self.shell.roof.shape() == RoofShape::Mansard { 0.15 } else { 0.6 };
        let Some(foot) = heights(setback) else { return };
        let depths = (1..=9).map(|step| f64::from(step) * 0.35);
        let mut slope = depths.map_while(|depth| Some((depth, heights(setback + depth)?)));
        let Some((depth, _)) = slope.find(|(_, height)| *height > foot + Trim::DORMER[1]) else {
            return;
        };
        let (front, scale) = (face.moved(face.inward() * setback), dvec3(1.0, 1.0, depth));
        let is_framed = self.look.has(Ornament::TimberFrame);
        let cheeks = if is_framed { self.look.wall.colour() } else { self.look.trim };
        self.fix(Trim::Dormer.model(), front, top + foot, scale, cheeks);
        self.fix(Trim::DormerRoof.model(), front, top + foot, scale, self.look.covering.colour());
    }

    fn plant(&mut self, tier: &Tier, y: f64, stacks: &[Bounds]) {
        let (mut rng, extent) = (self.rng(u64::MAX), Axes::XZ.bounds(&tier.region.outline));
        let wanted = ((tier.region.area() / AREA_PER_PLANT) as usize).min(MAX_PLANT);
        let mut placed: Vec<DVec2> = Vec::new();
        for _ in 0..3 * wanted {
            // A coarse grid lines things up, as a fitter would.
            let at = ((extent.min + extent.size() * DVec2::new(rng.unit(), rng.unit())) / 1.5)
                .round()
                * 1.5;
            let is_free = placed.iter().all(|other| other.distance(at) > 3.2)
                && stacks.iter().all(|stack| stack.distance(raised(at, 0.5)) > 1.8);
            if placed.len() < wanted && is_free && is_well_inside(tier, at, 2.1) {
                let has_height = self.shell.roof.height() > 0.7;
                let trim = if placed.is_empty() && has_height && self.look.has(Ornament::WaterTanks)
                {
                    Trim::WaterTank
                } else {
                    [Trim::AirHandler, Trim::SolarPanels, Trim::Skylight, Trim::AirHandler]
                        [rng.below(4)]
                };
                self.parts
                    .props
                    .push(Prop::new(trim.model(), frame_at(self.shell.frame, at, y, DVec2::X)));
                placed.push(at);
            }
        }
    }
}
