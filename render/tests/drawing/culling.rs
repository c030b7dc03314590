//! What is left out, and that leaving it out changes nothing.

use burgage_core::{Bounds, Frame, Material, MeshBuilder, Piece, Rng, glam::DVec3};
use burgage_render::{Camera, Quality, Sky, View};

use crate::{pictures::*, scenes::*};

#[test]
fn a_room_behind_a_wall_is_not_drawn_until_a_hole_is_cut() {
    let wall = piece(&[([-20.0, -5.0, 0.0], [20.0, 20.0, 0.3], GREY)]);
    let furniture = props(vec![
        placed(&cube(RED), [0.0, 1.0, -3.0]).indoors(),
        placed(&cube(RED), [6.0, 1.0, -3.0]).indoors(),
    ]);
    let mut renderer = showing(Quality::Low, &[wall.clone(), furniture]);
    let mut view = looking([0.0, 1.5, 6.0], [0.0, 1.5, 0.0]);
    let stats = take(&mut renderer, &mut view).stats();
    assert_eq!((stats.pieces_drawn, stats.props_drawn, stats.triangles), (1, 0, 12));

    renderer.hide(wall.id());
    renderer.show(&piece(&[
        ([-20.0, -5.0, 0.0], [-0.2, 20.0, 0.3], GREY),
        ([0.2, -5.0, 0.0], [20.0, 20.0, 0.3], GREY),
        ([-0.2, -5.0, 0.0], [0.2, 1.3, 0.3], GREY),
        ([-0.2, 1.7, 0.0], [0.2, 20.0, 0.3], GREY),
    ]));
    let picture = take(&mut renderer, &mut view);
    assert_eq!(picture.stats().props_drawn, 1);
    assert!(is_red(at(&picture, &view, [0.0, 1.5, -2.5])));
}

/// Turned houses on a jittered grid, each a piece with three props beside it.
fn town(side: u32, rng: &mut Rng) -> Vec<Piece> {
    let models = [RED, GREEN, Material::WOOD].map(cube);
    let house = |i: u32| {
        let origin = DVec3::new(f64::from(i % side), 0.0, f64::from(i / side)) * 16.0;
        let mut mesh = MeshBuilder::new(origin);
        let size = DVec3::new(rng.range(2.0, 5.5), rng.range(3.0, 14.0), rng.range(2.0, 5.5));
        let frame = Frame::at(origin).with_yaw(rng.range(0.0, 90.0));
        mesh.cuboid(
            frame,
            Bounds::new((-size).with_y(0.0), size),
            Material::PLASTER.with_colour(rng.bits() as u32),
        );
        let beside = |model| placed(model, origin + DVec3::new(rng.range(-8.0, 8.0), 0.0, 7.5));
        Piece::new(origin, mesh.build(), models.iter().map(beside).collect())
    };
    (0..side * side).map(house).collect()
}

#[test]
fn culling_what_is_hidden_leaves_the_picture_as_it_was() {
    let mut rng = Rng::new(5);
    let mut renderer = showing(Quality::Low, &town(16, &mut rng));
    let mut triangles = [0, 0];
    for trial in 0..30 {
        renderer.set_quality(if trial < 22 { Quality::Low } else { Quality::Medium });
        let eye = DVec3::new(
            rng.range(0.0, 240.0),
            rng.range(0.5, 12.0),
            16.0 * rng.below(15) as f64 + 8.6,
        );
        let camera = Camera::turned(eye, rng.range(0.0, 360.0), rng.range(-30.0, 20.0));
        let mut view = View::new(camera.with_field_of_view(rng.range(30.0, 100.0)));
        view.set_sky(Sky::at(rng.range(5.5, 18.5)));
        let [all, culled] = [false, true].map(|on| {
            view.set_occlusion_culling(on);
            let picture = take(&mut renderer, &mut view);
            triangles[usize::from(on)] += picture.stats().triangles;
            picture
        });
        let alike = agreement(&all, &culled, 2);
        assert!(alike > 0.999, "{alike} in trial {trial}");
    }
    assert!(triangles[1] * 2 < triangles[0], "{triangles:?}");
}

#[test]
fn thousands_of_pieces_take_a_handful_of_calls() {
    let mut renderer = showing(Quality::Low, &town(64, &mut Rng::new(1)));
    let mut view = looking([500.0, 900.0, 1100.0], [500.0, 0.0, 500.0]);
    let stats = named("town", take(&mut renderer, &mut view)).stats();
    assert!(stats.pieces_drawn > 4000 && stats.draw_calls < 10, "{stats:?}");
    assert_eq!(stats.props_drawn, 0, "each would be under a pixel");

    view = looking([500.0, 20.0, 500.0], [500.0, 0.0, 500.0]);
    let stats = take(&mut renderer, &mut view).stats();
    assert!(stats.pieces_drawn < 40 && stats.props_drawn > 3, "{stats:?}");
}
