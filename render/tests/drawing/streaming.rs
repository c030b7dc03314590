//! Pieces come and go, within the upload budget and the device's limits.

use burgage_core::{Frame, Material, Motion, Piece, PropId, glam::DVec3};
use burgage_render::{Gpu, Overlay, Quality, Renderer, Sky, wgpu};

use crate::{pictures::*, scenes::*};

/// A square of `side` by `side` small cubes, 8 m across, in the plane z = 0.
fn mosaic(side: u32, material: impl Fn(u32) -> Material) -> Vec<Block> {
    let step = 8.0 / f64::from(side);
    let tile = |i: u32| {
        let min = DVec3::new(f64::from(i % side), f64::from(i / side), 0.0) * step
            - DVec3::new(4.0, 4.0, 0.0);
        (min.into(), (min + step).into(), material(i))
    };
    (0..side * side).map(tile).collect()
}

#[test]
fn a_swap_that_takes_many_frames_to_upload_shows_in_one() {
    let stand_in = piece(&mosaic(1, |_| RED));
    let detail: Vec<Piece> = mosaic(16, |_| GREEN).chunks(16).map(piece).collect();
    let mut renderer = showing(Quality::Low, std::slice::from_ref(&stand_in));
    let mut view = looking([0.0, 0.0, -10.0], [0.0; 3]);
    frame(&mut renderer, &mut view);

    renderer.set_upload_budget(20_000);
    renderer.hide(stand_in.id());
    detail.iter().for_each(|piece| renderer.show(piece));
    let mut swapped = Vec::new();
    for _ in 0..10 {
        let (picture, stats) = frame(&mut renderer, &mut view);
        let colours = [-3.5, 0.0, 3.5].map(|y| at(&picture, &view, [0.2, y, 0.0]));
        assert!(
            colours.into_iter().all(is_red) || colours.into_iter().all(is_green),
            "{colours:?}"
        );
        assert!(stats.uploaded_bytes < 20_000 + detail[0].bytes() as u64, "{stats:?}");
        assert_eq!(
            (stats.waiting == 0, stats.pieces == 16),
            (is_green(colours[0]), is_green(colours[0]))
        );
        swapped.push(is_green(colours[0]));
    }
    assert_eq!(swapped.iter().position(|&swapped| swapped), Some(7));
}

#[test]
fn memory_is_reused_and_given_back() {
    let mut renderer = showing(Quality::Low, &[]);
    let mut view = looking([0.0, 0.0, -10.0], [0.0; 3]);
    let empty = take(&mut renderer, &mut view).stats();
    let (big, mut shown, mut uploaded) = (mesh(&mosaic(40, |_| GREEN)), None::<Piece>, 0);
    for round in 0..40 {
        let next = Piece::new(
            DVec3::ZERO,
            big.clone(),
            vec![placed(&cube(RED.with_colour(round)), [0.0; 3])],
        );
        renderer.show(&next);
        renderer.show(&next);
        shown.replace(next).into_iter().for_each(|old| renderer.hide(old.id()));
        let stats = frame(&mut renderer, &mut view).1;
        assert_eq!((stats.mesh_buffers, stats.pieces), (1, 1));
        uploaded += stats.uploaded_bytes;
    }
    assert!(uploaded > 32 << 20, "more than two buffers' worth went through one");
    renderer.hide(shown.unwrap().id());
    let stats = take(&mut renderer, &mut view).stats();
    // The lists of one frame keep the room that they have needed.
    assert!(stats.mesh_buffers == 0 && stats.gpu_bytes < empty.gpu_bytes + (1 << 19), "{stats:?}");
}

#[test]
fn a_mesh_larger_than_a_buffer_is_split() {
    let big = piece(&mosaic(70, |i| Material::BRICK.with_colour(i.wrapping_mul(0x9e3779))));
    assert!(big.mesh().positions().len() * 28 > 3 << 20);
    let small = wgpu::Limits { max_buffer_size: 1 << 20, ..Default::default() };
    let devices = [
        gpu().clone(),
        own_device(Gpu::HELPFUL_FEATURES, small.clone()),
        own_device(wgpu::Features::empty(), small),
    ];
    let [usual, split, without_multi_draw] = devices.map(|gpu| {
        let mut renderer = Renderer::new(&gpu, Quality::Low);
        renderer.show(&big);
        // More than 1 MiB of pixels, too.
        renderer
            .picture(&mut looking([1.0, 1.0, -9.0], [0.0; 3]), [640, 480], &[], &Overlay::new())
            .unwrap()
    });
    assert!(usual.stats().mesh_buffers == 1 && split.stats().mesh_buffers >= 4);
    assert_eq!(split.stats().triangles, big.mesh().triangle_count() as u64);
    assert!(usual.bytes() == split.bytes() && usual.bytes() == without_multi_draw.bytes());
}

#[test]
fn a_moved_prop_stays_moved_when_it_is_shown_again() {
    let id = PropId::Placed(7);
    let door = || {
        props(vec![
            placed(&cube(RED), [-2.0, 0.0, 0.0])
                .with_id(id.clone())
                .with_motion(Motion::Loose(5.0)),
        ])
    };
    let first = door();
    let mut renderer = showing(Quality::Low, std::slice::from_ref(&first));
    let sides = |renderer: &mut Renderer| {
        [-2.0, 30.0].map(|x| {
            let mut view = looking([x, 0.5, 3.0], [x, 0.5, 0.0]);
            is_red(at(&take(renderer, &mut view), &view, [x, 0.5, 0.0]))
        })
    };
    assert_eq!(sides(&mut renderer), [true, false]);
    renderer.move_prop(&id, Frame::at(DVec3::X * 30.0));
    assert_eq!(sides(&mut renderer), [false, true]);
    renderer.show(&door());
    renderer.hide(first.id());
    assert_eq!(sides(&mut renderer), [false, true]);
    renderer.rest_prop(&id);
    assert_eq!(sides(&mut renderer), [true, false]);
}

#[test]
fn highlights_and_tints_colour_what_they_are_given_to() {
    let white = cube(GREY.with_colour(0xffffff));
    let (left, right) = (
        props(vec![placed(&white, [-1.0, 0.0, 0.0])]),
        props(vec![placed(&white, [1.0, 0.0, 0.0]).with_tint(0x20c020)]),
    );
    let mut renderer = showing(Quality::Low, &[left.clone(), right]);
    renderer.flush();
    renderer.highlight(|piece| (piece.id() == left.id()).then_some(0xff0000));
    let mut view = looking([0.0, 0.5, 4.0], [0.0, 0.5, 0.0]);
    let picture = take(&mut renderer, &mut view);
    assert!(
        is_red(at(&picture, &view, [-1.0, 0.5, 0.5]))
            && is_green(at(&picture, &view, [1.0, 0.5, 0.5]))
    );
}

#[test]
fn kept_shadows_catch_up_with_the_scene_and_then_cost_nothing() {
    let mut renderer = showing(Quality::Low, &[ground(GREY)]);
    let mut view = looking([0.0, 3.0, 6.0], [0.0; 3]);
    view.set_sky(Sky::at(12.0));
    let open = brightness(at(&frame(&mut renderer, &mut view).0, &view, [0.0; 3]));
    renderer.show(&piece(&[([-9.0, 8.0, -9.0], [9.0, 9.0, 19.0], RED)]));
    let frames: Vec<_> = (0..120).map(|_| frame(&mut renderer, &mut view)).collect();
    assert!(brightness(at(&frames[12].0, &view, [0.0; 3])) < open - 30);
    assert_eq!(frames.iter().filter(|(_, stats)| stats.depth_triangles > 0).count(), 2);
}
