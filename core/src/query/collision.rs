use crate::{
    ChunkPos, Colliders, CollisionMesh, ExactEdit, Fingerprint, LoadError, Overlay, Prop,
    Structure, Surface, mix,
};

/// The evaluated solids and the props of one chunk, on their way to the physics mesher.
pub(crate) struct ChunkSolids {
    chunk: ChunkPos,
    surfaces: Vec<Surface>,
    /// Structures whose terrain is here and is not brushes.
    terrain: Vec<Structure>,
    props: Vec<Prop>,
    /// Equal for equal colliders.
    pub signature: u64,
}

impl ChunkSolids {
    /// Gathers a chunk from every structure that reaches it, in canonical order, each with exactly
    /// the members that reach it. `surface` evaluates a recipe for the structure with that number.
    pub fn gather(
        chunk: ChunkPos,
        structures: &[Structure],
        overlay: &Overlay,
        surface: impl Fn(usize, &[ExactEdit]) -> Surface,
    ) -> Result<Self, LoadError> {
        let mut solids = Self {
            chunk,
            surfaces: Vec::new(),
            terrain: Vec::new(),
            props: Vec::new(),
            signature: 0,
        };
        for (number, structure) in structures.iter().enumerate() {
            let dug = structure.is_dug((chunk.x, chunk.z), overlay)?;
            if !dug && structure.terrain().is_some() {
                solids.signature = mix(solids.signature, !structure.members()[0].serial.0);
                solids.terrain.push(structure.clone());
            }
            let recipe = structure.recipe(chunk, dug, overlay)?;
            if !recipe.edits.is_empty() {
                solids.signature = mix(solids.signature, recipe.signature);
                solids.surfaces.push(surface(number, &recipe.edits));
            }
            let blocks =
                |prop: &&Prop| prop.is_in_the_way() && prop.reach().touches(chunk.bounds());
            for piece in structure.scenery(overlay)? {
                solids.props.extend(piece.props().iter().filter(blocks).cloned());
            }
        }
        let props = solids
            .props
            .iter()
            .fold(Fingerprint::default(), |all, prop| all.then(prop.fingerprint()));
        solids.signature = mix(solids.signature, props.to_bits());
        Ok(solids)
    }

    pub fn into_colliders(self) -> Colliders {
        let mut mesh = CollisionMesh::default();
        for terrain in self.terrain.iter().filter_map(Structure::terrain) {
            mesh.add_ground(terrain, self.chunk);
        }
        for surface in &self.surfaces {
            mesh.add_surface(surface);
        }
        Colliders::new(self.chunk, mesh.positions().to_vec(), mesh.triangles().to_vec(), self.props)
    }
}
