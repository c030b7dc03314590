//! What the picture shows: sky, sun, fog, lamps, glass and marks.

use burgage_core::{
    Bounds, Child, Finish, Frame, GenerateError, Generator, Material, MeshBuilder, Node, Output,
    Piece, Prop, QueryError, Realised, Snapshot,
    glam::{DVec2, DVec3},
};
use burgage_render::{Camera, Overlay, Picture, Quality, RenderError, Sky, View, wgpu};

use crate::{pictures::*, scenes::*};

#[test]
fn every_quality_shows_sky_ground_a_tower_and_its_shadow() {
    let tower = piece(&[([-2.0, 0.0, -2.0], [2.0, 10.0, 2.0], RED)]);
    let mut renderer = showing(Quality::Low, &[ground(GREEN), tower]);
    let mut view = looking([0.0, 5.0, 22.0], [0.0, 4.0, 0.0]);
    view.set_sky(Sky::at(9.0).with_cloud(0.0));
    let sun = view.sky().sun();
    let shadow = DVec3::Y * 8.0 - sun * (8.0 / sun.y);
    for quality in [Quality::Low, Quality::Medium, Quality::High] {
        renderer.set_quality(quality);
        let picture = named(&format!("tower-{quality:?}"), take(&mut renderer, &mut view));
        let [r, _, b] = at(&picture, &view, [10.0, 14.0, 0.0]);
        assert!(b > r + 30, "{quality:?}: the sky is blue");
        assert!(is_red(at(&picture, &view, [0.0, 5.0, 2.0])), "{quality:?}");
        let (shade, open) = (at(&picture, &view, shadow), at(&picture, &view, -shadow));
        assert!(is_green(shade) && open[1] > shade[1] + 40, "{quality:?}: {shade:?} and {open:?}");
    }
}

#[test]
fn corners_are_darker_and_edges_are_smoothed_above_low_quality() {
    let wall = piece(&[([-9.0, 0.0, -1.0], [9.0, 9.0, 0.0], GREY)]);
    let mut renderer = showing(Quality::Low, &[ground(GREY), wall]);
    let glow = Material::new(Finish::GLOW, 0xffffff);
    let mut slanted = MeshBuilder::new(DVec3::ZERO);
    let turned = Frame::at(DVec3::Y * 500.0).with_yaw(25.0);
    slanted.cuboid(turned, Bounds::around(DVec3::ZERO, 1.0), glow);
    renderer.show(&Piece::new(DVec3::ZERO, slanted.build(), Vec::new()));
    let (mut corner, mut edges) =
        (looking([0.0, 1.5, -5.0], [0.0, 0.5, 0.0]), looking([0.0, 497.0, 4.0], [0.0, 500.0, 0.0]));
    edges.set_sky(Sky::space());
    for (quality, refined) in [(Quality::Low, false), (Quality::High, true)] {
        renderer.set_quality(quality);
        let picture = named(&format!("corner-{quality:?}"), take(&mut renderer, &mut corner));
        let [foot, above] = [0.06, 1.8].map(|y| brightness(at(&picture, &corner, [0.0, y, -1.0])));
        assert_eq!(above > foot + 8, refined, "{quality:?}: {foot} and {above}");
        let picture = take(&mut renderer, &mut edges);
        let partial = picture.bytes().iter().filter(|level| (30..200).contains(*level)).count();
        assert_eq!(partial > 100, refined, "{quality:?}: {partial}");
    }
}

#[test]
fn fog_hides_the_edge_of_the_view() {
    let wall = |z: f64| piece(&[([-900.0, -90.0, z - 1.0], [900.0, 12.0, z], RED)]);
    let mut view = View::new(Camera::turned(DVec3::ZERO, 0.0, 0.0).with_view_distance(500.0));
    view.set_sky(Sky::default().with_cloud(0.0));
    let mut renderer = showing(Quality::Low, &[]);
    let empty = take(&mut renderer, &mut view);
    renderer.show(&wall(-495.0));
    let far = take(&mut renderer, &mut view);
    assert!(far.stats().triangles > 0 && agreement(&empty, &far, 2) == 1.0);
    renderer.show(&wall(-40.0));
    assert!(is_red(at(&take(&mut renderer, &mut view), &view, [0.0, 0.0, -40.0])));
}

