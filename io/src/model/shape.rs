//! The triangles of a glTF file's scene.

use burgage_core::{Finish, Material, Mesh, MeshBuilder, Skin, internal::srgb_from_linear};
use glam::{DMat4, DVec3, Mat4, Vec2, Vec3, Vec4};
use gltf::{
    Accessor, Document, Primitive, Semantic,
    accessor::{DataType, Dimensions},
    material::AlphaMode,
    mesh::Mode,
};
use image::RgbImage;

use super::skins::{Pictures, colour_at, mapping};

const MAX_TRIANGLES: usize = 100_000;
/// This also stops nodes that are their own ancestors.
const MAX_NODES: usize = 10_000;

pub(super) fn read(
    file: &Document,
    buffers: &[Vec<u8>],
    pictures: &mut Pictures,
) -> Result<(Mesh, Vec<Skin>), String> {
    let (mut mesh, mut skins, mut primitives) = (MeshBuilder::default(), Vec::new(), placed(file)?);
    // A skin is one run of triangles.
    let skin_of = |primitive: &Primitive| {
        let material = primitive.material();
        material.pbr_metallic_roughness().base_color_texture().and(material.index())
    };
    primitives.sort_by_key(|(primitive, ..)| skin_of(primitive));
    for run in primitives.chunk_by(|a, b| skin_of(&a.0) == skin_of(&b.0)) {
        let (first, picture) = (mesh.triangle_count(), pictures.of(&run[0].0.material()));
        for (primitive, count, placed) in run {
            add_primitive(&mut mesh, primitive, *count, buffers, *placed, picture.as_deref())?;
        }
        let pixels = picture.map(|picture| picture.pixels().map(|pixel| pixel.0).collect());
        skins.extend(pixels.and_then(|pixels| Skin::new(first..mesh.triangle_count(), pixels)));
    }
    Ok((mesh.build(), skins))
}

/// Each primitive of the scene, with its number of triangles and its place.
fn placed(file: &Document) -> Result<Vec<(Primitive<'_>, usize, DMat4)>, String> {
    let scene = file.default_scene().or_else(|| file.scenes().next()).ok_or("it has no scene")?;
    let mut stack: Vec<_> = scene.nodes().map(|node| (node, DMat4::IDENTITY)).collect();
    let (mut found, mut triangles) = (Vec::new(), 0);
    for _ in 0..MAX_NODES {
        let Some((node, outer)) = stack.pop() else { return Ok(found) };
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
            found.push((primitive, count, placed));
        }
    }
    Err(format!("it has over {MAX_NODES} nodes"))
}

fn add_primitive(
    mesh: &mut MeshBuilder,
    primitive: &Primitive,
    triangles: usize,
    buffers: &[Vec<u8>],
    placed: DMat4,
    picture: Option<&RgbImage>,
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
    let reader = primitive.reader(|buffer| buffers.get(buffer.index()).map(Vec::as_slice));
    let positions: Vec<_> = reader.read_positions().ok_or("its vertices are missing")?.collect();
    let normals: Vec<_> = reader.read_normals().into_iter().flatten().collect();
    let colours: Vec<_> =
        reader.read_colors(0).into_iter().flat_map(|colours| colours.into_rgba_f32()).collect();
    let (set, mapping) = mapping(&primitive.material());
    let uvs = reader.read_tex_coords(set).filter(|_| picture.is_some());
    let uvs = uvs.into_iter().flat_map(|uvs| uvs.into_f32());
    let uvs = Vec::from_iter(uvs.map(|uv| mapping.transform_point2(uv.into())));
    let uv = |index: usize| uvs.get(index).copied().filter(|uv| uv.is_finite()).unwrap_or_default();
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
        let middle = corners.map(uv).into_iter().sum::<Vec2>() / 3.0;
        let [red, green, blue] = picture.map_or([red, green, blue], |it| colour_at(it, middle));
        let material = Material::new(finish, u32::from_be_bytes([0, red, green, blue]));
        let vertices = std::array::from_fn(|corner| {
            let smooth =
                normals.get(corners[corner]).map(|&normal| Vec3::from(normal).as_dvec3() * side);
            let normal =
                smooth.map_or(flat, |normal| turn.transform_vector3(normal).normalize_or(flat));
            mesh.vertex(points[corner], normal, uv(corners[corner]).as_dvec2(), material)
        });
        mesh.triangle(vertices);
    }
    Ok(())
}
