use std::sync::Arc;

use burgage_core::{Hull, Piece, QueryError, Realised, Snapshot};
use burgage_generators::{Building, Built, Plan};
use glam::DVec3;

use super::building_json_among;
use crate::{ExportError, Lod};

/// One building apart from any world, with its style's scripts applied, ready for an [`Export`](crate::Export).
pub struct MadeBuilding {
    plan: Plan,
    pieces: Vec<Piece>,
    solid: Solid,
}

enum Solid {
    Built(Built),
    Realised(Snapshot, Vec<Realised>),
}

impl MadeBuilding {
    /// Plans and makes it on this thread.
    pub fn new(building: &Building, lod: Lod) -> Result<Self, ExportError> {
        if lod == Lod::Full && !building.style().has_scripted_nodes() {
            let plan = building.plan()?;
            let built = plan.build()?;
            return Ok(Self { plan, pieces: built.pieces().to_vec(), solid: Solid::Built(built) });
        }
        // Through the tree, where scripts can take its nodes over.
        let (world, mut parts) = (Snapshot::new(lod.of(Arc::new(building.clone()))), Vec::new());
        let gather = |part| {
            parts.push(part);
            Ok::<_, QueryError>(())
        };
        world.realise(|_| true, 1, gather)?;
        let nodes = Vec::from_iter(parts.iter().flat_map(Realised::nodes).cloned());
        let pieces = parts.iter().flat_map(Realised::pieces).cloned().collect();
        Ok(Self {
            plan: building.plan_among(&nodes)?,
            pieces,
            solid: Solid::Realised(world, parts),
        })
    }

    /// Its plan as it turned out.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// All that there is to draw.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Makes its solid as convex hulls.
    pub fn hulls(&self) -> Result<Vec<Hull>, QueryError> {
        match &self.solid {
            Solid::Built(built) => Ok(built.hulls()),
            Solid::Realised(world, parts) => Ok(parts
                .iter()
                .map(|part| world.hulls(part))
                .collect::<Result<Vec<_>, _>>()?
                .concat()),
        }
    }

    /// What [`building_json`](crate::building_json) gives, with the `id` of each door and piece of furniture.
    pub fn json(&self, node: &str, id: &str, origin: DVec3) -> String {
        building_json_among(node, id, &self.plan, &self.pieces, origin)
    }
}