#[test]
fn depth_parts_a_centimetre_at_two_kilometres() {
    let sheet = |z: f64, material| piece(&[([-9e2, -9e2, z - 0.005], [9e2, 9e2, z], material)]);
    let glow = |colour| Material::new(Finish::GLOW, colour);
    let mut renderer =
        showing(Quality::Low, &[sheet(-2000.01, glow(0xff0000)), sheet(-2000.0, glow(0x00ff00))]);
    let mut view = View::new(Camera::turned(DVec3::ZERO, 3.0, 2.0).with_field_of_view(10.0));
    view.set_sky(Sky::space());
    let picture = take(&mut renderer, &mut view);
    assert!(picture.bytes().chunks(4).all(|pixel| pixel[1] > 200 && pixel[0] < 150));
}

#[test]
fn a_street_lamp_lights_the_ground_at_night_only() {
    let mut renderer = showing(
        Quality::Low,
        &[ground(GREY), props(vec![placed(&lamp(5.0, 14.0), [-12.0, 0.0, -6.0])])],
    );
    let mut view = looking([0.0, 14.0, 20.0], [0.0, 0.0, 0.0]);
    for (hour, lit) in [(12.0, false), (23.0, true)] {
        view.set_sky(Sky::at(hour));
        let picture = named(&format!("lamp-{hour}"), take(&mut renderer, &mut view));
        let [under, away] = [-12.0, 12.0].map(|x| brightness(at(&picture, &view, [x, 0.0, -6.0])));
        assert_eq!(under > away + 60, lit, "{under} and {away} at {hour}");
        assert_eq!(away < 80, lit);
    }
}

#[test]
fn some_windows_of_a_stand_in_are_lit_at_night() {
    let mut wall = MeshBuilder::new(DVec3::ZERO);
    let uvs = [[0.0, 0.0], [8.0, 0.0], [8.0, 4.0], [0.0, 4.0]].map(DVec2::from);
    wall.polygon_with_uvs(
        &uvs.map(|uv| uv.extend(0.0) * 3.0),
        &uvs,
        Material::new(Finish::FACADE, 0xd02020),
    );
    let mut renderer = showing(Quality::Low, &[Piece::new(DVec3::ZERO, wall.build(), Vec::new())]);
    let mut view = looking([12.0, 6.0, 13.0], [12.0, 6.0, 0.0]);
    let panes =
        || (0..32).map(|i| DVec3::new(f64::from(i % 8) + 0.4, f64::from(i / 8) + 0.5, 0.0) * 3.0);
    let day = named("facade-day", take(&mut renderer, &mut view));
    assert!(is_red(at(&day, &view, [12.0, 6.0, 0.0])));
    assert!(panes().all(|pane| !is_red(at(&day, &view, pane))));
    view.set_sky(Sky::at(23.0));
    let night = named("facade-night", take(&mut renderer, &mut view));
    let lit = panes().filter(|&pane| brightness(at(&night, &view, pane)) > 90).count();
    assert!((6..=22).contains(&lit), "{lit} of 32");
}

