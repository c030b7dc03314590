//! From a plan to edits and props.
//!
//! A building is a solid mass out of which rooms, doors and windows are cut, so walls are whatever
//! is left and cannot have gaps.

pub(crate) mod built;
pub(crate) mod interior;
pub(crate) mod joinery;
mod stairs;

use burgage_core::{Edit, Finish, Material, Shape};
use glam::DVec2;

use crate::{
    building::{
        facade::{RELIEF, canopy, dress, dresser::Fabric},
        outside::{attic, shell::Shell, tiers::Tier},
        plan::{Plan, outdoor::OutdoorKind},
    },
    kinds::BuildingKind,
    polygon::{self, Axes, raised},
};

/// Cuts reach this far past the faces that they open, which may be rounded differently.
pub(super) const OVERSHOOT: f64 = 0.02;
/// A courtyard of more square metres than this is a lawn.
const LARGEST_PAVED: f64 = 250.0;
/// What shows behind a window until its floor is opened.
const UNOPENED: Material = Material::new(Finish::WINDOW, 0x39434d);

/// The mass with its openings, front doors, roof and ornament, and the lifts. If it is `streamed`
/// it may be seen before its floors are, and is dark behind the glass.
pub(crate) fn outside(plan: &Plan, streamed: bool, parts: &mut Fabric) {
    let shell = plan.building().shell();
    if shell.brief.kind == BuildingKind::Canopy {
        return parts.edits.extend(canopy::edits(shell));
    }
    for annex in shell.annexes.iter().filter_map(|annex| annex.plan().ok()) {
        outside(&annex, streamed, parts);
    }
    parts.edits.extend(canopy::stilts(shell));
    let frame = shell.frame;
    for tier in &shell.tiers {
        let (bottom, top) = shell.span_of(tier);
        let (outline, holes) = (tier.region.outline.clone(), tier.region.holes.clone());
        let mass = Shape::prism_with_holes(outline, holes, bottom, top);
        parts.edits.push(Edit::add(mass.within(frame), shell.look.wall));
    }
    let first_dark = if streamed { 0 } else { plan.floors().len() };
    for tier in shell.tiers.iter().filter(|tier| tier.floors.end > first_dark) {
        let floors = tier.floors.start.max(first_dark)..tier.floors.end;
        parts.edits.extend(core(shell, tier, floors).map(|shape| Edit::paint(shape, UNOPENED)));
    }
    dress(plan, parts);
    if first_dark < shell.floors() {
        parts.edits.extend(attic_core(shell).map(|shape| Edit::paint(shape, UNOPENED)));
    }
    for yard in plan.outdoors().iter().filter(|it| it.kind == OutdoorKind::Courtyard) {
        let paving = if polygon::area(&yard.outline) > LARGEST_PAVED {
            Material::GRASS
        } else {
            Material::PAVING
        };
        parts.edits.push(Edit::add(prism(&yard.outline, 0.0, yard.level).within(frame), paving));
    }
    for window in plan.windows() {
        let level = shell.levels[window.floor];
        let ring = window.span.swept(-RELIEF, window.depth + OVERSHOOT);
        let opening = prism(&ring, level + window.sill, level + window.head);
        parts.edits.push(Edit::cut(opening.within(frame)));
    }
    for door in plan.doors().iter().filter(|door| door.from.is_none()) {
        let ring =
            door.span.swept(-door.thickness / 2.0 - RELIEF, door.thickness / 2.0 + OVERSHOOT);
        let level = shell.levels[0];
        parts.edits.push(Edit::cut(prism(&ring, level, level + door.height).within(frame)));
        parts.props.extend(interior::leaf(plan, door));
    }
    for lift in plan.lifts() {
        stairs::lift(plan, lift, parts);
    }
}

/// All that lies within the outer walls of some floors, short of their tier's top and bottom.
pub(super) fn core(
    shell: &Shell,
    tier: &Tier,
    floors: std::ops::Range<usize>,
) -> impl Iterator<Item = Shape> {
    let skin = |is_end: bool| if is_end { OVERSHOOT } else { 0.0 };
    let bottom = shell.levels[floors.start] + skin(floors.start == tier.floors.start);
    let (frame, top) =
        (shell.frame, shell.levels[floors.end] - skin(floors.end == tier.floors.end));
    let inside = tier.inside(shell.wall_thickness).into_iter().filter(move |_| bottom < top);
    inside.map(move |region| {
        Shape::prism_with_holes(region.outline, region.holes, bottom, top).within(frame)
    })
}

/// The same for an attic, as high as its walls.
pub(super) fn attic_core(shell: &Shell) -> Option<Shape> {
    let (attic, level) = (shell.attic.as_ref()?, shell.levels[shell.floors() - 1]);
    let inside = shell.tiers[0].inside(shell.wall_thickness).into_iter().next()?;
    Some(prism(&attic.within(&inside.outline), level, level + attic::WALLS).within(shell.frame))
}

/// A box where the ring is one, since that is the cheaper shape.
pub(super) fn prism(ring: &[DVec2], bottom: f64, top: f64) -> Shape {
    let bounds = Axes::XZ.bounds(ring);
    if ring.len() == 4 && bounds.area() - polygon::area(ring) < polygon::EPSILON {
        Shape::cuboid(raised(bounds.min, bottom), raised(bounds.max, top))
    } else {
        Shape::prism(ring, bottom, top)
    }
}
