//! The picture does not depend on where the scene is, or on where the origin is.

use burgage_core::{
    Bounds, Frame, Material, MeshBuilder, Piece,
    glam::{DVec2, DVec3, Vec3},
};
use burgage_render::{Camera, Origin, Overlay, Picture, Quality, Sky, View, wgpu};

use crate::{pictures::*, scenes::*};

fn far(metres: f64) -> DVec3 {
    DVec3::new(metres, 0.0, -metres)
}

/// Where the GPU's arithmetic puts a vertex of a piece, in pixels.
fn landing(view: &View, piece: &Piece, vertex: [f32; 3], size: [u32; 2]) -> DVec2 {
    let offset = (piece.origin() - view.origin().origin()).as_vec3();
    let clip = view.clip_from_origin(size).project_point3(Vec3::from(vertex) + offset);
    clip.truncate().as_dvec2() * DVec2::from(size.map(f64::from)) / 2.0
}

#[test]
fn a_room_looks_the_same_at_any_distance_as_the_camera_creeps() {
    let rooms = [0.0, 1e7, 1e10].map(|metres| room(far(metres)));
    let mut renderer = showing(Quality::Low, &rooms);
    let camera = |room: &Piece, step: u32| {
        Camera::turned(
            room.origin() + DVec3::new(2.0 - 0.001 * f64::from(step), 1.6, -2.5),
            150.0,
            -15.0,
        )
    };
    let mut views = [0, 1, 2].map(|i| View::new(camera(&rooms[i], 0)));
    for step in 0..100 {
        let pictures = [0, 1, 2].map(|i| {
            views[i].set_camera(camera(&rooms[i], step));
            frame(&mut renderer, &mut views[i]).0
        });
        assert!(is_red(at(&pictures[2], &views[2], rooms[2].origin() + DVec3::Y * 0.5)));
        for i in 1..3 {
            let alike = agreement(&pictures[0], &pictures[i], 2);
            assert!(alike >= 0.999, "{alike} at step {step} of room {i}");
            for &vertex in rooms[0].mesh().positions().iter().filter(|vertex| vertex[2] > 0.0) {
                let [here, there] =
                    [0, i].map(|i| landing(&views[i], &rooms[i], vertex, [1920, 1080]));
                assert!(here.distance(there) < 0.1, "{here} and {there}");
            }
        }
    }
}

fn avenue(start: DVec3) -> Vec<Piece> {
    let block = |i: u32| {
        let origin = start + DVec3::X * f64::from(i * 16);
        let mesh = mesh(&[
            ([0.0, -1.0, -16.0], [16.0, 0.0, 16.0], Material::PAVING),
            ([2.0, 0.0, 6.0], [12.0, f64::from(5 + i % 4), 12.0], Material::BRICK),
        ]);
        Piece::new(origin, mesh, vec![placed(&cube(RED), origin + DVec3::new(3.0, 0.0, -3.0))])
    };
    (0..30).map(block).collect()
}

#[test]
fn nothing_jumps_when_the_origin_moves() {
    let start = far(1e9);
    let mut renderer = showing(Quality::Low, &avenue(start));
    let camera = |step: u32| {
        Camera::turned(
            start + DVec3::new(f64::from(step) * 2.5, 2.0, 0.3),
            -80.0 - f64::from(step) * 0.3,
            -8.0,
        )
    };
    // The first never shifts: its cell holds the whole flight.
    let origins = [Origin::Cells(1000.0), Origin::Cells(7.0), Origin::Continuous, Origin::Turning];
    let mut views = origins.map(|origin| {
        let mut view = View::new(camera(0));
        view.set_origin(origin);
        view
    });
    let texture = target(gpu(), SIZE, wgpu::TextureFormat::Rgba8Unorm);
    let mut shifts = [0; 4];
    for step in 0..60 {
        let ahead = camera(step).eye() + DVec3::new(9.0, -2.0, 0.0);
        let mut overlay = Overlay::new();
        overlay.edges(Frame::at(ahead), Bounds::around(DVec3::ZERO, 1.0), 2.0, 0xffff00ff);
        overlay.puff(ahead + DVec3::Z * 2.0, 0.8, 0xffffffc0);
        let loose = [placed(&cube(GREEN), ahead - DVec3::Z * 2.0)];
        let pictures = [0, 1, 2, 3].map(|i| {
            let before = views[i].origin();
            views[i].set_camera(camera(step));
            shifts[i] += u32::from(views[i].origin() != before);
            renderer.draw(&mut views[i], &texture, &loose, &overlay).unwrap();
            Picture::read(gpu(), &texture).unwrap()
        });
        assert!(is_green(at(&pictures[3], &views[3], loose[0].position() + DVec3::Y * 0.5)));
        for (picture, origin) in pictures.iter().zip(origins).skip(1) {
            let alike = agreement(&pictures[0], picture, 2);
            assert!(alike >= 0.998, "{alike} at step {step} with {origin:?}");
        }
    }
    assert!(shifts[0] == 0 && shifts[1] >= 20 && shifts[2] == 59, "{shifts:?}");
}

