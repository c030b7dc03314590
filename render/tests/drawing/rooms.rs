//! Daylight, lamps and the eye, in rooms whose walls are exact solids.

use burgage_core::{
    Bounds, Child, Edit, EditBuffer, Finish, Frame, Material, Model, Motion, Piece, Prop, PropId,
    Shape,
    glam::{DVec3, dvec3},
    graphics_mesh,
};
use burgage_render::{Overlay, Picture, Quality, Renderer, Sky, View, wgpu};

use crate::{pictures::*, scenes::*};

const WHITE: Material = Material::new(Finish::PLAIN, 0xe0e0e0);
/// Two rooms side by side, whose north wall gets no sun at noon.
const ROOMS: [Bounds; 2] = [
    Bounds::new(dvec3(0.0, 1.0, 1.0), dvec3(4.0, 4.0, 9.0)),
    Bounds::new(dvec3(4.2, 1.0, 1.0), dvec3(7.0, 4.0, 9.0)),
];
const WINDOW: Bounds = Bounds::new(dvec3(1.0, 1.8, 0.0), dvec3(3.0, 3.5, 2.0));
/// On the first room's floor, near the north wall and far from it.
const NEAR: [f64; 3] = [2.0, 1.0, 2.2];
const FAR: [f64; 3] = [2.0, 1.0, 6.0];

fn walls(holes: &[Bounds]) -> Vec<Piece> {
    let (mut buffer, shape) = (EditBuffer::new(), |it: &Bounds| Shape::cuboid(it.min, it.max));
    let mass = Shape::cuboid(dvec3(-0.3, 0.5, 0.7), dvec3(7.3, 4.3, 9.3));
    let rooms = ROOMS.iter().map(|room| Edit::cut_lined(shape(room), WHITE.indoors()));
    for edit in [Edit::add(mass, GREY)]
        .into_iter()
        .chain(rooms)
        .chain(holes.iter().map(|it| Edit::cut(shape(it))))
    {
        buffer.push(&edit).unwrap();
    }
    let meshes = buffer.flush_with(1, graphics_mesh).into_iter();
    meshes.map(|(chunk, mesh)| Piece::new(chunk.origin(), mesh, Vec::new())).collect()
}

fn house(holes: &[Bounds], furniture: Vec<Prop>) -> Renderer {
    // A piece with nothing to draw is not kept.
    let props =
        furniture.into_iter().chain([placed(&cube(GREY), [6.0, 1.0, 8.0])]).map(Prop::indoors);
    let rooms = ROOMS.into_iter().map(|room| Child::new("room", room));
    let furnished = Piece::furnishing(DVec3::ZERO, props.collect(), rooms);
    showing(Quality::Low, &[walls(holes), vec![furnished]].concat())
}

fn from_the_back(hour: f64) -> View {
    let mut view = looking([2.0, 3.2, 8.8], [2.0, 1.0, 4.0]);
    view.set_sky(Sky::at(hour));
    view.set_exposure(Some(2.0));
    view
}

fn floor(renderer: &mut Renderer, view: &mut View, name: &str) -> [i32; 2] {
    let picture = named(name, take(renderer, view));
    [NEAR, FAR].map(|point| brightness(at(&picture, view, point)))
}

#[test]
fn daylight_comes_by_the_window_falls_off_and_bounces() {
    let mut view = from_the_back(12.0);
    let [near, far] = floor(&mut house(&[WINDOW], Vec::new()), &mut view, "daylight");
    let [shut, _] = floor(&mut house(&[], Vec::new()), &mut view, "no-window");
    assert!(near > far + 40 && far > 2 * shut && shut < 30, "{near}, {far} and {shut}");
    // The wall that the window is in can only have bounced light.
    let picture = take(&mut house(&[WINDOW], Vec::new()), &mut view);
    assert!(brightness(at(&picture, &view, [3.5, 2.0, 1.0])) > 2 * shut);
}

