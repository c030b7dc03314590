use std::{collections::BTreeSet, sync::Arc};

use glam::DVec3;

use crate::{
    Bounds, ChunkPos, Content, ExactEdit, LoadError, Maker, Mesh, Node, Op, Overlay, Piece,
    RegionKey, Role, Serial, Surface, Terrain, graphics_mesh, mix, terrain_mesh,
};

/// The x and z indices of a stack of chunks.
pub(crate) type Column = (i64, i64);

/// One solid, and the scenery that comes and goes with it.
#[derive(Clone)]
pub(crate) enum Structure {
    /// The node that began it and some of its descendants, by depth and then address.
    Generated(Vec<Arc<Content>>),
    /// What users added in a region.
    Addition(RegionKey),
}

/// The edits whose result is one chunk of one structure, in canonical order.
#[derive(Default)]
pub(crate) struct Recipe {
    pub edits: Vec<ExactEdit>,
    /// Where each maker's run of edits ends.
    makers: Vec<(usize, Maker)>,
    /// Equal for equal recipes.
    pub signature: u64,
}

impl Recipe {
    fn extend(
        &mut self,
        serial: Serial,
        maker: impl FnOnce() -> Maker,
        edits: impl Iterator<Item = ExactEdit>,
    ) {
        let before = self.edits.len();
        self.edits.extend(edits);
        if self.edits.len() > before {
            self.makers.push((self.edits.len(), maker()));
            self.signature = mix(self.signature, serial.0);
        }
    }

    pub fn maker_of(&self, edit: usize) -> &Maker {
        &self.makers[self.makers.partition_point(|(end, _)| *end <= edit)].1
    }
}

impl Structure {
    pub fn generated(mut members: Vec<Arc<Content>>) -> Self {
        members.sort_by(|a, b| {
            let (a, b) = (a.node.address(), b.node.address());
            (a.depth(), a).cmp(&(b.depth(), b))
        });
        Self::Generated(members)
    }

    /// The additions whose bounds `wanted` accepts, in canonical order.
    pub fn additions(
        overlay: &Overlay,
        wanted: &dyn Fn(Bounds) -> bool,
    ) -> impl Iterator<Item = Self> + use<> {
        let mut keys: Vec<_> =
            overlay.additions().filter(|(_, bounds)| wanted(*bounds)).map(|(key, _)| key).collect();
        keys.sort_unstable();
        keys.into_iter().map(Self::Addition)
    }

    pub fn members(&self) -> &[Arc<Content>] {
        match self {
            Self::Generated(members) => members,
            Self::Addition(_) => &[],
        }
    }

    pub fn root(&self) -> Option<&Node> {
        self.members().first().map(|content| &content.node)
    }

    /// Its tile of ground.
    pub fn terrain(&self) -> Option<&Terrain> {
        self.members().first()?.terrain.as_ref()
    }

    /// The chunks of one column that hold its terrain.
    pub fn terrain_chunks(&self, (x, z): Column) -> impl Iterator<Item = ChunkPos> + use<> {
        let middle = ChunkPos::new(x, 0, z).bounds().centre();
        let stack = self.terrain().and_then(|terrain| {
            let top = middle.with_y(terrain.column((x, z))?.highest);
            Some(Bounds::new(top.with_y(terrain.underside().bottom), top))
        });
        stack.into_iter().flat_map(ChunkPos::covering)
    }

