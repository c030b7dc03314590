use std::io;

use burgage_core::{Bounds, Finish, Material, Mesh, Skin};
use glam::{DVec3, Vec2, Vec3};
use gltf::json::accessor::{FLOAT, UNSIGNED_INT, UNSIGNED_SHORT};
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::{container::Container, items::Items};
use crate::scene::{
    patch::{Patch, split},
    shading::{Shading, linear},
};

const FEATURES: &str = "EXT_mesh_features";

/// The accessors of a primitive that was written, which every tint of a prop shares.
pub(super) struct Geometry {
    pub shading: Shading,
    /// Without its colours and its material.
    primitive: Value,
    colours: Vec<u32>,
}

/// Joins meshes, each moved by its offset, and writes them split by material. Only a lone mesh may
/// have skins.
///
/// What is to be `lean` or compressed leaves out what it can: the normals of flat faces, which
/// glTF's readers work out, and texture coordinates with no texture. Faces then share corners.
/// The rest gets tangents, where its finish has relief.
pub(super) fn write_geometry(
    meshes: &[(DVec3, &Mesh)],
    skins: &[Skin],
    lean: bool,
    file: &mut Container,
) -> io::Result<Vec<Geometry>> {
    let write = |(shading, patch): (Shading, Patch)| match (lean || file.is_compressed)
        && is_flat(&patch)
    {
        false => {
            let shows_relief = !lean && !file.is_compressed && shading.texture().has_relief();
            let tangents = shows_relief.then(|| tangents(&patch));
            let mut geometry = write(patch, [0, 1, 2, 3, 4, 5, 6, 7], shading, file)?;
            if let Some(tangents) = tangents {
                let view = file.push_items(Items::Vertices(4), tangents.as_flattened())?;
                geometry.primitive["attributes"]["TANGENT"] =
                    file.push("accessors", accessor(view, FLOAT, tangents.len(), "VEC4"))?.into();
            }
            Ok(geometry)
        }
        true if shading.is_textured() => write(patch, [0, 1, 2, 6, 7], shading, file),
        true => write(welded(patch), [0, 1, 2], shading, file),
    };
    split(meshes, skins, |shading, _| shading).into_iter().map(write).collect()
}

/// The same for a tile, where each mesh is the feature with its number, and those from `count` on
/// are none. It keeps its normals, since CesiumJS does not shade a mesh without.
pub(super) fn write_features(
    meshes: &[(DVec3, &Mesh)],
    skins: &[Skin],
    count: u32,
    file: &mut Container,
) -> io::Result<Vec<Geometry>> {
    let is_far = file.precision.is_far;
    let seen = |shading: Shading, material: Material| match is_far
        && !shading.texture().is_masked()
        && !shading.texture().has_gaps()
    {
        true => Shading::of(Material::new(Finish::PLAIN, material.colour())),
        false => shading,
    };
    let write = |(shading, patch): (Shading, Patch)| {
        let features = Vec::from_iter(patch.sources.iter().map(|&source| source.min(count)));
        let mut geometry = match shading.is_textured() {
            true => write(patch, [0, 1, 2, 3, 4, 5, 6, 7], shading, file)?,
            false => write(patch, [0, 1, 2, 3, 4, 5], shading, file)?,
        };
        let present = features.chunk_by(|a, b| a == b).filter(|run| run[0] < count).count();
        if present > 0 {
            // With an exponent of 0, a whole number is its own word.
            let view = file.push_items(Items::Vertices(1), &features)?;
            let ids = json!({"featureCount": present, "nullFeatureId": count, "attribute": 0, "propertyTable": 0});
            geometry.primitive["attributes"]["_FEATURE_ID_0"] =
                file.push("accessors", accessor(view, FLOAT, features.len(), "SCALAR"))?.into();
            geometry.primitive["extensions"] = json!({FEATURES: {"featureIds": [ids]}});
            file.extensions.insert(FEATURES);
        }
        Ok(geometry)
    };
    split(meshes, skins, seen).into_iter().map(write).collect()
}

/// The way that u runs at each vertex, and the sign that makes the bitangent run up the picture.
fn tangents(patch: &Patch) -> Vec<[u32; 4]> {
    let mut sums = vec![[Vec3::ZERO; 2]; patch.vertices.len()];
    for corners in patch.indices.as_chunks::<3>().0 {
        let [a, b, c] = corners.map(|corner| &patch.vertices[corner as usize]);
        let [p, q] = [b, c].map(|end| Vec3::from_slice(end) - Vec3::from_slice(a));
        let [s, t] = [b, c].map(|end| Vec2::from_slice(&end[6..]) - Vec2::from_slice(&a[6..]));
        let ways = [p * t.y - q * s.y, q * s.x - p * t.x].map(|it| it * s.perp_dot(t).signum());
        for &corner in corners {
            let [along_u, along_v] = sums[corner as usize];
            sums[corner as usize] = [along_u + ways[0], along_v + ways[1]];
        }
    }
    let tangent = |(vertex, [along_u, along_v]): (&[f32; 8], [Vec3; 2])| {
        let normal = Vec3::from_slice(&vertex[3..]);
        let along = along_u.normalize_or_zero().reject_from_normalized(normal);
        let along = along.normalize_or(normal.any_orthonormal_vector());
        along.extend(-normal.cross(along).dot(along_v).signum()).to_array().map(f32::to_bits)
    };
    patch.vertices.iter().zip(sums).map(tangent).collect()
}

