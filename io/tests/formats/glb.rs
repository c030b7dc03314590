//! Files from the glTF writer, read back by an independent reader.

use burgage_core::{
    Bounds, Finish, Frame, Material, Mesh, MeshBuilder, Model, Motion, Prop,
    glam::{DVec3, Vec3},
    internal::linear_from_srgb,
};
use burgage_io::{Extras, GlbNode, GlbWriter};

fn cube(materials: &[Material]) -> Mesh {
    let mut mesh = MeshBuilder::new(DVec3::ZERO);
    for &material in materials {
        mesh.cuboid(Frame::WORLD, Bounds::new(DVec3::splat(0.001), DVec3::splat(15.999)), material);
    }
    mesh.build()
}

fn written(origin: DVec3, nodes: Vec<GlbNode<'_>>) -> gltf::Gltf {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.glb");
    let mut writer = GlbWriter::create(&path).unwrap();
    writer.set_origin(origin);
    nodes.into_iter().for_each(|node| writer.add(node).unwrap());
    let estimate = writer.bytes();
    writer.finish().unwrap();
    let bytes = std::fs::read(path).unwrap();
    assert_eq!(bytes[8..12], (bytes.len() as u32).to_le_bytes());
    assert!(bytes.len() as u64 <= estimate);
    gltf::Gltf::from_slice(&bytes).unwrap()
}

fn corners(file: &gltf::Gltf, node: &gltf::Node<'_>, parent: DVec3, found: &mut Vec<DVec3>) {
    let at = parent + Vec3::from(node.transform().decomposed().0).as_dvec3();
    for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
        let reader = primitive.reader(|_| file.blob.as_deref());
        let positions: Vec<_> = reader.read_positions().unwrap().collect();
        let indices = reader.read_indices().unwrap().into_u32();
        found.extend(indices.map(|index| at + Vec3::from(positions[index as usize]).as_dvec3()));
    }
    node.children().for_each(|child| corners(file, &child, at, found));
}

#[test]
fn meshes_far_out_and_far_apart_keep_their_micrometres() {
    let (mesh, origin) = (cube(&[Material::BRICK]), DVec3::new(1e10, 0.0, -1e10));
    let offsets = [0.0, 48.0, 4096.0].map(|x| DVec3::new(x, 16.0, 0.0));
    let mut node = GlbNode::new("far", origin);
    offsets.iter().for_each(|&offset| node.add_mesh(origin + offset, &mesh));
    let file = written(origin, vec![node]);
    let mut found = Vec::new();
    corners(&file, &file.default_scene().unwrap().nodes().next().unwrap(), DVec3::ZERO, &mut found);
    let local = |&index: &u32| Vec3::from(mesh.positions()[index as usize]).as_dvec3();
    let expected =
        offsets.iter().flat_map(|&offset| mesh.indices().iter().map(move |i| offset + local(i)));
    assert_eq!(found.len(), 3 * 36);
    assert!(expected.zip(found).all(|(a, b)| a.distance(b) < 7e-6));
}

#[test]
fn colours_share_the_material_of_their_finish() {
    let mesh = cube(&[Material::BRICK, Material::GLASS, Material::BRICK.with_colour(0x800000)]);
    let mut node = GlbNode::new("wall", DVec3::ZERO);
    node.add_mesh(DVec3::ZERO, &mesh);
    let file = written(DVec3::ZERO, vec![node]);
    let [brick, glass] = &file.materials().collect::<Vec<_>>()[..] else {
        panic!("not two materials")
    };
    assert!(brick.pbr_metallic_roughness().base_color_texture().is_some());
    assert_eq!(glass.alpha_mode(), gltf::material::AlphaMode::Blend);
    let bricks = file.meshes().next().unwrap().primitives().next().unwrap();
    let colours = bricks.reader(|_| file.blob.as_deref()).read_colors(0).unwrap();
    let [red, green, _] = colours.into_rgb_f32().last().unwrap();
    assert!((red - 0.2159 * 1.25).abs() < 1e-3 && green == 0.0, "{red} {green}");
}

#[test]
fn pale_colours_keep_their_hue_and_their_brightness() {
    for colour in [0xffffff, 0xfff0d8, 0xeee8dc, 0x908070] {
        let mesh = cube(&[Material::PLASTER.with_colour(colour)]);
        let mut node = GlbNode::new("wall", DVec3::ZERO);
        node.add_mesh(DVec3::ZERO, &mesh);
        let file = written(DVec3::ZERO, vec![node]);
        let wall = file.meshes().next().unwrap().primitives().next().unwrap();
        let vertex = wall.reader(|_| file.blob.as_deref()).read_colors(0).unwrap();
        let vertex = vertex.into_rgb_f32().next().unwrap();
        let gltf::image::Source::View { view, .. } = file.images().next().unwrap().source() else {
            panic!("no image")
        };
        let bytes = &file.blob.as_ref().unwrap()[view.offset()..][..view.length()];
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        for (channel, &level) in colour.to_be_bytes()[1..].iter().enumerate() {
            let texels = pixels[channel..].iter().step_by(3).map(|&level| linear_from_srgb(level));
            let seen = texels.sum::<f32>() / (pixels.len() / 3) as f32 * vertex[channel];
            assert!((seen / linear_from_srgb(level) - 1.0).abs() < 0.03, "{colour:x}: {seen}");
        }
    }
}

