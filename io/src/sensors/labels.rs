use burgage_core::{Finish, PropId, Role, internal::in_parallel};
use burgage_generators::models::family;
use glam::{DVec2, DVec3};
use rustc_hash::FxHashMap;

use super::{Sight, sight::Seen};
use crate::{Extras, scene::extras_of};

/// So many rows are in memory at once.
const BAND: usize = 64;

/// The depth of each pixel of a picture, and what it shows.
#[derive(Clone, Debug)]
pub struct Labels {
    depth: Vec<f32>,
    instances: Vec<u32>,
    table: Vec<Extras>,
}

/// What tells one instance from another.
#[derive(PartialEq, Eq, Hash)]
enum Instance<'a> {
    Prop(&'a PropId),
    /// A node's seed, and what part of it this is.
    Surface(Option<u64>, &'static str),
}

impl<'a> Instance<'a> {
    fn of(seen: &Seen<'a>) -> Self {
        let part = match seen.normal.y {
            _ if seen.material.finish() == Finish::WATER => "water",
            _ if seen.piece.role() == Role::Terrain => "ground",
            _ if !seen.material.is_indoors() => "outside",
            0.7.. => "floor",
            ..-0.3 => "ceiling",
            _ => "wall",
        };
        seen.prop.map_or(Self::Surface(seen.piece.node().map(|node| node.seed()), part), |prop| {
            Self::Prop(prop.id())
        })
    }

    fn row(&self, seen: &Seen<'_>) -> Extras {
        let mut row = seen.prop.map(extras_of).unwrap_or_default();
        if let Self::Surface(_, part) = *self {
            let node = seen.piece.node();
            let lone = if seen.piece.role() == Role::Scenery { "building" } else { "added" };
            row.insert("kind".into(), node.map_or(lone, |node| node.kind()).into());
            row.insert("class".into(), part.into());
            row.extend(node.map(|node| ("id".into(), node.address().to_string().into())));
        }
        row.extend(seen.prop.map(|prop| ("class".into(), family(prop.model().name()).into())));
        row
    }
}

impl Labels {
    /// Casts a ray through the middle of each pixel, for up to `length` metres along the view.
    /// `ray` gives its direction, from a point in pixels from the top left corner.
    pub fn new(
        sight: &Sight,
        eye: DVec3,
        [width, height]: [u32; 2],
        length: f64,
        threads: usize,
        ray: impl Fn(DVec2) -> DVec3 + Sync,
    ) -> Self {
        let forward = ray(DVec2::new(width.into(), height.into()) / 2.0).normalize();
        let look = |x: u32, y: u32| {
            let way = ray(DVec2::new(x.into(), y.into()) + 0.5);
            sight.look(eye, way / way.dot(forward), length)
        };
        let (mut depth, mut instances, mut table, mut numbers) =
            (Vec::new(), Vec::new(), Vec::new(), FxHashMap::default());
        for band in Vec::from_iter(0..height).chunks(BAND) {
            let rows =
                in_parallel(band, threads, |&y| Vec::from_iter((0..width).map(|x| look(x, y))));
            for seen in rows.iter().flatten() {
                depth.push(seen.as_ref().map_or(f32::INFINITY, |seen| seen.distance as f32));
                instances.push(seen.as_ref().map_or(0, |seen| {
                    *numbers.entry(Instance::of(seen)).or_insert_with_key(|instance| {
                        let mut row = instance.row(seen);
                        row.insert("label".into(), (table.len() + 1).into());
                        table.push(row);
                        table.len() as u32
                    })
                }));
            }
        }
        Self { depth, instances, table }
    }

    /// Metres along the view, in rows from the top. The sky is infinitely far.
    pub fn depth(&self) -> &[f32] {
        &self.depth
    }

    /// Each pixel's label, in rows from the top. The sky's is 0.
    pub fn instances(&self) -> &[u32] {
        &self.instances
    }

    /// A row for each label from 1 up, with its `label`, `kind`, `class` and `id`, and a prop's `model`.
    pub fn table(&self) -> &[Extras] {
        &self.table
    }
}
