//! The content of a 3D tile: one mesh, whose buildings can be picked, and instances.

use std::io;

use burgage_core::Mesh;
use glam::{DQuat, DVec3};
use serde::Deserialize;
use serde_json::json;

use super::{Glb, Precision, container::Container, primitive::write_features, writer::WHITE};
use crate::scene::{SceneNode, Settings, shading::Pictures};

const METADATA: &str = "EXT_structural_metadata";

/// What a picked building says of itself. The members are those of its report.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Feature {
    pub id: String,
    pub kind: String,
    pub height: f64,
    pub address: String,
    pub street_address: String,
    pub name: String,
}

/// Writes a node's meshes and merged props, placed by a shift and a turn of its pivot. Its first
/// meshes are the features. The pictures that it names go to the settings.
pub(crate) fn write_tile(
    node: &SceneNode<'_>,
    features: &[Feature],
    (shift, turn): (DVec3, DQuat),
    precision: Precision,
    settings: &mut Settings,
) -> io::Result<Vec<u8>> {
    let (mut glb, mut bytes) = (Glb::new(std::env::temp_dir()), Vec::new());
    (glb.file.is_compressed, glb.file.shared_pictures) = (true, Some(Pictures::default()));
    glb.file.precision = precision;
    let (merged, children) = glb.write_instances(node)?;
    let own = node.meshes.iter().map(|(origin, mesh)| (origin - node.origin, &**mesh));
    let meshes: Vec<(DVec3, &Mesh)> = own.chain([(DVec3::ZERO, &merged)]).collect();
    let geometry = write_features(&meshes, &[], features.len() as u32, &mut glb.file)?;
    let mut json =
        json!({"translation": shift.to_array(), "rotation": turn.normalize().to_array()});
    if !geometry.is_empty() {
        json["mesh"] = glb.write_mesh(&node.name, &geometry, &[], WHITE)?.into();
    }
    if !children.is_empty() {
        json["children"] = children.into();
    }
    glb.file.roots = vec![glb.file.push("nodes", json)?];
    if !features.is_empty() {
        write_table(features, &mut glb.file)?;
    }
    settings.pictures = glb.file.shared_pictures.take();
    glb.finish(settings, &mut bytes).map(|()| bytes)
}

fn write_table(features: &[Feature], file: &mut Container) -> io::Result<()> {
    let heights =
        features.iter().flat_map(|it| ((it.height * 1e3).round() as f32 / 1e3).to_le_bytes());
    let mut columns =
        json!({"height": {"values": file.push_view(&Vec::from_iter(heights), json!({}))?}});
    let mut types = json!({"height": {"type": "SCALAR", "componentType": "FLOAT32"}});
    let rows = Vec::from_iter(
        features.iter().map(|it| [&it.id, &it.kind, &it.address, &it.street_address, &it.name]),
    );
    for (column, name) in
        ["id", "kind", "address", "street_address", "name"].into_iter().enumerate()
    {
        let (mut text, mut ends) = (String::new(), vec![[0; 4]]);
        for row in &rows {
            text.push_str(row[column]);
            ends.push((text.len() as u32).to_le_bytes());
        }
        // A view may not be empty.
        if !text.is_empty() {
            let [values, ends] =
                [text.as_bytes(), ends.as_flattened()].map(|it| file.push_view(it, json!({})));
            columns[name] = json!({"values": values?, "stringOffsets": ends?});
        }
        types[name] = json!({"type": "STRING"});
    }
    let schema = json!({"id": "burgage", "classes": {"building": {"properties": types}}});
    let table = json!({"class": "building", "count": features.len(), "properties": columns});
    file.declared.insert(METADATA.into(), json!({"schema": schema, "propertyTables": [table]}));
    file.extensions.insert(METADATA);
    Ok(())
}
