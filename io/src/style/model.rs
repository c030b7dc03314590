//! Reads a user's binary glTF as a model: its shape, and its base and vertex colours.

use burgage_core::{Finish, Material, MeshBuilder, Model, internal::srgb_from_linear};
use glam::{DMat4, DVec2, DVec3, Mat4, Vec3, Vec4};
use gltf::{
    Accessor, Document, Gltf, Primitive, Semantic,
    accessor::{DataType, Dimensions},
    material::AlphaMode,
    mesh::Mode,
};

use crate::input::excerpt;

const MAX_TRIANGLES: usize = 100_000;
/// This also stops nodes that are their own ancestors.
const MAX_NODES: usize = 10_000;

/// How the names begin of extensions that change no shape, and so can be passed over.
const SHAPELESS_EXTENSIONS: [&str; 5] =
    ["KHR_texture_", "EXT_texture_", "KHR_materials_", "KHR_lights_", "KHR_xmp"];

/// The model, and whether the file has textures, which it lacks.
pub(super) fn read_model(name: &str, bytes: &[u8]) -> Result<(Model, bool), String> {
    if !bytes.starts_with(b"glTF") {
        return Err("it is not binary glTF; export it as .glb".into());
    }
    // The gltf crate trusts some lengths and indices in the file, and panics when they are wrong.
    let read =
        || open(bytes).and_then(|file| Ok((read_mesh(&file)?.build(), file.textures().len() > 0)));
    let (mesh, has_textures) = std::panic::catch_unwind(read).map_err(|_| "it is damaged")??;
    let bounds = mesh.bounds();
    if mesh.is_empty() || !mesh.positions().as_flattened().iter().all(|value| value.is_finite()) {
        return Err("it has no triangles, or positions that are not numbers".into());
    }
    Ok((Model::builder(name, mesh).collider(bounds).build(), has_textures))
}

fn open(bytes: &[u8]) -> Result<Gltf, String> {
    let invalid = |error| format!("it is not valid glTF: {error}");
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes).map_err(invalid)?;
    let mut json = document.into_json();
    let shapes = |name: &String| !SHAPELESS_EXTENSIONS.iter().any(|start| name.starts_with(start));
    if let Some(name) = json.extensions_required.drain(..).find(shapes) {
        return Err(format!(
            "it needs {}; export it without compression or instancing",
            excerpt(&name)
        ));
    }
    // No image is read, and one in WebP or KTX2 is named only by its extension.
    json.textures.iter_mut().for_each(|texture| texture.source = gltf::json::Index::new(0));
    Ok(Gltf { document: Document::from_json(json).map_err(invalid)?, blob })
}

fn read_mesh(file: &Gltf) -> Result<MeshBuilder, String> {
    let scene = file.default_scene().or_else(|| file.scenes().next()).ok_or("it has no scene")?;
    let mut stack: Vec<_> = scene.nodes().map(|node| (node, DMat4::IDENTITY)).collect();
    let (mut mesh, mut triangles) = (MeshBuilder::default(), 0);
    for _ in 0..MAX_NODES {
        let Some((node, outer)) = stack.pop() else { return Ok(mesh) };
        let placed = outer * Mat4::from_cols_array_2d(&node.transform().matrix()).as_dmat4();
        stack.extend(node.children().map(|child| (child, placed)));
        for primitive in node.mesh().iter().flat_map(|mesh| mesh.primitives()) {
            let corners = primitive.indices().or_else(|| primitive.get(&Semantic::Positions));
            let corners = corners.map_or(0, |corners| corners.count());
            let count = match primitive.mode() {
                Mode::Triangles => corners / 3,
                Mode::TriangleStrip | Mode::TriangleFan => corners.saturating_sub(2),
                _ => continue,
            };
            triangles += count;
            if triangles > MAX_TRIANGLES {
                return Err(format!("it has over {MAX_TRIANGLES} triangles"));
            }
            add_primitive(&mut mesh, &primitive, count, file.blob.as_deref(), placed)?;
        }
    }
    Err(format!("it has over {MAX_NODES} nodes"))
}

fn add_primitive(
    mesh: &mut MeshBuilder,
    primitive: &Primitive,
    triangles: usize,
    blob: Option<&[u8]>,
    placed: DMat4,
) -> Result<(), String> {
    let is_plain = |vectors: Accessor| {
        (vectors.data_type(), vectors.dimensions()) == (DataType::F32, Dimensions::Vec3)
            && vectors.count() <= 3 * MAX_TRIANGLES
    };
    if ![Semantic::Positions, Semantic::Normals]
        .iter()
        .filter_map(|name| primitive.get(name))
        .all(is_plain)
    {
        return Err("its vertices are quantised or too many; export it without compression".into());
    }
    let reader = primitive.reader(|buffer| blob.filter(|_| buffer.index() == 0));
    let positions: Vec<_> =
        reader.read_positions().ok_or("its vertices are in another file")?.collect();
    let normals: Vec<_> = reader.read_normals().into_iter().flatten().collect();
    let colours: Vec<_> =
        reader.read_colors(0).into_iter().flat_map(|colours| colours.into_rgba_f32()).collect();
    let indices: Vec<_> = match reader.read_indices() {
        Some(indices) => indices.into_u32().map(|index| index as usize).collect(),
        None => (0..positions.len()).collect(),
    };
    if indices.iter().any(|&index| index >= positions.len()) {
        return Err("a triangle names a vertex that is not there".into());
    }
    let base = Vec4::from(primitive.material().pbr_metallic_roughness().base_color_factor());
    let finish = if primitive.material().alpha_mode() == AlphaMode::Blend {
        Finish::GLASS
    } else {
        Finish::PLAIN
    };
    let turn = placed.inverse().transpose();
    let sides: &[f64] = if primitive.material().double_sided() { &[1.0, -1.0] } else { &[1.0] };
    for (i, side) in (0..triangles).flat_map(|i| sides.iter().map(move |&side| (i, side))) {
        let [a, b, c] = match primitive.mode() {
            Mode::TriangleStrip => [i, i + 1 + i % 2, i + 2 - i % 2],
            Mode::TriangleFan => [i + 1, i + 2, 0],
            _ => [3 * i, 3 * i + 1, 3 * i + 2],
        }
        .map(|corner| indices[corner]);
        let corners = if placed.determinant() * side < 0.0 { [a, c, b] } else { [a, b, c] };
        let points =
            corners.map(|index| placed.transform_point3(Vec3::from(positions[index]).as_dvec3()));
        let flat = (points[1] - points[0]).cross(points[2] - points[0]).normalize_or(DVec3::Y);
        let colour = base * colours.get(a).map_or(Vec4::ONE, |&colour| colour.into());
        let [red, green, blue, _] = colour.to_array().map(srgb_from_linear);
        let material = Material::new(finish, u32::from_be_bytes([0, red, green, blue]));
        let vertices = std::array::from_fn(|corner| {
            let smooth =
                normals.get(corners[corner]).map(|&normal| Vec3::from(normal).as_dvec3() * side);
            let normal =
                smooth.map_or(flat, |normal| turn.transform_vector3(normal).normalize_or(flat));
            mesh.vertex(points[corner], normal, DVec2::ZERO, material)
        });
        mesh.triangle(vertices);
    }
    Ok(())
}