#[test]
fn a_hole_in_the_wall_or_the_roof_lets_light_in_by_the_next_frames() {
    let skylight = Bounds::new(dvec3(1.0, 3.9, 1.5), dvec3(3.0, 5.0, 2.5));
    for hole in [WINDOW, skylight] {
        let (before, mut renderer) = (walls(&[]), house(&[WINDOW, skylight], Vec::new()));
        before.iter().for_each(|piece| renderer.show(piece));
        let (mut view, texture) =
            (from_the_back(12.0), target(gpu(), SIZE, wgpu::TextureFormat::Rgba8Unorm));
        let mut draw = |renderer: &mut Renderer| {
            renderer.draw(&mut view, &texture, &[], &Overlay::new()).unwrap();
            brightness(at(&Picture::read(gpu(), &texture).unwrap(), &view, FAR))
        };
        let dark = draw(&mut renderer);
        before.iter().for_each(|piece| renderer.hide(piece.id()));
        walls(&[hole]).iter().for_each(|piece| renderer.show(piece));
        let light = draw(&mut renderer);
        assert!(light > 2 * dark, "{hole:?}: {dark} and {light}");
    }
}

#[test]
fn a_shut_door_keeps_the_daylight_out_and_an_open_one_does_not() {
    let leaf = Model::builder("door", mesh(&[([0.0, 0.0, 0.0], [2.0, 1.7, 0.05], GREY)])).build();
    let hinge = Frame::at(dvec3(1.0, 1.8, 0.8));
    let door = Prop::new(&leaf, hinge).with_motion(Motion::Hinged(90.0)).with_id(PropId::Placed(7));
    let (mut renderer, mut view) = (house(&[WINDOW], vec![door]), from_the_back(12.0));
    let [_, shut] = floor(&mut renderer, &mut view, "door-shut");
    renderer.move_prop(&PropId::Placed(7), hinge.with_yaw(90.0));
    let [_, open] = floor(&mut renderer, &mut view, "door-open");
    assert!(open > 2 * shut, "{shut} and {open}");
}

#[test]
fn a_lamp_lights_its_own_room_and_not_the_next() {
    let [own, next] = [3.5, 4.7].map(|x| {
        let mut renderer = house(&[], vec![placed(&lamp(2.6, 5.0), [x, 1.0, 6.0])]);
        floor(&mut renderer, &mut from_the_back(0.0), "lamp-by-wall")[1]
    });
    assert!(own > 120 && next < 30, "{own} and {next}");
}

#[test]
fn the_floor_is_darker_under_a_table_and_in_a_corner() {
    let table =
        Model::builder("table", mesh(&[([-0.5, 0.7, -0.5], [0.5, 0.75, 0.5], GREY)])).build();
    let mut view = looking([2.0, 1.6, 8.8], [2.0, 1.0, 4.0]);
    view.set_exposure(Some(2.0));
    let [bare, under] = [Vec::new(), vec![placed(&table, FAR)]]
        .map(|furniture| take(&mut house(&[WINDOW], furniture), &mut view));
    let [open, shaded, corner] = [(&bare, FAR), (&under, FAR), (&bare, [0.08, 1.0, 6.0])]
        .map(|(picture, point)| brightness(at(picture, &view, point)));
    assert!(shaded < open * 3 / 4 && corner < open * 19 / 20, "{open}, {shaded} and {corner}");
}

#[test]
fn the_eye_takes_some_seconds_to_adapt_to_a_room() {
    let mut renderer = house(&[WINDOW], Vec::new());
    let (indoors, mut view) = (from_the_back(12.0), looking([2.0, 3.0, 20.0], [2.0, 3.0, 0.0]));
    let texture = target(gpu(), SIZE, wgpu::TextureFormat::Rgba8Unorm);
    renderer.draw(&mut view, &texture, &[], &Overlay::new()).unwrap();
    view.set_camera(*indoors.camera());
    let [at_first, soon, at_last] = [0.02, 1.0, 9.0].map(|seconds| {
        view.set_sky(Sky::at(12.0).with_seconds(seconds));
        renderer.draw(&mut view, &texture, &[], &Overlay::new()).unwrap();
        brightness(at(&Picture::read(gpu(), &texture).unwrap(), &view, FAR))
    });
    assert!(at_first + 20 < soon && soon + 5 < at_last, "{at_first}, {soon} and {at_last}");
    assert!((floor(&mut renderer, &mut view, "adapted")[1] - at_last).abs() <= 1);
    view.set_exposure(Some(0.0));
    assert!(view.check().unwrap_err().to_string().contains("exposure"));
}