#[test]
fn shadows_stay_still_while_their_cascades_follow_the_camera() {
    // Straight down on a shadow, so that a step of one pixel should move the picture by just that.
    let start = far(1e9);
    let mut roof = MeshBuilder::new(start);
    let turned = Frame::at(start + DVec3::new(0.0, 5.0, 2.9)).with_yaw(20.0);
    roof.cuboid(turned, Bounds::around(DVec3::ZERO, 0.15), RED);
    roof.cuboid(Frame::at(start - DVec3::Y * 9.0), Bounds::around(DVec3::ZERO, 9.0), GREY);
    let mut renderer = showing(Quality::Medium, &[Piece::new(start, roof.build(), Vec::new())]);
    let ([width, height], row) = (SIZE, SIZE[1] / 2);
    let pixel = 2.0 * 30f64.to_radians().tan() / f64::from(height);
    let camera = |step: u32| {
        Camera::turned(start + DVec3::new(f64::from(step) * pixel, 1.0, 0.0), 0.0, -90.0)
    };
    let mut view = View::new(camera(0));
    view.set_sky(Sky::at(12.0));
    let first = named("shadow", take(&mut renderer, &mut view));
    assert!(first.pixel(width / 2, row)[0] + 40 < first.pixel(10, row)[0]);
    for step in 1..4 {
        view.set_camera(camera(step));
        let moved = take(&mut renderer, &mut view);
        for x in 0..width - step {
            let (now, then) = (moved.pixel(x, row)[0], first.pixel(x + step, row)[0]);
            assert!(now.abs_diff(then) <= 2, "{then} became {now} at {x} after {step} steps");
        }
    }
}

#[test]
fn two_views_far_apart_share_one_target() {
    let places = [DVec3::ZERO, far(1e9)];
    let cubes =
        [props(vec![placed(&cube(RED), places[0])]), props(vec![placed(&cube(GREEN), places[1])])];
    let mut renderer = showing(Quality::Medium, &cubes);
    let [width, height] = SIZE;
    let screen = target(gpu(), [width * 2, height], wgpu::TextureFormat::Rgba8Unorm);
    let alone = [0, 1].map(|i| {
        let mut view =
            View::new(Camera::looking_at(places[i] + DVec3::new(1.0, 1.5, 2.0), places[i]));
        view.set_sky(Sky::at([9.0, 16.0][i]));
        let alone = take(&mut renderer, &mut view);
        assert!([is_red, is_green][i](at(&alone, &view, places[i] + DVec3::Y * 0.5)));
        view.set_viewport(Some([width * i as u32, 0, width, height]));
        renderer.draw(&mut view, &screen, &[], &Overlay::new()).unwrap();
        alone
    });
    let both = named("split-screen", Picture::read(gpu(), &screen).unwrap());
    for (x, y) in (0..width * 2).flat_map(|x| (0..height).map(move |y| (x, y))) {
        assert_eq!(both.pixel(x, y), alone[(x / width) as usize].pixel(x % width, y), "{x},{y}");
    }
}
