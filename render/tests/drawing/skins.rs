//! Pictures on models.

use burgage_core::{
    MeshBuilder, Model, Skin,
    glam::{DVec3, dvec2, dvec3},
};
use burgage_render::Quality;

use crate::{pictures::*, scenes::*};

/// A grey square that faces +Z, with a picture of four squares.
fn flag(quarters: [[u8; 3]; 4]) -> Model {
    let mut mesh = MeshBuilder::default();
    let [a, b, c, d] = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
        .map(|(x, y)| mesh.vertex(dvec3(x - 0.5, y - 0.5, 0.0), DVec3::Z, dvec2(x, 1.0 - y), GREY));
    mesh.triangle([a, b, c]);
    mesh.triangle([a, c, d]);
    let pixels = (0..64).map(|i| quarters[i / 32 * 2 + i % 8 / 4]).collect();
    Model::builder("flag", mesh.build()).skin(Skin::new(0..2, pixels).unwrap()).build()
}

#[test]
fn each_model_wears_its_own_picture_the_right_way_up() {
    let [red, green, blue] = [[230, 10, 10], [10, 230, 10], [10, 10, 230]];
    let flags = [([red, green, blue, red], -0.5), ([blue, blue, green, red], 0.5)];
    let flags = props(flags.map(|(colours, x)| placed(&flag(colours), [x, 5.0, 0.0])).into());
    for quality in [Quality::Low, Quality::High] {
        let mut renderer = showing(quality, std::slice::from_ref(&flags));
        let picture = take(&mut renderer, &mut looking([0.0, 5.0, 1.2], [0.0, 5.0, 0.0]));
        let strongest = |(x, y): (u32, u32)| {
            let pixel = &picture.bytes()[4 * (y * SIZE[0] + x) as usize..][..3];
            (0..3).max_by_key(|&channel| pixel[channel]).unwrap()
        };
        let rows = [40, 68].map(|y| [42, 78, 114, 150].map(|x| strongest((x, y))));
        assert_eq!(rows, [[0, 1, 2, 2], [2, 0, 1, 0]], "{quality:?}");
    }
}
