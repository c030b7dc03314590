//! Scenes made of boxes.

use burgage_core::{
    Bounds, Finish, Frame, Material, Mesh, MeshBuilder, Model, Piece, Prop, glam::DVec3,
};

pub const RED: Material = Material::new(Finish::PLAIN, 0xd02020);
pub const GREEN: Material = Material::new(Finish::PLAIN, 0x20c020);
pub const GREY: Material = Material::new(Finish::PLAIN, 0xb0b0b0);

pub type Block = ([f64; 3], [f64; 3], Material);

pub fn mesh(blocks: &[Block]) -> Mesh {
    let mut mesh = MeshBuilder::new(DVec3::ZERO);
    for &(min, max, material) in blocks {
        mesh.cuboid(Frame::WORLD, Bounds::new(min.into(), max.into()), material);
    }
    mesh.build()
}

pub fn piece(blocks: &[Block]) -> Piece {
    Piece::new(DVec3::ZERO, mesh(blocks), Vec::new())
}

pub fn props(props: Vec<Prop>) -> Piece {
    Piece::new(props[0].position(), Mesh::default(), props)
}

pub fn ground(material: Material) -> Piece {
    piece(&[([-400.0, -1.0, -400.0], [400.0, 0.0, 400.0], material)])
}

/// A cube of one metre that stands on its origin.
pub fn cube(material: Material) -> Model {
    Model::builder("cube", mesh(&[([-0.5, 0.0, -0.5], [0.5, 1.0, 0.5], material)])).build()
}

pub fn lamp(height: f64, range: f64) -> Model {
    let glass = Material::new(Finish::LAMP, 0xffe0b0);
    let mesh = mesh(&[([-0.1, height, -0.1], [0.1, height + 0.1, 0.1], glass)]);
    Model::builder("lamp", mesh).light(DVec3::Y * height, 0xffe0b0, range).build()
}

pub fn placed(model: &Model, at: impl Into<DVec3>) -> Prop {
    Prop::new(model, Frame::at(at.into()))
}

/// A room of 6 × 3 × 6 m round `origin`, with a lamp, a red cube, and a glazed window to the south.
/// Its texture coordinates are the same wherever it is.
pub fn room(origin: DVec3) -> Piece {
    let (wall, floor) = (Material::BRICK.indoors(), Material::WOOD.indoors());
    let mesh = mesh(&[
        ([-3.0, -0.3, -3.0], [3.0, 0.01, 3.0], floor),
        ([-3.3, 3.0, -3.3], [3.3, 3.3, 3.3], Material::PLASTER.indoors()),
        ([-3.3, 0.0, -3.3], [-3.0, 3.0, 3.3], wall),
        ([3.0, 0.0, -3.3], [3.3, 3.0, 3.3], wall),
        ([-3.0, 0.0, -3.3], [3.0, 3.0, -3.0], wall),
        ([-3.0, 0.0, 3.0], [-1.0, 3.0, 3.3], wall),
        ([1.0, 0.0, 3.0], [3.0, 3.0, 3.3], wall),
        ([-1.0, 0.0, 3.0], [1.0, 0.6, 3.3], wall),
        ([-1.0, 2.5, 3.0], [1.0, 3.0, 3.3], wall),
        ([-1.0, 0.6, 3.1], [1.0, 2.5, 3.12], Material::GLASS),
    ]);
    let furniture = [(cube(RED), DVec3::new(0.0, 0.01, 0.0)), (lamp(2.6, 5.0), DVec3::NEG_X)];
    Piece::new(
        origin,
        mesh,
        furniture.map(|(model, at)| placed(&model, origin + at).indoors()).into(),
    )
}
