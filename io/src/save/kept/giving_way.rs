//! How fresh content gives way to what a save has kept.
//!
//! Like displaces like: a kept building displaces fresh buildings, and a kept pavement fresh
//! pavements, but not the buildings that stand on it. Solids are compared by their shapes and not
//! by their boxes, so a house in a turned terrace leaves its neighbours standing.

use std::{
    ops::Range,
    sync::{Arc, LazyLock},
};

use burgage_core::{
    Edit, Mesh, Model, Node, Output, Prop,
    internal::{ExactEdit, Terrain, TerrainVertex},
};
use glam::{DVec3, UVec3, Vec3Swizzles};

use super::{capture::is_add, record::Ground};

/// A solid at least this many metres high is a building's, and a lower one a street's.
const TALL: f64 = 2.2;
/// Solids clash where they share a disc of this radius, in metres. Eaves and kerbs share less.
const CLASH_RADIUS: f64 = 0.3;
/// The points that are tried along each axis of the box that two solids share.
const PROBES: UVec3 = UVec3::new(9, 3, 9);
/// A prop stands on what is this many metres beneath it.
const UNDERFOOT: f64 = 0.05;
/// In format 1 a town's streets were slabs, over a grid of soil this many metres lower. Fresh
/// streets stay over such soil, and lie a little under such slabs, so that the two do not flicker.
const ROADBED: Range<f64> = 0.05..0.6;
const SUNK: f64 = 0.005;
const THICKEST_SLAB: f64 = 0.8;
const NARROWEST_SLAB: f64 = 10.0;

/// Takes the place of a prop that gave way, so that the others keep their ids.
static NOTHING: LazyLock<Model> =
    LazyLock::new(|| Model::builder("nothing", Mesh::default()).build());

/// The space that a kept node fills.
pub(super) struct Space {
    solids: Vec<ExactEdit>,
    /// With whether it was stored as a grid.
    ground: Option<(Terrain, bool)>,
}

impl Space {
    pub fn of(edits: &[Edit], ground: &Ground) -> Self {
        Self {
            solids: edits.iter().filter_map(solid_of).collect(),
            ground: match ground {
                Ground::None => None,
                Ground::Grid(field) => Some((field.into(), true)),
                Ground::Triangles(terrain) => Some((terrain.clone(), false)),
            },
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
    let holds_others = out.ground().is_some() || out.children().iter().any(Node::begins_structure);
    let mut tall = out.edits().iter().filter_map(solid_of).filter(is_tall);
    !holds_others && tall.any(|fresh| solids(spaces).any(|kept| clash(&fresh, kept)))
}

/// Takes out the solids, props and ground that clash with what was kept.
pub(super) fn give_way(out: &mut Output, spaces: &[Arc<Space>]) {
    if spaces.is_empty() {
        return;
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
    if let Some(fresh) = out.ground().and_then(|fresh| ground_left(fresh, spaces)) {
        out.set_ground(fresh);
    }
}

/// What is left of a fresh tile among kept tiles and slabs, unless that is all of it as it was.
fn ground_left(fresh: &Terrain, spaces: &[Arc<Space>]) -> Option<Terrain> {
    let gives_way = |middle: DVec3| {
        spaces.iter().filter_map(|space| space.ground.as_ref()).any(|(kept, is_grid)| {
            let under = kept
                .height_at(middle.xz())
                .filter(|_| kept.bounds().contains(middle.with_y(kept.bounds().min.y)));
            under.is_some_and(|under| !(*is_grid && ROADBED.contains(&(middle.y - under))))
        })
    };
    let mut triangles = fresh.triangles().to_vec();
    triangles.retain(|triangle| !gives_way(fresh.corners(triangle).iter().sum::<DVec3>() / 3.0));
    let is_slab = |solid: &ExactEdit| {
        solid.bounds().size().y < THICKEST_SLAB
            && solid.bounds().size().xz().min_element() > NARROWEST_SLAB
    };
    let sunk =
        if solids(spaces).any(|solid| is_slab(solid) && solid.bounds().touches(fresh.bounds())) {
            SUNK
        } else {
            0.0
        };
    let vertices = fresh
        .vertices()
        .iter()
        .map(|&vertex| TerrainVertex { position: vertex.position - DVec3::Y * sunk, ..vertex });
    let is_changed = sunk > 0.0 || triangles.len() < fresh.triangles().len();
    is_changed.then(|| Terrain::new(vertices.collect(), triangles, fresh.underside()))
}
