//! How fresh content gives way to what a save has kept.
//!
//! Like displaces like: a kept building displaces fresh buildings, and a kept pavement fresh
//! pavements, but not the buildings that stand on it. Solids are compared by their shapes and not
//! by their boxes, so a house in a turned terrace leaves its neighbours standing.

use std::sync::{Arc, LazyLock};

use burgage_core::{
    Bounds, Edit, GenerateError, HeightField, Mesh, Model, Node, Output, Prop, internal::ExactEdit,
};
use glam::{DVec2, DVec3, UVec3, Vec3Swizzles};

use super::capture::is_add;

/// A solid at least this many metres high is a building's, and a lower one a street's.
const TALL: f64 = 2.2;
/// Solids clash where they share a disc of this radius, in metres. Eaves and kerbs share less.
const CLASH_RADIUS: f64 = 0.3;
/// The points that are tried along each axis of the box that two solids share.
const PROBES: UVec3 = UVec3::new(9, 3, 9);
/// A prop stands on what is this many metres beneath it.
const UNDERFOOT: f64 = 0.05;

/// Takes the place of a prop that gave way, so that the others keep their ids.
static NOTHING: LazyLock<Model> =
    LazyLock::new(|| Model::builder("nothing", Mesh::default()).build());

/// The space that a kept node fills.
pub(super) struct Space {
    solids: Vec<ExactEdit>,
    ground: Option<Bounds>,
}

impl Space {
    pub fn of(edits: &[Edit], terrain: Option<&HeightField>) -> Self {
        Self {
            solids: edits.iter().filter_map(solid_of).collect(),
            ground: terrain.map(HeightField::bounds),
        }
    }
}

fn solid_of(edit: &Edit) -> Option<ExactEdit> {
    is_add(edit).then(|| ExactEdit::new(edit).ok()).flatten()
}

fn is_tall(solid: &ExactEdit) -> bool {
    solid.bounds().size().y >= TALL
}

fn solids(spaces: &[Arc<Space>]) -> impl Iterator<Item = &ExactEdit> {
    spaces.iter().flat_map(|space| &space.solids)
}

fn clash(a: &ExactEdit, b: &ExactEdit) -> bool {
    let shared = a.bounds().intersection(b.bounds());
    if is_tall(a) != is_tall(b)
        || !shared.size().cmpgt(DVec3::new(CLASH_RADIUS, 0.0, CLASH_RADIUS) * 2.0).all()
    {
        return false;
    }
    (0..PROBES.element_product()).any(|i| {
        let cell = UVec3::new(i, i / PROBES.x, i / (PROBES.x * PROBES.y)) % PROBES;
        let middle = shared.min + shared.size() * (cell.as_dvec3() + 0.5) / PROBES.as_dvec3();
        let rim =
            [DVec3::X, DVec3::NEG_X, DVec3::Z, DVec3::NEG_Z].map(|way| middle + way * CLASH_RADIUS);
        rim.into_iter().all(|point| a.contains(point) && b.contains(point))
    })
}

/// Whether a fresh structure gives way whole: half a building is worse than none.
pub(super) fn is_displaced(out: &Output, spaces: &[Arc<Space>]) -> bool {
    let holds_others =
        out.height_field().is_some() || out.children().iter().any(Node::begins_structure);
    let mut tall = out.edits().iter().filter_map(solid_of).filter(is_tall);
    !holds_others && tall.any(|fresh| solids(spaces).any(|kept| clash(&fresh, kept)))
}

/// Takes out the solids, props and ground that clash with what was kept.
pub(super) fn give_way(out: &mut Output, spaces: &[Arc<Space>]) -> Result<(), GenerateError> {
    if spaces.is_empty() {
        return Ok(());
    }
    let edits_before = out.edits().len();
    out.edits_mut().retain(|edit| {
        !solid_of(edit).is_some_and(|fresh| solids(spaces).any(|kept| clash(&fresh, kept)))
    });
    // Props that are merely on a kept pavement stay, unless they came with the one that it replaces.
    let is_replaced = out.edits().len() < edits_before;
    for prop in out.props_mut().iter_mut().filter(|prop| !prop.is_indoors()) {
        let (middle, foot) = (prop.bounds().centre(), prop.position() - DVec3::Y * UNDERFOOT);
        if solids(spaces).any(|kept| kept.contains(middle) || is_replaced && kept.contains(foot)) {
            *prop = Prop::new(&NOTHING, prop.frame()).with_id(prop.id().clone());
        }
    }
    let kept_ground: Vec<_> = spaces.iter().filter_map(|space| space.ground).collect();
    if let Some(field) = out.height_field().filter(|_| !kept_ground.is_empty()) {
        out.terrain(sunk_beneath(field, &kept_ground)?);
    }
    Ok(())
}

/// A tile can have no holes, so where it has only kept ground round a point, it sinks to its bottom.
fn sunk_beneath(field: &HeightField, kept: &[Bounds]) -> Result<HeightField, GenerateError> {
    let (tile, step, last) = (field.bounds(), field.step(), field.cells() as f64);
    let holds = |bounds: &Bounds, at: DVec2| bounds.contains(DVec3::new(at.x, bounds.min.y, at.y));
    let sample = |at: DVec2| {
        let grid =
            ((at - tile.min.xz()) / step).round().clamp(DVec2::ZERO, DVec2::splat(last)).as_uvec2();
        let (column, row) = (grid.x as usize, grid.y as usize);
        let point = field.point(column, row);
        let cells = [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)]
            .map(|way| point.xz() + DVec2::from(way) * step);
        let is_covered = cells
            .into_iter()
            .all(|cell| !holds(&tile, cell) || kept.iter().any(|ground| holds(ground, cell)));
        (
            if is_covered { point.y.min(tile.min.y + 0.01) } else { point.y },
            field.material(column, row),
        )
    };
    Ok(HeightField::sample(tile.min.xz(), last * step, step, tile.min.y, sample)?)
}
