use std::{
    collections::BTreeMap,
    fmt,
    sync::{Arc, OnceLock},
};

use burgage_core::{Address, Bounds, Child, GenerateError, Generator, Node, Output, StandIn};
use burgage_generators::kept::{Storage, StoredPlan, StoredRooms};
use glam::DVec3;
use rusqlite::Connection;

use super::{
    Addresses,
    addresses::address_of,
    giving_way::{Space, give_way, is_displaced},
    record::{Content, Ground, Likeness, Summary, unpacked},
};
use crate::{
    building::moved_json,
    codec::{Codec, Decoder},
    save::{
        error::{Fault, SaveFault},
        reader::{self, Reader},
    },
};

/// No generator gives a node more children, so a greater step in an address is damage.
const MOST_CHILDREN: u32 = 1 << 20;

/// A stored node, whose content stays in the file.
struct Row {
    reader: Arc<Reader>,
    id: i64,
    summary: Summary,
    space: OnceLock<Arc<Space>>,
}

impl Row {
    fn column<T: Codec>(&self, name: &str) -> Result<T, GenerateError> {
        self.reader.fetch(&format!("SELECT {name} FROM nodes WHERE rowid = ?"), [self.id], unpacked)
    }

    fn content(&self) -> Result<Content, GenerateError> {
        self.column("content")
    }

    fn space(&self) -> Result<Arc<Space>, GenerateError> {
        if let Some(space) = self.space.get() {
            return Ok(space.clone());
        }
        let content = self.content()?;
        Ok(self.space.get_or_init(|| Arc::new(Space::of(&content.edits, &content.ground))).clone())
    }
}

impl Storage for Row {
    fn json(&self, moved: Option<(&str, &str, DVec3)>) -> Result<Option<String>, GenerateError> {
        Ok(match (self.content()?.plan, moved) {
            (Some(json), Some((node, id, origin))) => Some(moved_json(&json, node, id, origin)?),
            (json, _) => json,
        })
    }

    fn rooms(&self) -> Option<StoredRooms> {
        serde_json::from_str(&self.content().ok()?.plan?).ok()
    }
}

impl fmt::Debug for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary.kind)
    }
}

/// A stored node or an ancestor of one.
struct Twig {
    bounds: Bounds,
    row: Option<Arc<Row>>,
    children: BTreeMap<u32, Twig>,
}

impl Twig {
    fn new() -> Self {
        Self { bounds: Bounds::EMPTY, row: None, children: BTreeMap::new() }
    }

    fn insert(&mut self, steps: &[u32], row: Row) {
        self.bounds = self.bounds.union(row.summary.bounds);
        match steps.split_first() {
            Some((&step, rest)) => {
                self.children.entry(step).or_insert_with(Self::new).insert(rest, row)
            }
            None => self.row = Some(Arc::new(row)),
        }
    }

    /// The rows at and below it whose bounds touch a box.
    fn rows_in<'a>(&'a self, bounds: Bounds, found: &mut Vec<&'a Row>) {
        if self.bounds.touches(bounds) {
            found.extend(self.row.as_deref().filter(|row| row.summary.bounds.touches(bounds)));
            self.children.values().for_each(|child| child.rows_in(bounds, found));
        }
    }

    fn child(&self) -> Child {
        let Some(row) = &self.row else { return Child::new("kept", self.bounds) };
        let child = Child::new(row.summary.kind.clone(), self.bounds)
            .with_data(StoredPlan::new(row.clone()));
        if row.summary.begins_structure { child.structure() } else { child }
    }

    fn generate(&self, out: &mut Output) -> Result<(), GenerateError> {
        if let Some(row) = &self.row {
            let Content { edits, props, ground, mesh: (origin, mesh), .. } = row.content()?;
            edits.into_iter().for_each(|edit| out.edit(edit));
            props.into_iter().for_each(|prop| out.prop(prop));
            match ground {
                Ground::None => {}
                Ground::Grid(field) => out.terrain(field),
                Ground::Triangles(terrain) => out.set_ground(terrain),
            }
            out.mesh().append(&mesh, origin);
        }
        // Blanks hold the places of children that were not stored, so that addresses keep their ends.
        let blank = || Child::new("kept", Bounds::around(self.bounds.min, 0.0));
        let count = self.children.last_key_value().map_or(0, |(last, _)| last + 1);
        (0..count)
            .for_each(|step| out.child(self.children.get(&step).map_or_else(blank, Self::child)));
        Ok(())
    }
}

/// A generator with other generators' stored structures in its world.
struct WithKept {
    fresh: Arc<dyn Generator>,
    /// The fresh generator's own root, which has its data.
    root: Node,
    branch: u32,
    kept: Twig,
}