#[test]
fn rooms_are_lit_and_one_sees_in_and_out_through_glass() {
    let outside = piece(&[([-5.0, 0.0, 12.0], [5.0, 6.0, 13.0], GREEN)]);
    let mut renderer = showing(Quality::Low, &[ground(GREY), room(DVec3::ZERO), outside]);
    let mut view = looking([0.0, 1.6, 6.0], [0.0, 0.8, 0.0]);
    assert!(is_red(at(
        &named("into-room", take(&mut renderer, &mut view)),
        &view,
        [0.0, 0.8, 0.5]
    )));
    view = looking([0.0, 1.6, 1.0], [0.0, 1.6, 12.0]);
    assert!(is_green(at(
        &named("out-of-room", take(&mut renderer, &mut view)),
        &view,
        [0.0, 1.6, 12.0]
    )));

    view = looking([2.0, 1.6, -2.5], [0.0, 0.0, 1.5]);
    view.set_sky(Sky::at(12.0));
    let noon = named("room-noon", take(&mut renderer, &mut view));
    let [patch, shade] =
        [[0.0, 0.0, 2.2], [2.0, 0.0, 2.2]].map(|floor| brightness(at(&noon, &view, floor)));
    assert!(patch > shade + 30, "the sun falls through the window: {patch} and {shade}");
    view.set_sky(Sky::at(0.0));
    let night = named("room-night", take(&mut renderer, &mut view));
    let [near, far] =
        [[-1.2, 0.0, 0.0], [2.2, 0.0, 2.6]].map(|floor| brightness(at(&night, &view, floor)));
    assert!(near > far + 5 && far > 45, "the lamp lights the floor: {near} and {far}");
}

/// A node of kind `room` that holds the room of the other tests.
struct OneRoom;

impl Generator for OneRoom {
    fn root(&self) -> Child {
        Child::new("room", Bounds::new(DVec3::new(-3.0, 0.0, -3.0), DVec3::splat(3.0)))
    }

    fn generate(&self, _: &Node, out: &mut Output) -> Result<(), GenerateError> {
        out.prop(placed(&lamp(2.6, 5.0), DVec3::NEG_X).indoors());
        Ok(())
    }
}

#[test]
fn a_room_is_dark_at_night_with_its_lamp_off() {
    let mut pieces = vec![Piece::new(DVec3::ZERO, room(DVec3::ZERO).mesh().clone(), Vec::new())];
    let keep = |part: Realised| {
        pieces.extend_from_slice(part.pieces());
        Ok::<_, QueryError>(())
    };
    Snapshot::new(OneRoom).realise(|_| true, 1, keep).unwrap();
    let mut renderer = showing(Quality::Low, &pieces);
    let mut view = looking([2.0, 1.6, -2.5], [0.0, 0.0, 1.5]);
    view.set_sky(Sky::at(0.0));
    let [on, off] = [&[][..], pieces[1].props()].map(|lamps| {
        renderer.set_lights_off(lamps.iter().map(Prop::id));
        brightness(at(&take(&mut renderer, &mut view), &view, [-1.2, 0.0, 0.0]))
    });
    assert!(off < on / 3, "{on} and {off}");
}

#[test]
fn marks_are_translucent_and_show_faintly_through_walls() {
    let wall = piece(&[([-9.0, -9.0, -1.0], [0.0, 9.0, 0.0], GREY)]);
    let mut renderer = showing(Quality::Low, &[wall]);
    let mut view = looking([0.0, 0.0, 6.0], [0.0; 3]);
    view.set_sky(Sky::space());
    let mut overlay = Overlay::new();
    overlay.line(&[DVec3::new(-6.0, 2.0, -3.0), DVec3::new(6.0, 2.0, -3.0)], 4.0, 0xff0000ff);
    overlay.line(&[DVec3::new(1.0, -1.0, 0.0), DVec3::new(1.0, -1.0, 60.0)], 4.0, 0x00ff00ff);
    overlay.fill(
        Frame::at(DVec3::new(3.0, 0.0, 0.0)),
        &mesh(&[([-0.5; 3], [0.5; 3], RED)]),
        0x0000ff40,
    );
    overlay.puff(DVec3::new(3.0, 2.8, 0.0), 0.5, 0xffffffff);
    let plain = take(&mut renderer, &mut view);
    let marked = named("marks", renderer.picture(&mut view, SIZE, &[], &overlay).unwrap());
    assert_eq!(at(&marked, &view, [3.0, 2.0, -3.0]), [255, 0, 0]);
    let [hidden, wall] = [&marked, &plain].map(|picture| at(picture, &view, [-3.0, 2.0, -3.0]));
    assert!(hidden[0] > wall[0] && hidden[1] < wall[1] && hidden[1] > wall[1] / 2);
    assert!(
        is_green(at(&marked, &view, [1.0, -1.0, 3.0])),
        "a line that passes the eye is clipped"
    );
    assert!(
        matches!(at(&marked, &view, [3.0, 0.1, 0.0]), [0, 0, 100..=125]),
        "two layers of a quarter"
    );
    assert!(brightness(at(&marked, &view, [3.0, 2.8, 0.0])) > 220);
}