fn is_flat(patch: &Patch) -> bool {
    let normal = |index: u32| &patch.vertices[index as usize][3..6];
    patch
        .indices
        .as_chunks()
        .0
        .iter()
        .all(|&[a, b, c]| normal(a) == normal(b) && normal(a) == normal(c))
}

fn welded(patch: Patch) -> Patch {
    let (mut numbers, mut welded) = (FxHashMap::default(), Patch::default());
    for index in patch.indices {
        let (vertex, colour) = (patch.vertices[index as usize], patch.colours[index as usize]);
        let key = ([0, 1, 2].map(|axis| vertex[axis].to_bits()), colour);
        welded.indices.push(*numbers.entry(key).or_insert_with(|| {
            welded.vertices.push(vertex);
            welded.colours.push(colour);
            welded.colours.len() as u32 - 1
        }));
    }
    welded
}

/// Completes what [`Container::push_items`] gave.
pub(super) fn accessor(mut start: Value, component: u32, count: usize, kind: &str) -> Value {
    (start["componentType"], start["count"], start["type"]) =
        (component.into(), count.into(), kind.into());
    start
}

/// Writes the numbers at some places of each vertex.
fn write<const FLOATS: usize>(
    mut patch: Patch,
    kept: [usize; FLOATS],
    shading: Shading,
    file: &mut Container,
) -> io::Result<Geometry> {
    if shading.skin.is_some() {
        patch.colours.fill(0xff_ffff);
    }
    let count = patch.colours.len();
    let pack = |vertex: &mut [f32; 8]| -> [u32; FLOATS] {
        kept.map(|at| match file.is_compressed {
            true => fixed_point(&mut vertex[at], file.precision.exponents[at]),
            false => vertex[at].to_bits(),
        })
    };
    let words = Vec::from_iter(patch.vertices.iter_mut().map(pack));
    let view = file.push_items(Items::Vertices(FLOATS), words.as_flattened())?;
    let Bounds { min, max } = Bounds::of_points(patch.positions());
    let mut attributes = json!({});
    for (name, kind, first) in
        [("POSITION", "VEC3", 0), ("NORMAL", "VEC3", 3), ("TEXCOORD_0", "VEC2", 6)]
    {
        let Some(place) = kept.iter().position(|&at| at == first) else { continue };
        let mut json = accessor(view.clone(), FLOAT, count, kind);
        match first {
            0 => (json["min"], json["max"]) = (shortest(min), shortest(max)),
            _ => {
                json["byteOffset"] =
                    (view["byteOffset"].as_u64().unwrap_or(0) + 4 * place as u64).into()
            }
        }
        attributes[name] = file.push("accessors", json)?.into();
    }
    // The greatest value of each type is kept for restarting strips.
    let (component, width) =
        if count <= usize::from(u16::MAX) { (UNSIGNED_SHORT, 2) } else { (UNSIGNED_INT, 4) };
    let view = file.push_items(Items::Indices(width), &patch.indices)?;
    let indices =
        file.push("accessors", accessor(view, component, patch.indices.len(), "SCALAR"))?;
    Ok(Geometry {
        shading,
        primitive: json!({"attributes": attributes, "indices": indices}),
        colours: patch.colours,
    })
}

/// With no more digits than `f32` has.
fn shortest(vector: DVec3) -> Value {
    vector.as_vec3().to_array().iter().map(|it| it.to_string().parse::<f64>().ok()).collect()
}

/// Rounds a number, and gives the word of meshopt's exponential filter for it.
fn fixed_point(number: &mut f32, mut exponent: i32) -> u32 {
    while (*number / libm::ldexpf(1.0, exponent)).abs() > 8e6 {
        exponent += 1;
    }
    let whole = (*number / libm::ldexpf(1.0, exponent)).round();
    *number = libm::ldexpf(whole, exponent);
    (exponent as u32) << 24 | whole as i32 as u32 & 0xff_ffff
}

impl Geometry {
    pub fn has_tangents(&self) -> bool {
        self.primitive["attributes"].get("TANGENT").is_some()
    }

    /// Writes its colours times `tint`, and returns the JSON of the primitive.
    pub fn tinted(&self, tint: Vec3, material: usize, file: &mut Container) -> io::Result<Value> {
        let (tint, mut words) = (tint * self.shading.gain(), Vec::new());
        let blur = if file.precision.is_far { 0xff } else { 0 };
        for run in self.colours.chunk_by(|a, b| a == b) {
            // As `u16`, since eight linear bits lose the dark colours.
            let levels = (linear(run[0]) * tint).extend(1.0) * f32::from(u16::MAX);
            let [red, green, blue, alpha] =
                levels.round().as_u16vec4().to_array().map(|it| u32::from(it | blur));
            words.resize(words.len() + run.len(), [red | green << 16, blue | alpha << 16]);
        }
        let view = file.push_items(Items::Colours, words.as_flattened())?;
        let (mut primitive, mut colours) =
            (self.primitive.clone(), accessor(view, UNSIGNED_SHORT, words.len(), "VEC4"));
        colours["normalized"] = true.into();
        primitive["attributes"]["COLOR_0"] = file.push("accessors", colours)?.into();
        primitive["material"] = material.into();
        Ok(primitive)
    }
}