/// The generator for a save's world, and how its addresses are stored.
pub(in crate::save) fn with_kept_structures(
    fresh: Arc<dyn Generator>,
    file: &Connection,
    reader: &Arc<Reader>,
) -> Result<(Arc<dyn Generator>, Addresses), Fault> {
    let versions = reader::versions(file)?;
    let slot =
        versions.iter().position(|&version| version == fresh.version()).unwrap_or(versions.len())
            as u32;
    if versions.iter().all(|&version| version == fresh.version()) {
        return Ok((fresh, Addresses { slot, branch: None }));
    }
    let root = Node::root(&*fresh);
    let branch = Output::of(&*fresh, &root)
        .map_err(|error| SaveFault::Other(error.to_string()))?
        .children()
        .len() as u32;
    let mut kept = Twig::new();
    let mut query =
        file.prepare("SELECT rowid, slot, address, summary FROM nodes WHERE slot != ?")?;
    let mut rows = query.query([slot])?;
    while let Some(row) = rows.next()? {
        let address: Address = row.get::<_, String>(2)?.parse().map_err(SaveFault::damaged)?;
        let path = address_of([&row.get(1)?].into_iter().chain(address.steps()));
        if path.steps().iter().any(|&step| step >= MOST_CHILDREN) {
            return Err(SaveFault::damaged(format!("no node has the address {address}")).into());
        }
        let summary: Summary = Decoder::plain(&row.get::<_, Vec<u8>>(3)?)?;
        kept.insert(
            path.steps(),
            Row { reader: reader.clone(), id: row.get(0)?, summary, space: OnceLock::new() },
        );
    }
    Ok((Arc::new(WithKept { fresh, root, branch, kept }), Addresses { slot, branch: Some(branch) }))
}

impl WithKept {
    /// `Some` for a node of the kept branch, holding its twig unless it is a blank.
    fn twig(&self, node: &Node) -> Option<Option<&Twig>> {
        let steps = node.address().steps().strip_prefix(&[self.branch])?;
        Some(steps.iter().try_fold(&self.kept, |twig, step| twig.children.get(step)))
    }

    fn as_fresh<'a>(&'a self, node: &'a Node) -> &'a Node {
        if node.address().depth() == 0 { &self.root } else { node }
    }

    /// The kept solids and ground that reach into some boxes.
    fn spaces(
        &self,
        boxes: impl Iterator<Item = Bounds>,
    ) -> Result<Vec<Arc<Space>>, GenerateError> {
        let mut rows = Vec::new();
        self.kept.rows_in(boxes.fold(Bounds::EMPTY, |all, one| all.union(one)), &mut rows);
        rows.into_iter().filter(|row| row.summary.takes_space).map(Row::space).collect()
    }

    fn is_displaced(&self, node: &Node) -> Result<bool, GenerateError> {
        if !node.begins_structure() {
            return Ok(false);
        }
        let spaces = self.spaces([node.bounds()].into_iter())?;
        Ok(!spaces.is_empty() && is_displaced(&Output::of(&*self.fresh, node)?, &spaces))
    }
}

impl Generator for WithKept {
    /// Its bounds take in what was kept, should the new world be smaller than the old.
    fn root(&self) -> Child {
        Child::new(self.root.kind().to_owned(), self.root.bounds().union(self.kept.bounds))
    }

    fn generate(&self, node: &Node, out: &mut Output) -> Result<(), GenerateError> {
        if let Some(twig) = self.twig(node) {
            return twig.map_or(Ok(()), |twig| twig.generate(out));
        }
        let node = self.as_fresh(node);
        if !self.is_displaced(node)? {
            self.fresh.generate(node, out)?;
            let solids = out.edits().iter().map(|edit| edit.shape().bounds());
            let props = out.props().iter().map(|prop| prop.bounds());
            let spaces =
                self.spaces(solids.chain(props).chain(out.ground().map(|ground| ground.bounds())))?;
            give_way(out, &spaces);
        }
        if node.address().depth() == 0 && !self.kept.bounds.is_empty() {
            out.child(self.kept.child());
        }
        Ok(())
    }

    fn stand_in(&self, node: &Node, out: &mut StandIn) {
        let Some(twig) = self.twig(node) else {
            let node = self.as_fresh(node);
            if !self.is_displaced(node).unwrap_or(false) {
                self.fresh.stand_in(node, out);
            }
            return;
        };
        let mut rows = Vec::new();
        twig.into_iter().for_each(|twig| twig.rows_in(twig.bounds, &mut rows));
        // A row that cannot be read is reported when its node is subdivided.
        let roots = rows.into_iter().filter(|row| row.summary.begins_structure);
        for (origin, mesh) in roots.filter_map(|row| row.column::<Likeness>("stand_in").ok()) {
            out.mesh().append(&mesh, origin);
        }
    }

    fn seed(&self) -> u64 {
        self.fresh.seed()
    }

    fn version(&self) -> u64 {
        self.fresh.version()
    }
}
