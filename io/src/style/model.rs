//! Reads a user's binary glTF as a model: its shape, and its base and vertex colours.

use burgage_core::{Finish, Material, MeshBuilder, Model};
use glam::{DMat4, DVec2, DVec3, Mat4, Vec3, Vec4};
use gltf::{
    Accessor, Gltf, Primitive, Semantic,
    accessor::{DataType, Dimensions},
    material::AlphaMode,
    mesh::Mode,
};

const MAX_TRIANGLES: usize = 100_000;
/// This also stops nodes that are their own ancestors.
const MAX_NODES: usize = 10_000;

pub(super) fn read_model(name: &str, bytes: &[u8]) -> Result<Model, String> {
    if !bytes.starts_with(b"glTF") {
        return Err("it is not binary glTF; export it as .glb".into());
    }
    // The gltf crate trusts some lengths and indices in the file, and panics when they are wrong.
    let mesh = std::panic::catch_unwind(|| read_mesh(bytes)).map_err(|_| "it is damaged")??.build();
    let bounds = mesh.bounds();
    if mesh.is_empty() || !mesh.positions().as_flattened().iter().all(|value| value.is_finite()) {
        return Err("it has no triangles, or positions that are not numbers".into());
    }
    Ok(Model::builder(name, mesh).collider(bounds).build())
}

fn read_mesh(bytes: &[u8]) -> Result<MeshBuilder, String> {
    let file = Gltf::from_slice(bytes).map_err(|error| format!("it is not valid glTF: {error}"))?;
    let scene = file.default_scene().or_else(|| file.scenes().next()).ok_or("it has no scene")?;
    let mut stack: Vec<_> = scene.nodes().map(|node| (node, DMat4::IDENTITY)).collect();
    let (mut mesh, mut triangles) = (MeshBuilder::default(), 0);
    for _ in 0..MAX_NODES {
        let Some((node, outer)) = stack.pop() else { return Ok(mesh) };
        let placed = outer * Mat4::from_cols_array_2d(&node.transform().matrix()).as_dmat4();
        stack.extend(node.children().map(|child| (child, placed)));
        for primitive in node
            .mesh()
            .iter()
            .flat_map(|mesh| mesh.primitives())
            .filter(|each| each.mode() == Mode::Triangles)
        {
            let corners = primitive.indices().or_else(|| primitive.get(&Semantic::Positions));
            triangles += corners.map_or(0, |corners| corners.count() / 3);
            if triangles > MAX_TRIANGLES {
                return Err(format!("it has over {MAX_TRIANGLES} triangles"));
            }
            add_primitive(&mut mesh, &primitive, file.blob.as_deref(), placed)?;
        }
    }
    Err(format!("it has over {MAX_NODES} nodes"))
}

fn add_primitive(
    mesh: &mut MeshBuilder,
    primitive: &Primitive,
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
    for &[a, b, c] in indices.as_chunks().0 {
        let corners = if placed.determinant() < 0.0 { [a, c, b] } else { [a, b, c] };
        let points =
            corners.map(|index| placed.transform_point3(Vec3::from(positions[index]).as_dvec3()));
        let flat = (points[1] - points[0]).cross(points[2] - points[0]).normalize_or(DVec3::Y);
        let material = Material::new(
            finish,
            srgb(base * colours.get(a).map_or(Vec4::ONE, |&colour| colour.into())),
        );
        let vertices = std::array::from_fn(|corner| {
            let smooth = normals
                .get(corners[corner])
                .map(|&normal| turn.transform_vector3(Vec3::from(normal).as_dvec3()));
            mesh.vertex(
                points[corner],
                smooth.unwrap_or(flat).normalize_or(flat),
                DVec2::ZERO,
                material,
            )
        });
        mesh.triangle(vertices);
    }
    Ok(())
}

fn srgb(linear: Vec4) -> u32 {
    let encode = |value: f32| {
        if value <= 0.003_130_8 {
            12.92 * value
        } else {
            1.055 * libm::powf(value, 1.0 / 2.4) - 0.055
        }
    };
    linear.to_array()[..3]
        .iter()
        .fold(0, |rgb, value| rgb << 8 | (encode(value.clamp(0.0, 1.0)) * 255.0).round() as u32)
}