#[test]
fn stars_show_at_any_distance_and_dim_rather_than_shrink() {
    let mut sky = MeshBuilder::new(DVec3::ZERO);
    let stars =
        [(-5e8, 5e7), (0.0, 1e7), (5e8, 1e3)].map(|(x, radius)| (DVec3::new(x, 0.0, -2e9), radius));
    for (place, radius) in stars {
        let corner = |uv| {
            sky.vertex(
                place,
                DVec3::Y,
                DVec2::from(uv) * radius,
                Material::new(Finish::STAR, 0xffffff),
            )
        };
        let [a, b, c, d] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(corner);
        sky.triangle([a, b, c]);
        sky.triangle([a, c, d]);
    }
    let mut renderer = showing(Quality::Low, &[Piece::new(DVec3::ZERO, sky.build(), Vec::new())]);
    let mut view = looking([0.0; 3], [0.0, 0.0, -1.0]);
    view.set_sky(Sky::space());
    let picture = take(&mut renderer, &mut view);
    let [large, small, tiny] = stars.map(|(place, _)| brightness(at(&picture, &view, place)));
    assert!(large > 180 && (20..120).contains(&small) && tiny == 0, "{large}, {small}, {tiny}");
}

#[test]
fn an_srgb_target_gets_the_same_colours() {
    let mut renderer = showing(
        Quality::Low,
        &[ground(Material::PAVING), props(vec![placed(&cube(RED), [0.0; 3])])],
    );
    let mut view = looking([2.0, 1.5, 3.0], [0.0, 0.5, 0.0]);
    let plain = take(&mut renderer, &mut view);
    let texture = target(gpu(), SIZE, wgpu::TextureFormat::Rgba8UnormSrgb);
    renderer.draw(&mut view, &texture, &[], &Overlay::new()).unwrap();
    assert_eq!(agreement(&plain, &Picture::read(gpu(), &texture).unwrap(), 2), 1.0);
}

#[test]
fn bad_views_and_sizes_are_named_errors() {
    let mut renderer = showing(Quality::Low, &[]);
    let mut refusal = |mut view: View, size| -> RenderError {
        renderer.picture(&mut view, size, &[], &Overlay::new()).unwrap_err()
    };
    let good = Camera::turned(DVec3::ZERO, 0.0, 0.0);
    for (camera, words) in [
        (Camera::turned(DVec3::NAN, 0.0, 0.0), "x is NaN"),
        (Camera::turned(DVec3::Z * 1e11, 0.0, 0.0), "outside the world"),
        (Camera::looking_at(DVec3::ONE, DVec3::ONE), "no direction"),
        (good.with_field_of_view(180.0), "field of view"),
        (good.with_view_distance(f64::NAN), "view distance"),
    ] {
        assert!(refusal(View::new(camera), SIZE).to_string().contains(words), "{words}");
    }
    for size in [[0, 10], [10, 100_000]] {
        assert!(matches!(refusal(View::new(good), size), RenderError::Size { .. }));
    }
    let mut view = View::new(good);
    view.set_sky(Sky::at(25.0));
    assert!(refusal(view, SIZE).to_string().contains("hour is 25"));
    let mut view = View::new(good);
    view.set_viewport(Some([100, 0, u32::MAX, 1]));
    assert!(refusal(view, SIZE).to_string().contains("viewport"));
    let depth = target(gpu(), SIZE, wgpu::TextureFormat::Depth32Float);
    let drawn = renderer.draw(&mut View::new(good), &depth, &[], &Overlay::new());
    assert!(matches!(drawn, Err(RenderError::Target(_))));
}
