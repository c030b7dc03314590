use burgage_core::Bounds;
use burgage_generators::{Room, polygon::contains};
use glam::{DVec2, Vec2Swizzles, Vec3Swizzles};

use super::{extent, sheet::Sheet};

/// The usual width of a letter, and the pitch of lines, as shares of the text's height.
const LETTER_WIDTH: f64 = 0.56;
const LINE_PITCH: f64 = 1.15;
/// The places that are tried along each side of a room.
const TRIES: u32 = 13;

/// Writes a room's name and area where they are within it and cover least of the obstacles.
pub(super) fn draw_label(sheet: &mut Sheet, room: &Room, obstacles: &[Bounds], height: f64) {
    let lines = [
        room.type_name().replace('-', " ").replace("childs", "child's"),
        format!("{:.1} m²", room.area()),
    ];
    let letters = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let size = DVec2::new(letters as f64 * LETTER_WIDTH, 2.0 * LINE_PITCH);
    let (min, max) = extent(room.outline());
    let near =
        |bounds: &&Bounds| bounds.min.xz().cmplt(max).all() && bounds.max.xz().cmpgt(min).all();
    let obstacles: Vec<_> = obstacles.iter().filter(near).collect();

    let mut best = (f64::INFINITY, min.midpoint(max), height * 0.5, false);
    for (shrink, upright) in
        [1.0, 0.8, 0.6].into_iter().flat_map(|shrink| [(shrink, false), (shrink, true)])
    {
        let half = if upright { size.yx() } else { size } * height * shrink / 2.0;
        for i in 0..TRIES * TRIES {
            let share =
                (DVec2::new((i % TRIES).into(), (i / TRIES).into()) + 0.5) / f64::from(TRIES);
            let at = min + (max - min) * share;
            let overlap = |other: &&Bounds| {
                ((at + half).min(other.max.xz()) - (at - half).max(other.min.xz()))
                    .max(DVec2::ZERO)
                    .element_product()
            };
            let covered =
                obstacles.iter().map(overlap).sum::<f64>() / (4.0 * half.element_product());
            let cost = covered
                + (share - 0.5).length() * 0.5
                + (1.0 - shrink) * 1.5
                + if upright { 0.35 } else { 0.0 };
            let corners = [half, -half, half.with_x(-half.x), half.with_y(-half.y), DVec2::ZERO];
            if cost < best.0 && corners.iter().all(|&corner| contains(room.outline(), at + corner))
            {
                best = (cost, at, height * shrink, upright);
            }
        }
    }
    let (_, at, height, upright) = best;
    let up = if upright { DVec2::X } else { DVec2::Y } * height * LINE_PITCH / 2.0;
    sheet.text(&lines[0], at + up, height, upright, "");
    sheet.text(&lines[1], at - up, height * 0.85, upright, r##"fill="#555""##);
}
