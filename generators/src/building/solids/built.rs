use burgage_core::{
    ChunkPos, CollisionMesh, EditBuffer, Hull, Piece, Prop, PropId, ShapeError, Surface,
    graphics_mesh,
};
use glam::DVec3;

use super::{interior::floor, joinery::joinery, outside};
use crate::building::{
    facade::dresser::Fabric,
    plan::{Plan, room::Room},
};

/// A whole building's meshes, props and colliders, in the world.
#[derive(Debug)]
pub struct Built {
    surfaces: Vec<(ChunkPos, Surface)>,
    pieces: Vec<Piece>,
    /// For each prop, the room that it furnishes.
    rooms: Vec<Option<usize>>,
}

impl Plan {
    /// Makes the building on this thread, without a world. Its solid is the one that a world
    /// would stream, unless the style [has scripts](crate::Style::has_scripted_nodes).
    pub fn build(&self) -> Result<Built, ShapeError> {
        let mut parts = Fabric::default();
        outside(self, false, &mut parts);
        (0..self.storeys().count()).for_each(|index| floor(self, index, false, &mut parts));
        let mut buffer = EditBuffer::new();
        for edit in &parts.edits {
            buffer
                .push(edit)
                .or_else(|error| if error.is_too_thin() { Ok(()) } else { Err(error) })?;
        }
        let surfaces = buffer.flush(1);
        let solid = |(chunk, surface): &(ChunkPos, _)| {
            Piece::new(chunk.origin(), graphics_mesh(surface), Vec::new())
        };
        let mut pieces: Vec<_> =
            surfaces.iter().map(solid).filter(|piece| !piece.is_empty()).collect();

        parts.props.extend(self.rooms().iter().flat_map(joinery));
        let mut rooms = vec![None; parts.props.len()];
        parts.props.reserve_exact(self.rooms().iter().map(|room| room.furniture().len()).sum());
        for room in self.rooms() {
            parts.props.extend(room.props());
            rooms.resize(parts.props.len(), Some(room.index()));
        }
        self.building().brief.style.models.apply(&mut parts.props);
        let props =
            parts.props.into_iter().enumerate().map(|(n, it)| it.with_id(PropId::Placed(n as u64)));
        let spaces = self.rooms().iter().map(Room::child);
        pieces.push(Piece::furnishing(self.frame().origin(), props.collect(), spaces));
        Ok(Built { surfaces, pieces, rooms })
    }
}

impl Built {
    /// All that there is to draw: a mesh for each chunk, and then one piece with every prop.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Its doors, windows, railings, lifts and furniture. Their models carry their colliders.
    pub fn props(&self) -> &[Prop] {
        self.pieces.last().map_or(&[], Piece::props)
    }

    /// The room that a prop furnishes, by their places in [`props`](Self::props) and
    /// [`Plan::rooms`].
    pub fn room_of(&self, prop: usize) -> Option<usize> {
        *self.rooms.get(prop)?
    }

    /// Makes the colliders of its solid, each with the point to which it is relative.
    pub fn colliders(&self) -> impl Iterator<Item = (DVec3, CollisionMesh)> + '_ {
        let collider = |(chunk, surface): &(ChunkPos, Surface)| {
            let mut mesh = CollisionMesh::default();
            mesh.add_surface(surface);
            (chunk.origin(), mesh)
        };
        self.surfaces.iter().map(collider).filter(|(_, mesh)| !mesh.is_empty())
    }

    /// Makes its solid as convex hulls.
    pub fn hulls(&self) -> Vec<Hull> {
        Surface::hulls(self.surfaces.iter().map(|(_, surface)| surface))
    }

    /// How many triangles it draws, with each prop counted in full.
    pub fn triangle_count(&self) -> usize {
        self.pieces.iter().map(Piece::triangle_count).sum()
    }
}
