//! Reflections, relief and leaves, each of which has a setting of its own.

use burgage_core::{
    Finish, Material, MeshBuilder, Piece,
    glam::{DVec2, DVec3, dvec3},
};
use burgage_render::{Quality, Setting, Sky};

use crate::{pictures::*, scenes::*};

#[test]
fn water_mirrors_what_stands_over_it_and_not_what_lies_under() {
    let water = piece(&[([-40.0, 2.0, -40.0], [40.0, 3.0, 40.0], Material::WATER)]);
    let red = Material::new(Finish::GLOW, 0xff0000);
    let (tower, wreck) = (
        ([-6.0, 3.0, -12.0], [-2.0, 11.0, -10.0], red),
        ([2.0, -5.0, -12.0], [6.0, 1.0, -10.0], red),
    );
    let mut renderer = showing(Quality::Low, &[water, piece(&[tower, wreck])]);
    let mut view = looking([0.0, 5.0, 14.0], [0.0, 3.0, -10.0]);
    for (quality, mirrors) in [(Quality::Low, false), (Quality::High, true)] {
        renderer.set(Setting::Reflections, quality);
        let picture = named(&format!("mirror-{quality:?}"), take(&mut renderer, &mut view));
        let is_reddened =
            |point: [f64; 3]| matches!(at(&picture, &view, point), [r, _, b] if r > b);
        assert_eq!(is_reddened([-4.0, -1.0, -10.0]), mirrors);
        assert!(!is_reddened([4.0, -1.0, -10.0]) && !is_reddened([-4.0, -7.0, -10.0]));
    }
    assert_eq!(
        (renderer.setting(Setting::Reflections), renderer.setting(Setting::Edges)),
        (Quality::High, Quality::Low)
    );
    renderer.set_quality(Quality::Low);
    assert_eq!(renderer.setting(Setting::Reflections), Quality::Low);
}

#[test]
fn the_tops_of_bricks_catch_a_high_sun() {
    let mut renderer =
        showing(Quality::Low, &[piece(&[([-4.0, 0.0, -1.0], [4.0, 4.0, 0.0], Material::BRICK)])]);
    // A joint lies at a height of 2 m, with the top of a brick below it.
    let mut view = looking([0.06, 2.0, 0.25], [0.06, 2.0, 0.0]);
    view.set_sky(Sky::at(12.0));
    let [flat, raised] = [Quality::Low, Quality::High].map(|quality| {
        renderer.set(Setting::Surfaces, quality);
        let picture = named(&format!("bricks-{quality:?}"), take(&mut renderer, &mut view));
        let [top, foot] = [1.992, 2.008].map(|y| brightness(at(&picture, &view, [0.06, y, 0.0])));
        top - foot
    });
    assert!(raised > flat + 12, "{flat} and {raised}");
}

#[test]
fn one_sees_through_the_gaps_between_leaves_and_so_does_the_sun() {
    let (mut spray, uvs) =
        (MeshBuilder::new(DVec3::ZERO), [DVec2::ZERO, DVec2::Y, DVec2::ONE, DVec2::X]);
    let corners = uvs.map(|uv| dvec3(8.0 * uv.x - 4.0, 3.0, 8.0 * uv.y - 4.0));
    spray.polygon_with_uvs(&corners, &uvs, Material::new(Finish::LEAVES, 0xd02020));
    let mut renderer =
        showing(Quality::Low, &[ground(GREEN), Piece::new(DVec3::ZERO, spray.build(), Vec::new())]);
    let mut above = looking([0.0, 12.0, 0.1], [0.0; 3]);
    let picture = named("leaves", take(&mut renderer, &mut above));
    let within =
        (0..400).map(|i| dvec3(f64::from(i % 20) - 9.5, 12.0, f64::from(i / 20) - 9.5) / 4.0);
    let leaves = within.clone().filter(|&point| is_red(at(&picture, &above, point))).count();
    assert!((120..340).contains(&leaves), "{leaves} of 400");

    let mut under = looking([0.0, 2.9, -1.6], [0.0, 0.0, -1.7]);
    under.set_sky(Sky::at(12.0));
    let picture = named("dappled", take(&mut renderer, &mut under));
    let greens = || picture.bytes().chunks(4).map(|pixel| pixel[1]);
    let middle = greens().min().unwrap().midpoint(greens().max().unwrap());
    let sunlit =
        greens().filter(|&green| green > middle + 15).count() as f64 / greens().count() as f64;
    assert!((0.1..0.7).contains(&sunlit), "{sunlit}");
}
