//! From the things in a square to its tiles.

use std::borrow::Cow;

use burgage_core::{Bounds, MeshBuilder, Piece, Prop};
use glam::{DQuat, DVec2, DVec3, Vec3Swizzles};

use super::{
    BakeError,
    folder::Folder,
    square::{Area, LEAF, LEAST, Square},
    survey::{Survey, Thing},
    tileset::Tile,
};
use crate::{
    SceneNode, WriteError,
    geo::projection::Projection,
    glb::{Precision, write_tile},
    scene::{Settings, text::z_up},
};

/// A shell differs from its building by the depth of its windows, as far as can be seen from outside.
const SHELL_ERROR: f64 = 0.3;
/// Rounding may move a vertex by this share of its square.
const ROUNDING: f64 = 1.0 / 4096.0;
const INSIDE: &str = "_inside";

pub(super) struct Baker {
    pub survey: Survey,
    pub area: Area,
    pub folder: Folder,
    /// Without it, the tileset's zero is at the area's centre.
    pub globe: Option<Projection>,
    pub credit: Option<String>,
}

impl Baker {
    /// Writes a square's tiles. The error of the first counts from its quarters' tiles.
    pub fn bake(&self, square: Square) -> Result<Tile, BakeError> {
        let (mut children, mut ground) = (Vec::new(), Vec::new());
        for leaf in self.area.quarters(square).filter(|_| square.side == LEAST) {
            let mut outdoors = Vec::new();
            for (number, (thing, building)) in self.survey.leaf(leaf)?.into_iter().enumerate() {
                let Some(building) = building else {
                    ground.extend(thing.pieces.iter().filter(|_| thing.feature.is_none()).cloned());
                    outdoors.push(thing);
                    continue;
                };
                let inside = self.write(
                    leaf,
                    &format!("_{number}{INSIDE}"),
                    &[self.survey.inside(&building)?],
                )?;
                let shell = self.write(leaf, &format!("_{number}"), &[thing])?;
                children.push(Tile { error: SHELL_ERROR, children: vec![inside], ..shell });
            }
            children.push(self.write(leaf, "", &outdoors)?);
        }
        let (things, error) = self.survey.coarse(square, ground)?;
        Ok(Tile { error, children, ..self.write(square, "", &things)? })
    }

    fn placing(&self, point: DVec2) -> (DVec3, DQuat) {
        let flat = || ((point - self.area.centre.round()).extend(0.0).xzy(), DQuat::IDENTITY);
        self.globe.as_ref().map_or_else(flat, |globe| globe.bent(point))
    }

    fn write(&self, square: Square, suffix: &str, things: &[Thing]) -> Result<Tile, BakeError> {
        let origin = square.middle().extend(0.0).xzy();
        let (mut node, mut features) = (SceneNode::new("tile", origin), Vec::new());
        // A building's props join its mesh, so that they are picked with it. Textured models cannot.
        for Thing { feature, pieces } in things.iter().filter(|it| it.feature.is_some()) {
            let mut mesh = MeshBuilder::new(origin);
            pieces.iter().for_each(|piece| mesh.append(piece.mesh(), piece.origin()));
            for prop in pieces.iter().flat_map(Piece::props) {
                if prop.model().skins().is_empty() {
                    mesh.append_prop(prop)
                } else {
                    node.merged.push(prop)
                }
            }
            if mesh.triangle_count() > 0 {
                node.meshes.push((origin, Cow::Owned(mesh.build())));
                features.extend(feature.clone());
            }
        }
        for piece in things.iter().filter(|it| it.feature.is_none()).flat_map(|it| &it.pieces) {
            node.add_mesh(piece.origin(), piece.mesh());
            node.merged.extend(piece.props().iter().filter(|prop| !prop.model().mesh().is_empty()));
        }
        if node.is_empty() {
            return Ok(Tile::default());
        }
        let meshes = node.meshes.iter().map(|(origin, mesh)| mesh.bounds().moved(*origin));
        let bounds = meshes
            .chain(node.merged.iter().copied().map(Prop::bounds))
            .fold(Bounds::EMPTY, |all, one| all.union(one));
        let placing @ (shift, turn) = self.placing(origin.xz());
        let corners = bounds
            .grown(square.side as f64 * ROUNDING)
            .corners()
            .map(|at| z_up(turn * (at - origin) + shift).into());
        let Bounds { min, max } = Bounds::of_points(corners);

        let uri = format!("{}{suffix}.glb", square.path());
        let precision = match square.side {
            _ if suffix.ends_with(INSIDE) => Precision::default(),
            LEAF => Precision::outdoors(),
            side => Precision::of_side(side),
        };
        let mut settings = Settings { copyright: self.credit.clone(), ..Settings::default() };
        let bytes = write_tile(&node, &features, placing, precision, &mut settings)
            .map_err(|it| WriteError::new(&uri, it))?;
        self.folder.write_pictures(&settings)?;
        self.folder.write(&uri, &bytes)?;
        Ok(Tile {
            content: Some((uri, bytes.len() as u64)),
            bounds: Some([min, max]),
            ..Tile::default()
        })
    }
}