    /// Whether an edit reaches the terrain of a column, which then has to become brushes.
    pub fn is_dug(&self, column: Column, overlay: &Overlay) -> Result<bool, LoadError> {
        let Some(tile) = self.terrain().map(Terrain::bounds) else { return Ok(false) };
        let reaches = |edit: &ExactEdit| edit.bounds().touches(tile.grown(-1e-4));
        for chunk in self.terrain_chunks(column) {
            if self.members().iter().any(|member| member.edits.edits_in(chunk).next().is_some()) {
                return Ok(true);
            }
            for layer in overlay.layers_at(chunk) {
                if layer.region().index()?.edits_in(chunk).any(reaches) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The columns of its terrain that are brushes.
    pub fn dug_columns(&self, overlay: &Overlay) -> Result<BTreeSet<Column>, LoadError> {
        let mut dug = BTreeSet::new();
        let Some(tile) = self.terrain().map(Terrain::bounds) else { return Ok(dug) };
        if overlay.changes_in(tile).next().is_none()
            && self.members().iter().all(|member| member.edits.edits().is_empty())
        {
            return Ok(dug);
        }
        for chunk in ChunkPos::covering(Bounds::new(tile.min, (tile.max - 1.0).with_y(tile.min.y)))
        {
            if self.is_dug((chunk.x, chunk.z), overlay)? {
                dug.insert((chunk.x, chunk.z));
            }
        }
        Ok(dug)
    }

    /// Every chunk in which it may have a solid made of brushes.
    pub fn chunks(
        &self,
        dug: &BTreeSet<Column>,
        overlay: &Overlay,
    ) -> Result<BTreeSet<ChunkPos>, LoadError> {
        let mut chunks: BTreeSet<_> =
            self.members().iter().flat_map(|member| member.edits.chunks()).collect();
        chunks.extend(dug.iter().flat_map(|&column| self.terrain_chunks(column)));
        if let Self::Addition(key) = self {
            for layer in overlay.layers(*key).filter(|layer| layer.region().adds()) {
                chunks.extend(layer.region().index()?.chunks());
            }
        }
        Ok(chunks)
    }

    /// The edits of one chunk, beginning with the terrain if `dug`. It is empty if nothing is added.
    pub fn recipe(
        &self,
        chunk: ChunkPos,
        dug: bool,
        overlay: &Overlay,
    ) -> Result<Recipe, LoadError> {
        let mut recipe = Recipe::default();
        for member in self.members() {
            let maker = || Maker::Node(member.node.clone());
            if dug {
                recipe.extend(member.serial, maker, member.terrain_in(chunk).into_iter());
            }
            recipe.extend(member.serial, maker, member.edits.edits_in(chunk).cloned());
        }
        let is_addition = matches!(self, Self::Addition(_));
        if is_addition && !matches!(self, Self::Addition(key) if *key == RegionKey::of(chunk)) {
            return Ok(recipe);
        }
        // Users' edits matter to a generated solid only where they can reach it.
        let solid = recipe
            .edits
            .iter()
            .fold(Bounds::EMPTY, |all, edit| all.union(edit.bounds()))
            .grown(0.02);
        for layer in overlay
            .layers_at(chunk)
            .filter(|layer| is_addition || layer.region().bounds().touches(solid))
        {
            let edits = layer.region().index()?.edits_in(chunk).map(|edit| {
                // What users add is a structure of its own, and displaces the generated ones.
                let displaces =
                    !is_addition && matches!(edit.op(), Op::Add(_)) && edit.mask().is_none();
                if displaces { edit.as_cut() } else { edit.clone() }
            });
            let maker = || Maker::Transaction(layer.id);
            recipe.extend(layer.transaction.serial(), maker, edits);
        }
        let adds = recipe.edits.iter().any(|edit| matches!(edit.op(), Op::Add(_)));
        Ok(if adds { recipe } else { Recipe::default() })
    }

    /// The scenery of each member in turn, or the props of an addition.
    pub fn scenery(&self, overlay: &Overlay) -> Result<Vec<Piece>, LoadError> {
        match self {
            Self::Generated(members) => {
                members.iter().map(|member| member.scenery_under(overlay)).collect()
            }
            Self::Addition(key) => {
                Ok(vec![Piece::new(key.bounds().min, Mesh::default(), overlay.placed(*key)?)])
            }
        }
    }

    pub fn solid_piece(&self, chunk: ChunkPos, surface: &Surface) -> Piece {
        Piece::of_node(
            Role::Solid(chunk),
            self.root().cloned(),
            chunk.origin(),
            graphics_mesh(surface),
            Vec::new(),
        )
    }

    /// The terrain that is not brushes.
    pub fn terrain_piece(&self, dug: &BTreeSet<Column>) -> Option<Piece> {
        self.terrain_without(|x, z| dug.contains(&(x, z)))
    }

    pub fn terrain_without(&self, skip: impl Fn(i64, i64) -> bool) -> Option<Piece> {
        let (terrain, tile) = self.terrain().map(|terrain| (terrain, terrain.bounds()))?;
        let origin = DVec3::new(tile.min.x, tile.max.y.round(), tile.min.z);
        let mesh = terrain_mesh(terrain, origin, skip);
        Some(Piece::of_node(Role::Terrain, self.root().cloned(), origin, mesh, Vec::new()))
    }
}