#[test]
fn what_glows_gives_off_its_own_colour() {
    let signs =
        cube(&[Material::new(Finish::GLOW, 0xff0000), Material::new(Finish::LAMP, 0x0000ff)]);
    let lamp = Model::builder("lamp", cube(&[Material::new(Finish::GLOW, 0xffffff)])).build();
    let green = Prop::new(&lamp, Frame::WORLD).with_tint(0x00ff00);
    let mut node = GlbNode::new("signs", DVec3::ZERO);
    node.add_mesh(DVec3::ZERO, &signs);
    node.add_prop(&green, Extras::new());
    let file = written(DVec3::ZERO, vec![node]);
    let glows = Vec::from_iter(file.materials().map(|material| material.emissive_factor()));
    assert_eq!(glows, [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]);
}

#[test]
fn props_share_meshes_and_doors_stand_on_their_hinges() {
    let model = Model::builder("leaf \"</x>\\", cube(&[Material::WOOD])).build();
    let hinge = Frame::at(DVec3::new(103.0, 0.0, 4.0)).with_yaw(90.0);
    let props = [
        Prop::new(&model, hinge).with_motion(Motion::Hinged(90.0)),
        Prop::new(&model, Frame::WORLD),
        Prop::new(&model, Frame::WORLD).with_tint(0xff0000),
    ];
    let mut node = GlbNode::new("house", DVec3::X * 100.0);
    props
        .iter()
        .for_each(|prop| node.add_prop(prop, Extras::from_iter([("room".into(), 7.into())])));
    let file = written(DVec3::ZERO, vec![node]);
    let nodes: Vec<_> = file.nodes().collect();
    assert_eq!((nodes[0].name(), nodes[1].name()), (Some("door-0"), Some(model.name())));
    assert_eq!(nodes[0].transform().decomposed().0, [3.0, 0.0, 4.0]);
    let extras: Extras = serde_json::from_str(nodes[0].extras().as_ref().unwrap().get()).unwrap();
    assert_eq!((&extras["kind"], &extras["room"]), (&"door".into(), &7.into()));
    let mesh = |node: usize| nodes[node].mesh().unwrap();
    let positions = |node| {
        mesh(node).primitives().next().unwrap().get(&gltf::Semantic::Positions).unwrap().index()
    };
    assert_eq!(mesh(0).index(), mesh(1).index());
    assert!(mesh(2).index() != mesh(0).index() && positions(2) == positions(0));
}

#[test]
fn empty_meshes_and_nodes_are_left_out() {
    let nothing = Mesh::default();
    let mut node = GlbNode::new("nothing", DVec3::ZERO);
    node.add_mesh(DVec3::ZERO, &nothing);
    let file = written(DVec3::ZERO, vec![node]);
    assert_eq!((file.nodes().len(), file.meshes().len(), file.buffers().len()), (1, 0, 0));
    assert_eq!(file.nodes().next().unwrap().name(), Some("empty"));
}

#[test]
fn relief_is_written_so_that_a_reader_lights_the_tops_of_bricks_from_above() {
    let mesh = cube(&[Material::BRICK, Material::new(Finish::LEAVES, 0x40_8040)]);
    let mut node = GlbNode::new("wall", DVec3::ZERO);
    node.add_mesh(DVec3::ZERO, &mesh);
    let file = written(DVec3::ZERO, vec![node]);
    let (blob, mut primitives) =
        (file.blob.as_deref().unwrap(), file.meshes().next().unwrap().primitives());
    let picture = |texture: gltf::Texture<'_>| {
        let gltf::image::Source::View { view, .. } = texture.source().source() else { panic!() };
        image::load_from_memory(&blob[view.offset()..][..view.length()]).unwrap()
    };

    let bricks = primitives.next().unwrap();
    let reader = bricks.reader(|_| Some(blob));
    let mut vertices = reader.read_normals().unwrap().zip(reader.read_tangents().unwrap());
    let (normal, [x, y, z, sign]) = vertices.find(|(normal, _)| normal[2] > 0.9).unwrap();
    let bitangent = Vec3::from(normal).cross(Vec3::new(x, y, z)) * sign;
    // The rows of the picture climb the wall, and a joint lies under row 32.
    let normals = picture(bricks.material().normal_texture().unwrap().texture()).into_rgb8();
    let [top, foot] = [30, 33].map(|row| bitangent.y * (f32::from(normals[(8, row)][1]) - 128.0));
    assert!(top > 10.0 && foot < -10.0 && x > 0.99, "{top} and {foot}");
    assert!(bricks.material().pbr_metallic_roughness().metallic_roughness_texture().is_some());

    let leaves = primitives.next().unwrap().material();
    assert_eq!(leaves.alpha_mode(), gltf::material::AlphaMode::Mask);
    let colours = picture(leaves.pbr_metallic_roughness().base_color_texture().unwrap().texture());
    assert_eq!(colours.into_rgba8()[(0, 0)][3], 0);
}
